"""What the network is given: the words, the items that may matter, the reading before, and how each two are related."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from enum import IntFlag, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.core.english import plain_name, stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.models.graph import Floats
from graphturn.models.thesaurus import Thesaurus, dictionary_forms
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import UNKNOWN, Item, Outline, is_kind
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.reader.units import amounts_in, units_of

Bits = NDArray[np.uint32]

MOST_ITEMS, MOST_EARLIER = 40, 40
_SORTS = ("kind", "relation", "field", "qualifier", "term", "unknown")
_TYPES = ("thing", "name", "text", "number", "year", "date", "datetime", "flag")
_WHOLLY_KEPT = 300  # items, up to which their relations to each other are worked out once


class Pair(IntFlag):
    """How one node stands to another. Those of a word and an item hold both ways."""

    NEXT = auto()
    SECOND = auto()
    LATER = auto()
    PREVIOUS = auto()
    SECOND_BEFORE = auto()
    EARLIER = auto()
    ITSELF = auto()
    ONE_NAME = auto()
    WHOLE = auto()  # the words say all of the item's name
    PART = auto()
    SYNONYM = auto()
    PREFIX = auto()
    OWNER = auto()
    VALUE = auto()
    VALUE_NEARLY = auto()
    MEMBER = auto()
    MEMBER_NEARLY = auto()
    HOLDER = auto()  # the words name something that has the item
    SIBLING = auto()
    OF_KIND = auto()
    HAS = auto()
    LEADS_TO = auto()
    LED_TO = auto()
    NEIGHBOUR = auto()
    NAMESAKE = auto()
    QUALIFIES = auto()
    MEANS = auto()  # a token of the reading before


class Trait(IntFlag):
    """Of one node. After these come an item's sort and its type."""

    WORD = auto()
    EARLIER = auto()
    VALUE = auto()
    NUMBER = auto()
    YEAR = auto()
    CAPITAL = auto()
    QUOTED = auto()
    AFTER_PAUSE = auto()
    RARE = auto()
    NAME_START = auto()
    NAME_END = auto()
    POINTS_BACK = auto()
    HAS_UNIT = auto()
    OWNED = auto()


PAIRS, TRAITS = len(Pair), len(Trait) + len(_SORTS) + len(_TYPES)


class Nodes(NamedTuple):
    """The words, then the items, then the reading before."""

    words: tuple[str, ...]
    items: tuple[Item, ...]
    earlier: Reading
    traits: Bits
    pairs: Bits


