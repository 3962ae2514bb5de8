"""Gives each turn of OpenDialKG its subgraph, from the engine's own store."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from graphturn.engine import Engine
from graphturn.query.subgraph import Subgraph, subgraph_of
from graphturn.training.chats import Chat, Said, Triple

_EDGES_PER_NODE = 10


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
