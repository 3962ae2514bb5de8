"""A plain evaluator of queries, over lists. It shares no code with the compiler."""

import operator
from dataclasses import dataclass, field
from datetime import date
from itertools import product

COMPARISONS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}
COMPARISONS |= {">=": operator.ge, "contains": operator.contains, "starts": str.startswith, "ends": str.endswith}


@dataclass(frozen=True, order=True)
class Thing:
    name: str
    id: str
    kind: str


@dataclass(frozen=True)
class Edge:
    """Its object is a Thing, a date, a float or a string."""

    subject: Thing
    relation: str
    object: object
    qualifiers: dict = field(default_factory=dict, hash=False)
    copy: int = 0


class ManyValuesError(Exception):
    pass


def hop_of(given):
    given = {"relation": given} if isinstance(given, str) else given
    return given["relation"], given.get("backward", False), given.get("when", "now")


def hops_of(given):
    return tuple(map(hop_of, given))


def parts(value):
    """Every dict in a query's part, but for those of another query."""
    if isinstance(value, dict) and "query" not in value:
        yield value
    for inner in (
        value.values() if isinstance(value, dict) and "query" not in value else value if isinstance(value, list) else ()
    ):
        yield from parts(inner)


def paths(value):
    return [part for part in parts(value) if "path" in part]


def beginnings(all_hops):
    return {hops[:length] for hops in all_hops for length in range(len(hops) + 1)}


def is_aggregated(value):
    return any("aggregate" in part for part in parts(value))


def sort_key(value):
    """A number comes before a cell that is none."""
    return (value is None, isinstance(value, str), value if value is not None else 0)


