"""Which existing events a request speaks of."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Event
from graphturn.dialogue.asking import all_meant, ask_entity, ask_which, ask_who, possibly_meant
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.jargon import WRITES
from graphturn.reception.schedule import bounds
from graphturn.reception.titles import has_words, own_events_called, telling_words
from graphturn.store.knowledge import CalendarEntry
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period

_CHANGES = WRITES - {"book"}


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
    if reference and reference.span.is_name and not reference.links and (noun := _bare_noun(reference)):
        reference, bulk = None, bulk or noun in LEXICON.plural_nouns
    people = [one for one in request.of_kind("person") if not one.span.is_speaker] if by_people else []
    described = bool(periods or people or "next" in request.cues)
    if reference and _picks_alone(reference, described=described, bulk=bulk):
        return _named(scene, reference, periods)
    owned = any("my" in one.span.text.lower().split() for one in request.references)
    if not (described or bulk or owned):
        recent = scene.knowledge.entries(scene.recent(["event"]))
        if recent:
            return _one_of(scene, _coming_first(scene, recent), reference)
        if request.act not in WRITES or request.act == "join":
            return ask_entity(scene, "event")
    return _own(scene, reference, periods, people, bulk=bulk)


def _bare_noun(reference: Reference) -> str | None:
    """A word such as "meetings", which passed for a name and says no more than that events are meant."""
    noun = reference.span.text.lower()
    return noun if (LEXICON.nouns | LEXICON.plural_nouns).get(noun) == "event" and not telling_words(noun) else None


def _picks_alone(reference: Reference, *, described: bool, bulk: bool) -> bool:
    """Whether it says which events are meant, with no need for the speaker's calendar."""
    span = reference.span
    if span.is_name or (reference.links and reference.several):
        return True
    if described:
        return False
    return span.form in ("ordinal", "other") or (bool(reference.links) and (span.form == "pronoun" or not bulk))


def event_entities(scene: Scene, reference: Reference | None, *, by_people: bool = True) -> list[Entity] | Impasse:
    entries = events_meant(scene, reference, by_people=by_people)
    return entries if isinstance(entries, Impasse) else [entry.event.entity for entry in entries]


def _named(scene: Scene, reference: Reference, periods: Sequence[Period]) -> list[CalendarEntry] | Impasse:
    if isinstance(entries := _called(scene, reference, periods), Impasse):
        return entries
    if reference.several and not periods:
        return entries
    if len(entries) > 1 or periods or entries[0].event.end <= scene.now:
        entries = _with_their_series(scene, entries)
    timed = [entry for entry in entries if any(period.covers(entry.event.start) for period in periods)]
    if not timed and "next" in scene.request.words:  # to some, "next Friday" is next week's
        later = [
            replace(period, day=period.day + timedelta(7)) for period in periods if period.day and period.days == 1
        ]
        timed = [entry for entry in entries if any(period.covers(entry.event.start) for period in later)]
    if periods and not timed and scene.request.act in WRITES:
        return Impasse(scene.say("not_then", _coming_first(scene, entries)[0].event, scene.today), "unknown")
    if scene.request.act in _CHANGES:
        return _to_change(scene, timed or entries, reference, is_dated=any(period.day for period in periods))
    entries = timed or entries
    if reference.several or "all" in scene.request.cues:
        return entries
    return _one_of(scene, _coming_first(scene, entries), reference)


def _called(scene: Scene, reference: Reference, periods: Sequence[Period]) -> list[CalendarEntry] | Impasse:
    """The speaker's own that are called so, or else those that it links to."""
    own = own_events_called(scene, reference)
    if any(period.covers(entry.event.start) for entry in own for period in periods or [Period()]):
        return own
    if isinstance(entities := possibly_meant(scene, reference), Impasse):
        return own or entities
    reason = "event_gone" if entities[0].scheme == "event" else "not_an_event"
    return scene.knowledge.entries(entities) or Impasse(scene.say(reason, entities[0]), "unknown")


def _with_their_series(scene: Scene, entries: list[CalendarEntry]) -> list[CalendarEntry]:
    """The linker gives only a few of a name's bearers. An occurrence that was renamed is no longer meant."""
    names = {entry.event.name for entry in entries}
    series = dict.fromkeys(entry.event.series for entry in entries if entry.event.series)
    others = [one for uid in series for one in scene.knowledge.unfiltered.occurrences(uid) if one.name in names]
    return scene.knowledge.entries(list(dict.fromkeys([*(entry.event.entity for entry in entries), *others])))


