"""Questions on seven related tables. Each answer is worked out from the files."""

import csv
from collections import Counter

import pytest
from support import Chat, names


@pytest.fixture(scope="module")
def tables(data):
    return {
        file.stem: list(csv.DictReader(file.read_text("utf-8").splitlines())) for file in data.glob("northwind/*.csv")
    }


@pytest.fixture(scope="module")
def loaded(shared_engine, data):
    (engine := shared_engine()).load(data / "northwind")
    return engine


@pytest.fixture
def chat(loaded):
    return Chat(loaded)


def test_a_product_and_what_follows_from_it(chat, tables):
    dearest = max(tables["products"], key=lambda row: float(row["unitPrice"]))
    (supplier,) = (row for row in tables["suppliers"] if row["supplierID"] == dearest["supplierID"])
    assert names(chat("what's our most expensive product").answers) == [dearest["productName"]]
    assert names(chat("who supplies it").answers) == [supplier["companyName"]]
    assert names(chat("how many do we have in stock").answers) == [dearest["unitsInStock"]]


def test_customers_are_not_mixed_with_suppliers(chat, tables):
    for text, country in (("which customers are in Germany", "Germany"), ("and in France?", "France")):
        wanted = sorted(row["companyName"] for row in tables["customers"] if row["country"] == country)
        assert sorted(names(chat(text).answers)) == wanted


def test_what_has_shipped(chat, tables):
    waiting = sorted(f"order {row['orderID']}" for row in tables["orders"] if row["shippedDate"] == "NULL")
    assert chat("has order 10248 shipped").text.startswith("Yes.")
    assert chat(f"has {waiting[0]} shipped").text.startswith("No.")
    assert sorted(names(chat("which orders haven't shipped").answers)) == waiting


def test_who_has_the_most_orders(chat, tables):
    ((key, _),) = Counter(row["employeeID"] for row in tables["orders"]).most_common(1)
    (wanted,) = (f"{row['firstName']} {row['lastName']}" for row in tables["employees"] if row["employeeID"] == key)
    assert names(chat("which sales rep has the most orders").answers) == [wanted]


def best_customers(tables, amount):
    customers = {row["customerID"]: row["companyName"] for row in tables["customers"]}
    buyers, revenue = {row["orderID"]: customers[row["customerID"]] for row in tables["orders"]}, Counter()
    for line in tables["order-details"]:
        revenue[buyers[line["orderID"]]] += amount(**{key: float(value) for key, value in line.items()})
    return [name for name, _ in revenue.most_common(5)]


def test_a_term_is_asked_about_and_then_holds_for_the_visit(chat, tables):
    wanted = best_customers(tables, lambda **line: line["unitPrice"] * line["quantity"])
    asked = chat("top 5 customers by revenue")
    assert (asked.outcome, asked.answers, '"revenue"' in asked.text) == ("unknown", (), True)
    assert names(chat("by revenue I mean price times quantity").answers) == wanted
    assert names(chat("who supplies Chai", "which customer has the highest revenue").answers) == wanted[:1]
    assert chat("goodbye", "top 5 customers by revenue").outcome == "unknown"


def test_a_pack_defines_a_term_for_good(open_engine, data, tables, tmp_path):
    (tmp_path / "terms.yaml").write_text('revenue: "{unit price} * {quantity} * (1 - {discount})"\n')
    (engine := open_engine(packs=[tmp_path])).load(data / "northwind")
    wanted = best_customers(tables, lambda **line: line["unitPrice"] * line["quantity"] * (1 - line["discount"]))
    assert names(engine.turn("top 5 customers by revenue").answers) == wanted


def test_it_says_what_it_knows_with_questions_that_work(chat):
    text = chat("what do you know?").text
    assert "830 orders" in text
    examples = text.split('"')[1::2]
    assert len(examples) > 1
    assert {Chat(chat.engine)(example).outcome for example in examples} == {"answered"}
