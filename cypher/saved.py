"""The saved queries for Neo4j Browser, which lie in `browser/` with its style sheet."""

import json
import re
from importlib.resources import files

from graphturn.cypher import statements

FOLDER = files("graphturn.cypher") / "browser"


def filled(name: str, **values: str) -> str:
    """The query with literals for its parameters, since a link cannot carry both. Cypher reads JSON strings."""
    (query,) = statements(name, "browser")
    return re.sub(r"\$(\w+)", lambda found: json.dumps(values[found[1]], ensure_ascii=False), query)
