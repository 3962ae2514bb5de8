"""The listener: reads open talk as clauses, and marks what each likes, wants or asks about."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import groupby, pairwise
from math import log
from statistics import mean
from typing import NamedTuple

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, Word, split_words
from graphturn.models.source import ModelSource
from graphturn.models.tagger import A_NAME, load_listener, stops_after
from graphturn.store.names.index import NameIndex
from graphturn.understand.mentions.names import written_names
from graphturn.understand.requests import Phrase
from graphturn.understand.stretches import mended

Chances = Mapping[str, float]

_CHANGE_OF_ACT, _AT_A_STOP = 3.0, 0.5  # what it costs, in log-probability
_SURE = 0.8
_OF_A_QUESTION, _OF_A_REMARK = ("topic", "role", "other", "kind"), ("like", "dislike", "seen", "unseen", "role", "kind")
_OF_A_WISH = ("want", "avoid", "similar", "drop", "same", "different", "limit", "newer", "older", "best", "instead")
_CUES = {
    **dict.fromkeys(("ask", "claim", "know", "opinion"), _OF_A_QUESTION),
    "works": ("want", "avoid", "role", "kind", "other", "several", "limit", "newer", "older", "best"),
    "remark": (*_OF_A_REMARK, "avoid", "drop", "limit"),
    "wish": (*_OF_A_WISH, *_OF_A_REMARK, "other", "several"),
}


class Clause(NamedTuple):
    act: str
    start: int
    end: int
    certainty: float
    phrases: tuple[Phrase, ...]
    unread: tuple[str, ...]  # words that have no cue, and that no such clause in training had

    def marked(self, *cues: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.cue in cues]


class _Tagged(NamedTuple):
    word: Word
    opens: bool
    certainty: float
    begins: Chances  # a marked stretch
    cues: Chances


def listen(text: str, after: str | None, index: NameIndex, models: ModelSource) -> list[Clause]:
    """`after` is `suggested` while a search is going on, and else `answered` or, at the start, None."""
    is_shouted = text.isupper() and text.isascii() and len(text.split()) > 2  # so its capitals mark no name
    text = text.lower() if is_shouted else text
    words, listener = _with_names_hidden(text, index), models.shared(load_listener)
    stops = stops_after(text, words)
    tags = listener.tag([word.text + stop for word, stop in zip(words, stops, strict=True)], after)
    acts = _likeliest_acts(tags["act"], stops)
    clauses: list[tuple[str, list[_Tagged]]] = []
    for place, (word, act) in enumerate(zip(words, acts, strict=True)):
        opens = tags["turn"][place]["start"] > 0.5
        tagged = _Tagged(word, opens, tags["act"][place][act], tags["name"][place], tags["cue"][place])
        if clauses and clauses[-1][0] == act and not (opens and act in ("ask", "claim")):
            clauses[-1][1].append(tagged)
        else:
            clauses.append((act, [tagged]))
    return [_clause(text, act, own, listener.plain_words, index) for act, own in clauses if act != "none"]


def _with_names_hidden(text: str, index: NameIndex) -> list[Word]:
    words = split_words(text)
    for place, (word, following) in enumerate(pairwise(words)):
        if word.text == POSSESSIVE and following.text in LEXICON.articles:  # nobody owns "a classic"
            words[place] = word._replace(text="is")
    for first, last in reversed(written_names(text, words, index)):
        words[first:last] = [Word(A_NAME, words[first].start, words[last - 1].end)]
    return words


def _likeliest_acts(chances: Sequence[Chances], stops: Sequence[str]) -> list[str]:
    """Viterbi's path, so that one doubtful word does not cut a clause in three."""
    paths: dict[str, tuple[float, list[str]]] = {}
    for own, stop in zip(chances, ["", *stops], strict=False):
        total, path = max(paths.values(), default=(0.0, []))
        changed = (total - (_AT_A_STOP if stop else _CHANGE_OF_ACT), path)
        before = {act: max(paths.get(act, changed), changed) for act in own}
        paths = {act: (before[act][0] + log(own[act] + 1e-9), [*before[act][1], act]) for act in own}
    return max(paths.values(), default=(0.0, []))[1]


def _clause(text: str, act: str, words: Sequence[_Tagged], familiar: Set[str], index: NameIndex) -> Clause:
    marked = [one for one in _phrases(text, act, words) if one.text not in LEXICON.articles]
    phrases = mended(text, words[0].word.start, marked, index)
    plain = [one for one in words if not any(own.start <= one.word.start < own.end for own in phrases)]
    # A wish may come with any story. In a question, a word more makes another question.
    open_to_doubt = (
        one.word for one in plain if act in ("ask", "claim") or one.cues["none"] < _SURE or one.word.text[0].isdigit()
    )
    unread = (text[one.start : one.end] for one in open_to_doubt if f"{act} {one.text}" not in familiar and _tells(one))
    certainty = mean(one.certainty for one in words)
    return Clause(act, words[0].word.start, words[-1].word.end, certainty, phrases, tuple(unread))


def _tells(word: Word) -> bool:
    """A slip of the finger does not."""
    is_a_word = word.text == A_NAME or word.text[0].isdigit() or bool(lemmas(word.text))
    return is_a_word and (word.text not in LEXICON.function_words or word.text in LEXICON.negations)


def _phrases(text: str, act: str, words: Sequence[_Tagged]) -> Iterator[Phrase]:
    """A stretch has one cue, by the vote of its words, among those that such a clause can have."""
    starts = [place for place, one in enumerate(words) if not place or one.begins["inside"] < 0.5]
    for _, run in groupby(enumerate(words), lambda pair: sum(start <= pair[0] for start in starts)):
        own, votes = [one for _, one in run], Counter[str]()
        for one in own:
            votes.update(one.cues)
        if votes["none"] < votes.total() / 2 and (cue := max(_CUES.get(act, ()), key=votes.__getitem__, default=None)):
            start, end = own[0].word.start, own[-1].word.end
            yield Phrase(cue, text[start:end], start, end)
