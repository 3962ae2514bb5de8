"""Domains of random nouns and verbs. They teach the reader to read a relation's name instead of recalling it."""

from functools import cache
from random import Random

from lemminflect import getInflection

from graphturn.core.english import plural
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.training.domains import Relation
from graphturn.training.mishearing import common_words


@cache
def _words(part_of_speech: str) -> list[str]:
    plain = (word for word in common_words()[150:] if word not in LEXICON.function_words)
    return [word for word in plain if word in lemmas(word).get(part_of_speech, ())]


def invent_domain(random: Random) -> list[Relation]:
    nouns, verbs = random.sample(_words("NOUN"), 12), random.sample(_words("VERB"), 5)
    kind = nouns.pop()
    # Two names that share a word, as "birth place" and "birth date" do, must be told apart.
    phrases = [*nouns[:3], f"{nouns[3]} {nouns[4]}", f"{nouns[3]} {nouns[5]}", f"{nouns[6]} {nouns[5]}"]
    relations = [*(_noun(phrase, kind, random) for phrase in phrases), *(_verb(verb, kind, random) for verb in verbs)]
    return [*relations, *_event(random.choice(_words("VERB")), kind)]


def _event(verb: str, kind: str) -> list[Relation]:
    """Who did it, when and where: one verb, told apart by the question word alone."""
    did, done = (getInflection(verb, tag)[0] for tag in ("VBD", "VBN"))
    asking = {
        ("person", f"{done}_by"): (f"(who {did} {{s}}|who was {{s}} {done} by)", f"what did {{o}} {verb}"),
        ("year", f"{done}_in"): (
            f"(when|[in] (what|which) year) (was {{s}} {done}|did {{s}} {verb})",
            f"what was {done} in {{o}}",
        ),
        ("place", f"{done}_at"): (f"where (was {{s}} {done}|did {{s}} {verb})", f"what was {done} at {{o}}"),
    }
    return [
        Relation(subject=kind, object=target, names=(name,), ask_object=(forward,), ask_subject=(backward,))
        for (target, name), (forward, backward) in asking.items()
    ]


def _noun(noun: str, kind: str, random: Random) -> Relation:
    kinds, name = plural(kind), noun.replace(" ", "_")
    return Relation(
        subject=kind,
        object=random.choice([kind, kind, "number", "text"]),
        names=(name, name, f"has_{name}", plural(noun)),
        inverse=(f"{name}_of",),
        ask_object=(
            f"(what|who) (is|was) the {noun} (of|for) {{s}}",
            f"(what's|what is|who is|give me|list|i need) {{s}}'s {noun}",
            f"(which|what) ({noun}|{plural(noun)}) does {{s}} have",
            f"(which|what) {noun} is {{s}} [in]",
            f"({{s}} {noun}|[the] {noun} of {{s}})",
        ),
        ask_subject=(
            f"(which|what) {kinds} (have|has|use|list) {{o}} as (their|its|a|the) {noun}",
            f"whose {noun} is {{o}}",
            f"({{o}} is the {noun} of (what|which {kind})|what is {{o}} the {noun} of)",
            f"(list|name|show me) the {kinds} (with|whose) {noun} [is] {{o}}",
        ),
        the_object=(f"the {noun} of {{s}}", f"{{s}}'s {noun}"),
        the_subject=(f"the {kinds} (whose {noun} is|with the {noun}) {{o}}",),
        check=(f"is {{o}} (the {noun} of {{s}}|{{s}}'s {noun})",),
    )


def _verb(verb: str, kind: str, random: Random) -> Relation:
    does, did, done = (getInflection(verb, tag)[0] for tag in ("VBZ", "VBD", "VBN"))
    kinds = plural(kind)
    to = random.choice(["", "", "", "in", "at", "to", "for", "with"])
    if to:
        return Relation(
            subject=kind,
            object=kind,
            names=(f"{does}_{to}", f"{done}_{to}"),
            ask_object=(
                f"(what|who|which {kind}) ((does|did) {{s}} {verb}|(is|was) {{s}} {done}) {to}",
                f"{{s}} ({does}|is {done}) {to} (what|whom)",
                *([f"where ((does|did) {{s}} {verb}|(is|was) {{s}} {done})"] if to in ("in", "at", "to") else []),
            ),
            ask_subject=(f"(who|what) ({does}|is {done}) {to} {{o}}", f"which {kinds} ({verb}|are {done}) {to} {{o}}"),
            the_object=(f"the {kind} [that] {{s}} {does} {to}",),
            the_subject=(f"the {kinds} (that {verb}|{done}) {to} {{o}}",),
            check=(f"(does {{s}} {verb}|is {{s}} {done}) {to} {{o}}",),
        )
    return Relation(
        subject=kind,
        object=kind,
        names=(does,),
        inverse=(f"{done}_by",),
        ask_object=(
            f"(what|who|which {kinds}) (does|did|can) {{s}} {verb}",
            f"(what|who) (is|was) {done} by {{s}}",
            f"(list|name|show me) (the {kinds}|everything) ({done} by {{s}}|that {{s}} {does})",
        ),
        ask_subject=(f"(who|what|which {kind}) ({does}|{did}) {{o}}", f"(who|what) (is|was) {{o}} {done} by"),
        the_object=(f"the {kinds} ({done} by {{s}}|that {{s}} {did})",),
        the_subject=(f"the {kind} (that|who) ({does}|{did}) {{o}}",),
        check=(f"(does|did) {{s}} {verb} {{o}}", f"was {{o}} {done} by {{s}}"),
    )
