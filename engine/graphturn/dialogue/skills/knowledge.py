"""Questions about any graph."""

import re
from collections.abc import Sequence
from itertools import pairwise

from graphturn.core.english import split_name
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import POSSESSIVE
from graphturn.core.voice import shown_count
from graphturn.dialogue.asking import ask_entity, joined, meant, possibly_meant
from graphturn.dialogue.questions.answering import answer, settles
from graphturn.dialogue.questions.narrowing import extreme, whole_list
from graphturn.dialogue.questions.replying import sample_text
from graphturn.dialogue.questions.salience import Tier, aspects
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.query.view import SAMPLE
from graphturn.understand.linking.references import Reference
from graphturn.understand.parsing import masked, measure_in
from graphturn.understand.requests import Request

_MOST_SENTENCES, _MOST_LETTERS = 5, 260
_NEIGHBOURS = 2_000


def refuse_negation(scene: Scene) -> Proposal | None:
    """ "Which films did he not direct" must not get those that he did. A graph is silent on what is not so."""
    said = " ".join(masked(scene.request, dict.fromkeys(range(len(scene.request.references)), "x")))
    if not re.search(LEXICON.negated_question, said):
        return None
    is_stored = any(not LEXICON.negations.isdisjoint(split_name(relation)) for relation in scene.knowledge.schema)
    return None if is_stored else Proposal(scene.say("only_what_is"), "unknown")


def named_in(request: Request) -> list[Reference]:
    references = request.references
    return [one for one in references if not one.span.is_speaker] or list(references)


def best_meant(scene: Scene, reference: Reference) -> Sequence[Entity] | Impasse:
    """Where names differ only in case, as a film and a tag do, the one with facts of its own is meant."""
    if isinstance(found := possibly_meant(scene, reference), Impasse):
        return found
    if len({entity.name for entity in found}) > 1 == len({entity.name.casefold() for entity in found}):
        sizes = [len(facts) for facts, _ in scene.knowledge.around(found, 200)]
        return [max(zip(found, sizes, strict=True), key=lambda pair: (not pair[0].name.islower(), pair[1]))[0]]
    return meant(scene, reference)


def describe(scene: Scene) -> Proposal | None:
    named = named_in(scene.request)
    # "Lake Baikal's outflow" asks for one thing about it.
    is_of_one_thing = any(
        isinstance(word, int) and following == POSSESSIVE for word, following in pairwise(scene.request.words[:-1])
    )
    if is_of_one_thing and settles(reply := answer(scene)):
        return reply
    if not named:
        return None
    found = best_meant(scene, named[0])
    return found if isinstance(found, Impasse) else _overview(scene, found[0])


def more_about(scene: Scene) -> Proposal | None:
    """ "Tell me more", after an answer that was no list, asks about what was spoken of."""
    exchange, listing = scene.state.exchange, scene.state.listing
    asked = exchange and any(request.act in ("ask", "check", "compare") for request in exchange.requests)
    if "tell" not in scene.request.words or not asked or (listing and listing.shown < len(listing.entities)):
        return None
    return next((_overview(scene, entity) for entity in scene.recent()), None)


def _overview(scene: Scene, entity: Entity) -> Proposal:
    totals = scene.knowledge.too_many(entity)
    (around,) = scene.knowledge.around([entity], SAMPLE if totals else _NEIGHBOURS)
    found = aspects(entity, around.facts, scene.services.voice)
    if not found:
        return Proposal(scene.say("only_the_name", entity), "unknown", topics=[entity])
    telling = [one for one in found if one.tier < Tier.RECORDS] or found
    sentences: list[str] = []
    for aspect in telling[:_MOST_SENTENCES]:
        total = totals.get(aspect.step)
        sentence = sample_text(scene, aspect.facts, entity, total) if total else scene.state_facts(aspect.facts, entity)
        if len(sentences) > 1 and sum(map(len, sentences)) + len(sentence) > _MOST_LETTERS:
            break
        sentences.append(sentence)
    told = found[: len(sentences)]
    named = dict.fromkeys(value for one in told for value in one.values[: shown_count(len(one.values))])
    # "More" goes on with the other relations, then with the lists that were cut short, and ends with the records.
    rest = [*telling[len(told) :], *told, *found[len(telling) :]]
    values = named | dict.fromkeys(value for one in rest for value in one.values)
    return Proposal(
        " ".join(sentences),
        facts=[fact for one in told for fact in one.facts],
        answers=list(dict.fromkeys(value for one in told for value in one.values)),
        topics=[entity],
        listing=listing_of(list(values), [fact for one in rest for fact in one.facts], len(named)),
    )


