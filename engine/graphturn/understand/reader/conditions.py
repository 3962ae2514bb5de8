"""A reading's conditions as a query's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from graphturn.core import tree
from graphturn.core.tree import Condition, Expression, Query
from graphturn.understand.reader import grammar
from graphturn.understand.reader import reading as said
from graphturn.understand.reader.outline import UNKNOWN, Item
from graphturn.understand.reader.paths import Paths, Target, references
from graphturn.understand.reader.reading import Call, Joined, Of, Reference, Said, Select, Test, UnreadableError
from graphturn.understand.reader.routes import Steps, shared_start
from graphturn.understand.reader.values import Between, Meant, Values

_MOST_WAYS = 4
_AGGREGATES: dict[str, Any] = {"min": "least", "max": "greatest"}
_NUMBER = Item("term", "", "number", value_type="number")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_WEEKDAYS = "mon tue wed thu fri sat sun"


class Context(NamedTuple):
    values: Values
    build: Callable[[Select], Query]  # for a query within this one
    earlier: Query | None
    terms: dict[Item, said.Value]  # what has been defined


def all_of(conditions: Sequence[Condition | None]) -> Condition | None:
    given = (one.all if isinstance(one, tree.AllOf) else [one] for one in conditions if one)
    parts = tuple(dict.fromkeys(part for own in given for part in own))
    return tree.AllOf(all=parts) if parts[1:] else parts[0] if parts else None


def negation(condition: Condition) -> Condition:
    if isinstance(condition, tree.Some):
        return tree.NoneOf(none=condition.some, where=condition.where)
    return condition.negated if isinstance(condition, tree.Not) else tree.Not.model_validate({"not": condition})


def is_aggregate(value: object) -> bool:
    return isinstance(value, Call) and (value.function in grammar.AGGREGATES or any(map(is_aggregate, value.arguments)))


def conjuncts(condition: said.Condition | None) -> list[said.Condition]:
    if isinstance(condition, Joined) and condition.operator == "and":
        return [part for one in condition.parts for part in conjuncts(one)]
    return [condition] if condition else []


@dataclass
class Conditions:
    paths: Paths
    context: Context
    bound: set[Steps] = field(default_factory=set)  # by the columns, and so the same for the whole row
    sureness: float = 1

    def expression(self, value: said.Operand, after: int = 0) -> Expression:
        match value:
            case Reference(item=Item(sort="term") as term):
                return self.expression(self.context.terms[term], after)
            case Reference():
                return self.paths.path(self.paths.target(value), after)
            case Call(function, (of,), distinct) if function in grammar.AGGREGATES:
                inner = self.expression(of)
                if function in ("min", "max"):
                    self.check_measured(of)
                if (
                    function == "sum"
                    and isinstance(of, Reference)
                    and of.item
                    and "year" in of.item.words
                    and of.item.value_type == "year"
                ):
                    raise UnreadableError("years are not added up")
                counts_rows = function == "count" and inner == tree.ITSELF and not distinct
                name = _AGGREGATES.get(function, function)
                return tree.Aggregate(aggregate=name, of=None if counts_rows else inner, distinct=distinct)
            case Call(function, (of,)) if function in grammar.DATE_PARTS:
                is_year = isinstance(of, Reference) and of.item and of.item.value_type == function == "year"
                whole = self.expression(of, after)
                return whole if is_year else tree.DatePart.model_validate({"part": function, "of": whole})
            case Call(function, (left, right)):
                sides = self.expression(left, after), self.expression(right, after)
                return tree.Calculation.model_validate({"calculate": function, "left": sides[0], "right": sides[1]})
            case Said():
                (number,) = self._meant(self.context.values.of(value, _NUMBER, "<", None))
                return cast(float, number)
            case Of(item, owner):
                itself = Test("=", Reference((), None), (owner,))
                return self.expression(Select((Reference((), item),), where=itself))
            case Select():
                return tree.Subquery(query=self.context.build(value))
            case "those" if self.context.earlier and self.context.earlier.columns:
                return tree.Subquery(query=first_column(self.context.earlier))
        raise UnreadableError(f"{value!r} is no value here")

    def check_measured(self, value: said.Operand) -> None:
        """By its letters, "950 CHF" would be more than "31000 CHF"."""
        if isinstance(value, Reference) and value.item and value.item.value_type in ("name", "text"):
            raise UnreadableError(f"{value.item!r} has no highest value")

    def condition(self, condition: said.Condition, *, is_denied: bool = False) -> Condition:
        """What is denied is denied of all that a path leads to, and not of the one that a column shows."""
        if isinstance(condition, Joined) and condition.operator == "not":
            if lacking := self._lacking(condition.parts[0]):
                return lacking
            return negation(self.condition(condition.parts[0], is_denied=True))
        if isinstance(condition, Joined) and condition.operator == "or":
            return _any_of([self.condition(part, is_denied=is_denied) for part in condition.parts])
        groups: list[list[Test]] = []
        parts = [
            self._by_any_way(self._rerouted(one)) if isinstance(one, Test) else one for one in conjuncts(condition)
        ]
        found = [self.condition(part, is_denied=is_denied) for part in parts if isinstance(part, Joined)]
        for test in (part for part in parts if isinstance(part, Test)):
            if group := next((one for one in reversed(groups) if self._goes_with(test, one, is_denied)), None):
                group.append(test)
            else:
                groups.append([test])
        whole = all_of([*(self._together(group, is_denied, groups) for group in groups), *found])
        assert whole
        return whole

    def _lacking(self, test: said.Condition) -> Condition | None:
        """A customer "with no shipping date" has an order without one."""
        if not (isinstance(test, Test) and test.operator == "has" and isinstance(test.value, Reference)):
            return None
        target = self.paths.target(test.value)
        if not target.joins or target == Target(target.joins) or target.joins[:1] in self.bound:
            return None
        has = tree.Has(has=self.paths.path(target, len(target.joins)))
        return tree.Some(some=self.paths.hops(target.joins), where=negation(has))

    def _rerouted(self, test: Test) -> Test:
        """In "who placed it", the thing that is named is not the one that is asked for."""
        is_bare = test.value == Reference((), None) and test.operator == "=" and isinstance(test.operands[0], Said)
        values, named = self.context.values, test.operands[0] if is_bare else None
        if not isinstance(named, Said) or not self.paths.kind or values.fits(named, self.paths.root):
            return test
        kinds = (one for one in values.outline.items if one.sort == "kind" and values.fits(named, one.ends))
        return test._replace(value=Reference((), next(kinds, None)))

    def _by_any_way(self, test: Test) -> said.Condition:
        """ "Ann's films" are those that she directed and those that she is in, where both lead to a person."""
        value = test.value
        kind = value.item if isinstance(value, Reference) and not value.steps and test.operator == "=" else None
        if not (kind and kind.sort == "kind" and isinstance(test.operands[0], Said)):
            return test
        ways = self.paths.ways_to(kind)
        if not 1 < len(ways) <= _MOST_WAYS or any(len(way) > 1 or way in self.bound for way in ways):
            return test
        return Joined("or", tuple(test._replace(value=Reference(way, kind)) for way in ways))

    def _steps(self, test: Test) -> Steps:
        """That all of its paths have in common."""
        found = [self.paths.target(one).steps for one in references(test) if not (one.item and one.item.sort == "term")]
        return () if is_aggregate(test.value) else shared_start(found)

    def _goes_with(self, test: Test, group: list[Test], is_denied: bool) -> bool:
        """ "An order from 1997 to Germany" is one order, and "with Tom and Meg" two actors."""
        first = self._steps(test)[:1]
        is_free = first and (is_denied or first not in self.bound) and first == self._steps(group[0])[:1]
        return bool(is_free) and not any(self._excludes(test, other) for other in group)

    def _excludes(self, test: Test, other: Test) -> bool:
        if test.value != other.value or "!=" in (test.operator, other.operator):
            return False
        ends = {one.operator[0]: one.operands[0] for one in (test, other) if one.operator[0] in "<>"}
        if len(ends) < 2 or not all(isinstance(one, Said) for one in ends.values()):
            return len(ends) < 2
        low, high = (self._options(Test("<", test.value, (ends[way],)))[0] for way in "><")
        return isinstance(low, str) == isinstance(high, str) and low > high

    def _together(self, group: list[Test], is_denied: bool, groups: list[list[Test]]) -> Condition:
        shared = shared_start(map(self._steps, group))
        has_twin = any(one is not group and one[0].value == group[0].value for one in groups)
        is_own = shared and (is_denied or (has_twin and group[0].operator == "=")) and shared[:1] in self.bound
        if not (group[1:] or is_own) or any(isinstance(one, Of) for test in group for one in test.operands):
            whole = all_of([self._test(test) for test in group])
        else:
            tests = [self._test(test, len(shared)) for test in group]
            whole = tree.Some(some=self.paths.hops(shared), where=all_of([one for one in tests if one != _HAS_ITSELF]))
        assert whole
        return whole

    def _test(self, test: Test, after: int = 0) -> Condition:
        value, operator = self.expression(test.value, after), test.operator
        item = test.value.item if isinstance(test.value, Reference) else None
        if operator == "has" and test.value == Reference((), None):
            raise UnreadableError("everything has itself")
        if operator == "has":
            is_flag = not test.operands and self.context.values.is_yes_or_no(item)
            return (
                _compared(value, "=", self._options(Test("=", test.value, ("yes",))))
                if is_flag
                else tree.Has(has=value)
            )
        if item and item.value_type in ("date", "datetime") and operator == "=" and test.operands[0] in ("yes", "no"):
            return tree.Has(has=value) if test.operands[0] == "yes" else negation(tree.Has(has=value))  # "shipped"
        if operator == "between":
            ends = [self._options(test._replace(operands=(one,)), "<") for one in test.operands]
            low, high = ends[0][0], ends[1][-1]
            is_reversed = isinstance(low, int | float) and isinstance(high, int | float) and low > high
            return _compared(value, "=", Between(*((high, low) if is_reversed else (low, high))))
        operand = test.operands[0]
        if (
            isinstance(operand, Of)
            and operator == "="
            and not operand.item.is_measure
            and operand.item.sort == "relation"
        ):
            return self._through(test, operand)
        if isinstance(operand, Said) and operator == "=" and (other_way := self._other_way(test, value)):
            return tree.AnyOf(any=tuple(_compared(way, "=", self._options(test)) for way in (value, other_way)))
        if isinstance(operand, Said) or operand in ("yes", "no"):
            return _compared(value, operator, self._options(test))
        other = self.expression(operand, after)
        if isinstance(other, tree.Subquery) and operator in ("=", "!="):
            is_one = any(map(tree.has_aggregate, other.query.columns))
            among = _compared(value, "=", [other]) if is_one else tree.Membership(value=value, among=other)
            is_itself = isinstance(operand, Of) and operator == "=" and isinstance(operand.owner, Said)
            but = [negation(self._test(Test("=", Reference((), None), (operand.owner,))))] if is_itself else []  # type: ignore[union-attr]
            return negation(among) if operator == "!=" else all_of([among, *but]) or among
        return _compared(value, operator, [other])

    def _other_way(self, test: Test, value: Expression) -> tree.Path | None:
        """For a relation that holds both ways."""
        item = self._compared_with(test.value)[1]
        if not (item and item.sort == "relation" and item.is_mutual and isinstance(value, tree.Path) and value.path):
            return None
        return tree.Path(path=(*value.path[:-1], value.path[-1].model_copy(update={"backward": True})))

    def _through(self, test: Test, operand: Of) -> Condition:
        """ "By the director of X" goes on backward, so that the query can start at X. What shares X's is not X."""
        if not isinstance(test.value, Reference) or (target := self.paths.target(test.value)).item:
            raise UnreadableError(f"{operand.item!r} is compared with a value of another sort")
        steps, owner = target.steps, operand.owner
        items = [operand.item]
        while isinstance(owner, Of):
            items, owner = [*items, owner.item], owner.owner
        if any(item.sort != "relation" for item in items):
            raise UnreadableError("only a relation leads on")
        whole = (*steps, *((item, True) for item in items))
        near = self.context.values.outline.near(self.paths.places(target) or ())
        if self.paths.root and near.isdisjoint(items[0].ends):
            if steps or test.value.item:
                raise UnreadableError(f"{operand.item!r} leads elsewhere")
            whole = (*self.paths.way(None, items[0].ends), *whole)
        if isinstance(owner, Said):
            options = self._meant(self.context.values.of(owner, None, "=", items[-1].starts))
            is_it = _compared(tree.ITSELF, "=", options)
        else:
            is_it = tree.Membership(value=tree.ITSELF, among=self._subquery(owner))
        found = tree.Some(some=self.paths.hops(whole), where=is_it)
        return all_of([found, negation(is_it)]) or found if whole == ((items[0], False), (items[0], True)) else found

    def _subquery(self, operand: said.Operand) -> tree.Subquery:
        if isinstance(found := self.expression(operand), tree.Subquery):
            return found
        raise UnreadableError(f"{operand!r} is no query")

    def _options(self, test: Test, operator: str | None = None) -> Any:
        (operand,), values = test.operands, self.context.values
        target, item = self._compared_with(test.value)
        if not isinstance(operand, Said):
            return self._meant(values.truth(item, is_so=operand == "yes"))
        if (
            isinstance(test.value, Call)
            and (names := {"month": _MONTHS, "weekday": _WEEKDAYS}.get(test.value.function))
            and (short := operand.text[:3].lower()) in names.split()
        ):
            return [names.split().index(short) + 1]
        places = self.paths.places(target) if target else None
        places = places | item.starts if places and item and item.is_mutual else places
        return self._meant(values.of(operand, item, operator or test.operator, places))

    def _compared_with(self, value: said.Operand) -> tuple[Target | None, Item | None]:
        if isinstance(value, Reference) and not (value.item and value.item.sort == "term"):
            target = self.paths.target(value)
            return target, target.attribute
        if isinstance(value, Call) and value.function in ("min", "max", "average"):
            return self._compared_with(value.arguments[0])
        is_year = isinstance(value, Call) and value.function == "year"
        return None, Item("term", "", "year", value_type="year") if is_year else _NUMBER

    def _meant(self, meant: Meant) -> Any:
        self.sureness = min(self.sureness, meant.sureness)
        return meant.options


