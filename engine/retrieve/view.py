"""The knowledge as one speaker may see it during one turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from graphturn.link.references import Reference
from graphturn.loaders.records import ABSENT
from graphturn.names.index import NameIndex
from graphturn.names.schema import Schema, Step
from graphturn.policy import Policy
from graphturn.results import Entity, Event, Fact
from graphturn.store.knowledge import CalendarEntry, KnowledgeReader, Neighbours, event_of
from graphturn.text import fold, is_other_number

MOST_FOLLOWED = 10_000  # edges of one entity
SAMPLE = 50  # edges that stand for a relation with more than that


class KnowledgeView:
    """Skills read through it. It applies the policy, and remembers what it gave out, for the verifier."""

    def __init__(self, reader: KnowledgeReader, names: NameIndex, policy: Policy, speaker: Entity | None) -> None:
        self.unfiltered, self._names, self._policy, self.speaker = reader, names, policy, speaker
        self._hides = getattr(policy.can_see, "__func__", None) is not Policy.can_see
        self._is_untimed: dict[Entity, bool] = {}
        self._given: set[Fact] = set()
        self._around: dict[tuple[Entity, int | None], Neighbours] = {}

    @property
    def schema(self) -> Schema:
        return self._names.relations

    def named(self, name: str) -> list[Entity]:
        return [entity for entity in self.all_named([name])[0] if not is_other_number(entity.value, name)]

    def all_named(self, names: Sequence[str]) -> list[list[Entity]]:
        found = self._names.exact([fold(name) for name in names])
        return [self.visible([one.entity for one in own]) if own else [] for own in found]

    def facts(self, entity: Entity, relation: str | None = None) -> list[Fact]:
        """The facts that have the entity as subject."""
        return self.follow([entity], relation, outgoing=True).facts

    def follow(
        self, entities: Sequence[Entity], relation: str | None, *, outgoing: bool, cap: int = MOST_FOLLOWED
    ) -> Neighbours:
        found = self.unfiltered.neighbours(entities, outgoing=outgoing, relation=relation, cap=cap)
        return Neighbours(self._allowed(fact for one in found for fact in one.facts), any(one.cut for one in found))

    def steps(self, entities: Sequence[Entity]) -> set[Step]:
        """The relations that any of the entities has, each with its direction."""
        return {Step(*step) for own in self.unfiltered.relations(entities) for step in own}

    def too_many(self, entity: Entity) -> dict[Step, int]:
        """The steps that lead to more than can be followed, with how many at least. A policy may hide that number."""
        sizes = {} if self._hides else self.unfiltered.hub_sizes(entity)
        return {Step(*step): size for step, size in sizes.items() if size > MOST_FOLLOWED}

    def around(self, entities: Sequence[Entity], cap: int | None) -> list[Neighbours]:
        if new := [entity for entity in dict.fromkeys(entities) if (entity, cap) not in self._around]:
            self._around |= zip([(entity, cap) for entity in new], self.unfiltered.around(new, cap), strict=True)
        found = (self._around[entity, cap] for entity in entities)
        return [Neighbours(self._allowed(facts), cut) for facts, cut in found]

    def between(self, one: Entity, other: Entity) -> list[Fact]:
        return self._allowed(self.unfiltered.between([(one, other), (other, one)]))

    def valued(self, relation: str) -> Neighbours:
        facts, cut = self.unfiltered.valued(relation, 20_000)
        return Neighbours(self._allowed(facts), cut)

    def members(self, group: Entity) -> list[Fact]:
        return [fact for fact in self.follow([group], "group", outgoing=False).facts if fact.subject.type == "person"]

    def rooms(self) -> list[Entity]:
        return self.visible(self.unfiltered.of_type("room"))

    def calendar(
        self, owners: Sequence[Entity] | None, since: datetime | None, until: datetime | None
    ) -> list[CalendarEntry]:
        """An event is left out where its time, or its tie to all of the owners, is hidden."""
        entries = self._seen(self.unfiltered.calendar(owners, since, until))
        return [one for one in entries if owners is None or any(fact.object in owners for fact in one.facts)]

    def entries(self, entities: Sequence[Entity]) -> list[CalendarEntry]:
        return self._seen(self.unfiltered.entries(entities))

    def seen(self, event: Event) -> Event | None:
        """A stored event, without what is hidden."""
        return next((entry.event for entry in self.entries([event.entity])), None) if self._hides else event

    def can_see(self, fact: Fact) -> bool:
        return not self._hides or self._policy.can_see(fact, self.speaker)

    def visible(self, entities: Sequence[Entity]) -> list[Entity]:
        """An entity whose facts are all hidden is hidden too, and so is an event whose time is."""
        if not self._hides:
            return list(entities)
        found, untimed = zip(entities, self.unfiltered.around(entities, 200), strict=True), self._untimed(entities)
        return [one for one, (facts, _) in found if one not in untimed and (not facts or any(map(self.can_see, facts)))]

    def screened(self, reference: Reference) -> Reference:
        if not self._hides:
            return reference
        shown = self.visible([*reference.entities, *(link.entity for link in reference.near), *reference.fallbacks])
        links, near = (tuple(link for link in own if link.entity in shown) for own in (reference.links, reference.near))
        return replace(
            reference, links=links, near=near, fallbacks=tuple(one for one in reference.fallbacks if one in shown)
        )

    def holds(self, fact: Fact) -> bool:
        if fact not in self._given:
            self.between(fact.subject, fact.object)
            self.entries([fact.subject])
        return fact in self._given

    def _allowed(self, facts: Iterable[Fact]) -> list[Fact]:
        """An entity that a dump only refers to has an id for a name, which must not be spoken."""
        allowed = [fact for fact in facts if ABSENT not in (fact.subject.type, fact.object.type) and self.can_see(fact)]
        if self._hides and (untimed := self._untimed(end for one in allowed for end in (one.subject, one.object))):
            allowed = [fact for fact in allowed if untimed.isdisjoint((fact.subject, fact.object))]
        self._given.update(allowed)
        return allowed

    def _untimed(self, entities: Iterable[Entity]) -> set[Entity]:
        """The events among them whose time is hidden."""
        events = [one for one in dict.fromkeys(entities) if one.scheme == "event"]
        if new := [one for one in events if one not in self._is_untimed]:
            self._is_untimed |= dict.fromkeys(new, False)
            self._note_times(self.unfiltered.entries(new))
        return {one for one in events if self._is_untimed[one]}

    def _note_times(self, entries: Iterable[CalendarEntry]) -> None:
        self._is_untimed |= {event.entity: not all(map(self.can_see, facts[:2])) for event, facts in entries}

    def _seen(self, entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
        self._note_times(entries)
        seen = []
        for event, facts in entries:
            allowed = self._allowed(facts)
            if allowed[:2] == facts[:2]:
                seen.append(CalendarEntry(event_of(event, allowed), allowed))
        return seen
