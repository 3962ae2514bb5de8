"""Which of the graph's relations a reply's words name, and which way round."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import contains
from typing import TypeVar

from graphturn.core.english import is_mutual, relation_words, split_name, stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Schema
from graphturn.core.text import fold
from graphturn.core.voice import Voice
from graphturn.models.source import ModelSource
from graphturn.understand.claims.asking import Asker
from graphturn.understand.claims.terms import Term, joined
from graphturn.understand.claims.vocabulary import WORDS, Wording, cue_phrases, forms

T = TypeVar("T")

_VALUES = ("year", "genre", "language", "tag", "rating")
_SURE, _LIKELY = 0.94, 0.86  # the reader's chances


@lru_cache(maxsize=10_000)
def wordings(relation: str, voice: Voice) -> tuple[Wording, ...]:
    own = " ".join(split_name(relation))
    found = [wording for wording in WORDS.relations if own in wording.names]
    others = {(voice.noun(relation) or "").lower(), *voice.aliases(relation)}
    return tuple(found or [wording for wording in WORDS.relations if not others.isdisjoint(wording.names)][:1])


@lru_cache(maxsize=10_000)
def _spellings(relation: str, voice: Voice) -> list[list[frozenset[str]]]:
    """For each of its names, the stems of each word that tells."""
    names = (" ".join(split_name(relation)), voice.label(relation), *voice.aliases(relation))
    found = [[stems(word) for word in fold(name) if word not in LEXICON.prepositions and stems(word)] for name in names]
    return [own for own in found if own]


@lru_cache(maxsize=16)
def _by_stem(relations: tuple[str, ...], voice: Voice) -> dict[str | Wording, set[str]]:
    found: dict[str | Wording, set[str]] = {}
    for relation in relations:
        own = (stem for name in _spellings(relation, voice) for word in name for stem in word)
        keys: list[str | Wording] = [*own, *wordings(relation, voice)]
        for key in keys:
            found.setdefault(key, set()).add(relation)
    return found


@lru_cache(maxsize=16)
def _by_first_word(relations: tuple[str, ...]) -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """Each relation's name, without the words at its ends that say little: "job title", "founded"."""
    found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for relation in relations:
        words = fold(" ".join(split_name(relation)))
        telling = [place for place, word in enumerate(words) if stems(word) and word not in LEXICON.prepositions]
        if telling:
            found.setdefault(words[telling[0]], []).append((tuple(words[telling[0] : telling[-1] + 1]), relation))
    return found


