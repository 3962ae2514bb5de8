"""LadybugDB's write-ahead log. If its last record is cut short, LadybugDB refuses the store, or crashes on it."""

import os
import sys
from pathlib import Path

# A header, then records of a length, a body and a checksum.
_HEADER, _LENGTH, _CHECKSUM = 25, 8, 8
_COMMIT = bytes.fromhex("0900000000000000 020000000000000000")
_LONGEST_RECORD = 1 << 40


def log_of(store: str) -> Path:
    return Path(f"{store}.wal")


def drop_unfinished_write(store: str) -> None:
    """Cuts off what a crash or a full disk left of a transaction. Raises `ValueError` for other damage."""
    if _committed_length(log_of(store)) is None:
        return
    with Path(store).open("r+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                return  # another process holds the store, and is writing that record now
        if (length := _committed_length(log_of(store))) is not None:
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
