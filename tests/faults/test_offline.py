"""With the folder that `graphturn models` fills, or with a filled cache, nothing touches the network."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from graphturn.apps.cli import main
from graphturn.models.files import ENCODER, GPT2, base_model

pytestmark = pytest.mark.slow

BASE_MODELS = (ENCODER, GPT2)


def talk(*arguments, **settings):
    # A developer's offline switch would hide an attempt.
    inherited = {name: value for name, value in os.environ.items() if not name.endswith("_OFFLINE")}
    command = [sys.executable, "-m", "faults.offline", *arguments]
    return subprocess.run(
        command, cwd=Path(__file__).parents[1], env=inherited | settings, capture_output=True, text=True
    )


def assert_stays_offline(result):
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert (report["attempts"], report["outcomes"]) == ([], ["answered", "asked", "changed", "chat"])
    assert "generator" in report["sources"]


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    yield tmp_path / "models"
    shutil.rmtree(tmp_path)  # over a gigabyte


def test_a_filled_cache():
    for name in BASE_MODELS:
        base_model(name)
    assert_stays_offline(talk())


def test_a_folder_is_enough_and_is_only_read(folder, capsys):
    assert main(["models", str(folder), "--no-generator"]) == 0
    assert not (folder / GPT2).exists()
    assert main(["models", str(folder)]) == 0
    assert f"--models {folder}" in capsys.readouterr().out
    assert all((folder / name / "model.safetensors").is_file() for name in BASE_MODELS)
    assert not any(path.is_symlink() for path in folder.rglob("*"))
    empty, before = folder.with_name("cache"), contents(folder)
    assert_stays_offline(talk(str(folder), **dict.fromkeys(("HF_HOME", "HF_HUB_CACHE", "GRAPHTURN_CACHE"), str(empty))))
    assert (contents(folder), empty.exists()) == (before, False)


def test_a_folder_that_cannot_be_written(folder, capsys):
    folder.write_text("my notes")
    assert main(["models", str(folder)]) == 1
    assert f"cannot be put in {folder}" in capsys.readouterr().err
    assert folder.read_text() == "my notes"
