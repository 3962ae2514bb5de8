"""Turns a draft into exact changes, choosing what the speaker left open; or finds what must be asked first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from graphturn.calendar.rules import same
from graphturn.calendar.schedule import USUAL_LENGTH, Schedule, at, later, length_of, starts
from graphturn.dialogue.context import Context
from graphturn.dialogue.state import Task
from graphturn.results import Awaiting, Change, Entity, Event
from graphturn.store.knowledge import in_order
from graphturn.understand.requests import Period

_GRACE = timedelta(minutes=5)
_LONGEST = timedelta(days=1)


class MissingError(Exception):
    """The draft lacks a value, or has one that cannot be used."""

    def __init__(self, awaiting: Awaiting, *sentences: str) -> None:
        super().__init__(" ".join(sentences))
        self.awaiting = awaiting


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the speaker should hear before the read-back


class Planner:
    def __init__(self, task: Task, context: Context) -> None:
        self._task, self._context, self._say = task, context, context.say
        self._speaker = context.identified_speaker()
        moving = [event.id for event in task.events] if task.action == "move" else ()
        self._schedule = Schedule(context.knowledge.reader, moving)
        # A room is never booked twice, whoever may see its bookings.
        self._bookings = Schedule(context.knowledge.unfiltered, moving)
        self._bookings.planned = self._schedule.planned
        self._plan = Plan()

    def plan(self, events: Sequence[Event]) -> Plan:
        """`events` are the existing ones that the draft is about."""
        if self._task.action == "book":
            self._book()
        for event in events:
            self._change(event, self._edited(event))
        return self._plan

    def _change(self, before: Event | None, after: Event | None) -> None:
        if not same(before, after):
            self._plan.changes.append(Change(self._context.services.new_id(), before, after))
        elif before and self._task.action in ("move", "rename"):
            self._note("no_difference", before.entity)

    def _note(self, macro: str, *arguments: object) -> None:
        self._plan.notes.append(self._say(macro, *arguments))

    def _edited(self, event: Event) -> Event | None:
        task = self._task
        if task.action == "cancel":
            return None
        if task.action == "move":
            return self._moved(event)
        if task.action == "rename":
            if not task.title:
                raise MissingError("title", self._say("ask_title", True))
            return replace(event, name=task.title)
        adding = task.action in ("invite", "join")
        people = [self._speaker] if task.action in ("join", "leave") else list(task.people)
        if not people and not task.quotas:
            raise MissingError("attendees", self._say("ask_attendees", not adding))
        if adding:
            people += self._from_groups([*event.attendees, *people], event.start, event.end, note=True)[0]
        else:
            people = [*people, *self._attending(event)]
        if idle := [person for person in people if (person in event.attendees) == adding]:
            named = [self._say("you") if person == self._speaker else person for person in idle]
            self._note("already_attending" if adding else "not_attending", named, event.entity)
        kept = [person for person in event.attendees if adding or person not in people]
        return replace(event, attendees=in_order([*kept, *people] if adding else kept))

    def _attending(self, event: Event) -> Iterator[Entity]:
        """The guests who are of the draft's groups."""
        for quota in self._task.quotas:
            members = {fact.subject for group in quota.groups for fact in self._context.knowledge.members(group)}
            guests = [one for one in event.attendees if one in members and one != event.organizer]
            if not guests:
                self._note("not_attending", quota.groups, event.entity)
            yield from guests[: quota.count or None]

    def _book(self) -> None:
        task, period = self._task, self._task.period
        open_ended = {"date", "time"} & set(task.left_open)
        if not (period.day or period.clock or period.part or period.now or open_ended):
            raise MissingError("date", self._say("ask_date", False))
        length = period.length or task.duration
        if period.clock:
            self._exact_start(period, None)
        if not (task.people or task.quotas or task.room or "attendees" in task.left_open):
            raise MissingError("attendees", self._say("ask_attendees", False))
        if length is None and "duration" not in task.left_open:
            raise MissingError("duration", self._say("ask_duration", USUAL_LENGTH))
        length = self._checked(USUAL_LENGTH if length is None else length)
        if not task.title and "title" not in task.left_open:
            raise MissingError("title", self._say("ask_title", False))

        people = list(dict.fromkeys([self._speaker, *task.people]))
        start, room = self._slot(period, length, people[task.cancel_conflicts :], None)
        end = later(start, length)
        guests = [*people[1:], *self._from_groups(people, start, end, note=True)[0]]
        title = task.title or self._say("default_title", guests)
        conflicts = self._schedule.busy(self._speaker, start, end) if task.cancel_conflicts else []
        for event in conflicts:
            stays = replace(event, attendees=tuple(one for one in event.attendees if one != self._speaker))
            self._change(event, None if event.organizer == self._speaker else stays)
        self._change(
            None,
            Event(
                self._context.services.new_id(),
                title,
                start,
                end,
                room,
                self._speaker,
                in_order([self._speaker, *guests]),
            ),
        )

    def _moved(self, event: Event) -> Event:
        task, period = self._task, self._task.period
        soon = {"date", "time"} & set(task.left_open)
        if not (
            period != Period() or task.shift or task.stretch or task.duration or task.room or task.unwanted or soon
        ):
            raise MissingError("date", self._say("ask_date", True))
        length = period.length or task.duration or length_of(event) + (task.stretch or timedelta())
        length = length if length == length_of(event) else self._checked(length)
        begins = later(event.start, task.shift or timedelta())
        if not period.now and not (soon and not period.clock):
            keeps_clock = not period.part or replace(period, day=None).covers(begins)
            period = replace(
                period, day=period.day or begins.date(), clock=period.clock or (begins.time() if keeps_clock else None)
            )
            if period.days > 1:
                period = replace(
                    period,
                    day=period.day and period.day + timedelta(begins.weekday() if period.day.weekday() == 0 else 0),
                    days=1,
                )
        start, room = self._slot(period, length, event.attendees, event)
        moved = replace(event, start=start, end=later(start, length), room=room)
        self._schedule.planned.append(moved)
        return moved

    def _checked(self, length: timedelta) -> timedelta:
        if not timedelta(minutes=1) <= length <= _LONGEST:
            raise MissingError("duration", self._say("odd_length"), self._say("ask_duration", USUAL_LENGTH))
        return length

    def _exact_start(self, period: Period, event: Event | None) -> datetime | None:
        now = self._context.now
        if period.now:
            return now.replace(second=0, microsecond=0)
        if not period.clock:
            return None
        start = at(period.day or now.date(), period.clock, now)
        if start < now - _GRACE and not period.day:
            return at(now.date() + timedelta(1), period.clock, now)
        if start < now - _GRACE and not (event and start == event.start):
            raise MissingError("time", self._say("has_passed"), self._say("ask_date", event is not None))
        return start

    def _slot(
        self, period: Period, length: timedelta, people: Sequence[Entity], event: Event | None
    ) -> tuple[datetime, Entity | None]:
        """A start and a room. At a time that was asked for, people may clash; a room never does."""
        rooms = self._rooms(event)
        exact = self._exact_start(period, event)

        def options(
            times: Sequence[datetime] | Iterator[datetime], *, everyone: bool, places: Sequence[Entity]
        ) -> Iterator[tuple[datetime, Entity | None]]:
            for start in times:
                end = later(start, length)
                if everyone and not (
                    len(self._schedule.free(people, start, end)) == len(people)
                    and self._from_groups(people, start, end)[1]
                ):
                    continue
                free = self._bookings.free(places, start, end)
                if free or not places:
                    yield start, next(iter(free), None)

        asked = [self._task.room] if self._task.room else rooms
        earliest = max(self._context.now, self._task.not_before or self._context.now).astimezone(
            self._context.now.tzinfo
        )
        around = replace(period, day=exact.date(), clock=exact.time(), now=False) if exact else period
        attempts = (
            [options([exact], everyone=self._task.flexible, places=asked if self._task.insists_on_room else rooms)]
            if exact
            else []
        )
        attempts += [options(starts(around, length, earliest, keep_looking=False), everyone=True, places=asked)]
        attempts += [options(starts(around, length, earliest, keep_looking=True), everyone=True, places=asked)]
        for attempt in attempts:
            for start, room in attempt:
                if start != exact and (exact or not period.covers(start)):
                    self._note("time_moved")
                elif room and room != rooms[0] and (self._task.room or (event and rooms[0] == event.room)):
                    self._note("room_taken", rooms[0])
                return start, room
        raise MissingError("date", self._say("no_slot"), self._say("ask_date", event is not None))

    def _rooms(self, event: Event | None) -> list[Entity]:
        """Best first. An event without a room needs none to move."""
        first = self._task.room or (event.room if event else None)
        if event and not first:
            return []
        rooms = dict.fromkeys(filter(None, [first, *self._context.knowledge.rooms()]))
        return [room for room in rooms if room == self._task.room or room not in self._task.unwanted] or list(rooms)

    def _from_groups(
        self, taken: Sequence[Entity], start: datetime, end: datetime, *, note: bool = False
    ) -> tuple[list[Entity], bool]:
        """The members to invite, free ones first, and whether all of those are free."""
        chosen: list[Entity] = []
        all_free = True
        for quota in self._task.quotas:
            members = [fact.subject for group in quota.groups for fact in self._context.knowledge.members(group)]
            pool = [one for one in dict.fromkeys(members) if one not in (*taken, *chosen, *self._task.unwanted)]
            free = self._schedule.free(pool, start, end)
            picks = sorted(pool, key=lambda person: person not in free)[: quota.count or None]
            if note and len(picks) < max(quota.count, 1):
                self._note("too_few", quota.groups, len(picks))
            all_free &= set(picks) <= set(free)
            chosen += picks
        return chosen, all_free
