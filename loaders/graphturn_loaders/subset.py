"""Which part of a source to load."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.records import EntityRecord, FactRecord

CLASS = "\0class"


@dataclass(frozen=True)
class Subset:
    """Every condition that is given must hold. `years` is the first and the last; either may be None."""

    types: Sequence[str] = ()
    relations: Sequence[str] = ()
    years: tuple[int | None, int | None] = (None, None)
    min_votes: int | None = None
    seeds: Sequence[str] = ()
    hops: int = 1

    def __post_init__(self) -> None:
        for field in ("types", "relations", "seeds"):
            given = getattr(self, field)
            names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
            if not all(isinstance(name, str) and name.strip() for name in names):
                raise GraphturnError(f"A subset's {field} are {given!r:.80}. Give a list of names.")
            object.__setattr__(self, field, names)
        years = tuple(self.years) if isinstance(self.years, tuple | list) else ()
        known = [year for year in years if year is not None]
        if len(years) != 2 or not all(isinstance(year, int) for year in known) or known != sorted(known):
            raise GraphturnError(f"A subset's years are {self.years!r:.40}. Give the first and the last: (1980, 1989).")
        object.__setattr__(self, "years", years)
        for field, value in (("min_votes", self.min_votes or 0), ("hops", self.hops)):
            if not isinstance(value, int) or value < 0:
                raise GraphturnError(f"A subset's {field} is {value!r:.40}. Give a whole number, 0 or more.")


def class_facts(entity: EntityRecord, classes: Iterable[str], subset: Subset | None) -> list[FactRecord]:
    """Tells `select` what an entity's types are called in its source. These facts go no further."""
    return [FactRecord(entity, CLASS, name) for name in classes] if subset and subset.types else []
