"""Reads a relation's name as English, so that a relation with no pack still gets a grammatical sentence."""

import re
from functools import lru_cache
from typing import NamedTuple

from graphturn.lexicon import LEXICON

_CASE_CHANGE = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class RelationWords(NamedTuple):
    """Exactly one of `noun` and `verb` is set."""

    words: str
    noun: str | None = None  # "capital": the capital of Norway is Oslo
    verb: str | None = None  # "was directed by", "works for": Heat was directed by Michael Mann


def split_name(relation: str) -> list[str]:
    """`film.film.directed_by`, `hasCapital` and an IRI's last segment as lower-case words."""
    last = relation
    if " " not in relation:
        last = next((part for part in reversed(re.split(r"[./#:]", relation)) if part), relation)
    return _CASE_CHANGE.sub(" ", last).replace("_", " ").lower().split() or [relation]


def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The word's dictionary forms, by part of speech."""
    from lemminflect import getAllLemmas

    found: dict[str, tuple[str, ...]] = getAllLemmas(word)
    return found


@lru_cache(maxsize=50_000)
def stems(word: str) -> frozenset[str]:
    """Rough roots, which "directed" and "director" share. A function word has none."""
    if word in LEXICON.function_words or len(word) < 2:
        return frozenset()
    forms = {word, *(lemma for found in lemmas(word).values() for lemma in found)}
    return frozenset(form.removesuffix("er").removesuffix("or").removesuffix("e")[:6] for form in forms)


def _forms(word: str) -> set[str]:
    """Which forms of a verb the word is, as Penn tags."""
    from lemminflect import getAllInflections

    forms = {
        tag
        for lemma in lemmas(word).get("VERB", ())
        for tag, spellings in getAllInflections(lemma, upos="VERB").items()
        if word in spellings
    }
    regular_past = word.endswith("ed") and ("VBD" in forms or not lemmas(word))
    return forms | {"VBD", "VBN"} if regular_past else forms


def plural(noun: str) -> str:
    from lemminflect import getInflection

    head, of, rest = noun.partition(" of ")
    *before, last = head.split()
    if last.endswith("s") and last not in lemmas(last).get("NOUN", ()):
        return noun
    inflected = {"person": "people"}.get(last) or next(iter(getInflection(last, "NNS")), last)
    return " ".join([*before, inflected]) + of + rest


@lru_cache(maxsize=10_000)
def relation_words(relation: str) -> RelationWords:
    words = split_name(relation)
    text, first, rest = " ".join(words), words[0], " ".join(words[1:])
    ends_open = words[-1] in LEXICON.prepositions
    forms = _forms(first.rpartition("-")[2])

    if rest and first in ("has", "have", "had") and not ends_open:
        return RelationWords(text, noun=re.sub("^(a|an|the) ", "", rest))
    if first in ("is", "was", "are", "were", "has", "can"):
        return RelationWords(text, verb=text)
    if first in LEXICON.prepositions:
        return RelationWords(text, noun=rest) if rest and not ends_open else RelationWords(text, verb=f"is {text}")
    if ends_open:
        if words[-1] == "of" and "NOUN" in lemmas(words[-2]) and words[-2] not in ("consists", "made"):
            return RelationWords(text, verb=f"is {'an' if text[0] in 'aeiou' else 'a'} {text}")
        if "VBZ" in forms or (
            words[-1] != "by" and "VBD" in forms and lemmas(first).get("VERB", ("",))[0] in LEXICON.active_verbs
        ):
            return RelationWords(text, verb=text)
        past = lemmas(first).get("VERB", ("",))[0] in LEXICON.event_verbs
        return RelationWords(text, verb=f"{'was' if past else 'is'} {text}")
    is_noun = "NOUN" in lemmas(first) and lemmas(first).get("VERB", ("",))[0] not in LEXICON.active_verbs
    if forms & {"VBZ", "VBD"} and not is_noun and not rest:
        return RelationWords(text, verb=text)
    if forms & {"VBZ"} and not is_noun:
        return RelationWords(text, verb=f"{first} the {rest}")
    return RelationWords(text, noun=text)
