"""What an engine lends to each of its turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from graphturn.core.policy import Policy
from graphturn.core.results import Change, Entity
from graphturn.core.voice import Voice
from graphturn.dialogue.agreement import Particulars
from graphturn.dialogue.state import Draft
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.models.chat import Endpoint
from graphturn.models.source import ModelSource
from graphturn.query.strangers import Directory
from graphturn.reply.estimator import Estimator
from graphturn.reply.generator.generator import Generator
from graphturn.store.dialogues import DialogueStore
from graphturn.store.names.index import NameIndex
from graphturn.understand.jargon import Jargon
from graphturn.understand.mentions.dialect import Dialect
from graphturn.understand.reader.readers import Readers
from graphturn.understand.requests import Request

D = TypeVar("D", bound=Draft)


@dataclass(frozen=True, kw_only=True)
class Domain(Generic[D]):
    """What the dialogue needs to know of a set of skills with changes of their own, as the calendar's have."""

    leads: Callable[[NameIndex], bool]  # whether, on this graph, loose words are more likely its requests than talk
    dialect: Dialect  # how such words are heard
    jargon: Jargon
    taking_up: Callable[[Request, Request], Request]  # given the last reply's offer, what a request asks for
    draft_type: type[D]
    particulars: Callable[[D], Particulars]  # what a yes to its read-back may repeat
    write: Callable[[KnowledgeWriter, Sequence[Change], Entity], None]  # checks again, under the lock, and writes


@dataclass(frozen=True, kw_only=True)
class Services:
    voice: Voice
    models: ModelSource
    readers: Readers
    dialogues: DialogueStore
    estimator: Estimator
    generator: Generator | None
    chat: Endpoint | None
    domain: Domain[Any]
    policy: Policy
    read_only: bool
    learn: bool  # whether a trusted speaker may edit facts
    trust_spoken_names: bool | None  # None: far enough to read and to add, but not to alter
    new_id: Callable[[], str]
    agent: str  # the name of the entity whose facts are the agent's opinions
    directory: Directory | None = None  # where the speaker may be anyone at all

    @property
    def hears_names(self) -> bool:
        return self.trust_spoken_names is not False
