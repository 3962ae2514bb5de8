"""A change is planned and spoken of without what a policy hides, and is written with it."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Change, Event
from graphturn.query.view import KnowledgeView
from graphturn.store.knowledge import in_order


def as_stored(changes: Sequence[Change], knowledge: KnowledgeView) -> list[Change]:
    """The changes with each hidden attendee, room and organizer kept."""
    entities = [change.before.entity for change in changes if change.before and knowledge.hides]
    stored = {entry.event.id: entry.event for entry in knowledge.unfiltered.entries(entities)}
    return [_onto(stored[change.event.id], change) if change.event.id in stored else change for change in changes]


def _onto(stored: Event, change: Change) -> Change:
    seen, after = change.before, change.after
    if seen is None or after is None:
        return replace(change, before=stored)
    unseen = [person for person in stored.attendees if person not in seen.attendees]
    room = stored.room if after.room == seen.room else after.room
    whole = replace(after, room=room, organizer=stored.organizer, attendees=in_order([*after.attendees, *unseen]))
    return Change(change.id, stored, whole)


def as_seen(change: Change, knowledge: KnowledgeView) -> Change:
    """An earlier change of the speaker's. Whom it added or removed they named themselves."""
    before, after = (event and knowledge.seen(event) for event in (change.before, change.after))
    if change.before and change.after and before and after:
        named = set(change.before.attendees) ^ set(change.after.attendees)
        before, after = (
            replace(seen, attendees=in_order([*seen.attendees, *named.intersection(whole.attendees)]))
            for seen, whole in ((before, change.before), (after, change.after))
        )
    return Change(change.id, before, after)
