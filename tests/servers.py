"""A Neo4j server of a test's own."""

import os
import shutil
import socket
import subprocess
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts" / "neo4j" / "server.sh"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder):
        port, self._folder = free_port(), folder
        self.uri, self.auth = f"neo4j://127.0.0.1:{port}", ("neo4j", uuid.uuid4().hex)
        self._settings = {
            # It lives for minutes, so the optimising compiler would cost more than it saves.
            "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1",
            **os.environ,
            "NEO4J_DIR": str(folder),
            "NEO4J_PASSWORD": self.auth[1],
            "NEO4J_BOLT_PORT": str(port),
            "NEO4J_HTTP_PORT": str(free_port()),
        }

    @property
    def pid(self):
        return int((self._folder / "pid").read_text())

    def start(self):
        subprocess.run([SCRIPT, "start"], env=self._settings, check=True)

    def stop(self):
        subprocess.run([SCRIPT, "stop"], env=self._settings, check=True)


@contextmanager
def own_neo4j(folder):
    if not (shutil.which("java") and shutil.which("mvn")):
        reason = "Starting Neo4j needs Java and Maven; most tests can use GRAPHTURN_TEST_NEO4J_URI instead"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    server = Server(folder)
    try:
        server.start()
        yield server
    finally:
        server.stop()
