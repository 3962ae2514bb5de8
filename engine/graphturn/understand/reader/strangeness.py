"""How unusual it is for a reading to pass over each of the words that it does not place."""

from math import log
from typing import NamedTuple

from graphturn.core.english import stems
from graphturn.core.lexicon import LEXICON
from graphturn.models.usage import HONOURED, LACKING, Usage
from graphturn.understand.reader.coverage import placed_words
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Reading


class Use(NamedTuple):
    """Numbers of graphs."""

    honoured: int
    lacking: int
    with_these: int  # on which it went with an attribute named as one of the reading's is

    @property
    def strangeness(self) -> float:
        """Above nought where the word more often asked for something else."""
        return log((self.lacking + 1) / (0.15 * self.honoured + 2 * self.with_these + 0.5))


def free_words(reading: Reading, heard: Heard) -> dict[int, str]:
    placed = placed_words(reading, heard)
    words = enumerate(word.text for word in heard.words)
    return {
        place: word
        for place, word in words
        if place not in placed and word.isalpha() and word not in LEXICON.function_words
    }


def roots_in(reading: Reading) -> set[str]:
    words = (word for one in reading if isinstance(one, Item) for word in one.words.split())
    return {root for word in words if word not in LEXICON.prepositions for root in stems(word)}


def uses(reading: Reading, heard: Heard, usage: Usage) -> dict[int, Use]:
    roots = roots_in(reading)
    return {
        place: Use(usage.count(word, [HONOURED]), usage.count(word, [LACKING]), usage.count(word, roots))
        for place, word in free_words(reading, heard).items()
    }
