"""What the stores need from a Cypher database. Queries are named; their text lives in `graphturn_cypher`."""

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

import pyarrow as pa

from graphturn.core.errors import StoreError

T = TypeVar("T")
Row = Mapping[str, Any]

FORMAT_VERSION = 2
TIMEOUT_SECONDS = 30  # how long a call waits for a server that is away


class TooLargeError(StoreError):
    """The database has too little memory for a transaction, and has kept nothing of it."""


class Reader(Protocol):
    def run(self, query: str, **parameters: Any) -> list[Row]: ...

    def run_each(self, query: str, rows: Sequence[Row], **shared: Any) -> list[list[Row]]:
        """Runs the query once for each row of parameters, in the way that this database does it fastest."""

    def run_table(self, query: str, returns: pa.Schema, rows: pa.Table | None = None, **shared: Any) -> pa.Table:
        """For many rows or many results: runs a query with no WITH or LIMIT once, or once for each row."""

    def addresses(self, keys: pa.Array) -> pa.Array:
        """What `insert_facts` knows these entities by. An address holds until its entity is deleted."""


class Transaction(Reader, Protocol):
    def write(self, **rows_by_query: Sequence[Row]) -> None:
        """Runs each query, in order, once for each of its rows."""

    def write_table(self, query: str, rows: pa.Table, *, last: bool = False) -> None:
        """Runs the query once for each row. `last` promises that the transaction will not read them back."""


class Database(Reader, Protocol):
    batch_size: int  # rows in one transaction of a load
    fact_batch_size: int
    dialect: str

    def transact(self, work: Callable[[Transaction], T], *, divisible: bool = False) -> T:
        """`work` may be run more than once, so it reads no clock and makes no ids.

        `divisible` asks for a `TooLargeError` at once, in place of a wait for memory that others hold.
        """

    def write_if(self, guard: str, parameters: Row, **rows_by_query: Sequence[Row]) -> bool:
        """One transaction that runs `guard`, and writes the rows if that returns one. Says whether it did."""

    @property
    def remote(self) -> bool:
        """Whether each call is a round trip."""

    def auth_for(self, address: str) -> Any:
        """The credentials that it was opened with, if the address is its own."""

    def query(self, cypher: str, parameters: Row) -> list[dict[str, Any]]: ...

    def select(self, cypher: str, parameters: Row, seconds: float) -> list[Sequence[Any]]:
        """The rows of a compiled query. One that takes longer is stopped, with a `TimeoutError`."""

    def ping(self) -> None:
        """Raises if the database cannot be read now. It does not wait for it."""

    def close(self) -> None: ...


@contextmanager
def decoding(what: str) -> Iterator[None]:
    """For a value that the engine wrote itself, so that only damage can make it unreadable."""
    try:
        yield
    except (ValueError, TypeError, OSError, struct.error) as error:
        raise StoreError(f"The store is damaged: its {what} cannot be read. Restore it from a backup.") from error


def check_format(rows: list[Row], place: str) -> None:
    if rows and rows[0]["version"] > FORMAT_VERSION:
        raise StoreError(
            f"The store at {place} has format {rows[0]['version']}, and this graphturn reads up to {FORMAT_VERSION}. "
            "Upgrade graphturn."
        )
