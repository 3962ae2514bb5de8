"""Adds what a request says of a room or a place to a draft."""

from dataclasses import replace

from graphturn.core.results import Entity
from graphturn.dialogue.asking import meant
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.draft import EventDraft
from graphturn.reception.rooms import RoomNeeds, Rooms
from graphturn.reception.schedule import is_place
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Request
from graphturn_loaders.directory import PLACE, named, room_key


def with_room(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    draft = _with_needs(_without_unwanted(draft, scene.request), scene)
    room = _named(scene)
    if room is None or isinstance(room, Impasse):
        return room or draft
    insists = bool(draft.proposed) and room == draft.room
    # Whoever names a room after hearing that it does not fit, or that none does, has settled for it.
    settles = is_place(room) or ((insists or _was_asked(scene)) and not RoomNeeds.of(scene.request))
    is_unknown = is_place(room) and any(one.span.is_name and not one.links for one in scene.request.of_kind("room"))
    needs = RoomNeeds() if settles else draft.needs
    return replace(draft, room=room, is_unknown_room=is_unknown, insists_on_room=insists, needs=needs)


def office_owner(request: Request) -> Reference | None:
    before = request.words[: request.words.index("office")] if "office" in request.words else ()
    last = next((word for word in reversed(before) if word != "'s"), None)
    return request.references[last] if isinstance(last, int) else None


def _was_asked(scene: Scene) -> bool:
    return bool(scene.state.question and scene.state.question.awaiting == "room")


def _without_unwanted(draft: EventDraft, request: Request) -> EventDraft:
    unwanted = [entity for one in request.rejected for entity in one.entities if entity.type != "person"]
    if "other" in request.cues and "time" not in request.words and draft.proposed and draft.proposed.room:
        unwanted.append(draft.proposed.room)
    return replace(draft, unwanted=(*draft.unwanted, *unwanted), room=None if draft.room in unwanted else draft.room)


def _with_needs(draft: EventDraft, scene: Scene) -> EventDraft:
    """After "no room fits", new conditions replace the old ones, and "whatever" takes the nearest in size."""
    request, new = scene.request, RoomNeeds.of(scene.request)
    if _was_asked(scene) and "any" in request.cues and not new:
        largest = max(Rooms(scene).seats.values(), default=0)
        return replace(draft, room=None, needs=RoomNeeds(min(draft.needs.seats or 0, largest) or None))
    if not new and "a_room" not in request.cues:
        return draft
    room = None if is_place(draft.room) or _was_asked(scene) else draft.room
    needs = new if new and _was_asked(scene) else draft.needs.updated(new)
    return replace(draft, room=room, wants_room=True, needs=needs)


def _named(scene: Scene) -> Entity | Impasse | None:
    request = scene.request
    if "own_office" in request.cues:
        return _office(scene)
    rooms = request.of_kind("room")
    rooms = [one for one in rooms if one.span.is_name] or [one for one in rooms if one.links and not request.place]
    if not rooms:
        return _place(scene, request.place) if request.place else None
    if not (rooms[-1].links or rooms[-1].near):
        return _place(scene, rooms[-1].span.text)
    found = meant(scene, replace(rooms[-1], several=False))
    return found if isinstance(found, Impasse) else found[0]


def _office(scene: Scene) -> Entity | Impasse:
    owner = office_owner(scene.request) or Reference(Span("", -1, -1, is_speaker=True))
    if isinstance(people := meant(scene, owner), Impasse):
        return people
    offices = scene.knowledge.facts(people[0], "office")
    return offices[0].object if offices else Impasse(scene.say("unknown", people[0], "office", ()), "unknown")


def _place(scene: Scene, name: str) -> Entity:
    """The room, office or place that is called so, or else a new place."""
    known = [entity for own in scene.knowledge.all_named([name, room_key(name)]) for entity in own]
    known += [room for room in scene.knowledge.rooms() if room_key(room.name) == room_key(name)]
    rooms = [entity for entity in known if entity.type in ("room", "office")]
    places = [entity for entity in known if is_place(entity)]
    return next(iter(rooms or places), Entity.from_record(named(" ".join(name.split()), PLACE)))
