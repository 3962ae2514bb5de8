"""Loads that are repeated, cut short, replaced or made beside other writers."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from graphs import batch, films, graph_of
from support import at, event, named_event, names, office_data, office_records

from graphturn import Engine, GraphturnError
from graphturn.ingest import writer
from graphturn.loaders import EntityRecord, EventRecord, FactRecord, Skipped
from graphturn.store.names.segment import Segment
from graphturn_loaders.organization import organization_records

reference = EntityRecord.reference


def everything(engine, hub):
    return sorted((fact.subject.name, fact.relation, fact.sources) for fact in engine.facts(hub))


def clean(*loads):
    with Engine.open(":memory:", timezone="Europe/Oslo") as engine:
        for records in loads:
            engine.load(records)
        return graph_of(engine)


def test_loading_twice_adds_nothing(engine):
    first, before = engine.load(office_records(), source="office"), graph_of(engine)
    assert (first.entities, first.facts, first.events) == (40, 52, 4)
    assert engine.load(office_records(), source="office") == first
    assert graph_of(engine) == before
    assert len(engine.find("Mark Suarez")) == 1


@pytest.mark.quick
def test_batches_and_single_facts_give_one_graph(engine):
    facts = [*films(range(400)), ("a\x01b\x02", "tab\there", "014"), ("a:b", "is", "x" * 40_000), ("€5", "is", "3.5")]
    report = engine.load([batch(facts[:300]), *(FactRecord(*fact) for fact in facts[200:500]), batch(facts[400:])])
    assert (report.entities, report.facts) == (507, 803)
    assert graph_of(engine) == clean(FactRecord(*fact) for fact in facts)
    assert [fact.object.value for name in ("film 7", "a\x01b\x02") for fact in engine.facts(name)] == [None, 1907, None]


def test_descriptions_far_apart_in_a_load_are_merged(engine, monkeypatch):
    monkeypatch.setattr("graphturn.ingest.numbering._MOST_RECORDS", 2)
    monkeypatch.setattr("graphturn.ingest.numbering._LEAST_WAITING", 5)
    filler = [FactRecord(*fact) for fact in films(range(20))]
    first, later = EntityRecord("1", "Dune", None, "x", ("Arrakis",)), EntityRecord("1", "Duna", "film", "x")
    report = engine.load([FactRecord(reference("1", "x"), "year", "1984"), *filler, first, *filler, later, first])
    assert (report.facts, len(report.warnings)) == (41, 1)
    assert {engine.find(name)[0] for name in ("Dune", "Arrakis", "Duna")} == {engine.facts("1984")[0].subject}
    assert engine.find("Dune")[0].type == "film"


def test_a_reference_finds_its_row_in_any_load(engine):
    alien, scott = EntityRecord("t1", "Alien", "film", "imdb"), EntityRecord("n1", "Ridley Scott", "person", "imdb")
    credit = FactRecord(reference("t1", "imdb"), "directed_by", reference("n1", "imdb"))
    assert engine.load([credit, alien]).warnings == ("1 id is referred to and has no row: n1. It keeps its id.",)
    assert engine.find("n1") == []
    engine.load([scott], source="people")
    assert engine.load([credit]).warnings == ()
    assert [(fact.subject.name, fact.object.name) for fact in engine.facts("Ridley Scott")] == [
        (alien.name, scott.name)
    ]


@pytest.mark.parametrize("step", ["entities", "events", "facts"])
def test_a_load_that_stops_midway_is_completed_by_the_next(engine, monkeypatch, step):
    records = [batch(films(range(80))), *office_records()]
    monkeypatch.setattr(engine._database, "batch_size", 2 if step == "events" else 20)

    def stop(now, done, total):
        if now == step and done / total >= 0.25:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.load(records, progress=stop)
    expected = clean(records)
    assert graph_of(engine) != expected
    engine.load(records)
    assert graph_of(engine) == expected
    assert names(engine.find("film 79")) == ["film 79"]


KILLED = """
import os, signal, sys
from graphs import batch, films
from graphturn import Engine
from graphturn.store import embedded

query, moment, left = sys.argv[2], sys.argv[3], [3]
run, embedded._COPY_ABOVE = embedded.EmbeddedDatabase.run, 100

def dying(database, name, /, **parameters):
    left[0] -= name == query
    if not left[0] and moment == "before":
        os.kill(os.getpid(), signal.SIGKILL)
    rows = run(database, name, **parameters)
    if not left[0]:
        os.kill(os.getpid(), signal.SIGKILL)
    return rows

