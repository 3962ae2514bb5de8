"""Trains the word tagger on generated utterances."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphturn.models.files import ENCODER
from graphturn.models.source import ModelSource
from graphturn.training.loop import batches_of_like_length, fit
from graphturn.training.networks.tagger import TaggerModel
from graphturn.training.slots import SlotValues, read_film_names
from graphturn.training.utterances import Example, Tagged, UtteranceWriter

_HEADS = Tagged._fields[1:]
_IGNORED = -100


def train_tagger(
    source: ModelSource,
    films: Path,
    out: Path,
    *,
    templates: Sequence[str] = (),
    examples: int = 140_000,
    seed: int = 0,
) -> None:
    """`films` is Freebase's film N-Quads, which lends real titles and names to the phrases."""
    random = Random(seed)
    torch.manual_seed(seed)
    writer = UtteranceWriter(random, SlotValues(random, *read_film_names(films), templates))
    data = [writer.example() for _ in range(examples)]
    labels = {head: sorted({getattr(word, head) for example in data for word in example.words}) for head in _HEADS}
    model = TaggerModel(source, {"base": ENCODER, "labels": labels}).to(source.device)
    model.add_adapter(rank=24)

    def loss_of(batch: list[Example]) -> Tensor:
        logits = model([([word.word for word in example.words], example.awaiting) for example in batch])
        losses = []
        for head in _HEADS:
            wanted = [[labels[head].index(getattr(word, head)) for word in example.words] for example in batch]
            target = model.pad(wanted, _IGNORED)
            losses.append(cross_entropy(logits[head].transpose(1, 2), target, label_smoothing=0.01))
        return torch.stack(losses).sum()

    batches = batches_of_like_length(data, 40, lambda example: len(example.words), random)
    fit(model, batches, loss_of, rate=2e-3, out=out)
