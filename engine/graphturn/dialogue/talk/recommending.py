"""Finds what to suggest: a query gives what meets the requirements, and paths from what is liked put it in order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from graphturn.core import tree
from graphturn.core.english import plain_name
from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Step, value_kind
from graphturn.core.talk_words import TALK
from graphturn.dialogue.natures import NEIGHBOURS, sort_called
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Requirement, Taste
from graphturn.dialogue.talk.limits import merit_relation
from graphturn.dialogue.talk.requirements import negated, of_a_kind, path_of
from graphturn.dialogue.talk.things import Things
from graphturn.query.kinds import is_typing
from graphturn.understand.claims.relations import wordings
from graphturn.understand.claims.short_names import short_name

_OWN_FACTS, _NEAREST, _COMPARED = 40, 150, 24


class Tie(NamedTuple):
    """A fact of something that is liked, which another thing may share."""

    fact: Fact
    liked: Entity
    weight: float
    fame: int  # how many have the value, if it is someone who made them


class Suggestion(NamedTuple):
    entity: Entity
    meets: Sequence[Fact]  # its facts that meet a requirement, the newest first
    shares: Sequence[tuple[Fact, Tie]]  # its facts that something liked has too, the most telling first


class Found(NamedTuple):
    suggestions: Sequence[Suggestion]  # the best first
    query: tree.Query
    waived: Sequence[Requirement]  # since nothing meets them as well
    rows: Sequence[Entity]


class Search:
    def __init__(self, scene: Scene, things: Things, taste: Taste, spoken_of: Sequence[Entity]) -> None:
        self._scene, self._things, self._taste, self._knowledge = scene, things, taste, scene.knowledge
        self._passed = self._knowledge.visible(list(dict.fromkeys([*taste.passed, *spoken_of])))
        self._passed *= "all" not in scene.request.cues  # a question on what someone has made, and no wish
        self._liked = self._knowledge.visible(taste.liked)
        self._rating = merit_relation(scene, TALK.limits["rating"])
        self._merit = merit_relation(scene, TALK.limits["fame"]) or self._rating
        sort = sort_called(taste.kind)
        self._of_the_sort = TALK.sorts[sort].has if sort else frozenset()
        unless = sort and TALK.sorts[sort].unless  # where a book and its film are one thing, their cast is no tie
        self._of_another_sort = TALK.sorts[unless].has if unless else frozenset()
        self._ties: dict[tuple[Step, Entity], Tie] = {}
        self._near = Counter[Entity]()
        for age, liked in enumerate(reversed(self._liked[-3:])):
            self._follow(liked, 0.3**age)

    def best(self, kind: tree.Query) -> Found | None:
        """Likings give way first, and then the oldest wishes. What is avoided or was just asked for never does."""
        kept, waived = list(self._taste.requirements), []
        if "lists" in self._scene.request.cues:  # a question, to which earlier wishes and mere likings do not apply
            kept = [one for one in kept if one.position == self._scene.setting.position]
            kept = [one for one in kept if not one.is_soft] or kept
        yielding = [one for one in kept if not one.is_avoided and one.position < self._scene.setting.position]
        fresh, cues = [one for one in kept if one.is_soft and one not in yielding], self._scene.request.cues
        has_a_wish = "similar" in cues or any(one not in (*fresh, *yielding) and not one.is_avoided for one in kept)
        yielding += [one for one in fresh if not one.values or one is not fresh[-1] or has_a_wish]
        for requirement in [None, *sorted(yielding, key=lambda one: not one.is_soft)]:
            if requirement:
                kept.remove(requirement)
                waived.append(requirement)
            if found := self._meeting(kind, kept):
                return self._taken_back(kind, found._replace(waived=waived), kept)
        return None

    def _taken_back(self, kind: tree.Query, found: Found, kept: Sequence[Requirement]) -> Found:
        """Not all that gave way need have stood in the way."""
        for one in reversed(found.waived[:-1]):
            if better := self._meeting(kind, [one, *kept]):
                kept, found = [one, *kept], better._replace(waived=[own for own in found.waived if own != one])
        return found

    def _meeting(self, kind: tree.Query, requirements: Sequence[Requirement]) -> Found | None:
        passed = tuple(map(tree.Named.model_validate, self._passed))
        tests = [one.query.where for one in requirements] + [kind.where]
        tests += [negated(tree.Membership(value=tree.ITSELF, among=passed))] if passed else []
        where = tree.AllOf(all=tuple(own)) if (own := [one for one in tests if one]) else None
        plain, is_led = tree.Query(kind=kind.kind, where=where), any(not one.is_avoided for one in requirements)
        near, anywhere = self._among_the_near(plain), self._by_merit(plain) if is_led or kind != tree.Query() else []
        for query in [*anywhere] if is_led and "similar" not in self._scene.request.cues else [*near, *anywhere]:
            with suppress(QueryError):  # a relation that a requirement names has gone, or things of this kind lack it
                rows = [row[0] for row in self._knowledge.run(query).rows if row[0]]
                if suggestions := self._ranked(rows, requirements):
                    return Found(suggestions, query, (), rows)
        return None

    def _among_the_near(self, query: tree.Query) -> list[tree.Query]:
        near = tuple(tree.Named.model_validate(entity) for entity, _ in self._near.most_common(_NEAREST))
        return [query.model_copy(update={"entities": near})] if near else []

    def _by_merit(self, query: tree.Query) -> list[tree.Query]:
        """And then without an order, which leaves out what has no such value."""
        orders = [(tree.Order(by=path_of(self._merit), descending=True),)] if self._merit else []
        return [
            query.model_copy(
                update={"order": order, "limit": None if "lists" in self._scene.request.cues else _COMPARED}
            )
            for order in (*orders, ())
        ]

    def _follow(self, liked: Entity, share: float) -> None:
        """A rare value, such as a director, counts for more than a genre."""
        by_step: dict[Step, list[Fact]] = {}
        for fact in self._things.facts(liked):
            entry = self._scene.services.voice.entry(fact.relation, fact.subject)
            is_dull = (entry and entry.object == "language") or plain_name(fact.relation) in TALK.gender_relations
            is_dull = is_dull or bool(is_typing(fact.relation) and sort_called(fact.object.name.lower()))
            if is_dull or value_kind(fact.object) or plain_name(fact.relation) in self._of_another_sort:
                continue
            by_step.setdefault(Step(fact.relation, fact.subject == liked), []).append(fact)
        for step, facts in by_step.items():
            ends = {_other(fact, liked): fact for fact in facts[: max(_OWN_FACTS // len(by_step), 4)]}
            known = 6 if wordings(step.relation, self._scene.services.voice) else 1  # a director beats a set designer
            others = self._knowledge.follow(list(ends), step.relation, outgoing=not step.forward, cap=NEIGHBOURS).facts
            pairs = [(one.object, one.subject) if step.forward else (one.subject, one.object) for one in others]
            for end, count in Counter(end for end, _ in pairs).items():
                weight = share * known
                fame = count * (step.forward and self._things.is_a_credit(ends[end], end) and share == 1)
                weight *= (
                    3 if plain_name(step.relation) in self._of_the_sort else 1
                )  # a book's author beats its film's cast
                rarity = count ** (-0.1 if fame else -0.5)
                self._ties.setdefault((step, end), Tie(ends[end], liked, weight * rarity / len(facts) ** 0.5, fame))
            for end, other in pairs:
                self._near[other] += self._ties[step, end].weight  # type: ignore[assignment]

    def _ranked(self, rows: Sequence[Entity], requirements: Sequence[Requirement]) -> list[Suggestion]:
        """A namesake of what was passed over is the same work, or too near it."""
        passed = set(map(_bare_name, self._passed))
        fresh = [one for one in rows if _bare_name(one) not in passed]
        fresh = sorted(fresh, key=lambda one: -self._near[one])[:_COMPARED]
        sizes = [len(own.facts) for own in self._knowledge.around(fresh, NEIGHBOURS)]
        wanted = self._things.nature(self._liked[-1]) if self._liked and not self._taste.kind else None
        suggestions = [
            self._explained(one, requirements)
            for one in fresh
            if self._things.nature(one) == (wanted or "work") or self._taste.kind
        ]
        known = {} if self._merit else dict(zip(fresh, sizes, strict=True))  # the best known has the most facts
        known |= dict.fromkeys(filter(self._things.is_also_a_year, known), 0)
        suggestions.sort(key=lambda one: (-round(self._worth(one), 3), -known.get(one.entity, 0)))
        return list({_bare_name(one.entity): one for one in reversed(suggestions)}.values())[::-1]

    def _worth(self, suggestion: Suggestion) -> float:
        """A poor film is no good suggestion, however near it is."""
        ratings = (fact.object.value for fact in self._things.facts(suggestion.entity) if fact.relation == self._rating)
        rating = next((float(one) for one in ratings if isinstance(one, int | float)), 1.0)
        return sum(tie.weight for _, tie in suggestion.shares) * rating**3

    def _explained(self, entity: Entity, requirements: Sequence[Requirement]) -> Suggestion:
        facts = [fact for fact in self._things.facts(entity) if fact.subject != fact.object]
        facts.sort(key=lambda fact: self._scene.services.voice.precedence(fact.relation))
        meets = [
            next((fact for fact in facts if _meets(fact, entity, one)), None)
            for one in reversed(requirements)
            if not one.is_avoided
        ]
        return Suggestion(entity, list(dict.fromkeys(filter(None, meets))), _shared(entity, facts, self._ties))


def kind_wanted(scene: Scene, things: Things, taste: Taste) -> tree.Query | None:
    """As was said, or else as what is liked. None if the graph cannot tell things of the kind that was said."""
    last = taste.liked[-1] if taste.liked else None
    if last and things.nature(last) == "person":
        return tree.Query()
    if taste.kind:
        return of_a_kind(scene, taste.kind)
    sort = last and things.sort(last)
    return (sort and of_a_kind(scene, sort)) or tree.Query()


def _bare_name(entity: Entity) -> str:
    return short_name(entity.name).casefold().removeprefix("the ")


def _other(fact: Fact, entity: Entity) -> Entity:
    return fact.object if fact.subject == entity else fact.subject


def _meets(fact: Fact, entity: Entity, requirement: Requirement) -> bool:
    return fact.relation in requirement.relations and (
        not requirement.values or _other(fact, entity) in requirement.values
    )


def _shared(entity: Entity, facts: Sequence[Fact], ties: Mapping[tuple[Step, Entity], Tie]) -> list[tuple[Fact, Tie]]:
    pairs = ((fact, ties.get((Step(fact.relation, fact.subject == entity), _other(fact, entity)))) for fact in facts)
    return sorted(
        ((fact, tie) for fact, tie in pairs if tie), key=lambda pair: -pair[1].weight * (1 + pair[1].fame) ** 0.3
    )
