import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest
from public_data import PublicData
from servers import can_start_neo4j, free_port, own_neo4j
from stand_in import StandIn
from support import NOW, Chat, office_records

from graphturn import Engine

ROOT = Path(__file__).parent.parent
SLOW_FIXTURES = {
    *("neo4j", "server", "small_chat_model", "chromium", "postgresql", "data"),  # what a machine may lack
    *("fork", "serve_command", "wheel"),  # other processes
    *("gpt2", "int8", "float32"),  # the generator
}


def is_slow(test):
    """The tests that run on both stores take minutes together, so only those marked `quick` run on the embedded one."""
    if not SLOW_FIXTURES.isdisjoint(test.fixturenames):
        return True
    if "place" not in test.fixturenames:
        return False
    return not test.get_closest_marker("quick") or test.callspec.params["place"] != "embedded"


def pytest_itemcollected(item):
    if is_slow(item):
        item.add_marker("slow")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests often wait for a server or a disk."""
    return min((os.cpu_count() or 1) + 1, 5)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(config):
    """Workers share one Neo4j, which is started before them."""
    if "GRAPHTURN_TEST_NEO4J_URI" in os.environ or not can_start_neo4j():
        return
    config.add_cleanup((stack := ExitStack()).close)
    server = stack.enter_context(own_neo4j(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
    os.environ.update(GRAPHTURN_TEST_NEO4J_URI=server.uri, GRAPHTURN_TEST_NEO4J_PASSWORD=server.auth[1])


@pytest.fixture(scope="session", autouse=True)
def _no_user_store():
    """A developer's own store or chat model must never be reached by a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE", "GRAPHTURN_STORE"):
            patch.delenv(name, raising=False)
        for name in ("GRAPHTURN_CHAT_URL", "GRAPHTURN_CHAT_MODEL", "GRAPHTURN_CHAT_KEY"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """Where this test's prepared models go."""
    monkeypatch.setenv("GRAPHTURN_CACHE", str(folder := tmp_path / "prepared-models"))
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def stand_in():
    with StandIn() as endpoint:
        yield endpoint


@pytest.fixture
def closed_port():
    return free_port()


@pytest.fixture(scope="session")
def neo4j(tmp_path_factory, _no_user_store):
    """The address and credentials of a real server."""
    if uri := os.environ.get("GRAPHTURN_TEST_NEO4J_URI"):
        user = os.environ.get("GRAPHTURN_TEST_NEO4J_USERNAME", "neo4j")
        yield uri, (user, os.environ.get("GRAPHTURN_TEST_NEO4J_PASSWORD", ""))
        return
    with own_neo4j(tmp_path_factory.mktemp("neo4j")) as server:
        yield server.uri, server.auth


@pytest.fixture
def neo4j_place(neo4j):
    return {"store": neo4j[0], "auth": neo4j[1], "namespace": uuid.uuid4().hex}


@pytest.fixture(params=["embedded", "neo4j"])
def place(request, tmp_path):
    """Arguments for `Engine.open` that name an empty namespace, once for each real store."""
    return (
        {"store": str(tmp_path / "test.graph")}
        if request.param == "embedded"
        else request.getfixturevalue("neo4j_place")
    )


@pytest.fixture
def open_engine(place):
    opened = []

    def open_one(**settings):
        opened.append(Engine.open(**{**place, "timezone": "Europe/Oslo", "clock": lambda: NOW, **settings}))
        return opened[-1]

    yield open_one
    for engine in opened:
        engine.close()


@pytest.fixture
def engine(open_engine):
    return open_engine()


@pytest.fixture
def office(engine):
    engine.load(office_records(), source="office")
    return engine


@pytest.fixture
def wendy(office):
    return Chat(office, user="Wendy Parker")


@pytest.fixture(scope="session")
def data():
    return PublicData(os.environ.get("GRAPHTURN_DATA", ROOT.parent / "shared" / "data"))


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """A folder into which the built wheel is installed. The source that it was built from is gone."""
    source, target = tmp_path_factory.mktemp("wheel") / "source", tmp_path_factory.mktemp("installed")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__"))
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, source], check=True)
    shutil.rmtree(source)
    return target


@pytest.fixture(scope="module", params=["embedded", "neo4j"])
def shared_engine(request):
    """Opens engines that a whole module reads and none of its tests changes, once for each real store."""
    uri, auth = request.getfixturevalue("neo4j") if request.param == "neo4j" else (":memory:", None)
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            Engine.open(uri, auth=auth, namespace=uuid.uuid4().hex, timezone="Europe/Oslo", clock=lambda: NOW)
        )
