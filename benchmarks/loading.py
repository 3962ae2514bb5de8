"""Loads against each store's own bulk tools, and against smaller loads. Each timing is a process of its own.

Run it with: python benchmarks/loading.py [--size TRIPLES] [--only embedded scale genre neo4j release] [--keep FOLDER]
"""

import argparse
import multiprocessing
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from threading import Event
from typing import Any, NamedTuple

import ladybug
import neo4j
import numpy as np
import psutil
import pyarrow as pa
from linking import make_names
from pyarrow import csv, parquet

from graphturn import Engine
from graphturn.core.text import fold

ROOT = Path(__file__).parent.parent
TRIPLES_A_NAME, RELATIONS, MERGE_BATCH = 5, 20, 10_000
ROUNDS = 3  # for a timing of a few seconds, whose median counts
MERGE = """UNWIND $rows AS row
MERGE (a:Name {name: row.subject}) MERGE (b:Name {name: row.object}) MERGE (a)-[:TO {relation: row.relation}]->(b)"""

Server = tuple[str, tuple[str, str]]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    gigabytes: float
    result: Any


def _peak_with_helpers(done: Event) -> int:
    own, peak = psutil.Process(), 0
    while not done.wait(0.25):
        with suppress(psutil.Error):
            peak = max(peak, sum(one.memory_info().rss for one in (own, *own.children())))
    return peak


def _timed(work: Callable[..., Any], *arguments: Any) -> Cost:
    with ThreadPoolExecutor(1) as watcher:
        sampled = watcher.submit(_peak_with_helpers, done := Event())
        began, cpu = time.perf_counter(), time.process_time()
        try:
            result = work(*arguments)
        finally:
            done.set()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - began, time.process_time() - cpu, max(peak, sampled.result()) / 1e9, result)


def apart(work: Callable[..., Any], *arguments: Any) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_timed, work, *arguments).result()


def measure(title: str, work: Callable[..., Any], *arguments: Any) -> Cost:
    cost = apart(work, *arguments)
    print(
        f"  {title}: {cost.seconds:.1f} s; this process {cost.cpu:.1f} s of CPU and {cost.gigabytes:.2f} GB", flush=True
    )
    return cost


def verdict(title: str, value: float, *, most: float | None = None, least: float | None = None) -> bool:
    met = value <= most if most else value >= least if least else True
    target = f" (at most {most})" if most else f" (at least {least})" if least else ""
    print(f"{title}: {value:.2f}{target}{'' if met else '  MISSED'}", flush=True)
    return met


