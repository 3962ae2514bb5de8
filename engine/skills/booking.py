"""Changes to the calendar: a draft, its read-back, and the yes that commits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.calendar import drafting
from graphturn.calendar.hidden import as_seen, as_stored
from graphturn.calendar.planning import MissingError, Plan, Planner
from graphturn.calendar.rules import edit_of, obstacle, organizer_only, refusal
from graphturn.calendar.schedule import Schedule
from graphturn.dialogue.context import Context
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.replies import Interruption, Proposal
from graphturn.dialogue.state import Question, Task
from graphturn.results import Awaiting, Change, Entity
from graphturn.store.knowledge import event_facts

_ALTERING = ("move", "rename", "cancel", "uninvite", "leave")


def draft(context: Context) -> Proposal | None:
    request, task = context.request, context.state.task
    if task is None and request.act in ("inform", "resume"):
        return None
    if context.services.read_only:
        return Proposal(context.say("read_only"), "refused", ends_task=True)
    # Said at once, rather than after asking for a name that would not do.
    must_sign_in = request.act in _ALTERING and context.services.hears_names and not context.may_alter
    if must_sign_in and task is None:
        return Proposal(context.say("name_is_not_enough"), "refused")
    context.identified_speaker()
    notes = [context.say("need_clear_yes")] if "unclear" in request.cues else []
    same_breath = task is not None and task.position == context.setting.position
    if task and request.act in ("cancel", "undo") and task.action != request.act and _means_the_draft(context):
        return decline(replace(context, request=replace(request, act="abort")))
    if (
        task
        and same_breath
        and request.act == task.action not in ("book", "move", "rename", "invite")
        and (request.references or request.old_periods)
    ):
        task = replace(task, events=tuple(dict.fromkeys((*task.events, *drafting.start(context).events))))
    elif task and drafting.continues(task, request):
        task = drafting.amend(task, context)
    elif must_sign_in:
        return Proposal(context.say("name_is_not_enough"), "refused")
    elif task and same_breath:
        task = replace(task, queue=(*task.queue, request))
    else:
        notes += [context.say("draft_dropped")] if task else []
        task = drafting.amend(drafting.start(context), context)
    return _next_step(task, context, notes)


def _means_the_draft(context: Context) -> bool:
    request = context.request
    named = [one for one in request.references if one.span.is_name]
    return not (named or request.periods or request.old_periods or {"all", "conflicts"} & set(request.cues))


def _next_step(task: Task, context: Context, notes: Sequence[str]) -> Proposal:
    """Asks for what is missing, refuses, or reads the changes back."""
    task = replace(task, read_at=None)
    try:
        task, remarks, refusals = _plan(task, context)
    except MissingError as missing:
        return _asking(" ".join([*notes, str(missing)]), missing.awaiting, task)
    said = [*notes, *dict.fromkeys([*refusals, *remarks])]
    if not task.changes:
        text = " ".join(said) or context.say("nothing_changed")
        return Proposal(text, "refused" if refusals else "answered", topics=task.events, ends_task=True)
    clashes = _clashes(task.changes, context)
    task = replace(task, clashes=tuple(clashes), read_to=context.speaker, read_at=context.setting.position + 1)
    facts = [fact for entry in context.knowledge.entries(task.events) for fact in entry.facts]
    return replace(
        _asking(" ".join([*said, *clashes, _read_back(task, context)]), "confirmation", task),
        facts=facts,
        topics=_topics(task.changes, context, saved=False),
    )


def _read_back(task: Task, context: Context) -> str:
    """A name that was only spoken is read back too, since it may have been misheard."""
    speaker, edits = context.identified_speaker(), _spoken(task.changes, context, done=False)
    is_new = speaker.scheme == GUEST and not context.knowledge.reader.existing([speaker])
    if not is_new and not context.state.visit.user:
        edits[-1] = context.say("in_the_name_of", edits[-1], speaker)
    return context.say("read_back", edits, speaker.name if is_new else None, task.action == "undo")


def _asking(text: str, awaiting: Awaiting, task: Task) -> Proposal:
    return Proposal(text, "asked", question=Question(awaiting, text), task=task)


def _plan(task: Task, context: Context) -> tuple[Task, list[str], list[str]]:
    """The draft with the changes that may be made, what to say before them, and why others may not be."""
    if task.action == "undo":
        task, stored, refusals = _reversal(task, context)
        plan = Plan([as_seen(change, context.knowledge) for change in stored])
    else:
        plan, refusals = _planned(task, context)
        stored = as_stored(plan.changes, context.knowledge)
    reasons = {
        change.id: refusal(change, whole, context, undoes=task.undoes)
        for change, whole in zip(plan.changes, stored, strict=True)
    }
    changes, writes = (tuple(one for one in own if not reasons[one.id]) for own in (plan.changes, stored))
    refusals += filter(None, reasons.values())
    task = replace(task, changes=changes, with_hidden=() if writes == changes else writes)
    if blocked := _blocked(task, context):
        return replace(task, changes=(), with_hidden=()), [], [*refusals, blocked[1], context.say("nothing_changed")]
    return task, plan.notes, refusals


def _planned(task: Task, context: Context) -> tuple[Plan, list[str]]:
    events = [entry.event for entry in context.knowledge.entries(task.events)]
    if task.events and not events:
        raise Interruption(Proposal(context.say("event_gone", task.events[0]), "refused", ends_task=True))
    refusals = {}
    # Someone who may not move or rename an event hears so before being asked for a time or a name.
    if task.action in ("move", "rename"):
        whole = {entry.event.id: entry.event for entry in context.knowledge.unfiltered.entries(task.events)}
        refusals = {event.id: organizer_only(event, whole[event.id], task.action, context) for event in events}
    events = [event for event in events if not refusals.get(event.id)]
    plan = Planner(replace(task, events=tuple(event.entity for event in events)), context).plan(events)
    return plan, list(filter(None, refusals.values()))


def _reversal(task: Task, context: Context) -> tuple[Task, list[Change], list[str]]:
    last = context.last_changes(context.identified_speaker())
    if last is None:
        return task, [], [context.say("nothing_to_undo")]
    changes = [Change(context.services.new_id(), change.after, change.before) for change in last[1]]
    return replace(task, undoes=last[0]), changes, []


def _blocked(task: Task, context: Context) -> tuple[str, str] | None:
    """Why the draft cannot be written as it stands: a reason's name, and its words. A hidden room goes unnamed."""
    blocked = obstacle(task.writes, context.knowledge.unfiltered) if task.writes else None
    if blocked is None:
        return None
    spoken = [entity for change in task.changes for entity in (change.event.room, *change.event.attendees)]
    is_known = blocked[0] == "changed_since" or blocked[1] in spoken
    return blocked[0], context.say(*blocked) if is_known else context.say("no_slot")


