"""A model is prepared once, is shared safely, and is never read damaged or out of date."""

import logging
import shutil
import subprocess
import sys
from ast import literal_eval

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from graphturn.models.source import ModelSource
from graphturn.models.tagger import load_tagger

pytestmark = pytest.mark.slow

CPU = ModelSource(None, "cpu")
WORDS = ["who", "directed", "alien"]
TAGGING = f"""
import logging
from graphturn.models.source import ModelSource
from graphturn.models.tagger import load_tagger
logging.basicConfig(level=logging.INFO)
print(load_tagger(ModelSource(None, "cpu")).tag({WORDS}, None))
"""


@pytest.fixture(scope="module")
def tags():
    """Merging adds in an order that depends on the threads, so a few numbers may round the other way."""
    return pytest.approx(chances(CPU.shared(load_tagger).tag(WORDS, None)), abs=0.01)


def chances(tags):
    return [chance for words in tags.values() for word in words for chance in word.values()]


def versions(cache):
    return sorted(cache.glob("prepared/tagger-*"))


def test_of_processes_that_start_together_one_prepares_it(tags, empty_cache):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    started = [subprocess.Popen([sys.executable, "-c", TAGGING], **pipes) for _ in range(3)]
    printed, logged = zip(*(process.communicate() for process in started), strict=True)
    assert [chances(literal_eval(one)) for one in printed] == [tags] * 3
    assert "".join(logged).count("Preparing the tagger") == 1
    assert len(versions(empty_cache)) == 1


def test_damage_and_a_half_written_model_are_replaced(tags, empty_cache, caplog):
    load_tagger(CPU)
    (place,) = versions(empty_cache)
    shutil.copytree(place, place.with_name("tagger.part"))
    with (place / "numbers.bin").open("r+b") as file:
        file.seek(30_000_000)
        file.write(bytes(4096))
    with caplog.at_level(logging.INFO, "graphturn"):
        assert chances(load_tagger(CPU).tag(WORDS, None)) == tags
        load_tagger(CPU)
    assert caplog.messages == ["Preparing the tagger model, which is done once"]
    assert sorted(path.name for path in place.parent.iterdir() if path.is_dir()) == [place.name]


def test_a_cache_that_cannot_be_written_costs_only_time(tags, empty_cache, caplog):
    empty_cache.write_text("my notes")
    assert chances(load_tagger(CPU).tag(WORDS, None)) == tags
    assert "cannot be kept" in caplog.text and "graphturn models FOLDER" in caplog.text
    assert empty_cache.read_text() == "my notes"


def test_weights_that_are_trained_again_are_prepared_again_and_old_ones_go(tags, empty_cache, tmp_path):
    with safe_open(CPU.weights("tagger"), "np") as file:
        numbers, settings = load_file(CPU.weights("tagger")), file.metadata()
    results = []
    for share in (1, 0.8, 0.6, 0.4, 0.2):
        own = {name: np.float16(share) * value if "lora_B" in name else value for name, value in numbers.items()}
        save_file(own, tmp_path / "tagger.safetensors", settings)
        results.append(chances(load_tagger(ModelSource(tmp_path, "cpu")).tag(WORDS, None)))
    assert results[0] == tags
    assert len(set(map(repr, results))) == 5
    assert len(versions(empty_cache)) == 4
