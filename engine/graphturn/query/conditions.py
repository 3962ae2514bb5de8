"""Compiles conditions. A path that the row has not bound means "some"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.query_words import condition_words
from graphturn.core.tree import Condition, Expression
from graphturn.query.comparing import among, compared
from graphturn.query.cypher import all_of, any_of
from graphturn.query.expressions import Expressions, Surroundings, naming
from graphturn.query.matching import Binding, Legs, Rows, Scope, Step

Test = tree.Comparison | tree.Membership | tree.Has

_VARIABLE = re.compile(r"(?<![$\w])(?:start|holds|n|f)\d+")


class Witness(NamedTuple):
    """Clauses that go on from a row, and the facts that they find for it."""

    clauses: tuple[str, ...]
    bindings: tuple[Binding, ...]


@dataclass
class Conditions:
    rows: Rows  # which may get clauses that a condition needs
    witnesses: list[Witness] = field(default_factory=list)  # for each condition that holds through facts

    def compiled(self, condition: Condition, values: Expressions, *, is_denied: bool = False) -> str:
        """Null stands for false, unless it `is_denied` by a NOT around it."""
        with naming(partial(condition_words, condition)):
            match condition:
                case tree.AllOf():
                    return f"({all_of(self.compiled(one, values, is_denied=is_denied) for one in condition.all)})"
                case tree.AnyOf():
                    return any_of(self.compiled(one, values, is_denied=is_denied) for one in condition.any)
                case tree.Not():
                    return f"NOT ({Conditions(self.rows).compiled(condition.negated, values, is_denied=True)})"
                case tree.NoneOf():
                    some = tree.Some(some=condition.none, where=condition.where, outer=condition.outer)
                    return f"NOT ({Conditions(self.rows)._some(some, values)})"
                case tree.Some():
                    return self._some(condition, values)
            return self._test(condition, values, is_denied)

    def _some(self, some: tree.Some, values: Expressions) -> str:
        if not values.scope:
            raise QueryError('A group has no paths of its own. Put the condition under "where".')
        scope = values.scope.outward(some.outer)
        legs, own_field = scope.route(some.some)
        if own_field and some.where:
            raise QueryError(f"{own_field!r} is a field, which has one value. Compare it.")
        if own_field:
            return self._test(tree.Has(has=tree.Path(path=some.some, outer=some.outer)), values, is_denied=False)
        start, beyond = scope.reach(legs[:-1])
        steps = _steps(scope, start, (*beyond, legs[-1]))
        inner = replace(values, scope=Scope(scope.matching, {(): steps[-1].binding}, values.scope))
        return self._exists(
            steps, lambda within: within.compiled(some.where, inner) if some.where else "", values.around
        )

    def _test(self, condition: Test, values: Expressions, is_denied: bool) -> str:
        steps: list[Step] = []
        if values.scope:
            scope, steps = _binding_all(values.scope, list(paths_in(condition)))
            values = replace(values, scope=scope)
        match condition:
            case tree.Comparison():
                test = compared(values, condition.compare, condition.left, condition.right)
            case tree.Membership():
                test = among(values, condition.value, condition.among)
            case tree.Has():
                test = f"{values.term(condition.has).known} IS NOT NULL"
        if steps:
            return self._exists(steps, lambda _: test, values.around)
        return f"coalesce({test}, false)" if is_denied else test

    def _exists(self, steps: list[Step], compile_test: Callable[["Conditions"], str], around: Surroundings) -> str:
        """Whether the steps lead to something that meets the test.

        LadybugDB's EXISTS is wrong over several hops, and where it reads a value from outside that may be null. There
        the steps are followed backward beforehand, from all that meet the test. Where the test depends on the row, or
        the rows are few, they are matched in the query itself, and folded back into the row.
        """
        rows, within, cypher = self.rows, Conditions(self.rows), around.cypher
        first, carried = len(rows.clauses), list(rows.carried)
        rows.clauses += [step.clause(optional=True) for step in steps]
        rows.carried += [name for step in steps for name in step.binding.variables]
        test = compile_test(within)
        reached = all_of([*(f"{step.binding.node}.key IS NOT NULL" for step in steps), test])
        clauses = (*rows.clauses[first:], f"WITH * WHERE {reached}")
        self.witnesses.append(Witness(clauses, tuple(step.binding for step in steps)))
        self.witnesses += [Witness((*clauses, *inner.clauses), inner.bindings) for inner in within.witnesses]
        rows.carried = carried
        if cypher.dialect == "neo4j" or (not rows.matching.is_anchored and _is_closed_chain(steps, test)):
            del rows.clauses[first:]
            for step in reversed(steps):  # nested, since one MATCH would not follow a fact twice
                test = _leading(step, test, around)
            return test
        holds = cypher.variable("holds")
        rows.clauses.append(f"WITH *, CASE WHEN {reached} THEN 1 ELSE 0 END AS {holds}_here")
        rows.clauses.append(f"WITH {', '.join(rows.variables)}, max({holds}_here) AS {holds}")
        rows.carried.append(holds)
        return f"{holds} = 1"


def _is_closed_chain(steps: list[Step], test: str) -> bool:
    """Whether each step goes on from the one before, and the test reads only the last."""
    last = steps[-1].binding
    is_chain = all(step.binding.origin == before.binding.node for before, step in pairwise(steps))
    return is_chain and {last.node, last.fact}.issuperset(_VARIABLE.findall(test))


def _leading(step: Step, test: str, around: Surroundings) -> str:
    """Whether the step leads from its origin to something that meets the test."""
    cypher, condition, origin = around.cypher, all_of([step.condition, test]), step.binding.origin
    if cypher.dialect == "neo4j":
        return cypher("exists", pattern=step.pattern, condition=condition)
    condition = all_of([condition, step.narrowing])
    found = around.mask(cypher("origins", pattern=step.pattern, condition=condition, hint=step.hint, origin=origin))
    return f"coalesce({cypher('visible', variable=origin, addresses=found)}, false) = true"


def _steps(scope: Scope, start: Binding, legs: Legs) -> list[Step]:
    steps: list[Step] = []
    for leg in legs:
        steps.append(scope.matching.step(steps[-1].binding if steps else start, leg))
    return steps


def _binding_all(scope: Scope, paths: list[tree.Path], level: int = 0) -> tuple[Scope, list[Step]]:
    """A scope in which the paths are bound to their ends, and the steps that this takes."""
    outer, steps = _binding_all(scope.outer, paths, level + 1) if scope.outer else (None, [])
    own = Scope(scope.matching, dict(scope.bound), outer)
    for legs in (scope.route(path.path).legs for path in paths if path.outer == level):
        start, beyond = own.reach(legs)
        for length, step in enumerate(_steps(own, start, beyond), len(legs) - len(beyond) + 1):
            own.bound[legs[:length]] = step.binding
            steps.append(step)
    return own, steps


def conjuncts(condition: Condition | None) -> list[Condition]:
    if isinstance(condition, tree.AllOf):
        return [part for one in condition.all for part in conjuncts(one)]
    return [condition] if condition else []


def paths_in(part: Expression | Condition) -> Iterator[tree.Path]:
    return (one for one in part.within() if isinstance(one, tree.Path)) if isinstance(part, tree.Part) else iter(())


def ways_from_the_row(condition: Condition, level: int = 0) -> Iterator[tuple[tree.Hop, ...]]:
    """The hops that a condition may share with its row. The last hop of `some` is always its own."""
    match condition:
        case tree.Some(some=hops) | tree.NoneOf(none=hops):
            yield from [hops[:-1]] * (condition.outer == level)
            yield from ways_from_the_row(condition.where, level + 1) if condition.where else ()
        case tree.AllOf(all=parts) | tree.AnyOf(any=parts):
            yield from (way for part in parts for way in ways_from_the_row(part, level))
        case tree.Not():
            yield from ways_from_the_row(condition.negated, level)
        case _:
            yield from (path.path for path in paths_in(condition) if path.outer == level)
