"""Reads utterances in the notation of `spoken/README.md`."""

import re
from collections.abc import Iterator
from importlib.resources import files

from graphturn.core.errors import GraphturnError
from graphturn.core.text import split_words
from graphturn.models.tagger import stops_after
from graphturn.training.tagging.labels import NONE, Example, Tagged

_MARK = re.compile(r"\[(?P<act>\+?\w+)\]|\{(?P<kind>\w+):|<(?P<cue>\w+):|(?P<closes>[}>])")
_AWAITING = re.compile(r"\?(\w+) ")


def spoken_lines(suffix: str = ".txt") -> Iterator[str]:
    for file in sorted((files("graphturn.training") / "spoken").iterdir(), key=str):
        if file.name.endswith(suffix):
            yield from filter(None, map(str.strip, file.read_text("utf-8").splitlines()))


def read_line(line: str) -> Example:
    awaiting = _AWAITING.match(line)
    text, marks = _marks(line[awaiting.end() if awaiting else 0 :])
    words: list[Tagged] = []
    last = ("", -1)  # the request that is going on, and the name
    plain = split_words(text)
    for word, stop in zip(plain, stops_after(text, plain), strict=True):
        act, kind, name, cue = marks[word.start]
        opens = act != NONE and act != last[0]
        position = "outside" if kind == NONE else "inside" if name == last[1] else "begin"
        words.append(Tagged(word.text, position, kind, act.rstrip("+"), "start" if opens else "same", cue, stop))
        last = (last[0] if act == NONE else act, name)
    return Example(words, awaiting and awaiting[1])


def _marks(line: str) -> tuple[str, list[tuple[str, str, int, str]]]:
    """The plain text, and each letter's act, kind, name and cue. A second request of an act has one more plus."""
    text, marks, act, since = "", [], NONE, 0
    kind, name, cues, repeats = NONE, -1, [NONE], {NONE: 0}
    for mark in _MARK.finditer(line + "[none]"):
        plain, since = line[since : mark.start()], mark.end()
        text += plain
        marks += [(act + "+" * repeats[act], kind, name, cues[-1])] * len(plain)
        if mark["act"]:
            act = mark["act"].lstrip("+")
            repeats[act] = repeats.get(act, 0) + mark["act"].startswith("+")
        elif mark["cue"]:
            cues.append(mark["cue"])
        elif mark["closes"] == ">":
            del cues[-1:]
        else:
            kind, name = mark["kind"] or NONE, mark.start()
        if not cues:
            break
    if cues != [NONE] or kind != NONE:
        raise GraphturnError(f"The utterance {line!r} has a stray bracket. Balance its brackets.")
    return text, marks
