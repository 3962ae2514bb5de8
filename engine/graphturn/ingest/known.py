"""The people and rooms that the graph holds already, as records that a load can use in place of its own."""

from datetime import datetime
from functools import cached_property

from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.ingest.lookup import Lookup
from graphturn.store.names.index import Named
from graphturn_loaders.directory import PLACE, room_key
from graphturn_loaders.headings import role_of
from graphturn_loaders.records import EntityRecord

_MOST_ROOMS = 1_000_000


class Known:
    def __init__(self, lookup: Lookup) -> None:
        self._names, self._knowledge = lookup.names, lookup.knowledge
        self._names.catch_up()

    def record(self, like: EntityRecord) -> EntityRecord | None:
        """The stored entity with this scheme and id."""
        found = self._names.identified(like.id) if self._names.size else []
        return next((one.to_record() for one in found if (one.scheme, one.id) == (like.scheme, like.id)), None)

    def described(self, like: EntityRecord) -> list[EntityRecord]:
        """The stored entity with this scheme and id, if there is one, with its aliases."""
        return [self._with_aliases(Entity.from_record(stored))] if (stored := self.record(like)) else []

    def starts_at(self, event: EntityRecord, start: datetime) -> bool:
        start = start if start.tzinfo else start.replace(tzinfo=self._knowledge.zone)
        return any(entry.event.start == start for entry in self._knowledge.entries([Entity.from_record(event)]))

    def holders(self, address: str) -> list[EntityRecord]:
        """Those who have this e-mail address, in any letter case."""
        values = [one.entity for one in self._named(address) if one.entity.name.casefold() == address]
        found = self._knowledge.neighbours(values, outgoing=False) if values else []
        facts = [fact for own in found for fact in own.facts if role_of(fact.relation) == "email"]
        return [self._with_aliases(holder) for holder in dict.fromkeys(fact.subject for fact in facts)]

    def has_address(self, person: EntityRecord) -> bool:
        return bool(self._knowledge.neighbours([Entity.from_record(person)], outgoing=True, relation="email")[0].facts)

    def people(self, name: str) -> list[EntityRecord]:
        return [self._with_aliases(one.entity) for one in self._named(name) if one.entity.type == "person"]

    def room(self, key: str) -> EntityRecord | None:
        """The room, office or place with this `room_key`."""
        return self._rooms.get(key)

    @cached_property
    def _rooms(self) -> dict[str, EntityRecord]:
        kinds = (PLACE, "office", "room") if self._names.size else ()
        found = [one for kind in kinds for one in self._knowledge.of_type(kind, _MOST_ROOMS)]
        # A place of another scheme, such as a city in a dump, is not where a meeting is held.
        rooms = [self._with_aliases(one) for one in found if one.type != PLACE or one.scheme == PLACE]
        return {room_key(name): room for room in rooms for name in (*room.aliases, room.name)}

    def _named(self, name: str) -> list[Named]:
        return self._names.exact([fold(name)])[0] if self._names.size else []

    def _with_aliases(self, entity: Entity) -> EntityRecord:
        """Without them, a load that replaces its source would take them away."""
        labels = next((one.labels for one in self._named(entity.name) if one.entity.key == entity.key), ())
        return EntityRecord(entity.id, entity.name, entity.type, entity.scheme, labels[1:], entity.datatype)
