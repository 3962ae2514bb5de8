"""Questions about one event of the calendar, where the desk must choose among its occurrences."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold
from graphturn.dialogue.asking import all_meant, ask_entity, joined, meant, possibly_meant
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.choosing import event_entities, events_meant
from graphturn.reception.draft import open_draft
from graphturn.reception.schedule import bounds
from graphturn.reception.series import repetition_of, series_of
from graphturn.store.knowledge import ATTENDEE, LOCATION, ORGANIZER, CalendarEntry
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.times.values import Period

_OF_EVENTS = ("start", "end", "length", "place", "organizer", "attendees", "often")
_BY_QUESTION_WORD: dict[str | int, str] = {"who": "attendees", "when": "start", "where": "place"}
_OF_AN_EVENT = {"office": "place", "members": "attendees"}
_OF_PEOPLE = frozenset({"phone", "email", "contact", "office", "floor", "group", "members", "occupant"})


def look_up(scene: Scene) -> Proposal | None:
    cues = _asked_for(scene)
    draft, is_unnamed = (
        open_draft(scene.state),
        not any(one.links or one.span.is_name for one in scene.request.references),
    )
    if cues and draft and draft.creates and is_unnamed:
        return Proposal(scene.say("not_booked_yet", draft.people), "unknown")
    events = _events(scene, cues) if cues and "event" in scene.knowledge.names.types else []
    if isinstance(events, Impasse):
        return events
    answer = _Answer(scene)
    for entry in scene.knowledge.entries(events):
        answer.about(entry, cues)
    return answer.reply(events) if events else None


def _asked_for(scene: Scene) -> list[str]:
    request = scene.request
    said = set(request.cues)
    if not _is_on_an_event(scene):
        return (
            []
            if request.act not in ("ask", "check") or said & _OF_PEOPLE
            else [cue for cue in request.cues if cue in _OF_EVENTS]
        )
    if request.repetition and request.act == "check":
        return ["often"]
    if request.act == "describe":
        return ["start", "place", "organizer", "attendees"]
    if said - {"organizer"} == {"group"}:
        return ["group"]
    if said == {"floor"}:
        return ["place", "floor"]
    beside = ("floor",) if said & {"organizer", "attendees"} else ("floor", "contact")  # "information on it"
    # The tagger does not know what was spoken of, so to it "where is that" may be about a person.
    cues = list(dict.fromkeys(_OF_AN_EVENT.get(cue, cue) for cue in request.cues if cue not in beside))
    if _OF_PEOPLE.intersection(cues) or ("office" in said and "organizer" in said):
        return []
    is_bare = all(isinstance(word, int) or word in LEXICON.function_words for word in request.words[1:])
    unmarked = [_BY_QUESTION_WORD[word] for word in request.words if word in _BY_QUESTION_WORD and not said & {"floor"}]
    return [cue for cue in cues if cue in _OF_EVENTS] or [cue for cue in unmarked if cue != "attendees" or is_bare]


def _is_on_an_event(scene: Scene) -> bool:
    """Whether the request names one and no person, or names nothing just after one was spoken of."""
    linked = [one.entities[0] for one in scene.request.references if one.links and not one.span.is_speaker]
    if linked or any(one.span.is_name for one in scene.request.references):
        return any(one.scheme == "event" for one in linked) and all(one.type != "person" for one in linked)
    is_own = "office" in scene.request.cues and {"my", "i"} & set(fold(scene.request.text))
    return not is_own and {one.scheme for one in scene.recent()} == {"event"}


def _events(scene: Scene, cues: Sequence[str]) -> Sequence[Entity] | Impasse:
    """None where the request is about something else."""
    request = scene.request
    if any(
        one.links and not one.doubtful and not any(entity.type for entity in one.entities) for one in request.references
    ):
        return []
    # A pronoun that points nowhere adds nothing to a request that also names its subject.
    references = [one for one in request.references if one.links or one.span.is_name or one.span.is_speaker]
    references = references or list(request.references)
    if fitting := [one for one in request.of_kind("event") if one in references]:
        fitting = [one for one in fitting if one.span.is_name or one.span.form != "pronoun"] or fitting
        return joined(event_entities(scene, one) for one in fitting)
    if request.of_kind("person"):
        asked_where = set(cues) == {"place"} and not any(one.span.is_speaker for one in references)
        return [] if asked_where else event_entities(scene, None)
    if unknown := [one for one in references if not one.links or one.doubtful]:
        found = meant(scene, unknown[0])
        return found if isinstance(found, Impasse) else [entity for entity in found if entity.type == "event"]
    if any(one.links and not one.span.is_speaker for one in references) or scene.state.asked:
        return []
    if len({one.name for one in scene.recent(["event"])}) == 1:
        return event_entities(
            scene, replace(Reference(Span("", -1, -1)).settled(scene.recent(["event"])), several=False)
        )
    return scene.recent(["event"]) or ([] if scene.is_open_talk else ask_entity(scene, "event"))


class _Answer:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sentences: list[str] = []
        self._facts: list[Fact] = []
        self._answers: list[Entity] = []
        self._listed: list[Entity] = []

    def reply(self, topics: Sequence[Entity]) -> Proposal:
        listing = listing_of(self._listed, self._facts) if len(self._listed) > 1 else None
        answers, facts = list(dict.fromkeys(self._answers)), list(dict.fromkeys(self._facts))
        text = " ".join(dict.fromkeys(filter(None, self._sentences)))
        return Proposal(text, "answered" if answers else "unknown", facts, answers, topics, listing=listing)

    def about(self, entry: CalendarEntry, cues: Sequence[str]) -> None:
        scene, (event, facts) = self._scene, entry
        timed = {"start", "end"}.intersection(cues)
        with_room = bool(timed and event.room and "place" in cues)
        if timed or "length" in cues:
            self._sentences.append(scene.say("event_time", event, scene.today, with_room) if timed else "")
            self._sentences.append(scene.say("event_length", event) if "length" in cues else "")
            self._facts += facts[:2]
            self._answers += [fact.object for fact in (facts[1:2] if timed == {"end"} else facts[:1])]
        if "place" in cues:
            self._tell(entry, LOCATION, "" if with_room else None)
        if "organizer" in cues:
            self._tell(entry, ORGANIZER)
        if "floor" in cues and event.room:
            floors = [fact for fact in scene.knowledge.facts(event.room) if fact.relation in ("floor", "level")]
            self._sentences.append(scene.state_facts(floors) if floors else scene.say("no_floor"))
            self._facts += floors
            self._answers[:0] = [fact.object for fact in floors]
        if "group" in cues:
            self._tell(entry, "group")
        if "often" in cues:
            self._how_often(entry)
        if "attendees" in cues:
            is_counted = "count" in scene.request.cues
            self._tell(entry, ATTENDEE, scene.say("head_count", event.entity, event.attendees) if is_counted else None)
            self._listed = list(event.attendees)

    def _how_often(self, entry: CalendarEntry) -> None:
        scene, series = self._scene, series_of(self._scene.knowledge, entry.event)
        self._sentences.append(scene.say("how_often", entry.event, repetition_of(series), series, scene.now))
        self._facts += entry.facts[:2]
        self._answers.append(entry.event.entity)

    def _tell(self, entry: CalendarEntry, relation: str, sentence: str | None = None) -> None:
        scene, event = self._scene, entry.event.entity
        facts = [fact for fact in entry.facts if fact.relation == relation]
        if sentence is None:
            label = scene.services.voice.label(relation, event)
            sentence = scene.state_facts(facts, event) if facts else scene.say("unknown", event, label, ())
        self._sentences.append(sentence)
        self._facts += facts
        self._answers += [fact.object for fact in facts]


def check(scene: Scene) -> Proposal | None:
    """Whether someone attends an event, and yes-or-no questions that the plain answer settles."""
    request = scene.request
    people, events = request.of_kind("person"), request.of_kind("event")
    if events and not people and (request.repetition or "often" in request.cues):
        return look_up(scene)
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
    if events and request.periods and set(request.cues) <= {"start"}:
        return occurs(scene)
    return look_up(scene) if len(request.references) < 2 else None


def occurs(scene: Scene) -> Proposal | None:
    """Whether an event is on in a period; and if it is not, when it is."""
    request = scene.request
    reference = next((one for one in request.of_kind("event") if one.span.is_name or request.act == "check"), None)
    if reference is None or (
        request.act == "rooms" and (request.phrases or not reference.links or {"room", "rooms"} & set(request.words))
    ):
        return None
    if not request.periods:
        return look_up(replace(scene, request=replace(request, act="ask", cues=("start", "place"))))
    if isinstance(named := possibly_meant(scene, reference), Impasse):
        return named
    if not (known := scene.knowledge.entries(named)):
        return None
    titles, period = {entry.event.name for entry in known}, request.period
    days = Period(period.day, period.days)  # "is it at 3" is said of its own day
    then = scene.knowledge.calendar(None, *bounds(days, scene.now)) if period.day else []
    found = [entry for entry in then if entry.event.name in titles]
    if not found:
        if isinstance(meant_anyway := events_meant(_without_times(scene), reference, by_people=False), Impasse):
            return meant_anyway
        found = meant_anyway
    is_on = any(period.covers(entry.event.start) or (entry in then and period == days) for entry in found)
    answer = _Answer(scene)
    for entry in found:
        answer.about(entry, ["start", "place"] if entry.event.room else ["start"])
    reply = answer.reply([entry.event.entity for entry in found])
    return replace(reply, text=scene.say("affirmed" if is_on else "denied", reply.text))


def _without_times(scene: Scene) -> Scene:
    return replace(scene, request=replace(scene.request, act="ask", periods=(), old_periods=()))
