"""Errors like a speech recogniser's: words swapped for others that sound alike, split, joined and dropped."""

from collections.abc import Sequence
from functools import cache
from random import Random

from faker.providers.person.en_US import Provider as Names
from rapidfuzz import fuzz, process

from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import sound
from graphturn.models.files import ENCODER, base_model

_SOUNDS = shipped_yaml("sounds.yaml", "graphturn.training")


@cache
def common_words() -> list[str]:
    """Frequent English words: the encoder's vocabulary is sorted by frequency."""
    words = (base_model(ENCODER) / "vocab.txt").read_text("utf-8").split()
    return [word for word in words if word.isascii() and word.isalpha() and len(word) > 2][:14_000]


@cache
def _vocabulary() -> tuple[list[str], list[str]]:
    words = sorted({*common_words(), *(name.lower() for name in (*Names.first_names, *Names.last_names))})
    return words, [sound(word) for word in words]


@cache
def sound_alikes(word: str) -> list[str]:
    words, sounds = _vocabulary()
    near = process.extract(sound(word), sounds, scorer=fuzz.ratio, limit=150, score_cutoff=65)
    scored = [(score + 1.3 * fuzz.ratio(word, words[row]), words[row]) for _, score, row in near if words[row] != word]
    return [other for score, other in sorted(scored, reverse=True)[:5] if score > 140]


class Mishearing:
    def __init__(self, random: Random) -> None:
        self._random = random

    def word(self, word: str) -> list[str]:
        """What one word may come out as: none, one or two words."""
        random = self._random
        if word in _SOUNDS["confusions"]:
            return str(random.choice(_SOUNDS["confusions"][word])).split()
        if not word.isalpha():
            return [word]
        if len(word) <= 2:
            return []
        roll = random.random()
        if roll < 0.1 and len(word) > 6:
            cut = random.randint(3, len(word) - 3)
            return [word[:cut], *self.word(word[cut:])]
        if roll < 0.7 and sound_alikes(word):
            return [random.choice(sound_alikes(word))]
        spellings = [word.replace(old, new, 1) for old, new in _SOUNDS["spellings"] if old in word]
        return [random.choice([*spellings, word.removesuffix("s") if word.endswith("s") else word + "s"])]

    def garbled(self, words: Sequence[str]) -> list[str]:
        """Worse than a near spelling: a false start, stray words, or a word that only begins like the true one."""
        random, heard = self._random, list(words)
        place, roll = random.randrange(len(heard)), random.random()
        if roll < 0.15:
            return [*self.word(heard[0]), *random.choice([[], ["and"], ["the"]]), *heard]
        if roll < 0.3:
            heard.insert(random.randint(0, len(heard)), random.choice(common_words()[:300]))
        elif roll < 0.6:
            start = heard[place][: random.choice([1, 3, 4]) if len(heard) > 1 else 4]
            heard[place] = random.choice(
                [word for word in common_words()[:8000] if word.startswith(start)] or [heard[place]]
            )
        else:
            heard[place : place + 1] = [part for word in self.word(heard[place]) for part in self.word(word)]
        return heard or list(words)

    def name(self, words: Sequence[str]) -> list[str]:
        """A name with at least one error."""
        random = self._random
        places = set(random.sample(range(len(words)), 2 if len(words) > 1 and random.random() < 0.2 else 1))
        heard = [part for place, word in enumerate(words) for part in (self.word(word) if place in places else [word])]
        if len(heard) > 1 and random.random() < 0.07:
            heard[:2] = [heard[0] + heard[1]]
        return heard or list(words)
