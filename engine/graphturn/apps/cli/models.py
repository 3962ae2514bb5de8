"""`graphturn models`."""

import argparse
from pathlib import Path

from graphturn.apps.cli.common import AddCommand, reporting_model_progress
from graphturn.models.files import fetch
from graphturn.models.prepared import PREPARED, prepare_in_folder
from graphturn.models.ranker import RANKER
from graphturn.models.reader import WORDS
from graphturn.models.sentences import SENTENCES
from graphturn.models.source import ModelSource
from graphturn.models.tagger import LISTENER, TAGGER
from graphturn.reply.generator.generator import GENERATOR

ENCODERS = (TAGGER, LISTENER, WORDS, SENTENCES, RANKER)


def register(add_command: AddCommand) -> None:
    parser = add_command("models", help="fetch and prepare every model in a folder, for a machine without a network")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--no-generator", action="store_true", help="leave out GPT-2, which is most of the size")
    parser.set_defaults(run=run)


@reporting_model_progress()
def run(options: argparse.Namespace) -> None:
    folder = options.folder.expanduser()
    source, blueprints = ModelSource(folder, "cpu"), ENCODERS if options.no_generator else (*ENCODERS, GENERATOR)
    for name in dict.fromkeys([blueprint.base_name(blueprint.adapter(source)) for blueprint in blueprints]):
        _report(name, fetch(name, folder))
    for blueprint in blueprints:
        _report(f"{PREPARED} {blueprint.name}", prepare_in_folder(source, blueprint))
    print(f"To use them, pass --models {folder}, or models={str(folder)!r} to Engine.open.")


def _report(name: str, place: Path) -> None:
    size = sum(file.stat().st_size for file in place.rglob("*") if file.is_file())
    print(f"{name}: {size / 1e6:,.0f} MB", flush=True)
