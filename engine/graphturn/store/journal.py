"""Keeps the rows of a COPY on disk from its transaction's commit until the COPY is over."""

import os
from pathlib import Path

import pyarrow as pa

from graphturn.core.errors import StoreError


class Journal:
    """A file beside the store. A store in memory holds the rows instead, since nothing of it outlives the process."""

    def __init__(self, store: str | None) -> None:
        self._path = store and Path(f"{store}.copy")
        self._rows: pa.Table | None = None

    def write(self, rows: pa.Table) -> None:
        if not self._path:
            self._rows = rows
            return
        try:
            with self._path.open("wb") as file:
                with pa.ipc.new_stream(file, rows.schema) as stream:
                    stream.write_table(rows)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StoreError(f"{self._path} cannot be written: {error}. Free some space, and load again.") from error

    def read(self) -> pa.Table | None:
        if self._path and self._path.exists():
            return pa.ipc.open_stream(self._path.read_bytes()).read_all()
        return self._rows

    def clear(self) -> None:
        self._rows = None
        if self._path:
            self._path.unlink(missing_ok=True)
