"""Tells a remark ("it never gets old") from a statement ("it flopped"), where its words are not in the vocabulary."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from graphturn.models.sentences import embed
from graphturn.models.source import ModelSource
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.vocabulary import WORDS

_NEAREST, _MARGIN = 3, 0.03


def _examples(source: ModelSource) -> list[NDArray[np.float32]]:
    return [embed(source, own) for own in (WORDS.remarks, WORDS.statements)]


def is_remark(terms: Sequence[Term], models: ModelSource | None) -> bool:
    if not models:
        return False
    (vector,) = embed(
        models, [" ".join("it" if term.is_entity else term.text for term in terms if term.form != "mark")]
    )
    remark, statement = (np.sort(own @ vector)[-_NEAREST:].mean() for own in models.shared(_examples))
    return bool(remark > statement + _MARGIN)
