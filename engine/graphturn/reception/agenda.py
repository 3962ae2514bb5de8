"""What is in someone's calendar."""

from collections.abc import Sequence

from graphturn.core.results import Entity, Fact
from graphturn.dialogue.asking import all_meant, ask_for, ask_who
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.schedule import bounds
from graphturn.store.knowledge import LOCATION, CalendarEntry
from graphturn.understand.requests import kind_of
from graphturn.understand.times.values import Period

OWNERS = ("person", "room", "office", "place", "group")


def owners_named(scene: Scene) -> list[Entity] | Impasse | None:
    """The people, rooms and groups that the request names; None if it is about something else."""
    references = scene.request.references
    if any(one.links and not one.doubtful and not any(entity.type for entity in one.entities) for one in references):
        return None
    own = [
        one
        for one in references
        if kind_of(one) in OWNERS or (one.span.is_name and not one.links) or one.span.plural is None
    ]
    if scene.request.act != "find_time":
        own = [one for one in own if not one.span.is_speaker] or own
    if isinstance(named := all_meant(scene, own), Impasse):
        return named
    return list(dict.fromkeys(entity for entity in named if entity.type in OWNERS))


def facts_of(entries: Sequence[CalendarEntry], owners: Sequence[Entity]) -> list[Fact]:
    return [
        fact
        for _, facts in entries
        for fact in (*facts[:2], *(f for f in facts if f.object in owners or f.relation == LOCATION))
    ]


def ask_for_unclear_day(scene: Scene) -> Impasse | None:
    """A day that was not understood must not pass for today."""
    request = scene.request
    is_unclear = "unclear_day" in request.cues and not request.period.day
    return ask_for(scene, "date", scene.say("unclear_day")) if is_unclear else None


def agenda(scene: Scene) -> Proposal | None:
    request, owners = scene.request, owners_named(scene)
    if not isinstance(owners, list):
        return owners
    left = "left" in request.cues
    if not owners and (scene.speaker or not request.periods or "i" in request.words or left):
        if not scene.speaker:
            return ask_who(scene)
        owners = [scene.speaker]
    periods: Sequence[Period | None] = (*request.periods, *request.old_periods) or (
        Period(scene.today) if left else None,
    )
    lines, found = [], []
    for owner in owners or [None]:  # type: ignore[list-item]
        for period in periods:
            since, until = bounds(period, scene.now) if period else (scene.now, None)
            if period is None and "next" not in request.cues:
                since = bounds(Period(), scene.now)[0]
            entries = scene.knowledge.calendar(
                [owner] if owner else None, max(since, scene.now) if left else since, until
            )
            entries = [one for one in entries if "own" not in request.cues or one.event.organizer == owner]
            with_day = period is None or period.days > 1
            listed = [scene.say("event_line", entry.event, scene.today, with_day) for entry in entries]
            if "next" in request.cues and entries:
                entries = entries[:1]
                lines.append(scene.say("next_meeting", owner, scene.speaker, listed[0]))
            else:
                during = period and scene.say("during", period, scene.today)
                lines.append(scene.say("agenda", owner, scene.speaker, listed, during, left))
            found += entries
    events = list(dict.fromkeys(entry.event.entity for entry in found))
    facts = facts_of(found, owners)
    return Proposal(" ".join(lines), facts=facts, answers=events, topics=owners, listing=listing_of(events, facts))
