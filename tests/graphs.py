"""Reads a namespace whole through Cypher of its own, to compare two stores or two loads."""

from collections import Counter

import pyarrow as pa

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
    for kind, (start, end) in EDGES.items():
        query = f"MATCH (a:{start})-[e:{kind}]->(b:{end}) WHERE a.key STARTS WITH $prefix RETURN a.key, b.key"
        rows = engine.query(query + _EDGE_PROPERTIES.get(kind, ""), {"prefix": prefix})
        graph[kind] = Counter(tuple(map(plain, row.values())) for row in rows)
    return graph


def batch(triples):
    return FactBatch(*map(pa.array, zip(*triples, strict=True)))


def films(numbers):
    return [
        fact
        for number in numbers
        for fact in ((f"film {number}", "genre", "Drama"), (f"film {number}", "year", str(1900 + number % 100)))
    ]
