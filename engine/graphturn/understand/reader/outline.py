"""A graph as the reader knows it: the kinds and attributes that a reading can point at, and how they join."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeVar, cast

from graphturn.core.english import is_mutual, plain_name, stems
from graphturn.core.schema import Schema
from graphturn.core.voice import Voice
from graphturn.query.graph import EVENT_TIMES, Graph
from graphturn.query.schema import attributes, typed
from graphturn.store.columns import kind_pairs
from graphturn.store.qualifiers import is_corrected
from graphturn.store.tallies import FactSort, Profile
from graphturn_loaders.headings import letters

T = TypeVar("T")
Sort = Literal["kind", "relation", "field", "qualifier", "term", "unknown"]
# A place is where an entity may stand: in a kind, or else at one end of a relation.
Places = frozenset[str]

_MOST_SCANNED = 50_000  # things
_LEAST_SHARED = 0.03
_MOST_OWNERS = 12  # a relation of more kinds is one item for them all


def end_of(relation: str, *, is_subject: bool) -> str:
    return f"{'>' if is_subject else '<'}{relation}"


def is_kind(place: str) -> bool:
    return place[0] not in "<>"


@dataclass(frozen=True)
class Item:
    sort: Sort
    owner: str  # the kind that has it, if one does
    name: str
    relation: str = ""  # that a qualifier is of
    # "thing" for the rows of a kind, "name" for other entities, "year", or else as in `Schema`.
    value_type: str = field(default="thing", compare=False)
    unit: str | None = field(default=None, compare=False)
    starts: Places = field(default=frozenset(), compare=False)
    ends: Places = field(default=frozenset(), compare=False)
    wordings: tuple[str, ...] = field(default=(), compare=False)  # beside its name
    is_vast: bool = field(default=False, compare=False)  # whether a look at all of its values would take too long
    is_flag: bool = field(default=False, compare=False)  # whether its values say yes or no

    @property
    def label(self) -> str:
        return ".".join(filter(None, (self.owner, self.relation, self.name)))

    @property
    def words(self) -> str:
        return plain_name(self.name)

    @property
    def is_measure(self) -> bool:
        return self.value_type in ("number", "year", "date", "datetime")

    @property
    def is_mutual(self) -> bool:
        """Whether it holds both ways. A table's plain values have no facts of their own."""
        return self.sort == "relation" and is_mutual(self.name) and (not self.owner or self.value_type == "thing")

    def __repr__(self) -> str:
        return f"{{{self.label}}}"


UNKNOWN = Item("unknown", "", "?")


class Outline:
    def __init__(self, items: Iterable[Item], overlaps: Mapping[str, Iterable[str]]) -> None:
        """`overlaps` gives the other places in which the entities of one may stand."""
        self.items = tuple(items)
        self.overlaps = {place: frozenset(others) for place, others in overlaps.items()}

    def near(self, places: Iterable[str]) -> Places:
        return frozenset(places).union(*(self.overlaps.get(place, ()) for place in places))

    def named(self, label: str) -> list[Item]:
        """By its label, or else by its own name, whatever the case and the punctuation."""
        return (
            [UNKNOWN]
            if label == UNKNOWN.name
            else self._by_label.get(label) or self._by_letters.get(letters(label), [])
        )

    def relation_of(self, qualifier: Item) -> Item:
        return self._by_identity[Item("relation", qualifier.owner, qualifier.relation)]

    def named_alike(self, item: Item) -> list[Item]:
        return self._by_name[letters(item.name)]

    def named_with(self, roots: Iterable[str]) -> set[Item]:
        return {item for root in roots for item in self._by_root.get(root, ())}

    def plain_values_of(self, kinds: Iterable[str]) -> set[str]:
        """The places of the values, other than things, that these kinds have."""
        steps = (step for kind in kinds for step in self.leaving.get(kind, ()))
        return {place for item, backward in steps if not backward and item.value_type == "name" for place in item.ends}

    def current(self, item: Item) -> Item | None:
        return item if item == UNKNOWN else self._by_identity.get(item)

    def restored(self, tokens: Iterable[T]) -> tuple[T, ...] | None:
        """A stored reading with its items as they are now. None if one of them is gone."""
        found = tuple(self.current(one) if isinstance(one, Item) else one for one in tokens)
        return None if None in found else cast(tuple[T, ...], found)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for item in self.items for word in item.words.split())

    @cached_property
    def _by_identity(self) -> dict[Item, Item]:
        return {item: item for item in self.items}

    @cached_property
    def _by_root(self) -> dict[str, list[Item]]:
        by_root = defaultdict(list)
        for item in self.items:
            for root in {root for word in item.words.split() for root in stems(word)}:
                by_root[root].append(item)
        return dict(by_root)

    @cached_property
    def _by_label(self) -> dict[str, list[Item]]:
        return {item.label: [item] for item in reversed(self.items)}

    @cached_property
    def _by_name(self) -> dict[str, list[Item]]:
        by_name = defaultdict(list)
        for item in (item for item in self.items if item.sort != "kind"):
            by_name[letters(item.name)].append(item)
        return dict(by_name)

    @cached_property
    def _by_letters(self) -> dict[str, list[Item]]:
        return self._by_name | {letters(item.label): [item] for item in reversed(self.items)}

    @cached_property
    def leaving(self) -> dict[str, list[tuple[Item, bool]]]:
        """By place: each relation that joins things, and whether it is followed backward from there."""
        steps = defaultdict(list)
        for item in self.items:
            if item.sort == "relation" and item.value_type in ("thing", "name"):
                for backward, places in ((False, item.starts), (True, item.ends)):
                    for place in sorted(places):
                        steps[place].append((item, backward))
        return dict(steps)


