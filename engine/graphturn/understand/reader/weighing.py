"""Runs an utterance's likeliest readings, and weighs whether the best can be trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp, log

import numpy as np

from graphturn.core.english import stems
from graphturn.core.errors import QueryError
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Table
from graphturn.core.text import fold
from graphturn.models.classifier import Classifier
from graphturn.models.source import ModelSource
from graphturn.query.tree import Query
from graphturn.understand.reader.decoding import Hypothesis, Read
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.meaning import Interpreter, Meaning
from graphturn.understand.reader.outline import UNKNOWN, Item, Outline
from graphturn.understand.reader.reading import Reading, Said, UnreadableError
from graphturn.understand.reader.values import UnknownValueError

SURE = 0.75  # the least confidence at which a result is given as the answer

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
    results: list[Result]  # the likeliest first
    lacking: float  # the probability of the readings that name something that the graph lacks
    unknown_value: UnknownValueError | None = None
    unasked: float = 0  # that of asking nothing
    invalid: float = 0


def weighed(read: Read, heard: Heard, interpreter: Interpreter, earlier: Query | None) -> Weighed:
    found, results = Weighed([], 0), dict[object, Result]()
    for hypothesis in read.hypotheses:
        probability = exp(hypothesis.score)
        if results and probability < _NEGLIGIBLE * max(one.probability for one in results.values()):
            break
        if hypothesis.reading[0] in ("none", "define"):
            found.unasked += probability
        elif UNKNOWN in hypothesis.reading:
            found.lacking += probability
        else:
            try:
                meaning = interpreter.meaning(hypothesis.reading, heard, earlier)
                table = interpreter.run(meaning.query)
            except UnknownValueError as error:
                found.lacking, found.unknown_value = found.lacking + probability, found.unknown_value or error
            except (UnreadableError, QueryError):
                found.invalid += probability
            else:
                asked = frozenset(row[: meaning.asked] for row in table.rows)
                results.setdefault(asked, Result(hypothesis, meaning, table, 0)).probability += probability
    found.results = sorted(results.values(), key=lambda one: -one.probability * (1 if one.table.rows else 0.3))
    return found


def load_reader_judge(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("reader_judge"))


def evidence_for(found: Weighed, read: Read, heard: Heard, outline: Outline, earlier: Reading) -> dict[str, float]:
    """What the judge goes by, for the best result."""
    best, *others = found.results
    reading, sure = best.hypothesis.reading, min(best.probability, 0.999)
    used = {place for one in reading if isinstance(one, Said) for place in range(one.start, one.end)}
    unknown = sorted((float(one) for place, one in enumerate(read.unknown) if place not in used), reverse=True)
    items = [one for one in reading if isinstance(one, Item)]
    said = {root for word in heard.words for root in stems(word.text)}
    unsaid = [one for one in items if said.isdisjoint(_roots(one)) and one not in earlier]
    cells = [cell for row in best.table.rows for cell in row[: best.meaning.asked]]
    return {
        "odds": log(sure / (1 - sure)),
        "probability": sure,
        "weakest": max(best.hypothesis.weakest, -4),
        "rival": max((one.probability for one in others), default=0),
        "lacking": found.lacking + found.unasked,
        "invalid": found.invalid,
        "unknown word": max(unknown, default=0),
        "unknown odds": log(max([*unknown, 1e-4])),
        "unsure value": 1 - best.meaning.sureness,
        "other join": best.meaning.has_rival,
        "empty": not any(cells),
        "nought": [cell and cell.name for cell in cells] == ["0"],
        "unused name": any(_unused_names(heard, used, items)),
        "unused number": any(word.text[0].isdecimal() for place, word in enumerate(heard.words) if place not in used),
        "unused item": min(sum(1 for _ in _unused_items(heard, used, outline, items)), 2),
        "unsaid items": min(len(unsaid), 3),
        **_looseness(read, heard, used, [one for one in items if one not in earlier] or items),
        "words": log(len(heard.words)),
        "tokens": log(len(reading)),
        "follows": bool(earlier),
    }


def _looseness(read: Read, heard: Heard, used: set[int], items: list[Item]) -> dict[str, float]:
    """How far the words are from the reading's items, and those from the words. A near miss shows here."""
    support = np.array([read.support[item] for item in items] or [np.zeros(len(heard.words))])
    of_words = {
        place: 1 - float(support[:, place].max())
        for place, word in enumerate(heard.words)
        if place not in used and word.text not in LEXICON.function_words and lemmas(word.text)
    }
    rare = [value for place, value in of_words.items() if not read.is_common[place]]
    of_items = [1 - float(own.max()) for item, own in zip(items, support, strict=False) if item.sort != "kind"]
    return {
        "loosest word": max(of_words.values(), default=0),
        "loosest rare word": max(rare, default=0),
        "loose rare words": min(sum(rare), 2),
        "loosest item": max(of_items, default=0),
    }


def _roots(item: Item) -> set[str]:
    return {root for name in (item.words, *item.wordings) for word in fold(name) for root in stems(word)}


def _unused_names(heard: Heard, used: set[int], items: list[Item]) -> Iterator[str]:
    roots = {root for item in items for root in _roots(item)}
    for hit in (hit for hit in heard.hits if hit.how == "exact" and used.isdisjoint(range(hit.start, hit.end))):
        words = [word.text for word in heard.words[hit.start : hit.end] if word.text not in LEXICON.function_words]
        yield from (word for word in words if roots.isdisjoint(stems(word)) and not hit.entity.datatype)


def _unused_items(heard: Heard, used: set[int], outline: Outline, items: list[Item]) -> Iterator[Item]:
    """Attributes whose whole name was said, in words that the reading has no use for."""
    taken = {
        root for item in items for root in (*_roots(item), *(one for word in fold(item.owner) for one in stems(word)))
    }
    free = {root for place, word in enumerate(heard.words) if place not in used for root in stems(word.text)} - taken
    for item in outline.named_with(free):
        if item.sort == "relation" and all(
            not free.isdisjoint(stems(word)) for word in fold(item.words) if stems(word)
        ):
            yield item
