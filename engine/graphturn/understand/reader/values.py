"""What some words mean as a value of one attribute: an entity, an amount, a time, or a text that the graph holds."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta
from rapidfuzz.distance import DamerauLevenshtein
from text_to_num import alpha2digit

from graphturn.core import tree
from graphturn.core.english import stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold, squash
from graphturn.core.values import BARE, measure_of, period_named
from graphturn.models.graph import Floats
from graphturn.query.units import conversion
from graphturn.understand.reader.hearing import Heard, Hit
from graphturn.understand.reader.outline import Item, Outline, Places
from graphturn.understand.reader.reading import Said, UnreadableError
from graphturn.understand.reader.units import unit_in_name
from graphturn_loaders.amounts import amount_in
from graphturn_loaders.records import datatype_of

_TRUE, _FALSE = {"yes", "y", "true", "t", "1"}, {"no", "n", "false", "f", "0"}
_COUNTS = {"once": 1, "twice": 2, "single": 1, "a": 1, "an": 1, "multiple": 1, "couple": 2, "dozen": 12}
_DECADE = re.compile(r"(?:the )?(\d\d)?(\d0)'?s")
_RECENT = re.compile(r"(?:the )?(this|last|past|next) (?:(\d+) )?(day|week|month|year)s?")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_DAYS = {"yesterday": -1, "today": 0, "now": 0, "tonight": 0, "tomorrow": 1}
_FROM_TODAY = ("next", "upcoming", "coming", "coming up", "to come", "future", "past")  # the comparison says which way
_DECADES = "twenties thirties forties fifties sixties seventies eighties nineties"
_SAID_AMOUNTS = {
    "half a million": "500000",
    r"\b(a|one) (?=hundred|thousand|million|billion)": "one ",
    r"(?<=\w) grand$|(?<=\d)k\b": " thousand",
}
_SAID_AMOUNTS |= {" ?per ?cent$": "%", "^(minus|negative) ": "-"}
_OF_A_PEOPLE, _LEAST_NEARNESS = ("an", "ans", "sh", "ch", "ese", "iss"), 0.66
_IDLE = LEXICON.function_words | LEXICON.honorifics


class UnknownValueError(UnreadableError):
    def __init__(self, said: Said, item: Item | None) -> None:
        super().__init__(f"{said!r} is no value of {item or 'that'}")
        self.said, self.item = said, item


class Between(NamedTuple):
    low: str | int
    high: str | int


class Meant(NamedTuple):
    options: Sequence[tree.Expression] | Between  # any of them
    sureness: float = 1


@dataclass
class Values:
    heard: Heard
    outline: Outline
    today: date
    held: Callable[[Item, str], Sequence[Entity]]  # some values of an attribute, of those that contain a text
    embed: Callable[[Sequence[str]], Floats]
    places: Callable[[Sequence[Entity]], list[Places]]
    named: dict[Said, tuple[Entity, ...]] = field(default_factory=dict)  # what has been taken for entities
    spellings: dict[Said, str] = field(default_factory=dict)  # and for values, as the graph has them

    def entities(self, said: Said, places: Places | None) -> Meant | None:
        """Those that the words name, and that may stand in one of the places."""
        if said.start < 0:
            return Meant([*map(tree.Named.model_validate, said.entities)]) if said.entities else None
        near = self.outline.near(places) if places is not None else None
        fitting = [hit for hit in self.heard.hits if near is None or not hit.places.isdisjoint(near)]
        hits, sureness = _covering(self.heard, said, fitting)
        if hits and places is not None:
            hits = [hit for hit in hits if not hit.places.isdisjoint(places)] or hits
        hits = [hit for hit in hits if hit.how != "near" or not hit.entity.datatype] or hits  # Ann, not her address
        hits = hits[:1] if hits and hits[0].how == "earlier" else hits
        if not (entities := tuple(dict.fromkeys(hit.entity for hit in hits))):
            return None
        self.named[said] = entities
        return Meant([*map(tree.Named.model_validate, entities)], sureness)

    def fits(self, said: Said, places: Places) -> bool:
        """Whether the words name something that may stand in one of the places."""
        if said.start >= 0:
            return bool(self.entities(said, places))
        return any(not own.isdisjoint(self.outline.near(places)) for own in self.places(said.entities))

    def of(self, said: Said, item: Item | None, operator: str, places: Places | None) -> Meant:
        """`item` is None for a thing itself, which stands in `places`."""
        if operator in ("contains", "starts", "ends"):
            return Meant([said.text])
        is_equality = operator in ("=", "!=")
        if said.text.lower() in _FROM_TODAY and not is_equality:
            self.spellings[said], said = "today", Said("today")
        if item and item.value_type in ("date", "datetime", "year") and (time := self._time_of(said.text, item)):
            return Meant(time if isinstance(time, Between) else [time])
        if item and item.value_type in ("date", "datetime"):
            raise UnknownValueError(said, item)
        if item and (item.is_measure or not is_equality) and (amount := number(said.text)) is not None:
            if isinstance(amount, str) and not item.unit:
                return _in_the_headings_unit(amount, said, item)
            return Meant([amount])
        if not is_equality:
            return self._ordered(said, item)
        if (not item or item.sort in ("relation", "kind")) and (found := self.entities(said, places)):
            return found
        is_stored = item and item.sort not in ("kind", "term") and item.value_type != "thing"
        # The name index has found each name, but for those said in another word: "female", "French".
        is_a_word = all(lemmas(word) or word.endswith(_OF_A_PEOPLE) for word in fold(said.text))
        is_stored = is_stored and not (item and item.value_type == "name" and (item.is_vast or not is_a_word))
        if item and is_stored and (found := self._held_as(said, item)):
            if not isinstance(found.options, Between) and len(found.options) == 1:
                self.spellings[said] = str(found.options[0])
            return found
        raise UnknownValueError(said, item)

    def _ordered(self, said: Said, item: Item | None) -> Meant:
        if item and item.is_measure:
            raise UnknownValueError(said, item)
        return Meant([said.text], 0.5)

    def is_yes_or_no(self, item: Item | None) -> bool:
        if not item or item.sort in ("kind", "term") or item.value_type not in ("name", "text", "number") or item.unit:
            return False
        held = {one.name.lower() for one in self.held(item, "")}
        return bool(held) and held <= _TRUE | _FALSE

    def truth(self, item: Item | None, *, is_so: bool) -> Meant:
        if not (item and self.is_yes_or_no(item)):
            raise UnknownValueError(Said("yes" if is_so else "no"), item)
        held = [one.name for one in self.held(item, "")]
        return Meant([name for name in held if (name.lower() in _TRUE) == is_so] or ["yes" if is_so else "no"])

    def _held_as(self, said: Said, item: Item) -> Meant | None:
        """Among a few values, "female" may be F, and "French" France."""
        words = fold(said.text)
        if same := [one.name for one in self.held(item, said.text) if squash(fold(one.name)) == squash(words)]:
            return Meant(same)
        names = [one.name for one in self.held(item, "")]
        roots, initials = [stems(word) or {word} for word in words], "".join(word[0] for word in words)

        def has_its_roots(name: str) -> bool:
            own = [stems(word) or {word} for word in fold(name)]
            return all(any(not root.isdisjoint(one) for one in own) for root in roots)

        for is_it, sureness in (
            (lambda name: squash(fold(name)) == squash(words), 1.0),
            (has_its_roots, 0.9),
            (
                lambda name: (
                    len(name) > 4
                    and name[-1].isalpha()
                    and DamerauLevenshtein.distance(squash(words), squash(fold(name))) == 1
                ),
                0.8,
            ),
            (lambda name: name.lower() == initials and len(names) <= 60, 0.8),
            (lambda name: len(name) > 1 and squash(words).startswith(squash(fold(name)) or "?"), 0.7),
        ):
            if found := list(filter(is_it, names)):
                return Meant(found, sureness / len(found))
        return self._of_that_people(said, names)

    def _of_that_people(self, said: Said, names: list[str]) -> Meant | None:
        """The encoder alone would not do, since it puts Spain near France."""
        alike = [name for name in names if name[:2].lower() == said.text[:2].lower()]
        if not (alike and said.text.endswith(_OF_A_PEOPLE)):
            return None
        vectors = self.embed([said.text, *alike])
        nearness = vectors[1:] @ vectors[0]
        return Meant([alike[int(nearness.argmax())]], 0.8) if nearness.max() >= _LEAST_NEARNESS else None

    def _time_of(self, text: str, item: Item) -> str | Between | None:
        """ "October 15" is in the year that all of the attribute's dates are in, if there is one."""
        time = self.time(text)
        if item.sort == "relation" and time != self.time(text, self.today.year + 4):
            years = {one.name[:4] for one in self.held(item, "")}
            return self.time(text, int(min(years))) if len(years) == 1 and min(years).isdecimal() else time
        return time

    def time(self, text: str, year: int | None = None) -> str | Between | None:
        """A year, a month or a day in ISO form, or a stretch of them."""
        text, today = str(alpha2digit(text.lower(), "en", threshold=0)), self.today
        text = re.sub(r"\b(1[5-9]|20) (\d\d)$", r"\1\2", text) if text[:1].isdecimal() else text  # "nineteen sixty"
        if period_named(text.upper()):
            return text.upper()
        if years := re.fullmatch(r"(\d{4}) ?[-\u2013] ?(\d{4})", text):
            return Between(int(years[1]), int(years[2]))
        if text in _DECADES.split():
            text = f"{_DECADES.split().index(text) + 2}0s"
        if (day := re.sub("'?s$", "", text)) in _DAYS:
            return str(today + timedelta(_DAYS[day]))
        if decade := _DECADE.fullmatch(text):
            first = int(decade[2]) + 100 * int(decade[1] or (20 if int(decade[2]) <= today.year % 100 else 19))
            return Between(first, first + 9)
        if recent := _RECENT.fullmatch(text):
            return _around(today, recent[1], recent[2], recent[3])
        with suppress(ValueError, OverflowError):
            # What two different defaults agree on was said.
            one, other = (
                parser.parse(text, default=datetime.combine(day, time())) for day in (date(1, 1, 2), date(2, 3, 4))
            )
            if one.year != other.year and one.month == other.month:
                one, other = (own.replace(year=year or today.year) for own in (one, other))
            if one.year == other.year > 999:
                whole: str = one.isoformat(" ") if ":" in text else one.date().isoformat()
                return whole if one.day == other.day else whole[:7] if one.month == other.month else whole[:4]
        return None


