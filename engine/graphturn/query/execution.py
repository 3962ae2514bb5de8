"""Runs one compiled query, within its time limit."""

import time
from collections.abc import Sequence
from typing import Any

from graphturn.core.errors import QueryError
from graphturn.core.results import Table
from graphturn.core.tree import Query
from graphturn.query.compiler import MOST_ROWS, Compiler, Preliminary, parameters_in, too_many
from graphturn.query.tables import entity_rows, headings, yes_or_no
from graphturn.store.database import Database
from graphturn.store.knowledge import KnowledgeReader
from graphturn_cypher import reading


class TooSlowError(QueryError):
    """The time limit has passed."""


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds, self._end = seconds, time.monotonic() + seconds

    def left(self) -> float:
        if (left := self._end - time.monotonic()) <= 0:
            raise self.error()
        return left

    def error(self) -> QueryError:
        return TooSlowError(
            f"The query took more than {self._seconds:g} seconds, and was stopped. "
            "Narrow it, or open the engine with a longer query_timeout=."
        )


class Execution:
    def __init__(
        self, compiler: Compiler, query: Query, database: Database, knowledge: KnowledgeReader, deadline: Deadline
    ) -> None:
        self.compiler, self.knowledge, self._database, self._deadline = compiler, knowledge, database, deadline
        self.statement = compiler.select(query)
        self._parameters = compiler.cypher.parameters
        self._waiting = list(compiler.preliminaries)

    def _prepare(self, names: set[str]) -> None:
        """Runs the preliminaries that give these parameters."""
        for preliminary in [one for one in self._waiting if not names.isdisjoint(one.names)]:
            if preliminary in self._waiting:
                self._waiting.remove(preliminary)
                self._parameters.update(zip(preliminary.names, self._values(preliminary), strict=True))

    def _values(self, preliminary: Preliminary) -> Sequence[Any]:
        rows = self.fetch(preliminary.cypher)
        if preliminary.is_mask:
            words = {row[0]: row[1] for row in rows}
            mask = [words.get(word, 0) for word in range(max(words, default=0) + 1)]
            return mask, len(mask)
        if preliminary.single and rows[0][-1] > 1:
            raise too_many(preliminary.single, rows[0][-1])
        return rows[0]

    def fetch(self, cypher: str) -> list[Sequence[Any]]:
        self._prepare(names := parameters_in(cypher))
        given = {name: self._parameters[name] for name in names}
        # LadybugDB cannot tell the type of a parameter that holds nothing.
        empty = {name: "NULL" for name, value in given.items() if value is None or value == []}
        try:
            rows = self._database.select(
                reading(cypher, empty), {name: given[name] for name in given.keys() - empty}, self._deadline.left()
            )
        except TimeoutError:
            raise self._deadline.error() from None
        self._deadline.left()  # Neo4j looks at the clock only every other second
        return rows

    def table(self) -> Table:
        statement, notes = self.statement, tuple(self.compiler.notes)
        rows = self.fetch(statement.rows())
        if not statement.selection.cells:
            return Table(("answer",), ((yes_or_no(bool(rows)),),), 1, notes)
        total = len(rows)
        if total > MOST_ROWS:
            total = self.fetch(statement.counting())[0][0] - statement.skip
            total = min(total, statement.limit or total)
        cells = entity_rows(statement.selection, rows[:MOST_ROWS], self.knowledge)
        return Table(headings(statement.selection), cells, total, notes)
