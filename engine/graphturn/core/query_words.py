"""A query in plain English, and the headings of its columns."""

import re
from collections.abc import Callable
from typing import Any

from graphturn.core import tree
from graphturn.core.english import article, plural, relation_words
from graphturn.core.tree import ITSELF, Condition, Expression, Hop, Query

_OPERATIONS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_COMPARISONS = {
    "=": "is",
    "!=": "is not",
    "<": "is below",
    "<=": "is at most",
    ">": "is above",
    ">=": "is at least",
    "contains": "contains",
    "starts": "starts with",
    "ends": "ends with",
}
_AGGREGATES = {"count": "number", "sum": "sum", "average": "average", "least": "least", "greatest": "greatest"}
_ADJECTIVES = {"sum": "total", "average": "average", "least": "lowest", "greatest": "highest"}
_TENSES = {"now": "", "past": "former ", "ever": "present or former "}


def described(query: Query, holder: Callable[[str], str | None] = lambda relation: None) -> str:
    """`holder` gives the one kind that has a relation, if it is known."""
    query = Query.model_validate(_with_plain_hops(query.to_dict(), query.kind, holder))
    text = _asked(query, _things(query))
    text += f", keeping those {_such_that(query.having)}" if query.having else ""
    text += ", without repeats" * query.distinct
    if query.limit == 1 and len(query.order) == 1 and not query.skip:
        (order,) = query.order
        return f"{text}, where {phrase(order.by)} is {'highest' if order.descending else 'lowest'}"
    orders = [f"{phrase(one.by)} ({'highest' if one.descending else 'lowest'} first)" for one in query.order]
    return ", ".join([text, *([f"ordered by {', then by '.join(orders)}"] if orders else []), *_window(query)])


def _with_plain_hops(given: Any, kind: str | None, holder: Callable[[str], str | None]) -> Any:
    """Of a customer, "the order whose customer is it" is just its order."""
    if isinstance(given, list):
        return [_with_plain_hops(one, kind, holder) for one in given]
    if not isinstance(given, dict):
        return given
    if given.get("backward") and (reached := given.get("kind") or holder(given["relation"])):
        is_plain = kind and kind != reached and relation_words(given["relation"]).noun == kind
        return given | ({"relation": reached, "backward": False, "kind": None} if is_plain else {"kind": reached})
    return {name: _with_plain_hops(value, kind, holder) for name, value in given.items()}


def _things(query: Query) -> str:
    things = _listed([one.name or one.entity for one in query.entities]) or plural(query.kind or "thing")
    if query.entities and query.kind:
        things = f"the {plural(query.kind)} among {things}"
    paths = [one.path for one in query.within() if isinstance(one, tree.Path)]
    unused = (hops for hops in query.each if all(path[: len(hops)] != hops for path in paths))
    things += "".join(f", with each of {_reached(hops, 'it')}" for hops in unused)
    return f"{things} {_such_that(query.where)}" if query.where else things


def _such_that(condition: Condition) -> str:
    """ "Whose price is 5" reads better than "where its price is 5"."""
    match condition:
        case tree.AllOf():
            return " and ".join(
                f"({_such_that(one)})" if not _is_simple(one) else _such_that(one) for one in condition.all
            )
        case tree.Some(some=(hop,), outer=0) | tree.NoneOf(none=(hop,), outer=0) if hop == Hop(relation=hop.relation):
            if noun := relation_words(hop.relation).noun:
                having = f"with {article(noun) if isinstance(condition, tree.Some) else 'no'} {noun}"
                return f"{having} {_such_that(condition.where)}" if condition.where else having
    words = condition_words(condition)
    return f"whose {words[4:]}" if words.startswith("its ") and " its " not in words else f"where {words}"


def _asked(query: Query, things: str) -> str:
    if not query.columns:
        return f"whether there are any {things}" if not query.entities else f"whether this fits: {things}"
    totals = [one for one in query.columns if tree.has_aggregate(one)]
    plain = [one for one in query.columns if one not in totals]
    keys = [*(plain if totals else ()), *(one for one in query.group if one not in plain)]
    per = f", per {_listed([_of_each(one, query.kind).removeprefix('the ') for one in keys])}" if keys else ""
    if query.columns[:1] == (ITSELF,) and not totals:
        return things + "".join(f", with {_listed([phrase(one) for one in plain[1:]])}" for _ in plain[1:2]) + per
    return f"{_listed([_of_each(one, query.kind) for one in totals or plain])} of {things}{per}"


def _of_each(value: Expression, kind: str | None) -> str:
    """To stand before "of" and the things."""
    if value == ITSELF:
        return f"the {kind or 'name'}"
    match value:
        case tree.Aggregate(aggregate=name, of=tree.Path() as measured, distinct=False) if name in _ADJECTIVES:
            words = re.sub(r"^the (\w+) of the (\w+)$", r"\2 \1", _of_each(measured, kind))
            if not words.startswith(f"the {_ADJECTIVES[name]}"):  # no "total total"
                return f"the {_ADJECTIVES[name]} {words.removeprefix('the ')}"
    words = phrase(value)
    return words if isinstance(value, tree.Subquery) or '"' in words else re.sub(r"\b(its|their)\b", "the", words)


