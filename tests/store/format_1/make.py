"""Made the two stores beside it. They stand for what users have on disk, so they are never made again.

python tests/store/format_1/make.py neo4j://127.0.0.1:7687    # with NEO4J_PASSWORD set, on a server for tests
"""

import base64
import gzip
import json
import lzma
import os
import sys
import tempfile
from pathlib import Path

import neo4j

HERE = Path(__file__).parent
NAMESPACE = "format-1"
OWN = "(n.key = $namespace OR n.key STARTS WITH $namespace + '/')"


def fill(store):
    from support import FILMS, NOW, office_records

    from graphturn import Engine

    with Engine.open(store, namespace=NAMESPACE, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        engine.add(FILMS)
        for dialogue, user, texts in [
            ("films", None, ["which films did Ridley Scott direct"]),
            ("cancelled", "Wendy Parker", ["cancel the design review", "yes"]),
            ("lobby", None, ["hi, I'm Wendy Parker", "book a meeting called budget with Mark on friday for an hour"]),
        ]:
            for number, text in enumerate(texts):
                print(engine.turn(text, dialogue=dialogue, user=user, turn_id=str(number)).text)


def dump(driver):
    def rows(query):
        return [record.data() for record in driver.execute_query(query, namespace=NAMESPACE).records]

    schema = "YIELD name, createStatement WHERE name STARTS WITH 'gt_' RETURN DISTINCT createStatement"
    return {
        "schema": sorted({row["createStatement"] for row in rows(f"SHOW INDEXES {schema}")}),
        "nodes": rows(f"MATCH (n) WHERE {OWN} OR n:GtFormat RETURN labels(n) AS labels, properties(n) AS properties"),
        "edges": rows(
            f"MATCH (n)-[e]->(m) WHERE {OWN} RETURN type(e) AS type, properties(e) AS properties, "
            "[labels(n), n.key] AS start, [labels(m), m.key] AS end"
        ),
    }


if __name__ == "__main__":
    sys.path.append(str(HERE.parents[1]))
    with tempfile.TemporaryDirectory() as folder:
        fill(file := Path(folder) / "store.graph")
        (HERE / "embedded.xz").write_bytes(lzma.compress(file.read_bytes()))
    with neo4j.GraphDatabase.driver(sys.argv[1], auth=("neo4j", os.environ["NEO4J_PASSWORD"])) as driver:
        driver.execute_query(f"MATCH (n) WHERE {OWN} DETACH DELETE n", namespace=NAMESPACE)
        fill(driver)
        text = json.dumps(dump(driver), default=lambda blob: {"base64": base64.b64encode(blob).decode()})
    (HERE / "neo4j.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
