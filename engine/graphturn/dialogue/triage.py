"""Decides which of an utterance's requests are acted on, above all whether it holds a clear yes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from graphturn.dialogue.agreement import Particulars, agrees
from graphturn.dialogue.services import Domain
from graphturn.dialogue.state import Draft, EditDraft, State
from graphturn.dialogue.teaching.particulars import particulars_of
from graphturn.understand.requests import COURTESIES, Request

_SURE, _LIKELY = 0.9, 0.7
_SIGNALS = {"yes", "no", "unsure"}


def with_consent(
    requests: Sequence[Request], state: State, text: str, today: date, domain: Domain[Any]
) -> list[Request]:
    """The only source of `confirm`, the act that writes: every word agrees to the read-back that is open."""
    draft, question = state.draft, state.question
    if draft and question and question.is_read_back and agrees(text, _particulars(draft, domain), today):
        return [Request("confirm"), *(request for request in requests if request.act == "goodbye")]
    return [replace(request, act="yes") if request.act == "confirm" else request for request in requests]


def _particulars(draft: Draft, domain: Domain[Any]) -> Particulars:
    return particulars_of(draft) if isinstance(draft, EditDraft) else domain.particulars(draft)


def only_answers(requests: Sequence[Request]) -> bool:
    """Whether the utterance is a yes, a no or a choice, and so means nothing without the question before it."""
    acts = {request.act for request in requests}
    picks = any(one.span.form in ("ordinal", "other") for request in requests for one in request.references)
    answering = {"confirm", "yes", "no", "inform", *(("other", "describe") if picks else ())}
    return bool(acts & answering) and acts <= {*answering, *COURTESIES, "other", "unsure", "goodbye"}


def plan_requests(requests: Sequence[Request], state: State, writes: frozenset[str]) -> list[Request]:
    """Turns any other yes or no into `decline` or `resume` for an open draft, and drops what needs no reply."""
    acts = {request.act for request in requests}
    content = [request for request in requests if request.act not in (*COURTESIES, *_SIGNALS, "other", "goodbye")]
    if any(request.act != "help" for request in content):
        content = [request for request in content if request.act != "help"]
    # "Take that back, undo it" asks once.
    content = [
        one
        for place, one in enumerate(content)
        if one.act not in ("undo", "abort") or one.act not in [r.act for r in content[:place]]
    ]
    if any(one.act == "undo" and one.certainty > _SURE for one in content):  # the rest is its reason
        content = [one for one in content if one.act not in writes or one.certainty > _LIKELY]
    if acts & writes:  # "move it from Friday on, leave tomorrow's as it is" takes nothing back
        content = [one for one in content if not (one.act == "abort" and one.period.day and one is not content[0])]
        acts = acts - {"abort"} | {one.act for one in content}
    lead: list[Request] = []
    if state.draft and not any(request.act in (*writes, "inform", "abort") for request in content):
        lead = _for_draft(requests, content, state)
        content = [request for request in content if not (lead and request.act == "more")]
        if lead and "unclear" in lead[0].cues:
            lead, content = [], [*content, *lead]  # what else was asked is answered first
    elif "abort" in acts and acts & writes:
        # "Don't cancel it, move it" drops the draft first; "book it, no, never mind" drops all.
        last = max(place for place, request in enumerate(content) if request.act == "abort")
        content = content[last:]

    greeting = [request for request in requests if request.act in ("greet", "introduce")][-1:]
    # A goodbye ends the visit, so a doubtful one after a yes or a request ("ok, go") is none.
    closing = [
        request
        for request in requests
        if request.act == "goodbye" and (request.certainty > _SURE or not (content or "yes" in acts))
    ][:1]
    if not lead and not content and not closing:
        unclear = [request for request in requests if request.act == "other" and len(request.words) > 2]
        rest = [
            request
            for act in ("smalltalk", "thanks", "no", "unsure", "yes")
            for request in requests
            if request.act == act
        ]
        if greeting and not unclear:
            return [*greeting, *(request for request in rest[:1] if request.act == "smalltalk")]
        content = [replace(rest[0], cues=("closing",) * bool(acts & {"no", "other"}))] if rest else [Request("other")]
    return [*greeting, *lead, *content, *closing]


def _for_draft(requests: Sequence[Request], content: Sequence[Request], state: State) -> list[Request]:
    acts = {request.act for request in requests}
    awaiting = state.question.awaiting if state.question and not state.question.requests else None
    if "no" in acts and "yes" not in acts and not content:
        return [Request("abort" if "goodbye" in acts else "decline")]
    if "yes" in acts and state.question and state.question.is_read_back:
        return [Request("resume", cues=("unclear",))]
    if "yes" in acts and awaiting and not content:
        return [Request("inform", cues=("any",))]
    if ("more" in acts and len(content) == 1) or (
        acts & {"yes", "unsure", "repeat"} and all(one.act == "repeat" for one in content)
    ):
        return [Request("resume")] if not content or "more" in acts else []
    return []
