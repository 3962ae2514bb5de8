"""Each sample loads with the counts that another reader gives, and answers questions."""

import csv
import json
from datetime import UTC, date, datetime
from pathlib import Path

import icalendar
import openpyxl
import pytest
import recurring_ical_events
from support import OSLO, Chat, at, named_event, names

EXAMPLES = Path(__file__).parent.parent.parent / "examples"


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def answers(engine, question, **settings):
    return sorted(names(Chat(engine, **settings)(question).answers))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_the_staff_list(engine, tmp_path, suffix):
    rows, path = rows_of(EXAMPLES / "staff.csv"), tmp_path / f"staff{suffix}"
    if suffix == ".xlsx":
        book = openpyxl.Workbook()
        book.active.append(list(rows[0]))
        for row in rows:
            book.active.append(list({**row, "Started": date.fromisoformat(row["Started"])}.values()))
        book.save(path)
    else:
        lines = "\n".join(map(json.dumps, rows))
        path.write_text(lines if suffix == ".jsonl" else (EXAMPLES / "staff.csv").read_text("utf-8"), "utf-8")
    report = engine.load(path)
    values = [value for row in rows for cell in list(row.values())[2:] if cell for value in cell.split("; ")]
    assert (report.entities, report.facts) == (len(rows) + len(set(values)), len(values))
    assert (report.skipped, report.warnings) == ((), ())
    assert answers(engine, "where is Amara's office") == ["014"]
    assert answers(engine, "what is Tomas Berg's phone number") == ["+1 555 0117"]
    assert answers(engine, "what is Jose Alvarez's email") == ["jose.alvarez@example.org"]
    assert answers(engine, "which department is Priya in") == ["Engineering"]
    assert answers(engine, "who is in the Finance group") == ["José Álvarez", "Tomas Berg"]
    assert answers(engine, "what is Nora Lindqvist's job title") == ["Head of design"]


def test_the_office_with_its_calendar(engine):
    reports = [engine.load(EXAMPLES / name) for name in ("staff.csv", "rooms.csv", "team.ics")]
    assert (reports[2].events, reports[2].warnings) == (6 + 3, ())
    assert answers(engine, "who is attending the budget review") == ["José Álvarez", "Tomas Berg"]
    assert answers(engine, "where is the budget review") == ["Birch"]
    assert answers(engine, "who is organizing the summer outing") == ["Amara Okafor"]
    assert "Nora Lindqvist is free" in Chat(engine)("is Nora free tomorrow at 9").text
    private = Chat(engine)("is Priya free tomorrow at 1 pm").text
    assert "Priya Raman is busy" in private and "dent" not in private.lower()
    nora = Chat(engine, user="nora.lindqvist@example.org")
    assert nora("book a meeting with Hana tomorrow at 11 in Birch for an hour", "call it kickoff", "yes").changes
    booked = named_event(engine, "kickoff")
    assert (booked.start, booked.room, names(booked.attendees)) == (
        at(3, 11),
        named_event(engine, "budget review").room,
        ["Hana Sato", "Nora Lindqvist"],
    )


def test_the_table_of_films(engine, data):
    rows = rows_of(data / "tables" / "movies.csv")
    facts = {
        (row["movieId"], column, " ".join(value.split()))
        for row in rows
        for column in ("released", "actors", "director", "genres", "imdbRating")
        for value in row[column].split("|")
        if value.strip()
    }
    report = engine.load(data / "tables" / "movies.csv")
    assert (report.entities, report.facts) == (len(rows) + len({fact[2] for fact in facts}), len(facts))
    assert (report.skipped, report.warnings) == ((), ())
    assert answers(engine, "who directed Toy Story") == ["John Lasseter"]
    assert answers(engine, "who starred in Casino") == ["James Woods", "Joe Pesci", "Robert De Niro", "Sharon Stone"]
    assert answers(engine, "when was GoldenEye released") == ["1995-11-17"]
    assert answers(engine, "what genre is Jumanji") == ["Adventure", "Children", "Fantasy"]
    assert answers(engine, "what is the rating of Toy Story") == ["8.3"]
    assert answers(engine, "who directed The American President") == ["Rob Reiner"]
    directed = sorted(row["title"] for row in rows if "Michael Mann" in row["director"].split("|"))
    assert answers(engine, "which movies did Michael Mann direct") == directed


def instant(value):
    return (value if isinstance(value, datetime) else datetime(*value.timetuple()[:3], tzinfo=OSLO)).astimezone(UTC)


@pytest.mark.parametrize(
    ("name", "today", "days"),
    [
        ("google-recurring", "2024-01-08", ["January 9", "January 10", "January 17", "February 15", "April 4"]),
        ("no-end-time", "2019-01-10", ["January 17", "February 28", "January 18"]),
        ("outlook-holidays", "2019-01-02", ["January 6", "April 19", "May 1", "October 3", "December 25"]),
    ],
)
def test_exported_calendars(engine, data, name, today, days):
    path = data / "calendars" / f"{name}.ics"
    whole = recurring_ical_events.of(icalendar.Calendar.from_ical(path.read_bytes()))
    wanted = sorted(instant(event["DTSTART"].dt) for event in whole.between(date(2000, 1, 1), date(2026, 1, 1)))
    report = engine.load(path, window=("2000-01-01", "2025-12-31"))
    assert (report.events, report.skipped) == (len(wanted), ())
    assert sorted(instant(event.start) for event in engine.events()) == wanted
    now = datetime.fromisoformat(today)
    for asked in days:
        day = datetime.strptime(f"{asked} {now.year}", "%B %d %Y").date()
        titles = sorted(" ".join(event.get("SUMMARY", "untitled event").split()) for event in whole.at(day))
        assert answers(engine, f"what events are there on {asked}", now=now) == titles
