import threading

import numpy  # noqa: F401 - it brings the library that is limited
import pytest
from threadpoolctl import OpenBLASController, ThreadpoolController

from graphturn import Engine, Skill


@pytest.fixture
def threads():
    pools = ThreadpoolController().select(threading_layer="pthreads").lib_controllers
    numpys = [pool for pool in pools if "numpy" in pool.filepath]
    if not numpys:
        pytest.skip("NumPy is not built on OpenBLAS here")
    before = numpys[0].num_threads
    numpys[0].set_num_threads(2)
    OpenBLASController.clear_controlling_thread()
    yield lambda: numpys[0].num_threads
    numpys[0].set_num_threads(before)
    OpenBLASController.clear_controlling_thread()


def test_the_hosts_threads_come_back_after_turns_that_overlap(threads):
    has_begun, may_end, seen = threading.Event(), threading.Event(), []

    def greet(_):
        if threading.current_thread() is first:
            has_begun.set()
            may_end.wait(60)
        else:
            may_end.set()
            first.join(60)
        seen.append(threads())

    with Engine.open(":memory:", skills=[Skill("host", greet, acts=["greet"])]) as engine:
        first = threading.Thread(target=engine.turn, args=["hello"], kwargs={"dialogue": "first"})
        first.start()
        has_begun.wait(60)
        engine.turn("hello", dialogue="second")
    assert (seen, threads()) == ([1, 1], 2)
