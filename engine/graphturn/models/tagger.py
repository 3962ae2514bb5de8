"""The word tagger: one pass over an utterance marks its names, its acts and their cue words."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import Word
from graphturn.models.adapter import Adapter
from graphturn.models.bert import exact_bert, int8_bert
from graphturn.models.encoder import Encoder, load_encoder
from graphturn.models.layers import Linear, softmax
from graphturn.models.pieces import Pieces
from graphturn.models.prepared import Blueprint
from graphturn.models.source import ModelSource

# Its probabilities meet many thresholds, so int8 would change some replies, and differently on each processor.
TAGGER = Blueprint("tagger", exact_bert)
LISTENER = Blueprint("listener", int8_bert)  # the same network, with the labels of open talk
A_NAME = "[MASK]"  # what the listener reads in the place of a known name, whose words would mislead it

_STOPS = {"?": re.compile(r"\?"), ".": re.compile(r"[.!](?!\S)"), ",": re.compile(r"[,;–—…]|:\s|\s-|[()]")}
_WINDOW = 80  # words; with six pieces each they still fit the encoder


def stops_after(text: str, words: Sequence[Word]) -> list[str]:
    """The punctuation that follows each word, as one of three marks, which the tagger reads with the word."""
    gaps = (text[one.end : other.start if other else None] for one, other in zip_longest(words, words[1:]))
    stops = (next((stop for stop, marks in _STOPS.items() if marks.search(gap)), "") for gap in gaps)
    return ["" if word.text in LEXICON.honorifics else stop for word, stop in zip(words, stops, strict=True)]


def lay_out(pieces: Pieces, words: Sequence[str], awaiting: str | None) -> tuple[list[int], list[int]]:
    """The ids of what the last reply asked for and of the words, and where each word starts among them."""
    ids, firsts = [pieces.start, pieces.of_word(awaiting or "open")[0], pieces.end], []
    for word in words:
        firsts.append(len(ids))
        ids += pieces.of_word(word)
    return [*ids, pieces.end], firsts


class Tagger:
    def __init__(self, encoder: Encoder, adapter: Adapter) -> None:
        self._encoder = encoder
        self._labels: dict[str, list[str]] = adapter.settings["labels"]
        self.plain_words = frozenset(adapter.settings.get("plain_words", ()))  # that it met in requests, as no value
        self._heads = {head: Linear(adapter, f"heads.{head}") for head in self._labels}

    def tag(self, words: Sequence[str], awaiting: str | None) -> dict[str, list[dict[str, float]]]:
        """For each head and word, the probability of each label."""
        tags: dict[str, list[dict[str, float]]] = {head: [] for head in self._labels}
        for start in range(0, len(words), _WINDOW):
            ids, firsts = lay_out(self._encoder.pieces, words[start : start + _WINDOW], awaiting)
            states = self._encoder.read([ids])[0][firsts]
            for head, labels in self._labels.items():
                rows = softmax(self._heads[head](states)).tolist()
                tags[head] += [dict(zip(labels, row, strict=True)) for row in rows]
        return tags


def load_tagger(source: ModelSource) -> Tagger:
    adapter = Adapter(source.weights(TAGGER.name))
    return Tagger(load_encoder(source, TAGGER, adapter), adapter)


def load_listener(source: ModelSource) -> Tagger:
    adapter = Adapter(source.weights(LISTENER.name))
    return Tagger(load_encoder(source, LISTENER, adapter), adapter)
