"""One turn, stage by stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from graphturn.commit import Committer
from graphturn.detect.spans import Detection, Detector
from graphturn.dialogue.context import Context, Services, speaker_of
from graphturn.dialogue.manager import Manager
from graphturn.dialogue.observing import observed_state
from graphturn.dialogue.recording import heard_mentions
from graphturn.dialogue.replies import Proposal
from graphturn.generate.generator import Decoding, Prompt
from graphturn.link.references import Linker, Reference
from graphturn.models.failures import dispensable, needed
from graphturn.names.index import NameIndex
from graphturn.rank import Ranker
from graphturn.results import Entity, Fact, Role, Turn, Utterance, Verdict
from graphturn.retrieve.estimator import Estimator
from graphturn.retrieve.subgraph import expand, sentences
from graphturn.scene import Scene, SceneReader
from graphturn.skills.talk import varied
from graphturn.stopwatch import Stopwatch
from graphturn.store.dialogues import DialogueStore, NewUtterance
from graphturn.store.knowledge import KnowledgeReader
from graphturn.transcribing import author_of, exchange, turn_of
from graphturn.understand.requests import Request, Understander


@dataclass(frozen=True)
class Stages:
    detector: Detector
    linker: Linker
    understander: Understander
    estimator: Estimator
    manager: Manager
    ranker: Ranker | None


@dataclass(frozen=True)
class Pipeline:
    stages: Stages
    knowledge: KnowledgeReader
    names: NameIndex
    dialogues: DialogueStore
    committer: Committer
    services: Services
    scene: SceneReader

    def turn(
        self,
        heard: Sequence[str],
        dialogue: str,
        now: datetime,
        user: Entity | str | None,
        turn_id: str,
        *,
        commit: bool,
    ) -> Turn:
        stages, timed, said = self.stages, Stopwatch(), heard[0]
        with timed("read"):
            scene = self.scene(dialogue, now, user, turn_id=turn_id)
        if scene.head.repeated:
            return scene.head.repeated
        with timed("detect"):
            detection = self._detect(heard, scene)
        with timed("link"):
            references = self._link(detection, scene)
        with timed("understand"), needed("understander"):
            requests = stages.understander.understand(detection, references)
        # Skills read what they need. The subgraph is only extracted, and the ranker only run, if one is unsure.
        retrieve = timed.later("retrieve", partial(self._retrieve, scene, said))
        rank = timed.later("rank", partial(self.rank, scene=scene, references=references, said=said))
        with timed("propose"):  # and verify
            context = self._context(scene, retrieve, said)
            response = stages.manager.respond(requests, context, said, rank if stages.ranker else None)
        mentions = heard_mentions(references, response.requests)
        turn = turn_of(response, mentions, timed.seconds)
        if commit:
            with timed("commit"):
                utterances = exchange(heard, mentions, response, turn, turn_id, self.services.voice)
                author = author_of(response, scene)
                self.committer.commit(scene.head, turn_id, utterances, response.state, now, turn.changes, author)
        return turn

    def observe(
        self, heard: Sequence[str], dialogue: str, now: datetime, role: Role, given: Sequence[str] | None, token: str
    ) -> Utterance:
        scene = self.scene(dialogue, now, None, role=role, keep_visit=True)
        detection = self._detect(heard, scene, given)
        references = self._link(detection, scene)
        with needed("understander"):
            requests = self.stages.understander.understand(detection, references) if role == "user" else []
        state = observed_state(requests, references, self._context(scene, lambda _: (), heard[0]), heard[0])
        mentions = heard_mentions(references if given is None else references[: len(given)], ())
        utterance = NewUtterance(role, heard[0], mentions, heard[1:], [request.to_act() for request in requests])
        self.committer.commit(scene.head, token, [utterance], state, now)
        return Utterance(heard[0], role, tuple(one.mention for one in mentions), now, tuple(heard[1:]))

    @needed("ranker")
    def rank(
        self, replies: Sequence[str], scene: Scene, references: Sequence[Reference] = (), said: str | None = None
    ) -> list[float]:
        assert self.stages.ranker
        facts = self.relevant_facts(scene, [entity for one in references for entity in one.entities], said)
        return self.stages.ranker.rank(replies, sentences(facts, self.services.voice), scene.history(said))

    @needed("generator")
    def generate(self, scene: Scene, decoding: Decoding, seed: int | None) -> str:
        assert self.services.generator
        context = self.context_at(scene)
        facts = varied(context.relevant_facts(()), context)
        return self.services.generator.generate(Prompt(facts, context.history()), decoding, seed).replies[0]

    @needed("verifier")
    def check(self, text: str, scene: Scene) -> Verdict:
        return self.stages.manager.verifier.verify(Proposal(text, is_free_text=True), self.context_at(scene))

    def context_at(self, scene: Scene) -> Context:
        """For a reply that would follow the dialogue as it is stored."""
        return self._context(scene, partial(self.relevant_facts, scene))

    @needed("estimator")
    def relevant_facts(self, scene: Scene, named: Sequence[Entity] = (), said: str | None = None) -> list[Fact]:
        mentioned = scene.mentioned(named)
        return self.stages.estimator.select(expand(scene.knowledge, list(mentioned), 1), mentioned, scene.history(said))

    @needed("detector")
    def _detect(self, heard: Sequence[str], scene: Scene, given: Sequence[str] | None = None) -> Detection:
        question = scene.state.question if scene.setting.role == "user" else None
        return self.stages.detector.detect(
            heard, awaiting=question.awaiting if question else None, now=scene.now, given=given
        )

    @needed("linker")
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

    def _retrieve(self, scene: Scene, said: str, named: Sequence[Entity]) -> list[Fact]:
        with dispensable("estimator"):
            return self.relevant_facts(scene, named, said)
        return []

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
            partial(scene.history, said),
            last_changes,
        )
