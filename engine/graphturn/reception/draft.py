"""What has been said so far of a change to the calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from graphturn.core.results import Entity
from graphturn.dialogue.state import Draft, State
from graphturn.understand.times.values import Period


@dataclass(frozen=True)
class Quota:
    """So many people from these groups; 0 is all of them."""

    groups: tuple[Entity, ...]
    count: int


@dataclass(frozen=True)
class EventDraft(Draft):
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
    def creates(self) -> bool:
        return self.action == "book"


def open_draft(state: State) -> EventDraft | None:
    return state.draft if isinstance(state.draft, EventDraft) else None
