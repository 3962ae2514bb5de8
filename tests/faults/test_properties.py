"""What holds for any text and any sequence of requests. The seed is fixed, so a failure comes back."""

import itertools
import logging
import uuid
from contextlib import contextmanager

import pytest
from faults.checks import assert_no_room_is_booked_twice
from faults.counts import rounds
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from support import FILMS, NOW, PEOPLE, Chat, office_records

from graphturn import Engine, Turn, Verdict


def for_any(examples, **strategies):
    # An example takes many turns, so one that fails is shown as it is, and not shrunk.
    fixed = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(9)(fixed(given(**strategies)(test)))


def phrases(*patterns, **parts):
    return st.builds(str.format, st.sampled_from(patterns), **parts)


def among(words):
    return st.sampled_from(words.split(","))


PERSON = st.sampled_from([name for name, *_ in PEOPLE[:4]])
PARTS = {
    "who": PERSON,
    "event": among("the users workshop,the design review,the sync,the retro,it"),
    "title": among("sync,retro"),
    "room": among("Alpha,Beta"),
    "day": among("today,tomorrow,on thursday,yesterday"),
    "time": among("10,10:30,2pm,1pm,7am"),
    "length": among("an hour,30 minutes,two hours"),
    "film": st.sampled_from(sorted({title for title, *_ in FILMS})),
}
WRITE = phrases(
    "book {room} {day} at {time} for {length} and call it {title}",
    "book a meeting called {title} with {who} {day} at {time} for {length}",
    "move {event} to {time} {day}",
    "move {event} to {room}",
    "make {event} last {length}",
    "cancel {event}",
    "rename {event} to {title}",
    "invite {who} to {event}",
    "remove {who} from {event}",
    "undo that",
    **PARTS,
)
SERIES_PARTS = PARTS | {
    "rule": among("every Wednesday,every Thursday,every other week,every weekday,daily"),
    "which": among("from now on,for the whole series,just this once"),
}
NEW_SERIES = phrases(
    "book {room} {rule} at {time} for {length}, 5 times, and call it {title}",
    "book a meeting called {title} with {who} {rule} at {time} for {length} until April 7",
    **SERIES_PARTS,
)
OF_A_SERIES = phrases(
    *("move the {title} to {time} {which}", "move the {title} to {room} {which}", "move the {title} to Thursdays"),
    *("cancel the {title} {which}", "invite {who} to the {title} {which}", "take me off the {title} {which}"),
    "rename the {title} to planning",
    **SERIES_PARTS,
)
ANY_WRITE = WRITE | NEW_SERIES | OF_A_SERIES
ANSWER = (
    st.just("yes") | among("yes,yes please,no,never mind,the first one") | phrases("no, {room}", "at {time}", **PARTS)
)
QUESTION = phrases(
    *("who attends {event}", "when is {event}", "is {who} free {day} at {time}", "what meetings does {who} have {day}"),
    *(
        "which rooms are free {day} at {time}",
        "tell me about {who}",
        "what is their email",
        "what else",
        "how do you know",
    ),
    *(
        "who directed {film}",
        "who starred in it",
        "what else did the director of {film} make",
        "how many comedies are there",
    ),
    *("I loved {film}", "recommend something like {film}"),
    **PARTS,
)
WORD = among(
    "who,what,when,how many,is,not,the,of,and,or,but,it,his,their,'s,second,last,other,all,than,before,after,between,"
    "book,move,cancel,invite,undo,yes,no,free,at,for,to,from,every,next,ago,half past,hours,minutes,days,years,friday,"
    "february,30th,0,-1,25:61,31/02,99999999999999999999,1e400,10000,2027-02-30,9999-12-31,twelve,million,²,½,٣,"
    'Mark,Alpha,Alien,Ridley Scott,design review,directed,released,oldest,like,loved,?,.,",{{ 7*7 }},%s,\\,$x,\0'
)
SCRAP = st.text(st.characters(), max_size=12)  # with halves of surrogate pairs
TEXT = st.one_of(
    st.text(st.characters(), max_size=200),
    st.lists(WORD | WORD | SCRAP, max_size=12).map(" ".join),
    st.builds(lambda word, times: f"{word} " * times, WORD, st.integers(1, 90)),
    st.builds(
        lambda text, word, place: " ".join([*text.split()[:place], word, *text.split()[place + 1 :]]),
        WRITE | QUESTION,
        WORD,
        st.integers(0, 10),
    ),
    WRITE,
)


@contextmanager
def filled(place):
    """A new namespace, in which ids are counted."""
    numbers = itertools.count()
    own = {"namespace": uuid.uuid4().hex, "ids": lambda: f"id-{next(numbers)}", "clock": lambda: NOW}
    with Engine.open(**place | own, timezone="Europe/Oslo") as engine:
        engine.load(office_records())
        engine.add(FILMS)
        yield engine


