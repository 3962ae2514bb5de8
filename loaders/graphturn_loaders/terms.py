"""What the dumps have in common: languages, the names of types, and literal values."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.records import EntityRecord, datatype_of

# How well a text's language fits the chosen one. Lower is better.
CHOSEN, REGIONAL, NEUTRAL, ENGLISH, FOREIGN = range(5)

_LONGEST_NAME = 80
_MOST_DIGITS = 18
_NAME_LIKE = re.compile(r"[^\W\d_](?!.*(?:://|@|\n))")
_YEAR = re.compile(r"\+?(-?)0*(\d+?)(?:Z|[+-]\d\d:\d\d)?", re.ASCII)
_UNITS_OF_TIME = ("year", "month", "day", "hour", "minute", "second")
_DURATION = re.compile(r"(-?)P{0}Y)?{0}M)?{0}D)?(?:T{0}H)?{0}M)?{0}S)?)?".format(r"(?:(-?\d+(?:\.\d+)?)"), re.ASCII)
_WORD_BREAK = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W_]+")
_PEOPLE = (
    "human, people, actor, actress, director, writer, author, artist, musician, athlete, player, employee, manager, "
    "student, teacher, professor, researcher, scientist, politician, customer, patient, user"
)
# "He" and "the movie" look for the engine's own types, and "event" is its word for an entry in the calendar.
_TYPES = {**dict.fromkeys(_PEOPLE.split(", "), "person"), "movie": "film", "event": "occasion"}


def checked_language(language: str) -> str:
    if not isinstance(language, str) or not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]+)*|simple", language):
        raise GraphturnError(f"The language is {language!r:.40}. Give a code, such as en, de or pt-BR.")
    return language.lower().replace("_", "-")


@lru_cache(maxsize=2_000)
def language_rank(tag: str | None, chosen: str) -> int:
    if tag in (None, "mul", "und", "zxx"):
        return NEUTRAL
    own, main = str(tag).lower(), str(tag).lower().partition("-")[0]
    if own == chosen:
        return CHOSEN
    return REGIONAL if main == chosen.partition("-")[0] else ENGLISH if main == "en" else FOREIGN


def words_of(name: str) -> str:
    """`tvSeries`, `TV_SERIES` and `TV series` are all "tv series"."""
    return " ".join(_WORD_BREAK.sub(" ", name).lower().split())


@lru_cache(maxsize=10_000)
def entity_type(label: str) -> str:
    words = words_of(label) or label
    return _TYPES.get(words, words) if words != "absent" else "absent thing"


def kinds_beside(type_: str | None, classes: Iterable[str]) -> tuple[str, ...]:
    """An entity is of the kind of its type anyway. Only a calendar's entries are events."""
    kinds = {_TYPES[words] if words == "event" else words for words in map(words_of, classes)}
    return tuple(sorted(kinds - {type_ or "", ""}))


def exact(text: str) -> EntityRecord:
    """A value that is found only as it is written. One that would be invisible is shown in quotes."""
    shown = text if text.strip() else json.dumps(text)
    return EntityRecord(shown, shown, datatype=datatype_of(shown) or "text")


def string(text: str) -> EntityRecord:
    """A short text may be somebody's name, and is matched as loosely as one."""
    return EntityRecord.named(text) if len(text) <= _LONGEST_NAME and _NAME_LIKE.match(text) else exact(text)


def number(text: str) -> EntityRecord:
    """Without a plus sign, an exponent or leading zeros, where that takes few digits."""
    with suppress(InvalidOperation):
        value = Decimal(text)
        if value.is_finite() and abs(value.adjusted()) < _MOST_DIGITS:
            plain = f"{value:f}"
            return EntityRecord(plain, plain, datatype="number" if "." in plain else "integer")
    return exact(text)


def year(text: str) -> EntityRecord:
    match = _YEAR.fullmatch(text.strip())
    return exact(match[1] + match[2] if match else text)


def moment(text: str) -> EntityRecord:
    """A date, or a date and time. Dumps write a plain date as midnight."""
    with suppress(ValueError):
        day, rest = date.fromisoformat(text[:10]), text[10:]
        if not rest.startswith("T") or datetime.fromisoformat(text).time() == time():
            return exact(day.isoformat())
        written = datetime.fromisoformat(text).isoformat()
        return EntityRecord(written, written, datatype="datetime")
    return exact(text)


def clock(text: str) -> EntityRecord:
    """`14:30:00.000+01:00` is "14:30 UTC+01:00"."""
    with suppress(ValueError):
        read = time.fromisoformat(text)
        digits = f"{read:%H:%M:%S.%f}".rstrip("0").removesuffix(".").removesuffix(":00")
        return exact(f"{digits} {read.tzname() or ''}".strip())
    return exact(text)


def duration(text: str) -> EntityRecord:
    """`PT2H16M` is "2 hours 16 minutes". It is text, since as amounts "45 minutes" would be more than "2 hours"."""
    match = _DURATION.fullmatch(text)
    if not match or not any(match.groups()[1:]):
        return exact(text)
    sign, *amounts = match.groups()
    parts = [(Decimal(amount), unit) for amount, unit in zip(amounts, _UNITS_OF_TIME, strict=True) if amount]
    words = [f"{amount:f} {unit}{'' if abs(amount) == 1 else 's'}" for amount, unit in parts if amount]
    shown = ("minus " if sign else "") + " ".join(words) if words else "0 seconds"
    return EntityRecord(shown, shown, datatype="text")


def coordinates(latitude: float, longitude: float, height: float | None = None) -> EntityRecord:
    """Latitude first, as maps take them, and to about a metre."""

    def short(amount: float) -> str:
        return f"{amount:z.5f}".rstrip("0").removesuffix(".")

    return exact(f"{short(latitude)}, {short(longitude)}" + ("" if height is None else f", {short(height)} m"))