def _all_meant(scene: Scene) -> list[Entity] | Impasse:
    found = joined(best_meant(scene, reference) for reference in named_in(scene.request))
    return found if isinstance(found, Impasse) else list(dict.fromkeys(found))


def in_common(scene: Scene) -> Proposal | None:
    if isinstance(entities := _all_meant(scene), Impasse):
        return entities
    if len(entities) < 2:
        # "What is it related to?" may name a relation.
        if entities and settles(reply := answer(scene)):
            return reply
        return ask_entity(scene, None)
    neighbours = [
        {(fact.relation, fact.object if fact.subject == entity else fact.subject): fact for fact in found.facts}
        for entity, found in zip(entities, scene.knowledge.around(entities, _NEIGHBOURS), strict=True)
    ]
    direct = [fact for (_, other), fact in neighbours[0].items() if other in entities]
    reached = [{other for _, other in own} for own in neighbours]
    # "Drama" the genre and "drama" the tag are one thing to say.
    by_name = {
        other.name.casefold(): other for _, other in reversed(neighbours[0]) if all(other in own for own in reached)
    }
    shared = sorted(by_name.values(), key=lambda entity: (entity.name.islower(), entity.name))
    if not shared and not direct:
        return Proposal(scene.say("nothing_in_common", entities), "unknown", topics=entities)
    facts = [fact for other in shared for own in neighbours for (_, end), fact in own.items() if end == other]
    said = [scene.state_facts(direct), scene.say("in_common", shared) if shared else ""]
    said += [
        scene.state_facts([fact for fact in facts if one in (fact.subject, fact.object)], one) for one in shared[:2]
    ]
    listing = listing_of(shared, facts) if len(shared) > 1 else None
    return Proposal(
        " ".join(filter(None, said)), facts=[*direct, *facts], answers=shared, topics=entities, listing=listing
    )


def compare(scene: Scene) -> Proposal | None:
    request, listing = scene.request, scene.state.listing
    words = masked(request, dict.fromkeys(range(len(request.references)), "x"))
    measure = measure_in(words, comparative=True)
    if isinstance(entities := _all_meant(scene), Impasse):
        return entities
    if listing and (not entities or (len(named_in(scene.request)) == 1 and set(entities) <= set(listing.entities))):
        if isinstance(entities := whole_list(scene, listing), Impasse):
            return entities
    elif not entities and measure and not measure_in(words, comparative=False):
        asked_about = (one.entities[0] for one in scene.setting.recent if one.focus == "topic" and one.entities)
        entities = scene.recent()
        entities = entities if len(entities) > 1 else list(dict.fromkeys(asked_about))[:2]
    if not measure or len(entities) < 2:
        return answer(scene)
    if isinstance(compared := extreme(scene, entities, measure[0]), Impasse):
        return compared
    if not compared or (len(entities) == 2 and len({fact.subject for fact in compared[1]}) < 2):
        return Proposal(scene.say("cannot_compare", entities), "unknown", topics=entities)
    winners, facts = compared
    statement = scene.state_facts(facts if len(entities) <= 3 else [fact for fact in facts if fact.subject in winners])
    if words[0] in LEXICON.auxiliaries:
        text = scene.say("affirmed" if winners == entities[:1] else "denied", statement)
    else:
        text = scene.say("chosen", winners, statement) if len(winners) < len(entities) else statement
    return Proposal(text, facts=facts, answers=winners, topics=winners)
