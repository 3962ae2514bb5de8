"""Which of a film's titles in IMDb's `title.akas` is its name in a language."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_DISPLAYED, _PLAIN, _OTHER = range(3)


class _Languages(NamedTuple):
    regions: dict[str, str]
    codes: dict[str, str]


@cache
def _languages() -> _Languages:
    import yaml

    return _Languages(**yaml.safe_load((files("graphturn_loaders") / "imdb.yaml").read_text("utf-8")))


class LocalTitles:
    """A region's code is no language's: SV is El Salvador, and Swedish is spoken in SE."""

    def __init__(self, tag: str) -> None:
        language, *subtags = tag.split("-")
        self._language = _languages().codes.get(language, language)
        self._home = _languages().regions.get(self._language, "").split()
        self._asked = [subtag.upper() for subtag in subtags]

    def preference(self, row: Mapping[str, str]) -> int | None:
        """Below zero, and lower is better. None for a title that is no name: in English, the primary title is."""
        region, language, use = row.get("region", "").upper(), row.get("language", "").lower(), _use(row)
        fits = language == self._language if language else region in self._home and use != _OTHER
        if not fits or self._language == "en" or "working" in row.get("types", ""):
            return None
        nearness = len(self._home) - self._home.index(region) if region in self._home else 0
        return -1 - 1_000 * (region in self._asked) - 100 * (_OTHER - use) - nearness


def _use(row: Mapping[str, str]) -> int:
    """Among the others are a DVD's title, a festival's and a literal translation."""
    if "imdbDisplay" in row.get("types", ""):
        return _DISPLAYED
    return _OTHER if "types" in row or "attributes" in row else _PLAIN
