"""Chooses the earlier mentions that a pronoun or a description points at. A name's gender is never guessed."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Protocol

from graphturn.core.lexicon import LEXICON
from graphturn.store.dialogues import PastMention
from graphturn.understand.linking.references import fits
from graphturn.understand.mentions.spans import Span


class Resolver(Protocol):
    def resolve(self, span: Span, earlier: Sequence[PastMention], kinds: Collection[str]) -> list[list[PastMention]]:
        """Readings of the span, best first. A reading has several mentions if the span is plural or ambiguous.

        `earlier` is nearest first, and `kinds` are the kinds of entity that the request makes sense of, if known.
        """


class NoResolver:
    """In place of a resolver that is switched off. The engine then asks who or what is meant."""

    def resolve(self, span: Span, earlier: Sequence[PastMention], kinds: Collection[str]) -> list[list[PastMention]]:
        return []


class RecencyResolver:
    """The nearest utterance with a mention of a fitting kind wins; within it, what the exchange was about."""

    def resolve(self, span: Span, earlier: Sequence[PastMention], kinds: Collection[str]) -> list[list[PastMention]]:
        fitting = [
            mention
            for mention in _with_known_people(earlier)
            if mention.entities and mention.focus != "speaker" and fits(span.kind, _kind(mention)) is not False
        ]
        if span.form == "description":
            fitting = [mention for mention in fitting if _kind(mention)] or fitting
        expected = [mention for mention in fitting if _kind(mention) in kinds]
        by_utterance = [list(group) for _, group in groupby(expected or fitting, lambda mention: mention.id.position)]
        for mentions in by_utterance[: 3 if span.plural else 1]:
            if readings := _readings(span, mentions):
                return readings
        return []


def _with_known_people(earlier: Sequence[PastMention]) -> list[PastMention]:
    """On a graph without types, whoever has been called "he" or "she" stays a person."""
    called = (one for one in earlier if one.kind == "person" and one.text.lower() in LEXICON.pronouns)
    people = {one.entities for one in called if len(one.entities) == 1}
    return [replace(one, kind="person") if not one.kind and one.entities in people else one for one in earlier]


def _kind(mention: PastMention) -> str | None:
    return mention.entities[0].type or mention.kind


def _readings(span: Span, mentions: list[PastMention]) -> list[list[PastMention]]:
    groups: dict[tuple[object, ...], list[PastMention]] = {}
    for mention in mentions:
        # The answers to one question belong together, as do names of one kind that were given side by side.
        groups.setdefault((mention.focus, None if mention.focus == "answer" else _kind(mention)), []).append(mention)

    def size(group: list[PastMention]) -> int:
        return len({entity for mention in group for entity in mention.entities})

    def rank(group: list[PastMention]) -> tuple[bool, ...]:
        kind, focus = _kind(group[0]), group[0].focus
        is_value = all(entity.datatype for mention in group for entity in mention.entities) and focus == "answer"
        if span.plural is not False:  # they
            return is_value, size(group) == 1, kind != "person", focus != "answer"
        if span.kind == "person":  # he, she
            has_values = any(entity.datatype for mention in group for entity in mention.entities)
            return has_values, kind != "person", size(group) > 1, focus != "answer"
        return is_value, size(group) > 1, focus != "topic", not group[0].chained

    ranked = sorted(groups.values(), key=rank)
    return [group for group in ranked if size(group) > 1 or _kind(group[0]) == "group"] if span.plural else ranked
