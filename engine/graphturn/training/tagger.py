"""Trains the word tagger and the listener."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor

from graphturn.models.adapter import Adapter
from graphturn.models.files import ENCODER
from graphturn.models.source import ModelSource
from graphturn.training.loop import batches_of_like_length, fit
from graphturn.training.networks.tagger import TaggerModel
from graphturn.training.slots import SlotValues, read_film_names
from graphturn.training.tagging.corpus import Corpus, draw_corpus
from graphturn.training.tagging.labels import HEADS, OR, Example
from graphturn.training.talking import said

_SMOOTHING, _RATE = 0.01, 1.2e-3


def train_tagger(
    source: ModelSource,
    data: Path,
    out: Path,
    *,
    templates: Sequence[str] = (),
    examples: int = 140_000,
    seed: int = 0,
    start: Path | None = None,
) -> None:
    """`data` holds the public data sets. With `start`, training goes on from those weights."""
    random = Random(seed)
    slots = SlotValues(random, *read_film_names(data / "freebase" / "films.nq.gz"), templates)
    _train(source, draw_corpus(data, slots, examples, random), out, random, start)


def train_listener(
    source: ModelSource, data: Path, out: Path, *, examples: int = 80_000, seed: int = 0, start: Path | None = None
) -> None:
    random = Random(seed)
    _train(source, said.draw_corpus(data, examples, random), out, random, start)


def _train(source: ModelSource, corpus: Corpus, out: Path, random: Random, start: Path | None) -> None:
    torch.manual_seed(random.getrandbits(32))
    labels = {head: _labels(corpus.examples, head) for head in HEADS}
    settings = {"base": ENCODER, "labels": labels, "plain_words": corpus.plain_words}
    model = TaggerModel(source, settings).to(source.device)
    model.add_adapter(rank=24)
    if start:
        model.go_on_from(Adapter(start))

    def loss_of(batch: list[Example]) -> Tensor:
        logits = model([([word.word + word.stop for word in example.words], example.awaiting) for example in batch])
        return torch.stack([_loss(logits[head], _allowed(batch, head, labels[head])) for head in HEADS]).sum()

    batches = batches_of_like_length(corpus.examples, 32, lambda example: len(example.words), random)
    fit(model, batches, loss_of, rate=_RATE / (2 if start else 1), out=out)


def _labels(examples: Sequence[Example], head: str) -> list[str]:
    given = {getattr(word, head) for example in examples for word in example.words}
    return sorted({label for one in given for label in one.split(OR) if label})


def _allowed(batch: Sequence[Example], head: str, labels: Sequence[str]) -> Tensor:
    """Of [batch, word, label]. Padding, like a word that may have any label, allows none."""
    places = [
        (row, column, labels.index(label))
        for row, example in enumerate(batch)
        for column, word in enumerate(example.words)
        for label in filter(None, getattr(word, head).split(OR))
    ]
    allowed = torch.zeros(len(batch), max(len(example.words) for example in batch), len(labels), dtype=torch.bool)
    allowed[torch.tensor(places, dtype=torch.long).reshape(-1, 3).unbind(1)] = True
    return allowed


def _loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """The labels that a word may have count together."""
    allowed = allowed.to(logits.device)
    labelled = allowed.any(-1)
    logs = logits[labelled].log_softmax(-1)
    wanted = logs.masked_fill(~allowed[labelled], -torch.inf).logsumexp(-1)
    return -((1 - _SMOOTHING) * wanted + _SMOOTHING * logs.mean(-1)).sum() / labelled.sum().clamp(min=1)
