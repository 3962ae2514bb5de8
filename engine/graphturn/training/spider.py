"""Spider's databases and the questions on them."""

import gzip
import json
import sqlite3
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple


class Question(NamedTuple):
    text: str
    sql: str


def records_in(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def read_questions(path: Path) -> dict[str, list[Question]]:
    """By database."""
    questions = defaultdict(list)
    for record in records_in(path):
        questions[record["db_id"]].append(Question(record["question"], record["query"]))
    return dict(sorted(questions.items()))


@contextmanager
def databases(folder: Path) -> Iterator[dict[str, Path]]:
    with tempfile.TemporaryDirectory() as unpacked, tarfile.open(folder / "databases.tar.xz") as archive:
        archive.extractall(unpacked, filter="data")
        yield {path.stem: path for path in sorted(Path(unpacked).rglob("*.sqlite"))}


@contextmanager
def connected(database: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(database)) as connection:
        connection.text_factory = partial(bytes.decode, errors="replace")
        yield connection
