"""Replays GraphWOZ dialogues, and checks that the engine states the values that the wizard stated."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.labelled import LabelledDialogue

_INFORM = re.compile(r'(?<![=\w])InformEntityAttribute\(entity=("[^"]*"|@\w+), attribute="(\w+)"?(?:, date=@(\w+))?')
_ZONE = "UTC"


class Case(NamedTuple):
    dialogue: str
    said: str
    wanted: str
    reply: str
    stated: bool


def replay(dialogues: Sequence[LabelledDialogue], models: Path | None = None) -> Iterator[Case]:
    """One case for each value that the wizard gave, where the initial organization fixes that value."""
    for dialogue in dialogues:
        assert isinstance(dialogue.knowledge, dict)
        with Engine.open(":memory:", timezone=_ZONE, models=models, trust_spoken_names=True) as engine:
            engine.load(dialogue.loadable())
            utterances = dialogue.utterances
            for place, utterance in enumerate(utterances):
                now = utterance.time or datetime.now(UTC)
                wizard = next((one for one in utterances[place + 1 : place + 2] if one.role == "agent"), None)
                if utterance.role == "user" and wizard:
                    earlier = " ".join(one.best for one in utterances[:place] if one.role == "agent")
                    wanted = list(_values(wizard.actions, dialogue.knowledge, dialogue.task, now.date(), earlier))
                    for label, choices in wanted:
                        turn = engine.turn(utterance.text, dialogue="d", now=now, commit=False)
                        stated = any(all(_states(turn, value, now.date()) for value in values) for values in choices)
                        yield Case(dialogue.id, utterance.best, f"{label} = {choices}", turn.text, stated)
                engine.observe(utterance.text, dialogue="d", role=utterance.role, now=now)


def _values(
    actions: str, data: dict[str, Any], task: str, today: date, earlier: str
) -> Iterator[tuple[str, list[list[str]]]]:
    """Each value as its alternatives (events share names), each of which is the strings that must all be stated."""
    named = re.search(r"(?:You are|name is|As|named|called) ([A-Z]\w+ [A-Z]\w+)", task)
    speaker = named[1] if named else None
    informed = [
        (speaker if name == "@speaker" else name.strip('"'), attribute, day)
        for name, attribute, day in _INFORM.findall(actions)
    ]
    for name, attribute, day in informed:
        person = next((one for one in data["people"] if one["name"] == name), None)
        events = [one for one in data["events"] if one["name"] == name]
        choices: list[list[str]] = []
        if person and attribute == "calendar":
            wanted_day = {"today": today, "tomorrow": today + timedelta(1)}.get(day)
            own = [
                one["name"] for one in person["calendar"] if wanted_day is None or one["date"] == wanted_day.isoformat()
            ]
            choices = [own or ["no meetings"]]
        elif person and not _free_pick(person, task, speaker, earlier):
            choices = [[person[attribute]]] if attribute in person else []
        elif name in data["groups"] and attribute == "members":
            choices = [[one["name"] for one in data["groups"][name]["members"]]]
        elif name and name.isdigit() and attribute == "floor":
            choices = [[f"floor {name[0]}"]]
        for event in events:
            value = event.get("start_time" if attribute == "time" else attribute)
            choices += [value if isinstance(value, list) else [value]] if value else []
        if choices:
            yield f"{name}.{attribute}", choices


def _free_pick(person: dict[str, Any], task: str, speaker: str | None, earlier: str) -> bool:
    """The task is about "a member of" a group, and the wizard chose this one without having named them before."""
    return "member" in task and person["name"] not in earlier and person["name"] != speaker


def _states(turn: Turn, value: str, today: date) -> bool:
    if re.fullmatch(r"\d\d:\d\d:00", value):
        return bool(re.search(rf"(?<!\d){value[:5].removeprefix('0')}", turn.text))
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        day = date.fromisoformat(value)
        return {0: "today", 1: "tomorrow"}.get((day - today).days, f"{day.day} {day:%B}") in turn.text
    return value in turn.text
