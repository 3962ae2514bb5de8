"""Nodes and readings as the network's numbers. A choice is a keyword's place, or a node's place after all keywords."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.models.graph import Floats
from graphturn.models.reader import Given
from graphturn.understand.reader import grammar
from graphturn.understand.reader.features import MOST_EARLIER, PAIRS, TRAITS, Bits, Nodes, name_of, owner_of
from graphturn.understand.reader.grammar import KEYWORDS, TERMINALS, Stack
from graphturn.understand.reader.hearing import LONGEST_NAME, MOST_WORDS, Heard
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Reading, Said, Token

MOST_STEPS = 56
POSITIONS = 1 + MOST_WORDS + MOST_EARLIER
OPENING = KEYWORDS.index(grammar.DONE)  # stands for the choice before the first

_KEYWORD_PLACES = {keyword: place for place, keyword in enumerate(KEYWORDS)}


def symbol_table(common_words: Sequence[str]) -> dict[str, int]:
    """Keywords are marked, since some are words too."""
    return {symbol: place for place, symbol in enumerate(["", *(f" {one}" for one in KEYWORDS), *common_words])}


def unpacked(bits: Bits, count: int) -> Floats:
    return np.unpackbits(bits[..., None].view(np.uint8), -1, count, bitorder="little").astype(np.float32)


def given(nodes: Nodes, words: Floats, symbols: Mapping[str, int], vector: Callable[[str], Floats]) -> Given:
    """`vector` gives that of a name, and zeros for an empty one."""
    others = (*nodes.items, *nodes.earlier)
    names = [vector(name_of(one) if isinstance(one, Item) else "") for one in others]
    owners = [vector(owner_of(one) if isinstance(one, Item) else "") for one in others]
    own = [symbols.get(word) or symbols.get(_stand_in(word), 0) for word in nodes.words] + [
        symbols[f" {one}"] if isinstance(one, str) else 0 for one in others
    ]
    positions = [
        *range(1, len(words) + 1),
        *[0] * len(nodes.items),
        *range(1 + MOST_WORDS, 1 + MOST_WORDS + len(nodes.earlier)),
    ]
    return Given(
        vectors=np.vstack([words, *names], dtype=np.float32),
        owners=np.vstack([np.zeros_like(words), *owners], dtype=np.float32),
        symbols=np.array(own),
        positions=np.array(positions),
        traits=unpacked(nodes.traits, TRAITS),
        pairs=unpacked(nodes.pairs, PAIRS),
        words=len(words),
    )


def _stand_in(word: str) -> str:
    """A common word for a rare one. The encoder puts "taller" next to "shorter", and "isnt" next to "is"."""
    if re.fullmatch(r"\w+n't|(is|are|was|were|do|does|did|has|have)nt", word):
        return "not"
    plain = next((one for one in lemmas(word).get("ADJ", ()) if one != word), None)
    if plain not in LEXICON.more and plain not in LEXICON.less:
        return ""
    return ("high" if plain in LEXICON.more else "low") + ("est" if word.endswith("st") else "er")


@cache
def allowed_terminals(stack: Stack) -> Floats:
    return np.array([terminal in grammar.choices(stack) for terminal in TERMINALS], np.float32)


class Place(NamedTuple):
    """How far a reading has come."""

    stack: Stack = grammar.OPENING
    last: int = OPENING
    pointed: int = 0


class Choices:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes, self._words, self._first_earlier = nodes, len(nodes.words), len(nodes.words) + len(nodes.items)
        self._terminals = [*KEYWORDS, *[grammar.START] * self._words, *[grammar.ITEM] * len(nodes.items)]
        self._terminals += [grammar.EARLIER if isinstance(one, Said) else grammar.END for one in nodes.earlier]
        self._columns = np.array([TERMINALS.index(terminal) for terminal in self._terminals])

    def allowed(self, place: Place) -> NDArray[np.bool_]:
        if place.stack[0] != grammar.END:
            return np.asarray(allowed_terminals(place.stack)[self._columns] > 0)
        ends = np.zeros(len(self._columns), bool)
        ends[place.last : min(place.last + LONGEST_NAME, len(KEYWORDS) + self._words)] = True
        return ends

    def after(self, place: Place, choice: int) -> Place:
        terminal = grammar.END if place.stack[0] == grammar.END else self._terminals[choice]
        pointed = choice - len(KEYWORDS) if choice >= len(KEYWORDS) else place.pointed
        return Place(grammar.choices(place.stack)[terminal], choice, pointed)

    def of(self, reading: Reading) -> Iterator[int]:
        nodes, first = self._nodes, len(KEYWORDS)
        for token in (*reading, grammar.DONE):
            if isinstance(token, Item):
                yield first + self._words + nodes.items.index(token)
            elif isinstance(token, Said) and token.start < 0:
                texts = [one.text if isinstance(one, Said) else None for one in nodes.earlier]
                yield first + self._first_earlier + texts.index(token.text)
            else:
                yield from (
                    (first + token.start, first + token.end - 1)
                    if isinstance(token, Said)
                    else [_KEYWORD_PLACES[token]]
                )

    def reading(self, choices: Sequence[int], heard: Heard) -> Reading:
        """Without the last, which says that it is done."""
        tokens: list[Token] = []
        others, left = (*self._nodes.items, *self._nodes.earlier), iter(choices[:-1])
        for choice in left:
            node = choice - len(KEYWORDS)
            if 0 <= node < self._words:
                tokens.append(heard.said(node, next(left) - len(KEYWORDS) + 1, is_operand="-" in tokens))
            else:
                tokens.append(KEYWORDS[choice] if node < 0 else others[node - self._words])
        return tuple(tokens)