embedded.EmbeddedDatabase.run, embedded.EmbeddedDatabase.batch_size = dying, 1_200
Engine.open(sys.argv[1]).load([batch(films(range(6_000)))])
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "moment"),
    [("copy_entities", "before"), ("copy_facts", "before"), ("copy_facts", "after"), ("owe_copy", "after")],
)
def test_a_process_killed_around_a_copy_leaves_whole_batches(tmp_path, request, query, moment):
    store, records = tmp_path / "killed.graph", [batch(films(range(6_000)))]
    command = [sys.executable, "-c", KILLED, store, query, moment]
    assert subprocess.run(command, cwd=request.config.rootpath / "tests").returncode == -signal.SIGKILL
    with Engine.open(store) as engine:
        stored = graph_of(engine)
        engine.find("Drama")
        assert engine._pipeline.names.size == stored["GtEntity"].total()
        assert stored["FACT"].total() == (3_600 if query == "copy_facts" else 0)
        engine.load(records)
        assert graph_of(engine) == clean(records)
        assert engine._pipeline.knowledge.relations(engine.find("Drama")) == [{("genre", False): 6_000}]
    assert [path.name for path in tmp_path.iterdir()] == [store.name]


def test_overlapping_loads_give_exact_counts(open_engine, monkeypatch):
    engines = [open_engine() for _ in range(3)]
    monkeypatch.setattr(type(engines[0]._database), "batch_size", 100)
    parts = [[batch(films(range(start, start + 200)))] for start in (0, 100, 150)]
    with ThreadPoolExecutor(3) as pool:
        reports = list(pool.map(Engine.load, engines, parts))
    assert [report.facts for report in reports] == [400] * 3
    assert graph_of(engines[0]) == clean([batch(films(range(350)))])


def test_a_load_outlasts_an_edit_between_its_batches(engine, monkeypatch):
    monkeypatch.setattr(engine._database, "batch_size", 10)

    def meddle(step, done, total):
        if (step, done) == ("facts", 10):
            engine.add([("film 18", "genre", "Drama"), ("film 19", "note", "seen")], source="records")
            engine.remove([("film 19", "note", "seen")])

    engine.load([batch(films(range(20)))], progress=meddle)
    assert graph_of(engine) == clean([batch(films(range(20)))])


def test_a_source_that_turns_bad_writes_nothing(engine, tmp_path):
    def records():
        yield batch(films(range(100)))
        raise GraphturnError("cut short")

    with pytest.raises(GraphturnError, match="cut short"):
        engine.load(records())
    with pytest.raises(GraphturnError, match="There is no file"):
        engine.load(tmp_path / "absent.txt")
    assert engine.find("Drama") == []


def test_strict_stops_at_the_first_bad_row(engine):
    records = iter([FactRecord("Alien", "genre", "Horror"), Skipped("a.csv", "line 2", "a field is empty"), None])
    with pytest.raises(GraphturnError, match=r"a\.csv, line 2: a field is empty\. Nothing was loaded"):
        engine.load(records, strict=True)
    assert (list(records), engine.find("Alien")) == ([None], [])


def test_a_dry_run_counts_and_shows_but_writes_nothing(engine):
    preview = engine.load(office_records(), dry_run=True)
    assert not any(graph_of(engine).values())
    report = engine.load(office_records())
    assert (preview.entities, preview.facts, preview.events) == (report.entities, report.facts, report.events)
    assert {"office", "email", "attendee"} <= {fact.relation for fact in preview.sample}
    assert all(fact in engine.facts(fact.subject) for fact in preview.sample)


def test_replace_swaps_one_source_only(engine):
    engine.load([FactRecord("Alien", "genre", "Horror"), FactRecord("Heat", "genre", "Horror")], source="a")
    engine.load([FactRecord("Jaws", "genre", "Horror")], source="b")
    engine.load([FactRecord("Alien", "genre", "Horror")], source="a", replace=True)
    assert everything(engine, "Horror") == [("Alien", "genre", ("a",)), ("Jaws", "genre", ("b",))]
    assert engine.find("Heat") == []


def test_replace_gives_the_graph_of_the_new_source_alone(engine):
    alone = EventRecord("alone", "fire drill", at(5, 9), at(5, 10))
    engine.load([batch(films(range(700))), *office_records(), alone, EntityRecord.named("Gamma")])
    data = office_data() | {"rooms": ["Alpha"]}
    data["events"] = [one for one in data["events"] if one["location"] == "Alpha"]
    data["people"][0]["office"] = "999"
    new = [batch(films(range(500, 900))), *organization_records(data)]
    engine.load(new, replace=True)
    assert graph_of(engine) == clean(new)
    assert [engine.find(name) for name in ("Beta", "Gamma", "fire drill")] == [[], [], []]


