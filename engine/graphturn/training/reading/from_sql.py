"""The reading of a question, from its SQL."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from sqlglot import exp

from graphturn.core.tree import Hop, Path
from graphturn.training.sql.converting import Converter
from graphturn.training.sql.joins import Column
from graphturn.training.sql.layout import UnconvertibleError
from graphturn.training.sql.selects import Sql
from graphturn.understand.reader import reading
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.paths import Paths, Target
from graphturn.understand.reader.reading import Reference, Token, UnreadableError
from graphturn.understand.reader.routes import Steps, reached, shared_start

_AGGREGATES = {exp.Sum: "sum", exp.Avg: "average", exp.Min: "min", exp.Max: "max"}
_OPERATORS = {exp.EQ: "=", exp.NEQ: "!=", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="}
_OPERATORS |= {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}


class Literal(NamedTuple):
    """A value of the SQL, whose words are still to be found."""

    value: str | float
    of: Item | None  # None for a count
    is_limit: bool = False


Draft = list[Token | Target | Literal]
Drafted = list[Token | Literal]


def rerooted(steps: Steps, root: Steps) -> Steps:
    shared = len(shared_start([steps, root]))
    return (*((item, not backward) for item, backward in reversed(root[shared:])), *steps[shared:])


class Drafting:
    def __init__(self, converter: Converter, outline: Outline, links: frozenset[Item]) -> None:
        """`links` are the relations that a table of their own gives."""
        self.converter, self.outline, self.links = converter, outline, links

    def __call__(self, sql: Sql) -> Drafted:
        sql = sql.unnest()
        if isinstance(sql, exp.SetOperation):
            first = _Select(self, sql.left.unnest())
            first.add_set(sql, _Select(self, sql.right.unnest()))
            return first.finished()
        if isinstance(source := sql.args["from_"].this, exp.Subquery):
            counted = self(source.this)
            return ["count", "distinct", *counted[:1], "where", *counted[:1], "=", "(", *_alone(counted), ")"]
        return _Select(self, sql).finished()


def _alone(drafted: Drafted) -> Drafted:
    if not isinstance(drafted[0], Item) or (drafted[1:] and drafted[1] not in ("where", "per")):
        raise UnconvertibleError("a count of rows of several columns")
    return drafted


class _Select:
    """Its targets start at the root of the SQL's joins, until it is finished."""

    def __init__(self, drafting: Drafting, sql: Sql) -> None:
        if not isinstance(sql, exp.Select):
            raise UnconvertibleError("several sets")
        self._drafting, self._outline, self._sql = drafting, drafting.outline, sql
        self._select = select = drafting.converter.select(sql)
        if not select.kind:
            raise UnconvertibleError("rows of no kind")
        self._root = frozenset([select.kind])
        self.joins = [self._target(Path(path=hops)).steps for hops in select.joins.each]
        self.tests = [self._condition(test) for test in select.tests]
        self.is_all = any(one.is_star for one in sql.expressions)
        self.columns = [["all", Target(self._many())]] if self.is_all else [self._value(one) for one in select.selected]
        self.having = [self._condition(sql.args["having"].this)] if sql.args.get("having") else []
        self.orders = self._orders()
        self.set: Draft = []
        self._best_for_subquery()

    def _target(self, path: Path) -> Target:
        steps: Steps = ()
        for hop in path.path:
            item = self._item(hop, steps)
            if item.sort == "field":
                return Target(steps, item)
            steps = (*steps, (item, hop.backward))
        if path.qualifier:
            link = steps[-1][0]
            return Target(steps, self._known(Item("qualifier", link.owner, path.qualifier, link.name)))
        return Target(steps)

    def _known(self, item: Item) -> Item:
        if not (found := self._outline.current(item)):
            raise UnconvertibleError("a column without values")
        return found

    def _item(self, hop: Hop, steps: Steps) -> Item:
        here = reached(steps, self._root)
        for item in self._outline.named_alike(Item("relation", "", hop.relation)):
            ends = (item.ends, item.starts) if hop.backward else (item.starts, item.ends)
            if item.sort != "qualifier" and not here.isdisjoint(ends[0]) and (not hop.kind or hop.kind in ends[1]):
                return item
        raise UnconvertibleError("a column without values")

    def _column(self, column: Column, *, as_thing: bool = False) -> Target:
        """A name stands for its row, and `as_thing` so does a key."""
        joins = self._select.joins
        table, name = joins.holder(column)[:2]
        is_counted = not self.joins and column in map(self._select.column, self._select.grouped)  # names that repeat
        is_name = (name,) == table.name_columns and not is_counted
        if not table.link and (is_name or (as_thing and self._drafting.converter.layout.identifies(table, name))):
            return self._target(joins.owner(column))
        return self._target(joins.path(column))

    def _is_many(self, step: tuple[Item, bool]) -> bool:
        return step[1] or step[0] in self._drafting.links

    def _many(self) -> Steps:
        """The thing of which each joined row has its own."""
        nodes = dict.fromkeys([Steps(), *(way[:length] for way in self.joins for length in range(len(way) + 1))])
        return min(
            nodes, key=lambda node: sum(self._is_many(step) for way in nodes for step in rerooted(way, node)[-1:])
        )

    def _counted(self) -> Target:
        """For a link, the end that the question says less about."""
        many = self._many()
        beyond = [
            way[:length]
            for way in self.joins
            for length in range(1, len(way) + 1)
            if way[length - 1][0] in self._drafting.links
        ]
        links = [way for way in beyond if many in (way, way[:-1])]
        if not links:
            return Target(many)
        link, select = links[-1], self._select
        keys = [
            self._column(one)
            for part in (select.grouped or select.tests)
            for own in part.find_all(exp.Column)
            if (one := select.column(own))
        ]
        sides = {one.steps[: len(link)] == link for one in keys if not (one.item and one.item.sort == "qualifier")}
        if len(sides) == 1:
            return Target(link[:-1] if sides.pop() else link)
        subject = link if link[-1][1] else link[:-1]
        return Target((*subject, (link[-1][0], False)), link[-1][0])

    def _value(self, sql: Sql) -> Draft:
        sql = sql.unnest()
        if column := self._select.column(sql):
            return [self._column(column)]
        if isinstance(sql, exp.Count):
            if not isinstance(sql.this, exp.Distinct):
                return ["count", self._counted()]
            target = self._column(self._required(sql.this.expressions[0]), as_thing=True)
            is_row = not target.item and not self._select.grouped and self._is_thing(target)
            return ["count", *["distinct"] * (not is_row), target]
        if type(sql) in _AGGREGATES:
            inner = sql.this.expressions[0] if isinstance(sql.this, exp.Distinct) else sql.this
            return [_AGGREGATES[type(sql)], *self._value(inner)]
        if isinstance(sql, exp.Add | exp.Sub | exp.Mul | exp.Div):
            return [_OPERATORS[type(sql)], *self._value(sql.left), *self._operand(sql.right, None)]
        raise UnconvertibleError(f"SQL's {sql.key.upper()}")

    def _required(self, sql: Sql) -> Column:
        if not (column := self._select.column(sql)):
            raise UnconvertibleError("a value that is no column")
        return column

    @staticmethod
    def _is_thing(target: Target) -> bool:
        return not target.item and target.joins == target.steps

    def _operand(self, sql: Sql, of: Target | None) -> Draft:
        if isinstance(sql, exp.Subquery):
            inner = self._drafting(sql)
            is_of_a_thing = (
                len(inner) == 5 and inner[1] == "where" and isinstance(inner[2], Item) and inner[2].sort == "kind"
            )
            return ["of", inner[0], inner[4]] if is_of_a_thing and inner[3] == "=" else ["(", *inner, ")"]
        if self._select.column(sql) or sql.find(exp.AggFunc):
            return self._value(sql)
        if not isinstance(value := self._select.value(sql), str | int | float):
            raise UnconvertibleError("a computed value")
        kind = Item("kind", "", min(reached(of.steps, self._root))) if of and self._is_thing(of) else None
        return [Literal(value, self._outline.current(kind) if kind else of and of.attribute)]

    def _condition(self, sql: Sql) -> Draft:
        sql = sql.unnest()
        if sql.args.get("negate"):
            return ["not", *self._condition(type(sql)(**{**sql.copy().args, "negate": None}))]
        if isinstance(sql, exp.And | exp.Or):
            parts = _joined([self._condition(one) for one in sql.flatten()], sql.key)
            return ["[", *parts, "]"]
        if isinstance(sql, exp.Not):
            inner = self._condition(sql.this)
            return inner[1:] if inner[0] == "not" else ["not", *inner]
        if isinstance(sql, exp.In) and sql.args.get("query"):
            return self._among(self._required(sql.this), sql.args["query"].unnest())
        value = self._value(sql.this)
        of = next((one for one in value if isinstance(one, Target)), None) if value[0] != "count" else None
        if isinstance(sql, exp.In):
            return ["[", *_joined([[*value, "=", *self._operand(one, of)] for one in sql.expressions], "or"), "]"]
        if isinstance(sql, exp.Between):
            return [*value, "between", *self._operand(sql.args["low"], of), *self._operand(sql.args["high"], of)]
        operand = ["null"] if isinstance(sql, exp.Is) else self._operand(sql.expression, of)
        first = operand[0]
        if first == "null" or (isinstance(first, Literal) and first.value in ("", "null")):
            return [*["not"] * (not isinstance(sql, exp.NEQ)), "has", *value]
        if isinstance(sql, exp.Like) and isinstance(first, Literal):
            pattern = str(first.value)
            way = {(True, False): "ends", (False, True): "starts"}.get(
                (pattern.startswith("%"), pattern.endswith("%")), "contains"
            )
            return [*value, way, first._replace(value=pattern.strip("%/"))]
        if type(sql) not in _OPERATORS:
            raise UnconvertibleError(f"SQL's {sql.key.upper()}")
        if (
            isinstance(sql, exp.NEQ)
            and of
            and not of.item
            and len(of.joins) <= 1
            and not any(map(self._is_many, of.steps))
        ):
            return ["not", *value, "=", *operand]
        return [*value, _OPERATORS[type(sql)], *operand]

    def _among(self, column: Column, sql: Sql) -> Draft:
        own = self._column(column, as_thing=True)
        if isinstance(sql, exp.Select) and self._is_thing(own):
            other = _Select(self._drafting, sql)
            if (inline := self._inlined(own.steps, other)) and not other.having:
                return inline
        return [self._column(column), "=", "(", *self._drafting(sql), ")"]

    def _thing(self) -> Steps | None:
        """The one thing that its columns are of, if one of them says which it is."""
        columns = [self._select.column(one) for one in self._select.selected]
        targets = [self._column(one, as_thing=True) for one in columns if one]
        owners = {one.steps if one.item else one.joins for one in targets}
        is_told = any(self._is_thing(one) or (one.item and one.item.sort == "field") for one in targets)
        return owners.pop() if len(owners) == 1 and is_told and all(columns) else None

    def _inlined(self, here: Steps, other: "_Select") -> Draft | None:
        """The other's conditions, as those of the thing that is here."""
        thing = other._thing()
        if thing is None or other.orders or reached(thing, other._root) != reached(here, self._root):
            return None
        tests = [*other.tests, *other.having]
        tests += other._unmentioned(thing, tests)

        def moved(one: Token | Target | Literal) -> Token | Target | Literal:
            return one._replace(steps=(*here, *rerooted(one.steps, thing))) if isinstance(one, Target) else one

        return ["[", *map(moved, _joined(tests, "and")), "]"] if tests else None

    def add_set(self, sql: Sql, other: "_Select") -> None:
        thing = self._thing()
        inline = self._inlined(thing, other) if thing is not None else None
        if isinstance(sql, exp.Union):
            own = [*self.tests, *self.having]
            if not inline or thing is None or not (own := own + self._unmentioned(thing, own)):
                raise UnconvertibleError("a union of different things")
            self.tests, self.having, self.joins = [["[", *_joined(own, "and"), "or", *inline, "]"]], [], []
        elif inline and not (other.having and isinstance(sql, exp.Except)):
            self.tests.append([*["not"] * isinstance(sql, exp.Except), *inline])
        elif other.columns == self.columns and other._root == self._root and other.tests and not other.having:
            self.set = [sql.key, *_joined(other.tests, "and")]
        elif len(self.columns) == 1:
            self.tests.append(
                [*["not"] * isinstance(sql, exp.Except), *self.columns[0], "=", "(", *other.finished(), ")"]
            )
        else:
            raise UnconvertibleError("sets of several columns")

    def _unmentioned(self, root: Steps, parts: Sequence[Draft]) -> list[Draft]:
        """A join that only says that there is something."""
        said = [rerooted(one.steps, root) for part in parts for one in part if isinstance(one, Target)]
        found: dict[Steps, Steps] = {}
        for node in dict.fromkeys([Steps(), *(way[:length] for way in self.joins for length in range(len(way) + 1))]):
            way = rerooted(node, root)
            if way and self._is_many(way[-1]) and not any(one[: len(way)] == way for one in said):
                found[way] = node
        return [
            ["has", Target(node)]
            for way, node in found.items()
            if not any(one[: len(way)] == way != one for one in found)
        ]

    def _orders(self) -> Draft:
        sql, draft = self._sql, Draft()
        limit = self._operand(sql.args["limit"].expression, None)[0] if sql.args.get("limit") else None
        for index, one in enumerate(sql.args["order"].expressions if sql.args.get("order") else ()):
            ways = ("least", "most") if limit and not index else ("up", "down")
            draft += [ways[bool(one.args.get("desc"))], *self._value(one.this)]
        return (
            [*draft, "first", limit._replace(is_limit=True)]
            if isinstance(limit, Literal) and (limit.value != 1 or not draft)
            else draft
        )

    def _best_for_subquery(self) -> None:
        """`x = (SELECT max(x) …)` is the row with the most."""
        for test, sql in zip(self.tests, self._select.tests, strict=True):
            inner = (
                sql.expression.unnest()
                if isinstance(sql, exp.EQ) and isinstance(sql.expression, exp.Subquery)
                else None
            )
            if (
                isinstance(inner, exp.Select)
                and not self.orders
                and test[3:4] in (["max"], ["min"])
                and isinstance(test[0], Target)
            ) and (
                test[4] == test[0].attribute
                and len(self._drafting.converter.select(inner).tests) == len(self.tests) - 1
            ):
                self.orders = ["most" if test[3] == "max" else "least", test[0]]
                self.tests.remove(test)
                return

    def _per(self) -> Draft:
        shown = [one for column in self.columns if len(column) == 1 for one in column if isinstance(one, Target)]
        told = [Target(one.steps) for one in shown if one.item and one.item.sort == "field"]
        draft = Draft()
        for column in map(self._required, self._select.grouped):
            key, thing = self._column(column), self._column(column, as_thing=True)
            draft += ["per", thing] if not {key, thing} & {*shown, *told} else []
        is_summed = self.having or any(
            one in ("count", *_AGGREGATES.values()) for part in (*self.columns, self.orders) for one in part
        )
        return draft if is_summed else []

    def finished(self) -> Drafted:
        if not (first := next((one for column in self.columns for one in column if isinstance(one, Target)), None)):
            raise UnconvertibleError("no column")
        root = first.joins if not first.item else first.steps
        if first.item and first.item.sort in ("qualifier", "relation") and not root[-1][1]:
            root = root[:-1]
        per, tests = self._per(), [*self.tests, *self.having]
        tests += self._unmentioned(root, [*self.columns, *tests, per, self.orders])
        where = _joined(tests, "and")
        head = [
            *["distinct"] * bool(self._sql.args.get("distinct")),
            *(one for column in self.columns for one in column),
        ]
        parts: list[list[Any]] = [head, ["where", *where] if where else [], per, self.set, self.orders]
        paths = Paths(self._outline, reading.Select(), reached(root, self._root))
        spelt = {index: self._spelt(parts[index], root, paths, is_head=not index) for index in (0, 2, 4, 1, 3)}
        return [token for index in range(len(parts)) for token in spelt[index]]

    def _spelt(self, draft: Draft, root: Steps, paths: Paths, *, is_head: bool) -> Drafted:
        drafted, is_first = Drafted(), is_head
        for one in draft:
            if not isinstance(one, Target):
                drafted.append(one)
                continue
            steps, item = rerooted(one.steps, root), one.item
            wanted = (
                Target(((item, False),) if is_first else steps)
                if item and item.sort == "relation"
                else Target(steps, item)
            )
            found = _shortest(wanted, paths, lambda kinds: self._outline.current(Item("kind", "", min(kinds))))
            drafted += [token for own, backward in found.steps for token in ("back" if backward else "via", own)]
            drafted.append(found.item or "it")
            is_first = False
        return drafted


