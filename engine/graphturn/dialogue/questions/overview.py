"""All about one entity, what two have in common, and what is known of one where a question found nothing."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import plural
from graphturn.core.narration import joined
from graphturn.core.results import Entity, Fact, Table
from graphturn.core.voice import Voice, shown_count
from graphturn.dialogue.natures import Natures
from graphturn.dialogue.questions.salience import Aspect, Tier, aspects
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import about
from graphturn.query.tables import literal_entity
from graphturn.query.view import SAMPLE

_MOST_SENTENCES, _MOST_LETTERS = 5, 260
_NEIGHBOURS, _NAMED_OF_A_SAMPLE, _MOST_OFFERED = 2_000, 6, 6


def describe(scene: Scene, entities: Sequence[Entity]) -> Proposal:
    """Where names differ only in case, as a film's and a tag's do, the one with facts of its own is meant."""
    by_name: dict[str, list[Entity]] = {}
    for entity in entities:
        by_name.setdefault(entity.name.casefold(), []).append(entity)
    each = [_overview(scene, fullest(scene, own)) for own in by_name.values()]
    facts, answers = [fact for one in each for fact in one.facts], [value for one in each for value in one.answers]
    text, topics = " ".join(one.text for one in each), [topic for one in each for topic in one.topics]
    return replace(each[0], text=text, facts=facts, answers=answers, topics=topics, table=_table(answers, facts))


def fullest(scene: Scene, namesakes: Sequence[Entity]) -> Entity:
    sizes = [len(facts) for facts, _ in scene.knowledge.around(namesakes, 200)] if namesakes[1:] else [0]
    return max(zip(namesakes, sizes, strict=True), key=lambda pair: (not pair[0].name.islower(), pair[1]))[0]


def _table(values: Sequence[Entity], facts: Sequence[Fact]) -> Table:
    relations = {end: fact.relation for fact in reversed(facts) for end in (fact.subject, fact.object)}
    rows = tuple((value, literal_entity(relations[value])) for value in values)
    return Table(("value", "relation"), rows, len(rows))


def more_about(scene: Scene) -> Proposal | None:
    """ "Tell me more", after an answer that was no list, asks about what was spoken of."""
    asked, listing = scene.state.asked, scene.state.listing
    if "tell" not in scene.request.words or not asked or asked.is_overview:
        return None
    if listing and listing.shown < len(listing.entities):
        return None
    topic = next(iter(scene.recent()), None)
    return replace(describe(scene, [topic]), asked=about(topic)) if topic else None


def unknown(
    scene: Scene, entity: Entity, relation: str | None = None, label: str | None = None, said: Sequence[str] = ()
) -> Proposal:
    """Says that the graph lacks it, by its label or in the words that were said, and offers what it has."""
    voice = scene.services.voice
    (found,) = scene.knowledge.around([entity], 200)
    held = [one for one in aspects(entity, found.facts, voice) if one.step.relation != relation]
    offered = [one for one in held if one.tier <= Tier.OWN] or held
    known = list(dict.fromkeys(_heading(one, voice) for one in offered))[:_MOST_OFFERED]
    label = voice.noun(relation, entity) if relation else label
    text = scene.say("unknown_words", said, entity, known) if said else scene.say("unknown", entity, label, known)
    return Proposal(text, "unknown", topics=[entity], unread=said)


def _heading(aspect: Aspect, voice: Voice) -> str:
    """What an actor has is "films", and not "cast"."""
    relation, subject = aspect.step.relation, aspect.facts[0].subject
    works = (subject.type or entry.subject for entry in voice.entries(relation) if entry.object == "person")
    kind = None if aspect.step.forward else next(works, None)
    return plural(kind) if kind else voice.label(relation, subject)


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
        sentence = scene.state_facts(aspect.facts[: _NAMED_OF_A_SAMPLE if total else None], entity)
        sentence = scene.say("some_of", sentence, total) if total else sentence
        if len(sentences) > 1 and sum(map(len, sentences)) + len(sentence) > _MOST_LETTERS:
            break
        sentences.append(sentence)
    told = found[: len(sentences)]
    named = dict.fromkeys(value for one in told for value in one.values[: shown_count(len(one.values))])
    # "More" goes on with the other relations, then with the lists that were cut short, and ends with the records.
    rest = [*telling[len(told) :], *told, *found[len(telling) :]]
    values = named | dict.fromkeys(value for one in rest for value in one.values)
    return Proposal(
        joined(scene.services.voice, sentences, entity, Natures(scene).noun(entity)),
        facts=[fact for one in told for fact in one.facts],
        answers=list(dict.fromkeys(value for one in told for value in one.values)),
        topics=[entity],
        listing=listing_of(list(values), [fact for one in rest for fact in one.facts], len(named)),
    )


def in_common(scene: Scene, entities: Sequence[Entity]) -> Proposal:
    names = dict.fromkeys(entity.name.casefold() for entity in entities)
    entities = [fullest(scene, [one for one in entities if one.name.casefold() == name]) for name in names]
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
        " ".join(filter(None, said)),
        facts=[*direct, *facts],
        answers=shared,
        topics=entities,
        listing=listing,
        table=_table(shared, facts),
    )
