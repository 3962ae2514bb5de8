"""Reads a wish's limit on a year or a number: "nothing from before the 90s", "rated 7 or better"."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import dropwhile, pairwise

from graphturn.core import tree
from graphturn.core.english import split_name
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.talk_words import TALK
from graphturn.core.text import fold, with_digits
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Requirement, State
from graphturn.dialogue.talk.requirements import negated, path_of
from graphturn.dialogue.talk.things import Things
from graphturn.understand.claims.relations import wordings
from graphturn.understand.claims.vocabulary import forms
from graphturn.understand.requests import Request

Bounds = tuple[float | None, float | None]  # the least and the most

_YEAR, _DECADE = re.compile(r"(1[5-9]|20)\d\d"), re.compile(r"(\d\d)?(\d0)s")
_DECADES = {word: f"{number}0s" for number, word in enumerate(TALK.decades, 2)}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_LEAST_LIKELY, _BEST_RATING = 0.5, 10


def limited(scene: Scene, things: Things, said: str, kind: str, *, is_denied: bool) -> Requirement | None:
    """`is_denied` says that a negation comes before these words."""
    words = _words(said)
    is_negated = is_denied or not TALK.limits["negating"].isdisjoint(words)
    if years := _years(words, scene.today):
        return within(scene, years, said, is_outside=is_negated)
    numbers = [float(one.replace(",", ".")) for one in _NUMBER.findall(said) or _NUMBER.findall(" ".join(words))]
    rating = merit_relation(scene, TALK.limits["rating"])
    named = {name for name in things.related(said) if scene.knowledge.schema[name].value == "number"}
    counted = (word for one in dropwhile(str.isalpha, words) for word in forms(one) if word != "in")
    has_a_unit = any(word in line.split() for word in counted for line in LEXICON.units)
    if rating and numbers and named <= {rating} and numbers[0] <= _BEST_RATING and not has_a_unit:
        is_upper = not TALK.limits["below"].isdisjoint(words) and not _is_a_floor(words)
        return _bounded(scene, rating, (None, numbers[0]) if is_upper != is_negated else (numbers[0], None), said)
    return _as_read(scene, said, kind, is_denied=is_denied)


def within(scene: Scene, years: Bounds, said: str, *, is_outside: bool = False) -> Requirement | None:
    if not (relation := dating_relation(scene)):
        return None
    first, last = years
    if not is_outside:
        return _bounded(scene, relation, years, said)
    if not (first and last):
        return _bounded(scene, relation, (last and last + 1, first and first - 1), said)
    inside = _bounded(scene, relation, years, said).query.where
    outside = tree.Query(where=negated(inside))
    return Requirement(said, outside, (relation,), scene.setting.position, is_avoided=True)


def dating_relation(scene: Scene) -> str | None:
    """That of a work's year: its release, or the only date that the graph has."""
    voice = scene.services.voice
    dated = [name for name, info in scene.knowledge.schema.items() if info.value in ("year", "date")]
    released = [name for name in dated if any("released" in one.names for one in wordings(name, voice))]
    return min(released, key=voice.precedence, default=dated[0] if len(dated) == 1 else None)


def merit_relation(scene: Scene, words: frozenset[str]) -> str | None:
    numbers = (name for name, info in scene.knowledge.schema.items() if info.value == "number")
    return min((name for name in numbers if not words.isdisjoint(split_name(name))), key=len, default=None)


def year_of(facts: Sequence[Fact], relation: str | None) -> int | None:
    return min(filter(None, (_year(fact.object) for fact in facts if fact.relation == relation)), default=None)


def newest_year(scene: Scene) -> int:
    if relation := dating_relation(scene):
        newest = tree.Query(columns=(tree.Aggregate(aggregate="greatest", of=path_of(relation)),))
        for (value,) in scene.knowledge.run(newest).rows:
            return min((value and _year(value)) or scene.today.year, scene.today.year)
    return scene.today.year


def sides(requirement: Requirement) -> set[str]:
    """Whether it bounds a value from above, from below, or both."""
    return {part.compare[0] for part in requirement.query.within() if isinstance(part, tree.Comparison)}