def _clashes(changes: Sequence[Change], context: Context) -> list[str]:
    """Each person who would have two meetings at once."""
    schedule = Schedule(context.knowledge.reader, [change.event.id for change in changes])
    schedule.planned += [change.after for change in changes if change.after]
    lines = []
    for edit in map(edit_of, changes):
        event = edit.event
        start, end = (moment.astimezone(context.now.tzinfo) for moment in (event.start, event.end))
        people = event.attendees if edit.kind == "move" else [one for one in edit.added if isinstance(one, Entity)]
        schedule.load(people, start, end)
        for person in people:
            for other in [other for other in schedule.busy(person, start, end) if other.id != event.id][:1]:
                lines.append(context.say("clash", person, context.speaker, other, other))
    return list(dict.fromkeys(lines))


def _spoken(changes: Sequence[Change], context: Context, *, done: bool) -> list[str]:
    def names(people: Sequence[Entity | str], keep_speaker: bool) -> Iterator[Entity | str]:
        for person in people:
            if person != context.speaker or keep_speaker:
                yield context.say("you") if person == context.speaker else person

    lines = []
    for edit in map(edit_of, changes):
        added, removed = list(names(edit.added, edit.kind != "book")), list(names(edit.removed, True))
        lines.append(context.say("edit", replace(edit, added=added, removed=removed), context.today, done))
    return lines


def _topics(changes: Sequence[Change], context: Context, *, saved: bool) -> list[Entity]:
    edits = [edit_of(change) for change in changes]
    events = [edit.event.entity for edit in edits if edit.kind != ("cancel" if saved else "book")]
    people = [
        one
        for edit in edits
        for one in (*edit.added, *edit.removed)
        if isinstance(one, Entity) and one != context.speaker
    ]
    return [*events, *people, *(edit.event.room for edit in edits if edit.event.room and edit.kind in ("book", "move"))]


def confirm(context: Context) -> Proposal | None:
    task = context.state.task
    if task is None:
        return None
    if context.services.read_only:
        return Proposal(context.say("read_only"), "refused", ends_task=True)
    if task.read_at != context.setting.position - 1 or task.read_to != context.identified_speaker():
        return _next_step(task, context, ())
    if blocked := _blocked(task, context):
        notes = [blocked[1], context.say("nothing_changed")]
        if blocked[0] == "gone_since" or task.action == "undo":
            return Proposal(" ".join(notes), "refused", ends_task=True)
        return replace(_next_step(task, context, notes), outcome="refused")
    reasons = [refusal(*pair, context, undoes=task.undoes) for pair in zip(task.changes, task.writes, strict=True)]
    if any(reasons):
        return Proposal(" ".join([*filter(None, reasons), context.say("nothing_changed")]), "refused", ends_task=True)
    if not set(_clashes(task.changes, context)) <= set(task.clashes):
        return _next_step(task, context, [context.say("nothing_changed")])
    facts = context.knowledge.allowed(
        fact for change in task.changes if change.after for fact in event_facts(change.after)
    )
    text = context.say("done", _spoken(task.changes, context, done=True))
    topics = _topics(task.changes, context, saved=True)
    return Proposal(text, "changed", facts, topics=topics, changes=task.writes, undoes=task.undoes, ends_task=True)


def decline(context: Context) -> Proposal:
    """A plain no to a booking or a move may only mean that a detail is wrong, so the first one keeps the draft."""
    task, question = context.state.task, context.state.question
    if task and context.request.act == "decline" and question and not question.requests:
        if question.awaiting == "confirmation" and task.action in ("book", "move"):
            return _asking(context.say("ask_change"), "repeat", replace(task, read_at=None))
        if question.awaiting in ("attendees", "title") and task.action == "book":
            return _next_step(replace(task, left_open=(*task.left_open, question.awaiting)), context, ())
        if question.awaiting == "duration":
            return _asking(context.say("ask_value", "duration", "duration"), "duration", task)
    return Proposal(context.say("dropped", task is not None), "chat", ends_task=True)
