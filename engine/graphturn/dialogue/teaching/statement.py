"""A statement's parts: what it is about, its value, and the words that name the relation."""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from graphturn.core.text import Word
from graphturn.dialogue.teaching.stretches import Stretch, Text
from graphturn.dialogue.teaching.vocabulary import SAYING, any_among, is_filler
from graphturn.understand.claims.vocabulary import WORDS
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request

Mode = Literal["set", "add", "remove"]

_EVALUATING = WORDS.liking | WORDS.disliking


@dataclass(frozen=True, kw_only=True)
class Statement:
    topics: tuple[Reference, ...]
    value: Stretch | None
    old: Stretch | None
    words: tuple[Word, ...]  # all the others
    telling: frozenset[Word]  # those of them that the relation has to account for
    weighty: frozenset[Word]  # and those that are named if it does not
    noun: str  # the relation, where it is plainly named as something that the topic has
    mode: Mode | None  # where the words say it
    is_value_the_doer: bool  # as in "Ann's manager is Bo" and "Ann is managed by Bo"
    text: Text

    @property
    def plain_words(self) -> list[str]:
        return [word.text for word in self.words]

    @property
    def is_an_order(self) -> bool:
        """As "please change ..." is."""
        verbs = SAYING.replacing | SAYING.retracting | {"add", "put"}
        opening = takewhile(lambda word: is_filler(word.text) and word in self.words, self.text.words)
        return any(word.text in verbs for word in opening)

    @property
    def has_only_known_words(self) -> bool:
        return all(map(is_filler, set(self.plain_words) - self.text.relation_words))

    @property
    def is_a_correction(self) -> bool:
        return bool(self.old or self.mode in ("set", "remove")) or any_among(self.plain_words, SAYING.correcting)

    @property
    def is_an_opinion(self) -> bool:
        """Or a guess, a wish or a plan."""
        own = self.words if self.noun or not self.value else (*self.words, *self.text.unnamed(self.value))
        said = re.sub(r"\b(i'd|would) like\b", "", " ".join(word.text for word in own))
        lead = self.text.unnamed(Stretch("", 0, min((word.start for word in self.words), default=0)))
        judging = (word for word in said.split() if not any_among([word], SAYING.replacing))
        hedged = " ".join(word.text for word in (*lead, *self.words))
        return any_among(judging, _EVALUATING) or bool(SAYING.hedging.search(hedged))


def is_a_question(request: Request) -> bool:
    """ "Can you change it to 12?" is none."""
    text = Text.of(request)
    said = " ".join("@" if text.is_named(word) else word.text for word in text.words)
    return bool(SAYING.asking.search(said) or ("?" in text.whole and not SAYING.requesting.search(said)))
