"""A request's text, and stretches of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, Word, split_words
from graphturn.dialogue.teaching.vocabulary import SMALL, is_filler
from graphturn.understand.claims.vocabulary import WORDS
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Phrase, Request
from graphturn_loaders.records import QUANTITY

# What belongs to a value on either side: the rest of an address, a sign, further groups of digits.
_BEFORE = re.compile(r"(?:[+(]*\d[\d()-]* (?=[(\d]))*[^\s,;:\"“'‘]*$")
_AFTER = re.compile(r"(?:[^\s,;:!?\"”'’]*[\w%)+#])?")
_MORE_DIGITS = re.compile(r"(?:(?<=[\d)]) \d[\d-]*\b)*")
_BETWEEN_ITEMS = re.compile(r"\s*(?:,? and |, |; | & )(?:an? )?", re.IGNORECASE)


@dataclass(frozen=True)
class Stretch:
    text: str
    start: int
    end: int
    reference: Reference | None = None  # of just these words


@dataclass(frozen=True)
class Text:
    whole: str
    words: tuple[Word, ...]
    own: tuple[Word, ...]  # without those of a story around the request
    references: tuple[Reference, ...]
    rejected: tuple[Reference, ...]
    phrases: tuple[Phrase, ...]
    is_known: Callable[[str], bool] = lambda name: False  # whether the graph has an entity of this name
    relation_words: frozenset[str] = frozenset()

    @classmethod
    def of(cls, request: Request) -> Self:
        whole, references = (request.text, request.references) if request.text else request.spelt()
        placed = [one for one in references if _stands_in(whole, one)]
        placed = sorted([*placed, *_speaker_in(whole, placed)], key=lambda one: one.span.start)
        text = cls(whole, tuple(split_words(whole)), (), tuple(placed), request.rejected, request.phrases)
        marked = [(one.start, one.end) for one in request.phrases] + [(one.span.start, one.span.end) for one in placed]
        own = (w for w in text.words if w.text in request.words or any(start <= w.start < end for start, end in marked))
        return replace(text, own=tuple(own))

    def part(self, start: int, end: int) -> Self:
        return replace(
            self,
            whole=self.whole[start:end].rjust(end).ljust(len(self.whole)),
            words=tuple(self.within(start, end)),
            own=tuple(word for word in self.own if start <= word.start < end),
            references=tuple(one for one in self.references if start <= one.span.start < end),
            phrases=tuple(one for one in self.phrases if start <= one.start < end),
        )

    def within(self, start: int, end: int) -> list[Word]:
        return [word for word in self.words if start <= word.start < end]

    def marked(self, cue: str) -> list[Stretch]:
        return [Stretch(one.text, one.start, one.end) for one in self.phrases if one.cue == cue]

    def is_placed(self, reference: Reference) -> bool:
        return _stands_in(self.whole, reference)

    def is_named(self, word: Word) -> bool:
        return any(one.span.is_name and one.span.start <= word.start < one.span.end for one in self.references)

    def unnamed(self, stretch: Stretch) -> list[Word]:
        return [word for word in self.within(stretch.start, stretch.end) if not self.is_named(word)]

    def stretch_of(self, reference: Reference) -> Stretch:
        return Stretch(reference.span.text, reference.span.start, reference.span.end, reference)

    def extent_of(self, reference: Reference) -> Stretch:
        """With a word that says what it is: "the Birch room", "room 12", "the film Alien"."""
        span = reference.span
        before, after = self.within(0, span.start), self.within(span.end, len(self.whole))
        sorts = {span.kind, *LEXICON.honorifics, *(one.type for one in reference.entities)}
        has_article = "the" in [word.text for word in before[-2:]]
        labels = sorts | WORDS.kinds if has_article and span.is_name else sorts
        own = [word for word in (*before[-1:], *after[:1]) if word.text in labels and span.is_name]
        start, end = min([span.start, *(one.start for one in own)]), max([span.end, *(one.end for one in own)])
        return Stretch(self.whole[start:end], start, end, reference)

    def spanning(self, words: Sequence[Word]) -> Stretch:
        return self._at(words[0].start, words[-1].end)

    def value_at(self, start: int, end: int) -> Stretch | None:
        """The value that stands about here, without the words around it that are no part of it."""
        words = self.within(start, end)
        while words[1:] and not self._is_a_name(words) and (shorter := self._trimmed(words)) != words:
            words = shorter
        if not words:
            return None
        start, end = words[0].start, words[-1].end
        before, after = _BEFORE.search(self.whole[: start + 1], 0), _AFTER.match(self.whole, end)
        start = min(before.start(), start) if before else start
        more = _MORE_DIGITS.match(self.whole, after.end() if after else end)
        end = more.end() if more else end
        units = (word for word in self.within(end, len(self.whole))[:1] if word.text not in SMALL)
        return self._at(start, next((one.end for one in units if QUANTITY.fullmatch(self.whole[start : one.end])), end))

    def items(self, stretch: Stretch) -> list[Stretch]:
        """Of a list such as "French and Igbo"."""
        if self.is_known(stretch.text):
            return [stretch]
        marks = list(_BETWEEN_ITEMS.finditer(self.whole, stretch.start, stretch.end))
        starts, ends = [stretch.start, *(one.end() for one in marks)], [*(one.start() for one in marks), stretch.end]
        return [self._at(start, end) for start, end in zip(starts, ends, strict=True) if start < end] or [stretch]

    def _at(self, start: int, end: int) -> Stretch:
        references = (one for one in (*self.references, *self.rejected) if self.is_placed(one))
        reference = next((one for one in references if (one.span.start, one.span.end) == (start, end)), None)
        return Stretch(self.whole[start:end], start, end, reference)

    def _is_a_name(self, words: Sequence[Word]) -> bool:
        """The index finds "Design" under "the design" too."""
        return not self._is_idle(words[0]) and self.is_known(self.spanning(words).text)

    def _is_idle(self, word: Word) -> bool:
        """With a capital, it is a part of a name; and so it is where no space sets it off."""
        stands_apart = " " in self.whole[max(word.start - 1, 0) : word.end + 1] and "@" not in self._token(word)
        return word.text == POSSESSIVE or (is_filler(word.text) and self.whole[word.start].islower() and stands_apart)

    def _token(self, word: Word) -> str:
        return self.whole[: word.start].rpartition(" ")[2] + self.whole[word.start :].partition(" ")[0]

    def _trimmed(self, words: list[Word]) -> list[Word]:
        """Without one word at an edge: an idle one, or one that says what the rest is, as in "room 12"."""
        for edge, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
            is_a_label = edge.text in WORDS.kinds | self.relation_words and "@" not in self._token(edge)
            is_plain = all(word.text[0].isdigit() for word in rest) or self.is_known(self.spanning(rest).text)
            if self._is_idle(edge) or (is_a_label and is_plain):
                return rest
        return words


def _speaker_in(text: str, found: Sequence[Reference]) -> list[Reference]:
    """The detector does not always mark "I" and "I'm"."""
    words = [word for word in split_words(text) if word.text in ("i", "i'm", "i've", "im")]
    words = [word for word in words if not any(one.span.start <= word.start < one.span.end for one in found)]
    return [
        Reference(Span(text[start:end], start, end, "pronoun", "person", is_speaker=True)) for _, start, end in words
    ]


def _stands_in(text: str, reference: Reference) -> bool:
    return reference.span.start >= 0 and text.startswith(reference.span.text, reference.span.start)
