"""Fits the reader's judge, which says how likely an answer is to be right, on graphs that the reader has not seen."""

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from graphturn.models.classifier import Classifier, as_matrix
from graphturn.training.evaluation.reading import Case

# Spider's conversations have many wrong labels, and are not how people chat.
_WEIGHTS = {"later turns": 0.5, "plain": 2, "two hops": 2, "lacking": 2}


def fit_reader_judge(cases: Sequence[Case]) -> Classifier:
    """The features are not scaled, so that a rare one cannot outweigh all others."""
    judged = [case for case in cases if case.evidence]
    rows = [case.evidence or {} for case in judged]
    model = LogisticRegression(C=0.5, max_iter=2_000).fit(
        as_matrix(rows, list(rows[0])),
        [case.is_right for case in judged],
        sample_weight=[_WEIGHTS.get(case.measure, 1) for case in judged],
    )
    return Classifier(list(rows[0]), [(model.coef_.T, model.intercept_)])
