"""Follows a question's path through the graph, one Cypher expansion a hop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from graphturn.questions.matching import ACCEPT, Reading, Step
from graphturn.results import Entity, Fact
from graphturn.retrieve.view import KnowledgeView
from graphturn.store.knowledge import END, START

# A step this far below the best one is another question, not another name for the same one.
_SYNONYM_MARGIN, _DIRECTION_MARGIN = 1.5, 3.0
_WIDEST, _EDGES_ON_THE_WAY = 400, 200
_LIKELY_LENGTH = log(0.15)


@dataclass(frozen=True)
class Path:
    starts: tuple[Entity, ...]
    steps: tuple[Step, ...]
    hops: tuple[tuple[Fact, ...], ...]
    score: float
    cut: bool

    @property
    def answers(self) -> list[Entity]:
        """Those that the most facts lead to come first."""
        support = Counter(_ends(fact, self.steps[-1])[1] for fact in self.hops[-1])
        return sorted(support, key=lambda entity: (-support[entity], entity.name, entity.key))

    def facts_to(self, answers: Sequence[Entity]) -> list[Fact]:
        """The facts on the way to these answers, from the start."""
        wanted, facts = set(answers), list[Fact]()
        for step, hop in zip(reversed(self.steps), reversed(self.hops), strict=True):
            used = [fact for fact in hop if _ends(fact, step)[1] in wanted]
            wanted, facts = {_ends(fact, step)[0] for fact in used}, used + facts
        return facts

    def chain_to(self, answer: Entity) -> list[Fact]:
        chain: list[Fact] = []
        for step, hop in zip(reversed(self.steps), reversed(self.hops), strict=True):
            chain.insert(0, next(fact for fact in hop if _ends(fact, step)[1] == answer))
            answer = _ends(chain[0], step)[0]
        return chain


def _ends(fact: Fact, step: Step) -> tuple[Entity, Entity]:
    return (fact.subject, fact.object) if step.forward else (fact.object, fact.subject)


def plausible(ranked: Sequence[tuple[Step, float]]) -> list[tuple[Step, float]]:
    """The best step, and those near enough to be what was meant where the graph lacks it."""
    best, top = ranked[0]
    near = [(step, logit) for step, logit in ranked[:6] if logit > max(ACCEPT, top - _SYNONYM_MARGIN)]
    reverse = [(step, logit) for step, logit in ranked if step == Step(best.relation, not best.forward) and logit > top - _DIRECTION_MARGIN]
    return list(dict.fromkeys([*near, *reverse])) if near else []


def follow(knowledge: KnowledgeView, starts: Sequence[Entity], readings: Sequence[Reading]) -> Path | None:
    """The path of the likeliest reading that the graph holds."""
    for reading in readings:
        if reading is readings[0] or reading.log_probability > _LIKELY_LENGTH:
            if path := _follow(knowledge, starts, [plausible(ranked) for ranked in reading.hops]):
                return path
    return None


def rivals(knowledge: KnowledgeView, path: Path, reading: Reading) -> list[Path]:
    """Other one-hop paths that fit the question about as well."""
    if len(path.steps) > 1 or len(reading.hops) > 1:
        return []
    others = [one for one in plausible(reading.hops[0]) if one[0].relation != path.steps[0].relation and one[1] > path.score - 0.5]
    return list(filter(None, (_follow(knowledge, path.starts, [[one]]) for one in others[:2])))


def _follow(knowledge: KnowledgeView, starts: Sequence[Entity], choices: Sequence[Sequence[tuple[Step, float]]]) -> Path | None:
    frontier, steps, hops, scores, cut = list(starts), [], [], [], False
    for number, options in enumerate(choices, 1):
        cap = 10_000 if number == len(choices) and len(frontier) < 10 else _EDGES_ON_THE_WAY
        for step, logit in options:
            facts, was_cut = knowledge.follow(frontier[:_WIDEST], step.relation, outgoing=step.forward, cap=cap)
            if step.relation in (START, END) and step.forward:
                facts += [fact for entry in knowledge.entries(frontier) for fact in entry.facts[:2] if fact.relation == step.relation]
            # "Films that share actors with X" does not mean X.
            if facts := [fact for fact in facts if number == 1 or _ends(fact, step)[1] not in starts]:
                cut |= was_cut or len(frontier) > _WIDEST
                frontier = list(dict.fromkeys(_ends(fact, step)[1] for fact in facts))
                steps.append(step)
                hops.append(tuple(facts))
                scores.append(logit)
                break
        else:
            return None
    return Path(tuple(starts), tuple(steps), tuple(hops), min(scores), cut)
