"""`graphturn test`."""

import argparse
import importlib
import os
import sys
from pathlib import Path
from typing import Any

from graphturn.apps.cli.common import AddCommand, add_engine_options, existing_store, open_engine, printable
from graphturn.apps.scripts import read_script, run_conversation
from graphturn.core.errors import GraphturnError
from graphturn_loaders import Record


def register(add_command: AddCommand) -> None:
    parser = add_command("test", help="run conversations written in YAML against a scratch copy of the knowledge")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument(
        "--skill", action="append", default=[], metavar="MODULE:NAME", help="a Skill of your own; may be repeated"
    )
    parser.add_argument("--policy", metavar="MODULE:NAME", help="a Policy of your own")
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    scripts = {path: read_script(path) for path in options.files}
    settings = {
        "skills": [_imported(name) for name in options.skill],
        "policy": options.policy and _imported(options.policy),
    }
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


def _imported(name: str) -> Any:
    module, _, attribute = name.partition(":")
    sys.path.insert(0, os.curdir)
    try:
        return getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, ValueError) as error:
        raise GraphturnError(
            f"{name} cannot be imported: {error}. Write MODULE:NAME, as from the current folder."
        ) from error
