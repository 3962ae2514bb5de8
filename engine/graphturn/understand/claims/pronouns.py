"""Finds pronouns and descriptions in a reply, and what they stand for."""

from collections.abc import Sequence

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term, joined
from graphturn.understand.claims.vocabulary import WORDS, cue_phrases

PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "she", "her", "hers"), "person"),
    **dict.fromkeys(("it", "its"), "thing"),
    **dict.fromkeys(("they", "them", "their"), "several"),
}
_SEVERAL = ("these", "those", "both")
_FITTING = {"person": ("person", None), "thing": ("thing", None), "any": ("person", "thing", None)}
_NOTHING = Term(".", 0, 0, "mark")

Layers = Sequence[Sequence[Entity]]  # what each earlier clause or utterance named, nearest first


def pronoun_at(terms: Sequence[Term], place: int) -> tuple[Term, int] | None:
    """A pronoun, or a description such as "that movie", with its length."""
    word, before = terms[place].text, terms[place - 1] if place else _NOTHING
    noun, beyond = [*terms[place + 1 : place + 3], _NOTHING, _NOTHING][:2]
    kind, length = PRONOUNS.get(word), 1
    if word in ("the", "this", "that", *_SEVERAL) and _is_description(word, noun, beyond):
        is_plural = word in _SEVERAL or (noun.text.endswith("s") and noun.text != "series")
        kind, length = "several" if is_plural else "person" if LEXICON.nouns.get(noun.text) == "person" else "thing", 2
    elif word in ("this", "that", *_SEVERAL) and _stands_alone(before, word, noun):
        kind = "several" if word in _SEVERAL else "any"
    if not kind:
        return None
    term = joined(list(terms[place : place + length]), "pronoun")
    term.kind = kind
    return term, length


def _is_description(word: str, noun: Term, beyond: Term) -> bool:
    is_noun = noun.among(WORDS.kinds - {"star", "title"}) or (word != "the" and noun.text in ("one", "ones"))
    is_named = beyond.form in ("name", "stranger") or beyond.text in ("called", "titled", "named", "of")
    is_defined = word == "the" and (
        beyond.text in ("that", "which", "who", "behind", "in", "at", "with") or beyond.text.endswith("ing")
    )
    return is_noun and not is_named and not is_defined


def _stands_alone(before: Term, word: str, after: Term) -> bool:
    if after.form == "mark":
        return True
    has_verb = after.among({"be", "'s", "have", "would", "also"}) or (word != "that" and after.among(cue_phrases()))
    return has_verb and not before.is_entity and not before.among({"be"}) and not before.among(WORDS.kinds)


def resolve(terms: Sequence[Term], earlier: Layers, surroundings: Surroundings) -> None:
    """Each pronoun of a clause means something of its kind in the nearest clause or utterance that has any."""
    own: list[Entity] = []
    for term in terms:
        if term.form == "pronoun" and term.kind:
            if term.text in ("his", "its", "their") and antecedents(term.kind, [own], surroundings)[0]:
                term.form = "idiom"  # "France has Paris as its capital" speaks of two things, not three
                continue
            # In "x directed it" the pronoun is not x, unless x is known to be what the pronoun must be.
            known = [entity for entity in own if term.kind in (surroundings.kind(entity), "several")]
            is_object = term.text in ("it", "him", "them") or " " in term.text
            layers = [*earlier[:1], known, *earlier[1:]] if is_object else [known, *earlier]
            term.entities, term.plural = antecedents(term.kind, layers, surroundings)
        own += term.entities


def antecedents(kind: str, layers: Layers, surroundings: Surroundings) -> tuple[list[Entity], bool]:
    """What may be meant, and whether all of it is."""
    if kind == "several":
        for layer in layers:
            for wanted in ("thing", "person", None):
                own = {entity.name.casefold(): entity for entity in layer if surroundings.kind(entity) == wanted}
                if len(own) > 1:
                    return list(own.values()), True
    wanted_kinds = _FITTING.get(kind, _FITTING["any"])
    fitting = ([entity for entity in layer if surroundings.kind(entity) in wanted_kinds] for layer in layers)
    found = next(filter(None, fitting), [])
    people = [entity for entity in found if kind == "person" == surroundings.kind(entity)]
    return people or found, False
