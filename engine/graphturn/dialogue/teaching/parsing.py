"""Finds a statement's parts. The tagger's marks are where the search starts: they may be missing, or off by a word."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, Word, fold
from graphturn.dialogue.teaching.statement import Mode, Statement
from graphturn.dialogue.teaching.stretches import Stretch, Text
from graphturn.dialogue.teaching.vocabulary import SAYING, SMALL, any_among, is_filler
from graphturn.understand.claims.vocabulary import WORDS
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request

_OWNING = ("my", "his", "her", "its", "their", "our")
_LINKS = frozenset({"is", "are", POSSESSIVE, "be", "am", "i'm", "to", "as", "in", "on", "at", "by", "has", "have"})
_REPORTING = WORDS.social & SAYING.idle
_LONGEST_NOUN = 3  # words


def statements_of(request: Request, is_known: Callable[[str], bool], relation_words: frozenset[str]) -> list[Statement]:
    """One for each relation that is given a value. A later one that names no topic has that of the first."""
    text = replace(Text.of(request), is_known=is_known, relation_words=relation_words)
    first, *others = (_Parts(request, part).statement() for part in _clauses(text))
    return [first, *(one if _has_a_topic(one) else replace(one, topics=first.topics) for one in others)]


def _has_a_topic(statement: Statement) -> bool:
    return any(one.span.is_name or one.span.is_speaker for one in statement.topics)


def _clauses(text: Text) -> list[Text]:
    cuts = [0]
    for one, other in pairwise(text.marked("value")):
        between = text.within(one.end, other.start)
        joint = re.search(r"[,;.] | (?:and|but) ", text.whole[one.end : other.start])
        if joint and not all(is_filler(word.text) for word in between):
            cuts.append(one.end + joint.start())
    return [text.part(start, end) for start, end in pairwise([*cuts, len(text.whole)])]


class _Parts:
    def __init__(self, request: Request, text: Text) -> None:
        self._request, self._text = request, text
        self._attribute = text.marked("attribute")
        # The names that a later turn has given in place of one of its own.
        self._answers = [one for one in request.references if one.links and not Text.of(request).is_placed(one)]

    def statement(self) -> Statement:
        text, old = self._text, self._old()
        marked = self._marked_value()
        old = None if old and marked and _covers([marked], old.start) else old
        topics = self._topics(marked, old)
        if marked and not topics:
            topics, marked = self._topic_within(marked)
        own = [*map(text.extent_of, filter(text.is_placed, topics)), *filter(None, [old])]
        words = self._outside(own)
        value = marked or self._unmarked_value(words, topics)
        noun = self._noun(topics, self._outside([*own, *filter(None, [value])]))
        value = self._from_the_copula(value, noun) if value and noun else value
        words = self._outside([*own, *filter(None, [value])])
        if value and self._answers and self._answers[-1] not in topics:
            value = replace(value, text=self._answers[-1].entities[0].name, reference=self._answers[-1])
        mode = self._mode(words, value, old)
        if mode == "remove" and not value:
            value, old = old, None
        return Statement(
            topics=tuple(topics),
            value=value,
            old=old,
            words=tuple(words),
            telling=frozenset([*noun, *self._telling(words)]),
            weighty=frozenset(filter(self._is_weighty, words)),
            noun=text.spanning(noun).text if noun else "",
            mode=mode,
            is_value_the_doer=self._is_value_the_doer(topics, value, words),
            text=text,
        )

    def _outside(self, stretches: Sequence[Stretch]) -> list[Word]:
        return [word for word in self._text.own if not _covers(stretches, word.start)]

    def _marked_value(self) -> Stretch | None:
        """Several that are listed are one. Of others the last counts, since the speaker has corrected themselves."""
        marks = self._text.marked("value")
        while marks[1:] and not {w.text for w in self._text.within(marks[0].end, marks[1].start)} <= {"and", "a", "an"}:
            marks = marks[1:]
        return self._text.value_at(marks[0].start, marks[-1].end) if marks else None

    def _topic_within(self, value: Stretch) -> tuple[list[Reference], Stretch | None]:
        """In "we have 12 Konbu", the mark of the value may have taken in the name."""
        text = self._text
        inner = [one for one in text.references if one.span.end == value.end and one.span.start > value.start]
        if inner and inner[0].links and self._may_be_topic(inner[0]) and value.text[0].isdigit():
            return inner, text.value_at(value.start, inner[0].span.start)
        return [], value

    def _from_the_copula(self, value: Stretch, noun: Sequence[Word]) -> Stretch | None:
        """In "her title is head of design", all that follows "is" is the value, whatever its marks."""
        between = self._text.within(noun[-1].end, value.start)
        is_longer = between[1:] and between[0].text in ("is", "to") and not is_filler(between[1].text)
        is_longer = (
            is_longer and not value.text[0].isdigit() and not _covers(self._text.marked("old"), between[1].start)
        )
        return self._text.value_at(between[1].start, value.end) if is_longer else value

    def _old(self) -> Stretch | None:
        text = self._text
        rejected = [text.stretch_of(one) for one in self._request.rejected if text.is_placed(one)]
        if marks := [*text.marked("old"), *rejected]:
            return text.value_at(marks[-1].start, marks[-1].end)
        found = re.search(r"(?:, ?not|\band not|instead of|rather than) ([^,]+)$|\bfrom (\S+) to\b", text.whole, re.I)
        is_free = found and not _covers(text.marked("value"), found.start(found.lastindex or 0))
        return text.value_at(*found.span(found.lastindex or 0)) if found and is_free else None

    def _topics(self, value: Stretch | None, old: Stretch | None) -> list[Reference]:
        text, taken = self._text, [one for one in (value, old) if one]
        free = [one for one in text.references if not _covers(taken, one.span.start) and self._may_be_topic(one)]
        free = [one for one in free if not _covers(self._attribute, one.span.start)] or free
        if not free:
            return self._answers[-1:]
        owners = [one for one in free if self._is_owner(one)]
        names = [one for one in free if one.span.is_name and (one.links or not one.span.text.isdecimal())]
        # In "I hear she has moved", it is not the speaker.
        people = sorted((one for one in free if one.span.kind == "person"), key=lambda one: one.span.is_speaker)
        chosen = (owners or (names if value or free[2:] else []) or (people if value else []) or free)[0]
        return self._listed_with(chosen, free)

    def _may_be_topic(self, reference: Reference) -> bool:
        """A value and a relation's word may be names in the graph too."""
        is_value = bool(reference.entities) and all(one.datatype for one in reference.entities)
        is_word = reference.span.is_name and set(fold(reference.span.text)) <= self._text.relation_words
        following = [word.text for word in self._text.within(reference.span.end, len(self._text.whole))[:1]]
        only_reports = reference.span.text.lower() == "i" and any_among(following, _REPORTING)  # "I meant Bo"
        return not (is_value or is_word or only_reports or reference.span.text.lower() in ("you", "we", "that", "this"))

    def _listed_with(self, chosen: Reference, free: Sequence[Reference]) -> list[Reference]:
        """ "Ann and Bo"."""
        runs = [[free[0]]]
        for one, other in pairwise(free):
            is_listed = self._text.whole[one.span.end : other.span.start].strip() in ("and", ", and", "&", ",")
            is_alike = one.span.kind == other.span.kind or one.span.is_speaker or other.span.is_speaker
            runs[-1:] = [[*runs[-1], other]] if is_listed and is_alike else [runs[-1], [other]]
        run = next(run for run in runs if chosen in run)
        return run if re.search(r"\band\b|&", self._text.whole[run[0].span.end : run[-1].span.start]) else [chosen]

    def _is_owner(self, reference: Reference) -> bool:
        span, text = self._text.extent_of(reference), self._text
        after, before = text.within(span.end, len(text.whole))[:1], text.within(0, span.start)
        before = [word for word in before if word.text not in LEXICON.articles]
        follows_of = (
            bool(before[1:]) and before[-1].text in ("of", "for") and before[-2] in self._nouns_before(span.start)
        )
        return span.text.lower() in _OWNING or [word.text for word in after] == [POSSESSIVE] or follows_of

    def _nouns_before(self, start: int) -> list[Word]:
        """The noun of "the price of ...". In "Ann is head of ..." there is none, since the topic has come."""
        text = self._text
        before = [word for word in text.within(0, start) if word.text not in LEXICON.articles][:-1]
        noun = list(takewhile(self._may_be_in_a_noun, reversed(before)))[::-1]
        earlier = [one for one in text.references if one.span.is_name and one.span.end <= start and one.links]
        earlier = [one for one in earlier if self._may_be_topic(one)]
        return noun if all(_covers(text.marked("value"), one.span.start) for one in earlier) else []

    def _may_be_in_a_noun(self, word: Word) -> bool:
        if word.text in SMALL or _covers(self._text.marked("value"), word.start):
            return False
        is_marked = _covers(self._attribute, word.start) and not any_among([word.text], SAYING.replacing)
        return word.text in self._text.relation_words or is_marked or not is_filler(word.text)

    def _noun(self, topics: Sequence[Reference], words: Sequence[Word]) -> list[Word]:
        text = self._text
        if not (topics and text.is_placed(owner := topics[-1]) and self._is_owner(owner)):
            return []
        span = text.extent_of(owner)
        after = [word for word in text.within(span.end, len(text.whole)) if word.text not in (POSSESSIVE, "new")]
        noun = self._nouns_before(span.start) if text.within(0, span.start)[1:] else []
        if span.text.lower() in _OWNING or text.whole[span.end : span.end + 1] in "'’`":
            noun = list(takewhile(lambda word: word in words and self._may_be_in_a_noun(word), after))
        # "Ann's sitting in ..." and "Ann's moved to ..." have a verb.
        is_verb = bool(noun) and noun[0] in after and noun[0].text.endswith(("ing", "ed")) and not noun[1:]
        is_verb = is_verb and not any(word.text in ("is", "was") for word in after[1:2])
        return [] if is_verb or len(noun) > _LONGEST_NOUN else [word for word in noun if word in words]

    def _unmarked_value(self, words: Sequence[Word], topics: Sequence[Reference]) -> Stretch | None:
        """A number, another name, or what follows "is", "to" or the verb."""
        text = self._text
        free = [word for word in words if not _covers([*self._attribute, *text.marked("retract")], word.start)]
        content = [word for word in free if not (is_filler(word.text) and not text.is_named(word))]
        content = [word for word in content if word.text not in text.relation_words]
        begins = self._start_of_the_value(words, topics)
        tail = [word for word in content if word.start >= begins]
        for own in (tail, content):
            if digits := [word for word in own if word.text[0].isdigit()]:
                return text.value_at(digits[0].start, digits[-1].end)
            if names := [word for word in own if text.is_named(word)]:
                # "Head of design" has a name in it, and "Ann is married to Bo" ends in one.
                between = text.within(own[0].end, names[0].start)
                is_a_part = own is tail and all(word.text == "of" or word.text not in SMALL for word in between)
                return text.value_at((own if is_a_part else names)[0].start, names[-1].end)
            if own is tail and tail:
                return text.value_at(tail[0].start, tail[-1].end)
        return None

    def _start_of_the_value(self, words: Sequence[Word], topics: Sequence[Reference]) -> int:
        text = self._text
        topic = min((one.span.start for one in topics if text.is_placed(one)), default=0)
        links = [word.end for word in words if word.text in _LINKS and self._links_a_value(word, topic)]
        verbs = [word.end for word in words if topics and word.start > topic and not is_filler(word.text)]
        is_only_a_noun = bool(self._noun(topics, words))
        ends = [*links[:1], *(one.end for one in self._attribute)] or verbs[: not is_only_a_noun]
        return max(ends, default=len(text.whole))

    def _links_a_value(self, word: Word, topic: int) -> bool:
        following = self._text.within(word.end, len(self._text.whole))[:1]
        is_owning = word.text == POSSESSIVE and bool(following) and following[0].text in self._text.relation_words
        return word.start >= topic and not (is_owning or (word.text == POSSESSIVE and self._has_a_copula()))

    def _has_a_copula(self) -> bool:
        return any(word.text in ("is", "are", "be", "to") for word in self._text.words)

    def _telling(self, words: Sequence[Word]) -> list[Word]:
        cued = [*self._text.marked("retract"), *self._text.marked("also"), *self._text.marked("extra")]
        own = [word for word in words if not (is_filler(word.text) or _covers(cued, word.start))]
        own = [word for word in own if word.text not in WORDS.kinds - self._text.relation_words]  # "an action film"
        return [word for word in own if _covers(self._attribute, word.start)] if self._attribute else own

    def _is_weighty(self, word: Word) -> bool:
        """A name, a number and a time are never idle."""
        is_timed = bool(self._request.periods or self._request.repetition)
        return not is_filler(word.text) and (is_timed or word.text[0].isdigit() or self._text.is_named(word))

    def _mode(self, words: Sequence[Word], value: Stretch | None, old: Stretch | None) -> Mode | None:
        own = (word.text for word in words if not _covers(self._text.marked("extra"), word.start))
        said = [word for word in own if word not in self._text.relation_words]
        pairs = set(pairwise(word.text for word in self._text.words))
        has_none = not pairs.isdisjoint({("has", "no"), ("have", "no")})
        is_denied = self._is_cued("retract") or has_none or any_among(said, SAYING.retracting | SAYING.negating)
        if is_denied and not (value and old):
            return "remove"
        if self._is_cued("also") or any_among(said, SAYING.adding) or ("as", "well") in pairs:
            return "add"
        return "set" if any_among(said, SAYING.replacing) and not old else None

    def _is_cued(self, cue: str) -> bool:
        return bool(self._text.marked(cue)) if self._request.said_as(cue) else cue in self._request.cues

    def _is_value_the_doer(self, topics: Sequence[Reference], value: Stretch | None, words: Sequence[Word]) -> bool:
        placed = [one for one in topics if self._text.is_placed(one)]
        if not (placed and value):
            return True
        is_passive = any(word.text == "by" for word in words)
        owns = self._text.whole[value.end : value.end + 1] in ("'", "’")
        if self._noun(topics, words) or owns:
            return not owns
        return is_passive == (placed[0].span.start < value.start)


def _covers(stretches: Iterable[Stretch], start: int) -> bool:
    return any(one.start <= start < one.end for one in stretches)
