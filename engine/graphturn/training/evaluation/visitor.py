"""A simulated visitor. It answers what it is asked, checks each read-back, and tries again when it is misunderstood."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from random import Random

import yaml

from graphturn.core.text import fold
from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.evaluation.visitor_tasks import Calendar, Task, TaskDrawer
from graphturn.training.mishearing import Mishearing
from graphturn.training.organizations import generate_organization
from graphturn_loaders.organization import organization_records

WORDINGS: dict[str, list[str]] = yaml.safe_load(
    (files("graphturn.training.evaluation") / "visitor.yaml").read_text("utf-8")
)
NOW = datetime(2027, 3, 1, 8, 40, tzinfo=UTC)

_TASKS_PER_ORGANIZATION, _MOST_TURNS, _TRIES = 10, 12, 3
_WORD_ERRORS, _NAME_ERRORS = 0.06, 0.2
_ANSWERS = {
    "name": "answer_name",
    "title": "answer_title",
    "date": "answer_day",
    "time": "answer_time",
    "duration": "answer_duration",
    "room": "answer_room",
}


@dataclass
class Attempt:
    kind: str
    succeeded: bool = False
    restated: bool = False  # the visitor had to ask again from the start
    unconfirmed_writes: int = 0
    transcript: list[str] = field(default_factory=list)


def simulate(tasks: int, *, noisy: bool, seed: int = 0, models: Path | None = None) -> Iterator[Attempt]:
    for first in range(0, tasks, _TASKS_PER_ORGANIZATION):
        random = Random(f"{seed} {first}")
        organization = generate_organization(random.randrange(1 << 31, 1 << 32), NOW.date())
        with Engine.open(":memory:", timezone="UTC", models=models, trust_spoken_names=True) as engine:
            engine.load(organization_records(organization))
            drawer = TaskDrawer(engine, organization, NOW, random)
            for number in range(first, min(first + _TASKS_PER_ORGANIZATION, tasks)):
                yield _Visitor(engine, drawer.draw(), Random(f"{seed} {number} words"), str(number), noisy).visit()


class _Visitor:
    def __init__(self, engine: Engine, task: Task, random: Random, dialogue: str, noisy: bool) -> None:
        self._engine, self._task, self._random, self._dialogue, self._noisy = engine, task, random, dialogue, noisy
        self._values = {"me": task.me.name, **task.values}
        self._mishearing, self._attempt = Mishearing(random), Attempt(task.kind)
        self._calendar = self._read_calendar()

    def visit(self) -> Attempt:
        before = self._calendar
        introduction = ["introduce"] if self._random.random() < (0.6 if self._task.needs_name else 0.2) else []
        reached = all(
            self._pursue([*introduction[: step == 0], key], check) for step, (key, check) in enumerate(self._task.steps)
        )
        self._say("goodbye")
        self._attempt.succeeded = reached and self._task.judge(before, self._calendar)
        return self._attempt

    def _pursue(self, keys: list[str], check: Callable[[Turn], bool] | None) -> bool:
        for attempt in range(_TRIES):
            self._attempt.restated |= attempt > 0
            turn = self._say(*keys)
            for _ in range(_MOST_TURNS):
                if turn.awaiting in (None, "repeat") or not (answer := self._answer(turn)):
                    break
                turn = self._say(*answer, agreeing=answer == ["confirm"] and not turn.options and check is None)
            if turn.outcome == "changed" or (check and turn.outcome == "answered"):
                # A visitor takes an answer on trust, so a wrong one is not asked again.
                return check(turn) if check else True
            if turn.awaiting not in (None, "repeat"):
                self._say("never_mind")
            keys = ["introduce", keys[-1]] if self._task.needs_name else keys[-1:]
        return False

    def _answer(self, turn: Turn) -> list[str] | None:
        task, values = self._task, self._values
        if turn.options:
            right = [option for option in turn.options if option.entity in (task.me, *task.about)]
            if right and turn.awaiting == "choice":
                return [right[0].label]
            return ["confirm"] if right else ["answer_name"] if turn.text.startswith(("Are you", "Hello")) else None
        if turn.awaiting == "confirmation":
            text = turn.text.lower()
            question = text[text.rfind("shall i") :].replace("-", " ")
            if "a visitor named" in text:
                return ["answer_name"]
            wrong = [fix for wanted, fix in task.read_back if wanted.lower().replace("-", " ") not in question]
            return ["confirm"] if not wrong else None if None in wrong else [str(wrong[0])]
        if turn.awaiting == "attendees":
            return ["answer_people" if values.get("people") else "answer_nobody"] if task.kind != "book_group" else None
        key = _ANSWERS.get(turn.awaiting or "")
        known = key and (key == "answer_name" or key.removeprefix("answer_") in values)
        return [key] if key and known else None

    def _say(self, *keys: str, agreeing: bool = False) -> Turn:
        text = " ".join(
            self._random.choice(WORDINGS[key]).format_map(self._values) if key in WORDINGS else key for key in keys
        )
        heard = [self._misheard(text) for _ in range(3)] if self._noisy else [text]
        turn = self._engine.turn(heard, dialogue=self._dialogue, now=NOW)
        self._attempt.transcript += [f"> {heard[0]}", f"  {turn.text}"]
        calendar = self._read_calendar()
        self._attempt.unconfirmed_writes += calendar != self._calendar and not agreeing
        self._calendar = calendar
        return turn

    def _misheard(self, text: str) -> str:
        names = {word for value in self._values.values() for word in fold(value) if word in fold(text)}
        names -= {
            word
            for key in ("day", "new_day", "time", "duration", "part", "members")
            for word in fold(self._values.get(key, ""))
        }
        words = [
            part
            for word in fold(text)
            for part in (
                self._mishearing.word(word)
                if self._random.random() < (_NAME_ERRORS if word in names else _WORD_ERRORS)
                else [word]
            )
        ]
        return " ".join(words).replace(" 's", "'s")

    def _read_calendar(self) -> Calendar:
        return {event.id: event for event in self._engine.events()}
