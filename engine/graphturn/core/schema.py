"""What the graph's relations are like. It travels with the name index, so that no turn has to scan for it."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from graphturn.core.results import Entity

_YEARS = range(1000, 2200)


class Step(NamedTuple):
    relation: str
    forward: bool


class RelationInfo(NamedTuple):
    value: str | None = None  # year, date or number, where its objects are typed
    # The other steps that its subjects, and its objects, were seen to have. Without types, this tells kinds apart.
    of_subjects: tuple[Step, ...] = ()
    of_objects: tuple[Step, ...] = ()

    def joined(self, newer: "RelationInfo") -> "RelationInfo":
        subjects, objects = (tuple(sorted({*self[end], *newer[end]})) for end in (1, 2))  # type: ignore[misc]
        return RelationInfo(self.value or newer.value, subjects, objects)


Schema = Mapping[str, RelationInfo]


def joined(schemas: Iterable[Schema]) -> Schema:
    """Oldest first."""
    relations: dict[str, RelationInfo] = {}
    for schema in schemas:
        relations |= {
            name: relations[name].joined(info) if name in relations else info for name, info in schema.items()
        }
    return relations


def value_kind(entity: Entity) -> str | None:
    if isinstance(entity.value, date):
        return "date"
    if isinstance(entity.value, int | float):
        return "year" if isinstance(entity.value, int) and entity.value in _YEARS else "number"
    return None
