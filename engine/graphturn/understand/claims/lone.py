"""A clause with one name or none: a pleasantry, an opinion, or a statement about what the talk is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Fact, Reason
from graphturn.understand.claims.clauses import Clause, Phrase
from graphturn.understand.claims.pronouns import Layers, antecedents
from graphturn.understand.claims.remarks import is_remark
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.ties import Tie, stated_facts
from graphturn.understand.claims.vocabulary import OPINIONS, WORDS

_HAVING_SEEN = {"see", "watch", "read", "hear", "know", "like", "love", "enjoy", "wait", "recommend", "miss", "stand"}


class UnsupportedError(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


@dataclass(frozen=True)
class LoneReader:
    clause: Clause
    earlier: Layers
    asked: Sequence[Term]  # the user's last utterance
    surroundings: Surroundings

    @property
    def _is_personal(self) -> bool:
        return self.clause.is_personal or self.clause.is_question

    @property
    def _is_negated(self) -> bool:
        """ "I haven't seen x by y" denies no fact."""
        clause = self.clause
        is_own = clause.is_personal and any(term.among(_HAVING_SEEN) for term in clause.opening)
        first = next((place for place, term in enumerate(clause.terms) if term.form == "name"), 0)
        aside = max((place for place, term in enumerate(clause.terms[:first]) if term.text == ","), default=0)
        denying = clause.terms[max(aside, len(clause.opening) * is_own) :]
        return not clause.is_question and (clause.is_denied or any(term.among(WORDS.negations) for term in denying))

    def _alone(self, phrase: Phrase, after: list[Term], *, is_whole: bool = True) -> list[Fact]:
        words, names = [*phrase.before, *after], [term for group in phrase.groups for term in group]
        is_personal = self._is_personal or any(
            term.text in ("i", "you", "my") and term.form == "word" for term in after
        )
        is_opinion = is_personal or any(term.among(OPINIONS) for term in words)
        is_named = any(term.form == "name" for term in names)
        cues = [term for term in words if term.form == "cue" and (term in Tie(words).cues or not term.is_harmless)]
        cues = [cue for cue in cues if not (cue.among(WORDS.social) and (is_opinion or not names))]
        unknown = [term for term in Tie(words).unknown if not term.among(WORDS.social)]
        is_meant = is_named and not is_opinion  # else a loose cue is seldom the relation: "it holds up well"
        unknown += [cue for cue in cues if not cue.is_firm and not (cue.relations and (is_meant or _is_general(words)))]
        cues = [cue for cue in cues if cue not in unknown]
        if self.clause.is_question:
            return []
        # "The director is x", "2003", "you can use x": of what was named before.
        is_value = len(phrase.groups) == 1 and any(
            term.is_value or "@" in term.entities[0].name for term in names if term.entities
        )
        is_elliptic = bool(cues) and is_named and not is_opinion and not _is_general(words)
        if is_whole and (is_elliptic or (is_value and is_named)):
            return self._of_topic(Tie(between=words) if cues else None, phrase)
        if (
            adds_claims(unknown, words)
            or (names and _classifies(unknown, after))
            or (unknown and not is_personal and not self._is_remark(phrase, after))
        ):
            raise UnsupportedError("unreadable")
        if not is_opinion and not unknown and (cues or is_named) and self._is_negated:
            raise UnsupportedError("negated")
        for cue in cues:
            if (cue.is_firm or not is_opinion) and (any(term.entities for term in names) or not is_opinion):
                self._require_role(cue, phrase, either_end=is_opinion)
        is_kind = any(term.text in ("a", "an") for term in words) and any(term.among(WORDS.kinds) for term in after)
        is_known = all(any(entity in own for own in self.earlier[:2] for entity in term.entities) for term in names)
        if (
            is_named
            and is_whole
            and (any(self.earlier) or any(term.among({"be"}) for term in after))
            and not (cues or unknown or is_opinion or is_kind or is_known)
        ):
            # A bare name answers the user's question, so it is held to that question's relation.
            return self._of_topic(None, phrase)
        return []

    def _is_remark(self, phrase: Phrase, after: Sequence[Term]) -> bool:
        name = [group[0] for group in phrase.groups[:1]]
        return is_remark([*phrase.before, *name, *after], self.surroundings.relations.models)

    def _asked_tie(self) -> Tie:
        """The user's question, with the answer in place of its question word: "x is y's manager"."""
        words = [
            term
            for term in self.asked
            if term.is_entity
            or term.text in ("'s", "by", "in", "of", "the")
            or (term.form == "cue" and term.relations and not term.among(WORDS.social))
        ]
        place = next((place for place, term in enumerate(words) if term.is_entity), len(words))
        place = len(words) if self.asked and self.asked[0].text in LEXICON.auxiliaries else place  # "No, x did."
        tie = Tie(
            between=[term for term in words[:place] if not term.is_entity],
            after=[term for term in words[place:] if not term.is_entity],
        )
        is_about_cast = [term.text for term in tie.between][-1:] == ["in"] and self.asked[0].text == "who"
        return tie if tie.cues or is_about_cast else Tie()

    def _of_topic(self, tie: Tie | None, phrase: Phrase) -> list[Fact]:
        """Ties the phrase to what was named last: by its own words, or else by the user's question."""
        own = {entity for group in phrase.groups for term in group for entity in term.entities}
        layers = [[entity for entity in layer if entity not in own] for layer in self.earlier]
        values = [entity for layer in layers[:1] for entity in layer if self.surroundings.kind(entity) == "value"]
        for meant in (*(antecedents(kind, layers, self.surroundings)[0] for kind in ("thing", "person")), values):
            topic = [Term("it", 0, 0, "pronoun", meant)]
            for group in phrase.groups:
                # In "the director is x", word order says nothing of who does what.
                for ends in ((group, topic), (topic, group))[: 2 if tie else 1]:
                    if facts := stated_facts(tie or self._asked_tie(), *ends, self.surroundings):
                        return facts
        raise UnsupportedError("not_in_graph")

    def _require_role(self, cue: Term, names: Phrase, *, either_end: bool = False) -> None:
        """ "He is an actor" needs some fact in which he acts; "its acting is great", some in which anyone does."""
        relations = self.surroundings.relations
        for entity in (entity for group in names.groups for term in group for entity in term.entities):
            for fact in self.surroundings.facts([entity]):
                is_called = fact.subject == entity and cue.among({fact.object.name.casefold()})
                if is_called or (
                    fact.relation in cue.relations and (either_end or relations.doer(fact, cue) in (entity, None))
                ):
                    return
        raise UnsupportedError("not_in_graph")


