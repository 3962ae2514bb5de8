"""A part of the knowledge graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from graphturn.knowledge.editing import FactLike, unstored_facts
from graphturn.results import Entity, Fact, Result
from graphturn.store.knowledge import Neighbours
from graphturn.wording.voice import Voice, shipped_voice

EDGES_PER_NODE = 50
_WIDEST_HOP = 2_000


@dataclass(frozen=True)
class Subgraph(Result):
    entities: tuple[Entity, ...] = ()
    facts: tuple[Fact, ...] = ()
    truncated: bool = False  # a cap left facts out

    @classmethod
    def of(cls, facts: Iterable[Fact], seeds: Iterable[Entity] = (), truncated: bool = False) -> "Subgraph":
        distinct = tuple(dict.fromkeys(facts))
        ends = (end for fact in distinct for end in (fact.subject, fact.object))
        return cls(tuple(dict.fromkeys((*seeds, *ends))), distinct, truncated)

    @classmethod
    def from_triples(cls, triples: Iterable[FactLike]) -> "Subgraph":
        """A subgraph with no store behind it."""
        return cls.of(unstored_facts(triples))

    def verbalize(self) -> str:
        """The text that the ranker reads: a sentence for each fact."""
        return " ".join(sentences(self.facts, shipped_voice()))


def sentences(facts: Iterable[Fact], voice: Voice) -> list[str]:
    return [voice.state([fact]) for fact in facts]


class Neighbourhoods(Protocol):
    def around(self, entities: Sequence[Entity], cap: int | None) -> list[Neighbours]: ...


def expand(knowledge: Neighbourhoods, seeds: Sequence[Entity], depth: int, cap: int = EDGES_PER_NODE) -> Subgraph:
    """The facts within `depth` hops. Each hop is one capped Cypher expansion of what the last one reached."""
    facts: list[Fact] = []
    reached, frontier, truncated = set(seeds), list(dict.fromkeys(seeds)), False
    for _ in range(depth):
        if not frontier:
            break
        found = knowledge.around(frontier[:_WIDEST_HOP], cap)
        truncated |= len(frontier) > _WIDEST_HOP or any(one.cut for one in found)
        new = [fact for one in found for fact in one.facts]
        frontier = [
            end for end in dict.fromkeys(e for fact in new for e in (fact.subject, fact.object)) if end not in reached
        ]
        reached.update(frontier)
        facts += new
    return Subgraph.of(facts, seeds, truncated)
