"""The default understander: groups the tagger's words into requests, and reads each one's values."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import signs_before
from graphturn.understand.clauses import split_clauses
from graphturn.understand.examples import ExampleMatcher
from graphturn.understand.jargon import Jargon
from graphturn.understand.leftovers import asides_of, gist_of, unread
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Detection, TaggedWord
from graphturn.understand.requests import Phrase, Request, kind_of, own_name
from graphturn.understand.times.periods import timing_of
from graphturn.understand.times.values import TimeSpan

_UNSURE_BELOW = 0.35
_WITH_A_VALUE = {"seats", "equipment", "on_floor", "attribute", "value", "old", "retract", "also", "extra"}
_ASKING = {"who", "what", "which", "where", "when", "how", "whose"}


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
            request = _request(act, words, own, times, detection, self._jargon)
            requests.append(replace(request, text=text, gist=gist_of(text, detection, request)))
        speakers = [
            one for one in placed if one.span.form == "speaker" and not _is_old(detection, one.span.start, one.span.end)
        ]
        introductions = [Request("introduce", (0,), (own_name(speakers),))] if speakers else []
        requests = [request for request in requests if request.act != "introduce"]
        requests = _without_preambles(requests, self._jargon.writes)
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
        if (
            earlier
            and earlier.act in ("describe", "inform")
            and request.act in ("ask", "check", *(writes if earlier.act == "describe" else ()))
        ):
            request = _about(request, [one for one in earlier.references if one.span.is_name])
            if earlier.act == "describe" or not (earlier.periods or earlier.title or earlier.cues or earlier.duration):
                kept.pop()
        kept.append(request)
    return kept


def _about(request: Request, named: Sequence[Reference]) -> Request:
    if not named or any(one.span.is_name for one in request.references):
        return request
    return request.with_reference(
        next((place for place, one in enumerate(request.references) if not one.span.is_speaker), None), named[0]
    )


def _is_old(detection: Detection, start: int, end: int) -> bool:
    return any(word.cue == "old" for word in detection.words_in(start, end))


def _follows_not(detection: Detection, start: int) -> bool:
    before = [
        word.text for word in detection.words_in(0, start) if word.text not in LEXICON.prepositions | LEXICON.articles
    ]
    return bool(before) and before[-1] in LEXICON.excluding_words


def _request(
    act: str,
    words: Sequence[TaggedWord],
    references: Sequence[Reference],
    times: Sequence[TimeSpan],
    detection: Detection,
    jargon: Jargon,
) -> Request:
    def is_old(start: int, end: int) -> bool:
        return _is_old(detection, start, end)

    def said_as(form: str) -> str | None:
        spans = [one.span for one in references if one.span.form == form]
        return next((one.text for one in spans if not is_old(one.start, one.end)), None)

    named = [one for one in references if one.span.form not in ("title", "speaker", "place")]
    named = [
        one for one in named if all(word.cue != "extra" for word in detection.words_in(one.span.start, one.span.end))
    ]
    names = [one for one in named if one.span.is_name]
    # The word "not" is surer than the tagger about which name is being taken back.
    negated = [
        one for one in names if act not in ("ask", "check", jargon.removes) and _follows_not(detection, one.span.start)
    ]
    rejected = negated or [one for one in names if is_old(one.span.start, one.span.end)]
    kept = [one for one in named if one not in rejected]
    if act in jargon.writes | jargon.questions and any(kind_of(one) == "person" for one in names):
        # In "Ann should be there, invite her", the pronoun adds nobody.
        kept = [
            one
            for one in kept
            if one.links or one.span.is_speaker or (one.span.form, one.span.kind) != ("pronoun", "person")
        ]
    pattern: list[str | int] = []
    for word in detection.words_in(words[0].start, words[-1].end):
        place = next((n for n, one in enumerate(kept) if one.span.start <= word.start < one.span.end), None)
        if place is None or place not in pattern:
            pattern += [*signs_before(detection.text, word.start), word.text if place is None else place]
    pattern += [place for place in range(len(kept)) if place not in pattern]
    outside_names = [
        w for w in words if not any(one.span.is_name and one.span.start <= w.start < one.span.end for one in references)
    ]
    act, certainty = _settled_act(act, outside_names or words, kept, jargon, has_values=bool(rejected or times))
    times = [one for one in times if all(word.cue != "extra" for word in detection.words_in(one.start, one.end))]
    new, old = ([one for one in times if is_old(one.start, one.end) == wanted] for wanted in (False, True))
    cues = [word.cue for word in outside_names if word.cue and word.cue not in ("old", "time", "extra")]
    cues += ["unclear_day" for one in times if one.unclear]
    timing, is_read_here = timing_of(new), act in (*jargon.writes, *jargon.questions, "inform", "tell", "ask", "check")
    picking = jargon.writes - {jargon.creates, jargon.retimes}  # for these a repetition says which occurrences
    return Request(
        act,
        tuple(pattern),
        tuple(kept),
        tuple(dict.fromkeys(cues)),
        timing.periods,
        timing_of(old).periods,
        tuple(rejected),
        timing.duration,
        said_as("title"),
        certainty,
        repetition=timing.repetition or (timing_of(old).repetition if act in picking else None),
        place=said_as("place"),
        phrases=_phrases(words, detection.text),
        unread=unread(
            detection,
            words,
            [one.span for one in references],
            times,
            may_repeat=act not in jargon.questions - {"appointment"},
        )
        if is_read_here
        else (),
    )


def _phrases(words: Sequence[TaggedWord], text: str) -> tuple[Phrase, ...]:
    runs = (list(run) for cue, run in groupby(words, lambda word: word.cue) if cue in _WITH_A_VALUE)
    return tuple(Phrase(run[0].cue or "", text[run[0].start : run[-1].end], run[0].start, run[-1].end) for run in runs)


def _settled_act(
    act: str, words: Sequence[TaggedWord], references: Sequence[Reference], jargon: Jargon, *, has_values: bool
) -> tuple[str, float]:
    """The tagger's act and how sure it is, unless what the clause names shows that it is another."""
    certainty = sum(word.certainty for word in words if word.act == act) / len(words)
    names = [one for one in references if one.span.is_name]
    if act == "inform" or (act == "no" and (has_values or names)):
        return "inform", certainty
    if act in jargon.only_for_its_kinds and words[0].text in _ASKING and _of_other_kinds(names, jargon.kinds):
        return "ask", certainty  # "what day is the fair", "where can I book the tour"
    if act != "other" and certainty >= _UNSURE_BELOW:
        return act, certainty
    unnamed = (word for word in words if not any(one.span.start <= word.start < one.span.end for one in names))
    is_a_name = any(one.links for one in names) and all(word.text in LEXICON.function_words for word in unnamed)
    return "inform" if is_a_name else "other", certainty


def _of_other_kinds(names: Sequence[Reference], kinds: Collection[str]) -> bool:
    entities = [entity for one in names if not one.doubtful for entity in one.entities]
    return bool(entities) and all(entity.type not in kinds for entity in entities)
