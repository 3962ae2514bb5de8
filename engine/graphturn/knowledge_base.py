"""The half of the engine that loads, changes and reads knowledge."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from os import PathLike
from typing import Any, Self

import graphturn_loaders as loaders
from graphturn.core import arguments
from graphturn.core.caches import forgetting
from graphturn.core.checks import check_text
from graphturn.core.errors import StoreError
from graphturn.core.results import Entity, Event, Evidence, Fact, LoadReport, Table
from graphturn.core.tree import Query
from graphturn.dialogue.pipeline import Pipeline
from graphturn.ingest.editing import FactLike, add_facts, remove_facts, resolve_facts
from graphturn.ingest.lookup import Lookup
from graphturn.ingest.staging import Progress
from graphturn.ingest.transfer import Transfer
from graphturn.ingest.writer import write_knowledge
from graphturn.query.queries import CanSee, Queries
from graphturn.query.schema import Schema
from graphturn.query.subgraph import EDGES_PER_NODE, Subgraph, expand
from graphturn.store import files_in_use
from graphturn.store.database import Database
from graphturn_loaders.options import Options


class KnowledgeBase:
    """`Engine` adds the opening and the talking."""

    def __init__(self, database: Database, pipeline: Pipeline, queries: Queries, clock: Callable[[], datetime]) -> None:
        self._database, self._live, self._queries, self._clock = database, pipeline, queries, clock
        self._lookup = Lookup(pipeline.names, pipeline.knowledge)
        self._keys, self._zone = pipeline.knowledge.keys, pipeline.knowledge.zone
        self._transfer = Transfer(database, self._keys, self._zone, self._lookup)
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Changing knowledge

    def load(
        self,
        path: str | PathLike[str] | Iterable[loaders.Record],
        *,
        format: str | None = None,
        source: str | None = None,
        replace: bool = False,
        mapping: str | PathLike[str] | Mapping[str, Any] | None = None,
        subset: loaders.Subset | None = None,
        window: Sequence[date | str] | None = None,
        language: str = "en",
        dates: str | None = None,
        auth: Any = None,
        strict: bool = False,
        dry_run: bool = False,
        progress: Progress = lambda step, done, total: None,
    ) -> LoadReport:
        """Loads a file, a folder, a Neo4j graph, or records. Everything is read and checked before the first write."""
        self._ensure_open()
        if auth is None and isinstance(path, str):
            auth = self._database.auth_for(path)
        options = Options(
            format, mapping, subset, window, language, dates, auth, self._zone, self._now(), files_in_use()
        )
        return self._transfer.load(
            path, options, source=source, replace=replace, strict=strict, dry_run=dry_run, progress=progress
        )

    def export(
        self,
        path: str | PathLike[str],
        *,
        format: str | None = None,
        progress: Progress = lambda step, done, total: None,
    ) -> None:
        """Writes the namespace in a form that `load` reads back whole; or its triples, or its calendar."""
        self._ensure_open()
        self._transfer.export(path, format, self._now(), progress)

    def add(self, facts: Iterable[FactLike], *, source: str | None = None, replace: bool = False) -> None:
        """Adds facts in one step. With `replace`, they become the subject's only values of their relation."""
        resolved, name = self._resolved(facts), "added" if source is None else check_text(source, "source")
        write_knowledge(
            self._database, self._keys, self._zone, lambda writer: add_facts(writer, resolved, name, replace=replace)
        )

    def remove(self, facts: Iterable[FactLike]) -> None:
        """Removes facts, whatever their source. An entity goes with its last fact."""
        resolved = self._resolved(facts)
        write_knowledge(self._database, self._keys, self._zone, lambda writer: remove_facts(writer, resolved))

    # Reading knowledge

    @forgetting()
    def find(self, name: str) -> list[Entity]:
        """The entities that a name may mean, best first."""
        self._ensure_open()
        return self._lookup.find(name)

    def facts(self, entity: Entity | str) -> list[Fact]:
        """Every fact that has the entity as subject or object."""
        return self._pipeline.knowledge.around([self._lookup.one(entity)], None)[0].facts

    def subgraph(
        self, entities: Iterable[Entity | str], *, depth: int = 1, cap: int = EDGES_PER_NODE, trimmed: bool = False
    ) -> Subgraph:
        """The facts within `depth` hops, at most `cap` for each entity. `trimmed` keeps few beyond the first hop."""
        knowledge = self._pipeline.knowledge
        seeds = [self._lookup.one(entity) for entity in arguments.several(entities)]
        depth, cap = arguments.whole_number(depth, "depth", 0), arguments.whole_number(cap, "cap", 1)
        return expand(knowledge, seeds, depth, cap, trimmed=trimmed)

    def events(self, *, person: Entity | str | None = None, day: date | str | None = None) -> list[Event]:
        """The calendar, earliest first, without cancelled events. `day` is in the engine's zone."""
        knowledge = self._pipeline.knowledge
        owners = None if person is None else [self._lookup.person(person, "person")]
        since = None if day is None else datetime.combine(arguments.day(day, self._zone), time(), self._zone)
        return [entry.event for entry in knowledge.calendar(owners, since, since and since + timedelta(days=1))]

    @forgetting()
    def run(self, query: Query | Mapping[str, Any], *, user: str | Entity | None = None) -> Table:
        """The exact result of a query, over what the policy lets `user` see. See docs/queries.md."""
        can_see = self._sight_of(user)
        return self._queries.run(_as_query(query), self._now(), can_see)

    @forgetting()
    def evidence(
        self, query: Query | Mapping[str, Any], row: int = 0, *, most: int = 20, user: str | Entity | None = None
    ) -> Evidence:
        """How many facts a row of the query's result rests on, and up to `most` of them."""
        row, most = arguments.whole_number(row, "row", 0), arguments.whole_number(most, "most", 1)
        can_see = self._sight_of(user)
        return self._queries.evidence(_as_query(query), range(row, row + 1), most, self._now(), can_see)

    @forgetting()
    def explain(self, query: Query | Mapping[str, Any]) -> str:
        """The query's Cypher with its values written in, for Neo4j Browser. The policy is no part of it."""
        self._ensure_open()
        return self._queries.explain(_as_query(query), self._now())

    @forgetting()
    def schema(self, *, user: str | Entity | None = None) -> Schema:
        """The kinds and relations that the policy lets `user` know of."""
        return self._queries.schema(self._sight_of(user))

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
        """Runs your own Cypher on the whole database. The schema and the dialect may change between releases."""
        self._ensure_open()
        return self._database.query(check_text(cypher, "The query"), parameters or {})

    @property
    def _pipeline(self) -> Pipeline:
        self._ensure_open()
        return self._live

    def _sight_of(self, user: str | Entity | None) -> CanSee:
        pipeline = self._pipeline
        if user is not None or pipeline.services.directory:
            pipeline.names.catch_up()
        speaker, can_see = None if user is None else self._lookup.known_person(user, "user"), pipeline.scene.sight()
        return (lambda fact: can_see(fact, speaker)) if can_see else None

    def _now(self, given: datetime | None = None) -> datetime:
        return arguments.moment(given or self._clock(), self._zone)

    def _ensure_open(self) -> None:
        if self._closed:
            raise StoreError("This engine is closed. Open a new one with Engine.open.")

    def _resolved(self, facts: Iterable[FactLike]) -> list[Fact]:
        names = self._pipeline.names
        names.catch_up()
        return resolve_facts(names, arguments.several(facts))


def _as_query(given: Query | Mapping[str, Any]) -> Query:
    return given if isinstance(given, Query) else Query.from_dict(given)
