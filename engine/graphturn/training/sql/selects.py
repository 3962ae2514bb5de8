"""Converts one SELECT: its columns, conditions, groups and order."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sqlglot import exp

from graphturn.core import tree
from graphturn.core.tree import Condition, Expression, Query
from graphturn.training.sql.joins import Column, Joins
from graphturn.training.sql.layout import Layout, UnconvertibleError

Sql = Any  # a node of sqlglot's tree, whose arguments have no types

_AGGREGATES: dict[type, Any] = {
    exp.Count: "count",
    exp.Sum: "sum",
    exp.Avg: "average",
    exp.Min: "least",
    exp.Max: "greatest",
}
_CALCULATIONS: dict[type, Any] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_COMPARISONS: dict[type, Any] = {exp.EQ: "=", exp.NEQ: "!=", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="}


class Select:
    def __init__(self, sql: Sql, layout: Layout, convert: Callable[[Sql], Query]) -> None:
        """`convert` takes the queries within it."""
        self._sql, self._layout, self._convert = sql, layout, convert
        joins = sql.args.get("joins") or []
        if any(join.side for join in joins):
            raise UnconvertibleError("an outer join")
        sources = [sql.args["from_"].this, *(join.this for join in joins)]
        if not all(isinstance(source, exp.Table) for source in sources):
            raise UnconvertibleError("a query in FROM")
        self.joins = Joins(layout, {one.alias_or_name.lower(): layout.table(one.name) for one in sources})
        tests = [join.args["on"] for join in joins if join.args.get("on")]
        tests += [sql.args["where"].this] if sql.args.get("where") else []
        self.tests = self._join([part for test in tests for part in _conjuncts(test)])
        self.selected = [one for given in sql.expressions for one in self._expanded(given.unalias())]
        self.grouped = list(sql.args["group"].expressions) if sql.args.get("group") else []
        leading = (one for part in (*self.selected, *self.grouped) if (one := self.column(part)))
        self.kind = self.joins.root_at(next(leading, Column(next(iter(self.joins.tables)), "")))

    def _join(self, tests: list[Sql]) -> list[Sql]:
        """Returns the conditions that join nothing."""
        pairs = {}
        for test in tests:
            one, other = map(self.column, (test.left, test.right)) if isinstance(test, exp.EQ) else (None, None)
            if one and other:
                pairs[one, other] = test
        left = self.joins.join(pairs)
        if self.joins.groups[1:]:
            raise UnconvertibleError("a join along no key" if left else "a join without a condition")
        joining = [test for pair, test in pairs.items() if pair not in left]
        return [test for test in tests if test not in joining and test != exp.true()]

    def _expanded(self, sql: Sql) -> list[Sql]:
        if not sql.is_star:
            return [sql]
        aliases = [sql.table.lower()] if isinstance(sql, exp.Column) else list(self.joins.tables)
        return [exp.column(name, alias) for alias in aliases for name in self.joins.tables[alias].columns]

    def column(self, sql: Sql) -> Column | None:
        """None for anything else. SQLite reads a name in double quotes as text, if no column has it."""
        if not isinstance(sql := sql.unnest(), exp.Column):
            return None
        name, tables = sql.name.lower(), self.joins.tables
        aliases = [sql.table.lower()] if sql.table else tables
        return next((Column(one, name) for one in aliases if one in tables and name in tables[one].columns), None)

    def query(self) -> Query:
        sql, columns = self._sql, tuple(map(self.value, self.selected))
        order = tuple(
            tree.Order(by=self.value(one.this), descending=bool(one.args.get("desc")))
            for one in (sql.args["order"].expressions if sql.args.get("order") else ())
        )
        skip, limit = (
            int(sql.args[part].expression.name) if sql.args.get(part) else None for part in ("offset", "limit")
        )
        group = tuple(map(self.value, self.grouped))
        is_implied = set(group) <= set(columns) and any(map(tree.has_aggregate, [*columns, *(one.by for one in order)]))
        return Query(
            kind=self.kind,
            each=self.joins.each,
            where=all_of([self.condition(test) for test in self.tests]),
            columns=columns,
            group=() if is_implied else group,
            having=self.condition(sql.args["having"].this) if sql.args.get("having") else None,
            distinct=bool(sql.args.get("distinct")),
            order=order,
            skip=skip or 0,
            limit=limit,
        )

    def value(self, sql: Sql) -> Expression:
        if isinstance(sql, exp.Subquery):
            return tree.Subquery(query=self._convert(sql.this))
        if column := self.column(sql := sql.unnest()):
            return self.joins.path(column)
        if isinstance(sql, exp.Column):
            named = (one.this for one in self._sql.expressions if one.alias.lower() == sql.name.lower() != "")
            if (aliased := next(named, None)) or not sql.table:
                return self.value(aliased) if aliased else str(sql.name)
            raise UnconvertibleError("a query that refers to the one around it")
        if sql.is_string:
            return str(sql.name)
        if sql.is_number:
            return int(sql.to_py()) if sql.is_int else float(sql.to_py())
        if type(sql) in _CALCULATIONS:
            left, right = self.value(sql.left), self.value(sql.right)
            return tree.Calculation(calculate=_CALCULATIONS[type(sql)], left=left, right=right)
        if type(sql) in _AGGREGATES:
            is_distinct = isinstance(sql.this, exp.Distinct)
            of = sql.this.expressions[0] if is_distinct else sql.this
            value = None if of is None or of.is_star else self.value(of)
            return tree.Aggregate(aggregate=_AGGREGATES[type(sql)], of=value, distinct=is_distinct)
        raise UnconvertibleError(f"SQL's {sql.key.upper()}")

    def condition(self, sql: Sql) -> Condition:
        sql = sql.unnest()
        if sql.args.get("negate"):
            sql = exp.Not(this=type(sql)(**{**sql.copy().args, "negate": None}))
        match sql:
            case exp.And():
                return tree.AllOf(all=tuple(map(self.condition, sql.flatten())))
            case exp.Or():
                return tree.AnyOf(any=tuple(map(self.condition, sql.flatten())))
            case exp.Not():
                return self._denied(sql.this.unnest())
            case exp.Between():
                value, low, high = (self.value(sql.args[part]) for part in ("this", "low", "high"))
                ends = (
                    tree.Comparison(compare=">=", left=value, right=low),
                    tree.Comparison(compare="<=", left=value, right=high),
                )
                return tree.AllOf(all=ends)
            case exp.In() if sql.args.get("query"):
                return tree.Membership(
                    value=self.value(sql.this), among=tree.Subquery(query=self._convert(sql.args["query"].this))
                )
            case exp.In():
                return tree.Membership(value=self.value(sql.this), among=tuple(map(self.value, sql.expressions)))
            case exp.Is() if isinstance(sql.expression, exp.Null):
                return negation(tree.Has(has=self.value(sql.this)))
            case exp.Like():
                return _like(self.value(sql.this), self.value(sql.expression))
        if type(sql) not in _COMPARISONS:
            raise UnconvertibleError(f"SQL's {sql.key.upper()}")
        operator, left, right = _COMPARISONS[type(sql)], self.value(sql.left), self.value(sql.right)
        if right == "" and operator in ("=", "!="):  # an empty text is no value
            return tree.Has(has=left) if operator == "!=" else negation(tree.Has(has=left))
        if isinstance(right, tree.Subquery) and _may_have_several(right.query):  # SQLite takes the first
            right = tree.Subquery(query=right.query.model_copy(update={"limit": 1}))
        return tree.Comparison(compare=operator, left=left, right=right)

    def _denied(self, sql: Sql) -> Condition:
        """In SQL, a test of no value fails either way."""
        denied = negation(self.condition(sql))
        column = self.column(sql.this) if isinstance(sql, exp.In | exp.Like | exp.Between) else None
        if not column or column.name in self.joins.tables[column.alias].own_key:
            return denied
        return tree.AllOf(all=(tree.Has(has=self.joins.path(column)), denied))


def all_of(conditions: Sequence[Condition | None]) -> Condition | None:
    given = (one.all if isinstance(one, tree.AllOf) else [one] for one in conditions if one)
    parts = tuple(part for own in given for part in own)
    return tree.AllOf(all=parts) if parts[1:] else parts[0] if parts else None


def negation(condition: Condition) -> Condition:
    return condition.negated if isinstance(condition, tree.Not) else tree.Not.model_validate({"not": condition})


def _conjuncts(sql: Sql) -> Iterator[Sql]:
    if isinstance(sql := sql.unnest(), exp.And):
        yield from (part for one in sql.flatten() for part in _conjuncts(one))
    else:
        yield sql


def _may_have_several(query: Query) -> bool:
    return query.limit is None and (bool(query.group) or not all(map(tree.has_aggregate, query.columns)))


def _like(value: Expression, pattern: Expression) -> Condition:
    if not isinstance(pattern, str) or "%" in pattern.strip("%"):
        raise UnconvertibleError("a pattern with a wildcard in its middle")
    ways: list[Any] = [way for way, end in (("starts", pattern[:1]), ("ends", pattern[-1:])) if end != "%"]
    found = all_of([tree.Comparison(compare=way, left=value, right=pattern.strip("%")) for way in ways or ["contains"]])
    assert found
    return found
