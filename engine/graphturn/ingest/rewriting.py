"""Writes a turn's edits."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphturn.core.results import Entity, Fact
from graphturn.ingest.editing import put_ends
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import FactColumns
from graphturn.store.dialogues import StaleError
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.rewrites import Rewrite, close, edges_of


@dataclass(frozen=True)
class Editing:
    """Rewrites, with the graph as they were planned on."""

    rewrites: tuple[Rewrite, ...]
    facts: frozenset[Fact]
    entities: frozenset[Entity]

    @classmethod
    def of(cls, rewrites: Sequence[Rewrite], reader: KnowledgeReader) -> "Editing":
        facts = (fact for one in rewrites for fact in stored_facts(reader, one.subject, one.relation))
        ends = (end for one in rewrites for fact in one.put for end in (fact.subject, fact.object))
        return cls(tuple(rewrites), frozenset(facts), frozenset(reader.existing(list(ends))))


def stored_facts(reader: KnowledgeReader, subject: Entity, relation: str) -> list[Fact]:
    """With those that have ended."""
    return reader.ever().neighbours([subject], outgoing=True, relation=relation)[0].facts


def write_edits(writer: KnowledgeWriter, editing: Editing, speaker: Entity) -> None:
    """Raises `StaleError` if what they were planned on has changed."""
    rewrites, keys = editing.rewrites, writer.read.keys
    current = Editing.of(rewrites, writer.read)
    if current != editing or edges_of(keys, current.facts) != edges_of(keys, editing.facts):
        raise StaleError
    put, taken = ([fact for one in rewrites for fact in getattr(one, side)] for side in ("put", "taken"))
    put_ends(writer, put)
    writer.insert_facts(FactColumns.of(edges_of(keys, put)))
    writer.delete_facts(gone := FactColumns.of(edges_of(keys, taken)))
    writer.drop_if_unused(gone.keys)
    close(writer.transaction, keys, [one.reverses for one in rewrites if one.reverses])
    if not writer.read.nodes([keys.entity(speaker)]):
        # The record points at a visitor, who does not become a part of the knowledge by that.
        writer.put_entities([speaker.to_record()])
        writer.hide([speaker], have_facts=False)
