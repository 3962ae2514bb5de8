"""Neo4j goes down in mid-dialogue: a turn waits for it, or gets a clear error and then succeeds, once."""

import os
import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from faults.checks import assert_whole
from faults.children import opened, scripted_turn
from faults.counts import rounds
from servers import own_neo4j
from support import office_records

from graphturn import StoreError


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with own_neo4j(tmp_path_factory.mktemp("restarted")) as server:
        yield server


def stop(server):
    server.stop()
    return "cannot be reached"


def kill(server):
    os.kill(server.pid, signal.SIGKILL)
    server.stop()
    return "cannot be reached"


def fill_its_disk(server):
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux limits the files of a process that is running")
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, 0))
    return "Neo4j at"


@pytest.mark.parametrize("fault", rounds([stop], [stop, kill, fill_its_disk]))
def test_the_same_turn_succeeds_after_a_restart(server, fault):
    with opened({"store": server.uri, "auth": server.auth, "namespace": fault.__name__}, store_timeout=1) as engine:
        engine.load(office_records())
        asked = scripted_turn(engine, 0)
        message = fault(server)
        with pytest.raises(StoreError, match=message) as raised:
            scripted_turn(engine, 1)
        assert server.uri in str(raised.value)
        assert server.auth[1] not in str(raised.value)
        server.stop()
        server.start()
        done = scripted_turn(engine, 1)
        assert done.outcome == "changed"
        assert scripted_turn(engine, 1) == done
        assert engine.turns("long") == [asked, done]
        assert_whole(engine, "long")


def test_a_turn_waits_out_a_restart(server):
    with opened({"store": server.uri, "auth": server.auth}, store_timeout=300) as engine, ThreadPoolExecutor(1) as pool:
        engine.load(office_records())
        asked = scripted_turn(engine, 0)
        server.stop()
        waiting = pool.submit(scripted_turn, engine, 1)
        server.start()
        assert waiting.result().outcome == "changed"
        assert engine.turns("long") == [asked, waiting.result()]
        assert_whole(engine, "long")
