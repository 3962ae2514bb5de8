"""Where a turn stands: the dialogue, the speaker, and the knowledge that they may see."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, Self

from graphturn.core.results import Awaiting, Entity, Fact, Outcome
from graphturn.dialogue.introductions import speaker_of
from graphturn.dialogue.options import MOST_OPTIONS, label_options
from graphturn.dialogue.replies import Interruption, Proposal
from graphturn.dialogue.services import Services
from graphturn.dialogue.state import Listing, Question, State
from graphturn.dialogue.stopwatch import Stopwatch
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
    request: Request = field(default_factory=lambda: Request("other"))  # the part of it that a skill is to carry out
    timed: Stopwatch = field(default_factory=Stopwatch)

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

    def stop(self, outcome: Outcome, macro: str, /, *arguments: Any) -> Interruption:
        return Interruption(Proposal(self.say(macro, *arguments), outcome))

    def ask(self, awaiting: Awaiting, text: str, *, outcome: Outcome = "asked", **details: Any) -> Interruption:
        """Raise the result. The answer resumes this request."""
        question = Question(awaiting, text, requests=(self.request,), **details)
        offered = tuple(option.entity for option in question.options)
        listing = Listing(offered, len(offered), total=len(offered)) if offered else None
        return Interruption(Proposal(text, outcome, question=question, listing=listing))

    def ask_entity(self, kind: str | None) -> Interruption:
        return self.ask("entity", self.say("ask_entity", kind), kind=kind)

    def ask_which(self, entities: Sequence[Entity], reference: Reference | None) -> Interruption:
        options = label_options(entities[:MOST_OPTIONS], self.knowledge, self.services.voice, self.today)
        said = reference.span.text if reference else ""
        text = self.say("which", said, [option.label for option in options], len(entities))
        return self.ask("choice", text, options=options, place=self._place(reference))

    def entities(self, reference: Reference) -> tuple[Entity, ...]:
        """What the reference may mean, at least one. Asks where it is unknown or doubtful."""
        span, place = reference.span, self._place(reference)
        if span.is_speaker:
            return (self.identified_speaker(),)
        if reference.links and not reference.doubtful:
            return reference.entities
        if guesses := [link.entity for link in reference.links or reference.near][:MOST_OPTIONS]:
            options = label_options(guesses, self.knowledge, self.services.voice, self.today)
            text = self.say("did_you_mean", span.text, [option.label for option in options])
            raise self.ask(
                "confirmation" if len(options) == 1 else "choice", text, options=options, place=place, kind=span.kind
            )
        if span.is_name:
            text = self.say("not_found", span.text)
            # Nothing is asked, but "I meant ..." still finds the request.
            raise Interruption(Proposal(text, "unknown"))
        listed = len(self.setting.listed)
        text = (
            self.say("no_such_item", listed) if span.form in ("ordinal", "other") else self.say("ask_entity", span.kind)
        )
        raise self.ask("entity", text, place=place, kind=span.kind)

    def meant(self, reference: Reference, prefer: Callable[[Entity], object] | None = None) -> Sequence[Entity]:
        """Exactly what the reference means: several only for a plural. `prefer` may settle a tie; else it asks."""
        found: Sequence[Entity] = self.entities(reference)
        if prefer and not reference.several and len(found) > 1:
            found = [entity for entity in found if prefer(entity)] or found
        if len(found) > 1 and not reference.several:
            raise self.ask_which(found, reference)
        return found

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

    def identified_speaker(self) -> Entity:
        """Asks for the name where it is not known. Someone who is not in the graph is a guest."""
        if self.speaker:
            return self.speaker
        if not self.services.hears_names:
            raise self.stop("refused", "sign_in")
        given = self.state.visit.speaker
        guesses = [link.entity for link in given.links or given.near][:MOST_OPTIONS] if given else []
        if not guesses:
            raise self.ask("name", self.say("ask_name"), about_speaker=True)
        options = label_options(guesses, self.knowledge, self.services.voice, self.today)
        text = self.say("are_you", [option.label for option in options])
        raise self.ask("confirmation" if len(options) == 1 else "choice", text, options=options, about_speaker=True)

    def _place(self, reference: Reference | None) -> int | None:
        return self.request.references.index(reference) if reference in self.request.references else None
