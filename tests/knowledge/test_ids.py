"""An id belongs to its source, unless the user or the rows say that two files hold the same things."""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from graphs import graph_of

from graphturn import GraphturnError
from graphturn.loaders import Subset

TOOLS, GARDEN = "ID,Name,Price\n1,Hammer,10\n", "ID,Name,Price\n1,Rake,15\n"
BOTH = {("Hammer", "price", "10"), ("Rake", "price", "15")}
FORMAT_1 = Path(__file__).parent / "format_1"  # `archive.jsonl` is the export of 8a8530c after it loaded the others


@pytest.fixture
def write(tmp_path):
    def write_one(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write_one


def facts(engine):
    """Every fact of the graph, by names."""
    graph = graph_of(engine)
    names = {node["key"]: node["name"] for node in map(dict, graph["GtEntity"])}
    return {(names[subject], relation, names[other]) for subject, other, relation, _ in graph["FACT"]}


def keys(engine, name):
    return [one.key for one in engine.find(name) if one.name == name]


@pytest.mark.parametrize(
    ("heading", "identity"), [("ID", "1"), ("productId", "100234"), ("SKU", "AB-1002 X"), ("Key", "a")]
)
def test_two_files_with_one_id_are_two_things(engine, write, heading, identity):
    paths = [
        write(name, text.replace("ID", heading).replace("\n1,", f"\n{identity},"))
        for name, text in (("tools.csv", TOOLS), ("garden.csv", GARDEN))
    ]
    first, second = map(engine.load, paths)
    assert {fact for fact in facts(engine) if fact[1] != heading.lower()} == BOTH
    assert (first.warnings, len(second.warnings)) == ((), 1)
    assert f"Rake has the id {identity}, and so has Hammer" in second.warnings[0]
    before = graph_of(engine)
    assert [engine.load(path, replace=replace).warnings for path in paths for replace in (False, True)] == [()] * 4
    assert graph_of(engine) == before


def test_rows_that_have_only_a_number_belong_to_their_table(engine, write):
    for _ in range(2):
        engine.load(write("invoices.csv", "ID,Amount\n1,100\n2,1\n"))
        engine.load(write("refunds.csv", "ID,Amount\n1,55\n"))
    amounts = [[fact.object.name for fact in engine.facts(one) if fact.subject == one] for one in engine.find("1")]
    assert sorted(amounts) == [[], ["100"], ["55"]]


def packed(kind, write, tmp_path):
    tables = {"tools": TOOLS, "garden": GARDEN}
    if kind == "json":
        lists = {name: list(csv.DictReader(text.splitlines())) for name, text in tables.items()}
        return write("shop.json", json.dumps(lists))
    if kind == "folder":
        for name, text in tables.items():
            write(f"shop/{name}/list.csv", text)
        return tmp_path / "shop"
    if kind == "zip":
        with zipfile.ZipFile(tmp_path / "shop.zip", "w") as archive:
            for name, text in tables.items():
                archive.writestr(f"{name}.csv", text)
        return tmp_path / "shop.zip"
    book = openpyxl.Workbook()
    for name, text in tables.items():
        sheet = book.create_sheet(name)
        for row in csv.reader(text.splitlines()):
            sheet.append(row)
    book.save(tmp_path / "shop.xlsx")
    return tmp_path / "shop.xlsx"


@pytest.mark.parametrize("kind", ["folder", "zip", "workbook", "json"])
def test_two_tables_of_one_source_are_two_things(engine, write, tmp_path, kind):
    path = packed(kind, write, tmp_path)
    engine.load(path, subset=Subset(relations=("price",)))
    assert facts(engine) == BOTH
    before = graph_of(engine)
    engine.load(path)
    engine.load(path, replace=True)
    assert graph_of(engine) == before


def test_one_key_heading_over_other_columns_joins_nothing(engine, write):
    engine.load(write("tools.csv", "itemId,Tool,Price\n1,Hammer,10\n"))
    engine.load(write("garden.csv", "itemId,Plant,Height\n1,Rose,15\n"))
    assert facts(engine) == {("Hammer", "price", "10"), ("Rose", "height", "15")}


def test_people_who_share_an_id_and_a_first_name_are_two(engine, write):
    engine.load(write("oslo.csv", "Employee ID,Name,Office\n100234,Ann Lee,101\n"))
    engine.load(write("rome.csv", "Employee ID,Name,Office\n100234,Ann Berg,202\n"))
    assert {fact for fact in facts(engine) if fact[1] == "office"} == {
        ("Ann Lee", "office", "101"),
        ("Ann Berg", "office", "202"),
    }


def test_a_room_number_is_not_another_rooms_id(engine, write):
    engine.load(write("a.csv", "ID,Room,Seats\n1,Aurora,8\n"))
    for _ in range(2):
        engine.load(write("b.csv", "Room,Seats\n1,4\n"))
    assert facts(engine) == {("Aurora", "seats", "8"), ("1", "seats", "4")}
    assert graph_of(engine)["FACT"].total() == 2


@pytest.mark.parametrize("replace", [False, True])
def test_each_source_renames_its_own_row(engine, write, replace):
    engine.load(write("tools.csv", TOOLS))
    engine.load(write("garden.csv", GARDEN))
    before = keys(engine, "Hammer"), keys(engine, "Rake")
    engine.load(write("garden.csv", GARDEN.replace("Rake", "Fork")), replace=replace)
    engine.load(write("garden.csv", GARDEN.replace("Rake", "Hoe")), replace=replace)
    engine.load(write("v2.csv", TOOLS.replace("Hammer", "Mallet")), source="tools.csv", replace=replace)
    assert facts(engine) == {("Mallet", "price", "10"), ("Hoe", "price", "15")}
    assert (keys(engine, "Mallet"), keys(engine, "Hoe")) == before


def test_a_row_keeps_its_entity_when_the_first_holder_of_its_id_is_erased(engine, write):
    engine.load(write("tools.csv", TOOLS))
    engine.load(garden := write("garden.csv", GARDEN))
    engine.load([], source="tools.csv", replace=True)
    before = graph_of(engine)
    engine.load(garden)
    assert graph_of(engine) == before


def test_a_new_file_in_a_folder_takes_over_no_row(engine, write):
    write("shop/tools.csv", TOOLS)
    engine.load(shop := write("shop/garden.csv", GARDEN).parent)
    write("shop/apples.csv", "ID,Name,Price\n1,Cox,2\n")
    engine.load(shop)
    write("shop/tools.csv", TOOLS.replace("Hammer", "Mallet"))
    engine.load(shop)
    assert facts(engine) == {("Mallet", "price", "10"), ("Rake", "price", "15"), ("Cox", "price", "2")}


def test_two_lists_under_one_source_name_do_not_rename_each_other(engine, write):
    engine.load(write("tools.csv", TOOLS + "2,Saw,20\n"), source="shop")
    engine.load(write("garden.csv", GARDEN + "2,Hoe,25\n"), source="shop")
    assert facts(engine) == BOTH | {("Saw", "price", "20"), ("Hoe", "price", "25")}


def test_rows_with_one_id_and_one_name_are_one_thing(engine, write):
    engine.load(write("tools.csv", TOOLS))
    engine.load(write("garden.csv", GARDEN))
    assert engine.load(write("stock.csv", "ID,Name,Stock\n1,Rake,7\n")).warnings == ()
    assert facts(engine) == BOTH | {("Rake", "stock", "7")}
    assert len(keys(engine, "Rake")) == 1


def test_refreshing_one_table_leaves_the_aliases_that_another_gave(engine, write):
    engine.load(write("tools.csv", "ID,Name,Alias,Price\n1,Hammer,Maul,10\n"))
    for _ in range(2):
        engine.load(write("stock.csv", "ID,Name,Stock\n1,Hammer,7\n"), replace=True)
    assert [one.name for one in engine.find("Maul")] == ["Hammer"]


def test_a_row_keeps_its_entity_when_its_table_gains_a_column(engine, write):
    engine.load(write("tools.csv", TOOLS + "2,Saw,20\n"))
    before = keys(engine, "Hammer"), keys(engine, "Saw")
    engine.load(write("tools.csv", "ID,Name,Price,Stock\n1,Hammer,10,7\n2,Axe,20,\n"))
    assert (keys(engine, "Hammer"), keys(engine, "Axe"), keys(engine, "Saw")) == (*before, [])


UUID = "0b9e6f3c-5d1a-4c7e-9f20-6a8b1c2d3e4f"
STAFF = "id,Name,Office\n2,Bo Ek,2\n3,Cy Moor,3\n"


@pytest.mark.parametrize(
    ("first", "second", "mapping"),
    [
        (f"id,Name,Office\n{UUID},Ann Lee,1\n", f"id,Name,Office\n{UUID},Nan Berg,1\n", None),
        ("id,Name,Email\n1,Ann Lee,ann@example.org\n", "id,Name,Email\n1,Nan Berg,Ann@example.org\n", None),
        (STAFF + "1,Nan Lee,1\n", STAFF + "1,Nan Berg,1\n", None),
        ("id,Name,Office\n1,Ann Lee,1\n", "id,Name,Office\n1,Nan Berg,1\n", {"scheme": "staff"}),
    ],
    ids=["a uuid", "an address", "the other rows", "a mapping"],
)
def test_what_shows_that_another_name_is_the_same_person(engine, write, first, second, mapping):
    engine.load(write("march.csv", first), mapping=mapping)
    before = {dict(node)["key"] for node in graph_of(engine)["GtEntity"]}
    engine.load(write("april.csv", second), mapping=mapping)
    assert {dict(node)["key"] for node in graph_of(engine)["GtEntity"]} == before
    assert len(keys(engine, "Nan Berg")) == 1


@pytest.mark.parametrize(
    ("first", "second", "mapping"),
    [
        ("productId,Name,Price\n1,Hammer,10\n", "productId,Stock\n1,7\n", None),
        ("Code,Name,Price\n1,Hammer,10\n", "Code,Stock\n1,7\n", {"id": "Code", "scheme": "tools"}),
        ("id,Name,Office\n1,Hammer,10\n", "Employee ID,Stock\n1,7\n", None),
    ],
)
def test_rows_that_have_only_a_key_say_more_about_an_earlier_table(engine, write, first, second, mapping):
    engine.load(write("tools.csv", first), mapping=mapping)
    for replace in (False, True):
        assert engine.load(write("stock.csv", second), mapping=mapping, replace=replace).warnings == ()
    assert {fact for fact in facts(engine) if fact[2] != "10" and fact[1] != "code"} == {("Hammer", "stock", "7")}


def test_a_table_without_names_joins_the_one_in_its_folder(engine, write):
    write("films/movies.csv", "movieId,Title\n1,Heat\n2,Alien\n")
    report = engine.load(write("films/details.csv", "movieId,Genre,Votes\n1,Crime,9\n2,Horror,8\n").parent)
    expected = {
        ("Heat", "genre", "Crime"),
        ("Heat", "votes", "9"),
        ("Alien", "genre", "Horror"),
        ("Alien", "votes", "8"),
    }
    assert (facts(engine), report.warnings) == (expected, ())


OSLO = "Name,Office,Floor,Department\nAnn Lee,101,1,Sales\nBo Ek,102,1,Sales\n"
BERGEN = "Name,Office,Floor,Department\nCy Moor,101,1,Sales\nDi Fox,102,1,Sales\n"
NUMBERED = [
    text.replace("Name", "id,Name").replace("\n", "\n1,", 1).replace("s\n", "s\n2,", 1) for text in (OSLO, BERGEN)
]


def people(engine):
    return {subject for subject, relation, _ in facts(engine) if relation == "office"}


@pytest.mark.parametrize("lists", [(OSLO, BERGEN), NUMBERED], ids=["names", "ids"])
def test_a_stranger_of_the_same_name_replaces_nothing(engine, write, lists):
    engine.load(write("oslo/staff.csv", lists[0]))
    before, bergen = graph_of(engine), write("bergen/staff.csv", lists[1])
    for dry_run in (True, False):
        with pytest.raises(GraphturnError, match=r"source='bergen/staff\.csv'.*source='staff\.csv'"):
            engine.load(bergen, replace=True, dry_run=dry_run)
    assert graph_of(engine) == before
    engine.load(bergen, source="staff.csv", replace=True)
    assert people(engine) == {"Cy Moor", "Di Fox"}


@pytest.mark.parametrize("lists", [(OSLO, BERGEN), NUMBERED], ids=["names", "ids"])
def test_a_stranger_that_is_added_is_a_source_of_its_own(engine, write, lists):
    paths = write("oslo/staff.csv", lists[0]), write("bergen/staff.csv", lists[1])
    for replace in (False, True):
        assert [engine.load(path, replace=replace).source for path in paths] == ["staff.csv", "bergen/staff.csv"]
        assert people(engine) == {"Ann Lee", "Bo Ek", "Cy Moor", "Di Fox"}


def test_a_file_is_refreshed_in_its_place_or_from_another(engine, write):
    engine.load(write("march/staff.csv", OSLO))
    engine.load(write("march/staff.csv", BERGEN), replace=True)
    assert people(engine) == {"Cy Moor", "Di Fox"}
    assert (
        engine.load(write("april/staff.csv", BERGEN.replace("Di Fox", "Ed Hall")), replace=True).source == "staff.csv"
    )
    assert people(engine) == {"Cy Moor", "Ed Hall"}


@pytest.mark.parametrize("replace", [False, True])
def test_sources_that_were_loaded_by_the_first_release_refresh(engine, tmp_path, write, replace):
    engine.load(FORMAT_1 / "archive.jsonl")
    before, folder = graph_of(engine), shutil.copytree(FORMAT_1, tmp_path / "files")
    with pytest.raises(GraphturnError, match="source="):
        engine.load(write("elsewhere/oslo.csv", BERGEN), replace=True)
    for name in ("rome.csv", "shop/tools.csv"):
        (folder / name).write_text((folder / name).read_text().replace("Bruno Conti", "Al Rossi").replace("Saw", "Axe"))
    for name in ("rome.csv", "oslo.csv", "shop", "pay.csv"):
        assert engine.load(folder / name, replace=replace).source == name
    assert graph_of(engine)["FACT"] == before["FACT"]
    assert graph_of(engine)["GtEntity"].total() == before["GtEntity"].total()
    assert {("Al Rossi", "office", "202"), ("Axe", "price", "20"), ("Ann Lee", "office", "101")} <= facts(engine)
