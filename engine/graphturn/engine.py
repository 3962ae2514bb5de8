"""The engine: what a program calls."""

import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from graphturn.core import arguments
from graphturn.core.caches import forgetting
from graphturn.core.checks import check_text
from graphturn.core.errors import GraphturnError, StoreError
from graphturn.core.policy import Policy
from graphturn.core.results import Entity, Role, Utterance, Verdict
from graphturn.core.turn import Turn
from graphturn.core.voice import Voice, shipped_voice
from graphturn.dialogue.arrival import SceneReader
from graphturn.dialogue.commit import Committer
from graphturn.dialogue.hearing import Hearing, own_detector, own_linker
from graphturn.dialogue.manager import Manager
from graphturn.dialogue.pipeline import Pipeline
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Services
from graphturn.dialogue.skills import AFTER_THE_DOMAIN, BEFORE_THE_DOMAIN
from graphturn.dialogue.teaching.handlers import NOTHING_TO_UNDO, teaching_handlers
from graphturn.dialogue.verifier import GraphVerifier, Verifier
from graphturn.dialogue.warming import warm_up
from graphturn.ingest.migration import migrate
from graphturn.ingest.staging import Progress
from graphturn.knowledge_base import KnowledgeBase
from graphturn.models.chat import ChatModel, Consultation, Endpoint
from graphturn.models.source import ModelSource
from graphturn.query.queries import Queries
from graphturn.query.strangers import Directory
from graphturn.query.witnesses import Witnesses
from graphturn.reception.desk import RECEPTION, RECEPTION_SKILLS
from graphturn.reply.estimator import Estimator, FactEstimator, NearestFacts
from graphturn.reply.generator.generator import Generator, GraphGenerator, decoding_named
from graphturn.reply.ranker import CrossEncoderRanker, Ranker
from graphturn.skill import Skill, handler_of
from graphturn.store import open_database
from graphturn.store.database import TIMEOUT_SECONDS
from graphturn.store.dialogues import DialogueStore, StaleError
from graphturn.store.keys import Keys
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.understand.examples import ExampleMatcher
from graphturn.understand.linking.coreference import NoResolver, RecencyResolver, Resolver
from graphturn.understand.linking.references import Linker
from graphturn.understand.mentions.spans import Detector
from graphturn.understand.reader.readers import Readers
from graphturn.understand.requests import Understander
from graphturn.understand.understander import TagUnderstander

T = TypeVar("T")

QUERY_SECONDS = 30
_ATTEMPTS = 50


