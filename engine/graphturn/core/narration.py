"""Tells several facts about one thing as a person would: with its name once, then pronouns, and in joined sentences."""

import re
from collections.abc import Sequence

from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold
from graphturn.core.voice import Voice

_PRONOUNS = {"man": ("He", "His"), "woman": ("She", "Her"), "person": (None, "Their")}
_OF_A_THING = ("It", "Its")
_LONGEST_JOINED = 110  # letters


def narrated(voice: Voice, facts: Sequence[Fact], about: Entity, noun: str, *, is_named: bool = False) -> str:
    """`noun` is `man`, `woman`, `person`, or any other for a thing. With `is_named`, its name has just been said."""
    groups: dict[tuple[str, bool], list[Fact]] = {}
    for fact in facts:
        groups.setdefault((fact.relation, fact.subject == about), []).append(fact)
    return joined(voice, [voice.state(own, about) for own in groups.values()], about, noun, is_named=is_named)


def joined(voice: Voice, sentences: Sequence[str], about: Entity, noun: str, *, is_named: bool = False) -> str:
    name, subject = voice.say("name", about), voice.say("subject", about)
    pronoun, possessive = _PRONOUNS.get(noun, _OF_A_THING)
    told: list[str] = []
    is_open = False  # the last sentence has one verb, of which the thing is the subject
    for sentence in _with_credits_merged(_without_echoes(sentences), subject):
        verb, is_known = _after(sentence, f"{subject} "), is_named or bool(told)
        if verb and is_open and len(told[-1]) + len(verb) < _LONGEST_JOINED and told[-1].endswith("."):
            verb = verb.removeprefix("was ") if " was " in told[-1] and " by " in told[-1] and " by " in verb else verb
            told[-1] = f"{told[-1][:-1]}{',' * (' and ' in told[-1] + verb)} and {verb}"
            is_open = not pronoun  # or the name would have to be said again
            continue
        if verb and is_known and pronoun:
            sentence = f"{pronoun} {verb}"
        elif is_known and (owned := _after(sentence, f"{subject}'s ") or _owned(sentence, name)):
            sentence = f"{possessive} {owned}"
        told.append(sentence)
        is_open = bool(verb) and not sentence.endswith(("Jr.", "Sr.", "Inc.", " more."))
    return " ".join(told)


def _without_echoes(sentences: Sequence[str]) -> list[str]:
    """Two relations may be said in the same words."""
    words = {sentence: set(fold(sentence)) for sentence in sentences}
    return [one for one, own in words.items() if not any(own < other for other in words.values())]


def _with_credits_merged(sentences: Sequence[str], subject: str) -> list[str]:
    """ "Was directed and written by Ann Lee", in place of her name twice."""
    merged: list[str] = []
    credit = re.compile(rf"{re.escape(subject)} was (\w+) by (.+)")
    for sentence in sentences:
        last, this = credit.fullmatch(merged[-1]) if merged else None, credit.fullmatch(sentence)
        if last and this and last[2] == this[2]:
            merged[-1] = f"{subject} was {last[1]} and {this[1]} by {this[2]}"
        else:
            merged.append(sentence)
    return merged


def predicate(voice: Voice, facts: Sequence[Fact], about: Entity) -> str | None:
    """What is said of the thing, without it: "was directed by Ann Lee", "has Drama as its genre"."""
    sentence, name = voice.state(facts, about), voice.say("name", about)
    owned = re.fullmatch(r"(.+?) (is|include) (.+)\.", _owned(sentence, name) or "")
    having = owned and f"has {owned[3]} {'as' if owned[2] == 'is' else 'among'} its {owned[1]}."
    return _after(sentence, f"{voice.say('subject', about)} ") or having


def _after(sentence: str, opening: str) -> str | None:
    return sentence.removeprefix(opening) if sentence.startswith(opening) else None


def _owned(sentence: str, name: str) -> str | None:
    """ "The genre of Alien is Horror" without its owner: "genre is Horror"."""
    noun, found, rest = sentence.partition(f" of {name} ")
    return f"{noun.removeprefix('The ')} {rest}" if found and noun.startswith("The ") else None
