"""Finds a start and a room. At a time that was asked for, people may clash; a room never does."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse
from graphturn.reception.planning import Planning
from graphturn.reception.rooms import Rooms
from graphturn.reception.schedule import Length, Stretch, at, is_place, starts
from graphturn.understand.times.values import Period

Slot = tuple[datetime, Entity | None]

_GRACE = timedelta(minutes=5)


@dataclass(frozen=True)
class Venue:
    """Where an event may be held."""

    rooms: Sequence[Entity] = ()  # best first; none if it needs none
    expected: Entity | None = None  # the one that was named or that it has now, whose loss must be said
    is_optional: bool = False  # nobody asked for a room, so the time does not give way to one
    place: Entity | None = None  # in place of a room


def venue_for(planning: Planning, headcount: int, own: Entity | None = None) -> Venue | Impasse:
    """`own` is where an event that is being moved is now."""
    draft = planning.draft
    is_asked_for = draft.wants_room or bool(draft.room)
    if is_place(place := draft.room or (None if is_asked_for else own)):
        if draft.is_unknown_room:
            planning.note("taken_as_place", place)
        return Venue(place=place)
    if not (is_asked_for or own or (draft.creates and draft.has_guests)):
        return Venue()
    rooms = Rooms(planning.scene)
    if isinstance(first := _first_choice(planning, rooms, own), Impasse):
        return first
    others = _large_enough(planning, rooms, headcount, first)
    wanted = [room for room in dict.fromkeys([first, *others]) if room]
    wanted = [room for room in wanted if room == draft.room or room not in draft.unwanted] or wanted
    return Venue(wanted, first if first in wanted else None, is_optional=not (is_asked_for or own))


def _first_choice(planning: Planning, rooms: Rooms, own: Entity | None) -> Entity | Impasse | None:
    """The room that was named, or else its own, if that fits."""
    draft = planning.draft
    # "A room" for an event that has one means another, unless its own is as asked.
    first = draft.room or (own if not draft.wants_room or (draft.needs and not is_place(own)) else None)
    misfit = rooms.misfit(first, draft.needs) if first else None
    if first and not misfit:
        return first
    said = misfit if draft.room and misfit else ""
    if draft.needs and not rooms.fitting(draft.needs):
        return planning.ask("room", "ask_other_room", because=f"{said} {rooms.why_none(draft.needs)}")
    planning.notes += filter(None, [said])
    return None


def _large_enough(planning: Planning, rooms: Rooms, headcount: int, first: Entity | None) -> list[Entity]:
    fitting = rooms.fitting(planning.draft.needs)
    large = [room for room in fitting if rooms.seats.get(room, headcount) >= headcount]
    if first and first == planning.draft.room and rooms.seats.get(first, headcount) < headcount:
        planning.note("room_is_small", first, rooms.seats[first], headcount)
    elif fitting and not large and not first:
        planning.note("none_large_enough", headcount)
    elif not rooms.all and not first and planning.draft.wants_room:
        planning.note("no_rooms")
    return large


def exact_start(planning: Planning, period: Period, event: Event | None = None) -> datetime | Impasse | None:
    """None where the start is left open."""
    now = planning.scene.now
    day = period.day or now.date()
    if period.all_day:
        start, has_passed = at(day, time(), now), day + timedelta(period.days) <= now.date()
    elif period.now:
        return now.replace(second=0, microsecond=0)
    elif period.clock is None:
        return None
    else:
        start = at(day, period.clock, now)
        has_passed = start < now - _GRACE
        if has_passed and not period.day:
            return at(day + timedelta(1), period.clock, now)
    if has_passed and not (event and start == event.start):
        return planning.ask_when("time", because=planning.scene.say("has_passed"))
    return start


def find_slot(
    planning: Planning, period: Period, length: Length, people: Sequence[Entity], venue: Venue, event: Event | None
) -> Slot | Impasse:
    if isinstance(exact := exact_start(planning, period, event), Impasse):
        return exact
    found = _at(planning, exact, length, people, venue) if exact else None
    if not found and not period.all_day:
        around = replace(period, day=exact.date(), clock=exact.time(), now=False) if exact else period
        rooms = [planning.draft.room] if planning.draft.room in venue.rooms else venue.rooms
        found = next(_free(planning, _nearest(planning, around, length), length, people, rooms), None)
    if not found:
        return planning.ask_when(because=planning.scene.say("no_slot"))
    start, room = found
    if start != exact and (exact or not period.covers(start)):
        planning.note("time_moved")
    elif room and venue.expected not in (None, room):
        planning.note("room_taken", venue.expected)
    return start, room or venue.place


def _at(planning: Planning, start: datetime, length: Length, people: Sequence[Entity], venue: Venue) -> Slot | None:
    draft = planning.draft
    rooms = venue.rooms[:1] if draft.insists_on_room else venue.rooms
    found = next(_free(planning, [start], length, people if draft.flexible else None, rooms), None)
    if found or draft.flexible or not venue.is_optional:
        return found
    planning.note("no_room_free")
    return start, None


def _nearest(planning: Planning, period: Period, length: Length) -> Iterator[datetime]:
    now = planning.scene.now
    earliest = max(now, planning.draft.not_before or now).astimezone(now.tzinfo)
    for keep_looking in (False, True):
        yield from starts(period, length.span, earliest, keep_looking=keep_looking)


def _free(
    planning: Planning,
    times: Iterable[datetime],
    length: Length,
    people: Sequence[Entity] | None,
    rooms: Sequence[Entity | None],
) -> Iterator[Slot]:
    """The times at which a room is free, and the people are, if any are given."""
    for start in times:
        end = length.after(start)
        if people is not None and not _all_free(planning, people, start, end):
            continue
        free = planning.bookings.free([room for room in rooms if room], start, end)
        if free or not rooms:
            yield start, next(iter(free), None)


def _all_free(planning: Planning, people: Sequence[Entity], start: datetime, end: datetime) -> bool:
    is_free = len(planning.schedule.free(people, start, end)) == len(people)
    return is_free and planning.from_groups(people, start, end)[1]


def rooms_for(planning: Planning, stretches: Sequence[Stretch], venue: Venue) -> list[Entity | None]:
    """For each occurrence of a series: the named room where it is free, or else the one that is free most often."""
    if not venue.rooms:
        return [venue.place] * len(stretches)
    rooms = venue.rooms[:1] if planning.draft.insists_on_room else venue.rooms
    planning.bookings.foresee(rooms, stretches)
    free = [planning.bookings.free(rooms, *stretch) for stretch in stretches]
    counts = Counter(room for own in free for room in own)
    ranked = sorted(rooms, key=lambda room: (room != planning.draft.room or not counts[room], -counts[room]))
    given = [next((room for room in ranked if room in own), None) for own in free]
    _note_exceptions(planning, [start.date() for start, _ in stretches], given, venue.expected or ranked[0])
    return given


def _note_exceptions(planning: Planning, days: Sequence[date], rooms: Sequence[Entity | None], usual: Entity) -> None:
    others: dict[Entity | None, list[date]] = defaultdict(list)
    for day, room in zip(days, rooms, strict=True):
        others[room].append(day)
    if set(others) == {None}:
        planning.note("no_room_free")
    elif len(others) == 1 and usual not in others:
        planning.note("room_not_always_free", usual)
    elif len(others) > 1:
        commonest = Counter(rooms).most_common(1)[0][0]  # which the read-back names
        exceptions = [(room, own) for room, own in others.items() if room != commonest]
        planning.note(
            "room_exceptions",
            planning.draft.room if usual == planning.draft.room else None,
            exceptions,
            planning.scene.today,
        )
