"""Typed requests."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Protocol

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Act, codec
from graphturn.core.text import POSSESSIVE, with_digits
from graphturn.understand.linking.references import Reference, fits
from graphturn.understand.mentions.spans import Detection
from graphturn.understand.reader.reading import Token
from graphturn.understand.times.values import Period, Repetition

COURTESIES = frozenset({"greet", "introduce", "thanks", "smalltalk"})
WITHOUT_CONTENT = COURTESIES | {"yes", "no", "unsure", "other", "goodbye", "repeat", "why", "help"}
QUESTIONS = ("ask", "check", "describe", "common", "compare")  # the reader reads them all alike
_ABOUT_KNOWLEDGE = {*QUESTIONS, "more", "chat", "recommend"}
_ABOUT_A_DRAFT = {"inform", "resume", "confirm", "decline", "abort"}
ACTS = WITHOUT_CONTENT | _ABOUT_KNOWLEDGE | _ABOUT_A_DRAFT | {"today", "tell"}  # a domain has more


@dataclass(frozen=True)
class Phrase:
    """Words that give a value, as they were written, under the cue that says of what."""

    cue: str
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Request:
    act: str
    words: tuple[str | int, ...] = ()  # a number stands for that reference
    references: tuple[Reference, ...] = ()
    cues: tuple[str, ...] = ()
    periods: tuple[Period, ...] = ()
    old_periods: tuple[Period, ...] = ()  # those that pick an existing event, or are being corrected
    rejected: tuple[Reference, ...] = ()  # "not Ann"
    duration: timedelta | None = None
    title: str | None = None
    certainty: float = 1.0
    text: str = ""  # its utterance, with blanks for the other requests' words, so that spans keep their places
    gist: str = ""  # that text with blanks for its stories and fillers too, and for what was taken back
    links: tuple[Reference, ...] = ()  # of further words of that text
    reading: tuple[Token | int, ...] = ()  # once one has been chosen. A number stands for that reference
    repetition: Repetition | None = None
    place: str | None = None  # for an event, where it is no room
    phrases: tuple[Phrase, ...] = ()
    unread: tuple[str, ...] = ()  # stretches that were not understood

    def said_as(self, cue: str) -> list[str]:
        return [phrase.text for phrase in self.phrases if phrase.cue == cue]

    @property
    def period(self) -> Period:
        return next(iter(self.periods or self.old_periods), Period())

    @property
    def has_values(self) -> bool:
        return bool(self.references or self.periods or self.duration or self.title or self.cues or self.rejected)

    def of_kind(self, kind: str) -> list[Reference]:
        """Judged by what a reference links to or, where it has no link, by what it seemed to name."""
        return [reference for reference in self.references if fits(kind, kind_of(reference))]

    def with_reference(self, place: int | None, reference: Reference) -> "Request":
        """Replaces the reference at `place` or, given None, adds one."""
        if place is None:
            return replace(self, words=(*self.words, len(self.references)), references=(*self.references, reference))
        return replace(self, references=(*self.references[:place], reference, *self.references[place + 1 :]))

    def spelt(self) -> tuple[str, tuple[Reference, ...]]:
        """Its text, and its references by their places there. One that was put together has only its words."""
        references = (*self.references, *self.links)
        if self.text and all(
            one.span.start >= 0 and self.text.startswith(one.span.text, one.span.start) for one in references
        ):
            return self.text, references
        text, placed = "", []
        for word in self.words:
            text += " " * (bool(text) and word != POSSESSIVE)
            if isinstance(word, str):
                text += word
                continue
            one = self.references[word]
            name = one.span.text or next((entity.name for entity in one.entities), "it")
            placed.append(replace(one, span=replace(one.span, text=name, start=len(text), end=len(text) + len(name))))
            text += name
        return text, tuple(placed)

    def to_act(self) -> Act:
        times = [codec(Period).dump_python(period, mode="json", exclude_defaults=True) for period in self.periods]
        arguments: dict[str, Any] = {
            "entities": [entity.name for reference in self.references for entity in reference.entities],
            "cues": list(self.cues),
            "times": times,
            "minutes": self.duration and int(self.duration.total_seconds() // 60),
            "title": self.title,
        }
        return Act(self.act, {name: value for name, value in arguments.items() if value})


def kind_of(reference: Reference) -> str | None:
    known = (link.entity.type for link in (*reference.links, *reference.near) if link.entity.type)
    return next(known, "person" if reference.span.is_speaker else reference.span.kind)


def own_name(introduced: Sequence[Reference]) -> Reference:
    """Of the names that seemed to be the speaker's, the last one that is not known to be someone else's."""
    return max(reversed(introduced), key=lambda name: bool(name.links or name.near) or not name.doubtful)


def quantity_in(words: Sequence[str | int]) -> int:
    """How many people these words ask for, by the last word that says so; 0 is all, as is saying nothing."""
    texts = [word for word in words if isinstance(word, str)]
    for word in reversed(texts):
        if word in LEXICON.quantities:
            return LEXICON.quantities[word]
        if (digits := with_digits([word])[0]).isdecimal() and int(digits) < 100:
            return int(digits)
    return 0


class Understander(Protocol):
    def understand(self, detection: Detection, references: Sequence[Reference]) -> list[Request]:
        """The utterance's requests, in order; none if it was not understood."""
