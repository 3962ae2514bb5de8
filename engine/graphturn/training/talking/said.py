"""The listener's examples: the utterances of `talk/said/` in many variants, and people's from public data."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random

from graphturn.core.text import fold, split_words
from graphturn.models.tagger import A_NAME, stops_after
from graphturn.training.tagging.corpus import Corpus
from graphturn.training.tagging.labels import ANY, NONE, OR, Example, Tagged, named, punctuated
from graphturn.training.tagging.spoken import read_line, spoken_lines
from graphturn.training.talking.names import Names
from graphturn.training.talking.public import json_lines
from graphturn.training.talking.turns import written_lines

_PLAIN = "plain"  # the kind of a marked stretch that is no name
_CUE = re.compile(r"<(\w+):([^{}<>]+)>")
_FILM = re.compile(r"@(\d+)")
_ON_FACTS = "ask|claim|know|works"
_ASKING = ("who", "which", "how", "when", "where", "list")
_CHANGES = {"book", "move", "cancel", "rename", "invite"}
_OF_THE_DESK = {"agenda", "available", "rooms", "find_time", "today"}
_REACTIONS = {NONE, "greet", "thanks", "yes", "no", "remark", "accept"}
_WANTED_SLOTS = ("genre", "directed_by", "starring", "actors", "director", "cast", "artist")
_SIMPLE = re.compile(r"(whether |all )?(\{[^{}?]+\} |it )*where \S+( \S+)? = \S.*")
_VALIDATED = 150  # written utterances that are never trained on


def split_said() -> tuple[list[Example], list[Example]]:
    """Those to train on, and those that validate. Each marked stretch is a span, as a name is."""
    examples = [read_line(_CUE.sub(rf"<\1:{{{_PLAIN}:\2}}>", line)) for line in written_lines("said")]
    Random(0).shuffle(examples)
    return examples[_VALIDATED:], examples[:_VALIDATED]


def draw_corpus(data: Path, size: int, random: Random) -> Corpus:
    written = split_said()[0]
    variation = _Variation(written, Names(data, random), random)
    sources = [
        (74, written),
        (10, list(_questions())),
        (8, list(_redial(data))),
        (4, list(_sgd_media(data))),
        (4, list(_desk_requests())),
    ]
    drawn = random.choices([own for _, own in sources], [share for share, _ in sources], k=size)
    plain = {word for one in written for word in _plain_words(one)}
    return Corpus([variation.of(random.choice(own)) for own in drawn], sorted(plain))


def _plain_words(example: Example) -> Iterator[str]:
    """Each after its act. A question without cues has none, since any of its words may matter."""
    marked = {word.act for word in example.words if word.cue != NONE}
    return (f"{word.act} {word.word}" for word in example.words if word.kind == NONE and word.act in marked)


class _Variation:
    def __init__(self, written: Sequence[Example], names: Names, random: Random) -> None:
        self._random, self._draw = random, {"person": names.person, "work": names.title, "name": names.other}
        self._peers: dict[str, list[list[str]]] = defaultdict(list)
        for run in (run for one in written for run in _runs(one.words) if run[0].kind == _PLAIN):
            self._peers[run[0].cue].append([word.word for word in run])
        self._reactions = [own for one in written if (own := _reaction(one))]

    def of(self, example: Example) -> Example:
        random, words, is_written = self._random, example.words, example.words[0].turn != ANY
        if words[0].act not in (*_REACTIONS, ANY) and words[0].turn == "start" and random.random() < 0.25:
            words = [*random.choice(self._reactions), *words]
        hides = random.random() < 0.65  # as the name index does with names that are written as such
        words = [word for run in _runs(words) for word in self._swapped(run, hides=hides)]
        words = [self._mistyped(word) if random.random() < 0.02 else word for word in words]
        # What a statement or a fragment means depends on whether a search is going on. What a question means does not.
        stands_alone = len(words) > 4 and (example.awaiting != "suggested" if is_written else words[0].word in _ASKING)
        awaiting = random.choice([None, "suggested", "answered"]) if stands_alone else example.awaiting
        return Example(punctuated(words, random)[:60], awaiting)

    def _swapped(self, run: Sequence[Tagged], *, hides: bool) -> Sequence[Tagged]:
        first, random = run[0], self._random
        if first.kind in self._draw:
            words = [A_NAME] if hides and random.random() < 0.9 else fold(self._draw[first.kind]())
        elif first.kind == _PLAIN and first.cue in ("kind", "limit") and len(run) > (first.cue == "limit"):
            is_like = [one for one in self._peers[first.cue] if (one[0] == first.word or first.cue == "kind")]
            words = random.choice(is_like) if random.random() < 0.2 else [word.word for word in run]
        else:
            return run
        new = [first._replace(word=word, turn="same" if n else first.turn, stop="") for n, word in enumerate(words)]
        return named([*new[:-1], new[-1]._replace(stop=run[-1].stop)], first.kind) if new else run

    def _mistyped(self, word: Tagged) -> Tagged:
        if len(word.word) < 5 or word.word == A_NAME:
            return word
        at = self._random.randrange(1, len(word.word) - 1)
        before, one, other, after = word.word[:at], word.word[at], word.word[at + 1], word.word[at + 2 :]
        return word._replace(word=before + self._random.choice([other + one, other, one + one + other]) + after)


def _runs(words: Sequence[Tagged]) -> Iterator[Sequence[Tagged]]:
    starts = [place for place, word in enumerate(words) if word.name != "inside" or not place]
    return (words[start:end] for start, end in zip(starts, [*starts[1:], len(words)], strict=True))


def _reaction(example: Example) -> Sequence[Tagged]:
    """What is said before the utterance's point."""
    end = next((place for place, word in enumerate(example.words) if word.act not in _REACTIONS), 0)
    return example.words[:end] if end < 14 else ()


