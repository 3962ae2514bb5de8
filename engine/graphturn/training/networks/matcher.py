"""The relation matcher, for training."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphturn.core.english import stems
from graphturn.models.matcher import (
    MAX_HOPS,
    SHAPES,
    VALUE_KINDS,
    Edge,
    Spellings,
    lay_out,
    shape_of,
    words_of_name,
    words_of_question,
)
from graphturn.models.source import ModelSource
from graphturn.training.networks.adapted import Adapted


class Scores(NamedTuple):
    lengths: Tensor  # [question, MAX_HOPS]: logits of one, two and three hops
    edges: Tensor  # [question, slot, edge]: logits against "none of these", whose logit is 0


class MatcherModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        self.length = nn.Linear(self.width, MAX_HOPS)
        self.focus = nn.Linear(self.width, MAX_HOPS)
        self.role = nn.Linear(self.width, 32)
        self.edge_role = nn.Linear(self.width, 2 * 32)
        self.shape_role = nn.Embedding(len(SHAPES), 2 * 32)
        self.answer_kind = nn.Linear(self.width, len(VALUE_KINDS))
        self.judge = nn.Sequential(nn.Linear(6, 24), nn.GELU(), nn.Linear(24, 1))

    def _read(self, texts: Sequence[Sequence[str]]) -> tuple[Tensor, list[list[str]]]:
        """States of [text, piece, width], zero where padded, and the word that each piece belongs to."""
        rows, owners = zip(*(lay_out(self.pieces, words) for words in texts), strict=True)
        ids = self.pad(rows)
        states = self.encoder(input_ids=ids, attention_mask=ids != 0).last_hidden_state.float()
        return states * (ids != 0)[..., None], list(owners)

    def _read_relations(self, names: Sequence[str]) -> tuple[Tensor, list[list[str]]]:
        """As `_read`. Each name is read once."""
        distinct = list(dict.fromkeys(names))
        states, owners = self._read([words_of_name(name) for name in distinct])
        rows = [distinct.index(name) for name in names]
        return states[rows], [owners[row] for row in rows]

    def forward(self, questions: Sequence[str], edges: Sequence[Edge]) -> Scores:
        """Questions name their entity as "x". Shapes: q question, s slot, e edge, t and u pieces, w width."""
        asked, asked_words = self._read([words_of_question(question) for question in questions])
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
            shared, spelt, unexplained = self._shared_words(asked_words, Spellings(named_words))
            features = [meaning, torch.einsum("qts,qet->qse", focus, shared)]
            features += [value[:, None].expand_as(meaning) for value in (overall, covered, spelt, unexplained)]
            match = 20 * (meaning - 0.4) + 4 * self.judge(torch.stack(features, -1) * 2).squeeze(-1)

            # Which end of the relation is asked for depends on both the question's grammar and the name's.
            shapes = self.shape_role(torch.tensor([shape_of(edge.name) for edge in edges], device=asked.device))
            ends = (self.edge_role(relations) + 0.3 * shapes).view(len(edges), 2, -1)
            ends = ends[torch.arange(len(edges)), [int(edge.forward) for edge in edges]]
            direction = self.role(hops) @ ends.T
            kinds = [edge.answer_kind for edge in edges]
            fits = (
                nn.functional.logsigmoid(direction + 2)
                + nn.functional.logsigmoid(self.answer_kind(hops) + 2)[..., kinds]
            )
            return Scores(self.length(whole), match + fits)

    def _shared_words(self, questions: list[list[str]], names: Spellings) -> list[Tensor]:
        """For all questions, what `Spellings.shared` gives for one."""
        longest = max(map(len, questions))
        rows = [names.shared([*words, *[""] * (longest - len(words))]) for words in questions]
        return [torch.tensor(np.stack(part), device=self.encoder.device) for part in zip(*rows, strict=True)]
