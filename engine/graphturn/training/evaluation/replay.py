"""Replays GraphWOZ dialogues, and checks that the engine states the values that the wizard stated."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from graphturn.core.turn import Turn
from graphturn.engine import Engine
from graphturn.training.labelled import LabelledDialogue, LabelledUtterance

_INFORM = re.compile(r'(?<![=\w])InformEntityAttribute\(entity=("[^"]*"|@\w+), attribute="(\w+)"?(?:, date=@(\w+))?')
_ZONE, _MOST_NAMES_ASKED = "UTC", 2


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
            for place, (utterance, wizard) in enumerate(pairwise(utterances)):
                today = _time_of(utterance).date()
                earlier = " ".join(one.best for one in utterances[:place] if one.role == "agent")
                wanted = list(_values(wizard.actions, dialogue.knowledge, dialogue.task, today, earlier))
                if not wanted or utterance.role != "user":
                    continue
                meant = [label.rpartition(".")[0] for label, _ in wanted] + [_speaker(dialogue.task) or ""]
                meant += [name for mention in utterance.mentions for name in mention.targets or ()]
                turns = _exchange(engine, utterances[: place + 1], [name for name in meant if name])
                for label, choices in wanted:
                    stated = any(all(_states(turns[-1], value, today) for value in values) for values in choices)
                    replies = " > ".join(turn.text for turn in turns)
                    yield Case(dialogue.id, utterance.best, f"{label} = {choices}", replies, stated)


def _time_of(utterance: LabelledUtterance) -> datetime:
    return utterance.time or datetime.now(UTC)


def _exchange(engine: Engine, utterances: Sequence[LabelledUtterance], meant: Sequence[str]) -> list[Turn]:
    """The reply to the last utterance, and to a yes wherever the right name is offered for a misheard one."""
    dialogue, last = str(len(utterances)), utterances[-1]
    for utterance in utterances[:-1]:
        engine.observe(utterance.text, dialogue=dialogue, role=utterance.role, now=_time_of(utterance))
    turns = [engine.turn(last.text, dialogue=dialogue, now=_time_of(last))]
    while len(turns) <= _MOST_NAMES_ASKED and _offers_one_of(turns[-1], meant):
        turns.append(engine.turn("yes", dialogue=dialogue, now=_time_of(last)))
    return turns


def _offers_one_of(turn: Turn, names: Sequence[str]) -> bool:
    return len(turn.options) == 1 and any(name in turn.options[0].label for name in names)


def _speaker(task: str) -> str | None:
    named = re.search(r"(?:You are|name is|As|named|called) ([A-Z]\w+ [A-Z]\w+)", task)
    return named[1] if named else None


def _values(
    actions: str, data: dict[str, Any], task: str, today: date, earlier: str
) -> Iterator[tuple[str, list[list[str]]]]:
    """Each value as its alternatives (events share names), each of which is the strings that must all be stated."""
    speaker = _speaker(task)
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
