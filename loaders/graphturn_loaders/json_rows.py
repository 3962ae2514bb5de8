"""Rows in JSON: one a line, in an array, or in the arrays of one object."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, TextIO

from graphturn_loaders import suffixes
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import MAX_LINE, numbered_lines, open_text, plain_name, position
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.records import Position
from graphturn_loaders.sheets import BLANKS, ITEMS, Row, Sheet, tidy

MOST_DEPTH = 32
MOST_KEYS = 2_000
_OPENING = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_SPACE = re.compile(r"\s*")
_SIGNS = re.compile("[%+#$€£]")
_CHUNK = 1 << 18
_ROWS_A_POSITION = 5_000
# Numbers stay as typed, and the NaN that pandas writes is no value.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)

Item = tuple[int, Any] | Position  # a line or an item's number, and its value


class _UnreadableError(Exception):
    """Stands in for the value of a line that is not JSON."""


def is_json(path: Path, start: str) -> bool:
    return bool(_OPENING.match(start)) or (plain_name(path).suffix in suffixes.JSON and bool(start.strip()))


def read_json(path: Path) -> Any:
    """The whole of a file that is one JSON value."""
    with open_text(path) as file:
        try:
            return _DECODER.decode(file.read())
        except json.JSONDecodeError as error:
            raise _invalid(path, error.lineno, f"{error.msg} at column {error.colno}") from error
        except RecursionError as error:
            raise _too_deep(path) from error


def json_sheets(path: Path, start: str) -> list["JsonRows"]:
    if is_lines(path, start) or start.lstrip().startswith("["):
        return [JsonRows(path, by_line=is_lines(path, start))]
    held = read_json(path)
    if not isinstance(held, dict):
        raise GraphturnError(f"{path} holds {held!r:.40}, not rows. Write an array of objects, one for each row.")
    if any(role_of(key) in ("name", "person", "first") and isinstance(value, str) for key, value in held.items()):
        arrays = {key: rows for key, rows in held.items() if key in ("data", "rows", "items", "records", "results")}
        if not arrays:
            return [JsonRows(path, held=[held])]
    else:
        arrays = {key: rows for key, rows in held.items() if isinstance(rows, list) and dict in map(type, rows)}
    if arrays:
        return [JsonRows(path, held=rows, key=key) for key, rows in arrays.items() if isinstance(rows, list)]
    if held and all(isinstance(row, dict) for row in held.values()):
        named = any(role_of(key) in ("name", "title") for row in held.values() for key in row)
        return [JsonRows(path, held=[{"id" if named else "name": key, **row} for key, row in held.items()])]
    return [JsonRows(path, held=[held])]


def is_lines(path: Path, start: str) -> bool:
    lines = [line.strip() for line in start.splitlines()[:20] if line.strip()]
    whole = [line for line in lines if line[0] + line[-1] in ("{}", "[]") and not isinstance(_parsed(line), Exception)]
    if plain_name(path).suffix in suffixes.JSON_LINES:
        return bool(whole) or lines[0] not in ("[", "{")
    return len(lines) > 1 and whole[:1] == lines[:1]


def _parsed(line: str) -> Any:
    try:
        return _DECODER.decode(line)
    except json.JSONDecodeError as error:
        return _UnreadableError(f"it is not valid JSON: {error.msg} at column {error.colno}")
    except RecursionError:
        return _UnreadableError(f"it nests more than {MOST_DEPTH} levels deep")


class JsonRows(Sheet):
    def __init__(self, path: Path, *, by_line: bool = False, held: list[Any] | None = None, key: str = "") -> None:
        super().__init__(path)
        self._by_line, self._held, self._key = by_line, held, key
        if key:
            self.name, self.title, self.label = key, key, f'{path.name}, "{key}"'
        first = next((item[1] for item in self._items() if isinstance(item[1], dict | list)), None)
        self.keyed = not isinstance(first, list)

    def place(self, number: int) -> str:
        by_line = self._by_line or (self._held is None and self.keyed)
        return f"line {number}" if by_line else f"{self._key} item {number}".strip()

    def read(self) -> Iterator[Row | Position]:
        keys = self._keys
        if keys:
            yield Row(0, list(keys.values()))
        count = 0
        for item in self._items_and_positions():
            if isinstance(item, Position):
                yield item
                continue
            # A header and the rows under it may all be on one line.
            count += 1
            number, value = item if self.keyed or self._by_line else (count, item[1])
            try:
                if self.keyed:
                    cells = {_identity(key): text for key, text in _fields(value) if text}
                    row = Row(number, [cells.get(key, "") for key in keys])
                elif isinstance(value, list):
                    row = Row(number, list(map(_array_cell, value)))
                else:
                    raise value if isinstance(value, _UnreadableError) else _UnreadableError("it is not an array")
            except _UnreadableError as error:
                row = Row(number, [], str(error))
            if row.fault or any(row.cells):
                yield row

    @cached_property
    def _keys(self) -> dict[str, str]:
        """Any row may bring a new key. "Name" and "name" are one."""
        keys: dict[str, str] = {}
        for _, value in self._items() if self.keyed else ():
            try:
                for key, _ in _fields(value):
                    keys.setdefault(_identity(key), key)
            except _UnreadableError:
                continue  # reported when the row is read
            if len(keys) > MOST_KEYS:
                raise GraphturnError(
                    f"{self.label} has over {MOST_KEYS:,} different keys. Give its rows the same keys."
                )
        return keys

    def _items(self) -> Iterator[tuple[int, Any]]:
        return (item for item in self._items_and_positions() if not isinstance(item, Position))

    def _items_and_positions(self) -> Iterator[Item]:
        if self._held is not None:
            yield from enumerate(self._held, 1)
            return
        with open_text(self.path) as file:
            lines = ((number, line.strip(BLANKS + ",")) for number, line in numbered_lines(file, self.path))
            by_line = ((number, _parsed(line)) for number, line in lines if line and not line.startswith("```"))
            for count, item in enumerate(by_line if self._by_line else _array(file, self.path), 1):
                yield item
                if count % _ROWS_A_POSITION == 0:
                    yield position(file)


def _identity(key: str) -> str:
    """Case and spacing do not tell keys apart, but "margin %" is not "margin", nor "C++" "C#"."""
    return letters(key) + "".join(_SIGNS.findall(key)) or key


def _array(file: TextIO, path: Path) -> Iterator[tuple[int, Any]]:
    """The items of an array with their lines, one held at a time."""
    text, at, line = "", 0, 1

    def peek() -> str:
        """The next character that is not a space."""
        nonlocal text, at, line
        while True:
            end = space.end() if (space := _SPACE.match(text, at)) else at
            line, at = line + text.count("\n", at, end), end
            if at < len(text):
                return text[at]
            text, at = file.read(_CHUNK), 0
            if not text:
                return ""

    peek()
    at += 1
    while (mark := peek()) != "]":
        try:
            value, end = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            if len(text) - at <= MAX_LINE and (more := file.read(max(_CHUNK, len(text) - at))):
                text, at = text[at:] + more, 0
                continue
            reason = error.msg if mark else "the array does not end"
            raise _invalid(path, line + text.count("\n", at, error.pos), reason) from error
        except RecursionError as error:
            raise _too_deep(path) from error
        yield line, value
        line, at = line + text.count("\n", at, end), end
        at += peek() == ","
    at += 1
    if peek():
        raise _invalid(path, line, "there is more after the array")


def _fields(value: Any) -> Iterator[tuple[str, str]]:
    """A row's cells, each with its heading."""
    if not isinstance(value, dict):
        raise value if isinstance(value, _UnreadableError) else _UnreadableError("it is not an object")
    return _object_cells("", value, 0)


