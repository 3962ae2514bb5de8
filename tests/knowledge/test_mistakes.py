"""Slips in a load or an export that must cost no data."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from graphs import graph_of
from support import FILMS, at, event, names, office_data, run_cli

from graphturn import Engine, GraphturnError
from graphturn.loaders import EntityRecord, EventRecord, FactRecord, Subset


def write(path, *lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(lines), "utf-8")
    return path


def values(engine, name):
    return {fact.relation: fact.object.name for fact in engine.facts(name) if fact.subject.name == name}


@pytest.mark.parametrize("together", [True, False])
def test_two_staff_lists_that_count_from_one_stay_apart(engine, tmp_path, together):
    oslo = write(tmp_path / "staff" / "oslo.csv", "id,Name,Office,Phone", "1,Ann Lee,101,555 01")
    rome = write(tmp_path / "staff" / "rome.csv", "id,Name,Office,Phone", "1,Bruno Conti,202,555 02")
    paths = [oslo.parent] if together else [oslo, rome]
    assert "kept apart" in [engine.load(path) for path in paths][-1].warnings[0]
    assert [values(engine, name)["office"] for name in ("Ann Lee", "Bruno Conti")] == ["101", "202"]
    before = graph_of(engine)
    for path in paths:
        engine.load(path, replace=True)
    assert graph_of(engine) == before


def test_a_source_may_give_its_own_id_to_someone_else(engine, tmp_path):
    for row in ("1,Ann Lee,101,555 01", "1,Bruno Conti,101,555 01"):
        engine.load(write(tmp_path / "staff.csv", "id,Name,Office,Phone", row), replace=True)
    assert [one.id for one in engine.find("Bruno Conti")] == ["1"]


def test_events_of_two_files_that_share_a_number_both_stay(engine, tmp_path):
    engine.load(write(tmp_path / "a.json", json.dumps(office_data())))
    other = {"events": [event("e1", "board meeting", 9, "10:00", "11:00", "Alpha", "Ann Lee")], "projects": [{"a": 1}]}
    report = engine.load(write(tmp_path / "b.json", json.dumps(other)))
    assert {"users workshop", "board meeting"} <= set(names(engine.events()))
    assert any('"projects"' in warning for warning in report.warnings)


def test_a_person_keeps_their_node_when_a_namesake_joins(engine, tmp_path):
    rows = ["Name,Email,Office,Phone", "Ann Lee,ann@example.org,101,1"]
    engine.load(write(tmp_path / "staff.csv", *rows))
    (before,) = engine.find("Ann Lee")
    engine.load(write(tmp_path / "staff.csv", *rows, "Ann Lee,lee@example.org,202,2"), replace=True)
    assert len(engine.find("Ann Lee")) == 2
    assert "101" in [fact.object.name for fact in engine.facts(before)]


def test_numbers_point_at_rows_only_under_a_heading_for_one(engine, tmp_path):
    rows = ["id,Name,Office,Project id,Manager id", "1,Ann Lee,101,2,", "2,Bob Ray,102,1,1"]
    engine.load(write(tmp_path / "staff.csv", *rows))
    assert sorted(values(engine, "Bob Ray").values()) == ["1", "102", "Ann Lee"]


def test_a_number_is_a_value_and_not_an_id(engine):
    engine.load([EntityRecord("3", "Ann Lee", "person", "person")])
    engine.add([("Alien", "sequels", 3)])
    assert values(engine, "Alien") == {"sequels": "3"}


def test_json_keys_that_differ_by_a_sign_are_two_columns(engine, tmp_path):
    engine.load(
        write(tmp_path / "a.jsonl", json.dumps({"name": "Kettle", "margin": 12, "margin %": 30, "kind": "pot"}))
    )
    assert {"12", "30"} <= {fact.object.name for fact in engine.facts("Kettle")}


@pytest.mark.parametrize("lines", [[], ["subject|relation|object", "Alien|genre|", "Witness||Thriller"]])
def test_replace_with_a_file_that_gives_nothing_erases_nothing(engine, tmp_path, lines):
    engine.load(write(tmp_path / "films.txt", *map("|".join, FILMS)))
    with pytest.raises(GraphturnError, match="would erase"):
        engine.load(write(tmp_path / "films.txt", *lines), replace=True, format="triples")
    assert engine.find("Alien")
    engine.load([], source="films.txt", replace=True)
    assert not engine.find("Alien")


def test_two_files_of_one_name_do_not_replace_each_other(tmp_path):
    paths = [write(tmp_path / folder / "films.txt", "Alien|genre|Horror") for folder in "ab"]
    assert "would replace the last" in run_cli({"store": ":memory:"}, "load", *paths, "--replace").stderr


def test_a_link_is_a_source_by_its_own_name(tmp_path):
    (tmp_path / "latest.txt").symlink_to(write(tmp_path / "monday.txt", "Alien|genre|Horror"))
    with Engine.open(":memory:") as engine:
        assert engine.load(tmp_path / "latest.txt").source == "latest.txt"


def test_options_that_would_have_no_effect_are_applied_or_refused(engine, tmp_path):
    with pytest.raises(GraphturnError, match="a mapping is for tables"):
        engine.load(write(tmp_path / "a.json", json.dumps(office_data())), mapping={"ignore": ["phone"]})
    assert engine.load([FactRecord(*fact) for fact in FILMS], subset=Subset(relations=("has_genre",))).facts == 6


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (EventRecord("1", "lunch", date(2027, 3, 2), date(2027, 3, 3)), "Pass datetimes"),
        (EventRecord("1", "lunch", at(2, 12), at(2, 13), room="Alpha"), "Pass an EntityRecord"),
        (EntityRecord("1", "Ann Lee", aliases="Annie"), "one string"),
    ],
)
def test_a_record_of_the_wrong_types_is_explained(record, message):
    with Engine.open(":memory:") as engine, pytest.raises(GraphturnError, match=message):
        engine.load([record])


def test_a_pipe_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with Engine.open(":memory:") as engine, pytest.raises(GraphturnError, match="is a pipe"):
        engine.load(tmp_path / "pipe")


@pytest.mark.slow
def test_a_store_keeps_its_lock_when_its_own_folder_is_loaded(tmp_path):
    store = tmp_path / "films.graph"
    with Engine.open(store) as engine:
        engine.load(write(tmp_path / "films.txt", *map("|".join, FILMS)).parent)
        for call in (engine.load, lambda path: engine.export(path, format="archive")):
            with pytest.raises(GraphturnError, match="store"):
                call(store)
        code = f"import graphturn; graphturn.Engine.open({str(store)!r})"
        assert (
            "Another process holds" in subprocess.run([sys.executable, "-c", code], capture_output=True).stderr.decode()
        )


def test_an_empty_namespace_does_not_overwrite_a_backup(open_engine, place, tmp_path):
    engine, backup = open_engine(), tmp_path / "backup" / "all.jsonl"
    engine.load(write(backup.with_name("films.txt"), *map("|".join, FILMS)))
    engine.export(backup)
    before = backup.read_bytes()
    with pytest.raises(GraphturnError, match="holds no knowledge"):
        open_engine(namespace=place.get("namespace", "") + "mistyped").export(backup)
    assert backup.read_bytes() == before
    with pytest.raises(GraphturnError, match="archive among other files"):
        engine.load(backup.parent)
