"""What has been said so far of a change to the calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from graphturn.core.results import Change, Entity, Event
from graphturn.dialogue.state import Draft, State
from graphturn.reception.rooms import RoomNeeds
from graphturn.understand.times.values import Period, Repetition

Scope = Literal["once", "following", "all"]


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
    scope: Scope | None = None  # which occurrences of their series, if that was said
    title: str | None = None
    period: Period = Period()  # noqa: RUF009
    repetition: Repetition | None = None
    duration: timedelta | None = None
    shift: timedelta | None = None
    stretch: timedelta | None = None
    is_time_unclear: bool = False  # some of it was not understood, so it must be said again
    room: Entity | None = None  # or a place
    is_unknown_room: bool = False  # it was said as a room's name, and is taken as a place
    insists_on_room: bool = False  # so the time gives way, not the room
    wants_room: bool = False  # one was asked for, and not by name
    needs: RoomNeeds = RoomNeeds()  # noqa: RUF009
    people: tuple[Entity, ...] = ()
    strangers: tuple[str, ...] = ()  # guests who are not in the staff list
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

    @property
    def has_guests(self) -> bool:
        return bool(self.people or self.quotas)

    @property
    def leaves_time_open(self) -> bool:
        return not {"date", "time"}.isdisjoint(self.left_open)

    @property
    def proposed(self) -> Event | None:
        """The event as it was last read back, or the first of several."""
        return next((change.after for change in self.changes if change.after), None)


def open_draft(state: State) -> EventDraft | None:
    return state.draft if isinstance(state.draft, EventDraft) else None
