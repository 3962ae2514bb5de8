"""Settles the keys among a load's tables: stated by the mapping, declared by a database, or found."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import letters
from graphturn_loaders.key_columns import KeyColumns, Places
from graphturn_loaders.key_finding import found_keys, found_long_keys
from graphturn_loaders.records import Notice
from graphturn_loaders.sheets import Sheet


class Reference(NamedTuple):
    places: Places
    target: Sheet
    target_places: Places
    how: Literal["stated", "declared", "found"]


@dataclass
class TableKeys:
    own: Places = ()  # declared, or referred to
    references: list[Reference] = field(default_factory=list)  # in the order of their columns
    denied: list[int] = field(default_factory=list)  # columns that the mapping says refer to nothing
    is_referred_to: bool = False
    are_filled: bool = True  # whether each row has a value for each of its references
    notices: list[Notice] = field(default_factory=list)


def related(tables: Sequence[KeyColumns], stated: Mapping[str, str] | Literal[False]) -> dict[Sheet, TableKeys]:
    """With `stated` false, only declared keys count."""
    keys = {table.sheet: TableKeys(table.find(table.sheet.primary_key)) for table in tables}
    for column, target in (stated or {}).items():
        table, places = _named(column, tables)
        if not places:
            raise GraphturnError(f"The mapping's key {column!r} names no column. Write it as table.column.")
        if target:
            reference = _stated(places, *_named(target, tables))
            if _leads_back(keys, table.sheet, reference):
                raise GraphturnError(f"The mapping's key {column!r} leads back to itself. State it one way.")
            keys[table.sheet].references.append(reference)
        else:
            keys[table.sheet].denied += places
    for table in tables:
        for reference in _declared(table, tables, keys[table.sheet].notices):
            _add(keys, table.sheet, reference)
    for table, place, other, key in found_keys(tables) if stated is not False else ():
        _add(keys, table.sheet, Reference((place,), other.sheet, (key,), "found"))
    for table, places, other, other_places in found_long_keys(tables) if stated is not False else ():
        _add(keys, table.sheet, Reference(places, other.sheet, other_places, "found"))
    by_sheet = {table.sheet: table for table in tables}
    for sheet, own in keys.items():
        own.references.sort(key=lambda reference: reference.places)
        own.are_filled = all(by_sheet[sheet].is_filled(place) for one in own.references for place in one.places)
        for reference in own.references:
            target_keys = keys[reference.target]
            target_keys.is_referred_to = True
            if reference.target_places == by_sheet[reference.target].own_key:
                target_keys.own = reference.target_places
    return keys


def _add(keys: Mapping[Sheet, TableKeys], sheet: Sheet, reference: Reference) -> None:
    """A column refers to one table. It may be a part of several keys of more columns."""
    own = keys[sheet]
    is_part = reference.how == "found" and any(set(reference.places) <= set(one.places) for one in own.references)
    is_taken = is_part or any(reference.places == one.places for one in own.references)
    if not is_taken and set(own.denied).isdisjoint(reference.places) and not _leads_back(keys, sheet, reference):
        own.references.append(reference)


def _leads_back(keys: Mapping[Sheet, TableKeys], sheet: Sheet, reference: Reference) -> bool:
    """A key's values are held where it leads. In a circle of keys they would be held nowhere."""
    passed, step = {(sheet, reference.places)}, reference
    while (end := (step.target, step.target_places)) not in passed:
        passed.add(end)
        if not (onward := [one for one in keys[step.target].references if one.places == step.target_places]):
            return False
        step = onward[0]
    return True


def _named(text: str, tables: Sequence[KeyColumns]) -> tuple[KeyColumns, Places]:
    """`orders`, `orders.customerID`, or `lines.order+number` for a key of two columns."""
    cuts = [len(text), *(index for index, mark in enumerate(text) if mark == ".")]
    for cut in cuts:
        for table in tables:
            if letters(text[:cut]) in (letters(table.sheet.title), letters(table.sheet.label)):
                headings = text[cut + 1 :].split("+") if cut < len(text) else []
                if (places := table.find(headings)) or not headings:
                    return table, places
    listed = ", ".join(table.sheet.title for table in tables)
    raise GraphturnError(f"The mapping's keys name {text!r}, which is not there. The tables are: {listed:.400}.")


def _stated(places: Places, target: KeyColumns, target_places: Places) -> Reference:
    target_places = target_places or target.own_key
    if len(target_places) != len(places) or not _tells_rows_apart(target, target_places):
        named = " and ".join(target.headings[place] for place in target_places) or "any column"
        raise GraphturnError(
            f"In {target.sheet.label}, {named} does not tell the rows apart, so the mapping's key cannot refer to it. "
            "Name as many columns that do, as table.column."
        )
    return Reference(places, target.sheet, target_places, "stated")


def _declared(table: KeyColumns, tables: Sequence[KeyColumns], notices: list[Notice]) -> Iterator[Reference]:
    """SQLite checks none of them."""
    for columns, name, other_columns in table.sheet.foreign_keys:
        target = next((one for one in tables if one.sheet.name.lower() == name.lower()), None)
        if not target or not (places := table.find(columns)):
            continue
        target_places = target.find(other_columns or target.sheet.primary_key)
        if len(target_places) == len(places) and _tells_rows_apart(target, target_places):
            yield Reference(places, target.sheet, target_places, "declared")
        else:
            notices.append(
                Notice(
                    f"{table.sheet.label}: {' and '.join(columns)} stays a value: "
                    f"what it is declared to refer to does not tell the rows of {name} apart."
                )
            )


def _tells_rows_apart(table: KeyColumns, places: Places) -> bool:
    if places == table.find(table.sheet.primary_key) or (len(places) == 1 and table.is_unique(places[0])):
        return bool(places)
    keys = table.combinations(places)
    return len(set(keys)) == len(keys)
