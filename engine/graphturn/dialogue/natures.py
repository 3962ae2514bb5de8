"""What sort of thing an entity is, also in a graph that does not say."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from graphturn.core.english import plain_name
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import value_kind
from graphturn.core.talk_words import TALK
from graphturn.core.text import fold
from graphturn.dialogue.scene import Scene
from graphturn.query.kinds import is_typing
from graphturn.store.tallies import Profile
from graphturn.understand.claims.relations import Relations
from graphturn.understand.claims.vocabulary import forms

Nature = Literal["person", "work", "value"]

NEIGHBOURS = 200


class Natures:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._knowledge = scene, scene.knowledge

    @cached_property
    def relations(self) -> Relations:
        return Relations(self._knowledge.schema, self._scene.services.voice)

    def facts(self, entity: Entity) -> list[Fact]:
        return self._knowledge.around([entity], NEIGHBOURS)[0].facts

    def nature(self, entity: Entity) -> Nature:
        """A work is anything that has values and is no person: a wine too."""
        facts = self.facts(entity)
        own = [fact for fact in facts if fact.subject == entity]
        kinds = [self.relations.kind(fact, entity) for fact in facts]
        is_alive = any(plain_name(fact.relation) in TALK.of_people | TALK.gender_relations for fact in own)
        if entity.type != "person" and sum(self.is_a_credit(fact, fact.object) for fact in own) > 1 + is_alive:
            return "work"
        if entity.type == "person" or is_alive or kinds.count("person") > kinds.count("thing") + kinds.count("value"):
            return "person"
        return "value" if entity.datatype or not own or 2 * kinds.count("value") > len(facts) else "work"

    def is_a_credit(self, fact: Fact, person: Entity) -> bool:
        """Whether the fact says that they made a work, or were in it."""
        entry = self._scene.services.voice.entry(fact.relation, fact.subject)
        if fact.subject == person:
            return bool(entry and entry.object in TALK.sorts)
        return any(plain_name(fact.relation) in sort.has for sort in TALK.sorts.values()) or bool(
            entry and entry.object == "person" and entry.subject in TALK.sorts
        )

    def is_a_work(self, entity: Entity) -> bool:
        """Of a sort that people make: a film, a book, a song."""
        own = (fact for fact in self.facts(entity) if fact.subject == entity)
        return self.sort(entity) in TALK.sorts or any(self.is_a_credit(fact, fact.object) for fact in own)

    def is_also_a_year(self, entity: Entity) -> bool:
        """Plain triples have one node for the film 2012 and the year."""
        return value_kind(entity) == "year" and any(fact.object == entity for fact in self.facts(entity))

    def stored_kind(self, entity: Entity) -> str | None:
        reader = self._knowledge.reader
        key = reader.keys.entity(entity)
        kinds = Profile.of(reader.nodes([key]).get(key, {})).kinds
        return entity.type if entity.type in kinds else min(kinds, default=None)

    def sort(self, entity: Entity) -> str | None:
        """Film, book and so on, or the graph's own name for its kind."""
        if kind := self.stored_kind(entity):
            return sort_called(kind) or kind
        own = [fact for fact in self.facts(entity) if fact.subject == entity]
        relations = {plain_name(fact.relation) for fact in own}
        telling = (name for name, sort in TALK.sorts.items() if sort.telling and sort.has & relations)
        stated = (sort_called(fact.object.name) for fact in own if is_typing(fact.relation))
        return next(filter(None, (*telling, *stated)), None)

    def noun(self, entity: Entity) -> str:
        """As a plan for the generator has it."""
        if self.nature(entity) != "person":
            return self.sort(entity) or "thing"
        stated = (fact.object.name for fact in self.facts(entity) if plain_name(fact.relation) in TALK.gender_relations)
        called = (fold(one.span.text) for one in self._scene.request.references if entity in one.entities)
        return TALK.genders.get(next(stated, "").lower()) or next(filter(None, map(gender_in, called)), "person")


def sort_called(word: str) -> str | None:
    said = forms(word.lower())
    return next((name for name, sort in TALK.sorts.items() if not sort.words.isdisjoint(said)), None)


def gender_in(words: Sequence[str]) -> str | None:
    return next((name for name in ("man", "woman") if not TALK.pronouns[name].isdisjoint(words)), None)
