"""A Neo4j or PostgreSQL server of a test's own, and a relay to any."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts" / "neo4j" / "server.sh"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, settings):
        port, self._folder = free_port(), folder
        self.uri, self.auth = f"neo4j://127.0.0.1:{port}", ("neo4j", uuid.uuid4().hex)
        self._settings = {
            # It lives for minutes on busy cores, so the optimising compiler and the concurrent collector do not pay.
            "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            **os.environ,
            "NEO4J_DIR": str(folder),
            "NEO4J_PASSWORD": self.auth[1],
            "NEO4J_BOLT_PORT": str(port),
            "NEO4J_HTTP_PORT": str(free_port()),
            "NEO4J_SETTINGS": "\n".join(settings),
        }

    @property
    def pid(self):
        return int((self._folder / "pid").read_text())

    def start(self):
        subprocess.run([SCRIPT, "start"], env=self._settings, check=True)

    def stop(self):
        subprocess.run([SCRIPT, "stop"], env=self._settings, check=True)


def can_start_neo4j():
    return bool(shutil.which("java") and shutil.which("mvn"))


@contextmanager
def own_neo4j(folder, *settings):
    """`settings` are lines of neo4j.conf."""
    if not can_start_neo4j():
        reason = "Starting Neo4j needs Java and Maven; most tests can use GRAPHTURN_TEST_NEO4J_URI instead"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    server = Server(folder, settings)
    try:
        server.start()
        yield server
    finally:
        with suppress(OSError):
            os.kill(server.pid, signal.SIGKILL)  # its data is thrown away, and an orderly stop takes ten seconds
        server.stop()


@contextmanager
def own_postgresql():
    """Its URL, with a password."""
    found = subprocess.run([SCRIPT.parents[1] / "postgresql.sh"], stdout=subprocess.PIPE, text=True)
    if found.returncode:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    programs, port, password = Path(found.stdout.strip()), free_port(), uuid.uuid4().hex
    user = None if os.geteuid() else "nobody"  # it does not run as root
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        (Path(folder) / "password").write_text(password)
        run(
            "initdb",
            "--username=owner",
            "--pwfile=password",
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        run("pg_ctl", "start", "--log=log", f"--options=-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://owner:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


class Relay:
    """Stands between an engine and Neo4j. It can cut them off."""

    def __init__(self, uri):
        self._target, self._sockets, self.up = urlsplit(uri), [], True
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.uri = f"bolt://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                if not self.up:
                    client.close()
                    continue
                server = socket.create_connection((self._target.hostname, self._target.port))
                self._sockets += [client, server]
                for way in ((client, server), (server, client)):
                    threading.Thread(target=self._pass_on, args=way, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                sink.sendall(data)

    def cut(self):
        self.up = False
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as one:
                one.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        with suppress(OSError), self._listener:
            self._listener.shutdown(socket.SHUT_RDWR)
