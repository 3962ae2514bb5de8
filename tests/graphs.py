"""Reads a namespace whole through Cypher of its own, to compare two stores or two loads."""

from collections import Counter

import pyarrow as pa

from graphturn.core.told import counted_source
from graphturn.store.qualifiers import shape_of
from graphturn.store.tallies import EntitySort, FactSort, Profile, Tallies, read_tallies
from graphturn_loaders.records import FactBatch

EDGES = {
    "FACT": ("GtEntity", "GtEntity"),
    "HAS": ("GtDialogue", "GtUtterance"),
    "HOLDS": ("GtDialogue", "GtState"),
    "NAMES": ("GtTurnId", "GtUtterance"),
    "NEXT": ("GtUtterance", "GtUtterance"),
    "MENTIONS": ("GtUtterance", "GtMention"),
    "REFERS_TO": ("GtMention", "GtEntity"),
    "COREF": ("GtMention", "GtMention"),
    "EXPRESSES": ("GtUtterance", "GtAct"),
    "CITES": ("GtUtterance", "GtEntity"),
    "CAUSED": ("GtUtterance", "GtChange"),
    "ASKED_BY": ("GtChange", "GtEntity"),
    "CHANGED": ("GtChange", "GtEntity"),
}
_EDGE_PROPERTIES = {"FACT": ", e.relation, e.source", "REFERS_TO": ", e.probability"}


def graph_of(engine):
    """Each node with its properties and each edge, counted, by label and without the namespace."""
    prefix, graph = engine._keys.prefix, {}

    def plain(value):
        return value.removeprefix(prefix) if isinstance(value, str) else value

    for label in {label for ends in EDGES.values() for label in ends}:
        rows = engine.query(f"MATCH (n:{label}) WHERE n.key STARTS WITH $prefix RETURN n", {"prefix": prefix})
        graph[label] = Counter(
            frozenset(
                (name, plain(value))
                for name, value in row["n"].items()
                if value is not None and name != "namespace" and not name.startswith("_")
            )
            for row in rows
        )
    qualified = "MATCH (a:GtEntity)-[e:FACT]->(b:GtEntity) WHERE a.key STARTS WITH $prefix AND e.qualifiers <> ''"
    rows = engine.query(f"{qualified} RETURN a.key, b.key, e.relation, e.qualifiers, e.number_1", {"prefix": prefix})
    graph["qualifiers"] = Counter(tuple(map(plain, row.values())) for row in rows)
    for kind, (start, end) in EDGES.items():
        query = f"MATCH (a:{start})-[e:{kind}]->(b:{end}) WHERE a.key STARTS WITH $prefix RETURN a.key, b.key"
        rows = engine.query(query + _EDGE_PROPERTIES.get(kind, ""), {"prefix": prefix})
        graph[kind] = Counter(tuple(map(plain, row.values())) for row in rows)
    return graph


def assert_schema_is_true(engine):
    """The counts that writes keep are those of a pass over the graph."""
    prefix, counted = {"prefix": engine._keys.prefix}, Tallies()
    nodes = {
        row["n"]["key"]: row["n"]
        for row in engine.query("MATCH (n:GtEntity) WHERE n.key STARTS WITH $prefix RETURN n", prefix)
    }
    counted.entities.update(
        EntitySort(Profile.of(n), shape_of(n.get("fields"))) for n in nodes.values() if not n["retired"]
    )
    facts = "MATCH (a:GtEntity)-[e:FACT]->(b:GtEntity) WHERE a.key STARTS WITH $prefix"
    for row in engine.query(f"{facts} RETURN a.key, b.key, e.relation, e.source, e.qualifiers", prefix):
        subject, other, relation, source, qualifiers = row.values()
        ends = Profile.of(nodes[subject]), Profile.of(nodes[other])
        counted.facts[FactSort(relation, counted_source(source), *ends, shape_of(qualifiers))] += 1
    kept = read_tallies(engine._database, engine._keys)
    assert (dict(kept.entities), dict(kept.facts)) == (dict(counted.entities), dict(counted.facts))


def batch(triples):
    return FactBatch(*map(pa.array, zip(*triples, strict=True)))


def films(numbers):
    return [
        fact
        for number in numbers
        for fact in ((f"film {number}", "genre", "Drama"), (f"film {number}", "year", str(1900 + number % 100)))
    ]