class Engine(KnowledgeBase):
    """Talks about a knowledge graph. Create one with `Engine.open`; it is safe to share between threads."""

    @classmethod
    def open(
        cls,
        store: str | PathLike[str] | Any,
        *,
        auth: Any = None,
        database: str | None = None,
        store_timeout: timedelta | float = TIMEOUT_SECONDS,
        query_timeout: timedelta | float = QUERY_SECONDS,
        namespace: str = "default",
        timezone: str | tzinfo | None = None,
        skills: Iterable[Skill] = (),
        packs: Iterable[str | Path] = (),
        policy: Policy | None = None,
        read_only: bool = False,
        learn: bool = False,
        trust_spoken_names: bool | None = None,
        idle_timeout: timedelta | float | None = timedelta(minutes=10),
        models: str | Path | None = None,
        device: str | None = None,
        agent: str = "agent",
        detector: Detector | None = None,
        resolver: Resolver | Literal[False] | None = None,
        linker: Linker | None = None,
        understander: Understander | None = None,
        estimator: Estimator | Literal[False] | None = None,
        verifier: Verifier | None = None,
        ranker: Ranker | Literal[False] | None = None,
        generator: Generator | Literal[False] | None = None,
        chat_model: ChatModel | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        ids: Callable[[], str] = lambda: uuid.uuid4().hex,
        progress: Progress = lambda step, done, total: None,
    ) -> Self:
        """Opens or creates a store: a file, ":memory:", a Neo4j address or a `neo4j.Driver`. See docs/sdk.md."""
        keys, zone, source = Keys(namespace), arguments.zone(timezone), ModelSource(arguments.folder(models), device)
        packs, skills = arguments.several(packs), arguments.instances(skills, Skill, "skills")
        (policy,) = arguments.instances([policy or Policy()], Policy, "policy")
        voice, patience = (
            Voice(packs) if packs else shipped_voice(),
            None if idle_timeout is None else arguments.duration(idle_timeout, "idle_timeout"),
        )
        arguments.stages(detector=detector, linker=linker, understander=understander, verifier=verifier)
        arguments.stages(resolver=resolver, estimator=estimator, ranker=ranker, generator=generator, optional=True)
        chats = arguments.instances([] if chat_model is None else [chat_model], ChatModel, "chat_model")
        chat = Endpoint(chats[0]) if chats else None
        for template in filter(None, (skill.template for skill in skills)):
            voice.template(template)

        wait = arguments.duration(store_timeout, "store_timeout").total_seconds()
        query_seconds = arguments.duration(query_timeout, "query_timeout").total_seconds()
        opened = open_database(Path(store) if isinstance(store, PathLike) else store, auth, database, wait)
        try:
            migrate(opened, keys, zone, progress)
        except BaseException:
            opened.close()
            raise
        knowledge, dialogues = KnowledgeReader(opened, keys, zone), DialogueStore(opened, keys, zone)
        services = Services(
            voice=voice,
            models=source,
            readers=Readers(source, voice),
            dialogues=dialogues,
            estimator=NearestFacts() if estimator is False else estimator or FactEstimator(voice, source),
            generator=None if generator is False else generator or GraphGenerator(source, voice),
            chat=chat,
            domain=RECEPTION,
            policy=policy,
            read_only=read_only,
            learn=bool(learn),
            trust_spoken_names=None if trust_spoken_names is None else bool(trust_spoken_names),
            new_id=ids,
            agent=check_text(agent, "agent"),
        )
        resolving = NoResolver() if resolver is False else resolver or RecencyResolver()
        examples = ExampleMatcher({skill.own_act: skill.examples for skill in skills}, source)
        handlers = [
            *map(handler_of, skills),
            *BEFORE_THE_DOMAIN,
            *teaching_handlers(RECEPTION.jargon.writes),
            *RECEPTION_SKILLS,
            *AFTER_THE_DOMAIN,
            NOTHING_TO_UNDO,
        ]

        def now() -> datetime:
            return arguments.moment(clock(), zone)

        names = NameIndex(knowledge)
        queries = Queries(opened, knowledge, names, voice, query_seconds)
        pipeline = Pipeline(
            scene=SceneReader(knowledge, names, Witnesses(knowledge), queries, services, patience, now),
            hear=Hearing(
                lambda scene: detector or own_detector(scene),
                lambda scene: linker or own_linker(scene.knowledge, scene.services, resolving),
            ),
            understander=understander or TagUnderstander(examples, RECEPTION.jargon),
            manager=Manager(handlers, verifier or GraphVerifier()),
            ranker=None if ranker is False else ranker or CrossEncoderRanker(source),
            committer=Committer(opened, dialogues, keys, zone, RECEPTION),
        )
        return cls(opened, pipeline, queries, clock)

    def turn(
        self,
        text: str | Sequence[str],
        *,
        dialogue: str = "default",
        now: datetime | None = None,
        user: str | Entity | None = None,
        turn_id: str | None = None,
        commit: bool = True,
        replying_to: str | None = None,
    ) -> Turn:
        """Replies to one utterance: a string, or a speech recogniser's alternatives, best first.

        `replying_to` is the id of the turn that the speaker saw last. If there has been another, a yes does nothing.
        """
        pipeline, heard, dialogue = (
            self._pipeline,
            arguments.utterance(text),
            arguments.identifier(dialogue, "dialogue"),
        )
        moment = self._now(now)
        token = pipeline.services.new_id() if turn_id is None else arguments.identifier(turn_id, "turn_id")
        seen = None if replying_to is None else arguments.identifier(replying_to, "replying_to")
        chat = Consultation(pipeline.services.chat) if pipeline.services.chat else None

        def attempt() -> Turn:
            try:
                return pipeline.turn(heard, dialogue, moment, user, token, commit=commit, replying_to=seen, chat=chat)
            finally:
                if chat:
                    chat.close()

        return _until_fresh(attempt, dialogue)

    def observe(
        self,
        text: str | Sequence[str],
        *,
        dialogue: str,
        role: Role = "user",
        mentions: Sequence[str] | None = None,
        now: datetime | None = None,
    ) -> Utterance:
        """Records and links an utterance without replying."""
        pipeline, heard, dialogue = (
            self._pipeline,
            arguments.utterance(text),
            arguments.identifier(dialogue, "dialogue"),
        )
        if role not in ("user", "agent"):
            raise GraphturnError(f'role is {role!r}. Use "user" or "agent".')
        given = None if mentions is None else arguments.texts(mentions, "mentions")
        moment, token = self._now(now), pipeline.services.new_id()
        return _until_fresh(lambda: pipeline.observe(heard, dialogue, moment, role, given, token), dialogue)

    @forgetting()
    def rank(self, responses: Sequence[str], *, dialogue: str) -> list[float]:
        """The ranker's score, from 0 to 1, for each response as the dialogue's next reply."""
        pipeline, replies = self._pipeline, arguments.texts(responses, "responses")
        if not pipeline.ranker:
            raise GraphturnError("This engine was opened with ranker=False. Open it without, to rank replies.")
        return pipeline.rank(replies, pipeline.scene(arguments.identifier(dialogue, "dialogue"), None, keep_visit=True))

    @forgetting()
    def generate(self, *, dialogue: str, decoding: str = "beam", seed: int | None = None) -> str:
        """The generator's next reply, unchecked and unrecorded. `decoding` is "beam", or "top_k" to sample."""
        pipeline, way = self._pipeline, decoding_named(decoding)
        if not pipeline.services.generator:
            raise GraphturnError("This engine was opened with generator=False. Open it without, to generate replies.")
        scene = pipeline.scene(arguments.identifier(dialogue, "dialogue"), None, keep_visit=True)
        return pipeline.generate(scene, way, None if seed is None else arguments.whole_number(seed, "seed", 0))

    @forgetting()
    def check(self, text: str, *, dialogue: str, user: str | Entity | None = None) -> Verdict:
        """Whether the text, as the dialogue's next reply, would be true to the graph. Its claims say why."""
        pipeline, reply = self._pipeline, arguments.utterance([text])[0]
        scene = pipeline.scene(arguments.identifier(dialogue, "dialogue"), None, user, keep_visit=user is None)
        return pipeline.check(reply, scene if scene.head.length else replace(scene, now=self._now()))

    def history(self, dialogue: str) -> list[Utterance]:
        return self._pipeline.dialogues.history(arguments.identifier(dialogue, "dialogue"))

    def turns(self, dialogue: str) -> list[Turn]:
        return self._pipeline.dialogues.turns(arguments.identifier(dialogue, "dialogue"))

    def forget(self, dialogue: str) -> None:
        """Erases a dialogue. What it changed in the calendar or in facts stays."""
        self._pipeline.dialogues.forget(arguments.identifier(dialogue, "dialogue"))

    def forget_older_than(self, age: timedelta | float) -> int:
        """Erases each dialogue that has been silent for longer than `age`, and returns how many there were."""
        silence = arguments.duration(age, "age")
        return self._pipeline.dialogues.forget_before(self._now().timestamp() - silence.total_seconds())

    def close(self) -> None:
        super().close()
        if chat := self._live.services.chat:
            chat.close()

    def warm_up(self) -> None:
        """Loads the models and the names now, so that no turn waits for them."""
        warm_up(self._pipeline, self._now())

    def _outside_any_dialogue(self, user: str | Entity | None) -> Scene:
        return self._pipeline.scene("", self._now(), user)  # no dialogue can have that id

    def _for_strangers(self, directory: Directory | None) -> "Engine":
        """The same engine for speakers who may be anyone. A name counts only if the host said that it does."""
        pipeline = self._pipeline
        trust = bool(pipeline.services.trust_spoken_names)
        services = replace(pipeline.services, trust_spoken_names=trust, directory=directory)
        guarded = replace(pipeline, scene=replace(pipeline.scene, services=services))
        return Engine(self._database, guarded, self._queries, self._clock)


def _until_fresh(attempt: Callable[[], T], dialogue: str) -> T:
    for _ in range(_ATTEMPTS):
        try:
            return attempt()
        except StaleError:
            continue
    raise StoreError(f"The dialogue {dialogue!r} kept changing during this turn. Send its turns one at a time.")
