"""What has been said so far of a change to the calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from graphturn.core.results import Change, Entity
from graphturn.dialogue.state import Draft, State
from graphturn.understand.times.values import Period


@dataclass(frozen=True)
class Quota:
    """So many people from these groups; 0 is all of them."""

    groups: tuple[Entity, ...]
    count: int


@dataclass(frozen=True)
class EventDraft(Draft):
    changes: tuple[Change, ...] = ()  # those that were read back
    with_hidden: tuple[Change, ...] = ()  # the changes as they are to be written, where a policy hides a part of them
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
    clashes: tuple[str, ...] = ()  # those that were read back

    @property
    def writes(self) -> tuple[Change, ...]:
        return self.with_hidden or self.changes

    @property
    def creates(self) -> bool:
        return self.action == "book"


def open_draft(state: State) -> EventDraft | None:
    return state.draft if isinstance(state.draft, EventDraft) else None
