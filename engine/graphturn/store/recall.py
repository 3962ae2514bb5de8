"""Fetches all that a turn reads about its dialogue, at a cost that grows neither with it nor with the store."""

from graphturn.store.database import Database, Row
from graphturn.store.keys import Keys

_UTTERANCES = 16  # as in neo4j/recall.cypher


def recall(database: Database, keys: Keys, dialogue: str, turn_id: str) -> Row:
    """The row that neo4j/recall.cypher describes. A new dialogue has no head."""
    key = keys.within(dialogue)
    turn = f"{key} {turn_id.replace('%', '%25').replace(' ', '%20')}"  # as in add_utterance.cypher
    if database.remote:
        return database.run("recall", key=key, namespace=keys.namespace, turn=turn)[0]

    # The embedded store scans whole tables for a path, or for a pattern with a filter, but not for a hop from one key.
    (held,) = database.run_each("dialogue", [{"key": key}])
    if not held:
        return {"head": None}
    length = held[0]["length"]
    wanted = [keys.within(position, dialogue) for position in range(max(length - _UTTERANCES, 0), length)]
    recent = database.run("recent_utterances", keys=wanted) if wanted else []
    links = database.run_each("utterance_links", [{"key": one["key"]} for one in recent])
    return {
        **held[0],
        "utterances": [
            {**one, "distance": length - one["position"] + 1, "links": own}
            for one, own in zip(recent, links, strict=True)
        ],
        "state": [row for row in held if row["kind"]],
        "turns": [row["turn"] for row in database.run_each("repeated_turn", [{"turn": turn}])[0]],
    }
