"""Between loads, the newer version of a calendar's event wins, and a title that it hides is gone."""

from pathlib import Path

import pytest
from calendar_files import ANN, BO, CY, HOUR, PEOPLE, WEEKLY, event, save
from graphs import graph_of
from support import OSLO, Chat, at, names

from graphturn.loaders import Subset
from graphturn.store.names.log import read_segment

UID, TITLE = "u1@example.org", "dismissal talk"
PRIVATE, CANCELLED, NEWER = "CLASS:PRIVATE", "STATUS:CANCELLED", "SEQUENCE:1"
SECOND = ("RECURRENCE-ID:20270308T090000Z", "DTSTART:20270308T090000Z", "DURATION:PT1H")
MONDAYS = ["03-01", "03-08", "03-15", "03-22", "03-29", "04-05"]
FORMAT_1 = Path(__file__).parents[1] / "store" / "format_1" / "calendar.jsonl"


def talk(*lines, uid=UID):
    return event(uid, *lines, title=TITLE)


@pytest.fixture
def load(engine, tmp_path):
    def load_events(*events, file="a.ics", **options):
        return engine.load(save(tmp_path / file, *events), **options)

    return load_events


def agenda(engine):
    return sorted(
        (f"{one.start.astimezone(OSLO):%m-%d %H}", one.name, *names(filter(None, (one.room, *one.attendees))))
        for one in engine.events()
    )


def named(*days, hour=10):
    return [(f"{day} {hour}", TITLE, "Ann Lee", "Bo Ek") for day in days]


def busy(*days, hour=10):
    return [(f"{day} {hour}", "busy", person) for day in days for person in ("Ann Lee", "Bo Ek")]


def assert_no_trace(engine, tmp_path, *words):
    knowledge = engine._pipeline.knowledge
    segments = [read_segment(knowledge.reader, knowledge.keys, part) for part in knowledge.catalog().parts]
    texts = [str(segment.entities.to_pylist()) for segment in segments]
    for name in ("out.jsonl", "out.tsv", "out.ics"):
        engine.export(tmp_path / name)
        texts.append((tmp_path / name).read_text())
    assert [word for word in words if engine.find(word) or any(word in text for text in texts)] == []


@pytest.mark.parametrize("file", ["a.ics", "b.ics"])
@pytest.mark.parametrize("mark", [PRIVATE, CANCELLED])
@pytest.mark.parametrize(("times", "days"), [(HOUR, ["03-03"]), (WEEKLY, MONDAYS)])
def test_an_event_that_turns_private_or_cancelled_leaves_no_title(engine, load, tmp_path, times, days, mark, file):
    engine.add([(f"film {number}", "genre", "Drama") for number in range(100)])
    load(talk(*times, *PEOPLE, "LOCATION:Harbour Clinic"))
    report = load(talk(*times, *PEOPLE, "LOCATION:Harbour Clinic", mark), file=file)
    assert (agenda(engine), report.warnings) == (busy(*days) if mark == PRIVATE else [], ())
    assert_no_trace(engine, tmp_path, "dismissal", "Harbour")
    before = graph_of(engine)
    load(talk(*times, *PEOPLE, "LOCATION:Harbour Clinic", mark), file=file)
    assert graph_of(engine) == before


@pytest.mark.parametrize("mark", [PRIVATE, CANCELLED])
def test_a_dialogue_that_has_heard_of_it_is_not_told_again(engine, load, tmp_path, mark):
    load(talk(*HOUR, *PEOPLE))
    ann, bo = Chat(engine, user="Ann Lee"), Chat(engine, user="Bo Ek")
    assert TITLE in bo("what's on my calendar tomorrow").text
    assert ann("cancel the dismissal talk", "yes").outcome == "changed"
    load(talk(*HOUR, *PEOPLE, mark))
    replies = [bo("when is it"), bo("what's on my calendar tomorrow"), ann("undo that"), ann("no")]
    assert [reply.text for reply in replies if "dismissal" in reply.text] == []
    for chat in (ann, bo):
        engine.forget(chat.settings["dialogue"])
    assert_no_trace(engine, tmp_path, "dismissal")