class Catalogue:
    """An outline's items, filed by their words and places, so that an utterance meets only those that it touches."""

    def __init__(self, outline: Outline, thesaurus: Thesaurus, embed: Callable[[Sequence[str]], Floats]) -> None:
        self.outline, self._thesaurus, self._embed = outline, thesaurus, embed
        self.items = (*outline.items, UNKNOWN)
        self._index = {item: index for index, item in enumerate(self.items)}
        self._names = [[_roots(name) for name in (item.words, *item.wordings)] for item in self.items]
        self._filed: dict[tuple[int, object], list[int]] = defaultdict(list)
        for index, item in enumerate(outline.items):
            words = {word for name in (item.words, *item.wordings) for word in fold(name)}
            keys: list[tuple[int, object]] = [(Pair.PART, root) for word in words for root in stems(word)]
            keys += [(Pair.PREFIX, word[:4]) for word in words - LEXICON.function_words]
            keys += [
                (Pair.SYNONYM, near) for word in words - LEXICON.function_words for near in thesaurus.neighbours(word)
            ]
            keys += [
                (Pair.OWNER, root) for own in _roots(f"{item.owner} {plain_name(item.relation or ' ')}") for root in own
            ]
            keys += [(Pair.MEMBER if item.sort == "kind" else Pair.VALUE, place) for place in item.ends]
            keys += [(Pair.HOLDER, place) for place in item.starts if item.sort != "kind"]
            keys += [(Pair.VALUE, unit) for unit in units_of(item)]
            for key in dict.fromkeys(keys):
                self._filed[key].append(index)

    def nodes(
        self,
        heard: Heard,
        vectors: Floats,
        earlier: Reading = (),
        needed: Collection[Item] = (),
        most: int = MOST_ITEMS,
    ) -> Nodes:
        """`vectors` are the words'. `needed` are items that must be among the nodes."""
        touched, earlier = self._touched(heard), earlier[:MOST_EARLIER]
        wanted = [
            self._index[one] for one in (*needed, *earlier, UNKNOWN) if isinstance(one, Item) and one in self._index
        ]
        chosen = self._chosen(touched, vectors, wanted, most)
        items, count = tuple(self.items[index] for index in chosen), len(heard.words)
        last = count + len(items)
        pairs = np.zeros((last + len(earlier),) * 2, np.uint32)
        pairs[:count, :count], pairs[last:, last:] = _in_a_row(count), _in_a_row(len(earlier))
        for start, end in {hit[:2] for hit in heard.hits}:
            pairs[start:end, start:end] |= np.uint32(Pair.ONE_NAME)
        pairs[:count, count:last], pairs[count:last, :count] = touched[:, chosen], touched[:, chosen].T
        pairs[count:last, count:last] = (
            self._among_all[np.ix_(chosen, chosen)] if len(self.items) <= _WHOLLY_KEPT else self._among(items)
        )
        for place, token in enumerate(earlier, last):
            if token in items:
                own = count + items.index(token)
                pairs[place, own] = pairs[own, place] = Pair.MEANS
                pairs[place, :count] = pairs[:count, place] = pairs[own, :count]
        traits = [*_of_words(heard), *map(_of_item, items)]
        traits += [Trait.EARLIER | Trait.VALUE * isinstance(token, Said) for token in earlier]
        return Nodes(tuple(word.text for word in heard.words), items, earlier, np.array(traits, np.uint32), pairs)

    def _touched(self, heard: Heard) -> Bits:
        """[word, item]"""
        bits, filed = np.zeros((len(heard.words), len(self.items)), np.uint32), self._filed
        roots = [stems(word.text) for word in heard.words]

        def mark(places: int | slice, how: int, keys: Collection[object], bit: int | None = None) -> list[int]:
            found = [index for key in keys for index in filed.get((how, key), ())]
            if found:
                bits[places, found] |= np.uint32(bit or how)
            return found

        for place, word in enumerate(heard.words):
            if roots[place]:
                mark(place, Pair.OWNER, roots[place])
                mark(place, Pair.PREFIX, [word.text[:4], word.text[:3]])
                mark(place, Pair.SYNONYM, self._thesaurus.places(word.text))
                parts = set(mark(place, Pair.PART, roots[place]))
                whole = [index for index in parts if any(_is_said(name, roots, place) for name in self._names[index])]
                bits[place, self._without_cousins(word.text, whole)] |= np.uint32(Pair.WHOLE)
        for amount, units in amounts_in(heard):
            mark(amount, Pair.VALUE, units)
        for hit in heard.hits:
            words, is_near = slice(hit.start, hit.end), hit.how == "near"
            mark(words, Pair.VALUE, hit.places, Pair.VALUE_NEARLY if is_near else None)
            mark(words, Pair.MEMBER, hit.places, Pair.MEMBER_NEARLY if is_near else None)
            mark(words, Pair.HOLDER, hit.places)
        return bits

    def _without_cousins(self, word: str, indexes: list[int]) -> list[int]:
        """ "Divers" has the root of `dive` too, but names only `diver` where the graph has that."""
        forms = dictionary_forms(word)
        is_named = any(self.items[index].sort == "kind" and self.items[index].words in forms for index in indexes)
        return [
            index
            for index in indexes
            if not is_named or self.items[index].sort != "kind" or self.items[index].words.split()[-1] in forms
        ]

    def _chosen(self, touched: Bits, vectors: Floats, wanted: list[int], most: int) -> list[int]:
        if len(self.items) <= most:
            return list(range(len(self.items)))
        met = np.bitwise_or.reduce(touched, 0) if len(touched) else np.zeros(len(self.items), np.uint32)
        scores = (self._vectors @ vectors.T).max(1, initial=0) / max(
            float(np.linalg.norm(vectors, axis=1).mean()), 1e-6
        )
        for bit, weight in _WEIGHTS.items():
            scores += weight * (met & np.uint32(bit) > 0)
        scores += 0.25 * np.array([item.sort == "kind" for item in self.items])
        owners = {self.items[index].owner or self.items[index].name for index in (*np.argsort(-scores)[:5], *wanted)}
        scores += 0.25 * np.array([item.owner in owners for item in self.items])
        chosen = dict.fromkeys(wanted)
        for index in np.argsort(-scores)[:most].tolist():
            if len(chosen) < most:
                chosen |= dict.fromkeys([index, self._index.get(Item("kind", "", self.items[index].owner), index)])
        return sorted(chosen)

    @cached_property
    def _vectors(self) -> Floats:
        return self._embed([name_of(item) for item in self.items])

    @cached_property
    def _among_all(self) -> Bits:
        return self._among(self.items)

    def _among(self, items: Sequence[Item]) -> Bits:
        places = {
            place: index for index, place in enumerate({one for item in items for one in (*item.starts, *item.ends)})
        }

        def table(own: Callable[[Item], Collection[str]]) -> Floats:
            marks = np.zeros((len(items), len(places)), np.float32)
            for row, item in enumerate(items):
                marks[row, [places[place] for place in own(item) if place in places]] = 1
            return marks

        def alike(key: Callable[[Item], object]) -> NDArray[np.bool_]:
            numbers: dict[object, int] = {}
            own = np.array([numbers.setdefault(key(item), len(numbers)) for item in items])
            return np.asarray(own[:, None] == own)

        near, starts = self.outline.near, table(lambda item: item.starts)
        kinds, qualifiers = (np.array([item.sort == sort for item in items]) for sort in ("kind", "qualifier"))
        together = table(lambda item: near(item.starts)) @ starts.T > 0
        leads = (table(lambda item: near(item.ends)) @ starts.T > 0) & ~kinds[:, None]
        joined = table(self._neighbours) @ starts.T > 0
        of_kind = together & ~kinds[:, None] & kinds
        relations = {
            Pair.ITSELF: np.eye(len(items), dtype=bool),
            Pair.SIBLING: together & ~kinds[:, None] & ~kinds,
            Pair.OF_KIND: of_kind,
            Pair.HAS: of_kind.T,
            Pair.LEADS_TO: leads,
            Pair.LED_TO: leads.T,
            Pair.NEIGHBOUR: joined,
            Pair.NAMESAKE: alike(lambda item: item.words) & ~np.eye(len(items), dtype=bool),
            Pair.QUALIFIES: alike(lambda item: (item.owner, item.relation or item.name))
            & (qualifiers[:, None] != qualifiers),
        }
        return np.asarray(sum(holds * np.uint32(bit) for bit, holds in relations.items()), np.uint32)

    def _neighbours(self, item: Item) -> set[str]:
        """The kinds that are one key away."""
        steps = (step for place in item.starts if is_kind(place) for step in self.outline.leaving.get(place, ()))
        return {
            place for other, backward in steps for place in (other.starts if backward else other.ends) if is_kind(place)
        }


