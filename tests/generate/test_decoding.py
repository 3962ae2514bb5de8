import time
from dataclasses import replace

import numpy as np
import pytest
import torch

from graphturn import Subgraph
from graphturn.core.text import fold
from graphturn.models.source import ModelSource
from graphturn.reply.generator.constraints import NGRAM, Constraints
from graphturn.reply.generator.decoding import Search, decode
from graphturn.reply.generator.generator import SEARCHES, Prompt
from graphturn.reply.generator.masks import Layout, build_sample, collate
from graphturn.reply.generator.model import GeneratorModel, TorchRuntime
from graphturn.reply.generator.plan import move

NAMES = ["The Zanthic Orchard", "Quillon Vexworth-Adebayo", "1987"]
FACTS = Subgraph.from_triples([(NAMES[0], "directed_by", NAMES[1]), (NAMES[0], "release_year", NAMES[2])]).facts
HISTORY = ["Who made The Zanthic Orchard?"]
PROMPT = Prompt([move("describes", "film", FACTS[0].subject), *FACTS], HISTORY)
REPLY = "It was directed by Quillon Vexworth-Adebayo and came out in 1987. Have you seen it?"
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")


def beams(runtime, loaded, layout, search=SEARCHES["beam"]):
    prefix = build_sample(FACTS, loaded.classes.tokens, layout, HISTORY)
    names = Constraints(loaded.classes, NAMES)
    return decode(runtime, prefix, loaded.classes.tokens, names, search, np.random.default_rng(0))


def reply_chances(runtime, loaded):
    sample = build_sample(FACTS, loaded.classes.tokens, loaded.layout, HISTORY, REPLY)
    rows = range(sample.reply_start - 1, len(sample.words) - 1)
    chances = runtime.extend(runtime.new_cache(), np.array(sample[:3]), sample.sees, rows)
    return chances[np.arange(len(rows)), sample.words[sample.reply_start :]]


@pytest.mark.parametrize("layout", [Layout.of("series", shared_positions=False), Layout.of("parallel")])
@pytest.mark.parametrize("decoding", SEARCHES)
def test_cached_decoding_equals_a_full_forward_pass(float32, int8, layout, decoding):
    found = beams(
        TorchRuntime(float32, "cpu"), int8, layout, replace(SEARCHES[decoding], most_tokens=12, least_tokens=12)
    )
    assert len({one.spelling.ids for one in found}) > 1
    for one in found:
        prefix = build_sample(FACTS, float32.tokens, layout, HISTORY, " ".join("a" * 11))
        whole = prefix._replace(words=[*prefix.words[: prefix.reply_start], *one.spelling.ids])
        losses, _ = float32(collate([whole], float32.tokens))
        assert one.log_probability == pytest.approx(-losses.sum().item(), abs=1e-3)


def test_int8_agrees_with_float32(float32, int8):
    exact = reply_chances(TorchRuntime(float32, "cpu"), int8)
    assert reply_chances(int8.runtime, int8).mean() == pytest.approx(exact.mean(), abs=0.08)


def test_int8_decoding_with_its_cache_agrees_with_float32(float32, int8):
    best = beams(int8.runtime, int8, int8.layout)[0]
    whole = build_sample(FACTS, float32.tokens, int8.layout, HISTORY, float32.tokens.text(list(best.spelling.ids)))
    losses, _ = float32(collate([whole], float32.tokens))
    assert best.log_probability / len(losses) == pytest.approx(-losses.mean().item(), abs=0.1)


def test_a_name_once_begun_is_completed_and_no_ngram_is_repeated(int8):
    prefix, hot = int8.prefix(PROMPT), Search(width=6, top_k=30, temperature=1.3)
    replies = [reply for seed in range(3) for reply in int8.replies(prefix, PROMPT, hot, seed)]
    assert sum(NAMES[1] in reply for reply in replies) > 2
    for reply in replies:
        assert reply.count(" Quill") == reply.count(f" {NAMES[1]}")
        assert not any(letter.isdigit() for letter in reply.replace("1987", ""))
        ids = int8.classes.tokens.of(reply)
        grams = [tuple(ids[start : start + NGRAM]) for start in range(len(ids) - NGRAM + 1)]
        assert len(set(grams)) == len(grams)


def test_nobody_is_called_he_or_she_by_their_name_alone(int8):
    def pronouns(noun):
        prompt = Prompt([move("describes", noun, FACTS[0].object), FACTS[0]], [f"Who is {NAMES[1]}?"])
        replies = int8.replies(int8.prefix(prompt), prompt, Search(width=8, top_k=10), 0)
        return {word for reply in replies for word in fold(reply.replace("'", " "))} & {
            "he",
            "his",
            "him",
            "she",
            "her",
        }

    assert pronouns("person") == set()
    assert set() < pronouns("woman") <= {"she", "her"}


@pytest.fixture(scope="module")
def cuda():
    source = ModelSource(None, "cuda")
    return TorchRuntime(GeneratorModel.load(source, source.weights("generator")), "cuda")


@needs_cuda
def test_cuda_agrees_with_the_cpu(cuda, float32, int8):
    assert reply_chances(cuda, int8) == pytest.approx(reply_chances(TorchRuntime(float32, "cpu"), int8), abs=0.15)


@needs_cuda
def test_cuda_is_faster_than_the_cpu_in_float32(cuda, float32, int8):
    def seconds(runtime):
        began = time.perf_counter()
        beams(runtime, int8, int8.layout, Search(least_tokens=20, most_tokens=20))
        return time.perf_counter() - began

    assert min(seconds(cuda) for _ in range(3)) < min(seconds(TorchRuntime(float32, "cpu")) for _ in range(3))
