"""One turn, stage by stage."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cache, partial

from graphturn.detect.spans import Detection, Detector
from graphturn.dialogue.commit import Committer
from graphturn.dialogue.context import Context, Services, speaker_of
from graphturn.dialogue.manager import Manager, Response
from graphturn.dialogue.observing import observed_state
from graphturn.dialogue.recording import heard_mentions, spoken_mentions
from graphturn.dialogue.replies import Reply
from graphturn.dialogue.state import State, Visit
from graphturn.generate.generator import Decoding, Prompt
from graphturn.link.references import Linker, Reference, Setting
from graphturn.names.index import NameIndex
from graphturn.questions.matching import readings
from graphturn.rank import Ranker
from graphturn.results import Act, Entity, Fact, Mention, Role, Turn, Utterance, Verdict
from graphturn.retrieve.estimator import Estimator
from graphturn.retrieve.subgraph import Subgraph, expand, sentences
from graphturn.retrieve.view import KnowledgeView
from graphturn.skills.talk import varied
from graphturn.store.dialogues import Authorship, DialogueStore, Head, NewUtterance
from graphturn.store.knowledge import KnowledgeReader
from graphturn.text import fold
from graphturn.understand.requests import Request, Understander

_HISTORY_READ, _SEEDS = 6, 8


@dataclass(frozen=True)
class Stages:
    detector: Detector
    linker: Linker
    understander: Understander
    estimator: Estimator
    manager: Manager
    ranker: Ranker | None


@dataclass
class Stopwatch:
    seconds: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        """Time spent in an inner stage is not counted for the outer one too."""
        started, inner = time.perf_counter(), sum(self.seconds.values())
        yield
        own = time.perf_counter() - started - (sum(self.seconds.values()) - inner)
        self.seconds[stage] = self.seconds.get(stage, 0.0) + own


@dataclass(frozen=True)
class Scene:
    """The dialogue as a new utterance finds it."""

    head: Head
    state: State
    setting: Setting
    knowledge: KnowledgeView
    now: datetime


@dataclass(frozen=True)
class Pipeline:
    stages: Stages
    knowledge: KnowledgeReader
    names: NameIndex
    dialogues: DialogueStore
    committer: Committer
    services: Services
    idle_timeout: timedelta | None

    def turn(
        self, heard: Sequence[str], dialogue: str, now: datetime, user: Entity | None, turn_id: str, *, commit: bool
    ) -> Turn:
        stages, timed = self.stages, Stopwatch()
        with timed("read"):
            scene = self.scene(dialogue, now, user, turn_id=turn_id)
        if scene.head.repeated:
            return scene.head.repeated
        with timed("detect"):
            detection = self._detect(heard, scene)
        with timed("link"):
            references = self._link(detection, scene)
        with timed("understand"):
            requests = stages.understander.understand(detection, references)
        with timed("propose"):
            # Skills retrieve what they need. The subgraph is only extracted, and the ranker only run, if one is unsure.
            relevant = partial(self._timed_facts, timed, scene, heard[0])
            rank = partial(self._timed_ranking, timed, scene, references, heard[0]) if stages.ranker else None
            response = stages.manager.respond(requests, self._context(scene, relevant, heard[0]), heard[0], rank)
        said = heard_mentions(references, response.requests)
        turn = _turn(response, tuple(one.mention for one in said), timed.seconds)
        if commit:
            spoken = spoken_mentions(
                turn.text, response.replies, self.services.voice, asked_who="who" in fold(heard[0])
            )
            utterances = [
                NewUtterance("user", heard[0], said, heard[1:], turn.acts),
                NewUtterance("agent", turn.text, spoken, acts=[Act(turn.outcome)], turn=turn, turn_id=turn_id),
            ]
            with timed("commit"):
                self.committer.commit(
                    scene.head, turn_id, utterances, response.state, now, turn.changes, _author(response, scene)
                )
        return turn

    def observe(
        self, heard: Sequence[str], dialogue: str, now: datetime, role: Role, given: Sequence[str] | None, token: str
    ) -> Utterance:
        scene = self.scene(dialogue, now, None, role=role, keep_visit=True)
        detection = self._detect(heard, scene, given)
        references = self._link(detection, scene)
        requests = self.stages.understander.understand(detection, references) if role == "user" else []
        state = observed_state(requests, references, self._context(scene, lambda _: (), heard[0]), heard[0])
        mentions = heard_mentions(references if given is None else references[: len(given)], ())
        utterance = NewUtterance(role, heard[0], mentions, heard[1:], [request.to_act() for request in requests])
        self.committer.commit(scene.head, token, [utterance], state, now)
        return Utterance(heard[0], role, tuple(one.mention for one in mentions), now, tuple(heard[1:]))

    def rank(
        self, replies: Sequence[str], scene: Scene, references: Sequence[Reference] = (), said: str | None = None
    ) -> list[float]:
        assert self.stages.ranker
        history = self.history(scene, said)
        facts = self.relevant_facts(scene, [entity for one in references for entity in one.entities], history)
        return self.stages.ranker.rank(replies, sentences(facts, self.services.voice), history)

    def generate(self, scene: Scene, decoding: Decoding, seed: int | None) -> str:
        assert self.services.generator
        context = self.context_at(scene)
        facts = varied(context.relevant_facts(()), context)
        return self.services.generator.generate(Prompt(facts, context.history()), decoding, seed).replies[0]

    def check(self, text: str, scene: Scene) -> Verdict:
        return self.stages.manager.verifier.verify(Reply(text, is_free_text=True), self.context_at(scene))

    def warm_up(self, scene: Scene) -> None:
        """Runs each model that a turn runs only at need."""
        services, subgraph = self.services, Subgraph.from_triples([("Alien", "directed_by", "Ridley Scott")])
        readings("who directed x", scene.knowledge.schema, services.voice, services.models)
        self.stages.estimator.select(subgraph, {}, ["hello"])
        self.check("it sparkles", scene)
        if self.stages.ranker:
            self.rank(["hello"], scene)
        if services.generator:
            services.generator.generate(Prompt(subgraph.facts, ["hello"]), "beam", 0)

    def context_at(self, scene: Scene) -> Context:
        """For a reply that would follow the dialogue as it is stored."""
        return self._context(scene, lambda named: self.relevant_facts(scene, named, self.history(scene)))

    def history(self, scene: Scene, said: str | None = None) -> list[str]:
        since = max(scene.state.visit.since, scene.head.length - _HISTORY_READ)
        return [*scene.head.texts_since(since), *filter(None, [said])]

    def relevant_facts(self, scene: Scene, named: Sequence[Entity], history: Sequence[str]) -> list[Fact]:
        mentioned = mentioned_entities(scene.setting, named)
        return self.stages.estimator.select(expand(scene.knowledge, list(mentioned), 1), mentioned, history)

    def scene(
        self,
        dialogue: str,
        now: datetime | None,
        user: Entity | None = None,
        *,
        role: Role = "user",
        keep_visit: bool = False,
        turn_id: str = "",
    ) -> Scene:
        """A long silence, or another vouched user, starts a new visit. Without `now`, no time has passed."""
        self.names.catch_up()
        head = self.dialogues.head(dialogue, turn_id)
        state = State.from_nodes(head.state)
        now = now or datetime.fromtimestamp(head.updated or 0, self.knowledge.zone)
        idle = (
            self.idle_timeout
            and head.updated is not None
            and now.timestamp() - head.updated > self.idle_timeout.total_seconds()
        )
        vouched = state.visit.user if keep_visit and not idle else user
        if idle or (state.visit.user and (vouched and vouched.key) != state.visit.user.key):
            state = State(Visit(since=head.length))
        state = replace(state, visit=replace(state.visit, user=vouched))
        speaker = vouched or (speaker_of(state.visit.speaker) if self.services.trust_spoken_names else None)
        listing = state.listing
        listed = listing.entities[listing.page : listing.shown] if listing else ()
        drafting = state.task is not None and state.task.action == "book"
        setting = Setting(head.length, role, head.mentions_since(state.visit.since), listed, speaker, drafting)
        return Scene(
            head, state, setting, KnowledgeView(self.knowledge, self.names, self.services.policy, speaker), now
        )

    def _detect(self, heard: Sequence[str], scene: Scene, given: Sequence[str] | None = None) -> Detection:
        question = scene.state.question if scene.setting.role == "user" else None
        return self.stages.detector.detect(
            heard, awaiting=question.awaiting if question else None, now=scene.now, given=given
        )

    def _link(self, detection: Detection, scene: Scene) -> list[Reference]:
        references = self.stages.linker.link(detection, scene.setting)
        # The speaker's own name is not screened: what they may see depends on who they turn out to be.
        introduced = next((speaker_of(one) for one in references if one.span.form == "speaker"), None)
        if (
            introduced
            and self.services.trust_spoken_names
            and not scene.state.visit.user
            and scene.setting.role == "user"
        ):
            scene.knowledge.speaker = introduced
        return [one if one.span.form == "speaker" else scene.knowledge.screened(one) for one in references]

    def _context(
        self, scene: Scene, relevant: Callable[[Sequence[Entity]], Sequence[Fact]], said: str | None = None
    ) -> Context:
        last_changes = partial(self.dialogues.last_changes, scene.head.dialogue)
        return Context(
            Request("other"),
            scene.knowledge,
            scene.now,
            scene.state,
            scene.setting,
            self.services,
            relevant,
            cache(partial(self.history, scene, said)),
            last_changes,
        )

    def _timed_facts(self, timed: Stopwatch, scene: Scene, said: str, named: Sequence[Entity]) -> list[Fact]:
        with timed("retrieve"):
            return self.relevant_facts(scene, named, self.history(scene, said))

    def _timed_ranking(
        self, timed: Stopwatch, scene: Scene, references: Sequence[Reference], said: str, replies: Sequence[str]
    ) -> list[float]:
        with timed("rank"):
            return self.rank(replies, scene, references, said)


def mentioned_entities(setting: Setting, named: Sequence[Entity] = ()) -> dict[Entity, int]:
    """Nearest first, each with its distance from the newest utterance, which names `named` if it is not stored yet."""
    mentioned = dict.fromkeys(named, 2)
    for mention in setting.recent:
        for entity in mention.entities:
            mentioned.setdefault(entity, mention.distance + bool(named))
    return dict(list(mentioned.items())[:_SEEDS])


def _turn(response: Response, mentions: tuple[Mention, ...], timings: dict[str, float]) -> Turn:
    replies, question = response.replies, response.state.question
    return Turn(
        response.text,
        response.outcome,
        mentions,
        tuple(dict.fromkeys(fact for reply in replies for fact in reply.facts)),
        tuple(dict.fromkeys(answer for reply in replies for answer in reply.answers)),
        tuple(change for reply in replies for change in reply.changes),
        tuple(request.to_act() for request in response.requests),
        question.awaiting if question else None,
        question.options if question else (),
        tuple(response.candidates),
        timings,
        next((reply.attention for reply in replies if reply.attention), None),
    )


def _author(response: Response, scene: Scene) -> Authorship | None:
    reply = next((reply for reply in response.replies if reply.changes), None)
    speaker = scene.knowledge.speaker
    return Authorship(speaker, scene.head.length, reply.undoes) if reply and speaker else None
