import uuid

import pytest
from dump_support import Held, answers, own_graph
from neo4j import GraphDatabase
from support import names

from graphturn import Engine, GraphturnError
from graphturn.loaders import Subset

GRAPH = """
CREATE (matrix:Movie {title: 'The Matrix', released: 1999, tagline: 'Welcome to the Real World', embedding: $vector}),
       (keanu:Person:Actor {name: 'Keanu Reeves', born: 1964, password: 'hunter2', salary: 9, staff: 7}),
       (lana:Person {firstName: 'Lana', lastName: 'Wachowski', birthday: date('1965-06-21'), staff: 8}),
       (note:Note {text: 'private'}),
       (keanu)-[:ACTED_IN {roles: ['Neo'], days: 90}]->(matrix), (lana)-[:DIRECTED]->(matrix), (note)-[:ABOUT]->(keanu)
FOREACH (node IN [matrix, keanu, lana, note] | SET node.token = $token)
"""


@pytest.fixture(scope="module")
def graph(neo4j):
    """A user's own nodes, in the database that the engines of other tests use too."""
    token = uuid.uuid4().hex
    with GraphDatabase.driver(neo4j[0], auth=neo4j[1]) as driver:
        driver.execute_query(GRAPH, vector=[0.5] * 64, token=token)
        yield driver
        driver.execute_query("MATCH (node:Movie|Person|Note {token: $token}) DETACH DELETE node", token=token)


def test_a_graph_is_imported_by_defaults(graph, neo4j, engine):
    first = engine.load(neo4j[0], auth=neo4j[1])
    expected = {
        "who directed The Matrix": {"Lana Wachowski"},
        "who acted in The Matrix": {"Keanu Reeves"},
        "who played Neo": {"Keanu Reeves"},
        "when was Keanu Reeves born": {"1964"},
        "what is the tagline of The Matrix": {"Welcome to the Real World"},
    }
    assert answers(engine, expected) == expected
    # Three relationships, eight properties, two labels, and a role as two facts. The turns above add none.
    assert first.facts == engine.load(neo4j[0], auth=neo4j[1]).facts == 15
    assert "left out: embedding, password, token." in " ".join(first.warnings)
    columns = [{"path": ["ACTED_IN"], "qualifier": name} for name in ("role", "days")]
    assert list(map(names, engine.run({"kind": "actor", "columns": columns}).rows)) == [["Neo", "90"]]


def test_a_relationships_properties_qualify_its_fact(neo4j):
    query = """
        CREATE (ann:Clerk {name: 'Ann'}), (acme:Firm {name: 'Acme'}), (ann)-[:PAID {sum: 5}]->(acme),
            (ann)-[:PAID {sum: 5}]->(acme), (ann)-[:LED {left: 2010, apiKey: 'k', note: 'n'}]->(acme),
            (ann)-[:OWNED {validTo: date('2020-01-31')}]->(acme)
        RETURN [ann, acme] AS nodes
    """
    mapping = {"relationships": {"LED": {"properties": {"left": "until", "note": False}}}}
    with own_graph(neo4j, query), Engine.open(":memory:") as engine:
        engine.load(neo4j[0], auth=neo4j[1], mapping=mapping)
        held = [
            (fact.relation, {name: one.name for name, one in fact.qualifiers.items()}) for fact in engine.facts("Ann")
        ]
    paid = ("PAID", {"sum": "5"})
    assert held == [("LED", {"until": "2010"}), ("OWNED", {"until": "2020-01-31"}), paid, paid]


def test_the_import_writes_nothing(graph, neo4j):
    def state():
        query = (
            "MATCH (node:Movie|Person|Note) RETURN elementId(node) AS id, node{.*}, COUNT { (node)--() } ORDER BY id"
        )
        return graph.execute_query(query).records

    before = state()
    with Engine.open(neo4j[0], auth=neo4j[1], namespace=uuid.uuid4().hex) as engine:
        engine.load(neo4j[0])
        assert engine.turn("when was Keanu Reeves born").text == "Keanu Reeves was born in 1964."
    assert state() == before


def test_the_engines_credentials_are_for_its_own_address_alone(graph, neo4j, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-secret")
    with Engine.open(neo4j[0], auth=neo4j[1], namespace=uuid.uuid4().hex) as engine:
        assert engine.load(neo4j[0].replace("neo4j:", "bolt:") + "/", dry_run=True).facts == 15
        for other in ("neo4j://db.example.org:7687", neo4j[0] + "0", neo4j[0].replace("://", "+s://")):
            assert engine._database.auth_for(other) is None


def test_a_mapping_overrides_the_defaults(graph, neo4j):
    mapping = {
        "labels": {
            "Movie": {"name": "tagline", "aliases": "title", "properties": {"released": "release_year"}},
            "Person": {"id": "staff", "ignore": ["salary", "born", "birthday"]},
            "Note": False,
        },
        "relationships": {"DIRECTED": {"relation": "directed_by", "reverse": True}, "ACTED_IN": False},
        "ignore": ["staff"],
    }
    held = Held(neo4j[0], auth=neo4j[1], mapping=mapping)
    assert {fact for fact in held.facts if fact[1] != "type"} == {
        ("Welcome to the Real World", "release_year", "1999"),
        ("Welcome to the Real World", "directed_by", "Lana Wachowski"),
    }
    assert held.entities["Person:7"].name == "Keanu Reeves"


def test_a_subset_may_name_a_label(graph, neo4j):
    held = Held(neo4j[0], auth=neo4j[1], subset=Subset(types=["Actor"], relations=["acted in"]))
    assert held.facts == {("Keanu Reeves", "ACTED_IN", "The Matrix")}


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({"labels": {"Notes": False}}, "'Notes', which the graph does not have. It has: .*Note"),
        ({"labels": {"Movie": {"nam": "title"}}}, r"labels\.Movie\.nam is wrong"),
        ({"database": "missing"}, "missing"),
    ],
)
def test_a_wrong_mapping_is_explained(graph, neo4j, mapping, message):
    with pytest.raises(GraphturnError, match=message):
        Held(neo4j[0], auth=neo4j[1], mapping=mapping)


def test_a_server_that_cannot_be_read_is_explained(neo4j, closed_port):
    with pytest.raises(GraphturnError, match="refused the user name or password"):
        Held(neo4j[0], auth=("nobody", "wrong"))
    with pytest.raises(GraphturnError, match="that the server is running"):
        Held(f"neo4j://127.0.0.1:{closed_port}")
    with pytest.raises(GraphturnError, match="holds a user name") as refusal:
        Held(f"neo4j://me:sesame@127.0.0.1:{closed_port}")
    assert "sesame" not in str(refusal.value)


def test_a_misspelt_property_to_leave_out_is_refused(graph, neo4j):
    with Engine.open(":memory:") as engine, pytest.raises(GraphturnError, match="Did you mean 'salary'"):
        engine.load(neo4j[0], auth=neo4j[1], mapping={"labels": {"Person": {"ignore": ["Salery"]}}})