_WEIGHTS = {
    Pair.WHOLE: 0.8,
    Pair.PART: 0.4,
    Pair.VALUE: 0.8,
    Pair.MEMBER: 1,
    Pair.VALUE_NEARLY: 0.3,
    Pair.MEMBER_NEARLY: 0.3,
}
_WEIGHTS |= {Pair.SYNONYM: 0.15, Pair.OWNER: 0.2, Pair.HOLDER: 0.3, Pair.PREFIX: 0.1}


def name_of(item: Item) -> str:
    """As the encoder reads it. A code such as `P57` goes by what its pack calls it."""
    return _name_of(item.words, item.wordings)


@lru_cache(maxsize=10_000)
def _name_of(words: str, wordings: tuple[str, ...]) -> str:
    others = [one for one in wordings if words not in one.lower()]
    if others and not any(map(lemmas, fold(words))):
        return others[0]
    return ", ".join(dict.fromkeys([words, *wordings[:1]]))


def owner_of(item: Item) -> str:
    return plain_name(item.relation) if item.relation else item.owner


def _roots(name: str) -> list[frozenset[str]]:
    return list(filter(None, map(stems, fold(name))))


def _is_said(name: list[frozenset[str]], roots: list[frozenset[str]], place: int) -> bool:
    around = frozenset().union(*roots[max(place - len(name) - 1, 0) : place + len(name) + 2])
    return any(not own.isdisjoint(roots[place]) for own in name) and all(not own.isdisjoint(around) for own in name)


@lru_cache(maxsize=100)
def _in_a_row(count: int) -> Bits:
    bits = [Pair.EARLIER, Pair.SECOND_BEFORE, Pair.PREVIOUS, Pair.ITSELF, Pair.NEXT, Pair.SECOND, Pair.LATER]
    return np.array(bits, np.uint32).take(np.arange(count) - np.arange(count)[:, None] + 3, mode="clip")


def _of_words(heard: Heard) -> list[int]:
    text, traits, quotes, end = heard.text, [], 0, 0
    for place, word in enumerate(heard.words):
        between, end = text[end : word.start], word.end
        quotes += sum(map(between.count, '"“”')) + between.count("'")
        is_number = word.text[0].isdecimal() or word.text in LEXICON.number_words
        traits.append(
            int(Trait.WORD)
            | Trait.NUMBER.value * is_number
            | Trait.YEAR.value * (len(word.text) == 4 and word.text[:2] in ("17", "18", "19", "20"))
            | Trait.CAPITAL.value * (place > 0 and text[word.start].isupper())
            | Trait.QUOTED.value * (quotes % 2)
            | Trait.AFTER_PAUSE.value * any(mark in between for mark in ",.;?")
            | Trait.RARE.value * (not is_number and word.text not in LEXICON.function_words and not lemmas(word.text))
        )
    for hit in heard.hits:
        traits[hit.start] |= Trait.POINTS_BACK if hit.how in ("earlier", "listed") else Trait.NAME_START
        traits[hit.end - 1] |= Trait.NAME_END
    return traits


def _of_item(item: Item) -> int:
    own = Trait.HAS_UNIT.value * bool(item.unit) | Trait.OWNED.value * bool(item.owner)
    sort, type_ = (
        len(Trait) + _SORTS.index(item.sort.replace("term", "relation")),
        len(Trait) + len(_SORTS) + _TYPES.index(item.value_type),
    )
    return own | 1 << sort | 1 << type_ | item.is_flag << TRAITS - 1
