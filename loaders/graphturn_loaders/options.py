"""What a user can say about how files are read."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from os import PathLike
from pathlib import Path
from typing import Any

from graphturn_loaders.subset import Subset


@dataclass(frozen=True)
class Options:
    format: str | None = None
    mapping: str | PathLike[str] | Mapping[str, Any] | None = None  # a YAML or JSON file, or what one would hold
    subset: Subset | None = None
    window: Sequence[date | str] | None = None  # the first and last day of the events to load
    language: str = "en"
    dates: str | None = None  # "dmy" or "mdy": settles 03/04/2027
    auth: Any = None  # for a Neo4j address
    zone: tzinfo = UTC
    now: datetime | None = None
    in_use: frozenset[Path] = frozenset()  # files that must not be opened
    source: str = ""  # the name under which it is loaded
    replaces: bool = False  # whether what is not read will be dropped
    # The occurrences of a UID that are loaded already. They are read again, also outside the window.
    loaded: Callable[[str], Collection[str]] = lambda uid: ()
