"""The time that each stage of a turn takes."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Stopwatch:
    seconds: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        """Time spent in an inner stage is not counted for the outer one too."""
        started, inner = time.perf_counter(), sum(self.seconds.values())
        yield
        own = time.perf_counter() - started - (sum(self.seconds.values()) - inner)
        self.seconds[stage] = self.seconds.get(stage, 0.0) + own

    def later(self, stage: str, work: Callable[P, T]) -> Callable[P, T]:
        """For a stage that runs only if another one calls it."""

        def timed(*arguments: P.args, **keywords: P.kwargs) -> T:
            with self(stage):
                return work(*arguments, **keywords)

        return timed
