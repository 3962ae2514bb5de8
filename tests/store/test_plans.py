"""The embedded store keeps the plans of its queries."""

from graphturn import Engine
from graphturn.store import embedded


def test_a_kept_plan_gives_each_entity_its_own_facts_up_to_each_limit():
    with Engine.open(":memory:") as engine:
        engine.add([(f"Film {film}", "starring", f"Actor {film}.{one}") for film in range(8) for one in range(film)])
        for cap in (3, 1, 5, 3):
            for film in range(1, 8):
                key = engine._pipeline.knowledge.keys.entity(engine.find(f"Film {film}")[0])
                rows = engine._database.run("facts_from", key=key, relation="starring", scan=100, cap=cap)
                assert [row["other"]["name"] for row in rows] == [f"Actor {film}.{one}" for one in range(film)][:cap]


def test_the_number_of_kept_plans_is_bounded(monkeypatch):
    monkeypatch.setattr(embedded, "_MOST_PLANS", 5)
    with Engine.open(":memory:") as engine:
        for number in range(20):
            assert engine._database.query(f"RETURN $one + {number} AS sum", {"one": 1}) == [{"sum": number + 1}]
            assert len(engine._database._connection._pybind_implicit_prepared_cache) <= 5
