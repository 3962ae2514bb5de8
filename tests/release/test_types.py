"""A user's type checker sees the engine's types."""

import os
import subprocess
import sys
import venv

import pytest

SCRIPT = """\
from graphturn import Engine
from graphturn.loaders import EntityRecord

engine = Engine.open(":memory:")
turn = engine.turn("who directed Alien", dialogue="lobby")
reveal_type(turn.facts)
engine.turn("who directed Alien", dialogue=7)
EntityRecord("alien", name=1979)
"""
# Reading PyTorch's types as well would take a minute.
SETTINGS = """\
[mypy]
strict = True
follow_imports = skip
[mypy-graphturn.*,graphturn_loaders.*]
follow_imports = normal
"""


def assert_types_are_seen(folder, python, **variables):
    (folder / "script.py").write_text(SCRIPT)
    (folder / "mypy.ini").write_text(SETTINGS)
    command = [sys.executable, "-m", "mypy", "--no-error-summary", "--python-executable", python, "script.py"]
    done = subprocess.run(command, cwd=folder, env={**os.environ, **variables}, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        'script.py:6: note: Revealed type is "tuple[graphturn.core.results.Fact, ...]"',
        'script.py:7: error: Argument "dialogue" to "turn" of "Engine" has incompatible type "int"; expected "str"'
        "  [arg-type]",
        'script.py:8: error: Argument "name" to "EntityRecord" has incompatible type "int"; expected "str"  [arg-type]',
    ], done.stderr


@pytest.mark.slow
def test_from_the_editable_install(tmp_path):
    assert_types_are_seen(tmp_path, sys.executable)


def test_from_the_wheel(wheel, tmp_path):
    """In a bare environment, where the checkout cannot supply what the wheel lacks."""
    venv.create(tmp_path / "bare", symlinks=True)
    assert_types_are_seen(tmp_path, tmp_path / "bare" / "bin" / "python", PYTHONPATH=str(wheel))
