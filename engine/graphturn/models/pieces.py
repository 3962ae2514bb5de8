"""The word pieces of an encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from graphturn.core.caches import forgettable_cache
from graphturn.models.pins import digest

_PIECES_PER_WORD = 6

_read: dict[str | None, "Pieces"] = {}


class Pieces:
    def __init__(self, file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(file))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.start, self.end, self._unknown = self.of_text("[CLS][SEP][UNK]")
        self.of_word = forgettable_cache(maxsize=20_000)(self._of_word)

    def of_text(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def text(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids))

    def _of_word(self, word: str) -> list[int]:
        return self.of_text(word[:60])[:_PIECES_PER_WORD] or [self._unknown]


def read_pieces(file: Path) -> Pieces:
    """Encoders with the same tokenizer share it."""
    if (key := digest(file)) not in _read:
        _read[key] = Pieces(file)
    return _read[key]


def padded(rows: Sequence[Sequence[int]], value: int = 0) -> NDArray[np.int64]:
    longest = max(map(len, rows))
    return np.array([[*row, *[value] * (longest - len(row))] for row in rows], np.int64)
