"""The written turns of `talk/turns/`, under other names each time, mixed with public ones."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from random import Random

from graphturn.core.results import Fact
from graphturn.query.subgraph import Subgraph
from graphturn.training.chats import Chat
from graphturn.training.talking import public
from graphturn.training.talking.names import Names

_PLACEHOLDER = re.compile(r"\{([WPNY])\d\}")
_VALIDATED = 120  # written turns that are never trained on
_OF_EACH_PUBLIC_SET = 150  # in one pass; their wording is less careful than the written turns'


def written_lines(folder: str) -> Iterator[str]:
    for file in sorted((files("graphturn.training") / "talk" / folder).iterdir(), key=str):
        yield from filter(None, map(str.strip, file.read_text("utf-8").splitlines()))


def split_turns() -> tuple[list[str], list[str]]:
    """The lines to train on, and those that validate."""
    lines = list(written_lines("turns"))
    Random(0).shuffle(lines)
    return lines[_VALIDATED:], lines[:_VALIDATED]


def with_names(line: str, names: Names) -> Chat:
    draw = {"W": names.title, "P": names.person, "N": names.other, "Y": names.year}
    name_of = cache(lambda placeholder: draw[placeholder[1]]())
    return chat_of(_PLACEHOLDER.sub(lambda found: name_of(found[0]), line))


def chat_of(line: str) -> Chat:
    facts, said, reply = line.split(" || ")
    triples = [
        (subject, relation, other) for subject, relation, other in (one.split("|") for one in facts.split(" ; "))
    ]
    return Chat(Subgraph.from_triples(triples).facts, [said], re.sub(r"(?<=[.!?])\.", "", reply))


def written_replies() -> Iterator[tuple[str, Sequence[Fact]]]:
    """Those that are trained on, each with its facts."""
    for line in split_turns()[0]:
        chat = chat_of(_PLACEHOLDER.sub(lambda found: "2000" if found[1] == "Y" else found[0][1:-1], line))
        yield chat.reply, chat.facts


def drawn_turns(data: Path, passes: int, random: Random) -> tuple[list[Chat], list[Chat]]:
    """Turns to train on, for all passes, and turns that validate."""
    names, (lines, validated) = Names(data, random), split_turns()
    chats = [with_names(line, names) for line in lines * passes]
    for own in (list(public.redial(data)), list(public.sgd_media(data)), list(public.dart(data))):
        chats += random.sample(own, min(len(own), _OF_EACH_PUBLIC_SET * passes))
    return chats, [with_names(line, names) for line in validated]
