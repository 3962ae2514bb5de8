"""The engine: what a program calls."""

import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import graphturn_loaders as loaders
from graphturn.core import arguments
from graphturn.core.caches import forgetting
from graphturn.core.checks import check_text
from graphturn.core.errors import GraphturnError, StoreError
from graphturn.core.policy import Policy
from graphturn.core.results import Entity, Event, Evidence, Fact, LoadReport, Role, Table, Utterance, Verdict
from graphturn.core.tree import Query
from graphturn.core.turn import Turn
from graphturn.core.voice import Voice, shipped_voice
from graphturn.dialogue.arrival import SceneReader
from graphturn.dialogue.commit import Committer
from graphturn.dialogue.hearing import Hearing, own_detector, own_linker
from graphturn.dialogue.manager import Manager
from graphturn.dialogue.pipeline import Pipeline
from graphturn.dialogue.services import Services
from graphturn.dialogue.skills import AFTER_THE_DOMAIN, BEFORE_THE_DOMAIN
from graphturn.dialogue.teaching.handlers import NOTHING_TO_UNDO, teaching_handlers
from graphturn.dialogue.verifier import GraphVerifier, Verifier
from graphturn.dialogue.warming import warm_up
from graphturn.ingest.editing import FactLike, add_facts, remove_facts, resolve_facts
from graphturn.ingest.lookup import Lookup
from graphturn.ingest.migration import migrate
from graphturn.ingest.staging import Progress
from graphturn.ingest.transfer import Transfer
from graphturn.ingest.writer import write_knowledge
from graphturn.models.source import ModelSource
from graphturn.query.queries import CanSee, Queries
from graphturn.query.schema import Schema
from graphturn.query.strangers import Directory
from graphturn.query.subgraph import EDGES_PER_NODE, Subgraph, expand
from graphturn.query.witnesses import Witnesses
from graphturn.reception.desk import RECEPTION, RECEPTION_SKILLS
from graphturn.reply.estimator import Estimator, FactEstimator, NearestFacts
from graphturn.reply.generator.generator import Generator, GraphGenerator, decoding_named
from graphturn.reply.ranker import CrossEncoderRanker, Ranker
from graphturn.skill import Skill, handler_of
from graphturn.store import files_in_use, open_database
from graphturn.store.database import TIMEOUT_SECONDS, Database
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
from graphturn_loaders.options import Options

T = TypeVar("T")

QUERY_SECONDS = 30
_ATTEMPTS = 50


