"""Files of rows. Each sheet of each is read as a table or as triples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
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
from graphturn_loaders.table_mapping import TableMapping, table_mapping
from graphturn_loaders.table_shape import Shape, find_header
from graphturn_loaders.tables import read_table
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
    mapping = table_mapping(options)
    sheets = _chosen([sheet for path in paths for sheet in _sheets(path, mapping)], mapping)
    plan = [(sheet, _header(sheet, mapping, options)) for sheet in sheets]
    mapping.check([heading for _, header in plan if header for heading in header.cells])
    shapes = _linked([Shape(sheet, header, mapping) for sheet, header in plan if header], mapping)
    # Rows that only have another table's key come after the rows that they stand for.
    sheets.sort(key=lambda sheet: sheet in shapes and shapes[sheet].key_scheme is not None)
    yield from in_turn([([sheet.path], _read(sheet, shapes.get(sheet), mapping, options)) for sheet in sheets])


def _linked(shapes: list[Shape], mapping: TableMapping) -> dict[Sheet, Shape]:
    """A table that has the ids of another, and no names, says more about that one's rows."""
    named = {shape.scheme for shape in shapes if shape.id is not None and shape.has_a_name}
    linked = {}
    for shape in shapes:
        linked[shape.sheet] = shape
        if shape.id is not None and not shape.type and shape.scheme in named and not shape.has_a_name:
            keyed = Shape(shape.sheet, shape.header, replace(mapping, name=[shape.headings[shape.id]]))
            linked[shape.sheet] = keyed if keyed.key_scheme == shape.scheme else shape
    return linked


def _sheets(path: Path, mapping: TableMapping) -> Sequence[Sheet]:
    if is_workbook(path):
        return worksheets(path)
    start = start_of(path)
    return (
        json_sheets(path, start) if is_json(path, start) else [Delimited(path, sniff(path, start, mapping.separator))]
    )


def _chosen(sheets: list[Sheet], mapping: TableMapping) -> list[Sheet]:
    names = {letters(sheet.name): sheet.name for sheet in sheets if sheet.name}
    for name in mapping.sheets:
        if letters(name) not in names:
            listed = ", ".join(names.values()) or "none"
            raise GraphturnError(f"The mapping names the sheet {name!r}, which is not there. The sheets are: {listed}.")
    wanted = set(map(letters, mapping.sheets))
    for sheet in sheets:
        sheet.hidden = bool(sheet.name) and letters(sheet.name) not in wanted if wanted else sheet.hidden
    return sheets


def _header(sheet: Sheet, mapping: TableMapping, options: Options) -> Row | None:
    """None for triples, and for a sheet with nothing to read."""
    if sheet.hidden or not sheet.sample or options.format == "triples":
        return None
    opening = {letters(cell[:200]) for row in sheet.sample[:5] for cell in row.cells}
    is_table = options.format == "table" or mapping.header or opening & set(map(letters, mapping.headings))
    if not is_table and holds_triples(sheet):
        return None
    return find_header(sheet, mapping)


def _read(sheet: Sheet, shape: Shape | None, mapping: TableMapping, options: Options) -> Iterator[Record]:
    header = shape.header if shape else None
    if sheet.hidden:
        yield Detected(f"{sheet.label}: left out")
    elif not sheet.sample:
        yield from (sheet.skipped(row, row.fault) for row in sheet.rows() if row.fault)
        yield Notice(f"{sheet.label} holds no facts.")
    elif (
        header and sheet.name and not mapping.headings and len(header.filled()) == 1 and not role_of(max(header.cells))
    ):
        yield Notice(f"{sheet.label} was left out: it has one column, which looks like notes and not like names.")
    else:
        yield from read_table(shape, mapping, options) if shape else read_triples(sheet, options)
