"""Compares what a conversation changed with what its script says that it should."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from graphturn.core.results import Change, Entity, Event, Fact
from graphturn.core.turn import Turn

Wanted = Mapping[str, Any]


class Writes:
    """The net changes, so that one that was undone is none."""

    def __init__(self) -> None:
        self._events: dict[str, Change] = {}
        self._facts: dict[tuple[str, str, str], bool] = {}  # whether it was learnt, rather than retracted

    def add(self, turn: Turn) -> None:
        for change in turn.changes:
            first = self._events.get(change.event.id, change)
            self._events[change.event.id] = Change(change.id, first.before, change.after)
        for edit in turn.edits:
            self._note(edit.before, is_learnt=False)
            self._note(edit.after, is_learnt=True)

    def _note(self, fact: Fact | None, *, is_learnt: bool) -> None:
        if fact:
            triple = (fact.subject.name, fact.relation, fact.object.name)
            if self._facts.pop(triple, is_learnt) == is_learnt:
                self._facts[triple] = is_learnt

    def against(self, script: Sequence[Wanted]) -> tuple[list[Wanted], list[str]]:
        """The entries that were not met, and the changes that no entry asked for."""
        changes = sorted((one for one in self._events.values() if one.before != one.after), key=_start)
        facts, lacking = dict(self._facts), []
        for wanted in script:
            if "learn" in wanted or "retract" in wanted:
                found = _facts_meeting(wanted, facts)
                facts = {triple: way for triple, way in facts.items() if triple not in found}
                is_met = bool(found)
            else:
                own, is_met = _booked(wanted, changes) if "book" in wanted else _altered(wanted, changes)
                changes = [one for one in changes if one not in own]
            lacking += [] if is_met else [wanted]
        return lacking, [*map(_described, changes), *(f"{triple} {way}" for triple, way in facts.items())]


def _facts_meeting(wanted: Wanted, facts: Mapping[tuple[str, str, str], bool]) -> list[tuple[str, str, str]]:
    """With the value that a learnt one replaces."""
    is_learnt, subject = "learn" in wanted, str(wanted.get("learn") or wanted["retract"]).casefold()
    value = str(wanted["value"]).casefold()
    own = [triple for triple in facts if triple[0].casefold() == subject]
    met = [triple for triple in own if facts[triple] == is_learnt and value in triple[2].casefold()]
    return [triple for triple in own if triple in met or (is_learnt and any(triple[1] == one[1] for one in met))]


def _booked(wanted: Wanted, changes: Sequence[Change]) -> tuple[list[Change], bool]:
    new = [one for one in changes if one.after and not one.before]
    first = next((one.event for one in new if _local(one.event.start) == _time(wanted["book"])), None)
    if first is None or not _is_as(wanted, first):
        return [], False
    own = [one for one in new if one.event.name == first.name]
    later = [_local(one.event.start) for one in own[1:]]
    repeats = [_time(one) for one in wanted.get("repeats") or ()]
    is_series = bool(repeats) or wanted.get("count", 1) > 1
    is_met = later[: len(repeats)] == repeats and wanted.get("count", len(own) if is_series else 1) == len(own)
    return own if is_met else [], is_met


def _is_as(wanted: Wanted, event: Event) -> bool:
    room = [event.room.name] if event.room and event.room.type == "room" else []
    return (
        _time(wanted.get("end", _local(event.end))) == _local(event.end)
        and str(wanted.get("title", "")).casefold() in event.name.casefold()
        and ("room" not in wanted or (bool(set(room) & set(_listed(wanted["room"]))) if wanted["room"] else not room))
        and ("people" not in wanted or _names(event.attendees) - _names([event.organizer]) == set(wanted["people"]))
    )


def _altered(wanted: Wanted, changes: Sequence[Change]) -> tuple[list[Change], bool]:
    (action,) = {"cancel", "move", "rename", "change"} & wanted.keys()
    starts = [_time(one) for one in _listed(wanted["at"])]
    own = [
        one
        for one in changes
        if one.before
        and str(wanted[action]).casefold() in one.before.name.casefold()
        and _local(one.before.start) in starts
        and _is_altered_as(wanted, action, one.before, one.after, starts.index(_local(one.before.start)))
    ]
    return own, len(own) == len(starts)


def _is_altered_as(wanted: Wanted, action: str, before: Event, after: Event | None, place: int) -> bool:
    if action == "cancel" or after is None:
        return action == "cancel" and after is None
    if action == "rename":
        return str(wanted["to"]).casefold() == after.name.casefold()
    if action == "change":
        old, new = _names(before.attendees), _names(after.attendees)
        return (new - old, old - new) == (set(wanted.get("add", ())), set(wanted.get("remove", ())))
    start = _time(_listed(wanted["to"])[place]) if "to" in wanted else _local(before.start)
    checked = {key: wanted[key] for key in ("room", *["end"] * (place == 0)) if key in wanted}
    return _local(after.start) == start and _is_as(checked, after)


def _described(change: Change) -> str:
    return " to ".join(
        f"{one.name} {one.start:%a %d %b %H:%M}-{one.end:%H:%M} {_names([one.room])} {_names(one.attendees)}"
        if one
        else "nothing"
        for one in (change.before, change.after)
    )


def _start(change: Change) -> datetime:
    return change.event.start


def _local(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)


def _time(given: object) -> datetime:
    return datetime.fromisoformat(str(given))


def _listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _names(entities: Iterable[Entity | None]) -> set[str]:
    return {entity.name for entity in entities if entity}
