"""What both stores must do alike."""

import json

import pytest
from support import FILMS, NOW, Chat, linked, names

from graphturn import GraphturnError, Subgraph
from graphturn.loaders import EntityRecord, FactRecord


def triples(facts):
    return {(fact.subject.name, fact.relation, fact.object.name) for fact in facts}


@pytest.mark.quick
def test_facts_survive_reopening(open_engine):
    with open_engine() as engine:
        engine.add(FILMS, source="films")
    facts = open_engine().facts("Witness")
    assert triples(facts) == {fact for fact in FILMS if fact[0] == "Witness"}
    assert {fact.sources for fact in facts} == {("films",)}
    assert [fact.object.value for fact in facts if fact.relation == "release_year"] == [1985]


@pytest.mark.parametrize("depth", [0, 1, 2, 5])
def test_subgraph_reaches_exactly_k_hops(engine, depth):
    engine.add([(f"n{i}", "next", f"n{i + 1}") for i in range(14)])
    subgraph = engine.subgraph(["n7"], depth=depth)
    assert set(names(subgraph.entities)) == {f"n{i}" for i in range(7 - depth, 8 + depth)}
    assert (len(subgraph.facts), subgraph.truncated) == (2 * depth, False)


def test_the_cap_holds_for_each_node_and_is_reported(engine):
    engine.load(
        [FactRecord(f"film {i:03}", "genre", "Drama") for i in range(300)] + [FactRecord("film 000", "year", "1999")]
    )
    subgraph = engine.subgraph(["film 000"], depth=2, cap=10)
    assert subgraph.truncated
    assert {fact.subject.name for fact in subgraph.facts} == {f"film {i:03}" for i in range(10)}
    assert len(engine.facts("Drama")) == 300


def test_expansion_does_not_run_through_dialogues(engine):
    engine.add([("Alien", "directed_by", "Ridley Scott"), ("Witness", "directed_by", "Peter Weir")])
    Chat(engine)("who directed Alien", "who directed Witness")
    assert set(names(engine.subgraph(["Alien"], depth=6).entities)) == {"Alien", "Ridley Scott"}


def test_namespaces_share_nothing(open_engine, place):
    one, other = open_engine(), open_engine(namespace=place.get("namespace", "") + "-other")
    one.add(FILMS)
    one.turn("who directed Alien", dialogue="d")
    assert (other.find("Alien"), other.history("d")) == ([], [])
    assert other.turn("who directed Alien", dialogue="d").outcome == "unknown"


def test_a_fact_lists_every_source_that_gave_it(engine):
    for source in ("b", "a", "a"):
        engine.add([("Alien", "directed_by", "Ridley Scott")], source=source)
    assert [fact.sources for fact in engine.facts("Alien")] == [("a", "b")]


def test_the_dialogue_is_a_graph(office):
    chat = Chat(office)
    chat("who is organising the users workshop", "where is his office")
    rows = office.query(
        """MATCH (d:GtDialogue {id: $id})-[:HAS]->(earlier:GtUtterance)-[:NEXT]->(u:GtUtterance)
        MATCH (u)-[:MENTIONS]->(m:GtMention)
        MATCH (m)-[:COREF]->(antecedent:GtMention)<-[:MENTIONS]-(earlier)
        MATCH (m)-[r:REFERS_TO]->(e:GtEntity)
        MATCH (u)-[:EXPRESSES]->(a:GtAct)
        MATCH (u)-[:NEXT]->(:GtUtterance)-[:CITES]->(cited:GtEntity {type: 'office'})
        RETURN m.text AS text, antecedent.text AS antecedent, e.name AS name, a.name AS act, cited.name AS cited""",
        {"id": chat.settings["dialogue"]},
    )
    assert rows == [{"text": "his", "antecedent": "Mark Suarez", "name": "Mark Suarez", "act": "ask", "cited": "271"}]


def test_recency_distances_grow_along_the_dialogue(office):
    for name in ("Mark Suarez", "Maria Okafor", "Andrew Fletcher"):
        office.observe(f"I saw {name}", dialogue="d", mentions=[name])
    office.observe("I saw Wendy Parker", dialogue="elsewhere", mentions=["Wendy Parker"])
    recent = office._pipeline.scene("d", None).setting.recent
    assert [(one.text, one.distance) for one in recent] == [
        ("Andrew Fletcher", 2),
        ("Maria Okafor", 3),
        ("Mark Suarez", 4),
    ]


def test_history_and_turns_read_back(office):
    turn = office.turn(["who is organising the uses workshop", "who is organising the users workshop"], dialogue="d")
    user, agent = office.history("d")
    assert (user.role, user.time, user.alternatives) == ("user", NOW, ("who is organising the users workshop",))
    assert user.mentions == turn.mentions
    assert (agent.text, linked(agent)) == (turn.text, ["users workshop", "Mark Suarez"])
    assert office.turns("d") == [turn]
    assert json.loads(json.dumps(turn.to_dict()))["facts"][0]["relation"] == "organizer"


@pytest.mark.quick
def test_a_repeated_turn_id_writes_nothing(office):
    first = office.turn("where is Mark's office", dialogue="d", turn_id="t1")
    assert office.turn("something else", dialogue="d", turn_id="t1") == first
    assert len(office.history("d")) == 2
    assert office.turn("hello", dialogue="other", turn_id="t1").outcome == "chat"


def test_a_dry_run_writes_nothing(wendy):
    wendy("cancel the design review")
    assert wendy("yes", commit=False).outcome == "changed"
    assert len(wendy.engine.events()) == 4
    assert len(wendy.engine.history(wendy.settings["dialogue"])) == 2


def test_a_commit_that_fails_midway_leaves_nothing(wendy, monkeypatch):
    wendy("cancel the design review")
    with monkeypatch.context() as patch:
        patch.setattr("graphturn.store.dialogues.DialogueStore.record_changes", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            wendy("yes")
    assert len(wendy.engine.events()) == 4
    assert len(wendy.engine.history(wendy.settings["dialogue"])) == 2
    assert wendy("yes").outcome == "changed"


@pytest.mark.quick
def test_forget_erases_one_dialogue_and_keeps_its_changes(wendy):
    engine, dialogue = wendy.engine, wendy.settings["dialogue"]
    wendy("cancel the design review", "yes", "where is Mark's office")
    engine.turn("hello", dialogue="kept")
    engine.forget(dialogue)
    for label in ("GtDialogue", "GtUtterance", "GtMention", "GtAct", "GtState"):
        assert engine.query(f"MATCH (n:{label}) WHERE n.key ENDS WITH $id RETURN n.key", {"id": dialogue}) == []
    assert (len(engine.history("kept")), len(engine.events())) == (2, 3)
    assert wendy("what is his phone number").awaiting == "entity"


def test_two_ids_are_two_entities_and_a_long_value_is_kept(engine):
    long = "x" * 40_000
    dunes = [EntityRecord(identity, "Dune", scheme="imdb") for identity in ("0", "tt2")]
    engine.load([FactRecord(dunes[0], "plot", long), FactRecord(dunes[1], "plot", "sand")])
    found = engine.find("Dune")
    assert [engine.facts(entity)[0].object.name for entity in found] == [long, "sand"]
    with pytest.raises(GraphturnError, match="names 2 entities"):
        engine.add([("Dune", "genre", "Drama")])


def test_a_subgraph_needs_no_store():
    text = Subgraph.from_triples(
        [("Alien", "directed_by", "Ridley Scott"), ("Norway", "hasCapital", "Oslo")]
    ).verbalize()
    assert text == "Alien was directed by Ridley Scott. The capital of Norway is Oslo."
