"""Draws a small shop's graph, and queries on it."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from query_reference import Edge, Thing

from graphturn.loaders import EntityRecord, FactRecord

TODAY = date(2027, 3, 2)
WORDS = ["red", "Red", "Ärm", "o'k", 'a"b', "x\\y", "$where", "dark red"]
CITIES = ["Oslo", "Bergen", "Århus"]
# For each kind: a hop, what it leads to, and its qualifiers with their types.
LINE = {"quantity": "number", "price": "number", "zone": "number", "note": "text", "packed": "date"}
POST = {"since": "date", "until": "date"}
HOPS = {
    "order": [
        ("customer", "customer", {}),
        ("placed", "date", {}),
        ("freight", "number", {}),
        ("line", "product", LINE),
    ],
    "product": [("price", "number", {}), ("tag", "text", {}), ({"relation": "line", "backward": True}, "order", LINE)],
    "customer": [
        *(("city", "text", {}), ("joined", "date", {}), ("agent", "customer", {})),
        ({"relation": "agent", "when": "ever"}, "customer", POST),
        ({"relation": "agent", "when": "past", "backward": True}, "customer", POST),
        ({"relation": "customer", "backward": True}, "order", {}),
    ],
}
NUMERIC = {"freight", "price", "quantity", "zone"}


def draw_day(chance):
    return TODAY + timedelta(chance.choice([-25_000, -400, -365, -31, -30, -1, 0, 1, 40]))


def draw_graph(chance):
    """Values are missing, several, repeated and now and then unreadable. Names are shared."""
    sizes = {"customer": 7, "product": 7, "order": 14}
    of = {
        kind: [Thing(f"{kind[0].upper()}{number % (size - 1)}", str(number), kind) for number in range(size)]
        for kind, size in sizes.items()
    }
    edges = []

    def give(kind, relation, draw, counts=(0, 1, 1, 1, 1, 2), qualifiers=dict):
        for thing in of[kind]:
            for _ in range(chance.choice(counts)):
                edge = Edge(thing, relation, draw(), qualifiers())
                copies = sum(replace(one, copy=0) == edge for one in edges)
                edges.extend([replace(edge, copy=copies)] if relation == "line" or not copies else [])

    def amount():
        return chance.randint(-2, 8) / chance.choice([1, 1, 2])

    def line():
        usual = {"quantity": 1.0, "price": 2.0}
        drawn = {"a": 1.0, "quantity": amount(), "price": amount(), "zone": amount(), "packed": draw_day(chance)}
        drawn["note"] = chance.choice(WORDS)
        return usual if chance.random() < 0.2 else {name: one for name, one in drawn.items() if chance.random() < 0.85}

    give("order", "customer", lambda: chance.choice(of["customer"]))
    give("order", "placed", lambda: draw_day(chance))
    give("order", "freight", lambda: "lost" if chance.random() < 0.08 else amount())
    give("order", "line", lambda: chance.choice(of["product"][:-1]), (0, 1, 2, 3, 4), line)
    give("product", "price", amount, (0, 1, 1, 1, 1, 1, 1, 2))
    give("product", "tag", lambda: chance.choice(WORDS), (0, 1, 2, 3))
    give("customer", "city", lambda: chance.choice(CITIES), (0, 1, 1, 1, 1, 1, 2))
    give("customer", "joined", lambda: draw_day(chance), (0, 1, 1, 1, 1, 1))
    give(
        "customer",
        "agent",
        lambda: chance.choice(of["customer"]),
        (1, 2, 3),
        lambda: {name: draw_day(chance) for name in POST if chance.random() < 0.6},
    )
    return [thing for things in of.values() for thing in things], edges


def record_of(value):
    if isinstance(value, Thing):
        return EntityRecord(value.id, value.name, scheme=value.kind, kinds=(value.kind,))
    return f"{value:g}" if isinstance(value, float) else str(value)


def fact_of(edge):
    qualifiers = {name: record_of(value) for name, value in edge.qualifiers.items()}
    return FactRecord(
        record_of(edge.subject), edge.relation, record_of(edge.object), qualifiers=qualifiers, copy=edge.copy
    )


class Drawing:
    def __init__(self, seed, things):
        self.chance, self.things = Random(seed), things

    def maybe(self, probability):
        return self.chance.random() < probability

    def walk(self, kind, length):
        """Hops that lead to things, and the kind that they end at."""
        hops, qualifiers = [], {}
        for _ in range(length):
            hop, kind, qualifiers = self.chance.choice([one for one in HOPS[kind] if one[1] in HOPS])
            hops.append(hop)
        return hops, kind, qualifiers

    def path(self, kind, wanted=None, qualifiers=()):
        """A path and its type. `qualifiers` are those of the fact that led to the start."""
        while True:
            hops, end, own = self.walk(kind, self.chance.choice([0, 0, 0, 1, 1, 2]))
            own = own if hops else dict(qualifiers)
            options = [
                ({"path": hops}, end),
                *(({"path": [*hops, hop]}, type_) for hop, type_, _ in HOPS[end] if type_ not in HOPS),
            ]
            options += [({"path": hops, "qualifier": name}, type_) for name, type_ in own.items()]
            if options := [one for one in options if wanted in (None, one[1])]:
                return self.chance.choice(options)

    def value(self, kind, wanted=None, qualifiers=()):
        if wanted in (None, "number") and self.maybe(0.2):
            if self.maybe(0.4):
                part = self.chance.choice(["year", "quarter", "month", "day", "weekday"])
                return {"part": part, "of": self.path(kind, "date", qualifiers)[0]}, "number"
            right = self.path(kind, "number", qualifiers)[0] if self.maybe(0.7) else self.chance.randint(0, 3)
            return {
                "calculate": self.chance.choice("+-*/"),
                "left": self.path(kind, "number", qualifiers)[0],
                "right": right,
            }, "number"
        return self.path(kind, wanted, qualifiers)

    def literal(self, type_):
        if type_ in HOPS:
            thing = self.chance.choice([one for one in self.things if one.kind == type_])
            return {"entity": f"{thing.kind}:{thing.id}"} if self.maybe(0.7) else thing.name
        if type_ == "date":
            day = draw_day(self.chance)
            return self.chance.choice([day.year, day.isoformat(), day.isoformat()[:7]])
        return self.chance.choice([*WORDS, *CITIES]) if type_ == "text" else self.chance.choice([0, 1, 2, 2.5, 3, 5])

    def aggregate(self, kind):
        function = self.chance.choice(["count", "count", "sum", "average", "least", "greatest"])
        if function == "count" and self.maybe(0.5):
            return {"aggregate": "count"}, "number"
        value, type_ = self.value(kind, "number" if function in ("sum", "average") else None)
        type_ = "number" if function == "count" else "text" if type_ in HOPS else type_
        return {"aggregate": function, "of": value, "distinct": self.maybe(0.25)}, type_

    def comparison(self, value, type_, other=None):
        if type_ not in ("number", "date") and self.maybe(0.25):
            how = self.chance.choice(["contains", "starts", "ends"])
            return {"compare": how, "left": value, "right": self.chance.choice(["R", "ed", "ä", "1", "'", "\\"])}
        how = self.chance.choice(["=", "=", "!=", "<", "<=", ">", ">="])
        return {"compare": how, "left": value, "right": other or self.literal(type_)}

    def condition(self, kinds, depth, qualifiers=()):
        """`kinds` are those at each enclosing `some`, the innermost first."""
        roll, kind = self.chance.random() * (1 if depth else 0.6), kinds[0]
        if roll > 0.8:
            outer = self.chance.randrange(len(kinds)) if self.maybe(0.2) else 0
            hops, end, own = self.walk(kinds[outer], self.chance.choice([1, 1, 2]))
            inner = {"where": self.condition([end, *kinds], depth - 1, own)} if self.maybe(0.8) else {}
            return {self.chance.choice(["some", "none"]): hops, "outer": outer, **inner}
        if roll > 0.66:
            return {
                self.chance.choice(["all", "any"]): [self.condition(kinds, depth - 1, qualifiers) for _ in range(2)]
            }
        if roll > 0.6:
            return {"not": self.condition(kinds, depth - 1, qualifiers)}
        value, type_ = self.value(kind, None, qualifiers)
        if roll < 0.06:
            return {"has": value}
        if roll < 0.12:
            return {"value": value, "among": [self.literal(type_) for _ in range(2)]}
        if roll < 0.18 and depth:
            return {"value": value, "among": self.inner_query(type_, single=False)}
        if roll < 0.24 and depth and type_ not in HOPS:
            return self.comparison(value, type_, self.inner_query(type_, single=True))
        if roll < 0.34:
            outer = self.chance.randrange(len(kinds))
            return self.comparison(value, type_, {**self.path(kinds[outer], type_)[0], "outer": outer})
        return self.comparison(value, type_)

    def inner_query(self, type_, *, single):
        kind = self.chance.choice(list(HOPS))
        value = self.path(kind, type_)[0]
        column = {"aggregate": self.chance.choice(["least", "greatest"]), "of": value} if single else value
        query = {"kind": kind, "columns": [column], "where": self.condition([kind], 0)}
        if self.maybe(0.4):
            order = [{"by": self.path(kind, "date")[0], "descending": self.maybe(0.5)}]
            query |= {
                "columns": [value],
                "order": order,
                "limit": 1 if single else 3,
                "skip": self.chance.choice([0, 1]),
            }
        return {"query": query}

    def query(self):
        chance, kind = self.chance, self.chance.choice(list(HOPS))
        query = {"kind": kind}
        if self.maybe(0.2):
            own = [f"{kind}:{one.id}" for one in self.things if one.kind == kind]
            query = {"entities": chance.sample(own, chance.choice([1, 1, 3]))}
        query |= {"each": [self.walk(kind, chance.choice([1, 2]))[0]]} if self.maybe(0.2) else {}
        query |= {"where": self.condition([kind], chance.choice([0, 1, 2, 2]))} if self.maybe(0.7) else {}
        if self.maybe(0.06):
            return {**query, "columns": []}
        columns = [self.value(kind)[0] for _ in range(chance.choice([1, 1, 2]))]
        sortable = [*columns, self.value(kind)[0]]
        if self.maybe(0.5):
            columns = [
                *columns[: chance.choice([0, 1, 1, 2])],
                *(self.aggregate(kind)[0] for _ in range(chance.choice([1, 1, 2, 3]))),
            ]
            query |= {"group": [self.value(kind)[0]]} if self.maybe(0.15) else {}
            query |= {"having": self.comparison(*self.aggregate(kind))} if self.maybe(0.25) else {}
            sortable = [*columns, self.aggregate(kind)[0]]
        query |= {"columns": columns, "distinct": self.maybe(0.2)}
        if self.maybe(0.5):
            sortable = columns if query["distinct"] else sortable
            query["order"] = [
                {"by": chance.choice(sortable), "descending": self.maybe(0.5)} for _ in range(chance.choice([1, 1, 2]))
            ]
            if self.maybe(0.6):
                query |= {
                    "limit": chance.choice([1, 1, 2, 5]),
                    "skip": chance.choice([0, 0, 1, 2]),
                    "ties": self.maybe(0.4),
                }
        return query
