"""Plays batches of games, in this process or in several others."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from time import perf_counter
from typing import Any

from lonetable.bots.bot import Bot
from lonetable.bots.playout import play_games
from lonetable.core.errors import LonetableError
from lonetable.core.game import Game
from lonetable.lab.batches import Batches, Plan

Counts = tuple[int, int, int, list[int], dict[str, int]]
Pipe = Any  # its class differs between Windows and the rest
MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait on no more pipes at once


def play_batch(game: Game, bots: list[Bot], seed: int, batch: tuple[int, int]) -> tuple[Counts, float]:
    started = perf_counter()
    return play_games(game, bots, seed, *batch).counts(), perf_counter() - started


def play_here(plan: Plan, batches: Batches) -> Generator[Counts, None, None]:
    game, bots = plan.set_out()
    while batch := batches.take():
        counts, seconds = play_batch(game, bots, plan.seed, batch)
        batches.timed(counts[0], seconds)
        yield counts


def play_in_workers(plan: Plan, batches: Batches, jobs: int) -> Generator[Counts, None, None]:
    try:
        with workers(plan, jobs) as pipes:
            busy = [pipe for pipe in pipes if hand_out(batches, pipe)]
            while busy:
                pipe: Pipe = wait(busy)[0]
                counts, seconds = pipe.recv()
                batches.timed(counts[0], seconds)
                busy.remove(pipe)
                if hand_out(batches, pipe):
                    busy.append(pipe)
                yield counts
    except (EOFError, OSError):
        raise LonetableError("worker-lost").worded_by("lonetable.lab") from None


def hand_out(batches: Batches, pipe: Pipe) -> bool:
    batch = batches.take()
    if batch:
        pipe.send(batch)
    return batch is not None


@contextmanager
def workers(plan: Plan, jobs: int) -> Iterator[list[Pipe]]:
    """A pipe to each worker, once all are ready. None outlives the block."""
    context = multiprocessing.get_context("spawn")  # the same on every system, and safe beside threads
    pipes, processes = [], []
    try:
        with interrupts_held():
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                pipes.append(ours)
                process = context.Process(target=work, args=(theirs,), daemon=True)
                process.start()
                processes.append(process)
                theirs.close()
        for pipe in pipes:
            pipe.send(plan)
        for pipe in pipes:
            pipe.recv()
        yield pipes
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C draws no traceback even from one that is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # started later, it would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def work(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # the parent is gone
        plan: Plan = pipe.recv()
        game, bots = plan.set_out()
        pipe.send(None)
        while True:
            pipe.send(play_batch(game, bots, plan.seed, pipe.recv()))
