"""Stores that the first release wrote must open and go on. If this fails, the format has changed: migrate it."""

import base64
import gzip
import json
import lzma
from pathlib import Path

import neo4j
import pytest
from support import at, named_event, names

KEPT = Path(__file__).parent / "format_1"
NAMESPACE = "format-1"


def restore(driver):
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


@pytest.fixture
def kept(place, open_engine):
    if "auth" in place:
        with neo4j.GraphDatabase.driver(place["store"], auth=place["auth"]) as driver:
            restore(driver)
    else:
        Path(place["store"]).write_bytes(lzma.decompress((KEPT / "embedded.xz").read_bytes()))
    return open_engine(namespace=NAMESPACE)


def test_a_store_of_format_1_learns_where_its_files_lie(kept, tmp_path):
    for row in ("1,Hammer,10", "1,Mallet,12"):
        (tmp_path / "tools.csv").write_text(f"ID,Name,Price\n{row}\n")
        kept.load(tmp_path / "tools.csv", replace=True)
    assert ([fact.object.name for fact in kept.facts("Mallet")], kept.find("Hammer")) == (["12"], [])


@pytest.mark.quick
def test_a_store_of_format_1_goes_on(kept):
    asked = kept.turns("lobby")[-1]
    assert asked.awaiting == "confirmation"
    assert kept.turn("anything", dialogue="lobby", turn_id="1") == asked
    assert kept.turn("no, at 9", dialogue="lobby").awaiting == "confirmation"
    assert kept.turn("yes", dialogue="lobby").outcome == "changed"
    booked = named_event(kept, "budget")
    assert (booked.start, booked.end) == (at(5, 9), at(5, 10))
    assert sorted(names(booked.attendees)) == ["Mark Suarez", "Wendy Parker"]

    assert "design review" not in names(kept.events())
    kept.turn("undo that", dialogue="cancelled", user="Wendy Parker")
    kept.turn("yes", dialogue="cancelled", user="Wendy Parker")
    assert named_event(kept, "design review").start == at(2, 14)

    second = kept.turns("films")[0].answers[1]
    turn = kept.turn("when was the second one released", dialogue="films")
    assert [(fact.subject, fact.relation) for fact in turn.facts] == [(second, "release_year")]
    assert names(kept.find("Sigorney Weever"))[0] == "Sigourney Weaver"
    kept.add([("Aliens", "starred_actors", "Sigourney Weaver")])
    assert len(kept.facts("Sigourney Weaver")) == 3
