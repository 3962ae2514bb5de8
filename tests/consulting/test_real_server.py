"""A conversation through `transformers serve`, with a model that is far too small to be relied on."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from huggingface_hub import snapshot_download
from servers import free_port
from support import FILMS, NOW, Chat, names

from graphturn import ChatModel, Engine

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def small_chat_model(tmp_path):
    folder, port = snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"]), free_port()
    program, log = Path(sys.executable).with_name("transformers"), tmp_path / "server.log"
    command = [program, "serve", folder, "--host", "127.0.0.1", "--port", str(port), "--device", "cpu"]
    variables = {**os.environ, "HF_HUB_OFFLINE": "1"}
    with (
        log.open("w") as out,
        subprocess.Popen([*command, "--dtype", "float32"], env=variables, stdout=out, stderr=out) as server,
    ):
        try:
            for _ in range(3000):
                assert server.poll() is None, log.read_text()
                with suppress(httpx.TransportError):
                    httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False)
                    break
                time.sleep(0.1)
            yield ChatModel(f"http://127.0.0.1:{port}/v1", folder, timeout=900), log
        finally:
            server.kill()


def test_a_conversation_stays_true(small_chat_model, caplog, monkeypatch):
    monkeypatch.setattr("graphturn.models.chat._MOST_TOKENS", 60)  # it would ramble on for minutes
    model, log = small_chat_model
    with Engine.open(":memory:", clock=lambda: NOW, chat_model=model, generator=False) as engine:
        engine.add(FILMS)
        chat = Chat(engine)
        liked, asked, lacking = map(chat, ["I loved Witness", "who directed Alien", "what was its budget"])
    assert {(fact.subject.name, fact.relation, fact.object.name) for fact in liked.facts} < set(FILMS)
    assert "Peter Weir" in liked.text and "chat model" in [one.source for one in liked.candidates]
    assert names(asked.answers) == ["Ridley Scott"]
    assert lacking.outcome != "answered" and not lacking.facts
    assert log.read_text().count('chat/completions HTTP/1.1" 200') >= 2 and "Error" not in caplog.text
