"""Reads an utterance against the dialogue's state: an answer resumes its question, and a fragment the last request."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.detect.spans import Span
from graphturn.dialogue.options import picked
from graphturn.dialogue.state import Question, State
from graphturn.lexicon import LEXICON
from graphturn.link.references import Reference, fits
from graphturn.results import Entity
from graphturn.retrieve.view import KnowledgeView
from graphturn.text import fold
from graphturn.understand.requests import COURTESIES, WRITES, Period, Request, kind_of

_FRAGMENTS = ("inform", "other", "describe")


def interpret(
    requests: Sequence[Request], state: State, knowledge: KnowledgeView, position: int, text: str
) -> tuple[list[Request], State]:
    """The requests to carry out. `state.question` stays set only while it is unanswered."""
    question = state.question
    remaining = [_as_answer(request, question) for request in requests]
    for request in remaining:
        if request.act == "introduce":
            state = replace(state, visit=replace(state.visit, speaker=request.references[0]))
    if question and question.requests:
        answered = _answer_speaker if question.about_speaker else _answer
        if resumed := answered(question, remaining, state, knowledge, text):
            return resumed[0], replace(resumed[1], question=None)
    result: list[Request] = []
    if (
        state.topic
        and not state.topic.answered
        and not question
        and _acts(requests) & {"yes", "introduce", "more"}
        and _acts(requests) <= {*COURTESIES, "yes", "more"}
    ):
        return [*(one for one in requests if one.act in COURTESIES), *state.topic.requests], state
    if state.topic and state.topic.offer and state.topic.position == position - 2 and not state.task:
        remaining = [_taking_up(state.topic.offer, request) for request in remaining]
    for request in remaining:
        if request.act == "inform" and not (state.task and _for_draft(request, state, position)):
            result = [one for one in result if one.act != "no"]
            result += _completed(request, result, state)
        else:
            result.append(request)
    return result, state


def _as_answer(request: Request, question: Question | None) -> Request:
    """ "It's Ann Lee", after "did you mean Ann Lee?" or "who?", names the one who is meant and not the speaker."""
    if request.act != "introduce" or not question or question.about_speaker or not question.requests:
        return request
    (given,) = request.references
    if (question.kind, question.awaiting) != ("person", "entity") and {
        option.entity for option in question.options
    }.isdisjoint(given.entities):
        return request
    return replace(request, act="inform", references=(replace(given, span=replace(given.span, form="name")),))


def _without(requests: Sequence[Request], used: Request | None) -> list[Request]:
    return [request for request in requests if request is not used and request.act not in ("yes", "no", "unsure")]


def _acts(requests: Sequence[Request]) -> set[str]:
    return {request.act for request in requests}


def _answer_speaker(
    question: Question, requests: Sequence[Request], state: State, knowledge: KnowledgeView, text: str
) -> tuple[list[Request], State] | None:
    fragment = next((one for one in requests if one.act in _FRAGMENTS), None)
    given, acts = state.visit.speaker, _acts(requests)
    answer = next((one for one in requests if one.act == "introduce"), fragment)
    chosen = picked(question.options, answer, knowledge) if answer and question.options else []
    if given and (len(chosen) == 1 or ("yes" in acts and len(question.options) == 1 and "introduce" not in acts)):
        given = given.settled(chosen or [question.options[0].entity])
    elif "introduce" in acts:
        fragment = None
    elif given and "no" in acts:
        given = given.settled([])
    elif fragment and (
        named := [one for one in fragment.references if one.span.is_name and kind_of(one) in ("person", None)]
    ):
        given = replace(named[0], span=replace(named[0].span, form="speaker"))
    else:
        return None
    # Words around a name that was asked for are seldom a request of their own.
    rest = [
        one
        for one in _without(requests, fragment)
        if one.act in COURTESIES or (one.certainty > 0.9 and len(one.words) > 2)
    ]
    greetings = [one for one in rest if one.act in ("greet", "introduce") and not question.options]
    rest = [one for one in rest if one.act not in ("greet", "introduce")]
    return [*greetings, *question.requests, *rest], replace(state, visit=replace(state.visit, speaker=given))


def _answer(
    question: Question, requests: Sequence[Request], state: State, knowledge: KnowledgeView, text: str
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
            one for one in _without(requests, fragment) if not (again and one in content and _repeats(one, request))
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
        answer = fragment or next((one for one in content if one.act == "rename"), None)
        if question.awaiting == "title" and "abort" not in acts and "goodbye" not in acts:
            return [replace(asked, title=(answer and answer.title) or text.strip()), *later], state
        return resumed(_with_times(asked, answer)) if answer and (answer.periods or answer.duration) else None
    if (
        offered
        and not fragment
        and content
        and all(not one.cues and not one.periods and len(one.words) < 3 for one in content)
    ):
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
        unknown = Reference(Span("", -1, -1, "description", question.kind or offered[0].type))
        return resumed(asked.with_reference(question.place, unknown))
    return None


def _repeats(request: Request, earlier: Request) -> bool:
    return (
        request.act == earlier.act
        and request.act not in WRITES
        and bool(request.cues)
        and set(request.cues) <= set(earlier.cues)
    )


def _taking_up(offer: Request, request: Request) -> Request:
    """ "Book that" or "take the first one", after a reply that named a free time or free rooms."""
    taking = request.act in ("yes", "inform", "other") and not LEXICON.taking_words.isdisjoint(request.words)
    if not taking and request.act != "book":
        return request
    named = [one for one in request.references if one.span.is_name and not one.span.is_speaker]
    if request.act == "book" and named and not request.of_kind("room") and not {"then", "that"} & set(request.words):
        return request
    period = offer.period.updated(request.period) if request.periods else offer.period
    booking = replace(request, act="book", periods=(period,), duration=request.duration or offer.duration)
    for reference in offer.references:
        if not booking.of_kind("room" if reference in offer.of_kind("room") else "person"):
            booking = booking.with_reference(None, reference)
    return booking


def _for_draft(fragment: Request, state: State, position: int) -> bool:
    """A fragment goes to the open draft, unless it only names something right after a side question."""
    topic = state.topic
    after_side_question = (
        topic and topic.position == position - 2 and not _acts(topic.requests) & {*WRITES, "inform", "resume"}
    )
    words = {word for word in fragment.words if isinstance(word, str)}
    return not (after_side_question and words & LEXICON.ellipsis_words and not fragment.duration)


def _completed(fragment: Request, so_far: Sequence[Request], state: State) -> list[Request]:
    """ "And Maria's?" or "No, I meant Maria": the last requests again, with the new values in place of the old."""
    own = [one for one in so_far if one.act not in (*COURTESIES, "yes")]
    if own and own[-1].act in WRITES:
        return [fragment]
    earlier = own[-1:] or [one for one in (state.topic.requests if state.topic else ()) if one.act not in COURTESIES]
    references = [one for one in fragment.references if one.links or one.near or one.span.form != "pronoun"]
    if not earlier or earlier[0].act in ("inform", "resume", "yes", "undo"):
        return [replace(fragment, act="describe" if references else "other")]
    if not references and not fragment.periods and not fragment.duration:
        return [replace(fragment, act="ask" if fragment.cues or len(fragment.words) > 1 else "other")]
    completed = [_with_times(request, fragment) for request in earlier]
    taken: set[int] = set()
    for new in references:
        place = _replaced(completed[0], new, fragment.rejected, taken)
        if (
            place is None
            and completed[0].references
            and completed[0].act not in ("agenda", "available", "find_time", *WRITES)
        ):
            return [replace(fragment, act="describe")]
        old = None if place is None else completed[0].references[place]
        taken.add(len(completed[0].references) if place is None else place)
        first = completed[0].with_reference(place, new)
        rest = [
            replace(one, references=tuple(new if old and r.links == old.links else r for r in one.references))
            for one in completed[1:]
        ]
        completed = [first, *rest]
    return completed


def _replaced(request: Request, new: Reference, rejected: Sequence[Reference], taken: set[int]) -> int | None:
    """The reference that the new one takes the place of: one that was rejected, unknown, or named much like it."""
    unwanted = {entity for one in rejected for entity in one.entities}
    said = set(fold(new.span.text))

    def rank(place: int) -> tuple[bool, ...]:
        old = request.references[place]
        alike = bool(said & set(fold(old.span.text)))
        return (
            bool(unwanted & set(old.entities)),
            alike,
            not old.links,
            kind_of(old) == kind_of(new),
            not old.span.is_speaker,
        )

    def fitting(old: Reference) -> bool:
        types = [next((entity.type for entity in one.entities), None) for one in (old, new)]
        return (
            fits(*types) is not False
            or fits(*reversed(types)) is not False
            or request.act in ("describe", "agenda", "available")
        )

    places = [place for place, old in enumerate(request.references) if place not in taken and fitting(old)]
    return max(reversed(places), key=rank, default=None)


def _with_times(request: Request, fragment: Request) -> Request:
    if fragment.periods and request.act in WRITES - {"book", "move"}:
        request = replace(request, periods=(), old_periods=(request.period.updated(fragment.periods[0]),))
    elif fragment.periods:
        base = request.periods[0] if request.periods else Period()
        request = replace(request, periods=(base.updated(fragment.periods[0]),))
    return replace(request, duration=fragment.duration or request.duration)
