"""The mask builder: a subgraph and a dialogue as GPT-2's word, segment and position ids, and an attention mask.

    words     <start> | directed by Tim Burton | Big Fish | \\n I loved Big Fish | \\n Burton directed it. \\n
    segments  <pad>   | <relation>  <entity>   | <entity> | <user>              | <agent>
              sink      graph block, masked by its edges    dialogue: causal, and sees the whole graph

Shapes are noted with b for the batch and t for tokens.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import accumulate, zip_longest
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Fact
from graphturn.core.voice import Voice, shipped_voice
from graphturn.models.devices import INSTALL_TORCH
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.items import Item, distinct_items, fact_items
from graphturn.reply.generator.tokens import Tokens

if TYPE_CHECKING:
    from torch import Tensor

ENCODINGS = ("series", "parallel", "triples", "paraphrase")
MAX_POSITIONS = 1024
IGNORED = -100  # the label of a token that is not scored
NO_ITEM = -1


@dataclass(frozen=True)
class Layout:
    encoding: str = "series"
    masked: bool = True  # a graph token sees only its own and neighbouring items
    shared_positions: bool = True  # items overlap in position, and the graph block attends both ways

    @classmethod
    def of(cls, encoding: str, masked: bool | None = None, shared_positions: bool | None = None) -> "Layout":
        """By default the two graph encodings have the mask and shared positions, and the baselines neither."""
        encoding = "paraphrase" if encoding == "paraphrases" else encoding
        if encoding not in ENCODINGS:
            raise GraphturnError(f"There is no encoding {encoding!r}. Use one of: {', '.join(ENCODINGS)}.")
        masked = encoding in ("series", "parallel") if masked is None else masked
        return cls(encoding, masked, masked if shared_positions is None else shared_positions)


class Sample(NamedTuple):
    words: list[int]
    segments: list[int]
    positions: list[int]
    owners: list[int]  # for each token of the sink and the graph block, its item
    sees: NDArray[np.bool_]  # [t, t]: whether the row's token attends to the column's
    items: list[Item]
    reply_start: int  # the first token to predict


@dataclass(frozen=True)
class GraphEncoding:
    """Padded on the right. Pass `segment_ids` as `token_type_ids`; the mask replaces the model's causal one."""

    input_ids: "Tensor"  # [b, t]
    segment_ids: "Tensor"  # [b, t]
    position_ids: "Tensor"  # [b, t]
    attention_mask: "Tensor"  # [b, 1, t, t]: 0 to attend, and the lowest float32 not to
    labels: "Tensor"  # [b, t]: the reply's tokens, and -100 elsewhere
    item_ids: "Tensor"  # [b, t]: the item that a graph token belongs to, and -1 elsewhere


def encode_graph(
    subgraph: Subgraph | Sequence[Subgraph],
    tokenizer: Any,
    *,
    encoding: str,
    history: Sequence[str] | Sequence[Sequence[str]] = (),
    reply: str | Sequence[str] | None = None,
    seed: int | None = None,
    masked: bool | None = None,
    shared_positions: bool | None = None,
) -> GraphEncoding:
    """Encodes one subgraph, or a list of them with a list of histories and of replies. `seed` shuffles the items.

    The history is oldest first and ends with the user's utterance. Its oldest part is cut where positions run out.
    """
    if not find_spec("torch"):
        raise GraphturnError(f"encode_graph returns PyTorch's tensors. {INSTALL_TORCH}.")
    tokens, layout = Tokens(tokenizer), Layout.of(encoding, masked, shared_positions)
    random = None if seed is None else Random(seed)
    samples = [
        build_sample(one.facts, tokens, layout, said, answer, random)
        for one, said, answer in _batch(subgraph, history, reply)
    ]
    return collate(samples, tokens)


def _batch(subgraph: Any, history: Any, reply: Any) -> list[tuple[Subgraph, Sequence[str], str | None]]:
    if isinstance(subgraph, Subgraph):
        subgraph, history, reply = [subgraph], [history], [reply]
    if not isinstance(subgraph, Sequence) or not subgraph or not all(isinstance(one, Subgraph) for one in subgraph):
        raise GraphturnError(f"{subgraph!r:.80} is no Subgraph. Use Engine.subgraph or Subgraph.from_triples.")
    history, reply = history or [()] * len(subgraph), [None] * len(subgraph) if reply is None else reply
    fitting = all(isinstance(own, list | tuple) and len(own) == len(subgraph) for own in (history, reply)) and all(
        isinstance(said, list | tuple) and all(isinstance(text, str) for text in (*said, answer or ""))
        for said, answer in zip(history, reply, strict=True)
    )
    if not fitting:
        raise GraphturnError("history or reply does not fit. For each subgraph, pass a list of strings and a string.")
    return list(zip(subgraph, history, reply, strict=True))


