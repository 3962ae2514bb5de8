"""Follows a question's path through the graph, one Cypher expansion a hop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from graphturn.dialogue.context import Context
from graphturn.lexicon import LEXICON
from graphturn.names.schema import Step
from graphturn.questions.judging import Ranked, best_available, load_judge, margin_over_missing, step_features
from graphturn.questions.matching import ACCEPT, Reading, readings
from graphturn.results import Entity, Fact
from graphturn.wording.relations import stems

# A step this far below the best one is another question, not another name for the same one.
_SYNONYM_MARGIN, _DIRECTION_MARGIN = 1.5, 3.0
_RIVAL_MARGIN = 0.3
_WIDEST, _SAMPLED, _EDGES_ON_THE_WAY = 400, 8, 200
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
    def __init__(self, context: Context, question: str) -> None:
        self._knowledge, self._services, self._question = context.knowledge, context.services, question
        self.readings = readings(question, context.knowledge.schema, context.services.voice, context.services.models)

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
            own = self._knowledge.steps(frontier[:_SAMPLED])
            # Among many entities, the asked relation may be one that only a few have.
            own |= {ranked[0][0]} if len(frontier) > _SAMPLED else set()
            choice = best_available(ranked, own & {only} if only else own)
            if not choice or not self._accepted(choice, ranked, own, len(reading.hops)):
                return None
            step, cap = choice[0], 10_000 if number == len(reading.hops) and len(frontier) < 10 else _EDGES_ON_THE_WAY
            facts, was_cut = self._knowledge.follow(frontier[:_WIDEST], step.relation, outgoing=step.forward, cap=cap)
            # "Films that share actors with X" does not mean X.
            facts = [fact for fact in facts if number == 1 or _ends(fact, step)[1] not in starts]
            if not facts:
                return None
            cut |= was_cut or len(frontier) > _WIDEST
            frontier = list(dict.fromkeys(_ends(fact, step)[1] for fact in facts))
            steps.append(step)
            hops.append(tuple(facts))
            scores.append(choice[1])
        return Path(tuple(starts), tuple(steps), tuple(hops), min(scores), cut)

    def _accepted(self, choice: tuple[Step, float], ranked: Ranked, own: set[Step], length: int) -> bool:
        schema, services = self._knowledge.schema, self._services
        if length > 1:
            # Each further hop needs words of its own.
            enough = (
                sum(bool(stems(word)) for word in self._question.split() if word not in LEXICON.question_words)
                >= length - 1
            )
            return (
                enough and choice[1] > ACCEPT and margin_over_missing(choice[1], ranked, own, schema) > -_SYNONYM_MARGIN
            )
        features = step_features(self._question, choice, ranked, own, schema, services.voice)
        return services.models.shared(load_judge).probabilities([features])[0] > 0.5
