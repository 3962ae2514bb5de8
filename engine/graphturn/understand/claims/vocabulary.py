"""The words by which claims are read, from the common pack."""

from functools import cache
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from graphturn.core.caches import forgettable_cache
from graphturn.core.inflection import lemmas
from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import fold

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrases = Annotated[tuple[tuple[str, ...], ...], BeforeValidator(lambda text: list(map(fold, text.split(","))))]


class Wording(BaseModel, frozen=True, extra="forbid"):
    """Ways to state one relation."""

    names: tuple[str, ...]
    person: Literal["subject", "object"] | None = None
    does: Phrases = ()
    subject_does: Phrases = ()
    cues: Phrases = ()
    links: Words = frozenset()
    suits: Words = frozenset()


class Vocabulary(BaseModel, frozen=True, extra="forbid"):
    plain: Words
    kinds: Words
    liking: Words
    disliking: Words
    judging: Words
    social: Words
    claiming: Words
    idioms: Phrases
    denials: Phrases
    deeds: Words
    negations: Words
    comparing: Words
    reporting: Words
    parting: Words
    speakers: Words
    asking: Words
    linking: Words
    indefinite: Words
    droppable: Words
    synonyms: dict[str, tuple[str, ...]]
    telling: tuple[str, ...]
    remarks: tuple[str, ...]
    statements: tuple[str, ...]
    relations: tuple[Wording, ...]


WORDS = Vocabulary.model_validate(shipped_yaml("common/claims.yaml"))
OPINIONS = WORDS.liking | WORDS.disliking | WORDS.judging
FEELINGS = frozenset({"love", "like", "hate", "enjoy", "adore", "dislike", "admire", "recommend", "prefer"})
SUITING = frozenset(word for wording in WORDS.relations for word in wording.suits)
HARMLESS = WORDS.plain | WORDS.kinds | WORDS.speakers | WORDS.comparing | OPINIONS
ORDINARY = HARMLESS | WORDS.social | WORDS.negations | WORDS.claiming | WORDS.parting


@forgettable_cache(maxsize=20_000)
def forms(word: str) -> frozenset[str]:
    """The word, and its dictionary forms."""
    return frozenset({word, *(lemma for found in lemmas(word).values() for lemma in found)})


@cache
def cue_phrases() -> dict[str, list[tuple[tuple[str, ...], Wording]]]:
    """By first word, longest first."""
    phrases = [(phrase, one) for one in WORDS.relations for phrase in (*one.does, *one.subject_does, *one.cues)]
    found: dict[str, list[tuple[tuple[str, ...], Wording]]] = {}
    for phrase, wording in sorted(phrases, key=lambda pair: -len(pair[0])):
        found.setdefault(phrase[0], []).append((phrase, wording))
    return found
