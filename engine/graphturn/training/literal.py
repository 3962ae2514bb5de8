"""Wordings that only spell a relation's name out. The domains' files can then keep to paraphrases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from graphturn.core.english import plural, relation_words
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON

VALUES = {"year", "date", "number", "text"}
_TURNED = {"ask_object": "ask_subject", "the_object": "the_subject", "check": "check"}
_TURNED |= {turned: field for field, turned in _TURNED.items()}


def literal_wordings(subject: str, target: str, names: Sequence[str], inverse: Sequence[str]) -> dict[str, str]:
    """One phrase for each field of a relation that these names can fill."""
    found = defaultdict(list)
    for name in names:
        for field, phrase in _wordings(name, subject, target):
            found[field].append(phrase.format(near="{s}", far="{o}"))
    for name in inverse:
        for field, phrase in _wordings(name, target, subject):
            found[_TURNED[field]].append(phrase.format(near="{o}", far="{s}"))
    if target in VALUES:
        found.pop("the_object", None)
    return {field: f"({'|'.join(phrases)})" for field, phrases in found.items()}


def _asking(kind: str) -> str:
    return "who" if kind == "person" else "what" if kind in VALUES else f"(what|which {kind}|which {plural(kind)})"


def _wordings(name: str, subject: str, target: str) -> Iterator[tuple[str, str]]:
    """{near} is the name's subject, and {far} its object."""
    subject, target, words = subject.replace("_", " "), target.replace("_", " "), relation_words(name)
    if noun := words.noun:
        what = "who" if target == "person" else "what"
        yield "ask_object", f"({what} (is|was) the|(list|give me|name) the|the) {noun} (of|of|for|at) {{near}}"
        yield "ask_object", f"([{what} is] {{near}}'s {noun}|what {noun} does {{near}} have)"
        yield "ask_subject", f"{_asking(subject)} has ({{far}} as (its|their) {noun}|(a|the) {noun} [of] {{far}})"
        yield "ask_subject", f"(whose {noun} is {{far}}|(list|show me) the {plural(subject)} with {noun} {{far}})"
        yield "the_object", f"(the {noun} of {{near}}|{{near}}'s {noun})"
        yield "check", f"(is {{far}} the {noun} of {{near}}|{{far}} is the {noun} of {{near}})"
        yield "check", f"(the {noun} of {{near}}|{{near}}'s {noun}) is {{far}}"
        return
    first, *rest = (words.verb or "").split()
    if first in LEXICON.auxiliaries:
        turned = [first, "{near}", *rest]
    else:
        turned = ["(does|did)", "{near}", lemmas(first).get("VERB", (first,))[0], *rest]
    if target in ("year", "date"):
        yield "ask_object", " ".join(["when", *(turned[:-1] if turned[-1] in ("in", "on", "since") else turned)])
    else:
        yield "ask_object", " ".join([_asking(target), *turned])
    yield "ask_subject", f"{_asking(subject)} {words.verb} {{far}}"
    yield "the_subject", f"the {subject} that {words.verb} {{far}}"
    yield "check", f"({' '.join(turned)}|{{near}} {words.verb}) {{far}}"
