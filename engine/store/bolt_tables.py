"""Arrow tables to and from Neo4j."""

from itertools import count, islice
from typing import Any

import neo4j
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphturn.cypher import reading
from graphturn.store.columns import TEXT, numbers, whole

_CHUNK = 50_000
_CONVERSIONS = {pa.int64(): "toInteger({})", pa.bool_(): "toBoolean({})"}


def over(statement: str, rows: pa.Table) -> tuple[str, dict[str, Any]]:
    """The statement and its parameters, to run it for every row.

    The driver packs values one by one in Python, which takes longer than the server needs to store them. So the table
    travels as one string, in which an empty cell stands for null.
    """
    columns = [column.cast(TEXT).fill_null("") for column in rows.columns]
    marks = (
        mark for mark in map(chr, count(1)) if not any(pc.any(pc.match_substring(one, mark)).as_py() for one in columns)
    )
    between_rows, between_cells = islice(marks, 2)
    lines = pc.binary_join_element_wise(*columns, pa.scalar(between_cells, TEXT)).to_pylist()
    cells = ", ".join(
        _CONVERSIONS.get(field.type, "nullIf({}, '')").format(f"cells[{place}]") + f" AS row_{field.name}"
        for place, field in enumerate(rows.schema)
    )
    body = reading(statement, {name: f"row_{name}" for name in rows.column_names})
    return (
        f"UNWIND split($rows, $between_rows) AS line\nWITH split(line, $between_cells) AS cells\nWITH {cells}\n{body}",
        {"rows": between_rows.join(lines), "between_rows": between_rows, "between_cells": between_cells},
    )


def numbered(facts: pa.Table) -> dict[str, Any]:
    """The parameters of `copy_facts`, for a `FactColumns.table`."""
    subjects, objects, relations, sources = map(whole, facts.columns)
    ends, labels = len(subjects.dictionary), len(relations.dictionary)
    places = tuple(numbers(column.indices) for column in (subjects, relations, objects))
    return {
        "keys": subjects.dictionary.to_pylist(),
        "relations": relations.dictionary.to_pylist(),
        "sources": sources.dictionary.to_pylist(),
        "facts": np.ravel_multi_index(places, (ends, labels, ends)).tolist(),
    }


def table_of(schema: pa.Schema, result: neo4j.Result) -> pa.Table:
    records, tables = iter(result), [schema.empty_table()]
    while chunk := list(islice(records, _CHUNK)):
        columns = zip(*map(tuple.__iter__, chunk), strict=True)
        tables.append(pa.table(dict(zip(chunk[0].keys(), columns, strict=True)), schema))
    return pa.concat_tables(tables)
