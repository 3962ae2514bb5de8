"""What a loader yields. `Engine.load` takes any iterable of these."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

PLAIN_NAMES = "name"

_INTEGER = re.compile(r"0|-?[1-9]\d{0,17}", re.ASCII)
_DECIMAL = re.compile(r"-?(0|[1-9]\d{0,17})\.\d{1,17}", re.ASCII)
_UNITS = (
    "%|[cmk]?m|km/h|km2|m2|mph|knots|ft|feet|metres|meters|miles|hectares|[km]?g|lbs?|t|tonnes|tons|litres|[kMG]Wh?|°[CF]|"
    "min|minutes?|hours?|days?|weeks?|months?|years?|euros?|dollars?|pounds?|EUR|USD|GBP|[KMGT]B"
)
QUANTITY = re.compile(rf"[$€£]?(-?(?:0|[1-9][0-9,]{{0,20}})(?:\.[0-9]+)?)(?: ?(?:{_UNITS}))?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)


@dataclass(frozen=True, slots=True)
class EntityRecord:
    """Two records are one entity when `scheme` and `id` are equal."""

    id: str
    name: str
    type: str | None = None
    scheme: str = PLAIN_NAMES
    aliases: tuple[str, ...] = ()
    datatype: str | None = None  # for a literal: text, integer, number, quantity (12 km), date or datetime

    @classmethod
    def named(cls, name: str) -> "EntityRecord":
        """An entity known by its name alone. A name that reads as a number or a date is typed; `014` stays text."""
        return cls(name, name, datatype=datatype_of(name))


@dataclass(frozen=True, slots=True)
class FactRecord:
    """A string stands for `EntityRecord.named(string)`."""

    subject: EntityRecord | str
    relation: str
    object: EntityRecord | str


@dataclass(frozen=True, slots=True)
class EventRecord:
    """A naive time is in the engine's zone."""

    id: str
    name: str
    start: datetime
    end: datetime
    room: EntityRecord | None = None
    organizer: EntityRecord | None = None
    attendees: tuple[EntityRecord, ...] = ()
    group: EntityRecord | None = None


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that could not be read. `place` is a line, or a position in a JSON list."""

    file: str
    place: str
    reason: str

    def __str__(self) -> str:
        return f"{self.file}, {self.place}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was kept but looks wrong."""

    text: str


Record = EntityRecord | FactRecord | EventRecord | Skipped | Notice


def datatype_of(text: str) -> str | None:
    if _INTEGER.fullmatch(text):
        return "integer"
    if _DECIMAL.fullmatch(text):
        return "number"
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            date.fromisoformat(text)
            return "date"
    return "quantity" if QUANTITY.fullmatch(text) else None
