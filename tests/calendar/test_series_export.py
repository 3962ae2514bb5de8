"""A series is exported as one rule with its exceptions, and reads back as the same events."""

from datetime import date

import pytest
import recurring_ical_events
from calendar_files import PEOPLE, WEEKLY, event, save
from icalendar import Calendar
from support import Chat


def assert_reads_back(engine, open_engine, path):
    """By a new store, by the store that wrote it, and by a reader that knows nothing of graphturn."""
    events = engine.events()
    engine.export(path)
    for store in (open_engine(store=":memory:", auth=None), engine):
        assert not store.load(path).skipped
        assert store.events() == events
    calendar = Calendar.from_ical(path.read_bytes())
    read = recurring_ical_events.of(calendar).between(date(2020, 1, 1), date(2035, 1, 1))

    def moment(value):
        return value.timestamp() if hasattr(value, "hour") else value.toordinal()

    def times(one):
        is_all_day = (one.start.hour, one.end.hour) == (0, 0)
        return [moment(value.date() if is_all_day else value) for value in (one.start, one.end)]

    assert sorted((one["SUMMARY"], moment(one.start), moment(one.end)) for one in read) == sorted(
        (one.name, *times(one)) for one in events
    )
    return calendar


def test_a_booked_series_with_a_cancelled_and_a_moved_date(wendy, open_engine, tmp_path):
    wendy("book sync with Maria every Monday at 10 for an hour, 60 times", "yes")
    wendy("cancel the sync on March 22", "yes")
    wendy("move the sync on April 5 to 2 pm", "yes")
    calendar = assert_reads_back(wendy.engine, open_engine, tmp_path / "out.ics")
    series, moved = (one.to_ical().decode() for one in calendar.events if one["SUMMARY"] == "sync")
    for line in ("DTSTART;TZID=Europe/Oslo:20270308T100000", "EXDATE;TZID=Europe/Oslo:20270322T100000"):
        assert line in series
    assert "RRULE:FREQ=WEEKLY;COUNT=60;BYDAY=MO" in series
    assert "RECURRENCE-ID;TZID=Europe/Oslo:20270405T100000" in moved
    assert [zone.tz_name for zone in calendar.timezones] == ["Europe/Oslo"]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (("DTSTART;TZID=Europe/Oslo:20250303T100000", "DURATION:PT1H", "RRULE:FREQ=MONTHLY;BYDAY=1MO"), "MONTHLY"),
        (("DTSTART:20270301T090000Z", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;BYDAY=MO,WE;COUNT=20"), "WEEKLY"),
        (("DTSTART;TZID=America/New_York:20270301T090000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=9"), None),
        (("DTSTART;TZID=Europe/Oslo:20270326T023000", "DURATION:PT2H", "RRULE:FREQ=DAILY;COUNT=5"), "DAILY"),
        (
            ("DTSTART;TZID=Europe/Oslo:20270303T090000", "DURATION:PT1H", "RRULE:FREQ=DAILY;BYHOUR=9,15;COUNT=6"),
            "DAILY",
        ),
        (("DTSTART;VALUE=DATE:20250610", "DTEND;VALUE=DATE:20250612", "RRULE:FREQ=YEARLY"), "YEARLY"),
        (("DTSTART:20270301T090000Z", "DURATION:PT1H", "RDATE:20270311T120000Z,20270502T090000Z"), None),
    ],
)
def test_a_loaded_series_is_kept_whole_beyond_the_usual_window(engine, open_engine, tmp_path, lines, rule):
    engine.load(save(tmp_path / "a.ics", event("talk", *lines, *PEOPLE)), window=("2025-01-01", "2029-12-31"))
    (series, *_) = assert_reads_back(engine, open_engine, tmp_path / "out.ics").events
    assert (series["UID"], series.get("RRULE", {}).get("FREQ", [None])[0]) == ("talk", rule)


def test_a_series_that_was_changed_from_some_date_on(engine, open_engine, tmp_path):
    engine.load(save(tmp_path / "a.ics", event("sync", *WEEKLY, *PEOPLE)))
    ann = Chat(engine, user="Ann Lee")
    ann("move the sync to Tuesdays", "yes", "rename the sync to planning", "yes")
    assert [one.start.weekday() for one in engine.events()] == [0, 1, 1, 1, 1, 1]
    assert_reads_back(engine, open_engine, tmp_path / "out.ics")


def test_occurrences_without_their_series_do_not_pass_for_all_of_it(engine, open_engine, tmp_path):
    days = [(f"RECURRENCE-ID:202703{day}T090000Z", f"DTSTART:202703{day}T090000Z") for day in ("08", "15")]
    engine.load(save(tmp_path / "some.ics", *(event("sync", *day, "DURATION:PT1H", *PEOPLE) for day in days)))
    engine.export(tmp_path / "out.ics")
    whole = open_engine(store=":memory:", auth=None)
    whole.load(save(tmp_path / "all.ics", event("sync", *WEEKLY, *PEOPLE)))
    whole.load(tmp_path / "out.ics")
    assert len(whole.events()) == 6
