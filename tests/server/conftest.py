import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from filelock import FileLock
from servers import Relay
from support import NOW, command_line, office_records

from graphturn import Engine
from graphturn.apps.server.app import create_app
from graphturn.apps.server.settings import Settings

ROOT = Path(__file__).parents[2]
PATIENCE = 300


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.fixture
def small_office():
    """For what does not depend on the store."""
    with Engine.open(":memory:", timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        yield engine


@pytest.fixture
def serve():
    """Serves an engine on a real port of this process, and gives a client for it."""
    with ExitStack() as stack:

        def start(engine, create=create_app, **settings):
            listener = stack.enter_context(socket.socket(proto=socket.IPPROTO_TCP))
            listener.bind(("127.0.0.1", 0))
            app = create(engine, Settings(**settings))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            wait_for(lambda: server.started or not thread.is_alive())
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            return stack.enter_context(httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False))

        yield start


@pytest.fixture
def serve_command(tmp_path, closed_port):
    """Runs `graphturn serve` until all its workers serve. `log_at_opening` is its log when the port first opened."""
    with ExitStack() as stack:

        def start(place, *options, workers=1, command="serve", **variables):
            command = command_line(place, command, "--port", closed_port, "--workers", workers, *options)
            command["env"] |= variables
            log = tmp_path / "serve.log"
            process = subprocess.Popen(**command, stderr=stack.enter_context(log.open("w")))
            stack.callback(process.wait)
            stack.callback(process.terminate)

            def is_open():
                assert process.poll() is None, log.read_text()
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", closed_port)) == 0

            def serving():
                return is_open() and [int(pid) for pid in re.findall(r"\[(\d+)] INFO Serving", log.read_text())]

            wait_for(is_open)
            log_at_opening = log.read_text()
            wait_for(lambda: len(serving()) == workers)
            address, closing = f"http://127.0.0.1:{closed_port}", {"Connection": "close"}
            client = httpx.Client(base_url=address, headers=closing, timeout=PATIENCE, trust_env=False)
            stack.enter_context(client)
            return SimpleNamespace(
                process=process, client=client, log=log, log_at_opening=log_at_opening, workers=serving()
            )

        yield start


@pytest.fixture
def relayed(neo4j_place):
    """The office on Neo4j, and the relay through which the engine reaches it."""
    relay = Relay(neo4j_place["store"])
    place = {**neo4j_place, "store": relay.uri, "store_timeout": 2}
    with Engine.open(**place, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        yield engine, relay
    relay.close()


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    from playwright.sync_api import sync_playwright

    variables = {**os.environ, "PYTHON": sys.executable}
    with FileLock(tmp_path_factory.getbasetemp().parent / "chromium.lock"):  # two workers must not both install it
        found = subprocess.run([ROOT / "scripts" / "chromium.sh"], env=variables, capture_output=True, text=True)
    if found.returncode:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(found.stderr.strip()[-500:])
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found.stdout.strip())


@pytest.fixture
def tab(chromium):
    """A page that can reach loopback alone. `faults` lists its errors, and what else it tried to reach."""
    from playwright.sync_api import expect

    expect.set_options(timeout=120_000)
    with chromium.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.faults = []

        def refuse(route):
            page.faults.append(route.request.url)
            route.abort()

        context.route(re.compile(r"^https?://(?!(127\.0\.0\.1|localhost)[:/])"), refuse)
        page.on("pageerror", lambda error: page.faults.append(str(error)))
        yield page
