"""What a change is, who may make it, and what must still hold when it is committed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from graphturn.core.results import Change, Entity, Event
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Services
from graphturn.dialogue.state import Visit
from graphturn.reception.schedule import Schedule, is_place
from graphturn.store.knowledge import KnowledgeReader


@dataclass(frozen=True)
class Edit:
    """A change as the difference that it makes."""

    kind: str  # book, cancel, move, rename or people
    event: Event
    before: Event | None = None
    added: Sequence[Entity | str] = ()
    removed: Sequence[Entity | str] = ()


def edit_of(change: Change) -> Edit:
    before, after = change.before, change.after
    if before is None or after is None:
        return Edit("book", after, added=after.attendees) if after else Edit("cancel", change.event, before)
    if _place(before) != _place(after) or before.name != after.name:
        return Edit("rename" if _place(before) == _place(after) else "move", after, before)
    added, removed = (
        [one for one in new.attendees if one not in old.attendees] for old, new in ((before, after), (after, before))
    )
    return Edit("people", after, before, added, removed)


def _place(event: Event) -> tuple[object, ...]:
    return event.start.timestamp(), event.end.timestamp(), event.room


def same(one: Event | None, other: Event | None) -> bool:
    if one is None or other is None:
        return one is other
    return _place(one) == _place(other) and replace(one, start=other.start, end=other.end) == other


def may_alter(visit: Visit, services: Services) -> bool:
    """Whether it is sure enough who speaks for them to move, rename, cancel or remove."""
    return bool(visit.user or services.trust_spoken_names)


def organizer_only(event: Event, stored: Event, action: str, speaker: Entity, services: Services) -> str | None:
    """The refusal, unless the speaker has the organizer's rights. The host's policy is shown the whole event."""
    if speaker == event.organizer or services.policy.acts_as_organizer(stored, speaker):
        return None
    return services.voice.say("organizer_only", event.entity, event.organizer, action, speaker in event.attendees)


def refusal(change: Change, stored: Change, speaker: Entity, scene: Scene, *, undoes: int | None) -> str | None:
    """Only the organizer moves, renames, cancels or removes others; attendees invite; anyone joins or leaves.

    `change` is as the speaker sees it, and `stored` as it would be written.
    """
    edit, before = edit_of(change), change.before
    only_adds = edit.kind in ("book", "people") and not edit.removed
    # Whoever made a change in this very visit may take it back.
    visit = scene.state.visit
    if not (may_alter(visit, scene.services) or (only_adds if undoes is None else undoes >= visit.since)):
        return scene.say("name_is_not_enough")
    if before and before.organizer in edit.removed:
        return scene.say("organizer_stays", before.entity)
    if before and stored.before and undoes is None:
        action = "uninvite" if edit.kind == "people" else edit.kind
        reason = organizer_only(before, stored.before, action, speaker, scene.services)
        if reason and (edit.kind != "people" or any(person != speaker for person in edit.removed)):
            return reason
        if reason and speaker not in before.attendees and any(person != speaker for person in edit.added):
            return scene.say("attendees_only", before.entity)
    return scene.services.policy.refusal(stored, speaker)


def obstacle(changes: Sequence[Change], reader: KnowledgeReader) -> tuple[str, Entity] | None:
    """Why the changes can no longer be made as they were read back: a reply's name, and what it is about."""
    stored = {entry.event.id: entry.event for entry in reader.entries([change.event.entity for change in changes])}
    for change in changes:
        if not same(stored.get(change.event.id), change.before):
            return "changed_since", change.event.entity
    events = [change.after for change in changes if change.after]
    needed = dict.fromkeys(one for event in events for one in (event.room, *event.attendees))
    listed = [one for one in needed if one and not comes_with_its_event(one)]
    present = {entity.key for entity in reader.existing(listed)}
    if gone := next((one for one in listed if one.key not in present), None):
        return "gone_since", gone
    taken = _taken_room(changes, Schedule(reader, stored))
    return ("taken_since", taken) if taken else None


def comes_with_its_event(entity: Entity) -> bool:
    """A visitor or a place, which the graph need not hold yet."""
    return entity.scheme == GUEST or is_place(entity)


def _taken_room(changes: Sequence[Change], schedule: Schedule) -> Entity | None:
    edits = [edit_of(change) for change in changes if change.after]
    schedule.planned += [edit.event for edit in edits if edit.kind not in ("book", "move")]
    placed = [(edit.event, edit.event.room) for edit in edits if edit.kind in ("book", "move")]
    held = [(event, room) for event, room in placed if room and not is_place(room)]
    schedule.foresee(list({room: None for _, room in held}), [(event.start, event.end) for event, _ in held])
    for event, room in held:
        if schedule.busy(room, event.start, event.end):
            return room
        schedule.planned.append(event)
    return None
