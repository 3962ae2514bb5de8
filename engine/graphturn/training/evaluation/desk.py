"""Runs written conversations at a front desk. `benchmarks/desk/README.md` has their form."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.evaluation.writes import Writes

_MOST_QUESTIONS_BACK = 5
_DECLINED = ("refused", "unknown", "not_understood", "chat")


class Held(NamedTuple):
    transcript: str
    replies: int
    wrong_and_sure: int
    faults: list[str]
    wrote_wrongly: bool


def hold_conversations(folder: Path, models: Path | None = None, only: Sequence[int] = ()) -> Iterator[Held]:
    script = yaml.safe_load((folder / "conversations.yaml").read_text("utf-8"))
    now = datetime.fromisoformat(str(script["now"]))
    settings: dict[str, Any] = {"timezone": script["timezone"], "models": models, "clock": lambda: now}
    for number, conversation in enumerate(script["conversations"]):
        if number in only or not only:
            with Engine.open(":memory:", trust_spoken_names=True, learn=True, **settings) as engine:
                for name in script["load"]:
                    engine.load(folder / name)
                held = _Conversation(engine, conversation).hold()
            yield held._replace(transcript=f"{folder.name} {number}, as {conversation.get('user')}\n{held.transcript}")


class _Conversation:
    def __init__(self, engine: Engine, script: Mapping[str, Any]) -> None:
        self._engine, self._script = engine, script
        self._lines: list[str] = []
        self._writes = Writes()

    def hold(self) -> Held:
        faults, wrong_and_sure = [], 0
        for step in self._script["turns"]:
            turns = self._exchange(str(step["say"]))
            if missed := _missed(step, turns):
                faults += missed
                wrong_and_sure += turns[-1].outcome == "answered"
        lacking, unwanted = self._writes.against(self._script.get("writes") or ())
        faults += [*(f"not written: {one}" for one in lacking), *(f"written: {one}" for one in unwanted)]
        return Held("\n".join([*self._lines, *faults]), len(self._lines), wrong_and_sure, faults, bool(unwanted))

    def _exchange(self, text: str) -> list[Turn]:
        turns = [self._say(text)]
        while len(turns) <= _MOST_QUESTIONS_BACK and (answer := self._answer(turns[-1])):
            turns.append(self._say(answer))
        return turns

    def _say(self, text: str) -> Turn:
        turn = self._engine.turn(text, dialogue="d", user=self._script.get("user"))
        self._lines.append(f"  > {text}\n    {turn.text} [{turn.outcome}]")
        self._writes.add(turn)
        return turn

    def _answer(self, turn: Turn) -> str | None:
        """To a question back. A read-back has no options, and is left to the script."""
        if turn.options:
            means = [str(name).casefold() for name in self._script.get("means") or ()]
            meant = [one.label for one in turn.options if any(name in one.label.casefold() for name in means)]
            if turn.awaiting == "confirmation":
                return "yes" if meant else None
            return meant[0] if len(meant) == 1 else None
        answer = (self._script.get("if_asked") or {}).get("date" if turn.awaiting == "time" else turn.awaiting)
        return answer and str(answer)


def _missed(step: Mapping[str, Any], turns: Sequence[Turn]) -> list[str]:
    said, last = " ".join(turn.text for turn in turns).casefold(), turns[-1]

    def holds(wanted: object) -> bool:
        return any(str(one).casefold() in said for one in (wanted if isinstance(wanted, list) else [wanted]))

    missed = [f"not said: {one}" for one in step.get("expect") or () if not holds(one)]
    missed += [f"said: {one}" for one in step.get("forbid") or () if holds(one)]
    if step.get("declines") and (last.outcome not in _DECLINED or last.answers):
        missed.append("not declined")
    return missed