_HAS_ITSELF = tree.Has(has=tree.ITSELF)


def first_column(query: Query) -> Query:
    """It keeps the groups that its other columns imply."""
    is_grouped = query.having or any(map(tree.has_aggregate, [*query.columns, *(one.by for one in query.order)]))
    keys = [one for one in query.columns[1:] if is_grouped and not tree.has_aggregate(one)]
    return query.model_copy(update={"columns": query.columns[:1], "group": (*query.group, *keys)})


def lacks_something(part: object) -> bool:
    return any(UNKNOWN in (one.item, *(item for item, _ in one.steps)) for one in references(part))


def _any_of(parts: list[Condition]) -> Condition:
    """Named entities of one path become a list, from which a query can start."""
    named = [
        (one.left, (one.right,))
        if isinstance(one, tree.Comparison) and one.compare == "="
        else (one.value, one.among)
        if isinstance(one, tree.Membership)
        else None
        for one in parts
    ]
    if all(one and one[0] == named[0][0] and isinstance(one[1], tuple) for one in named):  # type: ignore[index]
        return tree.Membership(value=named[0][0], among=tuple(option for one in named for option in one[1]))  # type: ignore[index, misc]
    return tree.AnyOf(any=tuple(parts))


def _compared(value: Expression, operator: Any, options: Sequence[Expression] | Between) -> Condition:
    if isinstance(options, Between):
        if operator not in ("=", "!="):
            return tree.Comparison(compare=operator, left=value, right=options[operator in (">", "<=")])
        within = tree.AllOf(all=(_compared(value, ">=", options[:1]), _compared(value, "<=", options[1:])))
        return within if operator == "=" else negation(within)
    if not options[1:]:
        return tree.Comparison(compare=operator, left=value, right=options[0])
    among = tree.Membership(value=value, among=tuple(options))
    return among if operator == "=" else negation(among)
