"""What a reading means on one graph, at one point of a dialogue."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Table
from graphturn.models.graph import Floats
from graphturn.query.tree import Query
from graphturn.understand.reader.building import Builder
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.reading import Reading, Reference, Said, Select, Test, UnreadableError, Value, parsed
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
    terms: dict[Item, Value] = field(default_factory=dict)
    _held: dict[tuple[Item, str], list[Entity]] = field(default_factory=dict)

    def meaning(self, reading: Reading, heard: Heard, earlier: Query | None = None) -> Meaning:
        if not isinstance(select := parsed(reading), Select):
            raise UnreadableError("it asks nothing")
        builder = Builder(values := self.values(heard), earlier, self.terms)
        query = builder.query(select)
        kept = (kept_for_later(one, values.named.get(one, ())) if isinstance(one, Said) else one for one in reading)
        return Meaning(query, tuple(kept), builder.asked, builder.sureness, builder.has_rival)

    def values(self, heard: Heard) -> Values:
        return Values(heard, self.outline, self.today, self.held, self.embed)

    def held(self, item: Item, part: str) -> list[Entity]:
        """Some of an attribute's values that contain this."""
        if (item, part) not in self._held:
            value = Reference((), item)
            test = Test("contains", value, (Said(part),)) if part else Test("has", value)
            query = Builder(self.values(Heard("", ()))).query(Select((value,), distinct=True, where=test))
            try:
                rows = self.run(query.model_copy(update={"limit": _MOST_VALUES})).rows
            except QueryError:  # numbers contain no text
                rows = ()
            self._held[item, part] = [row[0] for row in rows if row[0]]
        return self._held[item, part]


def kept_for_later(said: Said, entities: tuple[Entity, ...] = ()) -> Said:
    return replace(said, start=-1, end=-1, entities=entities or said.entities)
