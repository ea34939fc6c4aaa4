import multiprocessing
import os
from itertools import count

import pytest

import lonetable
from lonetable.adapters.worker_pool import WorkerLost, WorkerPool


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
