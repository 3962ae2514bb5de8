"""Reads a hub without reading its edges.

An entity with very many facts in one direction is a hub. Beside its edges the store keeps a fan for each of its
relations and sources: the number of facts, and the keys of the first entities that they lead to.
"""

import hashlib
import json
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from graphturn.store.database import Reader, Row
from graphturn.store.keys import Keys


class Fan(NamedTuple):
    relation: str
    source: str
    facts: int
    listed: int
    qualified: int = 0  # of its facts. They are never listed, since a key does not give their qualifiers


def hub_key(keys: Keys, entity_key: str, outgoing: bool) -> str:
    return keys.within("from" if outgoing else "to", entity_key.partition("/")[2])


def fan_key(keys: Keys, hub: str, relation: str, source: str) -> str:
    return keys.within(hashlib.sha256(json.dumps([hub, relation, source]).encode()).hexdigest()[:32])


def read_fans(reader: Reader, hubs: Sequence[str]) -> dict[str, list[Fan]]:
    found = zip(hubs, reader.run_each("hub", [{"key": hub} for hub in hubs]), strict=True)
    return {hub: [Fan(*fan) for fan in json.loads(row["fans"])] for hub, rows in found for row in rows}


def listed_edges(reader: Reader, keys: Keys, hub: str, fans: Sequence[Fan], cap: int) -> tuple[list[Row], bool] | None:
    """Up to `cap` of the fans' facts, in equal shares, and whether there are more. None if they list too few."""
    facts = sum(fan.facts for fan in fans)
    wanted = min(cap, facts)
    if sum(fan.listed for fan in fans) < wanted:
        return None
    share = bisect_left(range(wanted + 1), wanted, key=lambda each: sum(min(each, fan.listed) for fan in fans))
    anchors = [{"key": fan_key(keys, hub, fan.relation, fan.source)} for fan in fans[:cap]]
    places = [
        (place, {"relation": fan.relation, "source": fan.source, "other": row["other"]})
        for fan, rows in zip(fans, reader.run_each("fan_entities", anchors, cap=share), strict=False)
        for place, row in enumerate(rows)
    ]
    edges: list[Row] = [edge for _, edge in sorted(places, key=lambda pair: pair[0])[:cap]]
    edges.sort(key=lambda edge: (edge["relation"], edge["other"]["name"], edge["other"]["key"], edge["source"]))
    return edges, facts > cap
