"""A big file of triples is read in blocks, and must give what reading it row by row gives."""

import random
from collections import Counter

import pytest

from graphturn import GraphturnError
from graphturn_loaders import FactRecord, Skipped, delimited, read, triple_blocks, triples
from graphturn_loaders.records import FactBatch, Position

ODD = [
    *("a{0}b", "a{0}{0}c", "a{0}b{0}c{0}d", "a{0}b{0}c{0}", "", "  ", "{0}{0}"),
    *(" a {0} b\xa0{0}\u3000c ", "e\u0301{0}b{0}c\0"),
    *('"a"{0}"b"{0}"c"', '"a"{0}b{0}c', '"a{0}x"{0}b{0}c', 'a{0}b{0}"say ""hi"""', 'a{0}b{0}12"', '""{0}"b"{0}"c"'),
    *('a{0}b{0}"open', 'a{0}b{0}"two\nlines"', 'a{0}b{0}"three\nx{0}y{0}z\nlines"', '" a "{0}"b"{0}"c"'),
    *("subject{0}relation{0}object", "a{0}born{0}25/05/1979"),
]  # fmt: skip


def outcome(path):
    records = list(read(path))
    facts = [fact for one in records for fact in (one.records() if isinstance(one, FactBatch) else [one])]
    skipped = [one for one in records if isinstance(one, Skipped)]
    return Counter(one for one in facts if isinstance(one, FactRecord)), skipped, records


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", "|\t,;")
def test_blocks_give_the_facts_and_reports_of_single_rows(tmp_path, monkeypatch, separator, line_end):
    chance = random.Random(separator + line_end)
    lines = [chance.choice(ODD) if chance.random() < 0.2 else f"s{n}{{0}}r{n % 5}{{0}}o{n}" for n in range(1500)]
    text = "\n".join(["My facts", "subject{0}relation{0}object", *lines]).format(separator)
    (tmp_path / "facts.txt").write_bytes(text.replace("\n", line_end).encode())
    monkeypatch.setattr(triple_blocks, "BLOCK", 300)
    facts, skipped, records = outcome(tmp_path / "facts.txt")
    assert sum(len(one) for one in records if isinstance(one, FactBatch)) > 1000
    assert [one for one in records if isinstance(one, Position)][-1].done == (tmp_path / "facts.txt").stat().st_size

    monkeypatch.setattr(triples, "SAMPLE", 10**9)
    slow_facts, slow_skipped, records = outcome(tmp_path / "facts.txt")
    assert not any(isinstance(one, FactBatch) for one in records)
    assert (facts, skipped) == (slow_facts, slow_skipped)
    assert facts[FactRecord("a", "born", "1979-05-25")] and facts[FactRecord("a", "b", "two\nlines")]


def test_a_bad_row_late_in_a_big_file_has_its_line(tmp_path):
    lines = [f"s{n}|r|o{n}" for n in range(5000)]
    lines[4321] = "only|two"
    (tmp_path / "facts.txt").write_text("\n".join(lines))
    facts, skipped, _ = outcome(tmp_path / "facts.txt")
    assert (len(facts), skipped) == (4999, [Skipped("facts.txt", "line 4322", "expected 3 fields, found 2")])


def test_a_big_file_may_have_any_separator(tmp_path):
    (tmp_path / "facts.txt").write_text("sep=§\n" + "".join(f"s{n}§r§o{n}\n" for n in range(3000)), "utf-8")
    facts, skipped, _ = outcome(tmp_path / "facts.txt")
    assert (set(facts), skipped) == ({FactRecord(f"s{n}", "r", f"o{n}") for n in range(3000)}, [])


@pytest.mark.parametrize("before", [3, 5000])
def test_an_endless_line_is_refused(tmp_path, monkeypatch, before):
    monkeypatch.setattr(delimited, "MAX_LINE", 100_000)
    monkeypatch.setattr(triple_blocks, "BLOCK", 10_000)
    (tmp_path / "facts.txt").write_text("a|b|c\n" * before + "x" * 300_000)
    with pytest.raises(GraphturnError, match=f"line {before + 1} is longer than"):
        list(read(tmp_path / "facts.txt"))


def test_a_block_may_hold_no_fact(tmp_path, monkeypatch):
    monkeypatch.setattr(triple_blocks, "BLOCK", 100)
    rows = "".join(f"s{n}|r|o{n}\n" for n in range(3000))
    (tmp_path / "facts.txt").write_text(rows + "\n" * 300 + "only|two\n" * 50 + "a|b|c\n")
    facts, skipped, _ = outcome(tmp_path / "facts.txt")
    assert (len(facts), [row.place for row in skipped]) == (3001, [f"line {n}" for n in range(3301, 3351)])
