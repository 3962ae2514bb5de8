"""A disk that refuses a write, a damaged file, a newer format: a clear error, and nothing overwritten."""

import random
from pathlib import Path

import pytest
from faults.checks import assert_whole
from faults.children import (
    FILMS_LOADED,
    add_and_die,
    add_without_a_seal,
    book_on_a_full_disk,
    load_on_a_full_disk,
    opened,
    read_and_add,
    scripted_turn,
)
from faults.counts import rounds
from graphs import batch, films, graph_of
from support import office_records

from graphturn import StoreError

PAGE = 4096


@pytest.fixture
def file(tmp_path):
    return {"store": str(tmp_path / "test.graph")}


@pytest.fixture
def dramas(file):
    with opened(file) as engine:
        engine.add(films(range(50)))
    return file


def contents(place):
    return {path.name: path.read_bytes() for path in Path(place["store"]).parent.iterdir()}


@pytest.mark.parametrize("recovers", [True, False], ids=["room is made", "closed while full"])
@pytest.mark.parametrize("room", rounds([300], [0, 300, PAGE, 9_000]))
def test_a_turn_on_a_full_disk(file, fork, room, recovers):
    with opened(file) as engine:
        engine.load(office_records())
    first, second, readable, *acknowledged = fork(book_on_a_full_disk, file, room, recovers).finish()
    for error in (first, second):
        assert isinstance(error, StoreError)
        assert f"The disk refused a write to the store {file['store']}" in str(error)
    assert (readable, len(acknowledged)) == (1, recovers)
    with opened(file) as engine:
        assert engine.turns("long")[1:] == acknowledged
        assert scripted_turn(engine, 1).outcome == "changed"
        assert len(engine.turns("long")) == 2
        assert_whole(engine, "long")


@pytest.mark.parametrize(
    "size", rounds([0, 30_000, 1_200_000], [0, 3_000, 30_000, *range(200_000, 3_000_000, 300_000)])
)
@pytest.mark.parametrize("is_new", rounds([False], [False, True]))
def test_a_load_on_a_full_disk(file, fork, size, is_new):
    earlier = [] if is_new else films(range(50))
    if earlier:
        with opened(file) as engine:
            engine.add(earlier)
    (error,) = fork(load_on_a_full_disk, file, size).finish()
    assert isinstance(error, StoreError)
    assert "Free some space" in str(error)
    with opened(file) as engine:
        assert not earlier or sum("added" in fact.sources for fact in engine.facts("Drama")) == 50
        engine.load([batch(films(range(FILMS_LOADED)))])
        assert len(engine.facts("Drama")) == FILMS_LOADED


def overwritten(content, start, length):
    return content[:start] + random.Random(9).randbytes(length) + content[start + length :]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda content: content[: len(content) // 2], id="half is missing"),
        pytest.param(lambda content: content[:100], id="the start alone"),
        pytest.param(lambda content: content[:-PAGE], id="the last page is missing"),
        pytest.param(lambda content: bytes(PAGE) + content[PAGE:], id="no header"),
        pytest.param(lambda content: overwritten(content, PAGE, len(content) // 2), id="noise in the first half"),
        pytest.param(lambda content: overwritten(content, *[len(content) // 2] * 2), id="noise in the second half"),
        pytest.param(lambda content: content.replace(b"film 7", b"film \xff"), id="a name that is no text"),
        pytest.param(lambda content: b"my notes\n" * 2000, id="another kind of file"),
    ],
)
@pytest.mark.parametrize("is_sealed", [True, False], ids=["sealed", "of the first release"])
def test_a_damaged_file(dramas, fork, damage, is_sealed):
    if not is_sealed:
        fork(add_without_a_seal, dramas, False).finish()
    path = Path(dramas["store"])
    path.write_bytes(damage(path.read_bytes()))
    before = contents(dramas)
    (error,) = fork(read_and_add, dramas).finish()
    assert isinstance(error, StoreError)
    assert str(path) in str(error)
    assert "backup" in str(error)
    assert contents(dramas) == before


@pytest.mark.parametrize("dies", [False, True], ids=["closed", "killed"])
def test_a_sealed_store_takes_the_writes_of_a_program_that_knows_no_seals(dramas, fork, dies):
    fork(add_without_a_seal, dramas, dies).finish()
    assert fork(read_and_add, dramas).finish() == [51]
    assert fork(read_and_add, dramas).finish() == [52]


@pytest.mark.parametrize("missing", rounds([3, 1_000], [1, 3, 10, 20, 25, 50, 1_000, 3_000]))
def test_a_log_that_ends_in_mid_write_keeps_every_whole_transaction(dramas, fork, missing):
    fork(add_and_die, dramas, 3).finish()
    log = Path(f"{dramas['store']}.wal")
    log.write_bytes(log.read_bytes()[:-missing])
    fork(add_and_die, dramas, 1).finish()
    assert fork(read_and_add, dramas).finish() == [52]


@pytest.mark.parametrize("offset", [0, 100], ids=["a record's length", "a record's body"])
def test_damage_inside_the_log_is_not_taken_for_its_end(dramas, fork, offset):
    first_end, *_ = fork(add_and_die, dramas, 3).finish()
    log = Path(f"{dramas['store']}.wal")
    log.write_bytes(overwritten(log.read_bytes(), first_end + offset, 8))
    before = contents(dramas)
    (error,) = fork(read_and_add, dramas).finish()
    assert "cannot be opened as a store" in str(error)
    assert contents(dramas) == before


def test_a_newer_file_is_refused_untouched(dramas):
    with opened(dramas) as engine:
        engine.query("MATCH (f:GtFormat) SET f.version = 3")
    before = contents(dramas)
    with pytest.raises(StoreError, match=r"format 3.*Upgrade"):
        opened(dramas)
    assert contents(dramas) == before


def test_a_newer_neo4j_store_is_refused_untouched(neo4j_place):
    with opened(neo4j_place) as engine:
        engine.load(office_records())
        before = graph_of(engine)
        engine.query("MATCH (f:GtFormat) SET f.version = 3")
        try:
            with pytest.raises(StoreError, match=r"format 3.*Upgrade"):
                opened(neo4j_place)
            assert engine.query("MATCH (f:GtFormat) RETURN f.version AS version") == [{"version": 3}]
            assert graph_of(engine) == before
        finally:
            engine.query("MATCH (f:GtFormat) SET f.version = 2")
