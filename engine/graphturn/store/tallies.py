"""The schema as the store keeps it: how many entities and facts there are of each sort.

Counts add up, so each write keeps them true in its own transaction, and nothing has to scan the graph for them.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.store.columns import TEXT, concatenated, kind_pairs
from graphturn.store.database import Reader, Row, decoding
from graphturn.store.keys import Keys
from graphturn_loaders.records import ABSENT

_BETWEEN = "\x1f"


class Profile(NamedTuple):
    """What the schema knows of an entity. Each part is as its node holds it, or empty."""

    retired: str
    unit: str
    datatype: str
    stored_kinds: str
    type: str

    @property
    def kinds(self) -> frozenset[str]:
        return _kinds(self)

    @property
    def text(self) -> str:
        return _BETWEEN.join(self)

    @classmethod
    def from_text(cls, text: str) -> "Profile":
        return cls(*text.split(_BETWEEN, len(cls._fields) - 1))

    @classmethod
    def of(cls, node: Row) -> "Profile":
        parts = (node.get(name) or "" for name in ("unit", "datatype", "kinds", "type"))
        return cls("retired" if node.get("retired") else "", *parts)


@lru_cache(maxsize=10_000)
def _kinds(profile: Profile) -> frozenset[str]:
    """The type of a literal, such as "phone", is no kind of thing."""
    own = [] if profile.datatype or profile.type in ("", ABSENT) else [profile.type]
    return frozenset([*own, *(kind for kind, _ in kind_pairs(profile.stored_kinds))])


def profiles_of(entities: pa.Table) -> pa.Array:
    """`Profile.text`, for a table that has been `measured`."""
    retired = pc.if_else(entities["retired"], pa.scalar("retired", TEXT), "")
    parts = (entities[name].fill_null("") for name in ("unit", "datatype", "kinds", "type"))
    return concatenated(retired, *(piece for part in parts for piece in (_BETWEEN, part)))


class EntitySort(NamedTuple):
    profile: Profile
    shape: str  # of its fields


class FactSort(NamedTuple):
    relation: str
    source: str
    subject: Profile
    object: Profile
    shape: str  # of its qualifiers


@dataclass
class Tallies:
    entities: Counter[EntitySort] = field(default_factory=Counter)  # without the retired
    facts: Counter[FactSort] = field(default_factory=Counter)

    @classmethod
    def of(cls, nodes: Iterable[Row]) -> "Tallies":
        """From stored nodes. There is one for the entities, and one for each relation."""
        tallies = cls()
        with decoding("schema"):
            for body in (json.loads(node["body"]) for node in nodes):
                for profile, shape, count in body.get("entities", ()):
                    tallies.entities[EntitySort(Profile(*profile), shape)] = count
                for source, subject, target, shape, count in body.get("facts", ()):
                    sort = FactSort(body["relation"], source, Profile(*subject), Profile(*target), shape)
                    tallies.facts[sort] = count
        return tallies

    def bodies(self) -> dict[str, str]:
        """By relation, with the entities under "". What has come to nothing is left out."""
        facts: dict[str, list[object]] = {}
        for sort, count in sorted((+self.facts).items()):
            facts.setdefault(sort.relation, []).append([*sort[1:], count])
        bodies = {name: json.dumps({"relation": name, "facts": rows}) for name, rows in facts.items()}
        entities = [[*sort, count] for sort, count in sorted((+self.entities).items())]
        return bodies | ({"": json.dumps({"entities": entities})} if entities else {})


def tally_key(keys: Keys, relation: str) -> str:
    return keys.within(hashlib.sha256(relation.encode()).hexdigest()[:32])


def read_tallies(reader: Reader, keys: Keys) -> Tallies:
    return Tallies.of(reader.run("tallies", prefix=keys.prefix))
