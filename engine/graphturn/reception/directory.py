"""Questions about an organization's people, groups and events, by the attribute that the request's cues name."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import plain_name
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact, Outcome
from graphturn.dialogue.asking import all_meant, ask_entity, joined, meant
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.query.view import KnowledgeView
from graphturn.reception.choosing import event_entities, events_meant
from graphturn.store.knowledge import ATTENDEE, LOCATION, ORGANIZER, CalendarEntry
from graphturn.understand.requests import Request, kind_of, quantity_in

_OF_PEOPLE = ("phone", "email", "contact", "office", "floor")
_OF_EVENTS = ("start", "end", "length", "place", "organizer", "attendees")
_ROOMS = ("office", "room", "place")
_SUBJECTS = {
    **dict.fromkeys(_OF_EVENTS, ("event",)),
    **dict.fromkeys(_OF_PEOPLE, ("person", "group", "event")),
    "floor": ("person", *_ROOMS, "event"),
    "group": ("person", "event"),
    "members": ("group", "person"),
    "occupant": _ROOMS,
}
_WHO_IS_IN = {"group": "members", "event": "attendees", "office": "occupant"}
_MOST_CONTACTS = 12


def look_up(scene: Scene) -> Proposal | None:
    request = scene.request
    cues = [cue for cue in request.cues if cue in _SUBJECTS]
    if (
        not cues
        and request.words[:1] == ("who",)
        and all(isinstance(word, int) or word in LEXICON.function_words for word in request.words)
    ):
        cues = [
            _WHO_IS_IN[kind] for one in request.references[:1] if (kind := kind_of(one)) in _WHO_IS_IN and one.links
        ]
    events = [one for one in request.of_kind("event") if all(entity.scheme == "event" for entity in one.entities)]
    if not cues and request.words[:1] == ("when",) and events and events[0].links and len(request.references) == 1:
        cues = ["start"]
    if request.act == "describe":
        if not (events and events[0].links):
            return None
        cues = ["start", "place", "organizer", "attendees"]
    if (
        set(cues) <= {"place"}
        and "where" in request.words
        and request.references
        and request.of_kind("person") == list(request.references)
        and not LEXICON.sitting_words.isdisjoint(request.words)
    ):
        cues = ["office"]
    subjects = _subjects(scene, cues) if cues and not _means_another_relation(request, cues, scene.knowledge) else []
    if isinstance(subjects, Impasse):
        return subjects
    if not subjects:
        return None
    answer = _Answer(scene, subjects)
    for subject in subjects:
        answer.about(subject, cues)
    return answer.reply()


def _means_another_relation(request: Request, cues: Sequence[str], knowledge: KnowledgeView) -> bool:
    """ "His employee number" is no phone number where the graph has such a relation, or is no directory."""
    if len(cues) > 1 or cues[0] not in _OF_PEOPLE:
        return False
    schema, said = knowledge.schema, f" {' '.join(map(str, request.words))} "
    if " number " in said and "phone" not in said and not any(name in schema for name in (*_OF_PEOPLE, ATTENDEE)):
        return True
    return any(" " in name and f" {name} " in said for name in map(plain_name, schema))


def _subjects(scene: Scene, cues: Sequence[str]) -> Sequence[Entity] | Impasse:
    """The entities that the cues are about; none if the request is not about an organization."""
    event_cues = [cue for cue in cues if cue in _OF_EVENTS]
    kinds = _SUBJECTS[(event_cues or cues)[0]]
    references = scene.request.references
    if any(one.links and not one.doubtful and not any(entity.type for entity in one.entities) for one in references):
        return []
    # A pronoun that points nowhere adds nothing to a request that also names its subject.
    references = tuple(one for one in references if one.links or one.span.is_name or one.span.is_speaker) or references
    for kind in kinds:
        fitting = [one for one in references if kind_of(one) == kind]
        fitting = [one for one in fitting if not one.span.is_speaker] or (fitting if len(references) == 1 else [])
        if fitting:
            return joined(event_entities(scene, one) if kind == "event" else meant(scene, one) for one in fitting)
    if event_cues and scene.request.of_kind("person"):
        asked_where = set(event_cues) == {"place"} and not any(one.span.is_speaker for one in references)
        return [] if asked_where else event_entities(scene, None)
    unknown = [one for one in references if not one.links or one.doubtful]
    if unknown:
        found = meant(scene, unknown[0])
        return found if isinstance(found, Impasse) else [entity for entity in found if entity.type in kinds]
    if references:
        return []
    recent = scene.recent(kinds[:1] if cues[0] != "floor" else kinds[:-1]) or scene.recent(kinds)
    if not recent and not scene.is_open_talk:
        return ask_entity(scene, kinds[0])
    return recent


class _Answer:
    def __init__(self, scene: Scene, topics: Sequence[Entity]) -> None:
        self._scene, self._topics = scene, topics
        self._sentences: list[str] = []
        self._facts: list[Fact] = []
        self._answers: list[Entity] = []
        self._listed: list[Entity] = []
        self._shown: int | None = None

    def about(self, subject: Entity, cues: Sequence[str]) -> None:
        personal = [cue for cue in cues if cue in _OF_PEOPLE]
        if subject.type == "event":
            for entry in self._scene.knowledge.entries([subject]):
                self._event(entry, cues, personal)
        elif subject.type == "group":
            self._group(subject, personal)
        elif subject.type == "person":
            self._person(subject, cues)
        elif "occupant" in cues:
            self._tell(subject, "office", outgoing=False)
        else:
            self._tell(subject, "floor")

    def reply(self) -> Proposal:
        listing = listing_of(self._listed, self._facts, self._shown) if len(self._listed) > 1 else None
        answers = list(dict.fromkeys(self._answers))
        outcome: Outcome = "answered" if answers else "unknown"
        text = " ".join(dict.fromkeys(filter(None, self._sentences)))
        return Proposal(text, outcome, list(dict.fromkeys(self._facts)), answers, self._topics, listing=listing)

    def _tell(self, subject: Entity, relation: str, *, outgoing: bool = True, is_answer: bool = True) -> list[Entity]:
        scene = self._scene
        facts = scene.knowledge.follow([subject], relation, outgoing=outgoing).facts
        found = [fact.object if outgoing else fact.subject for fact in facts]
        label = scene.services.voice.label(relation, subject) if outgoing else None
        self._sentences.append(scene.state_facts(facts, subject) if facts else scene.say("unknown", subject, label, ()))
        self._facts += facts
        self._answers += found if is_answer else []
        return found

    def _person(self, person: Entity, cues: Sequence[str]) -> None:
        for cue in cues:
            if cue == "floor":
                for office in self._tell(person, "office", is_answer="office" in cues):
                    self._tell(office, "floor")
            elif cue == "members":
                for group in self._tell(person, "group", is_answer=False):
                    self._group(group, ())
            else:
                for relation in ("group", "phone", "email") if cue == "contact" else (cue,):
                    self._tell(person, relation, is_answer=relation == cue or relation != "group")

    def _group(self, group: Entity, personal: Sequence[str]) -> None:
        facts = self._scene.knowledge.members(group)
        people = [fact.subject for fact in facts]
        words = self._scene.request.words
        if personal and people:
            everyone = quantity_in(words) == 0
            for fact in facts[: _MOST_CONTACTS if everyone else 1]:
                self._sentences += [] if everyone else [self._scene.state_facts([fact])]
                self._facts.append(fact)
                self._person(fact.subject, personal)
            self._topics = people if everyone else people[:1]
            return
        self._sentences.append(
            self._scene.say("members", group, people) if people else self._scene.say("unknown", group, "members", ())
        )
        self._facts += facts
        self._answers += people
        self._listed, self._shown = people, len(people) if len(people) <= _MOST_CONTACTS else None

    def _event(self, entry: CalendarEntry, cues: Sequence[str], personal: Sequence[str]) -> None:
        scene, (event, facts) = self._scene, entry
        timed = {"start", "end"}.intersection(cues)
        with_room = bool(timed and event.room and "place" in cues)
        if timed or "length" in cues:
            self._sentences.append(scene.say("event_time", event, scene.today, with_room) if timed else "")
            self._sentences.append(scene.say("event_length", event) if "length" in cues else "")
            self._facts += facts[:2]
            self._answers += [fact.object for fact in (facts[1:2] if timed == {"end"} else facts[:1])]
        if with_room and event.room:
            self._facts += [fact for fact in facts if fact.relation == LOCATION]
            self._answers.append(event.room)
        elif "place" in cues or (
            personal and set(personal) <= {"office", "floor"} and "organizer" not in cues and self._is_named_event()
        ):
            for room in self._tell(event.entity, LOCATION, is_answer="floor" not in cues):
                if "floor" in cues:
                    self._tell(room, "floor")
            personal = ()
        if "group" in cues and not ("organizer" in cues and personal):
            self._tell(event.entity, "group")
        if "organizer" in cues or personal:
            for person in self._tell(event.entity, ORGANIZER, is_answer=not personal):
                self._person(person, personal)
        if "attendees" in cues and "count" in scene.request.cues:
            self._sentences.append(scene.say("head_count", event.entity, event.attendees))
            self._facts += [fact for fact in facts if fact.relation == ATTENDEE]
            self._answers += event.attendees
        elif "attendees" in cues:
            self._listed = self._tell(event.entity, ATTENDEE)

    def _is_named_event(self) -> bool:
        """ "The workshop's room" is where it is held; "their office" is the organizer's."""
        return any(
            one.span.form != "pronoun" or one.span.kind == "thing" for one in self._scene.request.of_kind("event")
        )


