"""A dialogue engine that talks about a knowledge graph, and shows the facts behind each reply."""

from importlib import import_module
from types import ModuleType

from graphturn import loaders as loaders
from graphturn.core.errors import GraphturnError, ModelError, QueryError, StoreError
from graphturn.core.policy import Policy
from graphturn.core.results import (
    Act,
    Attention,
    Candidate,
    Change,
    Claim,
    Edit,
    Entity,
    Event,
    Evidence,
    Fact,
    Link,
    LoadReport,
    Mention,
    Option,
    Table,
    Utterance,
    Verdict,
)
from graphturn.core.tree import Query
from graphturn.core.turn import Turn
from graphturn.dialogue.replies import Reply
from graphturn.engine import Engine
from graphturn.models.chat import ChatModel
from graphturn.query.schema import Schema
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.masks import encode_graph
from graphturn.skill import Context, Skill

__all__ = [
    "Act",
    "Attention",
    "Candidate",
    "Change",
    "ChatModel",
    "Claim",
    "Context",
    "Edit",
    "Engine",
    "Entity",
    "Event",
    "Evidence",
    "Fact",
    "GraphturnError",
    "Link",
    "LoadReport",
    "Mention",
    "ModelError",
    "Option",
    "Policy",
    "Query",
    "QueryError",
    "Reply",
    "Schema",
    "Skill",
    "StoreError",
    "Subgraph",
    "Table",
    "Turn",
    "Utterance",
    "Verdict",
    "encode_graph",
]


def __getattr__(name: str) -> ModuleType:
    """`graphturn.server` needs its extra, so it is imported when it is first used."""
    if name != "server":
        raise AttributeError(f"module 'graphturn' has no attribute {name!r}")
    return import_module("graphturn.server")
