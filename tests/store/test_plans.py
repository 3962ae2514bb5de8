"""The embedded store keeps the plans of its queries."""

from graphturn import Engine
from graphturn.store import embedded


def test_a_kept_plan_gives_each_entity_its_own_facts_up_to_each_limit():
    with Engine.open(":memory:") as engine:
        engine.add(
            [(f"Film {film}", "starring", f"Actor {film}.{one}") for film in range(8) for one in reversed(range(film))]
        )
        for cap in (3, 1, 5, 3):
            for film in range(1, 8):
                (found,) = engine._pipeline.knowledge.neighbours(
                    engine.find(f"Film {film}")[:1], outgoing=True, cap=cap
                )
                assert [fact.object.name for fact in found.facts] == [f"Actor {film}.{one}" for one in range(film)][
                    :cap
                ]
                assert found.cut == (film > cap)


def test_the_number_of_kept_plans_is_bounded(monkeypatch):
    monkeypatch.setattr(embedded, "_MOST_PLANS", 5)
    with Engine.open(":memory:") as engine:
        for number in range(20):
            assert engine._database.query(f"RETURN $one + {number} AS sum", {"one": 1}) == [{"sum": number + 1}]
            assert len(engine._database._connection._pybind_implicit_prepared_cache) <= 5
