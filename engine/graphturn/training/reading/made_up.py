"""A graph of some of a domain's relations, with the words and values that fill the slots of `phrases.yaml`."""

import re
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from lemminflect import getInflection

from graphturn.core.english import plain_name, plural, relation_words
from graphturn.core.inflection import lemmas
from graphturn.core.shipped import shipped_yaml
from graphturn.training.domains import Relation, load_domains
from graphturn.training.grammar import pick_wording
from graphturn.training.invented import invent_domain
from graphturn.training.mishearing import common_words
from graphturn.training.reading.sketches import VALUE_TYPES, Edge, Sketch
from graphturn.understand.reader.outline import Item

PHRASES: dict[str, Any] = shipped_yaml("phrases.yaml", "graphturn.training.reading")

_SLOT = re.compile(r"\{(\w+)\}")
_COUNTS = ["2", "3", "3", "5", "5", "10", "two", "three", "four", "five", "ten", "20"]
_ORDINALS = ["second", "second", "third", "2nd", "3rd", "fourth", "fifth"]
_AMOUNTS = [
    "{}",
    "{}",
    "{}",
    "{}.5",
    "{}00",
    "${}",
    "{} kg",
    "{} km",
    "{}k",
    "{} million",
    "{}%",
    "{} euros",
    "{} m",
    "-{}",
]
_SPOKEN = [
    "ten",
    "fifty",
    "twenty five",
    "a hundred",
    "two thousand",
    "three",
    "five hundred",
    "zero",
    "minus five",
    "minus 12",
]


@cache
def _degrees(adjective: str) -> tuple[str, str]:
    if len(adjective) > 6 or adjective in ("acid", "cramped"):
        return f"more {adjective}", f"most {adjective}"
    comparative, superlative = (getInflection(adjective, tag)[0] for tag in ("JJR", "JJS"))
    return comparative, superlative


@cache
def _adjectives(relation: Relation) -> list[str]:
    """Those that ask for it, as in "how deep is", and that mean more of it."""
    phrases = (re.match(r"how \(?([\w|]+)\)? \(?(?:is|was|are)", phrase) for phrase in relation.ask_object)
    found = {word for match in phrases if match for word in match[1].split("|") if "ADJ" in lemmas(word)}
    return sorted(found - {*PHRASES["opposites"].values(), "much", "many"})


def _age(subject: str) -> Relation:
    """Older is more of it, where it is less of a year."""
    asking = ("how old is {s}", "what age is {s}")
    return Relation(subject=subject, object="number", names=("age", "age", "age_years"), ask_object=asking)


def noun_for(name: str) -> str:
    return name.replace("_", " ")


