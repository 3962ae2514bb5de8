"""Whether the words between two names state a fact that the graph holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.understand.claims.remarks import is_remark
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.vocabulary import FEELINGS, OPINIONS, WORDS

_MOST_NAMESAKES, _MOST_DECORATIONS = 8, 4
_PAST = (".", "ed", "came", "hit", "saw", "seen", "shown")
_COPULAS = {"be", "'s", "'re"}

Side = Literal["left", "right"] | None


@dataclass(frozen=True)
class Tie:
    """The words before, between and after two names that belong to what is said of them."""

    before: Sequence[Term] = ()
    between: Sequence[Term] = ()
    after: Sequence[Term] = ()
    is_personal: bool = False  # the words before are about the two who talk

    @cached_property
    def words(self) -> list[Term]:
        return [*self.before, *self.between, *self.after]

    @cached_property
    def cues(self) -> list[Term]:
        words = self.words
        return [one for at, one in enumerate(words) if _is_cue(one, words[:at]) and not describes(words, at)]

    @cached_property
    def unknown(self) -> list[Term]:
        spoken = self.words[len(self.before) if self.is_personal else 0 :]
        return [term for term in spoken if term.form == "word" and not _is_known(term)]

    @cached_property
    def says_more(self) -> bool:
        """It gives a rank, or someone's feelings, which no single fact holds. "First released" is only "released"."""
        following = dict(pairwise(self.words))
        ranks = (
            term.among(WORDS.claiming)
            or (term.text.endswith("est") and term.text not in lemmas(term.text).get("ADJ", (term.text,)))
            for term in self.unknown
            if not (term.text == "first" and (term not in following or following[term].text.split()[0].endswith(_PAST)))
        )
        feels = any(one.among(FEELINGS) and one.text.endswith(("s", "ed")) for one in self.between[:1])
        return feels or any(ranks)

    def statement(self) -> str:
        parts = [*(() if self.is_personal else self.before), Term("x", 0, 0), *self.between, Term("y", 0, 0)]
        return " ".join(term.text for term in (*parts, *self.after) if term.form != "mark")

    def link(self) -> str | None:
        """The preposition, "is" or "has" that ties the two where no cue does. None where any relation will do."""
        said = (
            "is" if term.among(_COPULAS) else "has" if term.among({"have"}) else term.text.split()[-1]
            for term in self.between
        )
        link = next((word for word in reversed(list(said)) if word in WORDS.linking), None)
        is_compound = link in ("is", "has", "of") and any(term.among(WORDS.kinds | {"one"}) for term in self.words)
        return None if is_compound else link  # "x is a y film"


def _is_cue(term: Term, before: Sequence[Term]) -> bool:
    """A word such as "film" or "great" may be part of a relation's name, but as a rule it is only itself."""
    is_determined = bool(before) and (before[-1].text in LEXICON.determiners or before[-1].text in LEXICON.articles)
    is_verb = (term.among({"star", "feature"}) and (not is_determined or term.text.startswith("star"))) or (
        term.is_firm and term.among(WORDS.plain)
    )
    return term.form == "cue" and (is_verb or not term.is_harmless)


def _is_known(term: Term) -> bool:
    is_verb = term.among(WORDS.kinds - {"title", "star", "feature"}) and term.text.endswith("ed")  # "was filmed in"
    is_talk = term.text in ("see", "check", "try", "read", "watch", "mind", "recall", "remember")
    return (
        (term.is_harmless and not is_verb) or is_talk or term.text in LEXICON.honorifics or term.among(WORDS.negations)
    )


def describes(words: Sequence[Term], place: int) -> bool:
    """Whether a cue only says what someone is: "an actor who ...", "a writer and ..."."""
    lead = [term.text for term in words[:place] if not term.among(OPINIONS | {"very", "really", "well", "known"})]
    if "NOUN" not in lemmas(words[place].text) or lead[-1:] not in (["a"], ["an"]):
        return False
    follows = [term.text for term in words[place + 1 : place + 4]]
    is_paired = follows[:1] == ["and"] and not {"of", "in", "on", "for"}.intersection(follows)
    return is_paired or follows[:1] in (["who"], ["that"], ["known"], ["best"], [","], ["."])


def stated_facts(tie: Tie, left: Sequence[Term], right: Sequence[Term], surroundings: Surroundings) -> list[Fact]:
    """The facts that the tie states of each name on the left and each on the right; none unless the graph has all."""
    found: list[Fact] = []
    for term in left:
        for ones in _members(term):
            for others in (members for other in right for members in _members(other)):
                pairs = ((one, other) for one in ones for other in others if one != other)
                own = next(filter(None, (_stated(tie, *pair, term, surroundings) for pair in pairs)), None)
                if not own:
                    return []
                found += own
    return found


def _members(term: Term) -> list[list[Entity]]:
    return [[entity] for entity in term.entities] if term.plural else [term.entities[:_MOST_NAMESAKES]]


