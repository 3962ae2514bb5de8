"""A dump's names, classes and facts, gathered on disk, since an entity's rows may stand anywhere in it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from graphturn_loaders.records import EntityRecord
from graphturn_loaders.scratch import Table
from graphturn_loaders.terms import CHOSEN, NEUTRAL, exact

# What a text is to its entity. Among texts in one language, the lowest becomes the name.
NAME, OTHER_NAME, ALIAS, CLASS = range(4)

# A literal in a language is kept unless its subject has that relation in a better one.
_IN_THE_BEST_LANGUAGE = f"""(language IN ({CHOSEN}, {NEUTRAL}) OR NOT EXISTS (
    SELECT 1 FROM facts INDEXED BY texts WHERE language != {NEUTRAL}
    AND subject = own.subject AND relation = own.relation AND language < own.language
))"""

ROLE = "role"  # the qualifier of a cast's fact

Row = tuple[str, str, str, str | None, str | None]  # as `facts` gives them, the last for `qualifiers_in`


class Qualifier(NamedTuple):
    """Its value is as a fact's object."""

    name: str
    text: str
    datatype: str | None


class Described(NamedTuple):
    id: str
    name: str | None
    aliases: tuple[str, ...]
    classes: list[str]


class Statements:
    """A fact's object is a node's id where its datatype is None, and otherwise a literal's text."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._labels = Table(database, "labels", "id, text, role, language")
        self._facts = Table(database, "facts", "subject, relation, object, datatype, language, qualifiers")

    def label(self, node: str, text: str, role: int, language: int = NEUTRAL) -> None:
        if text.strip():
            self._labels.add(node, text, role, language)

    def link(self, subject: str, relation: str, target: str) -> None:
        self._facts.add(subject, relation, target, None, NEUTRAL, None)

    def value(self, subject: str, relation: str, literal: EntityRecord, language: int = NEUTRAL) -> None:
        self._facts.add(subject, relation, literal.name, literal.datatype or "", language, None)

    def qualified(self, subject: str, main: Qualifier, qualifiers: Sequence[Qualifier], language: int) -> None:
        self._facts.add(subject, *main, language, as_json(qualifiers))

    def flush(self) -> None:
        self._labels.flush()
        self._facts.flush()

    def finish(self) -> None:
        """Call once, between writing and reading."""
        self.flush()
        self.database.execute("CREATE INDEX by_id ON labels (id, language, role)")
        self.database.execute(f"CREATE INDEX texts ON facts (subject, relation, language) WHERE language != {NEUTRAL}")

    def described(self) -> Iterator[Described]:
        """Each node that has a name, an alias or a class."""
        rows = self.database.execute("SELECT * FROM labels ORDER BY id, language, role, rowid")
        for node, group in groupby(rows, itemgetter(0)):
            own = list(group)
            name = next((text for _, text, role, _ in own if role < ALIAS), None)
            aliases = {text: 0 for _, text, role, language in own if role != CLASS and language <= NEUTRAL}
            aliases.pop(name, None)
            yield Described(node, name, tuple(aliases), [text for _, text, role, _ in own if role == CLASS])

    def name(self, node: str) -> str | None:
        query = "SELECT text FROM labels WHERE id = ? AND role < ? ORDER BY language, role, rowid LIMIT 1"
        found: Sequence[str] | None = self.database.execute(query, (node, ALIAS)).fetchone()
        return found[0] if found else None

    def facts(self, *conditions: str) -> Iterator[Row]:
        """Each condition is SQL about the fact `own`."""
        wanted = " AND ".join([*conditions, _IN_THE_BEST_LANGUAGE])
        columns = "subject, relation, object, datatype, qualifiers"
        return self.database.execute(f"SELECT {columns} FROM facts AS own WHERE {wanted}")


def as_json(qualifiers: Sequence[Qualifier]) -> str | None:
    return json.dumps(qualifiers) if qualifiers else None


def qualifiers_in(held: str | None) -> list[Qualifier]:
    return [Qualifier(*one) for one in json.loads(held)] if held else []


def one_each(values: Iterable[tuple[str, EntityRecord]]) -> dict[str, EntityRecord] | None:
    """As a fact's qualifiers. Several values under one name become one text."""
    listed: dict[str, dict[EntityRecord, None]] = {}
    for name, value in values:
        listed.setdefault(name, {})[value] = None
    joined = {name: exact(", ".join(one.name for one in own)) for name, own in listed.items() if len(own) > 1}
    return {name: joined.get(name) or next(iter(own)) for name, own in listed.items()} or None


def repeats_no(role: int) -> str:
    """A condition for `facts`. A value that only repeats its subject's name would make that name ambiguous."""
    same = f"SELECT 1 FROM labels WHERE id = own.subject AND text = own.object AND role <= {role}"
    return f"(datatype IS NULL OR NOT EXISTS ({same}))"


def end_of(text: str, datatype: str | None, scheme: str) -> EntityRecord:
    """The record of a fact's object."""
    if datatype is None:
        return EntityRecord.reference(text, scheme)
    return EntityRecord(text, text, datatype=datatype or None)


def character(name: str) -> EntityRecord:
    """A role is one entity in all its films, so that "who played James Bond" has one topic."""
    return EntityRecord(name, name, "character", "character")
