"""Named values in one text, which is how an edge holds its qualifiers and a node its fields.

The text is a shape, then each value's text and number, then the number of the copy. The shape lists the values' names,
datatypes and units. Both stores can test for a shape by its prefix and take a value by its place, and neither has to
parse JSON. The text is also what tells two facts apart that have one subject, relation and object.
"""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

import pyarrow as pa

from graphturn.core.checks import check_text, checked
from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity
from graphturn.core.told import CORRECTED_BY
from graphturn.core.values import DATE, Measure, measure_of, period_named, seconds
from graphturn_loaders.records import SINCE, UNTIL, EntityRecord, datatype_of

BETWEEN_CELLS = "\x1f"
# An edge has its first numbers in columns too, where adding them takes a fraction of the time.
NUMBER_COLUMNS = tuple(f"number_{index}" for index in range(1, 5))

_BETWEEN_SLOTS, _WITHIN_SLOT = "\x1e", "\x1d"
CORRECTED_SLOT = CORRECTED_BY + _WITHIN_SLOT
_AS_SPACES = str.maketrans(dict.fromkeys(BETWEEN_CELLS + _BETWEEN_SLOTS + _WITHIN_SLOT, " "))
_NO_NUMBER = "0"  # never read, but the embedded store may convert it before it tests the shape

Given = Entity | EntityRecord | str | int | float | date


class Slot(NamedTuple):
    """One value of a shape. One that is no number or time has no unit."""

    name: str
    datatype: str
    unit: str


def packed(values: Mapping[str, Given] | None, copy: int = 0) -> str:
    """Empty for a plain fact."""
    if not values and not copy:
        return ""
    if not isinstance(values, Mapping | None) or type(copy) is not int or copy < 0:
        raise GraphturnError(f"{values!r:.80} and copy={copy!r:.20} do not qualify a fact. Pass a dict, and a count.")
    try:
        parts = sorted(starmap(_slot_and_cells, (values or {}).items()))
    except TypeError:
        raise GraphturnError(f"{values!r:.80} holds what is no text, number or date. Pass one for each name.") from None
    shape = _BETWEEN_SLOTS.join([slot for slot, _ in parts]) or _BETWEEN_SLOTS
    return BETWEEN_CELLS.join([shape, *[cells for _, cells in parts], str(copy)])


@lru_cache(maxsize=1 << 16, typed=True)
def _slot_and_cells(name: str, value: Given) -> tuple[str, str]:
    text, datatype = _literal(value)
    measure = None if datatype == "text" else measure_of(text, datatype)
    if name in (SINCE, UNTIL) and datatype != "datetime":  # a year or a month is a time here
        period = period_named(text)
        measure = period and Measure(seconds(period.start), DATE)
    number = repr(measure.number).removesuffix(".0") if measure else _NO_NUMBER
    return _slot(name, datatype, measure.unit if measure else ""), f"{text}{BETWEEN_CELLS}{number}"


@lru_cache(maxsize=1_000)
def _slot(name: str, datatype: str, unit: str) -> str:
    return _WITHIN_SLOT.join([check_text(name, "A qualifier's name").translate(_AS_SPACES), datatype, unit])


def _literal(value: Given) -> tuple[str, str]:
    """Its text and datatype. An entity stands by its name."""
    match value:
        case str() if value.isprintable() and value.strip():
            text = value
        case Entity():
            return value.name.translate(_AS_SPACES), value.datatype or "text"
        case EntityRecord():
            return checked(value).name.translate(_AS_SPACES), value.datatype or "text"
        case bool():
            return str(value).lower(), "text"
        case int() | float():
            text = f"{Decimal(str(value)):f}"
        case date():
            text = value.isoformat()
        case _:
            text = check_text(value, "A qualifier's value").translate(_AS_SPACES)
    return text, datatype_of(text) or "text"


def unpacked(text: str | None) -> tuple[dict[str, Entity], int]:
    """The values, and the number of the copy."""
    if not text:
        return {}, 0
    shape, *cells, copy = text.split(BETWEEN_CELLS)
    pairs = zip(slots_of(shape), cells[::2], strict=True)
    return {slot.name: Entity(cell, cell, datatype=slot.datatype) for slot, cell in pairs}, int(copy)


def is_corrected(text: str | None) -> bool:
    """Whether these qualifiers, or their shape, are those of a fact that an edit has ended."""
    return text is not None and CORRECTED_SLOT in text


def shape_of(text: str | None) -> str:
    return text.partition(BETWEEN_CELLS)[0] if text else ""


@lru_cache(maxsize=10_000)
def slots_of(shape: str) -> tuple[Slot, ...]:
    return tuple(Slot(*slot.split(_WITHIN_SLOT)) for slot in shape.split(_BETWEEN_SLOTS) if slot)


def number_columns(texts: pa.Array) -> dict[str, pa.Array]:
    """`NUMBER_COLUMNS`, for each of these texts."""
    columns: list[list[float | None]] = [[None] * len(texts) for _ in NUMBER_COLUMNS]
    for row, text in enumerate(texts.to_pylist()):
        shape, *cells = text.split(BETWEEN_CELLS)
        numbers = (number for slot, number in zip(slots_of(shape), cells[1::2], strict=True) if slot.unit)
        for column, number in zip(columns, numbers, strict=False):
            column[row] = float(number)
    return {name: pa.array(column, pa.float64()) for name, column in zip(NUMBER_COLUMNS, columns, strict=True)}
