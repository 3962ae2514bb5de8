"""Holds what a reply likes and dislikes against the agent's stored opinions."""

from collections.abc import Sequence

from graphturn.core.english import split_name
from graphturn.core.results import Fact
from graphturn.understand.claims.clauses import Clause
from graphturn.understand.claims.terms import Term, split_terms
from graphturn.understand.claims.vocabulary import WORDS


def against_stored(clause: Clause, opinions: Sequence[Fact]) -> bool:
    return any(agreement < 0 for _, agreement in _compared(clause, opinions))


def agreeing(clause: Clause, opinions: Sequence[Fact]) -> list[Fact]:
    return [fact for fact, agreement in _compared(clause, opinions) if agreement > 0]


def _compared(clause: Clause, opinions: Sequence[Fact]) -> list[tuple[Fact, int]]:
    if not opinions or clause.is_question or any(term.text in ("you", "your") for term in clause.opening):
        return []
    named = {entity for term in clause.terms for entity in term.entities}
    stance = _stance(clause.terms) * (-1 if clause.is_denied else 1)
    return [(fact, stance * stance_of(fact)) for fact in opinions if fact.object in named]


def stance_of(opinion: Fact) -> int:
    return _stance(split_terms(" ".join(split_name(opinion.relation))))


def _stance(terms: Sequence[Term]) -> int:
    """1 for, -1 against, 0 for neither."""
    words = {term.text for term in terms}
    is_negated = any(term.among(WORDS.negations) for term in terms)
    if any(term.among(WORDS.disliking) for term in terms):
        return 0 if is_negated else -1
    if is_negated and words & {"stand", "care"}:
        return -1
    return any(term.among(WORDS.liking) for term in terms) * (-1 if is_negated else 1)
