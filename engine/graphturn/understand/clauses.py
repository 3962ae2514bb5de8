"""Splits an utterance into clauses, each with one act."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import Detection, TaggedWord
from graphturn.understand.requests import COURTESIES

_SOCIAL = COURTESIES | {"yes", "no", "unsure", "goodbye", "help"}
_SURE, _LIKELY, _FRAGMENT_AFTER_AN_ACT = 0.85, 0.55, 0.3
_SHORTEST_REQUEST = 3


@dataclass
class _Run:
    words: list[TaggedWord]
    set_off: bool  # a joining word, a full stop or a lead-in stands before it

    @property
    def act(self) -> str:
        votes: dict[str, float] = defaultdict(float)
        for word in self.words:
            votes[word.act or "inform"] += word.certainty**2 if word.act else 0.01
        # "Shift it to Friday" ends as a fragment would, so its opening counts for more.
        if self.words[0].act not in (None, "inform", *_SOCIAL) and self.words[0].certainty > _LIKELY:
            votes["inform"] *= _FRAGMENT_AFTER_AN_ACT
        return max(votes, key=votes.__getitem__)

    @property
    def sure(self) -> bool:
        act = self.act
        return sum(word.certainty for word in self.words if word.act == act) > _SURE * len(self.words)

    @property
    def whole(self) -> bool:
        """Able to stand alone as a request."""
        return self.sure and (self.act in _SOCIAL or len(self.words) >= _SHORTEST_REQUEST)


def split_clauses(detection: Detection) -> list[tuple[str, list[TaggedWord]]]:
    """The tagger marks where requests open. Speech is untidy, so a doubtful scrap joins its neighbour."""
    clauses: list[_Run] = []
    runs = _runs(detection)
    for run, following in zip_longest(runs, runs[1:]):
        if following and _ends_a_story(run, following, detection):
            continue
        if clauses and (_belong_together(clauses[-1], run) or _parts_two_names(clauses[-1], run, detection)):
            clauses[-1].words += run.words
        else:
            clauses.append(run)
    # A goodbye ends the visit, so it counts only at the end.
    last_content = max((place for place, one in enumerate(clauses) if one.act not in _SOCIAL and one.whole), default=-1)
    return [(one.act, one.words) for place, one in enumerate(clauses) if one.act != "goodbye" or place > last_content]


def _runs(detection: Detection) -> list[_Run]:
    runs: list[_Run] = []
    gap: list[TaggedWord] = []
    for word in detection.words:
        name = next((span for span in detection.spans if span.start <= word.start < span.end and span.is_name), None)
        joins = bool(runs) and word.opens and word.text in LEXICON.joining_words and not word.cue
        if (word.act is None or joins) and name is None:
            gap.append(word)
            continue
        previous = runs[-1].words[-1] if runs else None
        word = replace(word, opens=word.opens or bool(gap and gap[-1].act))  # what "and" opened
        if (
            previous is None
            or previous.sentence != word.sentence
            or (
                not (name and name.start < word.start)
                and (_opens(word, previous, name is not None) or _asks_anew(word, gap, runs[-1], detection))
            )
        ):
            between = detection.text[previous.end : word.start] if previous else ""
            runs.append(_Run([], _sets_off([*gap, word], between)))
        runs[-1].words.append(replace(word, act=previous.act) if name and previous and runs[-1].words else word)
        gap = []
    return runs


def _ends_a_story(run: _Run, following: _Run, detection: Detection) -> bool:
    """Unsure words that open nothing, between a story and the comma before a request."""
    before = detection.words_in(0, run.words[0].start)[-3:]
    is_cut_off = "," in detection.text[run.words[-1].end : following.words[0].start] and following.words[0].opens
    is_loose = not (run.sure or run.words[0].opens or any(word.cue for word in run.words))
    return is_loose and is_cut_off and following.sure and [word.act for word in before] == [None] * 3


def _opens(word: TaggedWord, previous: TaggedWord, in_name: bool) -> bool:
    """A title's own words may look like any act, so a name opens a clause only after a courtesy."""
    return word.opens and previous.act in _SOCIAL if in_name else word.opens or word.act != previous.act


def _asks_anew(word: TaggedWord, gap: Sequence[TaggedWord], run: _Run, detection: Detection) -> bool:
    """ "Who runs the seminar and where ..." is two questions; "when and where is the seminar" is one."""
    has_subject = any(run.words[0].start <= span.start < word.start for span in detection.spans)
    return (
        has_subject
        and any(one.text == "and" for one in gap)
        and word.text in ("who", "what", "which", "where", "when", "how")
    )


def _sets_off(words: Sequence[TaggedWord], between: str) -> bool:
    return (
        len(words) > 2
        or any(word.text in LEXICON.joining_words for word in words)
        or any(mark in between for mark in ".?!;")
    )


def _parts_two_names(first: _Run, second: _Run, detection: Detection) -> bool:
    """ "Are Alien and Witness thrillers" is one question: its first half asks nothing."""
    names = [span for span in detection.spans if span.is_name]
    return first.words[0].text in LEXICON.auxiliaries and any(
        one.end == first.words[-1].end
        and first.words[0].end + 1 == one.start
        and detection.text[one.end : other.start].strip(", ").lower() in ("and", "or")
        for one, other in pairwise(names)
    )


def _belong_together(first: _Run, second: _Run) -> bool:
    if first.words[-1].sentence != second.words[0].sentence:
        return False
    if first.act == "help" and second.act not in _SOCIAL:
        return False  # "can I ..." leads in to the request
    social = [run for run in (first, second) if run.act in _SOCIAL]
    if social:
        return first.act == second.act or (
            not second.set_off and not any(run.sure or run.act == "introduce" for run in social)
        )
    if second.set_off:
        return (len(second.words) < 2 and not second.sure) or (
            not first.sure and (first.act == second.act or not second.sure)
        )
    # "On Friday at 3, which room is free?"
    return first.act in (second.act, "inform") or not (first.whole and second.whole)
