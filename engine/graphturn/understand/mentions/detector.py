"""The default detector."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import Word, fold, is_negative, places_of, split_words
from graphturn.models.source import ModelSource
from graphturn.models.tagger import load_tagger, stops_after
from graphturn.store.names.index import NameIndex
from graphturn.understand.jargon import Jargon
from graphturn.understand.mentions.anaphors import find_anaphors, read_anaphor
from graphturn.understand.mentions.dialect import Dialect
from graphturn.understand.mentions.names import Tags, find_names, other_hearings, written_names
from graphturn.understand.mentions.spans import Detection, Form, Span, TaggedWord, overlapping
from graphturn.understand.mentions.titles import with_given_title, with_whole_titles
from graphturn.understand.times.finding import DAY_WORDS, find_times

_SURE_OF_KIND = 0.6
_FOR_TAGGER = LEXICON.shorthand | {DAY_WORDS["unclear"]: "monday"}
_ASKING = {"ask", "check", "describe", "agenda", "tell"}
_SHARED_CUE, _OF_STRETCHES = 0.3, ("time", "old", "extra", "value", "attribute", "retract", "all")
_NO_TIMES = ("seats", "on_floor", "equipment")
_HIDDEN = "\0"  # stands in for a name's words while times are looked for


class TaggingDetector:
    def __init__(self, index: NameIndex, models: ModelSource, dialect: Dialect, jargon: Jargon) -> None:
        self._index, self._models, self._dialect, self._jargon = index, models, dialect, jargon

    def detect(
        self, heard: Sequence[str], *, awaiting: str | None, now: datetime, given: Sequence[str] | None = None
    ) -> Detection:
        text, dialect = heard[0], self._dialect
        plain = dialect.mended(split_words(text), heard, awaiting, self._index)
        asked = None if awaiting == "repeat" else awaiting
        starts = dialect.starts(text, plain, self._index)
        tags, familiar = self._tags(text, plain, starts, asked), self._models.shared(load_tagger).plain_words
        words = self._with_bare_checks(tuple(_tagged_words(plain, tags, starts, familiar)))
        names: Sequence[Span] = [
            _name(text, plain, first, last, tags["kind"], heard[1:])
            for first, last in self._names(text, plain, words, tags["name"], awaiting)
        ]
        names = with_whole_titles(
            text, words, list(filter(None, (self._as_meant(span, words, awaiting) for span in names)))
        )
        words = _with_names_turned_down(words, names)
        words, names = dialect.with_introduction(text, words, names, awaiting)
        names = with_given_title(text, words, [_as_speaker(span, words) for span in names], awaiting, self._jargon)
        named = [any(span.start <= word.start < span.end for span in names) for word in words]
        visible = [
            replace(word, text=_HIDDEN) if hidden or word.cue in _NO_TIMES else word
            for word, hidden in zip(words, named, strict=True)
        ]
        times = find_times(visible, text, now, awaiting=awaiting if len(words) <= 3 else None)
        if given is not None:
            # The speaker's name and a new title still matter to understanding, so they follow the given ones.
            spans = list(_given(text, plain, given, names, heard[1:]))
            spans += [one for one in names if one.form in ("speaker", "title") and not overlapping(one, spans)]
            return Detection(text, words, tuple(spans), tuple(times))
        taken = [
            hidden or any(one.start <= word.start < one.end for one in times)
            for word, hidden in zip(words, named, strict=True)
        ]
        spans = sorted([*names, *find_anaphors(text, words, taken, self._jargon)], key=lambda span: span.start)
        return Detection(text, words, tuple(spans), tuple(times))

    def _names(
        self, text: str, plain: Sequence[Word], words: Sequence[TaggedWord], tags: Tags, awaiting: str | None
    ) -> list[tuple[int, int]]:
        """A long name that is written as such is one name, though its parts be names too."""
        found = [guess[:2] for guess in find_names(text, words, tags, self._index, awaiting, self._jargon)]
        for first, last in written_names(text, plain, self._index) if not text.islower() else ():
            apart = [(start, end) for start, end in found if end <= first or last <= start]
            is_within = all(first <= start and end <= last for start, end in found if (start, end) not in apart)
            found = sorted([*apart, (first, last)]) if last - first > 2 and is_within else found
        return found

    def _as_meant(self, span: Span, words: Sequence[TaggedWord], awaiting: str | None) -> Span | None:
        """Only a change has a title or a place, and a place that the graph holds as a room is that room."""
        if span.form not in ("title", "place"):
            return span
        acts = {word.act for word in words if span.start <= word.start < span.end}
        if span.form == "title":
            return span if awaiting == "title" or not acts <= _ASKING else replace(span, form="name")
        (known,) = self._index.exact([fold(span.text)])
        is_a_room = any(one.entity.type in ("room", "office") for one in known)
        is_a_room = is_a_room or next((word.text for word in words if word.start >= span.end), "") == "room"
        if is_a_room or acts.isdisjoint({*self._jargon.writes, "inform"}):
            is_a_word = not (known or is_a_room) and span.text.islower() and all(map(lemmas, fold(span.text)))
            return None if is_a_word else replace(span, form="name", kind="room" if is_a_room else None)
        return span

    def _tags(self, text: str, words: Sequence[Word], starts: Sequence[int], asked: str | None) -> dict[str, Tags]:
        tagger, stopped = self._models.shared(load_tagger), zip(words, stops_after(text, words), strict=True)
        texts = [_FOR_TAGGER.get(word.text, word.text) + stop for word, stop in stopped]
        parts = [tagger.tag(texts[start:end], asked) for start, end in pairwise([*starts, len(words)])]
        return {head: [tag for part in parts for tag in part[head]] for head in parts[0]}

    def _with_bare_checks(self, words: tuple[TaggedWord, ...]) -> tuple[TaggedWord, ...]:
        """ "Is it a comedy?" looks like idle talk to the tagger; that the graph holds its last word shows otherwise."""
        idle = len(words) > 2 and words[0].act == "other" and words[0].text in LEXICON.auxiliaries
        if idle and words[1].text in LEXICON.pronouns and self._index.exact([[words[-1].text]])[0]:
            return tuple(replace(word, act="check", certainty=0.9) for word in words)
        return words


def _tagged_words(
    words: Sequence[Word], tags: dict[str, Tags], starts: Sequence[int], familiar: Set[str]
) -> Iterator[TaggedWord]:
    for place, (word, acts, turn, cues) in enumerate(zip(words, tags["act"], tags["turn"], tags["cue"], strict=True)):
        act, cue = max(acts, key=acts.__getitem__), _cue(cues)
        yield TaggedWord(
            *word,
            None if act == "none" else act,
            turn["start"] > 0.5,
            None if cue == "none" else cue,
            acts[act],
            bisect_right(starts, place),
            not familiar or _FOR_TAGGER.get(word.text, word.text) in familiar,
        )


def _with_names_turned_down(words: tuple[TaggedWord, ...], names: Sequence[Span]) -> tuple[TaggedWord, ...]:
    """ "But not in Birch" is no extra: a request can do without a room or a guest."""
    extra = [word for word in words if word.cue == "extra"]
    rest = {word.text for word in extra if not overlapping(Span("", word.start, word.end), names)}
    small = LEXICON.prepositions | LEXICON.articles | LEXICON.joining_words | LEXICON.excluding_words
    is_refusal = len(rest) < len(extra) and rest <= small and not rest.isdisjoint(LEXICON.excluding_words)
    return tuple(replace(word, cue=None) if is_refusal and word in extra else word for word in words)


def _cue(chances: Mapping[str, float]) -> str:
    """In "where is my office" either word may carry the cue, so neither need be likelier with it than without."""
    cue = max((one for one in chances if one != "none"), key=chances.__getitem__)
    is_enough = chances[cue] > (chances["none"] if cue in _OF_STRETCHES else min(chances["none"], _SHARED_CUE))
    return cue if is_enough else "none"


def _name(text: str, words: Sequence[Word], first: int, last: int, kinds: Tags, alternatives: Sequence[str]) -> Span:
    votes: Counter[str] = Counter()
    for tag in kinds[first:last]:
        votes.update({kind: share for kind, share in tag.items() if kind != "none"})
    kind, weight = votes.most_common(1)[0]
    if kind == "title" and first and words[first - 1].text == "with" and words[first].text not in LEXICON.articles:
        kind = "person"
    if kind == "speaker" and kinds[first]["speaker"] < kinds[first]["none"] and last - first > 2:
        kind = "thing"  # a title such as "My Name Is Nobody"
    form: Form = (
        "speaker" if kind == "speaker" else "title" if kind == "title" else "place" if kind == "place" else "name"
    )
    sure = weight / votes.total() >= _SURE_OF_KIND and weight > 0.3 * (last - first)
    form = form if weight > 0.3 * (last - first) else "name"
    start, end = words[first].start, words[last - 1].end
    start -= text[start - 1 : start] == "-" and is_negative(text, start)
    hint = {"speaker": "person", "title": "event"}.get(kind, kind) if sure or form != "name" else None
    return Span(text[start:end], start, end, form, hint, hearings=other_hearings(words, first, last, alternatives))


def _as_speaker(span: Span, words: Sequence[TaggedWord]) -> Span:
    """A name that the index found inside an introduction is the speaker's."""
    own = [word for word in words if span.start <= word.start < span.end]
    introduced = span.form == "name" and span.kind in ("person", None) and all(word.act == "introduce" for word in own)
    return replace(span, form="speaker", kind="person") if introduced else span


def _lowered(text: str) -> str:
    """Letter for letter, so that places stay the same: "İ" in lower case is two."""
    return "".join(letter.lower()[0] for letter in text)


def _given(
    text: str, words: Sequence[Word], given: Sequence[str], names: Sequence[Span], alternatives: Sequence[str]
) -> Iterator[Span]:
    """A string that is given twice is looked for twice; where the text has it once, both mentions share the place."""
    seen: Counter[str] = Counter()
    for mention in given:
        matches = [(start, start + len(mention)) for start in places_of(_lowered(mention), _lowered(text))]
        start, end = matches[min(seen[mention.lower()], len(matches) - 1)] if matches else (-1, -1)
        seen[mention.lower()] += 1
        span = Span(mention, start, end)
        detected = overlapping(span, names)
        fields = read_anaphor(fold(mention))
        if fields and not (detected and (detected.start, detected.end) == (start, end)):
            yield replace(span, **fields)
            continue
        places = [place for place, word in enumerate(words) if start <= word.start < end]
        if places:
            span = replace(span, hearings=other_hearings(words, places[0], places[-1] + 1, alternatives))
        yield (
            replace(span, kind=detected.kind, form="speaker" if detected.form == "speaker" else "name")
            if detected
            else span
        )
