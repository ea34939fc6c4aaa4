"""A real scheduler and two workers, each bound to loopback: left alone, Dask probes an outside address."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

import lonetable
from lonetable.adapters import dask_workers as cluster
from lonetable.adapters.dask_workers import Cluster
from lonetable.lab.batches import Batch, Plan
from lonetable.lab.dispatcher import Dispatcher
from lonetable.lab.simulate import Simulation
from lonetable.table.own_bots import BotFailed, read_bots
from support.lab import result

LOOPBACK = ["--host", "tcp://127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        file = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().strip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        settings = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        self.processes.append(subprocess.Popen(command, env=settings, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def worker(self):
        return self.start("worker", self.address, "--nthreads", "1", "--no-nanny")


@pytest.fixture
def dask(tmp_path):
    started = Dask(tmp_path)
    yield started
    for process in started.processes:
        process.kill()
        process.wait()


def refusal(address):
    with pytest.raises(lonetable.LonetableError) as caught:
        Cluster(address)
    return str(caught.value)


def test_a_cluster_from_its_start_to_its_end(dask, monkeypatch, tmp_path):
    """One test, since each process takes seconds to start."""
    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 0)
    assert "has no workers" in refusal(dask.address)

    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 120)
    doomed, _ = dask.worker(), dask.worker()
    game = lonetable.load("dead-and-alive", character="swat")
    simulation = Simulation(game, None, 7, 3000)
    with closing(Cluster(dask.address)) as workers:
        wait_for(lambda: workers.count_threads(0) == 2)
        workers.batch_seconds = 0.02
        for share in simulation.run(Dispatcher(workers)):
            if share > 0.2 and doomed.poll() is None:
                assert len(workers.out) >= 3
                doomed.kill()
                doomed.wait()
        assert doomed.poll() is not None
        assert simulation.data() | {"seconds": None} == result(Simulation(game, None, 7, 3000))

        with monkeypatch.context() as patch:
            (tmp_path / "own").mkdir()
            patch.chdir(tmp_path / "own")
            patch.setattr(sys, "path", sys.path.copy())
            Path("clusterbot.py").write_text("import lonetable\nchoose = lonetable.bot('steady')\nfails = divmod\n")
            own = Simulation(game, read_bots(["clusterbot:choose"]), 7, 30)
            list(own.run(Dispatcher(workers)))
            assert own.tally.steps == result(Simulation(game, None, 7, 30))["steps"]
            workers.give(Batch(Plan.of(game, read_bots(["clusterbot:fails"]), 1), 0, 1))
            with pytest.raises(BotFailed, match="TypeError") as failure:
                wait_for(workers.collect)
            assert json.loads(failure.value.record)["seats"] == ["clusterbot:fails"]

        with monkeypatch.context() as patch:
            patch.setattr(cluster, "__version__", "99.0")
            assert "this is version 99.0" in refusal(dask.address)
            workers.give(Batch(Plan.of(game, None, 1), 0, 1))  # as to a worker that joined later
            with pytest.raises(lonetable.LonetableError, match=r"this is 99\.0"):
                wait_for(workers.collect)

        running = Simulation(game, None, 7, 10**9).run(Dispatcher(workers))
        next(running)
        dask.scheduler.kill()
        with pytest.raises(lonetable.LonetableError, match="has stopped answering"):
            list(running)

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    assert "No Dask scheduler answers" in refusal(dask.address)


@pytest.mark.parametrize("address", ["", "none", "tcp://127.0.0.1:port", "smoke://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    assert "No Dask scheduler answers" in refusal(address)
