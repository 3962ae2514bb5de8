"""Writes a source's records to a temporary database, and marks the entities that meet a subset's conditions."""

import pickle
import re
import sqlite3
from functools import cache, lru_cache

from graphturn_loaders.records import (
    ABSENT,
    PLAIN_NAMES,
    EntityRecord,
    EventRecord,
    FactBatch,
    FactRecord,
    Record,
    datatype_of,
)
from graphturn_loaders.scratch import Table
from graphturn_loaders.subset import CLASS, Subset
from graphturn_loaders.terms import entity_type, words_of

_YEAR = re.compile(r"(?:about )?(-?\d{1,4})(?:-\d\d(?:-\d\d.*| \(.*)?)?", re.ASCII)
# What a relation tells of its subject, by the words of its name. The first that fits counts.
_MEANINGS = {
    "type": re.compile(r"^(has )?(type|instance of|is a)$"),
    "votes": re.compile(r"\b(votes|vote count|numvotes)\b"),
    "end": re.compile(r"\b(death|died|end|ended|dissolved|last|modified|updated|marriage|education|tenure)\b"),
    "birth": re.compile(r"\b(birth|born|birthday|birthdate|birthyear)\b"),
    "year": re.compile(
        r"\b(year|date|released?|published|inception|founded|built|created|aired|(point in|start) time)\b"
    ),
}
_REMEMBERED, _MOST_LISTED = 5_000, 12


def key_of(entity: EntityRecord | str) -> str:
    return f"{PLAIN_NAMES}:{entity}" if isinstance(entity, str) else f"{entity.scheme}:{entity.id}"


@lru_cache(maxsize=10_000)
def _spellings(name: str) -> set[str]:
    """`film.film.directed_by` is also "directed by", in any case and with any separators."""
    last = name if " " in name else re.split(r"[./#:]", name)[-1]
    return {words_of(one).replace(" ", "") or one for one in (name, last)}


class Marked:
    def __init__(self, database: sqlite3.Connection, subset: Subset) -> None:
        self._database, self._subset = database, subset
        self._entities = Table(database, "entities", "key, record")
        self._facts = Table(database, "facts", "subject, relation, object, is_value, qualifiers")
        self._marks = Table(database, "marks", "mark, key")
        self._recent: set[EntityRecord | str] = set()
        self._seeds = {seed.strip().casefold() for seed in subset.seeds}
        self._types = {one for name in subset.types for one in _spellings(name)}
        self._like_types = {entity_type(name) for name in subset.types}
        self._about = cache(self._read_relation)
        self.events: list[EventRecord] = []
        self.relations: dict[str, bool] = {}  # whether each is wanted
        self.meanings: set[str | None] = set()
        self.types: set[str] = set()
        self.found_seeds: set[str] = set()

    def take(self, record: Record) -> bool:
        match record:
            case FactRecord():
                self._fact(record)
            case FactBatch():
                for fact in record.records():
                    self._fact(fact)
            case EntityRecord():
                self._entity(record)
            case EventRecord():
                self._event(record)
            case _:
                return False
        return True

    def finish(self) -> None:
        for table in (self._entities, self._facts, self._marks):
            table.flush()

    def is_in_years(self, year: int) -> bool:
        first, last = self._subset.years
        return (first is None or first <= year) and (last is None or year <= last)

    def _read_relation(self, relation: str) -> str | None:
        words = words_of(relation if " " in relation else re.split(r"[./#]", relation)[-1])
        meaning = next((name for name, pattern in _MEANINGS.items() if pattern.search(words)), None)
        wanted = self._subset.relations
        self.relations[relation] = not wanted or any(is_called(relation, name) for name in wanted)
        self.meanings.add(meaning)
        return meaning

    def _entity(self, entity: EntityRecord | str) -> str:
        key = key_of(entity)
        is_record = isinstance(entity, EntityRecord)
        if (not self._seeds and not is_record) or entity in self._recent:
            return key
        if len(self._recent) >= _REMEMBERED:
            self._recent.clear()
        self._recent.add(entity)
        names = [entity] if isinstance(entity, str) else [entity.id, entity.name, *entity.aliases]
        for name in self._seeds and self._seeds.intersection(map(str.casefold, names)):
            self.found_seeds.add(name)
            self._marks.add("seed", key)
        if isinstance(entity, EntityRecord) and (entity.type != ABSENT or entity.aliases):
            self._entities.add(key, pickle.dumps(entity))
            if entity.type and entity.type != ABSENT:
                self._typed(key, entity.type)
        return key

    def _typed(self, key: str, kind: str) -> None:
        if kind == "person":
            self._marks.add("person", key)
        if not self._types:
            return
        if len(self.types) < _MOST_LISTED:
            self.types.add(kind)
        if not self._types.isdisjoint(_spellings(kind)):
            self._marks.add("type", key)
        elif kind in self._like_types:
            self._marks.add("like type", key)

    def _fact(self, fact: FactRecord) -> None:
        target = fact.object
        text = target if isinstance(target, str) else target.name
        if fact.relation == CLASS:
            self._typed(key_of(fact.subject), text)
            return
        subject, meaning = self._entity(fact.subject), self._about(fact.relation)
        if meaning == "type":
            self._typed(subject, text)
        elif meaning in ("year", "birth") and (year := _YEAR.fullmatch(text)):
            if any(self._subset.years) and self.is_in_years(int(year[1])):
                self._marks.add(meaning, subject)
        elif meaning == "votes" and self._subset.min_votes is not None:
            digits = text.replace(",", "").removesuffix(".0")
            if digits.isdecimal() and float(digits) >= self._subset.min_votes:
                self._marks.add(meaning, subject)
        if self.relations[fact.relation]:
            is_value = datatype_of(target) if isinstance(target, str) else target.datatype
            qualified = pickle.dumps((dict(fact.qualifiers or {}), fact.copy)) if fact.qualifiers or fact.copy else None
            self._facts.add(subject, fact.relation, self._entity(target), bool(is_value), qualified)

    def _event(self, event: EventRecord) -> None:
        self.events.append(event)
        self.found_seeds |= self._seeds & {event.name.casefold(), event.id.casefold()}
        for entity in involved(event):
            self._entity(entity)


def is_called(relation: str, name: str) -> bool:
    return words_of(name).replace(" ", "") in _spellings(relation) or name == relation


def involved(event: EventRecord) -> list[EntityRecord]:
    return [one for one in (event.room, event.organizer, event.group, *event.attendees) if one]
