"""Caches whose keys may be what people said. Forgetting a dialogue empties them all."""

import re
import threading
from collections.abc import Callable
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


def forget_words() -> None:
    re.purge()  # a mention is looked for by a pattern, and `re` keeps those
    with _listing:
        for cache in _caches:
            cache.cache_clear()
