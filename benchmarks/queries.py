"""Queries against SQLite on the same data, and a query from an entity on a small graph and a large one.

Run it with: python benchmarks/queries.py [--only shop scale] [--stores embedded neo4j] [--keep FOLDER]
"""

import argparse
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from loading import verdict
from speed.films import ORDINARY
from speed.places import Places
from speed.shop import QUESTIONS
from speed.timing import interleave

from graphturn import Engine
from graphturn.training.sql.results import plain_rows

_FILMS = [{"relation": "directed_by", "backward": True}]


def against_sqlite(places: Places, store: str) -> bool:
    """SQLite has its primary keys and no other index. Neo4j's ratios have no limit."""
    is_limited, met, sums = store == "embedded", [], [0.0, 0.0]
    with (
        Engine.open(**places.shop(store), query_timeout=600) as engine,
        closing(sqlite3.connect(places.shop_file())) as database,
    ):
        for title, (sql, query) in QUESTIONS.items():
            works = {
                "SQLite": lambda _, sql=sql: database.execute(sql).fetchall(),
                store: lambda _, query=query: engine.run(query).rows,
            }
            theirs, ours = (Counter(plain_rows(work(0))) for work in works.values())
            assert ours == theirs, title
            medians = [timings.median for timings in interleave(works, places.options.rounds)]
            met.append(verdict(f"{store} / SQLite, {title}", medians[1] / medians[0], most=5 if is_limited else None))
            sums = [total + median for total, median in zip(sums, medians, strict=True)]
    return verdict(f"{store} / SQLite, all together", sums[1] / sums[0], most=1 if is_limited else None) and all(met)


def from_an_entity(places: Places, store: str) -> bool:
    with Engine.open(**places.small(store)) as small, Engine.open(**places.large(store)) as large:
        met = []
        for title, query in {
            "a director's films": lambda film: {"entities": [ORDINARY], "columns": [{"path": _FILMS}]},
            "the films by a director, as a condition": lambda film: {
                "where": {"compare": "=", "left": {"path": ["directed_by"]}, "right": {"entity": ORDINARY}}
            },
            "the years of a film's director's films": lambda film: {
                "entities": [film],
                "columns": [{"path": ["directed_by", *_FILMS]}, {"path": ["directed_by", *_FILMS, "release_year"]}],
            },
        }.items():
            works = {}
            for size, engine in (("small", small), ("large", large)):
                own = query(places.films(large=engine is large).film_of[ORDINARY])
                assert len(engine.run(own).rows) == 5
                works[size] = lambda _, engine=engine, own=own: engine.run(own)
            few, many = interleave(works, 20 * places.options.rounds)
            met.append(verdict(f"{store}: large / small, {title}", many.median / few.median, most=1.5))
    return all(met)


PARTS = {"shop": against_sqlite, "scale": from_an_entity}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument("--stores", nargs="+", choices=["embedded", "neo4j"], default=["embedded", "neo4j"])
    parser.add_argument("--orders", type=int, default=200_000, help="with five lines each")
    parser.add_argument("--facts", type=int, nargs=2, default=[100_000, 10_000_000], metavar=("SMALL", "LARGE"))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="a folder in which the files and stores stay, for another run")
    parser.set_defaults(hub=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        (work := (options.keep or Path(scratch)).resolve()).mkdir(exist_ok=True)
        places = Places(work, options, stack)
        met = [PARTS[name](places, store) for name in options.only for store in options.stores]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
