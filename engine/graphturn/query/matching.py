"""The MATCH clauses of a query: where it starts, and the entities and facts that its paths reach."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.told import CORRECTED_BY
from graphturn.core.tree import Hop, Path
from graphturn.core.values import INSTANT, seconds
from graphturn.query.cypher import Cypher, all_of, any_of
from graphturn.query.graph import EVENT_TIMES, Graph, Leg, Route, qualifier_named
from graphturn.query.kinds import Kind
from graphturn.query.terms import Case, Term, chosen, of_node, of_packed
from graphturn.store.qualifiers import NUMBER_COLUMNS, slots_of
from graphturn.store.tallies import Profile
from graphturn_loaders.records import SINCE, UNTIL

Legs = tuple[Leg, ...]

_MANY = 20_000  # facts, from which on it pays to read them from their objects


@dataclass(frozen=True)
class Binding:
    """A variable for an entity, and one for the fact that led to it."""

    node: str
    profiles: Mapping[Profile, int]
    fact: str = ""
    leg: Leg | None = None
    origin: str = ""  # the node that the fact was followed from
    is_flat: bool = False  # whether the fact's properties are variables of their own

    def of_fact(self, name: str) -> str:
        return f"{self.fact}{'_' if self.is_flat else '.'}{name}"

    @property
    def is_qualified(self) -> bool:
        return bool(self.leg and any(self.leg.shapes))

    @property
    def variables(self) -> list[str]:
        """Those that tell its rows apart."""
        flat = [self.of_fact(name) for name in ("qualifiers", *NUMBER_COLUMNS)]
        return [self.node, *((flat if self.is_flat else [self.fact]) if self.is_qualified else [])]


class Step(NamedTuple):
    """One hop as a pattern."""

    binding: Binding
    pattern: str
    condition: str
    hint: str
    narrowing: str = ""  # what holds of its origin, for a statement that starts with it

    def clause(self, *, optional: bool = False) -> str:
        return f"{'OPTIONAL ' * optional}MATCH {self.pattern} WHERE {self.condition}{self.hint}"


@dataclass
class Matching:
    cypher: Cypher
    graph: Graph
    is_anchored: bool = False  # whether the query starts at entities, and so reads little

    def step(self, start: Binding, leg: Leg, *, is_first: bool = False) -> Step:
        """`is_first`: the start has no clause of its own."""
        cypher, (fact, node) = self.cypher, self.cypher.fact_and_node()
        binding = Binding(node, leg.profiles, fact, leg, start.node)
        ends = {leg.end(sort) for sort in leg.sorts}
        conditions = [f"{fact}.relation = {cypher.value(leg.relation)}", self._holding(binding, leg)]
        conditions += [f"NOT {node}.retired"] if any(end.retired for end in ends) else []
        conditions += [self.membership(node, leg.kind)] if leg.kind and not ends <= leg.kind.stored else []
        if self.graph.passed:
            conditions.append(cypher.visible(fact, self.graph.passed.facts.get(leg.relation, ())))
        hint = ""
        if not self.is_anchored and (is_first or leg.profiles.total() > _MANY):
            subject, target = (node, start.node) if leg.backward else (start.node, node)
            hint = cypher("from_the_object", subject=subject, fact=fact, object=target)
            conditions += self._narrowing(binding) if not leg.backward and (hint or is_first) else []
        first = f"{start.node}:GtEntity" if is_first else start.node
        pattern = cypher("backward" if leg.backward else "forward", start=first, fact=fact, node=node)
        narrowing = all_of(self._narrowing(start)) if leg.backward and hint else ""
        return Step(binding, pattern, all_of(conditions), hint, narrowing)

    def _narrowing(self, binding: Binding) -> list[str]:
        """What all of a hop's objects have in common, so that no others are read."""
        node, profiles = binding.node, binding.profiles
        conditions = [self.cypher.in_namespace(node)]
        if all(profile.stored_kinds for profile in profiles):
            return [*conditions, self.cypher.one_of(f"{node}.kinds", {profile.stored_kinds for profile in profiles})]
        conditions += [f"{node}.kinds IS NULL"] * (not any(profile.stored_kinds for profile in profiles))
        units = {bool(profile.unit) for profile in profiles}
        return [*conditions, *([f"{node}.number IS {'NOT ' * units.pop()}NULL"] if len(units) == 1 else [])]

    def _holding(self, binding: Binding, leg: Leg) -> str:
        """As `Fact.holds_at` has it."""
        names = {slot.name for shape in leg.shapes for slot in slots_of(shape)}

        def is_to_come(name: str) -> str:
            now = self.cypher.now
            nows = {True: seconds(now), False: seconds(now.replace(tzinfo=None))}
            cases = self.qualifier(binding, name).cases
            tests = [
                (case.condition, f"{case.number} > {self.cypher.value(nows[case.unit == INSTANT])}") for case in cases
            ]
            return f"coalesce({chosen(tests)}, false)" if tests else "false"

        if leg.when == "ever":
            return ""
        ended = UNTIL in names and f"({self.qualifier(binding, UNTIL).text} IS NOT NULL AND NOT {is_to_come(UNTIL)})"
        if CORRECTED_BY in names:
            ended = f"({ended or 'false'} OR {self.qualifier(binding, CORRECTED_BY).text} IS NOT NULL)"
        if leg.when == "past":
            return ended or "false"
        return all_of([f"NOT {ended}" if ended else "", f"NOT {is_to_come(SINCE)}" if SINCE in names else ""])

    def membership(self, node: str, kind: Kind) -> str:
        cypher = self.cypher
        typed = {profile for profile in kind.stored if profile.type == kind.name}
        lists = {profile.stored_kinds for profile in kind.stored - typed}
        tests = [cypher.one_of(f"{node}.kinds", lists)] if lists else []
        tests += [f"{node}.type = {cypher.value(kind.name)} AND {node}.datatype IS NULL"] if typed else []
        if inference := kind.inference:
            fact, other = cypher.fact_and_node()
            conditions = [cypher.one_of(f"{fact}.relation", inference.relations), f"NOT {other}.retired"]
            conditions += [f"{other}.name = {cypher.value(inference.stated)}"] if inference.stated else []
            if passed := self.graph.passed:
                addresses = [one for relation in inference.relations for one in passed.facts.get(relation, ())]
                conditions.append(cypher.visible(fact, addresses))
            pattern = cypher("forward" if inference.outgoing else "backward", start=node, fact=fact, node=other)
            exists = cypher("exists", pattern=pattern, condition=all_of(conditions))
            tests.append(all_of([cypher("has_no_kind", node=node), exists]))
        return any_of(tests)

    def term(self, binding: Binding, route: Route, qualifier: str | None) -> Term:
        """The value at the end of a path, whose last entity is `binding`."""
        cypher, node = self.cypher, binding.node
        if route.field and qualifier:
            raise QueryError(f"{route.field!r} is a field, and has no qualifiers.")
        if qualifier:
            return self.qualifier(binding, qualifier_named(qualifier, binding.leg))
        if route.field in EVENT_TIMES and any(profile.type == "event" for profile in binding.profiles):
            return Term(cases=(Case(None, cypher("as_number", whole=f"{node}.{EVENT_TIMES[route.field]}"), INSTANT),))
        if route.field:
            return of_packed(cypher, f"{node}.fields", route.field, self.graph.field_shapes(binding.profiles))
        is_object = binding.leg and not binding.leg.backward
        is_thing = not is_object and all(profile.kinds for profile in binding.profiles)
        return of_node(
            cypher, node, binding.profiles, is_thing=is_thing, relation=binding.leg.relation if binding.leg else ""
        )

    def qualifier(self, binding: Binding, name: str) -> Term:
        assert binding.leg
        return of_packed(self.cypher, binding.of_fact("qualifiers"), name, binding.leg.shapes, binding.of_fact)


