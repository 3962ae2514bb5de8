"""Tables: a row is an entity, a column a relation, and a key leads to another table's row."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from graphturn_loaders.cells import Value
from graphturn_loaders.directory import DIRECTORY_TYPES, ROWS, KeyedRow, literal, named, other_order
from graphturn_loaders.headings import letters, relation_name, role_of
from graphturn_loaders.key_columns import Places, key_of, stem_of
from graphturn_loaders.key_finding import OF_ANOTHER_ROW
from graphturn_loaders.records import (
    PLAIN_NAMES,
    Detected,
    EntityRecord,
    FactRecord,
    Notice,
    Record,
    RowFacts,
    datatype_of,
)
from graphturn_loaders.relating import Reference
from graphturn_loaders.sheets import ITEMS, Row, Sheet
from graphturn_loaders.table_survey import OF_THE_DESK, Survey

NOTE = "note"  # the qualifier for what stood beside an amount

_MOST_KEPT = 20_000  # different cells of a column
_LAST_ARTICLE = re.compile(r"(.+), (The|An?|L[aeo]s?|El|Il|Der|Die|Das|L')")
_OTHER_TITLES = re.compile(r"(.+?)((?: \([^()]+\))+)")


class Table:
    def __init__(self, survey: Survey, tables: Mapping[Sheet, "Table"], scope: str) -> None:
        """`scope` tells it from any other table, of this load or another source."""
        self.survey, self.shape, self.sheet, self.others = survey, survey.shape, survey.shape.sheet, tables
        self._own_scheme = ROWS + hashlib.sha256(scope.encode(errors="replace")).hexdigest()[:8]
        self._indexes: dict[Places, dict[tuple[str, ...], EntityRecord]] = {}
        self._dangling: dict[Reference, dict[tuple[str, ...], EntityRecord]] = {}
        self._warnings: dict[str, Notice] = {}  # the first of each sort
        self.extends: Reference | None = None  # its rows say more about those of another table

    @cached_property
    def references(self) -> dict[Reference, str]:
        """Each key's relation: `customerID` leads to the customer."""
        shape, relations = self.shape, dict[Reference, str]()
        for reference in shape.keys.references:
            heading, target = shape.headings[reference.places[0]], self.others[reference.target].shape
            stem, is_key = stem_of(heading)
            is_short = len(stem) == 1 and letters(target.kind).startswith(stem[0]) and is_key
            name = target.kind if is_short or not stem or reference.places[1:] else " ".join(stem)
            if shape.type == "person" and target.type == "group" and role_of(name) in ("group", "team"):
                name = "group"
            taken = {*map(letters, (*shape.relations.values(), *shape.fields.values(), *relations.values()))}
            options = [shape.renamed.get(reference.places[0]), name, relation_name(heading), f"{name} by {heading}"]
            relations[reference] = next(
                one for one in options if one and (one is options[0] or letters(one) not in taken)
            )
        return relations

    def read(self) -> Iterator[Record]:
        header, copies = self.shape.header, Counter[object]()
        for row in self.sheet.items():
            if not isinstance(row, Row):
                yield row
            elif row.number < header.number and not row.fault:
                yield Detected(f"{self.sheet.where(row.number)}: a title above the header")
            elif row.fault or (row.number > header.number and (self.sheet.exact or row.cells != header.cells)):
                fault = self.survey.fault(row)
                yield from [self.sheet.skipped(row, fault)] if fault else self.records(row, copies)
        yield from self._warnings.values()
        for reference, missing in self._dangling.items():
            yield from self.others[reference.target].keys_of_missing(reference.target_places, missing)
            yield Notice(
                f"{self.sheet.label}: {len(missing):,} of the values under {self.shape.headings[reference.places[0]]}, "
                f"such as {', '.join(next(iter(missing)))}, have no row in {reference.target.label}."
            )

    def records(self, row: Row, copies: Counter[object]) -> Iterator[Record]:
        shape, values = self.shape, self.values(row)
        copies[None] += 1
        entity = (
            self._entities[copies[None] - 1] if shape.keys.is_referred_to else self._entity(row, copies[None], copies)
        )
        plain, others = list[tuple[str, str]](), list[tuple[str, int, Value]]()
        for place, own in values.items():
            relation, is_plain = shape.relations.get(place, ""), place in self._plain
            for value in own if relation else ():
                if is_plain and not value.note:
                    plain.append((relation, value.text))
                else:
                    others.append((relation, place, value))
        yield RowFacts(entity, plain)
        offices = [self._object(place, value.text) for relation, place, value in others if relation == "office"]
        for relation, place, (text, note) in others:
            is_of_office = relation == "floor" and offices and shape.type == "person" and not self.sheet.exact
            for subject in offices if is_of_office else [entity]:
                yield FactRecord(
                    subject, relation, self._object(place, text), qualifiers={NOTE: note} if note else None
                )
        for reference, relation in self.references.items():
            if reference != self.extends and (target := self.referred(reference, row)):
                yield FactRecord(entity, relation, target)

    def values(self, row: Row) -> dict[int, list[Value]]:
        """By column. Cells repeat, so what they were read as is kept."""
        values = {}
        for place, known in self._read_cells.items():
            if (found := known.get(cell := row.cell(place))) is None:
                found = self.survey.columns[place].read(cell, self.sheet.where(row.number))
                if len(known) < _MOST_KEPT:
                    known[cell] = found
            values[place] = found
        return values

    @cached_property
    def _read_cells(self) -> dict[int, dict[str, list[Value]]]:
        return {place: {cell: [] for cell in ("", *self.survey.gaps[place])} for place in self.survey.columns}

    @cached_property
    def _plain(self) -> set[int]:
        """The columns whose values are plain names."""
        is_directory, relations = self.shape.type in DIRECTORY_TYPES, self.shape.relations
        return {one for one, name in relations.items() if not (is_directory and name in OF_THE_DESK)} - self.naming_rows

    def referred(self, reference: Reference, row: Row) -> EntityRecord | None:
        """A key without a row leads to a thing of another kind, so that it is kept and counts as no row."""
        key, target = tuple([key_of(row.cell(place)) for place in reference.places]), self.others[reference.target]
        gaps = (cell in self.survey.gaps[place] for place, cell in zip(reference.places, key, strict=True))
        if "" in key or (not self.sheet.exact and any(gaps)):
            return None
        if found := target.index(reference.target_places).get(key):
            return found
        missing = self._dangling.setdefault(reference, {})
        return missing.setdefault(key, target.missing(reference.target_places, key))

    def index(self, places: Places) -> dict[tuple[str, ...], EntityRecord]:
        if places not in self._indexes:
            index = self._indexes[places] = {}
            for row, entity in zip(self.survey.rows(), self._entities, strict=True):
                index.setdefault(tuple(key_of(row.cell(place)) for place in places), entity)
        return self._indexes[places]

    def missing(self, places: Places, key: tuple[str, ...]) -> EntityRecord:
        shape, text = self.shape, ", ".join(key).replace(ITEMS, ", ")
        fields = tuple(
            (shape.fields[place], cell) for place, cell in zip(places, key, strict=True) if place in shape.fields
        )
        kinds = (f"missing {shape.kind}",)
        return EntityRecord(
            text, f"{shape.kind} {text}", scheme=f"{self._own_scheme}_missing", kinds=kinds, fields=fields
        )

    def keys_of_missing(self, places: Places, missing: Mapping[tuple[str, ...], EntityRecord]) -> Iterator[FactRecord]:
        """Where its rows have their key as a fact, and not as a field."""
        for key, entity in missing.items():
            held = (pair for pair in zip(places, key, strict=True) if pair[0] in self.shape.relations)
            yield from (FactRecord(entity, self.shape.relations[place], cell) for place, cell in held)

    @cached_property
    def _entities(self) -> list[EntityRecord]:
        """For a table that others refer to."""
        copies = Counter[object]()
        return [self._entity(row, position, copies) for position, row in enumerate(self.survey.rows(), 1)]

    def _entity(self, row: Row, position: int, copies: Counter[object]) -> EntityRecord:
        """`copies` counts the rows so far of each identity."""
        shape, survey = self.shape, self.survey
        cells = ((name, place, row.cell(place)) for place, name in shape.fields.items())
        fields = tuple(
            (name, cell.replace(ITEMS, ", "))
            for name, place, cell in cells
            if cell and (cell not in survey.gaps[place] or place in shape.name)
        )
        if self.extends:
            found = self.others[self.extends.target].index(self.extends.target_places)
            if extended := found.get(tuple(key_of(row.cell(place)) for place in self.extends.places)):
                return replace(extended, kinds=(*extended.kinds, shape.kind), type=extended.type or shape.row_type)
        name, key, mark = survey.name_of(row), survey.key(row), survey.mark(row)
        entity = self._identified(name, mark, bool(key), f"{shape.kind} {key or position}", fields)
        entity = entity if survey.lists_values and name else self._told_apart(entity, name, row, copies)
        aliases = _other_names(entity) if name else []
        aliases += [value.text for place in shape.aliases for value in self.values(row)[place]]
        if aliases := [one for one in aliases if one != entity.name]:
            return replace(entity, aliases=tuple(dict.fromkeys(aliases)))
        return entity

    def _identified(
        self, name: str, mark: str, has_key: bool, called: str, fields: tuple[tuple[str, str], ...] = ()
    ) -> EntityRecord:
        """`called` is for a row without a name."""
        shape, survey = self.shape, self.survey
        is_alone = name and not has_key and (len(survey.marks[name]) == 1 or survey.lists_values)
        identity = mark if has_key or not name else name if is_alone else f"{name} {mark}"
        scheme = (shape.scheme if name or (has_key and shape.scheme != PLAIN_NAMES) else None) or self._own_scheme
        typed = datatype_of(name) if scheme == PLAIN_NAMES and identity == name else None
        described = identity, name or called, shape.row_type, scheme, (), typed
        if shape.key_scheme and has_key:
            return KeyedRow(*described, kinds=(shape.kind,), fields=fields, key_scheme=shape.key_scheme)
        return EntityRecord(*described, kinds=(shape.kind,), fields=fields)

    def _told_apart(self, entity: EntityRecord, name: str, row: Row, copies: Counter[object]) -> EntityRecord:
        """A row that repeats another is one more, unless a key or an address says that they are one thing."""
        survey, mark = self.survey, self.survey.mark(row)
        is_claimed = not mark.startswith("#") and not self.sheet.exact
        if is_claimed and survey.key(row) and (first := survey.names.get(mark, "")) != name:
            self._warn("id", row, f"{entity.name} has the id {mark}, which {first} has too. They are kept apart.")
            entity = replace(entity, id=f"{mark} {entity.name}")
        copies[entity.id] = count = copies.get(entity.id, 0) + 1
        if count > 1 and not is_claimed:
            return replace(entity, id=f"{entity.id} #{count}")
        if count > 1 and not self.shape.mapping.id:
            shared = f"rows that share a name and an id or an address, as those of {entity.name} do, are one entity."
            self._warn("same", row, shared)
        return entity

    def _warn(self, sort: str, row: Row, text: str) -> None:
        self._warnings.setdefault(sort, Notice(f"{self.sheet.where(row.number)}: {text}"))

    def _object(self, place: int, value: str) -> EntityRecord | str:
        relation = self.shape.relations[place]
        if self.shape.type in DIRECTORY_TYPES:
            if relation in ("email", "phone", "floor"):
                return literal(value, relation)
            if relation in ("group", "office"):
                return named(value, relation)
        return (place in self.naming_rows and self._row_called(value)) or value

    def _row_called(self, value: str) -> EntityRecord | None:
        """The one row that has this name, id or address."""
        survey = self.survey
        marks = survey.marks.get(value)
        if marks and (len(marks) == 1 or survey.lists_values):
            name, mark = value, next(iter(marks))
        elif (mark := value if value in survey.names else value.casefold()) in survey.names:
            name = survey.names[mark]
        else:
            return None
        has_key = (
            bool(self.shape.key) and not mark.startswith("#") and ("@" not in mark or self.shape.id in survey.emails)
        )
        return self._identified(name, mark, has_key, f"{self.shape.kind} {mark}")

    @cached_property
    def naming_rows(self) -> set[int]:
        return {place for place in self.shape.relations if not self.sheet.exact and self._refers_to_rows(place)}

    def _refers_to_rows(self, place: int) -> bool:
        """As "Manager" does. Numbers are ids only under a heading that says so, or "Floor" would refer to row 2."""
        column, shape = self.survey.columns[place], self.shape
        if place in (*shape.key, *shape.keys.denied) or column.relation in OF_THE_DESK:
            return False
        by_id = OF_ANOTHER_ROW.search(letters(column.heading))
        found = [value for value in column.values if (by_id or not datatype_of(value)) and self._row_called(value)]
        return len(found) >= len(column.values) / 2 or (shape.type == "person" and " " in "".join(found))

    def summary(self) -> list[str]:
        shape = self.shape
        headings = {
            what: " + ".join(shape.headings[place] for place in own)
            for what, own in (("name", shape.name), ("id", shape.key))
        }
        parts = [f"each a {shape.row_type}" if shape.row_type else "", f"kind {shape.kind}"]
        parts += [f"{what} from {own}" for what, own in headings.items() if own]
        if self.extends:
            return [*parts, f"more about the rows of {self.extends.target.label}"]
        return [*parts, *["no name, so called by kind and key"] * (not shape.name)]


def _other_names(entity: EntityRecord) -> list[str]:
    """What people say for "Boot, Das (Boat, The)"."""
    name = entity.name
    if entity.type == "person":
        return list(other_order(name))
    if len(name) > 300 or ("," not in name and "(" not in name):
        return []
    match = _OTHER_TITLES.fullmatch(name)
    titles = [match[1], *match[2][2:-1].split(") (")] if match else [name]
    titles = [titles[0], *(title.removeprefix("a.k.a. ") for title in titles[1:] if " " in title)]
    return [f"{turned[2]} {turned[1]}" if (turned := _LAST_ARTICLE.fullmatch(title)) else title for title in titles]
