"""A query: what is asked of the graph, as a tree of typed parts. docs/queries.md describes its JSON form."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StrictBool,
    StrictInt,
    Tag,
    ValidationError,
    model_serializer,
    model_validator,
)

from graphturn.core.errors import QueryError
from graphturn.core.results import Entity

MOST_PARTS, DEEPEST = 5_000, 40  # of the JSON form

Name = Annotated[str, Field(min_length=1, max_length=2_000)]
Count = Annotated[StrictInt, Field(ge=0, le=1_000_000_000)]
Number = (
    Annotated[StrictInt, Field(gt=-(10**30), lt=10**30)] | Annotated[float, Field(strict=True, allow_inf_nan=False)]
)
Text = Annotated[
    str,
    Field(max_length=100_000),
    BeforeValidator(lambda value: value.isoformat() if isinstance(value, date) else value),
]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def parts(self) -> Iterator["Part"]:
        """The parts that it holds directly."""
        for _, value in self:
            for one in value if isinstance(value, tuple) else [value]:
                yield from (part for part in (one if isinstance(one, tuple) else [one]) if isinstance(part, Part))

    def within(self) -> Iterator["Part"]:
        """Itself and all of its parts, but not those of another query."""
        yield self
        for part in self.parts():
            if not isinstance(part, Query):
                yield from part.within()


class Hop(Part):
    """One step along a relation. A relation's bare name stands for the step from subject to object."""

    relation: Name
    backward: StrictBool = False
    kind: Name | None = None  # of what it leads to
    when: Literal["now", "past", "ever"] = "now"

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"relation": given} if isinstance(given, str) else given

    @model_serializer(mode="wrap")
    def _as_name(self, as_usual: Any) -> Any:
        return self.relation if self == Hop(relation=self.relation) else as_usual(self)


Hops = tuple[Annotated[Hop, BeforeValidator(lambda given: given, json_schema_input_type=Name | Hop)], ...]


class Path(Part):
    """What the hops lead to, or a qualifier of the last fact on the way. With no hop it is the thing itself."""

    path: Hops
    qualifier: Name | None = None
    outer: Count = 0  # how many enclosing `some` or `none` it starts outside of


class Named(Part):
    """An entity, by its key, its id or its name."""

    entity: Name
    name: Name | None = None  # what to call it

    @model_validator(mode="before")
    @classmethod
    def _from_entity(cls, given: Any) -> Any:
        if isinstance(given, Entity):
            return {"entity": given.key, "name": given.name}
        return {"entity": given} if isinstance(given, str) else given


class Calculation(Part):
    calculate: Literal["+", "-", "*", "/"]
    left: "Expression"
    right: "Expression"


class DatePart(Part):
    part: Literal["year", "quarter", "month", "day", "weekday", "hour", "minute", "date"]
    of: "Expression"


class Aggregate(Part):
    """Over the rows of a group. A count without `of` counts the rows."""

    aggregate: Literal["count", "sum", "average", "least", "greatest"]
    of: "Expression | None" = None
    distinct: StrictBool = False


class Subquery(Part):
    """The values in another query's one column."""

    query: "Query"


class Comparison(Part):
    compare: Literal["=", "!=", "<", "<=", ">", ">=", "contains", "starts", "ends"]
    left: "Expression"
    right: "Expression"


class Membership(Part):
    value: "Expression"
    among: "Annotated[tuple[Expression, ...], Field(min_length=1)] | Subquery"


class Has(Part):
    """Holds if there is a value."""

    has: "Expression"


class Some(Part):
    """Holds if the hops lead to something that meets `where`, whose paths start there."""

    some: Annotated[Hops, Field(min_length=1)]
    where: "Condition | None" = None
    outer: Count = 0


class NoneOf(Part):
    none: Annotated[Hops, Field(min_length=1)]
    where: "Condition | None" = None
    outer: Count = 0


class AllOf(Part):
    all: "Annotated[tuple[Condition, ...], Field(min_length=1)]"


class AnyOf(Part):
    any: "Annotated[tuple[Condition, ...], Field(min_length=1)]"


class Not(Part):
    negated: "Condition" = Field(alias="not")


class Order(Part):
    by: "Expression"
    descending: StrictBool = False


