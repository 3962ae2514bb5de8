"""Tables: a row is an entity, and a column a relation."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from graphturn_loaders.cells import Column
from graphturn_loaders.dates import looks_like_date, order_shown
from graphturn_loaders.delimited import Delimited
from graphturn_loaders.directory import KeyedRow, literal, named, other_order
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.options import Options
from graphturn_loaders.records import PLAIN_NAMES, Detected, EntityRecord, FactRecord, Notice, Record, datatype_of
from graphturn_loaders.sheets import ITEMS, Row, spelling_key
from graphturn_loaders.spelling import spelling_of
from graphturn_loaders.table_mapping import TableMapping
from graphturn_loaders.table_shape import Shape

_MOST_SURVEYED = 20_000  # different cells of one column
_LAST_ARTICLE = re.compile(r"(.+), (The|An?|L[aeo]s?|El|Il|Der|Die|Das|L')")
_OTHER_TITLES = re.compile(r"(.+?)((?: \([^()]+\))+)")
_OF_ANOTHER_ROW = re.compile(
    "manager|reportsto|supervisor|parent|boss|mentor|assistant|deputy|spouse|mother|father|quel|cessor"
)
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal")


def read_table(shape: Shape, mapping: TableMapping, options: Options) -> Iterator[Record]:
    sheet, header, table = shape.sheet, shape.header, _Table(shape, mapping, options)
    yield from table.described()
    for row in sheet.read():
        if not isinstance(row, Row):
            yield row
        elif row.number < header.number and not row.fault:
            yield Detected(f"{sheet.where(row.number)}: a title above the header")
        elif table.is_data(row) or row.fault:
            yield from table.records(row)


class _Table:
    """Goes through the rows once before it gives any, to learn who shares a name and how each column is written."""

    def __init__(self, shape: Shape, mapping: TableMapping, options: Options) -> None:
        self._shape, self._sheet = shape, shape.sheet
        self._width = shape.header.filled()[-1] + 1
        short = sum(len(row.cells) < self._width for row in shape.rows)
        self._omits_empty_cells = short >= max(2, len(shape.rows) / 3)
        self._emails = [place for place, relation in shape.relations.items() if relation == "email"]
        self._marks: dict[str, dict[str, None]] = defaultdict(dict)  # for a name, what tells its rows apart
        self._names: dict[str, str] = {}  # by id or e-mail address
        self._ids: set[str] = set()
        self._unnamed: set[int] = set()
        self._count = 0
        cells = self._survey()
        self._one_row_a_value = shape.id is None and self._count >= 8 and len(self._marks) <= self._count / 2
        shown = order_shown(cell for own in cells.values() for cell in own)
        stated = {place: mark for heading, mark in mapping.lists.items() for place in shape.find([heading])}
        self._columns: dict[int, Column] = {}
        for place, own in cells.items():
            heading, relation = shape.headings[place], shape.relations.get(place, "aliases")
            is_code = place == shape.id or relation in ("phone", "office") or role_of(heading) in ("phone", "extension")
            spelling = None if is_code else spelling_of(heading, own, options.dates, shown)
            self._columns[place] = Column(heading, relation, own, stated.get(place), spelling)
        self._referring = {place for place in shape.relations if self._refers_to_rows(place)}

    def is_data(self, row: Row) -> bool:
        header = self._shape.header
        return row.number > header.number and row.cells != header.cells

    def _survey(self) -> dict[int, Counter[str]]:
        shape = self._shape
        cells: dict[int, Counter[str]] = {place: Counter() for place in (*shape.relations, *shape.aliases)}
        for row in self._sheet.rows():
            if not self.is_data(row) or self._fault(row):
                continue
            name, mark = shape.name_of(row), self._mark(row)
            self._count += 1
            self._marks[name][mark] = None
            self._names.setdefault(mark, name)
            if shape.id is not None and row.cell(shape.id):
                self._ids.add(mark)
            # Programs number the rows in a first column without a heading.
            unnamed = (place for place in row.filled() if place or not row.cells[0].isdecimal())
            self._unnamed.update(place for place in unnamed if not shape.header.cell(place))
            for place, own in cells.items():
                if (cell := row.cell(place)) and len(own) < _MOST_SURVEYED:
                    own[cell] += 1
        return cells

    def _fault(self, row: Row) -> str | None:
        shape = self._shape
        if row.fault:
            return row.fault
        if isinstance(self._sheet, Delimited):
            if any(row.cells[self._width :]):
                return f"it has {row.filled()[-1] + 1} cells, and the header {self._width}"
            if len(row.cells) < self._width and not self._omits_empty_cells:
                return f"it has {len(row.cells)} of the header's {self._width} cells"
        if not (name := shape.name_of(row)):
            return f"it has no name under {' or '.join(shape.headings[place] for place in shape.name)}"
        if any(ITEMS in row.cell(place) for place in (*shape.name, shape.id) if place is not None):
            return "its name or its id is a list"
        if len(name) < 12 and letters(name) in _TOTALS and all(datatype_of(row.cells[one]) for one in row.filled()[1:]):
            return "it is a total"
        own = row.cell(shape.id) if shape.id is not None else ""
        if own and self._names.get(own, name) != name:
            return f"{name} has the id {own}, which {self._names[own]} has too"
        return None

    def _mark(self, row: Row) -> str:
        """What identifies a row: its id, else a person's address, else all that it says."""
        shape = self._shape
        if shape.id is not None and (own := row.cell(shape.id)):
            return own
        if address := next(filter(None, map(row.cell, self._emails)), None):
            return address.casefold()
        said = sorted(f"{name}={spelling_key(row.cell(one))}" for one, name in shape.relations.items() if row.cell(one))
        return f"#{hashlib.sha256(repr([shape.name_of(row), said]).encode()).hexdigest()[:12]}"

    def _entity(self, name: str, mark: str) -> EntityRecord:
        shape = self._shape
        if mark in self._ids:
            identity = mark
        else:
            identity = name if len(self._marks[name]) == 1 or self._one_row_a_value else f"{name} {mark}"
        typed = datatype_of(name) if shape.scheme == PLAIN_NAMES and identity == name else None
        if shape.key_scheme:
            return KeyedRow(identity, name, shape.row_type, shape.scheme, datatype=typed, key_scheme=shape.key_scheme)
        return EntityRecord(identity, name, shape.row_type, shape.scheme, datatype=typed)

    def _referred(self, value: str) -> EntityRecord | None:
        """The one row that has this name, id or address."""
        marks = self._marks.get(value)
        if marks and (len(marks) == 1 or self._one_row_a_value):
            return self._entity(value, next(iter(marks)))
        mark = value if value in self._names else value.casefold()
        return self._entity(self._names[mark], mark) if mark in self._names else None

    def _refers_to_rows(self, place: int) -> bool:
        """As "Manager" does. Numbers are ids only under a heading that says so, or "Floor" would refer to row 2."""
        column = self._columns[place]
        if place == self._shape.id or column.relation in ("email", "phone", "office", "group", "floor"):
            return False
        by_id = _OF_ANOTHER_ROW.search(letters(column.heading))
        found = [value for value in column.values if (by_id or not datatype_of(value)) and self._referred(value)]
        return len(found) >= len(column.values) / 2 or (self._shape.type == "person" and " " in "".join(found))

    def described(self) -> Iterator[Detected | Notice]:
        shape, label = self._shape, self._sheet.label
        parts = [f"a table of {self._count:,} rows" + (f", each a {shape.row_type}" if shape.row_type else "")]
        parts.append("name from " + " + ".join(shape.headings[place] for place in shape.name))
        parts += [] if shape.id is None else [f"id from {shape.headings[shape.id]}"]
        parts += [f"left out: {shape.headings[place]}" for place in shape.ignored]
        yield Detected(f"{label}: {'; '.join(parts)}")
        for place, column in self._columns.items():
            traits = [f"a list parted by {mark!r}" for mark in column.marks]
            traits += [f"{column.spelling.kind}s"] if column.spelling else []
            traits += ["other rows"] if place in self._referring and column.values else []
            yield Detected(f"{label}: {column.heading} -> {', '.join([column.relation, *traits])}")
            if column.spelling and column.spelling.kind == "serial date":
                yield Notice(f"{label}: the numbers under {column.heading} were read as a spreadsheet's dates.")
            elif column.spelling and (odd := [one for one in column.values if self._is_no_day(column, one)]):
                yield Notice(f"{label}: {odd[0]} under {column.heading} is no day of the calendar; it stays as typed.")
        if not self._count:
            yield Notice(f"{label} has a header and no rows.")
        for place in sorted(self._unnamed):
            yield Notice(f"{label}: column {place + 1} has no heading, so it was left out. Give it one.")
        for heading in (shape.headings[place] for place in shape.secret):
            yield Notice(
                f"{label}: the column {heading} was left out, since anyone could ask for the secrets in it. To load "
                "it, name it under `columns` in a mapping= (--mapping)."
            )
        shared = [name for name, marks in self._marks.items() if len(marks) > 1]
        if shared and shape.id is None and not self._one_row_a_value and not self._emails:
            yield Notice(
                f"{label}: rows that share a name, such as {shared[0]}, are separate entities. If they are one, "
                f"give a mapping= (--mapping) with `id: {shape.headings[shape.name[0]]}`."
            )

    @staticmethod
    def _is_no_day(column: Column, value: str) -> bool:
        spelling = column.spelling and replace(column.spelling, order="dmy")
        return bool(spelling and looks_like_date(value) and datatype_of(spelling.plain(value, "")) != "date")

    def records(self, row: Row) -> Iterator[Record]:
        if fault := self._fault(row):
            yield self._sheet.skipped(row, fault)
            return
        shape, where = self._shape, self._sheet.where(row.number)
        values = {
            place: column.read(cell, where) for place, column in self._columns.items() if (cell := row.cell(place))
        }
        entity = self._entity(shape.name_of(row), self._mark(row))
        aliases = [*_other_names(entity), *(one for place in shape.aliases for one in values.get(place, ()))]
        entity = replace(entity, aliases=tuple(dict.fromkeys(one for one in aliases if one != entity.name)))
        yield entity
        facts = [
            (relation, self._object(place, value))
            for place, relation in shape.relations.items()
            for value in values.get(place, ())
        ]
        offices = [other for relation, other in facts if relation == "office" and shape.type == "person"]
        for relation, other in facts:
            for subject in offices if offices and relation == "floor" else [entity]:
                yield FactRecord(subject, relation, other)

    def _object(self, place: int, value: str) -> EntityRecord | str:
        relation = self._shape.relations[place]
        if self._shape.type in ("person", "room", "group"):
            if relation in ("email", "phone", "floor"):
                return literal(value, relation)
            if relation in ("group", "office"):
                return named(value, relation)
        return (place in self._referring and self._referred(value)) or value


def _other_names(entity: EntityRecord) -> list[str]:
    """What people say for "Boot, Das (Boat, The)"."""
    name = entity.name
    if entity.type == "person":
        return list(other_order(name))
    if len(name) > 300:
        return []
    match = _OTHER_TITLES.fullmatch(name)
    titles = [match[1], *match[2][2:-1].split(") (")] if match else [name]
    titles = [titles[0], *(title.removeprefix("a.k.a. ") for title in titles[1:] if " " in title)]
    return [f"{turned[2]} {turned[1]}" if (turned := _LAST_ARTICLE.fullmatch(title)) else title for title in titles]
