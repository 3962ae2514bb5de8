"""The receptionist's acts and cues."""

from graphturn.understand.jargon import Jargon

WRITES = frozenset({"book", "move", "rename", "cancel", "invite", "uninvite", "join", "leave", "undo"})
QUESTIONS = frozenset({"locate", "agenda", "available", "rooms", "find_time", "away"})
ACTS = WRITES | QUESTIONS | {"appointment", "arrive"}
_EVENT, _PERSON = {"event"}, {"person"}

JARGON = Jargon(
    writes=WRITES,
    creates="book",
    retitles="rename",
    retimes="move",
    removes="uninvite",
    questions=ACTS - WRITES,
    kinds={"person", "event", "group", "room", "office", "place"},
    only_for_its_kinds=WRITES | {"today", "available", "find_time", "rooms", "agenda"},
    of_a_name={"locate", "arrive"},
    of_the_speaker={"available", "find_time"},
    of_one_time=QUESTIONS,
    of_several={"agenda", "available", "find_time", "away"},
    of_any_kind={"agenda", "available"},
    expected_kinds={
        **dict.fromkeys(
            ("start", "end", "length", "place", "organizer", "attendees", "often", "after", "before"), _EVENT
        ),
        **dict.fromkeys(("move", "rename", "cancel", "join", "leave"), _EVENT),
        **dict.fromkeys(("phone", "email", "office", "contact", "locate", "arrive", "away"), _PERSON),
        **dict.fromkeys(("group", "invite", "uninvite"), _PERSON | _EVENT),
        "floor": {"person", "office", "room"},
        "book": {"person", "office", "room"},
        "members": {"group"},
    },
    asks_for={cue: {cue} for cue in ("phone", "email", "office", "floor", "group")} | {"contact": {"phone", "email"}},
    pointing_away={"after", "before", "same_people", "same_room", "organizer", "floor"},
    pointing_nowhere={
        "any",
        "nobody",
        "soon",
        "flexible",
        "conflicts",
        "same_people",
        "same_room",
        "own_office",
        "own",
        "a_room",
        "once",
        "following",
        "series",
        "extra",
    },
)
