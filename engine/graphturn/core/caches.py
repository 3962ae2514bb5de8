"""Caches whose keys may be what people said. They are emptied after each turn, so that no worker keeps its words."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakSet

P = ParamSpec("P")
T = TypeVar("T")

_caches: WeakSet[Any] = WeakSet()
_listing = threading.Lock()


def forgettable_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`functools.lru_cache`, for a function that sees words of an utterance or a reply."""

    def cached(function: Callable[P, T]) -> Callable[P, T]:
        wrapper = lru_cache(maxsize)(function)
        with _listing:
            _caches.add(wrapper)
        return cast(Callable[P, T], wrapper)

    return cached


@contextmanager
def forgetting() -> Iterator[None]:
    try:
        yield
    finally:
        with _listing:
            for cache in _caches:
                cache.cache_clear()
