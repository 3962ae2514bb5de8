"""How near two words are in meaning. An encoder puts "width" as near to "height" as "tall" is; a thesaurus does not."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

from graphturn.core.inflection import lemmas
from graphturn.models.source import ModelSource

_STEPS, _NEAR = 255, 50


def dictionary_forms(word: str) -> set[str]:
    return {word, *(lemma for found in lemmas(word).values() for lemma in found)}


class Thesaurus:
    """Each word's neighbours are one stretch of two flat arrays."""

    def __init__(self, path: Path) -> None:
        with safe_open(path, "numpy") as file:
            words = file.get_tensor("words").tobytes().decode().split()
            self._ends, self._others, self._strengths = map(file.get_tensor, ("ends", "others", "strengths"))
        self._places = {word: place for place, word in enumerate(words)}
        self.neighbours = lru_cache(maxsize=20_000)(self._neighbours)  # for the words of a graph's names

    def places(self, word: str) -> list[int]:
        return [self._places[form] for form in dictionary_forms(word) if form in self._places]

    def _neighbours(self, word: str) -> frozenset[int]:
        """The places of those that are near it."""
        stretches = (slice(self._ends[place], self._ends[place + 1]) for place in self.places(word))
        return frozenset(one for own in stretches for one in self._others[own][self._strengths[own] >= _NEAR].tolist())

    @classmethod
    def write(cls, neighbours: Mapping[str, Mapping[str, float]], path: Path) -> Self:
        places = {word: place for place, word in enumerate(neighbours)}
        rows = [[(places[word], near) for word, near in own.items() if word in places] for own in neighbours.values()]
        arrays: dict[str, NDArray[Any]] = {
            "words": np.frombuffer(" ".join(places).encode(), np.uint8),
            "ends": np.cumsum([0, *map(len, rows)]).astype(np.int32),
            "others": np.array([place for row in rows for place, _ in row], np.uint16),
            "strengths": np.array([round(near * _STEPS) for row in rows for _, near in row], np.uint8),
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        save_file(arrays, path)
        return cls(path)


def load_thesaurus(source: ModelSource) -> Thesaurus:
    return Thesaurus(source.weights("thesaurus"))
