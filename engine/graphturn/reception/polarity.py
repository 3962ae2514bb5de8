"""Whether a question is for those who are free, or for the others."""

import re

from graphturn.understand.requests import Request

_STATE = re.compile(
    r"(?P<denied>\b(?:not|no|nobody|nothing|\w+n't) (?:\w+ ){0,3}?)?"
    r"\b(?:(?P<free>free|available|empty|vacant|(?<=no )time|ha(?:s|ve) time)"
    r"|busy|booked|taken|occupied|reserved|unavailable|in use|in a meeting)\b"
)


def asks_for_the_busy(request: Request) -> bool:
    """ "Who is busy" and "who isn't free" do, and "who isn't busy" does not. The last such word decides."""
    states = list(_STATE.finditer(" ".join(word for word in request.words if isinstance(word, str))))
    return bool(states) and bool(states[-1]["free"]) == bool(states[-1]["denied"])
