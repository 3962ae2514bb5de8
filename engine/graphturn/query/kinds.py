"""The kinds of a graph: those that its entities were given, and those that the relations of the others imply."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from graphturn.core.english import plural, relation_words, split_name
from graphturn.core.voice import Voice
from graphturn.store.tallies import FactSort, Profile, Tallies
from graphturn_loaders.headings import letters
from graphturn_loaders.nouns import singular

UNNAMED = "thing"
_TYPING = ("type", "kind", "class", "is a", "is an", "isa", "instance of", "has type")

RelationSets = Mapping[frozenset[str], int]


class Survey(Protocol):
    """What only a pass over the facts can tell of the entities that have no kind of their own."""

    def relation_sets(self, *, outgoing: bool) -> RelationSets:
        """How many of them have just these relations."""

    def stated_types(self, relations: tuple[str, ...]) -> Mapping[str, int]:
        """How many of them these relations lead to each name from."""


@dataclass(frozen=True)
class Inference:
    """An entity without a kind has this one if it has a fact of any of the relations."""

    relations: tuple[str, ...]
    outgoing: bool
    stated: str | None = None  # the name that the fact must lead to


@dataclass(frozen=True)
class Kind:
    name: str
    stored: frozenset[Profile]
    inference: Inference | None
    profiles: frozenset[Profile]  # that its members may have


def is_kindless(profile: Profile) -> bool:
    return not (profile.stored_kinds or profile.type or profile.retired)


def is_typing(relation: str) -> bool:
    return " ".join(split_name(relation)) in _TYPING


class Kinds:
    def __init__(self, tallies: Tallies, survey: Survey, voice: Voice) -> None:
        self._tallies, self._survey, self._voice = tallies, survey, voice
        self._live = [sort for sort in tallies.facts if not (sort.subject.retired or sort.object.retired)]
        self._of_kindless = {sort.relation for sort in self._live if is_kindless(sort.subject)}

    def named(self, name: str, *, must_be_stored: bool = False) -> Kind | None:
        """Whatever its case and punctuation, and also by its plural. The survey is made only if it may matter."""
        inferences = {} if must_be_stored else self._inferences_for(name)
        names = [*self._stored, *inferences]
        spellings: tuple[Callable[[str], str], ...] = (str, letters, lambda one: letters(plural(one)))
        wanted = (name, letters(name), letters(name))
        found = (
            one for spelt, own in zip(spellings, wanted, strict=True) for one in names if own and spelt(one) == own
        )
        return next((self._kind(one, inferences.get(one)) for one in found), None)

    @cached_property
    def all(self) -> list[Kind]:
        inferences = {**self._of_objects, **self._of_subjects, **self._stated}
        return [self._kind(name, inferences.get(name)) for name in sorted({*self._stored, *inferences})]

    def count(self, kind: Kind) -> int:
        stored = sum(count for sort, count in self._tallies.entities.items() if sort.profile in kind.stored)
        if not (inference := kind.inference):
            return stored
        if inference.stated:
            return stored + self._survey.stated_types(inference.relations)[inference.stated]
        return stored + _having(self._survey.relation_sets(outgoing=inference.outgoing), inference.relations)

    def at_end(self, sort: FactSort, *, of_subject: bool) -> frozenset[str]:
        """The kinds of one end of such facts."""
        profile = sort.subject if of_subject else sort.object
        if not is_kindless(profile):
            return profile.kinds
        return frozenset(self._implied.get((sort.relation, of_subject), [UNNAMED] * of_subject))

    @cached_property
    def _implied(self) -> dict[tuple[str, bool], list[str]]:
        implied = defaultdict(list)
        for kind in self.all:
            if kind.inference and not kind.inference.stated:
                for relation in kind.inference.relations:
                    implied[relation, kind.inference.outgoing].append(kind.name)
        return implied

    def _kind(self, name: str, inference: Inference | None) -> Kind:
        stored = frozenset(self._stored.get(name, ()))
        sorts = [sort for sort in self._live if inference and sort.relation in inference.relations]
        ends = (sort.subject if inference and inference.outgoing else sort.object for sort in sorts)
        return Kind(name, stored, inference, stored.union(filter(is_kindless, ends)))

    @cached_property
    def _stored(self) -> dict[str, set[Profile]]:
        stored = defaultdict(set)
        for profile in sorted({sort.profile for sort in self._tallies.entities}):
            for kind in sorted(profile.kinds):
                stored[kind].add(profile)
        return stored

    @cached_property
    def _stated(self) -> dict[str, Inference]:
        """As in `Nordlys|is a|ship`."""
        relations = tuple(sorted(filter(is_typing, self._of_kindless)))
        names = sorted(self._survey.stated_types(relations)) if relations else ()
        return {name: Inference(relations, True, name) for name in names}

    @cached_property
    def _of_objects(self) -> dict[str, Inference]:
        """What `directed_by` leads to is a director, and by its pack a person. A number is no kind of thing.

        A kind that entities were given gets no more in this way, or a column of countries would add to their table.
        """
        names: Counter[str] = Counter()
        for sort in self._live:
            if is_kindless(sort.object):
                names[sort.relation] += self._tallies.facts[sort] * (-1 if sort.object.datatype else 1)
        relations = defaultdict(list)
        for relation in sorted(+names):
            entry, noun = self._voice.entry(relation), self._voice.noun(relation)
            for name in {entry and entry.object, noun and singular(noun)} - {None}:
                relations[str(name)].append(relation)
        return {name: Inference(tuple(own), False) for name, own in relations.items() if name not in self._stored}

    @cached_property
    def _telling(self) -> dict[str, list[str]]:
        """The relations that only one kind of thing has, as a pack says."""
        telling = defaultdict(list)
        for relation in sorted(self._of_kindless):
            if (entry := self._voice.entry(relation)) and entry.subject and entry.telling:
                telling[entry.subject].append(relation)
        return telling

    def _inferences_for(self, name: str) -> dict[str, Inference]:
        return {**self._of_objects, **(self._of_subjects if self._may_name_subjects(name) else {}), **self._stated}

    def _may_name_subjects(self, name: str) -> bool:
        names = [letters(form) for kind in self._telling for form in (kind, plural(kind))]
        return letters(name) in names or letters(name).startswith(UNNAMED)

    @cached_property
    def _of_subjects(self) -> dict[str, Inference]:
        """Relations belong to one kind where most subjects of one have another. The commonest leads."""
        sets = self._survey.relation_sets(outgoing=True) if self._of_kindless else {}
        with_relation: dict[str, dict[frozenset[str], int]] = defaultdict(dict)
        for relations, count in sets.items():
            for relation in relations:
                with_relation[relation][relations] = count
        sizes = {relation: sum(own.values()) for relation, own in with_relation.items()}
        left = [one for one in sorted(sizes, key=lambda one: (-sizes[one], one)) if not is_typing(one)]
        seeds, kinds = dict(self._telling), {}
        while left:
            name, leading = seeds.popitem() if seeds else (f"{UNNAMED} with {relation_words(left[0]).words}", left[:1])
            own = [one for one in left if 2 * _having(with_relation[one], leading) > sizes[one]]
            kinds[name], left = (
                Inference(tuple(sorted({*leading, *own})), True),
                [one for one in left if one not in own],
            )
        return kinds


def _having(sets: RelationSets, relations: Collection[str]) -> int:
    return sum(count for own, count in sets.items() if not own.isdisjoint(relations))


def names_of(profiles: Iterable[Profile]) -> list[str]:
    return sorted({kind for profile in profiles for kind in profile.kinds})
