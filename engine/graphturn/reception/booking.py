"""Changes to the calendar: a draft, its read-back, and the yes that commits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.core.results import Awaiting, Change, Entity
from graphturn.dialogue.asking import ask_who
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Question
from graphturn.reception import drafting
from graphturn.reception.draft import EventDraft, open_draft
from graphturn.reception.hidden import as_seen, as_stored
from graphturn.reception.planning import Plan, Planner
from graphturn.reception.rules import edit_of, may_alter, obstacle, organizer_only, refusal
from graphturn.reception.schedule import Schedule
from graphturn.store.knowledge import event_facts
from graphturn.understand.requests import Request

_ALTERING = ("move", "rename", "cancel", "uninvite", "leave")


def propose_change(scene: Scene) -> Proposal | None:
    request, draft = scene.request, open_draft(scene.state)
    if draft is None and request.act in ("inform", "resume"):
        return None
    if scene.services.read_only:
        return Proposal(scene.say("read_only"), "refused", ends_draft=True)
    # Said at once, rather than after asking for a name that would not do.
    must_sign_in = (
        request.act in _ALTERING and scene.services.hears_names and not may_alter(scene.state.visit, scene.services)
    )
    if must_sign_in and draft is None:
        return Proposal(scene.say("name_is_not_enough"), "refused")
    if not scene.speaker:
        return ask_who(scene)
    notes = [scene.say("need_clear_yes")] if "unclear" in request.cues else []
    same_breath = draft is not None and draft.position == scene.setting.position
    if draft and request.act in ("cancel", "undo") and draft.action != request.act and _means_the_draft(request):
        return decline(replace(scene, request=replace(request, act="abort")))
    if (
        draft
        and same_breath
        and request.act == draft.action not in ("book", "move", "rename", "invite")
        and (request.references or request.old_periods)
    ):
        more = () if request.act == "undo" else drafting.targets(scene)
        amended = (
            more if isinstance(more, Impasse) else replace(draft, events=tuple(dict.fromkeys(draft.events + more)))
        )
    elif draft and drafting.continues(draft, request):
        amended = drafting.amend(draft, scene)
    elif must_sign_in:
        return Proposal(scene.say("name_is_not_enough"), "refused")
    elif draft and same_breath:
        amended = replace(draft, queue=(*draft.queue, request))
    else:
        notes += [scene.say("draft_dropped")] if draft else []
        amended = drafting.start(scene)
    return amended if isinstance(amended, Impasse) else _next_step(amended, scene, notes)


def _means_the_draft(request: Request) -> bool:
    named = [one for one in request.references if one.span.is_name]
    return not (named or request.periods or request.old_periods or {"all", "conflicts"} & set(request.cues))


def _next_step(draft: EventDraft, scene: Scene, notes: Sequence[str]) -> Proposal:
    """Asks for what is missing, refuses, or reads the changes back."""
    draft, speaker = replace(draft, read_at=None), scene.speaker
    if draft.action != "undo" and draft.events and not scene.knowledge.entries(draft.events):
        return Proposal(scene.say("event_gone", draft.events[0]), "refused", ends_draft=True)
    if not speaker:
        return _held_up(ask_who(scene), draft, notes)
    if isinstance(planned := _plan(draft, speaker, scene), Impasse):
        return _held_up(planned, draft, notes)
    draft, remarks, refusals = planned
    said = [*notes, *dict.fromkeys([*refusals, *remarks])]
    if not draft.changes:
        text = " ".join(said) or scene.say("nothing_changed")
        return Proposal(text, "refused" if refusals else "answered", topics=draft.events, ends_draft=True)
    clashes = _clashes(draft.changes, scene)
    draft = replace(draft, clashes=tuple(clashes), read_to=speaker, read_at=scene.setting.position + 1)
    facts = [fact for entry in scene.knowledge.entries(draft.events) for fact in entry.facts]
    return replace(
        _asking(" ".join([*said, *clashes, _read_back(draft, speaker, scene)]), "confirmation", draft),
        facts=facts,
        topics=_topics(draft.changes, speaker, saved=False),
    )


def _held_up(impasse: Impasse, draft: EventDraft, notes: Sequence[str]) -> Proposal:
    """The answer to its question adds to the draft, which holds all that was said so far."""
    question = impasse.question
    return _asking(" ".join([*notes, question.text]), question.awaiting, draft) if question else impasse


def _read_back(draft: EventDraft, speaker: Entity, scene: Scene) -> str:
    """A name that was only spoken is read back too, since it may have been misheard."""
    edits = _spoken(draft.changes, scene, done=False)
    is_new = speaker.scheme == GUEST and not scene.knowledge.reader.existing([speaker])
    if not is_new and not scene.state.visit.user:
        edits[-1] = scene.say("in_the_name_of", edits[-1], speaker)
    return scene.say("read_back", edits, speaker.name if is_new else None, draft.action == "undo")


def _asking(text: str, awaiting: Awaiting, draft: EventDraft) -> Proposal:
    return Proposal(text, "asked", question=Question(awaiting, text), draft=draft)


def _plan(draft: EventDraft, speaker: Entity, scene: Scene) -> tuple[EventDraft, list[str], list[str]] | Impasse:
    """The draft with the changes that may be made, what to say before them, and why others may not be."""
    if draft.action == "undo":
        draft, stored, refusals = _reversal(draft, speaker, scene)
        plan = Plan([as_seen(change, scene.knowledge) for change in stored])
    else:
        if isinstance(planned := _planned(draft, speaker, scene), Impasse):
            return planned
        plan, refusals = planned
        stored = as_stored(plan.changes, scene.knowledge)
    reasons = {
        change.id: refusal(change, whole, speaker, scene, undoes=draft.undoes)
        for change, whole in zip(plan.changes, stored, strict=True)
    }
    changes, writes = (tuple(one for one in own if not reasons[one.id]) for own in (plan.changes, stored))
    refusals += filter(None, reasons.values())
    draft = replace(draft, changes=changes, with_hidden=() if writes == changes else writes)
    if blocked := _blocked(draft, scene):
        return replace(draft, changes=(), with_hidden=()), [], [*refusals, blocked[1], scene.say("nothing_changed")]
    return draft, plan.notes, refusals


def _planned(draft: EventDraft, speaker: Entity, scene: Scene) -> tuple[Plan, list[str]] | Impasse:
    events = [entry.event for entry in scene.knowledge.entries(draft.events)]
    refusals = {}
    # Someone who may not move or rename an event hears so before being asked for a time or a name.
    if draft.action in ("move", "rename"):
        whole = {entry.event.id: entry.event for entry in scene.knowledge.unfiltered.entries(draft.events)}
        refusals = {
            event.id: organizer_only(event, whole[event.id], draft.action, speaker, scene.services) for event in events
        }
    events = [event for event in events if not refusals.get(event.id)]
    plan = Planner(replace(draft, events=tuple(event.entity for event in events)), speaker, scene).plan(events)
    return plan if isinstance(plan, Impasse) else (plan, list(filter(None, refusals.values())))


def _reversal(draft: EventDraft, speaker: Entity, scene: Scene) -> tuple[EventDraft, list[Change], list[str]]:
    last = scene.services.dialogues.last_changes(scene.head.dialogue, speaker)
    if last is None:
        return draft, [], [scene.say("nothing_to_undo")]
    changes = [Change(scene.services.new_id(), change.after, change.before) for change in last[1]]
    return replace(draft, undoes=last[0]), changes, []


def _blocked(draft: EventDraft, scene: Scene) -> tuple[str, str] | None:
    """Why the draft cannot be written as it stands: a reason's name, and its words. A hidden room goes unnamed."""
    blocked = obstacle(draft.writes, scene.knowledge.unfiltered) if draft.writes else None
    if blocked is None:
        return None
    spoken = [entity for change in draft.changes for entity in (change.event.room, *change.event.attendees)]
    is_known = blocked[0] == "changed_since" or blocked[1] in spoken
    return blocked[0], scene.say(*blocked) if is_known else scene.say("no_slot")


