"""Scores the reader on questions that it was not trained on, and gathers what its judge is fitted to."""

import csv
import sqlite3
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Table
from graphturn.models.source import ModelSource
from graphturn.training.reading.graphs import StudiedGraph, spoken_of, studied
from graphturn.training.reading.spider import MASKED, Part, conversations, parts_of
from graphturn.training.spider import connected, databases, records_in
from graphturn.training.sql.results import Values, plain, plain_rows
from graphturn.understand.reader.decoding import Reader
from graphturn.understand.reader.meaning import Meaning
from graphturn.understand.reader.reading import written
from graphturn.understand.reader.weighing import SURE, evidence_for, load_reader_judge, weighed

_TABLES = 100  # to test on, and as many to tune on


class Case(NamedTuple):
    measure: str
    text: str
    reading: str
    is_right: bool  # never, for a question that the graph cannot answer
    evidence: dict[str, float] | None  # None where no reading can be run


class _Dialogue:
    def __init__(self, graph: StudiedGraph, reader: Reader) -> None:
        self._graph, self._reader = graph, reader
        self._before: Meaning | None = None
        self._recent: list[Entity] = []

    def ask(self, measure: str, text: str, is_right: Callable[[Table], bool]) -> Case:
        graph, before = self._graph, self._before
        heard, earlier = graph.heard(text, self._recent), before.reading if before else ()
        read = self._reader.read(heard, earlier)
        found = weighed(read, heard, graph.interpreter, before and before.query)
        if not found.results:
            return Case(measure, text, written(read.hypotheses[0].reading) if read.hypotheses else "", False, None)
        best = found.results[0]
        self._before, self._recent = best.meaning, spoken_of(best.meaning, best.table, self._recent)
        evidence = evidence_for(found, read, heard, graph.outline, earlier)
        return Case(measure, text, written(best.hypothesis.reading), is_right(best.table), evidence)


def all_cases(data: Path, models: ModelSource, part: Part, casual: Path | None) -> Iterator[Case]:
    yield from spider_cases(data / "spider", models, part)
    yield from table_cases(data / "wikitablequestions", models, part)
    yield from casual_cases(casual, models) if casual else ()


def answered(cases: Sequence[Case], models: ModelSource) -> list[Case]:
    confidences = models.shared(load_reader_judge).probabilities([case.evidence or {} for case in cases])
    return [case for case, confidence in zip(cases, confidences, strict=True) if case.evidence and confidence >= SURE]


def report(cases: Sequence[Case], sure: Sequence[Case]) -> Iterator[str]:
    yield "Questions | Asked | Likeliest reading right | Answered | Answered and right"
    groups = cases, [case for case in cases if case.is_right], sure, [case for case in sure if case.is_right]
    counts = [Counter(case.measure for case in group) for group in groups]
    yield from (" | ".join([measure, *(str(own[measure]) for own in counts)]) for measure in counts[0])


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


def spider_cases(folder: Path, models: ModelSource, part: Part, most: int | None = None) -> Iterator[Case]:
    """`most` conversations of each set and database. A turn whose gold SQL masks a value is asked and not scored."""
    asked = conversations(folder)
    with databases(folder) as paths:
        for name in (name for name, own in parts_of(list(asked)).items() if own == part):
            with studied(paths[name]) as graph, connected(paths[name]) as connection:
                reader = Reader(models, graph.outline)
                for source in ("questions", "sparc", "cosql"):
                    for turns in asked[name][source][: None if source == "questions" else most]:
                        dialogue = _Dialogue(graph, reader)
                        for index, (text, sql) in enumerate(turns):
                            gold = _gold(connection, sql)
                            case = dialogue.ask("later turns" if index else source, text, partial(has_rows, gold))
                            yield from [case] if gold and (index or source == "questions") else ()


def _gold(connection: sqlite3.Connection, sql: str) -> list[Values]:
    with suppress(sqlite3.Error):
        return [] if MASKED in sql else plain_rows(connection.execute(sql))
    return []


def casual_cases(folder: Path, models: ModelSource) -> Iterator[Case]:
    """NAME.questions.tsv has a sort, a question and its answers, for the graph in the folder NAME."""
    for file in sorted(folder.glob("*.questions.tsv")):
        with studied(folder / file.name.partition(".")[0]) as graph:
            reader = Reader(models, graph.outline)
            for sort, text, *answers in (line.split("\t") for line in file.read_text("utf-8").splitlines()):
                is_right = partial(_has_answers, "".join(answers).split("|") if sort != "lacking" else [])
                yield _Dialogue(graph, reader).ask(sort, text, is_right)


def table_cases(folder: Path, models: ModelSource, part: Part, most: int = _TABLES) -> Iterator[Case]:
    records = sorted(records_in(folder / "train.jsonl.gz"), key=lambda one: zlib.crc32(one["table"].encode()))
    with tempfile.TemporaryDirectory() as scratch:
        for record in records[_TABLES * (part == "tune") :][:most]:
            with (file := Path(scratch, "table.csv")).open("w", encoding="utf-8", newline="") as opened:
                csv.writer(opened).writerows(record["rows"])
            try:
                with studied(Path(scratch)) as graph:
                    reader = Reader(models, graph.outline)
                    for one in record["questions"]:
                        yield _Dialogue(graph, reader).ask(
                            "tables", one["question"], partial(_has_answers, one["answers"])
                        )
            except GraphturnError:
                yield from (Case("tables", one["question"], "", False, None) for one in record["questions"])
            file.unlink()


def _has_answers(answers: Sequence[str], table: Table) -> bool:
    def rounded(value: object) -> object:
        return round(value, 2) if isinstance(value, float) else value.casefold() if isinstance(value, str) else value

    return bool(answers) and {rounded(plain(one)) for one in answers} == {rounded(plain(row[0])) for row in table.rows}
