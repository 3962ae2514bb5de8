"""The shipped ranker's three stages. None sees GraphWOZ's dev dialogues, so all of those are its test."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from graphturn.models.source import ModelSource
from graphturn.training.ranker import Recipe, train_ranker
from graphturn.training.ranking_corpora import public_examples, written_examples
from graphturn.training.ranking_data import Example, from_text
from graphturn.training.talking.ranking import broken_examples, judged_examples

TRAINING_TEXT = "graphwoz/train_turns.jsonl"
_BROKEN, _REHEARSED = 500, 450


def train_in_stages(source: ModelSource, data: Path, out: Path, recipe: Recipe, seed: int = 0) -> None:
    random, text = Random(seed), list(from_text(data / TRAINING_TEXT))
    train_ranker(source, public_examples(data, random), out, replace(recipe, epochs=1), seed)
    desk = [*written_examples(), *text]
    train_ranker(source, [*desk, *broken_examples(data, _BROKEN, random)], out, recipe, seed, out)
    talk = [*judged_examples(), *broken_examples(data, _BROKEN // 2, random)]
    train_ranker(source, [*desk, *text, *talk, *judged_examples()], out, replace(recipe, epochs=1), seed + 1, out)


def train_further(source: ModelSource, examples: Sequence[Example], out: Path, recipe: Recipe, seed: int = 0) -> None:
    """From the weights in use, with some open talk again, so that it is not forgotten."""
    rehearsed = Random(seed).sample(list(judged_examples()), _REHEARSED)
    slower = replace(recipe, rate=recipe.rate / 2)
    train_ranker(source, [*examples, *rehearsed], out, slower, seed, source.weights("ranker"))
