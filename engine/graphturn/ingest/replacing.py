"""The last step of a load with `replace`: drops what the source gave before and no longer gives."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.ingest.batches import Batches
from graphturn.ingest.events import changed_here
from graphturn.ingest.staging import Staged
from graphturn.ingest.writer import EVENT_RELATIONS, KnowledgeWriter
from graphturn.store.columns import (
    ENTITIES,
    LABEL,
    OBJECT,
    QUALIFIERS,
    STORED_ENTITIES,
    SUBJECT,
    TEXT,
    FactColumns,
    as_json,
    from_json,
    kind_pairs,
    kinds_json,
    numbers,
    stored_entities,
    texts,
    whole,
)
from graphturn.store.keys import entity_of
from graphturn.store.qualifiers import CORRECTED_SLOT
from graphturn.store.tallies import read_tallies

_ENTITY_BATCH = 5_000
_FACT_BATCH = 500_000
_KINDS = pa.schema([("key", TEXT), ("kinds", TEXT)])


def drop_the_rest(batches: Batches, staged: Staged) -> list[str]:
    """Returns a warning for each change of a dialogue that is lost."""
    database, prefix, warnings = batches.database, batches.keys.prefix, []
    # An archive stands for each of the sources that it holds.
    listing = (source for one in staged.entities["listed_by"].unique().to_pylist() for source in from_json(one))
    kinded = (source for one in staged.entities["kinds"].unique().to_pylist() for _, source in kind_pairs(one))
    sources = sorted({staged.source, *listing, *kinded, *(source for _, source in staged.facts.labels)})
    listed = database.run_table("all_entities", STORED_ENTITIES, prefix=prefix, everything=False)
    held = FactColumns.read(database, "source_facts", prefix=prefix, source="" if sources[1:] else staged.source)
    held = held[np.array([source in sources for _, source in held.labels], bool)[held.rows[:, LABEL]]]
    # An event's room and people come and go with the event.
    stale = held[~(among(held, staged.facts) | of_events(held, listed["key"].filter(listed["begins"].is_valid())))]
    # What an edit has ended is history, which no source gives.
    stale = stale[~numbers(pc.match_substring(stale.qualifiers, CORRECTED_SLOT))[stale.rows[:, QUALIFIERS]]]
    batches.write_each("old facts", len(stale), _FACT_BATCH, partial(_drop_facts, batches, stale))
    for source in sources:
        before, now = listed_by(source, listed, listed["key"]), listed_by(source, staged.entities, staged.facts.keys)
        gone = sorted(before.filter(pc.invert(pc.is_in(before, now))).to_pylist())
        for lost in batches.write_each("old entities", len(gone), _ENTITY_BATCH, partial(_unlist, gone, source)):
            warnings += lost
    _drop_old_kinds(batches, staged, sources)
    return warnings


def _drop_old_kinds(batches: Batches, staged: Staged, sources: Sequence[str]) -> None:
    """From the entities that have stayed, since another source has facts of them or this one has another kind."""
    stored = {sort.profile.stored_kinds for sort in read_tallies(batches.database, batches.keys).entities}
    lists = sorted(one for one in stored if any(source in sources for _, source in kind_pairs(one)))
    if not lists:
        return
    held = batches.database.run_table("entities_of_kinds", _KINDS, namespace=batches.keys.namespace, kinds=lists)
    given = staged.entities["kinds"].take(pc.index_in(held["key"], staged.facts.keys)).fill_null("")
    held = held.append_column("given", given).filter(pc.not_equal(held["kinds"], given))

    def drop(part: slice, writer: KnowledgeWriter) -> None:
        wanted = {row["key"]: kind_pairs(row["given"]) for row in held[part].to_pylist()}
        stored, changed = stored_entities(writer.transaction, texts(wanted)), []
        for row in stored.to_pylist():
            kept = (pair for pair in kind_pairs(row["kinds"]) if pair[1] not in sources or pair in wanted[row["key"]])
            if (kinds := kinds_json(kept)) != row["kinds"]:
                changed.append({**row, "kinds": kinds})
        writer.update_entities(pa.Table.from_pylist(changed, ENTITIES), stored)

    batches.write_each("old kinds", len(held), _ENTITY_BATCH, drop)


def listed_by(source: str, entities: pa.Table, keys: pa.Array) -> pa.Array:
    lists = [one for one in entities["listed_by"].unique().to_pylist() if source in from_json(one)]
    return whole(keys.filter(pc.is_in(entities["listed_by"], texts(lists))))


def among(facts: FactColumns, others: FactColumns) -> NDArray[np.bool_]:
    """For each fact, whether the others have it."""
    if not len(facts) or not len(others):
        return np.zeros(len(facts), bool)
    places = numbers(pc.index_in(facts.keys, others.keys).fill_null(-1)).astype(np.int64)
    numbered = {label: number for number, label in enumerate(others.labels)}
    labels = np.array([numbered.get(label, -1) for label in facts.labels])
    qualifiers = numbers(pc.index_in(facts.qualifiers, others.qualifiers).fill_null(-1))
    found = np.ones(len(facts), bool)
    own, theirs = np.zeros(len(facts), np.int64), np.zeros(len(others), np.int64)
    # Column by column, the parts that have been compared so far become one number.
    for column, renumbered in ((SUBJECT, places), (LABEL, labels), (OBJECT, places), (QUALIFIERS, qualifiers)):
        part = renumbered[facts.rows[:, column]]
        known = pa.array((theirs << 32) + others.rows[:, column]).dictionary_encode()
        own = numbers(pc.index_in((own << 32) + part, known.dictionary).fill_null(-1)).astype(np.int64)
        theirs = numbers(known.indices).astype(np.int64)
        found &= (part >= 0) & (own >= 0)
    return found


def of_events(facts: FactColumns, events: pa.Array) -> NDArray[np.bool_]:
    """For each fact, whether it gives the room or a person of one of these events."""
    labels = np.array([relation in EVENT_RELATIONS for relation, _ in facts.labels], bool)
    chosen: NDArray[np.bool_] = numbers(pc.is_in(facts.keys, events))[facts.rows[:, SUBJECT]]
    chosen &= labels[facts.rows[:, LABEL]]
    return chosen


def _drop_facts(batches: Batches, stale: FactColumns, part: slice, writer: KnowledgeWriter) -> None:
    facts = stale[part]
    facts = (facts[facts.compact().held(writer.transaction)] if batches.disturbed else facts).compact()
    writer.delete_facts(facts)
    writer.drop_if_unused(facts.keys)


def _unlist(gone: Sequence[str], source: str, part: slice, writer: KnowledgeWriter) -> list[str]:
    keys = gone[part]
    rows = stored_entities(writer.transaction, texts(keys)).to_pylist()
    others = [as_json(one for one in from_json(row["listed_by"]) if one != source) for row in rows]
    listing = pa.table({"key": texts(row["key"] for row in rows), "listed_by": texts(others)})
    writer.transaction.write_table("set_listing", listing)
    events = {
        entity_of(row): row["digest"] for row, left in zip(rows, others, strict=True) if row["digest"] and not left
    }
    here = changed_here(writer.read, events)
    facts = writer.drop_events(list(events))
    writer.drop_if_unused(pa.concat_arrays([texts(keys), facts.keys]).unique())
    return [
        f"{event.name} on {event.start:%Y-%m-%d} was changed here, and is no longer in {source}. "
        "The source wins: it is gone."
        for event in here.values()
        if event
    ]
