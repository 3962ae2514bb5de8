"""The mapping for a table: what the user says in place of what would be detected."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, Literal

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import letters
from graphturn_loaders.mapping import read_mapping
from graphturn_loaders.options import Options


@dataclass(frozen=True)
class TableMapping:
    name: Sequence[str] = ()  # several columns are joined by a space
    id: str | Literal[False] | None = None
    type: str | None = None
    scheme: str | None = None
    aliases: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading, and its relation
    ignore: Sequence[str] = ()
    lists: Mapping[str, str] = field(default_factory=dict)  # a heading, and its separator; "" for none
    header: int | Sequence[str] | None = None  # its line, or headings for a file that has none
    sheets: Sequence[str] = ()
    separator: str | None = None
    kind: str | None = None
    link: bool | None = None  # whether each row is a fact between the rows of two other tables
    keys: Mapping[str, str] | Literal[False] = field(default_factory=dict)  # table.column, and what it refers to
    tables: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # what holds for one table alone

    def own_part(self, title: str) -> "TableMapping":
        return _parsed(self._given_for(title))

    def for_table(self, title: str) -> "TableMapping":
        """A table's own entries take the place of the common ones, but what is to be left out stays so."""
        own = self.own_part(title)
        stated: dict[str, Any] = {key: getattr(own, key) for key in self._given_for(title)}
        return replace(replace(self, **stated), ignore=[*self.ignore, *own.ignore])

    def _given_for(self, title: str) -> Mapping[str, Any]:
        return next((own for name, own in self.tables.items() if letters(name) == letters(title)), {})

    @property
    def headings(self) -> list[str]:
        return [*self.name, *([self.id] if self.id else []), *self.aliases, *self.columns, *self.ignore, *self.lists]

    def check(self, headings: Sequence[str]) -> None:
        """A misspelt column must not pass: it may be the one that was to be left out."""
        known = set(map(letters, headings))
        for heading in self.headings:
            if letters(heading) not in known:
                listed = ", ".join(dict.fromkeys(filter(None, headings)))
                raise GraphturnError(
                    f"The mapping names the column {heading!r}, which is not there. The columns are: {listed:.400}."
                )


def table_mapping(options: Options) -> TableMapping:
    return _parsed(read_mapping(options.mapping))


def _parsed(given: Mapping[str, Any]) -> TableMapping:
    keys = [one.name for one in fields(TableMapping)]
    for key in given.keys() - keys:
        near = "".join(f" Did you mean {one!r}?" for one in get_close_matches(str(key), keys, 1))
        raise GraphturnError(f"A table's mapping has no key {key!r}.{near} Use any of: {', '.join(keys)}.")
    columns, header = _pairs(given, "columns"), given.get("header")
    mapping = TableMapping(
        name=_texts(given, "name"),
        id=False if "id" in given and not given["id"] else _text(given, "id"),
        type=_text(given, "type"),
        scheme=_text(given, "scheme"),
        aliases=_texts(given, "aliases"),
        columns={heading: relation.strip() for heading, relation in columns.items() if relation.strip()},
        ignore=[*_texts(given, "ignore"), *(heading for heading, relation in columns.items() if not relation.strip())],
        lists=_pairs(given, "lists"),
        header=header if type(header) is int else _texts(given, "header") or None,
        sheets=_texts(given, "sheets"),
        separator=_text(given, "separator"),
        kind=_text(given, "kind"),
        link=given.get("link"),
        keys=False if given.get("keys") is False else _pairs(given, "keys"),
        tables=_tables(given),
    )
    if not isinstance(mapping.link, bool | None):
        raise _wrong(given, "link", "true or false")
    if mapping.scheme and not mapping.scheme.isidentifier():
        raise _wrong(given, "scheme", "a word of letters, digits and underscores")
    if mapping.separator and (len(mapping.separator) > 1 or mapping.separator in '"\r\n'):
        raise _wrong(given, "separator", "one character, and no quote")
    return mapping


def _tables(given: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    tables = given.get("tables") or {}
    if not isinstance(tables, Mapping) or not all(isinstance(own, Mapping) for own in tables.values()):
        raise _wrong(given, "tables", "`table: {name: Heading}`, with any keys of a mapping, for each table")
    for own in tables.values():
        if common := sorted(own.keys() & {"keys", "tables", "sheets", "separator"}):
            raise GraphturnError(f"In the mapping, {common[0]} is for all tables. Write it outside `tables`.")
        _parsed(own)
    return {str(name): own for name, own in tables.items()}


def _is_text(value: Any) -> bool:
    return type(value) in (str, int)  # YAML reads the heading 2024 as a number


def _text(given: Mapping[str, Any], key: str) -> str | None:
    if given.get(key) is not None and not _is_text(given[key]):
        raise _wrong(given, key, "text")
    return None if given.get(key) is None else str(given[key])


def _texts(given: Mapping[str, Any], key: str) -> list[str]:
    value = given.get(key)
    values = [] if value is None else value if isinstance(value, list | tuple) else [value]
    if not all(map(_is_text, values)):
        raise _wrong(given, key, "a name, or a list of names")
    return [str(one) for one in values]


def _pairs(given: Mapping[str, Any], key: str) -> dict[str, str]:
    value = given.get(key) or {}
    if not isinstance(value, Mapping) or not all(_is_text(one) or not one for one in value.values()):
        raise _wrong(given, key, "`Heading: text`, or `Heading: false`, for each column")
    return {str(heading): str(one or "") for heading, one in value.items()}


def _wrong(given: Mapping[str, Any], key: str, wanted: str) -> GraphturnError:
    return GraphturnError(f"In the mapping, {key} is {given[key]!r:.80}. Write {wanted}.")
