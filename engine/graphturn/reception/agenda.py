"""What is in someone's calendar."""

from collections.abc import Sequence
from itertools import pairwise

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold
from graphturn.dialogue.asking import all_meant, ask_for, ask_who
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.schedule import bounds
from graphturn.store.knowledge import LOCATION, CalendarEntry
from graphturn.understand.requests import Request, kind_of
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
    is_unclear = "unclear_day" in request.cues
    return ask_for(scene, "date", scene.say("unclear_time", request.unread)) if is_unclear else None


def agenda(scene: Scene) -> Proposal | None:
    request, owners = scene.request, owners_named(scene)
    if not isinstance(owners, list):
        return owners
    company = _company(request, owners)
    owners = [owner for owner in owners if owner not in company]
    says_own = not {"i", "my", "me"}.isdisjoint(fold(request.gist)) or "i" in request.words
    is_own = scene.speaker or not request.periods or says_own or "left" in request.cues
    if not owners and is_own:
        if not scene.speaker:
            return ask_who(scene)
        owners = [scene.speaker]
    is_of_today = "left" in request.cues or _ordinal(request) not in (None, "first")
    usual = Period(scene.today) if is_of_today else None
    periods: Sequence[Period | None] = request.periods or request.old_periods or (usual,)
    whose: Sequence[Entity | None] = owners or [None]
    parts = [_day_of(scene, owner, period, company) for owner in whose for period in periods]
    found = [entry for _, entries in parts for entry in entries]
    events = list(dict.fromkeys(entry.event.entity for entry in found))
    facts = facts_of(found, [*owners, *company])
    text = " ".join(line for line, _ in parts)
    return Proposal(text, facts=facts, answers=events, topics=owners, listing=listing_of(events, facts))


def _company(request: Request, named: Sequence[Entity]) -> list[Entity]:
    """Those after "with", as in "what do I have with Ann"."""
    after = request.words[request.words.index("with") :] if "with" in request.words else ()
    meant = {entity for word in after if isinstance(word, int) for entity in request.references[word].entities}
    return [one for one in named if one in meant and one.type == "person"]


def _ordinal(request: Request) -> str | None:
    """As in "my second meeting"."""
    pairs = pairwise(fold(request.gist))
    return next((word for word, noun in pairs if word in LEXICON.ordinals and LEXICON.nouns.get(noun) == "event"), None)


def _day_of(
    scene: Scene, owner: Entity | None, period: Period | None, company: Sequence[Entity]
) -> tuple[str, list[CalendarEntry]]:
    cues = scene.request.cues
    since, until = bounds(period, scene.now) if period else (bounds(Period(), scene.now)[0], None)
    nth = _ordinal(scene.request)
    if "left" in cues or ("next" in cues and not (nth and period) and not (until and until <= scene.now)):
        since = max(since, scene.now)
    entries = [
        entry
        for entry in scene.knowledge.calendar([owner] if owner else None, since, until)
        if set(company) <= set(entry.event.attendees) and ("own" not in cues or entry.event.organizer == owner)
    ]
    listed = [scene.say("event_line", entry.event, scene.today, period is None or period.days > 1) for entry in entries]
    if nth and period and abs(place := LEXICON.ordinals[nth]) <= len(entries):
        place -= place > 0
        return scene.say("nth_meeting", owner, scene.speaker, nth, listed[place]), [entries[place]]
    if "next" in cues and entries and not (nth and period):
        return scene.say("next_meeting", owner, scene.speaker, listed[0]), entries[:1]
    during = scene.say("in_company", period and scene.say("during", period, scene.today), company)
    return scene.say("agenda", owner, scene.speaker, listed, during, "left" in cues), entries
