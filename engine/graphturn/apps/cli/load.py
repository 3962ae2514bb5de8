"""`graphturn load`."""

import argparse
import os
import re
import sys
from pathlib import Path

from graphturn.apps.cli.common import AddCommand, add_engine_options, is_neo4j, open_engine, printable, store_of
from graphturn.apps.cli.progress import progress_bars
from graphturn.core.errors import GraphturnError
from graphturn.core.results import LoadReport
from graphturn_loaders import Subset, source_name
from graphturn_loaders.formats import FORMATS

_MOST_LISTED = 20


def register(add_command: AddCommand) -> None:
    parser = add_command("load", help="load files into a store")
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, a database URL or a neo4j:// address"
    )
    parser.add_argument("--format", choices=list(FORMATS), help="default: detected")
    parser.add_argument("--source", help="the name that the facts cite (default: the file's name)")
    parser.add_argument("--replace", action="store_true", help="drop what this source gave before and no longer gives")
    parser.add_argument("--strict", action="store_true", help="stop at the first bad row, and load nothing")
    parser.add_argument("--dry-run", action="store_true", help="show what was detected and a few facts; write nothing")

    reading = parser.add_argument_group("how to read")
    reading.add_argument("--mapping", type=Path, help="a YAML or JSON file that says how to read a table or a graph")
    reading.add_argument("--window", nargs=2, metavar=("FIRST", "LAST"), help="the days whose events are loaded")
    reading.add_argument("--language", default="en", help="the language of names, in a dump with several (default: en)")
    reading.add_argument("--dates", choices=["dmy", "mdy"], help="how to read a date such as 03/04/2027")

    subset = parser.add_argument_group("a part of a dump")
    subset.add_argument("--type", action="append", default=[], help="entities of this type; may be repeated")
    subset.add_argument("--relation", action="append", default=[], help="facts of this relation; may be repeated")
    subset.add_argument("--years", type=_years, default=(None, None), help="such as 1999, 1990-1999, or 1990-")
    subset.add_argument("--min-votes", type=int, metavar="N", help="titles with at least this many votes")
    subset.add_argument("--seed", action="append", default=[], metavar="NAME", help="start here; may be repeated")
    subset.add_argument("--hops", type=int, metavar="K", help="how far to go from the seeds (default: 1)")
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if missing := [path for path in options.paths if "://" not in path and not Path(path).expanduser().exists()]:
        raise GraphturnError(f"There is no file {missing[0]}. Check the path.")
    sources = [options.source or source_name(path) for path in options.paths]
    if options.replace and (shared := [name for name in sources if sources.count(name) > 1]):
        raise GraphturnError(
            f"Several paths are the source {shared[0]}, so with --replace each file would replace the last. "
            "Put them in a folder and load that, or load each with a --source of its own."
        )
    passed = ("format", "source", "replace", "strict", "dry_run", "mapping", "window", "language", "dates")
    settings = {name: getattr(options, name) for name in passed}
    settings.update(subset=_subset(options), auth=_source_auth())
    store = store_of(options)
    if options.dry_run and not is_neo4j(store) and not Path(store).expanduser().exists():
        store = ":memory:"  # a dry run leaves no new file behind
    with open_engine(options, store) as engine:
        for path in options.paths:
            with progress_bars() as progress:
                report = engine.load(path, progress=progress, **settings)
            _print(report, options.dry_run)


def _years(text: str) -> tuple[int | None, int | None]:
    match = re.fullmatch(r"(\d{1,4})?(?:\s*(-|–|\.\.|:)\s*(\d{1,4})?)?", text.strip())
    if not match or not (match[1] or match[3]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of years. Write 1999, 1990-1999 or 1990-")
    first, last = (int(year) if year else None for year in (match[1], match[3]))
    return first, last if match[2] else first


def _subset(options: argparse.Namespace) -> Subset | None:
    if options.hops is not None and not options.seed:
        raise GraphturnError("--hops counts from the seeds. Name one with --seed.")
    hops = 1 if options.hops is None else options.hops
    subset = Subset(
        tuple(options.type), tuple(options.relation), options.years, options.min_votes, tuple(options.seed), hops
    )
    return None if subset == Subset() else subset


def _source_auth() -> tuple[str, str] | None:
    """For a Neo4j graph to import, which may be on another server than the store."""
    for prefix in ("NEO4J_SOURCE", "NEO4J"):
        if password := os.environ.get(f"{prefix}_PASSWORD"):
            return os.environ.get(f"{prefix}_USERNAME", "neo4j"), password
    return None


def _print(report: LoadReport, dry_run: bool) -> None:
    lines = [f"{report.source}: {report.entities:,} entities, {report.facts:,} facts, {report.events:,} events"]
    if dry_run:
        lines += [f"detected: {item}" for item in report.detected]
        for fact in report.sample:
            qualifiers = "".join(f" | {name}: {value.name}" for name, value in fact.qualifiers.items())
            lines.append(f"fact: {fact.subject.name} | {fact.relation} | {fact.object.name}{qualifiers}")
        lines.append("This was a dry run. Nothing was written.")
    print(printable("\n".join(lines)))
    for line in [*_listed("skipped", report.skipped), *_listed("warning", report.warnings)]:
        print(printable(line), file=sys.stderr)


def _listed(label: str, items: tuple[object, ...]) -> list[str]:
    rest = [f"{len(items) - _MOST_LISTED:,} more"] if len(items) > _MOST_LISTED else []
    return [f"{label}: {item}" for item in [*items[:_MOST_LISTED], *rest]]