def _window(query: Query) -> list[str]:
    ties = ", with ties" * query.ties
    if query.limit is None:
        return [f"without the first {query.skip}{ties}"] if query.skip else []
    if not query.skip:
        return [f"only the first{f' {query.limit}' if query.limit != 1 else ''}{ties}"]
    last = query.skip + query.limit
    return [f"number {last}{ties}" if query.limit == 1 else f"numbers {query.skip + 1} to {last}{ties}"]


def phrase(value: Expression) -> str:
    match value:
        case tree.Path():
            reached = _reached(value.path, "the one before" if value.outer else "it")
            return f"the {relation_words(value.qualifier).words} of {reached}" if value.qualifier else reached
        case tree.Named():
            return value.name or value.entity
        case tree.Calculation():
            left, right = (
                f"({phrase(one)})" if isinstance(one, tree.Calculation) else phrase(one)
                for one in (value.left, value.right)
            )
            return f"{left} {_OPERATIONS[value.calculate]} {right}"
        case tree.DatePart():
            return f"the {value.part} of {phrase(value.of)}"
        case tree.Aggregate():
            if value.of is None:
                return "their number"
            values = "different values of " if value.distinct else "values of " if value.aggregate == "count" else ""
            return f"the {_AGGREGATES[value.aggregate]} of {values}{phrase(value.of)}"
        case tree.Subquery():
            return f"({described(value.query)})"
    return f'"{value}"' if isinstance(value, str) else str(value)


def heading(value: Expression, kind: str | None) -> str:
    match value:
        case tree.Path(qualifier=str(qualifier)):
            return relation_words(qualifier).words
        case tree.Path(path=(*_, hop)):
            words = relation_words(hop.relation).words
            return hop.kind or f"has it as {words}" if hop.backward else words
        case tree.Path():
            return kind or "name"
        case tree.Calculation():
            return f"{heading(value.left, kind)} {_OPERATIONS[value.calculate]} {heading(value.right, kind)}"
        case tree.DatePart():
            return f"{value.part} of {heading(value.of, kind)}"
        case tree.Aggregate():
            name = "count" if value.aggregate == "count" else _AGGREGATES[value.aggregate]
            return name if value.of is None else f"{name} of {'different ' * value.distinct}{heading(value.of, kind)}"
        case tree.Subquery(query=Query(columns=(column,))):
            return heading(column, value.query.kind)
    return phrase(value)


def _reached(hops: tuple[Hop, ...], start: str) -> str:
    for hop in hops:
        words, tense, kind = relation_words(hop.relation), _TENSES[hop.when], hop.kind or "thing"
        once = {"now": "", "past": " in the past", "ever": " at any time"}[hop.when]
        if hop.backward:
            link = f"whose {tense}{words.noun} is {start}" if words.noun else f"that {words.verb} {start}{once}"
            start = f"the {kind} {link}"
        elif words.noun:
            noun = (
                tense + words.noun + (f" that is {article(kind)} {kind}" if hop.kind not in (None, words.noun) else "")
            )
            start = f"its {noun}" if start == "it" else f"the {noun} of {start}"
        else:
            start = f"the {kind} that {start} {words.verb}{once}"
    return start


def condition_words(condition: Condition) -> str:
    match condition:
        case tree.Comparison():
            return f"{phrase(condition.left)} {_COMPARISONS[condition.compare]} {phrase(condition.right)}"
        case tree.Membership(among=tuple(values)):
            return f"{phrase(condition.value)} is {_listed([phrase(one) for one in values], 'or')}"
        case tree.Membership(among=tree.Subquery() as values):
            return f"{phrase(condition.value)} is among {phrase(values)}"
        case tree.Has():
            return f"{phrase(condition.has)} is known"
        case tree.Some(some=hops) | tree.NoneOf(none=hops):
            reached = _reached(hops, "the one before" if condition.outer else "it")
            if not condition.where:
                return f"{reached} is {'' if isinstance(condition, tree.Some) else 'not '}known"
            return (
                f"for {'some' if isinstance(condition, tree.Some) else 'none'} of {reached}, {_inner(condition.where)}"
            )
        case tree.AllOf():
            return " and ".join(map(_inner, condition.all))
        case tree.AnyOf():
            return " or ".join(map(_inner, condition.any))
        case tree.Not():
            return f"it is not so that {_inner(condition.negated)}"
    raise TypeError(condition)


def _inner(condition: Condition) -> str:
    return condition_words(condition) if _is_simple(condition) else f"({condition_words(condition)})"


def _is_simple(condition: Condition) -> bool:
    return isinstance(condition, tree.Comparison | tree.Membership | tree.Has) or getattr(condition, "where", 1) is None


def _listed(items: list[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if items[1:] else "".join(items)
