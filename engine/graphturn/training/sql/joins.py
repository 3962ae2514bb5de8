"""The tables of a FROM clause as a tree of entities and facts, and each column as a path in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from graphturn.core.tree import Hop, Path
from graphturn.training.sql.layout import Key, LaidTable, Layout, UnconvertibleError

Hops = tuple[Hop, ...]


class Column(NamedTuple):
    alias: str
    name: str


@dataclass(eq=False)
class Node:
    table: LaidTable | None  # None for a value on which two tables are joined
    is_row: bool = False  # whether it must be a row of the table, and not only be referred to
    merged_into: "Node | None" = None

    @property
    def itself(self) -> "Node":
        return self.merged_into.itself if self.merged_into else self

    @property
    def kind(self) -> str | None:
        return self.table.kind if self.table else None


@dataclass(eq=False)
class Edge:
    subject: Node
    relation: str
    object: Node
    is_link: bool = False


class Stop(NamedTuple):
    """A column that holds the same value as another, and the keys that lead to it."""

    table: LaidTable
    column: str
    keys: tuple[Key, ...]


class Joins:
    def __init__(self, layout: Layout, tables: Mapping[str, LaidTable]) -> None:
        self._layout, self.tables = layout, tables
        self._edges: list[Edge] = []
        self._rows = {alias: self._row(table) for alias, table in tables.items()}
        self._joined = {alias: {alias} for alias in tables}
        self._paths: dict[Node | Edge, Hops] = {}

    def _row(self, table: LaidTable) -> Node | Edge:
        if not table.link:
            return Node(table, is_row=True)
        subject, target = (Node(self._layout.table(key.table)) for key in table.link[1:])
        self._edges.append(Edge(subject, table.link.relation, target, is_link=True))
        return self._edges[-1]

    def join(self, equalities: Iterable[tuple[Column, Column]]) -> list[tuple[Column, Column]]:
        """Returns those that stay conditions."""
        left = self._join_by_long_keys(list(equalities))
        for way in (self._join_by_key, self._join_by_value):
            left = [pair for pair in left if pair[1].alias in self._joined[pair[0].alias] or not way(*pair)]
        return left

    @property
    def groups(self) -> list[set[str]]:
        """The aliases that are joined to each other."""
        return list({min(group): group for group in self._joined.values()}.values())

    def _join_by_long_keys(self, equalities: list[tuple[Column, Column]]) -> list[tuple[Column, Column]]:
        for alias, table in self.tables.items():
            for key in (key for key in table.keys if key.columns[1:]):
                for other in (one for one in self.tables if self.tables[one].name == key.table):
                    pairs = zip(key.columns, key.other_columns, strict=True)
                    needed = [{Column(alias, own), Column(other, theirs)} for own, theirs in pairs]
                    if other not in self._joined[alias] and all(one in map(set, equalities) for one in needed):
                        self._merge(alias, self._reached(alias, (key,)), other, self._reached(other, ()))
                        equalities = [pair for pair in equalities if set(pair) not in needed]
        return equalities

    def _join_by_key(self, one: Column, other: Column) -> bool:
        for own in self._stops(one):
            for theirs in self._stops(other):
                if own[:2] == theirs[:2] and not own.table.link and self._layout.identifies(own.table, own.column):
                    ends = self._reached(one.alias, own.keys), self._reached(other.alias, theirs.keys)
                    self._merge(one.alias, ends[0], other.alias, ends[1])
                    return True
        return False

    def _join_by_value(self, one: Column, other: Column) -> bool:
        """Equal values of two relations are one node."""
        stops = [self.holder(column) for column in (one, other)]
        if any(stop.table.link or stop.column in stop.table.fields for stop in stops):
            return False
        ends = [Node(None), Node(None)]
        for column, stop, end in zip((one, other), stops, ends, strict=True):
            self._edges.append(Edge(self._reached(column.alias, stop.keys), stop.table.held[stop.column], end))
        self._merge(one.alias, ends[0], other.alias, ends[1])
        return True

    def _merge(self, alias: str, node: Node, other_alias: str, other: Node) -> None:
        node.itself.is_row |= other.itself.is_row
        other.itself.merged_into = node.itself
        group = self._joined[alias] | self._joined[other_alias]
        self._joined |= dict.fromkeys(group, group)

    def _stops(self, column: Column) -> Iterator[Stop]:
        stop = Stop(self.tables[column.alias], column.name, ())
        while len(stop.keys) <= len(self._layout.tables):  # keys may lead in a circle
            yield stop
            if not (key := stop.table.key_with(stop.column)):
                return
            name = key.other_columns[key.columns.index(stop.column)]
            stop = Stop(self._layout.table(key.table), name, (*stop.keys, key))

    def holder(self, column: Column) -> Stop:
        if stop := next((stop for stop in self._stops(column) if stop.column in stop.table.held), None):
            return stop
        raise UnconvertibleError("a column of secrets or of bytes, which is not loaded")

    def _start(self, alias: str, keys: tuple[Key, ...]) -> tuple[Node, tuple[Key, ...]]:
        """The first node on the way along the keys, and the keys beyond it."""
        row, link = self._rows[alias], self.tables[alias].link
        if isinstance(row, Node):
            return row.itself, keys
        assert link
        return (row.object if keys[:1] == (link.object,) else row.subject).itself, keys[1:]

    def _reached(self, alias: str, keys: tuple[Key, ...]) -> Node:
        node, keys = self._start(alias, keys)
        for key in keys:
            self._edges.append(Edge(node, key.relation, node := Node(self._layout.table(key.table))))
        return node

    def root_at(self, column: Column) -> str | None:
        """Starts the paths at that column's row, and returns the kind to start from."""
        root, _ = self._start(column.alias, self.holder(column).keys if column.name else ())
        ends = [end.itself for edge in self._edges for end in (edge.subject, edge.object)]
        whole = (
            node for node in (root, *ends) if node.table and (node.is_row or not self._layout.lacks_rows(node.table))
        )
        start = next(whole, None)
        self._paths = {start or root: ()}
        self._walk(start or root)
        return start.kind if start else None

    def _walk(self, node: Node) -> None:
        many: dict[Hop, list[Edge]] = defaultdict(list)
        for edge in self._edges:
            if edge not in self._paths and node in (edge.subject.itself, edge.object.itself):
                backward = node is not edge.subject.itself
                end = (edge.subject if backward else edge.object).itself
                hop = self._layout.hop(edge.relation, node.kind, end.kind, backward=backward, is_row=end.is_row)
                many[hop] += [edge] * (backward or edge.is_link)
                if many[hop][1:]:
                    raise UnconvertibleError("two rows of one table that are joined in the same way")
                self._paths[edge] = self._paths[end] = (*self._paths[node], hop)
                self._walk(end)

    @property
    def each(self) -> tuple[Hops, ...]:
        paths = dict.fromkeys(filter(None, self._paths.values()))
        return tuple(path for path in paths if not any(other[: len(path)] == path != other for other in paths))

    def path(self, column: Column) -> Path:
        stop, row = self.holder(column), self._rows[column.alias]
        if isinstance(row, Edge) and not stop.keys:
            return Path(path=self._paths[row], qualifier=stop.table.held[stop.column])
        return Path(path=(*self.owner(column).path, Hop(relation=stop.table.held[stop.column])))

    def owner(self, column: Column) -> Path:
        """The entity that has the column's value."""
        node, keys = self._start(column.alias, self.holder(column).keys)
        for key in keys:
            # A join may have bound the hop already.
            own = (edge for edge in self._edges if edge.subject.itself is node and edge.relation == key.relation)
            if not (edge := next(own, None)):
                break
            node, keys = edge.object.itself, keys[1:]
        return Path(path=(*self._paths[node], *(Hop(relation=key.relation) for key in keys)))

    def owner_table(self, column: Column) -> LaidTable:
        return self.holder(column).table
