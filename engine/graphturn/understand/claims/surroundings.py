"""The part of the graph against which a reply is read."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Step
from graphturn.query.view import KnowledgeView
from graphturn.store.dialogues import PastMention
from graphturn.understand.claims.relations import Relations

_NEIGHBOURS, _MOST_SEEDS, _UTTERANCES = 300, 40, 4


class Surroundings:
    """What the dialogue and the reply have named, and the facts around it. It reads each from the store once."""

    def __init__(self, knowledge: KnowledgeView, relations: Relations, earlier: Sequence[Sequence[Entity]]) -> None:
        """`earlier` holds what each utterance named, nearest first."""
        self.knowledge, self.relations, self.earlier = knowledge, relations, [own for own in earlier if own]
        self._around: dict[Entity, list[Fact]] = {}
        self._cut: set[Entity] = set()

    def facts(self, entities: Iterable[Entity]) -> list[Fact]:
        wanted = list(dict.fromkeys(entities))[:_MOST_SEEDS]
        new = [entity for entity in wanted if entity not in self._around]
        for entity, (facts, cut) in zip(new, self.knowledge.around(new, _NEIGHBOURS) if new else (), strict=True):
            self._around[entity] = facts
            self._cut |= {entity} if cut else set()
        return [fact for entity in wanted for fact in self._around[entity]]

    def between(self, one: Entity, other: Entity) -> list[Fact]:
        # A value may be a hub, and an event's times are known from the event's side alone.
        one, other = sorted((one, other), key=lambda entity: (bool(entity.datatype), entity not in self._around))
        found = [fact for fact in self.facts([one]) if {fact.subject, fact.object} == {one, other}]
        return list(dict.fromkeys([*found, *self.knowledge.between(one, other)])) if one in self._cut else found

    def roles(self, entities: Sequence[Entity]) -> frozenset[Step]:
        """As far as the facts that were read show them."""
        return frozenset(
            Step(fact.relation, fact.subject in entities)
            for facts in self._around.values()
            for fact in facts
            if fact.subject in entities or fact.object in entities
        )

    def kind(self, entity: Entity) -> str | None:
        """Person, thing or value; None where neither its type nor its relations say."""
        if entity.datatype:
            return "value"
        if entity.type == "person":
            return "person"
        kinds = {self.relations.kind(fact, entity) for fact in self.facts([entity])}
        return next((kind for kind in ("person", "thing", "value") if kind in kinds), entity.type and "thing")


def named_by_utterance(recent: Sequence[PastMention]) -> list[list[Entity]]:
    spoken_of = (mention for mention in recent if mention.focus != "speaker")
    return [
        [entity for mention in mentions for entity in mention.entities]
        for _, mentions in groupby(spoken_of, lambda mention: mention.id.position)
    ][:_UTTERANCES]
