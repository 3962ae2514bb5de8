"""Runs an utterance's likeliest readings, and adds up those that give one result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from pydantic import ValidationError

from graphturn.core.errors import QueryError
from graphturn.core.results import Table
from graphturn.core.tree import Query
from graphturn.query.execution import TooSlowError
from graphturn.understand.reader.decoding import Hypothesis, Read
from graphturn.understand.reader.expecting import misfits
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.meaning import Interpreter, Meaning
from graphturn.understand.reader.outline import UNKNOWN, Item
from graphturn.understand.reader.reading import Reading, Said, Select, Token, UnreadableError, parsed
from graphturn.understand.reader.values import UnknownValueError

_GLUE = ("it", "and", "where")
_NEGLIGIBLE = 0.04  # of the best reading's probability; one below it is not run


@dataclass
class Result:
    """Of the readings that give one answer."""

    hypothesis: Hypothesis  # the likeliest
    meaning: Meaning
    table: Table
    probability: float


@dataclass
class Weighed:
    results: list[Result] = field(default_factory=list)  # the likeliest first
    lack: Hypothesis | None = None  # the likeliest reading that names something that the graph lacks
    unknown_value: UnknownValueError | None = None  # of that reading, if what it lacks is a value
    lacking: float = 0  # the probability of all such readings
    unasked: float = 0  # that of asking nothing
    invalid: float = 0
    is_too_slow: bool = False

    def note_lack(self, hypothesis: Hypothesis, error: UnknownValueError | None = None) -> None:
        self.lacking += hypothesis.probability
        if not self.lack:
            self.lack, self.unknown_value = hypothesis, error


def weighed(
    read: Read, heard: Heard, interpreter: Interpreter, earlier: Query | None, before_running: Callable[[Select], None]
) -> Weighed:
    found, results = Weighed(), list[Result]()
    for hypothesis in read.hypotheses:
        probability = hypothesis.probability
        if probability < _NEGLIGIBLE * max([found.lacking, *(one.probability for one in results)]):
            break
        if hypothesis.reading[0] in ("none", "define"):
            found.unasked += probability
            continue
        if UNKNOWN in hypothesis.reading:
            found.note_lack(hypothesis)
            continue
        try:
            meaning = interpreter.meaning(hypothesis.reading, heard, earlier)
            before_running(cast(Select, parsed(meaning.reading)))
            table = interpreter.run(meaning.query)
            _check_that_it_tells(meaning, table)
        except UnknownValueError as error:
            found.note_lack(hypothesis, error)
        except TooSlowError:
            found.invalid, found.is_too_slow = found.invalid + probability, True
            break
        except (UnreadableError, QueryError, ValidationError):  # the last for a number that no query takes
            found.invalid += probability
        else:
            results.append(Result(hypothesis, meaning, table, probability))
    results = _added_up(results)
    found.results = sorted(results, key=lambda one: -one.probability * _plausibility(one, heard))
    return found


def _plausibility(result: Result, heard: Heard) -> float:
    return 0.3 if not _rows(result) else 0.5 if any(misfits(heard, result.table).values()) else 1


def _check_that_it_tells(meaning: Meaning, table: Table) -> None:
    """A path out and back can lead from a name to that name alone."""
    saids = [one for one in meaning.reading if isinstance(one, Said)]
    is_plain = meaning.asked == len(saids) == 1 and meaning.reading[-2:] == ("=", saids[0])
    answers = {row[0] for row in table.rows}
    if is_plain and meaning.reading[0] == "it" and answers and answers <= set(saids[0].entities):
        raise UnreadableError("its answer is the name that it gives")


def _added_up(results: list[Result]) -> list[Result]:
    """A reading counts for a likelier one with its rows or its gist. One without rows yields to one with some."""
    kept: list[Result] = []
    for result in sorted(results, key=lambda one: not _rows(one)):
        same = (one for one in kept if _agree(one, result))
        if twin := next(same, None):
            twin.probability += result.probability
        else:
            kept.append(result)
    return kept


def _agree(one: Result, other: Result) -> bool:
    readings = one.meaning.reading, other.meaning.reading
    if _gist(readings[0]) == _gist(readings[1]) or (
        not _rows(other)
        and _gist(readings[0][1:]) == _gist(readings[1][1:])
        and all(_is_thing(own[0]) for own in readings)
    ):
        return True
    if "whether" in (readings[0][0], readings[1][0]):  # two yeses agree by chance half of the time
        return _rows(one) == _rows(other) and {*_gist(readings[0]), *_GLUE} == {*_gist(readings[1]), *_GLUE}
    if (readings[0][0] == "all") != (readings[1][0] == "all"):  # a list, with all about each or without
        firsts = [{row[0] for row in own.table.rows} for own in (one, other)]
        return (
            firsts[0] == firsts[1]
            and _gist(readings[0][1:]) in (_gist(readings[1]), _gist(readings[1][2:]))
            and one.meaning.asked != other.meaning.asked
        )
    return _rows(one) == _rows(other)


def _rows(result: Result) -> frozenset[object]:
    return frozenset(filter(any, (row[: result.meaning.asked] for row in result.table.rows)))


def _gist(reading: Reading) -> list[object]:
    """Where a thing is named, it does not matter as which of its kinds, or as whose attribute, it is asked about."""
    naming = [index for index, token in enumerate(reading[:-2]) if _is_thing(token) and reading[index + 1] == "="]
    is_named = len(naming) == reading.count("=") == 1 and isinstance(reading[naming[0] + 2], Said)
    return [
        "it" if index in naming else token.name if is_named and isinstance(token, Item) else token
        for index, token in enumerate(reading)
    ]


def _is_thing(token: Token) -> bool:
    return token == "it" or (isinstance(token, Item) and token.sort == "kind")
