"""The relation matcher: which relation, in which direction, each hop of a question asks for, or none of them.

A relation is known by its name alone, read by the same encoder as the question, so names never seen in training work.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.core.english import relation_words, split_name, stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.models.adapter import Adapter
from graphturn.models.bert import int8_bert
from graphturn.models.encoder import Encoder, load_encoder
from graphturn.models.graph import Floats
from graphturn.models.layers import Linear, gelu, log_sigmoid, log_softmax, softmax, unit
from graphturn.models.pieces import Pieces
from graphturn.models.prepared import Blueprint
from graphturn.models.source import ModelSource

MATCHER = Blueprint("matcher", int8_bert)
MAX_HOPS = 3
VALUE_KINDS = (None, "year", "date", "number")
SHAPES = ("noun", "verb", "of", "by", "verb with preposition", "state with preposition")

_MOST_WORDS, _MOST_WORDS_OF_A_NAME = 60, 12
_NAMES_AT_ONCE, _SCHEMAS_KEPT = 32, 8


class Edge(NamedTuple):
    """A way to leave an entity. `value` is the kind of the relation's objects, where they are typed."""

    name: str
    forward: bool
    value: str | None = None

    @property
    def answer_kind(self) -> int:
        return VALUE_KINDS.index(self.value if self.forward else None)


def slots(length: int) -> list[int]:
    """Which slot reads each hop. The last hop carries the question word, so it always has slot 0."""
    return [1, 2][: length - 1] + [0]  # noqa: RUF005


def words_of_question(question: str) -> list[str]:
    return fold(question)[:_MOST_WORDS]


def words_of_name(name: str) -> list[str]:
    return fold(" ".join(split_name(name)))[:_MOST_WORDS_OF_A_NAME]


def lay_out(pieces: Pieces, words: Sequence[str]) -> tuple[list[int], list[str]]:
    """The ids of the words' pieces, and the word that each belongs to."""
    owned = [(piece, word) for word in words for piece in pieces.of_word(word)]
    return [pieces.start, *(piece for piece, _ in owned), pieces.end], ["", *(word for _, word in owned), ""]


@lru_cache(maxsize=10_000)
def shape_of(name: str) -> int:
    """A name's grammar says which of its ends acts: compare `owner`, `owns`, `owner_of` and `owned_by`."""
    verb = relation_words(name).verb
    if verb is None:
        return SHAPES.index("noun")
    first, last = verb.split()[0], verb.split()[-1]
    if last in LEXICON.prepositions:
        return SHAPES.index(
            last if last in SHAPES else f"{'state' if first in LEXICON.auxiliaries else 'verb'} with preposition"
        )
    return SHAPES.index("verb")


class Spellings:
    """The stems of relations' names. A question costs only what the names cost that share one with it."""

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        self._words = [[stems(word) for word in dict.fromkeys(words) if stems(word)] for words in names]
        self._names_with: dict[str, set[int]] = defaultdict(set)
        for index, words in enumerate(self._words):
            for stem in frozenset().union(*words):
                self._names_with[stem].add(index)

    def shared(self, question: Sequence[str]) -> tuple[Floats, Floats, Floats]:
        """For each name: the question's pieces that it spells, the share of it that is said, and what is left."""
        own = [stems(word) for word in question]
        said, content = frozenset().union(*own), len({word for word in question if stems(word)})
        shared = np.zeros((len(self._words), len(question)), np.float32)
        spelt, left = np.zeros(len(shared), np.float32), np.full(len(shared), min(content, 5) / 5, np.float32)
        for index in set().union(*(self._names_with.get(stem, ()) for stem in said)):
            found = [word for word in self._words[index] if not word.isdisjoint(said)]
            spelt[index] = len(found) / len(self._words[index])
            left[index] = min(max(content - len(found), 0), 5) / 5
            shared[index] = [any(piece & word for word in found) for piece in own]
        return shared, spelt, left


class _Name(NamedTuple):
    """What the encoder makes of a relation's name."""

    words: list[str]  # of each piece
    meaning: Floats
    content: Floats  # [piece, width]: unit states of the pieces of its content words
    ends: Floats  # [2, role]: backward, then forward


