"""Made the two stores and the archive beside it. Once format 2 is released, they are never made again.

python tests/store/format_2/make.py neo4j://127.0.0.1:7687    # with NEO4J_PASSWORD set, on a server for tests
"""

import os
import sys
from pathlib import Path

HERE = Path(__file__).parent
WENDY = "Wendy Parker"
DIALOGUES = [
    ("query", None, ["by worth I mean price times quantity", "which orders have an amount above 250"]),
    ("offer", None, ["how many late orders did Lindenhof place"]),
    ("taste", None, ["I've seen Alien", "recommend a comedy with Sigourney Weaver"]),
    ("series", WENDY, ["book Beta every monday at 9 for an hour for 3 weeks called sync", "yes"]),
    ("taught", WENDY, ["Mark Suarez has moved to room 120", "yes"]),
    ("edit", WENDY, ["my phone number is 555 0199 now"]),
    ("task", WENDY, ["book a meeting called budget with Mark on friday at 9 for an hour"]),
]


def fill(store, namespace):
    from support import FILMS, NOW, office_records

    from graphturn import Engine

    settings = {"timezone": "Europe/Oslo", "clock": lambda: NOW, "learn": True, "generator": False}
    with Engine.open(store, namespace=namespace, **settings) as engine:
        engine.load(office_records(), source="office")
        engine.load("examples/shop")
        engine.add([*FILMS, ("Alien", "starred_actors", "John Hurt", {"role": "Kane"})])
        for dialogue, user, texts in DIALOGUES:
            for number, text in enumerate(texts):
                print(engine.turn(text, dialogue=dialogue, user=user, turn_id=str(number)).text)
        engine.export(HERE / "archive.jsonl.gz")


if __name__ == "__main__":
    sys.path.append(str(HERE.parents[1]))
    from released import keep

    os.chdir(HERE.parents[2])
    keep(2, fill, sys.argv[1])
