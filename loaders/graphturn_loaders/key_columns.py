"""What one pass over a table shows of the columns that may be keys."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, zip_longest

from graphturn_loaders.dates import looks_like_date
from graphturn_loaders.gaps import ALWAYS, gaps_in
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.nouns import head_of, kind_named, singular
from graphturn_loaders.sheets import Row, Sheet
from graphturn_loaders.spelling import day_in
from graphturn_loaders.terms import words_of

Places = tuple[int, ...]

_MOST_KEPT = 20_000  # different cells of a column that is no key
_AT_ONCE, _LONGEST_KEY = 10_000, 120
_FRACTION = re.compile(r"-?\d*\.\d*[1-9]\d*|-?\d+\.00+")
_KEY_WORDS = ("id", "code", "number", "num", "no", "nr", "key", "ref", "fk", "uuid", "pk")


def key_of(cell: str) -> str:
    """pandas writes the ids of a column with gaps as `5.0`."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdecimal() else cell


def stem_of(heading: str) -> tuple[list[str], bool]:
    """The words of a heading but for one such as "id" at its end, and whether it had one."""
    words = words_of(heading).split()
    if words[1:] and words[-1].isdecimal() and words[-2] in _KEY_WORDS:  # "club id 2"
        words.pop()
    if words and words[-1] in _KEY_WORDS:
        return words[:-1], True
    if words and len(words[-1]) > 2 and words[-1].endswith("id"):  # "custid", but also "paid"
        return [*words[:-1], words[-1][:-2]], True
    return words, False


def data_rows(sheet: Sheet, header: Row) -> Iterator[Row]:
    """A file may repeat its header."""
    return (row for row in sheet.rows() if row.number > header.number and (sheet.exact or row.cells != header.cells))


class KeyColumns:
    def __init__(self, sheet: Sheet, header: Row, places: Sequence[int]) -> None:
        self.sheet, self.header, self.headings = sheet, header, header.cells
        self.kind = kind_named(sheet.title).split()
        self.places = places  # of the columns that are loaded
        self.rows, self.values = 0, {place: set[str]() for place in self.places if self._may_be_a_key(place)}
        self._filled: Counter[int] = Counter()
        rows = (row.cells for row in data_rows(sheet, header) if not row.fault)
        gaps = {place: self._gaps(place) for place in self.places}
        while chunk := list(islice(rows, _AT_ONCE)):
            self.rows += len(chunk)
            for place, cells in enumerate(zip_longest(*chunk, fillvalue="")):
                if place in gaps:
                    self._count(place, [cell for cell in cells if cell and cell not in gaps[place]])

    def _count(self, place: int, cells: list[str]) -> None:
        if place in self.values and (len(self.values[place]) < _MOST_KEPT or self._has_no_repeats(place)):
            self.values[place].update(map(key_of, cells))
        self._filled[place] += len(cells)

    def is_filled(self, place: int) -> bool:
        return self._filled[place] == self.rows

    def _sample(self, place: int) -> set[str]:
        return {row.cell(place) for row in self.sheet.sample if row.number > self.header.number} - {""}

    def _gaps(self, place: int) -> frozenset[str]:
        return frozenset() if self.sheet.exact else gaps_in(self._sample(place)) | ALWAYS

    def _may_be_a_key(self, place: int) -> bool:
        cells, is_headed_so = self._sample(place), stem_of(self.headings[place])[1]
        others = (
            one
            for one in cells
            if len(one) > _LONGEST_KEY
            or (_FRACTION.fullmatch(one) and not is_headed_so)
            or looks_like_date(day_in(one))
        )
        return 2 * sum(1 for _ in others) <= len(cells)

    def _has_no_repeats(self, place: int) -> bool:
        """But for a stray one, in a file."""
        return self._filled[place] - len(self.values[place]) <= (0 if self.sheet.exact else self._filled[place] // 50)

    def is_unique(self, place: int) -> bool:
        is_filled = self._filled[place] >= 0.9 * self.rows or (self.rows > 3 and self._filled[place] >= self.rows - 1)
        return bool(self.values.get(place)) and is_filled and self._has_no_repeats(place)

    def combinations(self, places: Places) -> list[tuple[str, ...]]:
        """Of the rows that have a value in each of these columns."""
        keys = (tuple(key_of(row.cell(place)) for place in places) for row in data_rows(self.sheet, self.header))
        return [key for key in keys if all(key)]

    @cached_property
    def has_names(self) -> bool:
        return any(letters(self.headings[place]).endswith(("name", "title")) for place in self.places)

    def find(self, headings: Sequence[str]) -> Places:
        """Empty unless it has them all."""
        exact = {self.headings[place]: place for place in self.places}
        loose = {letters(self.headings[place]): place for place in reversed(self.places)}
        found = [exact.get(heading, loose.get(letters(heading))) for heading in headings]
        return tuple(place for place in found if place is not None) if None not in found else ()

    def fit(self, words: Sequence[str]) -> int:
        """How well these words name one of its rows: 3 as its kind, 2 as its last words, 1 as a short form of one."""
        return _fit(" ".join(words), tuple(self.kind))

    @cached_property
    def own_key(self) -> Places:
        """The declared one, or the column that tells the rows apart and is likest an id."""
        if declared := self.find(self.sheet.primary_key):
            return declared

        def likeness(place: int) -> tuple[int, int]:
            stem, is_key = stem_of(self.headings[place])
            if is_key and (not stem or self.fit(stem)):
                return 3 + (self.fit(stem) if stem else 3), -place
            if is_key and stem[1:] and self.fit(stem[:1]):  # "catalog level number"
                return 4, -place
            is_name = (
                role_of(self.headings[place]) in ("id", "name")
                or self.fit([word for word in stem if word != "name"]) > 1
            )
            return (2 if place == self.places[0] else int(is_name)), -place

        best = max(filter(self.is_unique, self.values), key=likeness, default=None)
        return (best,) if best is not None and likeness(best)[0] else ()


@lru_cache(maxsize=50_000)
def _fit(phrase: str, kind: tuple[str, ...]) -> int:
    if not (said := singular(phrase).replace(" ", "")):
        return 0
    if said == "".join(kind):
        return 3
    if any(said == "".join(kind[start:]) for start in range(1, len(kind))) or said == kind[head_of(kind)]:
        return 2
    is_initials = len(kind) > 1 and said == "".join(word[0] for word in kind)
    return int(is_initials or any(_is_short_for(said, singular(word)) for word in (*kind, "".join(kind))))


def _is_short_for(short: str, word: str) -> bool:
    """As "cust" is for customer, and "dept" for department."""
    letters_left = iter(word)
    return word.startswith(short) or (
        len(short) > 1 and short[0] == word[0] and all(one in letters_left for one in short)
    )
