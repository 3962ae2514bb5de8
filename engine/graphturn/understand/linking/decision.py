"""From a name's scored candidates to a link, a tie, a "did you mean", or nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from graphturn.core.inflection import lemmas
from graphturn.core.results import Entity, Link
from graphturn.core.text import fold, squash
from graphturn.models.classifier import Features
from graphturn.understand.linking.references import Reference, fits
from graphturn.understand.mentions.spans import Span

ACCEPT, _CERTAIN = 0.5, 0.8
_WORTH_ASKING = 0.03
_WORTH_ASKING_A_VISITOR = 0.15  # a stranger's own name is often a little like some employee's
_TIE = 0.4  # a candidate with this share of the best one's probability is as good a guess
_ALIKE_WORDS, _ALIKE_TO_LINK, _ALIKE_TO_ASK = 0.75, 0.62, 0.57
_MOST_TIED, _MOST_TIED_PEOPLE, _MOST_NEAR = 2, 6, 3

Scored = tuple[Entity, Features, float]


@dataclass(frozen=True)
class _Guess:
    """The classifier judges names. Entities that share one share its probability."""

    entities: list[Entity]
    features: Features
    probability: float

    @property
    def type(self) -> str | None:
        return self.entities[0].type


def decide_name(span: Span, scored: Sequence[Scored]) -> Reference:
    if exact := [one for one in scored if one[1]["likeness_as_heard"] == 1]:
        return _accepted(span, _guesses(exact), doubtful=False)
    guesses = _guesses(scored)
    best = guesses[0]
    if partial := _said_in_part(guesses):
        if len(partial) > (_MOST_TIED_PEOPLE if partial[0].type == "person" else _MOST_TIED):
            return Reference(span, near=tuple(_links(partial)))
        return _accepted(span, partial, doubtful=False)

    # A false start or a stray word around a whole name leaves it that name.
    within = best.type is not None and best.features["name_covered"] == 1 and best.features["name_words"] > 1
    tied = [best] if within else [one for one in guesses if one.probability >= _TIE * best.probability]
    total = sum(one.probability for one in tied)
    if within or (total >= ACCEPT and len(tied) <= _MOST_TIED and best.features["likeness"] >= _ALIKE_TO_LINK):
        unlike = best.features["weakest_word"] < _ALIKE_WORDS and best.features["sounds"] < 1
        # An everyday word was most likely meant as itself: "journey" is no Journal club.
        unlike |= best.type == "event" and span.text.islower() and bool(lemmas(span.text))
        return _accepted(span, tied, doubtful=total < _CERTAIN or unlike)
    chance, alike = (
        (_WORTH_ASKING_A_VISITOR, _ALIKE_TO_LINK) if span.form == "speaker" else (_WORTH_ASKING, _ALIKE_TO_ASK)
    )
    near = [one for one in tied if one.probability >= chance and one.features["likeness"] >= alike]
    return Reference(span, near=tuple(_links(near[:_MOST_NEAR])))


def _guesses(scored: Sequence[Scored]) -> list[_Guess]:
    """Best first, with probabilities that add up to one at most."""
    by_name: dict[str, list[Scored]] = defaultdict(list)
    for one in sorted(scored, key=lambda one: (-one[2], one[0].key)):
        by_name[squash(fold(one[0].name))].append(one)
    leaders = [own[0] for own in by_name.values()]
    scale = max(sum(chance for _, _, chance in leaders), 1.0)
    return [
        _Guess([entity for entity, _, _ in own], features, chance / scale)
        for own, (_, features, chance) in zip(by_name.values(), leaders, strict=True)
    ]


def _said_in_part(guesses: Sequence[_Guess]) -> list[_Guess]:
    """Names of which a part was said exactly. A person's first or last name beats any near spelling."""
    partial = [
        one for one in guesses if one.type and one.features["whole_words"] == 1 and one.features["kind_fit"] >= 0
    ]
    return [one for one in partial if one.type == "person" or partial[0] is guesses[0]]


def _links(guesses: Sequence[_Guess]) -> list[Link]:
    return [Link(entity, one.probability / len(one.entities)) for one in guesses for entity in one.entities]


def _accepted(span: Span, guesses: Sequence[_Guess], *, doubtful: bool) -> Reference:
    links = sorted(_links(guesses), key=lambda link: (link.entity.name, link.entity.key))
    # "BE" is Belgium, which has that alias, rather than the text that is Belgium's code.
    things = [link for link in links if link.entity.datatype != "text"] or links
    # "Tim Burton" is the person rather than the tag "tim burton"; lower-case text does not tell.
    spelt = [link for link in things if link.entity.name == span.text != span.text.lower()] or things
    kept = [link for link in spelt if span.kind != "thing" and fits(span.kind, link.entity.type)] or spelt
    share = max(sum(link.probability for link in links), ACCEPT) / sum(link.probability for link in kept)
    return Reference(
        span,
        tuple(Link(link.entity, min(link.probability * share, 1.0)) for link in kept),
        doubtful=doubtful,
        fallbacks=tuple(link.entity for link in links if link not in kept),
    )
