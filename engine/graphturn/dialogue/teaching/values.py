"""Words as a value of one relation, typed like its other values."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from graphturn.core.english import is_plural
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold, squash, with_digits
from graphturn.core.values import BARE, measure_of
from graphturn.dialogue.teaching.attributes import Attributes, Way
from graphturn.dialogue.teaching.stretches import Stretch
from graphturn.models.sentences import embed
from graphturn.query.units import conversion
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.units import unit_in_name
from graphturn.understand.reader.values import Values, number
from graphturn_loaders.directory import EMAIL, literal, named
from graphturn_loaders.records import PLAIN_NAMES, QUANTITY, EntityRecord, datatype_of

# How well words fit: they name one of its values, or the like of them, have their form, or are merely possible.
HELD, AKIN, SHAPED, POSSIBLE = 0.6, 0.45, 0.35, 0.0
_FLAGS = {"yes": "no", "true": "false", "y": "n"}
_NAMED_TYPES = ("office", "group", "place")  # a name is all that there is to know of a new one
_LEAST_WITH_SEVERAL, _SUBJECTS_ASKED = 0.15, 20
_LONGEST_VALUE, _SHORTEST_PHONE, _SPELT_ALIKE = 200, 6, 80


class Typed(NamedTuple):
    entities: tuple[Entity, ...]  # several are namesakes
    fit: float


@dataclass
class Column:
    """The values at the far end of a way."""

    attributes: Attributes
    way: Way
    facts: Sequence[Fact]  # some

    @cached_property
    def examples(self) -> list[Entity]:
        return [self.way.end(fact) for fact in self.facts]

    @property
    def type(self) -> str | None:
        return self._model.type

    @cached_property
    def has_several(self) -> bool:
        """Whether it is usual for a subject to have more than one value."""
        scene, subjects = self.attributes.scene, list(dict.fromkeys(fact.subject for fact in self.facts))
        noun = scene.services.voice.noun(self.way.relation, next(iter(subjects), None))
        if self.way.item.is_measure or self.way.item.is_flag:
            return False
        held = scene.knowledge.follow(subjects[:_SUBJECTS_ASKED], self.way.relation, outgoing=True, cap=5).facts
        counts = Counter(fact.subject for fact in held)
        several = sum(count > 1 for count in counts.values())
        return several > _LEAST_WITH_SEVERAL * len(counts) or bool(noun and is_plural(noun) and not self._are_codes)

    @property
    def _are_codes(self) -> bool:
        return any(one.datatype for one in self.examples)

    def typed(self, said: Stretch) -> Typed | None:
        item = self.way.item
        if not is_storable(said.text):
            return None
        if self.way.forward and item.is_flag:
            word = said.text.lower()
            return Typed((self.flag(word in _FLAGS),), SHAPED) if word in (*_FLAGS, *_FLAGS.values()) else None
        if self.way.forward and item.is_measure:
            text = self._time(said.text) if item.value_type != "number" else self._amount(said.text)
            return Typed((self._literal(text),), SHAPED * self._is_shaped(text)) if text else None
        return self._known(said) or self._new(said.text)

    def flag(self, is_so: bool) -> Entity:
        """Spelt as the others are."""
        example = next((one.name for one in self.examples), "yes")
        pair = next((pair for pair in _FLAGS.items() if example.lower() in pair), ("yes", "no"))
        held = next((one for one in self.examples if one.name.lower() == pair[not is_so]), None)
        return held or self._literal(_cased(pair[not is_so], [example]))

    def _known(self, said: Stretch) -> Typed | None:
        reference, knowledge = said.reference, self.attributes.scene.knowledge
        linked = self._linked(said) if reference else []
        exact = knowledge.named(said.text)
        is_chosen = reference and len(linked) == 1 and (linked[0] in exact or not reference.span.is_name)
        found = linked if is_chosen else list(dict.fromkeys([*exact, *linked]))
        places = dict(zip(found, self.attributes.finder.places(found), strict=True))
        for wanted, fit in ((self.way.ends, HELD), (self.attributes.outline.near(self.way.ends), AKIN)):
            if own := [one for one in found if not places[one].isdisjoint(wanted) and self._is_alike(one)]:
                return Typed(tuple([one for one in own if one in exact] or own), fit)
        plain = [one for one in exact if one.scheme == PLAIN_NAMES and self._model.scheme == PLAIN_NAMES]
        return Typed(tuple(plain[:1]), SHAPED * self._is_shaped(said.text)) if plain else None

    def _is_alike(self, entity: Entity) -> bool:
        return entity.scheme != "event" and (not entity.datatype or entity.type == self._model.type)

    def _linked(self, said: Stretch) -> list[Entity]:
        """A new name may be much like an old one, so a link counts only if each word that was said is in it."""
        assert said.reference
        reference, speaker = said.reference, self.attributes.scene.speaker
        if reference.span.is_speaker:
            return [speaker] if speaker else []
        if not reference.span.is_name or (reference.links[:1] and reference.links[0].probability == 1):
            return list(reference.entities)

        def has_its_words(entity: Entity) -> bool:
            own, words = fold(entity.name), fold(said.text)
            return all(
                any(one == word or (word.isalpha() and ratio(word, one) >= _SPELT_ALIKE) for one in own)
                for word in words
            )

        guesses = [link.entity for link in reference.links or reference.near]
        return [
            one
            for one in guesses
            if has_its_words(one)
            and not one.datatype
            and (not is_only_a_name(self._model) or not _is_longer(one, said))
        ]

    @cached_property
    def _model(self) -> Entity:
        """An example of the commonest sort."""
        sorts = Counter((one.type, one.scheme) for one in self.examples)
        return max(self.examples, key=lambda one: sorts[one.type, one.scheme], default=Entity("", ""))

    def _new(self, text: str) -> Typed | None:
        model, names = self._model, [one.name for one in self.examples]
        if any(map(_digits, names)) and (spoken := "".join(with_digits(fold(text)))).isdecimal() and not _digits(text):
            text = spoken
        is_shaped = self._is_shaped(text)
        is_unlike = _sort(text) not in map(_sort, names) and (model.type or text.isdecimal())
        if not is_only_a_name(model) or is_unlike:
            return None
        text = _cased(text, names)
        entity = (
            self._literal(text) if model.datatype or not model.type else Entity.from_record(named(text, model.type))
        )
        return Typed((entity,), SHAPED if is_shaped and _sort(text) != "words" else POSSIBLE)

    def _literal(self, text: str) -> Entity:
        kind = self._model.type if self._model.datatype else None
        return Entity.from_record(literal(text, kind) if kind else EntityRecord.named(text))

    def _is_shaped(self, text: str) -> bool:
        """Of their sort, and with about as many digits."""
        own, others = len(_digits(text)), [one.name for one in self.examples if _sort(one.name) == _sort(text)]
        counts = [len(_digits(name)) for name in others]
        return (_sort(text) == "address" and bool(others)) or any(
            abs(own - one) <= 1 or min(own, one) >= _SHORTEST_PHONE for one in counts
        )

    def _time(self, text: str) -> str | None:
        attributes, is_year = self.attributes, self.way.item.value_type == "year"
        scene = attributes.scene
        embedding = partial(embed, scene.services.models)
        values = Values(
            Heard("", ()), attributes.outline, scene.today, lambda *_: (), embedding, attributes.finder.places
        )
        found = values.time(text)
        if not isinstance(found, str):
            return None
        return found[:4] if is_year else found if datatype_of(found) in ("date", "datetime") else None

    def _amount(self, text: str) -> str | None:
        """In the unit of the others. Two groups of digits are a code, and no amount."""
        given = None if re.search(r"\d[ -]\d", text) else number(text)
        if given is None or not (measure := measure_of(str(given), datatype_of(str(given)))):
            return None
        example = next((one.name for one in self.examples if one.datatype == "quantity"), "")
        like = example if self.way.item.unit else f"2 {unit_in_name(self.way.item)}"
        unit = own.unit if (own := measure_of(like, datatype_of(like))) else BARE
        amount = measure.number
        if BARE not in (unit, measure.unit):
            if not (change := conversion(measure.unit, unit)):
                return None
            amount = amount * change.factor + change.offset
        digits = f"{Decimal(f'{amount:.15g}'):f}"
        form = QUANTITY.fullmatch(example) if self.way.item.unit else None
        return f"{example[: form.start('amount')]}{digits}{example[form.end('amount') :]}" if form else digits


def is_storable(text: str) -> bool:
    return len(text) <= _LONGEST_VALUE and text.isprintable()


def is_only_a_name(entity: Entity) -> bool:
    """Whether a name is enough to make its like, which it is not for a row or a person."""
    return entity.scheme == PLAIN_NAMES or bool(entity.datatype) or entity.type in _NAMED_TYPES


def is_same_value(one: Entity, other: Entity) -> bool:
    """19 is 19.00."""
    measures = [measure_of(entity.name, entity.datatype) for entity in (one, other)]
    return one.key == other.key or (measures[0] is not None and measures[0] == measures[1])


def among(said: Stretch, held: Sequence[Entity], typed: Typed | None) -> list[Entity]:
    """Which of a subject's values the words mean. The end of a long number will do."""
    letters, meant = squash(fold(said.text)), typed.entities if typed else ()
    found = [one for one in held if any(is_same_value(one, other) for other in meant)]
    ending = (one for one in held if one.datatype in (None, "text") and squash(fold(one.name)).endswith(letters))
    return found or [one for one in ending if len(_digits(letters)) > 3 or squash(fold(one.name)) == letters]


def _is_longer(entity: Entity, said: Stretch) -> bool:
    """Then "Engineer" may be a new value beside "Site engineer", though "Scott" is Ridley Scott."""
    return len(fold(entity.name)) > len(fold(said.text)) and not entity.name.istitle()


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _sort(text: str) -> str:
    if EMAIL.fullmatch(text):
        return "address"
    return "code" if 2 * len(_digits(text)) >= len(squash(fold(text))) > 0 else "words"


def _cased(text: str, others: Sequence[str]) -> str:
    """What is typed in lower case gets the capitals that the others have."""
    if not (text.islower() and others) or _sort(text) == "address":
        return text
    if all(one.isupper() for one in others):
        return text.upper()
    if all(one.istitle() for one in others):
        return text.title()
    return text[0].upper() + text[1:] if all(one[0].isupper() for one in others) else text
