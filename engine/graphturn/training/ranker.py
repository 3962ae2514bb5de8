"""Trains the response ranker, pointwise, pairwise or listwise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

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
    loss: Literal["pointwise", "pairwise", "listwise"] = "pairwise"
    negatives: Literal["random", "similar"] = "random"
    subgraph: bool = True
    epochs: int = 5
    batch: int = 6
    rate: float = 1.5e-3
    rank: int | None = 8  # None trains all weights
    wrong_replies: int = 9
    hard_negatives: bool = True  # replies with one value swapped, and generated questions to go with them
    further: bool = False  # start from the ranker in use


PRESETS = {
    "default": Recipe(),
    "paper": Recipe(
        "google-bert/bert-base-uncased", epochs=10, batch=5, rate=1e-6, rank=None, wrong_replies=1, hard_negatives=False
    ),
}


def train_ranker(source: ModelSource, examples: Sequence[Example], out: Path, recipe: Recipe, seed: int = 0) -> None:
    random = Random(seed)
    torch.manual_seed(seed)
    swapper = Swapper(random)
    replies = [example.reply for example in examples]
    vectors = embed(source, replies)

    def choice(example: Example, place: int | None) -> Choice:
        pool = list(range(len(replies)))
        if place is not None:
            likeness = vectors @ vectors[place]
            pool = [one for one in (-likeness).argsort().tolist() if likeness[one] < _SAME_REPLY] or pool
            pool = pool[: max(len(pool) // 4, 1)] if recipe.negatives == "similar" else pool
        wrong = [replies[one] for one in random.choices(pool, k=recipe.wrong_replies if place is not None else 2)]
        if recipe.hard_negatives and recipe.subgraph:
            wrong += filter(None, (swapper.one_value_wrong(example, from_context=near) for near in (False, True)))
        return Choice(
            example.facts if recipe.subgraph else (),
            example.history,
            [example.reply, *(one for one in wrong if one != example.reply)],
        )

    batches = []
    for epoch in range(recipe.epochs):
        choices = [
            choice(swapper.renamed(example) if epoch else example, place) for place, example in enumerate(examples)
        ]
        choices += [
            choice(one, None)
            for one in generated(len(examples) // 5 * (recipe.hard_negatives and recipe.subgraph), random)
        ]
        usable = [one for one in choices if len(one.replies) > 1]
        batches += batches_of_like_length(
            usable, recipe.batch, lambda one: sum(len(text) for part in one for text in part), random
        )

    if recipe.further:
        model = RankerModel.reopen(source, source.weights("ranker"))
    else:
        model = RankerModel(source, {"base": recipe.base}).to(source.device)
        if recipe.rank:
            model.add_adapter(recipe.rank)

    def loss_of(batch: list[Choice]) -> Tensor:
        losses = []
        for logits in model(batch):
            if recipe.loss == "pairwise":
                losses.append(softplus(logits[1:] - logits[0]).mean())
            elif recipe.loss == "listwise":
                losses.append(-logits.log_softmax(0)[0])
            else:
                right = (torch.arange(len(logits), device=logits.device) == 0).float()
                losses.append(
                    binary_cross_entropy_with_logits(logits, right, pos_weight=right.new_tensor(len(logits) - 1))
                )
        return torch.stack(losses).mean()

    fit(model, batches, loss_of, rate=recipe.rate / (2 if recipe.further else 1), out=out)


def recipe_for(preset: str, **changes: object) -> Recipe:
    return replace(PRESETS[preset], **{name: value for name, value in changes.items() if value is not None})  # type: ignore[arg-type]