def outline_of(graph: Graph, companions: Schema, voice: Voice, flags: Places = frozenset()) -> Outline:
    """From the schema's counts and the name index's sample, so that no fact is read. Yes and no stand in `flags`."""
    overlaps: dict[str, set[str]] = defaultdict(set)
    profiles = [profile for profile in graph.profiles if profile.kinds]
    sizes = Counter[str]()
    for profile in profiles:
        sizes.update(dict.fromkeys(profile.kinds, graph.profiles[profile]))
    for profile in profiles:
        own = _own_kind(profile)
        # One film that is also listed as a person does not make people films.
        for kind in (
            one for one in profile.kinds if graph.profiles[profile] >= _LEAST_SHARED * min(sizes[one], sizes[own])
        ):
            overlaps[own].add(kind)
            overlaps[kind].add(own)
    for relation, info in companions.items():
        for is_subject, steps in ((True, info.of_subjects), (False, info.of_objects)):
            for other in (end_of(step.relation, is_subject=step.forward) for step in steps):
                overlaps[own := end_of(relation, is_subject=is_subject)].add(other)
                overlaps[other].add(own)
    items = [*_kinds(graph, profiles, voice), *_fields(graph, profiles)]
    for relation, sorts in graph.sorts.items():
        is_year = relation in companions and companions[relation].value == "year"
        items += _of_relation(relation, sorts, voice, graph.profiles, is_year=is_year)
    return Outline((one if flags.isdisjoint(one.ends) else replace(one, is_flag=True) for one in items), overlaps)


def _own_kind(profile: Profile) -> str:
    """That of its table, rather than its type. Empty if it has none."""
    stored = kind_pairs(profile.stored_kinds)
    return (
        stored[0][0]
        if len({kind for kind, _ in stored}) == 1
        else profile.type
        if profile.type in profile.kinds
        else min(profile.kinds, default="")
    )


def _is_missing(kind: str) -> bool:
    return kind.startswith("missing ")


def _kinds(graph: Graph, profiles: list[Profile], voice: Voice) -> Iterator[Item]:
    stored = sorted({kind for profile in profiles for kind in profile.kinds if not _is_missing(kind)})
    yield from (Item("kind", "", kind, starts=frozenset([kind]), ends=frozenset([kind])) for kind in stored)
    telling = defaultdict(set)
    for relation, sorts in graph.sorts.items():
        entry = voice.entry(relation)
        if entry and entry.telling and entry.subject and any(not sort.subject.kinds for sort in sorts):
            telling[entry.subject].add(end_of(relation, is_subject=True))
    for kind in sorted(telling.keys() - stored):
        yield Item("kind", "", kind, starts=frozenset(telling[kind]), ends=frozenset(telling[kind]))


def _fields(graph: Graph, profiles: list[Profile]) -> Iterator[Item]:
    by_kind = defaultdict(set)
    for profile in profiles:
        by_kind[_own_kind(profile)].add(profile)
    for kind, own in sorted(one for one in by_kind.items() if not _is_missing(one[0])):
        types = {one.name: one.value_type for one in attributes(graph.field_shapes(own))}
        types |= dict.fromkeys(EVENT_TIMES if kind == "event" else (), "datetime")
        yield from (
            Item("field", kind, name, value_type=type_, starts=frozenset([kind])) for name, type_ in types.items()
        )


def _of_relation(
    relation: str, sorts: Mapping[FactSort, int], voice: Voice, sizes: Mapping[Profile, int], *, is_year: bool
) -> Iterator[Item]:
    by_owner: dict[str, dict[FactSort, int]] = defaultdict(dict)
    for sort, count in sorts.items():
        if not (sort.subject.retired or sort.object.retired or _is_missing(_own_kind(sort.subject))):
            by_owner[_own_kind(sort.subject)][sort] = count
    if len(by_owner) > _MOST_OWNERS:
        by_owner = {"": {sort: count for own in by_owner.values() for sort, count in own.items()}}
    wordings = tuple(dict.fromkeys(filter(None, [voice.noun(relation), *voice.aliases(relation)])))
    for owner, own in sorted(by_owner.items()):
        units, shapes = Counter[str](), Counter[str]()
        for sort, count in own.items():
            units[sort.object.unit] += count
            shapes["" if is_corrected(sort.shape) else sort.shape] += count
        starts = frozenset(_own_kind(sort.subject) or end_of(relation, is_subject=True) for sort in own)
        ends = _ends(relation, own)
        value_type: str
        value_type, unit = typed(units)
        if any(map(is_kind, ends)):
            value_type = "thing"
        elif value_type == "text" and any(not sort.object.datatype for sort in own):
            value_type = "name"
        value_type = "year" if is_year and value_type == "number" and not unit else value_type
        is_vast = sum(sizes.get(profile, 0) for profile in {sort.subject for sort in own}) > _MOST_SCANNED
        yield Item("relation", owner, relation, "", value_type, unit, starts, ends, wordings, is_vast)
        yield from (
            Item("qualifier", owner, one.name, relation, one.value_type, one.unit, starts) for one in attributes(shapes)
        )


def _ends(relation: str, sorts: Mapping[FactSort, int]) -> Places:
    """A stray kind is left out: one film that is listed as a director does not make every film a possible one."""
    counts = Counter[str]()
    for sort, count in sorts.items():
        counts[_own_kind(sort.object)] += count
    kinds = [kind for kind in counts if not _is_missing(kind)] or list(counts)
    least, bare = _LEAST_SHARED * max(counts[kind] for kind in kinds), end_of(relation, is_subject=False)
    return frozenset(kind if kind and counts[kind] >= least else bare for kind in kinds)
