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
    LABEL,
    OBJECT,
    STORED_ENTITIES,
    SUBJECT,
    FactColumns,
    as_json,
    from_json,
    numbers,
    stored_entities,
    texts,
    whole,
)
from graphturn.store.keys import entity_of

_ENTITY_BATCH = 5_000
_FACT_BATCH = 500_000


def drop_the_rest(batches: Batches, staged: Staged) -> list[str]:
    """Returns a warning for each change of a dialogue that is lost."""
    database, prefix, warnings = batches.database, batches.keys.prefix, []
    # An archive stands for each of the sources that it holds.
    listing = (source for one in staged.entities["listed_by"].unique().to_pylist() for source in from_json(one))
    sources = sorted({staged.source, *listing, *(source for _, source in staged.facts.labels)})
    listed = database.run_table("all_entities", STORED_ENTITIES, prefix=prefix, everything=False)
    held = FactColumns.read(database, "source_facts", prefix=prefix, source="" if sources[1:] else staged.source)
    held = held[np.array([source in sources for _, source in held.labels], bool)[held.rows[:, LABEL]]]
    # An event's room and people come and go with the event.
    stale = held[~(among(held, staged.facts) | of_events(held, listed["key"].filter(listed["begins"].is_valid())))]
    batches.write_each("old facts", len(stale), _FACT_BATCH, partial(_drop_facts, batches, stale))
    for source in sources:
        before, now = listed_by(source, listed, listed["key"]), listed_by(source, staged.entities, staged.facts.keys)
        gone = sorted(before.filter(pc.invert(pc.is_in(before, now))).to_pylist())
        for lost in batches.write_each("old entities", len(gone), _ENTITY_BATCH, partial(_unlist, gone, source)):
            warnings += lost
    return warnings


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
    own = places[facts.rows[:, SUBJECT]], labels[facts.rows[:, LABEL]], places[facts.rows[:, OBJECT]]
    theirs = others.rows.T
    # A subject and a label become one number, and then that and an object.
    heads = pa.array(theirs[SUBJECT].astype(np.int64) * len(others.labels) + theirs[LABEL]).dictionary_encode()
    own_heads = numbers(pc.index_in(own[SUBJECT] * len(others.labels) + own[LABEL], heads.dictionary).fill_null(-1))
    known = np.sort(numbers(heads.indices).astype(np.int64) * len(others.keys) + theirs[OBJECT])
    wanted = own_heads.astype(np.int64) * len(others.keys) + own[OBJECT]
    found: NDArray[np.bool_] = known[known.searchsorted(wanted) % len(known)] == wanted
    return found & (own[SUBJECT] >= 0) & (own[LABEL] >= 0) & (own[OBJECT] >= 0)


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
