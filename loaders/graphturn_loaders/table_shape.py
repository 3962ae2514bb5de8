"""Finds the columns that name and identify a table's rows, and what kind of thing a row is."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence

from graphturn_loaders.dates import looks_like_date
from graphturn_loaders.directory import DIRECTORY_TYPES, EMAIL, PHONE, TABLE
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.gaps import gaps_in
from graphturn_loaders.headings import letters, relation_name, role_of
from graphturn_loaders.key_columns import Places, stem_of
from graphturn_loaders.nouns import kind_named
from graphturn_loaders.personnel import is_personnel, names_people
from graphturn_loaders.records import PLAIN_NAMES, datatype_of
from graphturn_loaders.relating import TableKeys
from graphturn_loaders.secrets import holds_secrets
from graphturn_loaders.sheets import ITEMS, Row, Sheet
from graphturn_loaders.spelling import day_in, spelling_of
from graphturn_loaders.table_mapping import TableMapping
from graphturn_loaders.terms import words_of

_PERSON_NAME = re.compile(r"(?:[^\W\d_][^\s\d&]* ){1,4}[^\W\d_][^\s\d&]*")
_DESCRIBING = re.compile("category|type|status|genres?|tags?|notes?|comments?|colou?r|director|author|owner|supplier")
_MEASURE = re.compile("price|cost|stock|rating|score|vote|grade|amount|quantity|balance|weight|salary|wage|pay")
_BINARY = re.compile("0x[0-9A-Fa-f]{128,}")
_SAYS_NOTHING = re.compile(
    r"(data|datum|table|sheet|book|export|list|file|output|result|untitled|row|test|tmp|\w)? ?\d*"
)
_ANOTHERS_ADDRESS = re.compile(
    "home|private|personal|emergency|alternat|second|other|old|parent|guardian|manager|supervisor|assistant|boss|reportsto|mentor"
)
_SOURCES = {"group": ("group", "team"), "office": ("office", "room"), "phone": ("phone", "extension")}


class Shape:
    """A row without a name is called by its kind and key. It has no `name` columns, and may have no key either."""

    def __init__(
        self, sheet: Sheet, header: Row, mapping: TableMapping, keys: TableKeys, *, is_nameless: bool = False
    ) -> None:
        self.sheet, self.header, self.headings, self.mapping, self.keys = sheet, header, header.cells, mapping, keys
        self.rows = [row for row in sheet.sample if row.number > header.number and row.cells != header.cells]
        self.renamed = {place: name for heading, name in mapping.columns.items() for place in self.find([heading])}
        self.ignored = self.find(mapping.ignore)
        self.secret = self._secret(asked=self.find(mapping.headings))
        self.binary = [place for place in header.filled() if self._mostly(place, _BINARY)]
        self.loaded = [place for place in header.filled() if place not in (*self.ignored, *self.secret, *self.binary)]
        if not self.loaded:
            raise GraphturnError(
                f"Every column of {sheet.label} is left out, by the mapping or as secret. Keep one, for the name."
            )
        referring = {one.places[0] for one in keys.references if len(one.places) == 1}
        self._roles = {
            place: role_of(self.renamed.get(place, self.headings[place]))
            for place in self.loaded
            if place not in referring
        }
        self.name = self.find(mapping.name)
        # Of several tables, the mapping's type and scheme are for those that have its name columns.
        meant = len(self.name) >= len(mapping.name)
        self.is_stated, self._stated_scheme = bool(self.name) and meant, mapping.scheme if meant else None
        self.name = self.name if self.is_stated else self._name()
        self.kind = (mapping.kind if meant else None) or self._kind()
        self.key = self._key()
        if is_nameless or self._lacks_a_name():
            self.name, self.key = [], self._key_alone() if not is_nameless else ()
        self.type = (mapping.type if meant else None) or (self._type() if self.name else None)
        if self.type and self.type.lower() in DIRECTORY_TYPES:
            self.type = self.type.lower()
        self.aliases = self.find(mapping.aliases) or (self._having("aliases") if self.name else [])
        self.scheme = self._stated_scheme or self._scheme()
        self.relations = self._relations()
        self.fields = {
            place: relation_name(self.headings[place]) for place in self._roles if place not in self.relations
        }
        self.key_scheme = self._key_scheme()
        # A payroll is no directory of offices and phones, but its rows are a person's all the same.
        self.row_type = self.type or ("person" if self._is_personnel() else None)

    @property
    def id(self) -> int | None:
        return self.key[0] if len(self.key) == 1 else None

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
        cells = [cell for row in self.rows if (cell := row.cell(place))]
        gaps = () if self.sheet.exact else gaps_in(set(cells))
        return [cell for cell in cells if cell not in gaps]

    def _mostly(self, place: int, pattern: re.Pattern[str]) -> bool:
        cells = self._cells(place)
        return sum(bool(pattern.fullmatch(cell[:200])) for cell in cells) > len(cells) / 2

    def _wordy(self, place: int) -> bool:
        cells = self._cells(place)
        if self._roles.get(place) not in ("name", "title") and any(ITEMS in cell for cell in cells):
            return False  # a list, such as a team's members, names no row
        spelling = spelling_of(self.headings[place], cells, None, None)
        is_numeric = spelling and "date" not in spelling.kind and self._roles.get(place) not in ("name", "title")
        words = [
            one
            for one in ([spelling.plain(cell, "") for cell in cells] if spelling and is_numeric else cells)
            if not (datatype_of(one) or looks_like_date(day_in(one)) or "@" in one or one.isdigit())
        ]
        return len(words) > len(cells) / 2 or (not cells and self._roles.get(place) in ("name", "title"))

    def _name(self) -> list[int]:
        first, last = self._having("first")[:1], self._having("last")[:1]
        whole = [place for place in self._having("name", "person") if self._wordy(place)]
        if self._having("title"):  # a record's label is its publisher
            whole = [place for place in whole if letters(self.headings[place]) != "label"]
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
            leading = next(
                (place for place in self._roles if self._wordy(place) and not stem_of(self.headings[place])[1]),
                named[0],
            )
            # In "Company, Contact, Phone" a row is a company.
            is_a_name = leading in own or role_of(letters(self.headings[leading]).removesuffix("name")) == "other"
            is_other = self._roles[named[0]] == "person" and is_a_name and self._apart(leading)
            return [leading if is_other and not is_personnel(self.headings) else named[0]]
        ending = [one for one in self._roles if re.search("(name|title)$", letters(self.headings[one]))]
        rooms = self._having("room") if self._having("capacity") or self._having("room")[:1] == [0] else []
        fitting = [place for place in (*self._having("title"), *ending, *self._roles) if self._wordy(place)]
        fitting = [*rooms, *(place for place in fitting if self._roles[place] not in ("id", "job", "phone"))]
        apart = [place for place in fitting if self._apart(place) or self._roles[place] == "title"]
        return (first or last or apart or fitting or list(self._roles))[:1]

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
        if not self.name:
            return is_personnel(self.headings[place] for place in self.loaded)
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

    def _kind(self) -> str:
        """By the table's title. Where that says nothing, a heading such as "Film" may."""
        kind = kind_named(self.sheet.title)
        if not _SAYS_NOTHING.fullmatch(kind) or f"{kind}s" in words_of(self.sheet.title).split():  # Book1, but books
            return kind
        if self.mapping.type:
            return self.mapping.type.lower()
        is_noun = (
            len(self.name) == 1
            and self._roles.get(self.name[0]) not in ("name", "title", "id")
            and self._wordy(self.name[0])
        )
        return kind_named(" ".join(stem_of(self.headings[self.name[0]])[0]).removesuffix(" name")) if is_noun else "row"

    def _key(self) -> Places:
        if self.mapping.id is False:
            return ()
        if stated := self.find([self.mapping.id] if self.mapping.id else []):
            return (stated[0],)
        found = None if self.sheet.exact or not self.name else self._id()
        return (
            self.keys.own
            if self.keys.own and (found is None or self.sheet.exact)
            else ()
            if found is None
            else (found,)
        )

    def _key_alone(self) -> Places:
        """Of a row without a name. What was to be its name may be its key."""
        if self.mapping.id is False or self.mapping.id or self.keys.own or self.sheet.exact:
            return self.key or self.keys.own * (self.mapping.id is not False)
        first = self.loaded[0]
        ids = [*self._having("id"), *([first] if stem_of(self.headings[first])[1] else []), *self.key]
        return next(((place,) for place in ids if len(set(self._cells(place))) >= 0.9 * len(self.rows)), ())

    def _lacks_a_name(self) -> bool:
        """So where a status, a date or an id was taken for the name, for want of anything better."""
        if not self.name or self.is_stated:
            return not self.name
        place = self.name[0]
        heading, role = self.headings[place], self._roles.get(place)
        stem, is_key = stem_of(heading)
        if (
            self.name == list(self.key)
            or role == "id"
            or (is_key and not stem[:-1] and letters(heading).endswith("id"))
        ):
            return not self._wordy(place) and role != "room"
        if self.has_own_name:
            return False
        is_related = self.sheet.exact or self.keys.references
        is_telling = self._wordy(place) and self._apart(place) and not _DESCRIBING.fullmatch(letters(heading))
        return bool(self.key or is_related or self._key_alone()) and not is_telling

    @property
    def has_own_name(self) -> bool:
        """Whether a heading says that it names the row."""
        if not self.name or self.is_stated:
            return bool(self.name)
        role, words = self._roles.get(self.name[0]), words_of(self.headings[self.name[0]]).removesuffix("name")
        subjects = [self.kind, *(" ".join(stem_of(self.headings[place])[0]) for place in self.key)]
        is_own = any(letters(subject).endswith(letters(words)) for subject in subjects)
        # In a list of orders, "Employee" names somebody else.
        return (
            is_own
            or role in ("name", "title", "first", "last")
            or (role in ("person", "room", "group") and not self.sheet.exact and self._apart(self.name[0]))
        )

    def _scheme(self) -> str | None:
        """Two tables that each count from 1 share no rows, unless they have the same columns. None: its own alone."""
        if not self.name or self.sheet.exact or len(self.key) > 1:
            return None
        if self.type in DIRECTORY_TYPES:
            return str(self.type)
        if self.id is None or self.id in self.name:
            return PLAIN_NAMES
        heading = letters(self.headings[self.id])
        if self._roles.get(self.id) != "id" and heading.isidentifier():
            return TABLE + heading
        columns = " ".join(sorted(filter(None, map(letters, self.headings))))
        return TABLE + hashlib.sha256(columns.encode()).hexdigest()[:8]

    def _key_scheme(self) -> str | None:
        """For rows that have a key such as `productId` and no name: the scheme of the stored rows that they may be."""
        if self.id is None or self.sheet.exact or self.name not in ([], [self.id]) or self.id not in self._roles:
            return None
        heading, role = letters(self.headings[self.id]), self._roles[self.id]
        if self._stated_scheme or role == "id":
            return self._stated_scheme or ("person" if names_people(heading) else None)
        return TABLE + heading if not role and heading.endswith("id") and heading.isidentifier() else None

    def _relations(self) -> dict[int, str]:
        taken = {*self.name, *self.aliases}
        if self.type == "person":
            taken.update(place for place in self._having("first", "last", "name") if self._is_in_name(place))
        is_id = self.id is not None and letters(self.headings[self.id]).endswith("id")
        if self.id is not None and ((is_id and self.type != "person") or not self.name):
            taken.add(self.id)
        if self.id is not None and letters(self.headings[self.id]) == "id":
            taken.add(self.id)
        relations = {place: relation_name(self.headings[place]) for place in self._roles if place not in taken}
        if self.type in DIRECTORY_TYPES:
            renamed = {place: name for place, name in self._receptionists().items() if place in relations}
            # A database's columns stay apart.
            names = [*renamed.values(), *(name for place, name in relations.items() if place not in renamed)]
            relations |= {
                place: name for place, name in renamed.items() if not self.sheet.exact or names.count(name) == 1
            }
        return relations | {place: name for place, name in self.renamed.items() if place in self._roles}

    def _is_in_name(self, place: int) -> bool:
        """As "First name" is beside "Full name". Any other says more than the name does."""
        return all(letters(word) in letters(self.name_of(row)) for row in self.rows for word in row.cell(place).split())

    def _receptionists(self) -> dict[int, str]:
        """The relations by which the receptionist finds an office, a phone, an address and a group."""
        unknown = [place for place, role in self._roles.items() if role in (None, "person", "other")]
        own = [
            place
            for place in (*unknown, *self._having("id"))
            if not _ANOTHERS_ADDRESS.search(letters(self.headings[place]))
        ]
        unknown = [place for place in unknown if len(relation_name(self.headings[place]).split()) == 1]
        found = {"email": self._having("email"), "floor": self._having("floor")}
        for relation, roles in _SOURCES.items():
            found[relation] = next(filter(None, map(self._having, roles)), [])
        found["email"] = (
            found["email"] or [place for place in own if self._mostly(place, EMAIL) and self._apart(place)][:1]
        )
        found["phone"] = found["phone"] or [place for place in unknown if self._mostly(place, PHONE)][:1]
        numbered = [place for place in self._having("location") if self._mostly(place, re.compile(r".{0,12}\d.{0,3}"))]
        found["office"] = found["office"] or numbered
        if self.type != "person":
            found |= {"office": [], "group": []}
        return {place: relation for relation, places in found.items() for place in places}
