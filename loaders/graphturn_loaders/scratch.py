"""A database on disk for what a reader must join, so that no dump is held in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from graphturn_loaders.errors import GraphturnError

_CACHE_KILOBYTES = 64_000
_BATCH = 2_000
_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")


@contextmanager
def scratch() -> Iterator[sqlite3.Connection]:
    """SQLite's nameless database, which the system removes even if the process is killed."""
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -{_CACHE_KILOBYTES}")
            yield database
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(_DISK_FAULTS):
            raise
        raise GraphturnError(
            f"The temporary file in which the dump is joined cannot be written: {error}. "
            "Set TMPDIR to a folder with more room."
        ) from error


class Table:
    """Takes rows one at a time, and writes them in batches. `flush` it before reading."""

    def __init__(self, database: sqlite3.Connection, name: str, columns: str) -> None:
        database.execute(f"CREATE TABLE {name} ({columns})")
        self._database = database
        self._insert = f"INSERT INTO {name} VALUES ({', '.join('?' for _ in columns.split(','))})"
        self._rows: list[tuple[object, ...]] = []

    def add(self, *row: object) -> None:
        self._rows.append(row)
        if len(self._rows) >= _BATCH:
            self.flush()

    def flush(self) -> None:
        self._database.executemany(self._insert, self._rows)
        self._rows.clear()