class Engine:
    """Talks about a knowledge graph. Create one with `Engine.open`; it is safe to share between threads."""

    def __init__(self, database: Database, pipeline: Pipeline, queries: Queries, clock: Callable[[], datetime]) -> None:
        self._database, self._live, self._queries, self._clock = database, pipeline, queries, clock
        self._lookup = Lookup(pipeline.names, pipeline.knowledge)
        self._keys, self._zone = pipeline.knowledge.keys, pipeline.knowledge.zone
        self._transfer = Transfer(database, self._keys, self._zone, self._lookup)
        self._closed = False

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

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Talking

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
        return _until_fresh(
            lambda: pipeline.turn(heard, dialogue, moment, user, token, commit=commit, replying_to=seen), dialogue
        )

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
    def check(self, text: str, *, dialogue: str) -> Verdict:
        """Whether the text, as the dialogue's next reply, would be true to the graph. Its claims say why."""
        pipeline, reply = self._pipeline, arguments.utterance([text])[0]
        scene = pipeline.scene(arguments.identifier(dialogue, "dialogue"), None, keep_visit=True)
        return pipeline.check(reply, scene if scene.head.length else replace(scene, now=self._now()))

    def history(self, dialogue: str) -> list[Utterance]:
        return self._pipeline.dialogues.history(arguments.identifier(dialogue, "dialogue"))

    def turns(self, dialogue: str) -> list[Turn]:
        return self._pipeline.dialogues.turns(arguments.identifier(dialogue, "dialogue"))

    def forget(self, dialogue: str) -> None:
        """Erases a dialogue. What it changed in the calendar stays."""
        self._pipeline.dialogues.forget(arguments.identifier(dialogue, "dialogue"))

    def forget_older_than(self, age: timedelta | float) -> int:
        """Erases each dialogue that has been silent for longer than `age`, and returns how many there were."""
        silence = arguments.duration(age, "age")
        return self._pipeline.dialogues.forget_before(self._now().timestamp() - silence.total_seconds())

    def warm_up(self) -> None:
        """Loads the models and the names now, so that no turn waits for them."""
        warm_up(self._pipeline, self._now())

    # Changing knowledge

    def load(
        self,
        path: str | PathLike[str] | Iterable[loaders.Record],
        *,
        format: str | None = None,
        source: str | None = None,
        replace: bool = False,
        mapping: str | PathLike[str] | Mapping[str, Any] | None = None,
        subset: loaders.Subset | None = None,
        window: Sequence[date | str] | None = None,
        language: str = "en",
        dates: str | None = None,
        auth: Any = None,
        strict: bool = False,
        dry_run: bool = False,
        progress: Progress = lambda step, done, total: None,
    ) -> LoadReport:
        """Loads a file, a folder, a Neo4j graph, or records. Everything is read and checked before the first write."""
        self._ensure_open()
        if auth is None and isinstance(path, str):
            auth = self._database.auth_for(path)
        options = Options(
            format, mapping, subset, window, language, dates, auth, self._zone, self._now(), files_in_use()
        )
        return self._transfer.load(
            path, options, source=source, replace=replace, strict=strict, dry_run=dry_run, progress=progress
        )

    def export(
        self,
        path: str | PathLike[str],
        *,
        format: str | None = None,
        progress: Progress = lambda step, done, total: None,
    ) -> None:
        """Writes the namespace in a form that `load` reads back whole; or its triples, or its calendar."""
        self._ensure_open()
        self._transfer.export(path, format, self._now(), progress)

    def add(self, facts: Iterable[FactLike], *, source: str | None = None, replace: bool = False) -> None:
        """Adds facts in one step. With `replace`, they become the subject's only values of their relation."""
        resolved, name = self._resolved(facts), "added" if source is None else check_text(source, "source")
        write_knowledge(
            self._database, self._keys, self._zone, lambda writer: add_facts(writer, resolved, name, replace=replace)
        )

    def remove(self, facts: Iterable[FactLike]) -> None:
        """Removes facts, whatever their source. An entity goes with its last fact."""
        resolved = self._resolved(facts)
        write_knowledge(self._database, self._keys, self._zone, lambda writer: remove_facts(writer, resolved))

    # Reading knowledge

    @forgetting()
    def find(self, name: str) -> list[Entity]:
        """The entities that a name may mean, best first."""
        self._ensure_open()
        return self._lookup.find(name)

    def facts(self, entity: Entity | str) -> list[Fact]:
        """Every fact that has the entity as subject or object."""
        return self._pipeline.knowledge.around([self._lookup.one(entity)], None)[0].facts

    def subgraph(
        self, entities: Iterable[Entity | str], *, depth: int = 1, cap: int = EDGES_PER_NODE, trimmed: bool = False
    ) -> Subgraph:
        """The facts within `depth` hops, at most `cap` for each entity. `trimmed` keeps few beyond the first hop."""
        knowledge = self._pipeline.knowledge
        seeds = [self._lookup.one(entity) for entity in arguments.several(entities)]
        depth, cap = arguments.whole_number(depth, "depth", 0), arguments.whole_number(cap, "cap", 1)
        return expand(knowledge, seeds, depth, cap, trimmed=trimmed)

    def events(self, *, person: Entity | str | None = None, day: date | str | None = None) -> list[Event]:
        """The calendar, earliest first, without cancelled events. `day` is in the engine's zone."""
        knowledge = self._pipeline.knowledge
        owners = None if person is None else [self._lookup.person(person, "person")]
        since = None if day is None else datetime.combine(arguments.day(day, self._zone), time(), self._zone)
        return [entry.event for entry in knowledge.calendar(owners, since, since and since + timedelta(days=1))]

    @forgetting()
    def run(self, query: Query | Mapping[str, Any], *, user: str | Entity | None = None) -> Table:
        """The exact result of a query, over what the policy lets `user` see. See docs/queries.md."""
        can_see = self._sight_of(user)
        return self._queries.run(_as_query(query), self._now(), can_see)

    @forgetting()
    def evidence(
        self, query: Query | Mapping[str, Any], row: int = 0, *, most: int = 20, user: str | Entity | None = None
    ) -> Evidence:
        """How many facts a row of the query's result rests on, and up to `most` of them."""
        row, most = arguments.whole_number(row, "row", 0), arguments.whole_number(most, "most", 1)
        can_see = self._sight_of(user)
        return self._queries.evidence(_as_query(query), range(row, row + 1), most, self._now(), can_see)

    @forgetting()
    def explain(self, query: Query | Mapping[str, Any]) -> str:
        """The query's Cypher with its values written in, for Neo4j Browser. The policy is no part of it."""
        self._ensure_open()
        return self._queries.explain(_as_query(query), self._now())

    @forgetting()
    def schema(self, *, user: str | Entity | None = None) -> Schema:
        """The kinds and relations that the policy lets `user` know of."""
        return self._queries.schema(self._sight_of(user))

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
        """Runs your own Cypher on the whole database. The schema and the dialect may change between releases."""
        self._ensure_open()
        return self._database.query(check_text(cypher, "The query"), parameters or {})

    def _for_strangers(self, directory: Directory) -> "Engine":
        """The same engine for speakers who may be anyone. A name counts only if the host said that it does."""
        pipeline = self._pipeline
        trust = bool(pipeline.services.trust_spoken_names)
        services = replace(pipeline.services, trust_spoken_names=trust, directory=directory)
        guarded = replace(pipeline, scene=replace(pipeline.scene, services=services))
        return Engine(self._database, guarded, self._queries, self._clock)

    @property
    def _pipeline(self) -> Pipeline:
        self._ensure_open()
        return self._live

    def _sight_of(self, user: str | Entity | None) -> CanSee:
        pipeline = self._pipeline
        if user is not None or pipeline.services.directory:
            pipeline.names.catch_up()
        speaker, can_see = None if user is None else self._lookup.known_person(user, "user"), pipeline.scene.sight()
        return (lambda fact: can_see(fact, speaker)) if can_see else None

    def _now(self, given: datetime | None = None) -> datetime:
        return arguments.moment(given or self._clock(), self._zone)

    def _ensure_open(self) -> None:
        if self._closed:
            raise StoreError("This engine is closed. Open a new one with Engine.open.")

    def _resolved(self, facts: Iterable[FactLike]) -> list[Fact]:
        names = self._pipeline.names
        names.catch_up()
        return resolve_facts(names, arguments.several(facts))


def _as_query(given: Query | Mapping[str, Any]) -> Query:
    return given if isinstance(given, Query) else Query.from_dict(given)


def _until_fresh(attempt: Callable[[], T], dialogue: str) -> T:
    for _ in range(_ATTEMPTS):
        try:
            return attempt()
        except StaleError:
            continue
    raise StoreError(f"The dialogue {dialogue!r} kept changing during this turn. Send its turns one at a time.")
