"""Dialogues whose mentions are labelled with what they mean: the linker's training and test data."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Role
from graphturn_loaders.files import open_text
from graphturn_loaders.organization import organization_records
from graphturn_loaders.records import FactRecord, Record


class LabelledMention(BaseModel, extra="forbid"):
    text: str
    targets: list[str] | None  # ids or exact names; [] for none; null leaves the mention unscored


class LabelledUtterance(BaseModel):
    text: str | list[str]
    role: Role = "user"
    mentions: list[LabelledMention] = []
    time: datetime | None = None
    actions: str = ""  # GraphWOZ's labels of what the wizard did

    @property
    def best(self) -> str:
        return self.text if isinstance(self.text, str) else self.text[0]


class LabelledDialogue(BaseModel, arbitrary_types_allowed=True):
    id: str = ""
    task: str = ""  # in GraphWOZ, what the visitor was asked to do
    knowledge: str | dict[str, Any] | Sequence[FactRecord]  # a file to load, an organization, or facts
    utterances: list[LabelledUtterance]

    def loadable(self) -> str | Iterator[Record] | Sequence[Record]:
        return organization_records(self.knowledge) if isinstance(self.knowledge, dict) else self.knowledge


def is_target(entity: Entity, targets: Sequence[str]) -> bool:
    return entity.name in targets or entity.id in targets


def read_labelled(path: Path) -> list[LabelledDialogue]:
    """JSON Lines, a dialogue a line, or GraphWOZ's own JSON."""
    with open_text(path) as file:
        text = file.read()
    if path.suffix != ".jsonl":
        try:
            return [_from_graphwoz(name, dialogue) for name, dialogue in json.loads(text).items()]
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise GraphturnError(
                f"{path} is not GraphWOZ's JSON ({error!r}). Name your own dialogues *.jsonl."
            ) from error
    dialogues = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            dialogues += [LabelledDialogue.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise GraphturnError(
                f"{path}, line {number} is not a labelled dialogue: {error}\nSee docs/training.md."
            ) from error
    for dialogue in dialogues:
        if isinstance(dialogue.knowledge, str):
            dialogue.knowledge = str(path.parent / dialogue.knowledge)
    return dialogues


def _from_graphwoz(name: str, dialogue: dict[str, Any]) -> LabelledDialogue:
    data = dialogue["data"]
    known = {*data["rooms"], *data["groups"], *(one["name"] for one in (*data["people"], *data["events"]))}
    known |= {person["office"] for person in data["people"]}
    utterances = []
    for turn in dialogue["log"]:
        said = datetime.fromtimestamp(turn["start_timestamp"], UTC)
        heard = [one["transcript"] for one in turn["alternative"]] or ["UNK"]
        utterances.append(LabelledUtterance(text=heard, mentions=_mentions(turn["asr_entities"], known), time=said))
        if isinstance(turn["agent_response"], str):
            mentions, actions = _mentions(turn["agent_entities"], known), str(turn["agent_actions"])
            utterances.append(
                LabelledUtterance(
                    text=turn["agent_response"], role="agent", mentions=mentions, time=said, actions=actions
                )
            )
    return LabelledDialogue(id=name, task=dialogue["task"], knowledge=data, utterances=utterances)


def _mentions(labels: object, known: set[str]) -> list[LabelledMention]:
    """A mention counts if it has no target, or if all of its targets are names in the organization."""
    targets: dict[str, list[str]] = {}
    for label in re.split(r",(?![^{]*\})", labels) if isinstance(labels, str) else ():
        text, _, target = (part.strip() for part in label.partition(":"))
        if text:
            targets.setdefault(text, []).extend([target] if target else [])
    return [
        LabelledMention(text=text, targets=list(dict.fromkeys(own)) if known.issuperset(own) else None)
        for text, own in targets.items()
    ]
