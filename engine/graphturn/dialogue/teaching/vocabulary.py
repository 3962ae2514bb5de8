"""The words that say how a statement is meant, from the common pack, and those for a relation in a reply."""

import re
from collections.abc import Iterable

from pydantic import BaseModel

from graphturn.core.english import dated, relation_words
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Fact
from graphturn.core.schema import value_kind
from graphturn.core.shipped import shipped_yaml
from graphturn.core.voice import Voice
from graphturn.understand.claims.vocabulary import WORDS, Words, forms


class Vocabulary(BaseModel, frozen=True, extra="forbid"):
    replacing: Words
    retracting: Words
    negating: Words
    adding: Words
    correcting: Words
    taking_back: Words
    idle: Words
    asking: re.Pattern[str]
    requesting: re.Pattern[str]
    hedging: re.Pattern[str]
    former: re.Pattern[str]


SAYING = Vocabulary.model_validate(shipped_yaml("common/teaching.yaml"))
SMALL = LEXICON.function_words | LEXICON.prepositions | LEXICON.honorifics
_FILLER = SMALL.union(
    WORDS.plain, SAYING.replacing, SAYING.retracting, SAYING.negating, SAYING.adding, SAYING.correcting, SAYING.idle
)


def any_among(words: Iterable[str], listed: frozenset[str]) -> bool:
    return any(not forms(word).isdisjoint(listed) for word in words)


def is_filler(word: str) -> bool:
    return any_among([word], _FILLER)


def noun_or_verb(fact: Fact, voice: Voice) -> tuple[str | None, str | None]:
    """What a reply calls its relation."""
    kind = value_kind(fact.object)
    when = dated(fact.relation, to_the_day=kind == "date") if kind in ("year", "date") else None
    return voice.noun(fact.relation, fact.subject), when or relation_words(fact.relation).verb
