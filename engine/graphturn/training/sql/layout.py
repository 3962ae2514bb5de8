"""Where each table and column of a database lies in its graph. Names are in lower case, since SQL ignores case."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from graphturn.core.tree import Hop
from graphturn.query.schema import Schema
from graphturn_loaders.databases import sqlite_tables
from graphturn_loaders.headings import letters
from graphturn_loaders.link_tables import LinkTable
from graphturn_loaders.options import Options
from graphturn_loaders.records import SINCE, UNTIL
from graphturn_loaders.relating import Reference
from graphturn_loaders.rows import tables_among
from graphturn_loaders.tables import Table


class UnconvertibleError(Exception):
    """Its message is the cause, in words that are the same for each query of that cause."""


class Key(NamedTuple):
    columns: tuple[str, ...]
    table: str
    other_columns: tuple[str, ...]
    relation: str


class Link(NamedTuple):
    relation: str
    subject: Key
    object: Key


@dataclass(frozen=True, eq=False)
class LaidTable:
    name: str
    kind: str
    columns: tuple[str, ...]
    held: dict[str, str]  # the relation, field or qualifier of each column that is not only a key
    fields: frozenset[str]  # columns
    name_columns: tuple[str, ...]
    own_key: tuple[str, ...]
    keys: tuple[Key, ...]
    link: Link | None  # if its rows are facts

    def key_with(self, column: str) -> Key | None:
        return min((key for key in self.keys if column in key.columns), key=lambda key: len(key.columns), default=None)


class Layout:
    def __init__(self, database: Path, schema: Schema) -> None:
        self.schema = schema
        with sqlite_tables(database) as sheets:
            self.tables = {table.name: table for table in map(_laid, tables_among(sheets, Options()).values())}

    def table(self, name: str) -> LaidTable:
        if name.lower() not in self.tables:
            raise UnconvertibleError("a view, or a table that is not loaded")
        return self.tables[name.lower()]

    def identifies(self, table: LaidTable, column: str) -> bool:
        targets = (key.other_columns for one in self.tables.values() for key in one.keys if key.table == table.name)
        return (column,) in (table.own_key, *targets)

    def lacks_rows(self, table: LaidTable) -> bool:
        """Whether some key refers to a row that the table does not have."""
        return any(kind.name == f"missing {table.kind}" for kind in self.schema.kinds)

    def hop(self, relation: str, start: str | None, end: str | None, *, backward: bool, is_row: bool) -> Hop:
        """It names the kind that it leads to only where it could lead to another."""
        alike = [one for one in self.schema.relations if letters(one.name) == letters(relation)]
        if backward:
            ends = [one.subjects for one in alike if not start or start in one.objects]
        else:
            ends = [
                (kind,) for one in alike if start in one.subjects for kind in one.objects if kind.startswith("missing ")
            ]
        others = [kinds for kinds in ends if end not in kinds and (is_row or f"missing {end}" not in kinds)]
        is_dated = any(qualifier.name in (SINCE, UNTIL) for one in alike for qualifier in one.qualifiers)
        return Hop(
            relation=relation, backward=backward, kind=end if others else None, when="ever" if is_dated else "now"
        )


def _laid(table: Table) -> LaidTable:
    shape = table.shape

    def named(places: Iterator[int] | tuple[int, ...], of: list[str] = shape.headings) -> tuple[str, ...]:
        return tuple(of[place].lower() for place in places)

    def key(reference: Reference) -> Key:
        target = reference.target
        other_columns = named(reference.target_places, target.sample[0].cells)
        return Key(named(reference.places), target.name.lower(), other_columns, table.references[reference])

    held = {**shape.relations, **shape.fields}
    return LaidTable(
        name=table.sheet.name.lower(),
        kind=shape.kind,
        columns=tuple(heading.lower() for heading in shape.headings),
        held=dict(zip(named(iter(held)), held.values(), strict=True)),
        fields=frozenset(named(iter(shape.fields))),
        name_columns=named(iter(shape.name)),
        own_key=tuple(column.lower() for column in table.sheet.primary_key) or named(shape.key),
        keys=tuple(map(key, table.references)),
        link=Link(table.relation, *map(key, table.ends)) if isinstance(table, LinkTable) else None,
    )
