"""Calendars. Each attendee's file has its own copy of a meeting; the copies of one UID make one event."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, timedelta
from pathlib import Path
from typing import NamedTuple

from graphturn_loaders.directory import IF_KNOWN, INVITEE, PLACE, literal, named, other_order, room_key
from graphturn_loaders.event_ids import BUSY, event_id, hidden_id, split_id, stamp, time_of
from graphturn_loaders.headings import letters
from graphturn_loaders.ics import UNDATED, CalendarFile, Entry, Guest, read_entries
from graphturn_loaders.options import Options
from graphturn_loaders.records import (
    Detected,
    Edition,
    EntityRecord,
    EventRecord,
    FactRecord,
    Notice,
    Origin,
    Position,
    Record,
    Version,
)
from graphturn_loaders.recurrence import Occurrence, moment, occurrences, window_of, without_series

UNTITLED = "untitled event"
_INSTANT = timedelta(minutes=1)
_ROOMS = ("ROOM", "RESOURCE")
_UNSURE = "UNSURE"  # the kind of an owner whose name may be no person's, such as "Holidays"


class _Copy(NamedTuple):
    entry: Entry
    owner: Guest | None

    @property
    def is_organizers(self) -> bool:
        return bool(self.owner and self.entry.organizer and self.owner.key == self.entry.organizer.key)

    @property
    def rank(self) -> tuple[int, bool, int, bool]:
        return self.entry.sequence, self.is_organizers, self.entry.modified, self.entry.cancelled


def read_calendar(path: Path, options: Options) -> Iterator[Record]:
    return read_calendars([path], options)


def read_calendars(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    merger = _Merger(options)
    for number, path in enumerate(paths, 1):
        calendar = read_entries(path, options.zone)
        yield from calendar.problems
        yield from merger.add(calendar)
        if not calendar.entries and len(paths) == 1:
            yield Notice(f"{path.name} holds no events.")
        yield Position(number, len(paths))
    label = f"{paths[0].name}: a calendar" if len(paths) == 1 else f"{len(paths):,} calendars, merged by UID"
    yield Detected(f"{label}; {'events' if options.window else 'recurring events'} from {merger.window}")
    yield from merger.records()


def _owner(calendar: CalendarFile) -> Guest | None:
    """Whose calendar it is, by its own name or its file's. Events that invite nobody keep that person busy."""
    guests = {one.key: one for entry in calendar.entries for one in (entry.organizer, *entry.guests) if one}
    for given in calendar.names:
        if given.address:
            return guests.get(given.key, given)._replace(comes=True)
        fitting = [guest for guest in guests.values() if letters(given.name) in _short_names(guest)]
        if len(fitting) == 1 and letters(given.name):
            return fitting[0]._replace(comes=True)
    names = [given.name for given in calendar.names]
    unsure = EntityRecord("/".join(names), names[0], scheme=IF_KNOWN, aliases=tuple(names[1:])) if names else None
    return Guest("", unsure.name, _UNSURE, entity=unsure) if unsure else None


def _short_names(guest: Guest) -> set[str]:
    return set(map(letters, (guest.name, guest.address.partition("@")[0], *guest.name.split()[:1])))


def _merged(copies: Sequence[_Copy]) -> Entry:
    """The latest version. Each guest's own copy knows best whether they come, and any copy can make it private."""
    best = max(copies, key=lambda copy: copy.rank)
    current = [best, *(copy for copy in copies if copy.entry.sequence == best.entry.sequence and copy is not best)]
    guests: dict[str, Guest] = {}
    for guest in (guest for entry, _ in current for guest in entry.guests):
        if guest.key not in guests or not guest.comes:
            guests[guest.key] = guest
    organizer = best.entry.organizer
    for entry, owner in current:
        if not owner:
            continue
        if own := next((guest for guest in entry.guests if guest.key == owner.key), None):
            guests[owner.key] = own
        elif not entry.free and not (owner.kind == _UNSURE and (entry.guests or entry.organizer)):
            guests.setdefault(owner.key, owner)
            organizer = organizer or (owner if len(current) == 1 and not entry.guests else None)
    # An occurrence that only a guest has deleted still takes place.
    excepted = best.entry.excepted.intersection(*(entry.excepted for entry, _ in current if not best.is_organizers))
    return replace(
        best.entry,
        guests=tuple(guests.values()),
        organizer=organizer,
        excepted=excepted,
        private=any(entry.private for entry, _ in copies),
        free=all(entry.free for entry, _ in current),
        modified=max(entry.modified for entry, _ in current),
    )


