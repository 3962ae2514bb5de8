"""`graphturn export`."""

import argparse
from pathlib import Path

from graphturn.apps.cli.common import AddCommand, add_engine_options, existing_store, open_engine, printable
from graphturn.apps.cli.progress import progress_bars
from graphturn.ingest.exporting import EXPORT_FORMATS


def register(add_command: AddCommand) -> None:
    parser = add_command("export", help="write a store's knowledge, calendar and dialogues to a file")
    parser.add_argument("path", type=Path, metavar="FILE", help="the file to write; .gz, .bz2 or .xz compresses it")
    parser.add_argument(
        "--format",
        choices=EXPORT_FORMATS,
        help="default: triples for .tsv, .csv and .txt, ics for .ics, else an archive that load reads back whole",
    )
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    with open_engine(options, existing_store(options)) as engine, progress_bars() as progress:
        engine.export(options.path, format=options.format, progress=progress)
    print(printable(f"Wrote {options.path} ({options.path.expanduser().stat().st_size:,} bytes)."))
