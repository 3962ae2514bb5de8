"""Reads a dump's files one after another, and says how far it has come."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from graphturn_loaders.files import open_text, position
from graphturn_loaders.records import Position


class Parts:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._total = sum(path.stat().st_size for path in paths if path.is_file())
        self._done = 0

    @contextmanager
    def open(self, path: Path) -> Iterator[TextIO]:
        with open_text(path) as file:
            yield file
        self._done += path.stat().st_size

    def position(self, file: TextIO) -> Position:
        return Position(self._done + position(file).done, self._total)
