"""Labelled utterances for the tagger, composed from the packs' example phrases."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from random import Random

import yaml

from graphturn.core.packs import SHIPPED_PACKS
from graphturn.core.text import fold
from graphturn.training.grammar import Grammar, Piece
from graphturn.training.slots import SlotValues
from graphturn.training.tagging.labels import NONE, Example, Tagged

_LEAD_INS = {"ask": "$asking", "give": "$giving", "do": "$doing"}
_SOCIAL = ("greet", "thanks", "goodbye", "yes", "no", "unsure", "help", "smalltalk", "repeat", "why", "more")
_SHARE: dict[str, float] = {
    "ask": 36,
    "book": 10,
    "inform": 9,
    "move": 5,
    "agenda": 4,
    "available": 4,
    "check": 4,
    "other": 4,
}
_SHARE |= {"cancel": 3.5, "invite": 3.5, "find_time": 2.5, "rename": 2.5, "introduce": 2, "rooms": 2, "describe": 2}
_SHARE |= {"join": 2, "leave": 2, "abort": 2, "goodbye": 1.5, "yes": 2, "chat": 4, "tell": 3}
_GENERAL = {"ask": ("{question}", 0.48), "check": ("{check}", 0.35)}
_AMENDMENTS = ("inform", "inform", "inform", "rename", "invite", "uninvite")


class UtteranceWriter:
    def __init__(self, random: Random, slots: SlotValues) -> None:
        self._random = random
        self._acts: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._answers: dict[str, list[tuple[str, str]]] = defaultdict(list)
        parts: dict[str, list[str]] = {}
        found = [file for name in SHIPPED_PACKS for file in (files("graphturn_templates") / name).iterdir()]
        for file in sorted((file for file in found if file.name.startswith("phrases")), key=str):
            pack = yaml.safe_load(file.read_text("utf-8"))
            parts |= pack["parts"]
            for act, forms in pack["acts"].items():
                self._acts[act] += [(form, phrase) for form, phrases in forms.items() for phrase in phrases]
            for awaiting, acts in pack["answers"].items():
                self._answers[awaiting] += [(act, phrase) for act, phrases in acts.items() for phrase in phrases]
        self._grammar = Grammar(random, parts, slots)

    def example(self) -> Example:
        random = self._random
        awaiting = random.choices([None, "confirmation", random.choice(list(self._answers))], [62, 14, 24])[0]
        words = [word for act, phrase in self._plan(awaiting) for word in self._say(act, phrase)]
        return Example(words, awaiting) if words else self.example()

    def lead_ins(self) -> set[str]:
        """Enough draws to give each one."""
        draws = (self._grammar.expand(part) for part in _LEAD_INS.values() for _ in range(5000))
        return {"".join(piece.text for piece in pieces) for pieces in draws}

    def _plan(self, awaiting: str | None) -> Iterator[tuple[str, str]]:
        """The utterance as (act, phrase) pairs; words that ask for nothing have no act."""
        random = self._random

        def chance(probability: float) -> bool:
            return random.random() < probability

        if awaiting and chance(0.06):  # the replies suggest these very words
            yield "abort", "(never mind|never mind|nevermind|never mind that|cancel that)"
        elif awaiting in self._answers and chance(0.7):
            if chance(0.15):
                yield NONE, "$filler"
            yield random.choice(self._answers[awaiting])
            if chance(0.12):
                yield from self._request(self._any_act())
        elif awaiting == "confirmation" and chance(0.8):
            yield from self._request(random.choice(["yes", "yes", "no", "no", "unsure"]))
            if chance(0.55):
                yield NONE, "[but|and|actually|wait|sorry|and also|oh]"
                yield from self._request(random.choice(_AMENDMENTS) if chance(0.75) else self._any_act())
        else:
            for act, probability in (
                ("yes", 0.02),
                ("no", 0.03),
                ("thanks", 0.04),
                ("greet", 0.13),
                ("introduce", 0.13),
            ):
                if chance(probability):
                    yield from self._request(act)
            if chance(0.25):
                yield NONE, "($filler|$filler|$filler|$filler $filler|$story [so|and]|{word} [{word}])"
            act = self._any_act()
            yield from self._request(act)
            while act not in (*_SOCIAL, "other") and chance(0.16):
                yield NONE, "(and|and|and also|and then|also|then|)"
                yield from self._request(self._any_act())
            if chance(0.03):
                yield from self._request("introduce")
        if chance(0.12):
            yield NONE, "($please|$please|$please|$story)"
        for act in ("thanks", "goodbye"):
            if chance(0.03):
                yield from self._request(act)

    def _any_act(self) -> str:
        return self._random.choices(list(self._acts), [_SHARE.get(act, 1) for act in self._acts])[0]

    def _request(self, act: str) -> Iterator[tuple[str, str]]:
        # One phrase stands for every question about any graph, so it needs more than its share.
        general = act in _GENERAL and self._random.random() < _GENERAL[act][1]
        form, phrase = ("ask", _GENERAL[act][0]) if general else self._random.choice(self._acts[act])
        if form in _LEAD_INS and self._random.random() < {"ask": 0.35, "give": 0.8, "do": 0.6}[form]:
            yield NONE, _LEAD_INS[form]
        yield act, phrase

    def _say(self, act: str, phrase: str) -> list[Tagged]:
        words = []
        for piece in _join_plain(self._grammar.expand(phrase)):
            text = piece.text.replace(" '", "'")
            # A possessive is only a word of its own when it follows another word.
            parts = fold("x" + text)[1:] if text.startswith("'s") else fold(text)
            for place, word in enumerate(parts):
                name = "outside" if piece.slot is None else "inside" if place else "begin"
                words.append(Tagged(word, name, piece.slot or NONE, act, "same", piece.cue or NONE))
        return [words[0]._replace(turn="start"), *words[1:]] if words and act != NONE else words


def _join_plain(pieces: list[Piece]) -> Iterator[Piece]:
    """Choices may sit inside a word, as in organi(z|s)e, so neighbouring text is joined before it is split."""
    for (slot, cue), run in groupby(pieces, key=lambda piece: (piece.slot, piece.cue)):
        if slot:
            yield from run
        else:
            yield Piece("".join(piece.text for piece in run), None, cue)
