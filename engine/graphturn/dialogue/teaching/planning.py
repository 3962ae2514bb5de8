"""From what was told to the edits that make it so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from graphturn.core.results import Edit, Entity, Fact
from graphturn.core.told import CORRECTED_BY, told_source
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Told
from graphturn.dialogue.teaching.values import is_same_value
from graphturn.ingest.rewriting import stored_facts
from graphturn.store.rewrites import Rewrite, edges_of, ended

_GOES_WITH = {"office": "floor"}  # where a person has a floor of their own, it is that of their office


def planned(told: Sequence[Told], scene: Scene) -> list[Rewrite]:
    """One for each relation of a subject that would change. Their ids are given when they are written."""
    by_slot: dict[tuple[Entity, str], list[Told]] = {}
    for one in (*told, *_consequences(told, scene)):
        by_slot.setdefault((one.subject, one.relation), []).append(one)
    rewrites = (_rewrite(own, scene) for own in by_slot.values())
    return [one for one in rewrites if one.edits]


def held(subject: Entity, relation: str, scene: Scene) -> list[Fact]:
    """A hidden fact is left as it is."""
    scene.knowledge.facts(subject, relation)
    return scene.knowledge.reader.neighbours([subject], outgoing=True, relation=relation)[0].facts


def is_reversible(rewrite: Rewrite, scene: Scene) -> bool:
    """Whether its facts are still as it left them."""
    reader = scene.knowledge.unfiltered
    stored = stored_facts(reader, rewrite.subject, rewrite.relation)
    now, put = (
        {fact.object.key for fact in own if CORRECTED_BY not in fact.qualifiers}
        for own in (held(rewrite.subject, rewrite.relation, scene), rewrite.put)
    )
    is_alone = now <= put if rewrite.is_sole else now.isdisjoint({fact.object.key for fact in rewrite.taken} - put)
    return rewrite.stands and is_alone and edges_of(reader.keys, rewrite.put) <= edges_of(reader.keys, stored)


def _consequences(told: Sequence[Told], scene: Scene) -> Iterator[Told]:
    for one in told:
        dependent = _GOES_WITH.get(one.relation)
        is_said = any((other.subject, other.relation) == (one.subject, dependent) for other in told)
        if dependent and not is_said and held(one.subject, dependent, scene) and _rewrite([one], scene).taken:
            own = tuple(fact.object for value in one.values for fact in held(value, dependent, scene))
            yield (
                Told(one.subject, dependent, "set", own)
                if own and one.mode == "set"
                else Told(one.subject, dependent, "remove")
            )


def _rewrite(told: Sequence[Told], scene: Scene) -> Rewrite:
    subject, relation = told[0].subject, told[0].relation
    facts = held(subject, relation, scene)
    values = [fact.object for fact in facts]
    for one in told:
        values = _applied(one, values)
    speaker = scene.speaker.name if scene.speaker else "someone"
    gone = [fact for fact in facts if fact.object not in values]
    fresh = [value for value in values if all(fact.object != value for fact in facts)]
    new = [Fact(subject, relation, value, (told_source(speaker, scene.now),)) for value in fresh]
    stored = stored_facts(scene.knowledge.unfiltered, subject, relation)
    return Rewrite(
        id="",
        edits=tuple(Edit(*pair) for pair in zip_longest(gone, new)),
        taken=tuple(gone),
        put=(*(ended(fact, speaker, scene.now, stored) for fact in gone), *new),
        is_sole=len(values) <= 1 and len(facts) <= 1 and told[-1].mode != "add",
    )


def _applied(told: Told, values: Sequence[Entity]) -> list[Entity]:
    """A value that it has stays as it is spelt."""

    def is_among(value: Entity, others: Sequence[Entity]) -> bool:
        return any(is_same_value(value, other) for other in others)

    if told.mode == "remove":
        return [value for value in values if told.values and not is_among(value, told.values)]
    replaced = told.old or (values if told.mode == "set" else ())
    kept = [value for value in values if is_among(value, told.values) or not is_among(value, replaced)]
    return [*kept, *(value for value in dict.fromkeys(told.values) if not is_among(value, kept))]


def with_ids(rewrites: Sequence[Rewrite], scene: Scene) -> list[Rewrite]:
    return [replace(one, id=scene.services.new_id()) for one in rewrites]
