"""Arrow tables to and from Neo4j."""

from collections.abc import Sequence
from itertools import count, islice
from os.path import commonprefix
from typing import Any

import neo4j
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphturn.store.columns import TEXT, numbers, whole
from graphturn_cypher import reading

_CHUNK = 50_000
_CONVERSIONS = {pa.int64(): "toInteger({})", pa.float64(): "toFloat({})", pa.bool_(): "toBoolean({})"}


def over(statement: str, rows: pa.Table) -> tuple[str, dict[str, Any]]:
    """The statement and its parameters, to run it for every row.

    The driver packs values one by one in Python, which takes longer than the server needs to store them. So the table
    travels as one string, in which an empty cell stands for null.
    """
    columns = [column.cast(TEXT).fill_null("") for column in rows.columns]
    between_rows, between_cells = _marks(columns, 2)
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


def joined_keys(keys: pa.Array) -> dict[str, Any]:
    """The parameters of `addresses`."""
    (between,) = _marks([keys], 1)
    return {"keys": between.join(keys.to_pylist()), "between": between}


def fact_lines(facts: pa.Table) -> dict[str, Any]:
    """The parameters of `insert_facts`, for a `FactColumns.table` of addresses."""
    subjects, objects, relations, sources = map(whole, facts.columns)
    prefix = commonprefix([one.as_py() for one in pc.min_max(subjects.dictionary).values()])  # noqa: RUF071
    addresses = pc.utf8_slice_codeunits(subjects.dictionary, len(prefix))
    between_lines, between_cells = _marks([addresses], 2)
    gap = pa.scalar(between_cells, TEXT)
    cells = pc.binary_join_element_wise(addresses.take(objects.indices), relations.indices.cast(TEXT), gap)
    starts = np.flatnonzero(np.diff(numbers(subjects.indices), prepend=-1))
    of_each = pc.binary_join(pa.LargeListArray.from_arrays(np.append(starts, len(facts)), cells), gap)
    lines = pc.binary_join_element_wise(addresses.take(subjects.indices.take(starts)), of_each, gap)
    return {
        "lines": between_lines.join(lines.to_pylist()),
        "between_lines": between_lines,
        "between_cells": between_cells,
        "prefix": prefix,
        "relations": relations.dictionary.to_pylist(),
        "sources": sources.dictionary.to_pylist(),
    }


def _marks(columns: Sequence[pa.Array | pa.ChunkedArray], wanted: int) -> list[str]:
    """Characters that no cell has."""
    unused = (
        mark for mark in map(chr, count(1)) if not any(pc.any(pc.match_substring(one, mark)).as_py() for one in columns)
    )
    return list(islice(unused, wanted))


def table_of(schema: pa.Schema, result: neo4j.Result) -> pa.Table:
    records, tables = iter(result), [schema.empty_table()]
    while chunk := list(islice(records, _CHUNK)):
        columns = zip(*map(tuple.__iter__, chunk), strict=True)
        tables.append(pa.table(dict(zip(chunk[0].keys(), columns, strict=True)), schema))
    return pa.concat_tables(tables)
