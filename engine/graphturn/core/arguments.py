"""Checks what a caller passes, so that a mistake gets a clear error before anything is written."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from tzlocal import get_localzone

from graphturn.core.errors import GraphturnError

T = TypeVar("T")

LONGEST_UTTERANCE = 2_000
_MOST_ALTERNATIVES, _LONGEST_ID = 10, 500
_AGES = 1e12  # seconds, in place of infinity


def utterance(text: str | Sequence[str]) -> list[str]:
    heard = texts([text] if isinstance(text, str) else text, "text")[:_MOST_ALTERNATIVES]
    if (longest := max(map(len, heard), default=0)) > LONGEST_UTTERANCE:
        raise GraphturnError(
            f"The utterance has {longest:,} characters, and the limit is {LONGEST_UTTERANCE:,}. Split or shorten it."
        )
    return heard or [""]


def texts(values: Sequence[str], what: str) -> list[str]:
    if not isinstance(values, list | tuple) or not all(isinstance(value, str) for value in values):
        raise GraphturnError(f"{what} is {values!r:.80}. Pass {'a string or ' * (what == 'text')}a list of strings.")
    # Half of a surrogate pair cannot be stored.
    return [value.encode(errors="replace").decode() for value in values]


def identifier(value: object, what: str) -> str:
    if (
        not isinstance(value, str)
        or not 0 < len(value) <= _LONGEST_ID
        or value.encode(errors="replace").decode() != value
    ):
        raise GraphturnError(f"{what} is {value!r:.80}. Pass a string of 1 to {_LONGEST_ID} characters.")
    return value


def zone(value: str | tzinfo | None) -> tzinfo:
    if isinstance(value, tzinfo):
        return value
    try:
        return get_localzone() if value is None else ZoneInfo(value)
    except (KeyError, ValueError, TypeError, OSError) as error:
        raise GraphturnError(f'The time zone {value!r} is not known. Pass a name such as "Europe/Oslo".') from error


def moment(value: object, in_zone: tzinfo) -> datetime:
    if not isinstance(value, datetime) or not 1900 <= value.year <= 9000:
        raise GraphturnError(f"now is {value!r:.80}. Pass a datetime from the year 1900 on.")
    return value.astimezone(in_zone) if value.tzinfo else value.replace(tzinfo=in_zone)


def day(value: object, in_zone: tzinfo) -> date:
    if isinstance(value, datetime):
        return moment(value, in_zone).date()
    try:
        return value if isinstance(value, date) else date.fromisoformat(str(value))
    except ValueError:
        raise GraphturnError(f'day is {value!r:.80}. Pass a date, or a string such as "2027-03-04".') from None


def duration(value: timedelta | float, what: str) -> timedelta:
    length = timedelta(seconds=min(value, _AGES)) if isinstance(value, int | float) and value > 0 else value
    if not isinstance(length, timedelta) or length <= timedelta():
        raise GraphturnError(f"{what} is {value!r}. Pass a positive timedelta or number of seconds.")
    return length


def folder(value: str | Path | None) -> Path | None:
    if value is not None and not Path(value).expanduser().is_dir():
        raise GraphturnError(f"There is no folder of models at {value}. Check the path.")
    return None if value is None else Path(value).expanduser().resolve()


def whole_number(value: object, what: str, least: int) -> int:
    if not isinstance(value, int) or not least <= value < 1 << 30:
        raise GraphturnError(f"{what} is {value!r}. Pass a whole number, {least} or more.")
    return value


def iterable(value: Iterable[T], what: str) -> Iterable[T]:
    if not isinstance(value, Iterable) or isinstance(value, Mapping):
        raise GraphturnError(f"{what} is {value!r:.80}. Pass a file, a folder, or an iterable of records.")
    return value


def several(values: Iterable[T] | Any) -> list[Any]:
    """One value may stand for a list of one."""
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]


def instances(values: Iterable[T], kind: type[T], what: str) -> list[T]:
    listed: list[T] = several(values)
    if wrong := [value for value in listed if not isinstance(value, kind)]:
        raise GraphturnError(f"{what} holds {wrong[0]!r:.80}. Pass an instance of graphturn.{kind.__name__}.")
    return listed


def stages(*, optional: bool = False, **given: object) -> None:
    for name, stage in given.items():
        if stage is False and not optional:
            raise GraphturnError(f"A turn cannot do without the {name}. Leave {name}= out, or pass one of your own.")
        if stage is True or isinstance(stage, str | type):
            raise GraphturnError(f"{name} is {stage!r:.80}. Leave it out for the built-in one, or pass an object.")
