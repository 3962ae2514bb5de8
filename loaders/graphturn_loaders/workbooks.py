"""Excel workbooks. A cell is read as it is shown: 14 in the format 000 is 014."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import cached_property
from pathlib import Path
from typing import Any

from graphturn_loaders import suffixes
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import open_bytes, plain_name
from graphturn_loaders.records import Notice, Position
from graphturn_loaders.sheets import BLANKS, Row, Sheet, tidy
from graphturn_loaders.zips import check_size, is_zip

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NOT_COMPUTED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_EMPTY_RESULT = re.compile(rb't="str"><f[^<]*</f>')
_CHUNK = 1 << 20
_ROWS_A_POSITION = 2_000


def is_workbook(path: Path) -> bool:
    if not is_zip(path):
        return False
    if plain_name(path).suffix in suffixes.WORKBOOK:
        return True
    with open_bytes(path) as file:
        return zipfile.is_zipfile(file) and "xl/workbook.xml" in zipfile.ZipFile(file).namelist()


def worksheets(path: Path) -> list["Worksheet"]:
    with _opened(path) as reader:
        return [Worksheet(path, sheet.title, sheet.sheet_state != "visible") for sheet in reader.wb.worksheets]


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    from openpyxl.reader.excel import ExcelReader

    with open_bytes(path) as file:
        content = file if isinstance(file, io.BufferedReader) else io.BytesIO(file.read())
        try:
            reader = ExcelReader(content, read_only=True, data_only=True, keep_links=False)
            with reader.archive:
                check_size(reader.archive, path)
                with warnings.catch_warnings(action="ignore"):  # they are about styles and charts
                    reader.read()
                yield reader
        except (zipfile.BadZipFile, zlib.error, KeyError, IndexError, ValueError, TypeError, SyntaxError) as error:
            raise GraphturnError(f"{path} is not a whole workbook ({error}). Save it again as .xlsx.") from error


class Worksheet(Sheet):
    def __init__(self, path: Path, name: str, hidden: bool) -> None:
        super().__init__(path)
        self.name, self.hidden, self.label = name, hidden, f"{path.name}, sheet {name}"
        if not re.fullmatch(r"(sheet|ark|tabelle|feuil|blad|hoja|data) ?\d*", name, re.IGNORECASE):
            self.title = name

    def place(self, number: int) -> str:
        return f"sheet {self.name}, row {number}"

    def read(self) -> Iterator[Row | Position | Notice]:
        merged, computed = self._structure
        if not computed:
            yield Notice(f"{self.label} has formulas with no saved result. Open it in a spreadsheet and save it again.")
        with _opened(self.path) as reader:
            sheet = reader.wb[self.name]
            total = sheet.max_row or 0
            sheet.reset_dimensions()  # some programs state them wrongly
            running: dict[int, tuple[int, str]] = {}
            for number, own in enumerate(sheet.iter_rows(), 1):
                row = Row(number, [_shown(cell) for cell in own])
                # A cell that is merged down a column stands for each of those rows.
                running |= {place: (last, row.cell(place)) for place, last in merged.get(number, ())}
                if any(row.cells):
                    for place, (last, text) in running.items():
                        if number <= last:
                            row.cells.extend([""] * (place + 1 - len(row.cells)))
                            row.cells[place] = text
                    yield row
                if number % _ROWS_A_POSITION == 0:
                    yield Position(number, max(total, number))

    @cached_property
    def _structure(self) -> tuple[dict[int, list[tuple[int, int]]], bool]:
        """What openpyxl leaves out when it streams: merged cells by first row, and whether formulas have results."""
        from openpyxl.utils.cell import range_boundaries

        merged: dict[int, list[tuple[int, int]]] = {}
        computed = True
        with _opened(self.path) as reader:
            part = next(link.target for sheet, link in reader.parser.find_sheets() if sheet.name == self.name)
            file, text = reader.archive.open(part), b""
            while chunk := file.read(_CHUNK):
                text = text[-100:] + chunk
                computed &= b"</f>" not in text or not _NOT_COMPUTED.search(_EMPTY_RESULT.sub(b"", text))
                for reference in _MERGED.findall(text):
                    column, first, _, last = (edge or 1 for edge in range_boundaries(reference.decode()))
                    merged.setdefault(first, []).append((column - 1, last))
        return merged, computed


def _shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(value):
            return str(value).upper()
        case datetime() as value:
            return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
        case date() | time() as value:
            return value.isoformat()
        case int(value) | float(value):
            shape = cell.number_format or ""
            if shape.endswith("%"):
                return f"{value * 100:.13g}%"
            text = str(value) if isinstance(value, int) else f"{value:.15g}"
            return text.zfill(len(shape)) if set(shape) == {"0"} else text
        case value:
            return tidy(str(value).replace("_x000D_", "")).strip(BLANKS)
