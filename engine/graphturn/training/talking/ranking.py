"""The ranker's examples of open talk: a good reply against broken ones, and against the generator's own bad ones."""

import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random

from graphturn.core.results import Fact
from graphturn.core.voice import shipped_voice
from graphturn.query.subgraph import Subgraph, sentences
from graphturn.reply.generator.plan import AGENT, USER
from graphturn.training.ranking_data import Example
from graphturn.training.talking.names import Names
from graphturn.training.talking.turns import split_turns, with_names


def broken_examples(data: Path, count: int, random: Random) -> Iterator[Example]:
    names, lines = Names(data, random), split_turns()[0]
    for line in random.sample(lines, count):
        # Another turn's reply, with this turn's names in it, is fluent and beside the point.
        other = random.choice([one for one in random.sample(lines, 20) if _move(one) != _move(line)] or lines)
        chat = with_names(f"{line}\n{other.split(' || ')[2]}", names)
        reply, stray = chat.reply.split("\n")
        wrong = {stray, _broken(reply, stray, random), _broken(reply, stray, random)} - {reply}
        yield _example(chat.facts, chat.history[0], reply, sorted(wrong))


def judged_examples() -> Iterator[Example]:
    """The generator's samples for a turn, which a language model has sorted into good and bad."""
    random = Random(0)
    for file in sorted((files("graphturn.training") / "talk" / "judged").iterdir(), key=str):
        for row in map(json.loads, file.read_text("utf-8").splitlines()):
            facts = Subgraph.from_triples(map(tuple, row["facts"])).facts
            for good in row["good"][:2]:
                broken = {_broken(good, row["good"][-1], random) for _ in range(2 - len(row["bad"]))} - set(row["good"])
                yield from (
                    [_example(facts, row["said"], good, wrong)] if (wrong := [*row["bad"], *sorted(broken)]) else ()
                )


def _example(facts: Sequence[Fact], said: str, reply: str, wrong: Sequence[str]) -> Example:
    stated = sentences((fact for fact in facts if fact.subject.name not in (AGENT.name, USER.name)), shipped_voice())
    return Example(said, tuple(stated), (said,), reply, corpus="talk", wrong=tuple(wrong))


def _move(line: str) -> str:
    return line.split()[0]


def _broken(reply: str, other: str, random: Random) -> str:
    """As a small model goes wrong: it skips words, says them twice, stops short, or runs into another sentence."""
    words, others = reply.split(), other.split()
    at = random.randrange(1, max(len(words) - 2, 2))
    end = at + random.randint(2, 4)
    ways = (
        [*words[:at], *words[end:]] if end < len(words) else words[1:],
        [*words[:end], *words[at:]],
        [*words[:at], f"{words[at].rstrip('.,!?')}."],
        [*words[:at], *others[random.randrange(1, len(others)) :]],
        [*words[:at], *words[at:end][::-1], *words[end:]],
    )
    return " ".join(random.choice(ways))
