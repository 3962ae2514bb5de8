"""Proposes free replies from a few facts and the last utterances."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Literal, NamedTuple, Protocol

import numpy as np

from graphturn.core.english import article
from graphturn.core.errors import GraphturnError
from graphturn.core.inflection import lemmas
from graphturn.core.results import Attention, Entity, Fact
from graphturn.core.voice import Voice
from graphturn.models.adapter import Adapter
from graphturn.models.prepared import Blueprint, open_prepared
from graphturn.models.source import ModelSource
from graphturn.query.kinds import is_typing
from graphturn.query.subgraph import LONGEST_NAME
from graphturn.query.tables import literal_entity
from graphturn.reply.generator.constraints import Constraints, TokenClasses
from graphturn.reply.generator.decoding import MOST_TOKENS, Runtime, Search, decode
from graphturn.reply.generator.gpt2 import int8_gpt2
from graphturn.reply.generator.int8 import Int8Runtime
from graphturn.reply.generator.masks import MAX_POSITIONS, Layout, Sample, build_sample
from graphturn.reply.generator.phrasebook import is_idiomatic, read_phrasebook
from graphturn.reply.generator.plan import names_in, unfounded_pronouns
from graphturn.reply.generator.tokens import read_tokens
from graphturn.understand.claims.short_names import short_name

Decoding = Literal["beam", "top_k"]

GENERATOR = Blueprint("generator", int8_gpt2)
DECODINGS: tuple[Decoding, ...] = ("beam", "top_k")
HISTORY = 1  # utterances
SEARCHES: dict[str, Search] = {"beam": Search(), "top_k": Search(width=4, top_k=10)}
_ARTICLE = re.compile(r" an?(?= ([a-z]{3,}))")
_LONGEST_UTTERANCE = 400  # characters


class Prompt(NamedTuple):
    facts: Sequence[Fact]  # the plan, and what the reply is to state
    history: Sequence[str]  # oldest first


class Generated(NamedTuple):
    replies: Sequence[str]  # likeliest first
    attention: Attention | None = None
    is_idiomatic: Callable[[str], bool] = lambda sentence: True


class Generator(Protocol):
    def generate(self, prompt: Prompt, decoding: Decoding, seed: int | None) -> Generated:
        """The verifier checks what it gives."""


@dataclass(frozen=True)
class LoadedGenerator:
    runtime: Runtime
    layout: Layout
    classes: TokenClasses
    phrasebook: frozenset[str] = frozenset()

    def prefix(self, prompt: Prompt, voice: Voice | None = None) -> Sample:
        said = [text[-_LONGEST_UTTERANCE:] for text in prompt.history[-HISTORY:]]
        return build_sample(
            prompt.facts,
            self.classes.tokens,
            self.layout,
            said,
            limit=MAX_POSITIONS - MOST_TOKENS,
            voice=voice,
        )

    def replies(self, prefix: Sample, prompt: Prompt, search: Search, seed: int | None = None) -> list[str]:
        tokens = self.classes.tokens
        banned = unfounded_pronouns(prompt.facts, " ".join(prompt.history[-HISTORY:]))
        names = Constraints(self.classes, names_in(prompt.facts), banned)
        found = decode(self.runtime, prefix, tokens, names, search, np.random.default_rng(seed))
        texts = (tokens.text(list(one.spelling.ids)).strip() for one in found)
        # The article comes before the value that decides it.
        return list(dict.fromkeys(_ARTICLE.sub(lambda own: f" {article(own[1])}", text) for text in texts))


def load_generator(source: ModelSource) -> LoadedGenerator:
    adapter = Adapter(source.weights(GENERATOR.name))
    runtime: Runtime
    if source.device == "cpu":
        session, tokenizer = open_prepared(source, GENERATOR, adapter)
        runtime, tokens = Int8Runtime(session), read_tokens(tokenizer)
    else:
        from graphturn.reply.generator.model import GeneratorModel, TorchRuntime

        model = GeneratorModel.load(source, adapter.path)
        runtime, tokens = TorchRuntime(model, source.device), model.tokens
    return LoadedGenerator(
        runtime, Layout(**adapter.settings["layout"]), TokenClasses(tokens), read_phrasebook(adapter.path)
    )


class GraphGenerator:
    def __init__(self, models: ModelSource, voice: Voice) -> None:
        self._models, self._voice = models, voice

    def generate(self, prompt: Prompt, decoding: Decoding, seed: int | None) -> Generated:
        loaded, facts = self._models.shared(load_generator), as_spoken(prompt.facts)
        # The training data has no types.
        facts = [Fact(replace(one.subject, type=None), one.relation, replace(one.object, type=None)) for one in facts]
        prompt = prompt._replace(facts=facts)
        prefix = loaded.prefix(prompt, self._voice)
        labels = tuple(f"{item.label} ({item.role})" if item.role else item.label for item in prefix.items)
        attention = Attention(labels, _seen_items(prefix))
        replies = loaded.replies(prefix, prompt, SEARCHES[decoding], seed)
        return Generated(replies, attention, partial(is_idiomatic, loaded.phrasebook, facts))


def decoding_named(value: object) -> Decoding:
    name = str(value).lower().replace("-", "_")
    name = "top_k" if name in ("topk", "sample", "sampling") else name
    for known in DECODINGS:
        if name == known:
            return known
    raise GraphturnError(f'decoding is {value!r:.80}. Use "beam", or "top_k" to sample.')


def as_spoken(facts: Sequence[Fact]) -> list[Fact]:
    """With names as people say them, and without long prose."""
    return [
        Fact(spoken(fact.subject), fact.relation, _as_a_noun(fact) or spoken(fact.object))
        for fact in facts
        if all(len(text.encode(errors="replace")) <= LONGEST_NAME for text in (fact.subject.name, fact.object.name))
    ]


def _as_a_noun(fact: Fact) -> Entity | None:
    """She is a writer, and no Writer."""
    name = fact.object.name.lower()
    is_common = is_typing(fact.relation) and all(map(lemmas, name.split())) and not fact.object.name[1:2].isupper()
    return replace(fact.object, name=name) if is_common else None


def spoken(entity: Entity) -> Entity:
    """In talk, a day is its year."""
    if entity.datatype == "date" and isinstance(entity.value, date):
        return literal_entity(str(entity.value.year))
    return entity if entity.datatype else replace(entity, name=short_name(entity.name))


def _seen_items(prefix: Sample) -> tuple[tuple[int, ...], ...]:
    owners = np.array(prefix.owners)
    block = prefix.sees[: len(owners), : len(owners)]
    return tuple(
        tuple(sorted(set(owners[block[owners == item].any(0)].tolist()) - {-1})) for item in range(len(prefix.items))
    )
