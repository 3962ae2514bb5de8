"""An utterance with its right reading, and how one is made of a line of text."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from graphturn.understand.reader.hearing import Heard, words_of
from graphturn.understand.reader.meaning import kept_for_later
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.reading import Reading, Said, UnreadableError, read

_MARKED = re.compile(r"~([^~]+)~")


class Example(NamedTuple):
    outline: Outline
    heard: Heard
    reading: Reading
    earlier: Reading = ()
    unknown: frozenset[int] | None = (
        frozenset()
    )  # the words that the graph cannot honour; None if it is not known which
    without: Item | None = None  # an item that the outline is taken to lack


def for_later(reading: Reading) -> Reading:
    return tuple(kept_for_later(one) if isinstance(one, Said) else one for one in reading)


def unmarked(text: str) -> tuple[str, frozenset[int]]:
    """The text without its marks, and which of its words stood between two ~."""
    plain = text.replace("~", "")
    marked = [
        (match.start() - 2 * index, match.end() - 2 * index - 2) for index, match in enumerate(_MARKED.finditer(text))
    ]
    words = enumerate(words_of(plain))
    return plain, frozenset(place for place, word in words if any(start <= word.start < end for start, end in marked))


def places_of(phrase: str, heard: Heard) -> list[Said]:
    wanted, words = [word.text for word in words_of(phrase)], [word.text for word in heard.words]
    starts = (start for start in range(len(words)) if wanted and words[start : start + len(wanted)] == wanted)
    return [heard.said(start, start + len(wanted)) for start in starts]


def reading_of(text: str, heard: Heard, earlier: Reading, named: Callable[[str], Sequence[Item]]) -> Reading:
    """A value that comes twice stands for its two places, if it has two."""
    used: list[Said] = []

    def item(label: str) -> Item:
        if len(found := named(label)) != 1:
            raise UnreadableError(f"{{{label}}} is {' or '.join(map(repr, found)) or 'not in the graph'}")
        return found[0]

    def said(phrase: str) -> Said:
        found = places_of(phrase, heard)
        found = found or [one for one in earlier if isinstance(one, Said) and one.text.lower() == phrase.lower()]
        if not found:
            raise UnreadableError(f'"{phrase}" is neither in the utterance nor in the reading before it')
        used.append(next((one for one in found if one not in used), found[0]))
        return used[-1]

    return read(text, item, said)
