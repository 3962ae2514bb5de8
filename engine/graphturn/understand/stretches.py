"""Mends the listener's marked stretches by what it cannot see: the graph's names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.store.names.index import NameIndex
from graphturn.understand.requests import Phrase

_OF_NAMES = ("topic", "like", "dislike", "seen", "unseen", "want", "avoid", "similar")
_MOST_PIECES = 3
_AND = re.compile(r"\s+(?:and|n|&)\s+")
_NEXT_WORD = re.compile(r" (\w{3,})")
_DENYING = re.compile(r"(?<!why )(?<!if )\b(no|not|without) $", re.IGNORECASE)
_UNLIKE = re.compile(r"(?<!there's )(?<!there is )\b((nothing|not) (like|similar to)|unlike) $", re.IGNORECASE)


def mended(text: str, start: int, phrases: Sequence[Phrase], index: NameIndex) -> tuple[Phrase, ...]:
    """`start` is where their clause begins."""
    kept: list[Phrase] = []
    for phrase in phrases:
        wholes = [_stretch(text, one.cue, one.start, phrase.end) for one in kept[-_MOST_PIECES:]]
        whole = next((one for one in wholes if _is_a_title(one, index)), phrase)
        if whole is phrase and kept and _are_one(kept[-1], phrase, text[kept[-1].end : phrase.start]):
            whole = wholes[-1]
        kept = [*(one for one in kept if one.start < whole.start), whole]
    ends = [*(one.start for one in kept[1:]), len(text)]
    kept = [_completed(text[:end], phrase, index) for phrase, end in zip(kept, ends, strict=False)]
    parts = (part for phrase in kept for part in _parted(text, phrase, index))
    return tuple(_with_its_negation(one, text[start : one.start]) for one in parts)


def _with_its_negation(phrase: Phrase, before: str) -> Phrase:
    if phrase.cue == "want" and _DENYING.search(before):
        return replace(phrase, cue="avoid")
    return replace(phrase, cue="dislike") if phrase.cue == "similar" and _UNLIKE.search(before) else phrase


def _stretch(text: str, cue: str, start: int, end: int) -> Phrase:
    return Phrase(cue, text[start:end], start, end)


def _is_known(phrase: Phrase, index: NameIndex) -> bool:
    return bool(index.exact([fold(phrase.text)])[0])


def _is_a_title(phrase: Phrase, index: NameIndex) -> bool:
    """ "Dances with wolves" looks like two things. Two wishes are seldom a title."""
    return phrase.cue in _OF_NAMES and phrase.cue != "want" and _is_known(phrase, index)


def _completed(text: str, phrase: Phrase, index: NameIndex) -> Phrase:
    """A surname without its capital is missed."""
    word = _NEXT_WORD.match(text, phrase.end) if phrase.cue in _OF_NAMES else None
    whole = _stretch(text, phrase.cue, phrase.start, word.end()) if word and not lemmas(word[1].lower()) else None
    return whole if whole and _is_known(whole, index) else phrase


def _parted(text: str, phrase: Phrase, index: NameIndex) -> Iterator[Phrase]:
    """And "alien and big" looks like one, at times with the verb before it."""
    starts = (phrase.start, phrase.start + phrase.text.find(" ") + 1) if phrase.cue in _OF_NAMES else ()
    for start, joint in product(starts, _AND.finditer(text, phrase.start, phrase.end)):
        parts = (
            _stretch(text, phrase.cue, start, joint.start()),
            _stretch(text, phrase.cue, joint.end(), phrase.end),
        )
        if all(_is_known(one, index) for one in parts) and not _is_known(phrase, index):
            yield from parts
            return
    yield phrase


def _are_one(first: Phrase, second: Phrase, gap: str) -> bool:
    """A limit has a number, so a stretch without one belongs to the limit beside it."""
    if first.cue == second.cue == "limit":
        return "," not in gap and not all(any(map(str.isdigit, one.text)) for one in (first, second))
    return gap == " " and first.cue in _OF_NAMES and second.text[0].isupper() and _is_cut_short(first, second)


def _is_cut_short(name: Phrase, rest: Phrase) -> bool:
    """A first name is, and so is a title that ends in "of". Two genres may stand side by side."""
    if " " in name.text:
        return name.cue == rest.cue and not name.text.islower() and name.text.split()[-1] in LEXICON.function_words
    are_words = lemmas(name.text.lower()) and lemmas(rest.text.split()[0].lower())
    return name.text.istitle() and (not are_words or name.cue == rest.cue == "topic")
