"""Graphs that exist only as an outline and a few names, for questions that come without data."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from faker.providers.person.en_US import Provider as People

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.training.mishearing import common_words
from graphturn.training.reading.examples import Example, places_of, reading_of, unmarked
from graphturn.understand.reader.hearing import Heard, Hit, How, words_of
from graphturn.understand.reader.outline import Item, Outline, Places, end_of
from graphturn.understand.reader.reading import Reading

VALUE_TYPES = ("number", "year", "date", "text")

_FIRST_NAMES, _LAST_NAMES = list(People.first_names), list(People.last_names)


class Edge(NamedTuple):
    subject: str  # a sort of thing
    name: str
    object: str  # a sort of thing, or one of `VALUE_TYPES`


@dataclass
class Sketch:
    edges: Sequence[Edge]
    has_kinds: bool  # as tables have, and triples have not
    random: Random
    names: dict[str, tuple[Places, How]] = field(default_factory=dict)
    absent: set[str] = field(default_factory=set)  # names that the graph does not hold after all

    def __post_init__(self) -> None:
        self._kinds = {edge.subject for edge in self.edges} if self.has_kinds else set()
        self.items = {edge: self._item(edge) for edge in self.edges}
        self._ends: dict[str, set[str]] = defaultdict(set)
        for edge, item in self.items.items():
            self._ends[edge.subject] |= item.starts
            self._ends[edge.object] |= set() if edge.object in VALUE_TYPES else item.ends
        kinds = [
            Item("kind", "", kind, starts=frozenset([kind]), ends=frozenset([kind])) for kind in sorted(self._kinds)
        ]
        fields = [
            Item("field", kind.name, name, value_type=type_, starts=kind.starts)
            for kind in kinds
            for name, type_ in self._fields(kind.name)
        ]
        overlaps = {place: own for own in self._ends.values() for place in own}
        self.outline = Outline(dict.fromkeys([*kinds, *self.items.values(), *fields]), overlaps)

    def _item(self, edge: Edge) -> Item:
        owner = edge.subject if self.has_kinds else ""
        starts, is_thing = owner or end_of(edge.name, is_subject=True), edge.object in self._kinds
        type_ = "thing" if is_thing else edge.object if edge.object in VALUE_TYPES[:3] else "name"
        unit = self.random.choice(["m", "km", "kg", "$"]) if type_ == "number" and self.random.random() < 0.3 else None
        ends = edge.object if is_thing else end_of(edge.name, is_subject=False)
        return Item("relation", owner, edge.name, "", type_, unit, frozenset([starts]), frozenset([ends]))

    def _fields(self, kind: str) -> list[tuple[str, str]]:
        name = self.random.choice(["name", "name", "title", kind, f"{kind} name"])
        return [(name, "text"), *[(self.random.choice(["id", f"{kind} id"]), "number")] * (self.random.random() < 0.5)]

    def add_kind(self, name: str, telling: Sequence[Item]) -> None:
        """As a pack gives one to plain triples."""
        places = frozenset().union(*(item.starts for item in telling))
        self.outline = Outline(
            [Item("kind", "", name, starts=places, ends=places), *self.outline.items], self.outline.overlaps
        )

    def thing(self, sort: str) -> str:
        return f"{{{sort}}}" if sort in self._kinds else "it"

    def name(self, sort: str, *sure: Item) -> str:
        """A new one, of something that stands in most places of its sort, and surely at the end of these items."""
        random, words = self.random, common_words()
        if sort in VALUE_TYPES[:3]:
            text = str(random.randint(1900, 2026) if sort != "number" else random.randint(2, 900))
        elif sort == "person":
            text = f"{random.choice(_FIRST_NAMES)} {random.choice(_LAST_NAMES)}"
        else:
            parts = (
                random.choice([random.choice(_LAST_NAMES), random.choice(words[1500:])])
                for _ in range(random.choice([1, 1, 2, 2, 3]))
            )
            text = " ".join(parts).title()
        places = {place for place in sorted(self._ends[sort]) if random.random() < (0.85 if place[0] != "<" else 0.3)}
        self.know(text, places.union([sort] if sort in self._kinds else [], *(item.ends for item in sure)))
        if sort not in VALUE_TYPES[:3] and random.random() < 0.05:
            self.absent.add(text)
        return text

    def know(self, text: str, places: set[str] | Places, how: How | None = None) -> None:
        self.names[text] = frozenset(places), how or ("near" if self.random.random() < 0.12 else "exact")

    def heard(self, text: str) -> Heard:
        bare = Heard(text, words_of(text))
        hits = [
            Hit(said.start, said.end, Entity(name, name), how, places)
            for name, (places, how) in self.names.items()
            for said in places_of(name, bare)
            if name not in self.absent and (places or how != "earlier")
        ]
        # Any word of a question may be a name, or a part of one.
        loose = [place for place, word in enumerate(bare.words) if word.text not in LEXICON.function_words]
        for place in (place for place in loose if self.random.random() < 0.03):
            item = self.random.choice(self.outline.items)
            hits.append(
                Hit(
                    place,
                    place + 1,
                    Entity("", ""),
                    self.random.choice(["near", "near", "exact"]),
                    item.ends or item.starts,
                )
            )
        return Heard(text, bare.words, tuple(hits))

    def example(self, text: str, reading: str, earlier: Reading = ()) -> Example:
        text, unknown = unmarked(text)
        heard = self.heard(text)
        absent = (said for name in self.absent for said in places_of(name, heard))
        unknown = unknown.union(*(range(said.start, said.end) for said in absent))
        return Example(self.outline, heard, reading_of(reading, heard, earlier, self.outline.named), earlier, unknown)


def chain(steps: Sequence[tuple[Item, bool]], thing: str, name: str) -> str:
    """The reading for what the steps lead to from a name. Each is an item, and whether it is followed forward."""
    *before, (last, is_forward) = steps
    # From the rows back to the name.
    way = [(item, not forward) for item, forward in reversed(before if is_forward else steps)]
    owners = ""
    while way and not way[-1][1]:
        owners = f"of {way.pop()[0]!r} {owners}"
    hops = "".join(f"{'via' if forward else 'back'} {item!r} " for item, forward in way[:-1])
    tested = f"{hops}{way[-1][0]!r}" if way else "it" if owners else thing
    return f'{repr(last) if is_forward else thing} where {tested} = {owners}"{name}"'
