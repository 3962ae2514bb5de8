"""Which existing events a request speaks of."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Event
from graphturn.dialogue.asking import all_meant, ask_entity, ask_which, ask_who, possibly_meant
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.jargon import WRITES
from graphturn.reception.schedule import bounds
from graphturn.store.knowledge import CalendarEntry
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period

_OCCURRENCE = re.compile(r"_\d{8}(T\d{6}Z?)?$")


def selecting_periods(request: Request) -> Sequence[Period]:
    """The times that pick events out, as against the time that a change is to give them."""
    if request.act in ("book", "check", "inform"):
        return request.old_periods
    if request.act == "move":
        return request.old_periods or request.periods[:-1]
    return (*request.old_periods, *request.periods)


def events_meant(scene: Scene, reference: Reference | None, *, by_people: bool = True) -> list[CalendarEntry] | Impasse:
    """At least one. Without a name, they are the speaker's own, by time and by who else attends."""
    request, periods = scene.request, selecting_periods(scene.request)
    bulk = "all" in request.cues
    people = [one for one in request.of_kind("person") if not one.span.is_speaker] if by_people else []
    described = bool(periods or people or "next" in request.cues)
    if reference and (reference.span.is_name or (reference.links and (reference.several or not (described or bulk)))):
        return _named(scene, reference, periods)
    if reference and reference.span.form in ("ordinal", "other") and not described:
        return _named(scene, reference, periods)
    owned = any("my" in one.span.text.lower().split() for one in request.references)
    if not (described or bulk or owned):
        recent = scene.knowledge.entries(scene.recent(["event"]))
        if len(recent) == 1:
            return recent
        if recent:
            return ask_which(scene, [entry.event.entity for entry in recent], reference)
        if request.act not in WRITES or request.act == "join":
            return ask_entity(scene, "event")
    return _own(scene, reference, periods, people, bulk=bulk)


def event_entities(scene: Scene, reference: Reference | None, *, by_people: bool = True) -> list[Entity] | Impasse:
    entries = events_meant(scene, reference, by_people=by_people)
    return entries if isinstance(entries, Impasse) else [entry.event.entity for entry in entries]


def _named(scene: Scene, reference: Reference, periods: Sequence[Period]) -> list[CalendarEntry] | Impasse:
    if isinstance(entities := possibly_meant(scene, reference), Impasse):
        return entities
    entries = scene.knowledge.entries(entities)
    if not entries:
        reason = "event_gone" if entities[0].scheme == "event" else "not_an_event"
        return Impasse(scene.say(reason, entities[0]), "unknown")
    recurs = _is_series([entry.event for entry in entries])
    if periods:
        timed = [entry for entry in entries if any(period.covers(entry.event.start) for period in periods)]
        if not timed and scene.request.act in WRITES:
            return Impasse(scene.say("not_then", entries[0].event, scene.today), "unknown")
        entries = timed or entries
    if len(entries) == 1 or reference.several or "all" in scene.request.cues:
        return entries
    if recurs and (scene.request.act not in WRITES or "next" in scene.request.words):
        return [_occurrence(entries, scene.request.words, scene.now)]
    preferences: list[Callable[[CalendarEntry], bool]] = [lambda entry: entry.event.end.date() >= scene.today]
    if scene.request.act in WRITES - {"book", "join"}:
        if not scene.speaker:
            return ask_who(scene)
        preferences.insert(0, lambda entry: scene.speaker in entry.event.attendees)
    for preferred in preferences:
        entries = list(filter(preferred, entries)) or entries
    if len(entries) > 1:
        return ask_which(scene, [entry.event.entity for entry in entries], reference)
    return entries


def _is_series(events: Sequence[Event]) -> bool:
    """A rule's occurrences have ids that differ only in their time. Some exports have no rule, and list each one."""
    if len({(event.name, event.organizer) for event in events}) > 1:
        return False
    of_one_rule = len({_OCCURRENCE.sub("", event.id) for event in events}) == 1
    return of_one_rule or len({event.start.date() for event in events}) == len(events) > 2


def _occurrence(entries: Sequence[CalendarEntry], words: Sequence[str | int], now: datetime) -> CalendarEntry:
    """The one that is on or comes next; the last one where there is none, or the question is about the past."""
    ordered = sorted(entries, key=lambda entry: entry.event.start)
    over = [entry for entry in ordered if entry.event.end <= now]
    looks_back = "next" not in words and not LEXICON.past_words.isdisjoint(words)
    return over[-1] if over and (looks_back or len(over) == len(ordered)) else ordered[len(over)]


def _own(
    scene: Scene, reference: Reference | None, periods: Sequence[Period], people: Sequence[Reference], *, bulk: bool
) -> list[CalendarEntry] | Impasse:
    if isinstance(others := all_meant(scene, people), Impasse):
        return others
    mine = scene.request.act != "join" and (scene.request.act in WRITES or not others)
    if mine and not scene.speaker:
        return ask_who(scene)
    owner = scene.speaker if mine else next(iter(others), None)
    owners = [owner] if owner else None
    if periods:
        spans = [(period, *bounds(Period(period.day, period.days), scene.now)) for period in periods]
        found = [
            entry
            for period, since, until in spans
            for entry in scene.knowledge.calendar(owners, since, until)
            if period.covers(entry.event.start)
        ]
    else:
        found = scene.knowledge.calendar(owners, scene.now, None)
    found = list({entry.event.id: entry for entry in found if set(others) <= set(entry.event.attendees)}.values())
    if "own" in scene.request.cues:
        found = [entry for entry in found if entry.event.organizer == owner]
    if not found:
        during = [scene.say("during", period, scene.today) for period in periods]
        return Impasse(scene.say("no_events", owner, scene.speaker, during, others if mine else ()), "unknown")
    if "next" in scene.request.cues or "next" in scene.request.words:
        return found[:1]
    if len(found) > 1 and not bulk:
        return ask_which(scene, [entry.event.entity for entry in found], reference)
    return found
