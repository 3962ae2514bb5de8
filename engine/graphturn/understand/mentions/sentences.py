"""Where a typed utterance's sentences begin."""

import re
from collections.abc import Sequence

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import Word
from graphturn.store.names.index import NameIndex

_END = re.compile(r"[.?!]+[\"”)]?\s")
_ABBREVIATED = LEXICON.honorifics | {"st", "jr", "sr", "vs", "inc", "bros", "vol", "co", "ltd", "mt", "no"}
_REACH = 5  # words on each side that a name may take up


def sentence_starts(text: str, words: Sequence[Word], index: NameIndex) -> list[int]:
    """The places of their first words. A mark inside or at the end of a name, as in "Airplane! is", ends nothing."""
    starts = [0]
    for place in range(1, len(words)):
        before, word = words[place - 1], words[place]
        mark = _END.search(text, before.end, word.start)
        if not mark or (mark[0][0] == "." and (len(before.text) < 2 or before.text in _ABBREVIATED)):
            continue
        ends = [
            (first, last) for first in range(max(place - _REACH, 0), place) for last in range(place, place + _REACH)
        ]
        found = index.exact([[one.text for one in words[first:last]] for first, last in ends])
        in_name = any(
            mark[0][0] in named.entity.name and (last > place or text[word.start].islower())
            for (_, last), own in zip(ends, found, strict=True)
            for named in own
        )
        starts += [] if in_name else [place]
    return starts