def check(scene: Scene) -> Proposal | None:
    """Whether someone attends an event, and yes-or-no questions that the plain answer settles."""
    request = scene.request
    people, events = request.of_kind("person"), request.of_kind("event")
    if people and ("attendees" in request.cues or (events and "organizer" not in request.cues)):
        if any(one.links and not one.entities[0].type for one in request.references):
            return None
        if isinstance(asked := all_meant(scene, people), Impasse):
            return asked
        if isinstance(entries := events_meant(scene, events[0] if events else None, by_people=False), Impasse):
            return entries
        lines = [
            scene.say("attending", person, event.entity, scene.speaker, person in event.attendees)
            for event, _ in entries
            for person in asked
        ]
        facts = [fact for _, own in entries for fact in own if fact.relation == ATTENDEE]
        answers = [fact.object for fact in facts if fact.object in asked]
        facts = [fact for fact in facts if fact.object in asked] or facts
        return Proposal(
            " ".join(lines), facts=facts, answers=answers, topics=[*asked, *(event.entity for event, _ in entries)]
        )
    if events and "start" in request.cues and request.periods:
        if isinstance(reply := look_up(scene), Impasse):
            return reply
        if reply and reply.answers:
            return replace(
                reply,
                text=scene.say("affirmed" if request.period.covers(reply.answers[0].value) else "denied", reply.text),
            )
    return look_up(scene) if len(request.references) < 2 else None
