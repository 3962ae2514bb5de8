"""Adds the guests that a request names to a draft."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.dialogue.asking import all_meant, meant
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.draft import EventDraft, Quota
from graphturn.reception.placing import office_owner
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request, quantity_in

_WORDS_BEFORE_GROUP = 7


def with_people(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    request, references = scene.request, _guests_named(scene.request)
    strangers = [one for one in references if draft.creates and _is_unknown(one)]
    if isinstance(named := all_meant(scene, [one for one in references if one not in strangers]), Impasse):
        return named
    if other := next((entity for entity in named if entity.type != "person"), None):
        return Impasse(scene.say("not_a_person", other), "unknown")
    if isinstance(new := _quotas(scene), Impasse):
        return new
    names = [one.span.text for one in strangers]
    if request.act == "uninvite" and draft.action != "uninvite":
        draft, named, names = _without(draft, named, names), [], []
    elif request.rejected:
        dropped = [entity for one in request.rejected for entity in one.entities]
        draft = _without(draft, dropped, [one.span.text for one in request.rejected])
    elif (named or names) and _corrects(scene):
        draft = _without_the_likest(draft, named[0].name if named else names[0])
    kept = [quota for quota in draft.quotas if not any(set(quota.groups) & set(other.groups) for other in new)]
    return replace(
        draft,
        people=tuple(dict.fromkeys([*draft.people, *named])),
        strangers=tuple(dict.fromkeys([*draft.strangers, *names])),
        unwanted=tuple(entity for entity in draft.unwanted if entity not in named),
        quotas=(*kept, *new),
    )


def _guests_named(request: Request) -> list[Reference]:
    """A name of no known kind is among them, so that it is not dropped in silence."""
    if request.act in ("move", "rename"):
        return []
    owner = office_owner(request) if "own_office" in request.cues else None
    return [
        one
        for one in request.references
        if not one.span.is_speaker
        and one is not owner
        and not _owns_event(request, one)
        and not _is_idle(request, one)
        and (one in request.of_kind("person") or (_is_unknown(one) and one.span.kind is None))
    ]


def _is_idle(request: Request, reference: Reference) -> bool:
    """A pronoun that points nowhere, and not where a guest would stand: "to get his eyes checked"."""
    if request.act != "book" or reference.span.form != "pronoun" or reference.links:
        return False
    place = request.words.index(request.references.index(reference))
    beside = {*request.words[max(place - 1, 0) : place], *request.words[place + 1 : place + 2]}
    return beside.isdisjoint(LEXICON.guest_openers - {"for"})


def _is_unknown(reference: Reference) -> bool:
    return reference.span.is_name and not reference.links and not reference.near


def _without(draft: EventDraft, people: Sequence[Entity], names: Sequence[str]) -> EventDraft:
    return replace(
        draft,
        people=tuple(person for person in draft.people if person not in people),
        strangers=tuple(name for name in draft.strangers if fold(name) not in map(fold, names)),
        unwanted=(*draft.unwanted, *people),
    )


def _without_the_likest(draft: EventDraft, name: str) -> EventDraft:
    """Without the guest whom this name corrects. Among equals that is one who was not found, or else the last."""

    def likeness(guest: Entity | str) -> int:
        return len(set(fold(name)) & set(fold(guest if isinstance(guest, str) else guest.name)))

    guests: list[Entity | str] = [*draft.people, *draft.strangers]
    match max(reversed(guests), key=likeness, default=None):
        case str() as stranger:
            return _without(draft, [], [stranger])
        case person:
            return _without(draft, [person] if person else [], [])


def _owns_event(request: Request, reference: Reference) -> bool:
    """As in "invite Ann to Mark's seminar"."""
    place = request.words.index(request.references.index(reference))
    after = request.words[place + 1 : place + 3]
    return len(after) == 2 and after[0] == "'s" and isinstance(after[1], int)


def _corrects(scene: Scene) -> bool:
    request, question = scene.request, scene.state.question
    if request.act != "inform" or (question and question.awaiting == "attendees"):
        return False
    return not LEXICON.correcting_words.isdisjoint(word for word in request.words if isinstance(word, str))


def _quotas(scene: Scene) -> list[Quota] | Impasse:
    request = scene.request
    quotas: list[Quota] = []
    since = 0
    for place, word in enumerate(request.words):
        if not isinstance(word, int):
            continue
        before, since = request.words[max(since, place - _WORDS_BEFORE_GROUP) : place], place + 1
        reference = request.references[word]
        # In "find someone from Sales and book me in with them", the pronoun adds nobody.
        if reference not in request.of_kind("group") or (quotas and not reference.span.is_name):
            continue
        if isinstance(groups := meant(scene, reference), Impasse):
            return groups
        if quotas and set(before) <= {"and", "or", "the", "group"}:  # "three from Biology and Philosophy"
            quotas[-1] = Quota((*quotas[-1].groups, *groups), quotas[-1].count)
        else:
            opener = max((n for n, one in enumerate(before) if one in LEXICON.guest_openers), default=-1)
            quotas.append(Quota(tuple(groups), quantity_in(before[opener + 1 :])))
    return quotas
