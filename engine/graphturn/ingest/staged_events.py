"""The events of one load: those to write, and what a calendar's versions do to the stored ones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from graphturn.core.results import Entity, Event
from graphturn.ingest.events import digest
from graphturn.ingest.stored_events import StoredEvents
from graphturn.ingest.versions import Cancellation, Contest, Withdrawal
from graphturn.store.provenance import Provenance
from graphturn_loaders.directory import PLACE
from graphturn_loaders.records import Edition, Origin

_MOST_CLASHES = 1_000


class StagedEvents:
    def __init__(self, stored: StoredEvents, editions: list[Edition]) -> None:
        self._source = stored.source
        self._contests = {
            edition.uid: Contest(edition, events, stored.source)
            for edition, events in zip(editions, stored.under(editions) if editions else (), strict=True)
        }
        self.events: dict[str, Event] = {}
        self.provenance: dict[str, Provenance] = {}  # by id
        self.cancellations: list[Cancellation] = []
        self._newer: set[Entity] = set()  # stored events, of which the load has an older version
        self._outdated = 0
        for contest in self._contests.values():
            won = list(filter(contest.wins, contest.cancelled()))
            self.cancellations += map(contest.cancellation, won)
            self._outdated += len(contest.cancelled()) - len(won)

    def take(self, event: Event, origin: Origin | None) -> bool:
        """False if the store has a newer version of it."""
        provenance = Provenance()
        if origin and (contest := self._contests.get(origin.uid)):
            if not contest.wins(origin.occurrence):
                stored = contest.stored_at[origin.occurrence]
                self._newer.update(one.entity for one in stored)
                self._outdated += digest(event) not in [one.provenance.digest for one in stored]
                return False
            provenance = contest.provenance(origin.occurrence)
        self.events[event.id] = event
        self.provenance[event.id] = replace(provenance, digest=digest(event), transparent=event.transparent)
        return True

    def unwritten(self) -> set[Entity]:
        """What the source lists besides `events`."""
        return self._newer | {cancellation.entity for cancellation in self.cancellations}

    def withdrawals(self) -> list[Withdrawal]:
        kept = {*self.events, *(entity.id for entity in self.unwritten())}
        found = (withdrawal for contest in self._contests.values() for withdrawal in contest.withdrawals(kept))
        return list({withdrawal.event.entity: withdrawal for withdrawal in found}.values())

    def warnings(self) -> Iterator[str]:
        if self._outdated:
            yield (
                f"{self._source} has older versions of events than were loaded before; {self._outdated:,} left out. "
                "To go back to them, replace the source of the newer ones."
            )
        yield from self._room_clashes()

    def _room_clashes(self) -> Iterator[str]:
        opaque = (event for event in self.events.values() if not event.transparent)
        held = [(event.room, event) for event in opaque if event.room and event.room.type != PLACE]
        held.sort(key=lambda pair: (pair[0].key, pair[1].start))
        clashes = 0
        for _, bookings in groupby(held, lambda pair: pair[0].key):
            running: list[Event] = []
            for room, event in bookings:
                running = [other for other in running if other.end > event.start]
                for other in running[: max(_MOST_CLASHES - clashes, 0)]:
                    yield f"{other.name} and {event.name} are both in {room.name} at {event.start:%Y-%m-%d %H:%M}."
                clashes += len(running)
                running.append(event)
        if clashes > _MOST_CLASHES:
            yield f"{clashes - _MOST_CLASHES:,} more pairs of events are in one room at one time."
