"""A made-up shop of any size as a SQLite file, and typical questions about it, in SQL and as queries."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from linking import make_names

LINES_AN_ORDER = 5
CUSTOMER, PRODUCT = "Vasterling Trading", "Smoked tea"
_COUNTRIES = ["Austria", "Brazil", "Canada", "Denmark", "France", "Germany", "Italy", "Mexico", "Norway", "Spain"]
_CATEGORIES = ["Bread", "Cheese", "Drinks", "Fish", "Fruit", "Meat", "Spices", "Sweets"]
_TABLES = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, stock INTEGER);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, placed TEXT, freight REAL);
CREATE TABLE order_lines (
    order_id INTEGER REFERENCES orders, product_id INTEGER REFERENCES products, price REAL, quantity INTEGER,
    PRIMARY KEY (order_id, product_id)
);
"""


def write_shop(file: Path, orders: int) -> None:
    chance, customers, products = Random(0), orders // 10, orders // 100
    names = make_names(customers + products, chance)
    names[0], names[customers] = CUSTOMER, PRODUCT
    prices = [chance.randrange(100, 20_000) / 100 for _ in range(products)]
    days = [str(date(2022, 1, 1) + timedelta(days)) for days in range(5 * 365)]
    rows = {
        "customers": [(number, names[number], chance.choice(_COUNTRIES)) for number in range(customers)],
        "products": [
            (number, names[customers + number], chance.choice(_CATEGORIES), chance.randrange(200))
            for number in range(products)
        ],
        "orders": [
            (number, chance.randrange(customers), chance.choice(days), chance.randrange(10_000) / 100)
            for number in range(orders)
        ],
        "order_lines": [
            (order, product, prices[product], chance.randint(1, 50))
            for order in range(orders)
            for product in chance.sample(range(products), LINES_AN_ORDER)
        ],
    }
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript(_TABLES)
        for table, own in rows.items():
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(own[0]))})", own)


class Asked(NamedTuple):
    sql: str
    query: dict[str, Any]


def _path(*hops: Any, **more: str) -> dict[str, Any]:
    return {"path": hops, **more}


def _back(relation: str) -> dict[str, Any]:
    return {"relation": relation, "backward": True}


def _revenue(*hops: Any) -> dict[str, Any]:
    price, quantity = (_path(*hops, qualifier=name) for name in ("price", "quantity"))
    return {"aggregate": "sum", "of": {"calculate": "*", "left": price, "right": quantity}}


def _is(left: Any, operator: str, right: Any) -> dict[str, Any]:
    return {"compare": operator, "left": left, "right": right}


def _top(value: Any, count: int) -> dict[str, Any]:
    return {"columns": [_path(), value], "order": [{"by": value, "descending": True}], "limit": count}


_COUNT, _LINE = {"aggregate": "count"}, "order line"
_LINES = "order_lines l JOIN orders o ON o.id = l.order_id"
QUESTIONS = {
    "how many orders have freight above 90": Asked(
        "SELECT count(*) FROM orders WHERE freight > 90",
        {"kind": "order", "where": _is(_path("freight"), ">", 90), "columns": [_COUNT]},
    ),
    "the top five products by revenue": Asked(
        "SELECT name, sum(price * quantity) AS revenue FROM order_lines JOIN products p ON p.id = product_id "
        "GROUP BY p.id ORDER BY revenue DESC LIMIT 5",
        {"kind": "product", **_top(_revenue(_back(_LINE)), 5)},
    ),
    "the top five customers by revenue": Asked(
        f"SELECT name, sum(price * quantity) AS revenue FROM {_LINES} JOIN customers c ON c.id = customer_id "
        "GROUP BY c.id ORDER BY revenue DESC LIMIT 5",
        {"kind": "customer", **_top(_revenue(_back("customer"), _LINE), 5)},
    ),
    "revenue by country": Asked(
        f"SELECT country, sum(price * quantity) FROM {_LINES} JOIN customers c ON c.id = customer_id GROUP BY country",
        {"kind": "order", "columns": [_path("customer", "country"), _revenue(_LINE)]},
    ),
    "orders by year": Asked(
        "SELECT strftime('%Y', placed) AS year, count(*) FROM orders GROUP BY year",
        {"kind": "order", "columns": [{"part": "year", "of": _path("placed")}, _COUNT]},
    ),
    "average freight by country": Asked(
        "SELECT country, avg(freight) FROM orders JOIN customers c ON c.id = customer_id GROUP BY country",
        {"kind": "order", "columns": [_path("customer", "country"), {"aggregate": "average", "of": _path("freight")}]},
    ),
    "units sold by category in 2025": Asked(
        f"SELECT category, sum(quantity) FROM {_LINES} JOIN products p ON p.id = product_id "
        "WHERE placed BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY category",
        {
            "kind": "order",
            "where": _is(_path("placed"), "=", 2025),
            "columns": [_path(_LINE, "category"), {"aggregate": "sum", "of": _path(_LINE, qualifier="quantity")}],
        },
    ),
    "how many customers have not ordered since 2026": Asked(
        "SELECT count(*) FROM customers WHERE id NOT IN (SELECT customer_id FROM orders WHERE placed >= '2026-01-01')",
        {
            "kind": "customer",
            "where": {"none": [_back("customer")], "where": _is(_path("placed"), ">=", 2026)},
            "columns": [_COUNT],
        },
    ),
    "one customer's orders": Asked(
        f"SELECT placed, freight FROM orders JOIN customers c ON c.id = customer_id WHERE name = '{CUSTOMER}'",
        {
            "kind": "order",
            "where": _is(_path("customer"), "=", {"entity": CUSTOMER}),
            "columns": [_path("placed"), _path("freight")],
        },
    ),
    "how many customers bought one product": Asked(
        f"SELECT count(DISTINCT customer_id) FROM {_LINES} JOIN products p ON p.id = product_id "
        f"WHERE name = '{PRODUCT}'",
        {
            "kind": "order",
            "where": _is(_path(_LINE), "=", {"entity": PRODUCT}),
            "columns": [{"aggregate": "count", "of": _path("customer"), "distinct": True}],
        },
    ),
}
