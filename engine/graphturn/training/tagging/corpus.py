"""The tagger's examples, drawn from all sources."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.training.mishearing import Mishearing
from graphturn.training.slots import SlotValues
from graphturn.training.tagging import public
from graphturn.training.tagging.generated import UtteranceWriter
from graphturn.training.tagging.labels import ANY, NONE, OR, Example, Tagged, misheard, punctuated, with_loose_edges
from graphturn.training.tagging.spoken import read_line, spoken_lines
from graphturn.training.tagging.varying import Variation
from graphturn.understand.requests import QUESTIONS

_LOOKED_UP = {"phone", "email", "contact", "office", "floor", "start", "end", "length", "place", "organizer", "often"}
_PLAIN_SHARE = 0.15
_COMMON, _MOST_REPEATS = 400, 3  # examples of a cue
_LONGEST = 70  # words
_GENERATED = 25  # its share, beside those of the sources


class Corpus(NamedTuple):
    examples: list[Example]
    plain_words: list[str]  # that requests hold without their being a name or a value


def draw_corpus(data: Path, slots: SlotValues, size: int, random: Random) -> Corpus:
    spoken = [read_line(line) for line in spoken_lines()]
    sources = [
        (52, _by_rarity(spoken)),
        (11, list(public.smcalflow(data))),
        (3, list(public.graphwoz(data))),
        (2, list(public.slurp(data))),
        (2, list(public.kvret(data))),
        (1, list(public.sgd(data))),
        (4, list(public.questions())),
    ]
    sources = [(share, [one for one in own if one.words]) for share, own in sources if own]
    said = [one for _, own in sources[:-1] for one in own]
    writer, mishearing = UtteranceWriter(random, slots), Mishearing(random)
    variation = Variation(random, slots, said, writer.lead_ins())
    examples, generated = [], []
    for own in random.choices([None, *(own for _, own in sources)], [_GENERATED, *(n for n, _ in sources)], k=size):
        words, awaiting = variation.of(random.choice(own)) if own else writer.example()
        generated += [] if own else [Example(words)]
        if random.random() < (0.12 if own else 0.35):
            words = misheard(words, mishearing, random) or words
        else:
            words = punctuated(words, random)
        examples.append(Example(with_loose_edges(words)[:_LONGEST], awaiting))
    return Corpus(examples, _plain_words([*said, *generated]))


def _plain_words(examples: Sequence[Example]) -> list[str]:
    """Not those that mostly carry a cue, since one of these without its cue has been missed."""
    words = [word for example in examples for word in _of_requests(example) if word.kind == NONE and word.cue != ANY]
    plain = Counter(word.word for word in words if word.cue.split(OR)[0] == NONE)
    counts = Counter(word.word for word in words)
    return sorted(
        word for word in plain if plain[word] > _PLAIN_SHARE * counts[word] and not any(map(str.isdigit, word))
    )


def _of_requests(example: Example) -> list[Tagged]:
    """A question on facts counts only where it is one of the desk's own."""
    is_the_desks = any(word.kind == "event" or word.cue in _LOOKED_UP for word in example.words)
    beside = (NONE, "other", "chat", "recommend", *(() if is_the_desks else QUESTIONS))
    closing = [word for word in example.words[-2:] if word.act == NONE and example.words[-3:][0].act != NONE]
    return [*(word for word in example.words if word.act not in beside), *closing]


def _by_rarity(examples: Sequence[Example]) -> list[Example]:
    """One with a rare cue stands several times."""
    cues = [{word.cue for word in example.words} for example in examples]
    counts = Counter(cue for own in cues for cue in own)
    times = (min(round((_COMMON / min(map(counts.__getitem__, own))) ** 0.5), _MOST_REPEATS) for own in cues)
    return [example for example, count in zip(examples, times, strict=True) for _ in range(max(count, 1))]
