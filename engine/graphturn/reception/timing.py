"""Adds what a request says of time to a draft."""

from dataclasses import replace
from datetime import timedelta

from graphturn.reception.draft import EventDraft
from graphturn.reception.schedule import USUAL_LENGTH
from graphturn.reception.series import amended, names_days
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period


def with_times(draft: EventDraft, request: Request) -> EventDraft:
    draft = _with_repetition(draft, request)
    if draft.action not in ("book", "move"):
        return draft
    cues = set(request.cues)
    says_a_time = bool(request.periods or request.duration or request.repetition or cues & {"any", "soon"})
    draft = replace(draft, is_time_unclear="unclear_day" in cues or (draft.is_time_unclear and not says_a_time))
    if shifted := _shifted(draft, request):
        return shifted
    draft = _with_periods(_with_length(draft, request), request)
    if "other" in cues and "time" in request.words and (proposed := draft.proposed):
        later = proposed.start + USUAL_LENGTH
        draft = replace(draft, period=Period(proposed.start.date()), not_before=later, flexible=True)
    if "soon" in cues:
        draft = replace(draft, left_open=(*draft.left_open, "date"))
    return replace(draft, flexible=draft.flexible or bool(cues & {"soon", "flexible"}))


def _with_repetition(draft: EventDraft, request: Request) -> EventDraft:
    said, proposed = draft.repetition, draft.proposed if draft.creates else None
    if said and "once" in request.cues and draft.creates:
        day = proposed.start.date() if proposed else draft.period.day
        return replace(draft, repetition=None, period=replace(draft.period, day=day))
    if request.repetition:
        return replace(draft, repetition=amended(said, request.repetition))
    days = [period.day for period in request.periods if period.day and period.days == 1]
    if said and days and (len(said.weekdays) == 1 or said.month_day):
        # "On Tuesday instead": the series falls as its new first day does.
        pattern = replace(said, weekdays=(days[-1].weekday(),)) if said.weekdays else replace(said, month_day=None)
        return replace(draft, repetition=pattern)
    return draft


def _shifted(draft: EventDraft, request: Request) -> EventDraft | None:
    """None unless the request says by how much to move it."""
    cues, proposed = set(request.cues), draft.proposed
    if not request.duration:
        return None
    if cues & {"later", "earlier"} and (draft.action == "move" or proposed):
        shift = request.duration * (1 if "later" in cues else -1)
        if draft.creates and proposed:
            start = proposed.start + shift
            length = draft.period.length or draft.duration
            return replace(draft, period=Period(start.date(), clock=start.time()), duration=length)
        return replace(draft, shift=shift + (draft.shift or timedelta()))
    if request.act == "inform" and draft.shift and not {"for", "long"} & set(request.words) and not cues:
        return replace(draft, shift=request.duration * (1 if draft.shift > timedelta() else -1))  # "no, an hour"
    return None


def _with_length(draft: EventDraft, request: Request) -> EventDraft:
    if not request.duration:
        return draft
    length, period = request.duration, replace(draft.period, until=None)
    if {"longer", "shorter"} & set(request.cues):
        stretch = length * (1 if "longer" in request.cues else -1)
        if not draft.creates:
            return replace(draft, stretch=stretch)
        length = (draft.period.length or draft.duration or USUAL_LENGTH) + stretch
    if period.all_day:
        period = replace(period, all_day=False, days=1)
    return replace(draft, duration=length, stretch=None, period=period)


def _with_periods(draft: EventDraft, request: Request) -> EventDraft:
    proposed = draft.proposed if draft.creates else None
    for period in request.periods if draft.creates else request.periods[-1:]:
        base = draft.period
        # "At 3 instead" keeps the day that was read back.
        if proposed and not base.day and not (draft.repetition and names_days(draft.repetition)):
            base = replace(base, day=proposed.start.date())
        if proposed and period.until and not base.clock:
            base = replace(base, clock=proposed.start.time())
        length, updated = base.length or draft.duration, base.updated(period)
        if base.until and not (base.clock or updated.until):  # its end was said before its start
            updated = updated.updated(Period(until=base.until))
        draft = replace(draft, period=updated, duration=length, shift=None, not_before=None)
    return draft