def build_sample(
    facts: Sequence[Fact],
    tokens: Tokens,
    layout: Layout,
    history: Sequence[str] = (),
    reply: str | None = None,
    random: Random | None = None,
    *,
    limit: int = MAX_POSITIONS,
    voice: Voice | None = None,
) -> Sample:
    """Without a reply, the sample ends where the reply would begin."""
    if layout.encoding in ("series", "parallel"):
        items = distinct_items(facts)
    else:
        items = fact_items(facts, (voice or shipped_voice()) if layout.encoding == "paraphrase" else None)
    pairs = [_item_tokens(item, tokens, layout.encoding) for item in items]
    order = list(range(len(items)))
    if random:
        random.shuffle(order)

    # GPT-2 parks spare attention on position 0, so a token without content takes that place.
    graph = [(tokens.start, tokens.pad), *(pair for place in order for pair in pairs[place])]
    owners = [NO_ITEM, *(place for place in order for _ in pairs[place])]
    positions = list(range(len(graph)))
    if layout.shared_positions:
        starts = _shared_starts(items, [len(own) for own in pairs])
        positions = [0, *(starts[place] + offset for place in order for offset in range(len(pairs[place])))]

    answer = [] if reply is None else [*tokens.of(reply), tokens.turn]
    first = max(positions) + 1
    room = limit - first - 1 - len(answer)
    if room < 0:
        raise GraphturnError(
            f"The graph and the reply need {limit - room:,} positions, and there are {limit:,}. "
            "Use shared positions, fewer facts or shorter names."
        )
    said = [
        (word, tokens.user if (len(history) - place) % 2 else tokens.agent)
        for place, text in enumerate(history)
        for word in (tokens.turn, *tokens.of(text))
    ]
    dialogue = [*said[max(len(said) - room, 0) :], *((word, tokens.agent) for word in (tokens.turn, *answer))]
    positions += range(first, first + len(dialogue))

    words, segments = (list(layer) for layer in zip(*graph, *dialogue, strict=True))
    sees = _visibility(items, owners, len(words), layout)
    return Sample(words, segments, positions, owners, sees, items, len(words) - len(answer))


def _item_tokens(item: Item, tokens: Tokens, encoding: str) -> list[tuple[int, int]]:
    """Pairs of a word and a segment."""
    label, role = tokens.of(item.label), tokens.of(item.role)
    if encoding == "parallel":
        return list(zip_longest(label, role, fillvalue=tokens.pad))
    return [*((word, tokens.relation) for word in role), *((word, tokens.entity) for word in label)]


def _shared_starts(items: Sequence[Item], lengths: Sequence[int]) -> list[int]:
    """Each layer has one band of positions. Subjects end where their objects begin, so an edge reads as a phrase."""
    widths = [0] * (1 + max((item.layer for item in items), default=0))
    for item, length in zip(items, lengths, strict=True):
        widths[item.layer] = max(widths[item.layer], length)
    bands = list(accumulate(widths, initial=1))
    return [bands[item.layer] if item.layer else bands[1] - size for item, size in zip(items, lengths, strict=True)]


def _visibility(items: Sequence[Item], owners: Sequence[int], length: int, layout: Layout) -> NDArray[np.bool_]:
    sees = np.tri(length, dtype=np.bool_)  # [t, t]
    block = slice(1, len(owners))
    if layout.shared_positions:
        sees[block, block] = True
    if layout.masked and items:
        adjacent = np.zeros((len(items), len(items)), np.bool_)
        for place, item in enumerate(items):
            adjacent[place, list(item.neighbours)] = True
        sees[block, block] &= adjacent[np.ix_(owners[1:], owners[1:])]
    return sees


def additive(sees: NDArray[np.bool_]) -> NDArray[np.float32]:
    """A boolean or 0/1 mask would leak silently: the model adds it to the attention scores."""
    return np.where(sees, np.float32(0), np.finfo(np.float32).min)


def collate(samples: Sequence[Sample], tokens: Tokens) -> GraphEncoding:
    import torch

    longest = max(len(sample.words) for sample in samples)

    def padded(rows: Sequence[Sequence[int]], value: int) -> "Tensor":
        return torch.tensor([[*row, *[value] * (longest - len(row))] for row in rows])

    sees = np.tile(np.eye(longest, dtype=np.bool_), (len(samples), 1, 1, 1))  # [b, 1, t, t]; padding sees itself
    for own, sample in zip(sees, samples, strict=True):
        own[0, : len(sample.words), : len(sample.words)] = sample.sees
    return GraphEncoding(
        padded([sample.words for sample in samples], tokens.pad),
        padded([sample.segments for sample in samples], tokens.pad),
        padded([sample.positions for sample in samples], 0),
        torch.from_numpy(additive(sees)),
        padded([[*[IGNORED] * one.reply_start, *one.words[one.reply_start :]] for one in samples], IGNORED),
        padded([sample.owners for sample in samples], NO_ITEM),
    )
