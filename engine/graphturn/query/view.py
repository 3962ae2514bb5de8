"""The knowledge as one speaker may see it during one turn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from graphturn.core.results import Entity, Event, Fact, Table
from graphturn.core.schema import Schema, Step
from graphturn.core.text import fold, is_other_number, squash
from graphturn.core.tree import Named, Query
from graphturn.query.graph import Graph
from graphturn.query.queries import CanSee, Queries
from graphturn.query.schema import Schema as PublicSchema
from graphturn.query.screen import ScreenedReader
from graphturn.query.witnesses import Witnesses
from graphturn.store.knowledge import CalendarEntry, KnowledgeReader, Neighbours, event_facts, event_of
from graphturn.store.names.index import NameIndex
from graphturn_loaders.records import ABSENT, UNTIL

MOST_FOLLOWED = 10_000  # edges of one entity
SAMPLE = 50  # edges that stand for a relation with more than that


@dataclass(frozen=True)
class WholeGraph:
    """All that is stored, and the rule for who sees what. Without a rule, everyone sees everything."""

    reader: KnowledgeReader
    names: NameIndex
    witnesses: Witnesses
    can_see: Callable[[Fact, Entity | None], bool] | None
    queries: Queries
    now: datetime


class KnowledgeView:
    """Each stage reads through it. It remembers what it gave out, for the verifier."""

    def __init__(self, whole: WholeGraph, speaker: Entity | None) -> None:
        self._whole, self.speaker, can_see = whole, speaker, whole.can_see
        self._can_see: CanSee = (lambda fact: can_see(fact, speaker)) if can_see else None
        self._screen = ScreenedReader(whole.reader, self._can_see) if self._can_see else None
        self.reader = self._screen or whole.reader
        self.unfiltered = whole.reader  # for a write, which must neither drop what is hidden nor take its room
        self._given: set[Fact] = set()
        self._around: dict[tuple[Entity, int | None], Neighbours] = {}

    def as_seen_by(self, speaker: Entity | None) -> "KnowledgeView":
        return self if speaker == self.speaker else KnowledgeView(self._whole, speaker)

    @property
    def hides(self) -> bool:
        return self._screen is not None

    @cached_property
    def names(self) -> NameIndex:
        whole, screen = self._whole.names, self._screen
        if screen is None:
            return whole
        own = {step.relation for step in self.steps([self.speaker] if self.speaker else [])}
        schema = self._whole.witnesses.visible_schema(self.whole_schema, whole.revision, screen.allowed, own)
        return whole.screened(screen.visible, schema)

    @property
    def schema(self) -> Schema:
        return self.names.relations

    @property
    def whole_names(self) -> NameIndex:
        """With what is hidden."""
        return self._whole.names

    @property
    def whole_schema(self) -> Schema:
        """With what is hidden."""
        names = self._whole.names
        return self._whole.witnesses.completed(names.relations, self.whole_graph, names.revision)

    def named(self, name: str) -> list[Entity]:
        return [entity for entity in self.all_named([name])[0] if not is_other_number(entity.value, name)]

    def all_named(self, names: Sequence[str]) -> list[list[Entity]]:
        return [[one.entity for one in own] for own in self.names.exact([fold(name) for name in names])]

    def bearers(self, words: Sequence[str]) -> list[Entity]:
        """Those whose whole name this is, word for word. Each is looked for as they would see the graph."""
        said = [squash([word]) for word in words]
        return [
            entity
            for entity, labels in self._whole.names.exact([words])[0]
            if entity.type in ("person", None)
            and not entity.datatype
            and any(said == [squash([word]) for word in fold(label)] for label in labels[: None if words[1:] else 1])
            and self.as_seen_by(entity).visible([entity])
        ]

    def facts(self, entity: Entity, relation: str | None = None) -> list[Fact]:
        """The facts that have the entity as subject."""
        return self.follow([entity], relation, outgoing=True).facts

    def follow(
        self, entities: Sequence[Entity], relation: str | None, *, outgoing: bool, cap: int = MOST_FOLLOWED
    ) -> Neighbours:
        found = self.reader.neighbours(entities, outgoing=outgoing, relation=relation, cap=cap)
        return Neighbours(self._giving(fact for one in found for fact in one.facts), any(one.cut for one in found))

    def former(self, entity: Entity, *, outgoing: bool) -> list[Fact]:
        """Its facts whose `until` has come."""
        (found,) = self.reader.ever().neighbours([entity], outgoing=outgoing, cap=MOST_FOLLOWED)
        facts = [fact for fact in found.facts if UNTIL in fact.qualifiers and not fact.holds_at(self._whole.now)]
        self._given.update(facts)
        return [fact for fact in facts if ABSENT not in (fact.subject.type, fact.object.type)]

    def samples(self, relations: Sequence[str]) -> dict[str, list[Fact]]:
        """Some facts of each relation."""
        found = self._whole.witnesses.samples(relations, self._whole.names.revision)
        return {relation: self.allowed(facts) for relation, (facts, _) in found.items()}

    def steps(self, entities: Sequence[Entity]) -> set[Step]:
        """The relations that any of the entities has, each with its direction."""
        return {Step(*step) for own in self.reader.relations(entities) for step in own}

    def too_many(self, entity: Entity) -> dict[Step, int]:
        """The steps that lead to more than can be followed, with how many at least."""
        return {Step(*step): size for step, size in self.reader.hub_sizes(entity).items() if size > MOST_FOLLOWED}

    def around(self, entities: Sequence[Entity], cap: int | None) -> list[Neighbours]:
        if new := [entity for entity in dict.fromkeys(entities) if (entity, cap) not in self._around]:
            self._around |= zip([(entity, cap) for entity in new], self.reader.around(new, cap), strict=True)
        found = (self._around[entity, cap] for entity in entities)
        return [Neighbours(self._giving(facts), cut) for facts, cut in found]

    def between(self, one: Entity, other: Entity) -> list[Fact]:
        return self._giving(self.reader.between([(one, other), (other, one)]))

    def run(self, query: Query) -> Table:
        return self._whole.queries.run(query, self._whole.now, self._can_see)

    def in_english(self, query: Query) -> str:
        return self._whole.queries.in_english(query)

    def entity(self, named: Named) -> Entity:
        """Raises `QueryError` unless just one that can be seen fits."""
        return self._whole.queries.entity(named, self._screen)

    def kinds_and_relations(self) -> PublicSchema:
        return self._whole.queries.schema(self._can_see)

    def evidence(self, query: Query, rows: int, most: int) -> list[Fact]:
        """Some of the facts that the first rows of its result rest on."""
        facts = self._whole.queries.evidence(query, range(rows), most, self._whole.now, self._can_see).facts
        self._given.update(facts)
        return [fact for fact in facts if ABSENT not in (fact.subject.type, fact.object.type)]

    @property
    def whole_graph(self) -> Graph:
        """With what is hidden."""
        return self._whole.queries.graph()

    def members(self, group: Entity) -> list[Fact]:
        return [fact for fact in self.follow([group], "group", outgoing=False).facts if fact.subject.type == "person"]

    def rooms(self) -> list[Entity]:
        return self.reader.of_type("room")

    def calendar(
        self, owners: Sequence[Entity] | None, since: datetime | None, until: datetime | None
    ) -> list[CalendarEntry]:
        return self._giving_entries(self.reader.calendar(owners, since, until))

    def entries(self, entities: Sequence[Entity]) -> list[CalendarEntry]:
        return self._giving_entries(self.reader.entries(entities))

    def seen(self, event: Event) -> Event:
        """An event that need not be stored, without its hidden room, organizer and attendees."""
        return event_of(event, self.allowed(event_facts(event))) if self._screen else event

    def allowed(self, facts: Iterable[Fact]) -> list[Fact]:
        return self._screen.allowed(facts) if self._screen else list(facts)

    def visible(self, entities: Sequence[Entity]) -> list[Entity]:
        return self._screen.visible(entities) if self._screen else list(entities)

    def holds(self, fact: Fact) -> bool:
        if fact not in self._given:
            self.between(fact.subject, fact.object)
            self.entries([fact.subject])
        return fact in self._given

    def _giving(self, facts: Iterable[Fact]) -> list[Fact]:
        """An entity that a dump only refers to has an id for a name, which must not be spoken.

        Of facts that differ only in their qualifiers, the first stands for all, or a list would name one thing twice.
        """
        given = [fact for fact in facts if ABSENT not in (fact.subject.type, fact.object.type)]
        self._given.update(given)
        first: dict[tuple[Entity, str, Entity], Fact] = {}
        return [fact for fact in given if first.setdefault((fact.subject, fact.relation, fact.object), fact) == fact]

    def _giving_entries(self, entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
        return [CalendarEntry(event, self._giving(facts)) for event, facts in entries]
