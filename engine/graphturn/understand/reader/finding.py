"""Looks an utterance's words up in the graph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import DamerauLevenshtein

from graphturn.core.inflection import lemmas
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import Named, NameIndex
from graphturn.store.tallies import Profile
from graphturn.understand.reader.outline import Places, end_of

_LONGEST_NAME, _SHORTEST_MISSPELT = 5, 4  # words of a name that one of them may stand for; letters


@dataclass(frozen=True)
class GraphFinder:
    names: NameIndex
    knowledge: KnowledgeReader
    is_common: Callable[[str], bool] = lambda word: False  # such a word alone is taken for no part of a name

    def exact(self, phrases: Sequence[Sequence[str]]) -> list[list[Named]]:
        return self.names.exact(phrases)

    def with_word(self, word: str) -> list[Entity]:
        if self.is_common(word):
            return []
        slips = int(len(word) >= _SHORTEST_MISSPELT and word.isalpha() and not lemmas(word))
        forms = sorted({word, word.removesuffix("s")})  # it may be a plural, or a possessive without its apostrophe

        def has_it(label: str) -> bool:
            parts = fold(label)
            distances = (DamerauLevenshtein.distance(form, one) for form in forms for one in parts)
            return len(parts) <= _LONGEST_NAME and min(distances, default=slips + 1) <= slips

        found = self.names.candidates([[one] for one in forms], 12)
        return [entity for entity, labels in found if any(map(has_it, labels))]

    def places(self, entities: Sequence[Entity]) -> list[Places]:
        keys = [self.knowledge.keys.entity(entity) for entity in entities]
        nodes = self.knowledge.nodes(keys)
        return [
            Profile.of(nodes.get(key, {})).kinds.union(end_of(name, is_subject=way) for name, way in relations)
            for key, relations in zip(keys, self.knowledge.relations(entities) if entities else [], strict=True)
        ]