def _in_the_headings_unit(amount: str, said: Said, item: Item) -> Meant:
    """ "Two hours" is 120 where the column is called `runtime min`."""
    given, heading = (measure_of(text, datatype_of(text)) for text in (amount, f"2 {unit_in_name(item)}"))
    if given and heading and heading.unit != BARE:
        if not (change := conversion(given.unit, heading.unit)):
            raise UnknownValueError(said, item)
        return Meant([given.number * change.factor + change.offset])
    return Meant([float(re.sub(r"[^-.\d]|(?<=[a-z])2", "", amount))], 0.8)


def _around(today: date, which: str, count: str | None, unit: str) -> str | Between:
    """ "Last year" is a calendar year, and "the last ten years" end today."""
    way = {"this": 0, "next": 1}.get(which, -1)
    other = today + relativedelta(**{f"{unit}s": way * int(count or 1)})
    if count or which == "past":
        return Between(*sorted([str(today), str(other)]))
    if unit == "week":
        monday = other - timedelta(other.weekday())
        return Between(str(monday), str(monday + timedelta(6)))
    return str(other)[: {"day": 10, "month": 7, "year": 4}[unit]]


def number(text: str) -> int | float | str | None:
    """With its unit, as text, if it has one that queries know."""
    text = text.strip().removesuffix("+")
    if counted := _COUNTS.get(text.lower(), LEXICON.ordinals.get(text.lower())):
        return counted
    if ordinal := _ORDINAL.fullmatch(text):
        return int(ordinal[1])
    digits = text
    for pattern, plain in _SAID_AMOUNTS.items():
        digits = re.sub(pattern, plain, digits, flags=re.IGNORECASE)
    digits = digits if re.search(r"\d", digits) else str(alpha2digit(digits, "en", threshold=0))
    for spelt in (
        digits,
        digits.rpartition(" ")[0],
        re.sub(r" (square|cubic|nautical) \w+$| \w+ (per|an?) \w+$", "", digits),
        re.sub("[A-Za-z]+$", "", digits),
        re.sub(r"^0+(?=\d)", "", digits),
    ):
        if amount := amount_in(spelt):
            with suppress(ValueError):
                return float(amount.text) if "." in amount.text else int(amount.text)
            return amount.text
    return 0 if text.lower() in ("no", "free") else None


def _covering(heard: Heard, said: Said, hits: Sequence[Hit]) -> tuple[list[Hit], float]:
    """The hits that account for all of the words, the surest first."""
    telling = {place for place in range(said.start, said.end) if heard.words[place].text not in _IDLE}
    pointing = [hit for hit in hits if hit.how in ("earlier", "listed") and said.start <= hit.start < said.end]
    if pointing and all(hit.end <= said.start or hit.start >= said.end or hit in pointing for hit in hits):
        return pointing, 1.0 if pointing[0][:2] == (said.start, said.end) else 0.9  # "that film"
    telling = telling or set(range(said.start, said.end))
    whole = [hit for hit in hits if telling <= set(range(hit.start, hit.end))]
    for sureness, is_it in (
        (1.0, lambda hit: hit.how != "near" and (hit.start, hit.end) == (said.start, said.end)),
        (0.9, lambda hit: hit.how != "near"),
        (0.8, lambda hit: True),
    ):
        if found := list(filter(is_it, whole)):
            return found, sureness
    places = {hit.entity: set[int]() for hit in hits}
    for hit in hits:
        places[hit.entity].update(range(hit.start, hit.end))
    return [hit for hit in hits if telling <= places[hit.entity]], 0.8
