"""A dialogue engine that talks about a knowledge graph, and shows the facts behind each reply."""

from graphturn import loaders as loaders
from graphturn.core.errors import GraphturnError, ModelError, StoreError
from graphturn.core.policy import Policy
from graphturn.core.results import (
    Act,
    Attention,
    Candidate,
    Change,
    Claim,
    Entity,
    Event,
    Fact,
    Link,
    LoadReport,
    Mention,
    Option,
    Turn,
    Utterance,
    Verdict,
)
from graphturn.dialogue.replies import Reply
from graphturn.engine import Engine
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.masks import encode_graph
from graphturn.skill import Context, Skill

__all__ = [
    "Act",
    "Attention",
    "Candidate",
    "Change",
    "Claim",
    "Context",
    "Engine",
    "Entity",
    "Event",
    "Fact",
    "GraphturnError",
    "Link",
    "LoadReport",
    "Mention",
    "ModelError",
    "Option",
    "Policy",
    "Reply",
    "Skill",
    "StoreError",
    "Subgraph",
    "Turn",
    "Utterance",
    "Verdict",
    "encode_graph",
]
