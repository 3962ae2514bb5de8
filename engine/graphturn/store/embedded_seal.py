"""A checksum of a closed store's file. LadybugDB keeps none of its pages, and reads a damaged one as data.

The seal lies in the file's first page, so it goes wherever the file is copied. LadybugDB's header there ends with a
version byte and a count of pages. A seal lowers that byte, which makes it a header without the count, and puts the
checksum after it. Every checkpoint sets the byte again, so a program that knows nothing of seals leaves no stale one.
A mark in the rest of the page could outlive a checkpoint, which fills that with whatever was in memory.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from graphturn.core.errors import StoreError
from graphturn.store.embedded_log import has_log, locked

_STORAGE_VERSION = 49  # LadybugDB refuses a later one itself
_VERSION_AT, _CHECKSUM_AT, _SEAL_END, _PAGE = 44, 49, 53, 4096
_UNSEALED, _SEALED = b"\x02", b"\x01"
_CHUNK = 1 << 20


def seal(store: str) -> None:
    """Call it once LadybugDB has closed the file. One that cannot be sealed is whole all the same."""
    with suppress(OSError), locked(store) as file:
        if file and _is_known(header := file.read(_CHECKSUM_AT)) and not has_log(store):
            _write(file, _SEAL_END, bytes(_PAGE - _SEAL_END))
            _write(file, _VERSION_AT, _SEALED + header[_VERSION_AT + 1 :] + _checksum(file))


@contextmanager
def unsealed(store: str) -> Iterator[None]:
    """To open the file in. Refuses one that does not match its seal, and puts the seal back if opening fails."""
    try:
        with locked(store) as file:
            was_sealed = file is not None and _break_seal(file, store)
    except OSError as error:
        raise StoreError(f"The store {store} cannot be read: {error}. Check its disk.") from error
    try:
        yield
    except StoreError:
        if was_sealed:
            seal(store)
        raise


def _break_seal(file: BinaryIO, store: str) -> bool:
    """Says whether there was one."""
    header = file.read(_SEAL_END)
    if not _is_known(header) or header.startswith(_UNSEALED, _VERSION_AT):
        return False
    # With a log, a program has been killed while it wrote, perhaps to the file too.
    if not has_log(store) and header[_CHECKSUM_AT:] != _checksum(file):
        raise StoreError(f"The store {store} is damaged: it has changed since it was closed. Restore it from a backup.")
    with suppress(OSError):  # a full disk must not stop reading
        _write(file, _VERSION_AT, _UNSEALED)
    return True


def _is_known(header: bytes) -> bool:
    return header.startswith(b"LBUG") and int.from_bytes(header[4:12], "little") <= _STORAGE_VERSION


def _checksum(file: BinaryIO) -> bytes:
    """Of all but the seal's own bytes."""
    file.seek(0)
    header = file.read(_SEAL_END)
    value = zlib.crc32(header[:_VERSION_AT] + header[_VERSION_AT + 1 : _CHECKSUM_AT])
    while chunk := file.read(_CHUNK):
        value = zlib.crc32(chunk, value)
    return value.to_bytes(_SEAL_END - _CHECKSUM_AT, "little")


def _write(file: BinaryIO, offset: int, content: bytes) -> None:
    """Returns when the whole file is on the disk, so that no checksum gets there before its pages."""
    file.seek(offset)
    file.write(content)
    os.fsync(file.fileno())
