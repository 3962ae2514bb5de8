"""What detection finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from graphturn.understand.times.values import TimeSpan

Form = Literal["name", "speaker", "title", "place", "pronoun", "description", "ordinal", "other"]


@dataclass(frozen=True)
class TaggedWord:
    text: str  # folded
    start: int
    end: int
    act: str | None = None
    opens: bool = False  # a new request starts here
    cue: str | None = None
    certainty: float = 1.0  # of the act
    sentence: int = 1
    is_familiar: bool = True  # as a word of a request that gives no value


@dataclass(frozen=True)
class Span:
    """Words that stand for an entity. A `speaker` span is the speaker's own name; a `title` names a new event, and a
    `place` says where it is.
    """

    text: str
    start: int
    end: int
    form: Form = "name"
    kind: str | None = None
    plural: bool | None = False  # None: either
    ordinal: int | None = None  # from 1; -1 is the last
    is_speaker: bool = False  # I, me, my
    hearings: tuple[str, ...] = ()  # what the recogniser's other alternatives have in its place

    @property
    def is_name(self) -> bool:
        return self.form in ("name", "speaker")


def overlapping(span: Span, others: Sequence[Span]) -> Span | None:
    return next((other for other in others if other.start < span.end and span.start < other.end), None)


@dataclass(frozen=True)
class Detection:
    text: str
    words: tuple[TaggedWord, ...]
    spans: tuple[Span, ...]
    times: tuple[TimeSpan, ...] = ()

    def words_in(self, start: int, end: int) -> list[TaggedWord]:
        return [word for word in self.words if start <= word.start < end]


class Detector(Protocol):
    def detect(
        self, heard: Sequence[str], *, awaiting: str | None, now: datetime, given: Sequence[str] | None = None
    ) -> Detection:
        """`heard` holds the recogniser's alternatives, best first. `given` mentions replace the detected ones."""
