"""SMCalFlow: conversations with a calendar assistant, each turn with its program."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Part = Literal["training", "tuning", "test"]
Program: TypeAlias = "str | list[Program]"

_PARTS: tuple[Part, ...] = ("test", "tuning", "training", "training", "training")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+')


class Exchange(NamedTuple):
    user: str
    program: str
    agent: str


def conversations(path: Path, part: Part) -> list[list[Exchange]]:
    """Of each five in the file, the first is for testing and the second for tuning."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        own = [line for number, line in enumerate(file) if _PARTS[number % len(_PARTS)] == part]
    return [[Exchange(turn["user"], turn["program"], turn["agent"]) for turn in json.loads(line)] for line in own]


def parse(program: str) -> Program:
    """A call is a list that starts with its function. A string keeps its quotes."""
    stack: list[list[Program]] = [[]]
    for token in _TOKEN.findall(program):
        if token == "(":
            stack.append([])
        elif token == ")":
            stack[-2].append(stack[-1])
            stack.pop()
        else:
            stack[-1].append(token)
    return stack[0][0]


def calls(program: Program) -> Iterator[list[Program]]:
    """Each call, outermost first."""
    if isinstance(program, list):
        yield program
        for part in program:
            yield from calls(part)
