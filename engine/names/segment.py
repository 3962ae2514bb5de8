"""One entry of the stored log of names: the entities that a change added, with their keys already computed."""

import json
import struct
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from graphturn.loaders.records import EntityRecord
from graphturn.names.blocking import stored_keys
from graphturn.names.schema import RelationInfo, Schema
from graphturn.results import codec
from graphturn.text import fold

_HEADER = struct.Struct("<III")


def hash_key(key: str) -> int:
    return zlib.crc32(key.encode())


@dataclass(frozen=True)
class Segment:
    """Stored as: three sizes; `retired` and `relations` as JSON; row offsets; postings; zipped JSON rows."""

    rows: bytes
    offsets: NDArray[np.uint32]
    postings: NDArray[np.uint64]  # a key's hash in the high half and a row in the low half, sorted
    retired: Sequence[str]  # entities whose rows in earlier segments no longer count
    relations: Schema

    @classmethod
    def build(cls, added: Sequence[EntityRecord], retired: Iterable[str], relations: Schema) -> Self:
        postings = array("Q")
        for row, entity in enumerate(added):
            keys = stored_keys(fold(entity.name)).union(*(stored_keys(fold(alias)) for alias in entity.aliases))
            keys.update((f"#{entity.id}", f"#{entity.name}"))
            postings.extend([hash_key(key) << 32 | row for key in keys])
        rows = [json.dumps([e.id, e.name, e.type, e.scheme, e.aliases, e.datatype]).encode() for e in added]
        offsets = np.cumsum([0, *map(len, rows)], dtype=np.uint32)
        return cls(b"".join(rows), offsets, np.sort(np.array(postings, np.uint64)), sorted(retired), relations)

    def record(self, row: int) -> EntityRecord:
        identity, name, kind, scheme, aliases, datatype = json.loads(
            self.rows[self.offsets[row] : self.offsets[row + 1]]
        )
        return EntityRecord(identity, name, kind, scheme, tuple(aliases), datatype)

    def to_bytes(self) -> bytes:
        notes = json.dumps([self.retired, self.relations]).encode()
        arrays = self.offsets.astype("<u4").tobytes() + self.postings.astype("<u8").tobytes()
        return (
            _HEADER.pack(len(notes), len(self.offsets), len(self.postings))
            + notes
            + arrays
            + zlib.compress(self.rows, 1)
        )

    @classmethod
    def from_bytes(cls, body: bytes) -> Self:
        notes, rows, postings = _HEADER.unpack_from(body)
        offsets_at = _HEADER.size + notes
        postings_at = offsets_at + 4 * rows
        retired, relations = json.loads(body[_HEADER.size : offsets_at])
        return cls(
            zlib.decompress(body[postings_at + 8 * postings :]),
            np.frombuffer(body, "<u4", rows, offsets_at).copy(),
            np.frombuffer(body, "<u8", postings, postings_at),
            retired,
            codec(dict[str, RelationInfo]).validate_python(relations),
        )
