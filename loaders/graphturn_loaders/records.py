"""What a loader yields. `Engine.load` takes any iterable of these."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import pyarrow

PLAIN_NAMES = "name"
SINCE, UNTIL = "since", "until"  # the qualifiers that say when a fact holds
ABSENT = "absent"  # the type of an entity that a dump refers to and has no row for; its name is its id

_INTEGER = re.compile(r"0|-?[1-9]\d{0,17}", re.ASCII)
_DECIMAL = re.compile(r"-?(0|[1-9]\d{0,39})\.\d{1,40}", re.ASCII)
_UNITS = (
    "%|[cmk]?m|km/h|km2|m2|mph|knots|ft|feet|metres|meters|miles|hectares|[km]?g|lbs?|t|tonnes|tons|litres|[kMG]Wh?|°[CF]|"
    "min|minutes?|hours?|days?|weeks?|months?|years?|euros?|dollars?|pounds?|EUR|USD|GBP|[KMGT]B|"
    "ms|seconds?|hrs?|ha|acres?|sq (?:ft|m|km|mi)|inch(?:es)?|yards?|[mc]l|liters|oz|cc|k?cal|mAh|[kMG]?Hz|hp|[br]pm|"
    "AUD|BRL|CAD|CHF|CNY|CZK|DKK|INR|JPY|MXN|NOK|NZD|PLN|SEK|ZAR|kr|"
    "MP|(?<= )(?:[hlLVW]|in|mi)"
)
QUANTITY = re.compile(
    rf"(?P<currency>[$€£])?(?P<amount>-?(?:0|[1-9][0-9,]{{0,20}})(?:\.[0-9]+)?)(?: ?(?P<unit>{_UNITS}))?"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[T ]\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d(:\d\d)?)?)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class EntityRecord:
    """Two records are one entity when `scheme` and `id` are equal."""

    id: str
    name: str
    type: str | None = None
    scheme: str = PLAIN_NAMES
    aliases: tuple[str, ...] = ()
    datatype: str | None = None  # for a literal: text, integer, number, quantity (12 km), date or datetime
    _: KW_ONLY
    kinds: tuple[str, ...] = ()  # what it is one of, beside its type: "customer"
    fields: tuple[tuple[str, str], ...] = ()  # the cells that name or identify its row, by heading

    @classmethod
    def named(cls, name: str) -> "EntityRecord":
        """An entity known by its name alone. A name that reads as a number or a date is typed; `014` stays text."""
        return cls(name, name, datatype=datatype_of(name))

    @classmethod
    def reference(cls, id: str, scheme: str) -> "EntityRecord":
        """Stands for the entity with this id, wherever in the load, or in the graph, its own record is."""
        return cls(id, id, ABSENT, scheme)


@dataclass(frozen=True, slots=True)
class FactRecord:
    """A string stands for `EntityRecord.named(string)`. Facts that differ in qualifiers or `copy` are two."""

    subject: EntityRecord | str
    relation: str
    object: EntityRecord | str
    _: KW_ONLY
    qualifiers: Mapping[str, EntityRecord | str | int | float | date] | None = field(default=None, hash=False)
    copy: int = 0  # counts the earlier facts that are just like it


@dataclass(frozen=True, slots=True)
class SourcedFact(FactRecord):
    """A fact of an archive, which keeps the source that it had."""

    source: str


@dataclass(frozen=True, slots=True)
class Archived:
    """What an archive holds beside entities and facts, such as an event's times or a row of a dialogue."""

    kind: str
    fields: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class FactBatch:
    """Many facts among plain names, as three Arrow string columns of one length. No cell is null or blank."""

    subjects: "pyarrow.Array | pyarrow.ChunkedArray"
    relations: "pyarrow.Array | pyarrow.ChunkedArray"
    objects: "pyarrow.Array | pyarrow.ChunkedArray"

    def __len__(self) -> int:
        return len(self.subjects)

    def records(self) -> Iterator[FactRecord]:
        return map(FactRecord, self.subjects.to_pylist(), self.relations.to_pylist(), self.objects.to_pylist())


class RowFacts(NamedTuple):
    """An entity and its facts whose objects are plain names, as one record, which loads much faster."""

    entity: EntityRecord
    values: list[tuple[str, str]]  # each with its relation first

    def records(self) -> Iterator[EntityRecord | FactRecord]:
        yield self.entity
        yield from (FactRecord(self.entity, *pair) for pair in self.values)


@dataclass(frozen=True, slots=True)
class Version:
    """Of a calendar's event, series or changed occurrence."""

    sequence: int = 0
    modified: int = 0  # in seconds since the epoch; 0 where the calendar does not say
    private: bool = False
    cancelled: bool = False

    @property
    def hides(self) -> bool:
        return self.private or self.cancelled


@dataclass(frozen=True, slots=True)
class Origin:
    """Where in a calendar an event comes from."""

    uid: str
    occurrence: str  # its original start; empty for a single event
    version: Version


@dataclass(frozen=True, slots=True)
class Edition:
    """All that a load's calendars say under one UID. It takes the place of an older edition in the store."""

    uid: str
    whole: Version | None  # of the single event or the series; None where only occurrences are given
    changes: Mapping[str, Version]  # of the occurrences that depart from the series
    occurrences: frozenset[str]  # those that take place
    ids: frozenset[str]  # of the events that it gives
    span: tuple[datetime, datetime] | None  # in which occurrences were looked for, unless it is a single event
    # To tell it from another file's event of the same number. They are not stored.
    titles: frozenset[str]
    starts: tuple[datetime, ...]


@dataclass(frozen=True, slots=True)
class EventRecord:
    """A naive time is in the engine's zone. A transparent event keeps nobody and no room busy."""

    id: str
    name: str
    start: datetime
    end: datetime
    room: EntityRecord | None = None
    organizer: EntityRecord | None = None
    attendees: tuple[EntityRecord, ...] = ()
    group: EntityRecord | None = None
    _: KW_ONLY
    transparent: bool = False
    origin: Origin | None = field(default=None, compare=False, repr=False)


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


@dataclass(frozen=True, slots=True)
class Detected:
    """What a reader made of a file, such as its format or its name column. A dry run shows it."""

    text: str


@dataclass(frozen=True, slots=True)
class Position:
    """How far a reader has come, in any unit, for the progress bar."""

    done: int
    total: int


Report = Skipped | Notice | Detected | Position
Record = EntityRecord | FactRecord | FactBatch | RowFacts | EventRecord | Edition | Archived | Report


def one_by_one(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        yield from record.records() if isinstance(record, RowFacts) else [record]


def datatype_of(text: str) -> str | None:
    if text[:1].isalpha():
        return None
    if _INTEGER.fullmatch(text):
        return "integer"
    if _DECIMAL.fullmatch(text):
        return "number"
    if dated := _DATE.fullmatch(text):
        with suppress(ValueError):
            datetime.fromisoformat(text)
            return "datetime" if dated["time"] else "date"
    return "quantity" if QUANTITY.fullmatch(text) else None
