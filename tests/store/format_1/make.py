"""Made the two stores beside it. They stand for what users have on disk, so they are never made again.

python tests/store/format_1/make.py neo4j://127.0.0.1:7687    # with NEO4J_PASSWORD set, on a server for tests
"""

import sys
from pathlib import Path


def fill(store, namespace):
    from support import FILMS, NOW, office_records

    from graphturn import Engine

    with Engine.open(store, namespace=namespace, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        engine.add(FILMS)
        for dialogue, user, texts in [
            ("films", None, ["which films did Ridley Scott direct"]),
            ("cancelled", "Wendy Parker", ["cancel the design review", "yes"]),
            ("lobby", None, ["hi, I'm Wendy Parker", "book a meeting called budget with Mark on friday for an hour"]),
        ]:
            for number, text in enumerate(texts):
                print(engine.turn(text, dialogue=dialogue, user=user, turn_id=str(number)).text)


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2]))
    from released import keep

    keep(1, fill, sys.argv[1])
