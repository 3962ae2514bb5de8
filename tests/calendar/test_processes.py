"""Several processes on one Neo4j."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from support import NOW, Chat, command_line, office_records

from graphturn import Engine


@contextmanager
def chats(place, options):
    with ExitStack() as stack:
        common = ("chat", "--json", "--now", "2027-03-02T08:30")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        yield [stack.enter_context(subprocess.Popen(**command_line(place, *common, *own), **pipes)) for own in options]


def say_at_once(processes, text):
    def say(process):
        print(text, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    with ThreadPoolExecutor(len(processes)) as pool:
        return list(pool.map(say, processes))


def test_three_processes_share_one_dialogue(neo4j_place):
    with chats(neo4j_place, [("--dialogue", "shared")] * 3) as processes:
        for _ in range(6):
            say_at_once(processes, "hello")
    with Engine.open(**neo4j_place) as engine:
        chain = engine.query(
            """MATCH (d:GtDialogue {namespace: $namespace})-[:HAS]->(u) OPTIONAL MATCH (u)-[:NEXT]->(next)
            RETURN u.position AS position, next.position AS next ORDER BY position""",
            {"namespace": neo4j_place["namespace"]},
        )
    assert chain == [{"position": n, "next": n + 1 if n < 35 else None} for n in range(36)]


def test_two_processes_book_one_room_at_once(neo4j_place):
    with Engine.open(**neo4j_place, timezone="Europe/Oslo") as engine:
        engine.load(office_records())
        with chats(neo4j_place, [("--user", "Wendy Parker"), ("--user", "Sean O'Brien")]) as processes:
            for hour in (9, 10, 11):
                say_at_once(processes, f"book Alpha on friday at {hour} for an hour and call it planning")
                turns = say_at_once(processes, "yes")
                assert sorted(turn["outcome"] for turn in turns) == ["changed", "refused"]
                assert sum("booked by someone else" in turn["text"] for turn in turns) == 1
                say_at_once(processes, "never mind")
        assert [one.start.hour for one in engine.events(day="2027-03-05")] == [9, 10, 11]


def test_a_dropped_connection_costs_no_turn(neo4j_place):
    listing = "CALL dbms.listConnections() YIELD connectionId RETURN connectionId"
    with Engine.open(**neo4j_place, timezone="Europe/Oslo") as operator:
        operator.load(office_records())
        others = {row["connectionId"] for row in operator.query(listing)}
        with Engine.open(**neo4j_place, timezone="Europe/Oslo") as engine:
            chat = Chat(engine, user="Wendy Parker", now=NOW)
            chat("cancel the design review")
            own = [row["connectionId"] for row in operator.query(listing) if row["connectionId"] not in others]
            assert operator.query("CALL dbms.killConnections($ids)", {"ids": own})
            assert chat("yes").outcome == "changed"
            assert len(chat.engine.history(chat.settings["dialogue"])) == 4
