"""What a reading means on one graph, at one point of a dialogue."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Table
from graphturn.core.tree import Query
from graphturn.models.graph import Floats
from graphturn.understand.reader.building import Builder
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item, Outline, Places
from graphturn.understand.reader.reading import (
    Reading,
    Reference,
    Said,
    Select,
    Test,
    UnreadableError,
    Value,
    has_any,
    parsed,
)
from graphturn.understand.reader.values import Values

_MOST_VALUES = 200


class Meaning(NamedTuple):
    query: Query
    reading: Reading  # as the next utterance is to see it
    asked: int  # how many of its columns were asked for
    sureness: float = 1  # of its values
    has_rival: bool = False  # whether it could be joined in another way


@dataclass
class Interpreter:
    outline: Outline
    run: Callable[[Query], Table]
    embed: Callable[[Sequence[str]], Floats]
    today: date
    places: Callable[[Sequence[Entity]], list[Places]]
    terms: dict[Item, Value] = field(default_factory=dict)
    _held: dict[tuple[Item, str], list[Entity]] = field(default_factory=dict)

    def meaning(self, reading: Reading, heard: Heard, earlier: Query | None = None) -> Meaning:
        if not isinstance(select := parsed(reading), Select):
            raise UnreadableError("it asks nothing")
        meaning = self.of_select(select, values := self.values(heard), earlier)

        def as_taken(said: Said) -> Said:
            return replace(kept_for_later(said, values.named.get(said, ())), text=values.spellings.get(said, said.text))

        return meaning._replace(reading=tuple(as_taken(one) if isinstance(one, Said) else one for one in reading))

    def restored(self, stored: Reading, earlier: Query | None) -> Meaning:
        if not (reading := self.outline.restored(stored)):
            raise UnreadableError("the graph has lost something that it points at")
        return self.meaning(reading, Heard("", ()), earlier)

    def of_select(self, select: Select, values: Values | None = None, earlier: Query | None = None) -> Meaning:
        """Without `values`, its names must have their entities already."""
        builder = Builder(values or self.values(Heard("", ())), earlier, self.terms)
        query = builder.query(select)
        return Meaning(query, (), builder.asked, builder.sureness, builder.has_rival)

    def bound(self, reading: Reading, heard: Heard) -> Reading:
        """For one that cannot be built: each value with the things that it names, of any sort."""
        values = self.values(heard)
        saids = (one for one in reading if isinstance(one, Said) and one.start >= 0 and values.entities(one, None))
        things = {said: tuple(one for one in values.named[said] if not one.datatype) for said in saids}
        return kept(
            tuple(kept_for_later(one, things.get(one, ())) if isinstance(one, Said) else one for one in reading)
        )

    def values(self, heard: Heard) -> Values:
        return Values(heard, self.outline, self.today, self.held, self.embed, self.places)

    def held(self, item: Item, part: str) -> list[Entity]:
        """Some of an attribute's values that contain this."""
        if (item, part) not in self._held:
            value = Reference((), item)
            test = Test("contains", value, (Said(part),)) if part else has_any(value)
            query = Builder(self.values(Heard("", ()))).query(Select((value,), distinct=True, where=test))
            try:
                rows = self.run(query.model_copy(update={"limit": _MOST_VALUES})).rows
            except QueryError:  # numbers contain no text
                rows = ()
            self._held[item, part] = [row[0] for row in rows if row[0]]
        return self._held[item, part]


def kept(reading: Reading) -> Reading:
    """As a dialogue's state holds it: an item by its name alone, and a value without its place."""
    items = (Item(one.sort, one.owner, one.name, one.relation) if isinstance(one, Item) else one for one in reading)
    return tuple(kept_for_later(one) if isinstance(one, Said) else one for one in items)


def kept_for_later(said: Said, entities: tuple[Entity, ...] = ()) -> Said:
    return replace(said, start=-1, end=-1, entities=entities or said.entities)