def _is_general(words: Sequence[Term]) -> bool:
    """ "He directed many films" has no second name."""
    kinds = WORDS.kinds - {"star", "feature", "work"}
    return any(term.text in WORDS.indefinite or (term.among(kinds) and term.text.endswith("s")) for term in words)


def adds_claims(unknown: Sequence[Term], words: Sequence[Term]) -> bool:
    """In talk about the two speakers any word may stand, but not one that describes a thing: "a superhero movie"."""
    claiming = WORDS.claiming - WORDS.social - {"new", "first", "last", "only", "over", "two", "three", "old", "every"}
    claiming -= {words[0].text} & {"since"} if words else set()  # "since you liked it"
    things = [place for place, term in enumerate(words) if term.among(WORDS.kinds - {"read", "work"})]
    described = [words[place - 1] for place in things if place]
    for place, term in enumerate(words):
        if (term.text == "about" and place - 1 in things) or (term.text in ("which", "who") and place):
            described += words[place:]
    return any(
        term.among(claiming) or (term in described and not term.text.endswith(("ing", "ful", "ous")))
        for term in unknown
    )


def _classifies(unknown: Sequence[Term], words: Sequence[Term]) -> bool:
    """ "It is a terrific western" says what it is, however much it sounds like a remark."""
    telling = [
        term
        for term in words
        if not term.among(OPINIONS | {"very", "real", "really", "true", "total", "absolute", "utter", "such", "quite"})
    ]
    return any(
        verb.among({"be", "'s"})
        and article.text in ("a", "an")
        and noun in unknown
        and "NOUN" in (lemmas(noun.text) or ["NOUN"])
        for verb, article, noun in zip(telling, telling[1:], telling[2:], strict=False)
    )
