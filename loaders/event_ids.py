"""The ids of the events that one UID gives. Stores hold them, so they never change."""

import hashlib
import re
from contextlib import suppress
from datetime import UTC, date, datetime

BUSY, CANCELLED = "busy", "cancelled event"  # the names that stand in place of a title
COUNTER = re.compile(r"[^\W\d]{0,2}-?\d{1,4}")  # an id such as 7 or e12, which two files may each have

_OCCURRENCE = re.compile(r"(.+)_([1-9]\d{7}(?:T\d{6}Z)?)", re.ASCII)


def stamp(value: date) -> str:
    """Names an occurrence by its original start."""
    return f"{value.astimezone(UTC):%Y%m%dT%H%M%SZ}" if isinstance(value, datetime) else f"{value:%Y%m%d}"


def time_of(occurrence: str) -> date:
    return datetime.fromisoformat(occurrence) if "T" in occurrence else date.fromisoformat(occurrence)


def event_id(uid: str, occurrence: str) -> str:
    """`occurrence` is empty for a single event."""
    return f"{uid}_{occurrence}" if occurrence else uid


def split_id(identity: str) -> tuple[str, str]:
    """The UID and the occurrence."""
    if found := _OCCURRENCE.fullmatch(identity):
        with suppress(ValueError):
            return found[1], stamp(time_of(found[2]))
    return identity, ""


def hidden_id(*parts: str) -> str:
    """An id that does not show what it was made of."""
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:24]
