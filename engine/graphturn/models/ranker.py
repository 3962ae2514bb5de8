"""The cross-encoder that scores replies against verbalized facts and the dialogue so far.

All replies to one context share a sequence: each attends to the context and to itself, and the context to neither.
So the context is read once, and a reply's score does not depend on its rivals.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from graphturn.models.adapted import Adapted
from graphturn.models.source import ModelSource

_POSITIONS, _LONGEST_CONTEXT = 512, 200
_REPLIES_AT_ONCE = 12
_FACTS, _OLDER_TURNS, _LAST_TURN, _REPLY = range(4)


class Choice(NamedTuple):
    facts: Sequence[str]  # most relevant first
    history: Sequence[str]  # oldest first
    replies: Sequence[str]


def _comparable(text: str) -> str:
    """One spelling for what people write in several ways: phone numbers in groups, and 14:00 as 2 o'clock."""
    text = re.sub(r"\+[\d ]{6,}\d", lambda number: number[0].replace(" ", ""), text)
    return re.sub(
        r"\b(\d\d?):(\d\d)\b", lambda at: f"{int(at[1]) % 12 or 12}{' o’clock' if at[2] == '00' else f':{at[2]}'}", text
    ).replace("’", "'")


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

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.backend_tokenizer.encode(_comparable(text), add_special_tokens=False).ids
        return ids

    def fit_context(self, facts: Sequence[str], history: Sequence[str], room: int) -> list[list[int]]:
        """The facts, the older turns and the last one. What does not fit is the least relevant and the oldest."""
        known, turns = ([self._ids(text) for text in texts] for texts in (facts, history))
        turns = [[*turn, self.tokenizer.sep_token_id] for turn in turns]
        while sum(map(len, known)) + sum(map(len, turns)) > room:
            if len(turns) > 1 and (not known or sum(map(len, turns)) > room * 0.4):
                del turns[0]
            elif known:
                del known[-1]
            else:
                turns = [turns[0][len(turns[0]) - room :]]
        return [[token for row in rows for token in row] for rows in (known, turns[:-1], turns[-1:])]

    def forward(self, choices: Sequence[Choice]) -> list[Tensor]:
        """One logit for each reply of each choice."""
        rows = [self._lay_out(choice) for choice in choices]
        ids, parts, copies, positions = (self.pad([row[column] for row in rows]) for column in range(4))
        owners = self.pad([row[4] for row in rows], -1)  # 0 is the context, and n the nth reply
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
            # One bad token is enough to sink a reply, which a mean would hide.
            worst = (self.objection(row).float().T + (member - 1) * 1e4).logsumexp(1) - member.sum(1).log()
            logits.append(self.head(torch.cat([replies, replies * context], -1)).float().squeeze(-1) * 3 - 2 * worst)
        return logits

    def _lay_out(self, choice: Choice) -> list[list[int]]:
        """Columns of token ids, parts, copy marks, positions and owners."""
        end = self.tokenizer.sep_token_id
        replies = [[*self._ids(reply)[: _POSITIONS - 2], end] for reply in choice.replies]
        room = min(_LONGEST_CONTEXT, _POSITIONS - 1 - max(map(len, replies)))
        facts, older, last = self.fit_context(choice.facts, choice.history, room)
        context = [(self.tokenizer.cls_token_id, _FACTS), *((token, _FACTS) for token in facts)]
        context += [*((token, _OLDER_TURNS) for token in older), *((token, _LAST_TURN) for token in last)]
        tokens = [(token, part, 0, place, 0) for place, (token, part) in enumerate(context)]
        for number, reply in enumerate(replies, 1):
            marks = zip(_copied(reply, facts), _copied(reply, [*older, *last]), strict=True)
            tokens += [
                (token, _REPLY, 3 * in_facts + in_history, len(context) + place, number)
                for place, (token, (in_facts, in_history)) in enumerate(zip(reply, marks, strict=True))
            ]
        return [list(column) for column in zip(*tokens, strict=True)]

    @torch.inference_mode()
    def score(self, choice: Choice) -> list[float]:
        parts = (
            choice.replies[start : start + _REPLIES_AT_ONCE]
            for start in range(0, len(choice.replies), _REPLIES_AT_ONCE)
        )
        return [logit for replies in parts for logit in self([choice._replace(replies=replies)])[0].tolist()]


def _copied(own: Sequence[int], other: Sequence[int]) -> list[int]:
    """1 where the other text has the token, and 2 where it has it beside the same neighbour."""
    tokens, pairs = set(other), set(pairwise(other))
    return [
        2 if (before, token) in pairs or (token, after) in pairs else int(token in tokens)
        for before, token, after in zip([-1, *own], own, [*own[1:], -1], strict=False)
    ]


def load_ranker(source: ModelSource) -> RankerModel:
    return RankerModel.load(source, source.weights("ranker"))
