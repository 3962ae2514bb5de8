"""Stores and an archive of format 2 must open and go on. If this fails, the format has changed: migrate it."""

import pytest
from graphs import assert_schema_is_true
from released import folder_of, namespace_of, put_kept
from support import Chat, at, named_event, names

BY_COUNTRY = {
    "kind": "order",
    "columns": [{"path": ["customer", "country"]}, {"aggregate": "sum", "of": {"path": ["amount"]}}],
}


@pytest.fixture
def kept(place, open_engine):
    put_kept(2, place)
    return open_engine(namespace=namespace_of(2), learn=True, generator=False)


def values(engine, name, relation):
    facts = [fact for fact in engine.facts(name) if fact.relation == relation and fact.holds_at(at(2, 9))]
    return [fact.object.name for fact in facts]


def assert_knowledge_is_whole(engine):
    assert_schema_is_true(engine)
    totals = {country.name: total.value for country, total in engine.run(BY_COUNTRY).rows}
    assert totals == {"France": 1172, "Germany": 3263, "Norway": 1870, "Portugal": 1324}
    assert [fact.qualifiers["role"].name for fact in engine.facts("John Hurt")] == ["Kane"]
    assert values(engine, "Mark Suarez", "office") == ["120"]
    series = [event for event in engine.events() if event.name == "sync"]
    assert [event.start for event in series] == [at(day, 9) for day in (8, 15, 22)] and series[0].series
    assert names(engine.find("Lindenhoff"))[0] == "Lindenhof"


def test_the_archive_loads_whole(engine):
    engine.load(folder_of(2) / "archive.jsonl.gz")
    assert_knowledge_is_whole(engine)


@pytest.mark.quick
def test_the_store_is_whole_and_each_dialogue_goes_on(kept):
    assert_knowledge_is_whole(kept)
    asked = kept.turns("query")[-1]
    assert kept.turn("anything", dialogue="query", turn_id="1") == asked and asked.table.total == 11
    assert kept.turn("more", dialogue="query").answers == asked.answers[6:]
    assert names(kept.turn("what is the total worth", dialogue="query").answers) == ["3748"]  # of those
    assert names(kept.turn("yes", dialogue="offer").answers) == ["7"]
    assert "Ghostbusters" not in names(kept.turn("another one please", dialogue="taste").answers)

    edit, task, taught = (Chat(kept, dialogue=name, user="Wendy Parker") for name in ("edit", "task", "taught"))
    assert [edit("yes").outcome, task("yes").outcome, taught("undo that", "yes").outcome] == ["changed"] * 3
    assert values(kept, "Wendy Parker", "phone") == ["555 0199"] and values(kept, "Mark Suarez", "office") == ["271"]
    assert named_event(kept, "budget").start == at(5, 9)
