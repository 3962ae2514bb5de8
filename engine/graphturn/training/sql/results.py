"""Whether a table has the rows that SQLite gives."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from sqlglot import exp

from graphturn.core.results import Entity, Table
from graphturn.core.values import measure_of
from graphturn.training.sql.selects import Sql
from graphturn_loaders.records import datatype_of
from graphturn_loaders.sheets import tidy

Values = tuple[object, ...]


def plain(value: object) -> object:
    """One form for a value however it is held: 5, 5.0 and "5" are one, and an empty text is none."""
    if value is None or not (text := tidy(value.name if isinstance(value, Entity) else str(value)).strip()):
        return None
    if isinstance(value, float):
        return float(f"{value:.9g}") if not value.is_integer() else value
    if not (measure := measure_of(text, datatype_of(text))):
        return text
    return plain(measure.number)


def plain_rows(rows: Iterable[Sequence[object]]) -> list[Values]:
    return [tuple(map(plain, row)) for row in rows]


class Gold(NamedTuple):
    rows: list[Values]
    ties: list[Counter[Values]]  # for each row, all that tie with it in the query's order, also beyond its limit

    @classmethod
    def of(cls, connection: sqlite3.Connection, text: str, sql: Sql) -> "Gold":
        rows = plain_rows(connection.execute(text))
        ties = [Counter(rows)] * len(rows)
        if rows and isinstance(sql, exp.Select) and (sql.args.get("order") or sql.args.get("limit")):
            with suppress(sqlite3.Error):
                ties = _ties(connection, sql, len(rows[0]))[: len(rows)]
        return cls(rows, ties)

    def has_rows_of(self, table: Table) -> bool:
        """The same rows, in an order that the SQL allows."""
        return self.allows(table) and not Counter(plain_rows(table.rows)) - Counter(self.rows)

    def allows(self, table: Table) -> bool:
        """Also where a limit cuts through rows that tie, and others of them were taken."""
        runs = groupby(zip(plain_rows(table.rows), self.ties, strict=False), lambda pair: id(pair[1]))
        pairs = (list(run) for _, run in runs)
        return table.total == len(self.rows) and not any(Counter(row for row, _ in run) - run[0][1] for run in pairs)


def _ties(connection: sqlite3.Connection, sql: Sql, width: int) -> list[Counter[Values]]:
    aliased = {one.alias.lower(): one.this for one in sql.expressions if one.alias}
    keys = [one.this for one in sql.args["order"].expressions] if sql.args.get("order") else []
    whole = sql.select(*(aliased.get(key.name.lower(), key).copy() for key in keys))
    whole.set("limit", None)
    rows = plain_rows(connection.execute(whole.sql("sqlite")))
    if sql.args.get("distinct"):
        rows = list({row[:width]: row for row in reversed(rows)}.values())
        rows = sorted(rows, key=plain_rows(connection.execute(whole.sql("sqlite"))).index)
    runs = (Counter(row[:width] for row in run) for _, run in groupby(rows, lambda row: row[width:]))
    return [run for run in runs for _ in range(run.total())]
