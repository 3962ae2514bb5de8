"""A series is its occurrences: their ids join them, and their days show its rule."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

from graphturn.core.results import Event
from graphturn.query.view import KnowledgeView
from graphturn.understand.times.values import Repetition
from graphturn_loaders.series_rules import Rule, rule_of

MOST_OCCURRENCES = 366
_USUAL_RUN = timedelta(weeks=52)
_USUAL_YEARS = 5  # of a yearly series
_LONGEST_RUN = timedelta(days=36_525)
_WEEK = 7


def series_of(knowledge: KnowledgeView, event: Event) -> list[Event]:
    """All of its occurrences in order, past ones too; just the event if it is a single one."""
    if not event.series:
        return [event]
    return [entry.event for entry in knowledge.entries(knowledge.unfiltered.occurrences(event.series))] or [event]


def repetition_of(events: Sequence[Event]) -> Repetition | None:
    """The rule that most of them follow, with their count and last day. None if they follow none."""
    days = [event.start.date() for event in events]
    if not (found := rule_of(days)):
        return None
    rule = found[0]
    return Repetition(rule.unit, rule.every, rule.weekdays, rule.nth, rule.month_day, len(days), until=max(days))


def has_end(repetition: Repetition) -> bool:
    return bool(repetition.count or repetition.lasting or repetition.until)


def names_days(repetition: Repetition) -> bool:
    """Whether it says on which days the series falls, without a first day."""
    return bool(repetition.weekdays or repetition.month_day or repetition.unit == "day")


def amended(said: Repetition | None, new: Repetition) -> Repetition:
    """What is said later replaces what it speaks of, and no more."""
    if said is None:
        return new
    end = new if has_end(new) else said
    pattern = new if new.unit or names_days(new) else said
    if new.unit == said.unit and not names_days(new):
        pattern = replace(said, every=pattern.every)
    return replace(pattern, count=end.count, lasting=end.lasting, until=end.until)


def last_day(repetition: Repetition, first: date) -> date:
    """The last on which an occurrence may fall."""
    if repetition.until:
        return repetition.until
    usual = _USUAL_RUN * (_USUAL_YEARS if repetition.unit == "year" else 1)
    run = repetition.lasting or (_LONGEST_RUN if repetition.count else usual)
    return first + min(run, _LONGEST_RUN) - timedelta(1)


def first_day(repetition: Repetition, earliest: date) -> date:
    """ "Every other Monday" starts on the next Monday, in whichever week that is."""
    rule = replace(_rule(repetition, earliest), every=1)
    return next(rule.days(earliest, earliest + _USUAL_RUN), earliest)


def days_of(repetition: Repetition, first: date) -> list[date]:
    """At most one more than may be booked."""
    days = _rule(repetition, first).days(first, last_day(repetition, first))
    return list(islice(days, min(repetition.count or MOST_OCCURRENCES + 1, MOST_OCCURRENCES + 1)))


def _rule(repetition: Repetition, first: date) -> Rule:
    """A series of which no more was said is weekly, unless it lasts "for three days"."""
    weekdays, nth, every = repetition.weekdays, repetition.nth, max(repetition.every, 1)
    if repetition.month_day and repetition.unit != "year":
        return Rule("month", every, month_day=repetition.month_day)
    if nth or (weekdays and repetition.unit == "month"):
        on_first = (first.day - 1) // _WEEK % 4 + 1 if first.weekday() in weekdays else 1
        return Rule("month", every, weekdays or (first.weekday(),), nth or on_first)
    if weekdays:
        return Rule("week", every, weekdays)
    is_in_days = repetition.lasting and repetition.lasting.days % _WEEK and repetition.lasting.days < 2 * _WEEK
    return Rule(repetition.unit or ("day" if is_in_days else "week"), every)
