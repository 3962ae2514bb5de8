"""A reply as terms: names, pronouns, words that name a relation, other words, and marks."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Literal

from graphturn.core.results import Entity
from graphturn.core.schema import Step
from graphturn.core.text import split_words
from graphturn.understand.claims.vocabulary import HARMLESS, WORDS, forms

Form = Literal["word", "mark", "name", "pronoun", "cue", "stranger", "idiom"]

_MARK = re.compile(r"[.!?…]+|[,;:()\n—–]|(?<=\s)-+(?=\s)|--")
_CONTRACTION = re.compile(r"(.+?)(n't|'re|'m|'ve|'d|'ll)")
_IDIOMS = {"".join(words).replace("can't", "cann't") for words in WORDS.idioms}
_DENIALS = {"".join(words) for words in WORDS.denials}
_CLIPPED = {"ca": "can", "wo": "will", "ai": "is", "sha": "shall"}
_WITHOUT_APOSTROPHE = re.compile(r"(?:do|does|did|is|was|were|are|has|have|had|could|would|should|ca)nt")


@dataclass(eq=False)
class Term:
    text: str  # folded
    start: int
    end: int
    form: Form = "word"
    entities: list[Entity] = field(default_factory=list)  # it means one of them, or all if it is `plural`
    plural: bool = False
    kind: str | None = None  # what a pronoun can stand for
    relations: Collection[str] = ()  # what a cue may name
    is_firm: bool = False  # the cue can mean little else, as "direct" and unlike "make"
    is_proper: bool = False  # of a name: a person or a work, and not a value such as a genre
    roles: frozenset[Step] = frozenset()  # of a name: the relations that it is known to have
    names_elsewhere: bool = False  # the graph has an entity of this name, but not near the others

    @property
    def is_entity(self) -> bool:
        return self.form in ("name", "pronoun")

    @property
    def is_value(self) -> bool:
        return bool(self.entities) and all(entity.datatype for entity in self.entities)

    @property
    def is_harmless(self) -> bool:
        return self.form in ("mark", "idiom") or self.among(HARMLESS)

    def among(self, words: Collection[str]) -> bool:
        """In any inflection. A name is no word."""
        return self.form in ("word", "cue") and any(form in words for form in forms(self.text))


def split_terms(text: str) -> list[Term]:
    return list(_terms(text))


def _terms(text: str) -> Iterator[Term]:
    end = 0
    for word in split_words(text):
        yield from _marks(text, end, word.start)
        end = word.end
        spelt = word.text[:-1] + "'t" if _WITHOUT_APOSTROPHE.fullmatch(word.text) else word.text
        if match := _CONTRACTION.fullmatch(spelt):
            middle = max(word.start + 1, word.end - len(match[2]))
            yield Term(_CLIPPED.get(match[1], match[1]), word.start, middle)
            yield Term(match[2], middle, word.end)
        else:
            yield Term(word.text, word.start, word.end)
    yield from _marks(text, end, len(text))


def _marks(text: str, start: int, end: int) -> Iterator[Term]:
    for match in _MARK.finditer(text, start, end):
        mark = "?" if "?" in match[0] else "." if match[0][0] in ".!…\n" else match[0] if match[0] in ";()" else ","
        yield Term(mark, match.start(), match.end(), "mark")


def idiom_at(terms: list[Term], place: int) -> tuple[Term, int] | None:
    for length in range(5, 1, -1):
        own = terms[place : place + length]
        spelt = "".join(term.text for term in own) if sum(term.form == "word" for term in own) == length else ""
        if spelt in _IDIOMS:
            return joined(own, "idiom"), length
        if spelt in _DENIALS:
            return Term("not", own[0].start, own[-1].end), length
    return None


def joined(terms: list[Term], form: Form) -> Term:
    return Term(" ".join(term.text for term in terms if term.form != "mark"), terms[0].start, terms[-1].end, form)
