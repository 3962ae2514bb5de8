"""A value of a query as Cypher: its text, its number and its unit, as far as it has them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.values import BARE, DATE, DATETIME, INSTANT, TIME_UNITS
from graphturn.query.cypher import Cypher, any_of
from graphturn.query.units import conversion
from graphturn.store.qualifiers import BETWEEN_CELLS, NUMBER_COLUMNS, slots_of
from graphturn.store.tallies import Profile

Type = Literal["entity", "text", "number", "time"]
_LEAST_SHARE_OF_DATES = 0.1  # with fewer among whole numbers, those are not years


class Case(NamedTuple):
    """How some of a term's values are held."""

    condition: str | None  # None if no other value has a number there
    number: str
    unit: str
    held: int = 1  # how many values are held so
    is_rough: bool = False  # a year or a month, whose number is that of its first day


@dataclass(frozen=True)
class Term:
    """Each piece of Cypher is null where there is no value."""

    text: str | None = None
    key: str | None = None  # if it is a node
    cases: tuple[Case, ...] = ()
    texts: int = 0  # how many of its values are no numbers or times
    is_thing: bool = False  # whatever its name looks like
    is_computed: bool = False
    relation: str = field(default="", compare=False)

    @property
    def type(self) -> Type:
        """That of most values. One with units that cannot be converted is shown as it is written."""
        type_ = "text" if self.is_thing else type_of(self.units, self.texts)
        return "entity" if type_ == "text" and self.key else type_

    @property
    def units(self) -> Counter[str]:
        units: Counter[str] = Counter()
        for case in self.cases:
            units[case.unit] += case.held
        return units

    @property
    def known(self) -> str:
        """What is null only where there is no value."""
        return self.key or self.text or self.cases[0].number


class Measured(NamedTuple):
    """A term's values in one unit. Those that are none of its sort are null."""

    number: str
    unit: str
    is_computed: bool = False
    left_out: int = 0
    units: frozenset[str] = frozenset()  # that the values were written in

    def term(self) -> Term:
        return Term(cases=(Case(None, self.number, self.unit),), is_computed=self.is_computed)


def type_of(units: Mapping[str, int], texts: int) -> Type:
    """`units` counts the values that have a number."""
    times = sum(units.get(unit, 0) for unit in TIME_UNITS)
    amounts = {unit: count for unit, count in units.items() if unit not in TIME_UNITS}
    total, years = sum(units.values()) + texts, amounts.get(BARE, 0)
    if times and times >= _LEAST_SHARE_OF_DATES * (times + years) and 2 * (times + years) > total:
        return "time"
    return "number" if 2 * sum(amounts.values()) > total and common_unit(amounts) else "text"


def common_unit(units: Mapping[str, int]) -> str | None:
    """The commonest, if all can be converted to it. A bare number among those of one unit has that unit."""
    written = sorted((unit for unit in units if unit != BARE), key=lambda unit: (-units[unit], unit))
    if len(written) <= 1:
        return written[0] if written else BARE
    return written[0] if BARE not in units and all(conversion(unit, written[0]) for unit in written) else None


def of_node(cypher: Cypher, node: str, profiles: Mapping[Profile, int], *, is_thing: bool, relation: str) -> Term:
    units: Counter[str] = Counter()
    for profile, count in profiles.items():
        units[profile.unit] += count
    texts = units.pop("", 0)
    conditions = {unit: f"{node}.unit = {cypher.value(unit)}" if len(units) > 1 else None for unit in sorted(units)}
    cases = tuple(Case(condition, f"{node}.number", unit, units[unit]) for unit, condition in conditions.items())
    return Term(f"{node}.name", f"{node}.key", cases, texts, is_thing, relation=relation)


