"""Reads knowledge: entities, their neighbourhoods and the calendar."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime, tzinfo
from typing import NamedTuple

from graphturn.core.results import Entity, Event, Fact
from graphturn.store.catalog import Catalog
from graphturn.store.database import Reader, Row
from graphturn.store.hubs import Fan, hub_key, listed_edges, read_fans
from graphturn.store.keys import Keys, entity_of
from graphturn.store.memory import RememberingReader
from graphturn.store.provenance import Provenance
from graphturn.store.qualifiers import unpacked
from graphturn_loaders.event_ids import split_id

ORGANIZER, ATTENDEE, LOCATION, START, END = "organizer", "attendee", "location", "start", "end"
_SCAN = 2_000  # up to this many edges of a node, both stores return the same ones under a cap
_FOREVER = 1 << 62
_ALL = 1 << 31


class Neighbours(NamedTuple):
    facts: list[Fact]
    cut: bool


class CalendarEntry(NamedTuple):
    event: Event
    facts: list[Fact]


class Glimpse(NamedTuple):
    """An event before its facts are read, with its times in epoch seconds."""

    entity: Entity
    begins: int
    finishes: int


def event_of(event: Event, facts: Iterable[Fact]) -> Event:
    """The event with the room and the people that these facts give it."""
    objects: dict[str, list[Entity]] = defaultdict(list)
    for fact in facts:
        objects[fact.relation].append(fact.object)
    room, organizer = (next(iter(objects[relation]), None) for relation in (LOCATION, ORGANIZER))
    return replace(event, room=room, organizer=organizer, attendees=in_order(objects[ATTENDEE]))


def in_order(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    return tuple(sorted(set(entities), key=lambda entity: (entity.name, entity.key)))


def moment(value: datetime) -> Entity:
    return Entity(value.isoformat(), value.isoformat(), "time", scheme="time", datatype="datetime")


def event_facts(event: Event, sources: tuple[str, ...] = ()) -> list[Fact]:
    """An event's times are properties of its node; to a reader they are facts like the others."""
    pairs = [
        (START, moment(event.start)),
        (END, moment(event.end)),
        (LOCATION, event.room),
        (ORGANIZER, event.organizer),
    ]
    pairs += [(ATTENDEE, person) for person in event.attendees]
    return [Fact(event.entity, relation, other, sources) for relation, other in pairs if other]


def _edge_order(row: Row) -> tuple[str, ...]:
    return row["relation"], row["other"]["name"], row["other"]["key"], row.get("qualifiers") or "", row["source"]


def facts_of(edges: Iterable[tuple[Entity, Row, Entity]]) -> list[Fact]:
    """Each fact once, with all the sources that give it. An edge has a relation, a source and perhaps qualifiers."""
    sources: dict[tuple[Entity, str, Entity, str], dict[str, None]] = defaultdict(dict)
    for subject, edge, other in edges:
        sources[subject, edge["relation"], other, edge.get("qualifiers") or ""][edge["source"]] = None
    return [Fact(*fact[:3], tuple(given), *unpacked(fact[3])) for fact, given in sources.items()]


