"""`kill -9` at random moments: each acknowledged turn or load is there, whole, and no other is there in part."""

import random
import signal
import time
from collections import Counter
from itertools import islice

import pytest
from faults.checks import assert_offices_follow_the_edits, assert_whole
from faults.children import (
    BATCH,
    FILMS_LOADED,
    SERIES,
    editing_turn,
    load_films,
    opened,
    scripted_turn,
    series_turn,
    take_turns,
)
from faults.counts import rounds
from graphs import batch, films, graph_of
from support import office_records

from graphturn import Turn

KILLS = rounds(3, 30)


def kill(child, after_reports, delay):
    """Everything that it reported before it died."""
    reports = list(islice(child, after_reports))
    time.sleep(delay)
    child.process.kill()
    reports += child
    child.process.join()
    return reports


def wait_for_the_server(engine):
    """Neo4j may still be committing what the dead process sent."""
    deadline = time.monotonic() + 120
    while (
        engine._database.remote and len(engine.query("SHOW TRANSACTIONS YIELD database WHERE database <> 'system'")) > 1
    ):
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("script", [scripted_turn, editing_turn])
def test_kills_during_turns(place, fork, script):
    chance, acknowledged = random.Random(9), []
    with opened(place) as engine:
        engine.load(office_records())
    for _ in range(KILLS):
        # Each turn reports twice, as it starts to commit and when it is done, so half of the kills land in a commit.
        child = fork(take_turns, place, len(acknowledged), script)
        reports = kill(child, chance.randint(1, 8), chance.expovariate(1 / 0.015))
        assert child.process.exitcode == -signal.SIGKILL
        acknowledged += [report for report in reports if isinstance(report, Turn)]
        with opened(place) as engine:
            wait_for_the_server(engine)
            stored = engine.turns("long")
            assert stored[: len(acknowledged)] == acknowledged
            assert len(stored) <= len(acknowledged) + 1
            assert_whole(engine, "long")
            assert_offices_follow_the_edits(engine, stored)
    with opened(place) as engine:
        acknowledged += [script(engine, len(acknowledged) + more) for more in range(3)]
        assert engine.turns("long") == acknowledged
        assert_whole(engine, "long")
    outcomes = ["asked", "changed", "answered"] * len(acknowledged)
    assert [turn.outcome for turn in acknowledged] == outcomes[: len(acknowledged)]


def test_a_series_is_written_whole_or_not_at_all(place, fork):
    chance, taken = random.Random(9), 0
    with opened(place) as engine:
        engine.load(office_records())
    for _ in range(KILLS):
        until_a_yes_commits = 7 - 2 * (taken % 2)  # each turn reports twice
        kill(fork(take_turns, place, taken, series_turn), until_a_yes_commits, chance.random() / 10)
        with opened(place) as engine:
            wait_for_the_server(engine)
            taken = len(engine.turns("long"))
            sizes = Counter(event.series for event in engine.events() if event.series)
            assert list(sizes.values()) == [SERIES] * (taken // 2)
            assert_whole(engine, "long")
    assert sizes


def test_kills_during_loads(place, fork):
    chance, records, unfinished = random.Random(9), [batch(films(range(FILMS_LOADED)))], 0
    steps = len(fork(load_films, place).finish())
    with opened(place) as engine:
        clean = graph_of(engine)
    for number in range(KILLS):
        own = (
            {**place, "namespace": f"{place['namespace']}-{number}"}
            if "auth" in place
            else {"store": f"{place['store']}.{number}.graph"}
        )
        reports = kill(fork(load_films, own), chance.randint(1, steps), chance.expovariate(1 / 0.05))
        with opened(own) as engine:
            wait_for_the_server(engine)
            stored = graph_of(engine)
            assert stored == clean or "loaded" not in reports
            assert stored["FACT"].total() % BATCH == 0
            assert stored["FACT"] <= clean["FACT"]
            engine.find("Drama")
            assert engine._pipeline.names.size == stored["GtEntity"].total()
            unfinished += stored != clean
            engine.load(records)
            assert graph_of(engine) == clean
            assert len(engine.facts("Drama")) == FILMS_LOADED
    assert unfinished
