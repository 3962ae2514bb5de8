"""Follows a question's path through the graph, one Cypher expansion a hop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from graphturn.core.english import is_mutual, stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Step
from graphturn.dialogue.questions.judging import Case, Ranked, best_available, load_judge, margin_over_missing
from graphturn.dialogue.services import Services
from graphturn.query.view import MOST_FOLLOWED, SAMPLE, KnowledgeView
from graphturn.understand.matching import ACCEPT, Reading, readings

# A step this far below the best one is another question, not another name for the same one.
_SYNONYM_MARGIN, _DIRECTION_MARGIN = 1.5, 3.0
_RIVAL_MARGIN = 0.3
_WIDEST, _SAMPLED, _EDGES_ON_THE_WAY = 400, 8, 200
_LIKELY_LENGTH = log(0.15)


class Move(NamedTuple):
    """A fact, in the direction in which a path takes it."""

    start: Entity
    end: Entity
    fact: Fact

    @classmethod
    def along(cls, fact: Fact, *, forward: bool) -> "Move":
        return cls(fact.subject, fact.object, fact) if forward else cls(fact.object, fact.subject, fact)


@dataclass(frozen=True)
class Path:
    starts: tuple[Entity, ...]
    steps: tuple[Step, ...]
    hops: tuple[tuple[Move, ...], ...]
    score: float
    cut: bool
    total: int | None = None  # where the answers are only a sample of at least so many

    @property
    def answers(self) -> list[Entity]:
        """Those that the most facts lead to come first."""
        support = Counter(move.end for move in self.hops[-1])
        return sorted(support, key=lambda entity: (-support[entity], entity.name, entity.key))

    def facts_to(self, answers: Sequence[Entity]) -> list[Fact]:
        """The facts on the way to these answers, from the start."""
        wanted, facts = set(answers), list[Fact]()
        for hop in reversed(self.hops):
            used = [move for move in hop if move.end in wanted]
            wanted, facts = {move.start for move in used}, [move.fact for move in used] + facts
        return facts

    def chain_to(self, answer: Entity) -> list[Fact]:
        chain: list[Fact] = []
        for hop in reversed(self.hops):
            answer, _, fact = next(move for move in hop if move.end == answer)
            chain.insert(0, fact)
        return chain


def plausible(ranked: Ranked) -> list[Step]:
    """The best step and its near equals, in either direction, where any beats "none of these"."""
    near = [step for step, logit in ranked[:6] if logit > max(ACCEPT, ranked[0][1] - _SYNONYM_MARGIN)]
    reverse = [
        step
        for step, logit in ranked
        if near and step.relation == near[0].relation and logit > ranked[0][1] - _DIRECTION_MARGIN
    ]
    return list(dict.fromkeys([*near, *reverse]))


class Walker:
    def __init__(self, knowledge: KnowledgeView, services: Services, question: str) -> None:
        self._knowledge, self._services, self._question = knowledge, services, question
        self.readings = readings(question, knowledge.schema, services.voice, services.models)

    def follow(self, starts: Sequence[Entity]) -> Path | None:
        """The path of the likeliest reading that the graph holds."""
        likely = [one for one in self.readings if one is self.readings[0] or one.log_probability > _LIKELY_LENGTH]
        return next(filter(None, (self._walk(starts, reading) for reading in likely)), None)

    def rivals(self, path: Path) -> list[Path]:
        """Other one-hop paths that fit the question about as well."""
        (ranked, *further) = self.readings[0].hops
        if further or len(path.steps) > 1:
            return []
        others = [
            step
            for step, logit in ranked[:4]
            if step.relation != path.steps[0].relation and abs(logit - path.score) < _RIVAL_MARGIN
        ]
        found = (self._walk(path.starts, self.readings[0], only=step) for step in others[:2])
        return list(filter(None, found))

    def _walk(self, starts: Sequence[Entity], reading: Reading, only: Step | None = None) -> Path | None:
        frontier, steps, hops, scores, cut = list(starts), [], [], [], False
        for number, ranked in enumerate(reading.hops, 1):
            is_last = number == len(reading.hops)
            cap = MOST_FOLLOWED if is_last and len(frontier) < 10 else _EDGES_ON_THE_WAY
            # Where the best step leads somewhere, a longer path spares the query for the others.
            leads = (
                len(reading.hops) > 1
                and ranked[0][1] > ACCEPT
                and self._moves(frontier[:_WIDEST], ranked[0][0], cap)[0]
            )
            own = {ranked[0][0]} if leads else self._steps_from(frontier, ranked)
            choice = best_available(ranked, own & {only} if only else own)
            if not choice or (len(reading.hops) > 1 and not self._is_a_hop(choice[1], ranked, own, len(reading.hops))):
                return None
            step = choice[0]
            total = self._knowledge.too_many(starts[0]).get(step) if len(starts) == len(reading.hops) == 1 else None
            moves, was_cut = self._moves(frontier[:_WIDEST], step, SAMPLE if total else cap)
            # "Films that share actors with X" does not mean X.
            moves = [move for move in moves if number == 1 or move.end not in starts]
            if not moves:
                return None
            ends = [move.end for move in moves]
            if len(reading.hops) == 1 and not self._is_asked(Case(self._question, starts[0], step, ends, ranked, own)):
                return None
            cut |= was_cut or len(frontier) > _WIDEST
            frontier = list(dict.fromkeys(ends))
            steps.append(step)
            hops.append(tuple(moves))
            scores.append(choice[1])
        return Path(tuple(starts), tuple(steps), tuple(hops), min(scores), cut, total)

    def _steps_from(self, entities: Sequence[Entity], ranked: Ranked) -> set[Step]:
        own = self._knowledge.steps(entities[:_SAMPLED])
        own |= {Step(name, not forward) for name, forward in own if is_mutual(name)}
        # Among many entities, the asked relation may be one that only a few have.
        return own | {ranked[0][0]} if len(entities) > _SAMPLED else own

    def _moves(self, entities: Sequence[Entity], step: Step, cap: int) -> tuple[list[Move], bool]:
        moves: dict[tuple[Entity, Entity], Move] = {}
        cut = False
        for forward in (True, False) if is_mutual(step.relation) else (step.forward,):
            found = self._knowledge.follow(entities, step.relation, outgoing=forward, cap=cap)
            cut |= found.cut
            for fact in found.facts:
                move = Move.along(fact, forward=forward)
                moves.setdefault((move.start, move.end), move)
        return list(moves.values()), cut

    def _is_a_hop(self, logit: float, ranked: Ranked, own: set[Step], length: int) -> bool:
        # Each further hop needs words of its own.
        words = sum(bool(stems(word)) for word in self._question.split() if word not in LEXICON.question_words)
        margin = margin_over_missing(logit, ranked, own, self._knowledge.schema)
        return words >= length - 1 and logit > ACCEPT and margin > -_SYNONYM_MARGIN

    def _is_asked(self, case: Case) -> bool:
        services = self._services
        features = case.features(self._knowledge.schema, services.voice, services.models)
        return services.models.shared(load_judge).probabilities([features])[0] > 0.5
