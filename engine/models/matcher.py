"""The relation matcher: which relation, in which direction, each hop of a question asks for, or none of them.

A relation is known by its name alone, read by the same encoder as the question, so names never seen in training work.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphturn.lexicon import LEXICON
from graphturn.models.adapted import Adapted
from graphturn.models.source import ModelSource
from graphturn.text import fold
from graphturn.wording.relations import relation_words, split_name, stems

MAX_HOPS = 3
_MAX_WORDS = 60
_VALUE_KINDS = (None, "year", "date", "number")
_SHAPES = ("noun", "verb", "of", "by", "verb with preposition", "state with preposition")


class Edge(NamedTuple):
    """A way to leave an entity. `value` is the kind of the relation's objects, where they are typed."""

    name: str
    forward: bool
    value: str | None = None


class Scores(NamedTuple):
    lengths: Tensor  # [question, MAX_HOPS]: logits of one, two and three hops
    edges: Tensor  # [question, slot, edge]: logits against "none of these", whose logit is 0


def slots(length: int) -> list[int]:
    """Which slot reads each hop. The last hop carries the question word, so it always has slot 0."""
    return [1, 2][: length - 1] + [0]  # noqa: RUF005


@lru_cache(maxsize=10_000)
def _stems_of_name(words: tuple[str, ...]) -> list[frozenset[str]]:
    """A relation's name is nobody's speech, so these may outlast the turn."""
    return [stems(word) for word in dict.fromkeys(words) if stems(word)]


@lru_cache(maxsize=10_000)
def _shape(name: str) -> int:
    """A name's grammar says which of its ends acts: compare `owner`, `owns`, `owner_of` and `owned_by`."""
    verb = relation_words(name).verb
    if verb is None:
        return _SHAPES.index("noun")
    first, last = verb.split()[0], verb.split()[-1]
    if last in LEXICON.prepositions:
        return _SHAPES.index(
            last if last in _SHAPES else f"{'state' if first in LEXICON.auxiliaries else 'verb'} with preposition"
        )
    return _SHAPES.index("verb")


class MatcherModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        self.length = nn.Linear(self.width, MAX_HOPS)
        self.focus = nn.Linear(self.width, MAX_HOPS)
        self.role = nn.Linear(self.width, 32)
        self.edge_role = nn.Linear(self.width, 2 * 32)
        self.shape_role = nn.Embedding(len(_SHAPES), 2 * 32)
        self.answer_kind = nn.Linear(self.width, len(_VALUE_KINDS))
        self.judge = nn.Sequential(nn.Linear(6, 24), nn.GELU(), nn.Linear(24, 1))
        self._relations: dict[str, tuple[Tensor, list[str]]] = {}

    def _read(self, texts: Sequence[Sequence[str]]) -> tuple[Tensor, list[list[str]]]:
        """States of [text, piece, width], zero where padded, and the word that each piece belongs to."""
        owners = [["", *(word for word in words for _ in self.pieces(word)), ""] for words in texts]
        start, end = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        ids = self.pad([[start, *(piece for word in words for piece in self.pieces(word)), end] for words in texts])
        states = self.encoder(input_ids=ids, attention_mask=ids != 0).last_hidden_state.float()
        return states * (ids != 0)[..., None], owners

    def _read_relations(self, names: Sequence[str]) -> tuple[Tensor, list[list[str]]]:
        """As `_read`. Outside training each name is read once."""
        known = {} if self.training else self._relations
        new = [name for name in dict.fromkeys(names) if name not in known]
        for start in range(0, len(new), 256):
            batch = new[start : start + 256]
            states, owners = self._read([fold(" ".join(split_name(name)))[:12] for name in batch])
            known |= {name: (row[: len(words)], words) for name, row, words in zip(batch, states, owners, strict=True)}
        padded = nn.utils.rnn.pad_sequence([known[name][0] for name in names], batch_first=True)
        return padded, [known[name][1] for name in names]

    def forward(self, questions: Sequence[str], edges: Sequence[Edge]) -> Scores:
        """Questions name their entity as "x". Shapes: q question, s slot, e edge, t and u pieces, w width."""
        asked, asked_words = self._read([fold(question)[:_MAX_WORDS] for question in questions])
        named, named_words = self._read_relations([edge.name for edge in edges])
        with torch.autocast(asked.device.type, enabled=False):
            present = asked.abs().sum(-1) > 0
            focus = self.focus(asked).masked_fill(~present[..., None], -1e4).softmax(1)  # q t s
            hops = torch.einsum("qts,qtw->qsw", focus, asked)
            whole = asked.sum(1) / present.sum(1, keepdim=True)
            relations = named.sum(1) / (named.abs().sum(-1) > 0).sum(1, keepdim=True)

            meaning = normalize(hops, dim=-1) @ normalize(relations, dim=-1).T  # q s e
            overall = normalize(whole, dim=-1) @ normalize(relations, dim=-1).T
            content = self.pad([[int(bool(stems(word))) for word in words] for words in named_words]).float()  # e u
            alike = torch.einsum("qtw,euw->qetu", normalize(asked, dim=-1), normalize(named, dim=-1))
            covered = (alike.amax(2) * content).sum(-1) / content.sum(-1).clamp(min=1)  # q e
            shared, spelt, unexplained = self._shared_words(asked_words, named_words)
            features = [meaning, torch.einsum("qts,qet->qse", focus, shared)]
            features += [value[:, None].expand_as(meaning) for value in (overall, covered, spelt, unexplained)]
            match = 20 * (meaning - 0.4) + 4 * self.judge(torch.stack(features, -1) * 2).squeeze(-1)

            # Which end of the relation is asked for depends on both the question's grammar and the name's.
            shapes = self.shape_role(torch.tensor([_shape(edge.name) for edge in edges], device=asked.device))
            ends = (self.edge_role(relations) + 0.3 * shapes).view(len(edges), 2, -1)
            ends = ends[torch.arange(len(edges)), [int(edge.forward) for edge in edges]]
            direction = self.role(hops) @ ends.T
            kinds = [_VALUE_KINDS.index(edge.value if edge.forward else None) for edge in edges]
            fits = (
                nn.functional.logsigmoid(direction + 2)
                + nn.functional.logsigmoid(self.answer_kind(hops) + 2)[..., kinds]
            )
            return Scores(self.length(whole), match + fits)

    def _shared_words(self, questions: list[list[str]], names: list[list[str]]) -> tuple[Tensor, Tensor, Tensor]:
        """The question's pieces that a name spells (q e t), the share of the name, and what is left (q e)."""
        spelling = [_stems_of_name(tuple(words)) for words in names]
        shared = torch.zeros(len(questions), len(names), max(map(len, questions))).numpy()
        spelt, left = (torch.zeros(len(questions), len(names)).numpy() for _ in range(2))
        for row, words in enumerate(questions):
            own = [stems(word) for word in words]
            said, content = frozenset().union(*own), {word for word in words if stems(word)}
            left[row] = min(len(content), 5) / 5
            for column, wanted in enumerate(spelling):
                found = [stem for stem in wanted if not stem.isdisjoint(said)]
                if found:
                    spelt[row, column] = len(found) / len(wanted)
                    left[row, column] = min(max(len(content) - len(found), 0), 5) / 5
                    shared[row, column, : len(words)] = [any(stem & one for one in found) for stem in own]
        device = self.encoder.device
        return (
            torch.tensor(shared, device=device),
            torch.tensor(spelt, device=device),
            torch.tensor(left, device=device),
        )

    @torch.inference_mode()
    def score(self, question: str, edges: Sequence[Edge]) -> tuple[list[float], list[list[float]]]:
        """The log-probability of each path length, and each slot's logit for each edge."""
        scores = self([question], edges)
        return scores.lengths[0].log_softmax(-1).tolist(), scores.edges[0].tolist()


def load_matcher(source: ModelSource) -> MatcherModel:
    return MatcherModel.load(source, source.weights("matcher"))
