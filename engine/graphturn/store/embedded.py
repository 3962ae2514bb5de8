"""LadybugDB: a Cypher database in one file, inside this process."""

import atexit
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import ladybug
import pyarrow as pa

from graphturn.core.errors import GraphturnError, StoreError
from graphturn.store.database import FORMAT_VERSION, Row, T, Transaction, check_format
from graphturn.store.embedded_file import connect, disconnect, failure, is_large
from graphturn.store.embedded_log import MEMORY
from graphturn.store.embedded_seal import seal, unsealed
from graphturn.store.embedded_short import Call, run_short, run_timed
from graphturn.store.journal import Journal
from graphturn_cypher import reading, statements

_COPY_ABOVE = 30_000
_MOST_PLANS = 500
_LIMIT = re.compile(r"LIMIT \$(\w+)")
_ENDS = ("subject", "object")
_CHUNK = 1 << 16  # rows; threads share a table by its chunks
# For each write that has a COPY: that, and a query that finds a row once it is stored.
_COPIES = {
    "insert_entities": ("copy_entities", "entity_rows"),
    "insert_facts": ("copy_facts", "held_fact"),
    "insert_qualified_facts": ("copy_facts", "held_fact"),
}


class EmbeddedDatabase:
    """One connection, which threads take in turns. Engines of one process that open one file share it."""

    # Each COPY rewrites the stored edges, and takes some 250 bytes of memory a new one.
    batch_size = 5_000_000
    fact_batch_size = 3_500_000  # a COPY holds all columns of its edges in memory
    _open: ClassVar[dict[str, "EmbeddedDatabase"]] = {}
    _opening = threading.Lock()
    remote, dialect = False, "embedded"

    @classmethod
    def open(cls, store: str | Path) -> "EmbeddedDatabase":
        if store == MEMORY:
            return cls(MEMORY)
        path = Path(store).expanduser().resolve()
        if path.is_dir() or not path.parent.is_dir():
            raise StoreError(f"A store cannot be kept at {store}. Name a file in a folder that exists.")
        with cls._opening:
            if str(path) in cls._open:
                cls._open[str(path)]._users += 1
            else:
                cls._open[str(path)] = cls(str(path))
            return cls._open[str(path)]

    @classmethod
    def paths(cls) -> list[str]:
        with cls._opening:
            return list(cls._open)

    @classmethod
    def seal_all(cls) -> None:
        """For a program that ends without closing them. A store that a thread is still using is left to its log."""
        for database in list(cls._open.values()):
            if database._lock.acquire(blocking=False):
                database._seal()
                database._lock.release()

    def __init__(self, path: str) -> None:
        self._path, self._users, self._lock = path, 1, threading.RLock()
        self._journal, self._owing = Journal(None if path == MEMORY else path), False
        with unsealed(path):
            self._connection = connect(path)
            try:
                self._prepare()
            except GraphturnError:
                disconnect(self._connection, checkpoint=False)
                raise

    def _prepare(self) -> None:
        version = self.run("format") if any(table["name"] == "GtFormat" for table in self.run("tables")) else []
        check_format(version, self._path)
        if not version or version[0]["version"] < FORMAT_VERSION:
            # Before an owed COPY, whose probe reads today's columns.
            steps: dict[str, list[Row]] = {"schema": [{}], "add_columns": [{}] if version else []}
            self.transact(lambda transaction: transaction.write(**steps, set_format=[{"version": FORMAT_VERSION}]))
        self._owing = True
        self._settle()

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                raise StoreError(f"The store {self._path} is closed. Open it again.")
            if self._connection.is_closed:  # by a failure
                with unsealed(self._path):
                    self._connection = connect(self._path)
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (RuntimeError, UnicodeDecodeError) as error:
            raise failure(self._connection, error, self._path) from error
        finally:
            if len(plans := self._connection._pybind_implicit_prepared_cache) > _MOST_PLANS:
                plans.clear()

    @contextmanager
    def _result(self, cypher: str, parameters: Row) -> Iterator[ladybug.QueryResult]:
        try:
            with self._explained():
                results = self._connection.execute(cypher, dict(parameters))
                with results[-1] if isinstance(results, list) else results as result:
                    yield result
        finally:
            # The connection keeps a plan for each text and each table that it is given, and with it the table.
            plans = self._connection._pybind_implicit_prepared_cache
            if isinstance(parameters.get("rows"), pa.Table):
                for key in [key for key in plans if key[0] == cypher]:
                    del plans[key]

    def _execute(self, cypher: str, parameters: Row | None = None) -> list[Row]:
        with self._result(cypher, parameters or {}) as result:
            columns = result.get_column_names()
            return [dict(zip(columns, row, strict=True)) for row in result.get_all()]

    def run(self, query: str, **parameters: Any) -> list[Row]:
        with self._using():
            return [row for call in _calls(query, parameters) for row in self._execute(*call)]

    def run_each(self, query: str, rows: Sequence[Row], **shared: Any) -> list[list[Row]]:
        # A query anchored at one key takes under a millisecond; under UNWIND the same query scans the table.
        return self._run_short([_calls(query, {**row, **shared}) for row in rows])

    def _run_short(self, queries: Sequence[Sequence[Call]]) -> list[list[Row]]:
        if not queries:
            return []
        with self._using(), self._explained():
            return run_short(self._connection, queries)

    def run_table(self, query: str, returns: pa.Schema, rows: pa.Table | None = None, **shared: Any) -> pa.Table:
        (statement,) = statements(query, "embedded")
        if rows is not None and _is_few(statement, rows):
            found = self.run_each(query, rows.to_pylist(), **shared)
            return pa.Table.from_pylist([row for own in found for row in own], returns)
        statement, parameters = (statement, {}) if rows is None else _over(statement, rows)
        with self._using(), self._result(statement, parameters | shared) as result:
            return result.get_as_arrow(_CHUNK).select(returns.names).cast(returns)

    def addresses(self, keys: pa.Array) -> pa.Array:
        return keys

    def write(self, **rows_by_query: Sequence[Row]) -> None:
        self._run_short([_calls(query, row) for query, rows in rows_by_query.items() for row in rows])

    def write_table(self, query: str, rows: pa.Table, *, last: bool = False) -> None:
        (statement,) = statements(query, "embedded")
        if _is_few(statement, rows):
            self.run_each(query, rows.to_pylist())
        elif last and query in _COPIES and len(rows) > _COPY_ABOVE:
            # Rolling back a COPY crashes the process at the next one, so the transaction only commits to making it.
            self._owing = True
            self._journal.write(rows)
            self.run("owe_copy", owed=query)
        else:
            self._execute(*_over(statement, rows))

    def transact(self, work: Callable[[Transaction], T], *, divisible: bool = False) -> T:
        with self._using():
            self._settle()
            try:
                self._execute("BEGIN TRANSACTION")
                result = work(self)
                self._execute("COMMIT")
            except BaseException:
                # A failed statement has ended the transaction already.
                with suppress(StoreError):
                    self._execute("ROLLBACK")
                raise
            self._settle()
            return result

    def write_if(self, guard: str, parameters: Row, **rows_by_query: Sequence[Row]) -> bool:
        def work(_: Transaction) -> bool:
            if passed := any(self.run_each(guard, [parameters])):
                self.write(**rows_by_query)
            return passed

        return self.transact(work)

    def _settle(self) -> None:
        """Makes the COPY that the last transaction owes, also if its process was killed first."""
        if not self._owing:
            return
        for owed in self.run("owed_copy"):
            (copy, probe), rows = _COPIES[owed["owed"]], self._journal.read()
            if rows is not None and not self.run(probe, **{"qualifiers": "", **rows[:1].to_pylist()[0], "number": 0}):
                pa.default_memory_pool().release_unused()
                self.run(copy, rows=_in_chunks(rows))
            self.run("owe_copy", owed=None)
            if is_large(self._path):
                # The buffer pool keeps every page that a COPY touched. Opened anew, it is empty and has no cap.
                disconnect(self._connection)
                pa.default_memory_pool().release_unused()
                self._connection = connect(self._path)
        self._journal.clear()
        self._owing = False

    def auth_for(self, address: str) -> None:
        return None

    def query(self, cypher: str, parameters: Row) -> list[dict[str, Any]]:
        with self._using():
            return [dict(row) for row in self._execute(cypher, parameters)]

    def select(self, cypher: str, parameters: Row, seconds: float) -> list[Sequence[Any]]:
        with self._using(), self._explained():
            return run_timed(self._connection, (cypher, dict(parameters)), seconds)

    def ping(self) -> None:
        self.run("format")

    def close(self) -> None:
        with self._opening, self._lock:
            self._users -= 1
            if not self._users:
                self._open.pop(self._path, None)
                self._seal()

    def _seal(self) -> None:
        """Closes the file. One that a failure has closed already may be damaged, and gets no seal."""
        if not self._connection.is_closed:
            disconnect(self._connection)
            seal(self._path)


