"""Many visitors at once: no turn is lost, doubled or mixed between dialogues, and no room is booked twice."""

import threading
from concurrent.futures import ThreadPoolExecutor

from faults.checks import assert_whole
from faults.children import opened, visit, visit_alone
from faults.counts import rounds
from support import PEOPLE, Chat, names, office_records, person

NEWCOMERS = [
    *("Ingrid Halvorsen", "Tariq Mansour", "Beatrice Lindqvist", "Kenji Watanabe", "Olivia Brandt"),
    *("Pavel Novak", "Fatima Rahman", "Gustav Eklund", "Chloe Dubois"),
]
OFFICES = {name: office for name, _, office in PEOPLE} | {name: str(500 + n) for n, name in enumerate(NEWCOMERS)}


def staffed(engine):
    engine.load(office_records(people=[person(name, office=OFFICES[name]) for name in NEWCOMERS]))


def pairs(count):
    speakers = list(OFFICES)[:count]
    return list(zip(speakers, [*speakers[1:], speakers[0]], strict=True))


def assert_all_were_served(engine, visitors, results, count):
    for (speaker, colleague), said in zip(visitors, results, strict=True):
        turns = [turn for _, turn in said]
        assert engine.turns(speaker) == turns
        assert [one.text for one in engine.history(speaker)[::2]] == [text for text, _ in said]
        assert [names(turn.answers) for turn in turns[0::5]] == [[OFFICES[colleague]]] * count
        assert [names(turn.answers) for turn in turns[1::5]] == [[f"+47000{OFFICES[colleague]}"]] * count
        assert {change.after.organizer.name for turn in turns for change in turn.changes} <= {speaker}
    for number in range(count):
        answers = [said[5 * number + 3][1] for said in results]
        assert sorted(turn.outcome for turn in answers) == ["changed", *["refused"] * (len(visitors) - 1)]
        assert sum("booked by someone else" in turn.text for turn in answers) == len(visitors) - 1
    shared = zip(engine.history("shared")[::2], engine.turns("shared"), strict=True)
    assert sorted((asked.text, *names(turn.answers)) for asked, turn in shared) == sorted(
        [(f"where is {speaker}'s office", OFFICES[speaker]) for speaker, _ in visitors] * count
    )
    assert len(engine.turns("repeated")) == count
    assert_whole(engine, "shared", "repeated", *(speaker for speaker, _ in visitors))


def test_sixteen_threads_on_one_engine(engine):
    staffed(engine)
    visitors, count, barrier = pairs(16), rounds(1, 2), threading.Barrier(16)
    with ThreadPoolExecutor(16) as pool:
        results = list(pool.map(lambda pair: visit(engine, *pair, count, barrier), visitors))
    assert_all_were_served(engine, visitors, results, count)


def test_four_processes_on_one_neo4j(neo4j_place, fork, warm_parent):
    visitors, count, barrier = pairs(4), rounds(2, 8), warm_parent.Barrier(4)
    with opened(neo4j_place) as engine:
        staffed(engine)
        children = [fork(visit_alone, neo4j_place, *pair, count, barrier) for pair in visitors]
        assert_all_were_served(engine, visitors, [child.finish()[0] for child in children], count)


def test_a_dropped_connection_costs_no_turn(neo4j_place):
    listing = "CALL dbms.listConnections() YIELD connectionId RETURN connectionId"
    with opened(neo4j_place) as operator:
        operator.load(office_records())
        others = {row["connectionId"] for row in operator.query(listing)}
        with opened(neo4j_place) as engine:
            chat = Chat(engine, user="Wendy Parker")
            chat("cancel the design review")
            own = [row["connectionId"] for row in operator.query(listing) if row["connectionId"] not in others]
            assert operator.query("CALL dbms.killConnections($ids)", {"ids": own})
            assert chat("yes").outcome == "changed"
            assert len(chat.engine.history(chat.settings["dialogue"])) == 4
