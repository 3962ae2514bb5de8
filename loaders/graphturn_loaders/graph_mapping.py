"""How a Neo4j graph's labels, properties and relationship types become entities and facts."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from graphturn_loaders.errors import GraphturnError

Text = Annotated[str, Field(pattern=r"\S")]
Names = Annotated[tuple[Text, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


def _short(key: str) -> BeforeValidator:
    """`Movie: film` is short for `Movie: {type: film}`, and `Movie: false` for `Movie: {load: false}`."""
    return BeforeValidator(
        lambda value: (
            {key: value} if isinstance(value, str) else {"load": value} if isinstance(value, bool) else value or {}
        )
    )


class LabelRule(BaseModel, frozen=True, extra="forbid"):
    load: bool = True
    type: Text | None = None
    name: Names = ()  # several are joined, as a first and a last name
    id: Text | None = None
    aliases: Names = ()
    properties: dict[str, Text | Literal[False]] = {}  # the relation that each becomes
    ignore: Names = ()


class RelationshipRule(BaseModel, frozen=True, extra="forbid"):
    load: bool = True
    relation: Text | None = None
    reverse: bool = False
    properties: dict[str, Text | Literal[False]] = {}  # the qualifier that each becomes


class GraphMapping(BaseModel, frozen=True, extra="forbid"):
    database: Text | None = None
    labels: dict[str, Annotated[LabelRule, _short("type")]] = {}
    relationships: dict[str, Annotated[RelationshipRule, _short("relation")]] = {}
    ignore: Names = ()  # properties, of any node or relationship

    @classmethod
    def of(cls, held: dict[str, Any]) -> "GraphMapping":
        try:
            return cls.model_validate(held)
        except ValidationError as error:
            first = error.errors()[0]
            raise GraphturnError(
                f"The mapping's {'.'.join(map(str, first['loc']))} is wrong: {first['msg'].lower()}. "
                f"A mapping has {', '.join(cls.model_fields)}; a label has {', '.join(LabelRule.model_fields)}; "
                f"a relationship has {', '.join(RelationshipRule.model_fields)}."
            ) from error

    def check(self, section: str, held: Collection[str]) -> None:
        """A misspelt label would load what was meant to be left out."""
        if missing := [name for name in getattr(self, section) if name not in held]:
            raise GraphturnError(
                f"The mapping's {section} name {missing[0]!r}, which the graph does not have. "
                f"It has: {', '.join(sorted(held)[:40]) or 'none'}."
            )

    def check_properties(self, held: Collection[str]) -> None:
        """So would a misspelt property. One that is like none of the graph's may only be absent today."""
        named = [*self.ignore, *(key for rule in self.labels.values() for key in (*rule.ignore, *rule.properties))]
        named += [key for rule in self.relationships.values() for key in rule.properties]
        others = {key.casefold(): key for key in held if key not in named}
        for key in named:
            if key not in held and (near := get_close_matches(key.casefold(), others, 1, 0.8)):
                raise GraphturnError(
                    f"The mapping names the property {key!r}, which nothing has. Did you mean {others[near[0]]!r}?"
                )

    def rules(self, labels: Iterable[str]) -> dict[str, LabelRule]:
        """Those of a node with these labels, in the mapping's order."""
        return {label: rule for label, rule in self.labels.items() if label in labels}