atexit.register(EmbeddedDatabase.seal_all)


def _calls(query: str, parameters: Row) -> list[Call]:
    """A COPY's columns are written into the text, and so is a limit, which as a parameter would keep no plan."""
    calls = []
    for statement, names in _statements_with_limits(query):
        written = {name: f"{parameters[name]:d}" for name in names}
        others = {name: value for name, value in parameters.items() if name not in written}
        if "$columns" in statement:
            written["columns"] = ", ".join(name for name in others["rows"].column_names if name not in _ENDS)
        calls.append((reading(statement, written) if written else statement, others))
    return calls


@cache
def _statements_with_limits(query: str) -> list[tuple[str, list[str]]]:
    return [(statement, _LIMIT.findall(statement)) for statement in statements(query, "embedded")]


def _is_few(statement: str, rows: pa.Table) -> bool:
    """Over a table a query is planned anew, and a pattern with an edge reads every edge in the store."""
    return len(rows) <= (300 if re.search(r"MATCH .*-\[", statement) else 8)


def _over(statement: str, rows: pa.Table) -> tuple[str, dict[str, Any]]:
    """The statement and its parameters, to run it for every row at once."""
    columns = {name: f"row_{name}" for name in rows.column_names}
    return f"LOAD FROM $rows\n{reading(statement, columns)}", {"rows": _in_chunks(rows.rename_columns(columns))}


def _in_chunks(rows: pa.Table) -> pa.Table:
    return pa.Table.from_batches(rows.to_batches(_CHUNK), rows.schema)
