"""Recognises requests for a user's own skills by their example phrases, with no training."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from graphturn.core.text import fold
from graphturn.models.sentences import embed
from graphturn.models.source import ModelSource
from graphturn.understand.mentions.spans import Detection
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period

# How near an example must be: far less for what the tagger could not place than for what it is sure of.
_NEEDED = {"other": 0.45, "ask": 0.62, "check": 0.62, "describe": 0.62, "inform": 0.62, "chat": 0.55, "recommend": 0.6}
_NEEDED_OVER_A_SURE_ACT, _NEEDED_OVER_AN_UNSURE_ACT = 0.74, 0.55
_SOCIAL = {"greet", "thanks", "goodbye", "yes", "no"}
_SLOT = re.compile(r"\{\w+\}")


class ExampleMatcher:
    def __init__(self, examples: Mapping[str, Sequence[str]], models: ModelSource) -> None:
        self._models = models
        self._examples = [
            (act, " ".join(fold(_SLOT.sub("", text)))) for act, texts in examples.items() for text in texts
        ]

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        return embed(self._models, [text for _, text in self._examples])

    def relabel(self, requests: list[Request], detection: Detection) -> list[Request]:
        """Gives a skill the request nearest to one of its examples, or the whole utterance if that is nearer."""
        if not self._examples or not detection.words:
            return requests
        social = [request for request in requests if request.act in _SOCIAL and request.certainty > 0.9]
        parts = [request for request in requests if request not in social]
        if social and not parts:
            return requests
        whole = _merged(parts, detection)
        choices = [whole, *parts] if len(parts) > 1 else [whole]
        texts = [_wordings(request) for request in choices]
        similarities = (
            (embed(self._models, [text for pair in texts for text in pair]) @ self._vectors.T)
            .reshape(len(choices), 2, -1)
            .max(1)
        )
        place, example = divmod(int(similarities.argmax()), len(self._examples))
        chosen = choices[place]
        sure = _NEEDED_OVER_A_SURE_ACT if chosen.certainty > 0.85 else _NEEDED_OVER_AN_UNSURE_ACT
        if similarities[place, example] < min(_NEEDED.get(chosen.act, 1.0), sure):
            return requests
        own = replace(chosen, act=self._examples[example][0], certainty=float(similarities[place, example]))
        return [*social, own] if chosen is whole else [own if request is chosen else request for request in requests]


def _wordings(request: Request) -> tuple[str, str]:
    """As said, and without the names that the graph holds, which say nothing about what is wanted."""

    def spell(word: str | int, keep: bool) -> str:
        if isinstance(word, str):
            return word
        reference = request.references[word]
        return reference.span.text.lower() if keep or not (reference.links and reference.span.is_name) else ""

    full, bare = (" ".join(filter(None, (spell(word, keep) for word in request.words))) for keep in (True, False))
    return full, bare


def _merged(parts: Sequence[Request], detection: Detection) -> Request:
    references = tuple(reference for part in parts for reference in part.references)
    words: list[str | int] = []
    for word in detection.words:
        place = next((n for n, one in enumerate(references) if one.span.start <= word.start < one.span.end), None)
        if word.act not in (*_SOCIAL, "introduce") and (place is None or place not in words):
            words.append(word.text if place is None else place)
    periods: tuple[Period, ...] = tuple(period for part in parts for period in (*part.periods, *part.old_periods))
    main = max(parts, key=lambda part: len(part.words), default=Request("other"))
    return replace(main, words=tuple(words), references=references, periods=periods)
