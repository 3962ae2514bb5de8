"""Reads a relation's name as English, so that a relation with no pack still gets a grammatical sentence."""

import re
from functools import lru_cache
from typing import NamedTuple

from graphturn.core.caches import forgettable_cache
from graphturn.core.inflection import lemmas, noun_plural, verb_forms
from graphturn.core.lexicon import LEXICON

_CASE_CHANGE = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_HYPHENATED_PHRASE = re.compile(r"^(is|was|has|\w+ed)-|-(of|by|for)$", re.IGNORECASE)  # not `co-wrote` or `check-in`
_PROPERTY_ID = re.compile(r"P\d+")
_OF_THE_SUBJECT = re.compile(r"^this \w+ (?=is )")  # Wikidata's "this taxon is source of"
_ARTICLE_LAST = re.compile(r"([^(]+), (The|An?)(?= \(|$)")
_STATES = ("member of", "present in", "participant in", "participant of")
_MEASURES = ("date", "year", "first", "last", "number", "count", "percent", "times")
_SHORT_UNITS = {unit for line in LEXICON.units for unit in line.split() if len(unit) <= 3} - {"day", "ton"}


class RelationWords(NamedTuple):
    """Exactly one of `noun` and `verb` is set."""

    words: str
    noun: str | None = None  # "capital": the capital of Norway is Oslo
    verb: str | None = None  # "was directed by", "works for": Heat was directed by Michael Mann


def split_name(relation: str) -> list[str]:
    """`film.film.directed_by`, `hasCapital` and an IRI's last segment as lower-case words."""
    return [word.lower() for word in _written_words(relation)]


@lru_cache(maxsize=10_000)
def plain_name(relation: str) -> str:
    """The same for `is-a`, `IS_A` and `isA`."""
    return " ".join(split_name(relation))


def _written_words(relation: str) -> list[str]:
    if " " in relation:
        return relation.replace("_", " ").split() or [relation]
    last = next((part for part in reversed(re.split(r"[./#:]", relation)) if part), relation)
    last = last.replace("-", "_") if _HYPHENATED_PHRASE.search(last) else last
    # Freebase writes "spouse(s)" as `spouse_s`.
    return _CASE_CHANGE.sub(" ", last.removesuffix("_s")).replace("_", " ").split() or [relation]


def _spoken_words(relation: str) -> list[str]:
    """In lower case, but for abbreviations. A phrase that has one, such as "Freebase ID", stays as it is written."""
    words = _written_words(relation)
    is_shouted = relation.isupper() and words[-1] != "ID"
    if " " in relation and not is_shouted and any(word[1:] != word[1:].lower() for word in words):
        return words
    return [LEXICON.abbreviations.get(word.lower(), word.lower()) for word in words]


def is_mutual(relation: str) -> bool:
    """Whether the relation holds both ways, however a fact of it was stored."""
    return " ".join(word for word in split_name(relation) if word not in ("has", "is")) in LEXICON.mutual_relations


@forgettable_cache(maxsize=50_000)
def stems(word: str) -> frozenset[str]:
    """Rough roots, which "directed" and "director" share. A function word has none."""
    if word in LEXICON.function_words or len(word) < 2:
        return frozenset()
    forms = {word, *(lemma for found in lemmas(word).values() for lemma in found)}
    return frozenset(form.removesuffix("er").removesuffix("or").removesuffix("e")[:6] for form in forms)


def _forms(word: str) -> set[str]:
    """Which forms of a verb the word is, as Penn tags."""
    forms = {
        tag
        for lemma in lemmas(word).get("VERB", ())
        for tag, spellings in verb_forms(lemma).items()
        if word in spellings
    }
    regular_past = word.endswith("ed") and ("VBD" in forms or not lemmas(word))
    return forms | {"VBD", "VBN"} if regular_past else forms


def _is_participle(word: str) -> bool:
    """Only where it is seldom a noun: "set" and "run" are not."""
    return "VBN" in _forms(word) and "VB" not in _forms(word) and (word.endswith("ed") or "NOUN" not in lemmas(word))


def _verb_of(word: str) -> str:
    return lemmas(word).get("VERB", ("",))[0]


def _head(noun: str) -> tuple[list[str], str, list[str]]:
    """The word that takes the plural, and those around it: "places" in "places of birth", "award" in "award won"."""
    words = noun.split()
    ends = (n for n, word in enumerate(words) if n and (word in LEXICON.prepositions or word.startswith("(")))
    last = next(ends, len(words)) - 1
    last -= last > 0 and _is_participle(words[last])
    return words[:last], words[last], words[last + 1 :]


def is_plural(noun: str) -> bool:
    word = _head(noun)[1]
    if singulars := lemmas(word).get("NOUN"):
        return word == "people" or word not in singulars
    return word.endswith("s") and word.islower() and not word.endswith(("ss", "us", "is"))


def plural(noun: str) -> str:
    before, word, after = _head(noun)
    if is_plural(noun):
        return noun
    irregular = {"person": "people", "staff": "staff"}.get(word) or (None if word.islower() else f"{word}s")
    return " ".join([*before, irregular or noun_plural(word), *after])


def singular(word: str) -> str:
    return lemmas(word).get("NOUN", (word,))[0] if is_plural(word) else word


