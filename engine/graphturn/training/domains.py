"""Relations of many domains with ways to ask about them, and questions of one to three hops composed from those."""

from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

import yaml
from pydantic import BaseModel

from graphturn.core.english import plural, relation_words
from graphturn.training.grammar import pick_wording
from graphturn.training.literal import VALUES, literal_wordings

# Two hops over one relation, there and back again.
_SHARING = [
    "the {kinds} (that|which) share [the same|the] {nouns} with [the {kind}] {x}",
    "[the] [other] {kinds} (with|that have) the same {noun} (as|of) {x}",
    "the {kinds} whose {nouns} are also [the] {nouns} of {x}",
]
_ASK_SHARING = [
    "(which|what) [other] {kinds} (share|have) the same {noun} (as|with|of) {x}",
    "(which|what) {kinds} share [a] {noun} with {x}",
    "the {noun} of {x} is also the {noun} of (which|what) [other] {kinds}",
    "(what are|list) the {kinds} that have the same {noun} as {x}",
]


class Relation(BaseModel, frozen=True):
    subject: str
    object: str
    names: tuple[str, ...]
    inverse: tuple[str, ...] = ()
    ask_object: tuple[str, ...]
    ask_subject: tuple[str, ...] = ()
    the_object: tuple[str, ...] = ()
    the_subject: tuple[str, ...] = ()
    check: tuple[str, ...] = ()

    def with_literal_wordings(self) -> "Relation":
        literal = literal_wordings(self.subject, self.object, self.names, self.inverse)
        return self.model_copy(update={field: (*getattr(self, field), phrase) for field, phrase in literal.items()})


class Hop(NamedTuple):
    relation: Relation
    forward: bool

    @property
    def source(self) -> str:
        return self.relation.subject if self.forward else self.relation.object

    @property
    def target(self) -> str:
        return self.relation.object if self.forward else self.relation.subject

    @property
    def questions(self) -> tuple[str, ...]:
        return self.relation.ask_object if self.forward else self.relation.ask_subject

    @property
    def descriptions(self) -> tuple[str, ...]:
        return self.relation.the_object if self.forward else self.relation.the_subject


class Question(NamedTuple):
    text: str  # {x} stands for the entity asked about, and {y} for the other one in a yes-or-no question
    hops: tuple[Hop, ...]


@cache
def load_domains() -> dict[str, list[Relation]]:
    found = sorted((files("graphturn.training") / "domains").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".yaml"): [
            Relation(**entry).with_literal_wordings() for entry in yaml.safe_load(file.read_text("utf-8"))
        ]
        for file in found
    }


class QuestionWriter:
    def __init__(self, random: Random) -> None:
        self._random = random

    def question(self, domain: list[Relation], length: int) -> Question:
        """A question of `length` hops, or of fewer where the domain's relations do not chain."""
        hops = self._walk(domain, length)
        text, done = "{x}", 0
        while done < len(hops):
            shared = self._sharing(hops[done : done + 2], last=done + 2 == len(hops))
            done += 2 if shared else 1
            hop = hops[done - 1]
            outer = shared or self._word(hop.questions if done == len(hops) else hop.descriptions)
            text = outer.replace("{x}", text)
        return Question(text, hops)

    def description(self, domain: list[Relation]) -> Question:
        hop = self._random.choice([hop for hop in _hops(domain) if hop.descriptions])
        return Question(self._word(hop.descriptions), (hop,))

    def check(self, domain: list[Relation]) -> Question:
        hop = self._random.choice([hop for hop in _hops(domain) if hop.relation.check])
        text = pick_wording(self._random.choice(hop.relation.check), self._random)
        topic, other = ("{s}", "{o}") if hop.forward else ("{o}", "{s}")
        return Question(text.replace(topic, "{x}").replace(other, "{y}"), (hop,))

    def _walk(self, domain: list[Relation], length: int) -> tuple[Hop, ...]:
        random = self._random
        hops = [hop for hop in _hops(domain) if hop.questions]
        path = [random.choices(hops, [2 if hop.forward else 1 for hop in hops])[0]]
        while len(path) < length:
            before = [hop for hop in hops if hop.descriptions and hop.target == path[0].source not in VALUES]
            if not before:
                break
            back = [hop for hop in before if hop.relation == path[0].relation]
            path.insert(0, random.choice(back if back and random.random() < 0.3 else before))
        return tuple(path)

    def _word(self, phrases: tuple[str, ...]) -> str:
        return pick_wording(self._random.choice(phrases), self._random).replace("{s}", "{x}").replace("{o}", "{x}")

    def _sharing(self, hops: tuple[Hop, ...], *, last: bool) -> str | None:
        if len(hops) < 2 or hops[1] != Hop(hops[0].relation, False) or not hops[0].forward:
            return None
        relation = hops[0].relation
        nouns = [words.noun for words in map(relation_words, relation.names) if words.noun]
        if not nouns or self._random.random() < 0.4:
            return None
        noun, kind = self._random.choice(nouns), relation.subject.replace("_", " ")
        phrase = pick_wording(self._random.choice(_ASK_SHARING if last else _SHARING), self._random)
        return phrase.format(x="{x}", noun=noun, nouns=plural(noun), kind=kind, kinds=plural(kind))


def _hops(domain: list[Relation]) -> list[Hop]:
    return [Hop(relation, forward) for relation in domain for forward in (True, False)]
