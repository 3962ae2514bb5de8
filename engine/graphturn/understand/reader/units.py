"""The units of amounts and of attributes. In "under 20 metres", nothing else says that the height is meant."""

import re
from collections import defaultdict
from collections.abc import Iterator

from graphturn.core.lexicon import LEXICON
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item

_SPELLING = re.compile(r"°?[a-z]+2?|[%£$€]")
_UNITS = defaultdict[str, set[int]](set)  # by spelling, since a pound may be either of two
for _index, _line in enumerate(LEXICON.units):
    for _spelling in _line.split():
        _UNITS[_spelling].add(_index)


def _spelt_in(text: str) -> set[int]:
    return {unit for spelling in _SPELLING.findall(text.lower()) for unit in _UNITS.get(spelling, ())}


def unit_in_name(item: Item) -> str:
    """The word that would be its unit: the last, but "euros" in `euros per kg`."""
    return re.split(" (?:per|an?) ", item.words)[0].rpartition(" ")[2].strip("()")


def units_of(item: Item) -> set[int]:
    return _spelt_in(item.unit or unit_in_name(item)) if item.value_type == "number" else set()


def amounts_in(heard: Heard) -> Iterator[tuple[slice, set[int]]]:
    """The words of each number that has a unit."""
    for place, word in enumerate(heard.words):
        if word.text[0].isdecimal() or word.text in LEXICON.number_words:
            if own := _spelt_in(heard.said(place, place + 1).text):
                yield slice(place, place + 1), own
            elif following := _spelt_in("".join(one.text for one in heard.words[place + 1 : place + 2])):
                yield slice(place, place + 2), following
