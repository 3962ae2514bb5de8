"""What a phrase means among its neighbours: a start, an end, a limit, or no time after all."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta
from itertools import pairwise

from graphturn.understand.times.arithmetic import Days, coming
from graphturn.understand.times.clocks import Clock
from graphturn.understand.times.grammar import UNCLEAR, Phrase, Said
from graphturn.understand.times.values import Role, TimeSpan, Zone
from graphturn.understand.times.words import CONTEXT, WORDS

_RANGING = ("to", "until", "through", "-")
_HEDGES = ("about", "around", "at", "on", "the", "approximately", "roughly", "say", "like")
_YEAR = re.compile(r"(19|20)\d\d")
_APART = {"or", "and", "to", "but", "until", "than", *CONTEXT["correcting"]}
_DAYS_AFTER = 7


def spans_of(phrases: Sequence[Phrase]) -> list[tuple[Said, TimeSpan]]:
    clocks = _clocks(phrases)
    occasion = _occasion(phrases[0].said.utterance.text) if clocks else None
    found: list[tuple[Said, TimeSpan]] = []
    for place, (said, value) in enumerate(phrases):
        if isinstance(value, Clock) and place in clocks:
            clock = time(value.hour % 24, value.minute)
            role = _clock_role(
                said, phrases[place - 1].said if place - 1 in clocks else None, after_one=min(clocks) < place
            )
            span = TimeSpan(clock=clock, exact=value.exact, role=role, next_day=value.hour == 24, occasion=occasion)
        elif isinstance(value, Days):
            span = _day_span(said, value, follows_day=any(one.day for _, one in found[-3:]))
        elif isinstance(value, Zone):
            span = TimeSpan(zone=value) if clocks else TimeSpan(unclear=True)
        elif isinstance(value, TimeSpan) or value is UNCLEAR:
            span = value if isinstance(value, TimeSpan) else TimeSpan(unclear=True)
        else:
            continue
        corrects = not CONTEXT["correcting"].isdisjoint(said.leading(2))
        found.append((said, replace(span, corrects=True) if corrects else span))
    return _narrowed(found)


def _lead(said: Said) -> str:
    """The word before, past those such as "about"."""
    words = said.leading(3) if said.before else []
    return next((word for word in reversed(words) if word not in _HEDGES), "")


def _clocks(phrases: Sequence[Phrase]) -> set[int]:
    """The places of the phrases that are clock times. A number may be anything, so its neighbours decide."""
    numbers = {place: one for place, one in enumerate(phrases) if isinstance(one.value, Clock)}
    sure = {place for place, (said, value) in numbers.items() if _is_clock(said, value)}
    possible = {place for place, (said, _) in numbers.items() if _may_be_clock(said)}
    beside = {
        place: [one for one in phrases[max(place - 1, 0) : place + 2] if one is not phrases[place]]
        for place in possible
    }
    sure |= {place for place in possible if any(_tells_clock(one, phrases[place].said) for one in beside[place])}
    if not sure:
        sure = {place for place in possible if any(_is_day_beside(one, phrases[place].said) for one in beside[place])}
    ranges = [
        (place, place + 1)
        for place in numbers
        if place + 1 in numbers
        and _are_range(phrases[place].said, phrases[place + 1].said)
        and {place, place + 1} <= sure | possible
    ]
    return sure.union(*(pair for pair in ranges if sure.intersection(pair)))


def _is_clock(said: Said, clock: object) -> bool:
    if isinstance(clock, Clock) and clock.sure:
        return True
    if not _may_be_clock(said):
        return False
    if said.is_marked or said.utterance.awaiting == "time" or said.before in CONTEXT["before_clock"]:
        return True
    is_led = said.before in CONTEXT["maybe_before_clock"] or (said.before == "to" and said.is_moving)
    return is_led and said.has_ended


def _may_be_clock(said: Said) -> bool:
    if said.before in CONTEXT["never_before_clock"] or said.after in CONTEXT["counted"]:
        return False
    if said.has("one") and said.end - said.first == 1 and (said.before in ("the", "a") or said.before[:1].isdecimal()):
        return False
    is_year = _YEAR.fullmatch(said.tokens[0].text) and said.before in ("in", "of", "after", "before", "since", "by")
    return not is_year and not (said.before in ("from", "between", "around", "until") and _is_odd_year(said))


def _is_odd_year(said: Said) -> bool:
    return bool(_YEAR.fullmatch(said.tokens[0].text)) and not said.is_marked


def _tells_clock(other: Phrase, number: Said) -> bool:
    """ "8 at night", "9 Eastern"."""
    gap = [token.text for token in number.utterance.tokens[number.end : other.said.first]]
    is_telling = isinstance(other.value, Zone) or (isinstance(other.value, TimeSpan) and bool(other.value.part))
    return (
        is_telling and other.said.first >= number.end and gap in ([], ["at"], ["in", "the"]) and number.before != "for"
    )


def _is_day_beside(other: Phrase, number: Said) -> bool:
    """ "Tomorrow 3", "1030 on Friday"."""
    is_day = isinstance(other.value, Days) or (
        isinstance(other.value, TimeSpan) and bool(other.value.part or other.value.repetition)
    )
    is_after = other.said.end == number.first and number.has_ended
    is_before = other.said.first == number.end + (number.after == "on") and number.before not in ("for", "of", "with")
    return is_day and (is_after or is_before) and not (number.has("one") and is_before)


def _are_range(first: Said, second: Said) -> bool:
    joined = second.before in _RANGING or (second.before == "and" and first.before == "between")
    return joined and first.end + 1 == second.first


def _clock_role(said: Said, previous: Said | None, *, after_one: bool) -> Role | None:
    lead = _lead(said)
    if previous and _are_range(previous, said):
        return None if Said(said.utterance, previous.first, said.end).is_half_old else "end"
    if lead in CONTEXT["ending"] or (not said.is_moving and (lead == "until" or (lead == "to" and after_one))):
        return "end"
    words = set(said.leading(3))
    is_negated = bool(words & {"no", "not", "nothing"}) and lead != "by"
    if lead in ("after", "before", "by") or (lead == "than" and words & {"later", "earlier"}):
        return "after" if (lead == "after" or "later" in words) != is_negated else "before"
    return "after" if said.after == "onwards" else None


def _occasion(text: str) -> str | None:
    words = re.findall(r"[a-z]+", text.lower())
    parts = {WORDS["occasions"][word] for word in words if word in WORDS["occasions"]}
    return parts.pop() if len(parts) == 1 and set(words).isdisjoint(WORDS["topics"]) else None


def _day_span(said: Said, days: Days, *, follows_day: bool) -> TimeSpan:
    span = TimeSpan(day=days.first, days=days.length, pattern=days.pattern, all_day=days.whole)
    lead = "" if said.after == "'s" else _lead(said)
    is_range = follows_day and (lead in ("to", "-") or (lead == "and" and "between" in said.leading(7)))
    if lead in CONTEXT["ending"] or (not said.is_moving and (is_range or lead in ("until", "through"))):
        # "Until June" stops where June starts, and "until the end of June" does not.
        stops_short = lead == "until" and days.length > 1 and not said.has("end", "weekend", "middle", "mid")
        last = days.first - timedelta(1) if stops_short and days.first > said.today else days.last
        return replace(span, day=last, days=1, role="end", all_day=lead != "and", today=said.today)
    if lead in CONTEXT["starting"] and not days.whole:
        return replace(span, role="start")
    return _bounded(said, days, lead) or span


def _bounded(said: Said, days: Days, lead: str) -> TimeSpan | None:
    """ "By Friday", "after the 12th"."""
    last = days.last if lead == "by" else days.first - timedelta(1)
    if lead in ("by", "before") and last >= said.today:
        return TimeSpan(day=said.today, days=(last - said.today).days + 1)
    if lead == "after":
        return TimeSpan(day=days.last + timedelta(1), days=_DAYS_AFTER, role="start")
    if lead == "since":
        first = days.first - timedelta(7 * (days.first > said.today and days.pattern is not None))
        return TimeSpan(day=first, days=(said.today - first).days + 1) if first <= said.today else None
    return None


def _narrowed(found: list[tuple[Said, TimeSpan]]) -> list[tuple[Said, TimeSpan]]:
    """In "next week at 3, on Tuesday" both phrases speak of one day."""
    dated = [place for place, (_, span) in enumerate(found) if span.day]
    for first, second in pairwise(dated):
        (earlier, one), (later, other) = found[first], found[second]
        gap = earlier.utterance.tokens[earlier.end : later.first]
        is_apart = earlier.tokens[0].word.cue != later.tokens[0].word.cue or any(token.text in _APART for token in gap)
        if not is_apart and (both := _within(one, other) or _within(other, one)):
            found[first], found[second] = (earlier, both), (later, both)
    return found


def _within(named: TimeSpan, wider: TimeSpan) -> TimeSpan | None:
    """The weekday, or run of them, that falls in the other's week."""
    pattern = named.pattern
    if not (pattern and pattern.unit == "week" and wider.day and wider.days <= 7) or wider.pattern or wider.role:
        return None
    day = coming(pattern.weekdays[0], wider.day)
    return replace(named, day=day) if (day - wider.day).days < wider.days and not wider.part else None
