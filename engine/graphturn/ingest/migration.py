"""Brings a namespace of format 1 to format 2. Opening the store has already added the columns that it needs.

Each step is one transaction and can be made again, and the last one marks the namespace. So a migration that is killed
goes on at the next open, and two processes may run it at once.
"""

from datetime import tzinfo

import pyarrow as pa

from graphturn.ingest.batches import Batches
from graphturn.ingest.staging import Progress
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import TEXT, measured
from graphturn.store.database import FORMAT_VERSION, Database, Row
from graphturn.store.keys import Keys
from graphturn.store.tallies import EntitySort, FactSort, Profile, Tallies, tally_key
from graphturn_loaders.records import PLAIN_NAMES, EntityRecord

_LITERALS = pa.schema([(name, TEXT) for name in ("key", "name", "datatype")])
_BATCH = 100_000


def migrate(database: Database, keys: Keys, zone: tzinfo, progress: Progress) -> None:
    if not database.run("migration/outdated", namespace=keys.namespace):
        return
    batches = Batches(database, keys, zone, progress)
    names = database.run("migration/times", prefix=keys.within(f"{PLAIN_NAMES}:"))
    times = [record for row in names if (record := EntityRecord.named(row["name"])).datatype]
    batches.write_each("upgrading names", len(times), _BATCH, lambda part, writer: writer.put_entities(times[part]))
    literals = measured(database.run_table("migration/literals", _LITERALS, namespace=keys.namespace))
    literals = literals.select(["key", "number", "unit"])
    batches.write_each(
        "upgrading values",
        len(literals),
        _BATCH,
        lambda part, writer: writer.transaction.write_table("migration/set_measure", literals[part]),
    )
    batches.write_each("upgrading the schema", 1, 1, lambda _, writer: _count(writer, keys))


def _count(writer: KnowledgeWriter, keys: Keys) -> None:
    transaction, tallies = writer.transaction, Tallies()
    if not transaction.run("migration/outdated", namespace=keys.namespace):
        return
    for row in transaction.run("migration/count_entities", prefix=keys.prefix):
        tallies.entities[EntitySort(Profile.of(row), "")] += row["entities"]
    for row in transaction.run("migration/count_facts", prefix=keys.prefix):
        ends = _profile(row, "subject"), _profile(row, "object")
        tallies.facts[FactSort(row["relation"], row["source"], *ends, "")] += row["facts"]
    transaction.write(
        set_tally=[{"key": tally_key(keys, name), "body": body} for name, body in tallies.bodies().items()]
    )
    transaction.run("migration/finish", namespace=keys.namespace, format=FORMAT_VERSION)


def _profile(row: Row, end: str) -> Profile:
    return Profile.of({name: row[f"{end}_{name}"] for name in ("type", "datatype", "unit", "retired")})
