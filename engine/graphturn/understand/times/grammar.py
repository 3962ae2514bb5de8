"""Rules over tokens, and the longest phrases that they find.

A pattern is a row of steps. A step is a word, `one|of|several`, a shape such as `#digits`, or a symbol: `{month}`, or
`{last:month}` under another name. `?` makes a step optional. The rule's function gets each symbol's value by name, and
returns the phrase's value, or None where the rule does not apply. It raises ValueError for a time that cannot be.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from graphturn.understand.times.tokens import NAME, Token
from graphturn.understand.times.words import CONTEXT

Action = TypeVar("Action", bound=Callable[..., object])
Values = dict[str, Any]

UNCLEAR = object()  # the value of a phrase that is a time, but no known one, and of each phrase that holds it
_LONGEST_PHRASE = 20  # tokens


@dataclass(frozen=True)
class Utterance:
    tokens: Sequence[Token]
    text: str
    now: datetime
    awaiting: str | None

    @cached_property
    def words(self) -> dict[str, int]:
        """Where each word first stands."""
        return {token.text: place for place, token in reversed(list(enumerate(self.tokens)))}

    def has(self, kind: str, before: int | None = None) -> bool:
        """Whether a word of that list in times.yaml stands anywhere, or before the place."""
        limit = len(self.tokens) if before is None else before
        return any(self.words.get(word, limit) < limit for word in CONTEXT[kind])


class Said(NamedTuple):
    """Some tokens of an utterance, and what stands around them."""

    utterance: Utterance
    first: int
    end: int

    @property
    def tokens(self) -> Sequence[Token]:
        return self.utterance.tokens[self.first : self.end]

    @property
    def today(self) -> date:
        return self.utterance.now.date()

    @property
    def before(self) -> str:
        """The word before; empty at the start, and after punctuation."""
        return self.leading(1)[0] if self.first and not self.utterance.tokens[self.first].pause else ""

    @property
    def after(self) -> str:
        following = self.utterance.tokens[self.end : self.end + 1]
        return following[0].text if following and not following[0].pause else ""

    @property
    def lead(self) -> str:
        """The word before, past those such as "about"."""
        words = self.leading(3) if self.before else []
        return next((word for word in reversed(words) if word not in CONTEXT["hedges"]), "")

    def leading(self, count: int) -> list[str]:
        return [token.text for token in self.utterance.tokens[max(self.first - count, 0) : self.first]]

    def has(self, *words: str) -> bool:
        return any(token.text in words for token in self.tokens)

    @property
    def is_marked(self) -> bool:
        """Whether the tagger took it for a time."""
        return any(token.is_marked for token in self.tokens)

    @property
    def is_alone(self) -> bool:
        return self.end - self.first == len(self.utterance.tokens)

    @property
    def is_unbroken(self) -> bool:
        return not any(token.pause for token in self.tokens[1:])

    @property
    def has_ended(self) -> bool:
        """Whether the next word starts something else, as "people" does not after "20"."""
        return self.after in ("", NAME) or self.after in CONTEXT["following"] or self.after[0].isdecimal()

    @property
    def is_moving(self) -> bool:
        return self.utterance.has("moving", before=self.first)

    @property
    def is_half_old(self) -> bool:
        """Whether it starts with a time that is replaced and ends with the new one."""
        return self.tokens[0].word.cue == "old" and self.tokens[-1].word.cue != "old"

    @property
    def is_move(self) -> bool:
        """Whether its "to" leads from an old time to a new one, and so makes no range."""
        return self.is_half_old or (self.is_moving and self.has("to"))


class Phrase(NamedTuple):
    said: Said
    value: object


class _Step(NamedTuple):
    words: frozenset[str]
    symbol: str
    name: str
    optional: bool


class _Rule(NamedTuple):
    symbol: str
    steps: tuple[_Step, ...]
    action: Callable[..., object]


def _step(text: str) -> _Step:
    bare = text.removesuffix("?")
    if bare.startswith("{"):
        names = bare.strip("{}").split(":")
        return _Step(frozenset(), names[-1], names[0], bare != text)
    return _Step(frozenset(bare.split("|")), "", "", bare != text)


class Rules(list[_Rule]):
    def __call__(self, symbol: str, *patterns: str) -> Callable[[Action], Action]:
        def added(action: Action) -> Action:
            self.extend(_Rule(symbol, tuple(map(_step, pattern.split())), action) for pattern in patterns)
            return action

        return added

    def same(self, symbol: str, *patterns: str) -> None:
        """Phrases whose value is that of the one symbol in them."""
        self(symbol, *patterns)(lambda _, **values: next(iter(values.values())))

    def table(self, symbol: str, values: Mapping[str, object]) -> None:
        for phrase, value in values.items():
            self(symbol, phrase)(lambda _, value=value: value)


class Grammar:
    """No symbol may start with itself. Of two readings of the same tokens, the earlier rule's counts."""

    def __init__(self, rules: Sequence[_Rule]) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for rule in rules:
            self._rules[rule.symbol].append(rule)
        self._by_first_word: dict[str, dict[str, list[_Rule]]] = {}
        self.words = frozenset(word for rule in rules for step in rule.steps for word in step.words)

    def starting(self, symbol: str) -> dict[str, list[_Rule]]:
        """The symbol's rules, by each word that they can start with."""
        if symbol not in self._by_first_word:
            found: dict[str, list[_Rule]] = {}
            for rule in self._rules[symbol]:
                for word in set(self._first_words(rule)):
                    found.setdefault(word, []).append(rule)
            self._by_first_word[symbol] = found
        return self._by_first_word[symbol]

    def _first_words(self, rule: _Rule) -> Iterator[str]:
        for step in rule.steps:
            yield from self.starting(step.symbol) if step.symbol else step.words
            if not step.optional:
                return

    def phrases(self, symbol: str, utterance: Utterance) -> Iterator[Phrase]:
        """From left to right, the longest at each place."""
        place, starting = 0, self.starting(symbol)
        while place < len(utterance.tokens):
            token = utterance.tokens[place]
            could_start = token.key in starting or token.text in starting
            found = _Parse(self, utterance, place).readings(symbol, place) if could_start else {}
            end = max(found, default=place + 1)
            if found:
                yield Phrase(Said(utterance, place, end), found[end])
            place = end


