"""The details of a change that a yes may repeat: its people, its room, its title and its times."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Change, Event
from graphturn.core.text import Word
from graphturn.dialogue.agreement import Names, Particulars, name_words, names_of
from graphturn.reception.draft import EventDraft
from graphturn.reception.readback import alike
from graphturn.reception.series import repetition_of
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.finding import find_times
from graphturn.understand.times.values import PARTS_OF_DAY, Repetition, TimeSpan


def particulars_of(draft: EventDraft) -> Particulars:
    """Of several changes no detail may be repeated: to name one of them is to leave out the others.

    A series counts as one change, but for its dates.
    """
    kinds, groups = {_kind(change) for change in draft.changes}, alike(draft.changes)
    shared = frozenset(kinds if len(kinds) == 1 else ()) | frozenset(["undo"] if draft.action == "undo" else ())
    if len(groups) != 1:
        return Particulars(shared)
    change, events = draft.changes[0], [edit.event for edit in groups[0]]
    before, after = (set(event.attendees if event else ()) for event in (change.before, change.after))
    # Only those whom the read-back names: "yes, remove Ann" must not cancel her meeting.
    people = list((before ^ after) - {draft.read_to}) if after else []
    if len(events) == 1:
        return _OfOneChange(shared, people, change=change)
    return _OfASeries(shared | {"series"}, people, change=change, rule=repetition_of(events))


def _kind(change: Change) -> str:
    before, after = change.before, change.after
    if not (before and after):
        return "book" if after else "cancel"
    if before.attendees != after.attendees:
        return "add" if len(after.attendees) > len(before.attendees) else "remove"
    return "move" if before.name == after.name else "rename"


@dataclass(frozen=True, kw_only=True)
class _OfOneChange(Particulars):
    change: Change

    def names(self) -> Names:
        event, names = self.change.event, super().names()
        if event.room and self.kinds & {"book", "move"}:
            names |= names_of([event.room], "@room")
        if name := name_words(event.entity):
            # "The budget review" is also "the review".
            names |= dict.fromkeys([name, ("the", name[-1])], ("@event", event.entity))
        return names

    def tokens(self, words: Sequence[Word], today: date) -> list[str]:
        change = self.change
        tokens = {word.start: "@date" if self._is_its_date(word.text) else word.text for word in words}
        for span in find_times(
            [TaggedWord(*word, act="inform") for word in words], "", datetime.combine(today, time()), awaiting="time"
        ):
            old = "@before" if change.before and self._mark(span, change.before) in ("@day", "@start") else None
            if mark := self._mark(span, change.event) or old:
                tokens = {start: text for start, text in tokens.items() if not span.start < start < span.end}
                tokens[span.start] = mark
        return list(tokens.values())

    def _is_its_date(self, word: str) -> bool:
        return _is_date(word, self.change.event)

    def _mark(self, span: TimeSpan, event: Event) -> str | None:
        return _time_mark(span, event)


@dataclass(frozen=True, kw_only=True)
class _OfASeries(_OfOneChange):
    """Its rule stands for its day."""

    rule: Repetition | None

    def _is_its_date(self, word: str) -> bool:
        return False

    def _mark(self, span: TimeSpan, event: Event) -> str | None:
        if not (span.repetition and self.rule):
            return None if span.day else _time_mark(span, event)
        rule = replace(self.rule, count=None, until=None)
        return "@day" if span.repetition in (rule, Repetition(rule.unit, rule.every)) else None


def _is_date(word: str, event: Event) -> bool:
    ordinal = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", word)
    return (int(ordinal[1]) if ordinal else LEXICON.ordinals.get(word)) == event.start.day


def _time_mark(span: TimeSpan, event: Event) -> str | None:
    if span.repetition or span.after or span.before or (span.day and not span.is_on(event.start)):
        return None
    if span.part:
        return "@part" if event.start.hour in range(*PARTS_OF_DAY[span.part]) else None
    if span.clock:
        return "@start" if span.is_at(event.start) else "@end" if span.is_at(event.end) else None
    return "@day" if span.day else "@length" if span.duration == event.end - event.start else None
