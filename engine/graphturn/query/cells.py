"""A value as the columns of a WITH: those that tell it from other values, and those that show it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from graphturn.query.cypher import Cypher
from graphturn.query.terms import Case, Term, Type, as_measure, is_measure


class Column(NamedTuple):
    expression: str
    name: str

    def __str__(self) -> str:
        return self.name if self.expression == self.name else f"{self.expression} AS {self.name}"


@dataclass(frozen=True)
class Cell:
    """`term` is the value once its columns have been projected. They are in the order in which they sort."""

    type: Type
    columns: dict[str, Column]  # by their role: number, text or key
    term: Term

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns.values()]

    @property
    def unit(self) -> str:
        return self.term.cases[0].unit if self.term.cases else ""


def cell_of(cypher: Cypher, term: Term) -> Cell:
    """Equal numbers are one value, however they are written. A time keeps its text, which shows how exact it is."""
    type_, expressions = term.type, {"text": term.text, "key": term.key}
    found = as_measure(cypher, term) if type_ in ("number", "time") else None
    if found:
        # LadybugDB sorts a negative zero before all other numbers.
        number = f"({found.number} + 0.0)" if found.is_computed and not found.number.isidentifier() else found.number
        expressions = {"number": number, "text": term.text if type_ == "time" else None}
        if type_ == "number" and term.text and found.left_out:
            expressions["text"] = f"CASE WHEN {found.number} IS NULL THEN {term.text} END"
    columns = {role: Column(one, cypher.alias(one)) for role, one in expressions.items() if one}
    text, key = (columns[role].name if role in columns else None for role in ("text", "key"))
    if not found:
        # Units that do not go together stay, so that the value is refused wherever it would be compared.
        cases = tuple(case._replace(condition=None, number="NULL") for case in term.cases if is_measure(term))
        return Cell(type_, columns, replace(term, text=text, key=key, cases=cases))
    case = Case(None, columns["number"].name, found.unit, term.units.total() + term.texts - found.left_out)
    projected = Term(text, None, (case,), found.left_out, is_computed=found.is_computed, relation=term.relation)
    return Cell(type_, columns, projected)
