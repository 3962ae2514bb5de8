"""The part of the graph that a query may read, where a policy hides facts.

A policy is Python, which no store can ask. So the facts that the query could follow are put to it first, and the
query then runs on those that have passed. Its schema is counted from them too, so that no error gives a fact away.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

import pyarrow as pa

from graphturn.core import tree
from graphturn.core.results import Entity
from graphturn.core.tree import Hop, Query
from graphturn.core.voice import Voice
from graphturn.query.execution import Deadline
from graphturn.query.graph import Graph, Passed
from graphturn.query.kinds import Kinds
from graphturn.query.screen import MOST_SCREENED, ScreenedReader
from graphturn.query.surveys import SeenFact, SeenSurvey
from graphturn.store.columns import EDGES, TEXT, measured, stored_entities, texts
from graphturn.store.database import Row, T
from graphturn.store.keys import entity_of
from graphturn.store.knowledge import facts_of
from graphturn.store.qualifiers import is_corrected, shape_of
from graphturn.store.tallies import EntitySort, FactSort, Profile, Tallies

_ADDRESSED = pa.schema([*EDGES, ("address", TEXT)])
_MEMBERS = pa.schema([("key", TEXT), ("address", TEXT)])
_ALL, _AT_ONCE, _FEW = 1 << 40, 5_000, 100


class Sight:
    def __init__(self, whole: Graph, screen: ScreenedReader, deadline: Deadline) -> None:
        self._whole, self._screen, self._deadline = whole, screen, deadline
        self._reader, self._namespace = screen.reader, screen.keys.namespace
        self._nodes: dict[str, Row] = {}
        self._entities: dict[str, Entity] = {}
        self._verdicts: dict[str, Row | None] = {}  # by an edge's address: the edge, if it has passed
        self._complete: set[str] = set()  # relations of which all facts have been put to the policy
        self._seen: set[str] = set()  # keys of the entities that are known to be visible
        self._members: dict[str, str] = {}  # the visible ones that a query may start from, with their addresses

    def look_at_all(self) -> None:
        self._read(self._whole.sorts)
        self._look_at_members(self._whole.profiles)

    def look_for(self, query: Query, starts: Sequence[Row]) -> None:
        """`starts` are the nodes of its entities. Queries within it need a look of their own."""
        names = [query.kind, *(part.kind for part in query.within() if isinstance(part, Hop))]
        kinds = [kind for name in names if name and (kind := self._whole.kinds.named(name))]
        self._read([relation for kind in kinds if kind.inference for relation in kind.inference.relations])
        self._nodes |= {node["key"]: node for node in starts}
        self._seen |= {node["key"] for node in starts}
        for hops in _walks(query):
            self._walk({node["key"] for node in starts} if starts else None, hops)
        if query.kind:
            self._look_at_members(kinds[0].profiles if self._whole.kinds.named(query.kind) else ())
        elif not starts and not any(query.each):
            self._look_at_members(self._whole.profiles)

    def graph(self, voice: Voice) -> tuple[Graph, SeenSurvey]:
        tallies, facts, addresses = Tallies(), [], defaultdict(list)
        profiles = {key: Profile.of(self._nodes[key]) for key in self._seen}
        for address, edge in self._verdicts.items():
            if edge:
                subject, relation, target = edge["subject"], edge["relation"], edge["object"]
                ends = profiles[subject], profiles[target]
                tallies.facts[FactSort(relation, edge["source"], *ends, shape_of(edge["qualifiers"]))] += 1
                name, has_ended = self._nodes[target]["name"], is_corrected(edge["qualifiers"])
                facts.append(SeenFact(subject, ends[0], relation, target, ends[1], name, has_ended))
                addresses[relation].append(address)
        live = (key for key, profile in profiles.items() if not profile.retired)
        tallies.entities.update(EntitySort(profiles[key], shape_of(self._nodes[key].get("fields"))) for key in live)
        survey = SeenSurvey(facts)
        return Graph(tallies, Kinds(tallies, survey, voice), Passed(addresses, list(self._members.values()))), survey

    def _walk(self, keys: set[str] | None, hops: Sequence[Hop]) -> None:
        """From some entities, only a sample of a large relation is read, with the facts that they lead to."""
        for hop in hops:
            reached: set[str] = set()
            for relation in self._whole.spellings(hop.relation):
                if keys is None or sum(self._whole.sorts[relation].values()) <= MOST_SCREENED:
                    self._read([relation])
                elif relation not in self._complete:
                    self._judge(self._edges([relation], MOST_SCREENED))
                if keys:
                    query, anchors = "screen_to" if hop.backward else "screen_from", pa.table({"key": texts(keys)})
                    self._judge(
                        edges := self._reader.run_table(query, _ADDRESSED, anchors, relation=relation).to_pylist()
                    )
                    reached.update(edge["subject" if hop.backward else "object"] for edge in edges)
            keys = None if keys is None else reached

    def _read(self, relations: Iterable[str]) -> None:
        if unread := sorted(set(relations) - self._complete):
            self._judge(self._edges(unread, _ALL))
            self._complete.update(unread)

    def _edges(self, relations: list[str], cap: int) -> list[Row]:
        self._deadline.left()
        return self._reader.run("screen_relations", namespace=self._namespace, relations=relations, cap=cap)

    def _judge(self, edges: Sequence[Row]) -> None:
        """The edges of one fact, from its several sources, are put to the policy together."""
        by_fact: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for edge in sorted(edges, key=lambda edge: edge["source"]):
            if edge["address"] not in self._verdicts:
                by_fact[edge["subject"], edge["relation"], edge["object"], edge["qualifiers"] or ""].append(edge)
        self._fetch({key for fact in by_fact for key in (fact[0], fact[2])})
        entities = self._entities
        groups = [own for fact, own in by_fact.items() if fact[0] in entities and fact[2] in entities]
        for part in self._parts(groups):
            facts = facts_of(
                (entities[edge["subject"]], edge, entities[edge["object"]]) for own in part for edge in own
            )
            allowed = set(map(id, self._screen.allowed(facts)))
            for fact, own in zip(facts, part, strict=True):
                self._verdicts |= {edge["address"]: edge if id(fact) in allowed else None for edge in own}
                self._seen.update((own[0]["subject"], own[0]["object"]) if id(fact) in allowed else ())

    def _fetch(self, keys: set[str]) -> None:
        if missing := keys - self._entities.keys():
            for node in measured(stored_entities(self._reader, texts(missing))).to_pylist():
                self._nodes[node["key"]], self._entities[node["key"]] = node, entity_of(node)

    def _look_at_members(self, profiles: Collection[Profile]) -> None:
        """An entity with one visible fact is visible. Its kind's commonest relation shows that of most at once."""
        if not profiles:
            return
        wanted = {
            "kinds": sorted({one.stored_kinds for one in profiles}),
            "types": sorted({one.type for one in profiles}),
        }
        members = self._reader.run_table("screen_entities", _MEMBERS, namespace=self._namespace, **wanted)
        addresses = dict(zip(members["key"].to_pylist(), members["address"].to_pylist(), strict=True))
        own = [(count, sort.relation) for sort, count in self._whole.tallies.facts.items() if sort.subject in profiles]
        if own and len(addresses.keys() - self._seen) > _FEW:
            self._read([min(own, key=lambda pair: abs(pair[0] - len(addresses)))[1]])
        self._fetch(doubtful := addresses.keys() - self._seen)
        for part in self._parts(sorted(doubtful & self._entities.keys()), _FEW):
            visible = set(self._screen.visible([self._entities[key] for key in part]))
            self._seen.update(key for key in part if self._entities[key] in visible)
        self._members |= {key: address for key, address in addresses.items() if key in self._seen}

    def _parts(self, items: Sequence[T], size: int = _AT_ONCE) -> Iterator[Sequence[T]]:
        for start in range(0, len(items), size):
            self._deadline.left()
            yield items[start : start + size]


def _walks(part: tree.Part, starts: tuple[tuple[Hop, ...], ...] = ((),)) -> Iterator[tuple[Hop, ...]]:
    """Each path from the query's start. `starts` lead to each enclosing `some`, the innermost first."""
    match part:
        case tree.Path() if part.outer < len(starts):
            yield (*starts[part.outer], *part.path)
        case tree.Some(some=hops) | tree.NoneOf(none=hops) if part.outer < len(starts):
            yield (reached := (*starts[part.outer], *hops))
            yield from _walks(part.where, (reached, *starts)) if part.where else ()
        case _:
            yield from part.each if isinstance(part, Query) else ()
            for inner in part.parts():
                yield from () if isinstance(inner, Query) else _walks(inner, starts)
