"""A value as the columns of a WITH: those that tell it from other values, and those that show it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from graphturn.query.cypher import Cypher
from graphturn.query.terms import Case, Term, Type, as_measure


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
    name, type_ = cypher.variable("c"), term.type
    if type_ in ("entity", "text"):
        expressions = {"text": term.text, "key": term.key}
        columns = {role: Column(one, f"{name}_{role}") for role, one in expressions.items() if one}
        # Units that do not go together stay, so that it is refused wherever it would be compared.
        cases = tuple(
            case._replace(condition=None, number="NULL") for case in term.cases if term.units.total() > term.texts
        )
        return Cell(
            type_,
            columns,
            replace(term, text=f"{name}_text", key=term.key and f"{name}_key", cases=() if term.is_thing else cases),
        )
    found = as_measure(cypher, term)
    columns = {"number": Column(found.number, name)}
    if term.text and type_ == "time":
        columns["text"] = Column(term.text, f"{name}_text")
    elif term.text and found.left_out:
        columns["text"] = Column(f"CASE WHEN {found.number} IS NULL THEN {term.text} END", f"{name}_text")
    case = Case(None, name, found.unit, term.units.total() + term.texts - found.left_out)
    text = f"{name}_text" if "text" in columns else None
    projected = Term(text, None, (case,), found.left_out, is_computed=found.is_computed, relation=term.relation)
    return Cell(type_, columns, projected)
