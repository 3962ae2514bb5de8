"""A database, a folder or a workbook loads as one graph, in which a count or a sum is SQL's."""

import csv
import sqlite3
from contextlib import closing

import openpyxl
import psycopg
import pytest
from graphs import assert_schema_is_true, graph_of
from servers import own_postgresql
from support import run_cli
from tables import SHOP, compare, database, kinds, path, rows, total

from graphturn import Engine, GraphturnError
from graphturn.training.evaluation.keys import write_csv_files

LINE = "order line"
WORTH = {"calculate": "*", "left": path(LINE, qualifier="quantity"), "right": path(LINE, "price")}


@pytest.fixture(scope="module")
def postgresql():
    with own_postgresql() as url:
        with psycopg.connect(url) as connection:
            connection.execute(SHOP)
        yield url


@pytest.fixture
def memory():
    with Engine.open(":memory:") as engine:
        yield engine


def as_folder(folder, script=SHOP):
    folder.mkdir()
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(script.replace("buyer", "customer_id"))
        write_csv_files(connection, folder)
    return folder


def as_workbook(file):
    book = openpyxl.Workbook(write_only=True)
    for table in sorted(as_folder(file.with_suffix("")).iterdir()):
        sheet = book.create_sheet(table.stem)
        for row in csv.reader(table.read_text("utf-8").splitlines()):
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    book.save(file)
    return file


def assert_is_the_shop(engine, buyer):
    assert {"customer": 3, "order": 3, "product": 3}.items() <= kinds(engine).items()
    assert rows(engine, kind="order", columns=[path(), path(buyer), total("sum", WORTH)]) == [
        ("order 10248", "Nordlys AS", "28"),
        ("order 10249", "Café Süd", "50"),
        ("order 10250", "Nordlys AS", "45"),
    ]
    assert rows(engine, kind="order", columns=[total("count", path(LINE)), total("sum", path("freight"))]) == [
        ("5", "43.5")
    ]
    assert rows(engine, kind="order", where=compare(path("placed"), "=", "2026-11")) == [("order 10249",)]
    assert_schema_is_true(engine)


@pytest.mark.quick
@pytest.mark.parametrize(("make", "name"), [(database, "shop.db"), (as_folder, "shop"), (as_workbook, "shop.xlsx")])
def test_related_tables_are_one_graph(engine, tmp_path, make, name):
    report = engine.load(source := make(tmp_path / name))
    assert (report.skipped, report.warnings) == ((), ())
    assert_is_the_shop(engine, "buyer" if make is database else "customer")
    first = graph_of(engine)
    engine.load(source, replace=True)
    assert graph_of(engine) == first


def test_a_postgresql_database_is_read_by_its_url(engine, postgresql):
    report = engine.load(postgresql)
    assert_is_the_shop(engine, "buyer")
    assert report.source == f"postgresql://{postgresql.partition('@')[2]}"
    assert "owner" not in repr([report, graph_of(engine)])


def test_a_database_is_only_read(memory, postgresql):
    with psycopg.connect(postgresql, autocommit=True) as connection:
        connection.execute("CREATE SEQUENCE reads; CREATE VIEW ticket AS SELECT nextval('reads') AS number")
        try:
            with pytest.raises(GraphturnError, match="read-only transaction"):
                memory.load(postgresql, mapping={"sheets": ["ticket"]})
        finally:
            connection.execute("DROP VIEW ticket; DROP SEQUENCE reads")


def test_no_error_shows_the_password(postgresql, tmp_path, closed_port):
    wrong = postgresql.replace("owner:", "owner:sesame")
    for url, message in [
        (wrong, "password authentication failed"),
        (f"postgresql://owner:sesame@127.0.0.1:{closed_port}/shop", "cannot be read"),
        ("postgresql://owner:sesame@127.0.0.1:port/shop", "is no SQLAlchemy URL"),
        ("nosuch://owner:sesame@127.0.0.1/shop", "is no SQLAlchemy URL"),
    ]:
        result = run_cli({"store": str(tmp_path / "a.graph")}, "load", url)
        assert (result.returncode, message in result.stderr, "sesame" in result.stderr + result.stdout) == (
            1,
            True,
            False,
        )


def test_the_dry_run_shows_each_key_and_how_it_is_known(memory, tmp_path):
    declared = memory.load(database(tmp_path / "shop.db"), dry_run=True).detected
    assert "shop.db, table orders: buyer -> buyer, a declared key to customers.id" in declared
    found = memory.load(as_folder(tmp_path / "shop"), dry_run=True).detected
    assert [line for line in found if " key to " in line] == [
        "order_lines.csv: order_id -> order, a found key to orders.id",
        "order_lines.csv: product_code -> product, a found key to products.code",
        "orders.csv: customer_id -> customer, a found key to customers.id",
    ]
    assert kinds(memory) == {}


