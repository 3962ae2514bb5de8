"""A second reading, for a clause whose grammar was too much: by what each name is to the others in the graph.

Each name must be tied to another, each word that names a relation must be true of a name beside it, and no tie may rest
on words that say something else.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.understand.claims.clauses import Clause
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.ties import Tie, doer_side, points_right
from graphturn.understand.claims.vocabulary import WORDS

_MOST_NAMES, _MOST_UNKNOWN = 6, 4


class _Edge(NamedTuple):
    fact: Fact
    left: Term
    right: Term


def facts_by_roles(clause: Clause, topic: Sequence[Entity], surroundings: Surroundings) -> list[Fact]:
    """Empty unless all of it holds. A fragment is about the `topic`."""
    terms = [Term("it", 0, 0, "pronoun", list(topic)), *clause.terms] if topic else clause.terms
    names = [term for term in terms if term.is_entity and term.entities]
    words = Tie(between=[term for term in terms if not term.is_entity])
    if not 1 < len(names) <= _MOST_NAMES or any(term.plural for term in names) or _says_more(words, terms):
        return []
    edges = [
        _Edge(fact, left, right)
        for left, right in combinations(names, 2)
        for one in left.entities[:4]
        for other in right.entities[:4]
        if one != other
        for fact in surroundings.between(one, other)
    ]
    groups = [group for phrase in clause.phrases()[0] for group in phrase.groups]
    stated: list[_Edge] = []
    for cue in words.cues:
        own = [edge for edge in edges if _fits(edge, cue, terms, groups, surroundings)]
        if not own and (cue.is_firm or _is_between_tied(cue, terms, edges)):
            return []
        stated += own
    stated += [edge for edge in edges if _needs_no_word(edge, terms, stated, surroundings)]
    reached = {names[0]}
    for _ in names:
        reached |= {end for edge in stated if reached & {edge.left, edge.right} for end in (edge.left, edge.right)}
    is_whole = all(term in reached for term in names if term.form == "name")
    return (
        list(dict.fromkeys(edge.fact for edge in stated))
        if is_whole and all(_is_uniform(one, stated) for one in groups)
        else []
    )


def _says_more(words: Tie, terms: Sequence[Term]) -> bool:
    unknown = [term for term in words.unknown if not term.among(WORDS.social) and term.text != "same"]
    described = {one for one, other in pairwise(terms) if other.among(WORDS.kinds)} | {
        other for one, other in pairwise(terms) if one.text in ("a", "an") and other in terms[-2:]
    }
    triples = list(zip(terms, terms[1:], terms[2:], strict=False))
    is_paired = any(
        one.text == "and" and other in unknown and "VERB" in lemmas(other.text) for one, other in pairwise(terms)
    )
    return (
        len(unknown) > _MOST_UNKNOWN
        or is_paired
        or any(cue.among(WORDS.claiming) and not cue.relations for cue in words.cues)
        or any(one.text.endswith("ed") and to.text == "to" and cue.is_firm for one, to, cue in triples)
        or any(verb.among({"be"}) and one.text in LEXICON.articles and noun in unknown for verb, one, noun in triples)
        or any(term.among(WORDS.claiming) or term.names_elsewhere or term in described for term in unknown)
    )


def _beside(cue: Term, terms: Sequence[Term]) -> tuple[Term | None, Term | None]:
    place = terms.index(cue)
    before, after = (
        [term for term in own if term.is_entity and term.entities] for own in (terms[:place], terms[place:])
    )
    return next(reversed(before), None), next(iter(after), None)


def _gap(edge: _Edge, terms: Sequence[Term]) -> list[Term]:
    return list(terms[terms.index(edge.left) + 1 : terms.index(edge.right)])


def _fits(
    edge: _Edge, cue: Term, terms: Sequence[Term], groups: Sequence[Sequence[Term]], surroundings: Surroundings
) -> bool:
    """The fact's value must stand beside the cue, and where the cue stands between the two, on the right side."""
    fact, (before, after) = edge.fact, _beside(cue, terms)
    if fact.relation not in cue.relations:
        return False
    near = [term for one in (before, after) if one for term in next((own for own in groups if one in own), [one])]
    is_last = after is None or after.form == "pronoun"  # "x did two jobs on y, directing it and ..."
    if not is_last and not any(fact.object in term.entities for term in near):
        return False
    doer = surroundings.relations.doer(fact, cue)
    if (before, after) == (edge.left, edge.right):
        one = fact.subject if fact.subject in edge.left.entities else fact.object
        return points_right(doer, doer_side(Tie(between=_gap(edge, terms)), cue), one)
    return doer is None or len({surroundings.kind(fact.subject), surroundings.kind(fact.object)}) > 1


def _is_between_tied(cue: Term, terms: Sequence[Term], edges: Sequence[_Edge]) -> bool:
    """A loose cue counts where it is all that stands between two names: "x starred in y"."""
    return bool(cue.relations) and any(_beside(cue, terms) == (edge.left, edge.right) for edge in edges)


def _needs_no_word(edge: _Edge, terms: Sequence[Term], stated: Sequence[_Edge], surroundings: Surroundings) -> bool:
    """A year can be little but a film's year. A person can be many things to it, so a preposition must fit."""
    if any({one.left, one.right} == {edge.left, edge.right} for one in stated):
        return False
    gap = _gap(edge, terms)
    last = max((place for place, term in enumerate(gap) if term.is_entity), default=-1)
    tie = Tie(between=gap[last + 1 :])
    if any(list(lemmas(term.text)) == ["VERB"] and not term.among(WORDS.social) for term in tie.unknown):
        return False
    if surroundings.kind(edge.fact.object) == "value":
        return not any(cue.is_firm for cue in tie.cues)
    link, is_forward = tie.link(), edge.fact.subject in edge.left.entities
    if link is None:
        return bool(stated) and not tie.unknown
    return surroundings.relations.is_linked_by(edge.fact, link, tie.statement(), is_forward)


def _is_uniform(group: Sequence[Term], stated: Sequence[_Edge]) -> bool:
    """The names of a list have one relation, to one other name."""
    own = [
        {(edge.fact.relation, edge.left if term is edge.right else edge.right) for edge in stated if term in edge}
        for term in group
    ]
    return len(group) < 2 or bool(set.intersection(*own))
