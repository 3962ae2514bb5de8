"""One turn, stage by stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from graphturn.caches import forgetting
from graphturn.commit import Committer
from graphturn.detect.spans import Detection, Detector
from graphturn.dialogue.context import Context, Services
from graphturn.dialogue.introductions import speaker_of, vetted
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
from graphturn.retrieve.view import KnowledgeView
from graphturn.scene import Scene, SceneReader
from graphturn.skills.talk import varied
from graphturn.stopwatch import Stopwatch
from graphturn.store.dialogues import DialogueStore, NewUtterance
from graphturn.store.knowledge import KnowledgeReader
from graphturn.transcribing import author_of, exchange, turn_of
from graphturn.understand.requests import Request, Understander, own_name


@dataclass(frozen=True)
class Stages:
    # These two look names up, so they are made for what each turn's speaker may see.
    detector: Callable[[KnowledgeView], Detector]
    linker: Callable[[KnowledgeView], Linker]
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

    @forgetting()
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
    ) -> Turn:
        stages, timed, said = self.stages, Stopwatch(), heard[0]
        with timed("read"):
            scene = self.scene(dialogue, now, user, turn_id=turn_id)
        if scene.head.repeated:
            return scene.head.repeated
        scene, detection, references = self._hear(heard, scene, timed)
        references = [_as_accepted(reference, scene.knowledge.speaker) for reference in references]
        with timed("understand"), needed("understander"):
            requests = stages.understander.understand(detection, references)
        # Skills read what they need. The subgraph is only extracted, and the ranker only run, if one is unsure.
        retrieve = timed.later("retrieve", partial(self._retrieve, scene, said))
        rank = timed.later("rank", partial(self.rank, scene=scene, references=references, said=said))
        with timed("propose"):  # and verify
            context = self._context(scene, retrieve, said)
            is_late = scene.question_lapsed or replying_to not in (None, scene.head.token)
            response = stages.manager.respond(requests, context, said, rank if stages.ranker else None, is_late=is_late)
        mentions = heard_mentions(references, response.requests)
        turn = turn_of(turn_id, response, mentions, timed.seconds)
        if commit:
            with timed("commit"):
                utterances = exchange(heard, mentions, response, turn, self.services.voice)
                author = author_of(response, scene)
                self.committer.commit(scene.head, turn_id, utterances, response.state, now, turn.changes, author)
        return turn

    @forgetting()
    def observe(
        self, heard: Sequence[str], dialogue: str, now: datetime, role: Role, given: Sequence[str] | None, token: str
    ) -> Utterance:
        scene = self.scene(dialogue, now, None, role=role, keep_visit=True)
        # Nothing is done in the speaker's name here, so "me" may link to the likeliest guess.
        guessed = scene.state.visit.speaker.entities if scene.state.visit.speaker else ()
        if len(guessed) == 1 and not scene.setting.speaker:
            scene = replace(scene, setting=replace(scene.setting, speaker=guessed[0]))
        scene, detection, references = self._hear(heard, scene, Stopwatch(), given)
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

    def _hear(
        self, heard: Sequence[str], scene: Scene, timed: Stopwatch, given: Sequence[str] | None = None
    ) -> tuple[Scene, Detection, list[Reference]]:
        """The mentions and their links. An introduction may change what can be seen, and so what the rest means."""
        detection, references = self._mentions(heard, scene, timed, given)
        introduced = [one for one in references if one.span.form == "speaker"]
        if not introduced or not self.services.hears_names or scene.state.visit.user or scene.setting.role != "user":
            return scene, detection, references
        own = scene.spoken_by(speaker_of(own_name(introduced)))
        if own.knowledge.hides and own.knowledge is not scene.knowledge:
            others = self._mentions(heard, own, timed, given)[1]
            apart = [one for one in others if not any(_overlap(one, name) for name in introduced)]
            references = sorted([*introduced, *apart], key=lambda one: one.span.start) if given is None else others
        return own, detection, references

    def _mentions(
        self, heard: Sequence[str], scene: Scene, timed: Stopwatch, given: Sequence[str] | None
    ) -> tuple[Detection, list[Reference]]:
        knowledge, question = scene.knowledge, scene.state.question if scene.setting.role == "user" else None
        with timed("detect"), needed("detector"):
            detection = self.stages.detector(knowledge).detect(
                heard, awaiting=question.awaiting if question else None, now=scene.now, given=given
            )
        with timed("link"):
            with needed("linker"):
                linked = map(knowledge.screened, self.stages.linker(knowledge).link(detection, scene.setting))
            starts = [word.start for word in detection.words if word.act not in (None, "introduce", "inform", "other")]
            return detection, [
                vetted(one, detection.text, knowledge, starts) if one.span.form == "speaker" else one for one in linked
            ]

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


def _overlap(one: Reference, other: Reference) -> bool:
    return one.span.start < other.span.end and other.span.start < one.span.end


def _as_accepted(reference: Reference, speaker: Entity | None) -> Reference:
    """The speaker's name, and "me", link to nobody but the one whom they were taken to be."""
    if reference.span.is_speaker:
        return reference.settled([speaker] if speaker in reference.entities and speaker else [])
    if reference.span.form != "speaker":
        return reference
    links = tuple(link for link in reference.links if link.entity == speaker and not reference.doubtful)
    return replace(reference, links=links, near=reference.near if links else reference.links or reference.near)
