"""Zip archives: a workbook is one, and so is a calendar server's export."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import open_bytes

_ALWAYS_FINE = 1 << 26  # bytes
_MOST_GROWTH = 200


def is_zip(path: Path) -> bool:
    with open_bytes(path) as file:
        return file.read(4) == b"PK\x03\x04"


def check_size(archive: zipfile.ZipFile, path: Path) -> None:
    size = sum(member.file_size for member in archive.infolist())
    if size > max(_ALWAYS_FINE, _MOST_GROWTH * path.stat().st_size):
        raise GraphturnError(
            f"{path} would unpack to {size:,} bytes, over {_MOST_GROWTH} times its size. If that is right, "
            "unpack it yourself, or save it as CSV."
        )


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """A temporary folder, named as the archive is."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / path.name
        if path.suffix.lower() in (".ods", ".numbers", ".docx", ".xlsb"):
            raise GraphturnError(f"{path} is in a format that is not read. Save it as .xlsx or as CSV.")
        try:
            with zipfile.ZipFile(path) as archive:
                check_size(archive, path)
                archive.extractall(folder)
        except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError) as error:
            raise GraphturnError(f"{path} cannot be unpacked: {error}. Check that it is whole and readable.") from error
        yield folder
