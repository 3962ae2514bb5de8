"""RDF's lists and containers, whose members stand behind blank nodes."""

import sqlite3

from graphturn_loaders.rdf_syntax import BLANK

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_IS_CELL = f"subject GLOB '{BLANK}*' AND (relation IN ('{_RDF}first', '{_RDF}rest') OR relation GLOB '{_RDF}_[1-9]*')"
_IS_LIST = "datatype IS NULL AND object IN (SELECT subject FROM cells)"
_FLATTEN = f"""
    CREATE TABLE cells AS SELECT * FROM facts WHERE {_IS_CELL};
    CREATE INDEX by_cell ON cells (subject);
    CREATE TABLE reached AS WITH RECURSIVE walk AS (
        SELECT * FROM facts WHERE {_IS_LIST} AND NOT ({_IS_CELL})
        UNION SELECT walk.subject, walk.relation, cells.object, cells.datatype, cells.language
        FROM walk JOIN cells ON walk.datatype IS NULL AND cells.subject = walk.object
    ) SELECT * FROM walk;
    DELETE FROM facts WHERE {_IS_LIST} AND NOT ({_IS_CELL});
    INSERT INTO facts SELECT * FROM reached WHERE NOT ({_IS_LIST});
    DELETE FROM facts WHERE subject IN (SELECT object FROM reached WHERE {_IS_LIST})
        AND ({_IS_CELL} OR relation = '{_RDF}type');
    DELETE FROM facts WHERE object = '{_RDF}nil' AND datatype IS NULL;
"""


def flatten_lists(database: sqlite3.Connection) -> None:
    """In the table of `Statements`, a fact whose object is a list becomes one fact for each member."""
    database.executescript(_FLATTEN)
