"""Plans a change to events that exist: one, or several occurrences of one series."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse
from graphturn.reception.moving import moved
from graphturn.reception.planning import Planning
from graphturn.store.knowledge import in_order


def plan_alteration(planning: Planning, events: Sequence[Event]) -> Impasse | None:
    if isinstance(altered := _altered(planning, events), Impasse):
        return altered
    count = len(planning.changes)
    for before, after in zip(events, altered, strict=True):
        planning.change(before, after)
    if len(planning.changes) == count and planning.draft.action in ("move", "rename"):
        planning.note("no_difference", events[0].entity)
    return None


def _altered(planning: Planning, events: Sequence[Event]) -> Sequence[Event | None] | Impasse:
    draft = planning.draft
    if draft.action == "cancel":
        return [None] * len(events)
    if draft.action == "move":
        return moved(planning, events)
    if draft.action != "rename":
        return _with_guests(planning, events)
    if not draft.title:
        return planning.ask("title", "ask_title", True)
    return [replace(event, name=draft.title) for event in events]


def _with_guests(planning: Planning, events: Sequence[Event]) -> list[Event] | Impasse:
    draft, first = planning.draft, events[0]
    adding = draft.action in ("invite", "join")
    people = [planning.speaker] if draft.action in ("join", "leave") else list(draft.people)
    if not people and not draft.quotas:
        return planning.ask("attendees", "ask_attendees", not adding)
    if adding:
        always = [one for one in first.attendees if all(one in event.attendees for event in events)]
        people += planning.from_groups([*always, *people], first.start, first.end, note=True)[0]
    else:
        people += _of_the_groups(planning, events)
    if idle := [one for one in people if all((one in event.attendees) == adding for event in events)]:
        named = [planning.scene.say("you") if one == planning.speaker else one for one in idle]
        planning.note("already_attending" if adding else "not_attending", named, first.entity)
    added, removed = (people, []) if adding else ([], people)
    return [replace(event, attendees=in_order({*event.attendees, *added} - set(removed))) for event in events]


def _of_the_groups(planning: Planning, events: Sequence[Event]) -> list[Entity]:
    """The guests who are of the draft's groups."""
    guests = in_order(one for event in events for one in event.attendees if one != event.organizer)
    found = []
    for quota in planning.draft.quotas:
        members = planning.members(quota)
        if not (own := [one for one in guests if one in members]):
            planning.note("not_attending", quota.groups, events[0].entity)
        found += own[: quota.count or None]
    return found
