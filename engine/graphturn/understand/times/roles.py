"""What a phrase means among its neighbours: a start, an end, a limit, or no time after all."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from graphturn.understand.times.arithmetic import Days, coming, shifted
from graphturn.understand.times.clock_roles import clock_spans
from graphturn.understand.times.grammar import UNCLEAR, Phrase, Said
from graphturn.understand.times.values import TimeSpan, Zone
from graphturn.understand.times.words import CONTEXT

_APART = {"or", "and", "to", "but", "until", "than", *CONTEXT["correcting"]}
_DAYS_AFTER, _LONGEST_MONTH = 7, 31
_YEARS = range(1000, 3000)  # far from where dates overflow
_MISTAKEN_WITHIN = timedelta(days=14)  # "March 10 to March 5" is not most of a year


def spans_of(phrases: Sequence[Phrase]) -> list[tuple[Said, TimeSpan]]:
    clocks = clock_spans(phrases)
    found: list[tuple[Said, TimeSpan]] = []
    for place, (said, value) in enumerate(phrases):
        if isinstance(value, Days):
            span = _day_span(said, value, next((one.day for _, one in reversed(found[-3:]) if one.day), None))
        elif isinstance(value, Zone):
            span = TimeSpan(zone=value) if clocks else TimeSpan(unclear=True)
        elif isinstance(value, TimeSpan):
            span = value
        elif place in clocks or value is UNCLEAR:
            span = clocks.get(place, TimeSpan(unclear=True))
        else:
            continue
        if said.lead == "not" or said.leading(2) in (["instead", "of"], ["rather", "than"]):
            span = replace(span, stance="denied")
        elif not CONTEXT["correcting"].isdisjoint(said.leading(2)):
            span = replace(span, stance="corrected")
        found.append((said, span))
    return _narrowed(found)


def _day_span(said: Said, days: Days, earlier: date | None) -> TimeSpan:
    if days.first.year not in _YEARS:
        return TimeSpan(unclear=True)
    lead = "" if said.after == "'s" else said.lead
    if _is_last_day(said, lead, follows_day=earlier is not None):
        return _last_day(said, days, earlier)
    span = TimeSpan(day=days.first, days=days.length, pattern=days.pattern, all_day=days.whole)
    if lead in CONTEXT["starting"] and not days.whole:
        return replace(span, role="start")
    return _bounded(said, days, lead) or span


def _is_last_day(said: Said, lead: str, *, follows_day: bool) -> bool:
    if lead in CONTEXT["ending"]:
        return follows_day or said.after != "at"  # what ends on Monday at 8 is on Monday
    is_range = lead in ("to", "-") or (lead == "and" and "between" in said.leading(7))
    return not said.is_moving and (lead in ("until", "through") or (follows_day and is_range))


def _last_day(said: Said, days: Days, first: date | None) -> TimeSpan:
    """ "Until June" stops where June starts. "From the 12th until Friday" ends on the Friday after the 12th."""
    since = first or said.today
    stops_short = said.lead == "until" and days.length > 1 and not said.has("end", "weekend", "middle", "mid")
    last = days.first - timedelta(1) if stops_short and days.first > since else days.last
    if days.pattern and days.pattern.unit == "week":
        last = coming(last.weekday(), since)
    elif last < since and days.pattern and days.pattern.month_day:
        last = shifted(last, "month", 1)
    elif since - last > _MISTAKEN_WITHIN and days.yearless:
        last = shifted(last, "year", 1)
    if last < since:
        return TimeSpan(unclear=True)
    return TimeSpan(day=last, role="end", all_day=said.lead != "and", today=said.today)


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
    """The weekday that falls in the other's week, or the numbered day in the other's month."""
    if not (named.pattern and named.day and wider.day) or wider.pattern or wider.role or wider.part:
        return None
    days = (wider.day + timedelta(ahead) for ahead in range(min(wider.days, _LONGEST_MONTH)))
    if named.pattern.unit == "week":
        fitting = [day for day in days if day.weekday() == named.day.weekday()]
    else:
        fitting = [day for day in days if day.day == named.pattern.month_day]
    return replace(named, day=fitting[0]) if len(fitting) == 1 else None