def _joined(parts: Sequence[Draft], operator: str) -> Draft:
    """Without brackets that say nothing."""
    joined = Draft()
    for part in parts:
        denial, inner = (["not"], part[1:]) if part[0] == "not" else ([], part)
        if inner[0] == "[" and inner[-1] == "]":
            own = set(_outermost(inner[1:-1]))
            is_needless = not own or (not denial and (len(parts) == 1 or operator == "or" or own == {"and"}))
            part = [*denial, *inner[1:-1]] if is_needless else part
        joined += [operator, *part] if joined else part
    return joined


def _outermost(draft: Draft) -> Iterator[str]:
    depth = 0
    for one in draft:
        depth += (one in ("[", "(")) - (one in ("]", ")"))
        yield from [str(one)] if not depth and one in ("and", "or") else ()


def _shortest(wanted: Target, paths: Paths, kind_of: Callable[[frozenset[str]], Item | None]) -> Reference:
    """With as few hops named as leave no doubt."""
    steps = wanted.steps
    last: Item | None
    if wanted.item or (steps and not steps[-1][1]):
        last, steps = (wanted.item, steps) if wanted.item else (steps[-1][0], steps[:-1])
    else:
        last = kind_of(reached(steps, paths.root))
    for count in range(len(steps) + 1):
        for named in combinations(steps, count):
            reference = Reference(
                named,
                last if not (named and named[-1:] == wanted.steps[-1:] and last and last.sort == "kind") else None,
            )
            paths.has_rival = False
            try:
                if paths.target(reference, keep=False) == wanted and not paths.has_rival:
                    paths.target(reference)
                    return reference
            except UnreadableError:
                continue
    raise UnconvertibleError("a join that no reading says")
