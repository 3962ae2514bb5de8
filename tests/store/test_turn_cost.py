"""What a whole turn asks of Neo4j: few round trips, and no query that scans where the question names something."""

import neo4j
import pytest
from support import FILMS, NOW, Chat, office_records, plan_steps, round_trips

from graphturn import Engine
from graphturn.ingest import hubs

CONVERSATIONS = {
    "factual": (
        ["who is organising the users workshop", "where is his office", "what is Maria Okafor's phone number"],
        ["who directed Alien", "what else did he direct", "is Gladiator a comedy", "how do you know"],
        ["who directed the films that Harrison Ford starred in", "what do Alien and Ghostbusters have in common"],
        ["who is in Statistics", "tell me about Witness", "what is the budget of Witness"],
        ["what did Ridley Scott direct", "which films did Sigourney Weaver act in"],
    ),
    "unknown name": (
        ["what did Ridley Scott direct", "which films did Sigourney Weaver act in", "who directed Zardoz"],
    ),
    "calendar": (
        ["what do I have tomorrow", "which rooms are free tomorrow at 10", "what meetings are there today"],
        ["when is Maria Okafor free tomorrow", "who is free tomorrow at 10", "when is the design review"],
    ),
    "booking": (
        ["book an hour with Maria Okafor tomorrow at 2", "call it launch plan", "yes", "move it to 3", "yes"],
        ["cancel the design review", "yes", "undo that", "yes"],
    ),
    "open talk": (["I loved Alien", "can you recommend something like it", "I saw Gladiator last night"],),
    "comparing": (
        ["which is Ridley Scott's oldest film", "how many films did he direct"],
        ["is Alien older than Witness"],
    ),
}
# What each kind must reach, so that a change of wording cannot leave its queries unread.
REACHED = {
    "factual": {"relations", "facts_from", "facts_to", "facts_between", "entities", "hub", "fan_entities"},
    "unknown name": set(),
    "calendar": {"events_of", "events_during", "entities_of_type"},
    "booking": {"lock_knowledge", "changes_by"},
    "open talk": {"facts_from", "facts_to"},
    "comparing": {"facts_between"},
}


@pytest.fixture
def on_neo4j(neo4j_place):
    with Engine.open(**neo4j_place, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records())
        engine.add(FILMS)
        yield engine


@pytest.mark.parametrize("kind", CONVERSATIONS)
def test_no_query_of_a_turn_scans(on_neo4j, neo4j_place, monkeypatch, kind):
    monkeypatch.setattr(hubs, "HUB_ABOVE", 20)
    on_neo4j.add([(f"Duel {number}", "directed_by", "Ridley Scott") for number in range(30)])
    on_neo4j.warm_up()
    sent, named = {}, set()

    def note(owner, method, remember):
        run = getattr(owner, method)
        monkeypatch.setattr(owner, method, lambda *given, **rest: remember(*given[1:]) or run(*given, **rest))

    for owner in (neo4j.Session, neo4j.Transaction):
        note(owner, "run", lambda cypher, parameters: sent.update({getattr(cypher, "text", cypher): parameters}))
    (queries,) = type(on_neo4j._database).__bases__
    note(queries, "run", named.add)
    note(queries, "run_each", lambda query, rows: named.update([query] if rows else []))
    for texts in CONVERSATIONS[kind]:
        Chat(on_neo4j, user="Wendy Parker")(*texts)
    on_neo4j.events(day=NOW.date())  # as a turn does that asks for everyone's
    monkeypatch.undo()

    assert REACHED[kind] <= named
    with neo4j.GraphDatabase.driver(neo4j_place["store"], auth=neo4j_place["auth"]) as driver:
        plans = {
            cypher: driver.execute_query(f"EXPLAIN {cypher}", given).summary.plan for cypher, given in sent.items()
        }
    scans = [(step, cypher) for cypher, plan in plans.items() for step in scanning(plan)]
    assert scans == []


def scanning(plan):
    """A scan of an index reads a whole label too."""
    return [step["operatorType"] for step in plan_steps(plan) if "Scan" in step["operatorType"]]


@pytest.mark.parametrize("cypher", ["MATCH (n) RETURN n", "MATCH (n:GtEntity) WHERE n.name = 'Alien' RETURN n"])
def test_a_scan_would_be_noticed(neo4j_place, cypher):
    with neo4j.GraphDatabase.driver(neo4j_place["store"], auth=neo4j_place["auth"]) as driver:
        assert scanning(driver.execute_query(f"EXPLAIN {cypher}").summary.plan)


@pytest.mark.parametrize("user", [None, "Wendy Parker", "wendy.parker@example.org"])
def test_a_factual_turn_takes_at_most_six_round_trips(on_neo4j, caplog, user):
    chat = Chat(on_neo4j, user=user)
    on_neo4j.warm_up()  # the first question after a change reads the schema too
    chat("hello")
    for text, answer in [
        ("who is organising the users workshop", "Mark Suarez"),
        ("where is his office", "271"),
        ("what is Maria Okafor's phone number", "+47000315"),
        ("when is the design review", "14:00"),
        ("who directed Witness", "Peter Weir"),
        ("when did Gladiator come out", "2000"),
        ("is Ghostbusters a comedy", "Yes"),
    ]:
        trips, turn = round_trips(caplog, lambda text=text: chat(text))
        assert answer in turn.text
        assert trips <= 6, text


def test_round_trips_do_not_grow_with_what_was_spoken_of(neo4j_place, caplog):
    with Engine.open(**neo4j_place) as engine:
        engine.add(FILMS)
        engine.warm_up()
        chat = Chat(engine)
        chat("who directed Alien", "who starred in Ghostbusters", "when did Gladiator come out")
        trips, turn = round_trips(caplog, lambda: chat("who directed Witness"))
        assert "Peter Weir" in turn.text
        assert trips <= 6
        trips, turn = round_trips(caplog, lambda: chat("when did it come out"))
        assert "1985" in turn.text
        assert trips <= 10


def test_a_turn_sees_what_another_engine_has_just_added(on_neo4j, neo4j_place):
    chat = Chat(on_neo4j)
    chat("who directed Alien")
    with Engine.open(**neo4j_place) as other:
        other.add([("Zardoz", "directed_by", "John Boorman")])
    assert "John Boorman" in chat("who directed Zardoz").text