def is_a_period(said: str) -> bool:
    """ "The 80s", "1994"."""
    words = [word for word in _words(said) if word not in LEXICON.function_words and word not in TALK.thirds]
    return bool(words) and all(_DECADE.fullmatch(word) or _YEAR.fullmatch(word) for word in words)


def _words(said: str) -> list[str]:
    words = fold(re.sub(r"['’](?=s\b)", "", said).replace("+", " plus"))
    return with_digits([_DECADES.get(word, word) for word in words])


def _is_a_floor(words: Sequence[str]) -> bool:
    pairs = set(pairwise(words))
    return not TALK.limits["floor"].isdisjoint(words) or not pairs.isdisjoint([("lower", "limit"), ("lower", "bound")])


def _year(value: Entity) -> int | None:
    return value.value.year if isinstance(value.value, date) else value.value if isinstance(value.value, int) else None


def _bounded(scene: Scene, relation: str, bounds: Bounds, said: str) -> Requirement:
    least, most = (None if bound is None else f"{bound:g}" for bound in bounds)
    tests = [tree.Comparison(compare=">=", left=path_of(relation), right=least)] if least else []
    tests += [tree.Comparison(compare="<=", left=path_of(relation), right=most)] if most else []
    return Requirement(said, tree.Query(where=tree.AllOf(all=tuple(tests))), (relation,), scene.setting.position)


def _as_read(scene: Scene, said: str, kind: str, *, is_denied: bool) -> Requirement | None:
    """A price or a length is a question for the reader, whose conditions are taken."""
    asking = Request("ask", text=f"which {kind or 'ones'} are {said}")
    understood = understanding(scene.with_state(State(scene.state.visit)), asking)
    if not understood.asks_something or understood.confidence < _LEAST_LIKELY:
        return None
    where, schema = understood.found.results[0].meaning.query.where, scene.knowledge.schema
    paths = [part.path for part in where.within() if isinstance(part, tree.Path) and part.path] if where else []
    if not paths or not all(path[-1].relation in schema and schema[path[-1].relation].value for path in paths):
        return None
    query = tree.Query(where=negated(where) if is_denied else where)
    return Requirement(said, query, tuple({path[0].relation for path in paths}), scene.setting.position)


def _years(words: Sequence[str], today: date) -> Bounds | None:
    spans, said = [span for word in words if (span := _span(word, today))], set(words)
    if not spans:
        return _lately(words, today)
    first, last = min(spans)[0], max(spans)[1]
    thirds = [place for place, word in enumerate(TALK.thirds) if word in said]
    if thirds and last - first == 9:
        first, last = first + 3 * thirds[0], first + 3 * thirds[-1] + 3
    if not {"today", "now", "present"}.isdisjoint(words[-2:]) and not {"from", "since"}.isdisjoint(said):
        return first, None
    if not spans[1:] and TALK.limits["opening"] & said and "of" not in said:
        return first, None
    is_inclusive = not TALK.limits["inclusive"].isdisjoint(said)
    if not spans[1:] and (TALK.limits["before"] & said or ("up", "to") in pairwise(words)):
        return None, last if is_inclusive else first - 1
    if not spans[1:] and (TALK.limits["after"] & said or words[-1] == "on"):
        return first if is_inclusive else last + 1, None
    return first, last


def _span(word: str, today: date) -> tuple[int, int] | None:
    if decade := _DECADE.fullmatch(word):
        first = int(decade[1] or 20) * 100 + int(decade[2])
        first -= 100 * (first > today.year)
        return first, first + 9
    return (int(word), int(word)) if _YEAR.fullmatch(word) else None


def _lately(words: Sequence[str], today: date) -> Bounds | None:
    """ "From the last ten years", "at least 20 years old", "this century"."""
    said = set(words)
    count = next((int(word) for word in words if word.isdecimal()), 3 if {"few", "couple"} & said else 1)
    unit = next((size for word, size in (("year", 1), ("decade", 10)) if {word, f"{word}s"} & said), None)
    if {"century", "millennium"} & said:
        start = today.year - today.year % 100
        return (start - 100, start - 1) if {"last", "20th", "twentieth"} & said else (start, None)
    if not unit:
        return None
    if "this" in said:
        return today.year - today.year % unit, None
    is_old = "older" in said or ("old" in said and bool({"over", "more", "least"} & said))
    return (None, today.year - count * unit) if is_old else (today.year - count * unit, None)
