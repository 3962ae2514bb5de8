"""Asks the database each thing once."""

from collections.abc import Sequence
from typing import Any

import pyarrow as pa

from graphturn.store.database import Reader, Row


class RememberingReader:
    """For one turn, whose stages often need the same rows. It does not notice a write, so it must not outlive one."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._known: dict[str, list[Row]] = {}

    def run(self, query: str, **parameters: Any) -> list[Row]:
        if (call := repr((query, parameters))) not in self._known:
            self._known[call] = self._reader.run(query, **parameters)
        return self._known[call]

    def run_each(self, query: str, rows: Sequence[Row], **shared: Any) -> list[list[Row]]:
        calls = [repr((query, row, shared)) for row in rows]
        if new := {call: row for call, row in zip(calls, rows, strict=True) if call not in self._known}:
            self._known.update(zip(new, self._reader.run_each(query, list(new.values()), **shared), strict=True))
        return [self._known[call] for call in calls]

    def run_table(self, query: str, returns: pa.Schema, rows: pa.Table | None = None, **shared: Any) -> pa.Table:
        return self._reader.run_table(query, returns, rows, **shared)

    def addresses(self, keys: pa.Array) -> pa.Array:
        return self._reader.addresses(keys)
