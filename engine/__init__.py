"""A dialogue engine that talks about a knowledge graph, and shows the facts behind each reply."""

from graphturn.core import Engine
from graphturn.dialogue.replies import Reply
from graphturn.dialogue.skill import Context, Skill
from graphturn.errors import GraphturnError, ModelError, StoreError
from graphturn.generate.masks import encode_graph
from graphturn.policy import Policy
from graphturn.results import (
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
from graphturn.retrieve.subgraph import Subgraph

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
