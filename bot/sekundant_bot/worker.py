"""A worker process: it takes pickled jobs from its parent, one at a time, and imports only what they need."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO


def _listen(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """A killed parent cannot stop its workers, so they end when its pipe closes, even in mid-job."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(requests))
    os._exit(0)


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, error))


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # The pipes are moved out of the way of whatever a library prints or reads.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            pickle.dump(_outcome(jobs.get()), replies)
            replies.flush()
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
