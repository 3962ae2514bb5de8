"""The cross-encoder that scores a reply against verbalized facts and the dialogue so far."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from graphturn.models.adapted import Adapted
from graphturn.models.source import ModelSource

_LONGEST_INPUT = 512


class Pair(NamedTuple):
    facts: Sequence[str]  # most relevant first
    history: Sequence[str]  # oldest first
    reply: str


class RankerModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        self.head = nn.Linear(self.width, 1)
        # Marks each token of the reply that the context holds too, and the other way round. Without it, a small
        # model does not learn from little data that one wrong name or number makes a reply wrong.
        self.copied = nn.Embedding(4, self.width)
        nn.init.zeros_(self.copied.weight)

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.backend_tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def encode(self, pair: Pair) -> tuple[list[int], list[int]]:
        """The context's ids and the reply's. What does not fit goes from the least relevant facts and the oldest turns."""
        reply = self._ids(pair.reply)[: _LONGEST_INPUT - 3]
        facts, turns = ([self._ids(text) for text in texts] for texts in (pair.facts, pair.history))
        room = max(self.settings["tokens"] - len(reply) - 4, 0)
        while sum(map(len, facts)) + sum(map(len, turns)) > room:
            if len(turns) > 1 and sum(map(len, turns)) > room / 3:
                del turns[0]
            elif facts:
                del facts[-1]
            else:
                turns = [[token for turn in turns for token in turn][-room:] if room else []]
        end = self.tokenizer.sep_token_id
        context = [*(token for fact in facts for token in fact), end, *(token for turn in turns for token in turn)]
        return [self.tokenizer.cls_token_id, *(context if room else ()), end], [*reply, end]

    def forward(self, pairs: Sequence[Pair]) -> Tensor:
        encoded = [self.encode(pair) for pair in pairs]
        ids = self.pad([[*context, *reply] for context, reply in encoded])
        segments = self.pad([[0] * len(context) + [1] * len(reply) for context, reply in encoded])
        words = self.encoder.get_input_embeddings()(ids)
        if self.settings["marks_copies"]:
            words = words + self.copied(self.pad([[*_copied(context, reply, 0), *_copied(reply, context, 1)] for context, reply in encoded]))
        states = self.encoder(inputs_embeds=words, token_type_ids=segments, attention_mask=ids != 0).last_hidden_state
        logits: Tensor = self.head(states[:, 0]).float().squeeze(-1)
        return logits

    @torch.inference_mode()
    def score(self, pairs: Sequence[Pair]) -> list[float]:
        return [logit for start in range(0, len(pairs), 16) for logit in self(pairs[start : start + 16]).tolist()]


def _copied(own: Sequence[int], other: Sequence[int], missing: int) -> list[int]:
    """2 where the other side has the token, and 3 where it has it beside the same neighbour."""
    tokens, pairs = set(other), set(zip(other, other[1:], strict=False))
    return [
        3 if (before, token) in pairs or (token, after) in pairs else 2 if token in tokens else missing
        for before, token, after in zip([-1, *own], own, [*own[1:], -1], strict=False)
    ]


def load_ranker(source: ModelSource) -> RankerModel:
    return RankerModel.load(source, source.weights("ranker"))
