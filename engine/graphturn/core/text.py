"""Words, and the forms in which two names are compared."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import jellyfish
from anyascii import anyascii
from text_to_num import alpha2digit

from graphturn.core.lexicon import LEXICON

T = TypeVar("T")

POSSESSIVE = "'s"

# A clock time, a number or a date stays one word; "'s" is a word of its own; other apostrophes stay inside.
_LETTERS = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0dff])+"
_WORD = re.compile(
    rf"(?<=\w)['’`][sS]\b|\d+(?:[:./]\d+|-\d\d-\d\d|,\d{{3}})+|[ap]\.m\b\.?|{_LETTERS}(?:['’`](?![sS]\b){_LETTERS})*|&",
    re.IGNORECASE,
)
_BEFORE_DIGITS = re.compile(
    r"(?:(?P<minus>(?<![^\s($€£])[-−–][$€£]?)|(?P<said>\b(?:minus|negative) ))?(?P<point>(?<![\w.])\.)?\Z",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"-?\.?\d+(?:,\d{3})*|-?\d+(?:,\d{3})*\.\d+")
_SIGN, _AS_MINUS = re.compile(r"(?:\+{1,3}|[-#−–])(?![-+\w])"), str.maketrans("−–", "--")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]")
_REPEATED = re.compile(r"(.)(?=\1)")
_SPELT_OUT = {"&": "and", "a.m": "am", "a.m.": "am", "p.m": "pm", "p.m.": "pm"}
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8", "ix": "9"}
NUMERALS = LEXICON.number_words | set(_ROMAN)  # without one of these, `with_digits` changes nothing
_SOUND_CLASSES = str.maketrans("BVDGQZJ0", "PFTKKSXT", "HWY ")


class Word(NamedTuple):
    text: str  # folded: lower case, ASCII
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    return [Word(_fold(match[0]), match.start(), match.end()) for match in _WORD.finditer(text)]


def fold(text: str) -> list[str]:
    """The words of `text` without case, accents or punctuation."""
    if text.isascii() and text.replace(" ", "").isalnum():  # most names, and a load folds millions
        return text.lower().split()
    return [_fold(word) for word in _WORD.findall(text)]


def _fold(word: str) -> str:
    word = (word if word.isascii() else anyascii(word).replace(" ", "") or word).lower().replace("`", "'")
    return _SPELT_OUT.get(word, word)


def places_of(phrase: str, text: str) -> Iterator[int]:
    """Where the phrase stands as whole words. Not by a pattern, since `re` would keep what was said."""
    start = text.find(phrase) if phrase else -1
    while start >= 0:
        end = start + len(phrase)
        if not (start and text[start - 1].isalnum()) and not text[end : end + 1].isalnum():
            yield start
        start = text.find(phrase, start + 1)


def expanded(pattern: str, parts: Mapping[str, str]) -> str:
    """A regular expression with each `{name}` replaced by that part, which may use other parts."""
    return re.sub(r"\{([a-z_]+)\}", lambda part: expanded(parts[part[1]], parts), pattern)


def squash(words: Sequence[str]) -> str:
    """One run of letters and digits, so that split, joined and hyphenated spellings are equal."""
    letters = "".join(words)
    return (
        letters if letters.isascii() and letters.isalnum() and letters.islower() else _NOT_ALPHANUMERIC.sub("", letters)
    )


def with_digits(words: Sequence[str]) -> list[str]:
    """Spoken and Roman numbers as digits: "two oh seven" is 2 0 7, and "rocky ii" is rocky 2."""
    result = [*words[:1], *map(_ROMAN.get, words[1:], words[1:])]
    if LEXICON.number_words.isdisjoint(result):
        return result
    spoken = [
        "zero" if word in ("oh", "o") and place and result[place - 1] in LEXICON.number_words else word
        for place, word in enumerate(result)
    ]
    return str(alpha2digit(" ".join(spoken), "en", threshold=0)).split()


def _before_digits(text: str, start: int) -> dict[str, str | None]:
    match = _BEFORE_DIGITS.search(text, max(start - len("negative ."), 0), start)
    return match.groupdict() if match and text[start : start + 1].isdecimal() else {}


def signs_before(text: str, start: int) -> list[str]:
    """What the word at `start` has lost of "-4" or ".5", as words of their own."""
    found = _before_digits(text, start)
    return [word for group, word in (("minus", "minus"), ("point", ".")) if found.get(group)]


def is_negative(text: str, start: int) -> bool:
    found = _before_digits(text, start)
    return bool(found.get("minus") or found.get("said"))


def is_other_number(value: object, text: str, start: int = 0, end: int | None = None) -> bool:
    """Names match whatever their punctuation, but -4 is not 4, and 3.5 is not 35."""
    if not isinstance(value, int | float):
        return False
    said = "-" * is_negative(text, start) + "." * ("." in signs_before(text, start)) + text[start:end]
    return bool(_DIGITS.fullmatch(said)) and float(said.replace(",", "")) != value


def sign_at(text: str, end: int) -> str:
    """What follows the last letter of "C++", "C#" or "AB-"."""
    start = len(text[:end].rstrip("+#-−–"))
    match = _SIGN.match(text, start) if text[start - 1 : start].isalnum() else None
    return match[0].translate(_AS_MINUS) if match else ""


def other_names(name: str, sign: str, labels: Mapping[T, Sequence[str]]) -> set[T]:
    """Those that fold to the same words as the name, and are told from it by a sign.

    Where none has the sign that was said, a dash is only punctuation, and "Disney" may be said for "Disney+".
    """
    words = fold(name)
    signs = {key: {sign_at(one, len(one)) for one in own if fold(one) == words} for key, own in labels.items()}
    others = {key for key, own in signs.items() if own and sign not in own}
    is_telling = any(sign in own for own in signs.values()) or sign not in ("", "-") or len(squash(words)) < 3
    return others if is_telling else set()


def sound(letters: str) -> str:
    """Metaphone with voiced and unvoiced consonants merged, which recognisers confuse."""
    code = jellyfish.metaphone(letters).translate(_SOUND_CLASSES)
    return _REPEATED.sub("", f"A{code[1:]}" if code.startswith(("E", "I", "O", "U")) else code)
