"""An exported value is text in a spreadsheet, and the same value when it is loaded back."""

import csv
import random

import pytest
from graphs import batch, films, graph_of

from graphturn import Engine
from graphturn_loaders import FactRecord, read
from graphturn_loaders.formulas import guarded, unguarded

WRITTEN = {
    **{one: f"'{one}" for one in ("=1+1", "@x", "+47 555", "-2+3", "-", "-5 km", "＝1", "'=1+1", "''@x", '=A("b,c")')},
    **{one: one for one in ("-5", "-1.50", "'Allo", "'", "a=b", "it's", "x;-5")},
    "x;=1+1": "x;'=1+1",
    "x;'=1": "x;''=1",
    "'-5": "''-5",
}


@pytest.mark.parametrize("padding", [0, 700], ids=["few", "many"])
@pytest.mark.parametrize(("name", "separator"), [("all.csv", ","), ("all.tsv", "\t")])
def test_a_formula_is_exported_as_text_and_loaded_back(engine, tmp_path, name, separator, padding):
    facts = [fact for one in WRITTEN for fact in ((one, "is", "z"), ("z", one, "z"), ("z", "has", one))]
    engine.load([batch([*facts, *films(range(padding))])], source="all")
    engine.export(tmp_path / name)
    with (tmp_path / name).open(encoding="utf-8", newline="") as file:
        rows = {tuple(row) for row in csv.reader(file, delimiter=separator)}
    expected = {tuple(WRITTEN.get(cell, cell) for cell in fact) for fact in facts}
    assert rows == {("subject", "relation", "object"), *expected, *films(range(padding))}
    with Engine.open(":memory:") as other:
        other.load(tmp_path / name, source="all")
        assert graph_of(other) == graph_of(engine)


def test_any_text_comes_back_and_begins_no_formula():
    chance = random.Random(1)
    for text in ("".join(chance.choices("'=+-@;1.a \t", k=chance.randint(1, 6))) for _ in range(20_000)):
        assert unguarded(guarded(text)) == text
        for cell in guarded(text).split(";"):
            assert not cell.lstrip().startswith(tuple("=+-@")) or float(cell) < 0


def test_other_files_keep_their_apostrophes(tmp_path):
    (tmp_path / "a.txt").write_text("Sum|shown_as|'=1+1\n")
    assert [one.object for one in read(tmp_path / "a.txt") if isinstance(one, FactRecord)] == ["'=1+1"]
