"""Opens the embedded store's file, also after a crash or a write that the disk refused."""

import os
import re
from contextlib import suppress
from pathlib import Path

import ladybug

from graphturn.core.errors import StoreError
from graphturn.store.embedded_log import MEMORY, drop_unfinished_write, log_of

_MAX_BYTES = 1 << 37  # address space to reserve; the default is 8 TB for each open store
# Each changed value holds about 20 kB of memory until a checkpoint. The default lets turns pile up 300 MB.
_LONGEST_LOG = 2 << 20
# The buffer pool's bookkeeping takes 0.2% of its limit at once, and the default limit is most of the machine's memory.
_SMALL_POOL, _LARGE_ABOVE = 4 << 30, 1 << 28
_REFUSED_BY_THE_SYSTEM = r"Permission denied|not permitted|Read-only file system|Mmap for size"


def is_large(path: str) -> bool:
    return path != MEMORY and Path(path).exists() and Path(path).stat().st_size > _LARGE_ABOVE


def connect(path: str) -> ladybug.Connection:
    try:
        drop_unfinished_write(path)
        pool = 0 if path == MEMORY or is_large(path) else _SMALL_POOL
        database = ladybug.Database(
            path, backend="pybind", max_db_size=_MAX_BYTES, checkpoint_threshold=_LONGEST_LOG, buffer_pool_size=pool
        )
        connection = ladybug.Connection(database)
        connection.init_connection()
        return connection
    except (RuntimeError, IndexError, MemoryError, ValueError, OSError) as error:
        if re.search(r"\block\b", str(error).replace(path, ""), re.IGNORECASE):
            raise StoreError(
                f"Another process holds the store {path}. Close that one, or use Neo4j, which processes can share."
            ) from error
        if _is_refused_write(error, path):
            raise _refusal(error, path) from error
        if re.search(_REFUSED_BY_THE_SYSTEM, str(error).replace(path, "")):
            raise StoreError(
                f"The system does not let this process open the store {path}: {str(error).rstrip('.!')}. "
                f"It needs to write the file and its folder, and to reserve {_MAX_BYTES >> 30} GB of address space."
            ) from error
        raise StoreError(
            f"{path} cannot be opened as a store: {str(error).rstrip('.!')}. "
            "Name another file, or restore this one from a backup."
        ) from error


def disconnect(connection: ladybug.Connection, *, checkpoint: bool = True) -> None:
    """Without a checkpoint, closing writes nothing, and the log stays beside the file."""
    if not checkpoint and not connection.is_closed:
        with suppress(RuntimeError):
            connection.execute("CALL force_checkpoint_on_close=false")
    connection.close()
    connection.database.close()


def failure(connection: ladybug.Connection, error: Exception, path: str) -> StoreError:
    """Explains a query's error. If the file is at fault, it is closed as it is, and the next use opens it anew."""
    if _is_refused_write(error, path):
        _abandon(connection, error, path)
        return _refusal(error, path)
    if isinstance(error, UnicodeDecodeError) or re.search(r"^Storage exception|may be corrupted", str(error)):
        disconnect(connection, checkpoint=False)
        return StoreError(f"The store {path} is damaged: {str(error).rstrip('.')}. Restore it from a backup.")
    return StoreError(f"The store {path} refused a query: {error}")


def _is_refused_write(error: Exception, path: str) -> bool:
    """A checkpoint that could not extend the file shows as a failure to read its end."""
    signs = r"IO exception: .*(write|sync|truncate|No space)|checkpoint failed.*IO exception"
    return bool(re.search(signs, str(error))) and path in str(error)


def _refusal(error: Exception, path: str) -> StoreError:
    return StoreError(
        f"The disk refused a write to the store {path}, which keeps all that it had. "
        f"Free some space, and try again. {error}"
    )


def _abandon(connection: ladybug.Connection, error: Exception, path: str) -> None:
    """After a refused write, the next would corrupt the log, and closing would try it again and abort the process."""
    if named := re.search(r"fileDescriptor: (\d+)", str(error)):
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            if os.path.samestat(os.fstat(int(named[1])), log_of(path).stat()):
                os.dup2(nowhere.fileno(), int(named[1]))
    disconnect(connection, checkpoint=False)
