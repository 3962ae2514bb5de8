"""How alike what was said is to a name, by its letters, its sounds and its words."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel, JaroWinkler

from graphturn.core.caches import forgettable_cache
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, fold, sound, squash, with_digits
from graphturn.store.names.blocking import spellings


class Likeness(NamedTuple):
    same: float
    letters: float
    sounds: float
    said_covered: float
    name_covered: float
    weakest_word: float
    whole_words: float
    likeness: float


_NICKNAME = 0.95

_sound = forgettable_cache(maxsize=20_000)(sound)


@forgettable_cache(maxsize=20_000)
def _word_likeness(one: str, other: str) -> float:
    if one == other:
        return 1.0
    if one.isdigit() or other.isdigit():
        return 0.0
    spelt = Indel.normalized_similarity(one, other)
    heard = Indel.normalized_similarity(_sound(one), _sound(other))
    return 0.4 * spelt + 0.35 * heard + 0.25 * JaroWinkler.similarity(one, other)


@forgettable_cache(maxsize=1_000)
def _content(words: tuple[str, ...]) -> list[str]:
    plain = [squash([word]) for word in with_digits(words) if word != POSSESSIVE]
    return [word for word in plain if word not in LEXICON.articles] or plain


def _best_matches(own: list[str], theirs: list[str]) -> tuple[list[float], list[float]]:
    """For the words of each side, their likeness to the nearest of the other, also where two were heard as one."""
    rows, columns = ([*words, *map("".join, pairwise(words))] for words in (own, theirs))
    table = [
        [_word_likeness(row, column) for column in (columns if place < len(own) else theirs)]
        for place, row in enumerate(rows)
    ]
    by_column = [[row[place] for row in table if place < len(row)] for place in range(len(columns))]
    return _nearest(rows, table, columns), _nearest(columns, by_column, rows)


def _nearest(forms: list[str], table: Sequence[Sequence[float]], others: list[str]) -> list[float]:
    """`forms` are n words and then their n - 1 pairs. A pair counts for both of its words, if it fits better."""
    best = [
        max(*row, _NICKNAME) if form in LEXICON.nicknames and set(LEXICON.nicknames[form]) & set(others) else max(row)
        for form, row in zip(forms, table, strict=True)
    ]
    count = (len(forms) + 1) // 2
    for place, both in enumerate(best[count:]):
        if both > best[place] and both > best[place + 1]:
            best[place] = best[place + 1] = both
    return best[:count]


def likeness(said: Sequence[str], label: Sequence[str], weights: Mapping[str, float]) -> Likeness:
    """`weights` make a word that many of the candidates share count for less."""
    own, theirs = _content(tuple(said)), _content(tuple(label[:16]))
    if not own or not theirs:
        return Likeness(*[0.0] * 8)
    if set(spellings(said)) & set(spellings(label)):
        return Likeness(*[1.0] * 8)
    letters = Indel.normalized_similarity("".join(own), "".join(theirs))
    sounds = Indel.normalized_similarity(_sound("".join(own)), _sound("".join(theirs)))
    said_best, name_best = _best_matches(own, theirs)

    def covered(words: list[str], best: list[float]) -> float:
        shares = [weights.get(word, 1.0) for word in words]
        return sum(share * value for share, value in zip(shares, best, strict=True)) / sum(shares)

    said_covered, name_covered = covered(own, said_best), covered(theirs, name_best)
    whole = sum(word in theirs for word in own) / len(own)
    overall = 0.45 * said_covered + 0.25 * name_covered + 0.15 * letters + 0.15 * sounds
    return Likeness(0.0, letters, sounds, said_covered, name_covered, min(said_best), whole, overall)


def numbers_differ(said: Sequence[str], name: str) -> bool:
    """Room 272 is not a misspelling of room 270."""
    digits = ["".join(filter(str.isdigit, squash(with_digits(words)))) for words in (said, fold(name))]
    return all(digits) and digits[0] != digits[1]