class KnowledgeReader:
    """Reads from the database, or from inside a transaction."""

    def __init__(self, reader: Reader, keys: Keys, zone: tzinfo, at: datetime | None = None) -> None:
        """With `at`, it gives only the facts that hold then."""
        self.reader, self.keys, self.zone, self._at = reader, keys, zone, at
        # An entity that is not known as a hub is read by its edges, so an old catalog costs time and no facts.
        self._catalog = Catalog()
        self._met: dict[str, Row] | None = None  # the nodes that a turn has read

    def remembering(self, at: datetime) -> "KnowledgeReader":
        """A reader for one turn, which runs no query twice."""
        reader = KnowledgeReader(RememberingReader(self.reader), self.keys, self.zone, at)
        reader._catalog, reader._met = self._catalog, {}
        return reader

    def ever(self) -> "KnowledgeReader":
        """A reader that also gives the facts that do not hold now."""
        reader = copy(self)
        reader._at = None
        return reader

    def catalog(self) -> Catalog:
        """As it is now."""
        for row in self.reader.run("catalog", namespace=self.keys.namespace, revision=self._catalog.revision):
            self._catalog = Catalog.from_row(row)
        return self._catalog

    def is_hub(self, entity: Entity, *, outgoing: bool) -> bool:
        """As of the last catalog. It costs no query."""
        return hub_key(self.keys, self.keys.entity(entity), outgoing) in self._catalog.hubs

    def nodes(self, keys: Sequence[str]) -> dict[str, Row]:
        met = {} if self._met is None else self._met
        if new := [key for key in keys if key not in met]:
            met.update((row["entity"]["key"], row["entity"]) for row in self.reader.run("entities", keys=new))
        return {key: met[key] for key in keys if key in met}

    def existing(self, entities: Sequence[Entity]) -> list[Entity]:
        """Those that are still in the graph, as they are now."""
        keys = [self.keys.entity(entity) for entity in entities]
        nodes = self.nodes(keys)
        return [entity_of(nodes[key]) for key in keys if key in nodes and not nodes[key]["retired"]]

    def of_type(self, kind: str, cap: int = 1000) -> list[Entity]:
        rows = self.reader.run("entities_of_type", namespace=self.keys.namespace, type=kind, cap=cap)
        return [entity_of(row["entity"]) for row in rows]

    def neighbours(
        self, entities: Sequence[Entity], *, outgoing: bool, relation: str | None = None, cap: int | None = None
    ) -> list[Neighbours]:
        """One hop from each entity, with at most `cap` edges each. A hub's relations share the cap."""
        cap = _ALL if cap is None else cap
        found: dict[Entity, tuple[list[Row], bool]] = {}
        for entity, (hub, fans) in self._hubs(entities, outgoing).items():
            wanted = [fan for fan in fans if relation in (None, fan.relation)]
            if listed := listed_edges(self.reader, self.keys, hub, wanted, cap):
                found[entity] = listed
        others, query = [one for one in entities if one not in found], "facts_from" if outgoing else "facts_to"
        read = self.reader.run_each(
            query, self._anchors(others), relation=relation or "", scan=max(cap + 1, _SCAN), cap=cap + 1
        )
        for entity, rows in zip(others, read, strict=True):
            found[entity] = sorted(rows, key=_edge_order)[:cap], len(rows) > cap
            if self._met is not None:  # Neo4j gives whole nodes, which saves asking for them
                self._met.update((row["other"]["key"], row["other"]) for row in rows if "retired" in row["other"])
        results = []
        for entity in entities:
            rows, cut = found[entity]
            others_met = ((row, entity_of(row["other"])) for row in rows)
            edges = ((entity, row, other) if outgoing else (other, row, entity) for row, other in others_met)
            results.append(Neighbours(self._facts(edges), cut))
        return results

    def around(self, entities: Sequence[Entity], cap: int | None) -> list[Neighbours]:
        """One hop both ways, with an event's times. An entity's own facts come first, also under the cap."""
        times = {entry.event.entity.key: entry.facts[:2] for entry in self.entries(entities)}
        outgoing, incoming = (self.neighbours(entities, outgoing=way, cap=cap) for way in (True, False))
        results = []
        for entity, own, other in zip(entities, outgoing, incoming, strict=True):
            facts = list(dict.fromkeys([*times.get(entity.key, ()), *own.facts, *other.facts]))
            results.append(Neighbours(facts[:cap], own.cut or other.cut or (cap is not None and len(facts) > cap)))
        return results

    def relations(self, entities: Sequence[Entity]) -> list[dict[tuple[str, bool], int]]:
        """Each entity's numbers of facts, by relation and whether it is the subject. Each source of a fact counts."""
        hubs = {outgoing: self._hubs(entities, outgoing) for outgoing in (True, False)}
        ends = {"subject": hubs[True], "object": hubs[False]}
        anchors = [{end: "" if one in own else self.keys.entity(one) for end, own in ends.items()} for one in entities]
        results = []
        for entity, rows in zip(entities, self.reader.run_each("relations", anchors), strict=True):
            counts = Counter({(row["relation"], row["outgoing"]): row["facts"] for row in rows})
            for outgoing, own in hubs.items():
                for fan in own[entity][1] if entity in own else ():
                    counts[fan.relation, outgoing] += fan.facts
            results.append(dict(sorted(counts.items())))
        return results

    def hub_sizes(self, entity: Entity) -> dict[tuple[str, bool], int]:
        """The least number of distinct facts that a hub has, keyed as in `relations`. Others cost no query."""
        sizes: dict[tuple[str, bool], int] = {}
        for outgoing in (True, False):
            for _, fans in self._hubs([entity], outgoing).values():
                for fan in fans:
                    sizes[fan.relation, outgoing] = max(fan.facts, sizes.get((fan.relation, outgoing), 0))
        return sizes

    def between(self, pairs: Sequence[tuple[Entity, Entity]]) -> list[Fact]:
        """The facts from the first of a pair to the second."""
        rows = [{"subject": self.keys.entity(subject), "object": self.keys.entity(other)} for subject, other in pairs]
        found = zip(pairs, self.reader.run_each("facts_between", rows), strict=True)
        return self._facts((subject, edge, other) for (subject, other), edges in found for edge in edges)

    def fact_distances(self, pairs: Sequence[tuple[Entity, Entity]]) -> list[int | None]:
        """One or two hops; None for more."""
        rows = [{"key": self.keys.entity(one), "other": self.keys.entity(other)} for one, other in pairs]
        return [
            min((row["hops"] for row in found), default=None) for found in self.reader.run_each("fact_distance", rows)
        ]

    def calendar(
        self, owners: Sequence[Entity] | None, since: datetime | None = None, until: datetime | None = None
    ) -> list[CalendarEntry]:
        """The events that overlap a period, earliest first: all of them, or those of some people, rooms or groups."""
        return self._entries(self._events(owners, since, until))

    def glimpses(self, owners: Sequence[Entity], since: datetime, until: datetime | None) -> list[Glimpse]:
        """As `calendar`, for one query an owner. No policy screens them, so pass the wanted ones to `entries`."""
        nodes = self._events(owners, since, until)
        return [Glimpse(entity_of(node), node["begins"], node["finishes"]) for node in nodes]

    def occurrences(self, series: str) -> list[Entity]:
        """No policy screens them, so pass them to `entries`."""
        prefix = self.keys.entity(Entity(f"{series}_", "", scheme="event"))
        nodes = self._noted(row["event"] for row in self.reader.run("occurrences", prefix=prefix))
        return [entity_of(node) for node in nodes if split_id(node["id"])[0] == series]

    def _events(self, owners: Sequence[Entity] | None, since: datetime | None, until: datetime | None) -> list[Row]:
        period = {
            "since": int(since.timestamp()) if since else -_FOREVER,
            "until": int(until.timestamp()) if until else _FOREVER,
        }
        if owners is None:
            rows = self.reader.run("events_during", namespace=self.keys.namespace, **period)
        else:
            rows = [
                row for found in self.reader.run_each("events_of", self._anchors(owners), **period) for row in found
            ]
        return self._noted(row["event"] for row in rows)

    def _noted(self, nodes: Iterable[Row]) -> list[Row]:
        """Each once."""
        by_key = {node["key"]: node for node in nodes}
        if self._met is not None:
            self._met.update(by_key)
        return list(by_key.values())

    def entries(self, entities: Sequence[Entity]) -> list[CalendarEntry]:
        """The entities that are events, and not cancelled."""
        nodes = self.nodes([self.keys.entity(entity) for entity in entities if entity.scheme == "event"]).values()
        return self._entries(node for node in nodes if node.get("begins") is not None and not node["retired"])

    def _entries(self, nodes: Iterable[Row]) -> list[CalendarEntry]:
        ordered = sorted(nodes, key=lambda node: (node["begins"], node["name"], node["key"]))
        entities = [entity_of(node) for node in ordered]
        entries = []
        for node, entity, (facts, _) in zip(ordered, entities, self.neighbours(entities, outgoing=True), strict=True):
            start, end = (datetime.fromtimestamp(node[edge], self.zone) for edge in ("begins", "finishes"))
            transparent = Provenance.from_text(node.get("digest")).transparent
            event = event_of(Event(entity.id, entity.name, start, end, transparent=transparent), facts)
            sources = tuple(sorted({source for fact in facts for source in fact.sources}))
            entries.append(CalendarEntry(event, [*event_facts(event, sources)[:2], *facts]))
        return entries

    def _facts(self, edges: Iterable[tuple[Entity, Row, Entity]]) -> list[Fact]:
        return [fact for fact in facts_of(edges) if not (fact.qualifiers and self._at) or fact.holds_at(self._at)]

    def _hubs(self, entities: Iterable[Entity], outgoing: bool) -> dict[Entity, tuple[str, list[Fan]]]:
        """The entities that are hubs, each with its key as one and its fans."""
        hubs = {
            entity: hub_key(self.keys, self.keys.entity(entity), outgoing)
            for entity in entities
            if self.is_hub(entity, outgoing=outgoing)
        }
        fans = read_fans(self.reader, list(hubs.values()))
        return {entity: (hub, fans[hub]) for entity, hub in hubs.items() if hub in fans}

    def _anchors(self, entities: Iterable[Entity]) -> list[Row]:
        return [{"key": self.keys.entity(entity)} for entity in entities]
