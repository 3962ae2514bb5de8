"""Makes a table of the rows that a store returns."""

from collections.abc import Mapping, Sequence
from datetime import time, tzinfo
from decimal import Decimal
from math import isfinite
from typing import Any

from graphturn.core.errors import QueryError
from graphturn.core.query_words import heading
from graphturn.core.results import Entity
from graphturn.core.values import BARE, INSTANT, moment_at
from graphturn.query.cells import Cell
from graphturn.query.selecting import Selection
from graphturn.store.keys import entity_of
from graphturn.store.knowledge import KnowledgeReader
from graphturn_loaders.records import datatype_of

_DIGITS = 13  # a sum of a million numbers is exact to about that many
_CURRENCIES = "$€£"


def headings(selection: Selection) -> tuple[str, ...]:
    """A unit that a value cannot carry, such as "€ per kg", stands in its heading."""
    kind = selection.kind.name if selection.kind else None
    return tuple(
        heading(value, kind) + (f" ({cell.unit})" if cell.type == "number" and not _can_carry(cell.unit) else "")
        for value, cell in zip(selection.query.columns, selection.cells, strict=True)
    )


def entity_rows(
    selection: Selection, rows: Sequence[Sequence[Any]], knowledge: KnowledgeReader
) -> tuple[tuple[Entity | None, ...], ...]:
    places = {name: index for index, name in enumerate(selection.names)}
    roles = [{role: places[column.name] for role, column in cell.columns.items()} for cell in selection.cells]
    keys = {row[own["key"]] for own in roles if "key" in own for row in rows} - {None}
    entities = {key: entity_of(node) for key, node in knowledge.nodes(sorted(keys)).items()}
    return tuple(
        tuple(
            _entity(cell, {role: row[index] for role, index in own.items()}, entities, knowledge.zone)
            for cell, own in zip(selection.cells, roles, strict=True)
        )
        for row in rows
    )


def _entity(cell: Cell, held: Mapping[str, Any], entities: Mapping[str, Entity], zone: tzinfo) -> Entity | None:
    if held.get("key") in entities:
        return entities[held["key"]]
    if (text := held.get("text")) is not None:
        return literal_entity(text) if text.strip() else None
    if (number := held.get("number")) is None:
        return None
    if not isfinite(number):
        raise QueryError("A number of the result is too large to be held.")
    if cell.type == "time":
        return _time(number, cell.unit, zone)
    return _amount(number, cell.unit, _DIGITS if cell.term.is_computed else 17)


def literal_entity(text: str) -> Entity:
    return Entity(text, text, datatype=datatype_of(text) or "text")


def yes_or_no(is_so: bool) -> Entity:
    word = "yes" if is_so else "no"
    return Entity(word, word, datatype="boolean")


def _time(number: float, unit: str, zone: tzinfo) -> Entity:
    try:
        moment = moment_at(number).astimezone(zone) if unit == INSTANT else moment_at(number).replace(tzinfo=None)
    except OverflowError:
        raise QueryError("A time of the result lies outside the years 1 to 9999.") from None
    return literal_entity((moment.date() if unit != INSTANT and moment.time() == time() else moment).isoformat())


def _amount(number: float, unit: str, digits: int) -> Entity:
    rounded = float(number) if float(number).is_integer() else float(f"{number:.{digits}g}")
    text = f"{Decimal(repr(rounded + 0.0)):f}".removesuffix(".0")
    name = _with_unit(text, unit)
    if datatype_of(name) == "quantity":
        return Entity(name, name, datatype="quantity")
    return Entity(text, text, datatype="number" if "." in text else "integer")


def _with_unit(text: str, unit: str) -> str:
    if unit in (BARE, "%"):
        return text + unit.strip(BARE)
    return unit[0] + text + unit[1:] if unit[0] in _CURRENCIES else f"{text} {unit}"


def _can_carry(unit: str) -> bool:
    return datatype_of(_with_unit("2", unit)) is not None
