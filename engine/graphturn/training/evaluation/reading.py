"""Scores the reader through `Engine.turn()`, on graphs that it was not trained on."""

import sqlite3
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib.resources import as_file, files
from itertools import groupby, islice, product
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Table
from graphturn.core.turn import Turn
from graphturn.dialogue.consulting import SOURCE
from graphturn.engine import Engine
from graphturn.models.chat import ChatModel
from graphturn.models.classifier import Features
from graphturn.training.evaluation.questions import Scored, read_questions
from graphturn.training.metaqa import LabelledQuestion, training_questions
from graphturn.training.reading.graphs import StudiedGraph, loaded
from graphturn.training.reading.spider import MASKED, Part, conversations, parts_of
from graphturn.training.reading.tables import are_alike, saved, tables
from graphturn.training.reading.written import WRITTEN, lines_of
from graphturn.training.spider import connected, databases
from graphturn.training.sql.results import Values, plain_rows

_METAQA = 300  # questions


class Case(NamedTuple):
    measure: str
    text: str
    reply: str
    is_answered: bool
    is_right: bool  # never, for a question that the graph cannot answer
    evidence: Features | None = None  # what a judge was given, while one is being fitted


class _Trusting:
    """In the judge's place. It lets each answer through, so that it can be scored, and keeps what it was given."""

    def __init__(self) -> None:
        self.given: list[Features] = []

    def probabilities(self, rows: Sequence[Features]) -> list[float]:
        self.given += rows
        return [1.0] * len(rows)


@dataclass(frozen=True)
class Examiner:
    models: Path | None
    without_a_judge: bool = False
    chat_model: ChatModel | None = None

    @contextmanager
    def engine(self, graph: Path) -> Iterator[Engine]:
        with loaded(graph, self.models, self.chat_model) as engine:
            engine._pipeline.services.readers.own_judge = _Trusting() if self.without_a_judge else None
            yield engine


def _asked(
    engine: Engine, measure: str, text: str, is_right: Callable[[Turn], bool], dialogue: str | None = None
) -> Case:
    turn = engine.turn(text, dialogue=dialogue or "new", commit=dialogue is not None)
    judge, is_answered = engine._pipeline.services.readers.own_judge, turn.outcome == "answered"
    given, evidence = judge.given if isinstance(judge, _Trusting) else [], None
    if len(given) == 1 and is_answered:
        evidence = given[0]
    given.clear()
    return Case(measure, text, turn.text, is_answered, is_answered and is_right(turn), evidence)


def all_cases(data: Path, examiner: Examiner, part: Part, casual: Path | None) -> Iterator[Case]:
    yield from spider_cases(data / "spider", examiner, part)
    yield from table_cases(data / "wikitablequestions", examiner, part)
    yield from casual_cases(casual, examiner) if casual else ()
    if part == "tune":
        yield from one_hop_cases(examiner)
        yield from written_cases(examiner)
        yield from metaqa_cases(data / "metaqa", examiner)


def report(cases: Sequence[Case]) -> Iterator[str]:
    yield "Questions | Asked | Answered | Right"
    groups = cases, [case for case in cases if case.is_answered], [case for case in cases if case.is_right]
    counts = [Counter(case.measure for case in group) for group in groups]
    yield from (" | ".join([measure, *(str(own[measure]) for own in counts)]) for measure in counts[0])


def _gives(gold: Sequence[Values], turn: Turn) -> bool:
    return bool(turn.table and has_rows(gold, turn.table))


def has_rows(gold: Sequence[Values], table: Table) -> bool:
    """The gold rows and no others, in any order, however often, and with any further columns."""
    rows, wanted = plain_rows(table.rows), set(gold)
    columns = [{row[index] for row in rows} for index in range(len(table.columns))]
    fitting = [
        [index for index, own in enumerate(columns) if own == set(theirs)] for theirs in zip(*wanted, strict=True)
    ]
    return any(
        {tuple(row[index] for index in chosen) for row in rows} == wanted for chosen in islice(product(*fitting), 50)
    )


def spider_cases(folder: Path, examiner: Examiner, part: Part) -> Iterator[Case]:
    """A turn whose gold SQL masks a value is asked and not scored."""
    asked = conversations(folder)
    with databases(folder) as paths:
        for name in (name for name, own in parts_of(list(asked)).items() if own == part):
            with examiner.engine(paths[name]) as engine, connected(paths[name]) as connection:
                for source in ("questions", "sparc", "cosql"):
                    for turns in asked[name][source]:
                        golds, first = [_gold(connection, sql) for _, sql in turns], int(source != "questions")
                        last = max((index for index, gold in enumerate(golds) if gold and index >= first), default=-1)
                        dialogue = uuid.uuid4().hex if first else None
                        for index, ((text, _), gold) in enumerate(zip(turns[: last + 1], golds, strict=False)):
                            measure = "later turns" if index else source
                            case = _asked(engine, measure, text, partial(_gives, gold), dialogue)
                            yield from [case] if gold and index >= first else ()


