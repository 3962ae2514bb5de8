"""A namespace's knowledge, read whole and put in an order that does not depend on the store."""

from collections.abc import Iterator
from datetime import datetime, tzinfo

import numpy as np
import pyarrow.compute as pc

from graphturn.store.columns import (
    LABEL,
    OBJECT,
    STORED_ENTITIES,
    SUBJECT,
    FactColumns,
    concatenated,
    from_json,
    numbers,
    whole,
)
from graphturn.store.database import Reader
from graphturn.store.keys import Keys
from graphturn.store.knowledge import END, START
from graphturn_loaders.archive import Line

_BATCH = 50_000


class Snapshot:
    def __init__(self, reader: Reader, keys: Keys) -> None:
        self.entities = reader.run_table("all_entities", STORED_ENTITIES, prefix=keys.prefix, everything=True).sort_by(
            "key"
        )
        facts = FactColumns.read(reader, "source_facts", prefix=keys.prefix, source="")
        labels = sorted(facts.labels)
        ranks = {label: rank for rank, label in enumerate(labels)}
        places = numbers(pc.index_in(facts.keys, self.entities["key"]))
        columns = (
            places[facts.rows[:, SUBJECT]],
            np.array([ranks[label] for label in facts.labels], np.int32)[facts.rows[:, LABEL]],
            places[facts.rows[:, OBJECT]],
        )
        rows = np.column_stack(columns)[np.lexsort(columns[::-1])]
        self.facts = FactColumns(whole(self.entities["key"]), labels, rows)

    def lines(self) -> Iterator[Line]:
        """As an archive has them."""
        for batch in self.entities.drop_columns("key").to_batches(_BATCH):
            for row in batch.to_pylist():
                lists = {name: list(from_json(row[name])) or None for name in ("aliases", "listed_by")}
                yield "entity", {**row, **lists, "retired": row["retired"] or None}
        identities = concatenated(self.entities["scheme"], ":", self.entities["id"])
        for subject, target, relation, source in _edges(FactColumns(identities, self.facts.labels, self.facts.rows)):
            yield "fact", [subject, relation, target, source]

    def triples(self, zone: tzinfo) -> Iterator[tuple[str, str, str]]:
        """By name, once whatever their sources, and with each event's times."""
        live, names = ~numbers(self.entities["retired"]), whole(self.entities["name"])
        rows = self.facts.rows[live[self.facts.rows[:, SUBJECT]] & live[self.facts.rows[:, OBJECT]]]
        relations = sorted({relation for relation, _ in self.facts.labels})
        ranks = {relation: rank for rank, relation in enumerate(relations)}
        rows[:, LABEL] = np.array([ranks[relation] for relation, _ in self.facts.labels], np.int32)[rows[:, LABEL]]
        rows = rows[np.lexsort(rows.T[::-1])]
        rows = rows[np.diff(rows, axis=0, prepend=-1).any(axis=1)]
        for subject, target, relation, _ in _edges(FactColumns(names, [(one, "") for one in relations], rows)):
            yield subject, relation, target
        for event in self.entities.filter(live & numbers(self.entities["begins"].is_valid())).to_pylist():
            for relation, field in ((START, "begins"), (END, "finishes")):
                yield event["name"], relation, datetime.fromtimestamp(event[field], zone).isoformat()


def _edges(facts: FactColumns) -> Iterator[tuple[str, str, str, str]]:
    for start in range(0, len(facts), _BATCH):
        yield from facts[start : start + _BATCH].edges()
