"""`graphturn forget`."""

import argparse

from graphturn.apps.cli.common import AddCommand, add_engine_options, age, existing_store, open_engine
from graphturn.core.errors import GraphturnError


def register(add_command: AddCommand) -> None:
    parser = add_command("forget", help="erase dialogues, by id or by age; what they changed in the calendar stays")
    parser.add_argument("dialogues", nargs="*", metavar="DIALOGUE")
    parser.add_argument("--older-than", type=age, metavar="AGE", help="those silent for longer than this, such as 30d")
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if bool(options.dialogues) == bool(options.older_than):
        raise GraphturnError("Say what to erase: either dialogues by their ids, or an age, such as --older-than 30d.")
    with open_engine(options, existing_store(options)) as engine:
        named = dict.fromkeys(options.dialogues)
        held = [dialogue for dialogue in named if engine.history(dialogue)]
        for dialogue in held:
            engine.forget(dialogue)
        erased = engine.forget_older_than(options.older_than) if options.older_than else len(held)
    print(f"Erased {erased:,} dialogue{'s' * (erased != 1)}.")
    if missing := [repr(dialogue) for dialogue in named if dialogue not in held]:
        raise GraphturnError(
            f"The namespace {options.namespace!r} has no dialogue {', '.join(missing)}. `graphturn inspect` lists them."
        )
