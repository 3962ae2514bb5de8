"""Adds what a request says to the draft of a change."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.dialogue.asking import joined
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.choosing import event_entities, events_meant
from graphturn.reception.draft import EventDraft
from graphturn.reception.guests import with_people
from graphturn.reception.placing import with_room
from graphturn.reception.rooms import uncounted_seats
from graphturn.reception.schedule import USUAL_LENGTH, bounds
from graphturn.reception.scope import rescopes, scope_said
from graphturn.reception.timing import with_times
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Request, kind_of
from graphturn.understand.times.values import Period

_BORROWING = frozenset({"same_people", "same_room", "after", "before", "organizer"})
_OF_ROOMS = ("seats", "equipment", "on_floor")


def continues(draft: EventDraft, request: Request) -> bool:
    """Whether the request adds to the draft, rather than asking for another change."""
    named = {entity for one in request.of_kind("event") if one.span.is_name for entity in one.entities}
    if request.act in ("inform", "resume") or (draft.creates and "conflicts" in request.cues):
        return True
    if draft.creates:
        elsewhere = bool(named and not _borrows(request) and not any(entity.name == draft.title for entity in named))
        return (
            request.act in ("book", "invite", "uninvite", "rename", "move")
            and not elsewhere
            and "all" not in request.cues
        )
    if request.act != draft.action or request.act == "undo":
        return False
    return rescopes(draft, request) or (named <= set(draft.events) and "all" not in request.cues)


def start(scene: Scene) -> EventDraft | Impasse:
    """A new draft, with all that the request says."""
    request = scene.request
    events = () if request.act in ("book", "undo") else targets(scene)
    if isinstance(events, Impasse):
        return events
    return _filled(EventDraft(request.act, 0, events=events, scope=scope_said(request, events)), scene)


def as_invitation(scene: Scene) -> Request | None:
    """Guests for an event that the speaker has on that day are invited to it. No second one is booked."""
    request, period = scene.request, scene.request.period
    guests = [one for one in request.of_kind("person") if not one.span.is_speaker]
    is_new = request.duration or request.repetition or request.place or request.of_kind("room") or period.until
    if request.act != "book" or is_new or not (request.title and guests and period.day and scene.speaker):
        return None
    own = scene.knowledge.calendar([scene.speaker], *bounds(Period(period.day), scene.now))
    same = [event for event, _ in own if fold(event.name) == fold(request.title) and period.covers(event.start)]
    if len(same) != 1 or "another" in request.words:
        return None
    event = Reference(Span(request.title, -1, -1)).settled([same[0].entity])
    return replace(request, act="invite", title=None).with_reference(None, event)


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
    if scene.request.act == "resume":
        return draft
    aimed = _aimed(draft, scene) if draft.events else draft
    return aimed if isinstance(aimed, Impasse) else _filled(aimed, scene)


def unread_in(request: Request, action: str) -> list[str]:
    """What was not understood, and what this kind of change has no use for."""
    if action not in ("book", "move"):
        return [*request.unread, *(text for cue in _OF_ROOMS for text in request.said_as(cue))]
    unused = [text for cue in _OF_ROOMS for text in request.said_as(cue)] if request.place else []
    return list(dict.fromkeys([*request.unread, *unused, *uncounted_seats(request)]))


def _aimed(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    """With the events and the occurrences that are meant now."""
    request = replace(scene.request, act=draft.action)
    names_event = bool(request.of_kind("event")) and not rescopes(draft, scene.request)
    names_day = bool(
        request.old_periods and not request.periods if draft.action == "move" else request.period.day or request.periods
    )
    events: Sequence[Entity] | Impasse = draft.events
    if names_day and not names_event and any(change.event.series for change in draft.changes):
        own = Reference(Span("", -1, -1)).settled(draft.events[:1])
        events = event_entities(replace(scene, request=request), own)
    elif scene.request.act == "inform" and (names_event or (names_day and draft.action != "move")):
        events = targets(replace(scene, request=request))
    elif "next" in request.cues or ("once" in request.cues and rescopes(draft, scene.request)):
        events = [entry.event.entity for entry in scene.knowledge.entries(draft.events)[:1]] or draft.events
    if isinstance(events, Impasse):
        return events
    scope = scope_said(request, events, is_rescoping=rescopes(draft, scene.request))
    return replace(draft, events=tuple(events), scope=scope or (draft.scope if events == draft.events else None))


def _filled(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    draft = with_times(_with_words(draft, scene), scene.request)
    steps = {"book": (with_room, _borrow, with_people), "move": (with_room,)}
    for step in (steps | dict.fromkeys(("invite", "uninvite"), (with_people,))).get(draft.action, ()):
        if isinstance(filled := step(draft, scene), Impasse):
            return filled
        draft = filled
    return draft


def _with_words(draft: EventDraft, scene: Scene) -> EventDraft:
    """With its title, with what is left to the engine, and with what was not understood."""
    request, question = scene.request, scene.state.question
    left_open = ["attendees"] if "nobody" in request.cues else []
    if "any" in request.cues and not left_open:
        left_open = [question.awaiting if question else "room"]
    # Words of time that were not understood are asked for again, and so are not left out.
    unread = request.said_as("extra") if "unclear_day" in request.cues else unread_in(request, draft.action)
    return replace(
        draft,
        position=scene.setting.position,
        title=request.title or draft.title or (_name_as_title(request) if draft.creates else None),
        left_open=(*draft.left_open, *left_open),
        unread=tuple(dict.fromkeys([*draft.unread, *unread])),
        cancel_conflicts=draft.cancel_conflicts or (draft.creates and "conflicts" in request.cues),
    )


def _name_as_title(request: Request) -> str | None:
    """ "Book another design review" calls the new event by the name of an old one."""
    if request.act not in ("book", "inform") or _borrows(request) or "conflicts" in request.cues:
        return None
    return next((one.span.text for one in request.references if one.span.is_name and kind_of(one) == "event"), None)


def _borrows(request: Request) -> bool:
    """ "Everyone in Design" is that group, and not the people of some event."""
    is_a_group = request.of_kind("group") and not request.of_kind("event")
    return bool(_BORROWING.intersection(request.cues) - ({"same_people"} if is_a_group else set()))


def _borrow(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    """ "The same people, right after it": values taken from another event."""
    request = scene.request
    if not _borrows(request):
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
