"""Cuts a subset out of any source. The source is read once, into a temporary database, and the part is chosen there."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.marking import Marked, involved, is_called, key_of
from graphturn_loaders.records import PLAIN_NAMES, EntityRecord, EventRecord, FactRecord, Notice, Record, one_by_one
from graphturn_loaders.scratch import scratch
from graphturn_loaders.subset import Subset
from graphturn_loaders.terms import words_of

MOST_FACTS_ON_THE_WAY = 1_000

# Each neighbour, and whether a walk goes on from it. A film named 300 reads as a value, but has facts of its own.
_NEIGHBOURS = """
    SELECT object, NOT is_value OR EXISTS (SELECT 1 FROM facts WHERE subject = own.object) FROM facts AS own
    WHERE subject = :key UNION ALL SELECT subject, 1 FROM facts WHERE object = :key LIMIT :most
"""


def select(records: Iterable[Record], subset: Subset | None) -> Iterator[Record]:
    if not isinstance(subset, Subset | None):
        raise GraphturnError(f"subset= is {subset!r:.80}. Pass a graphturn.loaders.Subset.")
    if subset is None or subset == Subset(hops=subset.hops):
        yield from records
        return
    with scratch() as database:
        marked = Marked(database, subset)
        for record in one_by_one(records):
            if not marked.take(record):
                yield record
        marked.finish()
        yield from _Choice(database, subset, marked).records()


class _Choice:
    """Narrows the table `facts`, and fills the table `kept` with the entities."""

    def __init__(self, database: sqlite3.Connection, subset: Subset, marked: Marked) -> None:
        self._database, self._subset, self._marked = database, subset, marked
        self._run = database.executescript

    def records(self) -> Iterator[Record]:
        self._run("CREATE INDEX by_mark ON marks (mark, key); CREATE TABLE kept (key PRIMARY KEY) WITHOUT ROWID")
        yield from self._check_relations()
        self._by_conditions()
        if self._subset.seeds:
            yield from self._around_seeds()
        self._run("INSERT OR IGNORE INTO kept SELECT subject FROM facts UNION ALL SELECT object FROM facts")
        known: dict[str, EntityRecord] = {}
        for key, record in self._database.execute("SELECT * FROM entities WHERE key IN kept"):
            yield (entity := pickle.loads(record))
            known.setdefault(key, entity)

        def end(key: str) -> EntityRecord | str:
            scheme, _, own = key.partition(":")
            return known.get(key) or (own if scheme == PLAIN_NAMES else EntityRecord.reference(own, scheme))

        for subject, relation, target, _, qualified in self._database.execute("SELECT * FROM facts"):
            qualifiers, copy = pickle.loads(qualified) if qualified else (None, 0)
            yield FactRecord(end(subject), relation, end(target), qualifiers=qualifiers, copy=copy)
        events = list(filter(self._wants, self._marked.events))
        yield from events
        if not events and not self._any("kept"):
            raise GraphturnError(f"Nothing in the source fits {self._subset}. {self._hint()}")

    def _any(self, rows: str, *values: object) -> bool:
        return bool(self._database.execute(f"SELECT 1 FROM {rows} LIMIT 1", values).fetchone())

    def _hint(self) -> str:
        subset, marked = self._subset, self._marked
        if subset.min_votes is not None and "votes" not in marked.meanings:
            return "It has no count of votes; IMDb's is in title.ratings."
        if any(subset.years) and marked.meanings.isdisjoint(["year", "birth"]):
            return "It has no relation that is named as a year or a date."
        if subset.types and not self._any("marks WHERE mark IN ('type', 'like type')"):
            return f"Its types include: {', '.join(sorted(marked.types))}." if marked.types else "It has no types."
        return "Widen the subset."

    def _check_relations(self) -> Iterator[Notice]:
        held = self._marked.relations
        missing = [name for name in self._subset.relations if not any(is_called(one, name) for one in held)]
        text = f"The source has no relation {', '.join(map(repr, missing))}. It has: {', '.join([*held][:30])}."
        if missing and not any(held.values()):
            raise GraphturnError(text)
        yield from [Notice(text)] * bool(missing)

    def _by_conditions(self) -> None:
        """Those that meet them, what they point to, and the facts among all these; with everybody's plain values."""
        subset, wanted = self._subset, []
        if subset.types:
            wanted.append("'type'" if self._any("marks WHERE mark = 'type'") else "'like type'")
        if any(subset.years):
            # "The 1980s" of a film dump are its films, and not the people born then.
            wanted.append("'year', 'birth'" if subset.types or "year" not in self._marked.meanings else "'year'")
        if subset.min_votes is not None:
            wanted.append("'votes'")
        if not wanted:
            return
        meeting = " INTERSECT ".join(f"SELECT key FROM marks WHERE mark IN ({marks})" for marks in wanted)
        people = "" if subset.types else "person"
        self._run(f"""
            CREATE TABLE core (key PRIMARY KEY) WITHOUT ROWID; INSERT OR IGNORE INTO core {meeting};
            INSERT INTO kept SELECT key FROM core;
            INSERT OR IGNORE INTO kept SELECT object FROM facts WHERE subject IN core;
            INSERT OR IGNORE INTO kept SELECT subject FROM facts
                WHERE object IN core AND subject IN (SELECT key FROM marks WHERE mark = '{people}');
        """)
        self._keep_facts("subject IN kept AND (is_value OR object IN kept)")
        self._run("DELETE FROM kept" + ("" if subset.seeds or subset.relations else " WHERE key NOT IN core"))

    def _keep_facts(self, condition: str) -> None:
        self._run(f"""
            CREATE TABLE chosen AS SELECT * FROM facts WHERE {condition};
            DROP TABLE facts; ALTER TABLE chosen RENAME TO facts;
        """)

    def _around_seeds(self) -> Iterator[Notice]:
        """A walk does not go on through a value or a hub, or two hops would reach every film of that year or genre."""
        seeds = self._subset.seeds
        missing = [seed for seed in seeds if seed.strip().casefold() not in self._marked.found_seeds]
        text = f"The source has nothing named {', '.join(map(repr, missing))}. Give a seed's whole name, or its id."
        if len(missing) == len(seeds):
            raise GraphturnError(text)
        yield from [Notice(text)] * bool(missing)
        self._run("""
            INSERT OR IGNORE INTO kept SELECT key FROM marks WHERE mark = 'seed';
            CREATE TABLE walked (key PRIMARY KEY) WITHOUT ROWID;
            CREATE INDEX by_subject ON facts (subject); CREATE INDEX by_object ON facts (object);
        """)
        frontier = [key for (key,) in self._database.execute("SELECT key FROM kept")]
        reached, hubs = set(frontier), 0
        for hop in range(self._subset.hops):
            following = []
            for key in frontier:
                most = MOST_FACTS_ON_THE_WAY + 1 if hop else -1
                others = self._database.execute(_NEIGHBOURS, {"key": key, "most": most}).fetchall()
                if len(others) == most:
                    hubs += 1
                    continue
                self._database.execute("INSERT INTO walked VALUES (?)", (key,))
                following += [other for other, goes_on in others if goes_on]
            frontier = [key for key in dict.fromkeys(following) if key not in reached]
            reached.update(frontier)
            if not frontier:
                break
        self._keep_facts("subject IN walked OR object IN walked")
        if hubs:
            yield Notice(
                f"The hops did not go on through {hubs:,} entities with over {MOST_FACTS_ON_THE_WAY:,} facts each. "
                "Name one as a seed to take all of its facts."
            )

    def _wants(self, event: EventRecord) -> bool:
        subset = self._subset
        if subset.relations or subset.min_votes is not None or not self._marked.is_in_years(event.start.year):
            return False
        if subset.types and "event" not in map(words_of, subset.types):
            return False
        named = {event.name.casefold(), event.id.casefold()} & self._marked.found_seeds
        return (
            not subset.seeds
            or bool(named)
            or any(self._any("walked WHERE key = ?", key_of(one)) for one in involved(event))
        )
