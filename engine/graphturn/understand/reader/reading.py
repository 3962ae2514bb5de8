"""A reading: what an utterance asks, as a row of keywords, items and values, with its text form and its tree."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from graphturn.core.results import Entity
from graphturn.understand.reader import grammar
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.routes import Steps

_TOKEN = re.compile(r'\{(?P<item>[^{}]+)\}|"(?P<said>[^"]+)"|(?P<keyword>[()\[\]]|[^\s(){}\[\]"]+)')


class UnreadableError(Exception):
    """The reading does not fit the grammar or the graph."""


@dataclass(frozen=True)
class Said:
    """Words that stand for a value. Those of an earlier utterance have no place, and keep what they named."""

    text: str
    start: int = -1  # in words
    end: int = -1
    entities: tuple[Entity, ...] = ()

    def __repr__(self) -> str:
        return f'"{self.text}"'


Token = str | Item | Said
Reading = tuple[Token, ...]


def written(reading: Iterable[Token]) -> str:
    return " ".join(token if isinstance(token, str) else repr(token) for token in reading)


def read(text: str, item: Callable[[str], Item], said: Callable[[str], Said]) -> Reading:
    found = _TOKEN.finditer(text)
    return tuple(item(one["item"]) if one["item"] else said(one["said"]) if one["said"] else one[0] for one in found)


def terminals(token: Token) -> tuple[str, ...]:
    if isinstance(token, Said):
        return (grammar.EARLIER,) if token.start < 0 else (grammar.START, grammar.END)
    return (grammar.ITEM,) if isinstance(token, Item) else (token,)


class Reference(NamedTuple):
    steps: Steps  # that it must take, in this order
    item: Item | None  # None for the thing that they lead to
    is_former: bool = False


class Call(NamedTuple):
    """An aggregate, a calculation or a part of a date; or `all` of a thing."""

    function: str
    arguments: "tuple[Operand, ...]"
    distinct: bool = False


class Of(NamedTuple):
    item: Item
    owner: "Operand"


class Test(NamedTuple):
    operator: str  # a comparison, `between` or `has`
    value: "Value"
    operands: "tuple[Operand, ...]" = ()


def has_any(value: "Value") -> Test:
    """Unlike a plain `has`, it takes a cell that says no for a value too."""
    return Test("has", value, ("any",))


class Joined(NamedTuple):
    operator: str  # and, or, not
    parts: "tuple[Condition, ...]"


@dataclass(frozen=True)
class Select:
    columns: "tuple[Value, ...]" = ()
    whether: "Condition | None" = None
    only: bool = False
    distinct: bool = False
    where: "Condition | None" = None
    per: "tuple[Value, ...]" = ()
    set_: "tuple[str, Condition] | None" = None
    orders: "tuple[tuple[str, Value], ...]" = ()
    cut: tuple[str, Said] | None = None


class Definition(NamedTuple):
    term: Said
    value: "Value"


Value = Reference | Call
Operand = Value | Said | Of | Select | str  # yes, no or those
Condition = Test | Joined


def parsed(reading: Reading) -> Select | Definition | None:
    """None if it asks nothing of the graph."""
    stack = grammar.OPENING
    for token in (*reading, grammar.DONE):
        for terminal in terminals(token):
            if terminal not in (allowed := grammar.choices(stack)):
                raise UnreadableError(f"{written([token])} stands where one of these must: {' '.join(sorted(allowed))}")
            stack = allowed[terminal]
    return _Parser(reading).reading()


class _Parser:
    """For a reading that fits the grammar."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = [grammar.DONE, *reversed(tokens)]

    def _take(self, *keywords: str) -> str | None:
        token = self._tokens[-1]
        return str(self._tokens.pop()) if isinstance(token, str) and token in keywords else None

    def _item(self) -> Item:
        return cast(Item, self._tokens.pop())

    def _said(self) -> Said:
        return cast(Said, self._tokens.pop())

    def reading(self) -> Select | Definition | None:
        if self._take("define"):
            return Definition(self._said(), self._value())
        return None if self._take("none") else self._select()

    def _select(self) -> Select:
        is_whether, only, distinct = (bool(self._take(one)) for one in ("whether", "only", "distinct"))
        whether, columns, per, orders = self._condition() if is_whether else None, [], [], []
        while not is_whether and terminals(self._tokens[-1])[0] in grammar.choices(("Column",)):
            columns.append(Call("all", (self._value(),)) if self._take("all") else self._value())
        where = self._condition() if self._take("where") else None
        while self._take("per"):
            per.append(self._value())
        set_ = (operator, self._condition()) if (operator := self._take("intersect", "except")) else None
        while order := self._take(*grammar.ORDERS):
            orders.append((order, self._value()))
        cut = (how, self._said()) if (how := self._take("first", "nth")) else None
        return Select(tuple(columns), whether, only, distinct, where, tuple(per), set_, tuple(orders), cut)

    def _value(self) -> Value:
        if function := self._take(*grammar.AGGREGATES, *grammar.DATE_PARTS):
            distinct = bool(self._take("distinct"))
            return Call(function, (self._value(),), distinct)
        if function := self._take(*grammar.CALCULATIONS):
            return Call(function, (self._value(), self._operand()))
        is_former, steps = bool(self._take("former")), []
        while way := self._take("via", "back"):
            steps.append((self._item(), way == "back"))
        return Reference(tuple(steps), None if self._take("it") else self._item(), is_former)

    def _operand(self) -> Operand:
        if isinstance(self._tokens[-1], Said):
            return self._said()
        if self._take("of"):
            return Of(self._item(), self._operand())
        if self._take("("):
            inner, _ = self._select(), self._take(")")
            return inner
        return self._take("yes", "no", "those") or self._value()

    def _condition(self, operator: str = "or") -> Condition:
        parts: list[Condition] = []
        while not parts or self._take(operator):
            parts.append(self._condition("and") if operator == "or" else self._test())
        return Joined(operator, tuple(parts)) if parts[1:] else parts[0]

    def _test(self) -> Condition:
        if self._take("not"):
            return Joined("not", (self._test(),))
        if self._take("["):
            inner, _ = self._condition(), self._take("]")
            return inner
        if self._take("has"):
            return Test("has", self._value())
        value, operator = self._value(), str(self._tokens.pop())
        return Test(operator, value, (self._said(), self._said()) if operator == "between" else (self._operand(),))
