"""An edit's course: its draft, its read-back, the yes that commits it, and its undoing."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Awaiting, Edit, Entity
from graphturn.core.text import fold
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import EditDraft, Question, Told
from graphturn.dialogue.teaching.context import context_of, open_edit
from graphturn.dialogue.teaching.planning import held, is_reversible, planned, with_ids
from graphturn.dialogue.teaching.reading import Lesson, Reading
from graphturn.dialogue.teaching.rights import may_learn, refusal, teacher
from graphturn.dialogue.teaching.values import is_only_a_name
from graphturn.dialogue.teaching.vocabulary import SAYING, noun_or_verb
from graphturn.ingest.rewriting import Editing
from graphturn.store.rewrites import Rewrite


def tell(scene: Scene) -> Proposal:
    reading = Reading(scene, context_of(scene))
    if any(one.is_an_opinion for one in reading.statements):
        return Proposal(scene.say("not_a_plain_fact"), "chat")
    if not may_learn(scene):
        return _without_learning(reading.lesson(), scene)
    if isinstance(speaker := teacher(scene), Impasse):
        return speaker
    if isinstance(lesson := reading.lesson(), Impasse):
        return lesson
    draft = open_edit(scene.state)
    told = _with_earlier(lesson, draft.told, scene) if draft else lesson.told
    notes = [scene.say("words_left_out", lesson.unread)] if lesson.unread else []
    draft = EditDraft("tell", scene.setting.position, draft.queue if draft else (), unread=lesson.unread, told=told)
    return _next_step(draft, scene, notes)


def _without_learning(lesson: Lesson | Impasse, scene: Scene) -> Proposal:
    if isinstance(lesson, Impasse) or lesson.is_guess or _lacks_a_value(lesson.told):
        return Proposal(scene.say("cannot_edit", ""), "refused")
    if not (rewrites := planned(lesson.told, scene)):
        return _already_so(lesson.told, scene, ())
    facts = [edit.before for one in rewrites for edit in one.edits if edit.before]
    topics = [one.subject for one in rewrites]
    return Proposal(scene.say("cannot_edit", scene.state_facts(facts)), "refused", facts, topics=topics)


def _with_earlier(lesson: Lesson, earlier: Sequence[Told], scene: Scene) -> tuple[Told, ...]:
    """A further statement joins the draft, unless it takes the last one back."""
    is_same_breath = scene.state.draft and scene.state.draft.position == scene.setting.position
    opening = fold(scene.said or "")[:2]
    takes_back = lesson.amends or (not is_same_breath and not SAYING.taking_back.isdisjoint(opening))
    kept = earlier[:-1] if takes_back else earlier
    return (*(one for one in kept if not _lacks_a_value([one])), *lesson.told)


def _lacks_a_value(told: Sequence[Told]) -> Told | None:
    return next((one for one in told if one.mode != "remove" and not one.values), None)


def undo(scene: Scene) -> Proposal | None:
    """Leaves it to the domain, unless the speaker's last deed was an edit."""
    if open_edit(scene.state):
        return decline(scene)
    if scene.state.draft or not (scene.speaker and _last_edit(scene, scene.speaker)):
        return None
    return _next_step(EditDraft("undo", scene.setting.position), scene, ())


def nothing_to_undo(scene: Scene) -> Proposal | None:
    return Proposal(scene.say("nothing_to_undo"), "refused") if may_learn(scene) else None


def _last_edit(scene: Scene, speaker: Entity) -> tuple[int, list[Rewrite]] | None:
    return scene.services.dialogues.last_rewrites(scene.head.dialogue, speaker)


def resume(scene: Scene) -> Proposal | None:
    draft = open_edit(scene.state)
    notes = [scene.say("need_clear_yes")] if scene.request.act == "inform" or "unclear" in scene.request.cues else []
    return _next_step(draft, scene, notes) if draft else None


def decline(scene: Scene) -> Proposal:
    return Proposal(scene.say("dropped", True), "chat", ends_draft=True)


def other_change(scene: Scene) -> Proposal | None:
    """One of the domain's, beside an open edit. In the same breath it waits; "cancel that" means the edit."""
    draft, request = open_edit(scene.state), scene.request
    is_bare = not (any(one.span.is_name for one in request.references) or request.periods or request.old_periods)
    if draft and draft.position == scene.setting.position:
        return _next_step(replace(draft, queue=(*draft.queue, request)), scene, ())
    return decline(scene) if draft and request.act == "cancel" and is_bare else None


def wait_in_line(scene: Scene) -> Proposal | None:
    """A statement in the same breath as one of the domain's changes comes after that."""
    draft = scene.state.draft
    if draft and not open_edit(scene.state) and draft.position == scene.setting.position and may_learn(scene):
        return Proposal("", "asked", draft=replace(draft, queue=(*draft.queue, scene.request)))
    return None