def _clashes(changes: Sequence[Change], scene: Scene) -> list[str]:
    """Each person who would have two meetings at once."""
    schedule = Schedule(scene.knowledge.reader, [change.event.id for change in changes])
    schedule.planned += [change.after for change in changes if change.after]
    lines = []
    for edit in map(edit_of, changes):
        event = edit.event
        start, end = (moment.astimezone(scene.now.tzinfo) for moment in (event.start, event.end))
        people = event.attendees if edit.kind == "move" else [one for one in edit.added if isinstance(one, Entity)]
        schedule.load(people, start, end)
        for person in people:
            for other in [other for other in schedule.busy(person, start, end) if other.id != event.id][:1]:
                lines.append(scene.say("clash", person, scene.speaker, other, other))
    return list(dict.fromkeys(lines))


def _spoken(changes: Sequence[Change], scene: Scene, *, done: bool) -> list[str]:
    def names(people: Sequence[Entity | str], keep_speaker: bool) -> Iterator[Entity | str]:
        for person in people:
            if person != scene.speaker or keep_speaker:
                yield scene.say("you") if person == scene.speaker else person

    lines = []
    for edit in map(edit_of, changes):
        added, removed = list(names(edit.added, edit.kind != "book")), list(names(edit.removed, True))
        lines.append(scene.say("edit", replace(edit, added=added, removed=removed), scene.today, done))
    return lines


