"""One turn, stage by stage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from graphturn.core.caches import forgetting
from graphturn.core.results import Entity, Role, Utterance, Verdict
from graphturn.core.turn import Turn
from graphturn.dialogue.arrival import SceneReader
from graphturn.dialogue.commit import Committer
from graphturn.dialogue.hearing import Hearing, as_accepted, as_overheard
from graphturn.dialogue.manager import Manager
from graphturn.dialogue.observing import observed_state
from graphturn.dialogue.recording import heard_mentions
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Services
from graphturn.dialogue.stopwatch import Stopwatch
from graphturn.dialogue.talk.remarks import free_plan
from graphturn.dialogue.transcribing import deed_of, turn_of, utterances_of
from graphturn.models.blas import one_blas_thread
from graphturn.models.chat import Consultation
from graphturn.models.failures import needed
from graphturn.query.subgraph import sentences
from graphturn.reply.generator.generator import Decoding, Prompt
from graphturn.reply.ranker import Ranker
from graphturn.store.dialogues import DialogueStore, NewUtterance
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.understand.requests import Understander


@dataclass(frozen=True)
class Pipeline:
    scene: SceneReader
    hear: Hearing
    understander: Understander
    manager: Manager
    ranker: Ranker | None
    committer: Committer

    @property
    def services(self) -> Services:
        return self.scene.services

    @property
    def knowledge(self) -> KnowledgeReader:
        return self.scene.knowledge

    @property
    def names(self) -> NameIndex:
        return self.scene.names

    @property
    def dialogues(self) -> DialogueStore:
        return self.services.dialogues

    @forgetting()
    @one_blas_thread()
    def turn(
        self,
        heard: Sequence[str],
        dialogue: str,
        now: datetime,
        user: Entity | str | None,
        turn_id: str,
        *,
        commit: bool,
        replying_to: str | None = None,
        chat: Consultation | None = None,
    ) -> Turn:
        timed = Stopwatch()
        with timed("read"):
            scene = replace(self.scene(dialogue, now, user, turn_id=turn_id), said=heard[0], timed=timed, chat=chat)
        if scene.head.repeated:
            return scene.head.repeated
        scene, detection, references = self.hear(heard, scene)
        references = [as_accepted(reference, scene.speaker) for reference in references]
        scene = replace(scene, references=references)
        with timed("understand"), needed("understander"):
            requests = self.understander.understand(detection, references)
        # Skills read what they need. The subgraph is only extracted, and the ranker only run, if one is unsure.
        named = [entity for reference in references for entity in reference.entities]
        rank = timed.later("rank", partial(self._rank_proposals, scene=scene, named=named)) if self.ranker else None
        is_late = scene.question_lapsed or replying_to not in (None, scene.head.token)
        with timed("propose"):  # and verify
            response = self.manager.respond(requests, scene, heard[0], rank, is_late=is_late)
        mentions = heard_mentions(references, response.requests)
        turn = turn_of(turn_id, response, mentions, timed.seconds)
        if commit:
            with timed("commit"):
                utterances = utterances_of(heard, mentions, response, turn, self.services.voice)
                deed = deed_of(response, scene.head.length)
                self.committer.commit(scene.head, turn_id, utterances, response.state, now, deed)
        return turn

    @forgetting()
    def observe(
        self, heard: Sequence[str], dialogue: str, now: datetime, role: Role, given: Sequence[str] | None, token: str
    ) -> Utterance:
        scene = replace(self.scene(dialogue, now, None, role=role, keep_visit=True), said=heard[0])
        # Nothing is done in the speaker's name here, so "me" may link to the likeliest guess.
        guessed = scene.state.visit.speaker.entities if scene.state.visit.speaker else ()
        if len(guessed) == 1 and not scene.speaker:
            scene = replace(scene, setting=replace(scene.setting, speaker=guessed[0]))
        scene, detection, references = self.hear(heard, scene, given)
        with needed("understander"):
            requests = self.understander.understand(detection, references) if role == "user" else []
        state = observed_state(requests, references, scene, heard[0])
        recorded = [as_overheard(reference) for reference in references]
        mentions = heard_mentions(recorded if given is None else recorded[: len(given)], ())
        utterance = NewUtterance(role, heard[0], mentions, heard[1:], [request.to_act() for request in requests])
        self.committer.commit(scene.head, token, [utterance], state, now)
        return Utterance(heard[0], role, tuple(one.mention for one in mentions), now, tuple(heard[1:]))

    @needed("ranker")
    def rank(self, replies: Sequence[str], scene: Scene, named: Sequence[Entity] = ()) -> list[float]:
        assert self.ranker
        return self.ranker.rank(replies, sentences(scene.relevant_facts(named), self.services.voice), scene.history())

    @needed("ranker")
    def _rank_proposals(self, replies: Sequence[Proposal], scene: Scene, named: Sequence[Entity]) -> list[float]:
        """Wordings of one plan are held against its facts, and against the utterance that they answer."""
        assert self.ranker
        texts = [reply.text for reply in replies]
        if not all(reply.is_free_text for reply in replies):
            return self.rank(texts, scene, named)
        return self.ranker.rank(texts, sentences(replies[0].facts, self.services.voice), scene.history()[-1:])

    @needed("generator")
    def generate(self, scene: Scene, decoding: Decoding, seed: int | None) -> str:
        assert self.services.generator
        prompt = Prompt(free_plan(scene), scene.history())
        return self.services.generator.generate(prompt, decoding, seed).replies[0]

    @needed("verifier")
    def check(self, text: str, scene: Scene) -> Verdict:
        return self.manager.verifier.verify(Proposal(text, is_free_text=True), scene)
