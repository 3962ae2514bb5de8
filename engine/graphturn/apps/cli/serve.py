"""`graphturn serve`."""

import argparse
import os
from functools import partial
from typing import Any

from graphturn.apps.cli.common import (
    AddCommand,
    add_engine_options,
    add_host_options,
    age,
    extra,
    is_neo4j,
    open_as_host,
    store_of,
)
from graphturn.apps.server.settings import LONGEST_QUEUE, Settings
from graphturn.core.arguments import whole_number
from graphturn.core.errors import GraphturnError


def register(add_command: AddCommand) -> None:
    parser = add_command("serve", help="serve the engine over HTTP, with a page that shows why it said what it said")
    add = parser.add_argument
    add_http_options(parser)
    add(
        "--trust-spoken-names",
        action=argparse.BooleanOptionalAction,
        help="take speakers to be who they say they are (default: on loopback, to read, book and join)",
    )
    add("--learn", action="store_true", help="let trusted speakers add, correct and retract facts")
    add("--read-only", action="store_true", help="let no turn change the calendar or a fact")
    add_host_options(parser)
    add_engine_options(parser)
    parser.set_defaults(run=run)


def add_http_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default=Settings.host, help="any but a loopback address needs a token (default: %(default)s)")
    add("--port", type=int, default=8000, help="default: %(default)s")
    add("--workers", type=int, default=1, help="processes; more than one needs Neo4j (default: %(default)s)")
    add("--token", help="allows everything (default: GRAPHTURN_TOKEN, which other users of the machine cannot see)")
    add("--chat-token", help="allows turns alone, and suits a widget (default: GRAPHTURN_CHAT_TOKEN)")
    repeated = partial(add, action="append", default=[])
    repeated("--allow-origin", metavar="ORIGIN", help="a site whose pages may call the server; may be repeated")
    repeated("--allow-host", metavar="NAME", help="a name by which the server is reached; may be repeated")
    repeated("--chat-field", metavar="NAME", help="a further fact about people that the chat token may see")
    add(
        "--max-queue", type=int, default=LONGEST_QUEUE, help="requests that may wait in a worker (default: %(default)s)"
    )
    add("--forget-after", type=age, metavar="AGE", help="keep erasing dialogues that have been silent this long: 30d")
    add("--debug", action="store_true", help="log errors' messages too, which may quote what people said")


def http_settings(options: argparse.Namespace) -> Settings:
    store, workers = store_of(options), whole_number(options.workers, "--workers", 1)
    if workers > 1 and not is_neo4j(store):
        raise GraphturnError(
            f"--workers is {workers}, but only one process at a time can open the embedded store {store}. "
            "Use one worker, or Neo4j, which processes can share."
        )
    return Settings(
        options.host,
        options.token or os.environ.get("GRAPHTURN_TOKEN") or None,
        options.chat_token or os.environ.get("GRAPHTURN_CHAT_TOKEN") or None,
        tuple(options.allow_host),
        tuple(options.allow_origin),
        whole_number(options.max_queue, "--max-queue", 0),
        options.forget_after,
        tuple(options.chat_field),
    )


def run(options: argparse.Namespace) -> int:
    settings = http_settings(options)
    trusting = bool(options.trust_spoken_names) if settings.exposure else options.trust_spoken_names
    rights: dict[str, Any] = {"read_only": options.read_only, "learn": options.learn, "trust_spoken_names": trusting}
    with extra("server"):
        from graphturn.apps.server.app import create_app
        from graphturn.apps.server.running import serve
    opener = partial(open_as_host, options, store_of(options), **rights)
    return serve(opener, create_app, settings, options.port, options.workers, debug=options.debug)
