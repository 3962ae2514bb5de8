"""Runs queries on one namespace, and tells its schema."""

import threading
from collections.abc import Callable, Iterator
from copy import copy
from datetime import datetime
from functools import partial
from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.query_words import described
from graphturn.core.results import Entity, Evidence, Fact, Table
from graphturn.core.text import fold
from graphturn.core.tree import Query
from graphturn.core.voice import Voice
from graphturn.query.compiler import Compiler
from graphturn.query.cypher import Cypher
from graphturn.query.evidence import evidence
from graphturn.query.execution import Deadline, Execution
from graphturn.query.explaining import explained
from graphturn.query.expressions import naming
from graphturn.query.graph import Graph
from graphturn.query.kinds import Kinds
from graphturn.query.schema import Schema, schema_of
from graphturn.query.screen import ScreenedReader
from graphturn.query.sight import Sight
from graphturn.query.surveys import StoredSurvey
from graphturn.store.database import Database, Row
from graphturn.store.keys import entity_of
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.store.tallies import read_tallies

CanSee = Callable[[Fact], bool] | None  # None where nothing is hidden


class _Known(NamedTuple):
    revision: int
    graph: Graph
    survey: StoredSurvey


class _Newest:
    """What is known of the newest revision, for all turns."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.known: _Known | None = None


class Queries:
    def __init__(
        self, database: Database, knowledge: KnowledgeReader, names: NameIndex, voice: Voice, seconds: float
    ) -> None:
        self._database, self._knowledge, self._names, self._voice = database, knowledge, names, voice
        self._seconds, self._newest = seconds, _Newest()
        self._revision: int | None = None

    def during_a_turn(self, knowledge: KnowledgeReader) -> "Queries":
        """With the turn's reader, and at the revision that it has just seen."""
        own = copy(self)
        own._knowledge, own._revision = knowledge, self._names.revision
        return own

    def run(self, query: Query, now: datetime, can_see: CanSee) -> Table:
        return self._execution(query, now, can_see).table()

    def evidence(self, query: Query, rows: range, most: int, now: datetime, can_see: CanSee) -> Evidence:
        return evidence(self._execution(query, now, can_see), rows, most)

    def explain(self, query: Query, now: datetime) -> str:
        cypher = Cypher("neo4j", self._knowledge.keys.namespace, now)
        return explained(Compiler(cypher, self._current().graph, partial(self._node, None)), query)

    def schema(self, can_see: CanSee) -> Schema:
        known = self._current()
        if not can_see:
            return schema_of(known.graph, known.survey.examples())
        sight = Sight(known.graph, ScreenedReader(self._knowledge, can_see), Deadline(self._seconds))
        sight.look_at_all()
        graph, survey = sight.graph(self._voice)
        return schema_of(graph, survey.examples())

    def in_english(self, query: Query) -> str:
        """Better than `str(query)`, since the schema says what a hop backward leads to."""
        graph = self._current().graph

        def holder(relation: str) -> str | None:
            sorts = (sort for sort in graph.tallies.facts if sort.relation == relation)
            kinds = {kind for sort in sorts for kind in graph.kinds.at_end(sort, of_subject=True)}
            return kinds.pop() if len(kinds) == 1 else None

        return described(query, holder)

    def entity(self, named: tree.Named, screen: ScreenedReader | None) -> Entity:
        return entity_of(self._node(screen, named))

    def graph(self) -> Graph:
        return self._current().graph

    def _current(self) -> _Known:
        with (newest := self._newest).lock:
            revision = self._knowledge.catalog().revision if self._revision is None else self._revision
            if not newest.known or newest.known.revision != revision:
                keys = self._knowledge.keys
                tallies, survey = read_tallies(self._database, keys), StoredSurvey(self._database, keys)
                newest.known = _Known(revision, Graph(tallies, Kinds(tallies, survey, self._voice)), survey)
            return newest.known

    def _execution(self, query: Query, now: datetime, can_see: CanSee) -> Execution:
        deadline, graph = Deadline(self._seconds), self._current().graph
        screen = ScreenedReader(self._knowledge, can_see) if can_see else None
        find = partial(self._node, screen)
        if screen:
            sight = Sight(graph, screen, deadline)
            for one in _queries(query):
                with naming(lambda: "entities"):
                    starts = [find(named) for named in one.entities]
                sight.look_for(one, starts)
            graph, _ = sight.graph(self._voice)
        compiler = Compiler(Cypher(self._database.dialect, self._knowledge.keys.namespace, now), graph, find)
        return Execution(compiler, query, self._database, self._knowledge, deadline)

    def _node(self, screen: ScreenedReader | None, named: tree.Named) -> Row:
        """By its key, else by its name or id, and else by a name or an alias in any case."""
        text, keys = named.entity, self._knowledge.keys
        scheme, _, identity = text.partition(":")

        def by_name() -> list[Entity]:
            self._names.catch_up()
            found = self._names.identified(text)
            return [entity for entity in found if entity.name == text] or found

        def by_label() -> list[Entity]:
            (found,) = self._names.exact([fold(text)])
            return [one.entity for one in found if text.casefold() in map(str.casefold, one.labels)]

        def by_identity() -> list[Entity]:
            return [Entity(identity, identity, scheme=scheme)] * bool(identity)

        for search in (by_identity, by_name, by_label):
            nodes = [
                node for node in self._knowledge.nodes([*map(keys.entity, search())]).values() if not node["retired"]
            ]
            nodes = [node for node in nodes if not screen or screen.visible([entity_of(node)])]
            if len(nodes) > 1:
                listed = ", ".join(sorted(entity_of(node).key for node in nodes)[:5])
                raise QueryError(f"{text!r:.80} names {len(nodes)} entities. Give the key of one: {listed}.")
            if nodes:
                return nodes[0]
        raise QueryError(f"No entity has the key, id or name {text!r:.80}. Engine.find lists near matches.")


def _queries(query: Query) -> Iterator[Query]:
    yield query
    for part in query.within():
        if isinstance(part, tree.Subquery):
            yield from _queries(part.query)
