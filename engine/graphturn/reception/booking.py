"""Changes to the calendar: a draft, its read-back, and the yes that commits it."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Awaiting, Change, Entity, Event
from graphturn.dialogue.asking import ask_for, ask_who
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Question
from graphturn.reception import drafting, readback
from graphturn.reception.altering import plan_alteration
from graphturn.reception.creating import plan_booking
from graphturn.reception.draft import EventDraft, open_draft
from graphturn.reception.hidden import as_seen, as_stored
from graphturn.reception.planning import Planning
from graphturn.reception.rules import may_alter, obstacle, organizer_only, refusal
from graphturn.reception.scope import SCOPE_CUES, assumes_one, occurrences_meant
from graphturn.store.knowledge import event_facts
from graphturn.understand.requests import Request

_ALTERING = ("move", "rename", "cancel", "uninvite", "leave")


def propose_change(scene: Scene) -> Proposal | None:
    request, draft = scene.request, open_draft(scene.state)
    if draft is None and request.act in ("inform", "resume"):
        return None
    if held := _not_now(draft, scene):
        return held
    if draft and request.act in ("cancel", "undo") and draft.action != request.act and _means_the_draft(draft, request):
        return decline(replace(scene, request=replace(request, act="abort")))
    if draft is None and (invitation := drafting.as_invitation(scene)):
        scene, request = replace(scene, request=invitation), invitation
    goes_on = draft is not None and (draft.position == scene.setting.position or drafting.continues(draft, request))
    action = draft.action if draft and goes_on else request.act
    unread = drafting.unread_in(request, action)
    if "unclear_day" in request.cues and action not in ("book", "move"):
        return ask_for(scene, "date", scene.say("unclear_time", unread))
    amended = _amended(draft, scene) if draft and goes_on else drafting.start(scene)
    if isinstance(amended, Impasse):
        return replace(amended, text=" ".join([*_left_out(unread, scene), amended.text]))
    notes = [scene.say("need_clear_yes")] if "unclear" in request.cues else []
    notes += [scene.say("draft_dropped")] if draft and not goes_on else []
    return _next_step(amended, scene, notes, unread)


def _not_now(draft: EventDraft | None, scene: Scene) -> Proposal | None:
    """A refusal, or the question who is speaking. The refusal comes before asking for a name that would not do."""
    request, services = scene.request, scene.services
    if services.read_only:
        return Proposal(scene.say("read_only"), "refused", ends_draft=True)
    must_sign_in = request.act in _ALTERING and services.hears_names and not may_alter(scene.state.visit, services)
    is_on_the_draft = draft and (
        drafting.continues(draft, request) or (request.act == "cancel" and _means_the_draft(draft, request))
    )
    if must_sign_in and not is_on_the_draft:
        return Proposal(scene.say("name_is_not_enough"), "refused")
    return None if scene.speaker else ask_who(scene)


def _amended(draft: EventDraft, scene: Scene) -> EventDraft | Impasse:
    """A request that is said in the same breath adds its events to the draft, or else waits for it."""
    request = scene.request
    is_more = request.act == draft.action in ("cancel", "uninvite", "join", "leave")
    if draft.position == scene.setting.position and is_more and (request.references or request.old_periods):
        more = drafting.targets(scene)
        return more if isinstance(more, Impasse) else replace(draft, events=tuple(dict.fromkeys(draft.events + more)))
    if drafting.continues(draft, request):
        return drafting.amend(draft, scene)
    return replace(draft, queue=(*draft.queue, request))


def _means_the_draft(draft: EventDraft, request: Request) -> bool:
    named = [one for one in request.references if one.span.is_name]
    cues = {"all", "conflicts", *(SCOPE_CUES if draft.events else ["next"])}
    return not (named or request.periods or request.old_periods or cues & set(request.cues))


def _left_out(unread: Sequence[str], scene: Scene) -> list[str]:
    return [scene.say("left_out", unread)] if unread else []


def _next_step(draft: EventDraft, scene: Scene, notes: Sequence[str], unread: Sequence[str] = ()) -> Proposal:
    """Asks for what is missing, refuses, or reads the changes back. `unread` is what was not understood just now."""
    draft, speaker = replace(draft, read_at=None), scene.speaker
    if draft.action != "undo" and draft.events and not scene.knowledge.entries(draft.events):
        return Proposal(scene.say("event_gone", draft.events[0]), "refused", ends_draft=True)
    if draft.is_time_unclear:
        return _asking(" ".join([*notes, scene.say("unclear_time", unread)]), "date", draft)
    planned = _plan(draft, speaker, scene) if speaker else ask_who(scene)
    if isinstance(planned, Impasse):
        return _held_up(planned, draft, [*notes, *_left_out(unread, scene)])
    draft, remarks, refusals = planned
    said = [*notes, *_left_out(draft.unread, scene), *dict.fromkeys([*refusals, *remarks])]
    if not (draft.changes and speaker):
        text = " ".join(said) or scene.say("nothing_changed")
        return Proposal(text, "refused" if refusals else "answered", topics=draft.events, ends_draft=True)
    clashes = readback.clashes(draft.changes, scene)
    draft = replace(draft, clashes=tuple(clashes), read_to=speaker, read_at=scene.setting.position + 1)
    facts = [fact for entry in scene.knowledge.entries(draft.events) for fact in entry.facts]
    return replace(
        _asking(" ".join([*said, *clashes, _read_back(draft, speaker, scene)]), "confirmation", draft),
        facts=facts,
        topics=readback.topics(draft.changes, speaker, saved=False),
    )


def _held_up(impasse: Impasse, draft: EventDraft, notes: Sequence[str]) -> Proposal:
    """The answer to its question adds to the draft, which holds all that was said so far."""
    if not (question := impasse.question):
        return replace(impasse, text=" ".join([*notes, impasse.text]))
    return _asking(" ".join([*notes, question.text]), question.awaiting, draft)


def _read_back(draft: EventDraft, speaker: Entity, scene: Scene) -> str:
    """A name that was only spoken is read back too, since it may have been misheard."""
    edits = readback.spoken(draft.changes, scene, done=False)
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
        changes, notes = [as_seen(change, scene.knowledge) for change in stored], []
    else:
        if isinstance(planned := _planned(draft, speaker, scene), Impasse):
            return planned
        changes, notes, refusals = planned[0].changes, planned[0].notes, planned[1]
        stored = as_stored(changes, scene.knowledge)
    draft, reasons = _with_allowed(draft, list(zip(changes, stored, strict=True)), speaker, scene)
    if blocked := _blocked(draft, scene):
        said = [*refusals, *reasons, blocked[1], scene.say("nothing_changed")]
        return replace(draft, changes=(), with_hidden=()), [], said
    return draft, notes if draft.changes or not reasons else [], [*refusals, *reasons]


def _with_allowed(
    draft: EventDraft, pairs: Sequence[tuple[Change, Change]], speaker: Entity, scene: Scene
) -> tuple[EventDraft, list[str]]:
    """Each change comes as it is seen and as it is stored. A series is changed as asked or not at all."""
    reasons = {
        seen.event.series or seen.event.id: reason
        for seen, stored in pairs
        if (reason := refusal(seen, stored, speaker, scene, undoes=draft.undoes))
    }
    allowed = [pair for pair in pairs if (pair[0].event.series or pair[0].event.id) not in reasons]
    changes, writes = (tuple(pair[side] for pair in allowed) for side in (0, 1))
    return replace(draft, changes=changes, with_hidden=() if writes == changes else writes), list(reasons.values())


def _planned(draft: EventDraft, speaker: Entity, scene: Scene) -> tuple[Planning, list[str]] | Impasse:
    if draft.creates:
        planning = Planning(draft, speaker, scene)
        return plan_booking(planning) or (planning, [])
    events = [entry.event for entry in scene.knowledge.entries(draft.events)]
    refusals = _not_the_organizers(events, draft, speaker, scene)
    if isinstance(
        groups := _with_occurrences([one for one in events if one.id not in refusals], draft, scene), Impasse
    ):
        return groups
    moving = [event.id for group in groups for event in group] if draft.action == "move" else []
    planning = Planning(draft, speaker, scene, moving)
    for group in groups:
        if impasse := plan_alteration(planning, group):
            return impasse
    if len(events) == len(planning.changes) == 1 and assumes_one(scene, draft, events[0]):
        planning.note("only_one_date", events[0].entity)
    return planning, list(refusals.values())


def _not_the_organizers(events: Sequence[Event], draft: EventDraft, speaker: Entity, scene: Scene) -> dict[str, str]:
    """Someone who may not move or rename an event hears so before being asked for a time or a name."""
    if draft.action not in ("move", "rename"):
        return {}
    whole = {entry.event.id: entry.event for entry in scene.knowledge.unfiltered.entries(draft.events)}
    reasons = {one.id: organizer_only(one, whole[one.id], draft.action, speaker, scene.services) for one in events}
    return {identity: reason for identity, reason in reasons.items() if reason}


def _with_occurrences(events: Sequence[Event], draft: EventDraft, scene: Scene) -> list[list[Event]] | Impasse:
    """For each event, those of its series that change with it. None is in two groups."""
    groups, taken = [], set[str]()
    for event in events:
        if event.id in taken:
            continue
        if isinstance(own := occurrences_meant(scene, draft, event), Impasse):
            return own
        groups.append([one for one in own if one.id not in taken])
        taken.update(one.id for one in own)
    return [group for group in groups if group]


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
        return Proposal(
            " ".join([*dict.fromkeys(filter(None, reasons)), scene.say("nothing_changed")]), "refused", ends_draft=True
        )
    if not set(readback.clashes(draft.changes, scene)) <= set(draft.clashes):
        return _next_step(draft, scene, [scene.say("nothing_changed")])
    made = [edit.event for edit in readback.firsts(draft.changes) if edit.kind != "cancel"]
    facts = scene.knowledge.allowed(fact for event in made for fact in event_facts(event))
    text = scene.say("done", readback.spoken(draft.changes, scene, done=True))
    topics = readback.topics(draft.changes, speaker, saved=True)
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
