"""Compiles a query's values: literals, arithmetic, the parts of dates, and other queries' results."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Protocol

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.query_words import phrase
from graphturn.core.tree import Expression
from graphturn.core.values import BARE, DATE, DAY, INSTANT, TIME_UNITS, measure_of
from graphturn.query.cypher import Cypher
from graphturn.query.matching import Scope
from graphturn.query.terms import Case, Measured, Term, as_measure, as_time, converted
from graphturn.query.units import conversion
from graphturn.store.database import Row
from graphturn.store.tallies import Profile
from graphturn_loaders.records import datatype_of


class Surroundings(Protocol):
    """What the parts of one query share."""

    cypher: Cypher
    notes: dict[str, None]

    def node(self, named: tree.Named) -> Row: ...

    def result(self, query: tree.Query, *, many: bool) -> Term:
        """With `many`, each piece of the term is a list."""

    def mask(self, statement: str) -> str:
        """The parameter that will hold the mask whose words the statement returns."""


class PartError(QueryError):
    """One that names its part already."""


@contextmanager
def naming(part: Expression | Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except PartError:
        raise
    except QueryError as error:
        words = part() if callable(part) else phrase(part)
        raise PartError(f"In the query, at “{words:.200}”: {error}") from None


@dataclass(frozen=True)
class Expressions:
    around: Surroundings
    scope: Scope | None  # None once rows have been grouped
    known: Mapping[Expression, Term] = field(default_factory=dict)  # the keys and aggregates of a group

    def term(self, value: Expression) -> Term:
        cypher = self.around.cypher
        if value in self.known:
            return self.known[value]
        with naming(value):
            match value:
                case tree.Path() if self.scope:
                    return self.scope.term(value)
                case tree.Path():
                    raise QueryError('It has many values in a group. Aggregate it, or put it under "group".')
                case tree.Aggregate():
                    raise QueryError('An aggregate belongs in "columns", "having" or "order", and not within another.')
                case tree.Named():
                    return _constant(cypher, self.around.node(value))
                case tree.Calculation():
                    return self._calculation(value).term()
                case tree.DatePart():
                    return self._part(value).term()
                case tree.Subquery():
                    return self.around.result(value.query, many=False)
        return literal(cypher, value)

    def measured(self, value: Expression, convert: Callable[[Cypher, Term], Measured] = as_measure) -> Measured:
        """Notes the values that are left out, since they are no numbers or times."""
        with naming(value):
            return self.noted(term := self.term(value), convert(self.around.cypher, term))

    def noted(self, term: Term, found: Measured) -> Measured:
        if found.left_out and term.relation:
            what = "date" if found.unit in TIME_UNITS else "number"
            counted = f"1 value of {term.relation} is no {what}, and was"
            if found.left_out > 1:
                counted = f"{found.left_out:,} values of {term.relation} are no {what}s, and were"
            self.around.notes[f"{counted} left out."] = None
        return found

    def _calculation(self, value: tree.Calculation) -> Measured:
        cypher, operator = self.around.cypher, value.calculate
        left, right = self.measured(value.left), self.measured(value.right)
        if left.unit in TIME_UNITS or right.unit in TIME_UNITS:
            return _with_time(cypher, operator, left, right)
        if operator in "+-":
            unit = right.unit if left.unit == BARE else left.unit
            return Measured(
                f"({left.number} {operator} {converted(cypher, right.number, right.unit, unit)})", unit, True
            )
        left, right = (
            one._replace(number=f"({one.number} / 100)", unit=BARE)
            if one.unit == "%" and other.unit != "%" and not isinstance(given, int | float)
            else one
            for one, other, given in ((left, right, value.right), (right, left, value.left))
        )
        if operator == "*":
            unit = " times ".join(one.unit for one in (left, right) if one.unit != BARE) or BARE
            return Measured(f"({left.number} * {right.number})", unit, True)
        divisor, unit = right.number, left.unit
        if right.unit != BARE and conversion(right.unit, left.unit):
            divisor, unit = converted(cypher, right.number, right.unit, left.unit), BARE
        elif right.unit != BARE:
            unit = f"{left.unit} per {right.unit}"
        return Measured(f"({left.number} / nullIf({divisor}, 0.0))", unit, True)

    def _part(self, value: tree.DatePart) -> Measured:
        cypher = self.around.cypher
        found = self.measured(value.of, lambda cypher, term: as_time(cypher, term, to_the_day=value.part != "year"))
        time = cypher.wall_clock(found.number) if found.unit == INSTANT else found.number
        if value.part in ("year", "month", "day"):
            return Measured(f"({cypher('calendar', part=value.part, time=time)})", BARE)
        month = cypher("calendar", part="month", time=time)
        return Measured(f"({cypher(value.part, time=time, month=month)})", DATE if value.part == "date" else BARE)


def _with_time(cypher: Cypher, operator: str, left: Measured, right: Measured) -> Measured:
    if operator == "-" and left.unit in TIME_UNITS and right.unit in TIME_UNITS:
        one, other = on_one_clock(cypher, left, right)
        return Measured(f"(({one} - {other}) / {DAY})", "days", True)
    if operator in "+-" and left.unit in TIME_UNITS and right.unit in ("min", "hours", "days", "weeks"):
        days = converted(cypher, right.number, right.unit, "days")
        unit = "datetime" if left.unit == DATE else left.unit
        return Measured(f"({left.number} {operator} floor({DAY} * {days} + 0.5))", unit)
    raise QueryError('From a time you can take another, and add or take minutes, hours, days or weeks, as "30 days".')


def on_one_clock(cypher: Cypher, left: Measured, right: Measured) -> tuple[str, str]:
    """A time without an offset is in the engine's zone."""
    is_mixed = (left.unit == INSTANT) != (right.unit == INSTANT)
    one, other = (
        cypher.wall_clock(time.number) if is_mixed and time.unit == INSTANT else time.number for time in (left, right)
    )
    return one, other


def literal(cypher: Cypher, value: object) -> Term:
    text = value if isinstance(value, str) else spelt(value)
    measure = measure_of(text, datatype_of(text)) if isinstance(value, str) else (float(text), BARE)
    cases = (Case(None, cypher.value(measure[0]), measure[1]),) if measure else ()
    return Term(cypher.value(text), cases=cases, texts=not cases)


def spelt(number: object) -> str:
    return f"{Decimal(str(number)):f}".removesuffix(".0")


def _constant(cypher: Cypher, node: Row) -> Term:
    profile = Profile.of(node)
    cases = (Case(None, cypher.value(float(node["number"])), profile.unit),) if profile.unit else ()
    return Term(cypher.value(node["name"]), cypher.value(node["key"]), cases, not cases, bool(profile.kinds))
