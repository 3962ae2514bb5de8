"""Reads an utterance: a beam search over what the grammar allows."""

from collections import ChainMap
from collections.abc import MutableMapping, Sequence
from functools import cached_property
from math import exp
from typing import NamedTuple

import numpy as np

from graphturn.models.graph import Floats
from graphturn.models.layers import log_softmax
from graphturn.models.reader import Encoded, Past, ReaderNetwork, load_reader, name_vectors, word_vectors
from graphturn.models.source import ModelSource
from graphturn.models.thesaurus import load_thesaurus
from graphturn.models.usage import Usage, load_usage
from graphturn.understand.reader.features import Catalogue, Nodes, Pair, name_of, owner_of
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.reading import Reading
from graphturn.understand.reader.symbols import MOST_STEPS, Choices, Place, allowed_terminals, given, symbol_table

_BEAMS = 8
_MARGIN = 4.0  # how far behind the best, in log probability, a hypothesis is still followed


class Hypothesis(NamedTuple):
    reading: Reading
    score: float  # its log probability
    weakest: float  # that of its least likely choice
    gain: float = 0  # what has been added to its score for the words that it uses

    @property
    def probability(self) -> float:
        return exp(self.score)


class Read(NamedTuple):
    hypotheses: list[Hypothesis]  # the likeliest first
    unknown: Floats  # for each word, how likely it is that the graph cannot honour it
    support: dict[Item, Floats]  # for each item and word, how well the word says it; 1 if by name or by a value
    is_common: list[bool]  # for each word, whether people use it of any graph
    usage: Usage

    def probability_of(self, opening: str) -> float:
        return sum(one.probability for one in self.hypotheses if one.reading[0] == opening)

    @property
    def names_an_item(self) -> bool:
        return any(own.max() == 1 for own in self.support.values())


class _Beam(NamedTuple):
    score: float
    weakest: float
    choices: tuple[int, ...]
    place: Place


class NameVectors:
    """Of the graph's names, which are no speaker's words."""

    def __init__(self, source: ModelSource, known: MutableMapping[str, Floats] | None = None) -> None:
        self._source, self.known = source, {} if known is None else known

    def __call__(self, names: Sequence[str]) -> Floats:
        if new := list(dict.fromkeys(name for name in names if name not in self.known)):
            self.known.update(zip(new, name_vectors(self._source, new), strict=True))
        return np.array([self.known[name] for name in names])


class Reader:
    def __init__(self, source: ModelSource, outline: Outline, names: NameVectors | None = None) -> None:
        self._source, self.outline, self._names = source, outline, names or source.shared(NameVectors)

    def with_terms(self, terms: Sequence[Item]) -> "Reader":
        """For one turn, since a term may be the speaker's own word."""
        names = NameVectors(self._source, ChainMap({}, self._names.known))
        return Reader(self._source, Outline((*self.outline.items, *terms), self.outline.overlaps), names)

    def is_common(self, word: str) -> bool:
        return word in self._source.shared(_load_symbols)

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self.outline, self._source.shared(load_thesaurus), self._names)

    def read(self, heard: Heard, earlier: Reading = (), *, beams: int = _BEAMS, margin: float = _MARGIN) -> Read:
        network = self._source.shared(load_reader)
        (words,) = word_vectors(self._source, [[word.text for word in heard.words]])
        nodes = self._catalogue.nodes(heard, words, earlier)
        self._names(["", *(name(item) for item in nodes.items for name in (name_of, owner_of))])
        symbols = self._source.shared(_load_symbols)
        inputs = given(nodes, words, symbols, lambda name: self._names([name])[0])
        encoded = network.encode(inputs)
        choices = Choices(nodes)
        best = _searched(network, encoded, choices, beams, margin)
        found = [Hypothesis(choices.reading(one.choices, heard), *one[:2]) for one in best]
        unknown = 1 / (1 + np.exp(-encoded.unknown))
        is_common = [word in symbols for word in nodes.words]
        return Read(found, unknown, _support(nodes, inputs.vectors), is_common, self._source.shared(load_usage))


def _support(nodes: Nodes, vectors: Floats) -> dict[Item, Floats]:
    words, items = slice(len(nodes.words)), slice(len(nodes.words), len(nodes.words) + len(nodes.items))
    pairs, nearness = nodes.pairs[items, words], vectors[items] @ vectors[words].T
    nearness += 0.2 * (pairs & np.uint32(Pair.SYNONYM | Pair.PREFIX) > 0)
    is_said = pairs & np.uint32(Pair.PART | Pair.OWNER | Pair.VALUE | Pair.MEMBER) > 0
    return dict(zip(nodes.items, np.where(is_said, np.float32(1), nearness.clip(0, 1)), strict=True))


def _load_symbols(source: ModelSource) -> dict[str, int]:
    return symbol_table(source.shared(load_reader).settings["words"])


def _searched(network: ReaderNetwork, encoded: Encoded, choices: Choices, most: int, margin: float) -> list[_Beam]:
    beams, done, past = [_Beam(0, 0, (), Place())], list[_Beam](), Past()
    for _ in range(MOST_STEPS):
        places = [beam.place for beam in beams]
        last, pointed = np.array([place[1:] for place in places]).T
        logits, past = network.step(
            encoded, last, pointed, np.array([allowed_terminals(one.stack) for one in places]), past
        )
        steps = log_softmax(np.where([choices.allowed(place) for place in places], logits, np.float32(-1e9)))
        scores = steps + np.array([[beam.score] for beam in beams])
        least = max([scores.max(), *(beam.score for beam in done)]) - margin
        following: list[_Beam] = []
        origins: list[int] = []
        for index in np.argsort(-scores, None)[:most].tolist():
            origin, choice = divmod(index, scores.shape[1])
            if (score := float(scores[origin, choice])) >= least:
                before = beams[origin]
                weakest = min(before.weakest, float(steps[origin, choice]))
                beam = _Beam(score, weakest, (*before.choices, choice), choices.after(before.place, choice))
                (following if beam.place.stack else done).append(beam)
                origins += [origin] * bool(beam.place.stack)
        if not (beams := following):
            break
        past = [(keys[origins], values[origins]) for keys, values in past]
    return sorted(done, key=lambda beam: -beam.score)[:most]
