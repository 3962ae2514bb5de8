"""Who is away. An absence is an event of whole days that is one person's alone, and in no meeting room."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.agenda import facts_of, owners_named
from graphturn.reception.schedule import bounds
from graphturn.store.knowledge import CalendarEntry
from graphturn.understand.times.values import Period

_WORKING_DAYS = 5


def is_absence(event: Event) -> bool:
    takes_whole_days = event.start.time() == event.end.time() == time() and event.end > event.start
    return takes_whole_days and len(event.attendees) == 1 and not (event.room and event.room.type == "room")


def absences(
    scene: Scene, people: Sequence[Entity] | None, since: datetime, until: datetime | None
) -> list[CalendarEntry]:
    return [entry for entry in scene.knowledge.calendar(people, since, until) if is_absence(entry.event)]


def away(scene: Scene) -> Proposal | None:
    if not isinstance(owners := owners_named(scene), list):
        return owners if isinstance(owners, Impasse) else None
    request = scene.request
    groups, people = ([one for one in owners if one.type == kind] for kind in ("group", "person"))
    people = people or ([] if groups or "who" in request.cues or request.periods else scene.recent(["person"]))
    periods = request.periods or (Period(scene.today),)
    if people:
        return _of_people(scene, people, periods)
    members = [fact.subject for group in groups for fact in scene.knowledge.members(group)]
    lines, found = [], []
    for period in periods:
        entries = absences(scene, members if groups else None, *bounds(period, scene.now))
        told = [scene.say("absence", entry.event, scene.today) for entry in entries]
        lines.append(scene.say("who_is_away", told, groups, scene.say("during", period, scene.today)))
        found += entries
    absent = list(dict.fromkeys(entry.event.attendees[0] for entry in found))
    facts = facts_of(found, absent)
    return Proposal(" ".join(lines), facts=facts, answers=absent, topics=groups, listing=listing_of(absent, facts))


def _of_people(scene: Scene, people: Sequence[Entity], periods: Sequence[Period]) -> Proposal:
    lines, found = [], []
    for person in people:
        for period in periods:
            entries = absences(scene, [person], *bounds(period, scene.now))
            if not entries:
                lines.append(scene.say("not_away", person, scene.speaker, scene.say("during", period, scene.today)))
            if not (entries or scene.request.periods):  # "when is she on leave"
                entries = absences(scene, [person], scene.now, None)[:1]
            lines += [say_away(scene, entry.event) for entry in entries]
            found += entries
    events = list(dict.fromkeys(entry.event.entity for entry in found))
    return Proposal(" ".join(dict.fromkeys(lines)), facts=facts_of(found, people), answers=events, topics=people)


def say_away(scene: Scene, absence: Event) -> str:
    return scene.say("is_away", absence, scene.speaker, scene.today, _day_of_return(scene, absence))


def _day_of_return(scene: Scene, absence: Event) -> date:
    """The first weekday after it on which they have no other absence."""
    later = [entry.event for entry in absences(scene, absence.attendees, absence.end, None)]
    day = absence.end.date()
    while day.weekday() >= _WORKING_DAYS or any(one.start.date() <= day < one.end.date() for one in later):
        day += timedelta(1)
    return day