class _Parse:
    def __init__(self, grammar: Grammar, utterance: Utterance, first: int) -> None:
        self._grammar, self._utterance, self._tokens = grammar, utterance, utterance.tokens
        self._limit = min(first + _LONGEST_PHRASE, len(utterance.tokens))
        self._known: dict[tuple[str, int], dict[int, object]] = {}

    def readings(self, symbol: str, place: int) -> dict[int, object]:
        """The value of each phrase that starts here, by where it ends."""
        if place >= self._limit:
            return {}
        if (found := self._known.get((symbol, place))) is None:
            found = self._known[symbol, place] = {}
            token, starting = self._tokens[place], self._grammar.starting(symbol)
            literal = starting.get(token.text, ()) if token.key != token.text else ()
            for rule in (*literal, *starting.get(token.key, ())):
                for end, values in self._matches(rule.steps, place):
                    if end not in found and (value := self._value(rule, place, end, values)) is not None:
                        found[end] = value
        return found

    def _matches(self, steps: Sequence[_Step], first: int) -> list[tuple[int, Values]]:
        reached: list[tuple[int, Values]] = [(first, {})]
        for words, symbol, name, optional in steps:
            further = []
            for place, values in reached:
                if symbol:
                    further += [(end, values | {name: one}) for end, one in self.readings(symbol, place).items()]
                elif place < self._limit and (self._tokens[place].key in words or self._tokens[place].text in words):
                    further.append((place + 1, values))
            if not (reached := further + reached if optional else further):
                break
        return reached

    def _value(self, rule: _Rule, first: int, end: int, values: Values) -> object:
        if UNCLEAR in values.values():
            return UNCLEAR
        try:
            return rule.action(Said(self._utterance, first, end), **values)
        except (ValueError, OverflowError):
            return UNCLEAR
