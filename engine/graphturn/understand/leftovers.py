"""The words that a request does not use: those that are known to be beside the point, and those that are not."""

import re
from collections.abc import Sequence
from itertools import groupby

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import Detection, Span, TaggedWord
from graphturn.understand.requests import Request
from graphturn.understand.times.values import TimeSpan

_SURE, _LIKELY = 0.9, 0.75
_STRAY_MARKS = re.compile(r"(?<!\S)(?:[,.!?;:]+|['’]s\b)")
_WITHOUT_NEGATION = {"ask", "check", "agenda"}  # the others have it in their usual wordings: "I can't make it"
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

    def is_unread(word: TaggedWord) -> bool:
        if word.cue == "extra" or any(start <= word.start < end for start, end in unclear):
            return True
        if word.cue or word.act is None or any(start <= word.start < end for start, end in used):
            return False
        if word.act in _WITHOUT_NEGATION and word.text in LEXICON.negations:
            return True
        return not (word.is_familiar or word.text in _SMALL or word.text in LEXICON.number_words)

    own = detection.words_in(words[0].start, words[-1].end)
    runs = (list(run) for is_left, run in groupby(own, is_unread) if is_left)
    return tuple(
        detection.text[run[0].start : run[-1].end] for run in runs if any(one.text not in _SMALL for one in run)
    )
