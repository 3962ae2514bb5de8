"""Where a turn stands: the dialogue, the speaker, and the knowledge that they may see."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, Self

from graphturn.core.results import Entity, Fact
from graphturn.dialogue.introductions import speaker_of
from graphturn.dialogue.services import Services
from graphturn.dialogue.state import State
from graphturn.dialogue.stopwatch import Stopwatch
from graphturn.models.chat import Consultation
from graphturn.models.failures import needed
from graphturn.query.subgraph import expand
from graphturn.query.view import KnowledgeView
from graphturn.store.dialogues import Head
from graphturn.understand.linking.references import Reference, Setting
from graphturn.understand.requests import Request

_HISTORY_READ, _SEEDS = 6, 8


@dataclass(frozen=True)
class Scene:
    head: Head
    state: State
    setting: Setting
    knowledge: KnowledgeView
    now: datetime
    services: Services
    said: str | None = None  # the utterance that is being answered, which is not stored yet
    references: Sequence[Reference] = ()  # of that utterance
    request: Request = field(default_factory=lambda: Request("other"))  # the part of it that a skill is to carry out
    timed: Stopwatch = field(default_factory=Stopwatch)
    understood: dict[object, Any] = field(default_factory=dict)  # what the reader has made of this turn's requests
    chat: Consultation | None = None  # with the host's chat model

    def with_state(self, state: State) -> Self:
        """Who is speaking, and so what can be seen, follows from the visit here and nowhere else."""
        visit = state.visit if self.services.hears_names else replace(state.visit, speaker=None)
        speaker = visit.user or speaker_of(visit.speaker)
        return replace(
            self,
            state=replace(state, visit=visit),
            setting=replace(self.setting, speaker=speaker),
            knowledge=self.knowledge.as_seen_by(speaker),
        )

    @property
    def question_lapsed(self) -> bool:
        """Whether the last reply asked something, and its visit has ended since."""
        return "question" in self.head.state and not self.state.question

    @property
    def is_open_talk(self) -> bool:
        """Whether a remark is only a remark, as it is unless the graph is one that the domain leads on."""
        return not self.services.domain.leads(self.knowledge.names)

    def history(self) -> list[str]:
        """The last utterances, oldest first, with the one being answered."""
        since = max(self.state.visit.since, self.head.length - _HISTORY_READ)
        return [*self.head.texts_since(since), *filter(None, [self.said])]

    def mentioned(self, named: Sequence[Entity] = ()) -> dict[Entity, int]:
        """Nearest first, each with its distance from the newest utterance, which names `named` if not stored yet."""
        mentioned = dict.fromkeys(named, 2)
        for mention in self.setting.recent:
            for entity in mention.entities:
                mentioned.setdefault(entity, mention.distance + bool(named))
        return dict(list(mentioned.items())[:_SEEDS])

    @needed("estimator")
    def relevant_facts(self, named: Sequence[Entity] = ()) -> list[Fact]:
        """The estimator's choice, around these entities and those mentioned before."""
        mentioned = self.mentioned(named)
        with self.timed("retrieve"):
            return self.services.estimator.select(expand(self.knowledge, list(mentioned), 1), mentioned, self.history())

    @property
    def speaker(self) -> Entity | None:
        return self.knowledge.speaker

    @property
    def today(self) -> date:
        return self.now.date()

    def opinions(self) -> list[Fact]:
        return [fact for agent in self.knowledge.named(self.services.agent) for fact in self.knowledge.facts(agent)]

    def say(self, macro: str, /, *arguments: Any, **values: Any) -> str:
        return self.services.voice.say(macro, *arguments, **values)

    def state_facts(self, facts: Sequence[Fact], about: Entity | None = None) -> str:
        return self.services.voice.state(facts, about)

    def recent(self, kinds: Collection[str | None] | None = None) -> list[Entity]:
        """What the nearest utterance that named something of these kinds named, for a request that names nothing."""
        mentions = [
            mention
            for mention in self.setting.recent
            if mention.focus != "speaker" and mention.entities and (kinds is None or mention.entities[0].type in kinds)
        ]
        nearest = [mention for mention in mentions if mention.id.position == mentions[0].id.position]
        topics = [mention for mention in nearest if mention.focus == "topic"]
        return list(dict.fromkeys(entity for mention in topics or nearest for entity in mention.entities))
