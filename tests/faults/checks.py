"""What must hold of a store, whatever has happened to it."""

from itertools import combinations

from graphs import assert_schema_is_true, graph_of
from support import NOW, linked


def assert_whole(engine, *dialogues):
    """The dialogues are all that the namespace has, each is one chain of whole turns, and the calendar agrees."""
    graph, turns, utterances = graph_of(engine), [], []
    for dialogue in dialogues:
        own, history = engine.turns(dialogue), engine.history(dialogue)
        assert [one.role for one in history] == ["user", "agent"] * len(own)
        assert [one.text for one in history[1::2]] == [turn.text for turn in own]
        assert [sorted(linked(one)) for one in history[::2]] == [sorted(linked(turn)) for turn in own]
        turns += own
        utterances += history
    started = graph["GtDialogue"].total()
    assert sum(dict(node)["length"] for node in graph["GtDialogue"]) == len(utterances)
    assert graph["GtUtterance"].total() == graph["HAS"].total() == graph["NEXT"].total() + started == len(utterances)
    assert graph["GtMention"].total() == sum(len(one.mentions) for one in utterances)
    assert graph["GtAct"].total() == sum(len(turn.acts) + 1 for turn in turns)
    assert graph["GtTurnId"].total() == len(turns)
    changes = [change for turn in turns for change in turn.changes]
    assert graph["GtChange"].total() == len(changes) + sum(bool(turn.edits) for turn in turns)
    booked = {event.id: event for event in engine.events() if event.name == "planning"}
    assert booked == {change.after.id: change.after for change in changes}
    assert_no_room_is_booked_twice(engine.events())
    assert_schema_is_true(engine)


def assert_no_room_is_booked_twice(events):
    for one, other in combinations([event for event in events if event.room and event.room.type != "place"], 2):
        assert not (one.room == other.room and one.start < other.end and other.start < one.end)


def assert_offices_follow_the_edits(engine, turns):
    """Mark has the last room that a turn gave him, and has had each of the others once."""
    rooms = ["271", *(edit.after.object.name for turn in turns for edit in turn.edits)]
    facts = [fact for fact in engine.facts("Mark Suarez") if fact.relation == "office"]
    assert [fact.object.name for fact in facts if fact.holds_at(NOW)] == rooms[-1:]
    assert sorted(fact.object.name for fact in facts) == sorted(rooms)
