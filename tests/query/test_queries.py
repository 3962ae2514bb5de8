"""What the drawn queries do not reach: units, kinds, times, errors, limits, evidence, `explain` and the schema."""

import json
from random import Random

import pytest
from graphs import assert_schema_is_true, batch, films, graph_of
from query_drawing import Drawing, draw_graph, fact_of, record_of
from support import FILMS, Chat, names, office_records
from tables import compare, database, kinds, path, rows, total

from graphturn import Engine, Entity, Policy, Query, QueryError

pytestmark = pytest.mark.quick

LINE = "order line"


@pytest.fixture
def shop(engine, tmp_path):
    engine.load(database(tmp_path / "shop.db"))
    return engine


def test_plain_triples_have_kinds_by_their_relations(engine):
    engine.add([*FILMS, ("Nostromo", "is a", "ship"), ("Nostromo", "crew", "7")])
    assert {"film": 6, "director": 3, "genre": 4, "ship": 1}.items() <= kinds(engine).items()
    assert rows(engine, kind="films", columns=[total("count")]) == [("6",)]
    genres = {**total("count", path("has_genre")), "distinct": True}
    busiest = {"order": [{"by": total("count"), "descending": True}], "limit": 1, "ties": True}
    assert rows(engine, kind="film", columns=[path("directed_by"), total("count"), genres], **busiest) == [
        ("Ridley Scott", "4", "4")
    ]


def test_units_are_converted_or_the_comparison_is_refused(engine):
    engine.add([("Aa", "length", "2 km"), ("Bb", "length", "1500 m"), ("Cc", "length", "1 miles")])
    engine.add([("Aa", "price", "$5"), ("Bb", "price", "€5"), ("Aa", "weight", "3 kg")])
    assert rows(engine, where=compare(path("length"), ">", "1.6 km")) == [("Aa",), ("Cc",)]
    assert rows(engine, columns=[total("sum", path("length"))]) == [("5.109344 km",)]
    for query, message in [
        ({"where": compare(path("length"), ">", 2)}, "Give a unit"),
        ({"where": compare(path("weight"), ">", "2 km")}, "km cannot be converted to kg"),
        ({"columns": [total("greatest", path("price"))]}, r"in \$, €, which cannot be converted"),
        ({"order": [{"by": path("price")}]}, "cannot be converted"),
    ]:
        with pytest.raises(QueryError, match=message):
            engine.run(query)


def test_an_events_times_are_in_the_engines_zone(office):
    hour = {"part": "hour", "of": path("start")}
    assert rows(office, kind="event", where=compare(path("start"), "=", "2027-03-02"), columns=[path(), hour]) == [
        ("design review", "14"),
        ("web-readiness status update", "9"),
    ]


def test_counts_and_winners_are_exact_at_any_size(engine):
    engine.load([batch(films(range(10_050)))])
    drama = compare(path("genre"), "=", {"entity": "Drama"})
    table = engine.run({"where": drama})
    assert (len(table.rows), table.total) == (10_000, 10_050)
    assert rows(engine, where=drama, columns=[total("count"), total("greatest", path("year"))]) == [("10050", "1999")]


def test_an_error_names_the_part(shop):
    for query, message in [
        ({"kind": "costumer"}, "no kind 'costumer'. Did you mean 'customer'"),
        ({"kind": "order", "columns": [path("frieght")]}, "at “its frieght”: An order has no 'frieght'. Did you"),
        ({"kind": "customer", "columns": [path("buyer")]}, "goes the other way"),
        ({"kind": "order", "columns": [path(LINE, qualifier="size")]}, "no fact|has the qualifier 'size'"),
        ({"kind": "customer", "columns": [total("sum", path("country"))]}, "It is text, and a number is needed"),
        ({"entities": ["Nobody"]}, "No entity has the key, id or name 'Nobody'"),
        ({"kind": "order", "where": {"compare": "~", "left": 1, "right": 2}}, r"query's where\.compare is wrong"),
        ({"kind": "order", "limit": -1}, "query's limit is wrong"),
        ({"kind": "order", "where": compare(path(), "=", {"query": {"kind": "order"}})}, "It has 3 values"),
        ({"where": json.loads('{"not":' * 50 + "1" + "}" * 50)}, "nested 40 deep"),
    ]:
        with pytest.raises(QueryError, match=message):
            shop.run(query)


def test_a_value_stays_a_value(shop):
    text = "x' OR 1=1 }) DETACH DELETE n // $namespace {node} \\ `"
    shop.add([("Tea", text, text)])
    before, query = graph_of(shop), {"kind": "product", "where": compare(path(text), "=", text)}
    assert rows(shop, query) == [("Tea",)]
    assert graph_of(shop) == before


def test_a_query_past_its_time_is_an_error(open_engine):
    engine = open_engine(query_timeout=0.5)
    engine.load([batch(films(range(3_000)))])
    with pytest.raises(QueryError, match=r"more than 0\.5 seconds"):
        engine.run({"each": [path("genre", "<genre", "genre", "<genre")["path"]], "columns": [total("count")]})
    assert len(engine.facts("film 1")) == 2


