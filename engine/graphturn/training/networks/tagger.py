"""The word tagger, for training."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from graphturn.models.adapter import Adapter
from graphturn.models.source import ModelSource
from graphturn.models.tagger import lay_out
from graphturn.training.networks.adapted import Adapted


class TaggerModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        self.heads = nn.ModuleDict(
            {head: nn.Linear(self.width, len(labels)) for head, labels in settings["labels"].items()}
        )

    @torch.no_grad()
    def go_on_from(self, adapter: Adapter) -> None:
        """Its labels may be others. A new one starts out unlikely."""
        body = [name for name in adapter.names if not name.startswith("heads.")]
        self.load_state_dict({name: torch.from_numpy(adapter[name]) for name in body}, strict=False)
        for head, labels in self.settings["labels"].items():
            known = adapter.settings["labels"][head]
            for part, values in self.heads[head].named_parameters():
                saved = torch.from_numpy(adapter[f"heads.{head}.{part}"])
                for row, label in enumerate(labels):
                    values[row] = saved[known.index(label)] if label in known else saved.mean(0)

    def forward(self, utterances: Sequence[tuple[Sequence[str], str | None]]) -> dict[str, Tensor]:
        """Takes (words, what the last reply asked for). Gives logits of [batch, word, label] for each head."""
        rows, firsts = zip(*(lay_out(self.pieces, *utterance) for utterance in utterances), strict=True)
        batch = self.pad(rows)
        states = self.encoder(input_ids=batch, attention_mask=batch != 0).last_hidden_state
        by_word = states.gather(1, self.pad(firsts)[..., None].expand(-1, -1, self.width))
        return {head: layer(by_word).float() for head, layer in self.heads.items()}
