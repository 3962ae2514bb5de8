"""Whether Spider's gold queries, converted and run on the loaded graph, give SQLite's rows."""

import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sqlglot import exp

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.tree import Query
from graphturn.engine import Engine
from graphturn.training.spider import connected, databases, read_questions
from graphturn.training.sql.converting import Converter, parsed
from graphturn.training.sql.joins import Column
from graphturn.training.sql.layout import Layout, UnconvertibleError
from graphturn.training.sql.results import Gold, plain
from graphturn.training.sql.selects import Sql

RIGHT, OTHER_TIES = "SQLite's rows", "other rows of those that tie at the limit"


class Outcome(NamedTuple):
    sql: str
    cause: str
    detail: str = ""


def score_spider(folder: Path, store: str) -> Iterator[Outcome]:
    with databases(folder) as paths:
        for name, questions in read_questions(folder / "questions.jsonl.gz").items():
            with Engine.open(store, namespace=f"spider-{name}-{uuid.uuid4().hex[:8]}") as engine:
                yield from score(engine, paths[name], [question.sql for question in questions])


def score(engine: Engine, database: Path, statements: Sequence[str]) -> Iterator[Outcome]:
    """`engine` is empty. A statement that fails or finds nothing has no outcome."""
    engine.load(database)
    converter, known = _WithSqlitesTies(Layout(database, engine.schema())), dict[str, Outcome | None]()
    with connected(database) as connection:
        for text in statements:
            if text not in known:
                known[text] = _outcome(engine, converter, connection, text)
            yield from filter(None, [known[text]])


def _outcome(engine: Engine, converter: Converter, connection: sqlite3.Connection, text: str) -> Outcome | None:
    try:
        if not connection.execute(text).fetchone():
            return None
        gold = Gold.of(connection, text, sql := parsed(text))
        table = engine.run(converter(sql))
    except sqlite3.Error:
        return None
    except UnconvertibleError as error:
        return Outcome(text, f"not converted: {error}")
    except QueryError as error:
        is_absent = any(words in str(error) for words in ("has no", "has the qualifier", "is no kind"))
        return Outcome(text, "refused: a table or a column has no value" if is_absent else "refused", str(error))
    if gold.allows(table):
        return Outcome(text, RIGHT if gold.has_rows_of(table) else OTHER_TIES)
    rows = [tuple(cell and cell.name for cell in row) for row in table.rows[:4]]
    return Outcome(
        text, _cause(converter, connection, sql), f"{table.total} {rows} for {len(gold.rows)} {gold.rows[:4]}"
    )


class _WithSqlitesTies(Converter):
    """SQL leaves open which of the rows that tie at a limit are given. SQLite goes by the group, or by the row."""

    def __call__(self, sql: Sql) -> Query:
        query = super().__call__(sql := sql.unnest())
        if query.limit is None or not isinstance(sql, exp.Select):
            return query
        select = self.select(sql)
        if select.grouped:
            ways = [one.descending for one in query.order] if len(query.order) == len(select.grouped) else []
            further = [
                tree.Order(by=select.value(key), descending=ways[index] if ways else False)
                for index, key in enumerate(select.grouped)
            ]
        else:
            alias, table = next(iter(select.joins.tables.items()))
            keys = () if any(map(tree.has_aggregate, query.columns)) else table.own_key
            further = [tree.Order(by=select.joins.path(Column(alias, name))) for name in keys]
        return query.model_copy(update={"order": (*query.order, *further)})


def _cause(converter: Converter, connection: sqlite3.Connection, sql: Sql) -> str:
    """The likeliest, by what the SQL asks and what its columns hold."""
    selects = [one for one in sql.find_all(exp.Select) if isinstance(one.args["from_"].this, exp.Table)]
    if any(_picks_a_value(connection, one) for one in selects):
        return "differs: SQLite picks one of the values beside an aggregate"
    for select, column in ((converter.select(one), column) for one in selects for column in one.find_all(exp.Column)):
        if found := select.column(column):
            values = connection.execute(f"SELECT [{found.name}] FROM [{select.joins.tables[found.alias].name}]")
            if any(isinstance(value, str) and plain(value) != value for (value,) in values):
                return "differs: SQLite compares as text what is a number, a time, padded or empty"
    return "differs otherwise"


def _picks_a_value(connection: sqlite3.Connection, sql: Sql) -> bool:
    if not (sql.args.get("group") or any(one.find(exp.AggFunc) for one in sql.expressions)):
        return False
    bare = [one for one in sql.expressions if isinstance(one, exp.Column) and not one.is_star]
    most = sql.select(*(f"count(DISTINCT {one.sql('sqlite')})" for one in bare), "1", append=False)
    for part in ("having", "order", "limit", "distinct"):
        most.set(part, None)
    return any(max(row) > 1 for row in connection.execute(most.sql("sqlite")))
