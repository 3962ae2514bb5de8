"""A dialogue's state between turns. Each part is one node of the graph."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Self
from zlib import crc32

from graphturn.link.references import Reference
from graphturn.results import Awaiting, Change, Entity, Fact, Option, codec
from graphturn.understand.requests import Period, Request


@dataclass(frozen=True)
class Visit:
    """One visitor's stay. Nothing said before position `since` can be referred to."""

    since: int = 0
    speaker: Reference | None = None  # the name that they gave
    user: Entity | None = None  # the person whom the host vouched for
    told: tuple[int, ...] = ()  # marks of the last facts that were stated and their subjects, so that talk repeats none


def mark_of(said: Fact | Entity) -> int:
    text = said.key if isinstance(said, Entity) else f"{said.subject.key} {said.relation} {said.object.key}"
    return crc32(text.encode())


@dataclass(frozen=True)
class Question:
    """What the last reply asked. Its answer resumes `requests`, the first of which lacked something."""

    awaiting: Awaiting
    text: str = ""
    options: tuple[Option, ...] = ()
    requests: tuple[Request, ...] = ()
    place: int | None = None  # the reference to replace; None adds one
    kind: str | None = None
    about_speaker: bool = False


@dataclass(frozen=True)
class Listing:
    """The last list that a reply gave; `shown` of its items have been named."""

    entities: tuple[Entity, ...]
    shown: int
    page: int = 0  # where the items that were named last begin
    facts: tuple[Fact, ...] = ()  # behind the items that have not been named yet
    total: int = 0


@dataclass(frozen=True)
class Topic:
    """The last exchange that had content, for "and Maria's?", "no, I meant" and "how do you know?"."""

    position: int
    requests: tuple[Request, ...] = ()
    text: str = ""
    facts: tuple[Fact, ...] = ()
    offer: Request | None = None  # the booking that "book that" would be
    answered: bool = True  # False while the engine only observes, and nobody has replied


@dataclass(frozen=True)
class Quota:
    """So many people from these groups; 0 is all of them."""

    groups: tuple[Entity, ...]
    count: int


@dataclass(frozen=True)
class Task:
    """A draft change to the calendar."""

    action: str
    position: int  # of the utterance that last added to it
    events: tuple[Entity, ...] = ()
    title: str | None = None
    period: Period = Period()  # noqa: RUF009
    duration: timedelta | None = None
    shift: timedelta | None = None
    stretch: timedelta | None = None
    room: Entity | None = None
    insists_on_room: bool = False  # so the time gives way, not the room
    people: tuple[Entity, ...] = ()
    quotas: tuple[Quota, ...] = ()
    unwanted: tuple[Entity, ...] = ()  # people and rooms
    not_before: datetime | None = None
    left_open: tuple[str, ...] = ()  # values that the speaker leaves to the engine
    flexible: bool = False
    cancel_conflicts: bool = False
    undoes: int | None = None
    queue: tuple[Request, ...] = ()  # other changes that were asked for in the same breath
    # What was read back, to whom, and in which utterance.
    changes: tuple[Change, ...] = ()
    clashes: tuple[str, ...] = ()
    read_to: Entity | None = None
    read_at: int | None = None
    with_hidden: tuple[Change, ...] = ()  # the changes as they are to be written, where a policy hides a part of them

    @property
    def writes(self) -> tuple[Change, ...]:
        return self.with_hidden or self.changes


@dataclass(frozen=True)
class State:
    visit: Visit = Visit()
    task: Task | None = None
    question: Question | None = None
    listing: Listing | None = None
    topic: Topic | None = None

    @classmethod
    def from_nodes(cls, bodies: Mapping[str, str]) -> Self:
        return cls(**{kind: codec(_PARTS[kind]).validate_json(body) for kind, body in bodies.items()})

    def to_nodes(self) -> dict[str, str]:
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        return {
            kind: codec(_PARTS[kind]).dump_json(part, exclude_defaults=True).decode()
            for kind, part in parts.items()
            if part
        }


_PARTS: dict[str, Any] = {"visit": Visit, "task": Task, "question": Question, "listing": Listing, "topic": Topic}
