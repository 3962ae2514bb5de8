"""The default understander: groups the tagger's words into requests, and reads each one's values."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest

from graphturn.understand.clauses import split_clauses
from graphturn.understand.examples import ExampleMatcher
from graphturn.understand.jargon import Jargon
from graphturn.understand.leftovers import asides_of, gist_of
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Detection, TaggedWord
from graphturn.understand.requests import WITHOUT_CONTENT, Request, own_name
from graphturn.understand.valuing import has_cue, request_of

_SURE, _UNSURE = 0.8, 0.6


class TagUnderstander:
    def __init__(self, examples: ExampleMatcher, jargon: Jargon) -> None:
        self._examples, self._jargon = examples, jargon

    def understand(self, detection: Detection, references: Sequence[Reference]) -> list[Request]:
        clauses = split_clauses(detection)
        placed = [one for one in references if one.span.start >= 0]
        requests = []
        for number, (act, words) in enumerate(clauses):
            # What stands between two clauses, as a name among filler does, belongs to the earlier one.
            start = words[0].start if number else 0
            end = clauses[number + 1][1][0].start if number + 1 < len(clauses) else len(detection.text)
            asides = asides_of(detection) if act in self._jargon.writes | self._jargon.questions else set()
            own = [one for one in placed if start <= one.span.start < end and one.span.start not in asides]
            times = [one for one in detection.times if start <= one.start < end and one.start not in asides]
            start = start if number or not _introduces(references, words) else words[0].start
            text = detection.text[start:end].rjust(end).ljust(len(detection.text))
            request = request_of(act, words, own, times, detection, self._jargon)
            requests.append(replace(request, text=text, gist=gist_of(text, detection, request)))
        speakers = [one for one in placed if one.span.form == "speaker" and not has_cue(detection, one.span, "old")]
        introductions = [Request("introduce", (0,), (own_name(speakers),))] if speakers else []
        requests = [request for request in requests if request.act != "introduce"]
        requests = _without_preambles(_without_exclamations(requests), self._jargon.writes)
        requests = _with_scraps_named(requests, self._jargon)
        unplaced = [one for one in references if one.span.start < 0 and one.links]
        for reference in unplaced if requests else ():
            requests[-1] = requests[-1].with_reference(None, reference)
        return introductions + self._examples.relabel(requests, detection)


def _introduces(references: Sequence[Reference], words: Sequence[TaggedWord]) -> bool:
    return any(one.span.form == "speaker" and one.span.start < words[0].start for one in references)


def _without_preambles(requests: list[Request], writes: Collection[str]) -> list[Request]:
    """In "I'm invited to the seminar, when is it?", the first part only names what the second asks about."""
    kept: list[Request] = []
    for request in requests:
        earlier = kept[-1] if kept else None
        if earlier and earlier.act == "yes" and request.act not in WITHOUT_CONTENT:  # "yes, Ann Lee, where is she"
            request = (
                _about(request, [one for one in earlier.references if one.span.is_name])
                if request.references
                else request
            )
        elif (
            earlier
            and earlier.act in ("describe", "inform")
            and request.act in ("ask", "check", *(writes if earlier.act == "describe" else ()))
        ):
            request = _about(request, [one for one in earlier.references if one.span.is_name])
            if earlier.act == "describe" or not (earlier.periods or earlier.title or earlier.cues or earlier.duration):
                kept.pop()
        kept.append(request)
    return kept


def _without_exclamations(requests: list[Request]) -> list[Request]:
    """One unsure word that gives no value, before a yes or a no: "oops, no, 227"."""
    return [
        one
        for one, following in zip_longest(requests, requests[1:])
        if one.has_values
        or len(one.words) > 1
        or one.certainty > _UNSURE
        or not (one.act == "inform" and following and following.act in ("yes", "no"))
    ]


def _with_scraps_named(requests: list[Request], jargon: Jargon) -> list[Request]:
    """Beside a sure request of the domain's, a clause that leads nowhere is a part of it that was not understood."""
    main = next(
        (one for one in requests if one.act in jargon.writes | jargon.questions and one.certainty > _SURE), None
    )

    def is_a_scrap(request: Request) -> bool:
        is_empty = not (
            request.periods or request.cues or any(one.span.is_name and one.links for one in request.references)
        )
        is_vague = request.certainty < _SURE and request.act not in WITHOUT_CONTENT and is_empty and not request.title
        return request.act == "other" or (is_vague and request.act not in ("abort", "undo", "inform"))

    scraps = [one for one in requests if one is not main and is_a_scrap(one)]
    if not (main and scraps):
        return requests
    named = [one.gist.strip(" ,.!?") for one in scraps if len(one.words) > 1]
    whole = replace(main, unread=(*main.unread, *(" ".join(text.split()) for text in named if text)))
    return [whole if one is main else one for one in requests if one not in scraps]


def _about(request: Request, named: Sequence[Reference]) -> Request:
    if not named or any(one.span.is_name for one in request.references):
        return request
    return request.with_reference(
        next((place for place, one in enumerate(request.references) if not one.span.is_speaker), None), named[0]
    )
