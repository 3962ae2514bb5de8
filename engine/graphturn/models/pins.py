"""Which files a base model must have. On any others an adapter loads without complaint, and understands nothing."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from graphturn.core.shipped import shipped_yaml

BASE_WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Pin:
    revision: str = "main"
    files: Mapping[str, str] = field(default_factory=dict)  # the SHA-256 of each

    def mismatches(self, folder: Path) -> list[str]:
        """The files that `folder` lacks, or has with other contents."""
        return [file for file, expected in self.files.items() if digest(folder / file) != expected]


@cache
def pin_of(name: str) -> Pin:
    """Only the shipped weights' base models are pinned. Any other has a pin that all files match."""
    return Pin(**shipped_yaml("pins.yaml", "graphturn.models").get(name, {}))


def digest(path: Path) -> str | None:
    """The file's SHA-256, if it exists. A process reads it once, unless it changes."""
    if not path.is_file():
        return None
    status = path.stat()
    return _digest(path.resolve(), (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@cache
def _digest(path: Path, version: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
