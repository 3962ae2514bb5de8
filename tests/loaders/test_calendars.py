import gzip
import io
import zipfile
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from calendar_files import ANN, BO, CY, HOUR, WEEKLY, event, save
from support import NOW, OSLO, at, names, office_records

from graphturn import GraphturnError
from graphturn_loaders import EntityRecord, EventRecord, Notice, Skipped, read
from graphturn_loaders.ics_writer import write_ics
from graphturn_loaders.options import Options

STAFF = "Name,E-mail,Office,ID\nAnn Lee,Ann@Example.org,101,E100\nBo Ek,bo@example.org,102,E200\n"


def records(path, kind=EventRecord, **options):
    return [one for one in read(path, Options(**{"zone": OSLO, "now": NOW, **options})) if isinstance(one, kind)]


def custom_zone(offset):
    rules = ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    return ["BEGIN:VTIMEZONE", "TZID:Customized Time Zone", "BEGIN:STANDARD", *rules, "END:STANDARD", "END:VTIMEZONE"]


@pytest.mark.parametrize(
    ("written", "utc_hour"),
    [
        (":20270701T120000Z", 12),
        (":20270701T120000", 10),
        (";TZID=America/New_York:20270701T120000", 16),
        (";TZID=Pacific Standard Time:20270701T120000", 19),
        (';TZID="(UTC+02:00) Helsinki, Kyiv, Riga":20270701T120000', 9),
        (";TZID=/mozilla.org/20050126_1/Asia/Tokyo:20270701T120000", 3),
    ],
)
def test_zones(tmp_path, written, utc_hour):
    path = save(tmp_path / "a.ics", event("talk", f"DTSTART{written}", "DURATION:PT1H"))
    assert [one.start for one in records(path)] == [datetime(2027, 7, 1, utc_hour, tzinfo=UTC)]
    assert not records(path, Notice)


def test_each_file_has_its_own_zones_and_an_unknown_one_is_reported(tmp_path):
    timed = ("DTSTART;TZID=Customized Time Zone:20270701T120000", "DURATION:PT1H")
    save(tmp_path / "a.ics", custom_zone("+0500"), event("a", *timed))
    save(tmp_path / "b.ics", event("b", *timed), custom_zone("-0300"))
    save(tmp_path / "c.ics", event("c", *timed))
    assert [one.start.astimezone(UTC).hour for one in records(tmp_path)] == [7, 15, 10]
    assert [one.text[:35] for one in records(tmp_path, Notice)] == ["c.ics does not define the time zone"]


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_an_all_day_event_is_one_day_in_any_zone(open_engine, tmp_path, zone):
    engine = open_engine(timezone=zone)
    engine.load(save(tmp_path / "a.ics", event("fair", "DTSTART;VALUE=DATE:20270610", "DTEND;VALUE=DATE:20270611")))
    assert [len(engine.events(day=date(2027, 6, day))) for day in (9, 10, 11)] == [0, 1, 0]
    assert engine.events()[0].start == datetime(2027, 6, 10, tzinfo=ZoneInfo(zone))


def test_a_moved_occurrence_frees_its_old_hour(engine, tmp_path):
    moved = ("RECURRENCE-ID:20270308T090000Z", "DTSTART:20270308T130000Z", "DURATION:PT1H")
    engine.load(save(tmp_path / "a.ics", event("sync", *WEEKLY, f"ORGANIZER;{ANN}")))
    (before,) = engine.events(day="2027-03-08")
    engine.load(save(tmp_path / "a.ics", *(event("sync", *own, f"ORGANIZER;{ANN}") for own in (moved, WEEKLY))))
    assert [(one.id, one.start) for one in engine.events(day="2027-03-08")] == [(before.id, at(8, 14))]
    assert "Ann Lee is free" in engine.turn("is Ann Lee free on March 8 at 10").text
    assert "Ann Lee is busy" in engine.turn("is Ann Lee free on March 8 at 2 pm").text


