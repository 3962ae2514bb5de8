"""What a reference means, or the question that would settle it. The answer resumes the scene's request."""

from collections.abc import Iterable, Sequence
from typing import Any

from graphturn.core.results import Awaiting, Entity
from graphturn.dialogue.options import MOST_OPTIONS, label_options
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Listing, Question
from graphturn.understand.linking.references import Reference


def possibly_meant(scene: Scene, reference: Reference) -> Sequence[Entity] | Impasse:
    """What the reference may mean, at least one."""
    span, place = reference.span, _place(scene.request.references, reference)
    if span.is_speaker:
        return (scene.speaker,) if scene.speaker else ask_who(scene)
    if reference.links and not reference.doubtful:
        return reference.entities
    if guesses := _guesses(reference):
        options = label_options(guesses, scene.knowledge, scene.services.voice, scene.today)
        text = scene.say("did_you_mean", span.text, [option.label for option in options])
        awaiting: Awaiting = "confirmation" if len(options) == 1 else "choice"
        return ask_for(scene, awaiting, text, options=options, place=place, kind=span.kind)
    if span.is_name:
        # Nothing is asked, but "I meant ..." still finds the request.
        return Impasse(scene.say("not_found", span.text), "unknown", unread=[span.text])
    if span.form in ("ordinal", "other"):
        text = scene.say("no_such_item", len(scene.setting.listed))
        return ask_for(scene, "entity", text, place=place, kind=span.kind)
    return ask_entity(scene, span.kind, place)


def meant(scene: Scene, reference: Reference) -> Sequence[Entity] | Impasse:
    """Exactly what the reference means: several only for a plural."""
    match possibly_meant(scene, reference):
        case [_, _, *_] as tied if not reference.several:
            return ask_which(scene, tied, reference)
        case found:
            return found


def all_meant(scene: Scene, references: Iterable[Reference]) -> list[Entity] | Impasse:
    return joined(meant(scene, reference) for reference in references)


def joined(parts: Iterable[Sequence[Entity] | Impasse]) -> list[Entity] | Impasse:
    """The entities of all parts, or the first impasse among them."""
    entities: list[Entity] = []
    for part in parts:
        if isinstance(part, Impasse):
            return part
        entities += part
    return entities


def ask_for(scene: Scene, awaiting: Awaiting, text: str, **details: Any) -> Impasse:
    question = Question(awaiting, text, requests=(scene.request,), **details)
    offered = tuple(option.entity for option in question.options)
    listing = Listing(offered, len(offered), total=len(offered)) if offered else None
    return Impasse(text, "asked", question=question, listing=listing)


def ask_entity(scene: Scene, kind: str | None, place: int | None = None) -> Impasse:
    return ask_for(scene, "entity", scene.say("ask_entity", kind), place=place, kind=kind)


def ask_which(scene: Scene, entities: Sequence[Entity], reference: Reference | None) -> Impasse:
    options = label_options(entities[:MOST_OPTIONS], scene.knowledge, scene.services.voice, scene.today)
    said = reference.span.text if reference else ""
    text = scene.say("which", said, [option.label for option in options], len(entities))
    return ask_for(scene, "choice", text, options=options, place=_place(scene.request.references, reference))


def ask_who(scene: Scene) -> Impasse:
    """For a request that needs the speaker, who is not known."""
    if not scene.services.hears_names:
        return Impasse(scene.say("sign_in"), "refused")
    given = scene.state.visit.speaker
    if not (guesses := _guesses(given) if given else []):
        return ask_for(scene, "name", scene.say("ask_name"), about_speaker=True)
    options = label_options(guesses, scene.knowledge, scene.services.voice, scene.today)
    text = scene.say("are_you", [option.label for option in options])
    return ask_for(scene, "confirmation" if len(options) == 1 else "choice", text, options=options, about_speaker=True)


def _guesses(reference: Reference) -> list[Entity]:
    return [link.entity for link in reference.links or reference.near][:MOST_OPTIONS]


def _place(references: Sequence[Reference], reference: Reference | None) -> int | None:
    return references.index(reference) if reference in references else None
