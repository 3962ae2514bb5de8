"""What a pass over the facts shows, made by the store or over the facts that a policy has passed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from graphturn.query.kinds import RelationSets, is_kindless
from graphturn.store.database import Reader, Row
from graphturn.store.keys import Keys
from graphturn.store.qualifiers import CORRECTED_SLOT
from graphturn.store.tallies import Profile

# A relation's values are parted by the length of their names, and each part gives its first and its last.
_PARTS = 3


class Examples(NamedTuple):
    """Some objects of one relation, for subjects of one profile's kinds and type."""

    relation: str
    stored_kinds: str
    type: str
    names: tuple[str, ...]


class StoredSurvey:
    """For one revision of the graph. Each pass is made when it is first needed."""

    def __init__(self, reader: Reader, keys: Keys) -> None:
        self._run: Callable[..., list[Row]] = cache(
            lambda query, **given: reader.run(
                f"survey/{query}",
                namespace=keys.namespace,
                **{name: list(own) if isinstance(own, tuple) else own for name, own in given.items()},
            )
        )

    def relation_sets(self, *, outgoing: bool) -> RelationSets:
        sets: Counter[frozenset[str]] = Counter()
        for row in self._run("subjects" if outgoing else "objects"):
            sets[frozenset(row["relations"])] += row["entities"]
        return sets

    def stated_types(self, relations: tuple[str, ...]) -> Mapping[str, int]:
        return {row["name"]: row["entities"] for row in self._run("stated_types", relations=relations)}

    def examples(self) -> Iterable[Examples]:
        for row in self._run("examples", corrected=CORRECTED_SLOT):
            yield Examples(row["relation"], row["kinds"] or "", row["type"] or "", (row["first"], row["last"]))


class SeenFact(NamedTuple):
    subject: str  # a key
    subject_profile: Profile
    relation: str
    object: str
    object_profile: Profile
    object_name: str
    is_corrected: bool


class SeenSurvey:
    def __init__(self, facts: Sequence[SeenFact]) -> None:
        self._facts = [fact for fact in facts if not (fact.subject_profile.retired or fact.object_profile.retired)]
        self._sets: dict[bool, RelationSets] = {}

    def relation_sets(self, *, outgoing: bool) -> RelationSets:
        if outgoing not in self._sets:
            relations = defaultdict(set)
            for fact in self._facts:
                if is_kindless(fact.subject_profile if outgoing else fact.object_profile):
                    relations[fact.subject if outgoing else fact.object].add(fact.relation)
            self._sets[outgoing] = Counter(map(frozenset, relations.values()))
        return self._sets[outgoing]

    def stated_types(self, relations: tuple[str, ...]) -> Mapping[str, int]:
        typing = (fact for fact in self._facts if fact.relation in relations and is_kindless(fact.subject_profile))
        return Counter(name for name, _ in {(fact.object_name, fact.subject) for fact in typing})

    def examples(self) -> Iterable[Examples]:
        parts = defaultdict(list)
        for fact in (fact for fact in self._facts if not fact.is_corrected):
            subject, name = fact.subject_profile, fact.object_name
            parts[fact.relation, subject.stored_kinds, subject.type, len(name) % _PARTS].append(name)
        return (Examples(*part[:3], (min(names), max(names))) for part, names in parts.items())
