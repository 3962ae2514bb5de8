"""Refuses text and records that a store could not hold or give back."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from graphturn.core.arguments import Check
from graphturn.core.errors import GraphturnError
from graphturn.core.values import DATATYPES
from graphturn_loaders.records import EntityRecord, EventRecord

# Python counts four control characters as white space, and pydantic does not.
_text = Check[str](Annotated[str, Field(pattern=r"[^\s\x1c-\x1f]")], "It must be Unicode text that is not empty.")


def check_text(value: object, what: str) -> str:
    return value if type(value) is str and value.isprintable() and value.strip() else _text(value, what)


def checked(record: EntityRecord) -> EntityRecord:
    if isinstance(record.aliases, str) or isinstance(record.kinds, str):
        raise GraphturnError(f"The aliases or kinds of {record.name} are one string. Pass a tuple of strings.")
    for value in (record.id, record.name, *record.aliases, *record.kinds):
        check_text(value, "An entity's id, name, alias or kind")
    if not record.scheme.isidentifier():
        raise GraphturnError(f"The scheme of {record.name} is {record.scheme!r}. Use letters, digits and underscores.")
    if record.datatype:
        try:
            DATATYPES[record.datatype](record.name)
        except (KeyError, ValueError):
            raise GraphturnError(
                f"{record.name!r:.80} is not of datatype {record.datatype!r}. Use one of: {', '.join(DATATYPES)}."
            ) from None
    return record


def check_event(record: EventRecord) -> None:
    if not isinstance(record.start, datetime) or not isinstance(record.end, datetime):
        raise GraphturnError(f"The event {record.name} runs from {record.start!r} to {record.end!r}. Pass datetimes.")
    for given in filter(None, (record.room, record.organizer, record.group, *record.attendees)):
        if not isinstance(given, EntityRecord):
            raise GraphturnError(
                f"The event {record.name} has {given!r:.80} for a room, a group or a person. Pass an EntityRecord, "
                "such as engine.find(name)[0].to_record()."
            )
