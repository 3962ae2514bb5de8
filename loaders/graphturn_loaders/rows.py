"""Files of rows. Each sheet of each is read as a table or as triples."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from graphturn_loaders import suffixes
from graphturn_loaders.delimited import Delimited, sniff
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import encoding_of, in_turn, plain_name, start_of
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.json_rows import is_json, json_sheets
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected, Notice, Record
from graphturn_loaders.sheets import Row, Sheet
from graphturn_loaders.table_header import find_header
from graphturn_loaders.table_mapping import TableMapping, table_mapping
from graphturn_loaders.table_plans import planned
from graphturn_loaders.table_report import described
from graphturn_loaders.tables import Table
from graphturn_loaders.triples import holds_triples, read_triples
from graphturn_loaders.workbooks import is_workbook, worksheets


def recognises(path: Path, start: str) -> bool:
    if not start.strip():
        return is_workbook(path) or encoding_of(path) is not None
    if plain_name(path).suffix in suffixes.TABLE or is_json(path, start):
        return True
    # Prose has commas too, so a file of another name must be regular, or have a heading that tables have.
    dialect = sniff(path, start)
    if dialect.width == 2:
        return any(role_of(cell) for cell in start.strip().splitlines()[0].split(dialect.separator))
    return dialect.width > 2 and dialect.share >= (1 / 3 if dialect.separator in "\t|" else 1 / 2)


def read_file(path: Path, options: Options) -> Iterator[Record]:
    return read_files([path], options)


def read_files(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    yield from read_sheets(sheets_in(paths, options), options)


def sheets_in(paths: Sequence[Path], options: Options) -> list[Sheet]:
    mapping = table_mapping(options)
    return [sheet for path in paths for sheet in _sheets(path, mapping)]


def tables_among(sheets: Sequence[Sheet], options: Options) -> dict[Sheet, Table]:
    """The others are triples, notes or left out."""
    mapping = table_mapping(options)
    _choose(sheets, mapping)
    found = ((sheet, _header(sheet, mapping.for_table(sheet.title), options)) for sheet in sheets)
    headers = {sheet: header for sheet, header in found if header}
    mapping.check([heading for header in headers.values() for heading in header.cells])
    for sheet, header in headers.items():
        mapping.own_part(sheet.title).check(header.cells)
    return planned(
        {sheet: header for sheet, header in headers.items() if not _is_notes(sheet, header, mapping)}, mapping, options
    )


def read_sheets(sheets: Sequence[Sheet], options: Options) -> Iterator[Record]:
    tables, mapping = tables_among(sheets, options), table_mapping(options)
    # Rows that only have another table's key come after the rows that they stand for.
    ordered = sorted(sheets, key=lambda sheet: sheet in tables and tables[sheet].shape.key_scheme is not None)
    yield from in_turn([([sheet.path], _read(sheet, tables.get(sheet), mapping, options)) for sheet in ordered])


def _sheets(path: Path, mapping: TableMapping) -> Sequence[Sheet]:
    if is_workbook(path):
        return worksheets(path)
    start = start_of(path)
    return (
        json_sheets(path, start) if is_json(path, start) else [Delimited(path, sniff(path, start, mapping.separator))]
    )


def _choose(sheets: Sequence[Sheet], mapping: TableMapping) -> None:
    titles = {letters(sheet.title): sheet.title for sheet in sheets}
    if missing := [name for name in mapping.tables if letters(name) not in titles]:
        listed = ", ".join(titles.values())
        raise GraphturnError(
            f"The mapping names the table {missing[0]!r}, which is not there. The tables are: {listed:.400}."
        )
    names = {letters(sheet.name): sheet.name for sheet in sheets if sheet.name}
    for name in mapping.sheets:
        if letters(name) not in names:
            listed = ", ".join(names.values()) or "none"
            raise GraphturnError(f"The mapping names the sheet {name!r}, which is not there. The sheets are: {listed}.")
    wanted = set(map(letters, mapping.sheets))
    for sheet in sheets:
        sheet.hidden = bool(sheet.name) and letters(sheet.name) not in wanted if wanted else sheet.hidden


def _header(sheet: Sheet, mapping: TableMapping, options: Options) -> Row | None:
    """None for triples, and for a sheet with nothing to read."""
    if sheet.hidden or not sheet.sample or options.format == "triples":
        return None
    opening = {letters(cell[:200]) for row in sheet.sample[:5] for cell in row.cells}
    is_table = (
        options.format == "table" or sheet.exact or mapping.header or opening & set(map(letters, mapping.headings))
    )
    if not is_table and holds_triples(sheet):
        return None
    return find_header(sheet, mapping)


def _is_notes(sheet: Sheet, header: Row, mapping: TableMapping) -> bool:
    is_lone = len(header.filled()) == 1 and not role_of(max(header.cells))
    return bool(is_lone and sheet.name and not sheet.exact and not mapping.for_table(sheet.title).headings)


def _read(sheet: Sheet, table: Table | None, mapping: TableMapping, options: Options) -> Iterator[Record]:
    if table:
        yield from described(table)
        yield from table.read()
    elif sheet.hidden:
        yield Detected(f"{sheet.label}: left out")
    elif not sheet.sample:
        yield from (sheet.skipped(row, row.fault) for row in sheet.rows() if row.fault)
        yield Notice(f"{sheet.label} holds no facts.")
    elif _header(sheet, mapping, options):
        yield Notice(f"{sheet.label} was left out: it has one column, which looks like notes and not like names.")
    else:
        yield from read_triples(sheet, options)
