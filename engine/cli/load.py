"""`graphturn load`."""

import argparse
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from graphturn.cli.common import AddCommand, add_engine_options, open_engine, printable, store_of
from graphturn.core import Engine
from graphturn.errors import GraphturnError
from graphturn.loaders import FORMATS
from graphturn.results import LoadReport

_MOST_LISTED = 20


def register(add_command: AddCommand) -> None:
    parser = add_command("load", help="load files into a store")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--format", choices=list(FORMATS), help="default: detected")
    parser.add_argument("--source", help="the name that the facts cite (default: the file's name)")
    parser.add_argument("--replace", action="store_true", help="drop what this source gave before and no longer gives")
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if missing := [path for path in options.paths if not path.exists()]:
        raise GraphturnError(f"There is no file {missing[0]}. Check the path.")
    if options.replace and options.source and len(options.paths) > 1:
        raise GraphturnError(
            "With --source and --replace, each file would replace the last. Put them in a folder, and load that."
        )
    with open_engine(options, store_of(options)) as engine:
        for path in options.paths:
            _print(_load(engine, path, options))


def _load(engine: Engine, path: Path, options: argparse.Namespace) -> LoadReport:
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        steps: dict[str, TaskID] = {}

        def show(step: str, done: int, total: int | None) -> None:
            if step not in steps:
                steps[step] = bar.add_task(step, total=total)
            bar.update(steps[step], completed=done)

        return engine.load(path, format=options.format, source=options.source, replace=options.replace, progress=show)


def _print(report: LoadReport) -> None:
    print(printable(f"{report.source}: {report.entities:,} entities, {report.facts:,} facts, {report.events:,} events"))
    for label, problems in (("skipped", report.skipped), ("warning", report.warnings)):
        for problem in problems[:_MOST_LISTED]:
            print(printable(f"{label}: {problem}"), file=sys.stderr)
        if len(problems) > _MOST_LISTED:
            print(f"{label}: {len(problems) - _MOST_LISTED:,} more", file=sys.stderr)