def sampled_cases(folder: Path, examiner: Examiner, part: Part, count: int) -> Iterator[Case]:
    """Some of Spider's single questions, each under who read it."""
    asked, scored = conversations(folder), []
    with databases(folder) as paths:
        for name in sorted(name for name, own in parts_of(list(asked)).items() if own == part):
            with connected(paths[name]) as connection:
                golds = ((text, _gold(connection, sql)) for ((text, sql),) in asked[name]["questions"])
                scored += [(name, text, gold) for text, gold in golds if gold]
        chosen = sorted(Random(0).sample(scored, min(count, len(scored))), key=itemgetter(0))
        for name, own_questions in groupby(chosen, itemgetter(0)):
            with examiner.engine(paths[name]) as engine:
                for _, text, gold in own_questions:
                    turn = engine.turn(text, commit=False)
                    is_consulted = any(one.source == SOURCE and one.score for one in turn.candidates)
                    measure, is_answered = SOURCE if is_consulted else "built-in", turn.outcome == "answered"
                    yield Case(measure, text, turn.text, is_answered, is_answered and _gives(gold, turn))


def _gold(connection: sqlite3.Connection, sql: str) -> list[Values]:
    with suppress(sqlite3.Error):
        return [] if MASKED in sql else plain_rows(connection.execute(sql))
    return []


def casual_cases(folder: Path, examiner: Examiner) -> Iterator[Case]:
    """NAME.questions.tsv has a sort, a question and its answers, for the graph in the folder NAME."""
    for file in sorted(folder.glob("*.questions.tsv")):
        with examiner.engine(folder / file.name.partition(".")[0]) as engine:
            for sort, text, *answers in (line.split("\t") for line in file.read_text("utf-8").splitlines()):
                wanted = "".join(answers).split("|") if sort != "lacking" else []
                yield _asked(engine, sort, text, partial(_has_answers, wanted))


def one_hop_cases(examiner: Examiner) -> Iterator[Case]:
    """On the package's small graphs of triples, in words that are seldom the relations' own."""
    with as_file(files("graphturn.training") / "graphs") as folder:
        for graph in sorted(folder.glob("*.txt")):
            with examiner.engine(graph) as engine:
                for text, answers in read_questions(graph.with_suffix(".questions.tsv")):
                    yield _asked(
                        engine, "one hop" if answers else "one hop, lacking", text, partial(_has_answers, [*answers])
                    )


def written_cases(examiner: Examiner) -> Iterator[Case]:
    """The written conversations that are kept from training. Remarks and overviews are not scored."""
    for file in sorted((WRITTEN / "tuning").glob("*.txt")):
        with examiner.engine(file.with_suffix("")) as engine:
            dialogue = ""
            for line in lines_of(file, StudiedGraph(engine)):
                if not (example := line.example):
                    continue
                dialogue = dialogue if line.follows else uuid.uuid4().hex
                rows = line.table.rows if line.table and not example.unknown else ()
                answers = [row[0] for row in rows if row[0]]
                measure = "written, lacking" if example.unknown else "written, later" if line.follows else "written"
                case = _asked(engine, measure, example.heard.text, partial(_has_answers, answers), dialogue)
                yield from [case] if example.unknown or (answers and example.reading[0] != "all") else ()


def metaqa_cases(folder: Path, examiner: Examiner) -> Iterator[Case]:
    """Long chains in familiar words, of which the other sources have few. None is among those that are scored."""
    questions = Random(0).sample(training_questions(folder, hold_out_templates=False), _METAQA)
    with examiner.engine(folder / "kb.txt") as engine:
        yield from (_asked(engine, "metaqa", one.text, partial(_hits, one)) for one in questions)


def _hits(question: LabelledQuestion, turn: Turn) -> bool:
    return Scored(question, turn).hit


def table_cases(folder: Path, examiner: Examiner, part: Part) -> Iterator[Case]:
    for table in tables(folder, part):
        asked = [(one["question"], partial(_has_answers, one["answers"])) for one in table["questions"]]
        try:
            with saved(table) as scratch, examiner.engine(scratch) as engine:
                yield from [_asked(engine, "tables", *one) for one in asked]
        except GraphturnError as error:
            yield from (Case("tables", text, str(error), False, False) for text, _ in asked)


def _has_answers(answers: Sequence[object], turn: Turn) -> bool:
    return bool(answers) and are_alike(answers, turn.answers)
