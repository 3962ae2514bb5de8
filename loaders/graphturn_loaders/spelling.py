"""How a column spells its dates and numbers. One cell seldom shows that; the whole column does."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from graphturn_loaders.amounts import NUMERIC, amount_in
from graphturn_loaders.dates import looks_like_date, order_shown, read_clock, read_date, serial_date
from graphturn_loaders.headings import letters, names_a_date
from graphturn_loaders.records import datatype_of

_COMMA_DECIMAL = re.compile(r"-?(?:0|[1-9]\d{0,2}(?:[. \u202f']\d{3})+|[1-9]\d*)(?:,\d+)?(?: ?%)?", re.ASCII)
_ONLY_COMMA_DECIMAL = re.compile(r".*,(\d\d?|\d{4,})( ?%)?|-?0,.*|.*\..*[.,].*|-?\d{4,},.*")
_SPACED = re.compile(r"-?[1-9]\d{0,2}(?:[ \u202f']\d{3})+(?:\.\d+)?", re.ASCII)
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][-+]\d\d?", re.ASCII)
_CODE = re.compile("phone|fax|code|zip|(number|no|nr|id)$")  # whose digits are spaced too
_TWO_UNITS = re.compile(r"[$€£].*[a-z]")  # "$5m" reads as dollars and metres
_TIMED = re.compile(r"(?P<day>.{6,30}?),? (?P<clock>\d\d?:\d\d(?::\d\d)?(?: ?[apAP][mM])?)", re.ASCII)
_MOST = 0.6


@dataclass(frozen=True)
class Spelling:
    kind: str  # "date", "serial date", "decimal comma", "spaced number", "exponent" or "amount"
    order: str | None = None

    def plain(self, text: str, where: str) -> str:
        """An ISO date, or a number with a point. What is neither stays as typed."""
        if self.kind == "decimal comma":
            return re.sub(r"[. \u202f'](?=\d)", "", text).replace(",", ".") if _COMMA_DECIMAL.fullmatch(text) else text
        if self.kind == "spaced number":
            return re.sub(r"[ \u202f']", "", text) if _SPACED.fullmatch(text) else text
        if self.kind == "exponent":
            return f"{Decimal(text).normalize():f}" if _EXPONENT.fullmatch(text) else text
        if self.kind == "amount":
            return amount.text if _is_unread(text) and (amount := amount_in(text)) else text
        if timed := _TIMED.fullmatch(text):
            day, clock = read_date(timed["day"], self.order, where), read_clock(timed["clock"])
            if day and clock and not looks_like_date(text) and not datatype_of(text):
                return f"{day} {clock}"
        day = read_date(text, self.order, where) or (serial_date(text) if self.kind == "serial date" else None)
        return day.isoformat() if day else text


def spelling_of(heading: str, cells: Collection[str], stated: str | None, shown: str | None) -> Spelling | None:
    """`stated` is the user's order of day and month, and `shown` that of the whole file. None leaves cells as typed."""
    numeric = [cell for cell in cells if any(map(str.isdigit, cell[:48]))]
    if not numeric:
        return None
    dates = [day for day in map(day_in, numeric) if looks_like_date(day)]
    if names_a_date(heading):
        serials = sum(serial_date(cell) is not None for cell in numeric)
        if serials and serials + len(dates) == len(numeric):
            return Spelling("serial date", stated or order_shown(dates) or shown)
    if dates and (len(dates) >= _MOST * len(cells) or names_a_date(heading)):
        return Spelling("date", stated or order_shown(dates) or shown)
    if len(numeric) < _MOST * len(cells):
        return None
    if any(map(_EXPONENT.fullmatch, numeric)):
        return Spelling("exponent")
    if all(map(_COMMA_DECIMAL.fullmatch, numeric)) and any(map(_ONLY_COMMA_DECIMAL.fullmatch, numeric)):
        return Spelling("decimal comma")
    amounts = all(_SPACED.fullmatch(cell) or re.fullmatch(r"-?\d{1,3}(\.\d+)?", cell) for cell in numeric)
    spaced = amounts and any(map(_SPACED.fullmatch, numeric)) and not names_a_code(heading)
    if spaced:
        return Spelling("spaced number")
    unread = [cell for cell in numeric if _is_unread(cell)]
    read = sum(amount_in(cell) is not None for cell in unread)
    is_amounts = read and len(numeric) - len(unread) + read >= _MOST * len(cells) and not names_a_code(heading)
    return Spelling("amount") if is_amounts else None


def names_a_code(heading: str) -> bool:
    return bool(_CODE.search(letters(heading)))


def day_in(cell: str) -> str:
    """Without the time of day that may follow it."""
    return timed["day"] if (timed := _TIMED.fullmatch(cell)) else cell


def _is_unread(cell: str) -> bool:
    return datatype_of(cell) not in NUMERIC or bool(_TWO_UNITS.match(cell))
