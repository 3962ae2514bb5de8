import gzip
import uuid

import pytest
from graphs import batch, graph_of
from support import FILMS, NOW, Chat, at, named_event, names, run_cli

from graphturn import Engine, GraphturnError
from graphturn.loaders import EntityRecord, FactRecord

AWKWARD = [
    ("=1+1", 'a "b"', "<b>x</b>"),
    ("tab\there", "a|b", "one, two"),
    ('"Quoted"', "is", "014"),
    ("é", "is", "NA"),
]


@pytest.fixture
def other(place, request, tmp_path):
    """An engine on the other kind of store."""
    if "auth" in place:
        elsewhere = {"store": str(tmp_path / "other.graph")}
    else:
        elsewhere = request.getfixturevalue("neo4j_place") | {"namespace": uuid.uuid4().hex}
    with Engine.open(**elsewhere, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        yield engine


@pytest.fixture
def empty():
    with Engine.open(":memory:", timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        yield engine


def test_an_archive_moves_everything_and_a_dialogue_goes_on(wendy, other, tmp_path):
    engine, path = wendy.engine, tmp_path / "all.jsonl.gz"
    dune = EntityRecord("tt1", "Dune", "film", "imdb", ("Der Wüstenplanet",))
    engine.load([FactRecord(dune, "by", EntityRecord.reference("nm1", "imdb")), FactRecord(dune, "plot", "x\n" * 400)])
    engine.add([*FILMS, *AWKWARD], source="a")
    engine.add(FILMS[:2], source="b")
    Chat(engine, dialogue="films/ü")("who directed Witness", "who starred in it")
    engine.remove(engine.facts("Peter Weir"))
    Chat(engine, dialogue="erased", user="Wendy Parker")("cancel the web readiness status update", "yes")
    engine.forget("erased")
    wendy("move the design review to 4", "yes")
    assert wendy("book a meeting with Mark tomorrow from 2 to 3 in Beta called budget").awaiting == "confirmation"

    engine.export(path)
    report = other.load(path)
    graph = graph_of(engine)
    assert all(held for part, held in graph.items() if part != "qualifiers")
    assert graph_of(other) == graph
    assert (report.events, report.facts) == (3, graph["FACT"].total())
    assert other.load(path) == report
    assert graph_of(other) == graph
    assert (names(other.find("Der Wüstenplanet")), other.find("Peter Weir")) == (["Dune"], [])
    other.export(tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_bytes() == gzip.decompress(path.read_bytes())

    there = Chat(other, **wendy.settings)
    assert there("yes").outcome == "changed"
    assert named_event(other, "budget").start == at(3, 14)
    assert names(other.turn("when was it released", dialogue="films/ü").answers) == ["1985"]


@pytest.mark.quick
def test_an_archive_overwrites_no_change_unless_it_is_to_replace(wendy, tmp_path):
    engine, path = wendy.engine, tmp_path / "all.jsonl"
    wendy("hello")
    engine.export(path)
    wendy("move the design review to 4", "yes")
    before = graph_of(engine)
    event, dialogue = engine.load(path).warnings
    assert event == "design review differs between this store and all.jsonl. It stays as it is here."
    assert wendy.settings["dialogue"] in dialogue
    assert graph_of(engine) == before
    assert "The source wins" in engine.load(path, replace=True).warnings[0]
    assert named_event(engine, "design review").start == at(2, 14)
    assert graph_of(engine)["FACT"] == before["FACT"]
    assert len(engine.history(wendy.settings["dialogue"])) == 6


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [*lines[:3], *lines[4:]], "lines were added or removed"),
        (lambda lines: [*lines[:5], lines[5][:20]], "line 6 is not a line of an archive"),
        (lambda lines: [lines[0], '{"entity": {"id": 1}}', *lines[2:]], "line 2"),
        (lambda lines: ['{"graphturn": 99}', *lines[1:]], "format 99.*Upgrade"),
    ],
)
def test_a_damaged_archive_loads_nothing(empty, tmp_path, damage, message):
    path = tmp_path / "all.jsonl"
    with Engine.open(":memory:") as engine:
        engine.add(FILMS)
        engine.export(path)
    path.write_text("\n".join(damage(path.read_text().splitlines())))
    with pytest.raises(GraphturnError, match=message):
        empty.load(path)
    assert empty.find("Alien") == []


@pytest.mark.parametrize("name", ["facts.tsv", "facts.csv", "facts.txt.xz"])
def test_triples_read_back_as_the_same_facts(engine, empty, tmp_path, name):
    engine.load([batch([*FILMS, *AWKWARD])], source="films")
    expected = graph_of(engine)
    engine.add(FILMS[:3], source="again")
    engine.export(tmp_path / name)
    assert empty.load(tmp_path / name, source="films").skipped == ()
    assert graph_of(empty) == expected


def test_a_calendar_reads_back_as_the_same_events(wendy, empty, tmp_path):
    def described(engine):
        return [
            (one.id, one.name, one.start, one.end, one.room.name, one.organizer.name, names(one.attendees))
            for one in engine.events()
        ]

    wendy("cancel the design review", "yes")
    wendy.engine.export(tmp_path / "office.ics")
    assert "mailto:mark.suarez@example.org" in (tmp_path / "office.ics").read_text().replace("\n ", "")
    assert empty.load(tmp_path / "office.ics").events == 3
    assert described(empty) == described(wendy.engine)


def test_a_failed_export_leaves_the_files_as_they_were(tmp_path):
    store, last = tmp_path / "office.db", tmp_path / "last.jsonl"
    last.write_text("the last backup")
    with Engine.open(store) as engine:
        engine.add(FILMS)
        with pytest.raises(ZeroDivisionError):
            engine.export(last, progress=lambda *_: 1 / 0)
        for path, message in (
            (store, "is a store"),
            (tmp_path / "no/a.tsv", "folder that exists"),
            (tmp_path, "plain"),
        ):
            with pytest.raises(GraphturnError, match=message):
                engine.export(path)
        with pytest.raises(GraphturnError, match=r"no export as \.ttl"):
            engine.export(tmp_path / "a.ttl")
    assert (last.read_text(), sorted(tmp_path.iterdir())) == ("the last backup", [last, store])


@pytest.mark.slow
def test_the_commands_load_and_export(tmp_path):
    place, facts = {"store": str(tmp_path / "a.graph")}, tmp_path / "facts.txt"
    facts.write_text("Alien|genre|Horror\nHeat|genre\nJaws|genre|Horror\n")
    preview = run_cli(place, "load", facts, "--dry-run")
    assert "fact: Alien | genre | Horror" in preview.stdout
    assert "line 2" in preview.stderr
    assert "There is no store" in run_cli(place, "export", tmp_path / "out.tsv").stderr
    assert run_cli(place, "load", facts).stdout == "facts.txt: 3 entities, 2 facts, 0 events\n"
    assert run_cli(place, "export", tmp_path / "out.csv").returncode == 0
    assert (tmp_path / "out.csv").read_text() == "subject,relation,object\nAlien,genre,Horror\nJaws,genre,Horror\n"
