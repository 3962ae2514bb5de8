"""Finds the columns that refer to another table's rows, by their names and their values."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.key_columns import KeyColumns, Places, stem_of
from graphturn_loaders.nouns import singular
from graphturn_loaders.terms import words_of

OF_ANOTHER_ROW = re.compile(
    "manager|reportsto|supervisor|parent|boss|mentor|assistant|deputy|spouse|mother|father|quel|cessor"
)
_COUNTING = re.compile(r"\b(num|number of|no of|total|count|amount|max|min|avg|per)\b|#")
_LONGEST_KEY = 4  # columns
_LEAST_SHARE = 0.8  # of a column's values, which must be the other's where the names agree
_NONE, _HINT, _LIKELY, _PLAIN = range(4)


class Found(NamedTuple):
    table: KeyColumns
    place: int
    target: KeyColumns
    target_place: int


def found_keys(tables: Sequence[KeyColumns]) -> Iterator[Found]:
    options = [
        (table, place, sorted(_options(table, place, tables), key=lambda one: one[0], reverse=True))
        for table in tables
        for place in table.values
    ]
    # A key that refers to another is referred to only by name. Others with its values mean what it means.
    passing = {(table, place) for table, place, own in options if own and own[0][0][0] >= _LIKELY}
    for table, _, own in options:
        for _, found in own:
            stem, _ = stem_of(table.headings[found.place])
            if (found.target, found.target_place) not in passing or _names(stem, found.target) >= _LIKELY:
                yield found
                break


def found_long_keys(tables: Sequence[KeyColumns]) -> Iterator[tuple[KeyColumns, Places, KeyColumns, Places]]:
    """Where no id tells a table's rows apart, but its first few do, and another table has them all by name."""
    for target in (
        one for one in tables if all(role_of(one.headings[own]) == "name" and own > 1 for own in one.own_key)
    ):
        keys = (tuple(target.places[:length]) for length in range(2, min(len(target.places), _LONGEST_KEY) + 1))
        for key in (key for key in keys if stem_of(target.headings[key[0]])[1] or stem_of(target.headings[key[1]])[1]):
            headings = [target.headings[place] for place in key]
            others = [(table, places) for table in tables if table is not target and (places := table.find(headings))]
            if others and len(rows := set(target.combinations(key))) == target.rows:
                for table, places in others:
                    own = table.combinations(places)
                    # With just the same rows, either table may be the one that is referred to.
                    if own and set(own) <= rows and not len(set(own)) == len(own) == len(rows):
                        yield table, places, target, key
                break


def _options(table: KeyColumns, place: int, tables: Sequence[KeyColumns]) -> Iterator[tuple[tuple[float, ...], Found]]:
    values, heading = table.values[place], table.headings[place]
    for target in tables:
        for key in target.values:
            found = Found(table, place, target, key)
            if not values or (target, key) == (table, place) or not target.is_unique(key):
                continue
            naming = _naming(found)
            if naming is None or (naming == _NONE and (key,) != target.own_key):
                continue
            share = len(values & target.values[key]) / len(values)
            is_enough = share >= _LEAST_SHARE or (naming == _PLAIN and share >= 0.5 and stem_of(heading)[1])
            if is_enough if naming >= _LIKELY else share == 1 and _values_tell(found, naming):
                is_near = table.sheet.path.parent == target.sheet.path.parent
                fit = target.fit(stem_of(heading)[0])
                is_main, coverage = (key,) == target.own_key, len(values) / target.rows
                yield (naming, share, fit, is_main, is_near, target.has_names, coverage), found


def _naming(found: Found) -> int | None:
    """How plainly the column's heading names the key. None if it cannot mean it."""
    table, place, target, key = found
    heading, key_heading = table.headings[place], target.headings[key]
    (stem, is_key), (key_stem, _) = stem_of(heading), stem_of(key_heading)
    is_own, is_main = (place,) == table.own_key, (key,) == target.own_key
    if is_own and table.fit(stem) == 3:
        return None
    # `apt_id` is the apartment's more than the apartment facility's.
    own_claim, other_claim = ((one.fit(stem), -len(one.kind)) for one in (table, target))
    if (is_own and (not stem or (own_claim[0] and own_claim >= other_claim))) or _COUNTING.search(words_of(heading)):
        return _NONE if is_main and stem and table.rows < target.rows and table.kind != target.kind else None
    if table is target:
        is_role = OF_ANOTHER_ROW.search(letters(heading)) or (
            key_stem and letters(heading).endswith(letters(key_heading))
        )
        return (_LIKELY if is_role else None if table.is_unique(place) else _NONE) if is_main else None
    is_same = letters(heading) == letters(key_heading) and bool(key_stem) and key_stem != ["name"]
    named = _names(stem, target)
    if not is_main:
        # Two tables may well have a column of addresses each.
        has_its_name = _names([word for word in stem if word != "name"], target) >= (_HINT if is_same else _LIKELY)
        return _HINT if has_its_name and (is_same or not _are_numbers(table.values[place])) else None
    if is_same:
        is_clear = target.fit(stem) or (is_key and not is_own)
        # Of two tables with one key, the one with more rows has the things, or else the one with their names.
        is_lesser = (table.rows, table.has_names) < (target.rows, target.has_names)
        if is_own and table.rows > target.rows:
            return None
        return _PLAIN if is_clear else _LIKELY if not is_own or is_lesser else None
    if key_stem and len(letters(key_heading)) > 2 and letters(heading).endswith(letters(key_heading)):
        return _LIKELY
    if named == _HINT and not is_key:
        return _NONE
    is_hinted = (key_stem and stem[-1:] == key_stem[-1:]) or (stem[1:] and target.fit(stem[:1]) == 3)
    return named or (_HINT if is_key and is_hinted else _NONE)


def _names(stem: list[str], target: KeyColumns) -> int:
    """`team` names teams plainly, `home team` likely, and `tm` perhaps. `teams` is how many there are."""
    if not stem or (singular(stem[-1]) != stem[-1] and len(stem) > 1):
        return _NONE
    if fit := target.fit(stem):
        return {3: _PLAIN, 2: _LIKELY, 1: _HINT}[fit]
    if any(target.fit(stem[start:]) >= 2 for start in range(1, len(stem))):
        return _LIKELY
    return _HINT if any(target.fit([word]) == 3 for word in stem[:-1]) and stem[-1] in ("name", "from", "to") else _NONE


def _values_tell(found: Found, naming: int) -> bool:
    """Whether the column would not hold only the key's values by chance. Small numbers are in any table's ids."""
    values, keys = found.table.values[found.place], found.target.values[found.target_place]
    if naming == _HINT and (stem_of(found.table.headings[found.place])[1] or not _are_numbers(values)):
        return True
    is_own = (found.place,) == found.table.own_key
    if is_own and role_of(found.table.headings[found.place]) == "name":
        return False
    if not _are_numbers(values):
        return (
            len(values) > 1
            and max(map(len, values)) > 1
            and not {one.lower() for one in values} <= {"yes", "no", "true", "false"}
        )
    numbers = [int(one) for one in keys if one.isdecimal() and len(one) < 19]
    if not numbers or len(values) < 2:
        return False
    # How likely it is that a number of that size is a key.
    density = len(numbers) / (max(numbers) + 1)
    is_year = min(numbers) >= 1800 and max(numbers) <= 2100
    return not is_year and density < 0.25 and density ** len(values) < (1e-6 if is_own else 1e-3)


def _are_numbers(values: set[str]) -> bool:
    return all(one.lstrip("-").isdecimal() for one in values)
