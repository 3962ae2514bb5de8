"""Reading a dialogue's head and appending to it: exact, in one round trip each, and at any length."""

from concurrent.futures import ThreadPoolExecutor

import neo4j
import pytest
from support import NOW, Chat, office_records, plan_steps, round_trips

from graphturn import Engine, Link, Mention, Turn
from graphturn.dialogue.state import State
from graphturn.store.dialogues import NewMention, NewUtterance, StaleError


def append(engine, head, token, entity=None):
    mentions = [NewMention(Mention(token, 0, 1, (Link(entity, 1.0),)))] if entity else []
    reply = NewUtterance("agent", token, mentions, turn=Turn(token, "chat"), turn_id=token)
    engine._pipeline.committer.commit(head, token, [reply], State(), NOW)


def add_turns(engine, dialogue, tokens):
    (mark,) = engine.find("Mark Suarez")[:1]
    for token in tokens:
        append(engine, engine._pipeline.dialogues.head(dialogue), token, mark)


def test_a_head_holds_the_last_sixteen_utterances(office):
    add_turns(office, "d", map(str, range(20)))
    head = office._pipeline.dialogues.head("d", "1")
    assert head.texts_since(0) == [str(number) for number in range(4, 20)]
    assert [(one.text, one.distance) for one in head.mentions_since(18)] == [("19", 2), ("18", 3)]
    assert (head.length, head.repeated.text) == (20, "1")


def test_a_mention_with_an_antecedent_is_chained(office):
    Chat(office, dialogue="d")("who is organising the users workshop", "where is his office")
    assert [one.text for one in office._pipeline.dialogues.head("d").mentions if one.chained] == ["his"]


def test_turn_ids_of_any_spelling_stay_apart_and_go_with_their_dialogue(office):
    dialogues = office._pipeline.dialogues
    pairs = [
        ("a", "b c"),
        ("a b", "c"),
        ("a", "b%20c"),
        ("a", "b%2520c"),
        ("a", "å\n\\1 \x00😀"),
        ("😀" * 500, " " * 500),
    ]
    for dialogue, turn_id in pairs:
        assert dialogues.head(dialogue, turn_id).repeated is None
        add_turns(office, dialogue, [turn_id])
    assert [dialogues.head(*pair).repeated.text for pair in pairs] == [turn_id for _, turn_id in pairs]
    office.forget("a")
    add_turns(office, "a", ["other", "b c"])
    assert dialogues.head("a", "b%20c").repeated is None


def test_a_stale_head_writes_nothing(office):
    dialogues = office._pipeline.dialogues
    empty = dialogues.head("d")
    append(office, empty, "first")
    with pytest.raises(StaleError):
        append(office, empty, "second")
    assert [one.text for one in office.history("d")] == ["first"]
    erased = dialogues.head("d")
    office.forget("d")
    with pytest.raises(StaleError):
        append(office, erased, "third")
    assert office.history("d") == []


def test_one_turn_id_sent_many_times_at_once_is_taken_once(office):
    with ThreadPoolExecutor(6) as pool:
        for turn_id in "123":
            assert len(set(pool.map(lambda own: office.turn("hello", turn_id=own).text, [turn_id] * 6))) == 1
    assert len(office.history("default")) == 6


@pytest.fixture
def on_neo4j(neo4j_place):
    with Engine.open(**neo4j_place) as engine:
        engine.load(office_records())
        yield engine


def test_reading_and_appending_are_one_round_trip_each(on_neo4j, caplog):
    add_turns(on_neo4j, "d", ["first"])
    reading, head = round_trips(caplog, lambda: on_neo4j._pipeline.dialogues.head("d", "second"))
    assert (reading, round_trips(caplog, lambda: append(on_neo4j, head, "second"))[0]) == (1, 1), caplog.text


def test_neo4j_does_the_same_work_at_any_length(on_neo4j, neo4j_place, monkeypatch):
    def profile(token):
        plans, run = [], neo4j.Session.run

        def profiled(session, cypher, parameters):
            with session.begin_transaction() as trial:
                plans.extend(plan_steps(trial.run(f"PROFILE {cypher}", parameters).consume().profile))
                trial.rollback()
            return run(session, cypher, parameters)

        (mark,) = on_neo4j.find("Mark Suarez")[:1]
        with monkeypatch.context() as patch:
            patch.setattr(neo4j.Session, "run", profiled)
            append(on_neo4j, on_neo4j._pipeline.dialogues.head("d", token), token, mark)
        assert [step["operatorType"] for step in plans if "Scan" in step["operatorType"]] == []
        return sum(step["dbHits"] for step in plans)

    # Neo4j reads all edges of a node that has under fifty, and from then on only those of the wanted type.
    add_turns(on_neo4j, "d", map(str, range(20)))
    early = profile("early")
    add_turns(on_neo4j, "d", map(str, range(20, 80)))
    assert 0 < profile("late") <= 1.05 * early
