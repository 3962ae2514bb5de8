"""Asks the chat model for a query where the built-in reader is unsure. If that fails, the built-in reply stands."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from graphturn.core.errors import QueryError
from graphturn.core.tree import Query
from graphturn.dialogue.consulting import SOURCE
from graphturn.dialogue.consulting.briefing import answer_form, briefing, links_of
from graphturn.dialogue.consulting.vetting import Vetting, entities_in
from graphturn.dialogue.questions import answering
from graphturn.dialogue.questions.reporting import report
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.models.chat import Consultation, Message, go_on_without
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import Request

_MOST_MISSING = 5
# Where a second reader can be had, the first must be surer. Finding nothing is often a sign of a wrong reading.
_SURE_OF_AN_ANSWER, _SURE_OF_NONE = 0.7, 0.9


def answer(scene: Scene) -> Proposal | None:
    """The built-in reader cannot go on from a query that it did not read, so the next question is put to both."""
    asked = scene.state.asked
    follows = bool(asked and not asked.reading)
    alone = replace(scene, state=replace(scene.state, asked=None)) if follows else scene
    own = answering.answer(alone)
    if not scene.chat or scene.request.reading or (own and not follows and _is_sure(own, alone)):
        return own
    return _better(own, _consulted(scene, scene.chat, alone), follows=follows)


def answer_unplaced(scene: Scene) -> Proposal | None:
    """For words that no built-in model took for a request of any kind."""
    if not scene.chat or scene.state.draft or not (scene.said or "").strip():
        return None
    asking = replace(scene, request=Request("ask", text=scene.said or "", links=tuple(scene.references)))
    return _consulted(asking, scene.chat, asking)


def _is_sure(reply: Proposal, scene: Scene) -> bool:
    understood = understanding(scene, scene.request)
    if reply.term or not understood.is_readable:
        return True
    if reply.query:  # below SURE, the tagger has seconded it
        return not SURE <= understood.confidence < (_SURE_OF_AN_ANSWER if reply.answers else _SURE_OF_NONE)
    return isinstance(reply, Impasse) and understood.confidence >= SURE  # only a name is open


def _better(own: Proposal | None, second: Proposal | None, *, follows: bool) -> Proposal | None:
    if not (own and second):
        return own or second
    is_the_same = own.table and second.table and own.table.rows == second.table.rows
    is_in_vain = own.query and second.query and not (second.answers or follows)
    if is_the_same or is_in_vain or (isinstance(own, Impasse) and own.question and not second.query):
        return replace(own, alternatives=[replace(second, score=0)])
    return replace(second, alternatives=[replace(own, score=0)])


def _consulted(scene: Scene, chat: Consultation, alone: Scene) -> Proposal | None:
    """`alone` is the scene as the built-in reader has it."""
    understood, said = understanding(alone, scene.request), scene.said or ""
    if not understood.is_readable:
        return None
    # A fragment that was completed from the last request is put as it was said.
    question = " ".join((understood.text if scene.request.text and len(understood.text) == len(said) else said).split())
    last = _last_query(scene)
    try:
        messages = briefing(scene, question, understood.heard, last)
    except QueryError:
        go_on_without("the schema took too long to screen")
        return None
    vetting = Vetting(scene.knowledge, question, links_of(understood.heard), last)
    for _ in range(2):
        if (written := chat.answer(messages, answer_form())) is None:
            return None
        try:
            reply = _carried_out(scene, _parsed(written), vetting)
            return reply and replace(reply, source=SOURCE)
        except QueryError as error:
            fault = json.dumps({"error": str(error), "task": "Write the whole JSON object again, mended."})
            messages = [*messages, Message("assistant", written), Message("user", fault)]
    go_on_without("its answer was no valid query")
    return None


def _last_query(scene: Scene) -> Query | None:
    """Unless it names what the speaker can no longer see."""
    with suppress(QueryError):
        if last := scene.state.last_query:
            entities_in(last, scene.knowledge)
            return last
    return None


def _parsed(written: str) -> dict[str, Any]:
    """Many models put words or a fence around the object."""
    try:
        found: dict[str, Any] = json.JSONDecoder().raw_decode(written, max(written.find("{"), 0))[0]
    except (ValueError, RecursionError) as error:
        raise QueryError(f"That is no JSON object: {error}.") from None
    if not isinstance(found, dict) or not found:
        raise QueryError('Write an object with the key "query" or "missing".')
    return found


def _carried_out(scene: Scene, given: dict[str, Any], vetting: Vetting) -> Proposal | None:
    if given.get("missing") or ("missing" in given and not given.get("query")):
        words = _as_said(given["missing"], vetting.question)
        return Proposal(scene.say("lacking", words, None, [], [], False), "unknown", unread=words) if words else None
    query = vetting.checked(Query.from_dict(given.get("query", given)))
    if not (query.kind or query.entities or query.where or query.each):
        raise QueryError("The query starts from everything. Give it a kind.")
    if query.limit == 1 and query.order:  # "the highest" is each that is
        query = query.model_copy(update={"ties": True})
    topics = [one for one in entities_in(query, scene.knowledge) if not one.datatype]
    return replace(report(scene, query), topics=topics)


def _as_said(missing: object, question: str) -> Sequence[str]:
    """Only the speaker's own words are repeated."""
    phrases = [one.strip() for one in (missing if isinstance(missing, list) else [missing]) if isinstance(one, str)]
    starts = {question.lower().find(one.lower()): len(one) for one in phrases if one}
    return [question[start : start + length] for start, length in starts.items() if start >= 0][:_MOST_MISSING]
