"""The graph without the facts that a policy hides. Each stage of a turn reads it, and so can give nothing away."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from graphturn.core.results import Entity, Fact
from graphturn.store.database import Row
from graphturn.store.knowledge import CalendarEntry, KnowledgeReader, Neighbours, event_of

MOST_SCREENED = 20_000  # facts of one entity, or of one relation, among which a visible one is looked for
_FIRST_LOOK = 8


class ScreenedReader(KnowledgeReader):
    """An event whose time is hidden is hidden with all of its facts, and so is an entity that has no others."""

    def __init__(self, whole: KnowledgeReader, can_see: Callable[[Fact], bool]) -> None:
        super().__init__(whole.reader, whole.keys, whole.zone)
        self._whole, self._can_see = whole, can_see
        self._is_timed: dict[Entity, bool] = {}
        self._is_visible: dict[Entity, bool] = {}

    def allowed(self, facts: Iterable[Fact]) -> list[Fact]:
        passed = [fact for fact in facts if self._can_see(fact)]
        untimed = self._untimed(end for fact in passed for end in (fact.subject, fact.object))
        return [fact for fact in passed if fact.subject not in untimed and fact.object not in untimed]

    def ever(self) -> "ScreenedReader":
        reader = ScreenedReader(self._whole.ever(), self._can_see)
        reader._is_timed = self._is_timed
        return reader

    def visible(self, entities: Sequence[Entity]) -> list[Entity]:
        """Facts that have ended count too, or a hidden value would show once it is replaced."""
        ever = self.ever()
        new = [entity for entity in dict.fromkeys(entities) if entity not in self._is_visible]
        untimed = self._untimed(new)
        self._is_visible |= {entity: entity not in untimed for entity in new}
        unproven, has_hidden = [entity for entity in new if entity.scheme != "event"], set[Entity]()
        for outgoing in (True, False):
            whole = ever._whole.neighbours(unproven, outgoing=outgoing, cap=_FIRST_LOOK)
            has_hidden.update(entity for entity, found in zip(unproven, whole, strict=True) if found.facts)
            seen = ever.neighbours(unproven, outgoing=outgoing, cap=_FIRST_LOOK)
            unproven = [entity for entity, found in zip(unproven, seen, strict=True) if not found.facts]
        self._is_visible |= {entity: self._is_plain_room(entity) for entity in has_hidden.intersection(unproven)}
        return [entity for entity in entities if self._is_visible[entity]]

    def existing(self, entities: Sequence[Entity]) -> list[Entity]:
        return self.visible(self._whole.existing(entities))

    def of_type(self, kind: str, cap: int = 1000) -> list[Entity]:
        return self.visible(self._whole.of_type(kind, cap))

    def neighbours(
        self, entities: Sequence[Entity], *, outgoing: bool, relation: str | None = None, cap: int | None = None
    ) -> list[Neighbours]:
        """Hidden facts take no room under the cap, or a short list would betray them."""
        results = []
        first = self._whole.neighbours(entities, outgoing=outgoing, relation=relation, cap=cap)
        for entity, found in zip(entities, first, strict=True):
            facts, read = self.allowed(found.facts), cap or 0
            while found.cut and cap and len(facts) <= cap and len(facts) < len(found.facts) and read < MOST_SCREENED:
                read = min(2 * read + 1, MOST_SCREENED)
                (found,) = self._whole.neighbours([entity], outgoing=outgoing, relation=relation, cap=read)
                facts = self.allowed(found.facts)
            results.append(Neighbours(facts[:cap], found.cut or len(facts[:cap]) < len(facts)))
        return results

    def nodes(self, keys: Sequence[str]) -> dict[str, Row]:
        return self._whole.nodes(keys)

    def relations(self, entities: Sequence[Entity]) -> list[dict[tuple[str, bool], int]]:
        ways = {way: self.neighbours(entities, outgoing=way, cap=MOST_SCREENED) for way in (True, False)}
        counts = [
            Counter((fact.relation, way) for way, found in ways.items() for fact in found[place].facts)
            for place in range(len(entities))
        ]
        return [dict(sorted(own.items())) for own in counts]

    def hub_sizes(self, entity: Entity) -> dict[tuple[str, bool], int]:
        """None, since the stored counts include what is hidden."""
        return {}

    def between(self, pairs: Sequence[tuple[Entity, Entity]]) -> list[Fact]:
        return self.allowed(self._whole.between(pairs))

    def fact_distances(self, pairs: Sequence[tuple[Entity, Entity]]) -> list[int | None]:
        stored = self._whole.fact_distances(pairs)
        return [self._distance(*pair) if hops else None for pair, hops in zip(pairs, stored, strict=True)]

    def calendar(
        self, owners: Sequence[Entity] | None, since: datetime | None = None, until: datetime | None = None
    ) -> list[CalendarEntry]:
        entries = self.screened(self._whole.calendar(owners, since, until))
        return [entry for entry in entries if owners is None or any(fact.object in owners for fact in entry.facts)]

    def entries(self, entities: Sequence[Entity]) -> list[CalendarEntry]:
        return self.screened(self._whole.entries(entities))

    def screened(self, entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
        self._note_times(entries)
        seen = [(event, self.allowed(facts)) for event, facts in entries if self._is_timed[event.entity]]
        return [CalendarEntry(event_of(event, facts), facts) for event, facts in seen]

    def _is_plain_room(self, entity: Entity) -> bool:
        """A room with no facts of its own outlasts its bookings, unless the policy hides that it is one."""
        if entity.type != "room" or self._whole.neighbours([entity], outgoing=True, cap=_FIRST_LOOK)[0].facts:
            return False
        return self._can_see(Fact(entity, "is a", Entity("room", "room")))

    def _distance(self, one: Entity, other: Entity) -> int | None:
        near, far = (
            {end for way in (True, False) for end in self._ends(entity, outgoing=way)} for entity in (one, other)
        )
        return 1 if other in near or one in far else 2 if near & far else None

    def _ends(self, entity: Entity, *, outgoing: bool) -> list[Entity]:
        (found,) = self.neighbours([entity], outgoing=outgoing, cap=MOST_SCREENED)
        return [fact.object if outgoing else fact.subject for fact in found.facts]

    def _untimed(self, entities: Iterable[Entity]) -> set[Entity]:
        events = [entity for entity in dict.fromkeys(entities) if entity.scheme == "event"]
        if new := [entity for entity in events if entity not in self._is_timed]:
            self._is_timed |= dict.fromkeys(new, True)  # a cancelled one has no entry, and no time to hide
            self._note_times(self._whole.entries(new))
        return {entity for entity in events if not self._is_timed[entity]}

    def _note_times(self, entries: Iterable[CalendarEntry]) -> None:
        self._is_timed |= {event.entity: all(map(self._can_see, facts[:2])) for event, facts in entries}
