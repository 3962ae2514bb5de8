"""Conversations that a language model wrote about small fictive graphs, each utterance with its reading.

NAME.txt has a line for each: `utterance => reading`. One that starts with + follows the line before it. The graph is
the folder NAME. To check some: python -m graphturn.training.reading.written [--items] [--show] NAME.txt...
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Table
from graphturn.training.reading.examples import Example, reading_of, unmarked
from graphturn.training.reading.graphs import StudiedGraph, spoken_of, studied
from graphturn.understand.reader.conditions import lacks_something
from graphturn.understand.reader.meaning import Meaning
from graphturn.understand.reader.reading import Reading, Said, Select, UnreadableError, parsed
from graphturn.understand.reader.values import UnknownValueError

WRITTEN = Path(str(files("graphturn.training") / "written"))


class Line(NamedTuple):
    number: int
    example: Example | None
    meaning: Meaning | None = None  # None for one that cannot be answered
    table: Table | None = None
    fault: str = ""
    follows: bool = False


def lines_of(file: Path, graph: StudiedGraph) -> Iterator[Line]:
    before: Meaning | None = None
    earlier: Reading = ()
    recent: list[Entity] = []
    listed: list[Entity] = []
    speaker: Entity | None = None
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if not line.strip():
            continue
        if line.startswith("@"):
            speaker = graph.engine.find(line[1:].strip())[0]
            continue
        if not line.startswith("+"):
            before, earlier, recent, listed = None, (), [], []
        marked, _, label = line.removeprefix("+").strip().rpartition(" => ")
        text, unknown = unmarked(marked)
        heard = graph.heard(text, recent, speaker, listed)
        try:
            example = Example(
                graph.outline, heard, reading_of(label, heard, earlier, graph.outline.named), earlier, unknown
            )
            meaning = _meaning(example, graph, before)
            table = graph.engine.run(meaning.query) if meaning else None
        except (UnreadableError, GraphturnError) as error:
            yield Line(number, None, fault=str(error))
            continue
        yield Line(number, example, meaning, table, follows=line.startswith("+"))
        if meaning and table:
            before, earlier, recent = meaning, _as_said(meaning, example), spoken_of(meaning, table, recent)
            listed = [row[0] for row in table.rows if row[0]] if table.rows[1:] else listed
        else:
            is_question = isinstance(parsed(example.reading), Select)
            earlier = (
                graph.outline.restored(graph.interpreter.bound(example.reading, heard)) or () if is_question else ()
            )
            recent = [*(hit.entity for hit in heard.hits if hit.how == "exact"), *recent]


def _as_said(meaning: Meaning, example: Example) -> Reading:
    """The next line's label repeats a value in the words that it had."""
    pairs = zip(meaning.reading, example.reading, strict=True)
    return tuple(
        replace(one, text=own.text) if isinstance(one, Said) and isinstance(own, Said) else one for one, own in pairs
    )


def _meaning(example: Example, graph: StudiedGraph, before: Meaning | None) -> Meaning | None:
    select = parsed(example.reading)
    if "{?}" in map(repr, example.reading) or (isinstance(select, Select) and lacks_something(select)):
        if not example.unknown:
            raise UnreadableError("mark the words that {?} stands for with ~ ~")
        return None
    try:
        return (
            graph.interpreter.meaning(example.reading, example.heard, before and before.query)
            if isinstance(select, Select)
            else None
        )
    except UnknownValueError as error:
        if example.unknown and error.said.start in example.unknown:
            return None
        raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--items", action="store_true", help="list what a reading can point at, and check nothing")
    parser.add_argument("--show", action="store_true", help="print each answer too")
    options = parser.parse_args()
    for file in options.files:
        with studied(file.with_suffix("")) as graph:
            print(f"# {file.name}")
            if options.items:
                print(
                    ", ".join(
                        f"{item!r} {item.value_type if item.sort != 'kind' else 'KIND'}" for item in graph.outline.items
                    )
                )
                continue
            lines = list(lines_of(file, graph))
        for line in lines:
            if line.fault:
                print(f"{line.number}: WRONG: {line.fault}")
            elif options.show and line.table and line.example:
                cells = [" | ".join(cell.name if cell else "" for cell in row) for row in line.table.rows[:3]]
                print(f"{line.number}: {line.example.heard.text} -> {line.table.total}: {'; '.join(cells):.110}")
        empty = [line.number for line in lines if line.table and not line.table.rows]
        print(f"{len(lines)} lines, {sum(bool(line.fault) for line in lines)} wrong; no rows for {empty}")


if __name__ == "__main__":
    main()
