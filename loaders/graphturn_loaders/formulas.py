"""Keeps a spreadsheet from taking exported text for a formula, by an apostrophe that loading takes off again."""

import re

HEADER = ("subject", "relation", "object")  # of an export

# Where a semicolon parts cells, as it does in much of Europe, a formula can begin after one too. Text that has the
# apostrophe already gets one more, so that it is told from text that was given one.
_FORMULA = r"(?='*(?:\s*[=+\-@＝＋－＠]|[\t\r]))(?!-\d+(?:\.\d+)?(?:;|\Z))"
_UNGUARDED = re.compile(rf"(?:\A|(?<=;)){_FORMULA}", re.ASCII)
_GUARD = re.compile(rf"(?:\A|(?<=;))'{_FORMULA}", re.ASCII)


def guarded(text: str) -> str:
    """A negative number stays as it is."""
    return _UNGUARDED.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)
