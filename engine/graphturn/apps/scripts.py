"""Conversations written in YAML, run against a scratch copy of the knowledge. The format is in docs/testing.md."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Awaiting, Change, Outcome
from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.reception.rules import edit_of
from graphturn_loaders.files import open_text

Texts = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class ExpectedChange(BaseModel, extra="forbid"):
    kind: Literal["book", "cancel", "move", "rename", "people"] | None = None
    name: str | None = None
    start: datetime | None = None
    end: datetime | None = None
    room: str | None = None
    attendees: Texts | None = None

    def fits(self, change: Change) -> bool:
        event = change.event
        start, end = (
            one and (one if one.tzinfo else one.replace(tzinfo=event.start.tzinfo)) for one in (self.start, self.end)
        )
        wanted = (self.kind, self.name, start, end, self.room, self.attendees and sorted(self.attendees))
        found = (
            edit_of(change).kind,
            event.name,
            event.start,
            event.end,
            event.room and event.room.name,
            sorted(one.name for one in event.attendees),
        )
        return all(one is None or one == other for one, other in zip(wanted, found, strict=True))


class Step(BaseModel, extra="forbid"):
    say: Texts
    outcome: Outcome | None = None
    awaiting: Awaiting | Literal["nothing"] | None = None
    contains: Texts = []
    lacks: Texts = []
    answers: Texts | None = None
    changes: list[ExpectedChange] = []

    def problems(self, turn: Turn) -> Iterator[str]:
        for field, wanted, found in (
            ("outcome", self.outcome, turn.outcome),
            ("awaiting", self.awaiting, turn.awaiting or "nothing"),
        ):
            if wanted and wanted != found:
                yield f"{field} should be {wanted}, but is {found}"
        yield from (
            f"the reply should contain {text!r}"
            for text in self.contains
            if text.casefold() not in turn.text.casefold()
        )
        yield from (
            f"the reply should not contain {text!r}" for text in self.lacks if text.casefold() in turn.text.casefold()
        )
        names = sorted(answer.name for answer in turn.answers)
        if self.answers is not None and sorted(self.answers) != names:
            yield f"answers should be {sorted(self.answers)}, but are {names}"
        if len(self.changes) != len(turn.changes) or not all(any(map(one.fits, turn.changes)) for one in self.changes):
            wanted_changes = [one.model_dump(mode="json", exclude_none=True) for one in self.changes]
            made = [f"{edit_of(one).kind} {one.event.name} at {one.event.start:%Y-%m-%d %H:%M}" for one in turn.changes]
            yield f"changes should be {wanted_changes or 'none'}, but are {made or 'none'}"


class Conversation(BaseModel, extra="forbid"):
    name: str
    user: str | None = None
    now: datetime | None = None
    turns: list[Step] = Field(min_length=1)


class Script(BaseModel, extra="forbid"):
    load: Texts = []
    timezone: str | None = None
    trust_spoken_names: bool | None = None
    now: datetime | None = None
    conversations: list[Conversation] = Field(min_length=1)


def read_script(path: Path) -> Script:
    try:
        with open_text(path) as file:
            # Every scalar stays text, so that `say: yes` is the word and `answers: 014` keeps its zero.
            return Script.model_validate(yaml.load(file, yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise GraphturnError(f"{path} is not valid YAML: {error}") from error
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, one['loc'])) or 'the file'}: {one['msg']}" for one in error.errors())
        raise GraphturnError(f"{path} is not a test script ({problems}). See docs/testing.md.") from error


def run_conversation(conversation: Conversation, script: Script, engine: Engine) -> list[str]:
    """The transcript up to the first wrong turn and what was wrong with it; nothing if all were right."""
    lines = []
    for number, step in enumerate(conversation.turns, 1):
        turn = engine.turn(step.say, user=conversation.user, now=conversation.now or script.now)
        lines += [f"> {step.say[0]}", f"  {turn.text}"]
        if problems := list(step.problems(turn)):
            return [*lines, *(f"turn {number}: {problem}" for problem in problems)]
    return []
