"""Finds a table's header."""

from collections import Counter
from collections.abc import Sequence

from graphturn_loaders.directory import EMAIL, PHONE
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import role_of
from graphturn_loaders.records import datatype_of
from graphturn_loaders.sheets import Row, Sheet
from graphturn_loaders.table_mapping import TableMapping

_OPENING_ROWS = 30


def find_header(sheet: Sheet, mapping: TableMapping) -> Row:
    """The first row that spans the table, unless the next has more of the usual headings."""
    sample = sheet.sample
    if sheet.keyed:
        return sample[0]
    if isinstance(mapping.header, int):
        if row := next((row for row in sample if row.number == mapping.header), None):
            return row
        raise GraphturnError(f"{sheet.where(mapping.header)} is empty, so it is not the header. Mend the mapping.")
    if mapping.header:
        return Row(0, list(mapping.header))
    counts = Counter(place for row in sample for place in row.filled())
    used = sum(count > min(1, len(sample) - 2) for count in counts.values())
    spanning = [row for row in sample[:_OPENING_ROWS] if len({*row.cells} - {""}) >= 0.7 * used][:3] or sample[:1]

    def known(row: Row) -> int:
        count = len({cell for cell in row.cells if role_of(cell)})
        return count if count >= max(2, len(row.filled()) / 2) else 0

    header = max(spanning, key=known)
    if not known(header) and _is_data(header, sample):
        raise GraphturnError(
            f"{sheet.where(header.number)} holds values, not headings: {', '.join(header.cells)!r:.80}. Put a header "
            "above it, or give the headings in a mapping= (--mapping) as `header: [Name, ...]`."
        )
    return header


def _is_data(header: Row, sample: Sequence[Row]) -> bool:
    below = [row for row in sample if row.number > header.number and row.cells != header.cells]
    again = any(row.cell(place) == header.cells[place] for row in below for place in header.filled())
    heads_numbers = any(
        not datatype_of(header.cells[place]) and all(datatype_of(row.cell(place)) for row in below)
        for place in header.filled()
    )
    return (again and not heads_numbers) or any(EMAIL.fullmatch(cell) or PHONE.fullmatch(cell) for cell in header.cells)