class Reference:
    def __init__(self, things, edges, today, numeric):
        """`numeric` names the relations and qualifiers whose values are numbers, but for a few."""
        self.things, self.edges, self.today, self.numeric = things, edges, today, numeric

    def follow(self, start, hop):
        relation, backward, when = hop
        return [
            (edge.subject if backward else edge.object, edge)
            for edge in self.edges
            if edge.relation == relation and start == (edge.object if backward else edge.subject)
            if when == "ever" or (self.has_ended(edge) if when == "past" else self.holds(edge))
        ]

    def has_ended(self, edge):
        return "until" in edge.qualifiers and edge.qualifiers["until"] <= self.today

    def holds(self, edge):
        return not self.has_ended(edge) and edge.qualifiers.get("since", date.min) <= self.today

    def extended(self, row, wanted, *, keep_empty):
        """A row maps hops to what they reach, and by which edge."""
        rows = [row]
        for hops in sorted(beginnings(wanted) - row.keys(), key=len):
            rows = [
                {**one, hops: end}
                for one in rows
                for end in self.follow(one[hops[:-1]][0], hops[-1]) or [(None, None)] * keep_empty
            ]
        return rows

    def value(self, part, rows, group=None):
        """`rows` has the row of each enclosing `some`, the innermost first."""
        if not isinstance(part, dict):
            return float(part) if isinstance(part, int) else part
        if "path" in part:
            end, edge = rows[part.get("outer", 0)][hops_of(part["path"])]
            return edge and edge.qualifiers.get(part["qualifier"]) if "qualifier" in part else end
        if "entity" in part:
            return next(one for one in self.things if f"{one.kind}:{one.id}" == part["entity"])
        if "query" in part:
            if len(values := self.values_of(part)) > 1:
                raise ManyValuesError
            return next(iter(values), None)
        if "aggregate" in part:
            return self.aggregate(part, group)
        if "part" in part:
            if (day := self.value(part["of"], rows, group)) is None:
                return None
            special = {"weekday": day.isoweekday(), "quarter": (day.month + 2) // 3}
            return float(special.get(part["part"]) or getattr(day, part["part"]))
        left, right = (self.value(part[side], rows, group) for side in ("left", "right"))
        if isinstance(left, date) and isinstance(right, date):
            return float((left - right).days)
        if not (isinstance(left, float) and isinstance(right, float)) or (part["calculate"] == "/" and not right):
            return None
        return {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}[part["calculate"]](
            left, right
        )

    def values_of(self, part):
        return {row[0] for row in self.run(part["query"])} - {None}

    def aggregate(self, part, group):
        if "of" not in part:
            return float(len(group))
        wanted = [hops_of(path["path"]) for path in paths(part["of"])]
        rows = [own for row in group for own in self.extended(row, wanted, keep_empty=True)]
        values = [value for row in rows if (value := self.value(part["of"], [row])) is not None]
        values = list(set(values)) if part.get("distinct") else values
        if part["aggregate"] == "count":
            return float(len(values))
        values = [one.name if isinstance(one, Thing) else one for one in values if self.is_usable(part["of"], one)]
        functions = {"sum": sum, "least": min, "greatest": max, "average": lambda own: sum(own) / len(own)}
        return functions[part["aggregate"]](values) if values else None

    def is_usable(self, part, value):
        """Not so a cell that is no number, among numbers."""
        name = isinstance(part, dict) and part.get("path") and (part.get("qualifier") or hop_of(part["path"][-1])[0])
        return value is not None and not (isinstance(value, str) and name and name in self.numeric)

    def compare(self, how, left, right):
        if left is None or right is None:
            return False
        if how in ("contains", "starts", "ends"):
            return COMPARISONS[how](getattr(left, "name", left).lower(), right.lower())
        if isinstance(left, Thing) and (isinstance(right, str) or how not in ("=", "!=")):
            left, right = left.name, getattr(right, "name", right)
        if isinstance(left, date) and not isinstance(right, date):  # a year, a month or a day
            right = str(int(right)) if isinstance(right, float) else right
            left = left.isoformat()[: len(right)]
        if type(left) is not type(right):
            return how == "!="
        if isinstance(left, float):
            left, right = round(left, 9), round(right, 9)
        return COMPARISONS[how](left, right)

    def test(self, condition, rows, group=None):
        if "all" in condition or "any" in condition:
            each = [self.test(one, rows, group) for one in condition.get("all") or condition["any"]]
            return all(each) if "all" in condition else any(each)
        if "not" in condition:
            return not self.test(condition["not"], rows, group)
        if "some" in condition or "none" in condition:
            hops, row = hops_of(condition.get("some") or condition["none"]), rows[condition.get("outer", 0)]
            starts = [one[hops[:-1]][0] for one in self.extended(row, [hops[:-1]], keep_empty=False)]
            ends = [{(): end} for start in starts for end in self.follow(start, hops[-1])]
            found = any("where" not in condition or self.test(condition["where"], [end, *rows]) for end in ends)
            return found == ("some" in condition)
        if group is not None:
            return self.simple_test(condition, rows, group)
        wanted = [
            [hops_of(one["path"]) for one in paths(condition) if one.get("outer", 0) == level]
            for level in range(len(rows))
        ]
        ways = product(*(self.extended(row, own, keep_empty=False) for row, own in zip(rows, wanted, strict=True)))
        return any(self.simple_test(condition, way, None) for way in ways)

    def simple_test(self, condition, rows, group):
        def value(part):
            found = self.value(part, rows, group)
            return found if condition.get("compare", "=") in ("=", "!=") or self.is_usable(part, found) else None

        if "has" in condition:
            return value(condition["has"]) is not None
        if "among" in condition:
            given = condition["among"]
            options = self.values_of(given) if isinstance(given, dict) else map(value, given)
            return any(self.compare("=", value(condition["value"]), one) for one in options)
        return self.compare(condition["compare"], value(condition["left"]), value(condition["right"]))

    def touched(self, condition, level=0):
        """The paths from the row that a condition goes along."""
        if "some" in condition or "none" in condition:
            if condition.get("outer", 0) == level:
                yield hops_of(condition.get("some") or condition["none"])[:-1]
            yield from self.touched(condition["where"], level + 1) if "where" in condition else ()
        elif (
            inner := condition.get("all") or condition.get("any") or ([condition["not"]] if "not" in condition else [])
        ):
            for one in inner:
                yield from self.touched(one, level)
        else:
            yield from (hops_of(path["path"]) for path in paths(condition) if path.get("outer", 0) == level)

    def matched(self, query, keys):
        starts = [self.value({"entity": key}, []) for key in dict.fromkeys(query.get("entities", ()))] or self.things
        rows = [{(): (thing, None)} for thing in starts if query.get("kind", thing.kind) == thing.kind]
        rows = [
            own
            for row in rows
            for own in self.extended(row, list(map(hops_of, query.get("each", ()))), keep_empty=False)
        ]
        everything = [query.get("columns", []), query.get("order", []), query.get("having", {})]
        aggregated = beginnings(hops_of(path["path"]) for path in paths(everything))
        shared = aggregated & beginnings(self.touched(query["where"])) if "where" in query else set()
        wanted = [*shared, *(hops_of(path["path"]) for path in paths(keys))]
        rows = [own for row in rows for own in self.extended(row, wanted, keep_empty=True)]
        return [row for row in rows if "where" not in query or self.test(query["where"], [row])]

    def run(self, query):
        columns, order = query.get("columns", [{"path": []}]), query.get("order", [])
        by = [one["by"] for one in order]
        is_grouped = is_aggregated([columns, by]) or "group" in query or "having" in query
        keys = [one for one in [*columns, *(query.get("group", []) if is_grouped else by)] if not is_aggregated(one)]
        rows = self.matched(query, keys)
        groups = {} if keys or not is_grouped else {(): []}
        for number, row in enumerate(rows):
            groups.setdefault(tuple(self.value(key, [row]) for key in keys) if is_grouped else number, []).append(row)
        kept = [own for own in groups.values() if "having" not in query or self.test(query["having"], own[:1], own)]
        results = [
            [tuple(self.value(one, own[:1], own) for one in part) for part in (columns, by, keys)] for own in kept
        ]
        results.sort(key=lambda result: [sort_key(value) for value in (*result[0], *result[2])])
        for index in reversed(range(len(order))):
            results = self.ordered(results, index, order[index])
        if query.get("distinct"):
            results = [one for index, one in enumerate(results) if all(one[0] != other[0] for other in results[:index])]
        if order and ("limit" in query or "skip" in query):
            results = [result for result in results if self.is_usable(by[0], result[1][0])]
        window = results[query.get("skip", 0) :][: query.get("limit")]
        if query.get("ties"):
            window = [one for one in results if any(self.ties(one[1][0], other[1][0]) for other in window)]
        return [result[0] for result in window] if columns else [(bool(window),)]

    def ties(self, one, other):
        return self.compare("=", getattr(one, "name", one), getattr(other, "name", other))

    def ordered(self, results, index, order):
        """Either way, cells that are no numbers come after the numbers, and rows without a value last."""
        usable = [one for one in results if self.is_usable(order["by"], one[1][index])]
        others = [
            one for one in results if one[1][index] is not None and not self.is_usable(order["by"], one[1][index])
        ]
        for part in (usable, others):
            part.sort(key=lambda one: one[1][index], reverse=order.get("descending", False))
        return [*usable, *others, *(one for one in results if one[1][index] is None)]
