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


@forgettable_cache(maxsize=200_000)
def _word_likeness(said: str, named: str) -> float:
    if said == named:
        return 1.0
    if said.isdigit() or named.isdigit():
        return 0.0
    if named in LEXICON.nicknames.get(said, ()):
        return 0.95
    spelt = Indel.normalized_similarity(said, named)
    heard = Indel.normalized_similarity(sound(said), sound(named))
    return 0.4 * spelt + 0.35 * heard + 0.25 * JaroWinkler.similarity(said, named)


def _content(words: Sequence[str]) -> list[str]:
    plain = [squash([word]) for word in with_digits(words) if word != POSSESSIVE]
    return [word for word in plain if word not in LEXICON.articles] or plain


def _best_matches(words: list[str], others: list[str]) -> list[float]:
    """For each word, its likeness to the nearest of the others, also where two were heard as one or one as two."""
    joined = [one + other for one, other in pairwise(others)]
    best = [max((_word_likeness(word, other) for other in (*others, *joined)), default=0.0) for word in words]
    for place in range(len(words) - 1):
        both = max((_word_likeness(words[place] + words[place + 1], other) for other in others), default=0.0)
        if both > max(best[place : place + 2]):
            best[place] = best[place + 1] = both
    return best


def likeness(said: Sequence[str], label: Sequence[str], weights: Mapping[str, float]) -> Likeness:
    """`weights` make a word that many of the candidates share count for less."""
    own, theirs = _content(said), _content(label[:16])
    if not own or not theirs:
        return Likeness(*[0.0] * 8)
    if set(spellings(said)) & set(spellings(label)):
        return Likeness(*[1.0] * 8)
    letters = Indel.normalized_similarity("".join(own), "".join(theirs))
    sounds = Indel.normalized_similarity(sound("".join(own)), sound("".join(theirs)))
    said_best, name_best = _best_matches(own, theirs), _best_matches(theirs, own)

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