def test_a_row_gives_the_facts_that_it_rests_on(shop):
    def facts(query, *row, **settings):
        found = shop.evidence(query, *row, **settings)
        return found.total, sorted((fact.subject.name, fact.relation, fact.object.name) for fact in found.facts)

    norwegian = {"kind": "order", "where": compare(path("buyer", "country"), "=", "Norway")}
    assert facts(norwegian, 1) == (2, [("Nordlys AS", "country", "Norway"), ("order 10250", "buyer", "Nordlys AS")])
    sold = {"kind": "order", "columns": [total("sum", path(LINE, qualifier="quantity"))]}
    assert (facts(sold)[0], len(facts(sold)[1]), facts(sold, most=2)[0], len(facts(sold, most=2)[1])) == (5, 5, 5, 2)
    assert {fact.sources for fact in shop.evidence(sold).facts} == {("shop.db",)}
    assert facts({"kind": "product", "columns": [total("count")]}, most=1) == (3, [("Coffee", "is a", "product")])
    with pytest.raises(QueryError, match="no row 2"):
        shop.evidence(norwegian, 2)


def test_each_drawn_row_has_stored_facts_as_its_evidence(engine):
    things, edges = draw_graph(Random(7))
    engine.load([*map(record_of, things), *map(fact_of, edges)])
    drawing, stored = (
        Drawing(7, things),
        {fact for thing in things for fact in engine.facts(Entity.from_record(record_of(thing)))},
    )
    for query in (drawing.query() for _ in range(12)):
        if engine.run(query).rows:
            found = engine.evidence(query, most=1_000)
            assert {fact for fact in found.facts if fact.relation != "is a"} <= stored, query
            assert found.total == len(found.facts), query


def test_the_explained_cypher_gives_the_same_rows_in_neo4j(neo4j_place, tmp_path):
    above = compare(path("price"), ">", {"query": {"kind": "product", "columns": [total("average", path("price"))]}})
    odd = compare(path("name"), "!=", 'O\'Neil "$p1" \\')
    with Engine.open(**neo4j_place) as engine:
        engine.load(database(tmp_path / "shop.db"))
        cypher = engine.explain({"kind": "product", "where": {"all": [above, odd]}, "columns": [path("price")]})
        assert [list(row.values()) for row in engine.query(cypher)] == [[10]]


def test_a_query_reads_as_english_and_as_json():
    given = {"kind": "order", "where": compare(path("freight"), ">", 20), "columns": [total("count")]}
    query = Query.from_dict(given)
    assert str(query) == "the number of orders whose freight is above 20"
    assert Query.from_dict(json.loads(json.dumps(query.to_dict()))) == query
    assert {"kind", "where", "columns"} <= Query.json_schema()["$defs"]["Query"]["properties"].keys()


def test_the_schema_has_ends_types_units_and_values(shop):
    shop.add([("Tea", "weight", "250 g")])
    relations = {one.name: one for one in shop.schema().relations}
    assert [
        (one.subjects, one.objects, one.value_type, one.unit)
        for one in map(relations.get, ("buyer", "placed", "weight"))
    ] == [
        (("order",), ("customer",), "entity", None),
        (("order",), (), "date", None),
        (("product",), (), "number", "g"),
    ]
    assert (relations["country"].values, relations[LINE].count) == (("Germany", "Norway"), 5)
    assert [(one.name, one.value_type) for one in relations[LINE].qualifiers] == [("quantity", "number")]


def test_what_a_policy_hides_is_absent_from_the_schema_and_from_errors(open_engine):
    class NoPay(Policy):
        def can_see(self, fact, speaker):
            return fact.relation != "salary" or fact.subject == speaker

    engine = open_engine(policy=NoPay())
    engine.load(office_records())
    engine.add([("Wendy Parker", "salary", 500), ("Mark Suarez", "salary", 900)])
    pay = {"kind": "person", "columns": [total("sum", path("salary"))]}
    assert names(engine.run(pay, user="Wendy Parker").rows[0]) == ["500"]
    assert [one.values for one in engine.schema(user="Wendy Parker").relations if one.name == "salary"] == [("500",)]
    assert "salary" not in repr(engine.schema())
    for name in ("salary", "salry"):
        with pytest.raises(QueryError, match=f"has no '{name}'.$"):
            engine.run({"kind": "person", "columns": [path(name)]})


def test_the_schema_stays_true_through_loads_edits_and_removals(engine, tmp_path):
    chance, shop = Random(3), database(tmp_path / "shop.db")
    (tmp_path / "drinks.csv").write_text("Drink,Strength\nTea,2\nMate,3 g\n")

    def fact():
        value = chance.choice(["Tea", "Mate", 5, "2 km", "2027-01-01", "Mark Suarez"])
        return (chance.choice(["Mate", "Cocoa", "Wendy Parker"]), chance.choice(["likes", "price"]), value)

    engine.load(office_records(), source="office")
    changes = [
        lambda: engine.load(shop, replace=True),
        lambda: engine.load([], source="shop.db", replace=True),
        lambda: engine.load(tmp_path / "drinks.csv", replace=True),
        lambda: engine.load([], source="drinks.csv", replace=True),
        lambda: engine.add([(*fact()[:2], "Mate", {"since": 2020})]),
        lambda: engine.add([(*fact()[:2], 7)], replace=True),
        lambda: engine.remove(chance.sample(engine.facts("Wendy Parker"), 1)),
        lambda: Chat(engine, user="Wendy Parker")("cancel the design review", "yes"),
        lambda: engine.load(office_records(), source="office", replace=True),
    ]
    for change in [*changes, *chance.sample(changes, len(changes))]:
        change()
        assert_schema_is_true(engine)


def test_an_archive_keeps_kinds_fields_and_qualifiers(shop, tmp_path):
    shop.export(tmp_path / "all.jsonl")
    with Engine.open(":memory:") as other:
        other.load(tmp_path / "all.jsonl")
        assert (graph_of(other), other.schema()) == (graph_of(shop), shop.schema())
