"""The generator on a CPU: runs the graph of gpt2.py, and keeps its keys and values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphturn.models.graph import Floats
from graphturn.models.runtime import Session
from graphturn.reply.generator.masks import additive

_GROWTH = 32  # tokens


@dataclass
class Cache:
    keys: Floats  # [layer, head, head width, capacity]
    values: Floats  # [layer, head, capacity, head width]
    length: int = 0


class Int8Runtime:
    def __init__(self, session: Session) -> None:
        self._session, self._sink = session, session.arrays["sink"]

    def new_cache(self) -> Cache:
        layers, _, heads, _, width = self._sink.shape
        return Cache(np.zeros((layers, heads, width, 1), np.float32), np.zeros((layers, heads, 1, width), np.float32))

    def extend(self, cache: Cache, ids: NDArray[np.int64], sees: NDArray[np.bool_], wanted: Sequence[int]) -> Floats:
        if not cache.length:
            # The first token's states are a hundred times the others', and would set the scale for all. It is always
            # the same token, so its keys and values were computed once, in float32.
            self._store(cache, self._sink)
            ids, sees, wanted = ids[:, 1:], sees[1:], [row - 1 for row in wanted]
        capacity = cache.keys.shape[-1]
        seen = np.zeros((len(sees), capacity + len(sees)), np.bool_)
        seen[:, : cache.length], seen[:, capacity:] = sees[:, : cache.length], sees[:, cache.length :]
        feed: dict[str, NDArray[Any]] = {"ids": ids, "mask": additive(seen), "wanted": np.array(wanted, np.int64)}
        for layer in range(len(cache.keys)):
            feed[f"keys{layer}"], feed[f"values{layer}"] = cache.keys[layer], cache.values[layer]
        chances, new = self._session(feed)
        self._store(cache, new)
        return chances

    def _store(self, cache: Cache, new: Floats) -> None:
        """`new` is [layer, key or value, head, token, head width]."""
        start, end = cache.length, cache.length + new.shape[3]
        if end > cache.keys.shape[-1]:
            more = (0, end + _GROWTH - cache.keys.shape[-1])
            cache.keys = np.pad(cache.keys, ((0, 0), (0, 0), (0, 0), more))
            cache.values = np.pad(cache.values, ((0, 0), (0, 0), more, (0, 0)))
        cache.keys[..., start:end], cache.values[:, :, start:end] = new[:, 0].swapaxes(-1, -2), new[:, 1]
        cache.length = end
