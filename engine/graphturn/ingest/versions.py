"""Decides between what a load says under a calendar's UID and what the store has under it. The newer version wins."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from graphturn.core.results import Entity
from graphturn.ingest.stored_events import StoredEvent
from graphturn.store.provenance import Provenance
from graphturn_loaders.event_ids import BUSY, CANCELLED, hidden_id
from graphturn_loaders.records import Edition, Version


class Claim(NamedTuple):
    version: Version
    source: str

    def is_older(self, other: "Claim") -> bool:
        """Between two of one age, neither is older, and the later load wins. But two sources are two people's
        copies, and one of them does not undo what the other hides."""
        own, theirs, are_copies = self.version, other.version, self.source != other.source
        if own.sequence != theirs.sequence:
            return own.sequence < theirs.sequence
        if are_copies and own.private != theirs.private and not (own.cancelled or theirs.cancelled):
            return theirs.private
        if own.modified and theirs.modified and own.modified != theirs.modified:
            return own.modified < theirs.modified
        return are_copies and theirs.cancelled and not own.cancelled


class Withdrawal(NamedTuple):
    """A stored event that is to go, with the name that is left to whatever cites it."""

    event: StoredEvent
    name: str


class Cancellation(NamedTuple):
    """A retired event without a title, which keeps an older version from coming back."""

    entity: Entity
    begins: int
    provenance: Provenance


class Contest:
    """An edition against the stored events of its UID. An occurrence is empty for a single event or a whole series."""

    def __init__(self, edition: Edition, stored: Sequence[StoredEvent], source: str) -> None:
        self._edition, self._stored, self._source = edition, stored, source
        self.stored_at: dict[str, list[StoredEvent]] = defaultdict(list)
        self._stored_changes: dict[str, Claim] = {}
        self._stored_whole: Claim | None = None
        # An occurrence with a version of its own may have outlived the series' version that it came with.
        for event in sorted(stored, key=lambda event: event.provenance.own is None):
            provenance = event.provenance
            self.stored_at[event.occurrence].append(event)
            if provenance.own:
                self._stored_changes[event.occurrence] = Claim(provenance.own, provenance.source)
            if provenance.whole:
                self._stored_whole = Claim(provenance.whole, provenance.source)
        self._whole = edition.whole and Claim(edition.whole, source)
        if self._whole and self._stored_whole and self._whole.is_older(self._stored_whole):
            self._whole = None

    def wins(self, occurrence: str) -> bool:
        """Whether the load's word on this occurrence stands."""
        stored = self._stored_changes.get(occurrence)
        if changed := self._edition.changes.get(occurrence):
            return self._change_wins(Claim(changed, self._source), stored)
        if self._whole and stored:
            return self._whole_wins(self._whole, occurrence, stored)
        return self._whole is not None

    def _change_wins(self, change: Claim, stored: Claim | None) -> bool:
        series = None if self._whole else self._stored_whole
        if series and (series.version.cancelled or (series.version.private and not change.version.hides)):
            return False
        rival = stored or series
        return not (rival and change.is_older(rival))

    def _whole_wins(self, whole: Claim, occurrence: str, stored: Claim) -> bool:
        """A series and a changed occurrence count their versions apart, and may come in files of their own."""
        if occurrence not in self._edition.occurrences:
            return True
        if whole.version.private and not stored.version.hides:
            return True
        is_revised = stored.source == self._source and self._stored_whole and self._stored_whole.is_older(whole)
        return bool(is_revised) or not whole.is_older(stored)

    def provenance(self, occurrence: str) -> Provenance:
        edition = self._edition
        return Provenance(
            source=self._source,
            uid=hidden_id(edition.uid),
            occurrence=occurrence,
            whole=self._whole and self._whole.version,
            own=edition.changes.get(occurrence),
        )

    def cancelled(self) -> list[str]:
        versions = {"": self._edition.whole, **self._edition.changes}
        return [occurrence for occurrence, version in versions.items() if version and version.cancelled]

    def cancellation(self, occurrence: str) -> Cancellation:
        starts = [*(event.begins for event in self._stored), *(int(one.timestamp()) for one in self._edition.starts)]
        entity = Entity(hidden_id(CANCELLED, self._edition.uid, occurrence), CANCELLED, "event", scheme="event")
        return Cancellation(entity, next(filter(None, starts), 0), self.provenance(occurrence))

    def withdrawals(self, kept: set[str]) -> list[Withdrawal]:
        """The stored events that the edition no longer has, or has made private. The load keeps the ids in `kept`."""
        found = []
        for event in (event for event in self._stored if self.wins(event.occurrence)):
            version = self._edition.changes.get(event.occurrence) or self._edition.whole
            if version and version.private and not version.cancelled and event.entity.name not in (BUSY, CANCELLED):
                found.append(Withdrawal(event, BUSY))
            elif event.entity.id not in kept and event.entity.id not in self._edition.ids:
                found.append(Withdrawal(event, CANCELLED))
        return found