def test_an_event_stays_while_any_source_has_it(engine):
    for source in ("a", "b"):
        engine.load(office_records(), source=source)
    before = engine.events()
    engine.load([], source="a", replace=True)
    assert engine.events() == before
    engine.load([], source="b", replace=True)
    assert not any(graph_of(engine).values())


def test_a_reload_keeps_what_dialogues_did_unless_the_source_changed_too(wendy):
    engine = wendy.engine
    wendy("move the design review to 4", "yes", "cancel the web readiness status update", "yes")
    before = graph_of(engine)
    assert engine.load(office_records(), source="office", replace=True).warnings == ()
    assert graph_of(engine) == before
    assert (named_event(engine, "design review").start, len(engine.events())) == (at(2, 16), 3)

    data = office_data()
    data["events"][2] |= {"start_time": "11:00", "end_time": "12:00"}
    del data["events"][0]
    report = engine.load(organization_records(data), source="office", replace=True)
    assert report.warnings == (
        "design review on 2027-03-02 was changed here, and changed in office. "
        "The source wins: it is now as office has it.",
    )
    assert [(one.name, one.start) for one in engine.events()] == [
        ("design review", at(2, 11)),
        ("infrastructures discussion", at(4, 13)),
    ]

    wendy("move the design review to 4", "yes")
    del data["events"][1]
    (warning,) = engine.load(organization_records(data), source="office", replace=True).warnings
    assert "design review on 2027-03-02 was changed here, and is no longer in office" in warning
    assert len(engine.history(wendy.settings["dialogue"])) == 12


def test_a_load_keeps_a_room_clash_and_warns(engine):
    report = engine.load(office_records(events=[event("x", "overlap", 3, "10:30", "11:30", "Alpha", "Sean O'Brien")]))
    assert report.warnings == ("users workshop and overlap are both in Alpha at 2027-03-03 10:30.",)
    assert len(engine.events(day="2027-03-03")) == 2


def test_events_in_one_place_that_is_no_room_do_not_clash(engine):
    germany = EntityRecord("germany", "Germany", "place", "place")
    holidays = [EventRecord(name, name, at(3, 9), at(3, 17), germany) for name in ("Carnival", "Shrove Tuesday")]
    assert engine.load(holidays).warnings == ()


def test_a_batch_of_many_names_is_indexed_in_segments(engine, monkeypatch):
    monkeypatch.setattr(writer, "_SEGMENT", 30)
    steps = []
    report = engine.load([batch(films(range(80)))], progress=lambda *step: steps.append(step))
    assert [done for step, done, _ in steps if step == "entities"] == [*range(0, 161, 30), 161]
    assert [names(engine.find(f"film {number}")) for number in (0, 40, 79)] == [["film 0"], ["film 40"], ["film 79"]]
    assert engine._pipeline.names.size == report.entities


@pytest.mark.parametrize("moment", [20, 60, 140])
def test_a_load_outlasts_an_entity_that_is_deleted_while_batches_overlap(open_engine, monkeypatch, moment):
    engine, other = open_engine(), open_engine()
    monkeypatch.setattr(engine._database, "batch_size", 20)
    facts = [(f"film {number}", "follows", f"book {number}") for number in range(200)]

    def meddle(step, done, total):
        if (step, done) == ("facts", moment):
            # The server may give the new entities the addresses of the deleted ones.
            other.add([("film 199", "note", "book 198")])
            other.remove([("film 199", "note", "book 198")])
            other.add([("new film", "follows", "new book")], source="records")

    engine.load([batch(facts)], progress=meddle)
    assert graph_of(engine) == clean([batch([*facts, ("new film", "follows", "new book")])])


@pytest.mark.slow
@pytest.mark.parametrize(("python", "built_here"), [(sys.executable, 3), ("/no/such/python", 6)])
def test_a_second_process_builds_half_of_a_large_index_if_it_can_start(monkeypatch, python, built_here):
    expected, build, built = clean([batch(films(range(80)))]), Segment.build, []
    monkeypatch.setattr(writer, "_SEGMENT", 30)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(sys, "executable", python)
    monkeypatch.setattr(Segment, "build", lambda table: built.append(table) or build(table))
    with Engine.open(":memory:", timezone="Europe/Oslo") as engine:
        engine.load([batch(films(range(80)))])
        assert (graph_of(engine), names(engine.find("film 79")), len(built)) == (expected, ["film 79"], built_here)
