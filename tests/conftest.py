import os
import shutil
import socket
import subprocess
import uuid
from pathlib import Path

import pytest
from support import NOW, Chat, office_records

from graphturn import Engine

ROOT = Path(__file__).parent.parent
SERVER = ROOT / "scripts" / "neo4j" / "server.sh"


@pytest.fixture(scope="session", autouse=True)
def _no_user_store():
    """A developer's own store must never be reached by a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE", "GRAPHTURN_STORE"):
            patch.delenv(name, raising=False)
        yield


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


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
    if not (shutil.which("java") and shutil.which("mvn")):
        reason = "Neo4j tests need Java and Maven, or GRAPHTURN_TEST_NEO4J_URI"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    port, password = free_port(), uuid.uuid4().hex
    settings = {"NEO4J_DIR": str(tmp_path_factory.mktemp("neo4j")), "NEO4J_PASSWORD": password}
    settings |= {**os.environ, "NEO4J_BOLT_PORT": str(port), "NEO4J_HTTP_PORT": str(free_port()), **settings}
    try:
        subprocess.run([SERVER, "start"], env=settings, check=True)
        yield f"neo4j://127.0.0.1:{port}", ("neo4j", password)
    finally:
        subprocess.run([SERVER, "stop"], env=settings, check=True)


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
    folder = Path(os.environ.get("GRAPHTURN_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"no public data at {folder}; set GRAPHTURN_DATA")
    return folder
