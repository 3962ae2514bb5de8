"""Finds a table's header, the columns that name and identify a row, and what kind of thing a row is."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from graphturn_loaders.dates import looks_like_date
from graphturn_loaders.directory import DIRECTORY_TYPES, EMAIL, TABLE
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import letters, relation_name, role_of
from graphturn_loaders.personnel import is_personnel, names_people
from graphturn_loaders.records import PLAIN_NAMES, datatype_of
from graphturn_loaders.secrets import holds_secrets
from graphturn_loaders.sheets import ITEMS, Row, Sheet
from graphturn_loaders.table_mapping import TableMapping

_OPENING_ROWS = 30
_PERSON_NAME = re.compile(r"(?:[^\W\d_][^\s\d&]* ){1,4}[^\W\d_][^\s\d&]*")
_PHONE = re.compile(r"\+\d[\d ()./-]{6,}")
_DESCRIBING = re.compile("category|type|status|genres?|tags?|notes?|comments?|colou?r|director|author|owner|supplier")
_MEASURE = re.compile("price|cost|stock|rating|score|vote|grade|amount|quantity|balance|weight|salary|wage|pay")
_SOURCES = {"group": ("group", "team"), "office": ("office", "room"), "phone": ("phone", "extension")}


def find_header(sheet: Sheet, mapping: TableMapping) -> Row:
    """The first row that spans the table, unless the next has more of the usual headings."""
    sample = sheet.sample
    if sheet.keyed:
        return sample[0]
    if isinstance(mapping.header, int):
        if row := next((row for row in sample if row.number == mapping.header), None):
            return row
        raise GraphturnError(f"{sheet.where(mapping.header)} is empty, so it is not the header. Mend the mapping.")
    if mapping.header:
        return Row(0, list(mapping.header))
    counts = Counter(place for row in sample for place in row.filled())
    used = sum(count > min(1, len(sample) - 2) for count in counts.values())
    spanning = [row for row in sample[:_OPENING_ROWS] if len({*row.cells} - {""}) >= 0.7 * used][:3] or sample[:1]

    def known(row: Row) -> int:
        count = len({cell for cell in row.cells if role_of(cell)})
        return count if count >= max(2, len(row.filled()) / 2) else 0

    header = max(spanning, key=known)
    if not known(header) and _is_data(header, sample):
        raise GraphturnError(
            f"{sheet.where(header.number)} holds values, not headings: {', '.join(header.cells)!r:.80}. Put a header "
            "above it, or give the headings in a mapping= (--mapping) as `header: [Name, ...]`."
        )
    return header


def _is_data(header: Row, sample: Sequence[Row]) -> bool:
    below = [row for row in sample if row.number > header.number and row.cells != header.cells]
    again = any(row.cell(place) == header.cells[place] for row in below for place in header.filled())
    return again or any(EMAIL.fullmatch(cell) or _PHONE.fullmatch(cell) for cell in header.cells)


class Shape:
    def __init__(self, sheet: Sheet, header: Row, mapping: TableMapping) -> None:
        self.sheet, self.header, self.headings = sheet, header, header.cells
        self.rows = [row for row in sheet.sample if row.number > header.number and row.cells != header.cells]
        self._renamed = {place: name for heading, name in mapping.columns.items() for place in self.find([heading])}
        self.ignored = self.find(mapping.ignore)
        self.secret = self._secret(asked=self.find(mapping.headings))
        self._roles = {
            place: role_of(self._renamed.get(place, self.headings[place]))
            for place in header.filled()
            if place not in (*self.ignored, *self.secret)
        }
        self.name = self.find(mapping.name)
        # Of several tables, the mapping's type and scheme are for those that have its name columns.
        meant = len(self.name) >= len(mapping.name)
        self.is_stated = bool(self.name) and meant
        self.name = self.name if self.is_stated else self._name()
        self.type = (mapping.type if meant else None) or self._type()
        if self.type and self.type.lower() in DIRECTORY_TYPES:
            self.type = self.type.lower()
        stated = self.find([mapping.id]) if mapping.id else []
        self.id = stated[0] if stated else None if mapping.id is False else self._id()
        if stated and mapping.scheme and not self.is_stated and not self._wordy(self.name[0]):
            self.name = stated[:1]
        self.aliases = self.find(mapping.aliases) or self._having("aliases")
        self.scheme = (mapping.scheme if meant else None) or self._scheme()
        self.relations = self._relations()
        self.key_scheme = self._key_scheme(mapping.scheme if meant else None)
        # A payroll is no directory of offices and phones, but its rows are people all the same.
        self.row_type = self.type or ("person" if self._is_personnel() else None)
        if not self.row_type and self.key_scheme == "person" and is_personnel(self.headings):
            self.row_type, self.scheme = "person", "personnel"  # employee 17 is not the number 17

    def find(self, headings: Sequence[str]) -> list[int]:
        own = [letters(heading) for heading in self.headings]
        return [place for heading in headings for place in self.header.filled() if own[place] == letters(heading)]

    def name_of(self, row: Row) -> str:
        return " ".join(" ".join(row.cell(place) for place in self.name).split())

    def _secret(self, asked: list[int]) -> list[int]:
        headings, title = self.headings, self.sheet.title
        places = (place for place in self.header.filled() if place not in asked)
        return [place for place in places if holds_secrets(headings[place], self._cells(place), headings, title)]

    def _having(self, *roles: str) -> list[int]:
        return [place for role in roles for place, own in self._roles.items() if own == role]

    def _cells(self, place: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(place))]

    def _mostly(self, place: int, pattern: re.Pattern[str]) -> bool:
        cells = self._cells(place)
        return sum(bool(pattern.fullmatch(cell[:200])) for cell in cells) > len(cells) / 2

    def _wordy(self, place: int) -> bool:
        cells = self._cells(place)
        if self._roles[place] not in ("name", "title") and any(ITEMS in cell for cell in cells):
            return False  # a list, such as a team's members, names no row
        words = [one for one in cells if not (datatype_of(one) or looks_like_date(one) or "@" in one or one.isdigit())]
        return len(words) > len(cells) / 2 or (not cells and self._roles[place] in ("name", "title"))

    def _name(self) -> list[int]:
        first, last = self._having("first")[:1], self._having("last")[:1]
        whole = [place for place in self._having("name", "person") if self._wordy(place)]
        if not (whole or first or last) and is_personnel(self.headings):
            people = [place for place in self._roles if names_people(self.headings[place]) and self._wordy(place)]
            whole = [place for place in people if self._roles[place] != "id"]
        if first and last and not (whole and self._mostly(whole[0], _PERSON_NAME)):
            return [*first, *last]
        if whole and (first or last) and not self._mostly(whole[0], _PERSON_NAME):
            return [*first, whole[0]] if first else [whole[0], *last]  # "Name" beside "Surname"
        title = letters(self.sheet.title)
        own = [
            place
            for place in self._roles
            if len(word := letters(self.headings[place]).removesuffix("name")) > 2
            and title in (word, f"{word}s", f"{word[:-1]}ies")
            and (self._wordy(place) or not _MEASURE.fullmatch(word))
        ]
        if named := whole or own:
            leading = next((place for place in self._roles if self._wordy(place)), named[0])
            # In "Company, Contact, Phone" a row is a company.
            is_other = self._roles[named[0]] == "person" and self._roles[leading] == "other" and self._apart(leading)
            return [leading if is_other and not is_personnel(self.headings) else named[0]]
        ending = [one for one in self._roles if re.search("(name|title)$", letters(self.headings[one]))]
        rooms = self._having("room") if self._having("capacity") or self._having("room")[:1] == [0] else []
        fitting = [place for place in (*self._having("title"), *ending, *self._roles) if self._wordy(place)]
        fitting = [*rooms, *(place for place in fitting if self._roles[place] not in ("id", "job", "phone"))]
        apart = [place for place in fitting if self._apart(place) or self._roles[place] == "title"]
        found = first or last or apart or fitting or list(self._roles)
        if not found:
            raise GraphturnError(
                f"Every column of {self.sheet.label} is left out, by the mapping or as secret. Keep one, for the name."
            )
        return found[:1]

    def _apart(self, place: int) -> bool:
        """Whether the column tells most rows apart."""
        return len(set(self._cells(place))) >= 0.6 * len(self.rows)

    def _type(self) -> str | None:
        role, title = self._roles.get(self.name[0]), letters(self.sheet.title)
        if len(self.name) > 1 or role in ("person", "first", "last"):
            return "person"
        if role == "room" or (role == "name" and re.fullmatch("(meeting|conference)?rooms", title)):
            return "room"
        if role == "group" or (role == "name" and title in ("groups", "departments")):
            return "group"
        if role == "name" and self._having("capacity") and self._having("floor"):
            return "room"
        if role not in ("name", None) or (role is None and not self._mostly(self.name[0], _PERSON_NAME)):
            return None
        reachable = self._having("office", "email") or any(self._mostly(place, EMAIL) for place in self._roles)
        at_work = self._having("phone", "extension", "group", "room", "job")
        of_people = role_of(re.sub("list|directory", "", title)) == "person"
        if role is None:
            return "person" if (reachable and at_work) or self._having("office") else None
        return "person" if reachable or of_people or (at_work and self._mostly(self.name[0], _PERSON_NAME)) else None

    def _is_personnel(self) -> bool:
        place = self.name[0]
        role, heading = self._roles.get(place), self.headings[place]
        if not self._wordy(place) or role not in ("name", "id", "email", None):
            return False
        others = [self.headings[other] for other in self._roles if other != place]
        is_named_so = names_people(heading) or (role == "name" and names_people(self.sheet.title))
        has_ids = any(names_people(self.headings[other]) for other in self._having("id"))
        if is_named_so or (has_ids and role == "name"):
            return True
        return is_personnel(others) and (role is not None or has_ids or self._mostly(place, _PERSON_NAME))

    def _id(self) -> int | None:
        """A column such as "manager id" identifies something else."""
        subjects = (letters(self.headings[self.name[0]]), letters(self.sheet.title))
        for place in sorted(self._roles, key=lambda place: self._roles[place] != "id"):
            stem = letters(self.headings[place]).removesuffix("id")
            own = stem != letters(self.headings[place]) and role_of(stem) not in ("group", "team", "office", "email")
            own = own and (place == 0 or any(subject.startswith(stem) for subject in subjects))
            if place in self.name or not (self._roles[place] == "id" or own):
                continue
            names: dict[str, set[str]] = defaultdict(set)
            for row in self.rows:
                names[row.cell(place)].add(self.name_of(row))
            clashes = sum(len(held) - 1 for cell, held in names.items() if cell)
            if clashes <= (max(1, len(self.rows) // 10) if self._roles[place] == "id" else 0):
                return place
        return None

    def _scheme(self) -> str:
        """Two tables that each count from 1 share no rows, unless they have the same columns."""
        if self.type in DIRECTORY_TYPES:
            return str(self.type)
        if letters(self.headings[self.name[0]]) == "id" and all(map(str.isdecimal, self._cells(self.name[0]))):
            # With no names to compare, only its title tells one table's row 1 from another's, and from the number 1.
            return f"row_{hashlib.sha256(letters(self.sheet.title).encode()).hexdigest()[:8]}"
        if self.id is None or self.id in self.name:
            return PLAIN_NAMES
        heading = letters(self.headings[self.id])
        if self._roles.get(self.id) != "id" and heading.isidentifier():
            return TABLE + heading
        columns = " ".join(sorted(filter(None, map(letters, self.headings))))
        return TABLE + hashlib.sha256(columns.encode()).hexdigest()[:8]

    def _key_scheme(self, stated: str | None) -> str | None:
        """For rows that have only a key such as `productId` for a name: the scheme of the rows that it stands for."""
        heading, role = letters(self.headings[self.name[0]]), self._roles.get(self.name[0])
        if len(self.name) > 1 or self.id not in (None, *self.name):
            return None
        if stated:
            return stated if self.id is not None else None
        if role == "id":
            return "person" if names_people(heading) else None
        return TABLE + heading if not role and heading.endswith("id") and heading.isidentifier() else None

    @property
    def has_a_name(self) -> bool:
        """Not so where a status or a category was taken for the name, for want of anything better."""
        place = self.name[0]
        heading, role = letters(self.headings[place]), self._roles.get(place)
        is_own = self.id is not None and letters(self.headings[self.id]).startswith(heading)
        if self.is_stated or is_own or role not in (None, "other") or heading.endswith(("name", "title")):
            return True
        return self._apart(place) and not _DESCRIBING.fullmatch(heading)

    def _relations(self) -> dict[int, str]:
        taken = {*self.name, *self.aliases}
        if self.type == "person":
            taken.update(place for place in self._having("first", "last", "name") if self._is_in_name(place))
        if self.id is not None and letters(self.headings[self.id]).endswith("id") and self.type != "person":
            taken.add(self.id)
        if self.id is not None and letters(self.headings[self.id]) == "id":
            taken.add(self.id)
        relations = {place: relation_name(self.headings[place]) for place in self._roles if place not in taken}
        if self.type in DIRECTORY_TYPES:
            relations |= {place: name for place, name in self._receptionists().items() if place in relations}
        return relations | self._renamed

    def _is_in_name(self, place: int) -> bool:
        """As "First name" is beside "Full name". Any other says more than the name does."""
        return all(letters(word) in letters(self.name_of(row)) for row in self.rows for word in row.cell(place).split())

    def _receptionists(self) -> dict[int, str]:
        """The relations by which the receptionist finds an office, a phone, an address and a group."""
        unknown = [place for place, role in self._roles.items() if role in (None, "person", "other")]
        unknown = [place for place in unknown if len(relation_name(self.headings[place]).split()) == 1]
        found = {"email": self._having("email"), "floor": self._having("floor")}
        for relation, roles in _SOURCES.items():
            found[relation] = next(filter(None, map(self._having, roles)), [])
        found["email"] = found["email"] or [place for place in unknown if self._mostly(place, EMAIL)][:1]
        found["phone"] = found["phone"] or [place for place in unknown if self._mostly(place, _PHONE)][:1]
        numbered = [place for place in self._having("location") if self._mostly(place, re.compile(r".{0,12}\d.{0,3}"))]
        found["office"] = found["office"] or numbered
        if self.type != "person":
            found |= {"office": [], "group": []}
        return {place: relation for relation, places in found.items() for place in places}
