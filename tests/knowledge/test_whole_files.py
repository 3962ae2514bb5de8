"""A load that replaces its source takes no damaged file for a statement that its facts are gone."""

import gzip
import json
import shutil

import pytest
from graphs import graph_of
from support import names

from graphturn import GraphturnError


def calendar(*titles):
    times = "DTSTART:20270303T090000Z\nDTEND:20270303T100000Z"
    events = "".join(f"BEGIN:VEVENT\nUID:{title}\nSUMMARY:{title}\n{times}\nEND:VEVENT\n" for title in titles)
    return f"BEGIN:VCALENDAR\n{events}END:VCALENDAR\n".encode()


def item(identity, name):
    labels = {"en": {"language": "en", "value": name}}
    return json.dumps({"id": identity, "type": "item", "labels": labels, "claims": {}})


TRIPLES = b'<http://e.org/Oslo> <http://e.org/river> "Aker" .\n<http://e.org/Rome> <http://e.org/river> "Tiber" .\n'
FILES = {
    "ann.ics": calendar("audit"),
    "bo.ics": calendar("picnic"),
    "staff.csv": b"Name,Office,Phone\nAnn Lee,101,555 01\nBo Ek,102,555 02\n",
    "films.txt": b"Alien|genre|Horror\nHeat|genre|Crime\nJaws|director|Spielberg\n",
    "tools.jsonl": b'{"name": "Hammer", "price": 10}\n{"name": "Rake", "price": 15}\n',
    "plants.json": b'[{"name": "Fern", "height": 30},\n{"name": "Oak", "height": 900}]\n',
    "rivers.nt": TRIPLES,
    "towns.ttl": b'@prefix e: <http://e.org/> .\ne:Bern e:river "Aare" .\ne:Graz e:river "Mur" .\n',
    "items.json": f"[\n{item('Q1', 'Vega')},\n{item('Q2', 'Sirius')}\n]\n".encode(),
    "packed.nt.gz": gzip.compress(TRIPLES.replace(b"river", b"water")),
}
DAMAGES = {
    "empty": lambda content: b"",
    "blank": lambda content: b"\xef\xbb\xbf \r\n",
    "cut short": lambda content: content[:-12],
    "zeroed": lambda content: b"\0\1" * 3 + bytes(len(content)),
    "a web page": lambda content: b"<!DOCTYPE html>\n<html>\n<body>Sign in</body>\n</html>\n",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "all").mkdir()
    for name, content in FILES.items():
        (tmp_path / "all" / name).write_bytes(content)
    return tmp_path / "all"


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_file_of_a_replaced_folder_changes_nothing(engine, folder, damage):
    assert engine.load(folder).skipped == ()
    before, accepted = graph_of(engine), []
    for name, content in FILES.items():
        (folder / name).write_bytes(DAMAGES[damage](content))
        try:
            engine.load(folder, replace=True)
            accepted.append(name)
        except GraphturnError as error:
            assert name in str(error)
        (folder / name).write_bytes(content)
    assert accepted == []
    assert graph_of(engine) == before


@pytest.mark.parametrize("content", [b"Name,Off", b"Name,Office,Phone\n,101,555 01\n"])
def test_a_table_that_gives_nothing_is_refused_unless_its_header_is_whole(engine, folder, content):
    engine.load(folder)
    (folder / "staff.csv").write_bytes(content)
    with pytest.raises(GraphturnError, match=r"staff\.csv .* would erase"):
        engine.load(folder, replace=True)
    assert names(engine.find("Bo Ek")) == ["Bo Ek"]
    (folder / "staff.csv").write_bytes(b"Name,Office,Phone\n")
    engine.load(folder, replace=True)
    assert engine.find("Bo Ek") == []


def test_a_zip_with_an_empty_calendar_changes_nothing(engine, folder):
    engine.load(shutil.make_archive(folder, "zip", folder))
    (folder / "bo.ics").write_bytes(b"")
    with pytest.raises(GraphturnError, match=r"all\.zip.bo\.ics is empty"):
        engine.load(shutil.make_archive(folder, "zip", folder), replace=True)
    assert names(engine.events()) == ["audit", "picnic"]


def test_what_is_only_untidy_is_refreshed_and_an_empty_calendar_is_believed(engine, folder):
    engine.load(folder)
    for name, content in {
        "bo.ics": calendar(),
        "logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\1",
        "notes.txt": b"Exported by hand on Monday.",
        "films.txt": b"Alien|genre|Horror\nHeat|genre\nJaws|director|Spielberg",
        "staff.csv": b"Name,Office,Phone\nAnn Lee,101\nCy Roe,103,555 03\nBo Ek,102",
        "plants.json": b'[{"name": "Fern", "height": 30}, 900]',
    }.items():
        (folder / name).write_bytes(content)
    assert {row.file for row in engine.load(folder, replace=True).skipped} == {"films.txt", "plants.json"}
    assert (names(engine.events()), names(engine.find("Cy Roe")), engine.find("Heat")) == (["audit"], ["Cy Roe"], [])
