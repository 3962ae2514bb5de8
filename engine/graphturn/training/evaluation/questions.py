"""Question answering through `Engine.turn()`: on MetaQA, and on graphs that no model has seen."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.metaqa import LabelledQuestion, read_metaqa


class Scored(NamedTuple):
    question: LabelledQuestion
    turn: Turn

    @property
    def hit(self) -> bool:
        return bool(self.turn.answers) and self.turn.answers[0].name in self.question.answers

    @property
    def linked(self) -> list[str]:
        return [link.entity.name for mention in self.turn.mentions for link in mention.links]


def sample_metaqa(folder: Path, each: int, *, held_out_templates: bool) -> list[LabelledQuestion]:
    """A seeded sample, for each number of hops, of the questions that are never trained on."""
    unseen = [
        one for one in read_metaqa(folder) if not one.for_training and (one.held_out_template or not held_out_templates)
    ]
    Random(0).shuffle(unseen)
    return [question for hops in (1, 2, 3) for question in [one for one in unseen if one.hops == hops][:each]]


def ask_metaqa(kb: Path, questions: Sequence[LabelledQuestion], models: Path | None = None) -> Iterator[Scored]:
    """Each question is the first turn of a dialogue, without its brackets."""
    with Engine.open(":memory:", models=models) as engine:
        engine.load(kb)
        for question in questions:
            yield Scored(question, engine.turn(question.text, commit=False))


def read_questions(path: Path) -> Iterator[tuple[str, set[str]]]:
    """Lines of `question<TAB>answer|answer`, with no answers where the graph has none. Brackets mark the topic."""
    for line in path.read_text("utf-8").splitlines():
        question, _, answers = line.partition("\t")
        yield question.replace("[", "").replace("]", ""), set(filter(None, answers.split("|")))


def ask_domain(graph: Path, models: Path | None = None) -> Iterator[tuple[str, set[str], Turn]]:
    """The questions are in NAME.questions.tsv, beside the graph NAME.txt."""
    with Engine.open(":memory:", models=models) as engine:
        engine.load(graph)
        for text, answers in read_questions(graph.with_suffix(".questions.tsv")):
            yield text, answers, engine.turn(text, commit=False)
