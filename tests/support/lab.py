"""Runs experiments to their end."""

from contextlib import closing

from lonetable.adapters.lab_workers import LocalWorkers
from lonetable.lab.dispatcher import Dispatcher


def finished(experiment, workers=None):
    with closing(workers or LocalWorkers(1)) as hired:
        shares = list(experiment.run(Dispatcher(hired)))
    assert all(0 <= share <= 1 for share in shares)
    return experiment


def result(experiment, workers=None):
    """All that a seed decides."""
    return finished(experiment, workers).data() | {"seconds": None}
