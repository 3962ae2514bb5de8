"""Readings for questions that come with only their answers."""

from graphturn.training.reading import tables
from graphturn.understand.reader.reading import written


def test_a_question_on_a_table_gets_the_reading_that_gives_its_answer():
    rows = [["Nation", "Gold", "Silver"], ["Norway", "11", "5"], ["Kenya", "7", "9"], ["Peru", "6", "8"]]
    asked = [("how many gold medals did kenya win", "7"), ("who won the most gold", "Chile")]
    table = {"rows": rows, "questions": [{"question": text, "answers": [answer]} for text, answer in asked]}
    (example,) = tables.examples_of(table)
    assert "gold}" in written(example.reading) and '"kenya"' in written(example.reading)


def test_no_table_is_in_two_parts(data):
    parts = [tables.tables(data / "wikitablequestions", part) for part in ("test", "tune", "train")]
    assert len({table["table"] for part in parts for table in part}) == sum(map(len, parts)) > 1_000
