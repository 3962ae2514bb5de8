"""`graphturn mcp`."""

import argparse
from functools import partial

from graphturn.apps.cli.common import (
    AddCommand,
    add_engine_options,
    add_host_options,
    existing_store,
    extra,
    open_as_host,
)
from graphturn.apps.cli.serve import add_http_options, http_settings


def register(add_command: AddCommand) -> None:
    parser = add_command("mcp", help="offer the graph to an assistant as MCP tools, over standard input or HTTP")
    add = parser.add_argument
    add("--user", help="whom the assistant acts for: an id, an e-mail address or a unique name (default: nobody)")
    add("--write", action="store_true", help="let it change that person's calendar, after a read-back and a yes")
    add("--learn", action="store_true", help="let it add, correct and retract facts too")
    add("--http", action="store_true", help="serve at /mcp, with the options below, in place of standard input")
    add_http_options(parser)
    add_host_options(parser)
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    with extra("mcp"):
        from graphturn.apps.mcp.transports import over_http, over_standard_input
        from graphturn.apps.server.running import serve
    # An assistant can say any name, so only the one that the host gave counts.
    rights = {"read_only": not (options.write or options.learn), "learn": options.learn, "trust_spoken_names": False}
    opener = partial(open_as_host, options, existing_store(options), **rights)
    if options.http:
        create = partial(over_http, user=options.user)
        return serve(opener, create, http_settings(options), options.port, options.workers, debug=options.debug)
    with opener() as engine:
        over_standard_input(engine, options.user)
    return 0
