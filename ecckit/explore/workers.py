"""The processes that generate and simulate side by side."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from ecckit.errors import MachineFault
from ecckit.signals import ENDING
from ecckit.sim import tools


@contextmanager
def processes(jobs: int | None) -> Iterator[ProcessPoolExecutor]:
    """A pool of `jobs` processes, or of one for each core. They and their temporary files go when the block ends."""
    # They are spawned, because the progress bar has a thread, and a fork would copy its locks.
    context = multiprocessing.get_context("spawn")
    parent_pipe, held = context.Pipe(duplex=False)
    others = set(multiprocessing.active_children())
    with tempfile.TemporaryDirectory(prefix="ecckit-", ignore_cleanup_errors=True) as scratch, parent_pipe:
        pool = ProcessPoolExecutor(jobs, context, _start, (parent_pipe, scratch))
        try:
            yield pool
            pool.shutdown(cancel_futures=True)
        except BrokenProcessPool:
            raise MachineFault("a worker process died, perhaps for lack of memory; try fewer --jobs") from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            held.close()
            for worker in set(multiprocessing.active_children()) - others:
                worker.join()


def _start(parent_pipe: Connection, scratch: str) -> None:
    # A signal to the whole group is the parent's to report, and the work in hand is kept.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in ENDING:
        signal.signal(number, lambda number, frame: None)
    tempfile.tempdir = scratch
    threading.Thread(target=_end_with, args=(parent_pipe,), daemon=True).start()
    gc.set_threshold(100_000)  # The generator makes millions of small objects and hardly a cycle.


def _end_with(parent_pipe: Connection) -> None:
    """Ends this worker when the parent closes its end of the pipe, as it also does by dying."""
    with suppress(EOFError, OSError):
        parent_pipe.recv_bytes()
    tools.stop_all()
    os._exit(1)
