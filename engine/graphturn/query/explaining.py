"""A compiled query as one statement for Neo4j Browser, with its values written in."""

from collections.abc import Mapping
from typing import Any

from graphturn.core.tree import Query
from graphturn.query.compiler import Compiler, parameters_in
from graphturn_cypher import reading
from graphturn_cypher.saved import literal


def explained(compiler: Compiler, query: Query) -> str:
    statement = compiler.select(query)
    values = {name: _literal(value) for name, value in compiler.cypher.parameters.items()}
    results = {name: name for preliminary in compiler.preliminaries for name in preliminary.names}
    text = statement.rows()
    if compiler.preliminaries:
        calls = [_call(one, results) for one in (*(preliminary.cypher for preliminary in compiler.preliminaries), text)]
        names = statement.selection.names if statement.selection.cells else ["answer"]
        text = "\n".join([*calls, f"RETURN {', '.join(names)}"])
    return reading(text, values | results)


def _call(cypher: str, results: Mapping[str, str]) -> str:
    body = "\n".join(f"  {line}" for line in cypher.splitlines())
    return f"CALL ({', '.join(sorted(parameters_in(cypher) & results.keys()))}) {{\n{body}\n}}"


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return literal(value) if isinstance(value, str) else f"({value!r})" if value < 0 else repr(value).replace("e+", "e")
