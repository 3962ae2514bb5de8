"""The lines of an iCalendar file, unfolded and grouped into components, with their numbers.

`Calendar.from_ical` gives no line numbers, refuses a whole file for a bad alarm or task, drops a calendar that is cut
short without a word, and reads every later file by the first one's zones. So icalendar parses only the lines in use.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import MAX_LINE, mended, numbered_lines, open_text, too_long
from graphturn_loaders.sheets import tidy

MOST_DEPTH = 8
NAME = re.compile(r"[A-Za-z0-9-]+(?=[:;])")


class Property(NamedTuple):
    value: str
    parameters: Mapping[str, str]

    def word(self, parameter: str) -> str:
        return self.parameters.get(parameter, "").upper()


def components(path: Path) -> Iterator[tuple[str, int, list[str]]]:
    """What stands directly in a calendar: each component with its lines, and each property."""
    within: list[str] = []
    lines: list[str] = []
    first, found = 0, False
    for number, line in _unfolded(path):
        word, _, kind = line[:40].upper().strip().partition(":")
        if word == "BEGIN" and (within or kind == "VCALENDAR"):
            if kind == "VEVENT" and within[1:2] == [kind]:
                raise GraphturnError(f"{path}, line {first}: the event does not end. Add END:VEVENT after it.")
            within.append(kind)
            found = True
            if len(within) > MOST_DEPTH:
                raise GraphturnError(f"{path}, line {number} nests more than {MOST_DEPTH} levels deep. Check the file.")
            if len(within) == 2:
                first, lines = number, []
                continue
        elif word == "END" and within:
            if (expected := within.pop()) != kind:
                raise GraphturnError(f"{path}, line {number} has END:{kind} for END:{expected}. Mend the file.")
            if len(within) == 1:
                yield kind, first, lines
        elif len(within) == 1 and (name := NAME.match(line)):
            yield name[0].upper(), number, [line]
        # An alarm has a summary and attendees of its own.
        if (len(within) == 2 and word != "END") or within[1:2] == ["VTIMEZONE"]:
            lines.append(line)
    if within:
        raise GraphturnError(f"{path} is cut short: it has no END:{within[-1]}. Export the calendar again.")
    if not found and path.stat().st_size:
        raise GraphturnError(f"{path} is not a calendar: it has no BEGIN:VCALENDAR. Export it as iCalendar (.ics).")


def _unfolded(path: Path) -> Iterator[tuple[int, str]]:
    """A line may be folded in the middle of a character, so it is decoded only when it is whole."""
    with open_text(path, raw=True) as file:
        parts: list[str] = []
        first, length = 0, 0
        for number, line in numbered_lines(file, path):
            if not (line := line.rstrip("\r\n")):
                continue
            if line[0] in " \t" and parts:
                parts.append(line[1:])
                if (length := length + len(line)) > MAX_LINE:
                    raise too_long(path, first)
                continue
            if parts:
                yield first, tidy(mended("".join(parts)))
            first, parts, length = number, [line], len(line)
        if parts:
            yield first, tidy(mended("".join(parts)))


@lru_cache(maxsize=20_000)  # each attendee's copy of an invitation has the same lines
def parsed(line: str) -> Property:
    from icalendar.parser import Contentline

    try:
        _, parameters, value = Contentline(line).parts()
    except ValueError:
        return Property(line.rpartition('":' if '":' in line else ":")[2].strip(), {})
    plain = {name.upper(): ",".join(one) if isinstance(one, list) else str(one) for name, one in parameters.items()}
    return Property(value.strip(), plain)