def confirm(scene: Scene) -> Proposal | None:
    """All is planned and checked again. What would now be written must be what was read back."""
    if not (draft := open_edit(scene.state)):
        return None
    if isinstance(rewrites := _checked(draft, scene, ()), Proposal):
        return rewrites
    if draft.read_at != scene.setting.position - 1 or draft.read_to != scene.speaker:
        return _next_step(draft, scene, ())
    if _edits(rewrites) != draft.edits:
        notes = [scene.say("edited_since"), scene.say("nothing_changed")]
        return replace(_next_step(draft, scene, notes), outcome="refused")
    last = _last_edit(scene, scene.speaker) if draft.action == "undo" and scene.speaker else None
    return Proposal(
        scene.say("done", _spoken(rewrites, scene, done=True)),
        "changed",
        [edit.after for edit in _edits(rewrites) if edit.after],
        topics=[one.subject for one in rewrites],
        editing=Editing.of(with_ids(rewrites, scene), scene.knowledge.unfiltered),
        undoes=last[0] if last else None,
        ends_draft=True,
    )


def _next_step(draft: EditDraft, scene: Scene, notes: Sequence[str]) -> Proposal:
    """Asks for a missing value, refuses, or reads the edits back."""
    if lacking := _lacks_a_value(draft.told):
        label = scene.services.voice.label(lacking.relation, lacking.subject)
        text = " ".join([*notes, scene.say("ask_new_value", lacking.subject, label)])
        return _asking(text, "repeat", replace(draft, read_at=None))
    if isinstance(rewrites := _checked(draft, scene, notes), Proposal):
        return rewrites
    draft = replace(draft, edits=_edits(rewrites), read_to=scene.speaker, read_at=scene.setting.position + 1)
    named = None if scene.state.visit.user else scene.speaker
    question = scene.say("fact_read_back", _spoken(rewrites, scene, done=False), named, draft.action == "undo")
    facts = [edit.before for edit in draft.edits if edit.before and scene.knowledge.holds(edit.before)]
    reply = _asking(" ".join([*notes, *_novelties(draft.edits, scene), question]), "confirmation", draft)
    return replace(reply, facts=facts, topics=[one.subject for one in rewrites])


def _checked(draft: EditDraft, scene: Scene, notes: Sequence[str]) -> list[Rewrite] | Proposal:
    """What the draft would write now, or the reply that ends it."""
    if isinstance(speaker := teacher(scene), Impasse):
        return replace(speaker, ends_draft=not speaker.question)
    if draft.action == "undo":
        last = _last_edit(scene, speaker)
        rewrites = [one.reversal("") for one in last[1]] if last else []
        is_sound = bool(last) and all(is_reversible(one.reverses, scene) for one in rewrites if one.reverses)
    else:
        rewrites, is_sound = planned(draft.told, scene), _are_there(draft.told, scene)
    if not is_sound:
        return Proposal(f"{scene.say('edited_since')} {scene.say('nothing_changed')}", "refused", ends_draft=True)
    if reason := refusal(_edits(rewrites), speaker, scene):
        return Proposal(f"{reason} {scene.say('nothing_changed')}", "refused", ends_draft=True)
    return rewrites or replace(_already_so(draft.told, scene, notes), ends_draft=bool(open_edit(scene.state)))


def _are_there(told: Sequence[Told], scene: Scene) -> bool:
    """A row or a person that has been removed must not come back as a bare name."""
    ends = {end for one in told for end in (one.subject, *one.values) if not is_only_a_name(end)}
    return len(scene.knowledge.unfiltered.existing(list(ends))) == len(ends)


def _already_so(told: Sequence[Told], scene: Scene, notes: Sequence[str]) -> Proposal:
    facts = list(dict.fromkeys(fact for one in told for fact in held(one.subject, one.relation, scene)))
    facts = [fact for fact in facts if scene.knowledge.holds(fact)]
    macro = "already_not_so" if all(one.mode == "remove" for one in told) else "already_so"
    text = " ".join([*notes, scene.say(macro, scene.state_facts(facts))])
    return Proposal(text, facts=facts, topics=[one.subject for one in told])


def _asking(text: str, awaiting: Awaiting, draft: EditDraft) -> Proposal:
    return Proposal(text, "asked", question=Question(awaiting, text), draft=draft)


def _edits(rewrites: Sequence[Rewrite]) -> tuple[Edit, ...]:
    return tuple(edit for one in rewrites for edit in one.edits)


def _novelties(edits: Sequence[Edit], scene: Scene) -> list[str]:
    """A misheard name shows by being new."""
    facts = [edit.after for edit in edits if edit.after]
    relations = dict.fromkeys(fact.relation for fact in facts if fact.relation not in scene.knowledge.schema)
    known = (fact for fact in facts if fact.relation not in relations)
    things = list(dict.fromkeys(end for fact in known for end in (fact.subject, fact.object) if not end.datatype))
    there = {entity.key for entity in scene.knowledge.reader.existing(things)}
    new = [entity for entity in things if entity.key not in there and (entity.type or entity.name[0].isalpha())]
    return [*(scene.say("new_relation", one) for one in relations), *([scene.say("new_to_me", new)] if new else [])]


def _spoken(rewrites: Sequence[Rewrite], scene: Scene, *, done: bool) -> list[str]:
    lines = []
    for one in rewrites:
        old = [edit.before.object for edit in one.edits if edit.before]
        new = [edit.after.object for edit in one.edits if edit.after]
        noun, verb = noun_or_verb(one.edits[0].fact, scene.services.voice)
        lines.append(scene.say("fact_edit", one.subject, noun, verb, old, new, one.is_sole, done))
    return lines
