"""Compiles one comparison, by the types of its two sides. It is null where a side has no value."""

from datetime import datetime

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.tree import Expression
from graphturn.core.values import BARE, INSTANT, LARGEST_EXACT, TIME_UNITS, Period, period_named, seconds
from graphturn.query.cypher import Cypher, any_of
from graphturn.query.expressions import Expressions, on_one_clock, spelt
from graphturn.query.terms import Measured, Term, as_measure, as_number, as_text, as_time, converted, is_measure

_MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_CONSTANT = str | int | float | tree.Named


def compared(values: Expressions, operator: str, left: Expression, right: Expression) -> str:
    cypher = values.around.cypher
    if operator not in _MIRRORED:
        text, part = (cypher("lower", text=as_text(values.term(side))) for side in (left, right))
        return cypher(operator, text=text, part=part)
    if isinstance(left, _CONSTANT) and not isinstance(right, _CONSTANT):
        return compared(values, _MIRRORED[operator], right, left)
    one, other = values.term(left), values.term(right)
    written = _written(values, right)
    if one.type == "time" and written is not None and (period := period_named(written)):
        return _within(cypher, values.noted(one, as_time(cypher, one)), operator, period)
    if _is_by_measure(one, operator, other, right):
        return _by_measure(values, one, operator, other, is_typed_in=written is not None)
    if operator not in ("=", "!=") and (is_measure(one) or isinstance(right, int | float)):
        as_measure(cypher, other if is_measure(one) else one)  # says which side is no number
    sides = (
        (one.key, other.key) if one.key and other.key and operator in ("=", "!=") else (as_text(one), as_text(other))
    )
    return f"{sides[0]} {operator.replace('!=', '<>')} {sides[1]}"


def among(values: Expressions, value: Expression, options: tuple[Expression, ...] | tree.Subquery) -> str:
    cypher, one = values.around.cypher, values.term(value)
    if isinstance(options, tuple):
        keys = [values.around.node(option)["key"] for option in options if isinstance(option, tree.Named)]
        if len(keys) == len(options) and one.key and not is_measure(one):
            return cypher.one_of(one.key, keys)
        return any_of(compared(values, "=", value, option) for option in options)
    other = values.around.result(options.query, many=True)
    if not (is_measure(other) and one.cases):
        return f"{one.key} IN {other.key}" if one.key and other.key else f"{as_text(one)} IN {as_text(other)}"
    own, (theirs,) = as_measure(cypher, one), other.cases
    if (own.unit in TIME_UNITS) != (theirs.unit in TIME_UNITS):
        raise QueryError("One side is a time, and the other a number.")
    number = own.number if own.unit in TIME_UNITS else converted(cypher, own.number, own.unit, theirs.unit)
    by_text = [f"{one.text} IN {other.text}"] if one.texts and other.texts and one.text else []
    return any_of([f"{number} IN {theirs.number}", *by_text])


def _written(values: Expressions, value: Expression) -> str | None:
    """The text of a literal, or of a literal entity."""
    if isinstance(value, tree.Named):
        node = values.around.node(value)
        return str(node["name"]) if node.get("unit") else None
    return value if isinstance(value, str) else spelt(value) if isinstance(value, int | float) else None


def _is_by_measure(one: Term, operator: str, other: Term, right: Expression) -> bool:
    if not (one.cases and other.cases):
        return False
    if operator in ("=", "!="):
        is_code = isinstance(right, int) and abs(right) > LARGEST_EXACT
        return not (is_code and one.text) and is_measure(one) and (is_measure(other) or isinstance(right, tree.Named))
    return is_measure(other) and (is_measure(one) or not isinstance(right, str))


def _by_measure(values: Expressions, one: Term, operator: str, other: Term, *, is_typed_in: bool) -> str:
    cypher = values.around.cypher
    convert = as_time if "time" in (one.type, other.type) else as_number
    left, right = convert(cypher, one), convert(cypher, other)
    if operator not in ("=", "!="):
        values.noted(one, left)
        values.noted(other, right)
    if convert is as_time:
        test = _exactly(operator, *on_one_clock(cypher, left, right))
    else:
        if is_typed_in and right.unit == BARE and len(left.units) > 1:
            raise QueryError(f'Its values are in {", ".join(sorted(left.units))}. Give a unit, as in "5 {left.unit}".')
        is_bare = left.unit == BARE and not is_typed_in
        number = right.number if is_bare else converted(cypher, right.number, right.unit, left.unit)
        is_inexact = left.is_computed or right.is_computed or number != right.number
        test = nearly(cypher, operator, left.number, number) if is_inexact else _exactly(operator, left.number, number)
    # As a filter of its own, LadybugDB's coalesce picks other rows than those that it holds for.
    if operator in ("=", "!=") and (left.left_out or right.left_out) and one.text and other.text:
        return f"coalesce({test}, {_exactly(operator, one.text, other.text)}) = true"
    if operator == "!=" and (left.left_out or right.left_out):
        return f"coalesce({test}, {one.known} IS NOT NULL AND {other.known} IS NOT NULL) = true"
    return test


def _exactly(operator: str, one: str, other: str) -> str:
    return f"{one} {operator.replace('!=', '<>')} {other}"


def nearly(cypher: Cypher, operator: str, one: str, other: str) -> str:
    """For computed numbers, so that 0.1 + 0.2 is 0.3, and not above it."""
    margin = cypher("margin", number=other)
    if operator in ("=", "!="):
        return f"abs({one} - {other}) {'<=' if operator == '=' else '>'} {margin}"
    return f"{one} {operator} {other} {'+' if operator in ('<=', '>') else '-'} {margin}"


def _within(cypher: Cypher, time: Measured, operator: str, period: Period) -> str:
    """A time is equal to the year, month or day that it falls in, and later than it only after its end."""

    def number(moment: datetime) -> str:
        if time.unit == INSTANT:
            return cypher.value(seconds(moment, cypher.zone))
        return cypher.value(seconds((moment.astimezone(cypher.zone) if moment.tzinfo else moment).replace(tzinfo=None)))

    if period.start == period.end:
        return _exactly(operator, time.number, number(period.start))
    before, after = f"{time.number} < {number(period.start)}", f"{time.number} >= {number(period.end)}"
    from_it, up_to_it = f"{time.number} >= {number(period.start)}", f"{time.number} < {number(period.end)}"
    tests = {"<": before, ">": after, ">=": from_it, "<=": up_to_it}
    return tests.get(operator) or (f"({from_it} AND {up_to_it})" if operator == "=" else f"({before} OR {after})")
