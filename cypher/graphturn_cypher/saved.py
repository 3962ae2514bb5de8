"""The saved queries for Neo4j Browser, which lie in `browser/` with its style sheet."""

import json
import re
from importlib.resources import files

from graphturn_cypher import statements

FOLDER = files("graphturn_cypher") / "browser"


def filled(name: str, **values: str) -> str:
    """The query with literals for its parameters, since a link cannot carry both. Cypher reads JSON strings."""
    (query,) = statements(name, "browser")
    return re.sub(r"\$(\w+)", lambda found: literal(values[found[1]]), query)


def literal(text: str) -> str:
    """The Browser cuts a query at a semicolon or an ampersand, even inside a string."""
    return re.sub(r"[;&#%]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
