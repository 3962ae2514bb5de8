"""Linking among 1,000,000 names against 10,000, in one interleaved run.

Run it with: make bench
"""

import string
import time
from random import Random
from statistics import mean, median

from faker.providers.person.en_US import Provider as Names

from graphturn import Engine
from graphturn.core.text import fold
from graphturn.loaders import EntityRecord
from graphturn.training.mishearing import common_words

SIZES, QUERIES = (10_000, 1_000_000), 1_000


def make_names(count: int, random: Random) -> list[str]:
    """Half are people, from few enough first and last names that most have near namesakes; half are titles."""
    first, last, words = list(Names.first_names), list(Names.last_names), common_words()[100:]
    names: dict[str, None] = {}
    while len(names) < count:
        if len(names) % 2:
            names[" ".join([*random.sample(first, random.choice([1, 1, 2])), random.choice(last)])] = None
        else:
            names[" ".join(random.sample(words, random.randint(2, 4))).title()] = None
    return list(names)


def with_typo(name: str, random: Random) -> str:
    at, letter = random.randrange(len(name) - 1), random.choice(string.ascii_lowercase)
    start, one, two, rest = name[:at], name[at], name[at + 1], name[at + 2 :]
    typed = random.choice(
        [start + two + rest, start + letter + one + two + rest, start + letter + two + rest, start + two + one + rest]
    )
    return typed if typed.lower() != name.lower() else with_typo(name, random)


def main() -> None:
    random = Random(0)
    engines, queries = {}, {}
    for size in SIZES:
        names = make_names(size, random)
        engines[size] = Engine.open(":memory:")
        engines[size].load(EntityRecord.named(name) for name in names)
        engines[size].turn("who is warming up", commit=False)
        queries[size] = [(name, with_typo(name, random)) for name in random.sample(names, QUERIES)]

    seconds: dict[int, list[float]] = {size: [] for size in SIZES}
    kept: dict[int, list[bool]] = {size: [] for size in SIZES}
    for number in range(QUERIES):
        for size, engine in engines.items():
            name, typed = queries[size][number]
            pipeline = engine._pipeline
            scene = pipeline.scene("none", None)
            detection = pipeline.hear.detector(scene).detect([typed], awaiting=None, now=scene.now, given=[typed])
            started = time.perf_counter()
            pipeline.hear.linker(scene).link(detection, scene.setting)
            seconds[size].append(time.perf_counter() - started)
            kept[size].append(name in [one.entity.name for one in pipeline.names.candidates([fold(typed)])])

    for size in SIZES:
        print(
            f"{size:>9,} names: {1000 * median(seconds[size]):.2f} ms to link; "
            f"right entity among the candidates in {mean(kept[size]):.1%}"
        )
    print(
        f"ratio of medians {median(seconds[SIZES[1]]) / median(seconds[SIZES[0]]):.2f}, "
        f"of means {mean(seconds[SIZES[1]]) / mean(seconds[SIZES[0]]):.2f}"
    )


if __name__ == "__main__":
    main()
