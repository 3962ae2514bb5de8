"""The speed of a turn, on both stores. Each ratio is of medians, from one interleaved run.

Run it with: python benchmarks/turns.py [--only MEASURE ...] [--stores embedded neo4j] [--facts SMALL LARGE]
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from speed import factual, growth, processes, release
from speed.places import Places

STORES = ["embedded", "neo4j"]


def on_each_store(measure: Callable[[Places, str], bool]) -> Callable[[Places, list[str]], bool]:
    return lambda places, stores: False not in [measure(places, store) for store in stores]


MEASURES = {
    "model": factual.against_language_model,
    "release": on_each_store(release.factual_turn),
    "clients": on_each_store(release.throughput),
    "trips": on_each_store(factual.round_trips),
    "crowd": on_each_store(growth.crowd),
    "size": on_each_store(growth.graph_size),
    "hub": on_each_store(growth.hub),
    "length": on_each_store(growth.dialogue_length),
    "install": processes.install,
    "start": processes.first_reply,
    "memory": on_each_store(processes.memory),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=list(MEASURES), default=list(MEASURES), help="measures")
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES, help="Neo4j needs Java and Maven")
    parser.add_argument("--facts", nargs=2, type=int, default=[100_000, 10_000_000], help="of the two film graphs")
    parser.add_argument("--hub", type=int, default=200_000, help="edges of the large graph's busiest director")
    parser.add_argument("--dialogues", type=int, default=10_000, help="in the crowded store")
    parser.add_argument("--turns", type=int, default=5_000, help="in the run that watches memory")
    parser.add_argument("--rounds", type=int, default=100, help="turns on each side of a ratio")
    parser.add_argument("--starts", type=int, default=3, help="new processes on each side of a ratio")
    parser.add_argument("--keep", type=Path, help="a folder in which the graphs and stores stay, for the next run")
    options = parser.parse_args()
    if options.hub + 1_000 > options.facts[1]:
        parser.error("the large graph needs at least 1,000 facts more than its hub has edges")
    with ExitStack() as stack:
        work = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        work.mkdir(exist_ok=True)
        places, met = Places(work.resolve(), options, stack), []
        for name in options.only:
            print(f"\n{name}", flush=True)
            met.append(MEASURES[name](places, options.stores))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
