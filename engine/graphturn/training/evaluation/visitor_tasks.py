"""Tasks for the simulated visitor, drawn on an organization, each with a judge of the outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from random import Random

from graphturn.core.results import Entity, Event
from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.organizations import event_name

Calendar = dict[str, Event]

_LENGTHS = {"30 minutes": 30, "half an hour": 30, "an hour": 60, "two hours": 120}
_CLOCKS = {
    "9": time(9),
    "10:30": time(10, 30),
    "11": time(11),
    "1": time(13),
    "2 pm": time(14),
    "3": time(15),
    "3:30": time(15, 30),
}
_COUNTS = {"one member": 1, "two members": 2, "three members": 3}


@dataclass
class Task:
    """`steps` are the wordings' keys for what the visitor says, each with a check of the reply, if it is a question."""

    kind: str
    me: Entity
    steps: list[tuple[str, Callable[[Turn], bool] | None]]
    values: dict[str, str] = field(default_factory=dict)
    about: list[Entity] = field(default_factory=list)
    # What a read-back must say, each with the key of the wording that corrects it, if there is one.
    read_back: list[tuple[str, str | None]] = field(default_factory=list)
    judge: Callable[[Calendar, Calendar], bool] = lambda before, after: before == after
    needs_name: bool = False


def _clock(moment: time) -> str:
    return f"{moment.hour}:{moment:%M}"


def _overlap(event: Event, start: datetime, end: datetime) -> bool:
    return event.start < end and event.end > start


def _answers(wanted: Sequence[Entity]) -> Callable[[Turn], bool]:
    return lambda turn: (
        turn.outcome == "answered" and {one.name for one in turn.answers} == {one.name for one in wanted}
    )


