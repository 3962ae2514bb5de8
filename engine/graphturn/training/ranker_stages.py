"""The shipped ranker's three stages. Only the last sees GraphWOZ's dev dialogues, so only that is cross-validated."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from graphturn.models.source import ModelSource
from graphturn.training.ranker import Recipe, train_ranker
from graphturn.training.ranking_corpora import public_examples, written_examples
from graphturn.training.ranking_data import Example, from_text
from graphturn.training.talking.ranking import broken_examples, judged_examples

TRAINING_TEXT, PRETRAINED = "graphwoz/train_turns.jsonl", "ranker_pretrained"
_BROKEN, _REHEARSED = 500, 150


def pretrain_ranker(source: ModelSource, data: Path, out: Path, recipe: Recipe, seed: int = 0) -> None:
    random, text = Random(seed), list(from_text(data / TRAINING_TEXT))
    train_ranker(source, public_examples(data, random), out, replace(recipe, epochs=1), seed)
    desk = [*written_examples(), *text]
    train_ranker(source, [*desk, *broken_examples(data, _BROKEN, random)], out, recipe, seed, out)
    talk = [*judged_examples(), *broken_examples(data, _BROKEN // 2, random)]
    train_ranker(source, [*desk, *text, *talk, *judged_examples()], out, replace(recipe, epochs=1), seed + 1, out)


def finish_ranker(
    source: ModelSource, dialogues: Sequence[Example], start: Path, out: Path, recipe: Recipe, seed: int = 0
) -> None:
    """With some open talk again, so that it is not forgotten."""
    rehearsed = Random(seed).sample(list(judged_examples()), _REHEARSED)
    train_ranker(source, [*dialogues, *rehearsed], out, replace(recipe, rate=recipe.rate / 2), seed, start)
