"""Rules for how long something takes, and for a moment that is so far from now."""

from datetime import UTC, timedelta

from graphturn.understand.times.arithmetic import Days, shifted
from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.values import Repetition, TimeSpan
from graphturn.understand.times.words import CONTEXT

rule = Rules()

_WORKING_DAY, _LONGEST = timedelta(hours=8), timedelta(days=36500)
_SHIFTING = ("back", "forward", "by", "up", "out", "later", "earlier", "ahead")


@rule("length", "{amount} more|extra|additional|full|whole? {clock_unit}", "another {clock_unit}")
def _length(said: Said, clock_unit: int, amount: float = 1) -> timedelta | None:
    return timedelta(minutes=round(amount * clock_unit)) if said.is_unbroken and amount else None


@rule("length", "{amount} m")
def _in_m(said: Said, amount: float) -> timedelta | None:
    """It may be metres, or millions."""
    is_length = said.is_marked or said.before in ("for", "h") or said.utterance.awaiting == "duration"
    return timedelta(minutes=amount) if is_length else None


@rule("length", "hour")
def _bare_hour(said: Said) -> timedelta | None:
    is_length = said.after in ("long", "meeting", "slot", "call") or said.is_marked or said.is_alone
    return timedelta(hours=1) if is_length else None


@rule("length", "{count}? hour|hours|h and {fraction}")
def _and_a_fraction(said: Said, fraction: float, count: int = 1) -> timedelta:
    return timedelta(hours=count + fraction)


@rule("length", "{count} hour|hours|h and? {number} minute|minutes|m", "{count} hour|hours|h {number:minutes}")
def _and_minutes(said: Said, count: int, number: int) -> timedelta | None:
    is_minutes = said.has("minute", "minutes", "m") or (said.is_unbroken and said.has_ended)
    return timedelta(hours=count, minutes=number) if is_minutes else None


@rule("length", "a? half a? day")
def _half_a_day(said: Said) -> timedelta:
    return _WORKING_DAY / 2


@rule("moment", "in about|around? {length} 's? time?", "{length} from now", "{length} ago")
def _from_now(said: Said, length: timedelta) -> TimeSpan | None:
    """Not "half an hour from now on", nor "stick in half an hour"."""
    ends_in_on = said.after == "on" and said.end + 1 == len(said.utterance.tokens)
    is_a_scope = said.has("now") and (ends_in_on or said.tokens[-1].word.cue == "following")
    return None if is_a_scope or (said.has("in") and said.before in CONTEXT["putting"]) else _so_far_off(said, length)


def _so_far_off(said: Said, length: timedelta) -> TimeSpan:
    now = said.utterance.now
    moment = (now.astimezone(UTC) + (-length if said.has("ago") else length)).astimezone(now.tzinfo)
    return TimeSpan(day=moment.date(), clock=moment.time().replace(second=0, microsecond=0), exact=True)


@rule("moment", "at? this time {day}", "{day} at? this time")
def _at_this_time(said: Said, day: Days) -> TimeSpan:
    return TimeSpan(day=day.first, clock=said.utterance.now.time().replace(second=0, microsecond=0), exact=True)


@rule("moment", "the? next {length}", "the? next hour")
def _until_then(said: Said, length: timedelta = timedelta(hours=1)) -> TimeSpan:
    then = _so_far_off(said, length)
    if then.day == said.today:
        return TimeSpan(day=said.today, after=said.utterance.now.time().replace(microsecond=0), before=then.clock)
    return TimeSpan(day=said.today, days=((then.day or said.today) - said.today).days + 1)


@rule("duration", "{length}")
def _duration(said: Said, length: timedelta) -> TimeSpan:
    return TimeSpan(duration=length)


@rule("duration", "{count} more? {calendar_unit}")
def _in_days(said: Said, count: int, calendar_unit: tuple[str, int]) -> TimeSpan | None:
    """After "for", weeks are as likely a series' length as an event's."""
    unit, size = calendar_unit
    length = shifted(said.today, unit, count * size) - said.today
    if said.before in ("for", "lasting") and timedelta() < length < _LONGEST:
        return TimeSpan(repetition=Repetition(lasting=length))
    is_shift = said.before in _SHIFTING or said.after in _SHIFTING or said.is_moving or said.after == "long"
    if not (length and (is_shift or said.is_marked or said.is_alone)):
        return None
    if unit in ("month", "year"):
        raise ValueError("months differ in length")
    return TimeSpan(duration=length)
