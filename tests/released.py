"""The stores that releases wrote: one of each format, for each database."""

import base64
import gzip
import json
import lzma
import os
import tempfile
from pathlib import Path

import neo4j

OWN = "(n.key = $namespace OR n.key STARTS WITH $namespace + '/')"


def folder_of(version):
    return Path(__file__).parent / "store" / f"format_{version}"


def namespace_of(version):
    return f"format-{version}"


def keep(version, fill, uri):
    """Writes both stores of a format. `fill` is given a store and a namespace."""
    folder, namespace = folder_of(version), namespace_of(version)
    with tempfile.TemporaryDirectory() as scratch:
        fill(file := Path(scratch) / "store.graph", namespace)
        (folder / "embedded.xz").write_bytes(lzma.compress(file.read_bytes()))
    with neo4j.GraphDatabase.driver(uri, auth=("neo4j", os.environ["NEO4J_PASSWORD"])) as driver:
        driver.execute_query(f"MATCH (n) WHERE {OWN} DETACH DELETE n", namespace=namespace)
        fill(driver, namespace)
        text = json.dumps(_dump(driver, namespace), default=lambda blob: {"base64": base64.b64encode(blob).decode()})
    (folder / "neo4j.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def _dump(driver, namespace):
    def rows(query):
        return [record.data() for record in driver.execute_query(query, namespace=namespace).records]

    schema = "YIELD name, createStatement WHERE name STARTS WITH 'gt_' RETURN DISTINCT createStatement"
    return {
        "schema": sorted({row["createStatement"] for row in rows(f"SHOW INDEXES {schema}")}),
        "nodes": rows(f"MATCH (n) WHERE {OWN} OR n:GtFormat RETURN labels(n) AS labels, properties(n) AS properties"),
        "edges": rows(
            f"MATCH (n)-[e]->(m) WHERE {OWN} RETURN type(e) AS type, properties(e) AS properties, "
            "[labels(n), n.key] AS start, [labels(m), m.key] AS end"
        ),
    }


def _restore(driver, version):
    """With Cypher of its own, since the engine's writer would write today's format."""
    dump = json.loads(
        gzip.decompress((folder_of(version) / "neo4j.json.gz").read_bytes()),
        object_hook=lambda value: base64.b64decode(value["base64"]) if "base64" in value else value,
    )
    for statement in dump["schema"]:
        driver.execute_query(statement.replace(" FOR ", " IF NOT EXISTS FOR ", 1))
    driver.execute_query(f"MATCH (n) WHERE {OWN} DETACH DELETE n", namespace=namespace_of(version))
    for node in dump["nodes"]:
        labels = ":".join(node["labels"])
        driver.execute_query(f"MERGE (n:{labels} {{key: $properties.key}}) SET n = $properties", node)
    for edge in dump["edges"]:
        start, end = (":".join(edge[side][0]) for side in ("start", "end"))
        ends = f"MATCH (a:{start} {{key: $start[1]}}) MATCH (b:{end} {{key: $end[1]}})"
        driver.execute_query(f"{ends} CREATE (a)-[e:{edge['type']}]->(b) SET e = $properties", edge)


def put_kept(version, place):
    """Returns the place, with its namespace."""
    if "auth" in place:
        with neo4j.GraphDatabase.driver(place["store"], auth=place["auth"]) as driver:
            _restore(driver, version)
    else:
        for stale in Path(place["store"]).parent.glob(f"{Path(place['store']).name}*"):
            stale.unlink()
        Path(place["store"]).write_bytes(lzma.decompress((folder_of(version) / "embedded.xz").read_bytes()))
    return {**place, "namespace": namespace_of(version)}
