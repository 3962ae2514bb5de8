"""Trained weights run only on the base model that they were trained on."""

import shutil

import pytest
import torch
from huggingface_hub import constants
from support import FILMS
from transformers import BertConfig, BertModel, GPT2Config, GPT2LMHeadModel

from graphturn import Engine, ModelError
from graphturn.apps.cli import main
from graphturn.models.files import ENCODER, GPT2, base_model
from graphturn.models.ranker import load_ranker
from graphturn.models.source import ModelSource
from graphturn.reply.generator.generator import load_generator
from graphturn.reply.generator.masks import Layout
from graphturn.reply.generator.model import GeneratorModel
from graphturn.training.networks.ranker import RankerModel

pytestmark = pytest.mark.slow

REVISION, NEWER = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "f" * 40


@pytest.fixture(scope="module")
def real():
    return {name: base_model(name) for name in (ENCODER, GPT2)}


@pytest.fixture
def cache(real, tmp_path, monkeypatch):
    """The encoder's folder in an empty Hugging Face cache."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    yield tmp_path / "cache" / f"models--{ENCODER.replace('/', '--')}"
    shutil.rmtree(tmp_path)


@pytest.fixture
def offline(real, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)


def linked(model, place):
    shutil.copytree(model, place, copy_function=lambda file, link: (place / link).symlink_to(file))
    return place


def set_main(cache, revision):
    (cache / "refs").mkdir()
    (cache / "refs" / "main").write_text(revision)


def test_another_model_in_a_base_models_folder(real, tmp_path, empty_cache):
    place = linked(real[GPT2], tmp_path / ENCODER)
    with Engine.open(":memory:", models=tmp_path) as engine:
        engine.add(FILMS)
        with pytest.raises(ModelError, match=r"not the model.*model\.safetensors.*Move that folder away"):
            engine.turn("who directed Alien")
        assert engine.history("default") == []
    assert (place / "model.safetensors").resolve() == (real[GPT2] / "model.safetensors").resolve()


def test_the_models_command_refuses_it_too_and_its_remedy_works(real, tmp_path, capsys):
    place = linked(real[GPT2], tmp_path / ENCODER)
    command = ["models", str(tmp_path), "--no-generator"]
    assert main(command) == 1
    assert f"{place} is damaged, or is not the model" in capsys.readouterr().err
    place.rename(tmp_path / "mine")
    assert main(command) == 0
    assert base_model(ENCODER, tmp_path) == place


@pytest.mark.parametrize("name", [ENCODER, GPT2])
@pytest.mark.parametrize("file", ["model.safetensors", "tokenizer.json", "tokenizer_config.json"])
def test_a_file_that_changes_or_goes_is_named(real, tmp_path, name, file):
    place = linked(real[name], tmp_path / name)
    assert base_model(name, tmp_path) == place
    for spoil in (lambda path: path.unlink(), lambda path: path.write_text("{}")):
        spoil(place / file)
        with pytest.raises(ModelError, match=rf"Changed or missing: {file}\. "):
            base_model(name, tmp_path)


def test_a_newer_revision_in_the_cache_is_passed_over(real, cache, offline):
    linked(real[GPT2], cache / "snapshots" / NEWER)
    set_main(cache, NEWER)
    with pytest.raises(ModelError, match=r"no intact copy .* at revision 1110a24.*Connect to the network"):
        base_model(ENCODER)
    pinned = linked(real[ENCODER], cache / "snapshots" / REVISION)
    assert base_model(ENCODER) == pinned


def test_another_revision_with_the_same_files_needs_no_download(real, cache, offline):
    snapshot = linked(real[ENCODER], cache / "snapshots" / NEWER)
    set_main(cache, NEWER)
    assert base_model(ENCODER) == snapshot


@pytest.mark.skipif(constants.HF_HUB_OFFLINE, reason="it downloads a model")
def test_an_empty_cache_gets_the_pinned_revision_and_damage_to_it_is_noticed(cache, monkeypatch):
    snapshot = base_model(ENCODER)
    assert snapshot == cache / "snapshots" / REVISION
    assert not (cache / "refs" / "main").exists()  # which asking for the newest would have written
    with monkeypatch.context() as patch:
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        assert base_model(ENCODER) == snapshot

    with (snapshot / "model.safetensors").open("r+b") as file:
        file.seek(50_000_000)
        file.write(bytes(4096))
    with pytest.raises(ModelError, match=f"model.safetensors. Delete {cache} and try again"):
        base_model(ENCODER)
    shutil.rmtree(cache)
    assert base_model(ENCODER) == snapshot


def own_ranker(real, source):
    config = BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16)
    BertModel(config).save_pretrained(source.folder / "own")
    shutil.copyfile(real[ENCODER] / "tokenizer.json", source.folder / "own" / "tokenizer.json")
    return RankerModel(source, {"base": "own"})


def own_generator(real, source):
    GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=2, n_embd=16)).save_pretrained(source.folder / "own")
    shutil.copyfile(real[GPT2] / "tokenizer.json", source.folder / "own" / "tokenizer.json")
    return GeneratorModel(source, "own", Layout("series", masked=True, shared_positions=False))


@pytest.mark.parametrize(
    ("name", "build", "load"), [("ranker", own_ranker, load_ranker), ("generator", own_generator, load_generator)]
)
def test_weights_that_a_user_trained_know_their_own_base(real, tmp_path, empty_cache, name, build, load):
    source = ModelSource(tmp_path, "cpu")
    torch.manual_seed(0)
    build(real, source).save(tmp_path / f"{name}.safetensors")
    load(source)
    shutil.rmtree(empty_cache)
    build(real, source)  # the same shape, with other numbers
    with pytest.raises(ModelError, match=r"need another own .* or train them again"):
        load(source)
