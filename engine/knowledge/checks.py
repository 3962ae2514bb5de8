"""Refuses text and records that a store could not hold or give back."""

import re

from graphturn.errors import GraphturnError
from graphturn.loaders.records import EntityRecord
from graphturn.results import DATATYPES

_SURROGATE = re.compile("[\ud800-\udfff]")


def check_text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip() or (not value.isascii() and _SURROGATE.search(value)):
        raise GraphturnError(f"{what} is {value!r:.80}. It must be Unicode text that is not empty.")
    return value


def checked(record: EntityRecord) -> EntityRecord:
    for value in (record.id, record.name, *record.aliases):
        check_text(value, "An entity's id, name or alias")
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
