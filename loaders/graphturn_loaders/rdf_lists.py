"""RDF's lists and containers, whose members stand behind blank nodes."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from graphturn_loaders.rdf_syntax import BLANK
from graphturn_loaders.statements import Qualifier, Statements, as_json

POSITION = "position"

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_IS_CELL = f"subject GLOB '{BLANK}*' AND (relation IN ('{_RDF}first', '{_RDF}rest') OR relation GLOB '{_RDF}_[1-9]*')"
_LEADS_TO_LIST = f"datatype IS NULL AND object IN (SELECT subject FROM cells) AND NOT ({_IS_CELL})"
_SET_ASIDE = f"""
    CREATE TABLE cells AS SELECT * FROM facts WHERE {_IS_CELL};
    CREATE INDEX by_cell ON cells (subject);
    CREATE TABLE heads AS SELECT subject, relation, object, object IN (
        SELECT subject FROM facts WHERE relation = '{_RDF}type' AND object IN ('{_RDF}Bag', '{_RDF}Alt')
    ) FROM facts WHERE {_LEADS_TO_LIST};
    DELETE FROM facts WHERE {_LEADS_TO_LIST};
    CREATE TABLE walked (id PRIMARY KEY) WITHOUT ROWID;
"""
# Backwards: _10 before _9, and the rest before the first.
_CELLS = """
    SELECT object, datatype, language FROM cells WHERE subject = ?
    ORDER BY relation GLOB '*rest' DESC, length(relation) DESC, relation DESC
"""
_CLEAR = f"""
    DELETE FROM facts WHERE subject IN walked AND ({_IS_CELL} OR relation = '{_RDF}type');
    DELETE FROM facts WHERE object = '{_RDF}nil' AND datatype IS NULL;
"""


def flatten_lists(statements: Statements) -> None:
    """A fact whose object is a list becomes one for each member, with its position unless the list has no order."""
    database = statements.database
    database.executescript(_SET_ASIDE)
    for subject, relation, head, is_unordered in database.execute("SELECT * FROM heads"):
        for position, member in enumerate(_members(database, head), 1):
            qualifiers = as_json([] if is_unordered else [Qualifier(POSITION, str(position), "integer")])
            database.execute("INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?)", (subject, relation, *member, qualifiers))
    database.executescript(_CLEAR)


def _members(database: sqlite3.Connection, head: str) -> Iterator[tuple[Any, ...]]:
    """In order. A list within the list gives its own, and a list that leads back into itself ends there."""
    waiting, seen = [(head, None, None)], set()
    while waiting:
        node, datatype, _ = member = waiting.pop()
        if datatype is None and node in seen:
            continue
        if datatype is None and (cells := database.execute(_CELLS, (node,)).fetchall()):
            seen.add(node)
            waiting += cells
        elif (node, datatype) != (f"{_RDF}nil", None):
            yield member
    database.executemany("INSERT OR IGNORE INTO walked VALUES (?)", zip(seen))
