"""Times pieces of work in turns, so that a busy moment of the machine falls on all of them alike."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from graphturn import Turn


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)
    results: list[Any] = field(default_factory=list)

    @property
    def median(self) -> float:
        return float(np.median(self.seconds))

    def add(self, work: Callable[[int], Any]) -> None:
        began, cpu = time.perf_counter(), time.process_time()
        self.results.append(work(len(self.results)))
        self.seconds.append(time.perf_counter() - began)
        self.cpu.append(time.process_time() - cpu)

    def __str__(self) -> str:
        p50, p95 = 1000 * np.percentile(self.seconds, [50, 95])
        text = f"p50 {p50:.1f} ms, p95 {p95:.1f} ms; CPU of this process, p50 {1000 * np.median(self.cpu):.1f} ms"
        stages: dict[str, list[float]] = defaultdict(list)
        for turn in self.results:
            for stage, seconds in turn.timings.items() if isinstance(turn, Turn) else ():
                stages[stage].append(1000 * seconds)
        by_stage = ", ".join(f"{stage} {np.median(own):.1f}" for stage, own in stages.items())
        return f"{text}\n      {by_stage}" if stages else text


def interleave(
    works: Mapping[str, Callable[[int], Any]], rounds: int, before: Callable[[int], Any] = lambda _: None
) -> list[Timings]:
    """Each work is given the round's number. Each round starts with the next one; `before` is not timed."""
    timings, titles = {title: Timings() for title in works}, list(works)
    for number in range(rounds):
        for title in np.roll(titles, -number):
            before(number)
            timings[title].add(works[title])
    for title, own in timings.items():
        print(f"  {title}: {own}", flush=True)
    return list(timings.values())
