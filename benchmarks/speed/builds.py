"""An engine in a process of its own, which holds nothing of the benchmark's: this code, or a commit's."""

import http.client
import json
import os
import socket
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from loading import ROOT

RELEASED = "8a8530c"  # 0.1.0

Place = dict[str, Any]  # arguments for `Engine.open`

# The place is typed in, and not an argument, since it may hold a password.
_OPEN = """
import ast, datetime, json, sys
from graphturn import Engine
with Engine.open(**ast.literal_eval(input())) as engine:
"""
_LOAD_FILE = _OPEN + "    engine.load(sys.argv[1])"
_LOAD_DEMO = _OPEN + "    from graphturn.demo import demo_records; engine.load(demo_records(datetime.date.today()))"
_TALK = _OPEN + "    for line in sys.stdin: print(json.dumps(engine.turn(**json.loads(line)).text), flush=True)"


class Reply(NamedTuple):
    text: str


@dataclass(frozen=True)
class Talker:
    process: subprocess.Popen[str]

    def turn(self, text: str, dialogue: str) -> Reply:
        print(json.dumps({"text": text, "dialogue": dialogue}), file=self.process.stdin, flush=True)
        return Reply(json.loads(self.process.stdout.readline()))

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6


@dataclass(frozen=True)
class Client:
    port: int

    def turn(self, text: str, dialogue: str) -> Reply:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            body, headers = json.dumps({"text": text}), {"Content-Type": "application/json"}
            connection.request("POST", f"/dialogues/{dialogue}/turns", body, headers)
            return Reply(json.load(connection.getresponse())["text"])


@dataclass(frozen=True)
class Build:
    installed: Path | None = None  # comes before the project's own package

    @classmethod
    def of_commit(cls, commit: str, folder: Path) -> "Build":
        """It shares this environment's libraries, so only the project's code differs."""
        if not (installed := folder / "installed").exists():
            archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
            with tarfile.open(fileobj=BytesIO(archive)) as files:
                files.extractall(folder / "source", filter="data")
            install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", installed]
            subprocess.run([*install, folder / "source"], check=True)
        return cls(installed)

    def load(self, place: Place, file: Path | None) -> None:
        """The file, or else the demo's graph."""
        command = [sys.executable, "-c", *((_LOAD_FILE, file) if file else (_LOAD_DEMO,))]
        subprocess.run(command, input=repr(place), text=True, env=self._environment(), check=True)

    @contextmanager
    def talking(self, place: Place) -> Iterator[Talker]:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", _TALK], text=True, env=self._environment(), **pipes) as process:
            print(repr(place), file=process.stdin)
            yield Talker(process)

    @contextmanager
    def serving(self, place: Place) -> Iterator[Client]:
        """`graphturn serve` with its defaults."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = ["--port", str(port), "--store", place["store"], "--namespace", place.get("namespace", "default")]
        secrets = {"NEO4J_PASSWORD": place["auth"][1]} if "auth" in place else {}
        command = [sys.executable, "-m", "graphturn", "serve", *options]
        with subprocess.Popen(command, env=self._environment() | secrets, stderr=subprocess.DEVNULL) as process:
            try:
                while process.poll() is None and not _accepts(port):
                    time.sleep(0.2)
                yield Client(port)
            finally:
                process.terminate()

    def _environment(self) -> dict[str, str]:
        return {**os.environ, **({"PYTHONPATH": str(self.installed)} if self.installed else {})}


def _accepts(port: int) -> bool:
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
