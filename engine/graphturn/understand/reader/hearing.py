"""An utterance as the reader takes it in: its words, and the entities that some of them name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Literal, NamedTuple, Protocol

from rapidfuzz.distance import DamerauLevenshtein

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import POSSESSIVE, Word, fold, is_other_number, other_names, sign_at, split_words
from graphturn.store.names.index import Named
from graphturn.understand.reader.outline import Places
from graphturn.understand.reader.reading import Said

MOST_WORDS = 64
LONGEST_NAME = 14  # words

_SYMBOL = re.compile(r"[<>]=?|!?=|(?<=\s)[*/+](?=\s)")
_MOST_NAMESAKES, _MOST_RECENT = 12, 3
_POINTING = ("this", "that", "there")

How = Literal["exact", "near", "earlier", "listed"]  # of those spoken of earlier one is meant, and of those listed all


class Hit(NamedTuple):
    start: int  # in words
    end: int
    entity: Entity
    how: How
    places: Places = frozenset()


class Finder(Protocol):
    def exact(self, phrases: Sequence[Sequence[str]]) -> list[list[Named]]: ...

    def with_word(self, word: str) -> list[Entity]:
        """Those that have it in their name, or a near spelling of it."""

    def places(self, entities: Sequence[Entity]) -> list[Places]: ...


@dataclass(frozen=True)
class Heard:
    text: str
    words: tuple[Word, ...]
    hits: tuple[Hit, ...] = ()
    dangling: tuple[range, ...] = ()  # words such as "the fifth one", that point back at nothing

    def said(self, start: int, end: int, *, is_operand: bool = False) -> Said:
        """With the signs around its words, as in "-$5" and "20%". The "minus" before an operand is no sign."""
        first, last = self.words[start].start, self.words[end - 1].end
        before = re.search(r"(?:(?<![^\s(])[-−])?[$€£]?\.?\Z", self.text[max(first - 3, 0) : first])
        after = re.match(r" ?[%€]|°[CF]?", self.text[last : last + 2])
        signs = before[0] if before and self.text[first].isdecimal() else ""
        is_number = self.text[first].isdecimal() or self.words[start].text in LEXICON.number_words
        if is_number and not is_operand and start and self.words[start - 1].text in ("minus", "negative"):
            signs = "minus "
        return Said(signs + self.text[first:last] + (after[0] if after else sign_at(self.text, last)), start, end)


def words_of(text: str) -> tuple[Word, ...]:
    symbols = (Word(match[0], match.start(), match.end()) for match in _SYMBOL.finditer(text))
    return tuple(sorted([*split_words(text), *symbols], key=lambda word: word.start))


def heard(text: str, finder: Finder, linked: Sequence[Hit] = ()) -> Heard:
    """`linked` are the linker's, for what is misheard or was spoken of before."""
    words = words_of(text)
    hits = list(_exact(text, words, finder))
    covered = {place for hit in hits for place in range(hit.start, hit.end)}
    for place, word in enumerate(words):
        is_long_enough = len(word.text) > 2 or (len(word.text) == 2 and word.text.isalpha() and not lemmas(word.text))
        if place not in covered and is_long_enough and word.text not in LEXICON.function_words:
            near = [_widened(place, entity, words) for entity in finder.with_word(word.text)[:_MOST_NAMESAKES]]
            # An everyday word that is in several names, as "sequel" is, names none of them.
            is_a_first_name = any(
                one.entity.type == "person" and word.text in fold(one.entity.name)[:1] for one in near
            )
            is_everyday = near[1:] and text[word.start].islower() and lemmas(word.text) and not is_a_first_name
            hits += [hit for hit in near if not is_everyday or hit.end - hit.start > 1]
    hits = list(dict.fromkeys(hits))
    # In "the Moon missions" only "Moon" is a name, though the linker was given all of it.
    own = [hit for hit in hits if hit.how == "exact"]
    hits += [
        hit
        for hit in linked
        if not any(one.entity == hit.entity and hit.start <= one.start and one.end <= hit.end for one in own)
    ]
    entities = list(dict.fromkeys(hit.entity for hit in hits))
    places = dict(zip(entities, finder.places(entities), strict=True))
    return Heard(text, words, tuple(hit._replace(places=places[hit.entity]) for hit in hits))


