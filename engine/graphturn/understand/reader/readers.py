"""Gives each speaker a reader for the graph as they may know it."""

import threading
from collections.abc import Iterator
from contextlib import suppress

from graphturn.core.errors import QueryError
from graphturn.core.tree import Query
from graphturn.core.voice import Voice
from graphturn.models.classifier import Classifier, Scorer
from graphturn.models.source import ModelSource
from graphturn.query.graph import Graph
from graphturn.query.view import KnowledgeView
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.understand.reader.decoding import Reader
from graphturn.understand.reader.finding import GraphFinder
from graphturn.understand.reader.hearing import Heard, words_of
from graphturn.understand.reader.outline import Item, Outline, Places, is_kind, outline_of

_MOST_KEPT = 16


class Readers:
    def __init__(self, source: ModelSource, voice: Voice) -> None:
        self._source, self._voice, self._lock = source, voice, threading.Lock()
        self._whole: tuple[Graph, Reader] | None = None
        self._screened: dict[object, Reader] = {}
        self.own_judge: Scorer | None = None  # while one is being fitted

    @property
    def judge(self) -> Scorer:
        return self.own_judge or self._source.shared(_load_judge)

    def of(self, knowledge: KnowledgeView) -> Reader:
        graph = knowledge.whole_graph
        with self._lock:
            if not self._whole or self._whole[0] is not graph:
                outline = outline_of(
                    graph, knowledge.whole_schema, self._voice, _flags(knowledge.whole_names, knowledge.unfiltered)
                )
                self._whole, self._screened = (graph, Reader(self._source, outline)), {}
            whole, screened = self._whole[1], self._screened
        if not knowledge.hides:
            return whole
        visible = frozenset(_visible(whole.outline, knowledge))
        if not (reader := screened.get(key := (visible, *knowledge.schema.items()))):
            outline = outline_of(graph, knowledge.schema, self._voice, _flags(knowledge.names, knowledge.reader))
            reader = Reader(self._source, Outline((one for one in outline.items if one in visible), outline.overlaps))
            if len(screened) >= _MOST_KEPT:
                screened.clear()
            screened[key] = reader
        return reader

    def warm_up(self, knowledge: KnowledgeView) -> None:
        self.of(knowledge).read(Heard("how many", words_of("how many")))
        self.judge.probabilities([{}])


def _load_judge(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("reader_judge"))


def _flags(names: NameIndex, knowledge: KnowledgeReader) -> Places:
    finder = GraphFinder(names, knowledge)
    entities = [one.entity for own in finder.exact([["yes"], ["no"], ["true"], ["false"], ["y"], ["n"]]) for one in own]
    return frozenset().union(*finder.places([one for one in entities if not one.type]))


def _has_a_member(kind: Item, knowledge: KnowledgeView) -> bool:
    with suppress(QueryError):  # there is no such kind, for this speaker
        return bool(knowledge.run(Query(kind=kind.name, limit=1)).rows)
    return False


def _visible(outline: Outline, knowledge: KnowledgeView) -> Iterator[Item]:
    """A kind is known by a visible relation of its own, or else by a visible member."""
    facts = (one for one in outline.items if one.sort in ("relation", "qualifier"))
    yield from (known := [one for one in facts if (one.relation or one.name) in knowledge.schema])
    places = outline.near(place for item in known for place in (*item.starts, *item.ends))
    kinds = {""}
    for kind in (one for one in outline.items if one.sort == "kind"):
        is_stored = all(map(is_kind, kind.starts))
        if not places.isdisjoint(kind.starts) or (is_stored and _has_a_member(kind, knowledge)):
            kinds.add(kind.name)
            yield kind
    yield from (one for one in outline.items if one.sort == "field" and one.owner in kinds)
