"""The words that a request does not use: those that are known to be beside the point, and those that are not."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE
from graphturn.understand.mentions.spans import Detection, Span, TaggedWord
from graphturn.understand.requests import Request
from graphturn.understand.times.values import TimeSpan

_SURE, _LIKELY = 0.9, 0.75
_STRAY_MARKS = re.compile(r"(?<!\S)(?:[,.!?;:]+|['’]s\b)")
_ABSENT = {"away", "out", "off", "absent", "on"}
_OF_ANY = {
    "free",
    "available",
    "empty",
    "vacant",
    "open",
    "spare",
    "other",
    "many",
    "next",
    "upcoming",
    "same",
    "different",
}
_OWNED = {
    "office",
    "room",
    "desk",
    "door",
    "calendar",
    "diary",
    "schedule",
    "availability",
    "day",
    "holiday",
    "vacation",
    "leave",
}
_SMALL = LEXICON.function_words | LEXICON.prepositions | {*LEXICON.pronouns, *LEXICON.determiners, *LEXICON.honorifics}


def asides_of(detection: Detection) -> set[int]:
    """Where each word starts that surely belongs to a story, as in "my 8:15 train was late, so ..."."""
    words = detection.words
    is_aside = [word.act is None and word.certainty > _SURE and word.cue != "old" for word in words]
    return {word.start for n, word in enumerate(words) if is_aside[n] and sum(is_aside[max(n - 1, 0) : n + 2]) > 1}


def gist_of(text: str, detection: Detection, request: Request) -> str:
    """A name is only taken back where another follows. "In Sales, not Legal" is left whole."""
    last = max((one.span.start for one in request.references if one.span.is_name), default=-1)
    taken_back = [one.span for one in request.rejected if one.span.start < last]
    letters = list(text)
    for word in detection.words:
        is_aside = word.act is None and word.certainty > _LIKELY and not word.cue
        is_old = any(one.start <= word.start < one.end for one in taken_back) or (taken_back and word.cue == "old")
        if is_aside or is_old:
            letters[word.start : word.end] = " " * (word.end - word.start)
    return _STRAY_MARKS.sub(lambda marks: " " * len(marks[0]), "".join(letters))


def unread(
    act: str,
    detection: Detection,
    words: Sequence[TaggedWord],
    spans: Sequence[Span],
    times: Sequence[TimeSpan],
    *,
    may_repeat: bool,
) -> tuple[str, ...]:
    """What the tagger marks as beyond a request, what it never met in one, and times that could not be read."""
    used = [(one.start, one.end) for one in spans] + [(one.start, one.end) for one in times]
    unclear = [(one.start, one.end) for one in times if one.unclear or (one.repetition and not may_repeat)]
    own = [replace(word, act=word.act and act) for word in detection.words_in(words[0].start, words[-1].end)]
    own += _afterthought(detection, own[-1])

    def is_unread(place: int) -> bool:
        word = own[place]
        if word.cue == "extra" or any(start <= word.start < end for start, end in unclear):
            return True
        if word.act is None or any(start <= word.start < end for start, end in used):
            return False
        before, after = (own[n].text if 0 <= n < len(own) else "" for n in (place - 1, place + 1))
        return _denies(word, after) or not (word.cue or word.text in _SMALL or _is_plain(word, before, after))

    runs = ([own[place] for place in run] for is_left, run in groupby(range(len(own)), is_unread) if is_left)
    return tuple(
        detection.text[run[0].start : run[-1].end] for run in runs if any(one.text not in _SMALL for one in run)
    )


def _afterthought(detection: Detection, last: TaggedWord) -> list[TaggedWord]:
    """A word or two at the very end are too few for a story: "…, confidential"."""
    rest = detection.words_in(last.end, len(detection.text))
    return (
        [replace(word, act=last.act) for word in rest] if len(rest) < 3 and not any(word.act for word in rest) else []
    )


def _denies(word: TaggedWord, after: str) -> bool:
    """The other acts have a negation in their usual wordings: "I can't make it", "who isn't in"."""
    is_a_negation = word.text in LEXICON.negations or word.text.endswith("n't")
    return is_a_negation and (word.act in ("ask", "check", "agenda") or (word.act == "away" and after in _ABSENT))


def _is_plain(word: TaggedWord, before: str, after: str) -> bool:
    """A word that is harmless elsewhere narrows a room or a meeting that it stands before, or a person after "'s"."""
    kind = (LEXICON.nouns | LEXICON.plural_nouns).get(after)
    if kind == "room" or (kind == "event" and word.act == "agenda"):
        is_a_quality = "ADJ" in lemmas(word.text) and word.text not in {*_OF_ANY, *LEXICON.ordinals}
        return word.is_familiar and not is_a_quality
    if before == POSSESSIVE and word.act in ("arrive", "locate", "available", "away", "find_time"):
        return word.is_familiar and (word.text in _OF_ANY | _ABSENT | _OWNED or set(lemmas(word.text)) != {"NOUN"})
    return word.is_familiar or word.text in LEXICON.number_words
