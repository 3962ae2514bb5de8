"""SQL, as a query on the loaded graph, gives SQLite's rows."""

from collections import Counter

import pytest
from tables import database

from graphturn.training.evaluation.keys import keys_of
from graphturn.training.evaluation.sql import RIGHT, score
from graphturn.training.spider import databases, read_questions

JOINED = "orders o JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.code = l.product_code"
CAUSES = {
    "SELECT * FROM orders ORDER BY freight DESC": RIGHT,
    "SELECT count(*), sum(quantity) FROM order_lines": RIGHT,
    f"SELECT name, sum(quantity * price) FROM {JOINED} WHERE buyer = 1 GROUP BY p.code HAVING count(*) > 1": RIGHT,
    f"SELECT buyer FROM {JOINED} WHERE name = 'Tea' INTERSECT SELECT buyer FROM {JOINED} WHERE name LIKE 'cof%'": RIGHT,
    "SELECT company_name FROM customers WHERE id NOT IN (SELECT buyer FROM orders)": RIGHT,
    'SELECT name FROM products WHERE price > 5 UNION SELECT name FROM products WHERE code = "S1"': RIGHT,
    "SELECT count(*) FROM (SELECT order_id FROM order_lines GROUP BY order_id HAVING count(*) > 1)": RIGHT,
    "SELECT name FROM products WHERE price > (SELECT avg(price) FROM products)": RIGHT,
    "SELECT upper(name) FROM products": "not converted: SQL's UPPER",
    "SELECT name FROM products, customers": "not converted: a join without a condition",
    "SELECT id, max(freight) FROM orders": "differs: SQLite picks one of the values beside an aggregate",
    "SELECT id FROM orders ORDER BY freight LIMIT 1": "differs otherwise",
}


@pytest.mark.quick
def test_statements_on_a_small_shop(engine, tmp_path):
    statements = [*CAUSES, "SELECT name FROM products WHERE price > 99", "SELECT nothing"]
    assert {one.sql: one.cause for one in score(engine, database(tmp_path / "shop.db"), statements)} == CAUSES


def test_a_sample_of_spider(engine, data):
    questions = read_questions(data / "spider" / "questions.jsonl.gz")["allergy_1"]
    with databases(data / "spider") as paths:
        causes = Counter(one.cause for one in score(engine, paths["allergy_1"], [one.sql for one in questions]))
    assert causes[RIGHT] >= 0.95 * causes.total() > 80


def test_spiders_keys_are_found(data):
    with databases(data / "spider") as paths:
        keys = [keys_of(path) for path in paths.values()]
    assert sum(len(one.satisfied & one.found) for one in keys) >= 0.92 * sum(len(one.satisfied) for one in keys) > 500
    assert sum(len(one.declared & one.found) for one in keys) >= 0.9 * sum(len(one.found) for one in keys)
