"""No cell of a table is lost without a word."""

import pytest

from graphturn import GraphturnError
from graphturn_loaders import FactRecord, Notice, Skipped, delimited, read


def outcome(tmp_path, text):
    (tmp_path / "list.csv").write_text(text)
    records = list(read(tmp_path / "list.csv"))
    facts = [one for one in records if isinstance(one, FactRecord)]
    ends = {tuple(getattr(part, "name", part) for part in (one.subject, one.relation, one.object)) for one in facts}
    return ends, [str(getattr(one, "text", one)) for one in records if isinstance(one, Notice | Skipped)]


@pytest.mark.parametrize("line", ["a line of text", "one, two", "a|b|c"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_row_of_too_many_lines_is_refused(tmp_path, separator, line):
    cell = "\n".join([line] * 10_050)
    with pytest.raises(GraphturnError, match="line 2 begins a row of over 10,000 lines"):
        outcome(tmp_path, f'Title{separator}Plot\nHeat{separator}"{cell}"\nAlien{separator}short\n')


def test_a_long_row_late_in_a_file_of_triples_is_refused(engine, tmp_path):
    rows = "".join(f"s{number},has_part,o{number}\n" for number in range(3000))
    (tmp_path / "a.csv").write_text(rows + 'a,has_plot,"' + "word\n" * 10_050 + '"\n')
    with pytest.raises(GraphturnError, match="line 3001 begins a row of over 10,000 lines"):
        engine.load(tmp_path / "a.csv")
    assert engine.find("s1") == []


def test_a_cell_of_too_many_characters_is_refused(tmp_path):
    cell = ("x" * (delimited.MAX_LINE // 100) + "\n") * 101
    with pytest.raises(GraphturnError, match="line 2 begins a row of over"):
        outcome(tmp_path, f'Title,Plot\nHeat,"{cell}"\n')


@pytest.mark.parametrize("lines", [5_000, 10_000])
def test_a_long_cell_within_the_limit_is_read(tmp_path, lines):
    words = ["a longer line of text that runs on and on"] * lines
    facts, notes = outcome(tmp_path, 'Title,Plot\nHeat,"' + "\n".join(words) + '"\nAlien,short\n')
    assert (facts, notes) == ({("Heat", "plot", " ".join(words)), ("Alien", "plot", "short")}, [])


def test_a_quote_that_never_closes_costs_one_row(tmp_path):
    rows = "".join(f"Film {number},{number}\n" for number in range(10_050))
    facts, notes = outcome(tmp_path, f'Title,Votes\nHeat,"7\n{rows}')
    assert (len(facts), notes) == (10_050, ["list.csv, line 2: a quote opens and is not closed"])


def test_each_column_without_a_heading_is_reported_unless_it_counts_the_rows(tmp_path):
    _, notes = outcome(tmp_path, ",Name,Price,,Year,Size,Maker,Kind\nnew,Saw,20,x,1999,3,Acme,tool\n")
    assert [note.split(" has no heading")[0] for note in notes] == ["list.csv: column 1", "list.csv: column 4"]
    assert outcome(tmp_path, ",Name,Price,Year\n0,Saw,20,1999\n")[1] == []


def test_a_bad_row_above_the_header_is_reported(tmp_path):
    assert outcome(tmp_path, '"Tools,2027\nName,Price\nSaw,20\n')[1] == [
        "list.csv, line 1: a quote opens and is not closed"
    ]


def test_a_persons_second_address_and_other_name_are_kept(tmp_path):
    facts, _ = outcome(tmp_path, "Name,Label,Email,First name\nAnn Lee,VIP,a@example.org b@example.org,Ann\n")
    assert {fact[1:] for fact in facts} == {("label", "VIP"), ("email", "a@example.org"), ("email", "b@example.org")}
