"""Both stores agree with a plain evaluator on drawn graphs and queries, with and without a policy that hides facts."""

import os
from random import Random
from zlib import crc32

import pytest
from query_drawing import NUMERIC, TODAY, Drawing, draw_graph, fact_of, record_of
from query_reference import Reference, Thing

from graphturn import Policy, Query

GRAPHS = range(int(os.environ.get("GRAPHTURN_QUERY_GRAPHS", 2)))
QUERIES = 50


def is_hidden(subject, relation, other):
    return crc32(f"{subject} {relation} {other}".encode()) % 5 == 0 or "P6" in (subject, other) or subject == "O3"


class Hiding(Policy):
    def can_see(self, fact, speaker):
        return not is_hidden(fact.subject.name, fact.relation, fact.object.name)


def name_of(value):
    return value.name if isinstance(value, Thing) else record_of(value)


def without_the_hidden(things, edges):
    """A thing goes with its last fact."""
    seen = [edge for edge in edges if not is_hidden(edge.subject.name, edge.relation, name_of(edge.object))]
    had, has = ({end for edge in own for end in (edge.subject, edge.object)} for own in (edges, seen))
    return [thing for thing in things if thing in has or thing not in had], seen


def plain(cell):
    if cell is not None and cell.scheme != "name":
        return Thing(cell.name, cell.id, cell.scheme)
    value = cell and (cell.name if cell.value is None else cell.value)
    return pytest.approx(float(value)) if type(value) in (int, float) else value


def shop(open_engine, seed, *, hides):
    """An engine and its reference. Every other graph has facts that two sources give."""
    things, edges = draw_graph(chance := Random(seed))
    engine = open_engine(policy=Hiding() if hides else None)
    engine.load([*map(record_of, things), *map(fact_of, edges)], source="shop")
    if seed % 2:
        engine.load(map(fact_of, chance.sample(edges, len(edges) // 4)), source="audit")
    return engine, Reference(*(without_the_hidden(things, edges) if hides else (things, edges)), TODAY, NUMERIC)


@pytest.mark.parametrize("hides", [False, True], ids=["open", "hiding"])
@pytest.mark.parametrize("seed", GRAPHS)
def test_a_store_gives_the_rows_of_the_plain_evaluator(open_engine, seed, hides):
    engine, reference = shop(open_engine, seed, hides=hides)
    drawing, with_rows = Drawing(2 * seed + hides, reference.things), 0
    for _ in range(QUERIES):
        query = drawing.query()
        expected, table = reference.run(query), engine.run(query)
        assert [tuple(map(plain, row)) for row in table.rows] == expected, query
        assert table.total == len(expected)
        assert Query.from_dict(Query.from_dict(query).to_dict()) == Query.from_dict(query)
        with_rows += bool(expected)
    assert with_rows > QUERIES / 2