def _says(*texts: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.outcome == "answered" and all(text in turn.text for text in texts)


class TaskDrawer:
    """Expected values are worked out here from the listed events and facts, not by the engine's own planning."""

    def __init__(
        self, engine: Engine, organization: dict[str, list[dict[str, str]]], now: datetime, random: Random
    ) -> None:
        self._engine, self._now, self._random = engine, now, random
        self._people = [engine.find(person["id"])[0] for person in organization["people"]]
        self._rooms = [engine.find(str(room))[0] for room in organization["rooms"]]

    def draw(self) -> Task:
        self._events = self._engine.events()
        makers = [self._person_fact, self._event_fact, self._availability, self._booking, self._edit]
        return self._random.choices(makers, [3, 3, 3, 5, 6])[0]() or self.draw()

    def _of(self, entity: Entity, relation: str) -> list[Entity]:
        return [
            fact.object for fact in self._engine.facts(entity) if fact.relation == relation and fact.subject == entity
        ]

    def _members(self, group: Entity) -> list[Entity]:
        return [fact.subject for fact in self._engine.facts(group) if fact.subject.type == "person"]

    def _free(self, owner: Entity, start: datetime, end: datetime) -> bool:
        return not any(_overlap(event, start, end) for event in self._events if owner in (event.room, *event.attendees))

    def _day(self, *aheads: int) -> tuple[date, str, str]:
        """A day, as it is said, and as a reply says it."""
        ahead = self._random.choice(aheads)
        day = self._now.date() + timedelta(ahead)
        said = ("today", "tomorrow", f"on {day:%A}".lower())[min(ahead, 2)]
        return day, said, said if ahead < 2 else f"{day:%A}"

    def _at(self, day: date, clock: time) -> datetime:
        return datetime.combine(day, clock, self._now.tzinfo)

    def _upcoming(self) -> Event:
        names = [event.name for event in self._events]
        return self._random.choice(
            [one for one in self._events if one.start > self._now and names.count(one.name) == 1]
        )

    def _person_fact(self) -> Task:
        me, person = self._random.sample(self._people, 2)
        kind = self._random.choice(["office", "floor", "phone", "email", "group", "members"])
        (group,) = self._of(person, "group")
        wanted = (
            self._members(group)
            if kind == "members"
            else self._of(self._of(person, "office")[0] if kind == "floor" else person, kind)
        )
        return Task(
            kind, me, [(f"ask_{kind}", _answers(wanted))], {"person": person.name, "group": group.name}, [person, group]
        )

    def _event_fact(self) -> Task | None:
        event, kind = (
            self._upcoming(),
            self._random.choice(["time", "place", "time_and_place", "organizer", "organizer", "attendees"]),
        )
        if not (event.room and event.organizer):
            return None
        checks = {
            "time": _says(_clock(event.start.time())),
            "place": _says(event.room.name),
            "attendees": _answers(event.attendees),
        }
        checks |= {
            "time_and_place": _says(_clock(event.start.time()), event.room.name),
            "organizer": _says(event.organizer.name),
        }
        task = Task(
            kind,
            self._random.choice(self._people),
            [(f"ask_{kind}", checks[kind])],
            {"event": event.name},
            [event.entity],
        )
        if kind == "organizer":
            relation = self._random.choice(["phone", "email", "office"])
            task.steps.append((f"follow_{relation}", _answers(self._of(event.organizer, relation))))
        return task

    def _availability(self) -> Task:
        random, now = self._random, self._now
        me, one, other = random.sample(self._people, 3)
        kind = random.choice(["agenda", "in_meeting", "who_is_free", "free_rooms", "common_time"])
        (day, said, _), clock, (group,) = self._day(1, 2, 3), random.choice(list(_CLOCKS)), self._of(one, "group")
        half_hour, instant = timedelta(minutes=30), timedelta(seconds=1)
        if kind == "agenda":
            own = [event.entity for event in self._events if me in event.attendees and event.start.date() == day]
            check = _answers(own) if own else _says("no meetings")
        elif kind == "in_meeting":
            busy = [event for event in self._events if _overlap(event, now, now + instant)]
            one = random.choice(random.choice(busy).attendees) if busy and random.random() < 0.5 else one
            check = _says("free" if self._free(one, now, now + instant) else "busy")
        elif kind == "who_is_free":
            check = _answers([member for member in self._members(group) if self._free(member, now, now + instant)])
        elif kind == "free_rooms":
            start = self._at(day, _CLOCKS[clock])
            check = _answers([room for room in self._rooms if self._free(room, start, start + half_hour)])
        else:

            def check(turn: Turn) -> bool:
                begins = turn.answers[0].value if turn.answers else None
                return (
                    isinstance(begins, datetime)
                    and begins.date() == day
                    and all(self._free(p, begins, begins + half_hour) for p in (one, other))
                )

        values = {
            "person": one.name,
            "people": f"{one.name} and {other.name}",
            "group": group.name,
            "day": said,
            "time": clock,
        }
        return Task(kind, me, [(f"ask_{kind}", check)], values, [one, other, group], needs_name=kind == "agenda")

    def _booking(self) -> Task | None:
        random = self._random
        kind = random.choice(
            ["book_bare", "book_full", "book_titled", "book_with", "book_room", "book_group", "book_after"]
        )
        me, *guests = random.sample(self._people, random.randint(2, 3))
        (day, said, replied), clock, length = (
            self._day(1, 1, 2, 3),
            random.choice(list(_CLOCKS)),
            random.choice(list(_LENGTHS)),
        )
        start, title, room = self._at(day, _CLOCKS[clock]), event_name(random), random.choice(self._rooms)
        (group,), count, source = self._of(guests[0], "group"), random.choice(list(_COUNTS)), self._upcoming()
        if kind == "book_after":
            start, guests, replied = source.end, [person for person in source.attendees if person != me], ""
        guests = [] if kind in ("book_room", "book_group") else guests
        end = start + timedelta(minutes=_LENGTHS[length])
        members = set(self._members(group)) - {me}
        if not self._free(room, start, end) or len(members) < 3:
            return None

        def judge(before: Calendar, after: Calendar) -> bool:
            new = [event for key, event in after.items() if key not in before]
            if len(new) != 1 or {key: after.get(key) for key in before} != before:
                return False
            event, others = new[0], set(new[0].attendees) - {me}
            invited = (
                others <= members and len(others) == _COUNTS[count] if kind == "book_group" else others == set(guests)
            )
            placed = (
                event.room == room
                if kind == "book_room"
                else event.room is not None and self._free(event.room, start, end)
            )
            return (
                (event.start, event.end, event.organizer) == (start, end, me)
                and _plain(event.name) == _plain(title)
                and invited
                and placed
            )

        values = {
            "title": title,
            "day": said,
            "new_day": said.removeprefix("on "),
            "time": clock,
            "duration": length,
            "room": room.name,
        }
        values |= {
            "people": " and ".join(one.name for one in guests),
            "group": group.name,
            "members": count,
            "event": source.name,
        }
        read_back: list[tuple[str, str | None]] = [
            (replied, "correct_day"),
            (f"from {_clock(start.time())}", "correct_time"),
        ]
        read_back += [(f"to {_clock(end.time())}", "correct_duration"), (f'"{title}"', "correct_title")]
        read_back += [
            *((one.name, "add_people") for one in guests),
            *([(room.name, "correct_room")] if kind == "book_room" else []),
        ]
        return Task(
            kind, me, [(kind, None)], values, [*guests, room, group, source.entity], read_back, judge, needs_name=True
        )

    def _edit(self) -> Task | None:
        random, event = self._random, self._upcoming()
        kind = random.choice(["move", "move_all", "rename", "cancel", "cancel_part", "invite", "join", "leave", "undo"])
        me, outsider = (
            event.organizer,
            random.choice([person for person in self._people if person not in event.attendees]),
        )
        if me is None or len(event.attendees) < 2:
            return None
        (day, said, replied), clock, title = self._day(1, 2, 3), random.choice(list(_CLOCKS)), event_name(random)
        values = {
            "event": event.name,
            "new_day": said.removeprefix("on "),
            "time": clock,
            "title": title,
            "people": outsider.name,
        }
        own = [one for one in self._events if one.organizer == me and one.start.date() == event.start.date()]
        wanted: dict[str, Event | None] = {}
        read_back: list[tuple[str, str | None]] = [(event.name, None)]
        if kind in ("move", "move_all"):
            if kind == "move_all" and (
                event.start.date() != self._now.date() or any(one.start < self._now for one in own)
            ):
                return None
            for one in own if kind == "move_all" else [event]:
                start = self._at(day, one.start.time() if kind == "move_all" else _CLOCKS[clock])
                wanted[one.id] = replace(one, start=start, end=start + (one.end - one.start))
                read_back += [
                    ("move", None),
                    (replied, "correct_day"),
                    (f"from {_clock(start.time())}", "correct_time" if kind == "move" else None),
                ]
            values["day"] = "today"
        elif kind == "cancel_part":
            ahead = (event.start.date() - self._now.date()).days
            values |= {"day": self._day(ahead)[1], "part": "morning" if event.start.hour < 12 else "afternoon"}
            wanted = {one.id: None for one in own if (one.start.hour < 12) == (event.start.hour < 12)}
            read_back.append(("I cancel", None))
        elif kind == "rename":
            wanted[event.id] = replace(event, name=title)
            read_back += [("rename", None), (f'"{title}"', "correct_title")]
        elif kind in ("cancel", "undo"):
            wanted[event.id] = None if kind == "cancel" else event
            read_back += [("I cancel", None)] if kind == "cancel" else []
        else:
            guest = random.choice([person for person in event.attendees if person != me])
            me = outsider if kind == "join" else guest
            people = (
                [person for person in event.attendees if person != guest]
                if kind == "leave"
                else [*event.attendees, outsider]
            )
            wanted[event.id] = replace(event, attendees=tuple(people))
            read_back.append(
                ({"invite": f"add {outsider.name} to", "join": "add you to", "leave": "take you off"}[kind], None)
            )
        if kind != "undo" and all(wanted[one.id] == one for one in self._events if one.id in wanted):
            return None

        def judge(before: Calendar, after: Calendar) -> bool:
            expected = {key: _essence(one) for key, one in (before | wanted).items() if one}
            return expected == {key: _essence(one) for key, one in after.items()}

        steps = [("cancel", None), ("undo", None)] if kind == "undo" else [(kind, None)]
        return Task(kind, me, list(steps), values, [event.entity, outsider], read_back, judge, needs_name=True)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _essence(event: Event) -> tuple[object, ...]:
    """A moved event may get another room."""
    return (
        _plain(event.name),
        event.start,
        event.end,
        event.organizer,
        frozenset(event.attendees),
        event.room is not None,
    )
