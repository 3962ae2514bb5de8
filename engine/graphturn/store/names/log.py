"""The name index as the store keeps it: segments, oldest first, which are merged so that they stay few."""

from collections.abc import Sequence

from graphturn.store.catalog import Part
from graphturn.store.database import Reader, Row, Transaction, decoding
from graphturn.store.keys import Keys
from graphturn.store.names.segment import Segment

_PAGE = 120_000  # bytes; the embedded store writes a larger value again at each checkpoint
_SMALL = 64
_AT_ONCE = 4
_LARGEST_IN_PASSING = 50_000  # names that any change may stop to merge
_MOST_PAGES_IN_PASSING = 100  # since a name may have any number of aliases
_LARGEST = 4_000_000  # names that one transaction can hold
_MOST_SMALL_PARTS = 24


def read_segment(reader: Reader, keys: Keys, part: Part) -> Segment | None:
    """None if it has been merged into another since."""
    pages = reader.run_each("names", _pages(keys, part))
    with decoding("name index"):
        return Segment.from_bytes(b"".join(rows[0]["body"] for rows in pages)) if all(pages) else None


def _pages(keys: Keys, part: Part) -> list[Row]:
    return [{"key": keys.within(part.name, page)} for page in range(part.pages)]


class NameLog:
    """Changes the stored segments in one transaction, which holds the namespace's lock."""

    def __init__(self, transaction: Transaction, keys: Keys, revision: int, parts: Sequence[Part]) -> None:
        self._transaction, self._keys, self._revision = transaction, keys, revision
        self._written = 0
        self.parts, self.most_merged = list(parts), _LARGEST_IN_PASSING

    def append(self, segment: Segment) -> None:
        """Small segments are merged once a few of like size have gathered, so a name is seldom rewritten."""
        self._write(segment)
        first = len(self.parts) - 1
        while first and self._joins(self.parts[first - 1], self.parts[first:]):
            first -= 1
        if len(self.parts) - first >= _AT_ONCE:
            self._merge(first)

    def _joins(self, part: Part, later: Sequence[Part]) -> bool:
        total, pages = sum(map(_size, later)), sum(other.pages for other in later)
        is_light = part.pages + pages <= _MOST_PAGES_IN_PASSING
        return is_light and _size(part) <= min(total + _SMALL, self.most_merged - total)

    def tidy(self, *, purge: bool = False) -> None:
        """Merges everything: to purge the retired names, or if they are many, or if it lies in many pieces."""
        rows, retired = sum(part.rows for part in self.parts), sum(part.retired for part in self.parts)
        small = sum(2 * part.rows < _LARGEST_IN_PASSING for part in self.parts)
        if rows <= _LARGEST and (purge or 4 * retired > rows or small > _MOST_SMALL_PARTS):
            self._merge(0)

    def _merge(self, first: int) -> None:
        old, self.parts = self.parts[first:], self.parts[:first]
        segments = [segment for part in old if (segment := read_segment(self._transaction, self._keys, part))]
        self._write(Segment.merge(segments, oldest=not first), old)

    def _write(self, segment: Segment, replaced: Sequence[Part] = ()) -> None:
        body, self._written = segment.to_bytes(), self._written + 1
        starts = range(0, len(body), _PAGE)
        part = Part(f"{self._revision}.{self._written}", len(starts), len(segment.entities), len(segment.retired))
        self._transaction.write(
            delete_names=[page for old in replaced for page in _pages(self._keys, old)],
            add_names=[
                {**page, "body": body[start : start + _PAGE]}
                for page, start in zip(_pages(self._keys, part), starts, strict=True)
            ],
        )
        self.parts.append(part)


def _size(part: Part) -> int:
    return part.rows + part.retired + 1
