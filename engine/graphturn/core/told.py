"""How a fact shows that a speaker gave it, or ended it."""

from datetime import datetime

CORRECTED_BY = "corrected by"  # the qualifier of a fact that an edit has ended, beside its `until`
_IN_CONVERSATION = ", in conversation"


def told_source(speaker: str, moment: datetime) -> str:
    """The source that a fact cites if somebody has said it."""
    return f"{speaker}{_IN_CONVERSATION} on {moment.day} {moment:%B %Y} at {moment.hour}:{moment:%M}"


def is_told(source: str) -> bool:
    return f"{_IN_CONVERSATION} on " in source


def counted_source(source: str) -> str:
    """The schema counts all that was told as one source, or it would grow with each edit."""
    return _IN_CONVERSATION if is_told(source) else source
