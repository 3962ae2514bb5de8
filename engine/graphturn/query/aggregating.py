"""Groups a query's rows.

Each aggregate follows its own paths from the row. So an order's freight is added once, however many lines the same
query adds up for that order.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.tree import Aggregate, Expression
from graphturn.core.values import BARE, TIME_UNITS
from graphturn.query.cells import Cell, cell_of
from graphturn.query.conditions import paths_in
from graphturn.query.expressions import Expressions, Surroundings, naming
from graphturn.query.matching import Legs, Rows, beginnings
from graphturn.query.terms import Measured, Term, as_text, is_measure


class Call(NamedTuple):
    """One of the four functions that all aggregates are made of."""

    function: str  # count, sum, min or max
    argument: str
    name: str
    distinct: bool = False

    def __str__(self) -> str:
        return f"{self.function}({'DISTINCT ' * self.distinct}{self.argument}) AS {self.name}"

    @property
    def adds(self) -> bool:
        """Whether a repeated row would change it."""
        return self.function in ("count", "sum") and not self.distinct


def own_paths(aggregate: Aggregate, rows: Rows) -> list[Legs]:
    with naming(aggregate):
        return [rows.outward(path.outer).route(path.path).legs for path in paths_in(aggregate)]


@dataclass
class Aggregation:
    around: Surroundings
    rows: Rows
    terms: dict[Expression, Term] = field(default_factory=dict)  # of the aggregates, once the rows are grouped

    def clauses(self, keys: Iterable[Cell], aggregates: Sequence[Aggregate]) -> list[str]:
        """From the query's start to its groups."""
        branches: dict[frozenset[Legs], list[Aggregate]] = defaultdict(list)
        for aggregate in aggregates:
            branches[frozenset(beginnings(own_paths(aggregate, self.rows)) - self.rows.bound.keys())].append(aggregate)
        rows = self.rows.branch()
        calls = self._calls(rows, aggregates) if len(branches) == 1 else self._branch_by_branch(rows, branches)
        projected = [*dict.fromkeys(column for key in keys for column in key.columns.values()), *calls]
        return [*rows.clauses, f"WITH {', '.join(map(str, projected))}"]

    def _branch_by_branch(self, rows: Rows, branches: dict[frozenset[Legs], list[Aggregate]]) -> list[Call]:
        """Each branch is folded into its row. Distinct values cannot be, so their paths come last, and repeat it."""
        calls = self._calls(rows, branches.pop(frozenset(), []))
        last: list[Aggregate] = []
        for aggregates in branches.values():
            last += [one for one in aggregates if _is_distinct(one)]
            if folded := [one for one in aggregates if not _is_distinct(one)]:
                own = self._calls(branch := rows.branch(), folded)
                self._fold(rows, branch, [call._replace(name=f"{call.name}_part") for call in own])
                calls += [Call(call.function.replace("count", "sum"), f"{call.name}_part", call.name) for call in own]
        if last and any(call.adds for call in calls):
            repeats = self.around.cypher.variable("repeats")
            self._bind(branch := rows.branch(), last)
            self._fold(rows, branch, [Call("count", "*", repeats)])
            calls = [_shared_among(call, repeats) if call.adds else call for call in calls]
        return [*calls, *self._calls(rows, last)]

    @staticmethod
    def _fold(rows: Rows, branch: Rows, calls: list[Call]) -> None:
        rows.clauses = [*branch.clauses, f"WITH {', '.join([*rows.variables, *map(str, calls)])}"]
        rows.carried += [call.name for call in calls]

    @staticmethod
    def _bind(rows: Rows, aggregates: Sequence[Aggregate]) -> None:
        for aggregate in aggregates:
            for legs in own_paths(aggregate, rows):
                rows.bind(legs)

    def _calls(self, rows: Rows, aggregates: Sequence[Aggregate]) -> list[Call]:
        self._bind(rows, aggregates)
        calls = []
        for aggregate in aggregates:
            with naming(aggregate):
                own, self.terms[aggregate] = self._compiled(aggregate, Expressions(self.around, rows))
            calls += own
        return calls

    def _compiled(self, aggregate: Aggregate, values: Expressions) -> tuple[list[Call], Term]:
        cypher, name, distinct = self.around.cypher, self.around.cypher.variable("a"), aggregate.distinct
        if aggregate.aggregate == "count":
            counts = [
                Call("count", one, f"{name}_{index}", distinct) for index, one in enumerate(_counted(aggregate, values))
            ]
            total = " + ".join(f"coalesce({cypher('as_number', whole=call.name)}, 0.0)" for call in counts)
            return counts, Measured(f"floor({total} + 0.5)", BARE).term()
        if aggregate.of is None:
            raise QueryError('Say what to take it of, with "of".')
        function = {"least": "min", "greatest": "max"}.get(aggregate.aggregate)
        if function and not is_measure(term := values.term(aggregate.of)):
            return [Call(function, as_text(term), name)], Term(name, texts=1)
        found = values.measured(aggregate.of)
        if function:
            return [Call(function, found.number, name)], found._replace(number=name).term()
        if found.unit in TIME_UNITS and aggregate.aggregate == "sum":
            raise QueryError("Times cannot be added up.")
        calls = [Call("sum", found.number, name, distinct), Call("count", found.number, f"{name}_count", distinct)]
        value = name if aggregate.aggregate == "sum" else f"{name} / {cypher('as_number', whole=f'{name}_count')}"
        unit = found.unit.replace("date", "datetime") if found.unit == "date" else found.unit
        return calls, Measured(f"CASE WHEN {name}_count > 0 THEN {value} END", unit, True).term()


def _is_distinct(aggregate: Aggregate) -> bool:
    return aggregate.distinct and aggregate.aggregate not in ("least", "greatest")


def _counted(aggregate: Aggregate, values: Expressions) -> list[str]:
    """Of these, each value has one."""
    if aggregate.of is None:
        if aggregate.distinct:
            raise QueryError('Say what is to be distinct, with "of".')
        return ["*"]
    term = values.term(aggregate.of)
    if not aggregate.distinct:
        return [term.known]
    cell = cell_of(values.around.cypher, term)
    if cell.type == "number":
        return [column.expression for column in cell.columns.values()]
    return [cell.columns["number"].expression if cell.type == "time" and not term.texts else term.known]


def _shared_among(call: Call, repeats: str) -> Call:
    value = call.argument
    if call.function == "count":
        value = "1" if value == "*" else f"CASE WHEN {value} IS NULL THEN 0 ELSE 1 END"
    return Call("sum", f"1.0 * {value} / {repeats}", call.name)
