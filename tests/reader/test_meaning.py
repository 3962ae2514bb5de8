"""What a reading means on a graph. No network takes part."""

import pytest
from tables import database, rows

from graphturn.training.reading.examples import reading_of
from graphturn.training.reading.graphs import studied
from graphturn.training.reading.written import WRITTEN, lines_of
from graphturn.understand.reader.reading import UnreadableError
from graphturn.understand.reader.values import UnknownValueError, number

FILMS = """\
Night Tide\tdirected_by\tAda Voss
Night Tide\tstarring\tBo Ek
Night Tide\tstarring\tCy Roe
Night Tide\trelease_year\t1994
Glass Harbour\tdirected_by\tAda Voss
Glass Harbour\tstarring\tBo Ek
Glass Harbour\trelease_year\t2003
Paper Moons\tdirected_by\tEli Marsh
Paper Moons\tstarring\tCy Roe
Paper Moons\trelease_year\t1999
Ada Voss\tborn_in\tOslo
Eli Marsh\tborn_in\tCork
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with studied(database(tmp_path_factory.mktemp("shop") / "shop.sqlite")) as graph:
        yield graph


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    (file := tmp_path_factory.mktemp("films") / "films.tsv").write_text(FILMS)
    with studied(file) as graph:
        yield graph


def answer(graph, text, reading):
    heard = graph.heard(text)
    meaning = graph.interpreter.meaning(reading_of(reading, heard, (), graph.outline.named), heard)
    return sorted(row[: meaning.asked] for row in rows(graph.engine, meaning.query))


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("how many orders", "count {order}", [("3",)]),
        ("who is in norway", '{customer} where {country} = "norway"', [("Nordlys AS",)]),
        ("products under five", '{product} where {price} < "five"', [("Sugar",), ("Tea",)]),
        ("the dearest product", "{product} most {price}", [("Coffee",)]),
        ("the second dearest", '{product} most {price} nth "second"', [("Tea",)]),
        ("who never ordered", "{customer} where not has {order}", [("Idle Ltd",)]),
        ("orders of last year", 'count {order} where {placed} = "last year"', [("2",)]),
        ("how much tea was sold", 'sum {quantity} where {product} = "tea"', [("14",)]),
        ("dearer than tea", '{product} where {price} > of {price} "tea"', [("Coffee",)]),
        ("orders per country", "{country} count {order}", [("Germany", "1"), ("Norway", "2")]),
        ("products that are not free", 'count {product} where not {price} = "free"', [("3",)]),
        ("past orders", 'count {order} where {placed} < "past"', [("3",)]),
        ("upcoming orders", 'count {order} where {placed} >= "upcoming"', [("0",)]),
    ],
)
def test_a_reading_of_tables_gives_its_rows(shop, text, reading, expected):
    assert answer(shop, text, reading) == expected


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("who directed night tide", '{directed_by} where it = "night tide"', ["Ada Voss"]),
        ("films of the 90s", 'it where {release_year} = "90s"', ["Night Tide", "Paper Moons"]),
        ("where is night tide's director from", '{born_in} where it = of {directed_by} "night tide"', ["Oslo"]),
        ("who acted with bo ek", '{starring} where {starring} = "bo ek"', ["Cy Roe"]),
        ("with bo ek and cy roe", 'it where {starring} = "bo ek" and {starring} = "cy roe"', ["Night Tide"]),
        ("by someone from cork", 'it where via {directed_by} {born_in} = "cork"', ["Paper Moons"]),
        ("which directors never had bo ek", '{directed_by} except {starring} = "bo ek"', ["Eli Marsh"]),
        ("with only cy roe", 'it where {starring} = "cy roe" except {starring} != "cy roe"', ["Paper Moons"]),
        ("adas films", 'it where {directed_by} = "adas"', ["Glass Harbour", "Night Tide"]),
        ("films with bo", 'it where {starring} = "bo"', ["Glass Harbour", "Night Tide"]),
    ],
)
def test_a_reading_of_triples_gives_its_rows(films, text, reading, expected):
    assert answer(films, text, reading) == [(name,) for name in expected]


def test_a_value_that_the_graph_lacks_is_named_and_not_dropped(shop):
    with pytest.raises(UnknownValueError) as raised:
        answer(shop, "customers in Peru", '{customer} where {country} = "Peru"')
    assert raised.value.said.text == "Peru"


def test_a_count_is_not_compared_with_a_name(shop):
    with pytest.raises(UnknownValueError):
        answer(shop, "who has tea orders", '{customer} where count {order} = "tea"')


@pytest.mark.parametrize("reading", ["where {price}", "{product} most", "{?} where {price} > {price}", "{colour}"])
def test_a_reading_outside_the_grammar_or_the_graph_is_refused(shop, reading):
    with pytest.raises(UnreadableError):
        answer(shop, "anything", reading)


@pytest.mark.parametrize(
    ("text", "value"), [("twenty one", 21), ("5k", 5000), ("two million", 2_000_000), ("3rd", 3), ("blue", None)]
)
def test_numbers_are_read_as_people_say_them(text, value):
    assert number(text) == value


@pytest.mark.parametrize("name", ["web_shop", "myths"])
def test_each_written_line_has_a_reading_that_runs(name):
    with studied(WRITTEN / name) as graph:
        lines = list(lines_of(WRITTEN / f"{name}.txt", graph))
    assert [(line.number, line.fault) for line in lines if line.fault] == []
    assert sum(bool(line.table and line.table.rows) for line in lines) > len(lines) / 2
