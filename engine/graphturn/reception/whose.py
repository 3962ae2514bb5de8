"""Questions on one person that the reader would take too widely, or find nothing for."""

from dataclasses import replace

from graphturn.core.english import is_plural
from graphturn.core.lexicon import LEXICON
from graphturn.dialogue.asking import ask_entity
from graphturn.dialogue.questions.answering import answer
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.reception.arriving import way_to
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span

_PERSONAL = {"phone", "email", "contact", "office"}


def ask_whose(scene: Scene) -> Proposal | None:
    """A question for a number or an office that does not say whose is not one for everybody's."""
    request = scene.request
    words = [word for word in request.words if isinstance(word, str) and word not in LEXICON.function_words]
    is_open = not (request.references or request.links or request.unread or request.reading or scene.recent())
    is_of_one = not any(is_plural(word) or LEXICON.quantities.get(word) == 0 for word in words)
    if scene.is_open_talk or not (is_open and is_of_one and request.cues and set(request.cues) <= _PERSONAL):
        return None
    if scene.speaker and request.words[-1] == "me":
        own = Reference(Span(scene.speaker.name, -1, -1)).settled([scene.speaker])
        return answer(replace(scene, request=replace(request, words=request.words[:-1]).with_reference(None, own)))
    return ask_entity(scene, "person")


def floor_without_a_column(scene: Scene) -> Proposal | None:
    """Where no floor is stored, the way to the office is what there is to tell."""
    request = scene.request
    people = [one.entities[0] for one in request.references if len(one.links) == 1 and not one.doubtful]
    if request.cues != ("floor",) or request.unread or len(request.references) != 1 or scene.is_open_talk:
        return None
    if [one.type for one in people] != ["person"]:
        return None
    ways = way_to(scene, people[0])
    if not ways or any(fact.relation == "floor" for fact in ways):
        return None
    if levels := [fact for fact in scene.knowledge.facts(people[0], "level") if fact.object.datatype == "integer"]:
        return Proposal(
            scene.state_facts([*levels, *ways]), facts=[*levels, *ways], answers=[levels[0].object], topics=people
        )
    return Proposal(f"{scene.say('no_floor')} {scene.state_facts(ways)}", "unknown", ways, topics=people)
