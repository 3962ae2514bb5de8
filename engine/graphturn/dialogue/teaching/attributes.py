"""The relations that something may have, and how well some words name each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from graphturn.core.english import is_mutual, relation_words, stems
from graphturn.core.inflection import lemmas
from graphturn.core.results import Entity, Fact
from graphturn.core.text import Word, fold
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.teaching.vocabulary import SMALL
from graphturn.models.failures import needed
from graphturn.models.sentences import embed
from graphturn.models.thesaurus import load_thesaurus
from graphturn.understand.claims.relations import wordings
from graphturn.understand.claims.vocabulary import forms
from graphturn.understand.reader.finding import GraphFinder
from graphturn.understand.reader.outline import Item, Places

# How words name a relation: by all of a name, a phrase of the packs, a part of a name, or a word of like meaning.
WHOLE, PHRASE, PART, KINDRED = 1.0, 0.8, 0.6, 0.45
_LEAST_NEARNESS, _SHORTEST = 0.5, 3


class Way(NamedTuple):
    """A relation, and whether a statement's topic is its subject."""

    item: Item
    forward: bool

    @property
    def relation(self) -> str:
        return self.item.name

    @property
    def ends(self) -> Places:
        return self.item.ends if self.forward else self.item.starts

    def end(self, fact: Fact) -> Entity:
        return fact.object if self.forward else fact.subject


class Naming(NamedTuple):
    strength: float = 0
    words: frozenset[Word] = frozenset()  # that it accounts for
    does_the_object: bool | None = None  # whether they say what its object does, as "manages" does of `manager`


@dataclass
class Attributes:
    """Of the graph as the speaker may know it."""

    scene: Scene

    def __post_init__(self) -> None:
        knowledge = self.scene.knowledge
        self.outline = self.scene.services.readers.of(knowledge).outline
        self.finder = GraphFinder(knowledge.names, knowledge.reader)

    @cached_property
    def relations(self) -> list[Item]:
        """What an event has is the calendar's."""
        return [item for item in self.outline.items if item.sort == "relation" and item.owner != "event"]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for item in self.relations for name in _names(item) for word in name)

    def places(self, entity: Entity) -> Places:
        return self.finder.places([entity])[0]

    def ways(self, entity: Entity) -> list[Way]:
        """Those of others of its kind too. Of two with one name, that of its very kind."""
        own, ways = self.places(entity), dict[tuple[str, bool], Way]()
        for places in (self.outline.near(own), own):
            for item in self.relations:
                if not places.isdisjoint(item.starts):
                    ways[item.name, True] = Way(item, True)
                if not places.isdisjoint(item.ends) and item.value_type in ("thing", "name") and not item.is_flag:
                    ways[item.name, False] = Way(item, False)
        return [
            way
            for way in ways.values()
            if way.forward or not (is_mutual(way.relation) and (way.relation, True) in ways)
        ]

    def fields(self, entity: Entity) -> list[Item]:
        own = self.places(entity)
        return [item for item in self.outline.items if item.sort == "field" and not own.isdisjoint(item.starts)]

    def namings(self, items: Collection[Item], words: Sequence[Word], telling: Collection[Word]) -> dict[Item, Naming]:
        """The models are asked only where the relations' own words leave all of the telling ones out."""
        found = {item: self.naming(item, words) for item in items}
        is_of_another = any(word.text in self.words for word in telling)
        if telling and items and not is_of_another and all(one.words.isdisjoint(telling) for one in found.values()):
            for item in self._kindred(list(items), sorted(telling, key=lambda word: word.start)):
                found[item] = Naming(max(KINDRED, found[item].strength), found[item].words | set(telling))
        return found

    def naming(self, item: Item, words: Sequence[Word]) -> Naming:
        found = [*_by_name(item, words), *self._by_phrase(item, words)]
        if not found:
            return Naming()
        verb = relation_words(item.name).verb
        roles = (one.does_the_object for one in found if one.does_the_object is not None)
        role = next(roles, verb is None or verb.endswith(" by"))
        return Naming(max(one.strength for one in found), frozenset().union(*(one.words for one in found)), role)

    def links(self, item: Item) -> set[str]:
        """The small words that may state it, as "in" does a group."""
        return {link for one in wordings(item.name, self.scene.services.voice) for link in one.links}

    def _by_phrase(self, item: Item, words: Sequence[Word]) -> Iterator[Naming]:
        for wording in wordings(item.name, self.scene.services.voice):
            for phrases, role in ((wording.does, True), (wording.subject_does, False), (wording.cues, None)):
                for phrase in phrases:
                    runs = (words[start : start + len(phrase)] for start in range(len(words) - len(phrase) + 1))
                    for run in (run for run in runs if all(map(_stands_for, run, phrase))):
                        yield Naming(PHRASE, frozenset(run), role)

    @needed("reader")
    def _kindred(self, items: Sequence[Item], words: Sequence[Word]) -> list[Item]:
        models = self.scene.services.models
        thesaurus = models.shared(load_thesaurus)
        said = {place for word in words for place in thesaurus.places(word.text)}
        near = [item for item in items if any(said & thesaurus.neighbours(w) for name in _names(item) for w in name)]
        if near and not words[1:]:
            return near
        vectors = embed(models, [" ".join(word.text for word in words), *(item.words for item in items)])
        return [item for item, one in zip(items, vectors[1:] @ vectors[0], strict=True) if one >= _LEAST_NEARNESS]


def _stands_for(word: Word, listed: str) -> bool:
    """In any inflection, or cut short to what is no word, as "ext" is."""
    is_short_for = len(word.text) >= _SHORTEST and listed.startswith(word.text) and not lemmas(word.text)
    return listed in forms(word.text) or is_short_for


def _names(item: Item) -> list[list[str]]:
    names = ([word for word in fold(name) if word not in SMALL] for name in (item.words, *item.wordings))
    return [name for name in names if name]


def _by_name(item: Item, words: Sequence[Word]) -> Iterator[Naming]:
    for name in _names(item):
        found = [{word for word in words if _stands_for(word, own) or stems(word.text) & stems(own)} for own in name]
        if any(found):
            yield Naming(WHOLE if all(found) else PART, frozenset().union(*found))
