"""What linking reads and gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from graphturn.core.results import Entity, Link, Role
from graphturn.store.dialogues import MentionId, PastMention
from graphturn.understand.mentions.spans import Detection, Span


@dataclass(frozen=True)
class Reference:
    """A span with what it may mean."""

    span: Span
    links: tuple[Link, ...] = ()  # accepted
    near: tuple[Link, ...] = ()  # worth a "did you mean", where there is no link or it is `doubtful`
    doubtful: bool = False  # likely enough to link, but too unlike what was said to act on without asking
    fallbacks: tuple[Entity, ...] = ()  # what it means if the question makes no sense of the links
    antecedents: tuple[MentionId, ...] = ()
    several: bool = False  # the links are all meant, as by "them", rather than one of them

    @property
    def entities(self) -> tuple[Entity, ...]:
        return tuple(link.entity for link in self.links)

    def settled(self, entities: Sequence[Entity]) -> "Reference":
        """After the user, or the rest of the question, has said which are meant."""
        links = tuple(Link(entity, 1.0) for entity in entities)
        return replace(self, links=links, near=(), doubtful=False, fallbacks=(), several=len(links) > 1)


@dataclass(frozen=True)
class Setting:
    """What the dialogue's graph holds when an utterance arrives."""

    position: int
    role: Role = "user"
    recent: Sequence[PastMention] = ()  # nearest first
    listed: Sequence[Entity] = ()  # the last list that the agent gave
    speaker: Entity | None = None
    drafting: bool = False  # the open draft creates something


class Linker(Protocol):
    def link(self, detection: Detection, setting: Setting) -> list[Reference]:
        """One reference for each span, in order."""


def fits(wanted: str | None, kind: str | None) -> bool | None:
    """Whether an entity of this kind can be meant where `wanted` is; None if either is unknown."""
    if wanted is None or kind is None:
        return None
    if wanted == "thing":
        return kind != "person"
    if kind == "thing":
        return False if wanted == "person" else None
    return wanted == kind or (wanted == "room" and kind in ("office", "place"))
