"""Joins a calendar to a staff list, whichever is loaded first: attendees by e-mail, and locations by name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.core.checks import check_event
from graphturn.ingest.known import Known
from graphturn.ingest.lookup import Lookup
from graphturn_loaders.directory import IF_KNOWN, INVITEE, PLACE, room_key
from graphturn_loaders.headings import letters
from graphturn_loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, RowFacts

_ROOMS = ("room", "office")
_JOINED = frozenset(("person", INVITEE, PLACE, IF_KNOWN, "group", *_ROOMS))
_PARTS = re.compile(r"[;,()\[\]/|]| [-–] ")
_SHORTEST_ID_ALIAS = 4  # a shorter one would be heard in "at 10"

Held = EntityRecord | FactRecord | EventRecord
Key = tuple[str, str]


def joined(records: Iterator[Record], lookup: Lookup) -> Iterator[Record]:
    """People, rooms and events wait until all is read, since a folder may give them in any order."""
    held: list[Held] = []
    for record in records:
        if isinstance(record, RowFacts):
            if record.entity.scheme in _JOINED or "email" in dict(record.values):
                held += record.records()
                continue
        elif isinstance(record, FactRecord):
            ends = getattr(record.subject, "scheme", ""), getattr(record.object, "scheme", "")
            if record.relation == "email" or not _JOINED.isdisjoint(ends):
                held.append(record)
                continue
        elif isinstance(record, EventRecord):
            check_event(record)
            held.append(record)
            continue
        elif isinstance(record, EntityRecord) and record.scheme in _JOINED:
            held.append(record)
            continue
        yield record
    if held:
        yield from _Join(held, Known(lookup)).records()


def _key(entity: EntityRecord) -> Key:
    return entity.scheme, entity.id


def _entities(record: Held) -> list[EntityRecord]:
    match record:
        case FactRecord():
            ends: Sequence[object] = (record.subject, record.object)
        case EventRecord():
            ends = (record.room, record.organizer, *record.attendees)
        case _:
            ends = (record,)
    return [end for end in ends if isinstance(end, EntityRecord)]


class _Join:
    def __init__(self, held: list[Held], known: Known) -> None:
        self._held, self._known = held, known
        self._notices: list[Notice] = []
        self._ownerless: list[str] = []
        self._same: dict[Key, EntityRecord | None] = {}  # what stands in a record's place; None for nothing
        entities: dict[Key, EntityRecord] = {}
        self._addresses: dict[Key, list[str]] = defaultdict(list)
        for record in held:
            for entity in _entities(record):
                entities.setdefault(_key(entity), entity)
            if isinstance(record, FactRecord) and record.relation == "email":
                self._note_address(record, entities)
        listed = {_key(record) for record in held if isinstance(record, EntityRecord)}
        invited = {_key(one) for event in held if isinstance(event, EventRecord) for one in event.attendees}
        self._guests = {key for key in invited - listed if key[0] == INVITEE or key in self._addresses}

        self._rooms: dict[str, EntityRecord] = {}
        self._by_address: dict[str, list[EntityRecord]] = defaultdict(list)
        self._by_name: dict[str, list[EntityRecord]] = defaultdict(list)
        for scheme in _ROOMS:
            for room in (entity for entity in entities.values() if entity.scheme == scheme):
                self._add_room(room)
        people = [one for key, one in entities.items() if key[0] == "person" or key in self._addresses]
        self._add_people([person for person in people if _key(person) not in self._guests])
        for key, entity in entities.items():
            if key in self._guests:
                self._join_guest(entity)
            elif entity.scheme == PLACE and key not in listed:
                self._join_place(entity)
            elif entity.scheme == IF_KNOWN:
                self._same[key] = self._owner(entity)

    def _note_address(self, fact: FactRecord, entities: dict[Key, EntityRecord]) -> None:
        ends = fact.subject, fact.object
        subject, address = (EntityRecord.named(end) if isinstance(end, str) else end for end in ends)
        if isinstance(subject, EntityRecord) and isinstance(address, EntityRecord):
            entities.setdefault(_key(subject), subject)
            self._addresses[_key(subject)].append(address.name.casefold())

    def _add_room(self, room: EntityRecord) -> None:
        """A room that a calendar has named before keeps that node, and with it its bookings."""
        own = room_key(room.name)
        earlier = None if self._known.record(room) else self._known.room(own)
        if room.scheme == "office" and (meeting := self._rooms.get(own) or earlier) and meeting.type == "room":
            self._same[_key(room)] = meeting
            return
        if earlier and earlier.scheme == PLACE and own not in self._rooms:
            self._same[_key(room)] = replace(room, scheme=PLACE, id=earlier.id)
        for name in (room.name, *room.aliases):
            self._rooms.setdefault(room_key(name), self._same.get(_key(room)) or room)

    def _add_people(self, people: list[EntityRecord]) -> None:
        """So does a person whom a calendar has invited before, or whose id came from a name that is now shared."""
        taken = set(map(_key, people))
        for person in people:
            key, stored = _key(person), self._known.record(person)
            addresses = self._addresses.get(key, ())
            if stored and set(stored.name.casefold().split()).isdisjoint(person.name.casefold().split()):
                self._notices.append(Notice(f"{person.name} has the id {person.id}, which was {stored.name}'s."))
            if not stored and person.scheme == "person":
                holders = (one for address in addresses for one in self._known.holders(address))
                same = (
                    one for one in holders if one.scheme == INVITEE or (one.scheme, one.name) == ("person", person.name)
                )
                if earlier := next((one for one in same if _key(one) not in taken), None):
                    taken.add(_key(earlier))
                    by_id = len(person.id) >= _SHORTEST_ID_ALIAS and person.name not in person.id
                    aliases = (*person.aliases, person.id) if by_id else person.aliases
                    person = replace(person, scheme=earlier.scheme, id=earlier.id, aliases=aliases)
                    self._same[key] = person
            for address in dict.fromkeys(addresses):
                self._by_address[address].append(person)
            for name in {letters(name) for name in (person.name, *person.aliases)}:
                self._by_name[name].append(person)

    def _join_guest(self, guest: EntityRecord) -> None:
        addresses = self._addresses.get(_key(guest), [])
        stored = self._known.record(guest)
        if guest.scheme != INVITEE and stored and stored.name == guest.name:
            return
        found = [one for address in addresses for one in self._by_address.get(address) or self._known.holders(address)]
        found = [one for one in found if _key(one) != _key(guest)] or found
        found = [one for one in found if letters(one.name) == letters(guest.name)] or found
        if not found and guest.scheme == INVITEE:
            # Someone of the same name with another address is someone else.
            found = [one for one in self._people_named(guest) if not (addresses and self._has_address(one))]
        if len(found) > 1:
            self._notices.append(Notice(f"The attendee {guest.name} fits {len(found)} people, and was joined to none."))
        elif found and not (_key(found[0]) == _key(guest) and "@" in found[0].name):
            self._same[_key(guest)] = replace(found[0], type=found[0].type or "person")

    def _people_named(self, entity: EntityRecord) -> list[EntityRecord]:
        found = [
            person
            for name in (entity.name, *entity.aliases)
            for person in self._by_name.get(letters(name)) or self._known.people(name)
        ]
        return list({_key(person): person for person in found}.values())

    def _has_address(self, person: EntityRecord) -> bool:
        return _key(person) in self._addresses or person.scheme == INVITEE or self._known.has_address(person)

    def _room_in(self, location: str, parts: bool = True) -> EntityRecord | None:
        """ "Aurora (2nd floor); Teams" is in Aurora. A bare number in an address is no office."""
        pieces = [part for part in _PARTS.split(location) if parts and not part.strip().isdecimal()]
        for key in filter(None, map(room_key, [location, *pieces])):
            room = self._rooms.get(key) or self._known.room(key)
            if room and room.type in _ROOMS:
                return room
        return None

    def _join_place(self, place: EntityRecord) -> None:
        own = room_key(place.name)
        found = self._room_in(place.name) or self._rooms.setdefault(own, self._known.room(own) or place)
        self._same[_key(place)] = replace(found, type=place.type) if found.type == PLACE else found

    def _owner(self, entity: EntityRecord) -> EntityRecord | None:
        if entity.type == PLACE:
            return self._room_in(entity.name)
        people = self._people_named(entity)
        rooms = (self._room_in(name, parts=False) for name in (entity.name, *entity.aliases))
        owner = people[0] if len(people) == 1 else next(filter(None, rooms), None)
        self._ownerless += [] if owner else [entity.name]
        return owner

    def records(self) -> Iterator[Record]:
        yield from self._notices
        if len(self._ownerless) > 1:  # one alone is more likely a list of holidays
            yield Notice(
                f"{len(self._ownerless):,} calendars, such as {self._ownerless[0]}, are named after no loaded person. "
                "Load the staff list and then these again, or name each file by its owner's e-mail address."
            )
        for record in self._held:
            if isinstance(record, EventRecord):
                yield from self._event(record)
            elif isinstance(record, EntityRecord):
                yield self._instead(record) or record
            elif not self._is_known_address(record):
                subject, other = (
                    self._instead(end) or end if isinstance(end, EntityRecord) else end
                    for end in (record.subject, record.object)
                )
                yield replace(record, subject=subject, object=other)

    def _instead(self, entity: EntityRecord | None) -> EntityRecord | None:
        return self._same.get(_key(entity), entity) if entity else None

    def _is_known_address(self, fact: FactRecord) -> bool:
        """The staff list gave it, perhaps in another case, and the calendar need not give it again."""
        guest = fact.subject
        if fact.relation != "email" or not isinstance(guest, EntityRecord) or _key(guest) not in self._guests:
            return False
        person = self._instead(guest) or guest
        if _key(person) != _key(guest):
            return self._has_address(person)
        return any(address in self._by_address for address in self._addresses[_key(guest)])

    def _event(self, event: EventRecord) -> Iterator[EventRecord]:
        room, organizer = self._instead(event.room), self._instead(event.organizer)
        if event.room and not room:
            return  # it only kept a room busy
        present = [one for one in map(self._instead, event.attendees) if one]
        room = next((one for one in present if one.type in _ROOMS), room)  # the calendar was a room's
        people = tuple(one for one in present if one.type not in _ROOMS)
        yield replace(event, room=room, organizer=None if organizer == room else organizer, attendees=people)
