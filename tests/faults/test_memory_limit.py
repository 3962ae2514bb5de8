"""Neo4j limits what its transactions may hold, as Aura does: a load goes on in smaller batches."""

import uuid

import pytest
from faults.children import opened
from faults.counts import rounds
from graphs import graph_of
from servers import own_neo4j
from support import names

from graphturn import StoreError
from graphturn_loaders.records import EntityRecord, FactRecord

LIMITS = rounds(
    ["dbms.memory.transaction.total.max"], ["dbms.memory.transaction.total.max", "db.memory.transaction.max"]
)
SHIPS = 4_000
WORDS = ("the northern vessel", "old grey boat", "motor tanker", "hull number")


@pytest.fixture(scope="module", params=LIMITS)
def server(tmp_path_factory, request):
    with own_neo4j(tmp_path_factory.mktemp("limited"), f"{request.param}=10m") as server:
        yield server


@pytest.fixture
def limited(server):
    return {"store": server.uri, "auth": server.auth, "namespace": uuid.uuid4().hex}


def fleet(numbers):
    """Each ship has four aliases, and follows four others."""
    ships = [
        EntityRecord(f"s{number}", f"ship {number}", "ship", "fleet", tuple(f"{word} {number}" for word in WORDS))
        for number in numbers
    ]
    facts = [FactRecord(ship, "follows", ships[index - gap]) for index, ship in enumerate(ships) for gap in range(1, 5)]
    return [*ships, *facts]


def test_a_load_and_its_replacement_give_the_graph_of_a_store_without_a_limit(limited, tmp_path):
    with opened(limited) as engine, opened({"store": ":memory:"}) as unlimited:
        for numbers in (range(SHIPS), range(SHIPS - 500, 2 * SHIPS)):
            reports = [each.load(fleet(numbers), replace=True) for each in (engine, unlimited)]
            assert reports[0] == reports[1]
            assert graph_of(engine) == graph_of(unlimited)
            for number in (numbers[0], numbers[-1]):
                assert names(engine.find(f"motor tanker {number}")) == [f"ship {number}"]
        assert engine.find("motor tanker 7") == []
        engine.export(tmp_path / "fleet.jsonl")
        with opened({**limited, "namespace": uuid.uuid4().hex}) as restored:
            restored.load(tmp_path / "fleet.jsonl")
            assert graph_of(restored) == graph_of(unlimited)


def test_what_must_be_one_transaction_names_the_limit_and_stores_nothing(limited):
    with opened(limited, store_timeout=0.1) as engine:
        with pytest.raises(StoreError, match=r"too little memory.*memory\.transaction"):
            engine.add([(f"ship {number}", "follows", f"ship {number + 1}") for number in range(3 * SHIPS)])
        assert not any(graph_of(engine).values())