def _as_occurrence(entry: Entry) -> Entry:
    """An export writes an occurrence that is without its series as a single event, with its id for a UID."""
    uid, occurrence = split_id(entry.uid)
    is_single = not (entry.replaces or entry.rules or entry.added)
    return replace(entry, uid=uid, replaces=time_of(occurrence)) if occurrence and is_single else entry


def _version(entry: Entry, series: Entry | None) -> Version:
    return Version(entry.sequence, entry.modified, entry.private or bool(series and series.private), entry.cancelled)


class _Merger:
    def __init__(self, options: Options) -> None:
        self.window, self._zone, self._window_is_stated = window_of(options), options.zone, bool(options.window)
        self._loaded = options.loaded
        self._copies: dict[str, dict[str, list[_Copy]]] = defaultdict(lambda: defaultdict(list))  # UID, occurrence
        self._names: dict[str, Counter[str]] = defaultdict(Counter)  # by address
        self._people: dict[str, EntityRecord] = {}
        self._addresses: dict[EntityRecord, str] = {}
        self._instants: list[Entry] = []
        self._outside = 0

    def add(self, calendar: CalendarFile) -> Iterator[Notice]:
        owner, first = _owner(calendar), dict[tuple[str, int, int], Entry]()
        for entry in calendar.entries:
            for guest in filter(None, (entry.organizer, owner, *entry.guests)):
                if guest.name and "@" not in guest.name:
                    self._names[guest.address][guest.name] += 1
            other = entry if entry.replaces else first.setdefault((entry.uid, entry.sequence, entry.modified), entry)
            if other.start != entry.start and UNDATED not in (other.start, entry.start):
                yield Notice(f"{entry.file}, lines {other.line} and {entry.line} have one UID; both events are kept.")
                entry = replace(entry, uid=f"{entry.uid}_{stamp(entry.start)}")
            else:
                entry = _as_occurrence(entry)
            self._copies[entry.uid][stamp(entry.replaces) if entry.replaces else ""].append(_Copy(entry, owner))

    def records(self) -> Iterator[Record]:
        for uid, copies in self._copies.items():
            yield from self._of_one_uid(uid, copies)
        for person, address in self._addresses.items():
            yield FactRecord(person, "email", literal(address, "email"))
        if self._instants:
            first, more = self._instants[0], len(self._instants) - 1
            others = f", as do {more:,} more" if more else ""
            yield Notice(f"{first.file}, line {first.line}: the event has no length{others}; it is given one minute.")
        if self._outside and not self._window_is_stated:
            yield Notice(
                f"{self._outside:,} recurring events do not occur from {self.window}, so they were left out. "
                "Give window= (--window) for other days."
            )

    def _of_one_uid(self, uid: str, copies: dict[str, list[_Copy]]) -> Iterator[Record]:
        changes = {occurrence: _merged(own) for occurrence, own in copies.items()}
        series = changes.pop("", None)
        try:
            found = sorted(self._occurrences(uid, series, changes), key=lambda one: stamp(one.start))
        except (ValueError, TypeError, OverflowError) as error:
            entry = series or next(iter(changes.values()))
            yield entry.skipped(f"the series {' '.join(entry.rules)!r:.100} cannot be followed: {error}")
            return
        events: list[EventRecord] = []
        for occurrence in (one for one in found if not one.entry.cancelled):
            away = {owner.key for entry, owner in copies.get("", ()) if owner and occurrence.original in entry.excepted}
            events += self._events(occurrence, away, Origin(uid, occurrence.name, _version(occurrence.entry, series)))
        entries = [*filter(None, [series]), *changes.values()]
        is_single = all(not (entry.rules or entry.added or entry.replaces or entry.cancelled) for entry in entries)
        yield Edition(
            uid,
            whole=_version(series, None) if series else None,
            changes={one.name: _version(one.entry, series) for one in found if one.entry is not series},
            occurrences=frozenset(one.name for one in found),
            ids=frozenset(event.id for event in events),
            span=None if is_single else self.window.span(),
            titles=frozenset(entry.summary for entry in entries),
            starts=tuple(moment(entry.start, self._zone) for entry in entries if entry.start != UNDATED),
        )
        yield from events

    def _occurrences(self, uid: str, series: Entry | None, changes: dict[str, Entry]) -> list[Occurrence]:
        """The cancelled ones too, unless the whole series is."""
        if series and series.cancelled:
            return []
        loaded = self._loaded(uid)
        if series and (series.rules or series.added):
            window = self.window if self._window_is_stated else self.window.with_days(series.days)
            found = list(occurrences(series, list(changes.values()), window, loaded))
            self._outside += not found
            return found
        found = list(without_series(list(changes.values()), loaded))
        if series and stamp(series.start) not in changes:
            found.append(Occurrence(series, None, series.start, series.end))
        if not self._window_is_stated:
            return found
        return [one for one in found if one.name in loaded or self.window.holds(one.start, one.end)]

    def _events(self, occurrence: Occurrence, away: set[str], origin: Origin) -> Iterator[EventRecord]:
        entry, identity = occurrence.entry, event_id(origin.uid, origin.occurrence)
        start, end = moment(occurrence.start, self._zone), moment(occurrence.end, self._zone)
        if start.timestamp() == end.timestamp():
            end = start.astimezone(UTC) + _INSTANT
            self._instants.append(entry)
        coming = [guest for guest in entry.guests if guest.comes and guest.key not in away]
        declined = away | {guest.key for guest in entry.guests if not guest.comes}
        organizer = self._person(entry.organizer) if entry.organizer and entry.organizer.key not in declined else None
        people = tuple(dict.fromkeys(filter(None, (organizer, *map(self._person, coming)))))
        room = _room(entry, coming)
        bare = EventRecord(identity, BUSY, start, end, transparent=entry.free, origin=origin)
        if not origin.version.private:
            name = entry.summary or UNTITLED
            yield replace(bare, name=name, room=room, organizer=organizer, attendees=people, group=entry.group)
            return
        # One for each person and one for the room, since who meets whom, and where, is private too.
        if len(people) < 2:
            yield replace(bare, attendees=people)
        for person in people if len(people) > 1 else ():
            yield replace(bare, id=hidden_id(identity, person.id), attendees=(person,))
        if room:
            held = room if room.type == "room" else EntityRecord(room.id, room.name, PLACE, IF_KNOWN)
            yield replace(bare, id=hidden_id(identity), room=held)

    def _person(self, guest: Guest) -> EntityRecord | None:
        if guest.kind in (*_ROOMS, "GROUP"):
            return None
        if guest.key not in self._people:
            names = self._names[guest.address] if guest.address else Counter([guest.name])
            name = min(names, key=lambda one: (-names[one], one), default=guest.address)
            person = guest.entity or EntityRecord(guest.key, name, "person", INVITEE, other_order(name))
            self._people[guest.key] = person
            if guest.address:
                self._addresses[person] = guest.address
        return self._people[guest.key]


def _room(entry: Entry, coming: Sequence[Guest]) -> EntityRecord | None:
    """A room that is invited is a room. Any other location is a place, until it proves to be a loaded room."""
    invited = next((guest for guest in coming if guest.kind in _ROOMS and guest.name), None)
    if entry.room:
        return entry.room
    if invited and invited.kind == "ROOM":
        name = entry.location if room_key(entry.location) in room_key(invited.name) else ""
        return replace(named(name or invited.name, PLACE), type="room")
    name = entry.location or (invited.name if invited else "")
    return named(name, PLACE) if name else None
