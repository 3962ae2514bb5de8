"""Takes out the events that a calendar has cancelled or made private, and leaves nothing of their titles."""

import json
from collections.abc import Sequence

import pyarrow as pa

from graphturn.ingest.events import changed_here
from graphturn.ingest.versions import Cancellation, Withdrawal
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import TIMES, stored_entities, texts
from graphturn_loaders.event_ids import BUSY


def withdraw(writer: KnowledgeWriter, withdrawals: Sequence[Withdrawal], source: str) -> list[str]:
    """Returns a warning for each change of a dialogue that is lost."""
    warnings = _lost_changes(writer, withdrawals, source)
    renamed = [{"key": writer.read.keys.entity(event.entity), "name": name} for event, name in withdrawals]
    writer.transaction.write_table("untitle_event", pa.Table.from_pylist(renamed))
    _rename_in_changes(writer, {row["key"]: row["name"] for row in renamed})
    let_go(writer, writer.drop_events([event.entity for event, _ in withdrawals]).keys)
    writer.index_names()
    writer.names.tidy(purge=any(event.entity.name != name for event, name in withdrawals))
    return warnings


def let_go(writer: KnowledgeWriter, keys: pa.Array) -> None:
    """Drops the former places and people of events, unless something else keeps them."""
    writer.transaction.write_table("unlist_place", pa.table({"key": keys}))
    writer.drop_if_unused(keys)


def _lost_changes(writer: KnowledgeWriter, withdrawals: Sequence[Withdrawal], source: str) -> list[str]:
    """To be cancelled both here and in the source is no loss."""
    digests = {
        event.entity: event.provenance.digest
        for event, name in withdrawals
        if event.provenance.digest and (name == BUSY or not event.retired)
    }
    return [
        f"An event{f' on {event.start:%Y-%m-%d} was changed' if event else ' was cancelled'} here, "
        f"and is private, moved or cancelled in {source}. The source wins."
        for event in changed_here(writer.read, digests).values()
    ]


def _rename_in_changes(writer: KnowledgeWriter, names: dict[str, str]) -> None:
    """The record of changes outlives the dialogues, and an undo would bring the title back from it."""
    found = writer.transaction.run_each("changes_of", [{"key": key} for key in names])
    rows = []
    for name, changes in zip(names.values(), found, strict=True):
        for change in changes:
            body = json.loads(change["body"])
            body |= {side: {**body[side], "name": name} for side in ("before", "after") if body[side]}
            rows.append({"key": change["key"], "body": json.dumps(body)})
    writer.transaction.write(set_change=rows)


def put_cancellations(writer: KnowledgeWriter, cancellations: Sequence[Cancellation]) -> None:
    by_key = {writer.read.keys.entity(one.entity): one for one in cancellations}
    stored = stored_entities(writer.transaction, texts(by_key)).to_pylist()
    rows = [
        {"key": key, "begins": one.begins, "finishes": one.begins, "digest": one.provenance.to_text()}
        for key, one in by_key.items()
    ]
    writer.transaction.write_table("set_times", pa.Table.from_pylist(rows, TIMES))
    writer.retire([by_key[row["key"]].entity for row in stored if not row["retired"]])
