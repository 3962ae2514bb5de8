"""The graph as a query is checked against it: its kinds, and where each relation leads from each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from graphturn.core.english import article
from graphturn.core.errors import QueryError
from graphturn.core.tree import Hop
from graphturn.query.kinds import Kind, Kinds, is_kindless, names_of
from graphturn.store.knowledge import END, START
from graphturn.store.qualifiers import slots_of
from graphturn.store.tallies import FactSort, Profile, Tallies
from graphturn_loaders.headings import letters

EVENT_TIMES = {START: "begins", END: "finishes"}  # fields of an event, and the properties that hold them
_MOST_LISTED = 30


@dataclass(frozen=True)
class Leg:
    """A hop that fits the graph. Two that are equal lead to the same place from one start."""

    relation: str
    backward: bool
    kind: Kind | None
    when: str
    sorts: Mapping[FactSort, int] = field(compare=False)  # of the facts that it may follow

    def end(self, sort: FactSort) -> Profile:
        return sort.subject if self.backward else sort.object

    @cached_property
    def profiles(self) -> Counter[Profile]:
        profiles: Counter[Profile] = Counter()
        for sort, count in self.sorts.items():
            if not self.end(sort).retired and (not self.kind or self.end(sort) in self.kind.profiles):
                profiles[self.end(sort)] += count
        return profiles

    @cached_property
    def shapes(self) -> Counter[str]:
        shapes: Counter[str] = Counter()
        for sort, count in self.sorts.items():
            shapes[sort.shape] += count
        return shapes


class Route(NamedTuple):
    legs: tuple[Leg, ...]
    field: str | None  # of the entity that they lead to


class Passed(NamedTuple):
    """The addresses of what a policy lets a speaker see."""

    facts: Mapping[str, Collection[Any]]  # by relation
    entities: Collection[Any]


@dataclass
class Graph:
    tallies: Tallies
    kinds: Kinds
    passed: Passed | None = None

    @cached_property
    def sorts(self) -> dict[str, dict[FactSort, int]]:
        """By relation."""
        sorts: dict[str, dict[FactSort, int]] = defaultdict(dict)
        for sort, count in sorted(self.tallies.facts.items()):
            sorts[sort.relation][sort] = count
        return dict(sorts)

    @cached_property
    def profiles(self) -> Counter[Profile]:
        profiles: Counter[Profile] = Counter()
        for sort, count in self.tallies.entities.items():
            profiles[sort.profile] += count
        return profiles

    def kind(self, name: str) -> Kind:
        if kind := self.kinds.named(name):
            return kind
        raise QueryError(f"There is no kind {name!r:.80}.{_choices(name, names_of(self.profiles), 'There are')}")

    def spellings(self, name: str) -> list[str]:
        """The relations that a name may mean, the likest first."""
        return sorted(self._by_letters.get(letters(name) or name, ()), key=lambda one: one != name)

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        relations = defaultdict(list)
        for relation in self.sorts:
            relations[letters(relation) or relation].append(relation)
        return relations

    def field_shapes(self, profiles: Collection[Profile]) -> Counter[str]:
        shapes: Counter[str] = Counter()
        for sort, count in self.tallies.entities.items():
            shapes[sort.shape] += count if sort.profile in profiles else 0
        return +shapes

    def fields(self, profiles: Collection[Profile]) -> list[str]:
        times = [*EVENT_TIMES] if any(profile.type == "event" for profile in profiles) else []
        return sorted({*times, *(slot.name for shape in self.field_shapes(profiles) for slot in slots_of(shape))})

    def route(self, profiles: Collection[Profile], hops: tuple[Hop, ...]) -> Route:
        legs: list[Leg] = []
        for index, hop in enumerate(hops, 1):
            leg = self._leg(hop, profiles.__contains__)
            own = None if hop.backward else named_among(hop.relation, self.fields(profiles))
            if own and leg:
                raise QueryError(
                    f"{own!r} names some of these things, and is a fact of others. Ask of one kind at a time."
                )
            if own and index < len(hops):
                raise QueryError(f"{own!r} is a field, which leads nowhere. End the path with it.")
            if own:
                return Route(tuple(legs), own)
            legs.append(leg or self._leg_of_the_like(hop, profiles))
            profiles = legs[-1].profiles
        return Route(tuple(legs), None)

    def _leg(self, hop: Hop, starts_at: Callable[[Profile], bool]) -> Leg | None:
        kind = self.kind(hop.kind) if hop.kind else None
        for relation in self.spellings(hop.relation):
            held = self.sorts[relation].items()
            sorts = {sort: count for sort, count in held if starts_at(sort.object if hop.backward else sort.subject)}
            if (leg := Leg(relation, hop.backward, kind, hop.when, sorts)).profiles:
                return leg
        return None

    def _leg_of_the_like(self, hop: Hop, profiles: Collection[Profile]) -> Leg:
        """That these have no such fact is an answer, if others of their kind have. Otherwise the query is wrong."""
        kinds = names_of(profiles)
        any_kindless = any(not profile.kinds for profile in profiles)

        def is_alike(profile: Profile) -> bool:
            return not profile.kinds.isdisjoint(kinds) or (any_kindless and is_kindless(profile))

        if leg := self._leg(hop, is_alike):
            return leg
        these = " or ".join(f"{article(kind)} {kind}" for kind in kinds[:5]) if kinds and not any_kindless else "it"
        if hop.kind and self._leg(hop.model_copy(update={"kind": None}), is_alike):
            raise QueryError(f"From {these}, {hop.relation!r:.80} leads to no {hop.kind:.80}.")
        if self._leg(hop.model_copy(update={"backward": not hop.backward}), is_alike):
            remedy = 'Leave "backward" out' if hop.backward else 'Give the hop "backward": true'
            raise QueryError(f"From {these}, {hop.relation!r:.80} goes the other way. {remedy}.")
        ends = ((sort.relation, sort.object if hop.backward else sort.subject) for sort in self.tallies.facts)
        known = {relation for relation, end in ends if is_alike(end)}.union(
            [] if hop.backward else self.fields(profiles)
        )
        lack = f"Nothing has {these} as its" if hop.backward else f"{these.capitalize()} has no"
        raise QueryError(f"{lack} {hop.relation!r:.80}.{_choices(hop.relation, known, 'There is')}")


def named_among(name: str, names: Collection[str]) -> str | None:
    return name if name in names else next((one for one in sorted(names) if letters(one) == letters(name) != ""), None)


def qualifier_named(name: str, leg: Leg | None) -> str:
    if leg is None:
        raise QueryError(f"{name!r:.80} is asked of no fact. Give the path a hop.")
    names = {slot.name for shape in leg.shapes for slot in slots_of(shape)}
    if found := named_among(name, names):
        return found
    raise QueryError(f"No fact of {leg.relation!r} has the qualifier {name!r:.80}.{_choices(name, names, 'There is')}")


def _choices(name: str, known: Iterable[str], lead: str) -> str:
    listed = sorted(known)
    if near := get_close_matches(name[:200], listed, 1):
        return f" Did you mean {near[0]!r}?"
    more = ", and more" * (len(listed) > _MOST_LISTED)
    return f" {lead}: {', '.join(listed[:_MOST_LISTED])}{more}." if listed else ""