def test_one_persons_event_turns_private_under_its_own_id(engine, load, tmp_path):
    own = (
        *HOUR,
        f"ORGANIZER;{ANN}",
        "LOCATION:Harbour Clinic",
        "X-GRAPHTURN-GROUP;X-GRAPHTURN-ENTITY=group/group/1:Legal",
    )
    load(talk(*own))
    load(talk(*own, PRIVATE))
    assert (agenda(engine), engine.events()[0].id) == ([("03-03 10", "busy", "Ann Lee")], UID)
    assert_no_trace(engine, tmp_path, "dismissal", "Harbour", "Legal")


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ((*SECOND, *PEOPLE, PRIVATE), [*named("03-01"), *busy("03-08"), *named(*MONDAYS[2:])]),
        ((SECOND[0], CANCELLED), named("03-01", *MONDAYS[2:])),
        (("RECURRENCE-ID;RANGE=THISANDFUTURE:20270315T090000Z", CANCELLED), named(*MONDAYS[:2])),
        (
            (
                "RECURRENCE-ID;RANGE=THISANDFUTURE:20270315T090000Z",
                *("DTSTART;TZID=Europe/Oslo:20270315T120000", "DURATION:PT1H", *PEOPLE, PRIVATE),
            ),
            [*named(*MONDAYS[:2]), *busy(*MONDAYS[2:], hour=12)],
        ),
    ],
)
@pytest.mark.parametrize("alone", [True, False])
def test_an_occurrence_changes_and_the_old_series_does_not_undo_that(engine, load, lines, left, alone):
    series, change = talk(*WEEKLY, *PEOPLE), talk(*lines, NEWER)
    load(series)
    assert (load(change, file="b.ics") if alone else load(series, change)).warnings == ()
    assert agenda(engine) == left
    assert "older versions" in load(series).warnings[0]
    assert agenda(engine) == left


def test_a_series_loses_its_old_hour_and_its_excepted_days(engine, load):
    load(talk(*WEEKLY, *PEOPLE))
    load(talk(WEEKLY[0].replace("T10", "T11"), *WEEKLY[1:], *PEOPLE, "EXDATE:20270308T100000Z"))
    assert agenda(engine) == named("03-01", *MONDAYS[2:], hour=11)


def test_a_private_event_loses_a_guest_moves_and_turns_public(engine, load):
    later = ("DTSTART:20270303T120000Z", "DURATION:PT1H")
    load(talk(*HOUR, *PEOPLE, f"ATTENDEE;{CY}", PRIVATE))
    load(talk(*later, *PEOPLE, PRIVATE))
    assert agenda(engine) == busy("03-03", hour=13)
    load(talk(*later, *PEOPLE))
    assert agenda(engine) == named("03-03", hour=13)


def test_a_place_goes_with_its_last_event(engine, load):
    load(talk(*HOUR, "LOCATION:Harbour Clinic"), event("picnic", *HOUR, "LOCATION:Lighthouse Park"))
    load(talk(*HOUR, "LOCATION:Town Hall"), event("picnic", *HOUR, "LOCATION:Harbour Clinic"))
    assert agenda(engine) == [("03-03 10", TITLE, "Town Hall"), ("03-03 10", "picnic", "Harbour Clinic")]
    assert engine.find("Lighthouse Park") == []


def test_a_cancellation_needs_only_the_uid(engine, load):
    load(talk(*WEEKLY, *PEOPLE), event("other", *HOUR))
    report = load(["METHOD:CANCEL", "BEGIN:VEVENT", f"UID:{UID}", NEWER, "END:VEVENT"], file="b.ics")
    assert (agenda(engine), report.skipped, report.entities) == ([("03-03 10", "other")], (), 0)


@pytest.mark.parametrize("mark", [PRIVATE, CANCELLED])
@pytest.mark.parametrize(
    ("old", "new", "file"),
    [
        ((), (NEWER,), "a.ics"),
        (("DTSTAMP:20270101T000000Z",), ("DTSTAMP:20270102T000000Z",), "a.ics"),
        (("LAST-MODIFIED:20270201T000000Z",), (NEWER, "LAST-MODIFIED:20270101T000000Z"), "b.ics"),
        ((), (), "b.ics"),
    ],
)
def test_an_older_version_brings_no_title_back(engine, load, tmp_path, old, new, file, mark):
    load(talk(*HOUR, *PEOPLE, mark, *new))
    assert "older versions" in load(talk(*HOUR, *PEOPLE, "LOCATION:Harbour Clinic", *old), file=file).warnings[0]
    assert agenda(engine) == (busy("03-03") if mark == PRIVATE else [])
    assert_no_trace(engine, tmp_path, "dismissal", "Harbour")
    load(talk(*HOUR, *PEOPLE, "SEQUENCE:2"), file=file)
    assert agenda(engine) == named("03-03")


