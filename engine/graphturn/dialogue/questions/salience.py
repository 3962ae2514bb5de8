"""Which of an entity's facts say the most about it."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from graphturn.core.english import plain_name
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Step, value_kind
from graphturn.core.talk_words import TALK
from graphturn.core.voice import MOST_NAMED, Voice

_RECORD_KEEPING = re.compile(LEXICON.record_keeping)
# One word with a digit in it, an address, or the name of a media file.
_OPAQUE = re.compile(r"\S*\d\S*|\w+://\S+|.*\.(svg|png|jpe?g|gif|tiff?|og[gav]|webm|pdf)", re.IGNORECASE)


class Tier(IntEnum):
    KIND = 0  # what it is
    KNOWN = 1  # a pack knows the relation: its own facts, and a person's works
    OWN = 2
    OTHERS = 3  # facts of other entities that point to it
    RECORDS = 4  # identifiers, addresses and files


class Aspect(NamedTuple):
    """An entity's facts of one relation and direction."""

    step: Step
    facts: list[Fact]
    tier: Tier

    @property
    def values(self) -> list[Entity]:
        return list(dict.fromkeys(fact.object if self.step.forward else fact.subject for fact in self.facts))


def aspects(entity: Entity, facts: Iterable[Fact], voice: Voice) -> list[Aspect]:
    """The most telling first. A fact that leads back to the entity tells nothing."""
    by_step: dict[Step, list[Fact]] = {}
    for fact in facts:
        if fact.subject != fact.object:
            by_step.setdefault(Step(fact.relation, fact.subject == entity), []).append(fact)

    def rank(aspect: Aspect) -> tuple[int, ...]:
        step, own, tier = aspect
        if tier == Tier.KNOWN and not step.forward:
            return tier, -len(own)  # an actor who has also directed is an actor first
        # A director says more than thirty tags, and a name more than a bare number.
        return tier, voice.precedence(step.relation), len(own) > MOST_NAMED, value_kind(own[0].object) == "number"

    return sorted((Aspect(step, own, _tier(step, own, voice)) for step, own in by_step.items()), key=rank)


def _tier(step: Step, facts: Sequence[Fact], voice: Voice) -> Tier:
    name, entries = plain_name(step.relation), voice.entries(step.relation)
    if step.forward and name in LEXICON.kind_relations:
        return Tier.KIND
    if name in TALK.gender_relations:
        return Tier.RECORDS  # the pronouns say it
    if any(step.forward or entry.object == "person" for entry in entries):
        return Tier.KNOWN
    if not step.forward:
        return Tier.OTHERS
    is_opaque = all(fact.object.datatype == "text" and _OPAQUE.fullmatch(fact.object.name) for fact in facts)
    return Tier.RECORDS if is_opaque or _RECORD_KEEPING.search(name) else Tier.OWN
