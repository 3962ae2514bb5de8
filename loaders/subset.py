"""Loads a part of a dump."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Subset:
    types: Sequence[str] = ()
    relations: Sequence[str] = ()
    years: tuple[int | None, int | None] = (None, None)
    min_votes: int | None = None
    seeds: Sequence[str] = ()
    hops: int = 1
