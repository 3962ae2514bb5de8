"""A plain install has no PyTorch. Everything in a turn works, and the rest says what to install."""

import os

import pytest
from without_torch import run_plain, run_plain_cli

from graphturn.models.files import ENCODER, GPT2, base_model

pytestmark = pytest.mark.slow

TWO_TURNS = """
from graphturn import Engine
for _ in range(2):
    with Engine.open(":memory:", device={device!r}) as engine:
        engine.add([("Alien", "directed_by", "Ridley Scott")])
        print(engine.turn("who directed Alien").text)
"""


@pytest.fixture
def with_a_gpu(tmp_path):
    (tmp_path / "nvidia-smi").touch(mode=0o755)
    return os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}


def test_the_demo_prepares_and_runs_its_models(empty_cache):
    """A model that only improves replies fails with no more than a warning."""
    for name in (ENCODER, GPT2):
        base_model(name)  # a download would be reported too
    demo = run_plain_cli("demo", "--device", "cpu")
    models = {"tagger", "listener", "words", "sentences", "ranker", "generator"}
    assert demo.returncode == 0
    for expected in ("Tomas Berg's office is room 305.", 'I\'ve booked "launch plan"', "Gladiator came out in 2000."):
        assert expected in demo.stdout
    prepared = {path.name.partition("-")[0] for path in empty_cache.glob("prepared/*-*")}
    assert prepared == models
    assert set(demo.stderr.splitlines()) == {f"Preparing the {name} model, which is done once" for name in prepared}


def test_a_machine_with_a_gpu_is_told_once(with_a_gpu):
    result = run_plain(TWO_TURNS.format(device=None), env=with_a_gpu)
    assert result.stdout == "Alien was directed by Ridley Scott.\n" * 2
    assert (result.stderr.count("This machine has a GPU"), result.stderr.count(".[torch]")) == (1, 1)


def test_asking_for_the_cpu_silences_that(with_a_gpu):
    assert run_plain(TWO_TURNS.format(device="cpu"), env=with_a_gpu).stderr == ""


@pytest.mark.parametrize(
    "code",
    [
        TWO_TURNS.format(device="cuda"),
        "from graphturn import *; encode_graph(Subgraph.from_triples([('a', 'is', 'b')]), None, encoding='series')",
    ],
    ids=["cuda", "encode_graph"],
)
def test_a_call_that_needs_torch_names_the_extra(code):
    last_line = run_plain(code).stderr.splitlines()[-1]
    assert last_line.startswith("graphturn") and 'pip install ".[torch]"' in last_line


def test_training_names_its_extra(tmp_path):
    result = run_plain_cli("train", "tagger", "--out", str(tmp_path))
    assert result.returncode == 1 and ".[train]" in result.stderr and "Traceback" not in result.stderr
