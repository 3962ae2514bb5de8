"""Every query of the engine, one to a file. A file in `neo4j/` or `embedded/` is for that store alone."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files


@cache
def statements(name: str, dialect: str) -> tuple[str, ...]:
    """The statements of a query file, without comments."""
    own = files(__name__) / dialect / f"{name}.cypher"
    text = (own if own.is_file() else files(__name__) / f"{name}.cypher").read_text("utf-8")
    parts = re.sub(r"^\s*//.*$", "", text, flags=re.MULTILINE).split(";")
    return tuple(part.strip() for part in parts if part.strip())


@cache
def fragments(dialect: str) -> Mapping[str, str]:
    """The pieces of a compiled query, for `str.format`."""
    import yaml

    held = yaml.safe_load((files(__name__) / "fragments.yaml").read_text("utf-8"))
    return {**held["common"], **held[dialect]}


def reading(statement: str, values: Mapping[str, str]) -> str:
    """The statement with an expression in place of each parameter that `values` names."""
    return re.sub(r"\$(\w+)", lambda name: values.get(name[1], name[0]), statement)
