"""Scores a ranker as the GraphWOZ paper does: the true reply among ten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from graphturn.models.ranker import Choice, CrossEncoder, load_ranker
from graphturn.models.source import ModelSource
from graphturn.training.ranker import Recipe, train_ranker
from graphturn.training.ranking_data import Example, Swapper, held_out

_DRAWS = 3


@dataclass
class RankScores:
    ranks: list[int] = field(default_factory=list)
    preferred: list[bool] = field(default_factory=list)  # the true reply over the same with one value swapped

    def __str__(self) -> str:
        recalls = [mean(rank <= top for rank in self.ranks) for top in (1, 2)]
        return " | ".join(
            f"{value:.2f}" for value in (*recalls, mean(1 / rank for rank in self.ranks), mean(self.preferred))
        )


def score_ranker(
    model: CrossEncoder, examples: Sequence[Example], scores: RankScores, *, subgraph: bool = True
) -> RankScores:
    """The nine wrong replies are the wizard's, from other test dialogues. Each turn is drawn three times."""
    random = Random(0)
    swapper = Swapper(random)
    for example in list(examples) * _DRAWS:
        others = sorted({one.reply for one in examples if one.dialogue != example.dialogue} - {example.reply})
        swapped = list(filter(None, [swapper.one_value_wrong(example)]))
        replies = [example.reply, *random.sample(others, 9), *swapped]
        true, *wrong = model.score(Choice(example.facts if subgraph else (), example.history, replies))
        scores.ranks.append(1 + sum(score >= true for score in wrong[:9]))
        scores.preferred += [true > score for score in wrong[9:]]
    return scores


def paper_table(
    source: ModelSource, examples: Sequence[Example], extra: Sequence[Example], recipe: Recipe
) -> Iterator[tuple[str, RankScores]]:
    """The four rows of the paper's Table 2, over two folds. `extra` is only ever trained on."""
    for subgraph in (False, True):
        for loss in ("pointwise", "pairwise"):
            scores = RankScores()
            for fold in (0, 1):
                train, test = held_out(examples, 2, fold)
                with TemporaryDirectory() as folder:
                    path = Path(folder) / "ranker.safetensors"
                    train_ranker(source, [*train, *extra], path, replace(recipe, loss=loss, subgraph=subgraph))
                    score_ranker(load_ranker(source, path), test, scores, subgraph=subgraph)
            yield f"{'Subgraph + history' if subgraph else 'History alone'}, {loss}", scores
