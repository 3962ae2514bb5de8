import pytest
from support import FILMS, Chat, at, event, named_event, names, office_data, office_records

from graphturn import GraphturnError
from graphturn.loaders import FactRecord
from graphturn.loaders.organization import organization_records


def everything(engine, hub):
    return sorted((fact.subject.name, fact.relation, fact.sources) for fact in engine.facts(hub))


def test_loading_twice_adds_nothing(engine):
    first, before = engine.load(office_records(), source="office"), engine.subgraph(["Design"], depth=4)
    assert (first.entities, first.facts, first.events) == (40, 52, 4)
    assert engine.load(office_records(), source="office") == first
    assert engine.subgraph(["Design"], depth=4) == before
    assert len(engine.find("Mark Suarez")) == 1


def test_a_load_that_stops_midway_is_completed_by_the_next(engine):
    records = [FactRecord(f"film {number}", "genre", "Drama") for number in range(6_000)]
    engine._database.batch_size = 1_000

    def stop(step, done, total):
        if step == "facts" and done == 3_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.load(records, progress=stop)
    assert len(engine.facts("Drama")) == 3_000
    engine.load(records)
    assert everything(engine, "Drama") == sorted((f"film {number}", "genre", ("records",)) for number in range(6_000))


def test_a_file_that_turns_bad_writes_nothing(engine, tmp_path):
    (tmp_path / "facts.txt").write_bytes(
        b"".join(b"film %d|genre|Drama\n" % number for number in range(90_000)) + b"\xff|b|c\n"
    )
    with pytest.raises(GraphturnError, match="UTF-8"):
        engine.load(tmp_path / "facts.txt")
    with pytest.raises(GraphturnError, match="There is no file"):
        engine.load(tmp_path / "absent.txt")
    assert engine.find("Drama") == []


def test_replace_swaps_one_source_only(engine):
    engine.load([FactRecord("Alien", "genre", "Horror"), FactRecord("Heat", "genre", "Horror")], source="a")
    engine.load([FactRecord("Jaws", "genre", "Horror")], source="b")
    engine.load([FactRecord("Alien", "genre", "Horror")], source="a", replace=True)
    assert everything(engine, "Horror") == [("Alien", "genre", ("a",)), ("Jaws", "genre", ("b",))]
    assert engine.find("Heat") == []


def test_a_reload_keeps_a_dialogues_change_unless_the_source_changed_too(wendy):
    engine = wendy.engine
    wendy("move the design review to 4", "yes")
    engine.load(office_records(), source="office", replace=True)
    assert named_event(engine, "design review").start == at(2, 16)

    data = office_data()
    data["events"][2] |= {"start_time": "11:00", "end_time": "12:00"}
    del data["events"][0]
    report = engine.load(organization_records(data), source="office", replace=True)
    assert named_event(engine, "design review").start == at(2, 11)
    assert ["design review" in warning for warning in report.warnings] == [True]
    assert "users workshop" not in [one.name for one in engine.events()]


def test_a_load_keeps_a_room_clash_and_warns(engine):
    report = engine.load(office_records(events=[event("x", "overlap", 3, "10:30", "11:30", "Alpha", "Sean O'Brien")]))
    assert report.warnings == ("users workshop and overlap are both in Alpha at 2027-03-03 10:30.",)
    assert len(engine.events(day="2027-03-03")) == 2


def test_the_next_turn_sees_edits_from_another_engine(open_engine):
    talking, editing = open_engine(), open_engine()
    assert talking.turn("who directed Alien").outcome == "unknown"
    editing.add(FILMS)
    assert names(talking.turn("who directed Alien").answers) == ["Ridley Scott"]
    editing.add([("Alien", "directed_by", "Someone Else")], replace=True)
    assert names(talking.turn("who directed Alien").answers) == ["Someone Else"]
    editing.remove(editing.facts("Alien"))
    assert (talking.find("Alien"), talking.find("Someone Else")) == ([], [])
    assert talking.history("default")[2].mentions[0].links[0].entity.name == "Alien"
    editing.add([("Alien", "release_year", 1979)])
    assert names(talking.find("Alien")) == ["Alien"]


def test_a_new_office_reads_like_a_loaded_one(office):
    office.add([("Mark Suarez", "office", "512")], replace=True)
    assert Chat(office)("where is Mark's office").text == "Mark Suarez's office is room 512."


def test_opening_does_not_rebuild_the_name_index(open_engine, monkeypatch):
    with open_engine() as engine:
        engine.add(FILMS)
    monkeypatch.setattr("graphturn.names.segment.stored_keys", None)
    assert names(open_engine().find("Blade Runer")) == ["Blade Runner"]