def _loose(text: str, act: str = ANY, cue: str = ANY) -> list[Tagged]:
    plain = split_words(text)
    stopped = zip(plain, stops_after(text, plain), strict=True)
    return [Tagged(word.text, ANY, ANY, act, ANY, cue, stop) for word, stop in stopped]


def _questions() -> Iterator[Example]:
    """The reader's written questions are no wishes, and one that does more than look something up has no cues."""
    for file in sorted((files("graphturn.training") / "written").iterdir(), key=str):
        for line in file.read_text("utf-8").splitlines() if file.name.endswith(".txt") else ():
            said, _, reading = line.partition(" => ")
            if "{" in reading and not re.search("recommend|suggest|^(any|some)thing", said):
                is_simple = _SIMPLE.fullmatch(reading) and not re.search(" and | or |~", reading + said)
                words = _loose(said.replace("~", ""), *((_ON_FACTS, ANY) if is_simple else ("ask|claim", NONE)))
                lead = [word._replace(act=f"{word.act}|none|yes|no|greet|thanks") for word in words[:2]]
                yield Example([*lead, *words[2:]], "answered" if said.startswith("+") else None)


def _desk_requests() -> Iterator[Example]:
    """Not those that only state a plan, which in open talk are remarks."""
    for example in map(read_line, spoken_lines()):
        acts, opening = {word.act for word in example.words}, [word.word for word in example.words[:2]]
        if acts <= _CHANGES | _OF_THE_DESK and opening not in (["i", "have"], ["we", "have"], ["i've", "got"]):
            act = "other" if acts <= _CHANGES else "other|ask"
            yield Example([Tagged(one.word, ANY, ANY, act, ANY, NONE, one.stop) for one in example.words])


def _redial(data: Path) -> Iterator[Example]:
    """The seeker's form says which of the films they had seen and liked, but not which message says so."""
    for dialogue in json_lines(data / "redial" / "dialogues.jsonl.gz"):
        forms = dict(dialogue["initiatorQuestions"])
        for message in dialogue["messages"]:
            parts = _FILM.split(message["text"])
            if message["senderWorkerId"] == dialogue["initiatorWorkerId"] and parts[1:] and len(message["text"]) < 110:
                text = "".join(f" x{part} " if place % 2 else part for place, part in enumerate(parts))
                words = [
                    word._replace(name="begin", kind="work", cue=_stances(forms[word.word[1:]]))
                    if word.word[1:] in forms
                    else word
                    for word in _loose(text)
                ]
                yield from [Example(words, "suggested")] * any(word.kind == "work" for word in words)


def _stances(form: dict[str, int]) -> str:
    seen = {0: ["unseen"], 1: ["seen"]}.get(form["seen"], ["seen", "unseen"])
    liked = {0: ["dislike", "avoid"], 1: ["like", "similar"]}.get(form["liked"], ["like", "similar"])
    return OR.join([*seen, *liked, "topic", *[NONE] * (form["seen"] != 1)])


def _sgd_media(data: Path) -> Iterator[Example]:
    """Turns that give what a film or a song is to have, and nothing else."""
    for dialogue in json_lines(data / "sgd-media" / "dialogues.jsonl.gz"):
        for turn in (one for one in dialogue["turns"] if one["speaker"] == "USER"):
            given = [(slot, fold(values[0])) for act, slot, values in turn["acts"] if act == "INFORM"]
            if given and all(slot in _WANTED_SLOTS for slot, _ in given):
                words = _loose(turn["text"], "wish|works|remark|none|no|yes")
                for slot, value in given:
                    starts = (n for n in range(len(words)) if [one.word for one in words[n : n + len(value)]] == value)
                    if (start := next(starts, None)) is not None:
                        own = [word._replace(cue="want|like") for word in words[start : start + len(value)]]
                        words[start : start + len(value)] = named(own, _PLAIN if slot == "genre" else "person")
                yield from [Example(words, "suggested")] * any(word.cue != ANY for word in words)
