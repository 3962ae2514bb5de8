"""What the next token may be: a name, once begun, is completed from the subgraph, and no n-gram is repeated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from graphturn.reply.generator.tokens import Tokens
from graphturn.understand.claims.vocabulary import ORDINARY, cue_phrases

NGRAM = 3
_ALWAYS_ALLOWED = (" I", " TV", " OK")
_PRONOUNS = ("he", "she", "it", "they", "his", "her", "its", "their")

Name = tuple[int, ...]


class TokenClasses:
    """Which tokens may come next outside a name, by what came before. It is worked out once for a vocabulary."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.spellings = tokens, tokens.spellings()
        usable = np.array([_is_usable(text) for text in self.spellings])
        capital = np.array([text.lstrip()[:1].isupper() and text not in _ALWAYS_ALLOWED for text in self.spellings])
        inside_word = np.array([text[:1].isalpha() for text in self.spellings])
        opens_word = np.array([text[:1] == " " and text[1:2].isupper() for text in self.spellings])
        self.opening = _bias(usable & opens_word)
        self.inside = _bias(usable & ~capital)
        self.after_name = _bias(usable & ~capital & ~inside_word)


def _is_usable(text: str) -> bool:
    """Digits come from the subgraph alone. Quotes and brackets would hide where a name begins."""
    return text.strip() != "" and all(letter.isalpha() or letter in " .,!?'-" for letter in text) and text.isascii()


def _bias(allowed: NDArray[np.bool_]) -> NDArray[np.float32]:
    return np.where(allowed, np.float32(0), np.float32(-np.inf))


@dataclass(frozen=True)
class Spelling:
    """A reply so far."""

    ids: tuple[int, ...] = ()
    begun: tuple[Name, ...] = ()  # what is left of each name that the last tokens began; () where one has ended
    is_bound: bool = False  # those tokens can be nothing but a name


class Constraints:
    def __init__(self, classes: TokenClasses, names: Iterable[str], banned: Iterable[str] = ()) -> None:
        """The `banned` words come only inside a name."""
        spellings = (classes.tokens.of(spelt) for word in banned for spelt in (word, word.title()))
        self._banned = [ids[0] for ids in spellings if len(ids) == 1]
        self._classes, self._end = classes, classes.tokens.turn
        self._names = list(dict.fromkeys(filter(None, (tuple(classes.tokens.of(name)) for name in names))))

    def allowed(self, spelling: Spelling) -> tuple[NDArray[np.float32] | None, list[int], list[int]]:
        """A bias over the vocabulary, or None inside a name; tokens that are allowed beside it; and banned ones."""
        ids, classes = spelling.ids, self._classes
        banned = [
            ids[at + NGRAM - 1] for at in range(len(ids) - NGRAM + 1) if ids[at : at + NGRAM - 1] == ids[1 - NGRAM :]
        ]
        going_on = [rest[0] for rest in spelling.begun if rest]
        if spelling.is_bound and all(spelling.begun):
            return None, going_on, []
        fresh = [name[0] for name in self._names if len(name) < NGRAM or not _holds(ids, name)]
        banned += [token for token in self._banned if token not in going_on and token not in fresh]
        if self.is_between_sentences(spelling):
            return classes.opening, [*going_on, *fresh, *[self._end] * bool(ids)], banned
        return classes.after_name if spelling.is_bound else classes.inside, [*going_on, *fresh], banned

    def is_between_sentences(self, spelling: Spelling) -> bool:
        is_in_name = spelling.is_bound and all(spelling.begun)
        return not spelling.ids or (self._classes.spellings[spelling.ids[-1]][-1:] in ".!?" and not is_in_name)

    def extended(self, spelling: Spelling, token: int) -> Spelling:
        text, opens = self._classes.spellings[token], self.is_between_sentences(spelling)
        begun = tuple(rest[1:] for rest in spelling.begun if rest[:1] == (token,))
        is_bound = bool(begun) and (spelling.is_bound or not _is_ordinary(text, may_be_capital=False))
        if not is_bound:
            # "The" may begin The Shining or a sentence, and "big" a name or a phrase. The next token tells.
            new = tuple(name[1:] for name in self._names if name[0] == token)
            begun, is_bound = begun + new, bool(new) and not _is_ordinary(text, may_be_capital=opens)
        return Spelling((*spelling.ids, token), begun, is_bound)


def _is_ordinary(text: str, *, may_be_capital: bool) -> bool:
    word = text.strip().lower() if may_be_capital or text in _ALWAYS_ALLOWED else text.strip()
    return word in ORDINARY or word in _PRONOUNS or word in cue_phrases()


def _holds(ids: Sequence[int], name: Name) -> bool:
    return any(tuple(ids[start : start + len(name)]) == name for start in range(len(ids)) if ids[start] == name[0])
