"""LadybugDB: a Cypher database in one file, inside this process."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

import ladybug

from graphturn.cypher import statements
from graphturn.errors import GraphturnError, StoreError
from graphturn.store.database import FORMAT_VERSION, Row, T, Transaction, check_format

MEMORY = ":memory:"
_MAX_BYTES = 1 << 37  # address space to reserve; the default is 8 TB for each open store
_COPY_ABOVE = 5_000


class EmbeddedDatabase:
    """One connection, which threads take in turns. Engines of one process that open one file share it."""

    batch_size = 500_000  # each COPY rewrites the edge lists, so few large ones are fastest
    _open: ClassVar[dict[str, "EmbeddedDatabase"]] = {}
    _opening = threading.Lock()
    remote = False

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

    def __init__(self, path: str) -> None:
        self._path, self._users, self._lock = path, 1, threading.RLock()
        self._copies: list[Any] = []
        try:
            self._database = ladybug.Database(path, max_db_size=_MAX_BYTES)
            self._connection = ladybug.Connection(self._database)
        except (RuntimeError, IndexError, MemoryError) as error:
            if "lock" in str(error).lower():
                raise StoreError(
                    f"Another process holds the store {path}. Close that one, or use Neo4j, which processes can share."
                ) from error
            raise StoreError(
                f"{path} cannot be opened as a store: {error} Name another file, or restore this one from a backup."
            ) from error
        try:
            self._prepare()
        except GraphturnError:
            self._shut()
            raise

    def _prepare(self) -> None:
        if any(table["name"] == "GtFormat" for table in self.run("tables")):
            check_format(self.run("format"), self._path)
        else:
            self.transact(lambda transaction: transaction.write(schema=[{}], set_format=[{"version": FORMAT_VERSION}]))

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                raise StoreError(f"The store {self._path} is closed. Open it again.")
            yield

    def _execute(self, cypher: str, parameters: Row | None = None) -> list[Row]:
        try:
            results = self._connection.execute(cypher, dict(parameters or {}))
        except RuntimeError as error:
            raise StoreError(f"The store {self._path} refused a query: {error}") from error
        result = results[-1] if isinstance(results, list) else results
        with result:
            columns = result.get_column_names()
            return [dict(zip(columns, row, strict=True)) for row in result.get_all()]

    def run(self, query: str, **parameters: Any) -> list[Row]:
        with self._using():
            return [row for one in statements(query, "embedded") for row in self._execute(one, parameters)]

    def run_each(self, query: str, rows: Sequence[Row], **shared: Any) -> list[list[Row]]:
        # A query anchored at one key takes under a millisecond; under UNWIND the same query scans the table.
        with self._using():
            return [self.run(query, **row, **shared) for row in rows]

    def write(self, **rows_by_query: Sequence[Row]) -> None:
        for query, rows in rows_by_query.items():
            self.run_each(query, rows)

    def insert(self, query: str, rows: Sequence[Row], *, alone: bool = False) -> None:
        import pyarrow

        if not rows:
            return
        table = pyarrow.table({name: pyarrow.array([row[name] for row in rows], pyarrow.string()) for name in rows[0]})
        if alone and query == "insert_facts" and len(rows) > _COPY_ABOVE:
            # Rolling back a COPY crashes the process at the next one, so it waits until the transaction is over.
            self._copies.append(table)
        else:
            self._execute_once(query, table)

    def _execute_once(self, query: str, table: Any) -> None:
        try:
            self.run(query, rows=table)
        finally:
            # The connection caches a plan for each table that it is given, and with it the table.
            cache = self._connection._pybind_implicit_prepared_cache
            for key in [key for key in cache if key[0] in statements(query, "embedded")]:
                del cache[key]

    def transact(self, work: Callable[[Transaction], T]) -> T:
        with self._using():
            self._copies = []
            self._execute("BEGIN TRANSACTION")
            try:
                result = work(self)
                self._execute("COMMIT")
            except BaseException:
                # A failed statement has ended the transaction already.
                with suppress(StoreError):
                    self._execute("ROLLBACK")
                raise
            while self._copies:
                self._execute_once("copy_facts", self._copies.pop())
            return result

    def write_if(self, guard: str, parameters: Row, **rows_by_query: Sequence[Row]) -> bool:
        def work(_: Transaction) -> bool:
            if passed := bool(self.run(guard, **parameters)):
                self.write(**rows_by_query)
            return passed

        return self.transact(work)

    def query(self, cypher: str, parameters: Row) -> list[dict[str, Any]]:
        with self._using():
            return [dict(row) for row in self._execute(cypher, parameters)]

    def close(self) -> None:
        with self._opening, self._lock:
            self._users -= 1
            if not self._users:
                self._open.pop(self._path, None)
                self._shut()

    def _shut(self) -> None:
        self._connection.close()
        self._database.close()