def _told_apart(what: str, by_key: Mapping[str, type[Part]]) -> Discriminator:
    """Each part has a key that no other has. Knowing which one was meant, an error can say what is wrong with it."""

    def tag(given: Any) -> str | None:
        if isinstance(given, Mapping):
            return next((f"<{key}>" for key in by_key if key in given), None)
        if isinstance(given, Entity):
            return "<entity>"
        if isinstance(given, str | date | int | float):
            return "<text>" if isinstance(given, str | date) else "<number>"
        return next((f"<{key}>" for key, part in by_key.items() if isinstance(given, part)), None)

    message = f"It is no {what}. Write an object with one of the keys {', '.join(by_key)}"
    return Discriminator(tag, custom_error_type="part", custom_error_message=message)


Expression = Annotated[
    Annotated[Path, Tag("<path>")]
    | Annotated[Named, Tag("<entity>")]
    | Annotated[Calculation, Tag("<calculate>")]
    | Annotated[DatePart, Tag("<part>")]
    | Annotated[Aggregate, Tag("<aggregate>")]
    | Annotated[Subquery, Tag("<query>")]
    | Annotated[Text, Tag("<text>")]
    | Annotated[Number, Tag("<number>")],
    _told_apart(
        "value",
        {"path": Path, "entity": Named, "calculate": Calculation}
        | {"part": DatePart, "aggregate": Aggregate, "query": Subquery},
    ),
]
Condition = Annotated[
    Annotated[Comparison, Tag("<compare>")]
    | Annotated[Membership, Tag("<among>")]
    | Annotated[Has, Tag("<has>")]
    | Annotated[Some, Tag("<some>")]
    | Annotated[NoneOf, Tag("<none>")]
    | Annotated[AllOf, Tag("<all>")]
    | Annotated[AnyOf, Tag("<any>")]
    | Annotated[Not, Tag("<not>")],
    _told_apart(
        "condition",
        {"compare": Comparison, "among": Membership, "has": Has, "some": Some, "none": NoneOf}
        | {"all": AllOf, "any": AnyOf, "not": Not},
    ),
]

ITSELF = Path.model_construct(path=())


class Query(Part):
    """Starts from the things of a kind, or from given entities. Without columns it asks whether there are any."""

    kind: Name | None = None
    entities: tuple[
        Annotated[Named, BeforeValidator(lambda given: given, json_schema_input_type=Name | Named)], ...
    ] = ()
    each: tuple[Hops, ...] = ()  # paths that each row must have, and that give a row for each of their ends
    where: Condition | None = None
    columns: tuple[Expression, ...] = (ITSELF,)
    group: tuple[Expression, ...] = ()  # beside the columns that hold no aggregate
    having: Condition | None = None
    distinct: StrictBool = False
    order: tuple[Order, ...] = ()
    skip: Count = 0
    limit: Count | None = None
    ties: StrictBool = False

    @classmethod
    def from_dict(cls, given: Mapping[str, Any]) -> Self:
        _check_size(given)
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            first = max(error.errors(), key=lambda one: len(one["loc"]))
            raise QueryError(
                f"{_place(first['loc'])} is wrong: {first['msg'].rstrip('.')}. It is {first['input']!r:.80}."
            ) from None

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return cls.model_json_schema()

    def __str__(self) -> str:
        from graphturn.core.query_words import described

        return described(self)


def has_aggregate(value: object) -> bool:
    return isinstance(value, Part) and any(isinstance(part, Aggregate) for part in value.within())


def _place(location: tuple[int | str, ...]) -> str:
    """Without the names that pydantic gives to the members of a union."""
    steps = (step for step in location if isinstance(step, int) or (step.isidentifier() and step.islower()))
    named = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    return f"The query's {named}" if named else "The query"


def _check_size(given: object) -> None:
    level, count = [given], 0
    for _ in range(DEEPEST):
        lists = (
            one.values() if isinstance(one, Mapping) else one
            for one in level
            if isinstance(one, Mapping | list | tuple)
        )
        level = [inner for values in lists for inner in values]
        if (count := count + len(level)) > MOST_PARTS:
            break
    if level:
        raise QueryError(f"A query can have {MOST_PARTS:,} parts, nested {DEEPEST} deep. Ask for less at a time.")