class MadeUpGraph:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._domain = invent_domain(random) if random.random() < 0.1 else random.choice(list(load_domains().values()))
        self._relations = random.sample(self._domain, min(len(self._domain), random.randint(5, 14)))
        if random.random() < 0.15 and not any(
            one.object == "number" and "old" in _adjectives(one) for one in self._domain
        ):
            self._relations.append(_age(self._relations[0].subject))
        has_kinds = random.random() < 0.4
        self._inverted = {one for one in self._relations if one.inverse and not has_kinds and random.random() < 0.25}
        self._edges = {relation: self._edge(relation, has_kinds) for relation in self._relations}
        self._sketch = Sketch(list(self._edges.values()), has_kinds, random)
        self._sort = random.choice([one.subject for one in self._relations if one not in self._inverted] or [""])

    def _edge(self, relation: Relation, has_kinds: bool) -> Edge:
        subject, target = noun_for(relation.subject), noun_for(relation.object)
        if relation in self._inverted:
            return Edge(target, self._random.choice(relation.inverse), subject)
        name = self._random.choice(relation.names)
        is_alone = sum(one.object == relation.object for one in self._relations) == 1
        if is_alone and any(one.subject == relation.object for one in self._relations) and self._random.random() < 0.3:
            name = self._random.choice([target, plural(target)])  # a noun for some things, and a relation to them
        return Edge(subject, plain_name(name) if has_kinds else name, target)

    def _item(self, relation: Relation) -> Item:
        return self._sketch.items[self._edges[relation]]

    def _pick(self, phrases: list[str]) -> str:
        return pick_wording(self._random.choice(phrases), self._random)

    def _slots(self) -> dict[str, str]:
        random, sketch, sort = self._random, self._sketch, noun_for(self._sort)
        own = [one for one in self._relations if one.subject == self._sort and one not in self._inverted]
        year, low = random.randint(1900, 2024), random.randint(1, 90)
        amount = random.choice(_AMOUNTS)
        slots = {
            "THING": sketch.thing(sort),
            "noun": sort,
            "nouns": plural(sort),
            "name": sketch.name(sort),
            "second": sketch.name(sort),
            "word": random.choice(common_words()[500:]),
        }
        slots |= {
            "count": random.choice(_COUNTS),
            "nth": random.choice(_ORDINALS),
            "year": str(year),
            "later": str(year + random.randint(1, 9)),
        }
        slots |= {
            "n": amount.format(low) if random.random() < 0.9 else random.choice(_SPOKEN),
            "m": amount.format(low + random.randint(1, 50)),
        }
        slots["period"] = random.choice(
            [str(year), str(year), f"{year // 10 % 10}0s", f"{year // 10}0s", "last year", f"March {year}"]
        )
        groups = {"NUM": ("number",), "TIME": ("year", "date")}
        for slot in ("NUM", "TIME", "CAT", "ANY"):
            fitting = [
                one
                for one in own
                if slot == "ANY"
                or (one.object in groups[slot] if slot in groups else one.object not in VALUE_TYPES[:3])
            ]
            if fitting and (slot != "TIME" or not fitting[1:]):
                slots |= self._of_relation(slot, random.choice(fitting))
        if len(dates := [one for one in own if one.object == "date"]) == 1:
            slots["DATE"] = repr(self._item(dates[0]))
        if keys := [one for one in own if one.object not in VALUE_TYPES and repr(self._item(one)) != slots.get("CAT")]:
            slots |= self._of_relation("KEY", random.choice(keys))
        orders = [(way, "TIME", *pair) for way, pairs in PHRASES["times"].items() for pair in pairs if "TIME" in slots]
        if any("old" in _adjectives(one) for one in own):
            orders = [one for one in orders if one[2] not in ("oldest", "youngest")]
        orders += [
            (way, "NUM", slots[f"{end}est"], slots[f"{end}er"])
            for way, end in (("most", "high"), ("least", "low")) * 4
            if f"{end}est" in slots
        ]
        if orders:
            way, slot, best, better = random.choice(orders)
            slots |= {
                "ORDER": f"{way} {slots[slot]}",
                "MEASURE": slots[slot],
                "WAY": "<>"[way == "most"],
                "best": best,
                "better": better,
            }
        return slots

    def _of_relation(self, slot: str, relation: Relation) -> dict[str, str]:
        random, item = self._random, self._item(relation)
        slots = {slot: repr(item)}
        names = [item.name] if random.random() < 0.5 else relation.names
        nouns = [words.noun for words in map(relation_words, names) if words.noun]
        # People call the values by what they are, where that leaves no doubt.
        is_alone = sum(one.object == relation.object for one in self._relations) == 1
        nouns += [noun_for(relation.object)] * (is_alone and relation.object not in VALUE_TYPES)
        if nouns:
            slots |= {slot.lower(): (noun := random.choice(nouns)), f"{slot.lower()}s": plural(noun)}
        if slot == "CAT":
            slots |= {one: self._sketch.name(noun_for(relation.object), item) for one in ("value", "other")}
            slots["described"] = (
                self._pick(list(relation.the_subject)).replace("{o}", slots["value"]) if relation.the_subject else ""
            )
        if slot == "NUM" and (adjectives := _adjectives(relation)):
            slots["high"] = high = random.choice(adjectives)
            slots["higher"], slots["highest"] = _degrees(high)
            slots["lower"], slots["lowest"] = (
                _degrees(low) if (low := PHRASES["opposites"].get(high)) else (f"less {high}", f"least {high}")
            )
        return slots

    def _filled(self, section: str, slots: dict[str, str]) -> tuple[str, str]:
        """A reading and its words."""
        for _ in range(8):
            reading, phrases = self._random.choice(list(PHRASES[section].items()))
            with suppress(KeyError):
                return _SLOT.sub(lambda slot: slots[slot[1]], reading), _SLOT.sub(
                    lambda slot: slots[slot[1]], self._pick(phrases)
                )
        raise LookupError
