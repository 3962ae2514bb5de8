"""The cells that stand for no value."""

from collections.abc import Collection

ALWAYS = frozenset({"null", "NULL", "N/A", "n/a", "#N/A", "\\N", "NaN", "NaT", "<NA>", "(null)"})
_DASHES = frozenset({"-", "--", "–", "—"})
_AMONG_NUMBERS = frozenset({"NA", "None", "nan", "na", "n.a.", "?", "."})
_POSSIBLE = ALWAYS | _DASHES | _AMONG_NUMBERS


def gaps_in(cells: Collection[str]) -> frozenset[str]:
    """Among words "NA" may be Namibia and "None" an allergy, and beside "+" a "-" is a sign."""
    if not (found := _POSSIBLE.intersection(cells)):
        return frozenset()
    others = [cell for cell in cells if cell not in found]
    gaps = ALWAYS if "+" in others else ALWAYS | _DASHES
    if 2 * sum(cell.lstrip("$€£(-")[:1].isdecimal() for cell in others) > len(others):
        gaps |= _AMONG_NUMBERS
    return found & gaps
