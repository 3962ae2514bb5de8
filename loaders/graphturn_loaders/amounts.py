"""Amounts as reports write them: `10 million`, `(340)`, `-$1,450.00`, `16787941 (2011)`."""

import re
from decimal import Decimal
from typing import NamedTuple

from graphturn_loaders.records import datatype_of

NUMERIC = ("integer", "number", "quantity")

_SCALES = {"thousand": 3, "k": 3, "million": 6, "mn": 6, "m": 6, "billion": 9, "bn": 9, "b": 9, "trillion": 12}
_NARROW = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")  # NFKC would make 102 of 10²
_AMOUNT = re.compile(
    r"(?P<open>\()?(?P<sign>[-+−–])?(?P<currency>[$€£])? ?(?P<later_sign>[-−–])?"
    r"(?P<digits>(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.\d+)?|\.\d+)"
    # Without a currency, "5 m" is a length.
    r"(?: ?(?P<scale>(?i:thousand|million|billion|trillion|bn|mn)|(?(currency)[kKmMbB]|(?!)))\b)?"
    r"(?: ?(?P<later_currency>[$€£])|(?P<unit> ?[^\d\s()\[\]][^\s()\[\]]*))?(?(open)\))"
    r"(?:\[\w{1,6}\]|[*†‡])*(?: ?\((?P<note>[^()]+)\))?(?:\[\w{1,6}\])*"
)


class Amount(NamedTuple):
    text: str  # as a plain number or quantity
    note: str | None  # what stood in brackets after it


def amount_in(cell: str) -> Amount | None:
    if len(cell) > 100 or not (match := _AMOUNT.fullmatch(cell.translate(_NARROW))):
        return None
    digits = Decimal(match["digits"].replace(",", ""))
    if match["scale"]:
        digits = digits.scaleb(_SCALES[match["scale"].lower()]).normalize()
    minus = "-" * bool(match["open"] or match["later_sign"] or match["sign"] not in (None, "+"))
    text = f"{match['currency'] or match['later_currency'] or ''}{minus}{digits:f}{match['unit'] or ''}"
    return Amount(text, match["note"]) if datatype_of(text) in NUMERIC else None
