"""`graphturn chat` and `graphturn demo`."""

import argparse
import io
import json
import sys
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from graphturn.apps.cli.common import (
    AddCommand,
    add_engine_options,
    add_host_options,
    open_as_host,
    open_engine,
    printable,
    reporting_model_progress,
    store_of,
)
from graphturn.core.arguments import LONGEST_UTTERANCE, zone
from graphturn.core.errors import GraphturnError
from graphturn.core.turn import Turn
from graphturn.core.voice import MOST_NAMED
from graphturn.demo import SCRIPT, demo_records
from graphturn.engine import Engine

_MOST_ROWS = 25
_HINT = "/facts shows what the last reply rests on; /quit or Ctrl-D leaves."


def register(add_command: AddCommand) -> None:
    demo = add_command("demo", help="talk about a small fictive office and a few films")
    demo.set_defaults(run=run_demo)
    chat = add_command("chat", help="talk about what a store holds, from a terminal or a pipe")
    chat.add_argument("--dialogue", help="go on with this dialogue (default: a new one)")
    chat.add_argument("--user", help="who is speaking: an id, an e-mail address or a unique name")
    chat.add_argument("--now", type=datetime.fromisoformat, help="the time to pretend, such as 2027-03-04T09:00")
    chat.add_argument("--read-only", action="store_true", help="let no turn change the calendar or a fact")
    chat.add_argument("--learn", action="store_true", help="let speakers add, correct and retract facts")
    chat.add_argument("--json", action="store_true", help="print each turn as one line of JSON")
    add_host_options(chat)
    chat.set_defaults(run=run_chat)
    for parser in (demo, chat):
        add_engine_options(parser)


@reporting_model_progress()
def run_chat(options: argparse.Namespace) -> int:
    rights = {"read_only": options.read_only, "learn": options.learn, "trust_spoken_names": True}
    with open_as_host(options, store_of(options), **rights) as engine:
        dialogue = options.dialogue or f"chat-{uuid.uuid4().hex[:8]}"
        return _converse(engine, dialogue, as_json=options.json, user=options.user, now=options.now)


@reporting_model_progress()
def run_demo(options: argparse.Namespace) -> int:
    """Plays a conversation, then goes on with the user's. It writes to a store only where --store names one."""
    with open_engine(options, options.store or ":memory:", trust_spoken_names=True) as engine:
        engine.load(demo_records(datetime.now(UTC).astimezone(zone(options.timezone)).date()), source="demo")
        dialogue = f"demo-{uuid.uuid4().hex[:8]}"
        for line in SCRIPT:
            print(f"you> {line}", flush=True)
            print(f"     {engine.turn(line, dialogue=dialogue).text}", flush=True)
        if sys.stdin.isatty():
            print("\nYour turn.", end=" ")
        return _converse(engine, dialogue, as_json=False)


def _converse(engine: Engine, dialogue: str, *, as_json: bool, **settings: Any) -> int:
    last: Turn | None = None
    failed = False
    for line in _lines():
        if line in ("/quit", "/exit"):
            break
        if line == "/facts":
            _print_facts(last or next(reversed(engine.turns(dialogue)), None), as_json)
        elif line == "/help":
            print(_HINT, file=sys.stderr)
        else:
            try:
                last = engine.turn(line, dialogue=dialogue, **settings)
            except GraphturnError as error:
                if len(line) <= LONGEST_UTTERANCE:
                    raise
                print(f"graphturn: {error}", file=sys.stderr)
                failed = not sys.stdin.isatty()
                continue
            print(json.dumps(last.to_dict()) if as_json else printable(last.text), flush=True)
            if not as_json and sys.stdout.isatty():  # a pipe gets one line for each of its own
                _print_table(last)
    return int(failed)


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        yield from (line.strip() for line in sys.stdin)
        return
    from prompt_toolkit import PromptSession

    print(_HINT)
    session: PromptSession[str] = PromptSession()
    while True:
        try:
            if line := session.prompt("you> ").strip():
                yield line
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _print_table(turn: Turn) -> None:
    """Where a reply could name only a part of it, or had to put several columns into brackets."""
    table, query = turn.table, turn.query
    if not (table and query and table.rows[1:] and (len(query.columns) > 1 or len(table.rows) > MOST_NAMED)):
        return
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    left = table.total - _MOST_ROWS
    drawn = Table(box=SIMPLE_HEAD, caption=f"and {left:,} more" if left > 0 else None, caption_justify="left")
    for heading, cell in zip(table.columns, table.rows[0], strict=True):
        is_number = cell and cell.datatype in ("integer", "number", "quantity")
        drawn.add_column(Text(printable(heading)), justify="right" if is_number else "left")
    for row in table.rows[:_MOST_ROWS]:
        drawn.add_row(*(Text(printable(cell.name) if cell else "") for cell in row))
    Console().print(drawn)


def _print_facts(turn: Turn | None, as_json: bool) -> None:
    facts = turn.facts if turn else ()
    if as_json:
        print(json.dumps([fact.to_dict() for fact in facts]), flush=True)
        return
    lines = [
        f"  {fact.subject.name} | {fact.relation} | {fact.object.name}  ({', '.join(fact.sources) or 'this turn'})"
        for fact in facts
    ]
    print(printable("\n".join(lines)) or "  The last reply rests on no facts.", flush=True)
