"""What the ranker learns from before GraphWOZ's dev dialogues: other data sets, and written dialogues."""

import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any

from graphturn.training.calflow import conversations
from graphturn.training.ranking_data import Example, from_exchanges
from graphturn.training.talking.public import json_lines

_MOST_ROWS = 3  # of a schedule


def public_examples(data: Path, random: Random) -> list[Example]:
    """A sample of each set, with its facts as sentences."""
    calendar = map(json.loads, (data / "sgd-calendar" / "calendar_only.jsonl").read_text("utf-8").splitlines())
    sets = (
        (700, _kvret(data, random)),
        (500, _schema_guided("sgd-calendar", ([_sgd_turn(turn) for turn in one["turns"]] for one in calendar))),
        (300, _schema_guided("sgd-media", (one["turns"] for one in json_lines(data / "sgd-media/dialogues.jsonl.gz")))),
        (700, _smcalflow(data)),
    )
    return [one for count, own in sets for one in random.sample(list(own), count)]


def written_examples() -> Iterator[Example]:
    text = (files("graphturn.training") / "desk_replies" / "dialogues.txt").read_text("utf-8")
    dialogues = ([line.partition(" => ")[::2] for line in one.splitlines()] for one in text.strip().split("\n\n"))
    return from_exchanges("written", dialogues)


def _kvret(data: Path, random: Random) -> Iterator[Example]:
    with zipfile.ZipFile(data / "kvret" / "convlab_data.zip") as archive:
        dialogues = json.loads(archive.read("data/dialogues.json"))
    for dialogue in (one for one in dialogues if "schedule" in one["domains"]):
        texts = [turn["utterance"] for turn in dialogue["turns"]]
        for place, turn in enumerate(dialogue["turns"]):
            if turn["speaker"] == "system" and texts[place].strip():
                rows = (turn.get("db_results") or {}).get("schedule") or []
                rows = sorted(rows, key=lambda row: -sum(value in texts[place] for value in row.values()))[:_MOST_ROWS]
                facts = [_schedule_row(row) for row in random.sample(rows, len(rows))]
                yield Example(dialogue["dialogue_id"], tuple(facts), tuple(texts[:place]), texts[place], corpus="kvret")


def _schedule_row(row: dict[str, str]) -> str:
    links = {"date": "on", "time": "at", "room": "in", "party": "with"}
    parts = (f"{link} {row[key]}" for key, link in links.items() if row.get(key, "-") != "-")
    return f"The {row['event']} is {' '.join(parts)}."


def _sgd_turn(turn: dict[str, Any]) -> dict[str, Any]:
    acts = [(one["act"], one["slot"], one["values"]) for one in turn["frames"][0]["actions"]]
    return {"speaker": turn["speaker"], "text": turn["utterance"], "acts": acts}


def _schema_guided(corpus: str, dialogues: Iterable[Sequence[dict[str, Any]]]) -> Iterator[Example]:
    """The facts are the values that the system states, in this turn and the two beside it."""
    for number, turns in enumerate(dialogues):
        for place, turn in enumerate(turns):
            if turn["speaker"] == "SYSTEM":
                near = (act for one in turns[max(place - 2, 1) : place + 3 : 2] for act in one["acts"])
                facts = {f"The {slot.replace('_', ' ')} is {values[0]}." for _, slot, values in near if values}
                history = tuple(one["text"] for one in turns[max(place - 3, 0) : place])
                yield Example(str(number), tuple(sorted(facts)), history, turn["text"], corpus=corpus)


def _smcalflow(data: Path) -> Iterator[Example]:
    for number, exchanges in enumerate(conversations(data / "smcalflow" / "dialogues.jsonl.gz", "training")):
        texts = [text for one in exchanges for text in (one.user, one.agent)]
        for place in range(1, len(texts), 2):
            yield Example(str(number), (), tuple(texts[max(place - 3, 0) : place]), texts[place], corpus="smcalflow")
