"""Keeps NumPy's matrix products on one thread during a turn.

They are small. OpenBLAS would share each among threads that wait for one another by spinning, which makes the reader
several times as slow as soon as anything else needs a core.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import OpenBLASController, ThreadpoolController


@cache
def _pools() -> ThreadpoolController:
    return ThreadpoolController().select(threading_layer="pthreads")


class _Limit:
    """The limit is the whole process's, so the first turn to begin sets it, and the last to end lifts it."""

    def __init__(self) -> None:
        self._lock, self._turns, self._lifting = threading.Lock(), 0, ExitStack()

    @contextmanager
    def held(self) -> Iterator[None]:
        self._count(+1)
        try:
            yield
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            if not self._turns:
                self._lifting.callback(_pools().limit(limits=1).restore_original_limits)
            self._turns += change
            if not self._turns:
                self._lifting.close()
            OpenBLASController.clear_controlling_thread()  # or no other thread could change it


one_blas_thread = _Limit().held
