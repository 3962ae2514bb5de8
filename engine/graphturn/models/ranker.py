"""The cross-encoder that scores replies against verbalized facts and the dialogue so far.

All replies to one context share a sequence: each attends to the context and to itself, and the context to neither.
So the context is read once, and a reply's score does not depend on its rivals.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from graphturn.models.adapter import Adapter
from graphturn.models.bert import exact_bert
from graphturn.models.encoder import Encoder, load_encoder
from graphturn.models.graph import Floats
from graphturn.models.layers import Linear, gelu
from graphturn.models.pieces import Pieces
from graphturn.models.prepared import Blueprint
from graphturn.models.source import ModelSource

RANKER = Blueprint("ranker", exact_bert)

_POSITIONS, _LONGEST_CONTEXT = 512, 200
# Many facts would drown the last turn, so only the first are read. The copy marks tell of the others.
_FACTS_READ, _MOST_FACTS = 64, 100  # tokens; facts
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


def fit_context(pieces: Pieces, facts: Sequence[str], history: Sequence[str], room: int) -> list[list[int]]:
    """The facts, the older turns and the last one. What does not fit is the least relevant and the oldest."""
    known, turns = ([pieces.of_text(_comparable(text)) for text in texts] for texts in (facts, history))
    turns = [[*turn, pieces.end] for turn in turns]
    while sum(map(len, known)) + sum(map(len, turns)) > room:
        if len(turns) > 1 and (not known or sum(map(len, turns)) > room * 0.4):
            del turns[0]
        elif known:
            del known[-1]
        else:
            turns = [turns[0][len(turns[0]) - room :]]
    return [[token for row in rows for token in row] for rows in (known, turns[:-1], turns[-1:])]


def lay_out(pieces: Pieces, choice: Choice) -> list[list[int]]:
    """Columns of token ids, parts, copy marks, positions and owners: 0 for the context, and n for the nth reply."""
    end = pieces.end
    replies = [[*pieces.of_text(_comparable(reply))[: _POSITIONS - 2], end] for reply in choice.replies]
    room = min(_LONGEST_CONTEXT, _POSITIONS - 1 - max(map(len, replies)))
    known = [pieces.of_text(_comparable(fact)) for fact in choice.facts[:_MOST_FACTS]]
    read = sum(total <= _FACTS_READ for total in accumulate(map(len, known)))
    facts, older, last = fit_context(pieces, choice.facts[:read], choice.history, room)
    context = [(pieces.start, _FACTS), *((token, _FACTS) for token in facts)]
    context += [*((token, _OLDER_TURNS) for token in older), *((token, _LAST_TURN) for token in last)]
    tokens = [(token, part, 0, place, 0) for place, (token, part) in enumerate(context)]
    for number, reply in enumerate(replies, 1):
        marks = zip(_copied(reply, [*chain(*known)]), _copied(reply, [*older, *last]), strict=True)
        tokens += [
            (token, _REPLY, 3 * in_facts + in_history, len(context) + place, number)
            for place, (token, (in_facts, in_history)) in enumerate(zip(reply, marks, strict=True))
        ]
    return [list(column) for column in zip(*tokens, strict=True)]


def _copied(own: Sequence[int], other: Sequence[int]) -> list[int]:
    """1 where the other text has the token, and 2 where it has it beside the same neighbour."""
    tokens, pairs = set(other), set(pairwise(other))
    return [
        2 if (before, token) in pairs or (token, after) in pairs else int(token in tokens)
        for before, token, after in zip([-1, *own], own, [*own[1:], -1], strict=False)
    ]


class CrossEncoder:
    def __init__(self, encoder: Encoder, adapter: Adapter) -> None:
        self._encoder, self._parts, self._copies = encoder, adapter["part.weight"], adapter["copied.weight"]
        self._hidden, self._fit, self._objection = (Linear(adapter, name) for name in ("head.0", "head.2", "objection"))

    def score(self, choice: Choice) -> list[float]:
        """A logit for each reply."""
        parts = (
            choice.replies[start : start + _REPLIES_AT_ONCE]
            for start in range(0, len(choice.replies), _REPLIES_AT_ONCE)
        )
        return [logit for replies in parts for logit in self._score_together(choice._replace(replies=replies))]

    def _score_together(self, choice: Choice) -> list[float]:
        ids, parts, copies, positions, owners = np.array(lay_out(self._encoder.pieces, choice), np.int64)[:, None]
        sees = (owners[:, None, :] == 0) | (owners[:, :, None] == owners[:, None, :])
        added = self._parts[parts] + self._copies[copies]
        states = self._encoder.states(ids, positions, owners.clip(max=1), sees, added)
        context = states[owners == 0].mean(0)
        return [self._logit(states[owners == number], context) for number in range(1, len(choice.replies) + 1)]

    def _logit(self, reply: Floats, context: Floats) -> float:
        mean = reply.mean(0)
        fit = self._fit(gelu(self._hidden(np.concatenate([mean, mean * context]))))[0]
        # One bad token is enough to sink a reply, which a mean would hide.
        worst = np.logaddexp.reduce(self._objection(reply)[:, 0]) - np.log(len(reply))
        return float(3 * fit - 2 * worst)


def load_ranker(source: ModelSource, weights: Path | None = None) -> CrossEncoder:
    adapter = Adapter(weights or source.weights(RANKER.name))
    return CrossEncoder(load_encoder(source, RANKER, adapter), adapter)
