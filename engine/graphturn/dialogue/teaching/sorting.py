"""Decides which requests are statements to learn. A question, an opinion and a passing remark are none."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.teaching.context import context_of, open_edit
from graphturn.dialogue.teaching.history import RECALL, Recollection
from graphturn.dialogue.teaching.planning import planned
from graphturn.dialogue.teaching.reading import Lesson, Reading
from graphturn.dialogue.teaching.rights import is_trusted
from graphturn.dialogue.teaching.statement import Statement, is_a_question
from graphturn.dialogue.teaching.vocabulary import SAYING, SMALL
from graphturn.understand.requests import COURTESIES, QUESTIONS, Request

OWN_ACTS = frozenset({"tell", RECALL})
_SIGNALS = ("yes", "no", "unsure")
_FRAGMENTS = ("inform", "other", "describe")


def sorted_out(requests: Sequence[Request], scene: Scene) -> list[Request]:
    content = [one for one in requests if one.act not in (*COURTESIES, *_SIGNALS, "goodbye")]
    if open_edit(scene.state) and not content:  # "yes, 122"
        content = [one for one in requests if one.act in _SIGNALS and any(map(str.isdigit, one.text))]
    is_answering = bool(scene.state.question and scene.state.question.requests)
    if len(content) == 1 and not is_answering and (meant := _as_meant(content[0], replace(scene, request=content[0]))):
        return [meant if one is content[0] else one for one in requests if one is content[0] or one.act not in _SIGNALS]
    return [_statement(one, replace(scene, request=one)) if one.act == "tell" else one for one in requests]


def _as_meant(request: Request, scene: Scene) -> Request | None:
    """The tagger cannot know that a fragment amends an edit, nor that a question is about the past."""
    is_loose = request.act in (*QUESTIONS, *_FRAGMENTS) or request.act in scene.services.domain.jargon.questions
    if (is_loose or is_a_question(request)) and request.act != "confirm" and Recollection(scene).is_asked_for():
        return replace(request, act=RECALL)
    if _is_a_fragment(request, scene) and not is_a_question(request) and _corrects_the_last_reply(scene):
        return replace(request, act="tell")
    return replace(request, act="tell") if _orders_an_edit(request, scene) else None


def _orders_an_edit(request: Request, scene: Scene) -> bool:
    """ "Move Ann to room 12" has the words of one of the domain's changes, and only the graph shows that it is none."""
    is_untimed = not (request.periods or request.old_periods or scene.state.draft or scene.recent(["event"]))
    if request.act not in {*scene.services.domain.jargon.writes, "other"} or not (is_untimed and is_trusted(scene)):
        return False
    reading = Reading(scene, None)
    if not all(one.is_an_order and one.topics and one.has_only_known_words for one in reading.statements):
        return False
    lesson = reading.lesson()
    return (
        isinstance(lesson, Lesson) and not (lesson.unread or lesson.is_guess) and all(one.values for one in lesson.told)
    )


def _is_a_fragment(request: Request, scene: Scene) -> bool:
    """After a read-back, "no, Ann" may look like one of the domain's requests."""
    is_bare = all(word in SMALL | SAYING.taking_back for word in request.words if isinstance(word, str))
    is_a_name = is_bare and any(one.span.is_name for one in request.references)
    return request.act in (*_FRAGMENTS, *_SIGNALS) or bool(open_edit(scene.state) and is_a_name)


def _corrects_the_last_reply(scene: Scene) -> bool:
    """After an answer, "no, it's 307" does, where "no, 307" may ask about that room."""
    words, context = fold(scene.said or ""), context_of(scene)
    if open_edit(scene.state):
        is_reply = bool(scene.state.question)
    else:
        is_denial = not scene.state.draft and not LEXICON.negations.isdisjoint(words[:2])
        is_reply = is_denial and "it" in words and not LEXICON.correcting_words.intersection(words) - {"not"}
    if not (context and is_reply):
        return False
    reading = Reading(scene, context)
    lesson, is_awaited = reading.lesson(), bool(context.draft and not context.draft.values)
    if scene.request.act == "other" and not is_awaited and not any(one.value for one in reading.statements):
        return False
    return (isinstance(lesson, Lesson) and lesson.amends) or bool(context.draft and scene.request.act == "inform")


def _statement(request: Request, scene: Scene) -> Request:
    is_a_remark = scene.is_open_talk and not open_edit(scene.state)
    if is_a_question(request):
        return replace(request, act="check")
    if not is_a_remark:
        return request
    reading = Reading(scene, context_of(scene))
    if any(one.is_an_opinion for one in reading.statements):
        return replace(request, act="chat")
    lesson = reading.lesson()
    remark = replace(request, act="check" if isinstance(lesson, Lesson) else "chat")
    return request if _is_meant_to_teach(lesson, reading.statements, scene) else remark


def _is_meant_to_teach(lesson: Lesson | Impasse, statements: Sequence[Statement], scene: Scene) -> bool:
    """In open talk, from someone who cannot teach, only if it plainly corrects the data."""
    if any(one.is_an_order for one in statements):
        return True
    if isinstance(lesson, Impasse):
        is_known = all(one.topics and (one.topics[0].links or one.topics[0].near) for one in statements)
        is_marked = any(one.noun or one.is_a_correction for one in statements)
        return is_trusted(scene) and is_known and bool(lesson.question or is_marked)
    if lesson.is_guess or is_trusted(scene):
        return not lesson.is_guess
    edits = [edit for one in planned(lesson.told, scene) for edit in one.edits]
    return any(edit.before for edit in edits) or bool(edits and any(one.is_a_correction for one in statements))
