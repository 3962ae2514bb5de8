"""What is loaded equals what a few lines, which share no code with the loaders, read from the same file."""

import csv
import json
import zipfile
from collections import Counter
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
from graphs import graph_of

from graphturn import Engine

EXAMPLES = Path(__file__).parents[2] / "examples"


def stored(engine):
    """Each fact by names, as often as the store has it. Every entity must be an end of one."""
    graph = graph_of(engine)
    names = {node["key"]: node["name"] for node in map(dict, graph["GtEntity"])}
    assert set(names) == {key for fact in graph["FACT"] for key in fact[:2]}
    return Counter((names[fact[0]], fact[2], names[fact[1]]) for fact in graph["FACT"].elements())


def load_cleanly(engine, path):
    report = engine.load(path)
    assert (report.skipped, report.warnings) == ((), ())
    return stored(engine)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_a_staff_list(engine):
    relations = {"Department": "group", "E-mail": "email"}
    expected = Counter(
        (f"{row['First name']} {row['Last name']}", relations.get(heading, heading.lower()), value)
        for row in rows_of(EXAMPLES / "staff.csv")
        for heading, cell in row.items()
        for value in cell.split("; ")
        if value and not heading.endswith(" name")
    )
    assert load_cleanly(engine, EXAMPLES / "staff.csv") == expected


def test_a_real_table(data):
    path = data / "northwind" / "products.csv"
    relations = {"supplierID": "supplier id", "categoryID": "category id", "quantityPerUnit": "quantity per unit"}
    relations |= {"unitPrice": "unit price", "unitsInStock": "units in stock", "unitsOnOrder": "units on order"}
    relations |= {"reorderLevel": "reorder level", "discontinued": "discontinued"}
    cells = ((row["productName"], name, row[one]) for row in rows_of(path) for one, name in relations.items())
    expected = Counter((product, relation, " ".join(cell.split())) for product, relation, cell in cells)
    with Engine.open(":memory:") as engine:
        assert load_cleanly(engine, path) == expected


def test_a_workbook(engine, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Depth", "Surveyed", "Country", "Code", "Remark"])
    book.active.append(["Mjøsa", 453, date(2019, 3, 4), "Norway", "014", 'the "big" one, they say'])
    book.active.append(["Lake Eyre", -15.25, None, "NA", "007", "<dry> & salt"])
    book.active.append(["Vänern", 0, date(1999, 12, 31), "Sweden", None, "x"])
    book.save(path := tmp_path / "lakes.xlsx")

    with zipfile.ZipFile(path) as archive:
        sheet = ElementTree.fromstring(archive.read("xl/worksheets/sheet1.xml"))
    cells = {}
    for cell in sheet.iterfind(".//{*}c"):
        value = "".join(cell.itertext())
        if value and cell.get("s"):  # the only style is that of a date, which counts days from 30 December 1899
            value = date.fromordinal(date(1899, 12, 30).toordinal() + int(value)).isoformat()
        cells[tuple(cell.get("r"))] = value
    expected = Counter(
        (cells["A", row], cells[column, "1"].lower(), value)
        for (column, row), value in cells.items()
        if value and column != "A" and row != "1"
    )
    assert (load_cleanly(engine, path), expected.total()) == (expected, 13)


JSON_ROWS = r"""
{"name": "Kettle", "price": 12.50, "stock": 0, "tags": ["steel", "1,7 l"], "size": {"height": 21, "unit": "cm"}}
{"name": "Café pot", "price": -3, "sold": false, "tags": [], "note": null, "code": "007"}
{"name": "Urn \"XL\"", "serial": 12345678901234567890, "tags": ["steel"], "note": "back\\slash"}
"""


def test_json_rows(engine, tmp_path):
    def cells(heading, value):
        if isinstance(value, dict):
            return [cell for key, held in value.items() for cell in cells(f"{heading} {key}".strip(), held)]
        values = value if isinstance(value, list) else [value]
        return [(heading, one if isinstance(one, str) else json.dumps(one)) for one in values if one is not None]

    (path := tmp_path / "pots.jsonl").write_text(JSON_ROWS, "utf-8")
    rows = [json.loads(line, parse_float=str) for line in JSON_ROWS.strip().splitlines()]
    expected = Counter((row["name"], *cell) for row in rows for cell in cells("", row) if cell[0] != "name")
    assert (load_cleanly(engine, path), expected.total()) == (expected, 12)


TRIPLES = """Alien|directed_by|Ridley Scott
Alien|release_year|1979
"Crocodile" Dundee|has_tags|knife, big
'Til There Was You|has_tags|NA
Amélie|code|014
300|gross|-1.50
Alien|directed_by|Ridley Scott
"""


def test_triples(engine, tmp_path):
    (path := tmp_path / "films.txt").write_text(TRIPLES, "utf-8")
    assert load_cleanly(engine, path) == Counter({tuple(line.split("|")) for line in TRIPLES.splitlines()})


def test_real_triples(data):
    path = data / "metaqa" / "kb.txt"
    expected = {tuple(cell.strip() for cell in line.split("|")) for line in path.read_text("utf-8").splitlines()}
    with Engine.open(":memory:") as engine:
        assert load_cleanly(engine, path) == Counter(expected)


def test_an_archive(engine):
    path = Path(__file__).parents[1] / "knowledge" / "format_1" / "archive.jsonl"
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    entities = [line["entity"] for line in lines if "entity" in line]
    facts = [line["fact"] for line in lines if "fact" in line]
    engine.load(path)
    graph = graph_of(engine)
    assert graph["FACT"] == Counter((subject, other, relation, source) for subject, relation, other, source in facts)
    for one in entities:
        one |= {"key": f"{one['scheme']}:{one['id']}", "retired": False}
        one |= {"number": float(one["name"]), "unit": "1"} if one.get("datatype") == "integer" else {}
    assert graph["GtEntity"] == Counter(frozenset(one.items()) for one in entities)
