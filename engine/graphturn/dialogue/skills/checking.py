"""Yes-or-no questions about any graph."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import inf

from graphturn.core.english import is_mutual
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.schema import Step
from graphturn.core.voice import Voice
from graphturn.dialogue.asking import ask_entity, joined, meant, possibly_meant
from graphturn.dialogue.questions.answering import answer
from graphturn.dialogue.questions.narrowing import Narrowed, next_to, within
from graphturn.dialogue.questions.paths import Walker, plausible
from graphturn.dialogue.questions.replying import unknown
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.skills.knowledge import compare
from graphturn.understand.linking.references import Reference
from graphturn.understand.parsing import is_number_in_limit, masked, measure_in, parse, singulars, with_numbers
from graphturn.understand.requests import Request

_LONGEST_VALUE = 4


def check(scene: Scene) -> Proposal | None:
    request = scene.request
    places = [place for place in range(len(request.references)) if not is_number_in_limit(request, place)]
    if len(places) > 2:
        places = [place for place in places if not request.references[place].span.is_speaker]
    if not places:
        return None
    if len(places) == 1:
        return _check_one(scene, places[0]) or answer(scene)
    if measure_in(masked(request, {places[0]: "x", places[1]: "y"}), comparative=True) and "than" in request.words:
        return compare(scene)
    sides = _side_by_side(request, places)
    if len(sides) == 1 and (of_each := _check_each(scene, places)):
        return of_each
    sides = sides if len(sides) > 1 else [[place] for place in places]
    further, replies = [request.references[place] for side in sides[2:] for place in side], []
    for pair in product(*sides[:2]):
        if not (reply := _check_two(replace(scene, request=_only(request, sides[:2], pair)), *pair)):
            return answer(scene)
        if isinstance(reply := _with_conditions(reply, scene, further), Impasse):
            return reply
        replies.append(reply)
    return _together(scene, replies)


def _check_each(scene: Scene, places: Sequence[int]) -> Proposal | None:
    """ "Are Alien and Witness thrillers?" says one thing of each. "Are Ann and Bo married?" names no value."""
    replies = []
    for place in places:
        reply = _check_one(replace(scene, request=_only(scene.request, [places], [place])), place)
        if reply is None or isinstance(reply, Impasse):
            return reply
        replies.append(reply)
    return _together(scene, replies)


def _side_by_side(request: Request, places: Sequence[int]) -> list[list[int]]:
    """The references, with those together that only "and", "or" or a comma parts."""
    sides: list[list[int]] = []
    for place in places:
        between = request.words[request.words.index(sides[-1][-1]) + 1 : request.words.index(place)] if sides else ()
        if sides and set(between) <= {"and", "or"} and (between or _list_goes_on(request, place)):
            sides[-1].append(place)
        else:
            sides.append([place])
    return sides


def _list_goes_on(request: Request, place: int) -> bool:
    after = request.words[request.words.index(place) :]
    return next((word for word in after if isinstance(word, str)), None) in ("and", "or")


def _only(request: Request, sides: Sequence[Sequence[int]], kept: Sequence[int]) -> Request:
    """As if each list had named one."""
    words = list(request.words)
    for side, place in zip(sides, kept, strict=True):
        words[words.index(side[0]) : words.index(side[-1]) + 1] = [place]
    return replace(request, words=tuple(words))


def _together(scene: Scene, replies: Sequence[Proposal]) -> Proposal:
    """A reply that has answers is a yes."""
    held, missed = ([one for one in replies if bool(one.answers) == wanted] for wanted in (True, False))
    if len(replies) == 1:
        return replies[0]
    if not held or (missed and "or" not in scene.request.words):
        return missed[0]
    facts = [fact for one in held for fact in one.facts]
    answers, topics = ([entity for one in held for entity in getattr(one, part)] for part in ("answers", "topics"))
    text = scene.say("affirmed", scene.state_facts(facts))
    return Proposal(text, facts=facts, answers=list(dict.fromkeys(answers)), topics=list(dict.fromkeys(topics)))


def _with_conditions(reply: Proposal, scene: Scene, further: Sequence[Reference]) -> Proposal:
    """A yes must hold for the rest of the question too: "... in 1982", "... with Ann Lee"."""
    if not reply.answers:
        return reply
    request, facts = scene.request, list(reply.facts)
    met: list[Narrowed | Impasse | None] = [
        next_to(scene, reply.topics, one.entities[:5]) for one in further if one.span.is_name
    ]
    names = (place for place in range(len(request.references)) if not is_number_in_limit(request, place))
    if limits := parse(masked(request, dict.fromkeys(names, "x"))).limits:
        met.append(within(scene, reply.topics, limits))
    if impasse := next((one for one in met if isinstance(one, Impasse)), None):
        return impasse
    conditions = [one.facts[:1] if one else [] for one in met]
    if not conditions:
        return reply
    facts = list(dict.fromkeys([*facts, *(fact for own in conditions for fact in own)]))
    if all(conditions):
        return replace(reply, text=scene.say("affirmed", scene.state_facts(facts)), facts=facts)
    return Proposal(scene.say("not_sure", scene.state_facts(facts)), "unknown", facts, topics=reply.topics)


def _check_two(scene: Scene, place: int, other: int) -> Proposal | None:
    request = scene.request
    first, second = request.references[place], request.references[other]
    words = parse(masked(request, {place: "x", other: "y"})).question.split()
    if kind := _kind_lacking(scene, first, second, words):
        return ask_entity(scene, kind, place)
    if isinstance(topics := joined([possibly_meant(scene, first), first.fallbacks[:2]]), Impasse):
        return topics
    if not second.links and not second.near and second.span.kind != "person":
        return _check_one(scene, place)
    others = joined([possibly_meant(scene, second), second.fallbacks[:2]])
    return others if isinstance(others, Impasse) else _check_pair(scene, topics, others, words)


def _kind_lacking(scene: Scene, pronoun: Reference, other: Reference, words: Sequence[str]) -> str | None:
    """What "that one" must be in "does that one star Ann Lee", where nothing of that kind has been spoken of."""
    if pronoun.span.is_name or pronoun.span.is_speaker or pronoun.span.kind == "person" or not other.links:
        return None
    voice, steps = scene.services.voice, _steps_asked(scene, words)

    def kinds(entities: Sequence[Entity]) -> set[str | None]:
        own = scene.knowledge.steps(entities)
        return {one.subject if forward else one.object for name, forward in own for one in voice.entries(name)} - {None}

    entry = voice.entry(steps[0].relation) if steps else None
    if not entry or not entry.subject or entry.object not in kinds(other.entities[:1]):
        return None
    bearers = [*pronoun.entities[:5], *pronoun.fallbacks[:2]]
    held = kinds(bearers) if bearers else set()
    return entry.subject if not bearers or (held and entry.subject not in held) else None


def _steps_asked(scene: Scene, words: Sequence[str]) -> list[Step]:
    walker = Walker(scene.knowledge, scene.services, " ".join(words))
    reading = next((one for one in walker.readings if len(one.hops) == 1), None)
    return plausible(reading.hops[0]) if reading else []


def _check_one(scene: Scene, place: int) -> Proposal | None:
    """ "Did it come out after 2000?" and "is it a comedy?", where the value was not linked as a name."""
    request = scene.request
    words = with_numbers(masked(request, {place: "x"}))
    if limits := parse(words).limits:
        if isinstance(found := meant(scene, request.references[place]), Impasse):
            return found
        entity = found[0]
        wide = [replace(limits[0], operator=">=", number=1000 if limits[0].is_year else -inf)]
        if isinstance(known := within(scene, [entity], wide), Impasse):
            return known
        if isinstance(passing := within(scene, [entity], limits), Impasse):
            return passing
        if not known or not known.facts:
            return unknown(scene, entity)
        answers = passing.entities if passing else []
        text = scene.say("affirmed" if answers else "denied", scene.state_facts(known.facts))
        return Proposal(text, facts=known.facts, answers=answers, topics=[entity])
    for first in range(max(len(words) - _LONGEST_VALUE, 1), len(words)):
        if words[first - 1] not in (*LEXICON.function_words, "x") or "x" in words[first:]:
            continue
        spellings = (" ".join([*words[first:-1], last]) for last in (words[-1], *singulars(words[-1])))
        if values := next(filter(None, map(scene.knowledge.named, spellings)), None):
            topics = possibly_meant(scene, request.references[place])
            return topics if isinstance(topics, Impasse) else _check_pair(scene, topics, values, [*words[:first], "y"])
    return None


def _check_pair(scene: Scene, topics: Sequence[Entity], others: Sequence[Entity], words: Sequence[str]) -> Proposal:
    knowledge, voice = scene.knowledge, scene.services.voice
    direct = [fact for topic in topics[:5] for other in others[:5] for fact in knowledge.between(topic, other)]
    steps = _steps_asked(scene, words)
    if set(words) <= LEXICON.function_words | LEXICON.light_words | {"x", "y", *LEXICON.nouns, *LEXICON.plural_nouns}:
        # "Is it a comedy?" names no relation: any will do, and the one that the value has elsewhere explains a no.
        held = direct[:1]
        relations = [fact.relation for fact in knowledge.follow(others, None, outgoing=False, cap=1).facts]
    else:
        steps += [Step(name, not way) for name, way in steps if is_mutual(name) or _joins_two_kinds(voice, name)]
        held = [fact for fact in direct if (fact.relation, fact.subject in topics) in steps]
        relations = [step.relation for step in steps[:1]]
    if held:
        about = [end for end in (held[0].subject, held[0].object) if end in (*topics, *others)]
        return Proposal(
            scene.say("affirmed", scene.state_facts(held[:1])), facts=held[:1], answers=about[1:], topics=about
        )
    subjects = [*topics[:1], *others[:1]][:: 1 if not steps or steps[0].forward else -1]
    instead = next(filter(None, (knowledge.facts(subject, name) for name in relations for subject in subjects)), None)
    if not instead and direct and not steps:
        return Proposal(scene.say("not_sure", scene.state_facts(direct)), "unknown", direct, topics=topics[:1])
    if not instead:
        lacking = relations[0] if relations and steps else None
        is_object = lacking and _joins_two_kinds(voice, lacking) and (lacking, False) in knowledge.steps(subjects[:1])
        return unknown(scene, subjects[-1 if is_object else 0], lacking)
    return Proposal(
        scene.say("not_known_to_hold", scene.state_facts(instead)), facts=instead, topics=[*topics[:1], *others[:1]]
    )


def _joins_two_kinds(voice: Voice, relation: str) -> bool:
    """Then the word order cannot matter: of a film and a person, only one can star the other."""
    entry = voice.entry(relation)
    return bool(entry and entry.subject and entry.object and entry.subject != entry.object)
