"""Fills a fragment in from the last request, where that was not the reader's."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.text import fold
from graphturn.dialogue.state import State
from graphturn.understand.jargon import Jargon
from graphturn.understand.linking.references import Reference, fits
from graphturn.understand.requests import COURTESIES, Request, kind_of
from graphturn.understand.times.values import Period

_SAID_ONCE = COURTESIES | {"confirm", "decline", "abort"}  # said again, these would settle a draft that came later


def completed(fragment: Request, so_far: Sequence[Request], state: State, jargon: Jargon) -> list[Request]:
    """ "And Maria's?" or "No, I meant Maria": the last requests again, with the new values in place of the old."""
    own = [one for one in so_far if one.act not in (*COURTESIES, "yes")]
    if own and own[-1].act in jargon.writes:
        return [fragment]
    earlier = own[-1:] or [
        one for one in (state.exchange.requests if state.exchange else ()) if one.act not in _SAID_ONCE
    ]
    references = [one for one in fragment.references if one.links or one.near or one.span.form != "pronoun"]
    if not earlier or earlier[0].act in ("inform", "resume", "yes", "undo"):
        return [replace(fragment, act="describe" if references else "other")]
    if not (references or fragment.periods or fragment.duration or fragment.phrases or "unclear_day" in fragment.cues):
        return [replace(fragment, act="ask" if fragment.cues or len(fragment.words) > 1 else "other")]
    again = [with_times(request, fragment, jargon) for request in earlier]
    taken: set[int] = set()
    for new in references:
        place = _replaced(again[0], new, fragment.rejected, taken, jargon)
        if place is None and again[0].references and again[0].act not in jargon.writes | jargon.of_several:
            return [replace(fragment, act="describe")]
        old = None if place is None else again[0].references[place]
        taken.add(len(again[0].references) if place is None else place)
        first = again[0].with_reference(place, new)
        rest = [
            replace(one, references=tuple(new if old and r.links == old.links else r for r in one.references))
            for one in again[1:]
        ]
        again = [first, *rest]
    return again


def _replaced(
    request: Request,
    new: Reference,
    rejected: Sequence[Reference],
    taken: set[int],
    jargon: Jargon,
) -> int | None:
    """The reference that the new one takes the place of: one that was rejected, unknown, or named much like it."""
    unwanted = {entity for one in rejected for entity in one.entities}
    said = set(fold(new.span.text))

    def rank(place: int) -> tuple[float, ...]:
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
            or request.act in ("describe", *jargon.of_any_kind)
        )

    places = [place for place, old in enumerate(request.references) if place not in taken and fitting(old)]
    return max(reversed(places), key=rank, default=None)


def with_times(request: Request, fragment: Request, jargon: Jargon) -> Request:
    if fragment.periods and request.act in jargon.writes - {jargon.creates, jargon.retimes}:
        request = replace(request, periods=(), old_periods=(request.period.updated(fragment.periods[0]),))
    elif fragment.periods:
        base = request.periods[0] if request.periods else Period()
        request = replace(request, periods=(base.updated(fragment.periods[0]),))
    if fragment.periods and "unclear_day" in request.cues:
        request = replace(request, cues=tuple(cue for cue in request.cues if cue != "unclear_day"), unread=())
    return replace(
        request,
        duration=fragment.duration or request.duration,
        repetition=fragment.repetition or request.repetition,
        cues=(*request.cues, *(cue for cue in fragment.cues if cue == "unclear_day")),
        phrases=(*(one for one in request.phrases if not fragment.said_as(one.cue)), *fragment.phrases),
        unread=fragment.unread,
    )
