"""LadybugDB's write-ahead log. If its last record is cut short, LadybugDB refuses the store, or crashes on it."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

MEMORY = ":memory:"

# A header, then records of a length, a body and a checksum.
_HEADER, _LENGTH, _CHECKSUM = 25, 8, 8
_COMMIT = bytes.fromhex("0900000000000000 020000000000000000")
_LONGEST_RECORD = 1 << 40


def log_of(store: str) -> Path:
    return Path(f"{store}.wal")


def has_log(store: str) -> bool:
    """A checkpoint sets the log aside under another name, and keeps the pages that it changes in a third file."""
    return any(Path(store + suffix).exists() for suffix in (".wal", ".wal.checkpoint", ".shadow"))


@contextmanager
def locked(store: str) -> Iterator[BinaryIO | None]:
    """The store's file under LadybugDB's own lock. None if there is no file to write, or another process holds it."""
    with ExitStack() as stack:
        try:
            file = None if store == MEMORY else stack.enter_context(Path(store).open("r+b", buffering=0))
            if file and sys.platform != "win32":
                import fcntl

                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            elif file:
                file.read(1)  # Windows refuses a read of what another process has locked
                file.seek(0)
        except OSError:
            file = None
        yield file


def drop_unfinished_write(store: str) -> None:
    """Cuts off what a crash or a full disk left of a transaction. Raises `ValueError` for other damage."""
    with locked(store) as file:
        if file and (length := _committed_length(log_of(store))) is not None:
            os.truncate(log_of(store), length)


def _committed_length(log: Path) -> int | None:
    """Where the last commit ends, if the log ends in mid-record."""
    try:
        content = log.read_bytes()
    except FileNotFoundError:
        return None
    place, committed = _HEADER, 0
    while place < len(content):
        length = int.from_bytes(content[place : place + _LENGTH], "little")
        end = place + _LENGTH + length + _CHECKSUM
        if not length or end > len(content):
            if length > _LONGEST_RECORD or content.find(_COMMIT, place + 1) >= 0:
                raise ValueError(f"its log {log.name} is damaged at byte {place:,}")
            return committed
        place, committed = end, end if content.startswith(_COMMIT, place) else committed
    return 0 if 0 < len(content) < _HEADER else None
