"""Whether a database's declared keys are found again once its tables are CSV files."""

import csv
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from graphturn.training.spider import connected
from graphturn_loaders.databases import sqlite_tables
from graphturn_loaders.options import Options
from graphturn_loaders.rows import sheets_in, tables_among


class Key(NamedTuple):
    """In lower case. The columns of a longer key are joined by +."""

    table: str
    columns: str
    other_table: str
    other_columns: str

    def __str__(self) -> str:
        return f"{self.table}.{self.columns} -> {self.other_table}.{self.other_columns}"


class Keys(NamedTuple):
    declared: set[Key]
    satisfied: set[Key]  # those that have a value, and a single row for each value
    found: set[Key]


def keys_of(database: Path) -> Keys:
    with connected(database) as connection, tempfile.TemporaryDirectory() as folder:
        declared = set(_declared(database))
        satisfied = {key for key in declared if _is_satisfied(connection, key)}
        return Keys(declared, satisfied, set(_found(write_csv_files(connection, Path(folder)))))


def write_csv_files(connection: sqlite3.Connection, folder: Path) -> list[Path]:
    listed = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name"
    paths = []
    for (name,) in connection.execute(listed).fetchall():
        rows = connection.execute(f'SELECT * FROM "{name}"')
        paths.append(folder / f"{name}.csv")
        with paths[-1].open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([[column[0] for column in rows.description], *rows])
    return paths


def _key(table: str, columns: tuple[str, ...], other_table: str, other_columns: tuple[str, ...]) -> Key:
    own, theirs = zip(*sorted(zip(map(str.lower, columns), map(str.lower, other_columns), strict=False)), strict=True)
    return Key(table.lower(), "+".join(own), other_table.lower(), "+".join(theirs))


def _declared(database: Path) -> Iterator[Key]:
    with sqlite_tables(database) as sheets:
        primary = {sheet.name.lower(): sheet.primary_key for sheet in sheets}
        for sheet in sheets:
            for columns, other, other_columns in sheet.foreign_keys:
                if theirs := other_columns or primary.get(other.lower()):
                    yield _key(sheet.name, columns, other, theirs)


def _is_satisfied(connection: sqlite3.Connection, key: Key) -> bool:
    def values(table: str, columns: str) -> list[tuple[str, ...]]:
        listed = ", ".join(f"[{column}]" for column in columns.split("+"))
        rows = connection.execute(f"SELECT {listed} FROM [{table}]")
        return [tuple(map(str, row)) for row in rows if None not in row and "" not in row]

    with suppress(sqlite3.OperationalError):
        own, theirs = values(key.table, key.columns), values(key.other_table, key.other_columns)
        return bool(own) and len(set(theirs)) == len(theirs) and set(own) <= set(theirs)
    return False


def _found(paths: list[Path]) -> Iterator[Key]:
    tables = tables_among(sheets_in(paths, Options()), Options())
    for sheet, table in tables.items():
        for places, target, target_places, _ in table.shape.keys.references:
            own = tuple(table.shape.headings[place] for place in places)
            theirs = tuple(tables[target].shape.headings[place] for place in target_places)
            yield _key(sheet.title, own, target.title, theirs)
