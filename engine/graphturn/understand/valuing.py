"""Reads one clause's values: its names, times, title and cues, and the words that are left over."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise, zip_longest

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold, signs_before
from graphturn.understand.jargon import Jargon
from graphturn.understand.leftovers import unread
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Detection, Span, TaggedWord
from graphturn.understand.requests import Phrase, Request, kind_of
from graphturn.understand.times.periods import timing_of
from graphturn.understand.times.values import TimeSpan

_UNSURE_BELOW = 0.35
_WITH_A_VALUE = {"seats", "equipment", "on_floor", "attribute", "value", "old", "extra"}
# The tagger is not trusted with this, since to miss it is to offer the very change that was forbidden.
_FORBIDDING = re.compile(
    r"(?:please )?(?:don't|dont|do not|never) (?!forget|need|want|think|invite|add|have|care|mind|know)"
)
_ASKING = {"who", "what", "which", "where", "when", "how", "whose"}


def request_of(
    act: str,
    words: Sequence[TaggedWord],
    references: Sequence[Reference],
    times: Sequence[TimeSpan],
    detection: Detection,
    jargon: Jargon,
) -> Request:
    wanted = [one for one in references if not has_cue(detection, one.span, "extra")]
    times = [one for one in times if not has_cue(detection, one, "extra")]
    times = [one for one, following in zip_longest(times, times[1:]) if not _is_taken_back(one, following, detection)]
    kept, rejected = _kept_and_rejected(act, wanted, detection, jargon)
    stray = _stray_names(act, kept, jargon)
    kept = [one for one in kept if one not in stray]
    outside_names = [
        w for w in words if not any(one.span.is_name and one.span.start <= w.start < one.span.end for one in references)
    ]
    act, certainty = _settled_act(act, outside_names or words, kept, jargon, has_values=bool(rejected or times))
    new, old = (timing_of([one for one in times if has_cue(detection, one, "old") == way]) for way in (False, True))
    cues = [word.cue for word in outside_names if word.cue and word.cue not in ("old", "time", "extra")]
    picking = jargon.writes - {jargon.creates, jargon.retimes}  # for these a repetition says which occurrences
    left = unread(
        act, detection, words, [one.span for one in references], times, may_repeat=act not in jargon.of_one_time
    )
    title = _said_as("title", wanted, detection)
    if act == jargon.creates and not title and (title := _unknown_noun(left, words)):
        left = tuple(one for one in left if one != title)
    return Request(
        act,
        words=_pattern(words, kept, detection),
        references=tuple(kept),
        cues=tuple(dict.fromkeys([*cues, *("unclear_day" for one in times if one.unclear)])),
        periods=new.periods,
        old_periods=old.periods,
        rejected=tuple(rejected),
        duration=new.duration,
        title=title,
        certainty=certainty,
        repetition=new.repetition or (old.repetition if act in picking else None),
        place=_said_as("place", wanted, detection),
        phrases=_phrases(words, detection.text),
        unread=(*left, *(one.span.text for one in stray)),
    )


def _is_taken_back(time: TimeSpan, following: TimeSpan | None, detection: Detection) -> bool:
    """In "to Wednesday, no, Tuesday", Wednesday picks no event out."""
    if not (following and following.stance == "corrected" and has_cue(detection, time, "old")):
        return False
    return bool(time.day) == bool(following.day) and bool(time.clock) == bool(following.clock)


def has_cue(detection: Detection, span: Span | TimeSpan, cue: str) -> bool:
    return any(word.cue == cue for word in detection.words_in(span.start, span.end))


def _unknown_noun(unread: Sequence[str], words: Sequence[TaggedWord]) -> str | None:
    """In "book a retro with Ann", what was not understood is what is to be booked."""
    after_a = {word.text for before, word in pairwise(words) if before.text in ("a", "an") and not word.cue}
    after_a = {word for word in after_a if not word.isdecimal()}
    return next((one for one in unread if after_a.intersection(fold(one)[:1])), None)


def _said_as(form: str, references: Sequence[Reference], detection: Detection) -> str | None:
    spans = (one.span for one in references if one.span.form == form)
    return next((span.text for span in spans if not has_cue(detection, span, "old")), None)


def _kept_and_rejected(
    act: str, references: Sequence[Reference], detection: Detection, jargon: Jargon
) -> tuple[list[Reference], list[Reference]]:
    named = [one for one in references if one.span.form not in ("title", "speaker", "place")]
    names = [one for one in named if one.span.is_name]
    # The word "not" is surer than the tagger about which name is being taken back.
    may_negate = act not in ("ask", "check", jargon.removes)
    negated = [one for one in names if may_negate and _follows_not(detection, one.span.start)]
    rejected = negated or [one for one in names if has_cue(detection, one.span, "old")]
    if act in (*jargon.writes, *jargon.questions, "tell") and any(kind_of(one) == "person" for one in names):
        # In "Ann should be there, invite her", the pronoun adds nobody.
        named = names if act in jargon.of_a_name else named
        named = [one for one in named if one.links or (one.span.form, one.span.kind) != ("pronoun", "person")]
    return [one for one in named if one not in rejected], rejected


def _stray_names(act: str, references: Sequence[Reference], jargon: Jargon) -> list[Reference]:
    """Those that are like nothing in the graph, and that the request can do without."""
    names = [one for one in references if one.span.is_name]
    has_an_event = any(one.links and kind_of(one) == "event" for one in names)
    kinds = ("group", "thing") if act == jargon.creates else ("event", "thing") if has_an_event else ()
    return [one for one in names if not (one.links or one.near) and one.span.kind in kinds and act != "tell"]


def _pattern(
    words: Sequence[TaggedWord], references: Sequence[Reference], detection: Detection
) -> tuple[str | int, ...]:
    pattern: list[str | int] = []
    for word in detection.words_in(words[0].start, words[-1].end):
        place = next((n for n, one in enumerate(references) if one.span.start <= word.start < one.span.end), None)
        if place is None or place not in pattern:
            pattern += [*signs_before(detection.text, word.start), word.text if place is None else place]
    return (*pattern, *(place for place in range(len(references)) if place not in pattern))


def _follows_not(detection: Detection, start: int) -> bool:
    before = [
        word.text for word in detection.words_in(0, start) if word.text not in LEXICON.prepositions | LEXICON.articles
    ]
    return bool(before) and before[-1] in LEXICON.excluding_words


def _phrases(words: Sequence[TaggedWord], text: str) -> tuple[Phrase, ...]:
    runs = (list(run) for cue, run in groupby(words, lambda word: word.cue) if cue in _WITH_A_VALUE)
    return tuple(Phrase(run[0].cue or "", text[run[0].start : run[-1].end], run[0].start, run[-1].end) for run in runs)


def _settled_act(
    act: str, words: Sequence[TaggedWord], references: Sequence[Reference], jargon: Jargon, *, has_values: bool
) -> tuple[str, float]:
    """The tagger's act and how sure it is, unless what the clause names shows that it is another."""
    certainty = sum(word.certainty for word in words if word.act in (act, "inform")) / len(words)
    names = [one for one in references if one.span.is_name]
    if act in jargon.writes - {jargon.removes} and _FORBIDDING.match(" ".join(word.text for word in words)):
        return "abort", certainty
    if act == "inform" and not has_values and not jargon.asks_for.keys().isdisjoint(word.cue for word in words):
        return "ask", certainty  # "and her office?" is a question of its own
    if act == "inform" or (act == "no" and (has_values or names)):
        return "inform", certainty
    if act in jargon.only_for_its_kinds and words[0].text in _ASKING and _of_other_kinds(names, jargon.kinds):
        return "ask", certainty  # "what day is the fair", "where can I book the tour"
    is_some_question = act in jargon.questions and all(word.act in (*jargon.questions, "ask", None) for word in words)
    if act != "other" and (certainty >= _UNSURE_BELOW or is_some_question):
        return act, certainty
    unnamed = (word for word in words if not any(one.span.start <= word.start < one.span.end for one in names))
    is_a_name = any(one.links for one in names) and all(word.text in LEXICON.function_words for word in unnamed)
    return "inform" if is_a_name else "other", certainty


def _of_other_kinds(names: Sequence[Reference], kinds: Collection[str]) -> bool:
    entities = [entity for one in names if not one.doubtful for entity in one.entities]
    return bool(entities) and all(entity.type not in kinds for entity in entities)