def test_a_series_keeps_its_hour_through_exceptions_and_a_clock_change(tmp_path):
    path = save(
        tmp_path / "a.ics",
        event("sync", *WEEKLY, "EXDATE:20270308T090000Z", "RDATE;TZID=Europe/Oslo:20270304T100000"),
        event("sync", "RECURRENCE-ID:20270315T090000Z", "STATUS:CANCELLED"),
        event(
            "sync", "RECURRENCE-ID;RANGE=THISANDFUTURE:20270322T090000Z", "DTSTART:20270322T100000Z", "DURATION:PT1H"
        ),
        event("off", *HOUR, "STATUS:CANCELLED"),
    )
    found = [f"{one.start.astimezone(OSLO):%d %H}" for one in records(path)]
    assert found == ["01 10", "04 10", "22 11", "29 11", "05 11"]


def test_the_window(tmp_path):
    daily = ("DTSTART:20200101T090000", "DURATION:PT1H")
    path = save(
        tmp_path / "a.ics",
        event("endless", *daily, "RRULE:FREQ=DAILY"),
        event("over", *daily, "RRULE:FREQ=DAILY;UNTIL=20200103"),
        event("once", *daily),
    )
    assert len(records(path)) == 90 + 1 + 365 + 1
    assert "1 recurring events do not occur from 2026-12-02 to 2028-03-01" in records(path, Notice)[0].text
    stated = records(path, window=("2020-01-02", date(2020, 1, 3)))
    assert [(one.name, one.start.day) for one in stated] == [("endless", 2), ("endless", 3), ("over", 2), ("over", 3)]
    with pytest.raises(GraphturnError, match=r"window= \(--window\)"):
        records(path, window=("2021-01-01", "2020-01-01"))


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["DTEND:20270303T100000Z"], "no DTSTART"),
        (["DTSTART:20271303T100000Z"], "20271303T100000Z"),
        (["DTSTART:20270303T100000Z", "DTEND:20270303T090000Z"], "ends before"),
        (["DTSTART:20270303T100000Z", "DURATION:long"], "uration"),
        ([*HOUR, "RRULE:FREQ=SECONDLY"], "times a day"),
        ([*HOUR, "RRULE:FREQ=DAILY;INTERVAL=0"], "times a day"),
        ([*HOUR, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"], "no day fits"),
        ([*HOUR, "RRULE:FREQ=SOMETIMES"], "SOMETIMES"),
    ],
)
def test_a_bad_event_is_reported_with_its_line(tmp_path, lines, reason):
    path = save(tmp_path / "a.ics", event("good", *HOUR), event("bad", *lines))
    (skipped,) = records(path, Skipped)
    assert (skipped.file, skipped.place, names(records(path))) == ("a.ics", "line 8", ["good"])
    assert reason in skipped.reason


def test_a_fault_in_what_is_not_read_costs_no_event_and_no_guest(tmp_path):
    guest = 'ATTENDEE;CN="Ann "Annie" Lee":mailto:ann@example.org'
    path = save(
        tmp_path / "a.ics",
        ["X-WR-CALDESC:two", "lines of text", "BEGIN:VTIMEZONE", "TZID:Unused", "END:VTIMEZONE"],
        ["BEGIN:VTODO", "DUE:", "END:VTODO"],
        event("talk", *HOUR, guest, "BEGIN:VALARM", "TRIGGER:soon", "END:VALARM"),
    )
    assert [(one.name, [person.id for person in one.attendees]) for one in records(path)] == [
        ("talk", ["ann@example.org"])
    ]
    assert not records(path, Skipped)


