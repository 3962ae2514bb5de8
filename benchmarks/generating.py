"""Four-beam decoding against its floor: the same int8 matrix products alone, for the same prefix and steps.

Run it with: python benchmarks/generating.py [--turns N]. The turns are written ones that were not trained on.
"""

import argparse
import re
import sys
import time
from statistics import mean, median

import numpy as np

from graphturn.models.graph import Graph, quantized
from graphturn.models.runtime import Session
from graphturn.models.source import ModelSource
from graphturn.reply.generator.decoding import Runtime, Search
from graphturn.reply.generator.generator import LoadedGenerator, Prompt, load_generator
from graphturn.reply.generator.masks import build_sample
from graphturn.reply.generator.model import GeneratorModel, TorchRuntime
from graphturn.training.chats import Chat
from graphturn.training.talking.turns import chat_of, split_turns

NEW_TOKENS, BEAMS, MOST_OVER_THE_FLOOR = 24, 4, 1.5
LAYERS, WIDTH, VOCABULARY = 12, 768, 50_257
NAMES = {
    "W": ["Night Ferry", "The Salt Road", "Winterlight", "A Small Country"],
    "P": ["Ines Okafor", "Tom Berg", "Maria Lund", "Paul Osei"],
    "N": ["Kestrel", "Northfield", "Blue Harbour", "Aldgate"],
    "Y": ["1987", "2004", "1962", "2015"],
}


def floor_session() -> Session:
    """As in the model, the last layer's second half and the logits are for the rows that predict a token."""
    graph, random = Graph(), np.random.default_rng(0)
    for name in ("narrow", "wide", "last_narrow", "last_wide"):
        graph.input(name)

    def product(name: str, rows: int, columns: int) -> str:
        matrix = random.standard_normal((rows, columns), np.float32)
        return graph.fused("DynamicQuantizeMatMul", name, *quantized(matrix), np.int8(0), matrix[0])

    for layer in range(LAYERS):
        last = "last_" * (layer == LAYERS - 1)
        graph.outputs += [
            product("narrow", WIDTH, 3 * WIDTH),
            product(f"{last}narrow", WIDTH, WIDTH),
            product(f"{last}narrow", WIDTH, 4 * WIDTH),
            product(f"{last}wide", 4 * WIDTH, WIDTH),
        ]
    graph.outputs.append(product("last_narrow", WIDTH, VOCABULARY))
    return Session(graph.model().SerializeToString())


def floor(session: Session, prefix: int) -> float:
    def rows(new: int, predicting: int) -> dict[str, np.ndarray]:
        sizes = {"narrow": (new, 1), "wide": (new, 4), "last_narrow": (predicting, 1), "last_wide": (predicting, 4)}
        return {name: np.ones((count, times * WIDTH), np.float32) for name, (count, times) in sizes.items()}

    steps = [rows(prefix - 1, 1), *[rows(BEAMS, BEAMS)] * (NEW_TOKENS - 1)]
    began = time.perf_counter()
    for inputs in steps:
        session(inputs)
    return time.perf_counter() - began


def ours(loaded: LoadedGenerator, prompt: Prompt) -> float:
    began = time.perf_counter()
    loaded.replies(loaded.prefix(prompt), prompt, Search(BEAMS, least_tokens=NEW_TOKENS, most_tokens=NEW_TOKENS))
    return time.perf_counter() - began


def perplexity(runtime: Runtime, loaded: LoadedGenerator, chats: list[Chat]) -> float:
    chances = []
    for chat in chats:
        sample = build_sample(chat.facts, loaded.classes.tokens, loaded.layout, chat.history, chat.reply)
        rows = range(sample.reply_start - 1, len(sample.words) - 1)
        found = runtime.extend(runtime.new_cache(), np.array(sample[:3]), sample.sees, rows)
        chances += found[np.arange(len(rows)), sample.words[sample.reply_start :]].tolist()
    return float(np.exp(-mean(chances)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20, help="to time; three times as many give the perplexity")
    count, source = parser.parse_args().turns, ModelSource(None, "cpu")
    chats = [
        chat_of(re.sub(r"\{(\w)(\d)\}", lambda name: NAMES[name[1]][int(name[2]) % 4], line))
        for line in split_turns()[1][: 3 * count]
    ]
    loaded, bare = source.shared(load_generator), floor_session()
    prompts = [Prompt(chat.facts, chat.history) for chat in chats[: count + 1]]
    pairs = [(ours(loaded, one), floor(bare, len(loaded.prefix(one).words))) for one in prompts][1:]
    ratio = median(own / least for own, least in pairs)
    own, least = map(median, zip(*pairs, strict=True))
    print(f"{own:.3f} s against a floor of {least:.3f} s: {ratio:.2f} times (at most {MOST_OVER_THE_FLOOR})")

    exact = TorchRuntime(GeneratorModel.load(source, source.weights("generator")), "cpu")
    int8, float32 = (perplexity(runtime, loaded, chats) for runtime in (loaded.runtime, exact))
    print(f"Perplexity: {int8:.2f} in int8 against {float32:.2f}, {int8 / float32 - 1:+.1%} (within 5%)")
    return int(ratio > MOST_OVER_THE_FLOOR or int8 > 1.05 * float32)


if __name__ == "__main__":
    sys.exit(main())