class _Edges(NamedTuple):
    """All that a question is compared with, laid out once for a schema. Shapes: n names, e edges, p pieces."""

    names: NDArray[np.intp]  # e, into the names
    meanings: Floats  # n w
    content: Floats  # p w
    owners: NDArray[np.intp]  # p, into the names
    spellings: Spellings
    ends: Floats  # e role
    kinds: NDArray[np.intp]  # e


class Matcher:
    def __init__(self, encoder: Encoder, adapter: Adapter) -> None:
        self._encoder, self._shape_roles = encoder, adapter["shape_role.weight"]
        self._length, self._focus, self._role, self._edge_role, self._answer_kind, self._hidden, self._judge = (
            Linear(adapter, name)
            for name in ("length", "focus", "role", "edge_role", "answer_kind", "judge.0", "judge.2")
        )
        # A relation's name is nobody's speech, so these may outlast the turn.
        self._names: dict[str, _Name] = {}
        self._laid_out = lru_cache(_SCHEMAS_KEPT)(self._lay_out_edges)

    def score(self, question: str, edges: Sequence[Edge]) -> tuple[list[float], Floats]:
        """The log-probability of each path length, and each slot's logit for each edge.

        The question names its entity as "x". A logit is against "none of these", whose logit is 0.
        """
        known = self._laid_out(tuple(edges))
        ids, words = lay_out(self._encoder.pieces, words_of_question(question))
        (asked,) = self._encoder.read([ids])
        focus = softmax(self._focus(asked), axis=0).T  # slot, piece
        hops, whole = focus @ asked, asked.mean(0)

        meaning, overall = unit(hops) @ known.meanings.T, known.meanings @ unit(whole)
        nearest, count = (known.content @ unit(asked).T).max(1), len(overall)
        covered = np.bincount(known.owners, nearest, count) / np.bincount(known.owners, None, count).clip(min=1)
        shared, spelt, unexplained = known.spellings.shared(words)
        features = np.broadcast_arrays(meaning, focus @ shared.T, overall, covered, spelt, unexplained)
        judged = self._judge(gelu(self._hidden(2 * np.stack(features, -1, dtype=np.float32))))[..., 0]
        match = 20 * (meaning - 0.4) + 4 * judged

        # Which end of the relation is asked for depends on both the question's grammar and the name's.
        fits = (
            log_sigmoid(self._role(hops) @ known.ends.T + 2) + log_sigmoid(self._answer_kind(hops) + 2)[:, known.kinds]
        )
        return log_softmax(self._length(whole)).tolist(), match[:, known.names] + fits

    def _lay_out_edges(self, edges: tuple[Edge, ...]) -> _Edges:
        indexes = {name: index for index, name in enumerate(dict.fromkeys(edge.name for edge in edges))}
        self._read_names([name for name in indexes if name not in self._names])
        names = [self._names[name] for name in indexes]
        return _Edges(
            names=np.array([indexes[edge.name] for edge in edges]),
            meanings=np.stack([name.meaning for name in names]),
            content=np.concatenate([name.content for name in names]),
            owners=np.repeat(np.arange(len(names)), [len(name.content) for name in names]),
            spellings=Spellings([name.words for name in names]),
            ends=np.stack([self._names[edge.name].ends[int(edge.forward)] for edge in edges]),
            kinds=np.array([edge.answer_kind for edge in edges]),
        )

    def _read_names(self, names: list[str]) -> None:
        names = sorted(names, key=len)  # so that little is padding
        for start in range(0, len(names), _NAMES_AT_ONCE):
            batch = names[start : start + _NAMES_AT_ONCE]
            ids, owners = zip(*(lay_out(self._encoder.pieces, words_of_name(name)) for name in batch), strict=True)
            for name, words, states in zip(batch, owners, self._encoder.read(ids), strict=True):
                mean, content = states.mean(0), states[[bool(stems(word)) for word in words]]
                ends = self._edge_role(mean) + 0.3 * self._shape_roles[shape_of(name)]
                self._names[name] = _Name(words, unit(mean), unit(content), ends.reshape(2, -1))


def load_matcher(source: ModelSource) -> Matcher:
    adapter = Adapter(source.weights(MATCHER.name))
    return Matcher(load_encoder(source, MATCHER, adapter), adapter)