def test_an_old_export_brings_no_title_back_and_an_archive_keeps_the_versions(engine, load, open_engine, tmp_path):
    load(talk(*WEEKLY, *PEOPLE, NEWER, "DTSTAMP:20200101T000000Z"))
    engine.export(tmp_path / "old.ics")
    load(talk(*WEEKLY, *PEOPLE, NEWER, "DTSTAMP:20200102T000000Z", CANCELLED))
    engine.export(tmp_path / "all.jsonl")
    restored = open_engine(store=":memory:", auth=None)
    restored.load(tmp_path / "all.jsonl")
    for own in (engine, restored):
        own.load(tmp_path / "old.ics")
        assert (agenda(own), own.find("cancelled event")) == ([], [])


def test_replace_takes_a_source_back_to_its_older_version(engine, load):
    load(talk(*HOUR, *PEOPLE))
    before = graph_of(engine)
    load(talk(*HOUR, *PEOPLE, NEWER, CANCELLED))
    assert load(talk(*HOUR, *PEOPLE), replace=True).warnings == ()
    assert graph_of(engine) == before


def test_an_older_copy_keeps_the_event_when_the_newer_source_goes(engine, load):
    load(talk(*HOUR, *PEOPLE, "DTSTAMP:20270102T000000Z"))
    assert load(talk(*HOUR, *PEOPLE, "DTSTAMP:20270101T000000Z"), file="b.ics").warnings == ()
    engine.load([], source="a.ics", replace=True)
    assert agenda(engine) == named("03-03")


def test_what_is_loaded_follows_its_calendar_outside_the_window_too(engine, load):
    load(talk(*WEEKLY, *PEOPLE), talk(*HOUR, *PEOPLE, uid="u2@example.org"))
    hidden = talk(*WEEKLY, *PEOPLE, PRIVATE), talk(*HOUR, *PEOPLE, PRIVATE, uid="u2@example.org")
    load(*hidden, window=("2027-04-01", "2027-04-30"))
    assert agenda(engine) == sorted(busy("03-03", *MONDAYS))
    load(*hidden, window=("2027-04-01", "2027-04-30"), replace=True)
    assert agenda(engine) == busy("04-05")


def test_a_subset_drops_nothing_but_a_hidden_title(engine, load):
    others = event("other", *WEEKLY, f"ORGANIZER;{BO}"), event("chosen", *HOUR)
    load(talk(*HOUR, f"ORGANIZER;{ANN}"), *others)
    load(talk(*HOUR, f"ORGANIZER;{ANN}", PRIVATE), *others, subset=Subset(seeds=("chosen",)))
    assert sorted(names(engine.events())) == ["chosen", *["other"] * 6]


def test_two_files_that_count_from_one_cancel_only_their_own(engine, load):
    lunch = ("DTSTART:20270304T110000Z", "DURATION:PT1H")
    load(event("1", *lunch, title="lunch"), event("2", *lunch, "RRULE:FREQ=DAILY;COUNT=2", title="walk"))
    before = agenda(engine)
    load(talk(*HOUR, *PEOPLE, uid="1"), talk(*WEEKLY, *PEOPLE, uid="2"), file="b.ics")
    assert agenda(engine) == sorted([*before, *named("03-03", *MONDAYS)])
    load(talk(*HOUR, CANCELLED, uid="1"), talk(*WEEKLY, CANCELLED, uid="2"), file="c.ics")
    assert agenda(engine) == before


def test_a_dialogues_move_outlasts_a_new_stamp_but_not_privacy(engine, load):
    load(talk(*HOUR, *PEOPLE))
    Chat(engine, user="Ann Lee")("move the dismissal talk to 2 pm", "yes")
    assert load(talk(*HOUR, *PEOPLE, NEWER)).warnings == ()
    assert [one.start for one in engine.events()] == [at(3, 14)]
    assert load(talk(*HOUR, *PEOPLE, NEWER, PRIVATE)).warnings == (
        "An event on 2027-03-03 was changed here, and is private, moved or cancelled in a.ics. The source wins.",
    )
    assert agenda(engine) == busy("03-03")


@pytest.mark.parametrize("file", ["a.ics", "b.ics"])
def test_events_of_format_1_give_way_too(engine, load, tmp_path, file):
    engine.load(FORMAT_1)
    load(
        talk(*HOUR, *PEOPLE, CANCELLED, uid="single@example.org"),
        talk(*WEEKLY, *PEOPLE, PRIVATE, uid="series@example.org"),
        talk("DTSTART:20270304T090000Z", "DURATION:PT1H", *PEOPLE, PRIVATE, uid="private@example.org"),
        ["BEGIN:VEVENT", "UID:private-series@example.org", CANCELLED, "END:VEVENT"],
        file=file,
    )
    assert agenda(engine) == sorted(busy("03-04", *MONDAYS))
    assert_no_trace(engine, tmp_path, "dismissal", "Harbour")
