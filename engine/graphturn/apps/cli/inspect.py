"""`graphturn inspect`."""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote, urlencode, urlsplit

from graphturn.apps.cli.common import (
    AddCommand,
    add_engine_options,
    database_name,
    existing_store,
    is_neo4j,
    open_engine,
    printable,
)
from graphturn.core.errors import GraphturnError, StoreError
from graphturn.core.results import Change, Event, Mention
from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.store.dialogues import Line
from graphturn_cypher import saved, statements

_MOST_DIALOGUES, _MOST_FACTS = 20, 20
_USUAL_HTTP_PORT = "7474"


def register(add_command: AddCommand) -> None:
    parser = add_command("inspect", help="print a dialogue's turns with their links and facts")
    parser.add_argument("dialogue", nargs="?", metavar="DIALOGUE", help="without it, the latest dialogues are listed")
    parser.add_argument("--json", action="store_true", help="print each utterance, with its turn, as one line of JSON")
    parser.add_argument("--browser", metavar="URL", help="where Neo4j Browser is (default: on the store's server)")
    add_engine_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    store = existing_store(options)
    with open_engine(options, store) as engine:
        lines = _listing(engine, options) if options.dialogue is None else _dialogue(engine, store, options)
        for line in lines:
            print(printable(line))


def _listing(engine: Engine, options: argparse.Namespace) -> Iterator[str]:
    latest = engine._pipeline.dialogues.latest(_MOST_DIALOGUES)
    for one in latest:
        if options.json:
            yield json.dumps({**one._asdict(), "updated": one.updated.isoformat()})
        else:
            yield f"{one.updated:%Y-%m-%d %H:%M}  {one.length:4} utterances  {one.dialogue}"
    if not latest and not options.json:
        yield f"The namespace {options.namespace!r} holds no dialogues."


def _dialogue(engine: Engine, store: str, options: argparse.Namespace) -> Iterator[str]:
    if not engine.history(options.dialogue):
        raise GraphturnError(
            f"The namespace {options.namespace!r} has no dialogue {options.dialogue!r}. "
            "Without an id, `graphturn inspect` lists the latest."
        )
    for line in engine._pipeline.dialogues.transcript(options.dialogue):
        yield from [json.dumps(line.to_dict())] if options.json else _described(line)
    if is_neo4j(store) and not options.json:
        yield f"In Neo4j Browser: {_browser_link(engine, store, options)}"
        yield f"Its style sheet and saved queries: {saved.FOLDER}"


def _described(line: Line) -> Iterator[str]:
    said = line.utterance
    yield f"{said.time:%Y-%m-%d %H:%M:%S} {said.role}> {said.text}"
    for kind, detail in _reasons(line.turn) if line.turn else (("link", _links(one)) for one in said.mentions):
        yield f"    {kind:8}{detail}"
    if said.role == "agent":
        yield ""


def _reasons(turn: Turn) -> Iterator[tuple[str, str]]:
    yield "outcome", turn.outcome + (f", awaiting {turn.awaiting}" if turn.awaiting else "")
    for fact in turn.facts[:_MOST_FACTS]:
        sources = ", ".join(fact.sources) or "this turn"
        yield "fact", f"{fact.subject.name} | {fact.relation} | {fact.object.name}  ({sources})"
    if len(turn.facts) > _MOST_FACTS:
        yield "fact", f"{len(turn.facts) - _MOST_FACTS:,} more; --json gives them all"
    for change in turn.changes:
        yield "change", _change(change)
    for edit in turn.edits:
        old, new = (fact.object.name if fact else "nothing" for fact in (edit.before, edit.after))
        yield "edit", f"{edit.fact.subject.name} | {edit.fact.relation} | {old} -> {new}"


def _links(mention: Mention) -> str:
    links = [f"{link.entity.name} ({link.entity.type or 'entity'}, {link.probability:.2f})" for link in mention.links]
    return f'"{mention.text}" -> {", ".join(links) or "nothing"}'


def _change(change: Change) -> str:
    return f"{_event(change.before)} -> {_event(change.after)}"


def _event(event: Event | None) -> str:
    if event is None:
        return "nothing"
    parts = [
        f"{event.start:%Y-%m-%d %H:%M}-{event.end:%H:%M}",
        *(one.name for one in (event.room, *event.attendees) if one),
    ]
    return f"{event.name} ({', '.join(parts)})"


def _browser_link(engine: Engine, store: str, options: argparse.Namespace) -> str:
    address = urlsplit(store)
    server = address.netloc.rpartition("@")[2]  # without a password
    host = server.removesuffix(f":{address.port}")
    query = saved.filled("dialogue", namespace=options.namespace, dialogue=options.dialogue)
    parameters = {"dbms": f"{address.scheme}://{server}", "db": database_name(), "cmd": "edit", "arg": query}
    page = options.browser or f"http://{host}:{_http_port(engine)}/browser/"
    return f"{page}?{urlencode({name: value for name, value in parameters.items() if value}, quote_via=quote)}"


def _http_port(engine: Engine) -> str:
    with suppress(StoreError):  # this user may not see the settings
        for row in engine.query(statements("http_address", "neo4j")[0]):
            return str(row["value"]).rpartition(":")[2]
    return _USUAL_HTTP_PORT
