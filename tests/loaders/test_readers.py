import bz2
import gzip
import json
import lzma
from datetime import datetime

import pytest
from support import event, office_data, person

from graphturn import GraphturnError
from graphturn_loaders import EventRecord, FactRecord, Notice, Skipped, read
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected

FACTS = [FactRecord("Amélie", "directed_by", "Jean-Pierre Jeunet"), FactRecord("I, Robot", "year", "2004")]
CLEAN = "Amélie|directed_by|Jean-Pierre Jeunet\nI, Robot|year|2004\n"


def held(path):
    return [record for record in read(path) if not isinstance(record, Detected)]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("|", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("|", ";").encode("cp1252"),
        gzip.compress(CLEAN.encode(), mtime=0),
        "object|subject|relation\nJean-Pierre Jeunet|Amélie|directed_by\n2004|I, Robot|year\n".encode(),
        b"sep=,\nSubject, Relation, Object\n"
        + 'Amélie,directed_by,Jean-Pierre Jeunet\n,,\n"I, Robot", year,2004,\n'.encode(),
    ],
)
def test_triples_as_people_save_them(tmp_path, saved):
    (tmp_path / "facts.txt").write_bytes(saved)
    assert held(tmp_path / "facts.txt") == FACTS


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_the_content_says_how_a_file_is_compressed(tmp_path, pack):
    (tmp_path / "facts.txt.gz").write_bytes(pack(CLEAN.encode()))
    assert held(tmp_path / "facts.txt.gz") == FACTS


@pytest.mark.parametrize(
    "start",
    [gzip.compress(b"", mtime=0)[:10], bz2.compress(b"a")[:10], lzma.compress(b"")[:12], b"\x28\xb5\x2f\xfd"],
    ids=["gzip", "bzip2", "xz", "zstd"],
)
def test_damaged_compression_is_an_error(tmp_path, start):
    (tmp_path / "facts.txt").write_bytes(start + b"\xff" * 2_000)
    with pytest.raises(GraphturnError, match="whole and readable"):
        held(tmp_path / "facts.txt")


def test_quotes_in_a_name_stay(tmp_path):
    (tmp_path / "facts.tsv").write_text('"Heroes"\tby\tDavid Bowie\n"Weird Al\tis\tfunny\n')
    assert [fact.subject for fact in held(tmp_path / "facts.tsv")] == ['"Heroes"', '"Weird Al']


def test_bad_rows_are_reported_with_their_lines(tmp_path):
    (tmp_path / "facts.txt").write_text("a|b|c\nonly|two\nd||f\ng|h|i\n")
    records = held(tmp_path / "facts.txt")
    assert [record.place for record in records if isinstance(record, Skipped)] == ["line 2", "line 3"]
    assert len(records) == 4


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"just some\nprose here\n", "does not hold triples"),
        ("a.txt", b"\x00\x01\x02", "not a text file"),
        ("a.txt.gz", gzip.compress(b"a|b|c\n" * 9000, mtime=0)[:-20], "whole and readable"),
        ("a.json", b'{"people": [', "line 1 is not valid JSON: .* column 13"),
        ("a.json", b"12", "not rows"),
        ("a.json", b'{"D1": {"data": {"people": []}}, "D2": {"data": {}}}', "holds 2 dialogues"),
    ],
)
def test_malformed_files(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(GraphturnError, match=message):
        list(read(tmp_path / name))


def test_an_organization_reports_what_it_cannot_use(tmp_path):
    events = [
        event("x", "odd", 2, "noon", "13:00", "Alpha", "Mark Suarez"),
        event("y", "visit", 2, "9:00", "10:00", "270", "A Guest"),
    ]
    (tmp_path / "o.json").write_text(json.dumps(office_data([{"group": "Legal"}], events)))
    records = list(read(tmp_path / "o.json"))
    assert [one.place for one in records if isinstance(one, Skipped)] == ["people item 8", "events item 5"]
    assert ["A Guest" in one.text for one in records if isinstance(one, Notice)] == [True]
    assert [one.room.type for one in records if isinstance(one, EventRecord) and one.id == "y"] == ["office"]


def test_a_room_in_another_case_is_the_same_room(tmp_path):
    (tmp_path / "o.json").write_text(
        json.dumps(office_data(events=[event("x", "talk", 5, "09:00", "10:00", "ALPHA", "mark suarez")]))
    )
    (talk,) = [one for one in read(tmp_path / "o.json") if isinstance(one, EventRecord) and one.id == "x"]
    assert (talk.room.name, talk.organizer.name) == ("Alpha", "Mark Suarez")


def test_a_persons_own_calendar_tells_namesakes_apart(tmp_path):
    twins = [person("Ann Lee", office="501"), person("Ann Lee", office="502", calendar=[{"id": "x"}])]
    (tmp_path / "o.json").write_text(
        json.dumps(office_data(twins, [event("x", "talk", 5, "09:00", "10:00", "Alpha", "Ann Lee")]))
    )
    (talk,) = [one for one in read(tmp_path / "o.json") if isinstance(one, EventRecord) and one.id == "x"]
    assert talk.organizer.id == "id-502"


@pytest.mark.parametrize(
    ("day", "start", "dates"),
    [("25/03/2027", "2:30 PM", None), ("March 25, 2027", "14.30", None), ("2027/3/25", "14:30:00", "mdy")],
)
def test_an_organization_spells_dates_and_keys_in_many_ways(tmp_path, day, start, dates):
    talk = {"Title": "talk", "Date": day, "Start time": start, "endTime": "24:00", "Attendees": [{"name": "ann lee"}]}
    people = [{"First name": "Ann", "Last name": "Lee", "Department": "Legal"}]
    (tmp_path / "o.json").write_text(json.dumps({"People": people, "Events": [talk]}))
    records = list(read(tmp_path / "o.json", Options(dates=dates)))
    (found,) = [one for one in records if isinstance(one, EventRecord)]
    assert (found.start, found.end) == (datetime(2027, 3, 25, 14, 30), datetime(2027, 3, 26))
    assert [(one.subject, one.object.name) for one in records if isinstance(one, FactRecord)] == [
        (found.attendees[0], "Legal")
    ]


def test_an_organizations_ambiguous_date_needs_the_option(tmp_path):
    talk = {**event("x", "talk", 3, "09:00", "10:00", "Alpha", "Ann Lee"), "date": "03/04/2027"}
    (tmp_path / "o.json").write_text(json.dumps({"events": [talk]}))
    with pytest.raises(GraphturnError, match=r"event talk: 03/04/2027 is 3 April or 4 March.*--dates"):
        list(read(tmp_path / "o.json"))
    records = read(tmp_path / "o.json", Options(dates="mdy"))
    assert [one.start.month for one in records if isinstance(one, EventRecord)] == [3]
