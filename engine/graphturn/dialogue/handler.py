"""What answers a request."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene


@dataclass(frozen=True)
class Handler:
    """Proposes a reply to a request with one of these acts, or leaves it to the next handler."""

    name: str
    run: Callable[[Scene], Proposal | None]
    acts: Collection[str]
    applies: Callable[[Scene], bool] = lambda scene: True
