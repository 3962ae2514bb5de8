"""`graphturn models`."""

import argparse
from pathlib import Path

from graphturn.apps.cli.common import AddCommand
from graphturn.models.files import base_models, fetch


def register(add_command: AddCommand) -> None:
    parser = add_command("models", help="fetch every base model into a folder, for a machine without a network")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--no-generator", action="store_true", help="leave out GPT-2, which is most of the size")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    for name in base_models(folder, generator=not options.no_generator):
        size = sum(file.stat().st_size for file in fetch(name, folder).rglob("*") if file.is_file())
        print(f"{name}: {size / 1e6:,.0f} MB", flush=True)
    print(f"To use them, pass --models {folder}, or models={str(folder)!r} to Engine.open.")