def _topics(changes: Sequence[Change], speaker: Entity, *, saved: bool) -> list[Entity]:
    edits = [edit_of(change) for change in changes]
    events = [edit.event.entity for edit in edits if edit.kind != ("cancel" if saved else "book")]
    people = [
        one for edit in edits for one in (*edit.added, *edit.removed) if isinstance(one, Entity) and one != speaker
    ]
    return [*events, *people, *(edit.event.room for edit in edits if edit.event.room and edit.kind in ("book", "move"))]


def confirm(scene: Scene) -> Proposal | None:
    draft, speaker = open_draft(scene.state), scene.speaker
    if draft is None:
        return None
    if scene.services.read_only:
        return Proposal(scene.say("read_only"), "refused", ends_draft=True)
    if draft.read_at != scene.setting.position - 1 or (speaker and draft.read_to != speaker):
        return _next_step(draft, scene, ())
    if not speaker:
        return ask_who(scene)
    if blocked := _blocked(draft, scene):
        notes = [blocked[1], scene.say("nothing_changed")]
        if blocked[0] == "gone_since" or draft.action == "undo":
            return Proposal(" ".join(notes), "refused", ends_draft=True)
        return replace(_next_step(draft, scene, notes), outcome="refused")
    pairs = zip(draft.changes, draft.writes, strict=True)
    reasons = [refusal(change, stored, speaker, scene, undoes=draft.undoes) for change, stored in pairs]
    if any(reasons):
        return Proposal(" ".join([*filter(None, reasons), scene.say("nothing_changed")]), "refused", ends_draft=True)
    if not set(_clashes(draft.changes, scene)) <= set(draft.clashes):
        return _next_step(draft, scene, [scene.say("nothing_changed")])
    facts = scene.knowledge.allowed(
        fact for change in draft.changes if change.after for fact in event_facts(change.after)
    )
    text = scene.say("done", _spoken(draft.changes, scene, done=True))
    topics = _topics(draft.changes, speaker, saved=True)
    return Proposal(text, "changed", facts, topics=topics, changes=draft.writes, undoes=draft.undoes, ends_draft=True)


def decline(scene: Scene) -> Proposal:
    """A plain no to a booking or a move may only mean that a detail is wrong, so the first one keeps the draft."""
    draft, question = open_draft(scene.state), scene.state.question
    if draft and scene.request.act == "decline" and question and not question.requests:
        if question.awaiting == "confirmation" and draft.action in ("book", "move"):
            return _asking(scene.say("ask_change"), "repeat", replace(draft, read_at=None))
        if question.awaiting in ("attendees", "title") and draft.action == "book":
            return _next_step(replace(draft, left_open=(*draft.left_open, question.awaiting)), scene, ())
        if question.awaiting == "duration":
            return _asking(scene.say("ask_value", "duration", "duration"), "duration", draft)
    return Proposal(scene.say("dropped", draft is not None), "chat", ends_draft=True)
