"""Reads the claims out of a reply, and looks each up."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Claim, Entity, Fact, Verdict
from graphturn.understand.claims.claims import ClauseReader
from graphturn.understand.claims.clauses import Clause, clauses, sentences
from graphturn.understand.claims.lone import UnsupportedError
from graphturn.understand.claims.naming import Naming
from graphturn.understand.claims.opinions import against_stored, agreeing
from graphturn.understand.claims.pronouns import Layers, resolve
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.ties import Tie
from graphturn.understand.claims.vocabulary import SUITING, WORDS

_KNOWING = ("know", "sure", "find", "information", "info", "idea", "tell", "familiar", "heard", "aware")
_YES, _NO = ("yes", "yeah", "yep", "yup", "correct", "indeed"), ("no", "nope", "n't", "not")


@dataclass(frozen=True)
class Sentence:
    text: str
    claims: tuple[Claim, ...]
    named: tuple[Entity, ...]
    is_question: bool

    @property
    def supported(self) -> bool:
        return all(claim.supported for claim in self.claims)

    @property
    def facts(self) -> list[Fact]:
        return [claim.fact for claim in self.claims if claim.supported and claim.fact]


def verdict_of(read: Sequence[Sentence]) -> Verdict:
    return Verdict(all(one.supported for one in read), tuple(claim for one in read for claim in one.claims))


class ClaimReader:
    """For the replies that could follow one point of a dialogue."""

    def __init__(self, surroundings: Surroundings, asked: str, today: date, opinions: Sequence[Fact] = ()) -> None:
        """`asked` is the user's last utterance, and `opinions` are the agent's."""
        self._surroundings, self._asked, self._today, self._opinions = surroundings, asked, today, opinions

    @cached_property
    def _question(self) -> list[Term]:
        return [[], *sentences(Naming(self._asked, self._surroundings, self._today).terms())][-1]

    def asked_relations(self) -> set[str]:
        """The relations that the user's words point at: "directed by x", "with x"."""
        relations, question = self._surroundings.relations, self._question
        links = [one.text for one, other in pairwise(question) if other.is_entity]
        cued = {relation for cue in Tie(question).cues if cue.is_firm for relation in cue.relations}
        return cued or {relation for link in links[-1:] for relation in relations.linked_by(link)}

    def is_apt(self, sentence: Sentence, about: Entity) -> bool:
        """Whether it keeps from asking if a film was read, or a town watched."""
        suiting = self._surroundings.relations.suiting(self._surroundings.facts([about]), about)
        terms = Naming(sentence.text, self._surroundings, self._today).terms()
        return not any(term.among(SUITING) and not term.among(suiting) for term in terms)

    def read(self, text: str) -> list[Sentence]:
        earlier = list(self._surroundings.earlier)
        found: list[Sentence] = []
        for terms in sentences(Naming(text, self._surroundings, self._today).terms()):
            parts, claims = clauses(_without_hedge(terms)), [] if found else self._yes_or_no(terms, text)
            for clause in parts:
                resolve(clause.terms, earlier, self._surroundings)
                own = self._claims(clause, text[clause.terms[0].start : clause.terms[-1].end].strip(" ,;\n"), earlier)
                # A name that fits several entities means the one that the claim was true of.
                ends = {end for claim in own if claim.fact for end in (claim.fact.subject, claim.fact.object)}
                for meant in (ends, {entity for layer in earlier[:2] for entity in layer}):  # or that was spoken of
                    for term in (one for one in clause.terms if meant is ends or not one.plural):
                        term.entities = [entity for entity in term.entities if entity in meant] or term.entities
                if named := [entity for term in clause.terms for entity in term.entities]:
                    earlier.insert(0, named)
                claims += own
            names = tuple(dict.fromkeys(term.entities[0] for term in terms if term.form == "name"))
            spelt = text[terms[0].start : terms[-1].end].strip()
            found.append(Sentence(spelt, tuple(dict.fromkeys(claims)), names, parts[-1].is_question))
        return found

    def _claims(self, clause: Clause, text: str, earlier: Layers) -> list[Claim]:
        admits = _admits_ignorance(clause)
        echoed = {term.text for term in self._question} if admits else set()
        if any(term.form == "stranger" and term.text not in echoed for term in clause.terms):
            return [Claim(text, False, reason="unknown_name")]
        if _claims_a_deed(clause):
            return [Claim(text, False, reason="unreadable")]
        if against_stored(clause, self._opinions):
            return [Claim(text, False, reason="against_opinion")]
        try:
            is_open = admits or (clause.is_question and not _presupposes(clause))
            facts = [] if is_open else ClauseReader(clause, earlier, self._question, self._surroundings).facts()
        except UnsupportedError as failure:
            return [Claim(text, False, reason=failure.reason)]
        facts += agreeing(clause, self._opinions)
        return [Claim(text, True, fact) for fact in facts] or [Claim(text, True, reason="no_claim")]

    def _yes_or_no(self, terms: Sequence[Term], text: str) -> list[Claim]:
        """After "did x direct y?", a yes says that he did, and a no that he did not."""
        is_short = len(terms) > 3 and terms[0].form == "pronoun" and terms[3].form == "mark"  # "It isn't."
        first = terms[2] if is_short else terms[0]
        if first.form != "word" or first.text not in (*_YES, *_NO):
            return []
        question, earlier = self._question, self._surroundings.earlier[1:]
        words = {term.text for term in question}
        is_open = not words.isdisjoint({"you", "any", "anything", "anyone", "other", "else", "or"})
        if is_open or sum(term.is_entity for term in question) < 2 or question[0].text not in LEXICON.auxiliaries:
            return []
        resolve(question, earlier, self._surroundings)
        said = text[first.start : first.end]
        try:
            facts = ClauseReader(Clause(question[1:]), earlier, (), self._surroundings).facts()
        except UnsupportedError as failure:
            return [Claim(said, False, reason=failure.reason)] if first.text in _YES else []
        if facts and first.text in _NO:
            return [Claim(said, False, reason="negated")]
        return [Claim(said, True, fact) for fact in facts]


def _without_hedge(terms: list[Term]) -> list[Term]:
    """ "Japanese, I believe" claims as much as "Japanese"."""
    ending = [term.text for term in terms[-4:-2]]
    return [*terms[:-4], terms[-1]] if ending == [",", "i"] and terms[-2].among(WORDS.reporting) else terms


def _admits_ignorance(clause: Clause) -> bool:
    opening = [term.text for term in clause.opening]
    is_negated = any(term.among(WORDS.negations) for term in clause.opening)
    return is_negated and "i" in opening and any(term.text in _KNOWING for term in clause.terms)


def _presupposes(question: Clause) -> bool:
    """ "Have you seen x, directed by y?" states something; "did y direct x?" and "do you know who did?" do not."""
    words = [term.text for term in question.opening]
    return "about" in words[:3] or (question.is_personal and WORDS.asking.isdisjoint(words))


def _claims_a_deed(clause: Clause) -> bool:
    """ "I directed it", "I have booked the room"."""
    words = [
        term for term in clause.terms if term.text not in ("have", "'ve", "just", "also", "already", "'ll", "will")
    ]
    return not clause.is_question and any(
        one.text in ("i", "we") and (other.among(WORDS.deeds) or (other.is_firm and not other.is_harmless))
        for one, other in pairwise(words)
    )
