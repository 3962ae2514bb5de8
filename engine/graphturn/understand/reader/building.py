"""Builds the query that a reading stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from graphturn.core import tree
from graphturn.core.english import is_mutual
from graphturn.core.tree import ITSELF, Condition, Expression, Query
from graphturn.understand.reader import reading as said
from graphturn.understand.reader.conditions import (
    Conditions,
    Context,
    all_of,
    conjuncts,
    first_column,
    is_aggregate,
    negation,
)
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.paths import Paths, Target, references
from graphturn.understand.reader.reading import Call, Joined, Reference, Said, Select, Test, UnreadableError
from graphturn.understand.reader.rewriting import is_itself, is_overview, spelt_out, things_named
from graphturn.understand.reader.routes import Steps
from graphturn.understand.reader.values import UnknownValueError, Values, number

_MOST_COLUMNS = 30  # for all of a thing


@dataclass
class Builder:
    values: Values
    earlier: Query | None = None
    terms: dict[Item, said.Value] = field(default_factory=dict)
    asked: int = 0  # how many columns
    sureness: float = 1  # of the least sure value
    has_rival: bool = False  # whether another join was as short as one that was taken

    def query(self, select: Select, *, is_inner: bool = False) -> Query:
        """Beside the columns that were asked for, it shows what each row is about and what it is ordered by."""
        context = Context(self.values, self._inner, self.earlier, self.terms)
        is_of_each, select = (
            len(things_named(select)) > 1,
            spelt_out(self._from_its_holder(select), self.values.outline, self.terms),
        )
        paths = Paths(self.values.outline, self._with_terms(select))
        building = _Building(select, paths, conditions := Conditions(paths, context))
        query = building.whether(is_of_each=is_of_each) if select.whether else building.rows()
        if not is_inner:
            self.asked = max(len(query.columns), 1)
            query = query if select.whether else building.with_context(query)
        self.sureness, self.has_rival = min(self.sureness, conditions.sureness), self.has_rival or paths.has_rival
        return query

    def _from_its_holder(self, select: Select) -> Select:
        """Where only Ann has a spouse stored, "whose spouse is Ann" asks for that one."""
        match select:
            case Select((thing,), where=Test("=", Reference((), Item() as item) as value, (Said() as name,)) as test):
                is_one_way = is_mutual(item.name) and not item.is_mutual and is_itself(thing) and not select.orders
                if is_one_way and self.values.fits(name, item.starts):
                    return replace(select, columns=(value,), where=test._replace(value=Reference((), None)))
        return select

    def _inner(self, select: Select) -> Query:
        if len(select.columns) != 1:
            raise UnreadableError("a query within another has one column")
        return first_column(self.query(select, is_inner=True))

    def _with_terms(self, select: Select) -> Select:
        """So that one that starts with a term starts where the term does."""
        first = next((one.item for one in references(select) if one.item or one.steps), None)
        return replace(select, columns=(self.terms[first],)) if first in self.terms and first else select


@dataclass
class _Building:
    select: Select
    paths: Paths
    conditions: Conditions

    def rows(self) -> Query:
        select, express = self.select, self.conditions.expression
        named = things_named(select)
        # Rows of a kind may share a name, and then it tells something to count them.
        is_counted = select.columns == (Call("count", (Reference((), None),)),) and not self.paths.root
        if (
            named
            and named == conjuncts(select.where)
            and not select.orders
            and (is_counted or select.columns == (named[0].value,))
        ):
            raise UnreadableError("it asks for the name that it gives")
        asked = [value for column in select.columns for value in self._columns_of(column)]
        tests = conjuncts(select.where)
        having, tests = [one for one in tests if _has_aggregate(one)], [one for one in tests if not _has_aggregate(one)]
        shown = [*asked, *select.per, *(value for _, value in select.orders)]
        joins = self._joins(shown, having)
        is_best = bool(select.orders) and select.orders[0][0] in ("most", "least")
        if is_best:
            self.conditions.check_measured(select.orders[0][1])
        if having or select.distinct or select.set_ or (is_best and is_aggregate(select.orders[0][1])):
            tests += self._with_a_key(asked)
        columns = [*map(express, asked), *map(express, select.per)]
        order = tuple(tree.Order(by=express(value), descending=way in ("most", "down")) for way, value in select.orders)
        if tree.ITSELF in columns and tree.Aggregate(aggregate="count") in (*columns, *(one.by for one in order)):
            raise UnreadableError("each thing is one of itself")
        is_grouped = bool(having or select.per) or any(map(is_aggregate, shown))
        where = all_of([self._sharing(asked, tests) or self._all(tests), self._set(columns[: len(asked)], tests)])
        return Query(
            **self._start(where, joins, shown),
            columns=tuple(dict.fromkeys(columns)),
            group=(*self._owners(asked), *(columns[len(asked) :] if not any(map(is_aggregate, shown)) else ()))
            if is_grouped
            else (),
            having=self._all(having),
            distinct=select.distinct or bool(select.set_),
            order=order,
            **self._window(),
        )

    def _with_a_key(self, asked: Sequence[said.Value]) -> list[said.Condition]:
        """The rows without a value are no group that could win, and no value to list."""
        keys = self.select.per or [one for one in asked if not is_aggregate(one)]
        is_one = len(keys) == 1 and isinstance(keys[0], Reference)
        return [said.has_any(keys[0])] if is_one and any(one.steps for one in self._targets(keys[0])) else []

    def whether(self, *, is_of_each: bool) -> Query:
        select = self.select
        assert select.whether
        if _has_aggregate(select.whether):
            counted = replace(
                select, columns=(Reference((), None),), where=Joined("and", (*conjuncts(select.where), select.whether))
            )
            return replace(self, select=counted).rows().model_copy(update={"columns": (), "group": (ITSELF,)})
        named, tested = things_named(select), things_named(replace(select, where=select.whether))
        kinds = {one.item for test in (*named, *tested) for one in references(test) if one.item}
        if named and tested and not select.orders and len(kinds) < 2:
            raise UnreadableError("it compares one name with another")
        test = self.conditions.condition(select.whether)
        if select.only:
            others = Joined("and", (*conjuncts(select.where), _otherwise(select.whether)))
            counted = Select((Call("count", (Reference((), None),)),), where=others)
            none = tree.Comparison(compare="=", left=self.conditions.expression(counted), right=0)
            test = all_of([test, none]) or test
        if select.orders:
            chosen = replace(self, select=replace(select, columns=(Reference((), None),), whether=None)).rows()
            where: Condition | None = tree.Membership(value=ITSELF, among=tree.Subquery(query=first_column(chosen)))
        else:
            where = self._all(conjuncts(select.where))
        start = self._start(all_of([where, test]), [], [])
        if is_of_each and start["entities"]:
            count = tree.Aggregate(aggregate="count")
            return Query(
                **start, columns=(), having=tree.Comparison(compare="=", left=count, right=len(start["entities"]))
            )
        return Query(**start, columns=())

    def _columns_of(self, column: said.Value) -> Iterator[said.Value]:
        if not (isinstance(column, Call) and column.function == "all"):
            yield column
            return
        (thing,) = column.arguments
        assert isinstance(thing, Reference)
        if is_overview(self.select):
            yield thing
            return
        target, outline = self.paths.target(thing), self.conditions.context.values.outline
        near = outline.near(self.paths.places(target) or ())
        own = [one for one in outline.items if one.sort in ("field", "relation") and not near.isdisjoint(one.starts)]
        yield thing
        yield from (Reference(target.steps, item) for item in own[:_MOST_COLUMNS])

    def _targets(self, part: object) -> list[Target]:
        found = []
        for one in references(part):
            is_term = one.item and one.item.sort == "term"
            found += (
                self._targets(self.conditions.context.terms[one.item])
                if one.item and is_term
                else [self.paths.target(one)]
            )
        return found

    def _joins(self, shown: Sequence[said.Value], having: Sequence[said.Condition]) -> list[Steps]:
        """The things that each row must have. Two lists are not multiplied, and a count may be asked to be nought."""
        plain = [one for value in shown if not is_aggregate(value) for one in self._targets(value)]
        summed = [one for value in (*filter(is_aggregate, shown), *having) for one in self._targets(value)]
        self.conditions.bound = {one.steps[:1] for one in (*plain, *summed)}
        ways = _longest([one.joins for one in summed])
        is_all = any(isinstance(one, Call) and one.function == "all" for one in self.select.columns)
        may_lack = ways[1:] or any(map(_allows_none, having))
        return _longest([*(one.joins for one in plain if not is_all), *([] if may_lack else ways)])

    def _all(self, conditions: Sequence[said.Condition]) -> Condition | None:
        return self.conditions.condition(Joined("and", tuple(conditions))) if conditions else None

    def _sharing(self, asked: Sequence[said.Value], tests: Sequence[said.Condition]) -> Condition | None:
        """ "Who starred with Y" asks for the others among the values."""
        same = [
            one for one in tests if isinstance(one, Test) and one.operator == "=" and isinstance(one.value, Reference)
        ]
        wanted = (
            asked[0].arguments[0]
            if isinstance(asked[0], Call) and asked[0].function == "count" and asked[0].distinct
            else asked[0]
        )
        same = [one for one in same if one.value == wanted and isinstance(one.operands[0], Said)]
        if (
            asked[1:]
            or len(same) != 1
            or not isinstance(wanted, Reference)
            or not (target := self.paths.target(wanted)).steps
        ):
            return None
        if target.item or target.steps[-1][0].is_measure:
            return None
        hops = self.paths.hops(target.steps)
        itself = self.conditions.condition(same[0])
        if not isinstance(itself, tree.Comparison | tree.Membership):
            return None
        key = "left" if isinstance(itself, tree.Comparison) else "value"
        with_it = tree.Some(some=hops, where=itself.model_copy(update={key: ITSELF}))
        return all_of([with_it, negation(itself), self._all([one for one in tests if one is not same[0]])])

    def _set(self, columns: Sequence[Expression], tests: Sequence[said.Condition]) -> Condition | None:
        """Of the values, and not of the things that have them."""
        if not self.select.set_:
            return None
        operator, condition = self.select.set_
        found = []
        for column, value in zip(self.select.columns, columns, strict=False):
            inner = column.arguments[0] if isinstance(column, Call) and is_aggregate(column) else column
            value = value.of or ITSELF if isinstance(value, tree.Aggregate) else value
            other = self.conditions.context.build(Select((inner,), where=condition))  # type: ignore[arg-type]
            found.append(tree.Membership(value=value, among=tree.Subquery(query=other)))
        whole = all_of(found)
        return negation(whole) if whole and operator == "except" else whole

    def _owners(self, asked: Sequence[said.Value]) -> tuple[Expression, ...]:
        """Two people of one first name are two groups."""
        fields = (one for value in asked if isinstance(value, Reference) for one in self._targets(value))
        owners = (self.paths.path(Target(one.steps)) for one in fields if one.item and one.item.sort == "field")
        counted = any(
            isinstance(one, Call) and any(not own.steps for own in self._targets(one)) for one in self._counted()
        )
        return () if counted or self.select.per else tuple(dict.fromkeys(owners))

    def _counted(self) -> list[object]:
        tests = [one.value for one in conjuncts(self.select.where) if isinstance(one, Test)]
        return list(filter(is_aggregate, [*self.select.columns, *tests, *(value for _, value in self.select.orders)]))

    def _window(self) -> dict[str, Any]:
        select = self.select
        is_best = bool(select.orders) and select.orders[0][0] in ("most", "least")
        if not select.cut:
            return {"limit": 1, "ties": True} if is_best else {}
        how, count = select.cut[0], number(select.cut[1].text)
        if not isinstance(count, int) or count < 1:
            raise UnknownValueError(select.cut[1], None)
        if how == "nth":
            return {"skip": count - 1, "limit": 1, "ties": bool(select.orders)}
        return {"limit": count}

    def _start(self, where: Condition | None, joins: list[Steps], shown: Sequence[said.Value]) -> dict:  # type: ignore[type-arg]
        """From the entities that it names, or from its kind, or else from whatever has its first relation."""
        tests = list(where.all) if isinstance(where, tree.AllOf) else [where] if where else []
        entities = next(filter(None, map(_named_things, tests)), ())
        tests = [one for one in tests if not entities or _named_things(one) != entities]
        item, kind = self.paths.root_item, self.paths.kind
        is_narrowed = entities or any(
            isinstance(one, tree.Comparison | tree.Some | tree.Membership | tree.AnyOf) for one in tests
        )
        if item and item.sort == "kind" and not is_narrowed:
            kind = item.name
        firsts = [
            target.steps for value in shown[:1] if isinstance(value, Reference) for target in self._targets(value)
        ]
        if entities or not kind:
            is_lone = len(self.select.columns) == 1
            joins = _longest([*joins, *(firsts if is_lone or not is_narrowed else ())])
        if not (kind or is_narrowed or joins):
            if not item or item.sort != "relation":
                raise UnreadableError("it does not say what it is about")
            ordered = [target.steps for _, value in self.select.orders[:1] for target in self._targets(value)]
            tests.append(tree.Has(has=self.paths.path(Target(next(filter(None, ordered), ((item, False),))))))
        is_former = any(one.is_former for one in references(tuple(shown)))
        each = tuple(self.paths.hops(steps, is_former=is_former) for steps in joins)
        return {"kind": None if entities else kind, "entities": entities, "each": each, "where": all_of(tests)}

    def with_context(self, query: Query) -> Query:
        columns, by = list(query.columns), [one.by for one in query.order]
        is_grouped = bool(query.group or query.having) or any(map(tree.has_aggregate, [*columns, *by]))
        targets = [one for value in self.select.columns if not is_aggregate(value) for one in self._targets(value)]
        says_which = any(not one.steps for one in targets) or len(query.entities) == 1
        if not (is_grouped or query.distinct or says_which):
            columns.append(ITSELF)
        if not query.distinct and (
            is_grouped or query.limit is not None or all(self._is_single(one.by) for one in query.order)
        ):
            columns += [one.by for one in query.order if not is_grouped or tree.has_aggregate(one.by)]
        return query.model_copy(update={"columns": tuple(dict.fromkeys(columns))})

    @staticmethod
    def _is_single(value: Expression) -> bool:
        return not isinstance(value, tree.Path) or not any(hop.backward for hop in value.path)


def _has_aggregate(condition: said.Condition) -> bool:
    return any(map(_has_aggregate, condition.parts)) if isinstance(condition, Joined) else is_aggregate(condition.value)


def _allows_none(test: said.Condition) -> bool:
    if not isinstance(test, Test) or not test.operands or not isinstance(test.operands[0], Said):
        return False
    is_count = isinstance(test.value, Call) and test.value.function == "count"
    return is_count and (test.operator in ("<", "<=") or (test.operator, number(test.operands[0].text)) == ("=", 0))


def _otherwise(condition: said.Condition) -> said.Condition:
    """That there is another value than those that the condition names."""
    tests = conjuncts(condition)
    if not all(isinstance(one, Test) and one.operator == "=" for one in tests):
        raise UnreadableError('"only" takes a value')
    return Joined("and", tuple(one._replace(operator="!=") for one in tests))


def _longest(ways: Sequence[Steps]) -> list[Steps]:
    found = dict.fromkeys(filter(None, ways))
    return [way for way in found if not any(other[: len(way)] == way != other for other in found)]


def _named_things(test: Condition) -> tuple[tree.Named, ...]:
    match test:
        case tree.Comparison(compare="=", left=tree.Path(path=(), qualifier=None), right=tree.Named() as named):
            return (named,)
        case tree.Membership(value=tree.Path(path=(), qualifier=None), among=tuple(options)):
            named_ones = tuple(one for one in options if isinstance(one, tree.Named))
            return named_ones if len(named_ones) == len(options) else ()
    return ()
