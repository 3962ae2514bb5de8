import multiprocessing
import os
from pathlib import Path

import pytest


class Child:
    """A process that runs one of `faults.children`, which reports through a pipe."""

    def __init__(self, context, work, arguments):
        self._pipe, own = context.Pipe(duplex=False)
        self.process = context.Process(target=work, args=(own.send, *arguments), daemon=True)
        self.process.start()
        own.close()

    def __iter__(self):
        """What it reports, until it ends."""
        while True:
            assert self._pipe.poll(300), "the child hangs"
            try:
                yield self._pipe.recv()
            except EOFError:
                return

    def finish(self):
        reports = list(self)
        self.process.join()
        assert self.process.exitcode == 0, reports
        return reports


@pytest.fixture(scope="session")
def warm_parent(_no_user_store):
    """Libraries and weights take a second to load, so one process does it, and forks the others."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["faults.warm"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=os.pathsep)
        # Threads do not survive a fork.
        patch.setenv("OMP_NUM_THREADS", "1")
        patch.setenv("TOKENIZERS_PARALLELISM", "false")
        first = context.Process()
        first.start()
        first.join()
    return context


@pytest.fixture
def fork(warm_parent):
    children = []

    def start(work, *arguments):
        children.append(Child(warm_parent, work, arguments))
        return children[-1]

    yield start
    for child in children:
        child.process.kill()
        child.process.join()
