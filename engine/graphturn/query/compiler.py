"""Compiles a query to Cypher, for either store.

LadybugDB has no CALL subquery. So another query's result is fetched first, and is a parameter of the statement that
uses it. It also drops an ORDER BY that an aggregate follows, limit or not, unless a DISTINCT stands between them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.query_words import described
from graphturn.core.tree import Query
from graphturn.query.comparing import nearly
from graphturn.query.cypher import Cypher
from graphturn.query.expressions import naming
from graphturn.query.graph import Graph
from graphturn.query.selecting import Selection
from graphturn.query.terms import Term
from graphturn.store.database import Row

MOST_ROWS = 10_000
_ALL = 1 << 40  # LadybugDB does not order without a limit


class Preliminary(NamedTuple):
    """A statement of one row, whose columns become parameters, or of the words of one mask."""

    cypher: str
    names: list[str]
    single: Query | None = None  # the query, if it must give one value at most. Its last column counts them
    is_mask: bool = False


@dataclass
class Compiler:
    cypher: Cypher
    graph: Graph
    find: Callable[[tree.Named], Row]
    notes: dict[str, None] = field(default_factory=dict)
    preliminaries: list[Preliminary] = field(default_factory=list)
    _nodes: dict[str, Row] = field(default_factory=dict)
    _results: dict[tuple[Query, bool], Term] = field(default_factory=dict)

    def node(self, named: tree.Named) -> Row:
        if named.entity not in self._nodes:
            with naming(named):
                self._nodes[named.entity] = self.find(named)
        return self._nodes[named.entity]

    def select(self, query: Query) -> "Statement":
        if query.ties and not query.order:
            raise QueryError('The query has "ties" and no "order". Say what the rows tie in.')
        selection = Selection(self, self.graph, query)
        statement = Statement(selection, selection.clauses, query.skip, query.limit)
        return self._with_ties(statement) if query.ties and selection.is_windowed else statement

    def _with_ties(self, statement: "Statement") -> "Statement":
        """All rows whose first ordering value lies between those at the ends of the window."""
        cell = statement.selection.order[0].cell
        name, lowest, highest = cell.names[0], self.cypher.variable("result"), self.cypher.variable("result")
        ends = f"WITH DISTINCT {name}\nRETURN min({name}) AS {lowest}, max({name}) AS {highest}"
        self.preliminaries.append(Preliminary("\n".join([*statement.windowed(), ends]), [lowest, highest]))
        tests = [
            nearly(self.cypher, operator, name, f"${end}") if cell.term.is_computed else f"{name} {operator} ${end}"
            for operator, end in ((">=", lowest), ("<=", highest))
        ]
        return Statement(statement.selection, [*statement.clauses, f"WITH * WHERE {' AND '.join(tests)}"], 0, None)

    def result(self, query: Query, *, many: bool) -> Term:
        if len(query.columns) != 1:
            raise QueryError(f"It has {len(query.columns)} columns, and one is needed.")
        if (query, many) not in self._results:
            self._results[query, many] = self._preliminary(query, many)
        return self._results[query, many]

    def mask(self, statement: str) -> str:
        name = self.cypher.variable("mask")
        self.preliminaries.append(Preliminary(statement, [name, f"{name}_size"], is_mask=True))
        return f"${name}"

    def _preliminary(self, query: Query, many: bool) -> Term:
        statement = self.select(query)
        (cell,) = statement.selection.cells
        names = {column: self.cypher.variable("result") for column in cell.names}
        returned = [f"{'collect(DISTINCT ' if many else 'min('}{column}) AS {name}" for column, name in names.items()]
        count = [] if many else [self.cypher.variable("result")]
        clauses = [*statement.windowed(), f"WITH DISTINCT {', '.join(names)}"]
        returned += [f"count({cell.term.key or cell.names[0]}) AS {name}" for name in count]
        clauses.append(f"RETURN {', '.join(returned)}")
        self.preliminaries.append(Preliminary("\n".join(clauses), [*names.values(), *count], None if many else query))
        term = cell.term
        cases = tuple(case._replace(number=f"${names[case.number]}") for case in term.cases if case.number in names)
        return replace(
            term, text=term.text and f"${names[term.text]}", key=term.key and f"${names[term.key]}", cases=cases
        )


class Statement(NamedTuple):
    selection: Selection
    clauses: list[str]
    skip: int
    limit: int | None

    def windowed(self) -> list[str]:
        if not self.skip and self.limit is None:
            return self.clauses
        names, limit = ", ".join(self.selection.names), _ALL if self.limit is None else self.limit
        return [*self.clauses, f"WITH {names} {self.selection.ordering()} SKIP {self.skip:d} LIMIT {limit:d}"]

    def rows(self, first: int = 0, most: int = MOST_ROWS + 1) -> str:
        """Its rows from the `first` on. For a yes or no, one if there is any."""
        if not self.selection.cells:
            return "\n".join([*self.windowed(), "RETURN true AS answer LIMIT 1"])
        limit = most if self.limit is None else max(min(most, self.limit - first), 0)
        window = f"{f'SKIP {self.skip + first:d} ' if self.skip + first else ''}LIMIT {limit:d}"
        return "\n".join(
            [*self.clauses, f"RETURN {', '.join(self.selection.names)}", self.selection.ordering(), window]
        )

    def counting(self) -> str:
        """Of the rows before the window."""
        return "\n".join([*self.clauses, "RETURN count(*) AS found"])


def parameters_in(cypher: str) -> set[str]:
    return set(re.findall(r"\$(\w+)", cypher))


def too_many(query: Query, count: int) -> QueryError:
    return QueryError(
        f"In the query, at “{described(query):.200}”: It has {count:,} values, and is compared as one. "
        'Aggregate it, give it a limit, or test with "among".'
    )
