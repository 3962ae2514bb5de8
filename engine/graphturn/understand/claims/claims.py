"""The facts that one clause states, by tying each of its names to another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from graphturn.core.results import Fact
from graphturn.understand.claims.clauses import Group, Phrase, is_verb
from graphturn.understand.claims.lone import LoneReader, UnsupportedError, adds_claims
from graphturn.understand.claims.pronouns import antecedents
from graphturn.understand.claims.remarks import is_remark
from graphturn.understand.claims.roles import facts_by_roles
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.ties import Tie, describes, stated_facts
from graphturn.understand.claims.vocabulary import WORDS

_IDLE_LINKS = {"to", "for", "about"}


@dataclass(frozen=True)
class ClauseReader(LoneReader):
    def facts(self) -> list[Fact]:
        """Raises `UnsupportedError` unless the graph holds all that the clause says."""
        try:
            facts = self._by_grammar()
        except UnsupportedError as failure:
            is_fragment = not any(is_verb(term) or term.form == "pronoun" for term in self.clause.terms)
            topic = antecedents("any", self.earlier, self.surroundings)[0] if is_fragment else []
            is_open = failure.reason != "negated" and (
                not is_fragment or sum(term.is_entity for term in self.clause.terms) > 1
            )
            if not is_open or not (facts := facts_by_roles(self.clause, topic, self.surroundings)):
                raise
        if facts and self._is_negated:
            raise UnsupportedError("negated")
        return list(dict.fromkeys(facts))

    def _by_grammar(self) -> list[Fact]:
        clause = self.clause
        phrases, after = clause.phrases()
        phrases = _without_dummy_subject(phrases, after)
        if clause.is_question and sum(term.form == "name" for term in clause.terms) < 2:
            return []
        if len(phrases) > 1:
            is_vague = not any(term.form == "name" or term.is_firm for term in clause.terms)  # "I hope it suits her"
            return (
                []
                if is_vague and is_remark(clause.terms, self.surroundings.relations.models)
                else self._tied(phrases, after)
            )
        if phrases:
            return [*self._alone(phrases[0], after), *self._modifiers(phrases[0], phrases[0].groups[0], phrases)]
        return self._alone(Phrase(after), [])

    def _tied(self, phrases: list[Phrase], after: list[Term]) -> list[Fact]:
        names = Phrase([], [group for phrase in phrases for group in phrase.groups])
        for place, term in enumerate(self.clause.terms):
            if term.form == "cue" and describes(self.clause.terms, place):
                self._require_role(term, names)
        # What follows "and" or a comma at the end is said of one name alone: "x directed y and is an actor".
        after, tail = _cut(after, ("and", ",", "which", "who"))
        if tail:
            self._alone(names, tail, is_whole=False)
        fronted = phrases[0] if _is_fronted(phrases) else None
        own = phrases[1:] if fronted else phrases
        facts = self._modifiers(own[0], None if own[0].groups[1:] else own[0].groups[0], phrases)
        opening = own[0].before
        for place, phrase in enumerate(own[1:], 1):
            # In "x, y's capital, lies on z" the words before the comma end the tie before.
            between = _own_words(phrase.before)[1] if place > 1 else phrase.before
            closing = _own_words(own[place + 1].before)[0] if place + 1 < len(own) else after
            tie = Tie(opening if place == 1 else (), between, closing, self._is_personal)
            facts += self._beside(tie, own[:place], phrase, facts) or self._attach(
                tie, own[:place], own[place:], phrases
            )
        if fronted:
            facts += (
                self._alone(own[0], after, is_whole=False) if len(own) == 1 and not self._is_personal and after else []
            )
            facts += self._attach(Tie(between=_last_words(fronted.before, self._is_personal)), own, [fronted], phrases)
        return facts

    def _beside(self, tie: Tie, earlier: Sequence[Phrase], phrase: Phrase, stated: Sequence[Fact]) -> list[Fact]:
        """In "x wrote y with z", z has the relation that x has."""
        said = {term.text for term in tie.between}
        if tie.cues or tie.unknown or phrase.groups[1:] or said.isdisjoint({"with", "alongside"}):
            return []
        alike = {(fact.subject, fact.relation) for fact in stated}
        ends = [entity for one in earlier for group in one.groups for term in group for entity in term.entities]
        found = [
            [
                fact
                for other in term.entities
                for end in ends
                for fact in self.surroundings.between(end, other)
                if (fact.subject, fact.relation) in alike
            ]
            for term in phrase.groups[0]
        ]
        return [own[0] for own in found] if all(found) else []

    def _attach(
        self, tie: Tie, earlier: Sequence[Phrase], rest: Sequence[Phrase], phrases: Sequence[Phrase]
    ) -> list[Fact]:
        """Ties the first of `rest` to a name before it."""
        if not tie.between:
            raise UnsupportedError("unreadable")  # two names run together
        heads, phrase = [group for one in reversed(earlier) for group in reversed(one.groups)], rest[0]
        if any(term.text in ("which", "who") for term in tie.between[:2]):
            named = [
                one for one in heads if any(self.surroundings.kind(entity) != "value" for entity in one[-1].entities)
            ]
            heads = [named[0][-1:]] if named else heads
        for group in reversed(phrase.groups):
            for head in heads:
                if facts := stated_facts(tie, head, group, self.surroundings):
                    return [*facts, *self._modifiers(phrase, group, phrases)]
        # "x directed y in z": the verb is about z, and y is in it.
        if len(rest) > 1 and [term.text for term in rest[1].before] == ["in"] and tie.cues:
            work, link = rest[1].groups[-1], Tie(between=rest[1].before)
            both = [
                stated_facts(own, who, work, self.surroundings)
                for own, who in ((tie, heads[-1]), (link, phrase.groups[-1]))
            ]
            if all(both):
                return [*both[0], *both[1]]
        if self._states_nothing(tie, phrase):
            return self._modifiers(phrase, phrase.groups[-1], phrases)
        raise UnsupportedError("unreadable" if tie.unknown and not tie.cues else "not_in_graph")

    def _states_nothing(self, tie: Tie, phrase: Phrase) -> bool:
        """ "x is better than y", "I prefer x to y"."""
        if any(cue.is_firm or cue in tie.between for cue in tie.cues):
            return False
        said = [term.text for term in tie.between]
        if any(term.is_value or "@" in entity.name for term in phrase.groups[-1] for entity in term.entities):
            return False
        if not tie.unknown and not WORDS.comparing.isdisjoint(said):
            return True
        is_chat = not WORDS.speakers.isdisjoint(said) or (
            self._is_personal and (WORDS.linking - _IDLE_LINKS).isdisjoint(said)
        )
        is_idle = all(term.form == "pronoun" and not term.entities for term in phrase.groups[0])
        return (is_chat or is_idle) and not adds_claims(tie.unknown, tie.words)

    def _modifiers(self, phrase: Phrase, main: Group | None, phrases: Sequence[Phrase]) -> list[Fact]:
        """In "the 2003 drama x", each value must be tied to some name of the clause, by whatever relation."""
        facts = []
        for group in phrase.groups:
            if group is not main:
                others = (other for one in (phrase, *phrases) for other in one.groups if other is not group)
                own = next(filter(None, (stated_facts(Tie(), other, group, self.surroundings) for other in others)), [])
                if not own and [term.text for term in phrase.within] != ["like"]:
                    raise UnsupportedError("not_in_graph")
                facts += own
        return facts


def _cut(words: Sequence[Term], marks: Sequence[str]) -> tuple[list[Term], list[Term]]:
    place = next((place for place, term in enumerate(words) if term.text in marks), len(words))
    return list(words[:place]), list(words[place:])


def _own_words(gap: Sequence[Term]) -> tuple[list[Term], list[Term]]:
    """The words of a gap that belong to the name before it, and those that lead to the next."""
    first, second = _cut(gap, (",", ")", "and"))
    is_paired = bool(second) and second[0].text == "and" and any(map(is_verb, first))  # "x, who wrote and directed y"
    return (first, second) if second and not (is_paired and first[0].text != "'s") else ([], list(gap))


def _last_words(words: Sequence[Term], is_personal: bool) -> list[Term]:
    return [term for term in words if not is_personal or term.form == "cue" or term.text in WORDS.linking]


def _is_fronted(phrases: Sequence[Phrase]) -> bool:
    """ "Back in 1994, x starred in y", "Directed by x, y is a drama"."""
    opening = [term.text for term in phrases[0].before]
    is_adjunct = not WORDS.linking.isdisjoint(opening[-2:]) and opening[0] not in ("the", "i", "you", "one", "another")
    return is_adjunct and any(term.text == "," for term in phrases[1].before[:2])


def _without_dummy_subject(phrases: list[Phrase], after: Sequence[Term]) -> list[Phrase]:
    """ "It was x who directed y", and "that would be x", say nothing of what "it" is."""
    if len(phrases) < 2 or phrases[0].groups[0][0].text not in ("it", "that", "this"):
        return phrases
    if len(phrases) > 2 and not phrases[0].groups[0][0].entities:  # "it is best to ring x on y"
        return [replace(phrases[1], before=[term for term in phrases[1].before if term.text != "'s"]), *phrases[2:]]
    second, copulas = phrases[1], {"be", "'s", "would", "actually", "indeed", "not", "n't", "call", "title"}
    is_cleft = len(phrases) > 2 and any(term.text in ("who", "that", "which") for term in phrases[2].before[:2])
    is_answer = len(phrases) == 2 and (all(term.form == "mark" for term in after) or after[0].text == "'s")
    if second.before and all(term.among(copulas) for term in second.before) and (is_cleft or is_answer):
        return [replace(second, before=[*phrases[0].before, *second.before]), *phrases[2:]]
    return phrases
