"""Who is free when, and which times are offered, with no model and no server. 2 March 2027 is a Tuesday."""

from datetime import date, datetime, time, timedelta

import pytest
from support import NOW, OSLO, at, event, office_records

from graphturn import Engine, Event
from graphturn.reception.schedule import Schedule, bounds, later, length_of, overlaps, starts
from graphturn.store.knowledge import KnowledgeReader
from graphturn.understand.times.values import Period

HOUR = timedelta(hours=1)


def march(day):
    return date(2027, 3, day)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (at(3, 1, 30), "2027-03-03T03:30:00+01:00"),
        (at(28, 1, 30), "2027-03-28T04:30:00+02:00"),
        (datetime(2027, 10, 31, 1, 30, tzinfo=OSLO), "2027-10-31T02:30:00+01:00"),
    ],
)
def test_two_hours_are_elapsed_time_when_the_clocks_change(start, end):
    meeting = Event("e", "night shift", start, later(start, 2 * HOUR))
    assert (meeting.end.isoformat(), length_of(meeting)) == (end, 2 * HOUR)


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [(9, 10, False), (9, 11, True), (9, 13, True), (10, 12, True), (11, 13, True), (12, 13, False)],
)
def test_back_to_back_is_no_overlap(first, last, expected):
    assert overlaps(Event("e", "talk", at(3, 10), at(3, 12)), at(3, first), at(3, last)) == expected


@pytest.mark.parametrize(
    ("period", "length", "expected"),
    [
        (Period(), None, (at(2, 0), at(3, 0))),
        (Period(march(8), days=7), None, (at(8, 0), at(15, 0))),
        (Period(march(28)), None, (at(28, 0), at(29, 0))),
        (Period(march(3), part="afternoon"), None, (at(3, 12), at(3, 18))),
        (Period(clock=time(9)), None, (at(2, 9), at(2, 9) + timedelta(seconds=1))),
        (Period(clock=time(23, 30)), HOUR, (at(2, 23, 30), at(3, 0, 30))),
        (Period(clock=time(9), until=time(12)), HOUR, (at(2, 9), at(2, 12))),
        (Period(now=True), HOUR, (NOW, at(2, 9, 30))),
    ],
)
def test_the_bounds_of_a_period(period, length, expected):
    assert bounds(period, NOW, length) == expected


@pytest.mark.parametrize(
    ("period", "best", "last"),
    [
        (Period(march(2)), [at(2, 8, 30), at(2, 9)], at(2, 16)),
        (Period(march(3), part="morning"), [at(3, 8), at(3, 8, 30)], at(3, 11)),
        (Period(march(3), part="afternoon"), [at(3, 12)], at(3, 16)),
        (Period(march(3), part="evening"), [at(3, 17)], at(3, 20)),
        (Period(march(3), clock=time(14)), [at(3, 14), at(3, 14, 30), at(3, 13, 30), at(3, 15)], at(3, 8)),
        (Period(march(6)), [at(6, 8)], at(6, 16)),  # a Saturday that was asked for
        (Period(march(8), days=7), [at(8, 8)], at(12, 16)),
        (Period(), [at(2, 8, 30)], at(15, 16)),
    ],
)
def test_starts_are_in_working_hours_with_the_best_first(period, best, last):
    offered = list(starts(period, HOUR, NOW, keep_looking=False))
    assert (offered[: len(best)], offered[-1]) == (best, last)


def test_a_search_goes_past_a_day_that_is_over_and_its_weekend():
    friday, evening = Period(march(5)), at(5, 16, 30)
    assert list(starts(friday, HOUR, evening, keep_looking=False)) == []
    assert next(starts(friday, HOUR, evening, keep_looking=True)) == at(8, 8)


@pytest.fixture(scope="module")
def reader():
    with Engine.open(":memory:", timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(events=[event("e5", "late call", 2, "22:00", "23:30", "Beta", "Mark Suarez")]))
        yield KnowledgeReader(engine._database, engine._keys, OSLO)


@pytest.fixture
def owners(reader):
    everyone = {owner for entry in reader.calendar(None) for owner in (entry.event.room, *entry.event.attendees)}
    return {owner.name: owner for owner in everyone}


@pytest.mark.parametrize(
    ("owner", "start", "end", "meetings"),
    [
        ("Wendy Parker", at(2, 0), at(3, 0), ["web-readiness status update", "design review"]),
        ("Wendy Parker", at(2, 10), at(2, 14), []),
        ("Maria Okafor", at(2, 0), at(3, 0), []),
        ("Alpha", at(2, 14, 59), at(2, 16), ["design review"]),
        ("Beta", at(2, 14), at(2, 15), []),
        ("Mark Suarez", at(2, 23), at(3, 11), ["late call", "users workshop"]),
    ],
)
def test_what_keeps_a_person_or_a_room_busy(reader, owners, owner, start, end, meetings):
    assert [meeting.name for meeting in Schedule(reader).busy(owners[owner], start, end)] == meetings


def test_a_meeting_that_is_moved_frees_its_room_and_a_planned_one_takes_it(reader, owners):
    alpha, beta = rooms = [owners["Alpha"], owners["Beta"]]
    hour = at(2, 14), at(2, 15)
    (review,) = Schedule(reader).busy(alpha, *hour)
    schedule = Schedule(reader, ignored=[review.id])
    assert schedule.free(rooms, *hour) == rooms
    schedule.planned += [Event("a", "sync", *hour, beta), Event("b", "open house", *hour, alpha, transparent=True)]
    assert schedule.free(rooms, *hour) == [alpha]
