import multiprocessing
import os
import subprocess
import sys
from itertools import count

import pytest

import lonetable
from lonetable.adapters.worker_pool import WorkerPool
from lonetable.app.jobs import WorkerLost


@pytest.fixture
def pool():
    pool = WorkerPool(1)
    yield pool
    pool.stop()


def test_a_worker_answers_passes_errors_back_and_is_used_again(pool):
    worker = pool.call(os.getpid)
    with pytest.raises(lonetable.LonetableError, match="chess"):
        pool.call(lonetable.load, "chess")
    assert pool.call(os.getpid) == worker != os.getpid()


def test_a_lost_worker_is_an_error_and_the_next_call_gets_another(pool):
    with pytest.raises(WorkerLost):
        pool.call(os._exit, 1)
    assert pool.call(abs, -2) == 2


def test_closing_a_stream_ends_its_worker(pool):
    worker, numbers = pool.call(os.getpid), pool.stream(count)
    assert [next(numbers), next(numbers)] == [0, 1]
    numbers.close()
    assert worker not in [child.pid for child in multiprocessing.active_children()]


PARENT = """
import sys, time
from lonetable.app.jobs import WorkerLost
from lonetable.adapters.worker_pool import WorkerPool, once
with WorkerPool(1).worker() as pipe:
    pipe.send((once, (exec, "print('at work', flush=True); import time; " + sys.argv[1])))
    time.sleep(60)
"""


# On Linux the work may also be of the kind that never frees the interpreter, as compiled code doesn't.
@pytest.mark.parametrize("work", ["time.sleep(60)"] + ["sum(range(3 * 10**9))"] * (sys.platform == "linux"))
def test_a_busy_worker_ends_with_its_killed_parent(work):
    with subprocess.Popen([sys.executable, "-c", PARENT, work], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"at work"
        parent.kill()
        assert parent.communicate(timeout=20)[0] == b"", "the pipe closes only when the worker has ended too"
