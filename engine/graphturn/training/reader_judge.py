"""Fits the reader's judge, which says how likely an answer is to be right, on graphs that the reader has not seen."""

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import Word
from graphturn.models.classifier import Classifier, as_matrix
from graphturn.models.usage import HONOURED, LACKING
from graphturn.training.evaluation.reading import Case
from graphturn.training.reading.corpus import Prepared
from graphturn.understand.reader.coverage import NEGATION
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import UNKNOWN
from graphturn.understand.reader.strangeness import free_words, roots_in
from graphturn.understand.reader.symbols import Choices

# How often a case counts, if it is right and if it is wrong. An answer to what the graph lacks is the worst fault.
_WEIGHTS = {"plain": (4, 4), "two hops": (4, 4), "later turns": (1, 1), "lacking": (6, 6)}
_WEIGHTS |= {"one hop, lacking": (4, 4), "written, lacking": (4, 4), "metaqa": (6, 2)}
_WEIGHTS |= {"questions": (2, 3), "tables": (2, 3)}
_NETWORKS, _UNITS = 4, 12  # the logits of several vary less than one's
_MADE_UP = ("composed", "renamed", "commands", "wikisql")  # sources whose words say nothing of people's


def count_usage(examples: Iterable[Prepared]) -> Counter[tuple[str, str]]:
    """A graph is told from the others by its first item."""
    seen: set[tuple[str, str, str]] = set()
    for example in (one for one in examples if one.source not in _MADE_UP and one.unknown is not None):
        heard = _heard(example.nodes.words)
        reading, graph = Choices(example.nodes).reading(example.choices, heard), example.nodes.items[0].label
        honoured = [HONOURED, *roots_in(tuple(one for one in reading if one != UNKNOWN))]
        free, unknown = free_words(reading, heard) if reading != ("none",) else {}, example.unknown or frozenset()
        seen.update((word, other, graph) for place, word in free.items() if place not in unknown for other in honoured)
        lacking = [word for place, word in free.items() if place in unknown]
        seen.update((word, LACKING, graph) for word in _telling(lacking) or lacking)
    return Counter((word, other) for word, other, _ in seen)


def _telling(words: Sequence[str]) -> list[str]:
    """What a graph lacks in "without sugar" is the sugar."""
    plain = LEXICON.prepositions | LEXICON.question_words
    return [word for word in words if word not in plain and not NEGATION.fullmatch(word)]


def _heard(words: Sequence[str]) -> Heard:
    starts = np.cumsum([0, *(len(word) + 1 for word in words)]).tolist()
    return Heard(
        " ".join(words), tuple(Word(word, start, start + len(word)) for word, start in zip(words, starts, strict=False))
    )


def fit_reader_judge(cases: Sequence[Case]) -> Classifier:
    judged = [
        case for case in cases if case.evidence for _ in range(_WEIGHTS.get(case.measure, (2, 2))[not case.is_right])
    ]
    features = list(judged[0].evidence or {})
    values = as_matrix([case.evidence or {} for case in judged], features)
    mean, spread = values.mean(0), np.maximum(values.std(0), 0.3)  # so that a rare feature cannot outweigh all others
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        networks = [
            MLPClassifier((_UNITS,), solver="lbfgs", alpha=70, max_iter=120, random_state=seed).fit(
                (values - mean) / spread, [case.is_right for case in judged]
            )
            for seed in range(_NETWORKS)
        ]
    inner, biases = np.hstack([one.coefs_[0] for one in networks]), np.hstack([one.intercepts_[0] for one in networks])
    outer = (
        np.vstack([one.coefs_[1] for one in networks]) / _NETWORKS,
        np.mean([one.intercepts_[1] for one in networks], 0),
    )
    return Classifier(features, [(inner / spread[:, None], biases - (mean / spread) @ inner), outer])
