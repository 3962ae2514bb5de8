"""What the engine returns. Every result is frozen and converts to JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from graphturn.core.told import CORRECTED_BY
from graphturn.core.values import DATATYPES, period_named, seconds
from graphturn_loaders.event_ids import split_id
from graphturn_loaders.records import PLAIN_NAMES, SINCE, UNTIL, EntityRecord, Skipped

Outcome = Literal["answered", "asked", "changed", "refused", "unknown", "not_understood", "chat"]
Awaiting = Literal[
    "confirmation", "choice", "name", "entity", "title", "date", "time", "duration", "room", "attendees", "repeat"
]
Reason = Literal["in_graph", "no_claim", "not_in_graph", "unknown_name", "unreadable", "negated", "against_opinion"]
Role = Literal["user", "agent"]


@cache
def codec(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class Result:
    def to_dict(self) -> dict[str, Any]:
        """Plain values that `json.dumps` takes. Dates and times are ISO 8601 strings."""
        plain: dict[str, Any] = codec(type(self)).dump_python(self, mode="json")  # type: ignore[arg-type]
        return plain


@dataclass(frozen=True)
class Entity(Result):
    """A node of the knowledge graph. Its `key`, of `scheme` and `id`, stays the same when it is renamed."""

    id: str
    name: str
    type: str | None = None
    value: Any = field(default=None, compare=False)
    scheme: str = PLAIN_NAMES
    datatype: str | None = None

    def __post_init__(self) -> None:
        if self.datatype:
            object.__setattr__(self, "value", DATATYPES[self.datatype](self.name))

    @property
    def key(self) -> str:
        return f"{self.scheme}:{self.id}"

    @classmethod
    def from_record(cls, record: EntityRecord) -> "Entity":
        return cls(record.id, record.name, record.type, scheme=record.scheme, datatype=record.datatype)

    def to_record(self) -> EntityRecord:
        return EntityRecord(self.id, self.name, self.type, self.scheme, datatype=self.datatype)


@dataclass(frozen=True)
class Fact(Result):
    subject: Entity
    relation: str
    object: Entity
    sources: tuple[str, ...] = field(default=(), compare=False)
    qualifiers: Mapping[str, Entity] = field(default_factory=dict, hash=False)  # facts about it, by name
    copy: int = 0  # counts the earlier facts that are just like it, such as a repeated order line

    def holds_at(self, moment: datetime) -> bool:
        """By its `since` and `until`."""
        return holds_at(self.qualifiers, moment)

    def __repr__(self) -> str:
        qualifiers = "".join(f", {name}={value.name}" for name, value in self.qualifiers.items())
        return f"Fact({self.subject.name}, {self.relation}, {self.object.name}{qualifiers})"


def holds_at(qualifiers: Mapping[str, Entity], moment: datetime) -> bool:
    """A `since` or an `until` that is no date, such as "unknown", has passed. So has that of a corrected fact."""
    if CORRECTED_BY in qualifiers:
        return False

    def has_come(name: str) -> bool:
        period = period_named(qualifiers[name].name)
        return not period or seconds(period.start, moment.tzinfo or UTC) <= seconds(moment)

    return (SINCE not in qualifiers or has_come(SINCE)) and not (UNTIL in qualifiers and has_come(UNTIL))


@dataclass(frozen=True)
class Table(Result):
    """The result of a query. A cell without a value is None, and a count or an average is a literal entity."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Entity | None, ...], ...]
    total: int  # rows before the cut at 10,000
    notes: tuple[str, ...] = ()  # what was left out, such as cells that are no numbers


@dataclass(frozen=True)
class Evidence(Result):
    """The facts that a row rests on: how many there are, and all or a sample of them."""

    facts: tuple[Fact, ...]
    total: int


@dataclass(frozen=True)
class Link(Result):
    entity: Entity
    probability: float


@dataclass(frozen=True)
class Mention(Result):
    """`start` and `end` index the utterance's text; both are -1 for a given mention that the text does not hold."""

    text: str
    start: int
    end: int
    links: tuple[Link, ...] = ()


@dataclass(frozen=True)
class Utterance(Result):
    text: str
    role: Role
    mentions: tuple[Mention, ...] = ()
    time: datetime | None = None
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Event(Result):
    id: str
    name: str
    start: datetime
    end: datetime
    room: Entity | None = None
    organizer: Entity | None = None
    attendees: tuple[Entity, ...] = ()
    transparent: bool = False  # it keeps nobody and no room busy
    series: str | None = field(default=None, compare=False)  # the UID that its occurrences share. The id decides it

    def __post_init__(self) -> None:
        uid, occurrence = split_id(self.id)
        object.__setattr__(self, "series", uid if occurrence else None)

    @property
    def entity(self) -> Entity:
        return Entity(self.id, self.name, "event", scheme="event")


@dataclass(frozen=True)
class Change(Result):
    """`before` is None for a booking and `after` for a cancellation. `id` is the change's own, not the event's."""

    id: str
    before: Event | None
    after: Event | None

    @property
    def event(self) -> Event:
        event = self.after or self.before
        assert event is not None
        return event


@dataclass(frozen=True)
class Edit(Result):
    """A fact that a speaker changes. `before` is None for one that is added, and `after` for one that is retracted."""

    before: Fact | None
    after: Fact | None

    @property
    def fact(self) -> Fact:
        fact = self.after or self.before
        assert fact is not None
        return fact


@dataclass(frozen=True)
class Act(Result):
    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Option(Result):
    label: str
    entity: Entity


@dataclass(frozen=True)
class Claim(Result):
    text: str
    supported: bool
    fact: Fact | None = None
    reason: Reason = "in_graph"


@dataclass(frozen=True)
class Verdict(Result):
    supported: bool
    claims: tuple[Claim, ...] = ()


@dataclass(frozen=True)
class Candidate(Result):
    text: str
    score: float
    verdict: Verdict
    source: str


@dataclass(frozen=True)
class Attention(Result):
    """The graph as the generator read it: `sees[i]` lists the items that item `i` attended to."""

    items: tuple[str, ...]
    sees: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class LoadReport(Result):
    source: str
    entities: int
    facts: int
    events: int
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    detected: tuple[str, ...] = ()  # what the readers made of the files
    sample: tuple[Fact, ...] = ()  # a few of the facts
