"""How a column spells its dates and numbers. One cell seldom shows that; the whole column does."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from graphturn_loaders.dates import looks_like_date, order_shown, read_date, serial_date
from graphturn_loaders.headings import letters, names_a_date

_COMMA_DECIMAL = re.compile(r"-?(?:0|[1-9]\d{0,2}(?:[. \u202f']\d{3})+|[1-9]\d*)(?:,\d+)?(?: ?%)?", re.ASCII)
_ONLY_COMMA_DECIMAL = re.compile(r".*,(\d\d?|\d{4,})( ?%)?|-?0,.*|.*\..*[.,].*|-?\d{4,},.*")
_SPACED = re.compile(r"-?[1-9]\d{0,2}(?:[ \u202f']\d{3})+(?:\.\d+)?", re.ASCII)
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][-+]\d\d?", re.ASCII)
_CODE = re.compile("phone|fax|code|(number|no|nr|id)$")  # whose digits are spaced too
_MOST = 0.6


@dataclass(frozen=True)
class Spelling:
    kind: str  # "date", "serial date", "decimal comma", "spaced number" or "exponent"
    order: str | None = None

    def plain(self, text: str, where: str) -> str:
        """An ISO date, or a number with a point. What is neither stays as typed."""
        if self.kind == "decimal comma":
            return re.sub(r"[. \u202f'](?=\d)", "", text).replace(",", ".") if _COMMA_DECIMAL.fullmatch(text) else text
        if self.kind == "spaced number":
            return re.sub(r"[ \u202f']", "", text) if _SPACED.fullmatch(text) else text
        if self.kind == "exponent":
            return f"{Decimal(text).normalize():f}" if _EXPONENT.fullmatch(text) else text
        day = read_date(text, self.order, where) or (serial_date(text) if self.kind == "serial date" else None)
        return day.isoformat() if day else text


def spelling_of(heading: str, cells: Collection[str], stated: str | None, shown: str | None) -> Spelling | None:
    """`stated` is the user's order of day and month, and `shown` that of the whole file. None leaves cells as typed."""
    numeric = [cell for cell in cells if any(map(str.isdigit, cell[:48]))]
    if not numeric:
        return None
    dates = [cell for cell in numeric if looks_like_date(cell)]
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
    spaced = amounts and any(map(_SPACED.fullmatch, numeric)) and not _CODE.search(letters(heading))
    return Spelling("spaced number") if spaced else None
