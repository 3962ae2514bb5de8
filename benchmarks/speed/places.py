"""The stores that the measures share. Each is made when it is first needed."""

import pickle
import time
import uuid
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from loading import Server, apart, own_server

from graphturn import Engine
from graphturn.demo import demo_records
from graphturn.store.database import Transaction
from graphturn.store.dialogues import Addition, Head, NewMention, NewUtterance
from speed.builds import RELEASED, Build, Place
from speed.films import Films, write_films
from speed.shop import write_shop

_DIALOGUES_AT_ONCE, _KINDS_OF_DIALOGUE = 500, 50


class Places:
    """What is compared never shares a database: on Neo4j, the large graph and the crowd have a second server."""

    def __init__(self, work: Path, options: Namespace, stack: ExitStack) -> None:
        self.options, self._work, self._stack = options, work, stack
        self._servers: dict[str, Server] = {}

    def films(self, *, large: bool = False) -> Films:
        sizes = (self.options.facts[1], self.options.hub) if large else (self.options.facts[0], 0)
        kept = self._work / "films-{}-{}.pickle".format(*sizes)
        if not kept.exists():
            kept.write_bytes(pickle.dumps(apart(write_films, kept.with_suffix(".tsv"), *sizes).result))
        return pickle.loads(kept.read_bytes())

    def demo(self, store: str) -> Place:
        return self._made(store, "first", "demo", lambda place: _load(place, demo_records(date(2027, 3, 2))))

    def small(self, store: str) -> Place:
        return self._of_films(store, "first", self.films())

    def large(self, store: str) -> Place:
        return self._of_films(store, "second", self.films(large=True))

    def crowded(self, store: str) -> Place:
        """As `small`, with many dialogues."""
        films, count = self.films(), self.options.dialogues
        return self._made(store, "second", f"{films.file.stem}-{count}", lambda place: _crowd(place, films, count))

    def quiet(self, store: str) -> Place:
        """As `small`, without the dialogues of the other measures."""
        films = self.films()
        return self._made(store, "first", f"{films.file.stem}-quiet", lambda place: _load(place, films.file))

    def shop_file(self) -> Path:
        if not (file := self._work / f"shop-{self.options.orders}.db").exists():
            apart(write_shop, file, self.options.orders)
        return file

    def shop(self, store: str) -> Place:
        file = self.shop_file()
        return self._made(store, "shop", file.stem, lambda place: apart(_load, place, file))

    def builds(self) -> dict[str, Build]:
        return {"this": Build(), "0.1.0": Build.of_commit(RELEASED, self._work / RELEASED)}

    def anew(self, store: str, build: Build, file: Path | None) -> Place:
        """A store that only this build has written, with the file or else the demo's graph."""
        server = "released" if build.installed else "first"  # it does not open a database of a later format
        return self._made(store, server, uuid.uuid4().hex[:8], lambda place: build.load(place, file))

    def _of_films(self, store: str, server: str, films: Films) -> Place:
        return self._made(store, server, films.file.stem, lambda place: apart(_load, place, films.file))

    def _made(self, store: str, server: str, name: str, fill: Callable[[Place], Any]) -> Place:
        place: Place = {"store": str(self._work / f"{name}.graph")}
        if store == "neo4j":
            if server not in self._servers:
                self._servers[server] = self._stack.enter_context(own_server(self._work / f"neo4j-{server}"))
            uri, auth = self._servers[server]
            place = {"store": uri, "auth": auth, "namespace": name}
        if not (done := self._work / f"{name}.{store}.done").exists():
            began = time.perf_counter()
            fill(place)
            done.touch()
            print(f"  made {name} in {time.perf_counter() - began:.0f} s", flush=True)
        return place


def _load(place: Place, records: Any) -> None:
    with Engine.open(**place) as engine:
        engine.load(records)


def _crowd(place: Place, films: Films, count: int) -> None:
    """Copies of some real exchanges, since so many turns would take minutes."""
    _load(place, films.file)
    with Engine.open(**place) as engine:
        dialogues, exchanges = engine._pipeline.dialogues, []
        for number, (text, _) in enumerate(films.questions[-_KINDS_OF_DIALOGUE:]):
            turn = engine.turn(text, dialogue=f"crowd {number}")
            asked, said = ([NewMention(one) for one in own.mentions] for own in engine.history(f"crowd {number}"))
            utterances = [
                NewUtterance("user", text, asked, acts=turn.acts),
                NewUtterance("agent", turn.text, said, turn=turn, turn_id="1"),
            ]
            exchanges.append((utterances, dialogues.head(f"crowd {number}").state))
        for start in range(len(exchanges), count, _DIALOGUES_AT_ONCE):
            added = [
                dialogues.addition(Head(f"crowd {number}"), "1", *exchanges[number % len(exchanges)], datetime.now(UTC))
                for number in range(start, min(start + _DIALOGUES_AT_ONCE, count))
            ]
            engine._database.transact(partial(_write, added))


def _write(added: list[Addition], transaction: Transaction) -> None:
    transaction.run_each("claim_dialogue", [one.claim for one in added])
    transaction.write(**{query: [row for one in added for row in one.rows[query]] for query in added[0].rows})