def _widened(place: int, entity: Entity, words: Sequence[Word]) -> Hit:
    """Over the words around it that are in the name too."""
    parts = fold(entity.name)

    def is_in_it(other: int) -> bool:
        word = words[other].text
        is_clipped = len(word) > 2 and word.isalpha() and any(part.startswith(word) for part in parts)  # "sales rep"
        slips = len(word) > 4 and word.isalpha()
        return is_clipped or any(DamerauLevenshtein.distance(word, part) <= slips for part in parts)

    before = takewhile(is_in_it, range(place - 1, max(place - len(parts), -1), -1))
    after = takewhile(is_in_it, range(place + 1, min(place + len(parts), len(words))))
    telling = [one for one in (*before, place, *after) if words[one].text not in LEXICON.function_words]
    return Hit(min(telling), max(telling) + 1, entity, "near")


def pointing(
    text: str, recent: Sequence[Entity], speaker: Entity | None = None, listed: Sequence[Entity] = ()
) -> Iterator[Hit]:
    """What each pronoun may stand for, the likeliest first. The reading says what sort of thing it must be."""
    words = [word.text for word in words_of(text)]
    for place, word in enumerate(words):
        pronoun, nth = LEXICON.pronouns.get(word), LEXICON.ordinals.get(word)
        if nth and words[place + 1 : place + 2] == ["one"] and 1 < len(listed) >= nth:
            yield Hit(place - (words[place - 1] == "the"), place + 2, listed[nth - (nth > 0)], "earlier")
        elif pronoun and pronoun.speaker:
            yield from [Hit(place, place + 1, speaker, "earlier")] if speaker else ()
        elif word in _POINTING or (pronoun and not pronoun.plural):
            is_person = pronoun and pronoun.kind == "person"
            fitting = (
                one
                for one in recent
                if not one.type or not pronoun or not pronoun.kind or (one.type == "person") == is_person
            )
            yield from (Hit(place, place + 1, entity, "earlier") for entity in islice(fitting, _MOST_RECENT))


def _exact(text: str, words: Sequence[Word], finder: Finder) -> Iterator[Hit]:
    spans = [
        (start, end, phrase)
        for start in range(len(words))
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1)
        if _may_be_a_name(text, words[start:end])
        for phrase in _phrases([word.text for word in words[start:end]])
    ]
    uses_capitals = any(text[word.start].isupper() and word.text != "i" for word in words[1:])
    for (start, end, _), found in zip(spans, finder.exact([phrase for _, _, phrase in spans]), strict=True):
        first, last = words[start].start, words[end - 1].end
        others = other_names(text[first:last], sign_at(text, last), dict(found)) if found else ()
        for entity, _ in found[:_MOST_NAMESAKES]:
            is_by_chance = uses_capitals and _is_a_title_cut_short(text[first:last], entity)
            if entity not in others and not (is_by_chance or is_other_number(entity.value, text, first, last)):
                yield Hit(start, end, entity, "exact")


def _is_a_title_cut_short(said: str, entity: Entity) -> bool:
    """From someone who gives names their capitals, "words" is not The Words."""
    return said.islower() and bool(lemmas(said)) and entity.name.startswith(("The ", "A ", "An "))


def _may_be_a_name(text: str, words: Sequence[Word]) -> bool:
    """A function word alone is one only with a capital, as "It" and "IT" are."""
    if words[0].text == POSSESSIVE:
        return False
    is_plain = all(word.text in LEXICON.function_words for word in words)
    return not is_plain or (words[0].start > 0 and text[words[0].start].isupper() and words[0].text != "i")


def _phrases(words: list[str]) -> Iterator[list[str]]:
    """As said, and in the other number."""
    yield words
    if len(words) <= 2 and len(words[-1]) > 3 and words[-1].isalpha() and not words[-1].endswith("s"):
        yield [*words[:-1], f"{words[-1]}s"]
    if len(words) <= 3 and (last := words[-1]).endswith("s") and len(last) > 3:
        singulars = {last[:-1], last[:-3] + "y" if last.endswith("ies") else last.removesuffix("es")} - {last}
        yield from ([*words[:-1], singular] for singular in sorted(singulars))