class Relations:
    def __init__(
        self, schema: Schema, voice: Voice, models: ModelSource | None = None, asker: Callable[[], Asker] | None = None
    ) -> None:
        """Without the last two, words that no pack and no relation's name has are never understood."""
        self._voice, self.models, self._asker = voice, models, asker
        self._named = _by_stem((*schema, *(("start", "end") if "attendee" in schema else ())), voice)
        self._spelt = _by_first_word(tuple(schema))

    def cue(self, terms: Sequence[Term], place: int) -> tuple[Term, int] | None:
        """The longest phrase at this place that names a relation, of this graph or of a pack, and its length."""

        def starting(phrases: Mapping[str, Sequence[tuple[tuple[str, ...], T]]]) -> list[tuple[tuple[str, ...], T]]:
            return [
                (phrase, meaning)
                for form in forms(terms[place].text)
                for phrase, meaning in phrases.get(form, ())
                if len(phrase) <= len(terms) - place
                and all(one.among((word,)) for word, one in zip(phrase, terms[place:], strict=False))
            ]

        listed, spelt = starting(cue_phrases()), starting(self._spelt)
        length = max((len(phrase) for phrase, _ in (*listed, *spelt)), default=1)
        cue = joined(list(terms[place : place + length]), "cue")
        listed, spelt = (
            [one for one in listed if len(one[0]) == length],
            [one for one in spelt if len(one[0]) == length],
        )
        is_plain = length == 1 and cue.among(WORDS.plain | WORDS.speakers)
        roots = (
            [] if is_plain or (listed and length > 1) else [stem for word in cue.text.split() for stem in stems(word)]
        )
        by_root = {relation for stem in roots for relation in self._named.get(stem, ())}
        named = {relation for _, relation in spelt if not is_plain or relation_words(relation).verb}
        if not (listed or named or by_root):
            return None
        cue.relations = {*(named if length > 1 and named else named | by_root)}
        cue.relations |= {relation for _, wording in listed for relation in self._named.get(wording, ())}
        is_role = any(phrase in (*wording.does, *wording.subject_does) for phrase, wording in listed)
        is_loose = any(phrase in wording.cues for phrase, wording in listed) or cue.among(WORDS.social)
        cue.is_firm = bool(named) or ((is_role or bool(by_root)) and not is_loose)
        return cue, length

    def is_outbid(self, relation: str, cues: Sequence[Term]) -> bool:
        """ "President" is a part of `vice_president`, but the whole of `president`."""
        said = {stem for cue in cues for word in cue.text.split() for stem in stems(word)}

        def share(name: str) -> float:
            return max(
                (sum(bool(word & said) for word in own) / len(own) for own in _spellings(name, self._voice)), default=0
            )

        rivals = set.intersection(*(set(cue.relations) for cue in cues))
        return not wordings(relation, self._voice) and share(relation) < max(map(share, rivals), default=0)

    def doer(self, fact: Fact, cue: Term) -> Entity | None:
        """The end that does what the cue says, or is what it names. None where the cue may stand either way round."""
        if fact.object.datatype or is_mutual(fact.relation):
            return None
        said = cue.text.split()
        for wording in wordings(fact.relation, self._voice):
            for phrases, end in (
                (wording.does, fact.object),
                (wording.subject_does, fact.subject),
                (wording.cues, None),
            ):
                if any(len(one) == len(said) and all(map(contains, map(forms, said), one)) for one in phrases):
                    return end
        verb = relation_words(fact.relation).verb
        return fact.object if verb is None or verb.endswith(" by") else fact.subject

    def is_linked_by(self, fact: Fact, link: str, statement: str, forward: bool) -> bool:
        """Whether a preposition or "is" alone states the fact, as in "x is in y"."""
        if known := wordings(fact.relation, self._voice):
            return any(link in wording.links for wording in known)
        words = split_name(fact.relation)
        if all(word in LEXICON.prepositions or word in LEXICON.function_words for word in words):
            return link in words and forward
        return link != "with" and self._chance(fact, statement, forward) > _LIKELY

    def is_meant_by(self, fact: Fact, statement: str, forward: bool, *, surely: bool) -> bool:
        """Whether the reader takes the statement, with its ends as x and y, for this fact."""
        return self._chance(fact, statement, forward) > (_SURE if surely else _LIKELY)

    def linked_by(self, link: str) -> set[str]:
        return {name for wording in WORDS.relations if link in wording.links for name in self._named.get(wording, ())}

    def suiting(self, facts: Sequence[Fact], entity: Entity) -> frozenset[str]:
        own = {wording for fact in facts if fact.subject == entity for wording in wordings(fact.relation, self._voice)}
        return next((wording.suits for wording in WORDS.relations if wording.suits and wording in own), frozenset())

    def kind(self, fact: Fact, entity: Entity) -> str | None:
        end = "subject" if entity == fact.subject else "object"
        entry = self._voice.entry(fact.relation, fact.subject)
        kind = getattr(entry, end, None)
        if kind == "person" or any(wording.person == end for wording in wordings(fact.relation, self._voice)):
            return "person"
        return kind and ("value" if kind in _VALUES else "thing")

    def _chance(self, fact: Fact, statement: str, forward: bool) -> float:
        return self._asker().chance(fact, statement, is_forward=forward) if self._asker else 0
