"""Turns a draft into exact changes, choosing what the speaker left open; or finds what must be asked first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from graphturn.core.results import Awaiting, Change, Entity, Event
from graphturn.dialogue.asking import ask_for
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.draft import EventDraft
from graphturn.reception.rules import same
from graphturn.reception.schedule import USUAL_LENGTH, Schedule, at, later, length_of, starts
from graphturn.store.knowledge import in_order
from graphturn.understand.times.values import Period

_GRACE = timedelta(minutes=5)
_LONGEST = timedelta(days=1)


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the speaker should hear before the read-back


class Planner:
    def __init__(self, draft: EventDraft, speaker: Entity, scene: Scene) -> None:
        self._draft, self._scene, self._say = draft, scene, scene.say
        self._speaker = speaker
        moving = [event.id for event in draft.events] if draft.action == "move" else ()
        self._schedule = Schedule(scene.knowledge.reader, moving)
        # A room is never booked twice, whoever may see its bookings.
        self._bookings = Schedule(scene.knowledge.unfiltered, moving)
        self._bookings.planned = self._schedule.planned
        self._plan = Plan()

    def plan(self, events: Sequence[Event]) -> Plan | Impasse:
        """`events` are the existing ones that the draft is about."""
        if self._draft.action == "book" and (missing := self._book()):
            return missing
        for event in events:
            if isinstance(edited := self._edited(event), Impasse):
                return edited
            self._change(event, edited)
        return self._plan

    def _change(self, before: Event | None, after: Event | None) -> None:
        if not same(before, after):
            self._plan.changes.append(Change(self._scene.services.new_id(), before, after))
        elif before and self._draft.action in ("move", "rename"):
            self._note("no_difference", before.entity)

    def _missing(self, awaiting: Awaiting, *sentences: str) -> Impasse:
        return ask_for(self._scene, awaiting, " ".join(sentences))

    def _note(self, macro: str, *arguments: object) -> None:
        self._plan.notes.append(self._say(macro, *arguments))

    def _edited(self, event: Event) -> Event | Impasse | None:
        draft = self._draft
        if draft.action == "cancel":
            return None
        if draft.action == "move":
            return self._moved(event)
        if draft.action == "rename":
            if not draft.title:
                return self._missing("title", self._say("ask_title", True))
            return replace(event, name=draft.title)
        adding = draft.action in ("invite", "join")
        people = [self._speaker] if draft.action in ("join", "leave") else list(draft.people)
        if not people and not draft.quotas:
            return self._missing("attendees", self._say("ask_attendees", not adding))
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
        for quota in self._draft.quotas:
            members = {fact.subject for group in quota.groups for fact in self._scene.knowledge.members(group)}
            guests = [one for one in event.attendees if one in members and one != event.organizer]
            if not guests:
                self._note("not_attending", quota.groups, event.entity)
            yield from guests[: quota.count or None]

    def _book(self) -> Impasse | None:
        """Adds the new event to the plan, unless something is missing."""
        draft, period = self._draft, self._draft.period
        open_ended = {"date", "time"} & set(draft.left_open)
        if not (period.day or period.clock or period.part or period.now or open_ended):
            return self._missing("date", self._say("ask_date", False))
        length = period.length or draft.duration
        if isinstance(passed := self._exact_start(period, None), Impasse):
            return passed
        if not (draft.people or draft.quotas or draft.room or "attendees" in draft.left_open):
            return self._missing("attendees", self._say("ask_attendees", False))
        if length is None and "duration" not in draft.left_open:
            return self._missing("duration", self._say("ask_duration", USUAL_LENGTH))
        length = USUAL_LENGTH if length is None else length
        if odd := self._odd_length(length):
            return odd
        if not draft.title and "title" not in draft.left_open:
            return self._missing("title", self._say("ask_title", False))

        people = list(dict.fromkeys([self._speaker, *draft.people]))
        if isinstance(slot := self._slot(period, length, people[draft.cancel_conflicts :], None), Impasse):
            return slot
        start, room = slot
        end = later(start, length)
        guests = [*people[1:], *self._from_groups(people, start, end, note=True)[0]]
        title = draft.title or self._say("default_title", guests)
        conflicts = self._schedule.busy(self._speaker, start, end) if draft.cancel_conflicts else []
        for event in conflicts:
            stays = replace(event, attendees=tuple(one for one in event.attendees if one != self._speaker))
            self._change(event, None if event.organizer == self._speaker else stays)
        attendees = in_order([self._speaker, *guests])
        self._change(None, Event(self._scene.services.new_id(), title, start, end, room, self._speaker, attendees))
        return None

    def _moved(self, event: Event) -> Event | Impasse:
        draft, period = self._draft, self._draft.period
        soon = {"date", "time"} & set(draft.left_open)
        if not (
            period != Period() or draft.shift or draft.stretch or draft.duration or draft.room or draft.unwanted or soon
        ):
            return self._missing("date", self._say("ask_date", True))
        length = period.length or draft.duration or length_of(event) + (draft.stretch or timedelta())
        if length != length_of(event) and (odd := self._odd_length(length)):
            return odd
        begins = later(event.start, draft.shift or timedelta())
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
        if isinstance(slot := self._slot(period, length, event.attendees, event), Impasse):
            return slot
        start, room = slot
        moved = replace(event, start=start, end=later(start, length), room=room)
        self._schedule.planned.append(moved)
        return moved

    def _odd_length(self, length: timedelta) -> Impasse | None:
        if not timedelta(minutes=1) <= length <= _LONGEST:
            return self._missing("duration", self._say("odd_length"), self._say("ask_duration", USUAL_LENGTH))
        return None

    def _exact_start(self, period: Period, event: Event | None) -> datetime | Impasse | None:
        now = self._scene.now
        if period.now:
            return now.replace(second=0, microsecond=0)
        if not period.clock:
            return None
        start = at(period.day or now.date(), period.clock, now)
        if start < now - _GRACE and not period.day:
            return at(now.date() + timedelta(1), period.clock, now)
        if start < now - _GRACE and not (event and start == event.start):
            return self._missing("time", self._say("has_passed"), self._say("ask_date", event is not None))
        return start

    def _slot(
        self, period: Period, length: timedelta, people: Sequence[Entity], event: Event | None
    ) -> tuple[datetime, Entity | None] | Impasse:
        """A start and a room. At a time that was asked for, people may clash; a room never does."""
        rooms = self._rooms(event)
        if isinstance(exact := self._exact_start(period, event), Impasse):
            return exact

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

        asked = [self._draft.room] if self._draft.room else rooms
        earliest = max(self._scene.now, self._draft.not_before or self._scene.now).astimezone(self._scene.now.tzinfo)
        around = replace(period, day=exact.date(), clock=exact.time(), now=False) if exact else period
        attempts = (
            [options([exact], everyone=self._draft.flexible, places=asked if self._draft.insists_on_room else rooms)]
            if exact
            else []
        )
        attempts += [options(starts(around, length, earliest, keep_looking=False), everyone=True, places=asked)]
        attempts += [options(starts(around, length, earliest, keep_looking=True), everyone=True, places=asked)]
        for attempt in attempts:
            for start, room in attempt:
                if start != exact and (exact or not period.covers(start)):
                    self._note("time_moved")
                elif room and room != rooms[0] and (self._draft.room or (event and rooms[0] == event.room)):
                    self._note("room_taken", rooms[0])
                return start, room
        return self._missing("date", self._say("no_slot"), self._say("ask_date", event is not None))

    def _rooms(self, event: Event | None) -> list[Entity]:
        """Best first. An event without a room needs none to move."""
        first = self._draft.room or (event.room if event else None)
        if event and not first:
            return []
        rooms = dict.fromkeys(filter(None, [first, *self._scene.knowledge.rooms()]))
        return [room for room in rooms if room == self._draft.room or room not in self._draft.unwanted] or list(rooms)

    def _from_groups(
        self, taken: Sequence[Entity], start: datetime, end: datetime, *, note: bool = False
    ) -> tuple[list[Entity], bool]:
        """The members to invite, free ones first, and whether all of those are free."""
        chosen: list[Entity] = []
        all_free = True
        for quota in self._draft.quotas:
            members = [fact.subject for group in quota.groups for fact in self._scene.knowledge.members(group)]
            pool = [one for one in dict.fromkeys(members) if one not in (*taken, *chosen, *self._draft.unwanted)]
            free = self._schedule.free(pool, start, end)
            picks = sorted(pool, key=lambda person: person not in free)[: quota.count or None]
            if note and len(picks) < max(quota.count, 1):
                self._note("too_few", quota.groups, len(picks))
            all_free &= set(picks) <= set(free)
            chosen += picks
        return chosen, all_free
