"""Beam search and top-k sampling under the graph mask, with a key-value cache.

All beams are one sequence to the model: each step appends a token for each beam, and the mask lets it see the prefix
and its own ancestors alone. So the prefix is encoded and stored once, and the cache is never reordered.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from graphturn.reply.generator.constraints import Constraints, Spelling
from graphturn.reply.generator.masks import Sample
from graphturn.reply.generator.tokens import Tokens

MOST_TOKENS = 56
_BLOCK = 128


class Runtime(Protocol):
    def new_cache(self) -> Any: ...

    def extend(
        self, cache: Any, ids: NDArray[np.int64], sees: NDArray[np.bool_], wanted: Sequence[int]
    ) -> NDArray[np.float32]:
        """Appends tokens to the cache, and gives log-probabilities of the next token after the `wanted` ones.

        `ids` is [3, new]: words, segments, positions. `sees` is [new, cached + new].
        """


@dataclass(frozen=True)
class Search:
    width: int = 4
    top_k: int | None = None  # None searches; a number samples among so many tokens
    temperature: float = 0.8
    spread: float = 1.5  # what each place behind its best sibling costs a beam, so that beams part early
    least_tokens: int = 4
    most_tokens: int = MOST_TOKENS


class Hypothesis(NamedTuple):
    spelling: Spelling
    log_probability: float
    sees: NDArray[np.bool_]  # its own tokens in the cache

    @property
    def score(self) -> float:
        return self.log_probability / len(self.spelling.ids)


def decode(
    runtime: Runtime,
    prefix: Sample,
    tokens: Tokens,
    constraints: Constraints,
    search: Search,
    random: np.random.Generator,
) -> list[Hypothesis]:
    """Replies, likeliest first. Those that ran out of tokens come only if no other ended."""
    cache, length = runtime.new_cache(), len(prefix.words)
    chances = runtime.extend(cache, np.array(prefix[:3]), prefix.sees, [length - 1])
    live = [Hypothesis(Spelling(), 0.0, np.arange(length + search.width * search.most_tokens) < length)]
    if search.top_k:
        live, chances = live * search.width, chances.repeat(search.width, 0)
    ended: list[Hypothesis] = []
    for step in range(1, search.most_tokens + 1):
        options = []
        for one, row in zip(live, chances, strict=True):
            best = _best(row, constraints, one.spelling, search, tokens.turn if step <= search.least_tokens else None)
            picked = enumerate(_pick(best, row, search, random))
            options += [(one.log_probability + float(row[token]), one, token, behind) for behind, token in picked]
        options.sort(key=lambda option: search.spread * option[3] - option[0])
        going_on: list[Hypothesis] = []
        for place, (total, parent, token, _) in enumerate(options):
            if len(going_on) == search.width:
                break
            if token != tokens.turn:
                going_on.append(Hypothesis(constraints.extended(parent.spelling, token), total, parent.sees.copy()))
            elif place < search.width:
                ended.append(parent._replace(log_probability=total))
        live = going_on or live
        if not going_on or len(ended) >= search.width or step == search.most_tokens:
            break
        for place, one in enumerate(live):
            one.sees[length + place] = True
        length += len(live)
        ids = np.array([(one.spelling.ids[-1], tokens.agent, prefix.positions[-1] + step) for one in live]).T
        chances = runtime.extend(cache, ids, np.stack([one.sees[:length] for one in live]), range(len(live)))
    return sorted(ended or live, key=lambda one: -one.score)


def _best(
    row: NDArray[np.float32], constraints: Constraints, spelling: Spelling, search: Search, unwanted: int | None
) -> list[int]:
    """The likeliest tokens that are allowed, best first."""
    bias, allowed, banned = constraints.allowed(spelling)
    count, found = search.top_k or search.width + 1, set(allowed)
    if bias is not None:
        biased = row + bias
        biased[banned] = -np.inf
        found.update(_largest(biased, count))
    return sorted(found - {*banned, unwanted}, key=lambda token: (-row[token], token))[:count]


def _largest(values: NDArray[np.float32], count: int) -> list[int]:
    """The largest of each block give a floor, which leaves few of the 50,000 to sort."""
    whole = len(values) // _BLOCK * _BLOCK
    floor = np.partition(values[:whole].reshape(_BLOCK, -1).max(0), -count)[-count]
    above = np.flatnonzero(values >= max(floor, -1e30))
    return list(above[np.argsort(-values[above])[:count]].tolist())


def _pick(best: list[int], row: NDArray[np.float32], search: Search, random: np.random.Generator) -> list[int]:
    if not search.top_k or not best:
        return best
    weights = np.exp((row[best] - row[best[0]]).astype(np.float64) / search.temperature)
    return [best[random.choice(len(best), p=weights / weights.sum())]]
