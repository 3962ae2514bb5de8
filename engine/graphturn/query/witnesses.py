"""What sample facts tell of the schema: which relations go together, and which of them a speaker may know of."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from graphturn.core.results import Entity, Fact
from graphturn.core.schema import RelationInfo, Schema, Step, joined
from graphturn.query.graph import Graph
from graphturn.query.screen import MOST_SCREENED
from graphturn.store.keys import entity_of
from graphturn.store.knowledge import KnowledgeReader, Neighbours, facts_of

_KEPT, _READ_AT_ONCE, _MOST_LOOKED_UP = 40, 5_000, 1_000

Allowed = Callable[[Iterable[Fact]], list[Fact]]


class Witnesses:
    """Facts of each relation. They are kept between turns, and a policy's verdicts on them never are."""

    def __init__(self, knowledge: KnowledgeReader) -> None:
        self._knowledge, self._lock, self._revision = knowledge, threading.Lock(), 0
        self._few: dict[str, Neighbours] = {}
        self._many: dict[str, list[Fact]] = {}
        self._companions: dict[str, tuple[int, RelationInfo]] = {}  # with the relation's size when they were found
        self._completed: tuple[Graph, Schema] | None = None

    def completed(self, stored: Schema, graph: Graph, revision: int) -> Schema:
        """A load notes which of its own relations go together. Those of edits and other loads are looked up here."""
        if (known := self._completed) and known[0] is graph:
            return known[1]
        kindless = {sort: count for sort, count in graph.tallies.facts.items() if not sort.subject.kinds}
        sources = Counter[str]()
        for sort, count in graph.tallies.facts.items():
            sources[sort.source] += count
        sizes = Counter[str]()
        for sort, count in kindless.items():
            if sort.relation in stored and (
                sort.source != sources.most_common(1)[0][0] or not stored[sort.relation].of_subjects
            ):
                sizes[sort.relation] += count
        if changed := [name for name, size in sizes.items() if self._companions.get(name, (0,))[0] != size]:
            each = max(_MOST_LOOKED_UP // len(changed), 2)
            for name, (facts, _) in self.samples(changed, revision).items():
                self._companions[name] = sizes[name], self._info(facts[:each])
        found = {name: info for name, (_, info) in list(self._companions.items()) if name in sizes}
        self._completed = graph, (whole := joined([stored, found]))
        return whole

    def _info(self, facts: Sequence[Fact]) -> RelationInfo:
        def steps(entities: Iterable[Entity]) -> tuple[Step, ...]:
            found = self._knowledge.relations(list(dict.fromkeys(entities)))
            return tuple(sorted({Step(*step) for own in found for step in own}))

        return RelationInfo(None, steps(fact.subject for fact in facts), steps(fact.object for fact in facts))

    def visible_schema(self, whole: Schema, revision: int, allowed: Allowed, own: Collection[str]) -> Schema:
        """`own` are the relations of the speaker's visible facts, which may be the only ones among very many."""
        samples = self.samples(whole, revision)
        complete = {name: allowed(facts) for name, (facts, cut) in samples.items() if not cut}
        known = {name for name, facts in complete.items() if facts}
        known |= {
            name
            for name, (facts, cut) in samples.items()
            if cut and (name in own or _any_allowed(facts, allowed) or _any_allowed(self._more(name), allowed))
        }
        steps: dict[Entity, set[Step]] = defaultdict(set)
        for fact in (fact for facts in complete.values() for fact in facts):
            steps[fact.subject].add(Step(fact.relation, True))
            steps[fact.object].add(Step(fact.relation, False))

        def companions(step: Step, stored: Sequence[Step]) -> tuple[Step, ...]:
            ends = [fact.subject if step.forward else fact.object for fact in complete.get(step.relation, ())]
            met = set[Step]().union(*(steps[end] for end in ends))
            unsure = known - complete.keys() if ends else known
            return tuple(other for other in stored if other in met or other.relation in unsure)

        return {
            name: RelationInfo(
                info.value,
                companions(Step(name, True), info.of_subjects),
                companions(Step(name, False), info.of_objects),
            )
            for name, info in whole.items()
            if name in known
        }

    def samples(self, relations: Collection[str], revision: int) -> Mapping[str, Neighbours]:
        """With the hidden ones."""
        with self._lock:
            if revision != self._revision:
                # A sample of a large relation stays one, and finding it again may mean a pass over the whole graph.
                self._few = {name: sample for name, sample in self._few.items() if sample.cut}
                self._many, self._revision = {}, revision
            while missing := [name for name in relations if name not in self._few]:
                found, cut = self._read(missing, _READ_AT_ONCE)
                for name in found if cut else missing:
                    self._few[name] = Neighbours(found[name][:_KEPT], cut or len(found[name]) > _KEPT)
            return {name: self._few[name] for name in relations}

    def _more(self, relation: str) -> list[Fact]:
        with self._lock:
            if relation not in self._many:
                self._many[relation] = self._read([relation], MOST_SCREENED)[0][relation]
            return self._many[relation]

    def _read(self, relations: Sequence[str], cap: int) -> tuple[dict[str, list[Fact]], bool]:
        prefix = self._knowledge.keys.prefix
        rows = self._knowledge.reader.run("facts_of_relations", prefix=prefix, relations=list(relations), cap=cap)
        found: dict[str, list[Fact]] = defaultdict(list)
        rows = sorted(rows, key=lambda row: row["source"])
        for fact in facts_of((entity_of(row["subject"]), row, entity_of(row["object"])) for row in rows):
            found[fact.relation].append(fact)
        return found, len(rows) == cap


def _any_allowed(facts: Sequence[Fact], allowed: Allowed) -> bool:
    """The first will do as a rule, and saves reading the times of the others' events."""
    return bool(allowed(facts[:1]) or allowed(facts[1:]))
