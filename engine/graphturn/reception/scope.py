"""Which occurrences of a series a change is for."""

import re
from collections.abc import Sequence
from datetime import date

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.choosing import selecting_periods
from graphturn.reception.draft import EventDraft, Scope
from graphturn.reception.series import has_end, last_day, repetition_of, series_of
from graphturn.understand.requests import Request, kind_of
from graphturn.understand.times.values import Repetition

SCOPE_CUES = frozenset({"once", "following", "series", "all", "next"})
_ONWARD = re.compile(r"\bfrom (?:\S+ ){1,4}?on(?:wards?)?\b(?! (?:the |floor|next|\d|\w+day))")
_WORKING_DAYS = 5


def scope_said(request: Request, events: Sequence[Entity], *, is_rescoping: bool = False) -> Scope | None:
    """`events` are those that the request picks out."""
    cues, repetition = set(request.cues), request.repetition
    picks_day = any(period.day for period in selecting_periods(request))
    is_for_more = bool(cues & {"series", "following"}) and LEXICON.negations.isdisjoint(request.words)
    if "once" in cues and not is_for_more:  # "only this one, not the series"
        return "once"
    is_onward = picks_day and _ONWARD.search(" ".join(map(str, request.words)))
    if "following" in cues or is_onward or (repetition and (has_end(repetition) or not picks_day)):
        return "following"
    if "series" in cues:
        return "all"
    if "all" in cues and not picks_day:
        return "all" if is_rescoping or _is_of_series(request, events) else "once"
    return "once" if picks_day or "next" in cues else None


def _is_of_series(request: Request, events: Sequence[Entity]) -> bool:
    """ "All design syncs" is, but not "all my meetings", nor "all of them" after a list."""
    named = any(one.span.is_name and kind_of(one) != "person" for one in request.references)
    return named or (len(events) == 1 and _points(request))


def _points(request: Request) -> bool:
    return any(one.span.form == "pronoun" and not one.span.is_speaker for one in request.references)


def rescopes(draft: EventDraft, request: Request) -> bool:
    """Whether it says which occurrences of the draft's series are meant, as "no, all of them" does."""
    names = {entity.name for entity in draft.events}
    elsewhere = any(
        one.span.plural if one.span.form == "description" else names.isdisjoint(entity.name for entity in one.entities)
        for one in request.of_kind("event")
        if one.span.form != "pronoun"
    )
    cues = SCOPE_CUES.intersection(request.cues)
    is_everything = cues == {"all"} and request.act != "inform" and not (_points(request) or request.of_kind("event"))
    return bool(cues) and not (elsewhere or is_everything) and any(change.event.series for change in draft.changes)


def occurrences_meant(scene: Scene, draft: EventDraft, event: Event) -> list[Event] | Impasse:
    """The event, and as many more of its series as the draft is for. Those that have begun are left alone."""
    if not event.series:
        if draft.repetition:
            return _refusal(scene, "cannot_make_it_repeat" if draft.action == "move" else "does_not_repeat", event)
        return [event]
    scope = draft.scope or ("all" if draft.action == "rename" else "once")
    if scope == "once":
        return [event]
    series = series_of(scene.knowledge, event)
    since = max(event.start, scene.now) if scope == "following" else scene.now
    coming = [one for one in series if one.start >= since] or [event]
    if not draft.repetition:
        return coming
    rule = repetition_of(coming) or repetition_of(series) or Repetition()
    if not _describes(draft.repetition, rule):
        return _refusal(scene, "cannot_change_rule", event)
    return _within(coming, draft, rule, scene.today) or _refusal(scene, "not_on_those_days", event)


def assumes_one(scene: Scene, draft: EventDraft, event: Event) -> bool:
    """Whether only this occurrence is taken, though nothing was said of which and there are more."""
    if draft.scope or draft.action == "rename" or not event.series:
        return False
    return any(one.id != event.id and one.start >= scene.now for one in series_of(scene.knowledge, event))


def is_weekly(rule: Repetition | None) -> bool:
    """Whether it falls on one day of the week, so that it can be moved to another."""
    return rule is not None and rule.unit == "week" and len(rule.weekdays) == 1


def _describes(said: Repetition, rule: Repetition) -> bool:
    """Whether the words fit the series as it is. Its weekdays may differ."""
    if said.nth not in (None, rule.nth) or said.month_day not in (None, rule.month_day):
        return False
    if said.weekdays and said.unit != "month":
        return said.every in (1, rule.every)
    is_daily = (said.unit, said.every) == ("day", 1) and len(rule.weekdays) >= _WORKING_DAYS
    return said.unit is None or is_daily or (said.unit, said.every) == (rule.unit, rule.every)


def _within(events: list[Event], draft: EventDraft, rule: Repetition, today: date) -> list[Event]:
    """Those on the weekdays that were said, up to the end that was said. A weekly series moves to them instead."""
    said = draft.repetition or Repetition()
    if said.weekdays and not (draft.action == "move" and is_weekly(rule) and len(said.weekdays) == 1):
        events = [event for event in events if event.start.weekday() in said.weekdays]
    if events and (said.until or said.lasting):
        last = last_day(said, max(events[0].start.date(), today))
        events = [event for event in events if event.start.date() <= last]
    return events[: said.count]


def _refusal(scene: Scene, macro: str, event: Event) -> Impasse:
    return Impasse(scene.say(macro, event.entity), "refused", ends_draft=True)
