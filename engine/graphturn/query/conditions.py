"""Compiles conditions. A path that the row has not bound means "some", and becomes an EXISTS."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.query import tree
from graphturn.query.comparing import among, compared
from graphturn.query.cypher import all_of, any_of
from graphturn.query.english import condition_words
from graphturn.query.expressions import Expressions, naming
from graphturn.query.matching import Binding, Legs, Scope, Step
from graphturn.query.tree import Condition, Expression


class Witness(NamedTuple):
    """Clauses that go on from a row, and the facts that they find for it."""

    clauses: tuple[str, ...]
    bindings: tuple[Binding, ...]


@dataclass
class Conditions:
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
                    return f"NOT ({Conditions().compiled(condition.negated, values, is_denied=True)})"
                case tree.NoneOf():
                    some = tree.Some(some=condition.none, where=condition.where, outer=condition.outer)
                    return f"NOT ({Conditions()._some(some, values)})"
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
        within = Conditions()
        test = within.compiled(some.where, inner) if some.where else ""
        return self._exists(scope, steps, test, within.witnesses)

    def _test(
        self, condition: tree.Comparison | tree.Membership | tree.Has, values: Expressions, is_denied: bool
    ) -> str:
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
        if values.scope and steps:
            return self._exists(values.scope, steps, test, [])
        return f"coalesce({test}, false)" if is_denied else test

    def _exists(self, scope: Scope, steps: list[Step], test: str, within: list[Witness]) -> str:
        clauses = (*(step.clause() for step in steps), *([f"WITH * WHERE {test}"] if test else []))
        self.witnesses.append(Witness(clauses, tuple(step.binding for step in steps)))
        self.witnesses += [Witness((*clauses, *inner.clauses), inner.bindings) for inner in within]
        for step in reversed(steps):
            condition = all_of([step.condition, test])
            test = scope.matching.cypher("exists", pattern=step.pattern, condition=condition, hint=step.hint)
        return test


def _steps(scope: Scope, start: Binding, legs: Legs) -> list[Step]:
    steps: list[Step] = []
    for leg in legs:
        steps.append(scope.matching.step(steps[-1].binding if steps else start, leg))
    return steps


def _binding_all(scope: Scope, paths: list[tree.Path], level: int = 0) -> tuple[Scope, list[Step]]:
    """A scope in which the paths are bound to their ends, and the steps that this takes."""
    outer, steps = _binding_all(scope.outer, paths, level + 1) if scope.outer else (None, [])
    routes = [scope.route(path.path).legs for path in paths if path.outer == level]
    for legs in routes:
        scope.reach(legs)
    own = Scope(scope.matching, dict(scope.bound), outer)
    for legs in routes:
        start, beyond = own.reach(legs)
        for length, step in enumerate(_steps(own, start, beyond), len(legs) - len(beyond) + 1):
            own.bound[legs[:length]] = step.binding
            steps.append(step)
    return own, steps


def paths_in(part: Expression | Condition) -> Iterator[tree.Path]:
    return (one for one in part.within() if isinstance(one, tree.Path)) if isinstance(part, tree.Part) else iter(())
