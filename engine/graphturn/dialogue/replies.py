"""What a skill proposes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Act, Attention, Change, Edit, Entity, Fact, Outcome, Table
from graphturn.core.tree import Query
from graphturn.core.voice import shown_count
from graphturn.dialogue.state import Asked, Draft, Listing, Question, Taste, Term
from graphturn.ingest.rewriting import Editing
from graphturn.understand.requests import Request

_LONGEST_KEPT_LIST = 200


@dataclass(frozen=True)
class Reply:
    """What a user's skill answers. It is said only if the graph holds its facts."""

    text: str
    outcome: Outcome = "answered"
    facts: Sequence[Fact] = ()
    answers: Sequence[Entity] = ()
    topics: Sequence[Entity] = ()  # what the reply is about, for later pronouns
    score: float = 1.0  # below 1, the skill is not sure that it read the request right

    def __post_init__(self) -> None:
        if self.outcome not in get_args(Outcome):
            raise GraphturnError(f"A reply's outcome is {self.outcome!r}. Use one of: {', '.join(get_args(Outcome))}.")


@dataclass(frozen=True)
class Proposal(Reply):
    """A reply, with what it would do to the dialogue and the graph."""

    question: Question | None = None
    listing: Listing | None = None
    offer: Request | None = None  # the request that "I'll take that" would be
    draft: Draft | None = None  # as it now stands
    ends_draft: bool = False
    changes: Sequence[Change] = ()
    editing: Editing | None = None
    undoes: int | None = None  # the position of the utterance whose changes these reverse
    ends_visit: bool = False
    alternatives: Sequence["Proposal"] = ()  # replies to other readings of an unclear request
    is_free_text: bool = False  # a model worded it, so the verifier reads its claims
    attention: Attention | None = None
    asked: Asked | None = None
    term: Term | None = None  # that the speaker has just defined
    taste: Taste | None = None  # as it now stands
    table: Table | None = None
    query: Query | None = None
    acts: Sequence[Act] = ()  # for the host to carry out
    unread: Sequence[str] = ()  # the speaker's words that it names as unknown
    source: str | None = None  # the model that read or worded it, if that was not its handler's own

    @property
    def edits(self) -> list[Edit]:
        return [edit for one in (self.editing.rewrites if self.editing else ()) for edit in one.edits]

    @property
    def writes(self) -> bool:
        return bool(self.changes or self.editing)


class Impasse(Proposal):
    """Returned in place of a value that a request cannot do without: it asks for it, or says why there is none."""


def listing_of(entities: Sequence[Entity], facts: Sequence[Fact] = (), shown: int | None = None) -> Listing:
    kept = tuple(entities[:_LONGEST_KEPT_LIST])
    shown = shown_count(len(entities)) if shown is None else shown
    waiting = set(kept[shown:])
    own = [fact for fact in facts if fact.subject in waiting or fact.object in waiting]
    return Listing(kept, shown, 0, tuple(own[: 2 * _LONGEST_KEPT_LIST]), len(entities))
