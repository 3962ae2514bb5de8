"""`graphturn test`."""

import argparse
from pathlib import Path

from graphturn.apps.cli.common import (
    AddCommand,
    add_engine_options,
    add_host_options,
    existing_store,
    host_settings,
    open_engine,
    printable,
)
from graphturn.apps.scripts import read_script, run_conversation
from graphturn_loaders import Record


def register(add_command: AddCommand) -> None:
    parser = add_command("test", help="run conversations written in YAML against a scratch copy of the knowledge")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add_host_options(parser)
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    scripts = {path: read_script(path) for path in options.files}
    settings = host_settings(options)
    stored = _stored_knowledge(options) if options.store or not all(script.load for script in scripts.values()) else []
    default_zone, results = options.timezone, []
    for path, script in scripts.items():
        options.timezone = script.timezone or default_zone
        for conversation in script.conversations:
            with open_engine(options, ":memory:", trust_spoken_names=script.trust_spoken_names, **settings) as engine:
                if options.store or not script.load:
                    engine.load(stored)
                for name in script.load:
                    engine.load(path.parent / name)
                failure = run_conversation(conversation, script, engine)
            results.append(not failure)
            print(
                printable("\n    ".join([f"{'FAILED' if failure else 'ok'}  {path}: {conversation.name}", *failure])),
                flush=True,
            )
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    return int(not all(results))


def _stored_knowledge(options: argparse.Namespace) -> list[Record]:
    with open_engine(options, existing_store(options, "list files under `load` in the script")) as engine:
        return engine._transfer.knowledge()
