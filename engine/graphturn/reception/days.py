"""Mends the name of a day that was misheard or mistyped, so that it is not passed over and taken for today."""

import re
from collections.abc import Callable, Sequence

from rapidfuzz import fuzz

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import Word, sound
from graphturn.understand.mentions.names import other_hearings
from graphturn.understand.times.finding import DAY_WORDS, TIME_WORDS

_DAYS: list[str] = DAY_WORDS["names"]
UNCLEAR_DAY: str = DAY_WORDS["unclear"]
_ALIKE, _ALIKE_IN_PLACE = 85, 70
_NO_SUCH_DATE = re.compile(r"(3[2-9]|[4-9]\d)(st|nd|rd|th)")


def with_days_mended(
    words: Sequence[Word], alternatives: Sequence[str], is_known: Callable[[Sequence[str]], bool]
) -> list[Word]:
    """What stands where a day would, and is like none, becomes `UNCLEAR_DAY`. `is_known` tells the graph's names."""
    texts = [LEXICON.shorthand.get(word.text, word.text) for word in words]
    mended: list[Word] = []
    first = 0
    while first < len(words):
        last = first + (2 if texts[first + 1 : first + 2] in (["day"], ["morrow"]) else 1)
        day = _day_meant(texts, first, last, lambda: other_hearings(words, first, last, alternatives))  # noqa: B023
        if day and not is_known(texts[first:last]):
            mended.append(Word(day, words[first].start, words[last - 1].end))
            first = last
        else:
            mended.append(words[first])
            first += 1
    return mended


def _day_meant(texts: Sequence[str], first: int, last: int, hearings: Callable[[], Sequence[str]]) -> str | None:
    said, before = "".join(texts[first:last]), texts[max(first - 2, 0) : first]
    closes = last == len(texts) or texts[last] in DAY_WORDS["followed_by"]
    if _NO_SUCH_DATE.fullmatch(said):
        return UNCLEAR_DAY if closes and before == ["on", "the"] else None
    if texts[first] in DAY_WORDS["never"] or not said.isalpha() or len(said) < 4:
        return None
    if texts[first] in TIME_WORDS or said.removesuffix("s") in _DAYS:
        return said if said in _DAYS and last - first > 1 else None
    spelt = [day for day in _DAYS if fuzz.ratio(day, said) >= _ALIKE]  # "thusday" only sounds like Tuesday
    nearest = max(spelt or _DAYS, key=lambda day: (not spelt and sound(day) == sound(said), fuzz.ratio(day, said)))
    likeness = fuzz.ratio(nearest, said)
    if likeness >= _ALIKE and not lemmas(said) and texts[first] not in LEXICON.function_words:
        return nearest
    if not (closes and before and before[-1] in DAY_WORDS["preceded_by"]):
        return None
    if heard := next((one for one in hearings() if one in _DAYS), None):
        return heard
    if before[-1] != "on" and not said.endswith("day"):
        return None  # "next month" sounds much like "next Monday"
    if sound(nearest) == sound(said) or (likeness >= _ALIKE_IN_PLACE and last - first > 1):
        return nearest
    expected = before[0] in DAY_WORDS["expecting"] and said not in LEXICON.function_words
    return UNCLEAR_DAY if said.endswith("day") or expected else None
