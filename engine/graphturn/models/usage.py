"""On how many of the training graphs a word was filler, said an attribute, or asked for what the graph lacked.

The network is too small to remember each word, and may pass over "thatched" as it does over "exactly".
"""

import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from graphturn.models.source import ModelSource

HONOURED, LACKING = "+", "-"  # beside the roots of attributes' names, which a word is also counted with


def _key(word: str, other: str) -> int:
    return zlib.crc32(f"{word} {other}".encode(errors="replace"))


class Usage:
    def __init__(self, path: Path) -> None:
        arrays = load_file(path)
        self._keys, self._counts = arrays["keys"], arrays["counts"]

    def count(self, word: str, others: Iterable[str]) -> int:
        """The highest, with any of the others."""
        keys = np.array([_key(word, other) for other in others], np.uint32)
        places = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
        return int(self._counts[places][self._keys[places] == keys].max(initial=0))


def save_usage(counts: Mapping[tuple[str, str], int], path: Path) -> None:
    keys, own = zip(*sorted((_key(*pair), count) for pair, count in counts.items()), strict=True)
    save_file({"keys": np.array(keys, np.uint32), "counts": np.minimum(own, 255).astype(np.uint8)}, path)


def load_usage(source: ModelSource) -> Usage:
    return Usage(source.weights("reader_usage"))
