"""Keeps apart what two files have only numbered alike. An id belongs to its source, unless the rows say otherwise."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count
from operator import attrgetter

from graphturn.core.text import fold
from graphturn.ingest.holders import Holder, Holders, family_of
from graphturn.ingest.known import Known
from graphturn.ingest.lookup import Lookup
from graphturn.ingest.sources import Source
from graphturn_loaders.directory import EMAIL, KeyedRow, room_key
from graphturn_loaders.event_ids import COUNTER
from graphturn_loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, RowFacts

Claim = tuple[str, str, str]  # the scheme, the id and the name that a row gives

_SIGNS = re.compile(r"[+#]")
# A UUID or a hash, an ISBN, an e-mail address or a web address: no two files have one of these by chance.
_WORLDWIDE = re.compile(rf"(?=.*[a-fA-F])(?:[0-9a-fA-F]-?){{24,}}|97[89](?:-?\d){{10}}|{EMAIL.pattern}|https?://\S+")


class Separation:
    """A row whose id and name an entity has is that entity. One that may be a renamed entity waits for the others."""

    def __init__(self, lookup: Lookup, source: Source, *, is_refresh: bool) -> None:
        """`is_refresh`: the load is known to be a later version of the source, however many rows it renames."""
        self._known, self._keys = Known(lookup), lookup.knowledge.keys
        self._source, self._is_refresh = source, is_refresh
        self._holders = Holders(lookup.knowledge, is_empty=not lookup.names.size)
        self._settled: dict[Claim, Holder] = {}
        self._doubtful: dict[Claim, EntityRecord] = {}
        self._addresses: dict[Claim, set[str]] = defaultdict(set)
        self._met: set[tuple[str, str]] = set()  # a row's scheme, and that of an entity with its id and name
        self._separated: list[str] = []

    def records(self, records: Iterable[Record]) -> Iterator[Record]:
        waiting = []
        for record in records:
            entities = _numbered(record)
            if not entities and not isinstance(record, EventRecord):
                yield record
                continue
            self._note_address(record)
            settled = [self._settle(entity) for entity in entities]
            if all(settled):
                yield self._apart(record)
            else:
                waiting.append(record)
        self._settle_renamed()
        self._settle_the_rest()
        yield from map(self._apart, waiting)
        if self._separated:
            more = f", as are {len(self._separated) - 1:,} more" if self._separated[1:] else ""
            yield Notice(
                f"{self._separated[0]}. They are kept apart{more}. For files that hold the same things, give one "
                "source= (--source), or a mapping with one `scheme`."
            )

    def _note_address(self, record: Record) -> None:
        match record:
            case FactRecord(EntityRecord() as person, "email", EntityRecord() as address):
                self._addresses[_claim(person)].add(address.name.casefold())

    def _settle(self, row: EntityRecord) -> bool:
        """Whether it is known by now which entity the row is."""
        if isinstance(row, KeyedRow):
            return not self._doubtful
        if (claim := _claim(row)) in self._settled or claim in self._doubtful:
            return claim in self._settled
        if not (holders := self._holders.of(row.scheme, row.id)):
            self._settled[claim] = self._holders.add(row, row.id, taken=True)
        elif namesakes := [holder for holder in holders if _is_named_alike(row, holder.record)]:
            holder = namesakes[0]
            self._met.add((row.scheme, holder.record.scheme))
            self._take(row, holder)
        elif any(self._may_be(row, holder) for holder in holders):
            self._doubtful[claim] = row
        else:
            self._add(row)
        return claim in self._settled

    def _may_be(self, row: EntityRecord, holder: Holder) -> bool:
        """Most rows can be settled at once, and need not be held in memory."""
        is_open = not holder.taken and holder.key and (self._is_own(holder) or _shared_words(row, holder))
        return bool(is_open or row.scheme == "person" or _WORLDWIDE.fullmatch(row.id[:400]))

    def _is_own(self, holder: Holder) -> bool:
        return holder.key is not None and holder.key in self._source.entity_keys

    def _open_holders(self, row: EntityRecord, *, own: bool) -> list[Holder]:
        """Stored ones that no row has turned out to be, the likest first."""
        found = [
            holder
            for holder in self._holders.of(row.scheme, row.id)
            if holder.key and not holder.taken and self._is_own(holder) == own
            if holder.record.scheme == row.scheme or (row.scheme, holder.record.scheme) in self._met
        ]
        return sorted(found, key=lambda holder: -_shared_words(row, holder))

    def _settle_renamed(self) -> None:
        """A source may rename its own rows. Another file of it in which most rows are renamed counts other things."""
        pairs = [(row, own[0]) for row in self._doubtful.values() if (own := self._open_holders(row, own=True))]
        unlike = sum(not _shared_words(row, holder) for row, holder in pairs)
        if not self._is_refresh and unlike > 1 and unlike > len(pairs) - unlike + self._agreeing(own=True):
            return
        for row, _ in sorted(pairs, key=lambda pair: -_shared_words(*pair)):
            if holder := self._namesake(row) or next(iter(self._open_holders(row, own=True)), None):
                self._take(row, holder)

    def _settle_the_rest(self) -> None:
        """Where most rows have the ids and names of another source's, one with a like name is that source's too."""
        shares_ids = bool(self._doubtful) and self._agreeing(own=False) > len(self._doubtful) + len(self._separated)
        for row in list(self._doubtful.values()):
            alike = (one for one in self._open_holders(row, own=False) if shares_ids and _shared_words(row, one))
            proven = (one for one in self._holders.of(row.scheme, row.id) if self._is_proven(row, one))
            if holder := self._namesake(row) or next(proven, None) or next(alike, None):
                self._take(row, holder, former_name=holder.record.name)
            else:
                self._add(row)

    def _agreeing(self, *, own: bool) -> int:
        """How many rows have turned out to be stored entities of this source, or of others."""
        return sum(self._is_own(holder) == own for holder in self._settled.values() if holder.key)

    def _namesake(self, row: EntityRecord) -> Holder | None:
        return next((one for one in self._holders.of(row.scheme, row.id) if _is_named_alike(row, one.record)), None)

    def _is_proven(self, row: EntityRecord, holder: Holder) -> bool:
        """By an id that is one of a kind, or by an e-mail address beside the id."""
        addresses, other = self._addresses.get(_claim(row), set()), holder.record
        stored = {(one.scheme, one.id) for address in addresses for one in self._known.holders(address)}
        given = addresses & self._addresses.get((other.scheme, row.id, other.name), set())
        return bool(_WORLDWIDE.fullmatch(row.id[:400]) or given or (other.scheme, other.id) in stored)

    def _take(self, row: EntityRecord, holder: Holder, former_name: str | None = None) -> None:
        self._settled[_claim(row)] = holder
        self._doubtful.pop(_claim(row), None)
        if not holder.taken:
            aliases = (*row.aliases, former_name) if former_name and former_name != row.name else row.aliases
            holder.record, holder.taken = _as(row, holder.record, aliases or self._foreign_aliases(row, holder)), True

    def _foreign_aliases(self, row: EntityRecord, holder: Holder) -> tuple[str, ...]:
        """Those that another table gave, which a load that replaces its own source must leave."""
        stored = holder.record
        return stored.aliases if stored.aliases and (stored.scheme != row.scheme or not self._is_own(holder)) else ()

    def _add(self, row: EntityRecord) -> None:
        """A new entity. Where its id is another's, its name is added to it."""
        if first := self._holders.at(row.scheme, row.id):
            self._separated.append(f"{row.name} has the id {row.id}, and so has {first.record.name}")
        for identity in _ids_for(row):
            holder = self._holders.at(row.scheme, identity)
            if not holder or _is_named_alike(row, holder.record):
                break
        self._take(row, holder or self._holders.add(_with_id(row, identity), row.id))

    def _apart(self, record: Record) -> Record:
        """The record, with the scheme and id of the entity that each row in it has turned out to be."""
        if isinstance(record, RowFacts):
            return RowFacts(self._entity(record.entity), record.values)
        if isinstance(record, FactRecord):
            subject, other = (
                end if isinstance(end, str) else self._entity(end) for end in (record.subject, record.object)
            )
            is_same = subject is record.subject and other is record.object
            return record if is_same else replace(record, subject=subject, object=other)
        if isinstance(record, EventRecord):
            room, organizer, group = (
                one and self._entity(one) for one in (record.room, record.organizer, record.group)
            )
            identity, attendees = self._event_id(record), tuple(map(self._entity, record.attendees))
            return replace(record, id=identity, room=room, organizer=organizer, attendees=attendees, group=group)
        return self._entity(record) if isinstance(record, EntityRecord) else record

    def _entity(self, row: EntityRecord) -> EntityRecord:
        if isinstance(row, KeyedRow):
            return self._referred(row)
        if not (holder := self._settled.get(_claim(row))) or holder.record is row:
            return row
        if _description(row) == _description(holder.record):
            return holder.record
        return _as(row, holder.record, tuple(dict.fromkeys([*row.aliases, *holder.record.aliases])))

    def _referred(self, row: KeyedRow) -> EntityRecord:
        """The one entity that has the row's key. Without one, the row is a thing of its own."""
        if family_of(row.key_scheme):
            holders = self._holders.of(row.key_scheme, row.id)
            found = [holder.record for holder in holders if holder.record.scheme == row.key_scheme]
        else:
            found = self._known.described(EntityRecord.reference(row.id, row.key_scheme))
        own = EntityRecord(row.id, row.name, row.type, row.scheme, row.aliases, row.datatype)
        return replace(found[0] if len(found) == 1 else own, kinds=row.kinds, fields=row.fields)

    def _event_id(self, event: EventRecord) -> str:
        """Another source may rename an event or move it. One that is both is another."""
        is_counted = event.id != event.name and COUNTER.fullmatch(event.id)
        stored = self._known.record(EntityRecord.reference(event.id, "event")) if is_counted else None
        if not stored or stored.name == event.name or self._known.starts_at(stored, event.start):
            return event.id
        if self._keys.entity(stored) in self._source.entity_keys:
            return event.id
        self._separated.append(f"{event.name} has the id {event.id}, and so has {stored.name}")
        return f"{event.id} {event.name}"


