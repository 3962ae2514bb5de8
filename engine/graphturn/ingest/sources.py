"""What a source gave before, and whether a file of its name is a later version of it or a stranger."""

import hashlib
from functools import cached_property
from os import PathLike, fsencode
from os.path import normpath
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.checks import check_text
from graphturn.ingest.replacing import among, listed_by
from graphturn.ingest.staging import Staged
from graphturn.store.columns import STORED_ENTITIES, SUBJECT, FactColumns, numbers, stored_entities, whole
from graphturn.store.database import Database
from graphturn.store.keys import Keys
from graphturn_loaders.directory import PLACE

_SURROUNDINGS = ("office", "room", "group", PLACE)  # any two organizations have a room 101 and a group Sales
_MOST_COMPARED = 2_000


class Source:
    """As the store has it before a load. Finding what it gave reads every fact, so that is done only when asked."""

    def __init__(self, database: Database, keys: Keys, name: str) -> None:
        self._database, self._keys, self.name = database, keys, check_text(name, "source")
        self._key = keys.within("source", hashlib.sha256(name.encode()).hexdigest())

    @cached_property
    def origin(self) -> str | None:
        """None for a source that is new, or came from records, an archive or a store that kept no origins."""
        return next((row["origin"] for row in self._database.run("source_origin", key=self._key)), None)

    def note_origin(self, origin: "Origin") -> None:
        if origin.digest != self.origin:
            self._database.transact(lambda store: store.run("set_source_origin", key=self._key, origin=origin.digest))

    @cached_property
    def entity_keys(self) -> frozenset[str]:
        """Of the entities that it lists, or says something of."""
        return frozenset(pa.concat_arrays([self._facts.keys, self._listed]).to_pylist())

    def is_another_file(self, origin: "Origin", staged: Staged, *, replace: bool) -> bool:
        """Whether the load only has the source's name. Without an origin, that is worth asking only before erasing."""
        is_elsewhere = self.origin != origin.digest and (replace or self.origin is not None)
        return is_elsewhere and not staged.is_archive and self._is_stranger(staged)

    def _is_stranger(self, staged: Staged) -> bool:
        """Whether the load is about none of the things that the source was about, or gives most of them other names."""
        before = self._topics()
        if not len(before):
            return False
        if self.origin is None and len(self._facts) and among(self._facts, staged.facts).all():
            return False  # only names have changed
        described = _subjects(staged.facts) | numbers(staged.entities["listed_by"].is_valid())
        common = np.flatnonzero(described & numbers(pc.is_in(staged.facts.keys, before)))[:_MOST_COMPARED]
        stored = stored_entities(self._database, staged.facts.keys.take(common))
        names = staged.entities["name"].take(pc.index_in(stored["key"], staged.facts.keys))
        kept = int(numbers(pc.equal(names, stored["name"])).sum())
        return not kept or kept < len(common) / 2

    def _topics(self) -> pa.Array:
        keys = pa.concat_arrays([self._facts.keys.filter(_subjects(self._facts)), self._listed])
        around = np.any([numbers(pc.starts_with(keys, self._keys.within(f"{one}:"))) for one in _SURROUNDINGS], axis=0)
        return keys if around.all() else keys.filter(~around)

    @cached_property
    def _facts(self) -> FactColumns:
        return FactColumns.read(self._database, "source_facts", prefix=self._keys.prefix, source=self.name)

    @cached_property
    def _listed(self) -> pa.Array:
        listed = self._database.run_table("all_entities", STORED_ENTITIES, prefix=self._keys.prefix, everything=False)
        return listed_by(self.name, listed, whole(listed["key"]))


def _subjects(facts: FactColumns) -> np.ndarray:
    """For each key, whether it is the subject of a fact."""
    return np.bincount(facts.rows[:, SUBJECT], minlength=len(facts.keys)) > 0


class Origin:
    """Where a file or a folder lies. The store keeps only a digest of that."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(normpath(Path(path).expanduser().absolute()))
        self.digest = hashlib.sha256(fsencode(self.path)).hexdigest()[:24]

    def sources(self, database: Database, keys: Keys) -> list[Source]:
        """What it may be called, as `staff.csv` and then `bergen/staff.csv`, from the name that fits it best."""
        parts = [*(fsencode(part).decode(errors="replace") for part in self.path.parent.parts), self.path.name]
        names = (Path(*parts[start:]).as_posix() for start in reversed(range(len(parts))))
        sources = [Source(database, keys, name) for name in names]
        own = [index for index, source in enumerate(sources) if source.origin == self.digest]
        used = [index for index, source in enumerate(sources) if source.origin]
        return sources[(own or used or [0])[-1] :]
