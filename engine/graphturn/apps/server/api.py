"""The REST routes."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Path, Query
from pydantic import BaseModel, ConfigDict, Field
from starlette.convertors import PathConvertor, register_url_convertor

from graphturn.apps.server.access import chat_only, full_access
from graphturn.apps.server.problems import documented
from graphturn.apps.server.service import Serving
from graphturn.core import tree
from graphturn.core.arguments import LONGEST_UTTERANCE
from graphturn.core.errors import GraphturnError, StoreError
from graphturn.core.results import Entity, Table, Utterance
from graphturn.core.turn import Turn
from graphturn.dialogue.questions.guide import Guide
from graphturn.engine import Engine
from graphturn.query.schema import Schema
from graphturn.query.subgraph import Subgraph
from graphturn.store.dialogues import Line

LONGEST_ID, _MOST_ALTERNATIVES, _MOST_FACTS = 500, 100, 10_000

Said = Annotated[str, Field(max_length=LONGEST_UTTERANCE)]
Id = Annotated[str, Field(min_length=1, max_length=LONGEST_ID)]
User = Annotated[str | None, Query(min_length=1, max_length=LONGEST_ID, description="The person whose view it is.")]
Dialogue = Annotated[str, Path(min_length=1, max_length=LONGEST_ID, description="Any text, percent-encoded.")]


class _AnyText(PathConvertor):
    """A dialogue's id may hold slashes and line breaks."""

    regex = r"[\s\S]+"


register_url_convertor("text", _AnyText())

chat = APIRouter(tags=["dialogues"], responses=documented(401, 413, 422, 503))
reading = APIRouter(dependencies=[Depends(full_access)], responses=documented(401, 422, 503))
probes = APIRouter(tags=["probes"])


class TurnRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"text": "who directed Alien"}]})

    text: Said | Annotated[list[Said], Field(max_length=_MOST_ALTERNATIVES)] = Field(
        description="An utterance, or a speech recogniser's alternatives, best first."
    )
    user: Id | None = Field(None, description="The speaker, whom you vouch for: an id, e-mail address or unique name.")
    now: datetime | None = Field(
        None, description="The time of the turn. Without an offset it is in the server's zone."
    )
    turn_id: Id | None = Field(None, description="Sent again, it gives the first result and writes nothing.")
    replying_to: Id | None = Field(
        None, description="The id of the last turn that the speaker saw. If there was another, a yes does nothing."
    )
    commit: bool = Field(True, description="False makes a dry run.")


class QueryRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"query": {"kind": "film"}}]})

    query: dict[str, Any] = Field(description="A query in its JSON form.")


class RunRequest(QueryRequest):
    user: Id | None = Field(None, description="The person whose view the policy gives.")


class Explanation(BaseModel):
    reading: str
    cypher: str


class Status(BaseModel):
    status: Literal["ok"] = "ok"


@chat.post("/dialogues/{dialogue:text}/turns")
async def take_turn(
    dialogue: Dialogue, body: TurnRequest, service: Serving, limited: Annotated[bool, Depends(chat_only)]
) -> Turn:
    """Replies to one utterance. A new id starts a new dialogue."""
    return await service.turn(dialogue=dialogue, chat_only=limited, **dict(body))


@reading.get("/dialogues/{dialogue:text}/turns", tags=["dialogues"])
async def read_turns(dialogue: Dialogue, service: Serving) -> list[Turn]:
    """The engine's turns, oldest first."""
    return await service.queue.run(partial(service.engine.turns, dialogue))


@reading.get("/dialogues/{dialogue:text}/history", tags=["dialogues"])
async def read_history(dialogue: Dialogue, service: Serving) -> list[Utterance]:
    """Both sides' utterances, oldest first."""
    return await service.queue.run(partial(service.engine.history, dialogue))


@reading.get("/dialogues/{dialogue:text}/transcript", tags=["dialogues"])
async def read_transcript(dialogue: Dialogue, service: Serving) -> list[Line]:
    """The history, with each reply's turn beside it."""
    return await service.queue.run(partial(service.dialogues.transcript, dialogue))


@reading.delete("/dialogues/{dialogue:text}", status_code=204, tags=["dialogues"])
async def forget(dialogue: Dialogue, service: Serving) -> None:
    """Erases a dialogue. What it changed in the calendar stays."""
    await service.queue.run(partial(service.engine.forget, dialogue))


@chat.get("/guide", tags=["knowledge"])
async def read_guide(service: Serving, limited: Annotated[bool, Depends(chat_only)], user: User = None) -> Guide:
    """What the graph holds, with a few questions that it answers."""
    return await service.guide(chat_only=limited, user=user)


@reading.get("/schema", tags=["knowledge"])
async def read_schema(service: Serving, user: User = None) -> Schema:
    """The kinds and relations that the policy lets `user` know of."""
    return await service.as_user(user, partial(service.engine.schema, user=user))


@reading.post("/run", tags=["knowledge"], responses=documented(413))
async def run_query(body: RunRequest, service: Serving) -> Table:
    """The exact result of a query, under the policy. It cannot write."""
    return await service.as_user(body.user, partial(service.engine.run, body.query, user=body.user))


@reading.post("/explain", tags=["knowledge"], responses=documented(413))
async def explain_query(body: QueryRequest, service: Serving) -> Explanation:
    """A query in plain English, and as Cypher for Neo4j Browser."""
    return await service.queue.run(partial(_explained, service.engine, tree.Query.from_dict(body.query)))


def _explained(engine: Engine, query: tree.Query) -> Explanation:
    return Explanation(cypher=engine.explain(query), reading=engine._queries.in_english(query))


@reading.get("/entities", tags=["knowledge"])
async def find_entities(name: Annotated[str, Query(max_length=LONGEST_UTTERANCE)], service: Serving) -> list[Entity]:
    """The entities that a name or an id may mean, best first."""
    return await service.queue.run(partial(service.engine.find, name))


@reading.get("/facts", tags=["knowledge"], responses=documented(404))
async def read_facts(
    entity: Annotated[str, Query(min_length=1, max_length=LONGEST_UTTERANCE, description="An id, or a unique name.")],
    service: Serving,
    scheme: Annotated[str | None, Query(max_length=LONGEST_ID, description="With it, `entity` is an id.")] = None,
    limit: Annotated[int, Query(ge=1, le=_MOST_FACTS)] = 200,
) -> Subgraph:
    """The facts that have the entity at either end. `truncated` says that the limit left some out."""
    return await service.queue.run(partial(_around, service.engine, entity, scheme, limit))


def _around(engine: Engine, given: str, scheme: str | None, limit: int) -> Subgraph:
    found = [given] if scheme is None else engine._pipeline.knowledge.existing([Entity(given, given, scheme=scheme)])
    if not found:
        raise HTTPException(404, f"No entity has the id {given!r:.80} in the scheme {scheme!r:.80}. Try /entities.")
    try:
        return engine.subgraph(found, cap=limit)
    except StoreError:
        raise
    except GraphturnError as error:
        raise HTTPException(404, str(error).replace("Engine.find", "/entities")) from error


@probes.get("/health")
async def health() -> Status:
    """The process is alive."""
    return Status()


@probes.get("/ready", responses=documented(503))
async def ready(service: Serving) -> Status:
    """The models are loaded, and the store answers."""
    await service.probe()
    return Status()