def of_packed(
    cypher: Cypher, packed: str, name: str, shapes: Mapping[str, int], column: Callable[[str], str] | None = None
) -> Term:
    """A qualifier or a field. `column` gives one of an edge's `NUMBER_COLUMNS`."""

    def cell(index: int) -> str:
        return cypher("cell", packed=packed, mark=cypher.value(BETWEEN_CELLS), index=index)

    def among(own: list[str]) -> str | None:
        tests = (cypher("starts", text=packed, part=cypher.value(shape + BETWEEN_CELLS)) for shape in own)
        return None if len(own) == len(shapes) else any_of(tests)

    places: dict[int, list[str]] = defaultdict(list)
    numbers: dict[tuple[str, str, bool], list[str]] = defaultdict(list)
    for shape in sorted(shapes):
        slots = slots_of(shape)
        for index, slot in ((index, slot) for index, slot in enumerate(slots) if slot.name == name):
            places[index].append(shape)
            before = sum(bool(earlier.unit) for earlier in slots[:index])
            is_in_column = column and before < len(NUMBER_COLUMNS)
            number = (
                column(NUMBER_COLUMNS[before])
                if column and is_in_column
                else cypher("number_in", text=cell(2 * index + 2))
            )
            numbers[number, slot.unit, slot.unit == DATE and slot.datatype != "date"].append(shape)
    counts = {how: sum(shapes[shape] for shape in own) for how, own in numbers.items()}
    cases = tuple(Case(among(own), how[0], how[1], counts[how], how[2]) for how, own in numbers.items() if how[1])
    text = chosen([(among(own), cell(2 * index + 1)) for index, own in places.items()])
    return Term(text, None, cases, sum(count for how, count in counts.items() if not how[1]), relation=name)


def chosen(options: list[tuple[str | None, str]]) -> str:
    if not options or options[0][0] is None:
        return options[0][1] if options else "NULL"
    return f"CASE {' '.join(f'WHEN {condition} THEN {value}' for condition, value in options)} END"


def as_number(cypher: Cypher, term: Term) -> Measured:
    cases = [case for case in term.cases if case.unit not in TIME_UNITS]
    if not cases:
        raise QueryError(f"It is {'a time' if term.cases else 'text'}, and a number is needed.")
    units = replace(term, cases=tuple(cases)).units
    if not (unit := common_unit(units)):
        listed = ", ".join("no unit" if one == BARE else one for one in sorted(units))
        raise QueryError(f"Its values are in {listed}, which cannot be converted to one unit.")
    options = [(case.condition, converted(cypher, case.number, case.unit, unit)) for case in cases]
    left_out = term.texts + term.units.total() - units.total()
    written = frozenset(units) - {BARE}
    return Measured(chosen(options), unit, term.is_computed or len(written) > 1, left_out, written)


def converted(cypher: Cypher, number: str, unit: str, wanted: str) -> str:
    if unit in (wanted, BARE):
        return number
    if not (found := conversion(unit, wanted)):
        has = "a number without a unit" if wanted == BARE else wanted
        raise QueryError(f"{unit} cannot be converted to {has}.")
    offset = f" + {cypher.value(float(found.offset))}" if found.offset else ""
    return f"({number} * {cypher.value(float(found.factor))}{offset})"


def as_time(cypher: Cypher, term: Term, *, to_the_day: bool = False) -> Measured:
    """A whole number among dates is a year. `to_the_day` leaves out what is only a year or a month."""
    units = {case.unit for case in term.cases} & set(TIME_UNITS)
    if not units:
        raise QueryError(f"It is {'a number' if term.cases else 'text'}, and a date or a time is needed.")
    options = []
    for case in term.cases:
        if case.unit in TIME_UNITS and not (to_the_day and case.is_rough):
            options.append((case.condition, case.number))
        elif case.unit == BARE and not to_the_day:
            options.append((case.condition, f"({cypher('year_as_seconds', year=case.number)})"))
    others = sum(case.held for case in term.cases if case.unit not in (*TIME_UNITS, BARE))
    unit = INSTANT if units == {INSTANT} else DATE if units == {DATE} else DATETIME
    return Measured(chosen(options), unit, left_out=term.texts + others)


def as_measure(cypher: Cypher, term: Term) -> Measured:
    is_time = term.type == "time" or (term.cases and set(term.units) <= set(TIME_UNITS))
    return as_time(cypher, term) if is_time else as_number(cypher, term)


def as_text(term: Term) -> str:
    if not term.text:
        raise QueryError(f"It is a {term.type}, and text is needed.")
    return term.text


def is_measure(term: Term) -> bool:
    """Also where its units do not go together, so that it is refused, and not sorted by its letters."""
    return term.type in ("number", "time") or (not term.is_thing and term.units.total() > term.texts)
