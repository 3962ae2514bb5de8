"""What the engine returns for an utterance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from graphturn.core.results import (
    Act,
    Attention,
    Awaiting,
    Candidate,
    Change,
    Edit,
    Entity,
    Fact,
    Mention,
    Option,
    Outcome,
    Result,
    Table,
)
from graphturn.core.tree import Query

# In its public JSON form, wherever it is a part of something else.
PlainQuery = Annotated[
    Query,
    PlainValidator(
        lambda given: given if isinstance(given, Query) else Query.model_validate(given),
        json_schema_input_type=dict[str, Any],
    ),
    PlainSerializer(Query.to_dict, return_type=dict[str, Any]),
]


@dataclass(frozen=True)
class Turn(Result):
    text: str
    outcome: Outcome
    mentions: tuple[Mention, ...] = ()
    facts: tuple[Fact, ...] = ()
    answers: tuple[Entity, ...] = ()
    changes: tuple[Change, ...] = ()
    acts: tuple[Act, ...] = ()
    awaiting: Awaiting | None = None
    options: tuple[Option, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    timings: Mapping[str, float] = field(default_factory=dict, compare=False)  # seconds, by stage
    attention: Attention | None = None  # None unless the generator ran
    id: str = field(default="", compare=False)  # the `turn_id`, given or made
    table: Table | None = None  # of an answered question on knowledge that is no yes-or-no question
    query: PlainQuery | None = None  # that was run
    edits: tuple[Edit, ...] = ()  # to facts, which this turn has written
    unread: tuple[str, ...] = ()  # the speaker's words that the reply names as unknown or not understood
