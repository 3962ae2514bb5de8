"""Delimited triples: `subject|relation|object`, with bars, tabs, commas or semicolons."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from graphturn.loaders.errors import GraphturnError
from graphturn.loaders.files import encoding_of, open_text
from graphturn.loaders.options import Options
from graphturn.loaders.records import FactRecord, Notice, Record, Skipped

_DELIMITERS = "\t|;,"
_SAMPLE_LINES = 200
_COLUMNS = (
    ("subject", "subj", "head", "source", "s", "from"),
    ("relation", "relationship", "predicate", "property", "rel", "r", "p"),
    ("object", "obj", "tail", "target", "value", "o", "to"),
)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def recognises(path: Path, start: str) -> bool:
    return encoding_of(path) is not None


def read_triples(path: Path, options: Options) -> Iterator[Record]:
    with open_text(path) as file:
        lines = ((number, line.rstrip("\r\n")) for number, line in enumerate(file, 1))
        filled = ((number, line) for number, line in lines if line.strip(f' "{_DELIMITERS}'))
        sample = list(islice(filled, _SAMPLE_LINES))
        if sample and re.fullmatch("sep=.", sample[0][1], re.IGNORECASE):
            del sample[0]
        if not sample:
            yield Notice(f"{path.name} holds no facts.")
            return
        delimiter = _delimiter(path, [line for _, line in sample])
        order: list[int] | None = None
        for number, line in chain(sample, filled):
            fields = _fields(line, delimiter)
            if len(fields) != 3:
                yield Skipped(
                    path.name, f"line {number}", f"expected 3 fields parted by {delimiter!r}, found {len(fields)}"
                )
            elif not all(fields):
                yield Skipped(path.name, f"line {number}", "a field is empty")
            elif order is None and (header := _header_order(fields)):
                order = header
            else:
                order = order or [0, 1, 2]
                yield FactRecord(*(fields[place] for place in order))


def _header_order(fields: list[str]) -> list[int]:
    """Where the subject, the relation and the object stand, if this row is a header."""
    order = [place for names in _COLUMNS for place, field in enumerate(fields) if field.lower() in names]
    named = {number for number, names in enumerate(_COLUMNS) for field in fields if field.lower() in names}
    return order if len(named) == 3 else []


def _delimiter(path: Path, lines: list[str]) -> str:
    fitting = {mark: sum(len(_fields(line, mark)) == 3 for line in lines) for mark in _DELIMITERS}
    best = max(fitting, key=fitting.__getitem__)
    if fitting[best] * 3 < len(lines):
        raise GraphturnError(
            f"{path} does not hold triples: it starts with {lines[0][:60]!r}. "
            "Write one fact a line, as subject|relation|object; tabs, commas and semicolons work too."
        )
    return best


def _fields(line: str, delimiter: str) -> list[str]:
    """Files with bars or tabs seldom quote, and their names may hold quotes, so there quoting is only a second try."""
    fields = [field.strip() for field in line.split(delimiter)]
    if '"' in line and (delimiter in ",;" or len(fields) != 3 or all(map(_QUOTED.fullmatch, fields))):
        try:
            fields = [field.strip() for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
        except csv.Error:
            return fields
    while len(fields) > 3 and not fields[-1]:
        fields.pop()
    return fields
