"""A part of the knowledge graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from graphturn.core.results import Entity, Fact, Result
from graphturn.core.voice import Voice, shipped_voice
from graphturn.ingest.editing import FactLike, unstored_facts
from graphturn.store.knowledge import Neighbours

EDGES_PER_NODE = 50
LONGEST_NAME = 100  # characters; a longer value is prose, such as a plot
_WIDEST_HOP, _FAR_VALUES = 2_000, 3


@dataclass(frozen=True)
class Subgraph(Result):
    entities: tuple[Entity, ...] = ()
    facts: tuple[Fact, ...] = ()
    truncated: bool = False  # a cap left facts out

    @classmethod
    def from_triples(cls, triples: Iterable[FactLike]) -> "Subgraph":
        """A subgraph with no store behind it."""
        return subgraph_of(unstored_facts(triples))

    def verbalize(self) -> str:
        """The text that the ranker reads: a sentence for each fact."""
        return " ".join(sentences(self.facts, shipped_voice()))


def subgraph_of(facts: Iterable[Fact], seeds: Iterable[Entity] = (), truncated: bool = False) -> Subgraph:
    distinct = tuple(dict.fromkeys(facts))
    ends = (end for fact in distinct for end in (fact.subject, fact.object))
    return Subgraph(tuple(dict.fromkeys((*seeds, *ends))), distinct, truncated)


def sentences(facts: Iterable[Fact], voice: Voice) -> list[str]:
    return [voice.state([fact]) for fact in facts]


class Neighbourhoods(Protocol):
    def around(self, entities: Sequence[Entity], cap: int | None) -> list[Neighbours]: ...


def expand(
    knowledge: Neighbourhoods, seeds: Sequence[Entity], depth: int, cap: int = EDGES_PER_NODE, *, trimmed: bool = False
) -> Subgraph:
    """The facts within `depth` hops. Each hop is one capped Cypher expansion of what the last one reached."""
    facts: list[Fact] = []
    reached, frontier, truncated = set(seeds), list(dict.fromkeys(seeds)), False
    for hop in range(depth):
        if not frontier:
            break
        found = knowledge.around(frontier[:_WIDEST_HOP], cap)
        truncated |= len(frontier) > _WIDEST_HOP or any(one.cut for one in found)
        new = [fact for one in found for fact in (_trimmed(one.facts) if trimmed and hop else one.facts)]
        truncated |= len(new) < sum(len(one.facts) for one in found)
        frontier = [
            end for end in dict.fromkeys(e for fact in new for e in (fact.subject, fact.object)) if end not in reached
        ]
        reached.update(frontier)
        facts += new
    return subgraph_of(facts, seeds, truncated)


def _trimmed(facts: Iterable[Fact]) -> list[Fact]:
    """The caps of Galetzka et al. beyond the first hop: three more values a relation, and no trivia."""
    by_relation: dict[str, list[Fact]] = {}
    for fact in facts:
        if len(fact.object.name) <= LONGEST_NAME and "trivia" not in fact.relation.lower():
            by_relation.setdefault(fact.relation, []).append(fact)
    return [fact for own in by_relation.values() for fact in own[:_FAR_VALUES]]