def test_calendars_as_people_save_them(tmp_path):
    alarm = ("BEGIN:VALARM", "SUMMARY:ring", f"ATTENDEE;{CY}", "END:VALARM")
    clean = save(tmp_path / "a.ics", event("Café\\, then C:\\\\new", *HOUR, f"ATTENDEE;{ANN}", *alarm)).read_bytes()
    (wanted,) = records(tmp_path / "a.ics")
    assert (wanted.name, names(wanted.attendees)) == ("Café, then C:\\new", ["Ann Lee"])
    for saved in [
        clean.decode().encode("utf-16"),
        clean.decode().encode("cp1252"),
        b"\xef\xbb\xbf" + clean.replace(b"\r\n", b"\n\n"),
        clean.replace(b"\xc3", b"\xc3\r\n "),
        clean.replace(b"DTSTART", b"dtstart").replace(b"VEVENT", b"vevent").replace(b"mailto:ann", b"MAILTO:Ann"),
        gzip.compress(clean),
    ]:
        (tmp_path / "a.txt").write_bytes(saved)
        assert records(tmp_path / "a.txt") == [wanted]
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("Calendar/a.ics", clean)
    assert records(tmp_path / "a.zip") == [wanted]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\n", "cut short"),
        ("BEGIN:VCALENDAR\nEND:VCALENDAR\nBEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\n", "cut short"),
        ("BEGIN:VCALENDAR\nBEGIN:VEVENT\nBEGIN:VEVENT\nEND:VEVENT\nEND:VCALENDAR\n", "line 2: the event does not end"),
        ("<html>Sign in</html>", "not a calendar"),
        ("BEGIN:VCALENDAR\n" + "BEGIN:X\n" * 100, "line 9 nests"),
    ],
)
def test_a_broken_file_is_an_error(tmp_path, text, message):
    (tmp_path / "a.ics").write_text(text)
    with pytest.raises(GraphturnError, match=message):
        records(tmp_path / "a.ics")


def test_copies_merge_by_uid(tmp_path):
    def invitation(cy, *lines):
        return event("plan", *lines, f"ORGANIZER;{ANN}", f"ATTENDEE;{BO}", f"ATTENDEE;PARTSTAT={cy};{CY}")

    later = ("DTSTART:20270303T120000Z", "DURATION:PT1H", "SEQUENCE:1")
    save(tmp_path / "ann.ics", invitation("NEEDS-ACTION", *later))
    save(tmp_path / "bo.ics", invitation("ACCEPTED", *HOUR))
    save(tmp_path / "cy@example.org.ics", invitation("DECLINED", *later), event("focus", *HOUR))
    found = [(one.name, one.start, one.organizer.name, names(one.attendees)) for one in records(tmp_path)]
    assert found == [("plan", at(3, 13), "Ann Lee", ["Ann Lee", "Bo Ek"]), ("focus", at(3, 10), "Cy Roe", ["Cy Roe"])]


def test_an_occurrence_that_a_guest_deleted_goes_on_without_them(tmp_path):
    people = (f"ORGANIZER;{ANN}", f"ATTENDEE;{BO}")
    save(tmp_path / "ann.ics", event("sync", *WEEKLY, *people))
    save(tmp_path / "bo.ics", event("sync", *WEEKLY, *people, "EXDATE:20270308T090000Z", "DTSTAMP:20270305T000000Z"))
    assert [len(one.attendees) for one in records(tmp_path)] == [2, 1, 2, 2, 2, 2]


