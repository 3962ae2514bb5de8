"""Words as the grammar takes them: in one spelling, with "3pm" as two, and with the dashes of ranges."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.words import CONTEXT, WORDS

NAME = "\0"
_SPELLINGS: dict[str, str] = WORDS["spellings"]
_OF_OTHER_VALUES = {"seats", "on_floor", "equipment", "extra"}
_SHAPES = re.compile(
    r"(?P<digits>\d{1,4})|(?P<nth>\d\d?(?:st|nd|rd|th))|(?P<colon>\d\d?:\d\d(?::\d\d)?)|(?P<dotted>\d{1,3}\.\d\d?)"
    r"|(?P<slashed>\d\d?/\d\d?)|(?P<dated>\d{4}([-/.])\d\d?\7\d\d?|\d\d?([-/.])\d\d?\8(?:\d\d|\d{4}))",
    re.ASCII,
)
_PIECES = re.compile(r"\d+(?:[-:./]\d+)*(?:st|nd|rd|th)?|\D+")
_SIGNS = {"-": "-", "–": "-", "—": "-", "−": "-", "+": "+", "@": "@"}
_IN_RANGES = {*WORDS["symbols"]["weekday_name"], *WORDS["symbols"]["month"], "am", "pm", "p", "a", "noon", "midnight"}


class Token(NamedTuple):
    text: str
    key: str  # what rules are looked up by: the text, or a shape such as "#digits"
    start: int
    end: int
    word: TaggedWord
    pause: bool = False  # punctuation stands before it

    @property
    def is_marked(self) -> bool:
        return self.word.cue == "time" or self.word.cue == "old"


def tokens_of(words: Sequence[TaggedWord], text: str, known: Collection[str]) -> list[Token]:
    tokens: list[Token] = []
    for word in words:
        first, *rest = _pieces(word, text, known)
        last = tokens[-1] if tokens else Token("", "", 0, 0, word)
        gap = text[last.end : word.start]
        if last.end == word.start and (last.key, first.key) == ("#dated", "#digits"):
            whole = last.text + first.text  # 3-14-2027 comes as 3-14-20 and 27
            tokens[-1] = last._replace(text=whole, key=_key(whole), end=word.end)
        elif (sign := _SIGNS.get(gap.strip())) and _is_sign(sign, last.text, first.text):
            tokens += [Token(sign, sign, word.start, word.start, word), first, *rest]
        else:
            tokens += [first._replace(pause=True) if _is_pause(last, gap) else first, *rest]
    return tokens


def _is_pause(last: Token, gap: str) -> bool:
    """Not the point of "Nov. 14", nor the slip in "7;15"."""
    mark = gap.strip()
    is_abbreviation = mark == "." and (last.word.text in _SPELLINGS or last.text in CONTEXT["doubtful"])
    return bool(mark) and mark not in "-'’" and gap not in (";", ":") and not is_abbreviation


def _pieces(word: TaggedWord, said: str, known: Collection[str]) -> Iterator[Token]:
    text = NAME if word.cue in _OF_OTHER_VALUES else _SPELLINGS.get(word.text, word.text)
    if word.text == NAME and said[word.start : word.end].lower() == "pm":
        text = "pm"  # taken for a name, it would leave "8 pm" in the morning
    pieces = [] if text.isalpha() else _PIECES.findall(text)
    if len(pieces) < 2 or not all(one[0].isdecimal() or _SPELLINGS.get(one, one) in known for one in pieces):
        yield Token(text, _key(text), word.start, word.end, word)
        return
    for piece in pieces:
        yield Token(_SPELLINGS.get(piece, piece), _key(_SPELLINGS.get(piece, piece)), word.start, word.end, word)


def _key(text: str) -> str:
    shape = _SHAPES.fullmatch(text) if text[:1].isdecimal() else None
    return f"#{shape.lastgroup}" if shape else text


def _is_sign(sign: str, left: str, right: str) -> bool:
    """The dash of "2-3pm" or "UTC-5" says something, and that of "30-minute" does not."""
    if left in ("utc", "gmt") or sign != "-":
        return right[:1].isdecimal()
    return all(side[:1].isdecimal() or side in _IN_RANGES for side in (left, right))
