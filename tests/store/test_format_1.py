"""Stores that the first release wrote must open and go on. If this fails, the format has changed: migrate it."""

import json
import signal
import subprocess
import sys

import pytest
from graphs import assert_schema_is_true, graph_of
from released import namespace_of, put_kept
from support import at, named_event, names

from graphturn import Engine

DYING = """
import json, os, sys
from graphturn import Engine
place, left = json.loads(sys.argv[1]), [*range(int(sys.argv[2]))]
place |= {"auth": tuple(place["auth"])} if "auth" in place else {}
Engine.open(**place, progress=lambda *_: left.pop() if left else os.kill(os.getpid(), 9))
"""


@pytest.fixture
def kept(place, open_engine):
    put_kept(1, place)
    return open_engine(namespace=namespace_of(1))


def test_a_store_of_format_1_learns_where_its_files_lie(kept, tmp_path):
    for row in ("1,Hammer,10", "1,Mallet,12"):
        (tmp_path / "tools.csv").write_text(f"ID,Name,Price\n{row}\n")
        kept.load(tmp_path / "tools.csv", replace=True)
    assert ([fact.object.name for fact in kept.facts("Mallet")], kept.find("Hammer")) == (["12"], [])


@pytest.mark.quick
def test_a_store_of_format_1_goes_on(kept):
    asked = kept.turns("lobby")[-1]
    assert asked.awaiting == "confirmation"
    assert kept.turn("anything", dialogue="lobby", turn_id="1") == asked
    assert kept.turn("no, at 9", dialogue="lobby").awaiting == "confirmation"
    assert kept.turn("yes", dialogue="lobby").outcome == "changed"
    booked = named_event(kept, "budget")
    assert (booked.start, booked.end) == (at(5, 9), at(5, 10))
    assert sorted(names(booked.attendees)) == ["Mark Suarez", "Wendy Parker"]

    assert "design review" not in names(kept.events())
    kept.turn("undo that", dialogue="cancelled", user="Wendy Parker")
    kept.turn("yes", dialogue="cancelled", user="Wendy Parker")
    assert named_event(kept, "design review").start == at(2, 14)

    second = kept.turns("films")[0].answers[1]
    turn = kept.turn("when was the second one released", dialogue="films")
    assert [(fact.subject, fact.relation) for fact in turn.facts] == [(second, "release_year")]
    assert names(kept.find("Sigorney Weever"))[0] == "Sigourney Weaver"
    kept.add([("Aliens", "starred_actors", "Sigourney Weaver")])
    assert len(kept.facts("Sigourney Weaver")) == 3


def test_its_values_are_typed_and_its_schema_is_true(kept):
    assert_schema_is_true(kept)
    assert {"film": 6, "person": 7, "room": 2}.items() <= {one.name: one.count for one in kept.schema().kinds}.items()
    latest = {"kind": "film", "columns": [{"aggregate": "greatest", "of": {"path": ["release_year"]}}]}
    assert names(kept.run(latest).rows[0]) == ["2003"]


def test_a_migration_shows_its_progress_once_and_survives_a_kill_at_each_step(place):
    steps = []
    for _ in range(2):
        own = put_kept(1, place) if not steps else {**place, "namespace": namespace_of(1)}
        with Engine.open(**own, progress=lambda *step: steps.append(step)) as engine:
            whole = graph_of(engine)
    assert [step for step, done, total in steps if done == total] == ["upgrading values", "upgrading the schema"]
    for reports in range(len(steps)):
        own = put_kept(1, place)
        child = subprocess.run([sys.executable, "-c", DYING, json.dumps(own), str(reports)])
        assert child.returncode == -signal.SIGKILL
        with Engine.open(**own) as engine:
            assert graph_of(engine) == whole
            assert_schema_is_true(engine)
