"""A dialogue's state between turns. Each part is one node of the graph."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self
from zlib import crc32

from graphturn.core.results import Awaiting, Edit, Entity, Fact, Option, codec
from graphturn.core.tree import Query
from graphturn.core.turn import PlainQuery
from graphturn.reply.generator.plan import Closing
from graphturn.understand.linking.references import Reference
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.requests import Request

_MOST_TERMS = 20


@dataclass(frozen=True)
class Term:
    """A word that the speaker has defined."""

    name: str
    reading: Reading


@dataclass(frozen=True)
class Requirement:
    """What a suggestion must have, or must not."""

    said: str
    query: PlainQuery  # its `where` is the condition
    relations: tuple[str, ...]
    position: int  # of the utterance that asked for it
    values: tuple[Entity, ...] = ()  # none for a limit on a year or a number
    is_avoided: bool = False
    is_soft: bool = False  # from a liking, so it gives way without a word


@dataclass(frozen=True)
class Taste:
    """What the speaker has said of likes and wishes. In each part the newest is last."""

    liked: tuple[Entity, ...] = ()  # works, to which a suggestion should be near
    passed: tuple[Entity, ...] = ()  # seen, disliked or suggested, and so not suggested again
    disliked: tuple[Entity, ...] = ()  # works, from which no search starts unless they are named for it
    kind: str = ""  # the speaker's word for it
    requirements: tuple[Requirement, ...] = ()
    suggested: tuple[Entity, ...] = ()  # last, and not yet taken up
    closing: Closing | None = None  # what the last reply of open talk asked
    replied_at: int | None = None  # the position of the utterance that it answered
    is_seeking: bool = False  # that reply was part of a search


@dataclass(frozen=True)
class Visit:
    """One visitor's stay. Nothing said before position `since` can be referred to."""

    since: int = 0
    speaker: Reference | None = None  # the name that they gave
    user: Entity | None = None  # the person whom the host vouched for
    told: tuple[int, ...] = ()  # marks of the last facts that were stated and their subjects, so that talk repeats none
    terms: tuple[Term, ...] = ()
    taste: Taste = Taste()

    def with_term(self, term: Term) -> Self:
        return replace(self, terms=(*(one for one in self.terms if one.name != term.name), term)[-_MOST_TERMS:])


def mark_of(said: Fact | Entity) -> int:
    text = said.key if isinstance(said, Entity) else f"{said.subject.key} {said.relation} {said.object.key}"
    return crc32(text.encode())


@dataclass(frozen=True)
class Question:
    """What the last reply asked. Its answer resumes `requests`, the first of which lacked something."""

    awaiting: Awaiting
    text: str = ""
    options: tuple[Option, ...] = ()
    requests: tuple[Request, ...] = ()
    place: int | None = None  # the reference to replace; None adds one
    kind: str | None = None
    about_speaker: bool = False
    readings: tuple[Request, ...] = ()  # one for each option, where those are ways to take a question

    @property
    def is_read_back(self) -> bool:
        """Whether a yes to it would write the draft."""
        return self.awaiting == "confirmation" and not self.requests


@dataclass(frozen=True)
class Listing:
    """The last list that a reply gave; `shown` of its items have been named."""

    entities: tuple[Entity, ...]
    shown: int
    page: int = 0  # where the items that were named last begin
    facts: tuple[Fact, ...] = ()  # behind the items that have not been named yet
    total: int = 0


@dataclass(frozen=True)
class Asked:
    """The last question on knowledge, which a follow-up edits."""

    reading: Reading  # empty if a chat model read it
    query: PlainQuery | None = None  # None if it was not run
    shown: int = 0  # how many of its rows have been said, if they are a list
    unknown: str = ""  # the words for what the graph lacked
    doubt: float = 0  # the probability of the other readings, since a follow-up inherits a wrong one

    @property
    def is_overview(self) -> bool:
        return self.reading[:1] == ("all",)


def about(topic: Entity) -> Asked:
    """As if all about it had been asked for."""
    return Asked(("all", "it", "where", "it", "=", Said(topic.name, entities=(topic,))))


@dataclass(frozen=True)
class Exchange:
    """The last exchange that had content, for "and Maria's?", "no, I meant" and "how do you know?"."""

    position: int
    requests: tuple[Request, ...] = ()
    text: str = ""
    facts: tuple[Fact, ...] = ()
    offer: Request | None = None  # the request that "I'll take that" would be
    answered: bool = True  # False while the engine only observes, and nobody has replied


@dataclass(frozen=True)
class Draft:
    """A change that has been asked for and not yet confirmed. The skill that plans it adds fields of its own."""

    action: str
    position: int  # of the utterance that last added to it
    queue: tuple[Request, ...] = ()  # other changes that were asked for in the same breath
    # To whom it was read back, and in which utterance.
    read_to: Entity | None = None
    read_at: int | None = None
    unread: tuple[str, ...] = ()  # words that were not understood

    @property
    def creates(self) -> bool:
        """Whether "it" may mean something that the graph does not hold yet."""
        return False


@dataclass(frozen=True)
class Told:
    """What a speaker has said of one relation of one subject. `set` without values waits for one."""

    subject: Entity
    relation: str
    mode: Literal["set", "add", "remove"]
    values: tuple[Entity, ...] = ()  # with `remove`, none is all
    old: tuple[Entity, ...] = ()  # that the values take the place of


@dataclass(frozen=True)
class EditDraft(Draft):
    """Its action is `tell` or `undo`."""

    told: tuple[Told, ...] = ()
    edits: tuple[Edit, ...] = ()  # those that were read back


@dataclass(frozen=True)
class State:
    visit: Visit = Visit()
    draft: Draft | None = None
    question: Question | None = None
    listing: Listing | None = None
    exchange: Exchange | None = None
    asked: Asked | None = None

    @property
    def last_query(self) -> Query | None:
        return self.asked.query if self.asked else None

    @classmethod
    def from_nodes(cls, bodies: Mapping[str, str], draft_type: type[Draft]) -> Self:
        """`draft_type` is the domain's."""
        types = {
            "visit": Visit,
            "task": draft_type,
            "edit": EditDraft,
            "question": Question,
            "listing": Listing,
            "topic": Exchange,
            "query": Asked,
        }
        known = (kind for kind in types if kind in bodies)
        return cls(**{_PARTS[kind]: codec(types[kind]).validate_json(bodies[kind]) for kind in known})

    def to_nodes(self) -> dict[str, str]:
        parts: dict[str, Any] = {kind: getattr(self, name) for kind, name in _PARTS.items()}
        del parts["task" if isinstance(self.draft, EditDraft) else "edit"]
        return {
            kind: codec(part.__class__).dump_json(part, exclude_defaults=True).decode()
            for kind, part in parts.items()
            if part
        }


# By the kind of their node.
_PARTS = {
    "visit": "visit",
    "task": "draft",
    "edit": "draft",
    "question": "question",
    "listing": "listing",
    "topic": "exchange",
    "query": "asked",
}
