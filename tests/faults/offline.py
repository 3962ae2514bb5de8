"""Takes turns of each kind in a new process, and prints each use of the network, which it also refuses."""

import json
import sys

attempts = []


def refuse_network(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        attempts.append(f"{event} {arguments}")
        raise OSError("this process has no network")


def talk(models=None):
    from support import FILMS, NOW, office_records

    from graphturn import Engine

    with Engine.open(":memory:", timezone="Europe/Oslo", models=models) as engine:
        engine.load(office_records())
        engine.add(FILMS)
        engine.warm_up()
        said = (
            "who directed Alien",
            "book Alpha on friday at 9 for an hour and call it sync",
            "yes",
            "I loved Witness",
        )
        return [engine.turn(text, user="Wendy Parker", now=NOW) for text in said]


if __name__ == "__main__":
    sys.addaudithook(refuse_network)
    turns = talk(*sys.argv[1:])
    sources = [candidate.source for candidate in turns[-1].candidates]
    print(json.dumps({"attempts": attempts, "outcomes": [turn.outcome for turn in turns], "sources": sources}))
