"""The tables of a SQLite file, or of any database that SQLAlchemy reaches. They are read in one transaction."""

import json
import re
import sqlite3
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.options import Options
from graphturn_loaders.records import Position, Record
from graphturn_loaders.rows import read_sheets
from graphturn_loaders.sheets import BLANKS, ITEMS, ForeignKey, Row, Sheet, tidy

if TYPE_CHECKING:
    import sqlalchemy

URL = re.compile(r"(?P<start>[a-z][a-z0-9_]*(?:\+\w+)?://)(?:.*@)?(?P<place>[^?]*)(?:\?.*)?", re.DOTALL)

_SQLITE_MARK = b"SQLite format 3\0"
_ROWS_AT_ONCE = 5_000
_BINARY = "0x" + "0" * 128  # stands for any bytes. A column of such cells is left out


class DatabaseTable(Sheet):
    keyed = exact = True

    def __init__(
        self, path: Path, name: str, headings: Sequence[str], fetch: Callable[[], Iterable[Sequence[Any]]], size: int
    ) -> None:
        super().__init__(path)
        self.name = self.title = name
        self.label = f"{path.name}, table {name}"
        self._headings, self._fetch, self._size = list(headings), fetch, size

    def place(self, number: int) -> str:
        return f"table {self.name}, row {number}"

    def read(self) -> Iterator[Row | Position]:
        yield Row(0, self._headings)
        for number, values in enumerate(self._fetch(), 1):
            yield Row(number, list(map(_cell, values)))
            if number % _ROWS_AT_ONCE == 0:
                yield Position(number, max(self._size, number))


def _cell(value: object) -> str:
    if type(value) is int:
        return str(value)
    if type(value) is float and 1e-4 <= abs(value) < 1e16:  # which Python writes without an exponent
        return repr(value)
    match value:
        case str():
            return tidy(value).replace(ITEMS, " ").strip(BLANKS).strip()
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() | Decimal():
            number = Decimal(str(value))
            text = f"{number:f}" if number.is_finite() and abs(number.adjusted()) < 40 else str(value)
            return (
                ""
                if number.is_nan()
                else f"{text}.0"
                if isinstance(value, float) and text.lstrip("-").isdecimal()
                else text
            )
        case bytes() | memoryview():
            return _BINARY
        case date() | time():
            return value.isoformat().replace("T", " ")
        case list() if not any(isinstance(item, list | dict) for item in value):
            return ITEMS.join(filter(None, map(_cell, value)))
        case list() | dict():
            return json.dumps(value, ensure_ascii=False, default=str)
    return _cell(value.name if isinstance(value, Enum) else str(value))


def recognises(path: Path, start: str) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SQLITE_MARK)) == _SQLITE_MARK


def read_sqlite(path: Path, options: Options) -> Iterator[Record]:
    with sqlite_tables(path) as tables:
        yield from read_sheets(tables, options)


@contextmanager
def sqlite_tables(path: Path) -> Iterator[list[Sheet]]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.text_factory = partial(bytes.decode, errors="graphturn.cp1252")
            database.execute("BEGIN")
            listed = "SELECT name, type FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'view')"
            names = sorted(row for row in database.execute(listed) if not row[0].startswith("sqlite_"))
            yield _with_rows([_sqlite_table(database, path, name, kind == "view") for name, kind in names], path.name)
    except (sqlite3.Error, UnicodeError) as error:
        raise GraphturnError(f"{path} cannot be read as a SQLite database: {error}. Check that it is whole.") from error


def _sqlite_table(database: sqlite3.Connection, path: Path, name: str, is_view: bool) -> DatabaseTable:
    quoted = '"' + name.replace('"', '""') + '"'

    def columns() -> list[tuple[str, int]]:
        return database.execute("SELECT name, pk FROM pragma_table_xinfo(?) WHERE hidden <> 1", [name]).fetchall()

    try:
        held = columns()
    except sqlite3.OperationalError:
        if not is_view:
            raise
        held = []  # of a view on a table that is gone
    size = 0 if is_view else database.execute(f"SELECT count(*) FROM {quoted}").fetchone()[0]
    fetch = partial(database.execute, f"SELECT * FROM {quoted}")
    table = DatabaseTable(path, name, [column for column, _ in held], fetch if held else list, size)
    table.hidden = is_view
    table.primary_key = tuple(column for column, place in sorted(held, key=lambda one: one[1]) if place)
    parts = database.execute(
        'SELECT id, "from", "table", "to" FROM pragma_foreign_key_list(?) ORDER BY id, seq', [name]
    )
    keys = (list(zip(*own, strict=True)) for _, own in groupby(parts, lambda part: part[0]))
    table.foreign_keys = tuple(ForeignKey(own, other[0], tuple(filter(None, to))) for _, own, other, to in keys)
    return table


