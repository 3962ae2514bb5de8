"""Examples from WikiTableQuestions. It has only answers, so the reader in use looks for readings that give them."""

import csv
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from graphturn.core.errors import GraphturnError
from graphturn.training.reading.examples import Example
from graphturn.training.reading.graphs import StudiedGraph, studied
from graphturn.training.reading.spider import Part
from graphturn.training.spider import records_in
from graphturn.training.sql.results import plain
from graphturn.understand.reader.coverage import left_out
from graphturn.understand.reader.hearing import MOST_WORDS
from graphturn.understand.reader.outline import UNKNOWN
from graphturn.understand.reader.reading import UnreadableError

_PARTS = {"test": slice(100), "tune": slice(100, 200), "train": slice(200, None)}
_BEAMS, _MARGIN = 16, 7.0
_MOST_TRIED, _MOST_FOR_A_SMALL_COUNT = 8, 2  # readings; many count to two by chance


def tables(folder: Path, part: Part) -> list[dict[str, Any]]:
    return sorted(records_in(folder / "train.jsonl.gz"), key=lambda one: zlib.crc32(one["table"].encode()))[
        _PARTS[part]
    ]


@contextmanager
def saved(table: dict[str, Any]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        with Path(scratch, "table.csv").open("w", encoding="utf-8", newline="") as opened:
            csv.writer(opened).writerows(table["rows"])
        yield Path(scratch)


def are_alike(answers: Iterable[object], others: Iterable[object]) -> bool:
    """In any order and any case, and to two decimal places."""

    def rounded(value: object) -> object:
        return round(value, 2) if isinstance(value, float) else value.casefold() if isinstance(value, str) else value

    return {rounded(plain(one)) for one in answers} == {rounded(plain(one)) for one in others}


def examples_of(table: dict[str, Any]) -> list[Example]:
    with suppress(GraphturnError), saved(table) as folder, studied(folder) as graph:
        found = (_labelled(graph, one["question"], one["answers"]) for one in table["questions"])
        return [one for one in found if one]
    return []


def _labelled(graph: StudiedGraph, text: str, answers: Sequence[str]) -> Example | None:
    """With its likeliest reading that uses all that was said. One that does not may have the answer by chance."""
    if len((heard := graph.heard(text)).words) > MOST_WORDS:
        return None
    readings = (one.reading for one in graph.reader.read(heard, beams=_BEAMS, margin=_MARGIN).hypotheses)
    left = {one: left_out(one, heard, graph.outline, ()) for one in readings if UNKNOWN not in one}
    whole = [reading for reading, own in left.items() if not (own.binding or own.own_values)]
    for reading in whole[: _MOST_FOR_A_SMALL_COUNT if answers[0] in ("1", "2", "3", "4") else _MOST_TRIED]:
        with suppress(UnreadableError, GraphturnError, ValidationError):
            rows = graph.engine.run(graph.interpreter.meaning(reading, heard).query).rows
            if are_alike(answers, (row[0] for row in rows if row[0])):
                return Example(graph.outline, heard, reading)
    return None
