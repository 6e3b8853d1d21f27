"""Slow work, done in other processes so that it delays nobody's tap, and in turn so that nobody hogs them."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

IDLE_SECONDS = 20.0
"""A worker exits after so long with nothing to do, and its memory with it."""


class WorkerDied(Exception):
    """It was killed, or ran out of memory or time."""


class _Job(NamedTuple):
    work: Callable[[], Any]
    future: Future[Any]


class _Worker:
    """One process, started when there is a job for it. Unlike `multiprocessing`'s, it needs no tracker
    process, and does not import the main program."""

    def __init__(self, niceness: int, most_seconds: float) -> None:
        self._niceness, self._most_seconds = niceness, most_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self.abandoned = False

    def run(self, work: Callable[[], T]) -> T:
        job = pickle.dumps(work)
        try:
            reply = self._ask(job)
        except WorkerDied:
            reply = self._ask(job)
        result: T
        result, error = pickle.loads(reply)
        if error is not None:
            raise error
        return result

    def _ask(self, job: bytes) -> bytes:
        if self.abandoned:
            raise WorkerDied
        process = self._process = self._process or self._start()
        assert process.stdin
        assert process.stdout
        timer = threading.Timer(self._most_seconds, process.kill)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            reply: bytes = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            raise WorkerDied from None
        finally:
            timer.cancel()
        return reply

    def _start(self) -> subprocess.Popen[bytes]:
        priority = 0
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "sekundant_bot.worker", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            creationflags=priority,
        )

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            # Leaving closes the pipes, which fails if a job is stuck in one.
            with suppress(OSError), process:
                process.kill()
            process.wait()


class Pool:
    """Up to `size` workers for one kind of job. Owners take turns, and each has one job running at most."""

    def __init__(self, size: int, niceness: int, most_seconds: float) -> None:
        self._size, self._niceness, self._most_seconds = size, niceness, most_seconds
        self._changed = threading.Condition()
        self._queues: dict[Hashable, deque[_Job]] = {}
        """By owner, in the order of their turns."""
        self._served: set[Hashable] = set()
        self._workers: set[_Worker] = set()

    def submit(self, work: Callable[[], T], owner: Hashable) -> Future[T]:
        job = _Job(work, Future())
        with self._changed:
            self._queues.setdefault(owner, deque()).append(job)
            if len(self._workers) < min(self._size, len(self._served | self._queues.keys())):
                self._workers.add(worker := _Worker(self._niceness, self._most_seconds))
                threading.Thread(target=self._serve, args=(worker,), daemon=True).start()
            self._changed.notify()
        return job.future

    def _next_owner(self) -> list[Hashable]:
        return [owner for owner in self._queues if owner not in self._served][:1]

    def _serve(self, worker: _Worker) -> None:
        while True:
            with self._changed:
                owners = self._changed.wait_for(self._next_owner, IDLE_SECONDS)
                if not owners or worker.abandoned:
                    self._workers.discard(worker)
                    self._changed.notify()
                    break
                [owner] = owners
                job = self._queues[owner].popleft()
                self._served.add(owner)
            outcome = _attempt(worker, job)
            with self._changed:
                self._served.remove(owner)
                if rest := self._queues.pop(owner):
                    self._queues[owner] = rest
                    self._changed.notify()
            # Last, so that the job which follows from this one finds the worker free.
            outcome()
            del job, outcome
        worker.close()

    def abandon(self) -> None:
        with self._changed:
            for queue in self._queues.values():
                for job in queue:
                    job.future.cancel()
            for worker in self._workers:
                worker.abandoned = True
                worker.kill()
            self._workers.clear()


def _attempt(worker: _Worker, job: _Job) -> Callable[[], None]:
    """Returns what tells the job's owner how it went."""
    if not job.future.set_running_or_notify_cancel():
        return lambda: None
    try:
        return partial(job.future.set_result, worker.run(job.work))
    except Exception as error:
        return partial(job.future.set_exception, error)


# Apart, so that a computer's move never waits for a deck list, nor a deck list for a PDF.
THINKING = Pool(size=min(4, max(2, os.cpu_count() or 1)), niceness=2, most_seconds=60)
SHORT = Pool(size=2, niceness=5, most_seconds=120)
LONG = Pool(size=2, niceness=15, most_seconds=600)


async def run(work: Callable[[], T], owner: Hashable = None, pool: Pool = SHORT) -> T:
    """The work and its result must pickle. It is done again if its worker dies, once."""
    return await asyncio.wrap_future(pool.submit(work, owner))


def abandon() -> None:
    """Stop the workers at once. What they were doing is still on order in the database."""
    for pool in (THINKING, SHORT, LONG):
        pool.abandon()
