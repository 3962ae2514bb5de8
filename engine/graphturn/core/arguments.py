"""Checks what a caller passes, so that a mistake gets a clear error before anything is written."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, InstanceOf, TypeAdapter, ValidationError
from tzlocal import get_localzone

from graphturn.core.errors import GraphturnError

T = TypeVar("T")

LONGEST_UTTERANCE = 2_000
_MOST_ALTERNATIVES, _LONGEST_ID = 10, 500
_INSTANT, _AGES = 5e-7, 1e12  # seconds: what a timedelta rounds to nothing, and what stands in for infinity


class Check(Generic[T]):
    """Returns a value of a pydantic type, or raises an error that names the argument and the remedy."""

    def __init__(self, kind: Any, remedy: str) -> None:
        self._adapter, self._remedy = TypeAdapter[T](kind), remedy

    def __call__(self, value: object, what: str) -> T:
        try:
            return self._adapter.validate_python(value, strict=True)
        except ValidationError:
            raise GraphturnError(f"{what} is {value!r:.80}. {self._remedy}") from None


# Half of a surrogate pair cannot be stored.
_Speech = Annotated[InstanceOf[str], AfterValidator(lambda text: text.encode(errors="replace").decode())]
_Texts = Annotated[list[_Speech] | tuple[_Speech, ...], AfterValidator(list)]
_Seconds = Annotated[
    InstanceOf[int] | float, Field(gt=_INSTANT), AfterValidator(lambda seconds: timedelta(seconds=min(seconds, _AGES)))
]

texts = Check[list[str]](_Texts, "Pass a list of strings.")
identifier = Check[str](
    Annotated[str, Field(min_length=1, max_length=_LONGEST_ID)], f"Pass a string of 1 to {_LONGEST_ID} characters."
)
duration = Check[timedelta](
    Annotated[timedelta, Field(gt=timedelta())] | _Seconds, "Pass a positive timedelta or number of seconds."
)
_alternatives = Check[list[str]](_Texts, "Pass a string or a list of strings.")
_datetime = Check[datetime](
    Annotated[datetime, Field(ge=date(1900, 1, 1), lt=date(9001, 1, 1))], "Pass a datetime from the year 1900 on."
)


def utterance(text: str | Sequence[str]) -> list[str]:
    heard = _alternatives([text] if isinstance(text, str) else text, "text")[:_MOST_ALTERNATIVES]
    if (longest := max(map(len, heard), default=0)) > LONGEST_UTTERANCE:
        raise GraphturnError(
            f"The utterance has {longest:,} characters, and the limit is {LONGEST_UTTERANCE:,}. Split or shorten it."
        )
    return heard or [""]


def zone(value: str | tzinfo | None) -> tzinfo:
    if isinstance(value, tzinfo):
        return value
    try:
        return get_localzone() if value is None else ZoneInfo(value)
    except (KeyError, ValueError, TypeError, OSError) as error:
        raise GraphturnError(f'The time zone {value!r} is not known. Pass a name such as "Europe/Oslo".') from error


def moment(value: object, in_zone: tzinfo) -> datetime:
    given = _datetime(value, "now")
    return given.astimezone(in_zone) if given.tzinfo else given.replace(tzinfo=in_zone)


def day(value: object, in_zone: tzinfo) -> date:
    if isinstance(value, datetime):
        return moment(value, in_zone).date()
    try:
        return value if isinstance(value, date) else date.fromisoformat(str(value))
    except ValueError:
        raise GraphturnError(f'day is {value!r:.80}. Pass a date, or a string such as "2027-03-04".') from None


def folder(value: str | Path | None) -> Path | None:
    if value is not None and not Path(value).expanduser().is_dir():
        raise GraphturnError(f"There is no folder of models at {value}. Check the path.")
    return None if value is None else Path(value).expanduser().resolve()


def whole_number(value: object, what: str, least: int) -> int:
    kind = Annotated[InstanceOf[int], Field(ge=least, lt=1 << 30)]
    return Check[int](kind, f"Pass a whole number, {least} or more.")(value, what)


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
