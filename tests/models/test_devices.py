"""PyTorch's `meta` device stands in for a card without kernels: it holds tensors, and cannot compute with them."""

import pytest
import torch
from support import FILMS

from graphturn import Engine, ModelError
from graphturn.models.source import ModelSource
from graphturn.models.tagger import load_tagger


def test_a_device_that_cannot_compute_gives_way_to_the_cpu(caplog):
    with Engine.open(":memory:", device="meta") as engine:
        engine.add(FILMS)
        assert [one.name for one in engine.turn("who directed Alien").answers] == ["Ridley Scott"]
        assert engine.turn("who directed Witness").outcome == "answered"
    (warning,) = (record for record in caplog.records if record.name == "graphturn")
    assert (
        warning.levelname == "WARNING" and "run on the CPU, because PyTorch cannot compute on meta" in warning.message
    )


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine's card can compute")
def test_a_card_that_is_reported_but_cannot_compute_is_not_chosen(monkeypatch, caplog):
    from graphturn.models import devices

    monkeypatch.setattr(devices, "_has_nvidia_driver", lambda: True)
    monkeypatch.setattr(devices, "_has_cuda", lambda: True)
    assert devices.usable_device.__wrapped__(None) == "cpu"
    assert "cannot compute on cuda" in caplog.text


@pytest.mark.parametrize("device", ["cuda:99", "gpu"])
def test_a_named_device_that_does_not_exist_is_an_error(device):
    with Engine.open(":memory:", device=device) as engine:
        with pytest.raises(ModelError, match=rf"The device '{device}' cannot be used: .* counted from cuda:0"):
            engine.turn("who directed Alien")
        assert engine.history("default") == []


def test_the_cpu_by_any_name_gets_the_cpus_runtime():
    assert ModelSource(wanted_device="cpu:0").device == "cpu"


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two CUDA devices")
def test_a_model_goes_to_the_second_card():
    before = [torch.cuda.memory_allocated(card) for card in (0, 1)]
    tagger = load_tagger(ModelSource(wanted_device="cuda:1"))
    assert len(tagger.tag(["hello"], None)["act"]) == 1
    assert [torch.cuda.memory_allocated(card) > before[card] for card in (0, 1)] == [False, True]
