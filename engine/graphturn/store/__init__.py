"""The two Cypher databases, and the knowledge and dialogues kept in them."""

import sys
from pathlib import Path
from typing import Any

from graphturn.core.errors import StoreError
from graphturn.store.database import TIMEOUT_SECONDS, Database
from graphturn.store.embedded_library import require_library


def open_database(
    store: Any, auth: Any = None, database: str | None = None, timeout: float = TIMEOUT_SECONDS
) -> Database:
    """`store` is a file, ":memory:", a Neo4j URI or a `neo4j.Driver`. Only the driver that is needed is imported."""
    if isinstance(store, Path) or (isinstance(store, str) and "://" not in store):
        require_library()
        from graphturn.store.embedded import EmbeddedDatabase

        return EmbeddedDatabase.open(store)

    from neo4j import Driver

    from graphturn.store.neo4j import Neo4jDatabase

    if not isinstance(store, str | Driver):
        raise StoreError(f'{store!r} is not a store. Pass a path, ":memory:", a neo4j:// address or a neo4j.Driver.')
    return Neo4jDatabase(store, auth, database, timeout)


def files_in_use() -> frozenset[Path]:
    """Those of this process's embedded stores. Opening one again, even to read, would drop the store's lock."""
    embedded = sys.modules.get("graphturn.store.embedded")
    stores = embedded.EmbeddedDatabase.paths() if embedded else ()
    return frozenset(Path(store + suffix) for store in stores for suffix in ("", ".wal", ".copy"))