def test_four_hundred_calendars(engine, tmp_path):
    people = [(f"Person{number} Example", f"p{number}@example.org") for number in range(400)]
    (tmp_path / "staff.csv").write_text("Name,Mail\n" + "".join(f"{name},{mail}\n" for name, mail in people))
    engine.load(tmp_path / "staff.csv")
    for number, (_, address) in enumerate(people):
        team = [f"ATTENDEE:mailto:{mail.upper()}" for _, mail in people[number // 4 * 4 :][:4]]
        own = event(f"own {number}", "DTSTART:20270304T090000Z", "DURATION:PT1H")
        save(tmp_path / "calendars" / f"{address}.ics", event(f"team {number // 4}", *HOUR, *team), own)
    report = engine.load(tmp_path / "calendars")
    assert (report.events, report.entities, report.skipped, report.warnings) == (500, 900, (), ())
    found = engine.events(person="Person399 Example")
    assert [(one.name, len(one.attendees)) for one in found] == [("team 99", 4), ("own 399", 1)]


def test_a_private_event_is_only_busy(engine, tmp_path):
    engine.load(office_records())
    people = (f"ORGANIZER;{ANN}", "ATTENDEE:mailto:wendy.parker@example.org")
    save(tmp_path / "all" / "a.ics", event("dismissal", *HOUR, *people, "LOCATION:Alpha", "CLASS:PRIVATE"))
    save(tmp_path / "all" / "b.ics", event("dismissal", *HOUR, *people, "LOCATION:Alpha"))
    save(tmp_path / "all" / "c.ics", event("scan", *HOUR, f"ORGANIZER;{BO}", "LOCATION:Clinic", "CLASS:CONFIDENTIAL"))
    engine.load(tmp_path / "all")
    busy = [one for one in engine.events() if one.name == "busy"]
    assert sorted(names(filter(None, [one.room, one.organizer, *one.attendees])) for one in busy) == [
        ["Alpha"],
        ["Ann Lee"],
        ["Bo Ek"],
        ["Wendy Parker"],
    ]
    own = "MATCH (e:GtEntity) WHERE e.key STARTS WITH $prefix RETURN e.name AS name"
    stored = str(engine.query(own, {"prefix": engine._keys.prefix}))
    assert "Bo Ek" in stored and not any(word in stored for word in ("dismissal", "scan", "Clinic"))


@pytest.mark.parametrize("order", ["staff rooms meetings", "meetings rooms staff", "."])
def test_attendees_and_rooms_join_in_any_order(engine, tmp_path, order):
    folder = tmp_path / "office"
    guests = ("ORGANIZER;CN=A. Lee:mailto:ann@example.org", "ATTENDEE:mailto:BO@example.org", f"ATTENDEE;{CY}")
    save(folder / "meetings", event("plan", *HOUR, *guests, "LOCATION:Meeting room AURORA"))
    (folder / "staff").write_text(STAFF)
    (folder / "rooms").write_text("Room,Floor\nAurora,2\n")
    (folder / "README.md").write_text("Exported on Monday, by hand, for the kiosk.")
    for replacing in (False, True):
        for name in order.split():
            report = engine.load(folder / name, replace=replacing)
            assert (report.skipped, report.warnings) == ((), ())
        (plan,) = engine.events(person="E100")
        assert (names(plan.attendees), plan.organizer.name) == (["Ann Lee", "Bo Ek", "Cy Roe"], "Ann Lee")
        assert (plan.room.name, plan.room.type, engine.find("Aurora")) == ("Aurora", "room", [plan.room])
        assert [one for one in engine.find("Bo Ek") if one.name == "Bo Ek"] == [plan.attendees[1]]
        assert sorted(fact.relation for fact in engine.facts("Bo Ek")) == ["attendee", "email", "office"]


def test_a_name_joins_only_someone_who_has_no_other_address(engine, tmp_path):
    (tmp_path / "staff.csv").write_text("Name,E-mail,Office\nAnn Lee,,101\nBo Ek,bo.ek@example.com,102\n")
    engine.load(tmp_path / "staff.csv")
    save(tmp_path / "all" / "x.ics", event("plan", *HOUR, f"ATTENDEE;{ANN}", f"ATTENDEE;{BO}"))
    save(tmp_path / "all" / "Bo Ek.ics", event("focus", *HOUR), event("at home", *HOUR, "TRANSP:TRANSPARENT"))
    engine.load(tmp_path / "all")
    assert names(engine.events(person="Ann Lee")) == ["plan"]
    assert names(engine.events(person="bo.ek@example.com")) == ["focus"]


def test_what_is_written_reads_back_the_same(tmp_path):
    ann, twin, odd = (
        EntityRecord(identity, name, "person", "person")
        for identity, name in [("1", "Ann Lee"), ("a/b", "Ann Lee"), ("3", 'Roe; "Cy": Jr, 3')]
    )
    room, group = EntityRecord("r1", "Aurora, east", "room", "room"), EntityRecord("Legal", "Legal", "group", "group")
    first = EventRecord(
        "e;1", "=1+1, <b>ü</b>; \\n " * 9 + "x", at(3, 9), at(3, 10), room, ann, (ann, twin, odd), group
    )
    events = [first, replace(first, id="e2", end=at(3, 9) + timedelta(days=2), room=None, organizer=None, group=None)]
    binary, text = io.BytesIO(), io.StringIO(newline="")
    for file in (binary, text):
        write_ics(events, file, {ann: "ann@example.org"})
    for content in (binary.getvalue(), text.getvalue().encode()):
        (tmp_path / "out.ics").write_bytes(content)
        assert records(tmp_path / "out.ics") == events
    assert b"mailto:ann@example.org" in content.replace(b"\r\n ", b"")
