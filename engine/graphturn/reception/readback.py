"""Changes in words. The occurrences of a series that change alike are spoken of together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.core.results import Change, Entity, Event
from graphturn.dialogue.scene import Scene
from graphturn.reception.rules import Edit, edit_of
from graphturn.reception.schedule import Schedule, is_place
from graphturn.reception.series import repetition_of


def alike(changes: Sequence[Change]) -> list[list[Edit]]:
    """The changes in groups, each in order of time."""
    groups: dict[tuple[object, ...], list[Edit]] = defaultdict(list)
    for edit in map(edit_of, changes):
        event = edit.event
        hours = (event.start.time(), event.end.time()) if edit.kind in ("book", "move") else ()
        groups[event.series or event.id, edit.kind, event.name, hours, tuple(edit.added), tuple(edit.removed)].append(
            edit
        )
    return [sorted(group, key=lambda edit: edit.event.start) for group in groups.values()]


def spoken(changes: Sequence[Change], scene: Scene, *, done: bool) -> list[str]:
    def names(people: Sequence[Entity | str], keep_speaker: bool) -> list[Entity | str]:
        return [
            scene.say("you") if one == scene.speaker else one for one in people if keep_speaker or one != scene.speaker
        ]

    lines = []
    for group in alike(changes):
        first, events = group[0], [edit.event for edit in group]
        edit = replace(first, added=names(first.added, first.kind != "book"), removed=names(first.removed, True))
        if len(group) == 1:
            lines.append(scene.say("edit", edit, scene.today, done))
            continue
        edit = replace(edit, event=replace(edit.event, room=Counter(one.room for one in events).most_common(1)[0][0]))
        repetition = repetition_of(events) if edit.kind in ("book", "move") else None
        lines.append(scene.say("series_edit", edit, [one.start for one in events], repetition, scene.today, done))
    return lines


def clashes(changes: Sequence[Change], scene: Scene) -> list[str]:
    """Each person who would have two meetings at once."""
    schedule = Schedule(scene.knowledge.reader, [change.event.id for change in changes])
    schedule.planned += [change.after for change in changes if change.after]
    return list(dict.fromkeys(line for group in alike(changes) for line in _clashes(group, schedule, scene)))


def _clashes(group: Sequence[Edit], schedule: Schedule, scene: Scene) -> Iterator[str]:
    affected = [(person, edit.event) for edit in group for person in _affected(edit)]
    people = list(dict.fromkeys(person for person, _ in affected))
    schedule.foresee(people, [(edit.event.start, edit.event.end) for edit in group])
    found: dict[Entity, list[tuple[Event, Event]]] = defaultdict(list)
    for person, event in affected:
        others = [other for other in schedule.busy(person, event.start, event.end) if other.id != event.id]
        found[person] += [(event, other) for other in others[:1]]
    for person, pairs in found.items():
        if pairs and len(group) == 1:
            yield scene.say("clash", person, scene.speaker, pairs[0][1], pairs[0][1])
        elif pairs:
            rivals = list({other.name: other.entity for _, other in pairs}.values())
            days = [event.start for event, _ in pairs]
            yield scene.say("series_clash", person, scene.speaker, rivals, days, len(group), scene.today)


def _affected(edit: Edit) -> Sequence[Entity]:
    return edit.event.attendees if edit.kind == "move" else [one for one in edit.added if isinstance(one, Entity)]


def topics(changes: Sequence[Change], speaker: Entity, *, saved: bool) -> list[Entity]:
    """A series stands as its first occurrence, so that "it" means one thing."""
    edits = firsts(changes)
    events = [edit.event.entity for edit in edits if edit.kind != ("cancel" if saved else "book")]
    people = [
        one for edit in edits for one in (*edit.added, *edit.removed) if isinstance(one, Entity) and one != speaker
    ]
    rooms = [edit.event.room for edit in edits if edit.kind in ("book", "move")]
    return [*events, *people, *(room for room in rooms if room and (saved or not is_place(room)))]


def firsts(changes: Sequence[Change]) -> list[Edit]:
    """Those of single events, and the earliest of each series."""
    found: dict[str, Edit] = {}
    for edit in (group[0] for group in alike(changes)):
        key = edit.event.series or edit.event.id
        found[key] = min(found.get(key, edit), edit, key=lambda one: one.event.start)
    return list(found.values())
