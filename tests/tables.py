"""A fictive shop as a database, and ways to write and read queries briefly."""

import sqlite3
from contextlib import closing

SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, company_name TEXT, contact_name TEXT, country TEXT);
CREATE TABLE products (code TEXT PRIMARY KEY, name TEXT, price NUMERIC(8, 2));
CREATE TABLE orders (id INTEGER PRIMARY KEY, buyer INTEGER REFERENCES customers, placed DATE, freight NUMERIC(8, 2));
CREATE TABLE order_lines (order_id INTEGER REFERENCES orders, product_code TEXT REFERENCES products, quantity INTEGER);
INSERT INTO customers VALUES (1, 'Nordlys AS', 'Ann Lee', 'Norway'), (2, 'Café Süd', 'Bo Ek', 'Germany'),
    (3, 'Idle Ltd', 'Cy Roe', NULL);
INSERT INTO products VALUES ('T1', 'Tea', 4.5), ('C1', 'Coffee', 10), ('S1', 'Sugar', 1.25);
INSERT INTO orders VALUES (10248, 1, '2026-07-04', 32.5), (10249, 2, '2026-11-30', 11), (10250, 1, '2027-01-15', NULL);
INSERT INTO order_lines VALUES (10248, 'T1', 2), (10248, 'T1', 2), (10248, 'C1', 1),
    (10249, 'C1', 5), (10250, 'T1', 10);
"""


def database(path, script=SHOP):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def path(*hops, **more):
    """A hop that starts with < goes backward."""
    return {"path": [{"relation": hop[1:], "backward": True} if hop[0] == "<" else hop for hop in hops], **more}


def total(aggregate, of=None):
    return {"aggregate": aggregate, "of": of}


def compare(left, operator, right):
    return {"compare": operator, "left": left, "right": right}


def rows(engine, query=None, **parts):
    return [tuple(cell and cell.name for cell in row) for row in engine.run(query or parts).rows]


def kinds(engine, **settings):
    return {kind.name: kind.count for kind in engine.schema(**settings).kinds}
