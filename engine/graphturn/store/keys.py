"""Node keys. Each starts with its namespace, so that namespaces share nothing."""

import hashlib
import re

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity
from graphturn.store.columns import concatenated, record_of, texts
from graphturn.store.database import Row
from graphturn_loaders.records import EntityRecord

_LONGEST_ID = 300  # Neo4j's index refuses keys over about 8 kB


class Keys:
    def __init__(self, namespace: str) -> None:
        if not isinstance(namespace, str) or not re.fullmatch(r"[\w.@ -]{1,100}", namespace):
            raise GraphturnError(
                f"{namespace!r} cannot be a namespace. Use up to 100 letters, digits, spaces and any of . _ @ -"
            )
        self.namespace, self.prefix = namespace, f"{namespace}/"

    def entity(self, entity: Entity | EntityRecord) -> str:
        if len(entity.id) > _LONGEST_ID:
            return f"{self.namespace}/{entity.scheme}#{hashlib.sha256(entity.id.encode()).hexdigest()}"
        return f"{self.namespace}/{entity.scheme}:{entity.id}"

    def entities(self, table: pa.Table) -> pa.Array:
        keys = concatenated(self.prefix, table["scheme"], ":", table["id"])
        long = pc.greater(pc.utf8_length(table["id"]), _LONGEST_ID)
        if hashed := [self.entity(record_of(row)) for row in table.filter(long).to_pylist()]:
            return pc.replace_with_mask(keys, long.combine_chunks(), texts(hashed))
        return keys

    def within(self, *parts: object) -> str:
        """Only the last part may be free text."""
        return "/".join(map(str, (self.namespace, *parts)))


def entity_of(node: Row) -> Entity:
    return Entity(node["id"], node["name"], node.get("type"), scheme=node["scheme"], datatype=node.get("datatype"))
