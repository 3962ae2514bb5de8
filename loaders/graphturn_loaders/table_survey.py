"""One pass over a table before any row is given: who shares a name, and how each column is written."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, zip_longest

from graphturn_loaders.amounts import NUMERIC
from graphturn_loaders.cells import Column, ExactColumn
from graphturn_loaders.dates import looks_like_date, order_shown
from graphturn_loaders.delimited import Delimited
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.gaps import ALWAYS, gaps_in
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.key_columns import data_rows, key_of
from graphturn_loaders.options import Options
from graphturn_loaders.records import Notice, datatype_of
from graphturn_loaders.sheets import ITEMS, Row, spelling_key
from graphturn_loaders.spelling import Spelling, day_in, names_a_code, spelling_of
from graphturn_loaders.table_shape import Shape

_MOST_SURVEYED = 20_000  # different cells of one column, and rows that later ones are compared with
_AT_ONCE = 1_000
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal")
OF_THE_DESK = ("email", "phone", "office", "group", "floor")


class Survey:
    def __init__(self, shape: Shape, options: Options, *, is_link: bool = False) -> None:
        self.shape, self._sheet, self._options = shape, shape.sheet, options
        self._width = shape.header.filled()[-1] + 1
        short = sum(len(row.cells) < self._width for row in shape.rows)
        self._omits_empty_cells = short >= max(2, len(shape.rows) / 3)
        self.emails = [] if self._sheet.exact else [place for place, name in shape.relations.items() if name == "email"]
        self.count = 0
        self.marks: dict[str, dict[str, None]] = defaultdict(dict)  # for a name, what tells its rows apart
        self.names: dict[str, str] = {}  # by key or e-mail address
        self.unnamed: set[int] = set()  # columns
        self._cells: dict[int, Counter[str]] = {place: Counter() for place in shape.loaded}
        self._first_rows: dict[str, Row] = {}
        self._varying: set[int] = set()  # the columns in which rows of one name or key differ
        self._repeats = self._copies = 0
        self._last_key: tuple[Row | None, str] = None, ""
        self._faulty: set[int] = set()  # lines, of which one may hold several rows
        rows = data_rows(self._sheet, shape.header)
        while chunk := list(islice(rows, _AT_ONCE)):
            self._faulty.update(row.number for row in chunk if self._fault(row))
            self._count(chunk := [row for row in chunk if not self.fault(row)])
            for row in () if is_link else chunk:
                self._note_identity(row)
        if options.replaces and self.count and shape.name and not (self.marks or self._sheet.exact):
            raise GraphturnError(
                f"{self._sheet.label} has no name in any row, so replace would erase those that it gave before. "
                "Nothing was changed. Mend the file."
            )
        self.gaps = {place: frozenset() if self._sheet.exact else gaps_in(own) for place, own in self._cells.items()}
        self.columns = dict(self._columns([*shape.relations, *shape.aliases, *(shape.fields if is_link else ())]))

    def _count(self, rows: list[Row]) -> None:
        self.count += len(rows)
        for place, column in enumerate(zip_longest(*(row.cells for row in rows), fillvalue="")):
            cells = list(filter(None, column))
            if (own := self._cells.get(place)) is not None:
                own.update(cells if len(own) < _MOST_SURVEYED else ALWAYS.intersection(cells))
            # Programs number the rows in a first column without a heading.
            elif cells and not self.shape.header.cell(place) and (place or not all(map(str.isdecimal, cells))):
                self.unnamed.add(place)

    def _note_identity(self, row: Row) -> None:
        name, mark = self.name_of(row), self.mark(row)
        if name:
            self.marks[name][mark] = None
        if not mark.startswith("#") or name:
            self.names.setdefault(mark, name)
        group = self.key(row) or name
        if (first := self._first_rows.get(group)) is None:
            self._first_rows |= {group: row} if group and len(self._first_rows) < _MOST_SURVEYED else {}
        elif differing := {place for place in self.shape.relations if first.cell(place) != row.cell(place)}:
            self._varying |= differing
            self._repeats += 1
        else:
            self._copies += 1

    @property
    def lists_values(self) -> bool:
        """Whether it has one row for each value of a thing, as for each actor of a film. Such rows make one entity."""
        is_usual = self.count >= 8 and len(self.marks) <= self.count / 2
        return bool(self.shape.name) and not self.shape.key and is_usual and not self._sheet.exact

    @property
    def holds_records(self) -> bool:
        """Whether names or keys repeat in rows that must stay apart, as a list of sales does its customers."""
        shape = self.shape
        if self._sheet.exact or shape.mapping.id or shape.keys.is_referred_to or not (shape.key or self.lists_values):
            return False
        if not shape.name:
            return bool(self._repeats or self._copies)
        varying = [place for place in self._varying if shape.relations[place] not in OF_THE_DESK]
        is_common = self.lists_values or self._repeats > max(self.count / 10, 1)
        return is_common and (
            len(varying) > 1 or any(map(self._is_numeric, varying)) or (self._copies > 0 and not shape.type)
        )

    def _is_numeric(self, place: int) -> bool:
        return 2 * sum(cell.lstrip("$€£(-")[:1].isdecimal() for cell in self._cells[place]) > len(self._cells[place])

    def rows(self) -> Iterator[Row]:
        """Those that can be read."""
        return (row for row in data_rows(self._sheet, self.shape.header) if not self.fault(row))

    def fault(self, row: Row) -> str | None:
        return row.fault or (self._fault(row) if row.number in self._faulty else None)

    def _fault(self, row: Row) -> str | None:
        shape = self.shape
        if row.fault or self._sheet.exact:
            return row.fault
        if isinstance(self._sheet, Delimited):
            if any(row.cells[self._width :]):
                return f"it has {row.filled()[-1] + 1} cells, and the header {self._width}"
            if len(row.cells) < self._width and not self._omits_empty_cells:
                return f"it has {len(row.cells)} of the header's {self._width} cells"
        if ITEMS in "".join(row.cells) and any(ITEMS in row.cell(place) for place in (*shape.name, *shape.key)):
            return "its name or its id is a list"
        first = next(filter(None, row.cells), "")
        if (
            2 < len(first) < 12
            and first[0].isalpha()
            and letters(first) in _TOTALS
            and all(datatype_of(row.cells[one]) for one in row.filled()[1:])
        ):
            return "it is a total"
        return None

    def name_of(self, row: Row) -> str:
        if not self.shape.name:
            return ""
        name = self.shape.name_of(row)
        return (
            "" if not self._sheet.exact and name in ALWAYS and name != "NULL" * (self.shape.type == "person") else name
        )

    def key(self, row: Row) -> str:
        if self._last_key[0] is not row:
            cells = [key_of(row.cell(place)) for place in self.shape.key]
            is_whole = all(cells) and (self._sheet.exact or ALWAYS.isdisjoint(cells))
            self._last_key = row, ", ".join(cells) if is_whole else ""
        return self._last_key[1]

    def mark(self, row: Row) -> str:
        """What identifies a row: its key, else a person's address, else all that it says."""
        if key := self.key(row):
            return key
        if address := next((cell for cell in map(row.cell, self.emails) if "@" in cell), None):
            return address.casefold()
        shape = self.shape
        named = {**{one.places[0]: shape.headings[one.places[0]] for one in shape.keys.references}, **shape.relations}
        said = sorted(f"{name}={spelling_key(row.cell(one))}" for one, name in named.items() if row.cell(one))
        return f"#{hashlib.sha256(repr([shape.name_of(row), said]).encode()).hexdigest()[:12]}"

    def _columns(self, places: list[int]) -> Iterator[tuple[int, Column | ExactColumn]]:
        shape, order = self.shape, self._options.dates
        cells = {
            place: Counter({cell: count for cell, count in self._cells[place].items() if cell not in self.gaps[place]})
            for place in places
        }
        shown = order_shown(day_in(cell) for own in cells.values() for cell in own)
        stated = {place: mark for heading, mark in shape.mapping.lists.items() for place in shape.find([heading])}
        for place, own in cells.items():
            heading, relation = shape.headings[place], shape.relations.get(place) or shape.fields[place]
            is_code = (
                place in shape.key or relation in ("phone", "office") or role_of(heading) in ("phone", "extension")
            )
            spelling = None if is_code or (self._sheet.exact and not order) else spelling_of(heading, own, order, shown)
            if self._sheet.exact:
                dates = spelling if spelling and spelling.kind == "date" else None
                yield place, ExactColumn(heading, relation, stated.get(place), dates)
            else:
                yield place, Column(heading, relation, own, stated.get(place), spelling)

    def notices(self) -> Iterator[Notice]:
        label = self._sheet.label
        for column in self.columns.values():
            spelling, heading = column.spelling, column.heading
            if spelling and spelling.kind == "serial date":
                yield Notice(f"{label}: the numbers under {heading} were read as a spreadsheet's dates.")
            elif spelling and (odd := [one for one in column.values if _is_no_day(spelling, one)]):
                yield Notice(f"{label}: {odd[0]} under {heading} is no day of the calendar; it stays as typed.")
            elif odd := _unreadable(column):
                more = f", and so are {len(odd) - 1:,} more" * (len(odd) > 1)
                yield Notice(
                    f"{label}: {odd[0]!r:.60} under {heading} is no number{more}. Sums and comparisons leave it out."
                )
        if not self.count:
            yield Notice(f"{label} has a header and no rows.")
        for place in sorted(self.unnamed):
            yield Notice(f"{label}: column {place + 1} has no heading, so it was left out. Give it one.")
        for heading in (self.shape.headings[place] for place in self.shape.secret):
            yield Notice(
                f"{label}: the column {heading} was left out, since anyone could ask for the secrets in it. To load "
                "it, name it under `columns` in a mapping= (--mapping)."
            )


def _is_no_day(spelling: Spelling, value: str) -> bool:
    return (
        spelling.kind == "date"
        and looks_like_date(value)
        and datatype_of(value) != "date"
        and datatype_of(replace(spelling, order="dmy").plain(value, "")) != "date"
    )


def _unreadable(column: Column | ExactColumn) -> list[str]:
    """The cells that are no numbers, in a column of numbers."""
    spelling = column.spelling
    if names_a_code(column.heading) or column.relation in OF_THE_DESK or (spelling and "date" in spelling.kind):
        return []
    odd = [one for one in column.values if datatype_of(spelling.plain(one, "") if spelling else one) not in NUMERIC]
    return odd if 2 * sum(column.values[one] for one in odd) < column.values.total() else []
