"""Tables: a row is an entity, a column a relation, and a key leads to another table's row."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from graphturn_loaders.cells import Value
from graphturn_loaders.directory import ROWS, KeyedRow, literal, named, other_order
from graphturn_loaders.headings import letters, relation_name, role_of
from graphturn_loaders.key_columns import Places, data_rows, key_of, stem_of
from graphturn_loaders.key_finding import OF_ANOTHER_ROW
from graphturn_loaders.records import PLAIN_NAMES, Detected, EntityRecord, FactRecord, Notice, Record, datatype_of
from graphturn_loaders.relating import Reference
from graphturn_loaders.sheets import ITEMS, Row, Sheet
from graphturn_loaders.table_survey import Survey

NOTE = "note"  # the qualifier for what stood beside an amount

_LAST_ARTICLE = re.compile(r"(.+), (The|An?|L[aeo]s?|El|Il|Der|Die|Das|L')")
_OTHER_TITLES = re.compile(r"(.+?)((?: \([^()]+\))+)")


class Table:
    def __init__(self, survey: Survey, tables: Mapping[Sheet, "Table"], scope: str) -> None:
        """`scope` tells it from any other table, of this load or another source."""
        self.survey, self.shape, self.sheet, self._tables = survey, survey.shape, survey.shape.sheet, tables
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
            heading, target = shape.headings[reference.places[0]], self._tables[reference.target].shape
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
        yield from self.described()
        header, copies = self.shape.header, Counter[object]()
        for row in self.sheet.read():
            if not isinstance(row, Row):
                yield row
            elif row.number < header.number and not row.fault:
                yield Detected(f"{self.sheet.where(row.number)}: a title above the header")
            elif row.fault or (row.number > header.number and (self.sheet.exact or row.cells != header.cells)):
                fault = self.survey.fault(row)
                yield from [self.sheet.skipped(row, fault)] if fault else self.records(row, copies)
        yield from self._warnings.values()
        for reference, missing in self._dangling.items():
            yield from self._tables[reference.target].keys_of_missing(reference.target_places, missing)
            yield Notice(
                f"{self.sheet.label}: {len(missing):,} of the values under {self.shape.headings[reference.places[0]]}, "
                f"such as {', '.join(next(iter(missing)))}, have no row in {reference.target.label}."
            )

    def records(self, row: Row, copies: Counter[object]) -> Iterator[Record]:
        shape, values = self.shape, self.values(row)
        entity = self._entities.get(row.number) or self._entity(row, copies)
        yield entity
        facts = [
            (relation, place, value) for place, relation in shape.relations.items() for value in values.get(place, ())
        ]
        offices = [self._object(place, value.text) for relation, place, value in facts if relation == "office"]
        for relation, place, (text, note) in facts:
            is_of_office = relation == "floor" and offices and shape.type == "person" and not self.sheet.exact
            for subject in offices if is_of_office else [entity]:
                yield FactRecord(
                    subject, relation, self._object(place, text), qualifiers=(note and {NOTE: note}) or None
                )
        for reference, relation in self.references.items():
            if reference != self.extends and (target := self.referred(reference, row)):
                yield FactRecord(entity, relation, target)

    def values(self, row: Row) -> dict[int, list[Value]]:
        survey, where = self.survey, self.sheet.where(row.number)
        cells = ((place, column, row.cell(place)) for place, column in survey.columns.items())
        return {
            place: column.read(cell, where) for place, column, cell in cells if cell and cell not in survey.gaps[place]
        }

    def referred(self, reference: Reference, row: Row) -> EntityRecord | None:
        """A key without a row leads to a thing of another kind, so that it is kept and counts as no row."""
        cells = [row.cell(place) for place in reference.places]
        if any(
            not cell or cell in self.survey.gaps[place] for place, cell in zip(reference.places, cells, strict=True)
        ):
            return None
        key, target = tuple(map(key_of, cells)), self._tables[reference.target]
        if found := target.index(reference.target_places).get(key):
            return found
        missing = self._dangling.setdefault(reference, {})
        return missing.setdefault(key, target.missing(reference.target_places, key))

    def index(self, places: Places) -> dict[tuple[str, ...], EntityRecord]:
        if places not in self._indexes:
            index = self._indexes[places] = {}
            for row in data_rows(self.sheet, self.shape.header):
                if entity := self._entities.get(row.number):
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
    def _entities(self) -> dict[int, EntityRecord]:
        """By row, if other rows refer to them."""
        rows, copies = (
            data_rows(self.sheet, self.shape.header) if self.shape.keys.is_referred_to else (),
            Counter[object](),
        )
        return {row.number: self._entity(row, copies) for row in rows if not self.survey.fault(row)}

    def _entity(self, row: Row, copies: Counter[object]) -> EntityRecord:
        """`copies` counts the rows so far, and those of each identity."""
        shape, survey = self.shape, self.survey
        copies[None] += 1
        cells = ((name, place, row.cell(place)) for place, name in shape.fields.items())
        fields = tuple(
            (name, cell.replace(ITEMS, ", "))
            for name, place, cell in cells
            if cell and (cell not in survey.gaps[place] or place in shape.name)
        )
        if self.extends:
            found = self._tables[self.extends.target].index(self.extends.target_places)
            if extended := found.get(tuple(key_of(row.cell(place)) for place in self.extends.places)):
                return replace(extended, kinds=(*extended.kinds, shape.kind), type=extended.type or shape.row_type)
        name, key = survey.name_of(row), survey.key(row)
        entity = self._identified(name, survey.mark(row), has_key=bool(key))
        entity = replace(
            entity, name=entity.name or f"{shape.kind} {key or copies[None]}", kinds=(shape.kind,), fields=fields
        )
        entity = self._told_apart(entity, row, copies)
        where = self.sheet.where(row.number)
        listed = (
            survey.columns[place].read(cell, where)
            for place in shape.aliases
            if (cell := row.cell(place)) and cell not in survey.gaps[place]
        )
        aliases = [*(_other_names(entity) if name else ()), *(value.text for values in listed for value in values)]
        return (
            replace(entity, aliases=tuple(dict.fromkeys(one for one in aliases if one != entity.name)))
            if aliases
            else entity
        )

    def _identified(self, name: str, mark: str, *, has_key: bool) -> EntityRecord:
        shape, survey = self.shape, self.survey
        is_alone = name and (len(survey.marks[name]) == 1 or survey.lists_values)
        identity = mark if has_key or not name else name if is_alone else f"{name} {mark}"
        scheme = (shape.scheme if name or (has_key and shape.scheme != PLAIN_NAMES) else None) or self._own_scheme
        typed = datatype_of(name) if scheme == PLAIN_NAMES and identity == name else None
        if shape.key_scheme and has_key:
            return KeyedRow(identity, name, shape.row_type, scheme, datatype=typed, key_scheme=shape.key_scheme)
        return EntityRecord(identity, name, shape.row_type, scheme, datatype=typed)

    def _told_apart(self, entity: EntityRecord, row: Row, copies: Counter[object]) -> EntityRecord:
        """A row that repeats another is one more, unless a key or an address says that they are one thing."""
        survey, where, mark = self.survey, self.sheet.where(row.number), self.survey.mark(row)
        if survey.lists_values and survey.name_of(row):
            return entity
        is_claimed = not mark.startswith("#") and not self.sheet.exact
        first = survey.names.get(mark, "")
        if is_claimed and survey.key(row) and first != survey.name_of(row):
            self._warnings.setdefault(
                "id", Notice(f"{where}: {entity.name} has the id {mark}, which {first} has too. They are kept apart.")
            )
            entity = replace(entity, id=f"{mark} {entity.name}")
        copies[entity.id] += 1
        if copies[entity.id] == 1:
            return entity
        if not is_claimed:
            return replace(entity, id=f"{entity.id} #{copies[entity.id]}")
        if not self.shape.mapping.id:
            text = f"rows that share a name and an id or an address, as those of {entity.name} do, are one entity."
            self._warnings.setdefault("same", Notice(f"{where}: {text}"))
        return entity

    def _object(self, place: int, value: str) -> EntityRecord | str:
        relation = self.shape.relations[place]
        if self.shape.type in ("person", "room", "group"):
            if relation in ("email", "phone", "floor"):
                return literal(value, relation)
            if relation in ("group", "office"):
                return named(value, relation)
        return (place in self._naming_rows and self._row_called(value)) or value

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
        entity = self._identified(name, mark, has_key=has_key)
        return entity if name else replace(entity, name=f"{self.shape.kind} {mark}")

    @cached_property
    def _naming_rows(self) -> set[int]:
        return {place for place in self.shape.relations if not self.sheet.exact and self._refers_to_rows(place)}

    def _refers_to_rows(self, place: int) -> bool:
        """As "Manager" does. Numbers are ids only under a heading that says so, or "Floor" would refer to row 2."""
        column, shape = self.survey.columns[place], self.shape
        if place in (*shape.key, *shape.keys.denied) or column.relation in (
            "email",
            "phone",
            "office",
            "group",
            "floor",
        ):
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

    def described(self) -> Iterator[Detected | Notice]:
        shape, survey, label = self.shape, self.survey, self.sheet.label
        first, *parts = self.summary()
        parts += [f"left out: {shape.headings[place]}" for place in (*shape.ignored, *shape.binary)]
        yield Detected(
            f"{label}: {'; '.join([', '.join(filter(None, [f'a table of {survey.count:,} rows', first])), *parts])}"
        )
        for reference, relation in self.references.items():
            own, other = (
                " + ".join(one.headings[place] for place in places)
                for one, places in (
                    (shape, reference.places),
                    (self._tables[reference.target].shape, reference.target_places),
                )
            )
            yield Detected(f"{label}: {own} -> {relation}, a {reference.how} key to {reference.target.title}.{other}")
        for place, column in survey.columns.items():
            traits = [f"a list parted by {mark!r}" for mark in column.marks]
            traits += [f"{column.spelling.kind}s"] if column.spelling else []
            traits += ["other rows"] if place in self._naming_rows and column.values else []
            relation = "aliases" if place in shape.aliases else column.relation
            yield Detected(f"{label}: {column.heading} -> {', '.join([relation, *traits])}")
        yield from (*survey.notices(), *shape.keys.notices)
        shared = [name for name, marks in survey.marks.items() if len(marks) > 1]
        if shared and not (shape.key or survey.lists_values or survey.emails or self.sheet.exact):
            yield Notice(
                f"{label}: rows that share a name, such as {shared[0]}, are separate entities. If they are one, "
                f"give a mapping= (--mapping) with `id: {shape.headings[shape.name[0]]}`."
            )


def _other_names(entity: EntityRecord) -> list[str]:
    """What people say for "Boot, Das (Boat, The)"."""
    name = entity.name
    if entity.type == "person":
        return list(other_order(name))
    if len(name) > 300:
        return []
    match = _OTHER_TITLES.fullmatch(name)
    titles = [match[1], *match[2][2:-1].split(") (")] if match else [name]
    titles = [titles[0], *(title.removeprefix("a.k.a. ") for title in titles[1:] if " " in title)]
    return [f"{turned[2]} {turned[1]}" if (turned := _LAST_ARTICLE.fullmatch(title)) else title for title in titles]
