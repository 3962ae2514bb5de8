"""Trains the reader."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim import swa_utils

from graphturn.models.adapter import Adapter, save_adapter
from graphturn.models.source import ModelSource
from graphturn.training.networks.reader import Batch, ReaderModel
from graphturn.training.reading.corpus import Prepared, common_words
from graphturn.understand.reader.decoding import NameVectors
from graphturn.understand.reader.features import name_of, owner_of
from graphturn.understand.reader.grammar import KEYWORDS
from graphturn.understand.reader.symbols import Choices, Place, allowed_terminals, given, symbol_table

_BATCH, _PARTS = 20, 7  # a step takes several batches, each of examples of like size
_MATRIX_RATE, _RATE = 0.008, 0.002
_DRAWN_AT_ONCE = 10_000
# Of the examples that are drawn. Those in the words of a chat count for more than their number.
_MIXTURE = {"written": 47, "composed": 17, "questions": 10, "synonyms": 3, "sparc": 7, "cosql": 6, "commands": 1}
_MIXTURE |= {"metaqa": 4, "simplequestions": 3, "wikisql": 2, "tables": 4, "renamed": 1}
_CHECKPOINT_SECONDS = 120
_IGNORED = -100


class _Orthogonal(torch.optim.Optimizer):
    """Muon (Jordan et al., 2024): a matrix moves along its momentum with all singular values made alike."""

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix)).lerp_(matrix.grad, 0.08)
                update, is_tall = matrix.grad.lerp(momentum, 0.92), matrix.shape[0] > matrix.shape[1]
                update = (update.T if is_tall else update) / (update.norm() + 1e-9)
                for _ in range(5):
                    square = update @ update.T
                    update = torch.addmm(
                        update, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), update, beta=3.4445
                    )
                scale = max(1, matrix.shape[0] / matrix.shape[1]) ** 0.5
                matrix.mul_(1 - 0.03 * group["lr"]).sub_(update.T if is_tall else update, alpha=group["lr"] * scale)


class Batching:
    def __init__(self, words: Sequence[str], vector: Callable[[str], np.ndarray]) -> None:
        self._symbols, self._vector = symbol_table(words), vector

    def __call__(self, examples: Sequence[Prepared]) -> tuple[Batch, Tensor, Tensor, Tensor]:
        """With the choices that each step allows, the right one, and for each node whether it is an unknown word."""
        inputs = [given(one.nodes, one.words.astype(np.float32), self._symbols, self._vector) for one in examples]
        nodes, steps = max(len(one.vectors) for one in inputs), max(len(one.choices) for one in examples)

        def padded(rows: Sequence[np.ndarray], *size: int, value: float = 0) -> Tensor:
            whole = np.full((len(rows), *size, *rows[0].shape[len(size) :]), value, rows[0].dtype)
            for index, row in enumerate(rows):
                whole[index][tuple(slice(length) for length in row.shape)] = row
            return torch.from_numpy(whole)

        walks = [list(_walk(one)) for one in examples]
        places = padded([np.array([place[1:] for place, _ in walk]) for walk in walks], steps)
        parts = (
            *(padded(part, nodes) for part in list(zip(*inputs, strict=True))[:5]),
            padded([one.pairs for one in inputs], nodes, nodes),
            padded([np.ones(one.words, bool) for one in inputs], nodes),
            padded([np.ones(len(one.vectors), bool) for one in inputs], nodes),
            *places.unbind(-1),
            padded([np.array([allowed_terminals(place.stack) for place, _ in walk]) for walk in walks], steps),
        )
        allowed = padded([np.array([mask for _, mask in walk]) for walk in walks], steps, len(KEYWORDS) + nodes)
        right = padded([np.array(one.choices) for one in examples], steps, value=_IGNORED)
        marks = [
            np.array(
                [-1 if one.unknown is None else place in one.unknown for place in range(len(one.words))], np.float32
            )
            for one in examples
        ]
        return Batch(*parts), allowed, right, padded(marks, nodes, value=-1)


def _walk(example: Prepared) -> Iterator[tuple[Place, np.ndarray]]:
    choices, place = Choices(example.nodes), Place()
    for choice in example.choices:
        yield place, choices.allowed(place)
        place = choices.after(place, choice)


def losses(model: ReaderModel, batch: Batch, allowed: Tensor, right: Tensor, marks: Tensor) -> tuple[Tensor, Tensor]:
    """Summed over the batch, and how many of its readings are likeliest at each step."""
    logits, unknown = model(batch)
    logits = logits.masked_fill(~allowed, -1e4)
    writing = functional.cross_entropy(logits.flatten(0, 1), right.flatten(), ignore_index=_IGNORED, reduction="sum")
    marking = functional.binary_cross_entropy_with_logits(
        unknown, marks.clamp(min=0), (marks >= 0).float(), reduction="sum"
    )
    return writing + marking, ((logits.argmax(-1) == right) | (right == _IGNORED)).all(1).sum()


def train_reader(
    examples: Sequence[Prepared],
    models: ModelSource,
    out: Path,
    *,
    minutes: float,
    seed: int = 0,
    start: Path | None = None,
) -> None:
    """The rate falls with the time that is left, so it ends when it is told to, on any machine."""
    torch.manual_seed(seed)
    random, earlier = Random(seed), Adapter(start) if start else None
    words = earlier.settings["words"] if earlier else common_words(examples)
    names = models.shared(NameVectors)
    names(["", *{name(item) for one in examples for item in one.nodes.items for name in (name_of, owner_of)}])
    model, batching = ReaderModel(len(symbol_table(words))), Batching(words, names.known.__getitem__)
    if earlier:
        model.load_state_dict({name: torch.from_numpy(earlier[name]) for name in earlier.names})
    named = dict(model.named_parameters())
    matrices = [
        name for name, value in named.items() if value.ndim == 2 and min(value.shape) >= 192 and "symbols" not in name
    ]
    optimizers = {
        _Orthogonal([named.pop(name) for name in matrices], {"lr": _MATRIX_RATE}): _MATRIX_RATE,
        torch.optim.AdamW(named.values(), _RATE, betas=(0.9, 0.98), weight_decay=0.01, fused=True): _RATE,
    }
    settings = {"words": words, "decoder_layers": len(model.decoder)}
    averaged = swa_utils.AveragedModel(model, multi_avg_fn=swa_utils.get_ema_multi_avg_fn(0.985))
    began = saved = time.monotonic()
    seen, tally = 0, np.zeros(3)
    for number, group in enumerate(_batches(examples, random), 1):
        loss, right = losses(model, *batching(group))
        (loss / _BATCH / _PARTS).backward()
        seen, tally = seen + len(group), np.add(tally, (len(group), loss.item(), right.item()))
        if number % _PARTS:
            continue
        left = 1 - (time.monotonic() - began) / (60 * minutes)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0)
        for optimizer, rate in optimizers.items():
            optimizer.param_groups[0]["lr"] = rate * max(min(number / _PARTS / 60, 1, left / 0.7), 0)
            optimizer.step()
            optimizer.zero_grad()
        averaged.update_parameters(model)
        if left <= 0 or time.monotonic() - saved > _CHECKPOINT_SECONDS:
            save_adapter(averaged.module, settings, out)
            print(f"{seen:,} examples: loss {tally[1] / tally[0]:.3f}, {tally[2] / tally[0]:.1%} right", flush=True)
            saved, tally = time.monotonic(), np.zeros(3)
        if left <= 0:
            return


def _batches(examples: Sequence[Prepared], random: Random) -> Iterator[list[Prepared]]:
    by_source = defaultdict(list)
    for example in examples:
        by_source[example.source].append(example)
    streams = {source: _shuffled_forever(own, random) for source, own in by_source.items()}
    while True:
        sources = random.choices(list(streams), [_MIXTURE[source] for source in streams], k=_DRAWN_AT_ONCE)
        yield from _of_like_size([next(streams[source]) for source in sources], random)


def _shuffled_forever(examples: Sequence[Prepared], random: Random) -> Iterator[Prepared]:
    while True:
        yield from random.sample(examples, len(examples))


def _of_like_size(examples: list[Prepared], random: Random) -> list[list[Prepared]]:
    """In nodes and in steps, so that little time goes to padding."""
    ordered = sorted(examples, key=lambda one: (len(one.nodes.traits) // 4, len(one.choices)))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    return random.sample(batches, len(batches))
