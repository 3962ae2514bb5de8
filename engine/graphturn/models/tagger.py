"""The word tagger: one pass over an utterance marks its names, its acts and their cue words."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from graphturn.models.adapted import Adapted
from graphturn.models.source import ModelSource

_WINDOW = 80  # words; with six pieces each they still fit the encoder


class TaggerModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        self.labels: dict[str, list[str]] = settings["labels"]
        self.heads = nn.ModuleDict({head: nn.Linear(self.width, len(names)) for head, names in self.labels.items()})

    def forward(self, utterances: Sequence[tuple[Sequence[str], str | None]]) -> dict[str, Tensor]:
        """Takes (words, what the last reply asked for). Gives logits of [batch, word, label] for each head."""
        rows, firsts = [], []
        for words, awaiting in utterances:
            ids = [self.tokenizer.cls_token_id, self.pieces(awaiting or "open")[0], self.tokenizer.sep_token_id]
            first = []
            for word in words:
                first.append(len(ids))
                ids += self.pieces(word)
            rows.append([*ids, self.tokenizer.sep_token_id])
            firsts.append(first)
        batch = self.pad(rows)
        states = self.encoder(input_ids=batch, attention_mask=batch != 0).last_hidden_state
        by_word = states.gather(1, self.pad(firsts)[..., None].expand(-1, -1, self.width))
        return {head: layer(by_word).float() for head, layer in self.heads.items()}

    @torch.inference_mode()
    def tag(self, words: Sequence[str], awaiting: str | None) -> dict[str, list[dict[str, float]]]:
        """For each head and word, the probability of each label."""
        tags: dict[str, list[dict[str, float]]] = {head: [] for head in self.labels}
        for start in range(0, len(words), _WINDOW):
            for head, logits in self([(words[start : start + _WINDOW], awaiting)]).items():
                tags[head] += [dict(zip(self.labels[head], row, strict=True)) for row in logits[0].softmax(-1).tolist()]
        return tags


def load_tagger(source: ModelSource) -> TaggerModel:
    return TaggerModel.load(source, source.weights("tagger"))