def _cells(heading: str, value: Any, depth: int) -> Iterator[tuple[str, str]]:
    if depth > MOST_DEPTH:
        raise _UnreadableError(f"it nests more than {MOST_DEPTH} levels deep")
    if isinstance(value, dict):
        return _object_cells(heading, value, depth)
    return _list_cells(heading, value, depth) if isinstance(value, list) else iter([(heading, _text(value))])


def _object_cells(prefix: str, value: dict[str, Any], depth: int) -> Iterator[tuple[str, str]]:
    """`{"address": {"city": ...}}` is the column "address city". An object that has a name stands for that name."""
    for key, held in value.items():
        heading = f"{prefix} {_text(key)}".strip()
        if not isinstance(held, dict):
            yield from _cells(heading, held, depth + 1)
            continue
        # What stands under "name" or "contact" is the row's own, such as a phone, unless it names somebody else.
        role = role_of(heading)
        is_own = role == "name" or (role == "person" and not (_name_of(value) and _name_of(held)))
        for inner, text in _cells("" if is_own else heading, held, depth + 1):
            yield (heading if letters(inner) == letters(f"{heading} name") else inner), text


def _list_cells(heading: str, items: list[Any], depth: int) -> Iterator[tuple[str, str]]:
    """An object in a list stands for its name. One that has none gives a column for each of its keys."""
    columns: dict[str, list[str]] = {heading: []}
    for item in items:
        named = _name_of(item) if isinstance(item, dict) else ""
        for inner, text in _cells(heading, named or item, depth + 1):
            columns.setdefault(inner, []).append(text)
    return ((inner, ITEMS.join(filter(None, texts))) for inner, texts in columns.items())


def _name_of(value: dict[str, Any]) -> str:
    texts = {role_of(key): _text(held) for key, held in reversed(value.items()) if isinstance(held, str)}
    whole = f"{texts.get('first', '')} {texts['last']}".strip() if "last" in texts else ""
    return texts.get("name") or whole or texts.get("title", "")


def _array_cell(value: Any) -> str:
    """A row that is an array has no headings to give to an object's keys."""
    cells = dict(_list_cells("", [value], 0))
    if len(cells) > 1:
        raise _UnreadableError("a cell is an object without a name")
    return cells[""]


def _text(value: str | bool | None) -> str:
    if isinstance(value, str):
        return tidy(value.encode(errors="replace").decode()).strip(BLANKS)
    return "" if value is None else str(value).lower()


def _invalid(path: Path, line: int, reason: str) -> GraphturnError:
    return GraphturnError(f"{path}, line {line} is not valid JSON: {reason}. Mend the file.")


def _too_deep(path: Path) -> GraphturnError:
    return GraphturnError(f"{path} nests too deeply: rows may have {MOST_DEPTH} levels. Check the file.")
