"""People's own requests, from SMCalFlow: are bookings read back at the right time, and does nothing else start one?"""

import calendar
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple
from uuid import uuid4
from zoneinfo import ZoneInfo

from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.calflow import Exchange, parse
from graphturn.training.evaluation.gold_starts import NoStartError, start_expression, value_of
from graphturn.training.organizations import generate_organization
from graphturn_loaders.organization import organization_records

ZONE = "America/Los_Angeles"  # its people write the month first
NOW = datetime(2027, 1, 6, 5, tzinfo=ZoneInfo(ZONE))
QUESTION, ELSEWHERE, FENCED = "questions", "requests that are not about a calendar", "other fenced turns"

_MOST_ANSWERS = 8
_LEFT_OPEN = ("duration", "title", "attendees", "room", "entity", "choice")
_WRITES = re.compile(r"Create|Update|Delete|Revise|Confirm|NewClobber|joinEvent|ForwardEvent")
_QUESTIONS = re.compile(r"^\((Yield|let|do) .*(Event|Recipient|Person)")
_ELSEWHERE = re.compile(r"Weather|Place|Fence(Scope|TriviaQa|Gibberish|Navigation|SwitchTabs)")
_WEEKDAY = re.compile("|".join(calendar.day_name), re.IGNORECASE)


class Booking(NamedTuple):
    text: str
    now: datetime
    start: datetime | None
    left_out: str = ""  # why it has no start


class Attempt(NamedTuple):
    result: Literal["right", "another", "none"]
    transcript: list[str]


def bookings(conversations: Sequence[Sequence[Exchange]]) -> Iterator[Booking]:
    """The opening turns that create an event, and name a day and a clock time."""
    for text, program, _ in (conversation[0] for conversation in conversations):
        if not (expression := start_expression(parse(program))):
            continue
        # The data has no dates. In its programs a weekday or a day's number is never today,
        # so a turn that names today's is said a day later.
        names_today = f"'{NOW:%A}'" in str(expression) or f"['Today'], '{NOW.day}L'" in str(expression)
        now = NOW + timedelta(names_today)
        try:
            start = value_of(expression, now.date()).replace(tzinfo=now.tzinfo)
        except NoStartError:
            yield Booking(text, now, None, "depend on an event, a holiday or an earlier turn")
            continue
        weekdays = {name.title() for name in _WEEKDAY.findall(text)}
        if start < now:
            yield Booking(text, now, None, "have passed")
        elif weekdays and f"{start:%A}" not in weekdays and re.search("MD|DayOfMonth", program):
            yield Booking(text, now, None, "name a weekday and a date of another year")
        else:
            yield Booking(text, now, start)


def other_turns(conversations: Sequence[Sequence[Exchange]]) -> Iterator[tuple[str, str]]:
    """Each turn that asks for no change, with its kind.

    The assistant also fenced off bookings that it could not make, such as a series. Those fences are a kind apart.
    """
    for text, program, _ in (exchange for conversation in conversations for exchange in conversation):
        if _WRITES.search(program):
            continue
        if _ELSEWHERE.search(program):
            yield text, ELSEWHERE
        elif "Fence" in program:
            yield text, FENCED
        elif _QUESTIONS.search(program):
            yield text, QUESTION


class Desk:
    """A signed-in member of an organization whose calendar is empty, and stays so."""

    def __init__(self, engine: Engine, user: str) -> None:
        self._engine, self._user = engine, user

    def book(self, booking: Booking) -> Attempt:
        dialogue, transcript = uuid4().hex, [f"## {booking.start:%a %d %b %H:%M}, said on {booking.now:%a %d %b}"]
        text: str | None = booking.text
        while text and len(transcript) <= 2 * _MOST_ANSWERS:
            turn = self._say(text, dialogue, booking.now, commit=text != "yes")
            transcript += [f"> {text}", f"  {turn.text}"]
            if starts := [change.after.start for change in turn.changes if change.after and not change.before]:
                return Attempt("right" if min(starts) == booking.start else "another", transcript)
            text = None if text == "yes" else _answer(turn)
        return Attempt("none", transcript)

    def booking_started_by(self, text: str) -> Turn | None:
        turn = self._say(text, "opening", NOW, commit=False)
        is_booking = any(act.name == "book" for act in turn.acts) or turn.awaiting in ("duration", "title")
        return turn if is_booking or _answer(turn) == "yes" else None

    def _say(self, text: str, dialogue: str, now: datetime, *, commit: bool) -> Turn:
        return self._engine.turn(text, dialogue=dialogue, now=now, user=self._user, commit=commit)


def _answer(turn: Turn) -> str | None:
    if turn.awaiting == "confirmation":
        return "no" if turn.options else "yes"
    if turn.options and "did you mean" in turn.text.lower():
        return "no"
    return "whatever" if turn.awaiting in _LEFT_OPEN else None


def measure(conversations: Sequence[Sequence[Exchange]], models: Path | None) -> tuple[list[str], list[str]]:
    """The lines of figures, and the cases that went wrong."""
    asked, others = list(bookings(conversations)), list(other_turns(conversations))
    organization = generate_organization(1 << 31, NOW.date())
    organization["events"].clear()
    with Engine.open(":memory:", timezone=ZONE, models=models) as engine:
        engine.load(organization_records(organization))
        desk = Desk(engine, organization["people"][0]["email"])
        attempts = [desk.book(booking) for booking in asked if booking.start]
        started = [(kind, text, desk.booking_started_by(text)) for text, kind in others]

    def quiet(*kinds: str) -> str:
        return _share([turn is None for kind, _, turn in started if kind in kinds])

    left_out = Counter(booking.left_out for booking in asked if not booking.start)
    figures = [
        f"Read back with the start that was asked for: {_share([one.result == 'right' for one in attempts])}",
        f"Read back with another: {_share([one.result == 'another' for one in attempts])}",
        f"Left out: {left_out.total()}" + "".join(f"; {count} {why}" for why, count in left_out.items()),
        f"Start no booking: {quiet(QUESTION, ELSEWHERE)}",
        *(f"  {kind}: {quiet(kind)}" for kind in (QUESTION, ELSEWHERE)),
        f"Not counted, since many ask for a booking: {FENCED}, of which {quiet(FENCED)} start none",
    ]
    errors = ["\n".join([f"{one.result}:", *one.transcript]) for one in attempts if one.result != "right"]
    return figures, errors + [
        f"booking: {text} | {turn.text}" for kind, text, turn in started if turn and kind != FENCED
    ]


def _share(results: Sequence[bool]) -> str:
    return f"{sum(results)} of {len(results)} ({sum(results) / max(len(results), 1):.1%})"
