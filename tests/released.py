"""The stores that the first release wrote."""

import base64
import gzip
import json
import lzma
from pathlib import Path

import neo4j

KEPT = Path(__file__).parent / "store" / "format_1"
NAMESPACE = "format-1"


def _restore(driver):
    """With Cypher of its own, since the engine's writer would write today's format."""
    dump = json.loads(
        gzip.decompress((KEPT / "neo4j.json.gz").read_bytes()),
        object_hook=lambda value: base64.b64decode(value["base64"]) if "base64" in value else value,
    )
    for statement in dump["schema"]:
        driver.execute_query(statement.replace(" FOR ", " IF NOT EXISTS FOR ", 1))
    own = "n.key = $namespace OR n.key STARTS WITH $namespace + '/'"
    driver.execute_query(f"MATCH (n) WHERE {own} DETACH DELETE n", namespace=NAMESPACE)
    for node in dump["nodes"]:
        labels = ":".join(node["labels"])
        driver.execute_query(f"MERGE (n:{labels} {{key: $properties.key}}) SET n = $properties", node)
    for edge in dump["edges"]:
        start, end = (":".join(edge[side][0]) for side in ("start", "end"))
        ends = f"MATCH (a:{start} {{key: $start[1]}}) MATCH (b:{end} {{key: $end[1]}})"
        driver.execute_query(f"{ends} CREATE (a)-[e:{edge['type']}]->(b) SET e = $properties", edge)


def put_format_1(place):
    """Returns the place, with its namespace."""
    if "auth" in place:
        with neo4j.GraphDatabase.driver(place["store"], auth=place["auth"]) as driver:
            _restore(driver)
    else:
        for stale in Path(place["store"]).parent.glob(f"{Path(place['store']).name}*"):
            stale.unlink()
        Path(place["store"]).write_bytes(lzma.decompress((KEPT / "embedded.xz").read_bytes()))
    return {**place, "namespace": NAMESPACE}
