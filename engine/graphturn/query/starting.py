"""The first clauses of a query. One that names an entity starts there, and so costs the same on any size of graph."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.tree import Condition, Hop, Query
from graphturn.query.conditions import Conditions, conjuncts, paths_in
from graphturn.query.cypher import all_of
from graphturn.query.expressions import Expressions, Surroundings, naming
from graphturn.query.graph import Graph
from graphturn.query.kinds import Kind
from graphturn.query.matching import Binding, Legs, Matching, Rows, counted
from graphturn.store.tallies import Profile


class Anchor(NamedTuple):
    """Each row of the result leads to one of these entities."""

    keys: list[str]
    legs: Legs


class Start:
    def __init__(self, around: Surroundings, graph: Graph, query: Query) -> None:
        self._around, self._query, self._graph = around, query, graph
        with naming(lambda: f"kind {query.kind}"):
            self.kind: Kind | None = graph.kind(query.kind) if query.kind else None
        self._nodes = [around.node(named) for named in query.entities]
        profiles = set(map(Profile.of, self._nodes)) or (self.kind.profiles if self.kind else graph.profiles)
        binding = Binding(around.cypher.variable("start"), counted(profiles, graph))
        self.rows = Rows(Matching(around.cypher, graph), {(): binding})

    def write(self, first: Legs, bound: Collection[Legs]) -> Condition | None:
        """`first` is a hop that each row must have, if there is one. Returns a condition that the rows already meet."""
        rows, cypher, node = self.rows, self._around.cypher, self.rows.bound[()].node
        anchor = Anchor([one["key"] for one in self._nodes], ()) if self._nodes else self._anchor()
        rows.matching.is_anchored = bool(anchor)
        if anchor:
            self._from(anchor, node)
            rows.filter(self._condition(node) if self.kind or anchor.legs else "")
        elif test := next((one for one in self._plain_tests() if one[1] not in bound), None):
            self._along(branch := rows.branch(), test[1])
            branch.filter(Conditions(branch).compiled(test[0], Expressions(self._around, branch)))
            rows.clauses += [*branch.clauses, f"WITH DISTINCT {node}"]
            return test[0]
        elif self._can_lead(first):
            self._along(rows, first)
        else:
            condition = self._condition(node, is_seen=bool(first))
            rows.clauses.append(
                f"{cypher('any_entity', node=node)} WHERE {all_of([cypher.in_namespace(node), condition])}"
            )
        return None

    def _plain_tests(self) -> Iterator[tuple[Condition, Legs]]:
        """The conditions on a single hop that each row must meet."""
        for test in conjuncts(self._query.where):
            paths = set(paths_in(test)) if isinstance(test, tree.Comparison | tree.Membership) else ()
            if len(paths) == 1 and not (path := next(iter(paths))).outer:
                with naming(path):
                    legs = self.rows.route(path.path).legs
                yield from [(test, legs)] * (len(legs) == 1 and self._can_lead(legs))

    def _along(self, rows: Rows, first: Legs) -> None:
        step = rows.matching.step(rows.bound[()], first[0], is_first=True)
        rows.add(first, step, step.clause())

    def _can_lead(self, first: Legs) -> bool:
        """Whether the hop's facts can be read without a look at their subjects, which are all the query's."""
        if not first or first[0].backward or self._around.cypher.dialect != "embedded":
            return False
        subjects = {sort.subject for sort in self._graph.sorts[first[0].relation]}
        return subjects <= self.kind.stored if self.kind else not any(subject.retired for subject in subjects)

    def _condition(self, node: str, *, is_seen: bool = True) -> str:
        """`is_seen`: a fact that the policy has passed leads to it."""
        passed = self._graph.passed
        return all_of(
            [
                f"NOT {node}.retired",
                self.rows.matching.membership(node, self.kind) if self.kind else "",
                self._around.cypher.visible(node, passed.entities) if passed and not is_seen else "",
            ]
        )

    def _from(self, anchor: Anchor, node: str) -> None:
        cypher, clauses, keys = self._around.cypher, self.rows.clauses, list(dict.fromkeys(anchor.keys))
        reached = cypher.variable("named") if anchor.legs else node
        if keys[1:]:
            clauses.append(cypher("entities", node=reached, keys=cypher.value(keys)))
            # LadybugDB reads the node's key from this variable.
            self.rows.carried += [] if anchor.legs else [f"{reached}_key"]
        else:
            clauses.append(cypher("entity", node=reached, key=cypher.value(keys[0])))
        for index, leg in reversed(list(enumerate(anchor.legs))):
            fact, further = cypher.fact_and_node()
            further = further if index else node
            pattern = cypher("forward" if leg.backward else "backward", start=reached, fact=fact, node=further)
            clauses.append(f"OPTIONAL MATCH {pattern} WHERE {fact}.relation = {cypher.value(leg.relation)}")
            clauses.append(f"WITH DISTINCT {further} WHERE {further}.key IS NOT NULL")
            reached = further

    def _anchor(self) -> Anchor | None:
        """The condition stays as it is. This only leaves out the rows that cannot meet it."""
        anchors = []
        for hops, options in _pinned(self._query.where, ()):
            with naming(tree.Path(path=hops)):
                legs, field = self.rows.route(hops)
            nodes = [self._around.node(named) for named in options]
            # A number is equal to its other spellings too.
            if not field and not any(node.get("unit") for node in nodes):
                anchors.append(Anchor([node["key"] for node in nodes], legs))
        return min(anchors, key=lambda anchor: (len(anchor.legs), len(anchor.keys)), default=None)


def _pinned(condition: Condition | None, before: tuple[Hop, ...]) -> Iterator[tuple[tuple[Hop, ...], list[tree.Named]]]:
    """The paths that must lead to one of some named entities."""
    match condition:
        case tree.AllOf():
            yield from (found for one in condition.all for found in _pinned(one, before))
        case tree.Some(outer=0):
            yield from _pinned(condition.where, (*before, *condition.some))
        case (
            tree.Comparison(compare="=", left=tree.Path(qualifier=None, outer=0) as path, right=tree.Named() as named)
            | tree.Comparison(compare="=", left=tree.Named() as named, right=tree.Path(qualifier=None, outer=0) as path)
        ):
            yield (*before, *path.path), [named]
        case tree.Membership(value=tree.Path(qualifier=None, outer=0) as path, among=tuple(options)):
            if len(named_ones := [one for one in options if isinstance(one, tree.Named)]) == len(options):
                yield (*before, *path.path), named_ones
