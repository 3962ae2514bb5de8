import json
import os
import re
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from support import FILMS
from tokenizers import Tokenizer
from transformers import GPT2Config, GPT2LMHeadModel

from graphturn import Engine, GraphturnError, Subgraph
from graphturn.apps.cli import main
from graphturn.models.files import GPT2, base_model
from graphturn.models.source import ModelSource
from graphturn.training.chats import Chat, read_chats, read_komodis, read_opendialkg, write_chats
from graphturn.training.generator import PAPER, Recipe, Trainer

pytestmark = pytest.mark.slow

CHATS = [
    Chat(Subgraph.from_triples([triple]).facts, [f"Tell me about {triple[0]}"], f"It has {triple[2]}.")
    for triple in FILMS
]
SMALL = Recipe(base="small", batch=4, epochs=2, validate_every=3, rate=5e-3, patience=9)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """GPT-2's architecture and tokenizer at a size that trains in seconds."""
    folder = tmp_path_factory.mktemp("models")
    torch.manual_seed(0)
    GPT2LMHeadModel(GPT2Config(n_layer=2, n_head=2, n_embd=32)).save_pretrained(folder / "small")
    (folder / "small" / "tokenizer.json").write_bytes((base_model(GPT2) / "tokenizer.json").read_bytes())
    return folder


def trainer(models, folder, recipe=SMALL):
    return Trainer(ModelSource(models, "cpu"), recipe, folder / "generator.safetensors")


def assert_same_weights(one, other):
    first, second = (load_file(folder / "generator.safetensors") for folder in (one, other))
    assert any("lora_B" in name and value.abs().max() > 0.005 for name, value in first.items())
    torch.testing.assert_close(first, second, atol=1e-3, rtol=0)


def test_a_resumed_run_ends_as_an_unbroken_one(models, tmp_path, capsys):
    trainer(models, tmp_path / "whole").train(CHATS, CHATS[:4])
    trainer(models, tmp_path / "parts").train(CHATS, CHATS[:4], until=7)
    trainer(models, tmp_path / "parts").train(CHATS, CHATS[:4])
    assert "Going on from step 6" in capsys.readouterr().out
    assert_same_weights(tmp_path / "whole", tmp_path / "parts")
    with pytest.raises(GraphturnError, match="other data or settings"):
        trainer(models, tmp_path / "parts").train(CHATS[1:], CHATS[:4])


def test_training_stops_when_perplexity_stops_falling(models, tmp_path, capsys):
    trainer(models, tmp_path, replace(SMALL, rate=0.0, validate_every=1, patience=2)).train(CHATS, CHATS[:2])
    assert capsys.readouterr().out.count("perplexity") == 3


def test_the_trainer_uses_the_device_that_it_is_given(models, tmp_path, monkeypatch):
    """`meta` is the only second device that every machine has."""
    monkeypatch.setattr(ModelSource, "device", "meta")
    assert {value.device.type for value in trainer(models, tmp_path).model.parameters()} == {"meta"}


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two CUDA devices")
def test_training_on_the_second_card(models, tmp_path):
    second = Trainer(ModelSource(models, "cuda:1"), SMALL, tmp_path / "generator.safetensors")
    second.train(CHATS, CHATS[:4])
    assert {value.device for value in second.model.parameters()} == {torch.device("cuda:1")}


def test_two_processes_train_as_one_does(models, tmp_path):
    write_chats(CHATS[:22], tmp_path / "turns.jsonl")
    options = ["train", "generator", tmp_path / "turns.jsonl", "--base", "small", "--models", models, "--device", "cpu"]
    options = [*map(str, options), "--batch", "4", "--epochs", "1", "--rate", "0.005", "--out"]
    assert main([*options, str(tmp_path / "one")]) == 0
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        port = listener.getsockname()[1]
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2", "--master-addr", "127.0.0.1"]
    launch += ["--master-port", str(port), "-m", "graphturn", *options, str(tmp_path / "two")]
    done = subprocess.run(
        launch, env={**os.environ, "OMP_NUM_THREADS": "1"}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "2 processes" in done.stdout
    assert_same_weights(tmp_path / "one", tmp_path / "two")


def test_the_papers_recipe_trains_all_weights_and_an_engine_uses_them(models, tmp_path):
    recipe = replace(PAPER, base="small", batch=8, epochs=12, rate=3e-2)
    untrained = trainer(models, tmp_path, recipe)
    head = untrained.model.next_sentence.weight.clone()
    assert untrained.train(CHATS, CHATS[:4]) < 10  # about 5, from 50,000 untrained
    saved = load_file(tmp_path / "generator.safetensors")
    assert "gpt2.transformer.wte.weight" in saved
    assert not torch.allclose(saved["next_sentence.weight"].float(), head, atol=1e-3)
    (tmp_path / "small").symlink_to(models / "small")
    with Engine.open(":memory:", models=tmp_path) as engine:
        words = engine.generate(dialogue="new").replace(".", "").split()
    # It says pieces of what it learnt, in an order that depends on torch's release.
    tokenizer = Tokenizer.from_file(str(models / "small" / "tokenizer.json"))
    pieces = {piece.lstrip("Ġ") for chat in CHATS for piece in tokenizer.encode(f" {chat.reply}").tokens}
    learnt = re.compile(f"({'|'.join(map(re.escape, pieces))})+")
    assert sum(bool(learnt.fullmatch(word)) for word in words) > len(words) / 2


def test_komodis_gives_each_speaker_facts_and_opinions(tmp_path):
    nodes = [("Heat", "movie"), ("Al Pacino", "actor"), ("1995", "release year"), ("like", "attitude")]
    nodes += [("-1", "age restriction")]
    matrix = [[1, 1, 1, 0, 1], [1, 1, 0, 1, 0], [1, 0, 1, 0, 0], [0, 1, 0, 1, 0], [1, 0, 0, 0, 1]]
    graph = {"nodes": [{"content": content, "type": kind} for content, kind in nodes], "matrix": json.dumps(matrix)}
    graphs = {"7": {"first_speaker": graph, "second_speaker": {"nodes": [], "matrix": "[]"}}}
    (tmp_path / "komodis_graphs_d1_valid.json").write_text(json.dumps(graphs))
    (tmp_path / "komodis_dialogues_valid.json").write_text(
        json.dumps({"7": {"dialogue": ["Hi [eou] Seen Heat?", "No"]}})
    )
    first, second = read_komodis(tmp_path, "valid", 1)
    assert (
        repr(first.facts)
        == "[Fact(Heat, actor, Al Pacino), Fact(Heat, release year, 1995), Fact(agent, like, Al Pacino)]"
    )
    assert second == Chat([], ["Hi Seen Heat?"], "No")


def test_opendialkg_paths_point_forward(data):
    dialogues = read_opendialkg(data / "opendialkg")
    relations = {relation for dialogue in dialogues for said in dialogue for _, relation, _ in said.path}
    assert len(dialogues) == 2070
    assert "written_by" in relations
    assert not any(relation.startswith("~") for relation in relations)


def test_a_bad_turn_is_named_by_its_line(tmp_path):
    (tmp_path / "turns.jsonl").write_text('{"facts": [], "reply": "Hi"}\n{"facts": [["a", "b"]], "reply": "Hi"}\n')
    with pytest.raises(GraphturnError, match="line 2"):
        list(read_chats(tmp_path / "turns.jsonl"))
