"""Reads a namespace's knowledge back as loader records."""

from collections import defaultdict

from graphturn.loaders.records import EntityRecord, EventRecord, FactRecord, Record
from graphturn.names.index import NameIndex
from graphturn.store.knowledge import KnowledgeReader

_BATCH = 2_000


def records_by_source(names: NameIndex, knowledge: KnowledgeReader) -> dict[str, list[Record]]:
    """In the order to load them. The first group holds every entity and event."""
    names.catch_up()
    named = list(names.everything())
    records = {
        one.entity: EntityRecord(
            one.entity.id, one.entity.name, one.entity.type, one.entity.scheme, one.labels[1:], one.entity.datatype
        )
        for one in named
    }
    groups: dict[str, list[Record]] = defaultdict(list, {"copy": list(records.values())})
    for event, _ in knowledge.calendar(None):
        groups["copy"].append(EventRecord(event.id, event.name, event.start, event.end))
    entities = list(records)
    for start in range(0, len(entities), _BATCH):
        for facts, _ in knowledge.neighbours(entities[start : start + _BATCH], outgoing=True):
            for fact in facts:
                for source in fact.sources:
                    groups[source].append(FactRecord(fact.subject.to_record(), fact.relation, fact.object.to_record()))
    return groups