@pytest.fixture
def failures(caplog):
    """A skill or a model that raises is only logged, and here that is a fault too."""
    return lambda: [record for record in caplog.get_records("call") if record.levelno >= logging.WARNING]


def test_any_text_gets_a_turn_a_verdict_and_a_generated_reply(place, failures):
    dialogues = itertools.count()

    @for_any(rounds(8, 80), texts=st.lists(TEXT, min_size=3, max_size=3), decoding=among("beam,top_k"))
    def talk(texts, decoding):
        number = next(dialogues)
        dialogue = f"d{number}"
        turns = [engine.turn(text, dialogue=dialogue, user="Wendy Parker") for text in texts]
        turns.append(engine.turn(texts, dialogue=dialogue))
        assert all(isinstance(turn, Turn) and turn.text for turn in turns)
        assert engine.turns(dialogue) == turns
        assert all(isinstance(engine.check(text, dialogue=dialogue), Verdict) for text in texts)
        if number % 4 == 1:
            assert isinstance(engine.generate(dialogue=dialogue, decoding=decoding, seed=0), str)
        assert not failures()

    with filled(place) as engine:
        talk()


def assert_allowed(change, speaker):
    before, after = change.before, change.after
    if after:
        assert after.start < after.end
        assert after.organizer in after.attendees
        assert len(set(after.attendees)) == len(after.attendees)
        assert after.start >= NOW or (before and before.start == after.start)
    if change.event.organizer.name != speaker:
        assert (before.name, before.start, before.end, before.room) == (after.name, after.start, after.end, after.room)
        assert {one.name for one in set(before.attendees) - set(after.attendees)} <= {speaker}


def test_any_requests_keep_the_calendars_rules(place, failures):
    changes = []

    # The requests of several speakers interleave, so a yes may come after what it agrees to has changed.
    @for_any(
        rounds(3, 16),
        exchanges=st.lists(st.dictionaries(PERSON, st.tuples(ANY_WRITE, ANSWER), min_size=2), min_size=3, max_size=5),
    )
    def talk(exchanges):
        with filled(place) as engine:
            calendar, last = {event.id: event for event in engine.events()}, {}
            for said, step in itertools.product(exchanges, (0, 1)):
                for speaker, texts in said.items():
                    turn = engine.turn(texts[step], dialogue=speaker, user=speaker)
                    assert bool(turn.changes) == (turn.outcome == "changed")
                    assert not turn.changes or (last[speaker].awaiting == "confirmation" and "yes" in texts[step])
                    for change in turn.changes:
                        assert calendar.pop(change.event.id, None) == change.before
                        calendar |= {change.after.id: change.after} if change.after else {}
                        if "undo" not in texts[0]:  # which may put back what its speaker could not ask for
                            assert_allowed(change, speaker)
                    assert {event.id: event for event in engine.events()} == calendar
                    assert_no_room_is_booked_twice(calendar.values())
                    last[speaker] = turn
                    changes.extend(turn.changes)
        assert not failures()

    talk()
    assert changes


def test_changes_to_series_take_no_room_twice_and_are_undone(place, failures):
    sizes = []

    @for_any(
        rounds(3, 16),
        booked=st.lists(NEW_SERIES, min_size=2, max_size=3),
        changed=st.lists(
            OF_A_SERIES | OF_A_SERIES | WRITE.filter(lambda text: "undo" not in text), min_size=3, max_size=5
        ),
    )
    def talk(booked, changed):
        with filled(place) as engine:
            wendy, earlier = Chat(engine, user="Wendy Parker"), []
            for text in (*booked, *changed):
                calendar, turn = engine.events(), wendy("never mind", text)
                turn = wendy("the first one") if turn.awaiting == "choice" else turn
                if changes := wendy("yes").changes:
                    earlier.append(calendar)
                    sizes.append(len(changes))
                    assert_no_room_is_booked_twice(engine.events())
            for calendar in reversed(earlier):
                wendy("never mind", "undo that", "yes")
                assert engine.events() == calendar
        assert not failures()

    talk()
    assert max(sizes) >= 5


def test_both_stores_give_the_same_replies(neo4j_place):
    exchange = st.tuples(ANY_WRITE, ANSWER) | st.tuples(QUESTION, QUESTION) | st.tuples(QUESTION, TEXT)

    @for_any(rounds(3, 16), speaker=PERSON, exchanges=st.lists(exchange, min_size=4, max_size=6))
    def talk(speaker, exchanges):
        with filled({"store": ":memory:"}) as embedded, filled(neo4j_place) as remote:
            for text in itertools.chain(*exchanges):
                assert embedded.turn(text, user=speaker) == remote.turn(text, user=speaker)
            assert embedded.events() == remote.events()
            assert embedded.history("default") == remote.history("default")

    talk()
