import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import office_data

from graphturn.apps.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


def test_load_then_chat(cli):
    Path("films.txt").write_text(
        "Alien|directed_by|[bold]Ridley \x1b[2JScott\nbroken line\nHeat|directed_by|Michael Mann\n"
    )
    code, out, errors = cli("load", "films.txt")
    assert (code, out) == (0, "films.txt: 4 entities, 2 facts, 0 events\n")
    assert "films.txt, line 2" in errors
    code, out, errors = cli("chat", typed=f"who directed Alien\n/facts\n{'a' * 2001}\nwho directed Heat\n")
    assert out.splitlines() == [
        "Alien was directed by [bold]Ridley \ufffd[2JScott.",
        "  Alien | directed_by | [bold]Ridley \ufffd[2JScott  (films.txt)",
        "Heat was directed by Michael Mann.",
    ]
    assert (code, "2,001 characters" in errors) == (1, True)


def test_chat_learns_only_when_told_to(cli):
    Path("films.txt").write_text("Alien|release_year|1979\nHeat|release_year|1995\n")
    cli("load", "films.txt")
    typed = "I'm Ann Lee\nactually Alien came out in 1980\nyes\nwhen did Alien come out\n"
    assert cli("chat", typed=typed)[1].splitlines()[-1] == "Alien came out in 1979."
    assert cli("chat", "--learn", typed=typed)[1].splitlines()[-1] == "Alien came out in 1980."


def test_a_missing_file_makes_no_store(cli):
    assert cli("load", "absent.txt") == (1, "", "graphturn: There is no file absent.txt. Check the path.\n")
    assert list(Path().iterdir()) == []


def test_the_example_script_passes(cli):
    code, out, _ = cli("test", ROOT / "examples" / "office.test.yaml")
    assert (code, out.splitlines()[-1]) == (0, "3 passed, 0 failed")


def test_a_script_runs_on_a_copy_of_the_store_and_explains_a_failure(cli):
    Path("office.json").write_text(json.dumps(office_data()))
    cli("load", "office.json", "--timezone", "Europe/Oslo")
    cancel = "{name: %s, user: Wendy Parker, turns: [{say: cancel the design review}, {say: yes%s}]}"
    conversations = [cancel % ("expected", ", changes: [{kind: cancel}]"), cancel % ("unexpected", "")]
    Path("t.yaml").write_text(
        f"timezone: Europe/Oslo\nnow: 2027-03-02T08:00\nconversations: [{', '.join(conversations)}]"
    )
    code, out, _ = cli("test", "t.yaml")
    assert (code, out.splitlines()[-1]) == (1, "1 passed, 1 failed")
    assert "turn 2: changes should be none, but are ['cancel design review at 2027-03-02 14:00']" in out
    assert "Wendy Parker" in cli("chat", typed="who organises the design review")[1]


def test_a_misspelt_expectation_is_an_error(cli):
    Path("t.yaml").write_text("conversations: [{name: a, turns: [{say: hi, contians: x}]}]")
    code, _, errors = cli("test", "t.yaml")
    assert (code, "conversations.0.turns.0.contians" in errors) == (1, True)


@pytest.mark.slow
def test_importing_loads_no_torch():
    code = (
        "import sys, graphturn; graphturn.Engine.open(':memory:').add([('a', 'b', 'c')]); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_wheel_runs_the_demo_away_from_the_checkout(wheel, tmp_path):
    code = "import graphturn.apps.cli as cli, graphturn_templates as t; print(t.__file__); cli.main(['demo'])"
    out = subprocess.check_output(
        [sys.executable, "-c", code], env={**os.environ, "PYTHONPATH": str(wheel)}, cwd=tmp_path, input="", text=True
    )
    assert out.startswith(str(wheel))
    for expected in (
        "Tomas Berg's office is room 305.",
        'Done. I\'ve booked "launch plan"',
        "Gladiator came out in 2000.",
    ):
        assert expected in out
