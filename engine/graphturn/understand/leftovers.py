"""The words that a request does not use: those that are known to be beside the point, and those that are not."""

from collections.abc import Sequence
from itertools import groupby

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import Detection, Span, TaggedWord
from graphturn.understand.times.values import TimeSpan

_SURE = 0.9
_SMALL = LEXICON.function_words | LEXICON.prepositions | {*LEXICON.pronouns, *LEXICON.determiners, *LEXICON.honorifics}


def asides_of(detection: Detection) -> set[int]:
    """Where each word starts that surely belongs to a story, as in "my 8:15 train was late, so ..."."""
    words = detection.words
    is_aside = [word.act is None and word.certainty > _SURE and word.cue != "old" for word in words]
    return {word.start for n, word in enumerate(words) if is_aside[n] and sum(is_aside[max(n - 1, 0) : n + 2]) > 1}


def unread(
    detection: Detection, words: Sequence[TaggedWord], spans: Sequence[Span], times: Sequence[TimeSpan]
) -> tuple[str, ...]:
    """What the tagger marks as beyond a request, what it never met in one, and times that could not be read."""
    used = [(one.start, one.end) for one in (*spans, *(time for time in times if not time.unclear))]
    unclear = [(one.start, one.end) for one in times if one.unclear]

    def is_unread(word: TaggedWord) -> bool:
        if word.cue == "extra" or any(start <= word.start < end for start, end in unclear):
            return True
        is_used = word.cue or word.act is None or any(start <= word.start < end for start, end in used)
        return not (is_used or word.is_familiar or word.text in _SMALL or word.text in LEXICON.number_words)

    own = detection.words_in(words[0].start, words[-1].end)
    runs = (list(run) for is_left, run in groupby(own, is_unread) if is_left)
    return tuple(
        detection.text[run[0].start : run[-1].end] for run in runs if any(one.text not in _SMALL for one in run)
    )
