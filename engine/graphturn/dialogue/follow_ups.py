"""Reads an utterance against the dialogue's state: an answer resumes its question, and a fragment the last request."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.dialogue.agreement import Particulars, agrees
from graphturn.dialogue.ellipsis import completed, with_times
from graphturn.dialogue.introductions import as_plain_name, vetted
from graphturn.dialogue.options import picked, turns_down
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Question, State
from graphturn.query.view import KnowledgeView
from graphturn.understand.jargon import Jargon
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import COURTESIES, Request, kind_of

Route = Callable[[Sequence[Request], Scene], list[Request]]

_LONGEST_PICK = 4  # words
_FRAGMENTS = ("inform", "other", "describe")
_OF_THE_DRAFT = {"inform", "resume", "confirm", "decline"}


def as_tagged(requests: Sequence[Request], scene: Scene) -> list[Request]:
    return list(requests)


def interpret(requests: Sequence[Request], scene: Scene, text: str, route: Route) -> tuple[list[Request], State]:
    """The requests to carry out. `state.question` stays set only while it is unanswered."""
    state, knowledge, position, domain = scene.state, scene.knowledge, scene.setting.position, scene.services.domain
    question, jargon = state.question, domain.jargon
    remaining = [_as_answer(request, question) for request in requests]
    for request in remaining:
        if request.act == "introduce":
            state = replace(state, visit=replace(state.visit, speaker=request.references[0]))
    if question and question.requests:
        if question.readings:
            resumed = _answer_with_a_reading(question, remaining, state, knowledge, text)
        elif question.about_speaker:
            resumed = _answer_speaker(question, remaining, state, knowledge, scene.now, text)
        else:
            resumed = _answer(question, remaining, state, knowledge, text, jargon)
        if resumed:
            return resumed[0], replace(resumed[1], question=None)
    result: list[Request] = []
    if (
        state.exchange
        and not state.exchange.answered
        and not question
        and _acts(requests) & {"yes", "introduce", "more"}
        and _acts(requests) <= {*COURTESIES, "yes", "more"}
    ):
        return [*(one for one in requests if one.act in COURTESIES), *state.exchange.requests], state
    if state.exchange and state.exchange.offer and state.exchange.position == position - 2 and not state.draft:
        remaining = [domain.taking_up(state.exchange.offer, request) for request in remaining]
    for request in route(remaining, scene.with_state(state)):
        request = _as_fragment(request, state, jargon)
        if request.act == "inform" and not (state.draft and _for_draft(request, state, position, jargon)):
            result = [one for one in result if one.act != "no"]
            result += completed(request, result, state, jargon)
        else:
            result.append(request)
    return result, state


def _as_fragment(request: Request, state: State, jargon: Jargon) -> Request:
    """ "How about Tara in the afternoon" keeps the day of the question that it repeats."""
    last = state.exchange.requests[-1:] if state.exchange else ()
    repeats = request.act in jargon.of_several and [one.act for one in last] == [request.act] and not state.draft
    is_elliptic = request.words[:2] in (("how", "about"), ("what", "about"))
    return replace(request, act="inform") if repeats and is_elliptic and not request.cues else request


def _as_answer(request: Request, question: Question | None) -> Request:
    """ "It's Ann Lee", after "did you mean Ann Lee?" or "who?", names the one who is meant and not the speaker."""
    if request.act != "introduce" or not question or question.about_speaker or not question.requests:
        return request
    given = as_plain_name(request.references[0])
    if (question.kind, question.awaiting) != ("person", "entity") and {
        option.entity for option in question.options
    }.isdisjoint(given.entities):
        return request
    return replace(request, act="inform", references=(given,))


def _without(requests: Sequence[Request], used: Request | None) -> list[Request]:
    return [request for request in requests if request is not used and request.act not in ("yes", "no", "unsure")]


def _acts(requests: Sequence[Request]) -> set[str]:
    return {request.act for request in requests}


def _answer_with_a_reading(
    question: Question, requests: Sequence[Request], state: State, knowledge: KnowledgeView, text: str
) -> tuple[list[Request], State] | None:
    """A yes takes the one that was offered, and an ordinal or its very words one of two."""
    labels, acts, words = [option.label for option in question.options], _acts(requests), fold(text)
    chosen = [place for place, label in enumerate(labels) if fold(label) == words]
    if len(labels) == 1 and "yes" in acts and acts <= {"yes", *COURTESIES}:
        chosen = [0]
    elif labels[1:] and not chosen and len(words) <= _LONGEST_PICK and not turns_down(text):
        picks = picked(question.options, Request("inform", tuple(words)), knowledge)
        chosen = [place for place, option in enumerate(question.options) if picks == [option.entity]]
    return ([question.readings[chosen[0]], *question.requests[1:]], state) if chosen else None


def _answer_speaker(
    question: Question, requests: Sequence[Request], state: State, knowledge: KnowledgeView, now: datetime, text: str
) -> tuple[list[Request], State] | None:
    fragment = next(
        (one for one in requests if one.act in _FRAGMENTS or (one.act == "unsure" and one.references)), None
    )
    given, acts = state.visit.speaker, _acts(requests)
    offered = [option.entity for option in question.options]
    if given and len(offered) == 1 and agrees(text, Particulars(frozenset(["identity"]), offered), now.date()):
        return list(question.requests), replace(state, visit=replace(state.visit, speaker=given.settled(offered)))
    denies = "no" in acts or (bool(offered) and (turns_down(text) or not LEXICON.negations.isdisjoint(fold(text))))
    names = [one for one in fragment.references if one.span.is_name] if fragment else []
    if given and "introduce" in acts:
        fragment = None
    elif given and fragment and len(chosen := _picked_speaker(question, fragment, knowledge, text)) == 1:
        given, denies = given.settled(chosen), False
    elif people := [one for one in names if kind_of(one) in ("person", None)]:
        given = vetted(replace(people[0], span=replace(people[0].span, form="speaker")), text, knowledge)
    elif not (given and denies):
        return None
    if denies and (given.doubtful or given.near or len(given.links) > 1) and set(offered) & set(_guesses(given)):
        given = given.settled([])
    # Words around a name that was asked for are seldom a request of their own.
    rest = [
        one
        for one in _without(requests, fragment)
        if one.act in COURTESIES or (one.certainty > 0.9 and len(one.words) > 2)
    ]
    greetings = [one for one in rest if one.act in ("greet", "introduce") and not question.options]
    rest = [one for one in rest if one.act not in ("greet", "introduce")]
    return [*greetings, *question.requests, *rest], replace(state, visit=replace(state.visit, speaker=given))


def _picked_speaker(question: Question, answer: Request, knowledge: KnowledgeView, text: str) -> list[Entity]:
    """Among namesakes, by place or by what tells them apart. A name that is said anew is an introduction."""
    if len(question.options) < 2 or turns_down(text) or "any" in answer.cues or "'s" in answer.words[1:][-2:]:
        return []
    if any(text.strip() == option.label for option in question.options):
        return [option.entity for option in question.options if text.strip() == option.label]
    if any(one.span.is_name and kind_of(one) in ("person", None) for one in answer.references):
        return []
    return picked(question.options, answer, knowledge)


def _guesses(reference: Reference) -> list[Entity]:
    return [link.entity for link in (*reference.links, *reference.near)]


def _answer(
    question: Question, requests: Sequence[Request], state: State, knowledge: KnowledgeView, text: str, jargon: Jargon
) -> tuple[list[Request], State] | None:
    asked, *later = question.requests
    acts = _acts(requests)
    fragment = next((one for one in requests if one.act in _FRAGMENTS), None)
    content = [one for one in requests if one.act not in (*COURTESIES, *_FRAGMENTS, "yes", "no", "unsure")]
    offered = [option.entity for option in question.options]
    old = asked.references[question.place] if question.place is not None else Reference(Span("", -1, -1))

    def resumed(request: Request, *, again: bool = False) -> tuple[list[Request], State]:
        # "Yes, where is his office?" may repeat the question that it resumes.
        rest = [
            one
            for one in _without(requests, fragment)
            if not (again and one in content and _repeats(one, request, jargon))
        ]
        return [request, *later, *rest], state

    def choose(entities: Sequence[Entity], *, all_of_them: bool = False) -> tuple[list[Request], State]:
        chosen = replace(
            old.settled(entities), several=all_of_them, span=replace(old.span, form="name", is_speaker=False)
        )
        return resumed(asked.with_reference(question.place, chosen), again=True)

    if content and not question.text:
        return None  # a person asked, and the speaker has gone on to say what they want
    if question.awaiting in ("date", "time", "duration", "title"):
        answer = fragment or next((one for one in content if one.act == jargon.retitles), None)
        if question.awaiting == "title" and "abort" not in acts and "goodbye" not in acts:
            return [replace(asked, title=(answer and answer.title) or text.strip()), *later], state
        return resumed(with_times(asked, answer, jargon)) if answer and (answer.periods or answer.duration) else None
    unknown = Reference(Span("", -1, -1, "description", question.kind or next((one.type for one in offered), None)))
    if (
        old.span.is_name
        and (old.near or old.doubtful)
        and (asked.act == jargon.creates or (state.draft and state.draft.creates))
    ):
        unknown = old.settled([])  # a new event can do without a guest or a room that is not found
    named_anew = any(one.span.is_name for request in requests for one in request.references)
    only_points = all(_only_points(request, jargon) for request in content)
    if offered and turns_down(text) and not named_anew and only_points and "abort" not in acts:
        return [asked.with_reference(question.place, unknown), *later], state
    if offered and not fragment and content and only_points:
        fragment = content[0]
    if offered and fragment:
        if len(offered) > 1 and any(one.span.plural for one in fragment.references):
            return choose(offered, all_of_them=True)
        if chosen := picked(question.options, fragment, knowledge):
            return choose(chosen)
    if fragment and (named := [one for one in fragment.references if one.span.is_name or one.links]):
        request = asked.with_reference(question.place, named[0])
        for extra in named[1:]:
            request = request.with_reference(None, extra)
        return resumed(request)
    if fragment and fragment.periods and question.kind == "event":
        return resumed(replace(asked, old_periods=fragment.periods))
    if len(offered) == 1 and "yes" in acts and "no" not in acts:
        return choose(offered)
    if (
        not offered
        and question.awaiting in ("confirmation", "repeat")
        and not content
        and ("yes" in acts or "introduce" in acts)
    ):
        return resumed(asked)
    if offered and "no" in acts and not content:
        return resumed(asked.with_reference(question.place, unknown))
    return None


def _only_points(request: Request, jargon: Jargon) -> bool:
    """Whether the words, such as "the one from 1995", pick something out and ask nothing."""
    words = [word for word in request.words if isinstance(word, str)]
    if request.cues or request.periods:
        return False
    opening = next((word for word in request.words if word not in ("i", "mean", "meant")), None)
    is_phrase = opening in LEXICON.articles | LEXICON.prepositions and LEXICON.question_words.isdisjoint(words)
    return len(request.words) < 3 or (
        is_phrase and request.act not in jargon.writes and not {"who", "what"} & set(words)
    )


def _repeats(request: Request, earlier: Request, jargon: Jargon) -> bool:
    return (
        request.act == earlier.act
        and request.act not in jargon.writes
        and bool(request.cues)
        and set(request.cues) <= set(earlier.cues)
    )


def _for_draft(fragment: Request, state: State, position: int, jargon: Jargon) -> bool:
    """A fragment goes to the open draft, unless it only names something right after a side question."""
    exchange, own = state.exchange, jargon.writes | _OF_THE_DRAFT
    after_side_question = exchange and exchange.position == position - 2 and not _acts(exchange.requests) & own
    words = {word for word in fragment.words if isinstance(word, str)}
    return not (after_side_question and words & LEXICON.ellipsis_words and not fragment.duration)
