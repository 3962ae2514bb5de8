"""Final and unchecked replies on held-out OpenDialKG turns, for a reader to judge against the graph."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.core.turn import Turn
from graphturn.training.chats import read_opendialkg
from graphturn.training.grounding import opendialkg_engine


class Replied(NamedTuple):
    dialogue: int  # its row
    place: int
    history: list[str]
    turn: Turn
    unchecked: str

    @property
    def is_generated(self) -> bool:
        return any(
            one.source == "generator" and one.text in self.turn.text for one in self.turn.candidates if one.score
        )


def sampled_replies(folder: Path, rows: slice, count: int, models: Path | None = None) -> Iterator[Replied]:
    """Samples among the assistant's turns that the data grounds in a fact. Earlier turns are observed as they were."""
    dialogues = dict(list(enumerate(read_opendialkg(folder)))[rows])
    grounded = [
        (row, place)
        for row, dialogue in dialogues.items()
        for place, said in enumerate(dialogue)
        if place and said.by_agent and said.path and not dialogue[place - 1].by_agent
    ]
    chosen = set(Random(0).sample(grounded, min(count, len(grounded))))
    with opendialkg_engine(folder, models) as engine:
        for row, dialogue in dialogues.items():
            last = max((place for own, place in chosen if own == row), default=0)
            for place, said in enumerate(dialogue[:last], 1):
                turn = engine.turn(said.text, dialogue=str(row), commit=False) if (row, place) in chosen else None
                engine.observe(said.text, dialogue=str(row), role="agent" if said.by_agent else "user")
                if turn:
                    history = [one.text for one in dialogue[:place]]
                    yield Replied(row, place, history, turn, engine.generate(dialogue=str(row)))
