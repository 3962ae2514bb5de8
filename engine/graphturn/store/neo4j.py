"""Neo4j, through the official driver."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, Protocol

import neo4j
import pyarrow as pa
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
)

from graphturn.core.errors import StoreError
from graphturn.store.bolt_retries import lacks_memory, retried
from graphturn.store.bolt_tables import fact_lines, joined_keys, over, table_of
from graphturn.store.columns import TEXT, texts, whole
from graphturn.store.database import FORMAT_VERSION, Row, T, TooLargeError, Transaction, check_format
from graphturn_cypher import reading, statements
from graphturn_loaders.bolt import connect, why_not_connected

_CONNECTING_SECONDS = 4  # for one try, so that a wrong address fails quickly
_TIMEOUTS = {"connection_timeout": _CONNECTING_SECONDS, "connection_acquisition_timeout": 2 * _CONNECTING_SECONDS}
_PING_SECONDS = 0.5  # enough to replace the connections that a restart has left dead
_ROWS_AT_ONCE = 10_000  # in one query, whose counting or sorting the server holds in its memory
_AHEAD_ABOVE = 1_000  # rows


def _per_row(statement: str, shared: frozenset[str] = frozenset()) -> str:
    """The statement as a subquery that reads its parameters, but for the shared ones, from `row`."""
    body = reading(statement, {name: f"row.{name}" for name in re.findall(r"\$(\w+)", statement) if name not in shared})
    return f"CALL (row) {{\n{body}\n}}"


@cache
def _read_each(query: str, shared: frozenset[str]) -> str:
    (statement,) = statements(query, "neo4j")
    return f"UNWIND $rows AS row\n{_per_row(statement, shared)}\nRETURN *"


@cache
def _write_all(queries: tuple[str, ...]) -> str:
    return "\n".join(
        f"CALL () {{ UNWIND $`{query}` AS row {_per_row(statement)} }}"
        for query in queries
        for statement in statements(query, "neo4j")
    )


class _Execute(Protocol):
    def __call__(self, cypher: str, parameters: Row, collect: Callable[[neo4j.Result], T]) -> T: ...


class _Queries:
    """Each call is one round trip, unless it reads for a large table."""

    def __init__(self, execute: _Execute) -> None:
        self._execute = execute

    def run(self, query: str, **parameters: Any) -> list[Row]:
        return [row for statement in statements(query, "neo4j") for row in self._execute(statement, parameters, _rows)]

    def run_each(self, query: str, rows: Sequence[Row], **shared: Any) -> list[list[Row]]:
        results: list[list[Row]] = [[] for _ in rows]
        if rows:
            anchors = [{**row, "row_number": number} for number, row in enumerate(rows)]
            for found in self._execute(_read_each(query, frozenset(shared)), {"rows": anchors, **shared}, _rows):
                results[found.pop("row")["row_number"]].append(found)
        return results

    def run_table(self, query: str, returns: pa.Schema, rows: pa.Table | None = None, **shared: Any) -> pa.Table:
        (statement,), collect = statements(query, "neo4j"), partial(table_of, returns)
        if rows is None:
            return self._execute(statement, shared, collect)
        parts = (over(statement, rows[start : start + _ROWS_AT_ONCE]) for start in range(0, len(rows), _ROWS_AT_ONCE))
        tables = [self._execute(cypher, parameters | shared, collect) for cypher, parameters in parts]
        return pa.concat_tables(tables) if tables else returns.empty_table()

    def addresses(self, keys: pa.Array) -> pa.Array:
        parts = (joined_keys(keys[start : start + _ROWS_AT_ONCE]) for start in range(0, len(keys), _ROWS_AT_ONCE))
        return whole(pa.chunked_array([texts(self.run("addresses", **part)[0]["addresses"]) for part in parts], TEXT))


class _Transaction(_Queries):
    def __init__(self, transaction: neo4j.Transaction) -> None:
        super().__init__(self._in_turn)
        self._transaction = transaction
        self._sent: Future[Any] | None = None

    def carry_out(self, work: Callable[[Transaction], T]) -> T:
        try:
            return work(self)
        finally:
            self._wait()

    def write(self, **rows_by_query: Sequence[Row]) -> None:
        if any(rows_by_query.values()):
            self._execute(_write_all(tuple(rows_by_query)), rows_by_query, _rows)

    def write_table(self, query: str, rows: pa.Table, *, last: bool = False) -> None:
        (statement,) = statements(query, "neo4j")
        if query in ("insert_facts", "insert_qualified_facts"):
            call = (statement, fact_lines(rows)) if query == "insert_facts" else over(statement, rows)
            made = self._execute(*call, lambda result: result.consume().counters)
            if made.relationships_created != len(rows):
                raise StoreError("An entity was deleted from Neo4j while facts about it were written. Try again.")
        elif query == "insert_entities" and last and len(rows) > _AHEAD_ABOVE:
            # The caller indexes the names while the server stores the entities, which it does faster in key order.
            self._wait()
            sender = ThreadPoolExecutor(1)
            cypher, parameters = over(statement, rows.sort_by("key"))
            self._sent = sender.submit(self._send, cypher, parameters, _rows)
            sender.shutdown(wait=False)
        elif len(rows):
            # In one query, since each lookup is slow once the transaction has deleted many nodes.
            self._execute(*over(statement, rows), _rows)

    def _in_turn(self, cypher: str, parameters: Row, collect: Callable[[neo4j.Result], T]) -> T:
        self._wait()
        return self._send(cypher, parameters, collect)

    def _send(self, cypher: str, parameters: Row, collect: Callable[[neo4j.Result], T]) -> T:
        return collect(self._transaction.run(cypher, dict(parameters)))

    def _wait(self) -> None:
        sent, self._sent = self._sent, None
        if sent:
            sent.result()


def _rows(result: neo4j.Result) -> list[dict[str, Any]]:
    return [
        {name: dict(value) if isinstance(value, neo4j.graph.Node) else value for name, value in record.items()}
        for record in result
    ]


class Neo4jDatabase(_Queries):
    dialect = "neo4j"
    batch_size = 50_000
    fact_batch_size = 10_000  # a larger transaction outlives the server's cheap garbage collections

    def __init__(self, store: str | neo4j.Driver, auth: Any, database: str | None, timeout: float) -> None:
        super().__init__(self._read)
        self._database, self._auth, self._owned = database, auth, isinstance(store, str)
        self._timeout = timeout
        self._place = re.sub(r"//.*@", "//", store) if isinstance(store, str) else "the given driver's address"
        with self._explained():
            self._driver = connect(store, auth, **_TIMEOUTS) if isinstance(store, str) else store
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def _prepare(self) -> None:
        with self._explained():
            self._driver.verify_connectivity()
        version = self.run("format")
        check_format(version, self._place)
        if not version or version[0]["version"] < FORMAT_VERSION:
            for statement in statements("schema", "neo4j"):
                self._create_schema(statement)
            self.transact(lambda transaction: transaction.run("set_format", version=FORMAT_VERSION))

    def _create_schema(self, statement: str, tries: int = 5) -> None:
        """`IF NOT EXISTS` does not cover another process that is creating the same index at this moment."""
        try:
            self.query(statement, {})
        except StoreError as error:
            code = str(getattr(error.__cause__, "code", ""))
            if tries == 1 or not code.endswith(("AlreadyExists", "DeadlockDetected")):
                raise
            self._create_schema(statement, tries - 1)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (AuthError, ConfigurationError) as error:
            raise StoreError(why_not_connected(error, "Neo4j", self._place)) from error
        except (ServiceUnavailable, SessionExpired, OSError) as error:
            raise StoreError(
                f"Neo4j at {self._place} cannot be reached. Check the address, and that the server is running "
                "(`make neo4j` or `docker compose up` starts one)."
            ) from error
        except Neo4jError as error:
            if lacks_memory(error):
                raise TooLargeError(
                    f"Neo4j at {self._place} has too little memory for this transaction: {error.message}. "
                    "Raise that limit, or do less at a time."
                ) from error
            missing = (error.code or "").endswith("DatabaseNotFound")
            remedy = " Pass another database=, or leave it out." if missing else ""
            raise StoreError(f"Neo4j at {self._place} refused a query: {error.message}{remedy}") from error
        except DriverError as error:
            raise StoreError(f"The connection to Neo4j at {self._place} failed: {error}. Try again.") from error

    def _in_session(
        self, access: str, use: Callable[[neo4j.Session], T], seconds: float, *, divisible: bool = False
    ) -> T:
        def attempt() -> T:
            with self._driver.session(
                database=self._database,
                default_access_mode=access,
                bookmark_manager=self._driver.execute_query_bookmark_manager,
                notifications_min_severity="OFF",
            ) as session:
                return use(session)

        with self._explained():
            return retried(attempt, seconds, divisible=divisible)

    def _in_transaction(self, use: Callable[[neo4j.Transaction], T], *, divisible: bool = False) -> T:
        def committed(session: neo4j.Session) -> T:
            with session.begin_transaction() as transaction:
                return use(transaction)

        return self._in_session(neo4j.WRITE_ACCESS, committed, self._timeout, divisible=divisible)

    def _read(self, cypher: str, parameters: Row, collect: Callable[[neo4j.Result], T]) -> T:
        # An auto-commit query is one round trip, and a transaction two.
        return self._in_session(
            neo4j.READ_ACCESS, lambda session: collect(session.run(cypher, dict(parameters))), self._timeout
        )

    def transact(self, work: Callable[[Transaction], T], *, divisible: bool = False) -> T:
        return self._in_transaction(lambda begun: _Transaction(begun).carry_out(work), divisible=divisible)

    def write_if(self, guard: str, parameters: Row, **rows_by_query: Sequence[Row]) -> bool:
        (statement,) = statements(guard, "neo4j")
        cypher = f"CALL () {{\n{statement}\n}}\n{_write_all(tuple(rows_by_query))}\nRETURN *"
        given = {**parameters, **rows_by_query}
        # An auto-commit statement is one round trip. If it took effect unseen, the guard stops the next try.
        return bool(
            self._in_session(neo4j.WRITE_ACCESS, lambda session: session.run(cypher, given).data(), self._timeout)
        )

    @property
    def remote(self) -> bool:
        return True

    def auth_for(self, address: str) -> Any:
        return self._auth if self._owned and _server(address) == _server(self._place) else None

    def query(self, cypher: str, parameters: Row) -> list[dict[str, Any]]:
        return self._in_transaction(lambda transaction: transaction.run(cypher, dict(parameters)).data())

    def select(self, cypher: str, parameters: Row, seconds: float) -> list[Sequence[Any]]:
        query = neo4j.Query(cypher, timeout=max(seconds, 0.001))
        try:
            return self._in_session(
                neo4j.READ_ACCESS, lambda session: [*session.run(query, dict(parameters)).values()], self._timeout
            )
        except StoreError as error:
            if "TransactionTimedOut" in str(getattr(error.__cause__, "code", "")):
                raise TimeoutError from error
            raise

    def ping(self) -> None:
        (statement,) = statements("format", "neo4j")
        self._in_session(neo4j.READ_ACCESS, lambda session: session.run(statement).consume(), _PING_SECONDS)

    def close(self) -> None:
        if self._owned:
            self._driver.close()


def _server(address: str) -> str:
    """The address without what may differ for one server. Its encryption stays, so no password goes in the clear."""
    return re.sub(r"^(neo4j|bolt)|(:7687)?/?$", "", address.lower())