def _to_change(
    scene: Scene, entries: list[CalendarEntry], reference: Reference, *, is_dated: bool
) -> list[CalendarEntry] | Impasse:
    """Days that were named mean each occurrence on them. Those that are over are never changed."""
    request, first = scene.request, entries[0].event
    entries = [entry for entry in entries if not entry.event.series or entry.event.end > scene.now]
    if not entries:
        return Impasse(scene.say("is_over", first.entity), "unknown")
    if len(entries) > 1 and request.act != "join":
        if not scene.speaker:
            return ask_who(scene)
        entries = [entry for entry in entries if scene.speaker in entry.event.attendees] or entries
    are_one = len({entry.event.series or entry.event.id for entry in entries}) == 1
    if is_dated and (are_one or reference.several or "all" in request.cues):
        return entries
    is_listed = _is_listed_series([entry.event for entry in entries])
    if "all" in request.cues or (is_listed and {"series", "following"} & set(request.cues)):
        return _each_series_once(scene, [one for one in entries if one.event.end > scene.now] or entries)
    return _one_of(scene, _coming_first(scene, entries), reference)


def _coming_first(scene: Scene, entries: list[CalendarEntry]) -> list[CalendarEntry]:
    """One occurrence of each series, and no past event where there is a coming one."""
    if scene.request.act not in _CHANGES and _is_listed_series([entry.event for entry in entries]):
        return [_occurrence(entries, scene.request, scene.now)]
    entries = _each_series_once(scene, entries)
    preferences: list[Callable[[Event], bool]] = [lambda event: event.end.date() >= scene.today]
    preferences += [lambda event: event.start >= scene.now] * ("next" in scene.request.cues)
    for preferred in preferences:
        entries = [entry for entry in entries if preferred(entry.event)] or entries
    return entries


def _each_series_once(scene: Scene, entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
    by_series = defaultdict(list)
    for entry in entries:
        by_series[entry.event.series or entry.event.id].append(entry)
    found = [_occurrence(own, scene.request, scene.now) for own in by_series.values()]
    return sorted(found, key=lambda entry: entry.event.start)


def _one_of(scene: Scene, entries: list[CalendarEntry], reference: Reference | None) -> list[CalendarEntry] | Impasse:
    if len(entries) == 1 or "next" in scene.request.cues:
        return entries[:1]
    return ask_which(scene, [entry.event.entity for entry in entries], reference)


def _is_listed_series(events: Sequence[Event]) -> bool:
    """Some exports have no rule, and list each occurrence as an event of its own."""
    are_alike = len({(event.name, event.organizer) for event in events}) == 1
    return are_alike and len({event.start.date() for event in events}) == len(events) > 2


def _occurrence(entries: Sequence[CalendarEntry], request: Request, now: datetime) -> CalendarEntry:
    """The one that is on or comes next; the last one where there is none, or the question is about the past."""
    ordered, is_next = sorted(entries, key=lambda entry: entry.event.start), "next" in request.cues
    over = [entry for entry in ordered if entry.event.end <= now or (is_next and entry.event.start < now)]
    looks_back = not is_next and not LEXICON.past_words.isdisjoint(request.words)
    return over[-1] if over and (looks_back or len(over) == len(ordered)) else ordered[len(over)]


def _own(
    scene: Scene, reference: Reference | None, periods: Sequence[Period], people: Sequence[Reference], *, bulk: bool
) -> list[CalendarEntry] | Impasse:
    if isinstance(others := all_meant(scene, people), Impasse):
        return others
    others = [one for one in others if one != scene.speaker]
    mine = scene.request.act != "join" and (scene.request.act in WRITES or not others)
    if mine and not scene.speaker:
        return ask_who(scene)
    owner = scene.speaker if mine else next(iter(others), None)
    found = [entry for entry in _during(scene, owner, periods) if set(others) <= set(entry.event.attendees)]
    if "own" in scene.request.cues:
        found = [entry for entry in found if entry.event.organizer == owner]
    if not found:
        during = [scene.say("during", period, scene.today) for period in periods]
        return Impasse(scene.say("no_events", owner, scene.speaker, during, others if mine else ()), "unknown")
    said = reference.span.text if reference else " ".join(_event_nouns(scene.request))
    if words := telling_words(said):  # "the review" is no standup
        found = [entry for entry in found if has_words(entry.event.name, words)]
        if not found:
            return Impasse(scene.say("not_found", said), "unknown")
    if bulk and "next" not in scene.request.cues:
        return found
    return _one_of(scene, found if any(one.day for one in periods) else _coming_first(scene, found), reference)


def _event_nouns(request: Request) -> list[str]:
    """Those by which a change picks its event out, such as "workshop"."""
    words = request.words if request.act in _CHANGES else ()
    return [word for word in words if isinstance(word, str) and LEXICON.nouns.get(word) == "event"]


def _during(scene: Scene, owner: Entity | None, periods: Sequence[Period]) -> list[CalendarEntry]:
    """Those that start in these periods, or else all that are not over."""
    owners = [owner] if owner else None
    if not periods:
        return scene.knowledge.calendar(owners, scene.now, None)
    found = {
        entry.event.id: entry
        for period in periods
        for entry in scene.knowledge.calendar(owners, *bounds(Period(period.day, period.days), scene.now))
        if period.covers(entry.event.start)
    }
    return list(found.values())
