"""A segment of the name index: the entities that some changes added, with their keys already computed."""

import json
import struct
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.core.results import codec
from graphturn.core.schema import RelationInfo, Schema, joined
from graphturn.core.text import fold
from graphturn.store.columns import DESCRIPTION, TEXT, concatenated, from_json, numbers, texts
from graphturn.store.names.blocking import stored_keys

ROW_BITS = np.uint64(0xFFFFFFFF)
_HEADER = struct.Struct("<QQ")


def hashes(keys: Iterable[str]) -> Iterable[int]:
    return map(zlib.crc32, map(str.encode, keys))


@dataclass(frozen=True)
class Segment:
    """Stored as: two sizes; the postings; `retired` and `relations` as JSON; the entities as an Arrow stream."""

    entities: pa.Table  # the columns of `DESCRIPTION`; an id that is the name is null
    postings: NDArray[np.uint64]  # a key's hash in the high half and a row in the low half, sorted
    retired: frozenset[str]  # entities whose rows in earlier segments no longer count
    relations: Schema

    @classmethod
    def build(cls, added: pa.Table) -> Self:
        ids = pc.if_else(pc.equal(added["id"], added["name"]), None, added["id"])
        hashed, ends = array("I"), array("q", [0])
        for identity, name, aliases in zip(
            *(one.to_pylist() for one in (ids, added["name"], added["aliases"])), strict=True
        ):
            keys = stored_keys(fold(name))
            keys += (f"#{name}", f"#{identity}") if identity else (f"#{name}",)
            for alias in from_json(aliases):
                keys += stored_keys(fold(alias))
            hashed.extend(hashes(keys))
            ends.append(len(hashed))
        # In place, since a million names have some fifteen million postings.
        postings = np.array(hashed, np.uint64)
        postings <<= np.uint64(32)
        postings |= np.repeat(np.arange(len(added), dtype=np.uint32), np.diff(ends))
        postings.sort()
        distinct = np.ones(len(postings), bool)
        distinct[1:] = postings[1:] != postings[:-1]
        entities = added.select(DESCRIPTION).set_column(DESCRIPTION.index("id"), "id", ids)
        return cls(entities, postings[distinct], frozenset(), {})

    @classmethod
    def merge(cls, segments: Sequence["Segment"], *, oldest: bool) -> Self:
        """One segment for these, without the rows that no longer count. No key is computed again."""
        tables, postings, rows = [], [], 0
        for place, segment in enumerate(segments):
            entities, retired = segment.entities, texts(key for later in segments[place + 1 :] for key in later.retired)
            keys = concatenated(entities["scheme"], ":", pc.coalesce(entities["id"], entities["name"]))
            live = ~numbers(pc.is_in(keys, retired))
            moved = (rows + np.cumsum(live) - 1).astype(np.uint64)
            kept = segment.postings[live[segment.postings & ROW_BITS]]
            postings.append(kept & ~ROW_BITS | moved[kept & ROW_BITS])
            tables.append(entities.filter(live).cast(pa.schema([(name, TEXT) for name in DESCRIPTION])))
            rows += int(live.sum())
        return cls(
            pa.concat_tables(tables),
            np.sort(np.concatenate(postings)),
            frozenset() if oldest else frozenset().union(*(segment.retired for segment in segments)),
            joined(segment.relations for segment in segments),
        )

    def to_bytes(self) -> bytes:
        notes, sink = json.dumps([sorted(self.retired), self.relations]).encode(), pa.BufferOutputStream()
        entities = self.entities.combine_chunks()
        for name in ("scheme", "type", "datatype"):
            entities = entities.set_column(DESCRIPTION.index(name), name, entities[name].dictionary_encode())
        with pa.ipc.new_stream(sink, entities.schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as stream:
            stream.write_table(entities)
        header = _HEADER.pack(len(self.postings), len(notes))
        return b"".join([header, self.postings.astype("<u8", copy=False).data, notes, sink.getvalue()])

    @classmethod
    def from_bytes(cls, body: bytes) -> Self:
        postings, notes = _HEADER.unpack_from(body)
        notes_at = _HEADER.size + 8 * postings
        retired, relations = json.loads(body[notes_at : notes_at + notes])
        return cls(
            pa.ipc.open_stream(body[notes_at + notes :]).read_all(),
            np.frombuffer(body, "<u8", postings, _HEADER.size),
            frozenset(retired),
            codec(dict[str, RelationInfo]).validate_python(relations),
        )
