"""Whether an answer is a yes in every word. No model has a say in it, since a yes makes a write."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from rapidfuzz.distance import OSA

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import Word, expanded, fold, split_words

_PHRASES = shipped_yaml("common/agreement.yaml")
_SYMBOLS = {symbol: mark for mark, symbols in _PHRASES["symbols"].items() for symbol in symbols}
_CLASSES = ("agreeing", "acknowledging", "leading", "neutral", "beside_a_yes")
_LONGEST_PHRASE, _LONGEST_ANSWER = 14, 40  # words
_NEVER = re.compile(expanded("|".join(_PHRASES["never"]), _PHRASES["parts"]))

_SMILEY = re.compile(r"[:;]-?[)D](?!\w)")
# Any sign but plain punctuation and what only styles an emoji. A question mark is one, and so is left over.
_SIGN = re.compile(r"[^\w\s.,!;:'\"‘’“”`…\-–—\u0300-\u036f\ufe0f\U0001f3fb-\U0001f3ff]")
_TRAILING_OFF = re.compile(r"(?:\.\.|…)\s*$")
_BARE_NO = re.compile(r"\bno\s*[^\w\s]", re.IGNORECASE)  # "no, problem" is not "no problem"


Names = dict[tuple[str, ...], tuple[str, Entity]]  # a name's words, with its mark and its bearer


@dataclass(frozen=True)
class Particulars:
    """What was asked, as far as an answer may repeat it. A domain adds those of its drafts."""

    kinds: frozenset[str]
    people: Sequence[Entity] = ()

    def names(self) -> Names:
        return names_of(self.people, "@guest")

    def tokens(self, words: Sequence[Word], today: date) -> list[str]:
        """The words, with a mark for each time that they repeat."""
        return [word.text for word in words]


def agrees(text: str, asked: Particulars, today: date) -> bool:
    words = _words(text)
    if len(words) > _LONGEST_ANSWER or _TRAILING_OFF.search(text) or _BARE_NO.search(text):
        return False
    plain = [word.text for word in words]
    # A name or a time may be an everyday word too: "that's the one", of a meeting at one.
    return any(_is_a_yes(tokens, asked.kinds) for tokens in (plain, _with_marks(words, asked, today)))


def opens_with_a_yes(text: str) -> bool:
    """Whether the speaker may think that they have agreed."""
    opening = [word.text for word in _words(text)[:1]]
    return bool(opening) and _is_a_yes(opening, frozenset())


def _is_a_yes(tokens: Sequence[str], kinds: frozenset[str]) -> bool:
    if _NEVER.search(" ".join(tokens)):
        return False
    return any(
        "agreeing" in used or ("acknowledging" in used and "beside_a_yes" not in used)
        for used in _readings(tokens, kinds)
    )


def _readings(tokens: Sequence[str], kinds: frozenset[str]) -> set[frozenset[str]]:
    """For each way to cut all of the tokens into phrases, the classes of phrase that it uses."""
    reached: list[set[frozenset[str]]] = [{frozenset()}, *(set() for _ in tokens)]
    for start in (start for start in range(len(tokens)) if reached[start]):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
            phrase = " ".join(tokens[start:end])
            classes = [name for name, pattern in _patterns(kinds).items() if pattern.fullmatch(phrase)]
            classes = [name for name in classes if name != "leading" or end < len(tokens)]
            reached[end] |= {used | {name} for used in reached[start] for name in classes}
    return reached[-1]


@cache
def _patterns(kinds: frozenset[str]) -> dict[str, re.Pattern[str]]:
    own = [_PHRASES["changes"][kind] for kind in sorted(kinds)]
    tables: list[tuple[Any, dict[str, str]]] = [(table, {}) for table in (_PHRASES, *own)]
    tables += [(_PHRASES["of_any_change"], table["parts"]) for table in own if "parts" in table]
    return {
        name: _any_of(
            expanded(pattern, _PHRASES["parts"] | parts)
            for table, parts in tables
            for pattern in _flattened(table.get(name, ()))
        )
        for name in _CLASSES
    }


def _flattened(patterns: Iterable[Any]) -> Iterator[str]:
    for pattern in patterns:
        yield from [pattern] if isinstance(pattern, str) else _flattened(pattern)


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


def _words(text: str) -> list[Word]:
    """With each sign as a word, since an emoji may say anything."""
    text = _SMILEY.sub("🙂", text)
    signs = [Word(_SYMBOLS.get(sign[0], sign[0]), *sign.span()) for sign in _SIGN.finditer(text)]
    words = [word._replace(text=_spelt(word.text)) for word in split_words(text)]
    return sorted([*words, *signs], key=lambda word: word.start)


def _spelt(word: str) -> str:
    word = LEXICON.shorthand.get(word, word).replace("'", "")
    if word.isalpha() and not lemmas(word) and not _is_listed(word):
        undrawn = re.sub(r"(.)\1+", r"\1", word)  # "yesss"
        near = (known for known in _PHRASES["often_mistyped"] if known[0] == word[0] and len(word) > 2)
        return next(
            (known for known in near if OSA.distance(word, known) == 1), undrawn if _is_listed(undrawn) else word
        )
    return word


def _is_listed(word: str) -> bool:
    return word in _vocabulary()


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", str(_PHRASES)))


def _with_marks(words: Sequence[Word], asked: Particulars, today: date) -> list[str]:
    """The words, with a mark in place of each stretch that repeats one of the particulars."""
    marked, named = _with_names(words, asked.names())
    if named & set(asked.people) and not named >= set(asked.people):
        return []  # "yes, with Ann" may leave Bo out
    return asked.tokens(marked, today)


def names_of(entities: Iterable[Entity], mark: str) -> Names:
    """Each whole name, and each of its words alone."""
    names = [(name_words(entity), entity) for entity in entities]
    return {form: (mark, entity) for name, entity in names for form in (name, *((word,) for word in name))}


def name_words(entity: Entity) -> tuple[str, ...]:
    return tuple(map(_spelt, fold(entity.name)))


def _with_names(words: Sequence[Word], names: Names) -> tuple[list[Word], set[Entity]]:
    marked: list[Word] = []
    named: set[Entity] = set()
    while words:
        texts = tuple(word.text for word in words)
        form = max((form for form in names if texts[: len(form)] == form), key=len, default=())
        marked.append(words[0]._replace(text=names[form][0]) if form else words[0])
        named.update([names[form][1]] if form else ())
        words = words[len(form) or 1 :]
    return marked, named
