"""Trains the response ranker, pointwise, pairwise or listwise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

import torch
from torch import Tensor
from torch.nn.functional import softplus

from graphturn.models.files import ENCODER
from graphturn.models.ranker import Choice
from graphturn.models.sentences import embed
from graphturn.models.source import ModelSource
from graphturn.training.loop import batches_of_like_length, fit
from graphturn.training.networks.ranker import RankerModel
from graphturn.training.ranking_data import Example, Swapper, generated

_SAME_REPLY = 0.75  # "Have a nice day!" is no wrong reply where the true one is "Thanks, have a good day!"


@dataclass(frozen=True)
class Recipe:
    base: str = ENCODER
    loss: Literal["pointwise", "pairwise", "listwise"] = "listwise"
    negatives: Literal["random", "similar", "mixed"] = "mixed"
    subgraph: bool = True
    epochs: int = 2
    batch: int = 6
    rate: float = 1.5e-3
    rank: int | None = 8  # None trains all weights
    wrong_replies: int = 6
    hard_negatives: bool = True  # replies with one value swapped, and generated questions to go with them


PRESETS = {
    "default": Recipe(),
    "paper": Recipe(
        "google-bert/bert-base-uncased",
        "pairwise",
        "random",
        epochs=10,
        batch=5,
        rate=1e-6,
        rank=None,
        wrong_replies=1,
        hard_negatives=False,
    ),
}


def train_ranker(
    source: ModelSource,
    examples: Sequence[Example],
    out: Path,
    recipe: Recipe,
    seed: int = 0,
    start: Path | None = None,
) -> None:
    """With `start`, training goes on from those weights, at half the rate."""
    random = Random(seed)
    torch.manual_seed(seed)
    chooser = _Chooser(source, examples, recipe, random)
    batches = [
        batch
        for epoch in range(recipe.epochs)
        for batch in batches_of_like_length(
            chooser.epoch(is_first=not epoch), recipe.batch, lambda one: len(str(one)), random
        )
    ]
    if start:
        model = RankerModel.reopen(source, start)
    else:
        model = RankerModel(source, {"base": recipe.base}).to(source.device)
        if recipe.rank:
            model.add_adapter(recipe.rank)

    def loss_of(batch: list[Choice]) -> Tensor:
        return torch.stack([_loss(logits, recipe.loss) for logits in model(batch)]).mean()

    fit(model, batches, loss_of, rate=recipe.rate / (2 if start else 1), out=out)


def _loss(logits: Tensor, kind: str) -> Tensor:
    """The first reply is the true one."""
    if kind == "pairwise":
        return softplus(logits[1:] - logits[0]).mean()
    pointwise = (softplus(-logits[0]) + softplus(logits[1:]).mean()) / 2
    # With a share of the pointwise loss, a low score says that a reply is bad, whatever its rivals are.
    return pointwise if kind == "pointwise" else -logits.log_softmax(0)[0] + pointwise / 2


class _Chooser:
    """Gives each example its wrong replies."""

    def __init__(self, source: ModelSource, examples: Sequence[Example], recipe: Recipe, random: Random) -> None:
        self._examples, self._recipe, self._random, self._swapper = examples, recipe, random, Swapper(random)
        self._pool = [one for one in examples if not one.wrong]
        self._vectors = embed(source, [one.reply for one in self._pool])

    def epoch(self, *, is_first: bool) -> list[Choice]:
        recipe, random = self._recipe, self._random
        choices = [self._choice(one, one.wrong) for one in self._examples if one.wrong]
        for place, one in enumerate(self._pool):
            choices.append(self._choice(one if is_first else self._swapper.renamed(one), self._others(place)))
        desk = [one.reply for one in self._pool if one.corpus == "desk"]
        count = len(desk) // 10 * (recipe.hard_negatives and recipe.subgraph)
        choices += [self._choice(one, random.choices(desk, k=2)) for one in generated(count, random)]
        return [one for one in choices if len(one.replies) > 1]

    def _others(self, place: int) -> list[str]:
        own, likeness, count = self._pool[place], self._vectors @ self._vectors[place], self._recipe.wrong_replies
        nearest = (self._pool[one] for one in (-likeness).argsort().tolist() if likeness[one] < _SAME_REPLY)
        replies = [one.reply for one in nearest if one.corpus == own.corpus] or [one.reply for one in self._pool]
        similar = {"random": 0, "mixed": count // 2, "similar": count}[self._recipe.negatives]
        near = self._random.choices(replies[: max(len(replies) // 4, 1)], k=similar)
        return [*near, *self._random.choices(replies, k=count - similar)]

    def _choice(self, example: Example, wrong: Sequence[str]) -> Choice:
        if self._recipe.hard_negatives and self._recipe.subgraph:
            swapped = self._swapper.one_value_wrong(example, from_context=self._random.random() < 0.5)
            wrong = [*wrong, *filter(None, [swapped])]
        facts = example.facts if self._recipe.subgraph else ()
        return Choice(facts, example.history, [example.reply, *(one for one in wrong if one != example.reply)])


def recipe_for(preset: str, **changes: object) -> Recipe:
    return replace(PRESETS[preset], **{name: value for name, value in changes.items() if value is not None})  # type: ignore[arg-type]