def _numbered(record: Record) -> list[EntityRecord]:
    """The entities in a record whose ids hold only within their source."""
    ends: Iterable[object] = (record.entity if isinstance(record, RowFacts) else record,)
    if isinstance(record, FactRecord):
        ends = record.subject, record.object
    elif isinstance(record, EventRecord):
        ends = record.room, record.organizer, record.group, *record.attendees
    return [end for end in ends if isinstance(end, EntityRecord) and (family_of(end.scheme) or type(end) is KeyedRow)]


def _claim(row: EntityRecord) -> Claim:
    return row.scheme, row.id, row.name


_description = attrgetter("name", "type", "aliases", "kinds", "fields")


def _ids_for(row: EntityRecord) -> Iterator[str]:
    yield row.id
    yield f"{row.id} {row.name}"
    yield from (f"{row.id} {row.name} {number}" for number in count(2))


def _with_id(row: EntityRecord, identity: str) -> EntityRecord:
    return row if identity == row.id else replace(row, id=identity)


def _as(row: EntityRecord, entity: EntityRecord, aliases: tuple[str, ...]) -> EntityRecord:
    if (row.scheme, row.id, row.aliases) == (entity.scheme, entity.id, aliases):
        return row
    return replace(row, scheme=entity.scheme, id=entity.id, aliases=aliases)


def _is_named_alike(row: EntityRecord, other: EntityRecord) -> bool:
    if row.name == other.name or (row.scheme == "room" and room_key(row.name) == room_key(other.name)):
        return True
    return _words(row.name) == _words(other.name)


@lru_cache(maxsize=100_000)
def _words(name: str) -> tuple[str, ...]:
    """Equal whatever the case, the accents and the order of the words. C is not C++."""
    return tuple(sorted([*(fold(name) or [name]), *_SIGNS.findall(name)]))


def _shared_words(row: EntityRecord, holder: Holder) -> int:
    return len(set(_words(row.name)).intersection(_words(holder.record.name)))