@dataclass
class Scope:
    """Where paths start: at a row's own entity, or at the one that `some` has reached."""

    matching: Matching
    bound: dict[Legs, Binding]
    outer: "Scope | None" = None

    def outward(self, levels: int) -> "Scope":
        if levels and not self.outer:
            raise QueryError('"outer" leads out of the query. Use it within "some" or "none".')
        return self.outer.outward(levels - 1) if levels and self.outer else self

    def route(self, hops: tuple[Hop, ...]) -> Route:
        return self.matching.graph.route(self.bound[()].profiles, hops)

    def reach(self, legs: Legs) -> tuple[Binding, Legs]:
        """The furthest binding on the way, and the legs beyond it."""
        reached = max(length for length in range(len(legs) + 1) if legs[:length] in self.bound)
        return self.bound[legs[:reached]], legs[reached:]

    def term(self, path: Path) -> Term:
        """Of a path that is bound to its end."""
        scope = self.outward(path.outer)
        route = scope.route(path.path)
        return self.matching.term(scope.reach(route.legs)[0], route, path.qualifier)


@dataclass
class Rows(Scope):
    """A query's rows, and the clauses that match them."""

    clauses: list[str] = field(default_factory=list)
    carried: list[str] = field(default_factory=list)  # variables beside those of the bindings

    def bind(self, legs: Legs, *, required: bool = False) -> None:
        if legs in self.bound:
            return
        self.bind(legs[:-1], required=required)
        step = self.matching.step(self.bound[legs[:-1]], legs[-1])
        # LadybugDB joins required hops in an order of its own, in which it may scan the table, or lose rows.
        is_checked_after = required and self.matching.cypher.dialect == "embedded"
        is_checked_after &= self.matching.is_anchored or len(self.bound) > 1
        self.add(legs, step, step.clause(optional=not required or is_checked_after))
        self.filter(f"{step.binding.node}.key IS NOT NULL" if is_checked_after else "")

    def add(self, legs: Legs, step: Step, clause: str) -> None:
        binding = step.binding
        self.clauses.append(clause)
        if len({sort.source for sort in legs[-1].sorts}) > 1:
            # A fact that several sources give is one.
            flat = replace(binding, is_flat=True)
            own = [f"{binding.fact}.{name.partition('_')[2]} AS {name}" for name in flat.variables[1:]]
            self.clauses.append(f"WITH DISTINCT {', '.join([*self.variables, binding.node, *own])}")
            binding = flat
        self.bound[legs] = binding

    def filter(self, condition: str) -> None:
        if condition:
            self.clauses.append(f"WITH * WHERE {condition}")

    @property
    def variables(self) -> list[str]:
        return [*(name for binding in self.bound.values() for name in binding.variables), *self.carried]

    def branch(self) -> "Rows":
        """The same rows, to which paths can be added that these do not get."""
        return replace(self, bound=dict(self.bound), clauses=list(self.clauses), carried=list(self.carried))


def beginnings(paths: Iterable[Legs]) -> set[Legs]:
    return {legs[:length] for legs in paths for length in range(len(legs) + 1)}


def counted(profiles: Collection[Profile], graph: Graph) -> Counter[Profile]:
    return Counter({profile: graph.profiles[profile] or 1 for profile in sorted(profiles)})
