"""Runs the short queries that a turn is made of, some thirty of them, on LadybugDB's native connection.

Its Python layer looks through each query for data frames and JSON, which takes longer than these take to run. So does
handing one to other threads. The names that this reaches for are those of the pinned release.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import ladybug

from graphturn.store.database import Row

Call = tuple[str, dict[str, Any]]  # a statement and its parameters

_ALL_THREADS = 0


def run_short(connection: ladybug.Connection, queries: Sequence[Sequence[Call]]) -> list[list[Row]]:
    """The rows of each query, from all its statements. A failure is a RuntimeError, as it is from `execute`."""
    native = connection._connection
    planned = partial(connection._get_or_prepare_pybind_statement, native)
    with _on_one_thread(native):
        return [[row for call in calls for row in _rows(native.execute(planned(*call), call[1]))] for calls in queries]


def run_timed(connection: ladybug.Connection, call: Call, seconds: float) -> list[Sequence[Any]]:
    """On all threads, and planned anew: a plan is made for the sizes that the tables have now."""
    native = connection._connection
    native.set_query_timeout(max(round(seconds * 1000), 1))
    try:
        return [tuple(row.values()) for row in _rows(native.execute(native.prepare(*call), call[1]))]
    except RuntimeError as error:
        if str(error).startswith("Interrupted"):
            raise TimeoutError from error
        raise
    finally:
        native.set_query_timeout(0)


@contextmanager
def _on_one_thread(native: Any) -> Iterator[None]:
    native.set_max_threads_for_exec(1)
    try:
        yield
    finally:
        native.set_max_threads_for_exec(_ALL_THREADS)


def _rows(result: Any) -> list[Row]:
    with closing(result):
        if not result.isSuccess():
            raise RuntimeError(result.getErrorMessage())
        columns = result.getColumnNames()
        return [dict(zip(columns, result.getNext(), strict=True)) for _ in range(result.getNumTuples())]
