"""Adds what a request says to the draft of a change."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.dialogue.asking import all_meant, joined, meant
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.choosing import event_entities, events_meant
from graphturn.reception.draft import EventDraft, Quota
from graphturn.reception.schedule import USUAL_LENGTH
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Request, quantity_in
from graphturn.understand.times.values import Period

_BORROWING = ("same_people", "same_room", "after", "before", "organizer")
_WORDS_BEFORE_GROUP = 7


def continues(draft: EventDraft, request: Request) -> bool:
    """Whether the request adds to the draft, rather than asking for another change."""
    named = {entity for one in request.of_kind("event") if one.span.is_name for entity in one.entities}
    if request.act in ("inform", "resume") or (draft.action == "book" and "conflicts" in request.cues):
        return True
    if draft.action == "book":
        borrowed = not set(request.cues).isdisjoint(_BORROWING)
        elsewhere = bool(named and not borrowed and not any(entity.name == draft.title for entity in named))
        return (
            request.act in ("book", "invite", "uninvite", "rename", "move")
            and not elsewhere
            and "all" not in request.cues
        )
    return request.act == draft.action != "undo" and named <= set(draft.events) and "all" not in request.cues


def start(scene: Scene) -> EventDraft | Impasse:
    """A new draft, with all that the request says."""
    events = () if scene.request.act in ("book", "undo") else targets(scene)
    if isinstance(events, Impasse):
        return events
    return amend(EventDraft(scene.request.act, scene.setting.position, events=events), scene)


def targets(scene: Scene) -> tuple[Entity, ...] | Impasse:
    """The existing events that the request would change."""
    request = scene.request
    references = request.of_kind("event") or [
        one for one in request.references if not one.span.is_name and not one.links and one.span.kind != "person"
    ]
    references = references or [
        one for one in request.references if one.span.is_name and one.span.kind in (None, "thing") and not one.links
    ]
    by_people = request.act not in ("invite", "uninvite")
    chosen: Sequence[Reference | None] = [one for one in references if one.span.is_name] or references[:1] or [None]
    events = joined(event_entities(scene, reference, by_people=by_people) for reference in chosen)
    return events if isinstance(events, Impasse) else tuple(dict.fromkeys(events))


def amend(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    request = scene.request
    if request.act == "resume":
        return draft
    draft = replace(draft, position=scene.setting.position, title=request.title or draft.title)
    awaiting = scene.state.question.awaiting if scene.state.question else None
    if request.act == "inform" and draft.action != "book" and _picks_other_events(draft, request):
        if isinstance(events := targets(replace(scene, request=replace(request, act=draft.action))), Impasse):
            return events
        draft = replace(draft, events=events)
    if {"any", "nobody"} & set(request.cues):
        draft = replace(
            draft, left_open=(*draft.left_open, "attendees" if "nobody" in request.cues else awaiting or "room")
        )
    if request.act == "book" and "room" in request.words and not {"meeting", "with"} & set(request.words):
        draft = replace(draft, left_open=(*draft.left_open, "attendees"))  # they only want a room
    if draft.action in ("book", "move"):
        if isinstance(placed := _with_room(_with_times(draft, request), scene), Impasse):
            return placed
        draft = placed
    if draft.action == "book":
        if isinstance(borrowing := _borrow(draft, scene), Impasse):
            return borrowing
        draft = replace(borrowing, cancel_conflicts=draft.cancel_conflicts or "conflicts" in request.cues)
    return _with_people(draft, scene, awaiting) if draft.action in ("book", "invite", "uninvite") else draft


def _picks_other_events(draft: EventDraft, request: Request) -> bool:
    return bool(request.of_kind("event") or (request.periods and draft.action != "move"))


def _proposed(draft: EventDraft) -> tuple[datetime, timedelta, Entity | None] | None:
    event = next((change.after for change in draft.changes if change.after), None)
    return (event.start, event.end - event.start, event.room) if event else None


def _with_times(draft: EventDraft, request: Request) -> EventDraft:
    cues, proposed = set(request.cues), _proposed(draft)
    if request.duration and cues & {"later", "earlier"} and (draft.action == "move" or proposed):
        shift = request.duration * (1 if "later" in cues else -1)
        if draft.action == "book" and proposed:
            return replace(draft, period=Period((proposed[0] + shift).date(), clock=(proposed[0] + shift).time()))
        return replace(draft, shift=shift + (draft.shift or timedelta()))
    if (
        request.duration
        and request.act == "inform"
        and draft.shift
        and not {"for", "long"} & set(request.words)
        and not cues
    ):
        return replace(draft, shift=request.duration * (1 if draft.shift > timedelta() else -1))  # "no, an hour"
    if request.duration and cues & {"longer", "shorter"}:
        stretch = request.duration * (1 if "longer" in cues else -1)
        return (
            replace(draft, duration=(draft.duration or USUAL_LENGTH) + stretch)
            if draft.action == "book"
            else replace(draft, stretch=stretch)
        )
    if request.duration:
        draft = replace(draft, duration=request.duration, stretch=None, period=replace(draft.period, until=None))
    for period in request.periods[-1:] if draft.action == "move" else request.periods:
        base = draft.period
        # "At 3 instead" keeps the day that was read back.
        if proposed and draft.action == "book" and not base.day:
            base = replace(base, day=proposed[0].date())
        draft = replace(
            draft, period=base.updated(period), duration=draft.duration or base.length, shift=None, not_before=None
        )
    if "other" in cues and "time" in request.words and proposed:
        draft = replace(draft, period=Period(proposed[0].date()), not_before=proposed[0] + USUAL_LENGTH, flexible=True)
    if "soon" in cues:
        draft = replace(draft, left_open=(*draft.left_open, "date"))
    return replace(draft, flexible=draft.flexible or bool(cues & {"soon", "flexible"}))


def _with_room(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    request, proposed = scene.request, _proposed(draft)
    unwanted = [entity for one in request.rejected for entity in one.entities if entity.type != "person"]
    if "other" in request.cues and "time" not in request.words and proposed and proposed[2]:
        unwanted.append(proposed[2])
    draft = replace(draft, unwanted=(*draft.unwanted, *unwanted), room=None if draft.room in unwanted else draft.room)
    if "own_office" in request.cues:
        owner = _office_owner(request) or Reference(Span("", -1, -1, is_speaker=True))
        if isinstance(people := meant(scene, owner), Impasse):
            return people
        offices = scene.knowledge.facts(people[0], "office")
        if not offices:
            return Impasse(scene.say("unknown", people[0], "office", ()), "unknown")
        return replace(draft, room=offices[0].object)
    rooms = [one for one in request.of_kind("room") if one.span.is_name] or [
        one for one in request.of_kind("room") if one.links
    ]
    if not rooms:
        return draft
    if isinstance(found := meant(scene, replace(rooms[-1], several=False)), Impasse):
        return found
    return replace(draft, room=found[0], insists_on_room=bool(proposed) and found[0] == draft.room)


def _office_owner(request: Request) -> Reference | None:
    before = request.words[: request.words.index("office")] if "office" in request.words else ()
    last = next((word for word in reversed(before) if word != "'s"), None)
    return request.references[last] if isinstance(last, int) else None


def _borrow(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    """ "The same people, right after it": values taken from another event."""
    request = scene.request
    if set(request.cues).isdisjoint(_BORROWING):
        return draft
    references = request.of_kind("event")
    reference = next(
        (one for one in references if one.span.is_name), next((one for one in references if one.links), None)
    )
    if isinstance(entries := events_meant(scene, reference, by_people=False), Impasse):
        return entries
    event = entries[0].event
    if "same_people" in request.cues:
        draft = replace(draft, people=(*draft.people, *event.attendees))
    if "organizer" in request.cues and event.organizer:
        draft = replace(draft, people=(*draft.people, event.organizer))
    if "same_room" in request.cues:
        draft = replace(draft, room=event.room)
    if {"after", "before"} & set(request.cues):
        begins = event.end if "after" in request.cues else event.start - (draft.duration or USUAL_LENGTH)
        draft = replace(draft, period=Period(begins.date(), clock=begins.time()))
    return draft


def _with_people(draft: EventDraft, scene: Scene, awaiting: str | None) -> EventDraft | Impasse:
    request = scene.request
    owner = _office_owner(request) if "own_office" in request.cues else None
    references = [
        one
        for one in request.references
        if not one.span.is_speaker
        and one is not owner
        and not _owns_event(request, one)
        and (one in request.of_kind("person") or _unknown_name(one))
    ]
    if request.act in ("move", "rename"):
        references = []
    if isinstance(named := all_meant(scene, references), Impasse):
        return named
    if stranger := next((entity for entity in named if entity.type != "person"), None):
        return Impasse(scene.say("not_a_person", stranger), "unknown")
    dropped = [entity for one in request.rejected for entity in one.entities]
    if request.act == "uninvite" and draft.action != "uninvite":
        named, dropped = [], [*dropped, *named]
    elif request.act == "inform" and named and not dropped and awaiting != "attendees" and _corrects(request):
        said = set(fold(named[0].name))
        dropped = (
            [max(reversed(draft.people), key=lambda person: len(said & set(fold(person.name))))] if draft.people else []
        )
    people = tuple(dict.fromkeys([*(person for person in draft.people if person not in dropped), *named]))
    unwanted = tuple(entity for entity in (*draft.unwanted, *dropped) if entity not in named)
    if isinstance(new := _quotas(scene), Impasse):
        return new
    kept = [quota for quota in draft.quotas if not any(set(quota.groups) & set(other.groups) for other in new)]
    return replace(draft, people=people, unwanted=unwanted, quotas=(*kept, *new))


def _unknown_name(reference: Reference) -> bool:
    """A name that is no known event, room or group must not be dropped from a guest list in silence."""
    return reference.span.is_name and not reference.links and not reference.near and reference.span.kind is None


def _owns_event(request: Request, reference: Reference) -> bool:
    """As in "invite Ann to Mark's seminar"."""
    place = request.words.index(request.references.index(reference))
    after = request.words[place + 1 : place + 3]
    return len(after) == 2 and after[0] == "'s" and isinstance(after[1], int)


def _corrects(request: Request) -> bool:
    return not LEXICON.correcting_words.isdisjoint(word for word in request.words if isinstance(word, str))


def _quotas(scene: Scene) -> list[Quota] | Impasse:
    request = scene.request
    quotas: list[Quota] = []
    since = 0
    for place, word in enumerate(request.words):
        if not isinstance(word, int):
            continue
        before, since = request.words[max(since, place - _WORDS_BEFORE_GROUP) : place], place + 1
        reference = request.references[word]
        # In "find someone from Sales and book me in with them", the pronoun adds nobody.
        if reference not in request.of_kind("group") or (quotas and not reference.span.is_name):
            continue
        if isinstance(groups := meant(scene, reference), Impasse):
            return groups
        if quotas and set(before) <= {"and", "or", "the", "group"}:  # "three from Biology and Philosophy"
            quotas[-1] = Quota((*quotas[-1].groups, *groups), quotas[-1].count)
        else:
            opener = max((n for n, one in enumerate(before) if one in LEXICON.guest_openers), default=-1)
            quotas.append(Quota(tuple(groups), quantity_in(before[opener + 1 :])))
    return quotas
