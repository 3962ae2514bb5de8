"""Expands example phrases: `(a|b)` is a choice, `[a]` an option, `$part` a named list, `{slot}` a value and
`<cue:words>` a mark on those words."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from graphturn.core.errors import GraphturnError

_SYMBOL = re.compile(r"\$\w+|\{\w+\}|<\w+:|[()\[\]|>]|[^()\[\]|<>${]+")
_CLOSERS = {"(": ")", "[": "]", "<": ">"}


class Piece(NamedTuple):
    text: str
    slot: str | None = None
    cue: str | None = None


class _Group(NamedTuple):
    opener: str
    choices: "list[list[_Group | str]]"


@cache
def _parse(phrase: str) -> _Group:
    stack = [_Group("(", [[]])]
    for symbol in _SYMBOL.findall(phrase):
        if symbol[0] in _CLOSERS:
            group = _Group(symbol, [[]])
            stack[-1].choices[-1].append(group)
            stack.append(group)
        elif symbol == "|":
            stack[-1].choices.append([])
        elif symbol in _CLOSERS.values():
            if len(stack) == 1 or _CLOSERS[stack.pop().opener[0]] != symbol:
                raise GraphturnError(f"The phrase {phrase!r} has a stray {symbol!r}. Balance its brackets.")
        else:
            stack[-1].choices[-1].append(symbol)
    if len(stack) > 1:
        raise GraphturnError(f"The phrase {phrase!r} leaves {stack[-1].opener!r} open. Balance its brackets.")
    return stack[0]


class Grammar:
    def __init__(
        self, random: Random, parts: Mapping[str, Sequence[str]], fill: Callable[[str], Sequence[Piece]]
    ) -> None:
        self._random, self._parts, self._fill = random, parts, fill

    def expand(self, phrase: str) -> list[Piece]:
        return list(self._walk(_parse(phrase), None))

    def _walk(self, group: _Group, cue: str | None) -> Iterator[Piece]:
        if group.opener == "[" and self._random.random() < 0.5:
            return
        if group.opener[0] == "<":
            cue = cue if cue == "old" else group.opener[1:-1]
        for item in self._random.choice(group.choices):
            if isinstance(item, _Group):
                yield from self._walk(item, cue)
            elif item[0] == "$":
                yield from self._walk(_parse(self._random.choice(self._parts[item[1:]])), cue)
            elif item[0] == "{":
                yield from (piece._replace(cue=cue or piece.cue) for piece in self._fill(item[1:-1]))
            else:
                yield Piece(item, None, cue)


def pick_wording(phrase: str, random: Random) -> str:
    """One wording of a phrase, with its slots left in place."""
    pieces = Grammar(random, {}, lambda slot: [Piece(f"{{{slot}}}")]).expand(phrase)
    return " ".join("".join(piece.text for piece in pieces).split())
