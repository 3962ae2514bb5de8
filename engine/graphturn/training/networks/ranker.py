"""The ranker, for training."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from graphturn.models.ranker import Choice, lay_out
from graphturn.models.source import ModelSource
from graphturn.training.networks.adapted import Adapted


class RankerModel(Adapted):
    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__(source, settings)
        # Which part a token is in and, for a reply's, whether the context holds it too. A small model cannot learn
        # from little data, unaided, that one wrong name or number makes a reply wrong.
        self.part = nn.Embedding(4, self.width)
        self.copied = nn.Embedding(9, self.width)
        for table in (self.part, self.copied):
            nn.init.normal_(table.weight, std=0.02)
        self.head = nn.Sequential(nn.Linear(2 * self.width, 128), nn.GELU(), nn.Linear(128, 1))
        self.objection = nn.Linear(self.width, 1)

    def forward(self, choices: Sequence[Choice]) -> list[Tensor]:
        """One logit for each reply of each choice."""
        rows = [lay_out(self.pieces, choice) for choice in choices]
        ids, parts, copies, positions = (self.pad([row[column] for row in rows]) for column in range(4))
        owners = self.pad([row[4] for row in rows], -1)
        sees = (owners[:, None, :] == 0) | (owners[:, :, None] == owners[:, None, :])
        words = self.encoder.get_input_embeddings()(ids) + self.part(parts) + self.copied(copies)
        states = self.encoder.embeddings(
            inputs_embeds=words, position_ids=positions, token_type_ids=(owners > 0).long()
        )
        states = self.encoder.encoder(
            states, attention_mask=torch.where(sees, 0.0, -1e4)[:, None]
        ).last_hidden_state.float()
        logits = []
        for row, owner, choice in zip(states, owners, choices, strict=True):
            member = (owner == torch.arange(1, len(choice.replies) + 1, device=row.device)[:, None]).float()
            replies, context = member @ row / member.sum(1, keepdim=True), row[owner == 0].mean(0)
            worst = (self.objection(row).float().T + (member - 1) * 1e4).logsumexp(1) - member.sum(1).log()
            logits.append(self.head(torch.cat([replies, replies * context], -1)).float().squeeze(-1) * 3 - 2 * worst)
        return logits
