"""Builds the segments of a large load on two cores. Keys are made in Python, so the second is a process."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryFile

import pyarrow as pa

from graphturn.store.names.segment import Segment

_SHARED_FROM = 3  # segments; fewer do not pay for the start of a process
# Not `multiprocessing`, which would run the user's script again. The path is this process's own.
_HELPER = "import sys; sys.path[:] = sys.argv[1:]; from graphturn.store.names.building import serve; serve()"


def segments_of(tables: Sequence[pa.Table]) -> Iterator[Segment]:
    """One for each table of new entities, in order."""
    can_share = len(tables) >= _SHARED_FROM and (os.cpu_count() or 1) > 1 and not getattr(sys, "frozen", False)
    own = (len(tables) + 1) // 2 if can_share else len(tables)
    with ThreadPoolExecutor(1) as waiting:
        built = waiting.submit(_built_apart, tables[own:]) if can_share else None
        yield from map(Segment.build, tables[:own])
        yield from (built and built.result()) or map(Segment.build, tables[own:])


def _built_apart(tables: Sequence[pa.Table]) -> list[Segment]:
    """Empty where no Python process can be started, as under some web servers."""
    command = [sys.executable, "-c", _HELPER, *map(str, sys.path)]
    try:
        # Through pipes, the many small reads would leave memory taken for the rest of the load.
        with TemporaryFile() as given, TemporaryFile() as answer:
            with pa.ipc.new_stream(given, tables[0].schema) as stream:
                for table in tables:
                    stream.write_batch(table.combine_chunks().to_batches()[0])
            given.seek(0)
            subprocess.run(command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL, check=True)
            answer.seek(0)
            return [Segment.from_bytes(batch[0][0].as_py()) for batch in pa.ipc.open_stream(answer.read())]
    except (OSError, TypeError, subprocess.CalledProcessError, pa.ArrowInvalid):
        return []


def serve() -> None:
    schema = pa.schema([("body", pa.large_binary())])
    batches = pa.ipc.open_stream(sys.stdin.buffer.read())
    with pa.ipc.new_stream(sys.stdout.buffer, schema) as stream:
        for batch in batches:
            stream.write_batch(pa.record_batch([[Segment.build(pa.table(batch)).to_bytes()]], schema=schema))
