"""The `graphturn` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from graphturn.apps.cli import chat, evaluate, export, forget, inspect, load, mcp, models, serve, test, train
from graphturn.apps.cli.common import printable
from graphturn.core.errors import GraphturnError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="graphturn", description="Talk to a knowledge graph.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (chat, load, export, inspect, forget, test, train, evaluate, models, serve, mcp):
        module.register(commands.add_parser)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        return int(options.run(options) or 0)
    except GraphturnError as error:
        print(f"graphturn: {printable(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
