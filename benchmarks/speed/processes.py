"""What a process pays to start, and what it holds after a long run."""

import subprocess
import sys

from loading import apart, verdict

from graphturn import Engine
from speed.films import Films
from speed.growth import Visitor
from speed.places import Place, Places
from speed.timing import Timings, interleave, resident_megabytes

_FIRST_REPLY = """
import ast, sys
from graphturn import Engine
with Engine.open(**ast.literal_eval(input())) as engine:
    assert sys.argv[2] in engine.turn(sys.argv[1], dialogue=sys.argv[3]).text
"""


def first_reply(places: Places, stores: list[str]) -> bool:
    def python(code: str, *arguments: str, typed: str = "") -> None:
        subprocess.run([sys.executable, "-c", code, *arguments], input=typed, text=True, check=True)

    question, works = places.films().questions[0], {"the import": lambda _: python("import sentence_transformers")}
    for store in stores:
        typed = repr(places.small(store))  # not an argument, since it may hold a password
        works[store] = lambda number, typed=typed: python(_FIRST_REPLY, *question, f"start {number}", typed=typed)
    importing, *replies = interleave(works, places.options.starts)
    met = [
        verdict(f"{store}: first reply / import sentence_transformers", own.median / importing.median, most=1.5)
        for store, own in zip(stores, replies, strict=True)
    ]
    return all(met)


def _long_run(place: Place, films: Films, turns: int) -> list[float]:
    with Engine.open(**place) as engine:
        visitor, megabytes = Visitor(engine, films), []
        for tenth in range(1, 11):
            timings = Timings()
            for _ in range(turns // 10):
                timings.add(visitor)
            megabytes.append(resident_megabytes())
            print(f"  after {tenth * turns // 10:,} turns, {megabytes[-1]:.0f} MB: {timings}", flush=True)
    return megabytes


def memory(places: Places, store: str) -> bool:
    turns = places.options.turns
    first, *_, last = apart(_long_run, places.small(store), places.films(), turns).result
    return verdict(f"{store}: memory after {turns:,} turns / after {turns // 10:,}", last / first, most=1.1)
