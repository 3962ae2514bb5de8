"""Gives each turn of OpenDialKG its subgraph, from the engine's own store."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from graphturn.core.results import Entity, Fact
from graphturn.dialogue.skills.talk import MOST_FACTS
from graphturn.engine import Engine
from graphturn.query.subgraph import Subgraph, subgraph_of
from graphturn.reply.generator.generator import as_spoken
from graphturn.training.chats import Chat, Said, Triple
from graphturn.understand.claims.reading import ClaimReader, Sentence
from graphturn.understand.claims.relations import Relations
from graphturn.understand.claims.surroundings import Surroundings

_EDGES_PER_NODE, _LONGEST_REPLY = 10, 180
_SHARE_WITHOUT_FACTS = 0.03


@contextmanager
def opendialkg_engine(folder: Path, models: Path | None = None, device: str | None = None) -> Iterator[Engine]:
    with Engine.open(":memory:", models=models, device=device, idle_timeout=None) as engine:
        engine.load(folder / "triples.txt")
        yield engine


def around(engine: Engine, path: Sequence[Triple], depth: int) -> Subgraph:
    """Depth 0 is the labelled facts alone. They come first."""
    core = Subgraph.from_triples(path)
    seeds = [entity for entity in core.entities if not entity.datatype]
    return subgraph_of([*core.facts, *engine.subgraph(seeds, depth=depth, cap=_EDGES_PER_NODE, trimmed=True).facts])


def labelled_chats(
    engine: Engine, dialogues: Iterable[Sequence[Said]], depth: int, most_facts: int | None, random: Random
) -> Iterator[Chat]:
    """The agent's grounded replies as people wrote them, with the labelled facts and a sample of those around."""
    for dialogue in dialogues:
        for place, said in enumerate(dialogue):
            if said.by_agent and said.path:
                facts, labelled = list(around(engine, said.path, depth).facts), len(set(said.path))
                others = random.sample(facts[labelled:], len(facts) - labelled)
                chosen = [*facts[:labelled], *others][:most_facts]
                yield Chat(chosen, [earlier.text for earlier in dialogue[:place]], said.text)


def supported_chats(
    engine: Engine, dialogues: Iterable[Sequence[Said]], random: Random, last: int = 0
) -> Iterator[Chat]:
    """The agent's replies, cut to the sentences that the verifier passes, with their facts and a few more.

    People said much that the graph lacks, and a model that learns from that learns to invent. With `last`, only so
    many utterances at the end of each dialogue are used.
    """
    pipeline = engine._pipeline
    scene = pipeline.scene("", None)
    relations = Relations(scene.knowledge.schema, pipeline.services.voice)
    for dialogue in dialogues:
        earlier: list[Sequence[Entity]] = []
        history: list[str] = []
        for place, said in list(enumerate(dialogue))[-last - 2 if last else 0 :]:
            reader = ClaimReader(
                Surroundings(scene.knowledge, relations, earlier[:4]), "".join(history[-1:]), scene.now.date()
            )
            read = reader.read(said.text[:500])
            if said.by_agent and history and (not last or place >= len(dialogue) - last):
                near = [fact for own in scene.knowledge.around([*earlier, ()][0][:2], 300) for fact in own.facts]
                if chat := _supported(read, near, history, random):
                    yield chat
            earlier.insert(0, [entity for sentence in read for entity in sentence.named])
            history.append(said.text)


def _supported(read: Sequence[Sentence], near: Sequence[Fact], history: Sequence[str], random: Random) -> Chat | None:
    stated = list(dict.fromkeys(fact for sentence in read if sentence.supported for fact in sentence.facts))
    ends = {end for fact in stated for end in (fact.subject, fact.object)}
    kept = [sentence for sentence in read if sentence.supported and ends.issuperset(sentence.named)]
    stated = list(dict.fromkeys(fact for sentence in kept for fact in sentence.facts))
    reply = " ".join(_tidy(sentence) for sentence in kept)
    if (
        not reply
        or len(reply) > _LONGEST_REPLY
        or (not stated and (kept != read or random.random() > _SHARE_WITHOUT_FACTS))
    ):
        return None
    by_relation: dict[str, list[Fact]] = {}
    for fact in near:
        if fact not in stated:
            by_relation.setdefault(fact.relation, []).append(fact)
    others = [random.choice(own) for own in by_relation.values()]
    count = min(len(others), max(random.choice([0, MOST_FACTS, MOST_FACTS]) - len(stated), 0))
    return Chat(as_spoken([*stated, *random.sample(others, count)]), list(history[-2:]), reply)


def _tidy(sentence: Sentence) -> str:
    text = " ".join(sentence.text.replace('"', "").split()).rstrip(" ,")
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else "?" if sentence.is_question else ".")
