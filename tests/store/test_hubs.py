"""What the store keeps beside a hub's edges must always say what the edges say."""

import random
from collections import Counter

import pytest
from graphs import batch


@pytest.fixture(autouse=True)
def _small_hubs(monkeypatch):
    monkeypatch.setattr("graphturn.ingest.hubs.HUB_ABOVE", 40)
    monkeypatch.setattr("graphturn.ingest.hubs.MOST_LISTED", 10)


def dramas(numbers, relation="genre"):
    return [(f"film {number}", relation, "Drama") for number in numbers]


def test_a_hub_is_read_without_its_edges(engine, monkeypatch):
    engine.load([batch([*dramas(range(300)), *dramas([7, 8], "parodies"), ("Drama", "origin", "Greece")])])
    (drama,), knowledge = engine.find("Drama"), engine._pipeline.knowledge
    queries, run_each = [], knowledge.reader.run_each
    with monkeypatch.context() as patch:
        patch.setattr(
            knowledge.reader,
            "run_each",
            lambda query, rows, **rest: queries.extend((query, row) for row in rows) or run_each(query, rows, **rest),
        )
        assert knowledge.relations([drama]) == [{("genre", False): 300, ("origin", True): 1, ("parodies", False): 2}]
        (rare,) = knowledge.neighbours([drama], outgoing=False, relation="parodies", cap=10_000)
        assert ([fact.subject.name for fact in rare.facts], rare.cut) == (["film 7", "film 8"], False)
        (mixed,) = knowledge.neighbours([drama], outgoing=False, cap=9)
        assert (Counter(fact.relation for fact in mixed.facts), mixed.cut) == ({"genre": 7, "parodies": 2}, True)
        assert knowledge.neighbours([drama], outgoing=False, relation="stars", cap=5) == [([], False)]
    assert {query for query, _ in queries} == {"hub", "fan_entities", "relations"}
    assert [row["object"] for query, row in queries if query == "relations"] == [""]
    assert len(engine.facts(drama)) == 303
    assert engine.subgraph(["film 1"], depth=2, cap=5).truncated


def test_counts_and_lists_follow_any_run_of_changes(engine):
    chance, knowledge, held = random.Random(1), engine._pipeline.knowledge, set()
    engine.add([("Drama", "origin", "Greece")])
    (drama,), states = engine.find("Drama"), set()
    for step in range(24):
        source, relation = chance.choice("ab"), chance.choice(["genre", "genre", "parodies"])
        facts = dramas(chance.sample(range(60), chance.choice([2, 15, 45])), relation)
        given = {(subject, relation, source) for subject, _, _ in facts}
        action = "clear" if step in (11, 12) else chance.choice(["add", "add", "load", "remove", "replace"])
        if action == "clear":
            engine.load([], source="ab"[step % 2], replace=True)
            held = {one for one in held if one[2] != "ab"[step % 2]}
        elif action == "remove":
            engine.remove(facts)
            held = {one for one in held if (one[0], one[1], "Drama") not in facts}
        elif action == "add":
            engine.add(facts, source=source)
            held |= given
        else:
            engine.load([batch(facts)], source=source, replace=action == "replace")
            held = given | {one for one in held if action == "load" or one[2] != source}
        knowledge.catalog()
        states.add(knowledge.is_hub(drama, outgoing=False))
        assert knowledge.is_hub(drama, outgoing=False) or len(held) <= 40
        counts = Counter((relation, False) for _, relation, _ in held)
        assert knowledge.relations([drama]) == [{("origin", True): 1, **counts}]
        for cap in (4, 1_000):
            ((found, cut),) = knowledge.neighbours([drama], outgoing=False, cap=cap)
            read = {(fact.subject.name, fact.relation, source) for fact in found for source in fact.sources}
            assert (read <= held, len(read), cut) == (True, min(cap, len(held)), len(held) > cap)
    assert states == {True, False}
