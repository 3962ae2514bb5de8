"""Converts a statement: a SELECT, a count of another query's rows, or two queries joined as sets."""

import sqlglot
from sqlglot import exp

from graphturn.core import tree
from graphturn.core.tree import ITSELF, Condition, Expression, Query
from graphturn.training.sql.layout import Layout, UnconvertibleError
from graphturn.training.sql.selects import Select, Sql, all_of, negation


def parsed(sql: str) -> Sql:
    try:
        return sqlglot.parse_one(sql, read="sqlite")
    except sqlglot.errors.SqlglotError:
        raise UnconvertibleError("SQL that sqlglot cannot parse") from None


class Converter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def __call__(self, sql: Sql) -> Query:
        sql = sql.unnest()
        if isinstance(sql, exp.SetOperation):
            return self._sets(sql)
        if not isinstance(sql, exp.Select) or not sql.args.get("from_"):
            raise UnconvertibleError(f"SQL's {sql.key.upper()}")
        if isinstance(source := sql.args["from_"].this, exp.Subquery) and sql == _count_of(source):
            return _counted(self(source.this))
        return self.select(sql).query()

    def select(self, sql: Sql) -> Select:
        return Select(sql, self.layout, self)

    def _sets(self, sql: Sql) -> Query:
        if sql.args.get("order") or sql.args.get("limit") or not sql.args.get("distinct"):
            raise UnconvertibleError("an ordered set, or UNION ALL")
        one, other = self(sql.left), self(sql.right)
        if any(map(tree.has_aggregate, one.columns)) or one.limit is not None:
            raise UnconvertibleError("a set of aggregates")
        if isinstance(sql, exp.Union):
            return self._union(sql, one, other)
        owners = [self._owner(side) for side in (sql.left, sql.right)]
        if one.columns[1:] and owners[0] and owners[1] and owners[0][1:] == owners[1][1:]:
            test: Condition | None = _among(owners[0][0], other, owners[1][0])
        else:
            test = all_of([_among(own, other, theirs) for own, theirs in zip(one.columns, other.columns, strict=True)])
        assert test
        where = all_of([one.where, test if isinstance(sql, exp.Intersect) else negation(test)])
        return one.model_copy(update={"where": where, "distinct": True})

    def _union(self, sql: Sql, one: Query, other: Query) -> Query:
        owners = [self._owner(side) for side in (sql.left, sql.right)]
        if owners[0] and owners[1] and owners[0][1:] == owners[1][1:]:
            _, kind, names = owners[0]
            tests = _among(ITSELF, one, owners[0][0]), _among(ITSELF, other, owners[1][0])
            columns = tuple(tree.Path(path=(tree.Hop(relation=name),)) for name in names)
            return Query(kind=kind, where=tree.AnyOf(any=tests), columns=columns, distinct=True)
        if one.columns[1:]:
            raise UnconvertibleError("a union of several columns from different tables")
        tests = _among(ITSELF, one, one.columns[0]), _among(ITSELF, other, other.columns[0])
        return Query(where=tree.AnyOf(any=tests), distinct=True)

    def _owner(self, sql: Sql) -> tuple[tree.Path, str, tuple[str, ...]] | None:
        """The one entity that all selected columns are of, its kind, and what they are called there."""
        if not isinstance(sql := sql.unnest(), exp.Select):
            return None
        select = self.select(sql)
        columns = [column for one in select.selected if (column := select.column(one))]
        if len(columns) < len(select.selected) or select.joins.owner_table(columns[0]).link:
            return None
        owner, *others = dict.fromkeys(map(select.joins.owner, columns))
        names = tuple(select.joins.path(column).path[-1].relation for column in columns)
        return None if others else (owner, select.joins.owner_table(columns[0]).kind, names)


def _among(value: Expression, query: Query, column: Expression) -> tree.Membership:
    """The query keeps its groups, which its columns may have implied."""
    is_grouped = query.group or query.having or any(tree.has_aggregate(one.by) for one in query.order)
    keys = [one for one in query.columns if is_grouped and one != column and not tree.has_aggregate(one)]
    group = tuple(dict.fromkeys([*query.group, *keys]))
    return tree.Membership(
        value=value, among=tree.Subquery(query=query.model_copy(update={"columns": (column,), "group": group}))
    )


def _count_of(source: Sql) -> Sql:
    return exp.select(exp.Count(this=exp.Star(), big_int=True)).from_(source)


def _counted(query: Query) -> Query:
    keys = query.group or tuple(one for one in query.columns if not tree.has_aggregate(one))
    is_grouped = query.group or query.having or len(keys) < len(query.columns)
    if query.limit is not None or ((is_grouped or query.distinct) and len(keys) != 1):
        raise UnconvertibleError("a count of groups that have several keys")
    if not (is_grouped or query.distinct):
        return query.model_copy(update={"columns": (tree.Aggregate(aggregate="count"),)})
    where = all_of([query.where, _among(keys[0], query, keys[0])]) if query.having else query.where
    count = tree.Aggregate(aggregate="count", of=keys[0], distinct=True)
    return Query(kind=query.kind, each=query.each, where=where, columns=(count,))
