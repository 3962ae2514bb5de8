"""A namespace's knowledge, read whole and put in an order that does not depend on the store."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

import numpy as np
import pyarrow.compute as pc

from graphturn.core.results import holds_at
from graphturn.store.columns import (
    LABEL,
    OBJECT,
    QUALIFIERS,
    STORED_ENTITIES,
    SUBJECT,
    Edge,
    FactColumns,
    concatenated,
    from_json,
    kind_pairs,
    numbers,
    whole,
)
from graphturn.store.database import Reader
from graphturn.store.keys import Keys
from graphturn.store.knowledge import END, START
from graphturn.store.qualifiers import unpacked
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
        order = numbers(pc.sort_indices(facts.qualifiers))
        columns = (
            places[facts.rows[:, SUBJECT]],
            np.array([ranks[label] for label in facts.labels], np.int32)[facts.rows[:, LABEL]],
            places[facts.rows[:, OBJECT]],
            np.argsort(order).astype(np.int32)[facts.rows[:, QUALIFIERS]],
        )
        rows = np.column_stack(columns)[np.lexsort(columns[::-1])]
        self.facts = FactColumns(whole(self.entities["key"]), labels, rows, facts.qualifiers.take(order))

    def lines(self) -> Iterator[Line]:
        """As an archive has them."""
        for batch in self.entities.drop_columns("key").to_batches(_BATCH):
            for row in batch.to_pylist():
                lists: dict[str, object] = {
                    name: list(from_json(row[name])) or None for name in ("aliases", "listed_by")
                }
                fields = {name: value.name for name, value in unpacked(row["fields"])[0].items()}
                lists |= {"kinds": kind_pairs(row["kinds"]) or None, "fields": fields or None}
                yield "entity", {**row, **lists, "retired": row["retired"] or None}
        identities = concatenated(self.entities["scheme"], ":", self.entities["id"])
        for subject, target, relation, source, qualified in _edges(replace(self.facts, keys=identities)):
            values, copy = unpacked(qualified)
            qualifiers = {name: [value.name, value.datatype] for name, value in values.items()}
            yield "fact", [subject, relation, target, source, *([qualifiers, copy] if qualified else [])]

    def triples(self, now: datetime) -> Iterator[tuple[str, str, str]]:
        """Those that hold now: by name, once whatever their sources and qualifiers, and with each event's times."""
        live, names = ~numbers(self.entities["retired"]), whole(self.entities["name"])
        rows = self.facts.rows[live[self.facts.rows[:, SUBJECT]] & live[self.facts.rows[:, OBJECT]]]
        holding = np.array([holds_at(unpacked(one)[0], now) for one in self.facts.qualifiers.to_pylist()])
        rows = rows[holding[rows[:, QUALIFIERS]]]
        rows[:, QUALIFIERS] = 0
        relations = sorted({relation for relation, _ in self.facts.labels})
        ranks = {relation: rank for rank, relation in enumerate(relations)}
        rows[:, LABEL] = np.array([ranks[relation] for relation, _ in self.facts.labels], np.int32)[rows[:, LABEL]]
        rows = rows[np.lexsort(rows.T[::-1])]
        rows = rows[np.diff(rows, axis=0, prepend=-1).any(axis=1)]
        labels = [(relation, "") for relation in relations]
        for subject, target, relation, *_ in _edges(replace(self.facts, keys=names, labels=labels, rows=rows)):
            yield subject, relation, target
        for event in self.entities.filter(live & numbers(self.entities["begins"].is_valid())).to_pylist():
            for relation, field in ((START, "begins"), (END, "finishes")):
                yield event["name"], relation, datetime.fromtimestamp(event[field], now.tzinfo).isoformat()


def _edges(facts: FactColumns) -> Iterator[Edge]:
    for start in range(0, len(facts), _BATCH):
        yield from facts[start : start + _BATCH].edges()
