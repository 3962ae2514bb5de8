import os
import subprocess
import sys
from datetime import datetime

import neo4j as driver
import pytest
from support import FILMS, run_cli

from graphturn import Engine, GraphturnError


def test_an_unreachable_server(closed_port):
    with pytest.raises(GraphturnError, match=f"127.0.0.1:{closed_port} cannot be reached"):
        Engine.open(f"neo4j://127.0.0.1:{closed_port}")


def test_a_wrong_password_is_named_but_not_shown(neo4j):
    with pytest.raises(GraphturnError, match="NEO4J_PASSWORD") as raised:
        Engine.open(neo4j[0], auth=("nobody", "not-the-secret"))
    assert "not-the-secret" not in str(raised.value)


def test_a_database_that_does_not_exist(neo4j):
    with pytest.raises(GraphturnError, match="absent"):
        Engine.open(neo4j[0], auth=neo4j[1], database="absent")


def test_the_users_driver_is_used_and_left_open(neo4j_place):
    with driver.GraphDatabase.driver(neo4j_place["store"], auth=neo4j_place["auth"]) as own:
        with Engine.open(own, namespace=neo4j_place["namespace"]) as engine:
            engine.add(FILMS)
        count = "MATCH (e:GtEntity {namespace: $namespace, name: 'Alien'}) RETURN count(e)"
        assert own.execute_query(count, namespace=neo4j_place["namespace"]).records[0][0] == 1


@pytest.mark.slow
def test_a_store_that_another_process_holds(tmp_path):
    place = {"store": str(tmp_path / "held.graph")}
    with Engine.open(**place):
        result = run_cli(place, "chat")
    assert result.returncode == 1
    assert "Another process holds" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_utterance_over_the_limit(engine):
    with pytest.raises(GraphturnError, match="2,001 characters"):
        engine.turn("a" * 2001, dialogue="d")
    assert engine.history("d") == []
    assert engine.turn("ab " * 666, dialogue="d").text


@pytest.mark.slow
def test_a_model_that_cannot_be_downloaded(tmp_path, closed_port):
    settings = {
        **os.environ,
        "GRAPHTURN_CACHE": str(tmp_path),
        "HF_HOME": str(tmp_path),
        "HF_HUB_CACHE": str(tmp_path),
        "HF_ENDPOINT": f"http://127.0.0.1:{closed_port}",
    }
    command = [sys.executable, "-m", "graphturn", "chat", "--store", ":memory:"]
    result = subprocess.run(command, input="hello\n", env=settings, capture_output=True, text=True, timeout=90)
    assert result.returncode == 1
    assert "all-MiniLM-L6-v2" in result.stderr
    assert "--models" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda engine: engine.turn(None), "text is None"),
        (lambda engine: engine.turn("hi", dialogue=""), "dialogue is ''"),
        (lambda engine: engine.turn("hi", turn_id="\ud800"), "turn_id is .*1 to 500 characters"),
        (lambda engine: engine.turn(["hi", b"ho"]), "text is .*a string or a list of strings"),
        (lambda engine: engine.turn("hi", now="today"), "Pass a datetime"),
        (lambda engine: engine.turn("hi", now=datetime(1899, 12, 31)), "now is .*1900"),
        (lambda engine: engine.forget_older_than("PT1H"), "age is 'PT1H'. Pass a positive"),
        (lambda engine: engine.forget_older_than(float("nan")), "age is nan"),
        (lambda engine: engine.add([("a", "b", "c\udfff")]), "Unicode text"),
        (lambda engine: engine.turn("hi", user="Nobody Known"), "nobody in the graph"),
        (lambda engine: engine.observe("hi", dialogue="d", role="robot"), "role is 'robot'"),
        (lambda engine: engine.facts("Alian"), "Did you mean 'Alien'"),
        (lambda engine: engine.subgraph(["Alien"], depth=-1), "depth is -1"),
        (lambda engine: engine.add([("a", "b")]), "is not a fact"),
        (lambda engine: engine.add([("a", " ", "c")]), "A relation"),
        (lambda engine: engine.events(day="soon"), "day is 'soon'"),
        (lambda engine: engine.load([("a", "b", "c")]), "is not a record"),
        (lambda engine: engine.query("NOT CYPHER"), "refused a query"),
        (lambda engine: engine.close() or engine.find("Alien"), "closed"),
        (lambda engine: Engine.open(":memory:", timezone="Mars/Olympus"), "Mars/Olympus"),
        (lambda engine: Engine.open(":memory:", namespace="a/b"), "namespace"),
        (lambda engine: Engine.open(":memory:", store_timeout=-1), "store_timeout is -1"),
        (lambda engine: Engine.open("ftp://127.0.0.1"), "not a Neo4j address"),
        (lambda engine: Engine.open("no/such/folder/x.graph"), "folder that exists"),
    ],
)
def test_wrong_arguments(call, message):
    with Engine.open(":memory:") as engine:
        engine.add(FILMS)
        with pytest.raises(GraphturnError, match=message):
            call(engine)
