"""Four-beam decoding against `transformers`' own, in one interleaved run, and the perplexity of int8 against float32.

Run it with: python benchmarks/generating.py [--turns N]. It reads OpenDialKG from GRAPHTURN_DATA.
"""

import argparse
import os
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, median

import numpy as np
import torch
from transformers import GPT2LMHeadModel

from graphturn.models.files import GPT2
from graphturn.models.source import ModelSource
from graphturn.reply.generator.constraints import NGRAM
from graphturn.reply.generator.decoding import Runtime, Search
from graphturn.reply.generator.generator import HISTORY, LoadedGenerator, Prompt, load_generator
from graphturn.reply.generator.masks import Layout, build_sample
from graphturn.reply.generator.model import GeneratorModel, TorchRuntime
from graphturn.training.chats import TESTING, Chat, read_opendialkg
from graphturn.training.grounding import labelled_chats, opendialkg_engine

NEW_TOKENS, BEAMS = 20, 4


def ours(loaded: LoadedGenerator, chat: Chat) -> float:
    began = time.perf_counter()
    search = Search(BEAMS, least_tokens=NEW_TOKENS, most_tokens=NEW_TOKENS)
    loaded.replies(loaded.prefix(Prompt(chat.facts, chat.history)), chat.facts, search)
    return time.perf_counter() - began


def stock(model: GPT2LMHeadModel, loaded: LoadedGenerator, chat: Chat) -> float:
    words = torch.tensor(
        [build_sample(chat.facts, loaded.classes.tokens, Layout.of("triples"), chat.history[-HISTORY:]).words]
    )
    lengths = {"min_new_tokens": NEW_TOKENS, "max_new_tokens": NEW_TOKENS, "no_repeat_ngram_size": NGRAM}
    began = time.perf_counter()
    model.generate(words, attention_mask=torch.ones_like(words), num_beams=BEAMS, pad_token_id=0, **lengths)
    return time.perf_counter() - began


def perplexity(runtime: Runtime, loaded: LoadedGenerator, chats: list[Chat]) -> float:
    chances = []
    for chat in chats:
        sample = build_sample(chat.facts, loaded.classes.tokens, loaded.layout, chat.history[-HISTORY:], chat.reply)
        rows = range(sample.reply_start - 1, len(sample.words) - 1)
        found = runtime.extend(runtime.new_cache(), np.array(sample[:3]), sample.sees, rows)
        chances += found[np.arange(len(rows)), sample.words[sample.reply_start :]].tolist()
    return float(np.exp(-mean(chances)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=12, help="to time; five times as many give the perplexity")
    count, source = parser.parse_args().turns, ModelSource(None, "cpu")
    folder = Path(os.environ.get("GRAPHTURN_DATA", "../shared/data")) / "opendialkg"
    if not folder.is_dir():
        print(f"The generator is not measured: there is no {folder}. Set GRAPHTURN_DATA; see docs/training.md.")
        return 0
    with opendialkg_engine(folder) as engine:
        chats = list(islice(labelled_chats(engine, read_opendialkg(folder)[TESTING], 1, 16, Random(0)), 5 * count))
    loaded, model = source.shared(load_generator), GPT2LMHeadModel.from_pretrained(source.base(GPT2))
    ours(loaded, chats[0]), stock(model, loaded, chats[0])

    ratios = []
    for size in (4, 16):
        cut = [chat._replace(facts=chat.facts[:size]) for chat in chats[:count]]
        fast, slow = zip(*((ours(loaded, chat), stock(model, loaded, chat)) for chat in cut), strict=True)
        ratios.append(median(slow) / median(fast))
        print(f"{size} facts: {median(fast):.3f} s against {median(slow):.3f} s, {ratios[-1]:.1f} times (at least 5)")

    few = [chat._replace(facts=chat.facts[:4]) for chat in chats]
    exact = TorchRuntime(GeneratorModel.load(source, source.weights("generator")), "cpu")
    int8, float32 = (perplexity(runtime, loaded, few) for runtime in (loaded.runtime, exact))
    print(f"Perplexity: {int8:.2f} in int8 against {float32:.2f}, {int8 / float32 - 1:+.1%} (within 5%)")
    return int(min(ratios) < 5 or int8 > 1.05 * float32)


if __name__ == "__main__":
    sys.exit(main())
