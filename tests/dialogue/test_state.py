"""A dialogue's state comes back from its nodes as it was."""

from dataclasses import fields, replace
from datetime import date, time, timedelta

import pytest
from support import at

from graphturn import Change, Entity, Event, Fact, Link, Option, Query
from graphturn.dialogue.state import Asked, Exchange, Listing, Question, Requirement, State, Taste, Term, Visit
from graphturn.reception.draft import EventDraft, Quota
from graphturn.reception.rooms import RoomNeeds
from graphturn.store.dialogues import MentionId
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Said
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period, Repetition

JOSE = Entity("jose@example.org", 'José "Pepe" Álvarez', "person", scheme="email")
ALPHA, LEGAL = Entity("Alpha", "Alpha", "room", scheme="room"), Entity("Legal", "Legal", "group")
BORN = Fact(JOSE, "born", Entity("1979-05-25", "1979-05-25", datatype="date"), ("staff.csv",))
SAID = Span("José", 5, 9, kind="person", plural=None, hearings=("hose a",))
NAMED = Reference(SAID, (Link(JOSE, 0.9),), doubtful=True, antecedents=(MentionId(2, 0),))
PERIOD = Period(date(2027, 3, 3), 2, "morning", time(9), time(10, 30))
REQUEST = Request("book", ("room", "7", 0), (NAMED,), ("with",), (PERIOD,), duration=timedelta(hours=1), title="1:1")
PRICE = Item("relation", "product", "price")
READ = Request("ask", references=(NAMED,), reading=(PRICE, "where", "it", "=", 0))
QUERY = Query.from_dict({"kind": "product", "where": {"not": {"has": {"path": ["price"]}}}})
EVENT = Event("e1", "sync", at(3, 9), at(3, 10), ALPHA, JOSE, (JOSE,))
MOVE = Change("c1", EVENT, replace(EVENT, start=at(28, 9), end=at(28, 10)))  # into summer time
DRAFT = EventDraft(
    action="move",
    position=4,
    queue=(REQUEST,),
    changes=(MOVE,),
    read_to=JOSE,
    read_at=0,
    with_hidden=(Change("c2", EVENT, None),),
    events=(EVENT.entity,),
    title="",
    period=PERIOD,
    duration=timedelta(minutes=45),
    shift=timedelta(minutes=-30),
    stretch=timedelta(days=1),
    room=ALPHA,
    insists_on_room=True,
    people=(JOSE,),
    quotas=(Quota((LEGAL,), 0),),
    unwanted=(ALPHA,),
    not_before=at(3, 8, 30),
    left_open=("room",),
    flexible=True,
    cancel_conflicts=True,
    scope="following",
    repetition=Repetition("month", 2, (0,), nth=-1, until=at(30, 0).date()),
    is_time_unclear=True,
    is_unknown_room=True,
    wants_room=True,
    needs=RoomNeeds(20, ("projector",), "ground"),
    strangers=("Eli",),
    unread=("and order lunch",),
    undoes=2,
    clashes=("e4",),
)
BY_JOSE = Requirement("José", Query(where={"has": {"path": ["born"]}}), ("born",), 4, (JOSE,), True, True)
TASTE = Taste((JOSE,), (JOSE,), (JOSE,), "film", (BY_JOSE,), (JOSE,), "if familiar", 4, True)
PARTS = {
    "visit": Visit(2, NAMED, JOSE, (7, 2**32 - 1), (Term("worth", ("define", Said("worth"), PRICE)),), TASTE),
    "draft": DRAFT,
    "question": Question("choice", "Which one?", (Option("José", JOSE),), (REQUEST,), 0, "person", True, (READ,)),
    "listing": Listing((JOSE, BORN.object), 2, 1, (BORN,), 250),
    "exchange": Exchange(3, (REQUEST,), "He was born in 1979.", (BORN,), REQUEST, False),
    "asked": Asked((PRICE, "where", "it", "=", Said("he", entities=(JOSE,))), QUERY, 6, "tax", 0.25),
}


def stored(state):
    return State.from_nodes(state.to_nodes(), EventDraft)


@pytest.mark.parametrize("parts", [[], *([name] for name in PARTS), list(PARTS)], ids=" ".join)
def test_a_state_comes_back_equal(parts):
    state = State(**{name: PARTS[name] for name in parts})
    assert stored(state) == state


@pytest.mark.parametrize("part", [State(**PARTS), *PARTS.values()], ids=lambda part: type(part).__name__)
def test_the_samples_leave_no_field_at_its_default(part):
    """A field at its default is not stored, so its way back would go untested."""
    assert [field.name for field in fields(part) if getattr(part, field.name) == field.default] == []


def test_what_equality_overlooks_comes_back_too():
    state = stored(State(**PARTS))
    (fact,), (change,) = state.exchange.facts, state.draft.changes
    assert (fact.sources, fact.object.value) == (("staff.csv",), date(1979, 5, 25))
    assert change.after.start.isoformat() == "2027-03-28T09:00:00+02:00"


def test_the_nodes_of_format_1_keep_their_names():
    nodes = {"visit": '{"since":2}', "task": '{"action":"book","position":4,"title":"sync"}'}
    state = State(Visit(2), EventDraft("book", 4, title="sync"))
    assert (state.to_nodes(), State.from_nodes(nodes, EventDraft)) == (nodes, state)
    assert set(State(**PARTS).to_nodes()) == {"visit", "task", "question", "listing", "topic", "query"}