def _stated(tie: Tie, one: Entity, other: Entity, left: Term, surroundings: Surroundings) -> list[Fact]:
    relations, facts = surroundings.relations, surroundings.between(one, other)
    if not facts or tie.says_more:
        return []
    held: list[Fact] = []
    loose: list[Term] = []  # cues that fit no fact here, and may be meant in another sense
    for cue in tie.cues or [term for term in tie.words if any(fact.relation in term.relations for fact in facts)]:
        named = [
            fact
            for fact in facts
            if fact.relation in cue.relations
            and not relations.is_outbid(
                fact.relation, [one for one in tie.cues if fact.relation in one.relations] or [cue]
            )
        ]
        fitting = [fact for fact in named if points_right(relations.doer(fact, cue), doer_side(tie, cue), one)]
        if not fitting and (named or (cue.is_firm and (cue.relations or held or len(tie.cues) > 1))):
            return []
        held += fitting[:1]
        loose += [] if fitting or (tie.is_personal and cue in tie.before) else [cue]

    if held:
        extra = [*tie.unknown, *loose]
        is_fine = len(extra) <= _MOST_DECORATIONS and all(_decorates(term, tie) for term in extra)
        is_tail = any(term in tie.after[1:] for term in tie.unknown)
        return list(dict.fromkeys(held)) if is_fine and (not is_tail or is_remark(tie.after, relations.models)) else []
    if tie.unknown or loose:
        if not all(_decorates(term, tie, as_verb=True) for term in tie.unknown):
            return []
        surely = any(cue.is_firm for cue in loose)
        return [
            one_ for one_ in facts if relations.is_meant_by(one_, tie.statement(), one_.subject == one, surely=surely)
        ][:1]
    link, is_kind = tie.link(), any(term.text in ("a", "an") for term in tie.between)
    if link is None or (link == "is" and left.form == "pronoun" and left.kind != "person" and not is_kind):
        return facts[:1]
    return [fact for fact in facts if relations.is_linked_by(fact, link, tie.statement(), fact.subject == one)][:1]


def _decorates(term: Term, tie: Tie, *, as_verb: bool = False) -> bool:
    """Whether an unknown word adds no claim of its own, as a second verb does, or "the horror film"."""
    place, classes = tie.words.index(term), lemmas(term.text)
    before, after = tie.words[place - 1].text if place else "", tie.words[place + 1 : place + 2]
    is_last = bool(tie.between) and term is tie.between[-1]
    is_thing = term.names_elsewhere or ("NOUN" in classes and "ADJ" not in classes and not term.text.endswith("ing"))
    if term.names_elsewhere and before in ("a", "an"):
        return False
    if any(one.among(WORDS.kinds) for one in after) or (is_last and before in LEXICON.articles):
        return not is_thing and not term.text.endswith("ed")
    if "VERB" not in classes:
        return True
    is_paired = [one.text for one in after] == ["and"] or (before == "and" and place > len(tie.before) + 1)
    hedges = [one.text for one in after] == ["to"] and not as_verb and term.text.endswith("ed")  # "wanted to direct"
    return not is_paired and not hedges


def points_right(doer: Entity | None, side: Side, left: Entity) -> bool:
    return doer is None or side is None or (doer == left) == (side == "left")


def doer_side(tie: Tie, cue: Term) -> Side:
    """Which of the two names does what the cue says, or is what it names. None where the grammar does not tell."""
    own = next(part for part in (tie.before, tie.between, tie.after) if cue in part)
    place, words = list(own).index(cue), cue.text.split()
    before, after = [term.text for term in own[:place]], [term.text for term in own[place + 1 :]]
    is_determined = not {"the", "a", "an", "'s"}.isdisjoint(before[-3:]) and "who" not in before[-2:]
    is_verb = "VERB" in lemmas(words[0]) and not (is_determined and "NOUN" in lemmas(words[-1]))
    if not is_verb and "NOUN" not in lemmas(words[-1]):
        return None
    if own is tie.before:
        if is_verb:
            return "left" if "by" in after else None
        return "right" if after[-1:] in (["of"], ["for"]) else None if after else "left"
    if (
        own is tie.after
        and not is_verb
        and not before
        and any(one.text in WORDS.linking - {"is"} for one in tie.between)
    ):
        return None  # "x is on the y team", unlike "x is the y coach"
    if own is tie.after and "as" in before:
        return "right" if any(term.among({"have"}) for term in tie.between) else None
    if own is tie.after:
        return ("right" if not before else None) if is_verb else "left" if before[:1] in (["'s"], []) else None
    if "by" in after:
        return "right"
    if is_verb:
        is_noun_too = "NOUN" in lemmas(words[-1]) and any(term.among({"be"}) for term in own[place + 1 :])
        return None if is_noun_too else "left"
    if (before[:1] == ["'s"] and "the" not in before) or any(term.among({"have"}) for term in own[:place]):
        return "right"
    return "left" if not {"of", "for", "behind"}.isdisjoint(after) else None