def preposition(noun: str) -> str:
    """What joins the noun to its subject: "the capital of", but "the award received by"."""
    _, head, after = _head(noun)
    acts = after and _is_participle(after[0]) and after[0] != "involved" and "by" not in after
    return "by" if acts and head not in _MEASURES else "of"


def dated(relation: str, *, to_the_day: bool) -> str | None:
    """The verb for a name such as `born` or `released`, whose value turns out to be a year or a date."""
    words = [word for word in split_name(relation) if word not in ("date", "year")]
    *before, last = words or [""]
    if before not in ([], ["first"], ["last"]) or not (last == "born" or _is_participle(last)):
        return None
    is_active = _verb_of(last) in LEXICON.active_verbs and last != "produced"
    return " ".join([*["was"] * (not is_active), *before, last, "on" if to_the_day else "in"])


@lru_cache(maxsize=10_000)
def relation_words(relation: str) -> RelationWords:
    if _PROPERTY_ID.fullmatch(relation):
        return RelationWords(f"property {relation}", noun=f"property {relation}")
    text = _OF_THE_SUBJECT.sub("", " ".join(_spoken_words(relation.replace("(s)", ""))))
    words = text.split() or [text]
    first, rest, ends_open = words[0], " ".join(words[1:]), words[-1] in LEXICON.prepositions

    if rest and first in ("has", "have", "had") and not ends_open:
        return RelationWords(text, noun=re.sub("^(a|an|the) ", "", rest))
    if first == "is" and len(words) == 2 and not ends_open and "ADJ" in lemmas(rest) and not _is_participle(rest):
        return RelationWords(text, noun=f"{rest} status")  # its value is a yes or a no
    if first in ("is", "was") and len(words) == 3 and words[-1] == "of":
        return RelationWords(text, verb=_with_preposition(words[1:]).replace("is", first, 1))
    if first in ("is", "was", "are", "were", "has", "can"):
        return RelationWords(text, verb=text)
    if first in LEXICON.prepositions:
        return RelationWords(text, noun=rest) if rest and not ends_open else RelationWords(text, verb=f"is {text}")
    if ends_open and len(words) > 2 and _is_participle(words[-2]) and is_plural(" ".join(words[:-2])):
        return RelationWords(text, noun=text)  # "conventions spoken at"
    verb = _with_preposition(words) if ends_open else _with_object(words)
    noun = f"{' '.join(words[:-1])} ({words[-1]})" if rest and words[-1] in _SHORT_UNITS else text
    return RelationWords(text, verb=verb) if verb else RelationWords(text, noun=noun)


def _with_preposition(words: list[str]) -> str:
    """The verb for a name that ends in a preposition."""
    text, first, last = " ".join(words), words[0], words[-1]
    forms, head = _forms(first.rpartition("-")[2]), words[-2]
    is_noun = "NOUN" in lemmas(head) or not (lemmas(head) or _is_participle(head) or head.endswith("ble"))
    if last == "of" and is_noun and head not in ("consists", "made", *LEXICON.bare_roles):
        if head in LEXICON.sole_roles or is_plural(head):
            return f"is {'among the' if is_plural(head) else 'the'} {text}"
        return f"is {article(text)} {text}"
    if "VBZ" in forms or (last != "by" and "VBD" in forms and _verb_of(first) in LEXICON.active_verbs):
        return text
    if is_noun and last != "of" and not any(map(_is_participle, words)) and "VBN" not in forms:
        if last == "by":
            return f"has {text}"  # "music by"
        if not {"ADJ", "ADV"} & lemmas(head).keys() and "VBG" not in forms and head not in LEXICON.bare_roles:
            return f"is {article(text)} {text}"
    return f"{'was' if _verb_of(first) in LEXICON.event_verbs else 'is'} {'the ' * (first == 'same')}{text}"


def _with_object(words: list[str]) -> str | None:
    """The verb for a name that is one, or that goes on to say what its object is: "located in time zone"."""
    first, forms = words[0], _forms(words[0].rpartition("-")[2])
    is_noun = "NOUN" in lemmas(first) and _verb_of(first) not in LEXICON.active_verbs
    if len(words) == 1:
        return first if forms & {"VBZ", "VBD"} and not is_noun else None
    cut = next((place + 1 for place, word in enumerate(words) if word in LEXICON.prepositions), 1)
    is_verb = "VBZ" in forms and not is_noun
    # "Located in" and "located next to" lead on to an object; "estimated time of" and "cited by count" do not.
    leads_on = _is_participle(first) and (cut == 2 or (cut == 3 and words[2] != "of")) and words[-1] not in _MEASURES
    if cut > 1 and (is_verb or leads_on or " ".join(words[:cut]) in _STATES):
        verb = _with_preposition(words[:cut])
    elif is_verb:
        verb, cut = first, 1
    else:
        return None
    return " ".join([verb, *["the"] * (words[cut] not in LEXICON.articles), *words[cut:]])


def article(text: str) -> str:
    return "an" if re.match(r"[aeio]|u(?![nst][aeiu])|ho(no|ur)|heir", text, re.IGNORECASE) else "a"


def as_said(title: str) -> str:
    """A catalogue's "Green Mile, The" is "The Green Mile"."""
    found = _ARTICLE_LAST.match(title)
    return f"{found[2]} {found[1]}{title[found.end() :]}" if found else title
