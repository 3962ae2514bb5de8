import json

import pytest
from dump_support import Held, write


@pytest.fixture
def load(tmp_path):
    return lambda *rows: Held(write(tmp_path, "rows.json", json.dumps(rows)))


def test_a_list_of_members_does_not_name_its_row(load):
    held = load({"team": "Legal", "members": [{"name": "Ann"}, {"name": "Bo"}]}, {"team": "Ops", "members": ["Cy"]})
    assert held.facts == {("Legal", "members", "Ann"), ("Legal", "members", "Bo"), ("Ops", "members", "Cy")}


def test_a_contact_does_not_rename_its_row(load):
    held = load({"name": "Acme", "contact": {"name": "Ann", "city": "Oslo"}})
    assert held.facts == {("Acme", "contact", "Ann"), ("Acme", "contact city", "Oslo")}


def test_an_object_in_a_list_is_its_name_or_its_columns(load):
    friends = [{"title": "Dr", "name": "Bo"}, {"last": "Moor", "first": "Cy", "age": 3}]
    held = load({"name": "Ann", "friends": friends, "cars": [{"make": "Saab", "seats": 5}, {"make": "Fiat"}]})
    assert {fact[1:] for fact in held.facts} == {
        *(("friends", "Bo"), ("friends", "Cy Moor")),
        *(("cars make", "Saab"), ("cars make", "Fiat"), ("cars seats", "5")),
    }


@pytest.mark.parametrize(
    "rows",
    [
        [{"name": ["Ann", "Bo"], "age": 3}, {"name": "Cy", "age": 4}],
        [["name", "age"], [["Ann", "Bo"], 3], ["Cy", 4]],
        [["name", "age"], ["Ann", {"years": 3, "months": 2}], ["Cy", 4]],
        [{"subject": ["Ann", "Bo"], "relation": "age", "object": 3}, {"subject": "Cy", "relation": "age", "object": 4}],
    ],
)
def test_what_cannot_be_one_text_is_reported(load, rows):
    held = load(*rows)
    assert (held.facts, len(held.skipped)) == ({("Cy", "age", "4")}, 1)