@pytest.mark.parametrize(
    ("heading", "keys", "buyer"),
    [
        ("who", {}, "2"),
        ("who", {"orders.who": "customers"}, "Café Süd"),
        ("who", {"orders.who": "customers.id"}, "Café Süd"),
        ("customer", {}, "Café Süd"),
        ("customer", {"orders.customer": False}, "2"),
        ("customer", False, "2"),
    ],
)
def test_a_mapping_states_or_denies_a_key(memory, tmp_path, heading, keys, buyer):
    memory.load(as_folder(tmp_path / "shop", SHOP.replace("buyer", heading)), mapping={"keys": keys})
    assert rows(memory, entities=["order 10249"], columns=[path(heading)]) == [(buyer,)]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"orders.nobody": "customers"}, "'orders.nobody', which is not there"),
        ({"orders.id": "order_lines.order_id"}, "does not tell the rows apart"),
        ({"orders.id": "orders.id"}, "leads back to itself"),
    ],
)
def test_a_wrong_key_is_explained(memory, tmp_path, keys, message):
    with pytest.raises(GraphturnError, match=message):
        memory.load(as_folder(tmp_path / "shop"), mapping={"keys": keys})


@pytest.mark.parametrize("make", [database, as_folder])
def test_each_row_survives(memory, tmp_path, make):
    script = """
        CREATE TABLE shops (id INTEGER PRIMARY KEY, name TEXT);
        INSERT INTO shops VALUES (1, 'Kiosk'), (2, 'Kiosk'), (3, NULL);
        CREATE TABLE sales (shop_id INTEGER REFERENCES shops, day TEXT, amount INTEGER);
        INSERT INTO sales VALUES (1, '2027-01-01', 5), (1, '2027-01-01', 5), (2, '2027-01-02', 7), (3, NULL, 1),
            (9, '2027-01-03', 2), (NULL, NULL, 4);
    """
    (warning,) = memory.load(make(tmp_path / "sales", script)).warnings
    assert "such as 9, have no row in" in warning
    assert rows(memory, kind="shop") == [("Kiosk",), ("Kiosk",), ("shop 3",)]
    assert rows(memory, kind="sale", columns=[path("shop", "id"), total("count"), total("sum", path("amount"))]) == [
        ("1", "2", "10"),
        ("2", "1", "7"),
        ("3", "1", "1"),
        ("9", "1", "2"),
        (None, "1", "4"),
    ]


def test_keys_that_refer_to_each_other_keep_their_values(memory, tmp_path):
    script = """
        CREATE TABLE cars (plate TEXT PRIMARY KEY REFERENCES permits, colour TEXT);
        CREATE TABLE permits (plate TEXT PRIMARY KEY REFERENCES cars, zone TEXT);
        INSERT INTO cars VALUES ('AB 1', 'red'); INSERT INTO permits VALUES ('AB 1', 'north');
    """
    memory.load(database(tmp_path / "parking.db", script))
    assert rows(memory, kind="permit", columns=[path("plate"), path("zone")]) == [("AB 1", "north")]


def test_a_key_of_two_columns_is_found(memory, tmp_path):
    (tmp_path / "wards.csv").write_text("floor,wing code,name\n1,A,Birch\n1,B,Elm\n2,A,Oak\n")
    (tmp_path / "beds.csv").write_text("bed id,wing code,floor\n1,A,2\n2,B,1\n3,A,2\n")
    memory.load(tmp_path)
    assert rows(memory, kind="bed", columns=[path("ward"), total("count")]) == [("Elm", "1"), ("Oak", "2")]


def test_a_table_with_empty_columns_is_not_taken_for_triples(memory, tmp_path):
    (tmp_path / "tasks.csv").write_text("task_id,hours,details,remarks\n1,4,paint,\n2,6,sand,\n")
    memory.load(tmp_path / "tasks.csv")
    assert rows(memory, kind="task", columns=[total("sum", path("hours"))]) == [("10",)]


def test_json_rows_on_one_line_stay_apart(memory, tmp_path):
    (tmp_path / "teams.json").write_text('[{"id": 1, "name": "Reds"}, 7, {"id": 2, "name": "Blues"}]')
    (tmp_path / "players.json").write_text('[{"name": "Ann", "team_id": 2}, {"name": "Bo", "team_id": 1}]')
    assert len(memory.load(tmp_path).skipped) == 1
    assert rows(memory, kind="player", columns=[path(), path("team")]) == [("Ann", "Blues"), ("Bo", "Reds")]


def test_a_damaged_database_changes_nothing(memory, tmp_path):
    memory.load(file := database(tmp_path / "shop.db"))
    before = graph_of(memory)
    file.write_bytes(file.read_bytes()[:9000])
    with pytest.raises(GraphturnError, match="cannot be read as a SQLite database"):
        memory.load(file, replace=True)
    assert graph_of(memory) == before
