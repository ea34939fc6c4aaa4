import multiprocessing
import os
from itertools import count

import pytest

import lonetable
from lonetable.adapters.worker_pool import Crew, WorkerLost


@pytest.fixture
def crew():
    crew = Crew(1)
    yield crew
    crew.dismiss()


def test_a_worker_answers_passes_errors_back_and_is_used_again(crew):
    worker = crew.call(os.getpid)
    with pytest.raises(lonetable.LonetableError, match="chess"):
        crew.call(lonetable.load, "chess")
    assert crew.call(os.getpid) == worker != os.getpid()


def test_a_lost_worker_is_an_error_and_the_next_call_gets_another(crew):
    with pytest.raises(WorkerLost):
        crew.call(os._exit, 1)
    assert crew.call(abs, -2) == 2


def test_closing_a_stream_ends_its_worker(crew):
    worker, numbers = crew.call(os.getpid), crew.stream(count)
    assert [next(numbers), next(numbers)] == [0, 1]
    numbers.close()
    assert worker not in [child.pid for child in multiprocessing.active_children()]
