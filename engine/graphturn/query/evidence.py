"""Finds the facts that a row of a result rests on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Evidence, Fact
from graphturn.query.compiler import MOST_ROWS
from graphturn.query.cypher import all_of
from graphturn.query.execution import Execution
from graphturn.query.matching import Binding
from graphturn.store.keys import entity_of
from graphturn.store.qualifiers import packed


class Found(NamedTuple):
    """A fact, by the keys of its ends."""

    subject: str
    relation: str
    object: str
    qualifiers: str


def evidence(execution: Execution, wanted: range, most: int) -> Evidence:
    """Rows with equal values share their facts."""
    selection, index = execution.statement.selection, wanted.start
    rows = execution.fetch(execution.statement.rows(index, len(wanted))) if index < MOST_ROWS else []
    if not selection.cells and index == 0 and not rows:
        return Evidence((), 0)
    if not rows or (index and not selection.cells):
        raise QueryError(f"The result has no row {index}. Its rows are counted from 0.")
    base = [*selection.rows.clauses, *_only(execution, rows)]
    searches = [
        (binding.leg.relation, [*base, *witness.clauses, _distinct_facts(binding)])
        for witness in selection.witnesses()
        for binding in witness.bindings
        if binding.leg
    ]
    if not searches:
        return _memberships(execution, base, most)
    uses, unseen, samples = Counter(relation for relation, _ in searches), 0, []
    for relation, clauses in searches:
        # Two paths along one relation may meet the same fact, so those are read whole.
        limit = f" LIMIT {most:d}" * (uses[relation] == 1)
        found = execution.fetch(
            "\n".join([*clauses, f"RETURN subject, object, held ORDER BY subject, object, held{limit}"])
        )
        if limit and len(found) == most:
            unseen += execution.fetch("\n".join([*clauses, "RETURN count(*) AS facts"]))[0][0] - most
        samples.append([Found(subject, relation, target, held) for subject, target, held in found])
    mixed = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*samples))))
    return Evidence(tuple(_facts(execution, list(islice(mixed, most)))), len(mixed) + unseen)


def _only(execution: Execution, rows: Sequence[Sequence[Any]]) -> list[str]:
    """Keeps the matches that have the values of one of these rows."""
    selection, cypher = execution.statement.selection, execution.compiler.cypher
    if not selection.cells:
        return []
    columns = [column for cell in selection.identity.values() for column in cell.columns.values()]

    def has_values_of(row: Sequence[Any]) -> str:
        values = dict(zip(selection.names, row, strict=True))
        return all_of(
            f"{expression} IS NULL" if values[name] is None else f"{expression} = {cypher.value(values[name])}"
            for expression, name in columns
        )

    return [f"WITH * WHERE {' OR '.join(f'({has_values_of(row)})' for row in rows)}"] if columns else []


def _distinct_facts(binding: Binding) -> str:
    assert binding.leg
    subject, target = (binding.node, binding.origin) if binding.leg.backward else (binding.origin, binding.node)
    held = f"coalesce({binding.of_fact('qualifiers')}, '')" if binding.is_qualified else "''"
    return (
        f"WITH * WHERE {binding.node}.key IS NOT NULL\n"
        f"WITH DISTINCT {subject}.key AS subject, {target}.key AS object, {held} AS held"
    )


def _facts(execution: Execution, found: list[Found]) -> Iterator[Fact]:
    """With their sources."""
    knowledge = execution.knowledge
    nodes = knowledge.nodes(sorted({key for one in found for key in (one.subject, one.object)}))
    pairs = dict.fromkeys((one.subject, one.object) for one in found if one.subject in nodes and one.object in nodes)
    key = knowledge.keys.entity
    stored = {
        Found(key(fact.subject), fact.relation, key(fact.object), packed(fact.qualifiers, fact.copy)): fact
        for fact in knowledge.between([(entity_of(nodes[one]), entity_of(nodes[other])) for one, other in pairs])
    }
    return (stored[one] for one in found if one in stored)


def _memberships(execution: Execution, base: list[str], most: int) -> Evidence:
    """A row that follows no relation rests only on what its things are."""
    selection = execution.statement.selection
    if not selection.kind:
        return Evidence((), 0)
    things = [*base, f"WITH {selection.rows.bound[()].node}.key AS thing"]
    keys = [key for (key,) in execution.fetch("\n".join([*things, f"RETURN thing ORDER BY thing LIMIT {most:d}"]))]
    total = execution.fetch("\n".join([*things, "RETURN count(*) AS things"]))[0][0] if len(keys) == most else len(keys)
    kind, nodes = Entity(selection.kind.name, selection.kind.name), execution.knowledge.nodes(keys)
    return Evidence(tuple(Fact(entity_of(nodes[key]), "is a", kind) for key in keys if key in nodes), total)
