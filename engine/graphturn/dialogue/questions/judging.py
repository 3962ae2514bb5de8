"""Decides whether the best relation that an entity has is the one asked for, or only its nearest neighbour."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import mean

from graphturn.core.english import split_name, stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.schema import Schema, Step, could_have, value_kind
from graphturn.core.text import fold
from graphturn.core.voice import Voice
from graphturn.models.classifier import Classifier, Features
from graphturn.models.source import ModelSource
from graphturn.models.thesaurus import load_thesaurus

FEATURES = (
    *("logit", "agreement", "over_own", "over_others", "under_own", "under_missing", "forward", "both_ways"),
    *("content_words", "all_spelt", "unexplained", "nearest_word", "name_covered", "word_swapped", "other_spelt"),
    *("other_word", "in_answers", "names_their_kind", "wrong_kind", "about_a_value", "gives_amount", "counts_another"),
)
_WIDEST_MARGIN, _RIVALS, _ANSWERS_READ = 6.0, 40, 5
_WITHOUT_CONTENT = LEXICON.question_words | LEXICON.light_words | LEXICON.prepositions
_ASKS_FOR = {kind: re.compile(pattern) for kind, pattern in LEXICON.asking_for.items()}
_TIME = re.compile(LEXICON.time_values, re.IGNORECASE)
_NEVER = {"person": ("time", "amount"), "place": ("time", "amount"), "time": ("amount", "name", "word")}
_NEVER |= {"amount": ("name",)}

Ranked = Sequence[tuple[Step, float]]


def load_judge(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("judge"))


def best_available(ranked: Ranked, own: Collection[Step]) -> tuple[Step, float] | None:
    return next((one for one in ranked if one[0] in own), None)


def margin_over_missing(logit: float, ranked: Ranked, own: Collection[Step], schema: Schema) -> float:
    """Negative where the question fits better a relation that such an entity could have, but this one lacks."""
    return _margin(logit, [score for step, score in ranked if step not in own and could_have(schema, step, own)])


def _margin(logit: float, others: Sequence[float]) -> float:
    return max(min(logit - max(others, default=-99.0), _WIDEST_MARGIN), -_WIDEST_MARGIN)


def _stems(words: Iterable[str]) -> set[str]:
    return {stem for word in words for stem in stems(word)}


@lru_cache(maxsize=10_000)
def _content(name: str) -> tuple[str, ...]:
    return tuple(word for word in split_name(name) if stems(word))


def _kind(entity: Entity) -> str:
    if value_kind(entity) in ("year", "date"):
        return "time"
    if not value_kind(entity) and _TIME.fullmatch(entity.name):
        return "time or name"  # as "May Sinclair" shows
    return "amount" if re.match(r"\W?\d", entity.name) else "name" if entity.name[0].isupper() else "word"


@dataclass(frozen=True)
class Case:
    """A one-hop question, and the step that would answer it. `own` are all the steps that its topic has."""

    question: str
    topic: Entity
    step: Step
    answers: Sequence[Entity]
    ranked: Ranked
    own: Collection[Step]

    def features(self, schema: Schema, voice: Voice, models: ModelSource) -> Features:
        names = [_content(name) for name in (self.step.relation, *voice.aliases(self.step.relation))]
        return self._scores(schema) | self._wording([name for name in names if name], schema, models)

    def _scores(self, schema: Schema) -> Features:
        step, ranked, own = self.step, self.ranked, self.own
        logit = dict(ranked)[step]
        over_own = _margin(logit, [score for other, score in ranked if other in own and other != step])
        asked = next((kind for kind, pattern in _ASKS_FOR.items() if pattern.search(self.question)), "")
        return {
            "logit": logit,
            # A question that is sure of a relation which such an entity never has is not about this one either.
            "agreement": max(score for other, score in ranked if other.relation == step.relation),
            "over_own": over_own,
            "over_others": _margin(logit, [score for other, score in ranked if other.relation != step.relation]),
            "under_own": min(over_own, 1.0),
            "under_missing": min(margin_over_missing(logit, ranked, own, schema), 0.0),
            "forward": step.forward,
            "both_ways": Step(step.relation, not step.forward) in own,
            "wrong_kind": _kind(self.answers[0]) in _NEVER.get(asked, ()),
            "gives_amount": _kind(self.answers[0]) == "amount",
            "about_a_value": _kind(self.topic) != "name",
        }

    def _wording(self, names: Sequence[Sequence[str]], schema: Schema, models: ModelSource) -> Features:
        """What the question's words and the relation's names leave unexplained of each other."""
        thesaurus, words = models.shared(load_thesaurus), self.question.split()
        named = {word for name in names for word in name}
        spelt = {word for word in words if stems(word) & _stems(named)}
        left = [word for word in words if stems(word) and word not in spelt and word not in _WITHOUT_CONTENT]
        # The noun of "which museum holds it" says what kind of answer is wanted, and need not be in the name.
        noun = _asked_noun(words)
        rest = [word for word in left if word != noun]

        def nearness(word: str, others: Iterable[str]) -> float:
            return max(
                (1.0 if stems(word) & stems(one) else thesaurus.nearness(word, one) for one in others), default=0
            )

        whole = any(all(stems(word) & _stems(spelt) for word in name) for name in names)
        beside = {one for pair in pairwise(words) if spelt & set(pair) for one in pair}
        rivals = [_content(step.relation) for step, _ in self.ranked[:_RIVALS] if step.relation != self.step.relation]
        counted = [word for before, word in pairwise(words) if before in ("many", "much") and word in left]
        info = schema[self.step.relation]
        companions = info.of_objects if self.step.forward else info.of_subjects
        in_answers = [word for answer in self.answers[:_ANSWERS_READ] for word in fold(answer.name)]
        return {
            "content_words": min(len(spelt) + len(left), 4),
            "all_spelt": not left,
            "unexplained": min(sum(1 - nearness(word, named) for word in rest), 3),
            "nearest_word": max((nearness(word, named) for word in left), default=0),
            "name_covered": max((mean(nearness(word, [*spelt, *left]) for word in name) for name in names), default=0),
            "word_swapped": not whole and not beside.isdisjoint(left),  # "chief engineer" for "chief executive"
            "counts_another": sum(1 - nearness(word, named) for word in counted if word != "people"),
            "other_spelt": any(name and all(stems(word) & _stems(left) for word in name) for name in rivals),
            "other_word": bool(_stems(rest) & _stems(word for name in rivals for word in name)),
            "in_answers": bool(_stems(left) & _stems([*in_answers, *fold(self.step.relation)])),
            "names_their_kind": noun in left
            and bool(stems(noun) & _stems(word for one in companions for word in split_name(one.relation))),
        }


def _asked_noun(words: Sequence[str]) -> str:
    for place, word in enumerate(words[:-3]):
        if word in ("which", "what") and words[place + 1] not in LEXICON.function_words:
            return words[place + 3 if words[place + 2] == "of" else place + 1]
    return ""
