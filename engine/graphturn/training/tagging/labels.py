"""A word's labels. Where its source does not settle one, it has several, or any."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from graphturn.core.lexicon import LEXICON
from graphturn.training.mishearing import Mishearing

NONE, ANY, OR = "none", "", "|"
_OF_TIME = frozenset(
    "morning afternoon evening night today tonight week weekend now currently moment right next".split()  # noqa: SIM905
)
_ASKING = ("ask", "check", "agenda", "available", "rooms", "find_time", "away", "locate", "today", "compare", "common")
_STRAY = ("uh", "um", "the", "a", "like", "to", "you", "is")


class Tagged(NamedTuple):
    word: str
    name: str = "outside"  # or begin, or inside
    kind: str = NONE  # of the name
    act: str = NONE
    turn: str = "same"  # or start, where a request does
    cue: str = NONE
    stop: str = ""  # the punctuation after it, which is no label


HEADS = Tagged._fields[1:-1]


class Example(NamedTuple):
    words: list[Tagged]
    awaiting: str | None = None


def named(words: Sequence[Tagged], kind: str) -> list[Tagged]:
    return [word._replace(name="inside" if place else "begin", kind=kind) for place, word in enumerate(words)]


def with_loose_edges(words: Sequence[Tagged]) -> list[Tagged]:
    """Sources differ on whether "at" or "morning" is part of the time or the value beside it."""

    def cue(place: int, word: Tagged) -> str:
        if word.word in _OF_TIME and word.cue == NONE and word.kind == NONE:
            return OR.join([NONE, "time"])
        if word.word not in LEXICON.prepositions | LEXICON.articles or word.cue == ANY:
            return word.cue
        before, after = (words[place - 1].cue if place else NONE), [one.cue for one in words[place + 1 : place + 3]]
        if word.cue == NONE:
            return OR.join([NONE, *({"time", "old", "a_room", "on_floor", "seats"} & set(after))])
        return word.cue if before == word.cue or word.cue == "extra" else OR.join([NONE, word.cue])

    return [word._replace(cue=cue(place, word)) for place, word in enumerate(words)]


def punctuated(words: Sequence[Tagged], random: Random) -> list[Tagged]:
    """As one of those might write it who set no marks, a few, or all."""
    if random.random() < 0.25:
        return [word._replace(stop="") for word in words]
    adds = random.choice([0, 0.7]) if not any(word.stop for word in words[:-1]) else 0.3

    def stop(word: Tagged, following: Tagged) -> str:
        ends = word.act != following.act and word.act != NONE and word.word != "and"
        return word.stop or (random.choice(",,.") if ends and random.random() < adds else "")

    asks = words[-1].act.split(OR)[0] in _ASKING or words[0].word in ("can", "could", "would")
    last = (words[-1].stop or ("?" if asks else ".")) * (random.random() < 0.5)
    return [*(word._replace(stop=stop(word, other)) for word, other in pairwise(words)), words[-1]._replace(stop=last)]


def misheard(words: Sequence[Tagged], mishearing: Mishearing, random: Random) -> list[Tagged]:
    heard = []
    for tagged in (word._replace(stop="") for word in words):
        is_name = tagged.kind not in (NONE, ANY)
        keep = tagged.act in ("yes", "no") or random.random() > (0.25 if is_name else 0.07)
        forms = [tagged.word] if keep else mishearing.word(tagged.word)
        if tagged.word == "'s" and random.random() < 0.4:
            continue
        for place, form in enumerate(forms or [tagged.word] * (is_name or tagged.turn == "start")):
            name = "inside" if place and tagged.name == "begin" else tagged.name
            heard.append(tagged._replace(word=form, name=name, turn="same" if place else tagged.turn))
        if not is_name and random.random() < 0.025:
            heard.append(tagged._replace(word=random.choice([*_STRAY, tagged.word, tagged.word]), turn="same"))
    return heard
