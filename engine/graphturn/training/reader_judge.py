"""Fits the reader's judge, which says how likely an answer is to be right, on graphs that the reader has not seen."""

from collections.abc import Sequence

from graphturn.models.classifier import Classifier
from graphturn.training.evaluation.reading import Case
from graphturn.training.linker import Sample, fit_classifier


def fit_reader_judge(cases: Sequence[Case]) -> Classifier:
    samples = [Sample(case.evidence, case.is_right) for case in cases if case.evidence]
    return fit_classifier(samples, list(samples[0].features), "logistic")
