"""A closed embedded store opens as it was left, or not at all."""

import random
import shutil
import subprocess
import sys

import pytest
from graphs import films, graph_of

from graphturn import Engine, StoreError

PAGE = 4096


@pytest.fixture
def store(tmp_path):
    with Engine.open(tmp_path / "films.graph") as engine:
        engine.add(films(range(50)))
    return tmp_path / "films.graph"


def graph_in(store):
    with Engine.open(store) as engine:
        return graph_of(engine)


def assert_refused(store, damaged):
    store.write_bytes(damaged)
    with pytest.raises(StoreError, match="backup") as raised:
        Engine.open(store).close()
    assert str(store) in str(raised.value)
    assert (list(store.parent.iterdir()), store.read_bytes()) == ([store], damaged)


def flipped(content, offset):
    return content[:offset] + bytes([content[offset] ^ 1]) + content[offset + 1 :]


def test_each_page_zeroed(store):
    whole = store.read_bytes()
    used = [start for start in range(0, len(whole), PAGE) if any(whole[start : start + PAGE])]
    assert len(used) > 100
    for start in used:
        assert_refused(store, whole[:start] + bytes(PAGE) + whole[start + PAGE :])


def test_one_bit_of_each_page(store):
    whole, chance = store.read_bytes(), random.Random(4)
    for start in range(0, len(whole), PAGE):
        assert_refused(store, flipped(whole, start + chance.randrange(PAGE)))


def test_damage_to_the_seal_hides_no_other(store):
    whole = store.read_bytes()
    for start in range(64):
        assert_refused(store, flipped(flipped(whole, start), len(whole) // 2))
        assert_refused(store, whole[:start] + bytes(2 * PAGE - start) + whole[2 * PAGE :])


def test_a_file_that_is_cut_short_or_has_pages_swapped(store):
    whole = store.read_bytes()
    for length in (1, 11, 12, 44, 45, 53, PAGE - 1, PAGE, len(whole) - PAGE, len(whole) - 1):
        assert_refused(store, whole[:length])
    assert_refused(store, whole[:PAGE] + whole[-PAGE:] + whole[2 * PAGE : -PAGE] + whole[PAGE : 2 * PAGE])


def test_a_copy_of_the_one_file_opens_and_is_guarded(store, tmp_path_factory):
    expected = graph_in(store)
    copy = shutil.copyfile(store, tmp_path_factory.mktemp("elsewhere") / "renamed")
    assert graph_in(copy) == expected
    assert_refused(copy, copy.read_bytes().replace(b"1907", b"1970"))


@pytest.mark.slow
def test_a_program_that_ends_without_closing_leaves_a_seal(store):
    code = "import sys, graphturn; graphturn.Engine.open(sys.argv[1]).add([('sequel', 'genre', 'Drama')])"
    subprocess.run([sys.executable, "-c", code, store], check=True)
    whole = store.read_bytes()
    assert graph_in(store)["FACT"].total() == 101
    assert_refused(store, whole.replace(b"1907", b"1970"))


def test_an_empty_log_lets_a_refused_store_be_salvaged(store):
    expected = graph_in(store)
    assert_refused(store, flipped(store.read_bytes(), PAGE - 1))  # a byte that holds no data
    store.with_name(f"{store.name}.wal").touch()
    assert graph_in(store) == expected


@pytest.mark.parametrize(
    "damage", ["MATCH (n:GtNamespace) SET n.names = '['", "MATCH (n:GtNames) SET n.body = $noise"], ids=["list", "page"]
)
def test_a_name_index_that_cannot_be_decoded(open_engine, place, damage):
    engine = open_engine()
    engine.add(films(range(3)))
    own = damage.replace(" SET", " WHERE n.key STARTS WITH $namespace SET")
    noise = {"noise": bytes(40)} if "$noise" in damage else {}
    engine.query(own, {"namespace": place.get("namespace", "default"), **noise})
    with pytest.raises(StoreError, match="is damaged"):
        open_engine().find("Drama")
