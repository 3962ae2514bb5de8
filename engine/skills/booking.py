"""Changes to the calendar: a draft, its read-back, and the yes that commits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.calendar import drafting
from graphturn.calendar.planning import MissingError, Plan, Planner
from graphturn.calendar.rules import edit_of, obstacle, organizer_only, refusal
from graphturn.calendar.schedule import Schedule
from graphturn.dialogue.context import GUEST, Context
from graphturn.dialogue.replies import Interruption, Proposal
from graphturn.dialogue.state import Question, Task
from graphturn.results import Awaiting, Change, Entity, Fact
from graphturn.store.knowledge import event_facts


def draft(context: Context) -> Proposal | None:
    request, task = context.request, context.state.task
    if task is None and request.act in ("inform", "resume"):
        return None
    if context.services.read_only:
        return Proposal(context.say("read_only"), "refused", ends_task=True)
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
        task, plan, refusals = _plan(task, context)
    except MissingError as missing:
        return _asking(" ".join([*notes, str(missing)]), missing.awaiting, task)
    said = [*notes, *refusals, *dict.fromkeys(plan.notes)]
    if not plan.changes:
        text = " ".join(said) or context.say("nothing_changed")
        return Proposal(text, "refused" if refusals else "answered", topics=task.events, ends_task=True)
    speaker, clashes = context.identified_speaker(), _clashes(plan.changes, context)
    guest = speaker.name if speaker.scheme == GUEST and not context.knowledge.unfiltered.existing([speaker]) else None
    question = context.say("read_back", _spoken(plan.changes, context, done=False), guest, task.action == "undo")
    task = replace(
        task, changes=tuple(plan.changes), clashes=tuple(clashes), read_to=speaker, read_at=context.setting.position + 1
    )
    facts = [fact for entry in context.knowledge.entries(task.events) for fact in entry.facts]
    return replace(
        _asking(" ".join([*said, *clashes, question]), "confirmation", task),
        facts=facts,
        topics=_topics(plan.changes, context, saved=False),
    )


def _asking(text: str, awaiting: Awaiting, task: Task) -> Proposal:
    return Proposal(text, "asked", question=Question(awaiting, text), task=task)


def _plan(task: Task, context: Context) -> tuple[Task, Plan, list[str]]:
    if task.action == "undo":
        task, plan, refusals = _reversal(task, context)
    else:
        events = [entry.event for entry in context.knowledge.unfiltered.entries(task.events)]
        if task.events and not events:
            raise Interruption(Proposal(context.say("event_gone", task.events[0]), "refused", ends_task=True))
        # Someone who may not move or rename an event hears so before being asked for a time or a name.
        early = [
            organizer_only(event, task.action, context) if task.action in ("move", "rename") else None
            for event in events
        ]
        events = [event for event, reason in zip(events, early, strict=True) if not reason]
        plan = Planner(replace(task, events=tuple(event.entity for event in events)), context).plan(events)
        refusals = [reason for reason in early if reason]
    reasons = [refusal(change, context, undoing=task.action == "undo") for change in plan.changes]
    plan.changes = [change for change, reason in zip(plan.changes, reasons, strict=True) if not reason]
    refusals += [reason for reason in reasons if reason]
    if plan.changes and (blocked := obstacle(plan.changes, context.knowledge.unfiltered)):
        return task, Plan(), [*refusals, context.say(*blocked), context.say("nothing_changed")]
    return task, plan, refusals


def _reversal(task: Task, context: Context) -> tuple[Task, Plan, list[str]]:
    last = context.last_changes(context.identified_speaker())
    if last is None:
        return task, Plan(), [context.say("nothing_to_undo")]
    changes = [Change(context.services.new_id(), change.after, change.before) for change in last[1]]
    return replace(task, undoes=last[0]), Plan(changes), []


def _clashes(changes: Sequence[Change], context: Context) -> list[str]:
    """Each person who would have two meetings at once."""
    schedule = Schedule(context.knowledge.unfiltered, [change.event.id for change in changes])
    schedule.planned += [change.after for change in changes if change.after]
    lines = []
    for edit in map(edit_of, changes):
        event = edit.event
        start, end = (moment.astimezone(context.now.tzinfo) for moment in (event.start, event.end))
        people = event.attendees if edit.kind == "move" else [one for one in edit.added if isinstance(one, Entity)]
        schedule.load(people, start, end)
        for person in people:
            if edit.kind == "move" and not context.knowledge.can_see(Fact(event.entity, "attendee", person)):
                continue
            for other in [other for other in schedule.busy(person, start, end) if other.id != event.id][:1]:
                seen = context.knowledge.seen(other)
                named = seen if seen and person in seen.attendees else None
                lines.append(context.say("clash", person, context.speaker, named, other))
    return list(dict.fromkeys(lines))


def _spoken(changes: Sequence[Change], context: Context, *, done: bool) -> list[str]:
    def names(people: Sequence[Entity | str], keep_speaker: bool) -> Iterator[Entity | str]:
        for person in people:
            if person != context.speaker or keep_speaker:
                yield context.say("you") if person == context.speaker else person

    lines = []
    for edit in map(edit_of, changes):
        event = edit.event
        if event.room and edit.before and not context.knowledge.can_see(Fact(event.entity, "location", event.room)):
            event = replace(event, room=None)
        added, removed = list(names(edit.added, edit.kind != "book")), list(names(edit.removed, True))
        lines.append(context.say("edit", replace(edit, event=event, added=added, removed=removed), context.today, done))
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
    if blocked := obstacle(task.changes, context.knowledge.unfiltered):
        notes = [context.say(*blocked), context.say("nothing_changed")]
        if blocked[0] == "gone_since" or task.action == "undo":
            return Proposal(" ".join(notes), "refused", ends_task=True)
        return replace(_next_step(task, context, notes), outcome="refused")
    reasons = [refusal(change, context, undoing=task.action == "undo") for change in task.changes]
    if any(reasons):
        return Proposal(" ".join([*filter(None, reasons), context.say("nothing_changed")]), "refused", ends_task=True)
    if not set(_clashes(task.changes, context)) <= set(task.clashes):
        return _next_step(task, context, [context.say("nothing_changed")])
    facts = [
        fact
        for change in task.changes
        if change.after
        for fact in event_facts(change.after)
        if context.knowledge.can_see(fact)
    ]
    text = context.say("done", _spoken(task.changes, context, done=True))
    topics = _topics(task.changes, context, saved=True)
    return Proposal(text, "changed", facts, topics=topics, changes=task.changes, undoes=task.undoes, ends_task=True)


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
