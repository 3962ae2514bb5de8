"""What a reading leaves implicit, spelt out before its query is built."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from graphturn.understand.reader.conditions import conjuncts, is_aggregate
from graphturn.understand.reader.outline import Item, Outline, Places
from graphturn.understand.reader.paths import Paths, references
from graphturn.understand.reader.reading import Call, Joined, Reference, Said, Select, Test, Value


def spelt_out(select: Select, outline: Outline, terms: Mapping[Item, Value]) -> Select:
    select = with_stored_counts(_from_either_end(of_any(select)))
    root = Paths(outline, select).root
    return _with_terms(_from_the_far_end(select, outline.near(root)), root, terms)


def is_itself(value: object) -> bool:
    """Whether it stands for things, and not for an attribute of theirs."""
    return isinstance(value, Reference) and not value.steps and (not value.item or value.item.sort == "kind")


def things_named(select: Select) -> list[Test]:
    """The conditions that say which thing is meant, if they are all about one sort of thing."""
    tests = (one for one in conjuncts(select.where) if isinstance(one, Test) and one.operator == "=")
    named = [one for one in tests if is_itself(one.value) and isinstance(one.operands[0], Said)]
    first = next((one.item for one in references(select) if one.item), None)
    kind = first and (first.name if first.sort == "kind" else first.owner)
    return [one for one in named if all(not own.item or own.item.name == kind for own in references(one))]


def is_overview(select: Select) -> bool:
    """Whether it asks for all about things that it names. That takes in the facts that lead to them, too."""
    (column, *others), tests = select.columns or (None,), conjuncts(select.where)
    is_all = isinstance(column, Call) and column.function == "all" and is_itself(column.arguments[0])
    tests = [
        one for test in tests for one in (test.parts if isinstance(test, Joined) and test.operator == "or" else [test])
    ]
    are_names = (
        isinstance(one, Test) and one.operator == "=" and is_itself(one.value) and isinstance(one.operands[0], Said)
        for one in tests
    )
    return bool(is_all and tests and not (others or select.orders) and all(are_names))


def of_any(select: Select) -> Select:
    """Nothing is both A and B, so a question about both is about each."""
    if len(named := things_named(select)) < 2:
        return select
    others = (one for one in conjuncts(select.where) if one not in named)
    return replace(select, where=Joined("and", (Joined("or", tuple(named)), *others)))


def _from_either_end(select: Select) -> Select:
    """A's neighbours are those that have A as one, whichever way the fact is stored."""
    named, (column, *more) = things_named(select), select.columns or (None,)
    is_count = isinstance(column, Call) and column.function == "count"
    value = column.arguments[0] if isinstance(column, Call) and is_count else column
    if more or select.orders or not isinstance(value, Reference) or value.steps or conjuncts(select.where) != named[:1]:
        return select
    if not (named and value.item and value.item.is_mutual):
        return select
    things = Call("count", (named[0].value,)) if is_count else named[0].value
    return replace(select, columns=(things,), where=named[0]._replace(value=value))


def with_stored_counts(select: Select) -> Select:
    """ "How many lakes has Norway" asks for a number that is stored, and not how many numbers there are."""

    def stored(value: Value) -> Value:
        of = value.arguments[0] if isinstance(value, Call) and value.function == "count" else None
        is_number = (
            isinstance(of, Reference) and of.item and of.item.value_type == "number" and of.item.sort == "relation"
        )
        return of if isinstance(of, Reference) and is_number else value

    is_of_named = select.where and conjuncts(select.where) == things_named(select)
    if select.columns and is_itself(select.columns[0]):
        select = replace(
            select, orders=tuple((way, _if_its_own(stored(value), value, select)) for way, value in select.orders)
        )
    return replace(select, columns=tuple(map(stored, select.columns))) if is_of_named else select


def _if_its_own(stored: Value, counted: Value, select: Select) -> Value:
    """ "The most clerks" may be a number of the store's own, but not one of its orders'."""
    (thing, *_), item = select.columns, stored.item if isinstance(stored, Reference) else None
    kind = thing.item.name if isinstance(thing, Reference) and thing.item else None
    return stored if item and kind in (None, item.owner) else counted


def _from_the_far_end(select: Select, near: Places) -> Select:
    """A route's ascents are the links that lead to it, though they are the climbers'."""

    def turned(value: Any) -> Any:
        item = value.item if isinstance(value, Reference) and not value.steps else None
        if item and item.sort == "relation" and near.isdisjoint(item.starts) and not near.isdisjoint(item.ends):
            return value._replace(steps=((item, True),), item=None)
        return value

    def walked(part: Any) -> Any:
        match part:
            case Call("count", (of,)):
                return part._replace(arguments=(turned(of),))
            case Test(operator, value):
                return part._replace(value=turned(value) if operator == "has" else walked(value))
            case Joined(_, parts):
                return part._replace(parts=tuple(map(walked, parts)))
        return part

    return replace(
        select,
        columns=tuple(map(walked, select.columns)),
        whether=walked(select.whether),
        where=walked(select.where),
        orders=tuple((way, walked(value)) for way, value in select.orders),
    )


def _with_terms(select: Select, root: Places, terms: Mapping[Item, Value]) -> Select:
    """A customer's revenue is that of all their order lines."""

    def whole(value: Value) -> Value:
        if not (isinstance(value, Reference) and value.item and (term := terms.get(value.item))):
            return value
        items = (one.item for one in references(term) if one.item)
        is_of_many = any(item.sort == "qualifier" or root.isdisjoint(item.starts) for item in items)
        return Call("sum", (value,)) if is_of_many and not is_aggregate(term) else value

    orders = tuple((way, whole(value)) for way, value in select.orders)
    return replace(select, columns=tuple(map(whole, select.columns)), orders=orders)