def read_url(url: str, place: str, options: Options) -> Iterator[Record]:
    """`place` is the URL as it may be shown."""
    if re.match(r"sqlite(\+\w+)?:///", url):  # SQLAlchemy would create a file that is missing
        path = Path(unquote(place.partition(":///")[2])).expanduser()
        if not path.is_file():
            raise GraphturnError(f"There is no file {path}. Check the path.")
        yield from read_sqlite(path, options)
        return
    with _connected(url, place) as connection:
        yield from read_sheets(_with_rows(list(_reflected(connection, place)), place), options)


@contextmanager
def _connected(url: str, place: str) -> Iterator["sqlalchemy.Connection"]:
    try:
        import sqlalchemy

        engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    except ModuleNotFoundError as error:
        raise GraphturnError(
            f'Reading {place} needs {error.name}. In the checkout, run: pip install ".[sql]". '
            "That has PostgreSQL's driver; another database needs its own."
        ) from error
    except (sqlalchemy.exc.ArgumentError, ValueError):
        # Its message may hold the password.
        raise GraphturnError(
            f"{place} is no SQLAlchemy URL. Write one as postgresql://user:password@host/name."
        ) from None
    try:
        with engine.connect() as connection:
            if engine.dialect.name in ("postgresql", "mysql", "mariadb"):
                connection.execution_options(isolation_level="REPEATABLE READ")
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
            yield connection
    except sqlalchemy.exc.SQLAlchemyError as error:
        reason = " ".join(str(getattr(error, "orig", None) or error).split())
        raise GraphturnError(
            f"The database at {place} cannot be read: {reason:.300}. Check the URL and the user's rights."
        ) from error


def _reflected(connection: "sqlalchemy.Connection", place: str) -> Iterator[DatabaseTable]:
    import sqlalchemy

    metadata, inspector = sqlalchemy.MetaData(), sqlalchemy.inspect(connection)
    with warnings.catch_warnings(action="ignore"):  # they are about types that it does not know, which come as text
        metadata.reflect(connection, views=True)
    # The rows of a view or a partition are in another table too.
    repeating = set(inspector.get_view_names())
    if connection.dialect.name == "postgresql":
        repeats = "SELECT relname FROM pg_class WHERE (relispartition OR relkind = 'm') AND pg_table_is_visible(oid)"
        repeating.update(connection.exec_driver_sql(repeats).scalars())
    for name, held in sorted(metadata.tables.items()):
        rows = held.select().order_by(*held.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
        size = (
            0 if name in repeating else connection.scalar(sqlalchemy.select(sqlalchemy.func.count()).select_from(held))
        )
        table = DatabaseTable(Path(place), name, held.columns.keys(), partial(_streamed, connection, rows), size or 0)
        table.hidden, table.primary_key = name in repeating, tuple(held.primary_key.columns.keys())
        table.foreign_keys = tuple(
            sorted(
                ForeignKey(
                    tuple(key.column_keys), key.referred_table.key, tuple(one.column.name for one in key.elements)
                )
                for key in held.foreign_key_constraints
            )
        )
        yield table


def _streamed(connection: "sqlalchemy.Connection", rows: "sqlalchemy.Select[Any]") -> Iterator[Sequence[Any]]:
    yield from connection.execute(rows)


def _with_rows(tables: Sequence[Sheet], place: str) -> list[Sheet]:
    """One without tables is more likely the wrong one, and a load that replaces its source would erase that."""
    if not tables:
        raise GraphturnError(f"The database {place} has no tables. Check its name, and the user's rights and schema.")
    return list(tables)
