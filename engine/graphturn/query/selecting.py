"""Compiles one query, up to its ordered rows."""

from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.tree import Aggregate, Expression, Query, has_aggregate
from graphturn.query.aggregating import Aggregation, own_paths
from graphturn.query.cells import Cell, Column, cell_of
from graphturn.query.conditions import Conditions, Witness, conjuncts, paths_in, ways_from_the_row
from graphturn.query.cypher import all_of
from graphturn.query.expressions import Expressions, Surroundings, naming
from graphturn.query.graph import Graph
from graphturn.query.matching import Legs, beginnings
from graphturn.query.starting import Start
from graphturn.query.terms import is_measure


class SortKey(NamedTuple):
    cell: Cell
    descending: bool


class Selection:
    """`clauses` end with the columns of `cells`, of `order` and of `identity`, in rows of any order."""

    def __init__(self, around: Surroundings, graph: Graph, query: Query) -> None:
        self._around, self.query, self._start = around, query, Start(around, graph, query)
        self.rows, self.kind = self._start.rows, self._start.kind
        ordered_by = [order.by for order in query.order]
        self._is_grouped = bool(query.group or query.having or any(map(has_aggregate, [*query.columns, *ordered_by])))
        self._keys = self._key_values(ordered_by)
        self._sorted_by = [self._as_of_a_group(order) for order in query.order]
        parts = [*query.columns, query.having, *self._sorted_by]
        within = (one for part in parts if isinstance(part, tree.Part) for one in part.within())
        self._aggregates = list(dict.fromkeys(one for one in within if isinstance(one, Aggregate)))
        self._conditions = Conditions(self.rows)
        self._match()
        self._project()

    def _key_values(self, ordered_by: list[Expression]) -> list[Expression]:
        """The values that a row of the result has one of, and that come straight from the matched rows."""
        values = [*self.query.columns, *(self.query.group if self._is_grouped else ordered_by)]
        return list(dict.fromkeys(value for value in values if not has_aggregate(value) and any(paths_in(value))))

    def _as_of_a_group(self, order: tree.Order) -> Expression:
        """A group is ordered by the first of its values."""
        if not self._is_grouped or has_aggregate(order.by) or order.by in self._keys:
            return order.by
        return Aggregate(aggregate="greatest" if order.descending else "least", of=order.by)

    def _route(self, path: tree.Path) -> Legs:
        with naming(path):
            return self.rows.outward(path.outer).route(path.path).legs

    def _match(self) -> None:
        query, rows = self.query, self.rows
        required = [self._route(tree.Path(path=hops)) for hops in query.each]
        shown = [self._route(path) for value in self._keys for path in paths_in(value)]
        own = [own_paths(aggregate, rows) for aggregate in self._aggregates]
        if own and not self._keys and all(len(paths) == 1 and paths == own[0] for paths in own):
            required += own[0]  # a row without the one value that is aggregated changes nothing
        wanted = [*shown, *(legs for paths in own for legs in paths)]
        met = self._start.write(next(filter(None, required), ())[:1], beginnings([*required, *wanted]))
        for legs in required:
            rows.bind(legs, required=True)
        if query.where:
            # The other paths are bound after the condition, for fewer rows.
            tested = beginnings(self._route(tree.Path(path=hops)) for hops in ways_from_the_row(query.where))
            for legs in wanted:
                rows.bind(max(beginnings([legs]) & tested, key=len, default=()))
            values = Expressions(self._around, rows)
            # One that the start has met is compiled too, for the facts behind it.
            tests = {test: self._conditions.compiled(test, values) for test in conjuncts(query.where)}
            rows.filter(all_of(text for test, text in tests.items() if test != met))
        for legs in shown:
            rows.bind(legs)

    def _project(self) -> None:
        query, cypher = self.query, self._around.cypher
        values = Expressions(self._around, self.rows)
        self.identity = {value: cell_of(cypher, values.term(value)) for value in self._keys}
        self.clauses = list(self.rows.clauses)
        if self._is_grouped:
            values = self._group()
        self.cells = [self._cell(value, values) for value in query.columns]
        self.order = [
            SortKey(self._cell(value, values), order.descending)
            for value, order in zip(self._sorted_by, query.order, strict=True)
        ]
        for value in self._sorted_by:
            if is_measure(values.term(value)):
                values.measured(value)  # refuses units that do not go together, and notes what is no number
        cells = [*self.cells, *(key.cell for key in self.order), *self.identity.values()]
        columns = {column.name: column for cell in cells for column in cell.columns.values()}
        if self._is_grouped:
            columns |= {name: Column(name, name) for cell in self.identity.values() for name in cell.names}
        self.clauses.append(f"WITH {', '.join(map(str, columns.values())) or '1 AS found'}")
        if query.distinct and self.cells:
            self._drop_repeats()
        if self.is_windowed and self.order:
            self.clauses.append(f"WITH * WHERE {self.order[0].cell.names[0]} IS NOT NULL")

    def _cell(self, value: Expression, values: Expressions) -> Cell:
        with naming(value):
            return self.identity.get(value) or cell_of(self._around.cypher, values.term(value))

    def _group(self) -> Expressions:
        if not (self._keys or self._aggregates):
            raise QueryError('The query has "having" or "group", and nothing to group by or to aggregate.')
        aggregation = Aggregation(self._around, self.rows)
        self.clauses = aggregation.clauses(self.identity.values(), self._aggregates)
        if not self._aggregates:
            self.clauses[-1] = self.clauses[-1].replace("WITH", "WITH DISTINCT", 1)
        known = {value: cell.term for value, cell in self.identity.items()} | aggregation.terms
        values = Expressions(self._around, None, known)
        if self.query.having:
            self.clauses.append(f"WITH * WHERE {Conditions(self.rows).compiled(self.query.having, values)}")
        return values

    def _drop_repeats(self) -> None:
        """A row that stands for several is ordered as the first of them."""
        shown = list(dict.fromkeys(name for cell in self.cells for name in cell.names))
        self.identity = {value: cell for value, cell in self.identity.items() if cell in self.cells}
        firsts = []
        for index, (cell, descending) in enumerate(self.order):
            if not set(cell.names) <= set(shown):
                (role, column), *_ = cell.columns.items()
                first = Column(f"{'max' if descending else 'min'}({column.name})", f"{column.name}_first{index}")
                self.order[index] = SortKey(Cell(cell.type, {role: first}, cell.term), descending)
                firsts.append(str(first))
        self.clauses.append(f"WITH {'' if firsts else 'DISTINCT '}{', '.join([*shown, *firsts])}")

    @property
    def is_windowed(self) -> bool:
        return bool(self.query.skip or self.query.limit is not None)

    @property
    def names(self) -> list[str]:
        cells = [*self.cells, *(key.cell for key in self.order), *self.identity.values()]
        return list(dict.fromkeys(name for cell in cells for name in cell.names)) or ["found"]

    def ordering(self) -> str:
        """Rows without a value come last, either way. Further columns settle ties, so that both stores agree."""
        ways = {name: key.descending for key in reversed(self.order) for name in key.cell.names}
        names = dict.fromkeys([*(name for key in self.order for name in key.cell.names), *self.names])
        return "ORDER BY " + ", ".join(f"{name} IS NULL, {name}{' DESC' * ways.get(name, False)}" for name in names)

    def witnesses(self) -> list[Witness]:
        """All that a row rests on. Each goes on from `rows.clauses`."""
        found = [Witness((), tuple(self.rows.bound.values())), *self._conditions.witnesses]
        for legs in dict.fromkeys(legs for aggregate in self._aggregates for legs in own_paths(aggregate, self.rows)):
            branch = self.rows.branch()
            branch.bind(legs)
            own = tuple(binding for path, binding in branch.bound.items() if path not in self.rows.bound)
            found.append(Witness(tuple(branch.clauses[len(self.rows.clauses) :]), own))
        return found
