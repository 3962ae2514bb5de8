"""The entities of an organization, as the receptionist knows them. Every reader makes them in the same way."""

import re
from dataclasses import dataclass

from graphturn_loaders.records import EntityRecord
from graphturn_loaders.sheets import spelling_key

EMAIL = re.compile(r"[^\s@<>,;:]+@[^\s@<>,;]+")
PHONE = re.compile(r"\+\d[\d ()./-]{6,}")
INVITEE = "mailto"  # the scheme of a person whom only a calendar knows
PLACE = "place"  # the scheme and type of a location that is no known room
IF_KNOWN = "if_known"  # the scheme of a name that counts only where a loaded person or room has it
DIRECTORY_TYPES = ("person", "room", "group")  # each is a scheme too
TABLE = "table_"  # begins the scheme of any other table's ids
ROWS = "row_"  # begins that of rows without a name, which belong to their table and source

_SUFFIX = re.compile(r"(jr|sr|ii|iii|ph\.?d|m\.?d)\.?", re.IGNORECASE)
_ROOM_WORDS = re.compile(r"^(the )?((meeting|conference|conf\.?) )?(room|rm\.?|office) | ((meeting|conference) )?room$")


@dataclass(frozen=True, slots=True)
class KeyedRow(EntityRecord):
    """A row that has a key, such as a `productId`, and no name. It stands for the row that has that id."""

    key_scheme: str = ""


def literal(text: str, kind: str) -> EntityRecord:
    """A phone number, an e-mail address or a floor."""
    whole = kind == "floor" and text.isascii() and text.isdecimal() and len(text) < 10
    identity = text.casefold() if kind == "email" else text
    return EntityRecord(identity, text, kind, scheme=kind, datatype="integer" if whole else "text")


def named(name: str, kind: str) -> EntityRecord:
    return EntityRecord(name, name, kind, scheme=kind)


def other_order(name: str) -> tuple[str, ...]:
    """What people say for "Berg, Tomas"."""
    last, comma, first = name.partition(", ")
    return (f"{first} {last}",) if comma and "," not in first and not _SUFFIX.fullmatch(first) else ()


def room_key(name: str) -> str:
    """Equal for "Aurora", "Meeting room AURORA" and "the Aurora room"."""
    return _ROOM_WORDS.sub("", spelling_key(name)).removeprefix("the ")
