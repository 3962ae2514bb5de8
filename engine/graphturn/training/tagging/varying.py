"""Makes many examples of one: other names and times, and the talk that people put around a request."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from graphturn.core.text import fold
from graphturn.training.slots import SlotValues
from graphturn.training.tagging.labels import ANY, NONE, Example, Tagged, named

_ALIKE = [
    "monday tuesday wednesday thursday friday saturday sunday".split(),  # noqa: SIM905
    "january february march april may june july august september october november december".split(),  # noqa: SIM905
    [str(hour) for hour in range(1, 13)],
    "two three four five six seven eight nine ten eleven twelve".split(),  # noqa: SIM905
    [f"{hour}{minutes}{half}" for hour in range(1, 13) for minutes in ("", ":30") for half in ("am", "pm")],
    [f"{hour}:{minutes}" for hour in range(1, 20) for minutes in ("00", "15", "30", "45")],
    "1st 2nd 3rd 4th 9th 12th 15th 21st 23rd 28th 30th".split(),  # noqa: SIM905
]
_PEERS = {word: words for words in _ALIKE for word in words}
_POOLED = {"event": "title", "speaker": "person"}
_JOINING = ("and", "and", "and", "and also", "also", "and then", "oh and")
_JOINABLE = {"book", "move", "cancel", "invite", "tell", "ask", "agenda", "available"}
_ASIDES = (NONE, "greet", "introduce")
_SHARE_RENAMED = {"title": 0.5, "event": 0.55, "thing": 0.4, "place": 0.6}


class Variation:
    def __init__(self, random: Random, slots: SlotValues, examples: Sequence[Example], lead_ins: Iterable[str]) -> None:
        self._random, self._slots = random, slots
        self._lead_ins = {tuple(fold(one)) for one in lead_ins}
        self._names: dict[str, list[list[str]]] = defaultdict(list)
        for example in examples:
            for run in (run for run in _runs(example.words) if run[0].name == "begin"):
                self._names[_POOLED.get(run[0].kind, run[0].kind)].append([word.word for word in run])
        self._openings = [opening for one in examples if (opening := _opening(one))]
        self._requests = [one for one in examples if _is_a_request(one)]
        self._extras = [extra for one in examples if (extra := _extra(one))]

    def of(self, example: Example) -> Example:
        random, words = self._random, self._without_lead_ins(example.words)
        if self._extras and words[-1].act in ("book", "move") and random.random() < 0.03:
            words += [word._replace(act=words[-1].act, turn="same") for word in random.choice(self._extras)]
        elif _is_a_request(example) and random.random() < 0.07:
            second = self._without_lead_ins(random.choice(self._requests).words)
            words += [*(Tagged(word) for word in random.choice(_JOINING).split()), *second]
        if self._openings and not _opening(example) and not example.awaiting and random.random() < 0.25:
            words = [*random.choice(self._openings), *words]
        return Example([word for run in _runs(words) for word in self._swapped(run)], example.awaiting)

    def _without_lead_ins(self, words: Sequence[Tagged]) -> list[Tagged]:
        """ "Could you" has no act, as in the packs' phrases."""
        words = list(words)
        for start in [place for place, word in enumerate(words) if word.turn == "start"]:
            if words[start].act in (
                "help",
                "repeat",
                "why",
                "more",
                "yes",
                "no",
                "abort",
                "unsure",
                "describe",
                "chat",
            ):
                continue
            texts = tuple(word.word for word in words[start : start + 10])
            end = start + max((n for n in range(len(texts)) if texts[:n] in self._lead_ins), default=0)
            if (
                end > start
                and all(one.act == words[start].act and one.kind in (NONE, ANY) for one in words[start:end])
                and words[end].act == words[start].act
            ):
                words[start:end] = [word._replace(act=NONE, turn="same") for word in words[start:end]]
                words[end] = words[end]._replace(turn="start")
        return words

    def _swapped(self, run: Sequence[Tagged]) -> Sequence[Tagged]:
        first, random = run[0], self._random
        if first.name != "begin":
            is_timed = first.cue in ("time", "old", "seats") and first.word in _PEERS
            return [first._replace(word=random.choice(_PEERS[first.word]))] if is_timed else run
        if first.word.isdecimal() or random.random() > _SHARE_RENAMED.get(first.kind, 0.75):
            return run
        if first.kind in ("person", "speaker", "room", "group", "event", "thing") and random.random() < 0.6:
            name = fold(self._slots(first.kind)[0].text)
        else:
            name = random.choice(self._names[_POOLED.get(first.kind, first.kind)])
        new = [first._replace(word=word, turn="same" if n else first.turn, stop="") for n, word in enumerate(name)]
        return named([*new[:-1], new[-1]._replace(stop=run[-1].stop)], first.kind) if new else run


def _runs(words: Sequence[Tagged]) -> Iterator[Sequence[Tagged]]:
    """Each name, and each other word."""
    starts = [place for place, word in enumerate(words) if word.name != "inside" or not place]
    return (words[start:end] for start, end in zip(starts, [*starts[1:], len(words)], strict=True))


def _is_a_request(example: Example) -> bool:
    """A short one that stands alone, and so may be said in one breath with another."""
    acts = {word.act for word in example.words}
    return len(acts) == 1 and acts <= _JOINABLE and 3 < len(example.words) < 13 and not example.awaiting


def _opening(example: Example) -> Sequence[Tagged]:
    """The greeting, the introduction and the story before a request."""
    return example.words[: next((n for n, word in enumerate(example.words) if word.act not in _ASIDES), 0)]


def _extra(example: Example) -> Sequence[Tagged]:
    extra = [word for word in example.words if word.cue == "extra"]
    return extra if extra and extra[-1].act == "book" and example.words[-len(extra) :] == extra else ()
