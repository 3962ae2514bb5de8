"""The values of Neo4j's properties, as people read them."""

import math
from typing import Any
from uuid import UUID

from neo4j.spatial import CartesianPoint, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time

from graphturn_loaders import terms
from graphturn_loaders.records import EntityRecord

_LONGEST_LIST_OF_NUMBERS = 16
_READABLE = (str, int, float, UUID, Date, DateTime, Time, Duration, CartesianPoint, WGS84Point)


def literals(value: Any) -> list[EntityRecord]:
    """One for each item of a list, and none for what is blank or cannot be read."""
    return [_literal(item) for item in _items(value) if _is_readable(item) and not _is_blank(item)]


def is_whole(value: Any) -> bool:
    """Whether all of it can be read."""
    return all(map(_is_readable, _items(value)))


def is_for_machines(value: Any) -> bool:
    """Bytes and embeddings."""
    if isinstance(value, list):
        return len(value) > _LONGEST_LIST_OF_NUMBERS and isinstance(value[0], float)
    return isinstance(value, bytes | bytearray) or type(value).__name__ == "Vector"


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _is_readable(item: Any) -> bool:
    """The driver has the years 1 to 9999. For the day before them it gives year 0, and for others a placeholder."""
    return isinstance(item, _READABLE) and not (isinstance(item, Date | DateTime) and item.year == 0)


def _is_blank(item: Any) -> bool:
    """An import from pandas writes NaN for a gap."""
    return (isinstance(item, str) and not item.strip()) or (isinstance(item, float) and math.isnan(item))


def _literal(item: Any) -> EntityRecord:
    match item:
        case bool():
            return terms.exact("yes" if item else "no")
        case int() | float():
            return terms.number(repr(item))
        case Date() | DateTime():
            return terms.moment(item.iso_format())
        case Time():
            return terms.clock(item.iso_format())
        case Duration():
            return terms.duration(item.iso_format())
        case WGS84Point():
            return terms.coordinates(item.latitude, item.longitude, *item[2:])
        case CartesianPoint():
            return terms.exact(", ".join(repr(part).removesuffix(".0") for part in item))
    return terms.string(str(item))