def write_graph(folder: Path, size: int) -> None:
    """Distinct triples in random order. A fifth of the objects follow Zipf's law, so some entities are hubs."""
    count, chance = size // TRIPLES_A_NAME, np.random.default_rng(0)
    names, rows = pa.array(make_names(count, Random(0))), chance.permutation(size)
    popular = (count ** chance.random(size)).astype(np.int64) - 1
    objects = np.where(chance.random(size) < 0.2, popular, chance.integers(0, count, size))
    each = RELATIONS // TRIPLES_A_NAME  # a subject's triples differ in their relations
    relations = pa.array(f"relation_{number}" for number in range(RELATIONS))
    triples = pa.table(
        {
            "subject": names.take(rows % count),
            "relation": relations.take(rows // count % TRIPLES_A_NAME * each + chance.integers(0, each, size)),
            "object": names.take(objects),
        }
    )
    folder.mkdir()
    write_triples(triples, folder / "triples.tsv")
    parquet.write_table(pa.table({"name": names}), folder / "names.parquet")
    parquet.write_table(triples.select(["subject", "object", "relation"]), folder / "edges.parquet", 1 << 17)


def write_triples(triples: pa.Table, path: Path) -> None:
    csv.write_csv(triples, path, csv.WriteOptions(include_header=False, delimiter="\t", quoting_style="none"))


def load(store: Path | str, file: Path, facts: int, auth: Any = None, namespace: str = "default") -> None:
    with Engine.open(store, auth=auth, namespace=namespace) as engine:
        assert engine.load(file).facts == facts


def bare_copy(folder: Path, store: Path) -> None:
    """From Parquet, which LadybugDB copies several times as fast as CSV, into the narrowest tables."""
    with ladybug.Database(store) as database, ladybug.Connection(database) as connection:
        connection.execute("CREATE NODE TABLE Name(name STRING PRIMARY KEY)")
        connection.execute("CREATE REL TABLE Fact(FROM Name TO Name, relation STRING)")
        connection.execute(f"COPY Name FROM '{folder / 'names.parquet'}'")
        connection.execute(f"COPY Fact FROM '{folder / 'edges.parquet'}'")


def look_up(store: Path, folder: Path) -> str:
    """In a process that has not read the name index yet."""
    names = next(parquet.ParquetFile(folder / "names.parquet").iter_batches(1_000))["name"].to_pylist()
    with Engine.open(store) as engine:
        began = time.perf_counter()
        assert engine.find(names[0])
        first, index, times = time.perf_counter() - began, engine._pipeline.names, []
        for name in names:
            began = time.perf_counter()
            index.candidates([fold(name[:3] + name[4:])])
            times.append(time.perf_counter() - began)
        held = sum(one.postings.nbytes + one.entities.nbytes for one in index._segments.by_part.values())
    return (
        f"  {index.size:,} names: the first lookup {first:.2f} s, then {median(times) * 1e3:.2f} ms if misspelt; "
        f"{held / index.size:.0f} bytes a name"
    )


def merge(server: Server, folder: Path, label: str) -> None:
    with neo4j.GraphDatabase.driver(server[0], auth=server[1]) as driver:
        driver.execute_query(f"CREATE CONSTRAINT FOR (n:{label}) REQUIRE n.name IS UNIQUE")
        for batch in parquet.ParquetFile(folder / "edges.parquet").iter_batches(MERGE_BATCH):
            driver.execute_query(MERGE.replace(":Name", f":{label}"), rows=batch.to_pylist())


def admin_import(folder: Path) -> float:
    """Seconds, without the writing of its input."""
    home = folder / "import"
    (home / "conf").mkdir(parents=True)
    (home / "conf" / "neo4j.conf").touch()
    for name, header in (("names", ["name:ID"]), ("edges", [":START_ID", ":END_ID", "relation"])):
        csv.write_csv(parquet.read_table(folder / f"{name}.parquet").rename_columns(header), home / f"{name}.csv")
    opened = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("java.nio", "java.io", "sun.nio.ch")]
    command = [
        "java",
        "-Xmx2g",
        *opened,
        "-cp",
        f"{ROOT}/.neo4j/lib/*",
        "org.neo4j.cli.AdminTool",
        "database",
        "import",
    ]
    command += ["full", "neo4j", f"--nodes=Name={home}/names.csv", f"--relationships=TO={home}/edges.csv"]
    settings = {**os.environ, "NEO4J_HOME": str(home), "NEO4J_CONF": str(home / "conf")}
    began = time.perf_counter()
    subprocess.run(command, env=settings, cwd=home, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


@contextmanager
def own_server(folder: Path) -> Iterator[Server]:
    with socket.socket() as bolt, socket.socket() as http:
        for one in (bolt, http):
            one.bind(("127.0.0.1", 0))
        ports = {"NEO4J_BOLT_PORT": str(bolt.getsockname()[1]), "NEO4J_HTTP_PORT": str(http.getsockname()[1])}
    settings = {**os.environ, **ports, "NEO4J_DIR": str(folder), "NEO4J_PASSWORD": uuid.uuid4().hex}
    script = ROOT / "scripts" / "neo4j" / "server.sh"
    try:
        subprocess.run([script, "start"], env=settings, check=True, stdout=subprocess.DEVNULL)
        yield f"neo4j://127.0.0.1:{ports['NEO4J_BOLT_PORT']}", ("neo4j", (folder / "password").read_text())
    finally:
        subprocess.run([script, "stop"], env=settings, check=True, stdout=subprocess.DEVNULL)


def graph(work: Path, size: int) -> Path:
    if not (work / str(size)).exists():
        apart(write_graph, work / str(size), size)
    return work / str(size)


def embedded_load(work: Path, size: int, name: str) -> Cost:
    store, folder = work / f"{name}-{size}.graph", graph(work, size)
    cost = measure(f"load of {size:,} triples", load, store, folder / "triples.tsv", size)
    print(apart(look_up, store, folder).result)
    return cost


def against_copy(work: Path, size: int) -> bool:
    bare, ours = [], []
    for number in range(ROUNDS):
        bare.append(measure("bare COPY", bare_copy, graph(work, size), work / f"bare-{number}.db").seconds)
        ours.append(embedded_load(work, size, f"embedded-{number}").seconds)
    return verdict("embedded load / bare COPY", median(ours) / median(bare), most=4)


def tenfold(work: Path, size: int) -> bool:
    small = median(embedded_load(work, size, f"scale-{number}").seconds for number in range(ROUNDS))
    large = embedded_load(work, 10 * size, "scale")
    linear = verdict(f"{10 * size:,} triples / {size:,}", large.seconds / small, most=12)
    return verdict("peak memory in GB", large.gigabytes, most=3) and linear


def one_genre(work: Path, size: int) -> bool:
    seconds = []
    for films in (size // 20, size // 5):
        columns = {"subject": make_names(films, Random(0)), "relation": ["genre"] * films, "object": ["Drama"] * films}
        write_triples(pa.table(columns), file := work / f"genre-{films}.tsv")
        seconds.append(
            measure(f"one genre with {films:,} films", load, file.with_suffix(".graph"), file, films).seconds
        )
    return verdict("time a film, with four times as many in the genre", seconds[1] / seconds[0] / 4, most=1.5)


def against_merge(work: Path, size: int) -> bool:
    small, folder = graph(work, size // 20), graph(work, size)
    with own_server(work / "neo4j") as server:
        uri, auth = server
        # A new server has compiled nothing yet, which would count against whichever came first.
        apart(merge, server, small, "WarmUp")
        apart(load, uri, small / "triples.tsv", size // 20, auth, "warm-up")
        ours = measure("load into Neo4j", load, uri, folder / "triples.tsv", size, auth)
        merged = measure("UNWIND and MERGE", merge, server, folder, "Name")
    imported = admin_import(folder)
    print(f"  neo4j-admin database import: {imported:.1f} s")
    verdict("Neo4j load / neo4j-admin database import", ours.seconds / imported)
    return verdict("UNWIND and MERGE / Neo4j load", merged.seconds / ours.seconds, least=2)


def write_table(file: Path, rows: int) -> None:
    chance, names = Random(0), make_names(rows + rows // 10, Random(0))
    columns = {
        "id": range(1, rows + 1),
        "title": names[:rows],
        "director": [chance.choice(names[rows:]) for _ in range(rows)],
        "year": [chance.randint(1920, 2026) for _ in range(rows)],
        "rating": [chance.randint(10, 99) / 10 for _ in range(rows)],
        "genres": ["|".join(chance.sample(["Comedy", "Drama", "Horror", "Western"], 2)) for _ in range(rows)],
    }
    csv.write_csv(pa.table(columns), file)


def against_the_release(work: Path, size: int) -> bool:
    from speed.builds import RELEASED, Build
    from speed.timing import interleave

    builds, met = {"this": Build(), "0.1.0": Build.of_commit(RELEASED, work / RELEASED)}, []
    write_table(table := work / "films.csv", size // 20)

    def compare(title: str, file: Path, servers: dict[str, Server]) -> None:
        def load_with(build: str, _: int) -> None:
            name = uuid.uuid4().hex
            store, auth = servers.get(build) or (str(work / f"{name}.graph"), None)
            builds[build].load({"store": store, "auth": auth, "namespace": name}, file)

        ours, released = interleave({build: partial(load_with, build) for build in builds}, ROUNDS)
        met.append(verdict(f"{title}, this / 0.1.0", ours.median / released.median, most=1.33))

    compare("embedded: triples", graph(work, size) / "triples.tsv", {})
    compare("embedded: a table", table, {})
    with ExitStack() as stack:  # the release does not open a database of a later format
        servers = {build: stack.enter_context(own_server(work / f"neo4j-{build}")) for build in builds}
        compare("neo4j: triples", graph(work, size // 5) / "triples.tsv", servers)
        compare("neo4j: a table", table, servers)
    return all(met)


PARTS = {"embedded": against_copy, "scale": tenfold, "genre": one_genre, "neo4j": against_merge}
PARTS |= {"release": against_the_release}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1_000_000, help="triples, among a fifth as many names")
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument("--keep", type=Path, help="a new folder in which the files and stores stay")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = options.keep or Path(scratch)
        work.mkdir(exist_ok=True)
        met = [PARTS[name](work.resolve(), options.size) for name in options.only]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
