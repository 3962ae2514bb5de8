"""How long a call waits for a Neo4j that is away."""

import threading
import time
from contextlib import closing, contextmanager

import neo4j as driver
import pytest
from servers import Relay

from graphturn import Engine, StoreError


@pytest.fixture
def relay(neo4j_place):
    with closing(Relay(neo4j_place["store"])) as relay:
        yield relay


@pytest.fixture
def behind(neo4j_place, relay):
    return {**neo4j_place, "store": relay.uri}


@contextmanager
def taking(least, most):
    start = time.monotonic()
    yield
    assert least <= time.monotonic() - start < most


def test_a_write_outlasts_ten_seconds_by_default(behind, relay):
    with Engine.open(**behind) as engine:
        relay.cut()
        with taking(10, 30):
            threading.Timer(10, setattr, (relay, "up", True)).start()
            engine.add([("Alien", "genre", "Horror")])
        assert [(fact.relation, fact.object.name) for fact in engine.facts("Alien")] == [("genre", "Horror")]


@pytest.mark.parametrize("call", [lambda engine: engine.history("d"), lambda engine: engine.query("RETURN 1")])
def test_the_wait_holds_for_the_users_own_driver_too(behind, relay, call):
    with driver.GraphDatabase.driver(relay.uri, auth=behind["auth"]) as own:
        engine = Engine.open(own, namespace=behind["namespace"], store_timeout=1.5)
        relay.cut()
        with taking(1.5, 10), pytest.raises(StoreError, match="cannot be reached"):
            call(engine)


def test_opening_does_not_wait(neo4j, closed_port):
    with taking(0, 10), pytest.raises(StoreError, match="cannot be reached"):
        Engine.open(f"neo4j://127.0.0.1:{closed_port}", store_timeout=60)
    with taking(0, 10), pytest.raises(StoreError, match="password"):
        Engine.open(neo4j[0], auth=("nobody", "wrong"), store_timeout=60)


def test_workers_wait_as_long_as_they_are_told_and_their_probe_does_not(behind, relay, serve_command):
    client = serve_command(behind, "--store-timeout", 7, workers=2).client
    relay.cut()
    with taking(0, 6):
        assert client.get("/ready").status_code == 503
    with taking(7, 25):
        assert client.get("/dialogues/d/history").status_code == 503
