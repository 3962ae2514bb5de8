"""`graphturn serve` as a process."""

import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import office_records, run_cli

from graphturn import Engine
from graphturn.apps.cli import main
from graphturn.apps.server.running import QuietTracebacks

ROOT = Path(__file__).parents[2]
MORNING = "2027-03-02T08:30:00"


def test_two_workers_take_alternate_turns_of_one_booking(neo4j_place, serve_command):
    script = ["I'm Wendy Parker", "book Alpha on friday at 9", "an hour", "call it planning", "yes"]
    with Engine.open(**neo4j_place, timezone="Europe/Oslo") as engine:
        engine.load(office_records())
        server = serve_command(neo4j_place, workers=2)
        order = [server.workers[place % 2] for place in range(len(script))]
        for worker, text in zip(order, script, strict=True):
            (other,) = set(server.workers) - {worker}
            os.kill(other, signal.SIGSTOP)  # so that it cannot take the connection
            try:
                turn = server.client.post("/dialogues/d/turns", json={"text": text, "now": MORNING}).json()
            finally:
                os.kill(other, signal.SIGCONT)
        assert turn["outcome"] == "changed"
        (booked,) = engine.events(day="2027-03-05")
    assert (booked.name, booked.organizer.name, booked.room.name) == ("planning", "Wendy Parker", "Alpha")
    assert [int(pid) for pid in re.findall(r"\[(\d+)] INFO POST", server.log.read_text())] == order


def test_an_exposed_server_trusts_no_names_and_logs_no_secrets(tmp_path, serve_command):
    place = {"store": str(tmp_path / "office.graph")}
    with Engine.open(**place) as engine:
        engine.load(office_records())
    tokens = {"GRAPHTURN_TOKEN": "secret-full", "GRAPHTURN_CHAT_TOKEN": "secret-chat"}
    server = serve_command(place, "--allow-host", "desk.example.org", **tokens)
    assert "Serving at" in server.log_at_opening  # which is logged once the models are warm

    client, text = server.client, "I'm Wendy Parker, cancel the design review"
    client.post(
        "/webhooks/rest/webhook?token=secret-chat", json={"sender": "secret-4f1c9a7be2d84c", "message": "I am Wendy"}
    )
    client.headers["Authorization"] = "Bearer secret-full"
    client.get("/entities?name=Wendy")
    turns = [
        client.post("/dialogues/secret-4f1c9a7be2d84c/turns", json={"text": text, "now": MORNING, "user": user}).json()
        for user in (None, "Wendy Parker")
    ]
    assert [turn["outcome"] for turn in turns] == ["refused", "asked"]
    server.process.terminate()
    server.process.wait()
    log = server.log.read_text()
    assert "POST /dialogues/{dialogue}/turns 200" in log and not re.search("secret|Wendy|design", log)
    with Engine.open(**place) as engine:
        assert len(engine.turns("secret-4f1c9a7be2d84c")) == 3


def test_a_logged_exception_keeps_its_message_to_itself():
    try:
        raise KeyError("wendy".title())
    except KeyError:
        logged = QuietTracebacks().format(logging.makeLogRecord({"msg": "failed", "exc_info": sys.exc_info()}))
    assert "KeyError" in logged and __file__ in logged and "Wendy" not in logged


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--workers", "2"], "only one process at a time"),
        (["--workers", "0"], "1 or more"),
        (["--host", "0.0.0.0"], "needs a token"),
        (["--port", "70000"], "another --port"),
        ([], "another --port"),
    ],
)
def test_what_cannot_be_served_is_explained(options, message, capsys, monkeypatch):
    for name in ("GRAPHTURN_TOKEN", "GRAPHTURN_CHAT_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--store", ":memory:", "--port", str(taken.getsockname()[1]), *options]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.slow
def test_no_workers_start_without_their_store(closed_port):
    ended = run_cli({"store": f"bolt://127.0.0.1:{closed_port}"}, "serve", "--workers", 2, "--port", 0)
    assert ended.returncode == 1 and "cannot be reached" in ended.stderr and "Traceback" not in ended.stderr


def compose_command(folder):
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]) and not subprocess.run([*command, "version"], capture_output=True).returncode:
            return command
    if not shutil.which("micromamba"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs Docker Compose, or micromamba for it")
    if not (folder / "bin" / "docker-compose").exists():
        subprocess.run(["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "docker-compose"], check=True)
    return [folder / "bin" / "docker-compose"]


@pytest.mark.slow
def test_the_compose_file_is_valid_and_its_command_is_ours(monkeypatch):
    variables = {**os.environ, "NEO4J_PASSWORD": "long-enough", "GRAPHTURN_TOKEN": "token", "GRAPHTURN_WORKERS": "2"}
    command = [*compose_command(ROOT / "build" / "compose"), "config"]
    services = yaml.safe_load(subprocess.check_output(command, cwd=ROOT, env=variables))["services"]
    assert {port["host_ip"] for service in services.values() for port in service["ports"]} == {"127.0.0.1"}
    version = re.search(r"neo4j:([\d.]+)", services["neo4j"]["image"])[1]
    assert f"<version>{version}<" in (ROOT / "scripts" / "neo4j" / "pom.xml").read_text()

    started = []
    monkeypatch.setattr("graphturn.apps.server.running.serve", lambda *given, **_: started.append(given))
    for name, value in services["graphturn"]["environment"].items():
        monkeypatch.setenv(name, value)
    assert main(services["graphturn"]["command"]) == 0
    ((opener, _, settings, port, workers),) = started
    assert (settings.token, settings.accepts_host("graphturn:8000"), workers) == ("token", True, 2)
    assert port == services["graphturn"]["ports"][0]["target"] and not opener.keywords["trust_spoken_names"]
