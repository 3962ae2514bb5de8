"""Lengths, zones and days, as RFC 5545 means them. In 2027 Oslo's clocks change on 28 March and 31 October."""

from datetime import UTC

import pytest
from calendar_files import HOUR, event, save
from support import NOW, OSLO

from graphturn_loaders import EventRecord, read
from graphturn_loaders.options import Options

START = "DTSTART;TZID=Europe/Oslo:20270327T220000"
DAY_BEFORE = ("DTSTART;TZID=Europe/Oslo:20270326T220000", "RRULE:FREQ=DAILY;COUNT=2")


def spans(path, zone=OSLO):
    events = (record for record in read(path, Options(zone=OSLO, now=NOW)) if isinstance(record, EventRecord))
    return [f"{one.start.astimezone(zone):%d %H} to {one.end.astimezone(zone):%d %H}" for one in events]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ((START, "DURATION:PT8H"), ["27 22 to 28 07"]),
        ((START, "DURATION:PT24H"), ["27 22 to 28 23"]),
        ((START, "DURATION:P1D"), ["27 22 to 28 22"]),
        ((START, "DURATION:P1W"), ["27 22 to 03 22"]),
        ((START, "DURATION:P1DT1H"), ["27 22 to 28 23"]),
        (("DTSTART:20271030T220000", "DURATION:PT8H"), ["30 22 to 31 05"]),
        ((*DAY_BEFORE, "DURATION:PT8H"), ["26 22 to 27 06", "27 22 to 28 07"]),
        ((*DAY_BEFORE, "DURATION:P1D"), ["26 22 to 27 22", "27 22 to 28 22"]),
        ((*DAY_BEFORE, "DTEND;TZID=Europe/Oslo:20270327T060000"), ["26 22 to 27 06", "27 22 to 28 07"]),
        ((START, "DURATION:PT8H", "RRULE:FREQ=DAILY;COUNT=2"), ["27 22 to 28 07", "28 22 to 29 06"]),
        ((*HOUR, "RDATE;VALUE=PERIOD;TZID=Europe/Oslo:20270327T220000/PT8H"), ["03 10 to 03 11", "27 22 to 28 07"]),
        ((*HOUR, "RDATE;VALUE=PERIOD:20270304T090000Z/20270304T120000Z"), ["03 10 to 03 11", "04 10 to 04 13"]),
    ],
)
def test_hours_are_elapsed_time_and_days_are_the_calendars(tmp_path, lines, wanted):
    assert spans(save(tmp_path / "a.ics", event("shift", *lines))) == wanted


@pytest.mark.parametrize("name", ["EST", "CET", "Pacific Standard Time"])
def test_a_zone_is_what_the_file_defines(tmp_path, name):
    def observance(kind, start, rule, before, after):
        offsets = f"TZOFFSETFROM:{before}", f"TZOFFSETTO:{after}"
        return [f"BEGIN:{kind}", f"DTSTART:{start}T020000", f"RRULE:FREQ=YEARLY;{rule}", *offsets, f"END:{kind}"]

    path = save(
        tmp_path / "a.ics",
        ["BEGIN:VTIMEZONE", f"TZID:{name}"],
        observance("STANDARD", "20071104", "BYMONTH=11;BYDAY=1SU", "-0400", "-0500"),
        observance("DAYLIGHT", "20070311", "BYMONTH=3;BYDAY=2SU", "-0500", "-0400"),
        ["END:VTIMEZONE"],
        event("call", f"DTSTART;TZID={name}:20270701T120000", "DURATION:PT1H"),
        event("sync", f"DTSTART;TZID={name}:20270308T120000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=2"),
    )
    assert spans(path, UTC) == ["01 16 to 01 17", "08 17 to 08 18", "15 16 to 15 17"]


@pytest.mark.parametrize(("zone", "day"), [("Europe/Oslo", "20270328"), ("America/Santiago", "20270905")])
def test_an_all_day_event_is_exported_as_days(open_engine, tmp_path, zone, day):
    engine = open_engine(timezone=zone)
    engine.load(save(tmp_path / "a.ics", event("talk", *HOUR), event("fair", f"DTSTART;VALUE=DATE:{day}")))
    engine.export(tmp_path / "out.ics")
    times = [line for line in (tmp_path / "out.ics").read_text().splitlines() if line.startswith(("DTSTART", "DTEND"))]
    assert times == [*HOUR, f"DTSTART;VALUE=DATE:{day}", f"DTEND;VALUE=DATE:{int(day) + 1}"]
