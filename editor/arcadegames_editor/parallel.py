"""Spreading work over the cores, with the same results in the same order as on one."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import click

from arcadegames_editor.console import UsageProblem

T = TypeVar("T")
R = TypeVar("R")
TASKS_WORTH_A_PROCESS = 2
MOST_PROCESSES = 61  # Windows can wait on no more.

jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes to use.  [default: all cores, when that pays]",
)


def spread(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None) -> Iterator[R]:
    """`work` must be a module's own function, and the tasks plain values, for the `spawn` start method."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs or min(cores, len(tasks) // TASKS_WORTH_A_PROCESS), len(tasks), MOST_PROCESSES)
    if jobs < 2:
        yield from map(work, tasks)
        return
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        # `pool.map` cancels what is left, which makes Python 3.11 print a traceback once a worker has died.
        for future in [pool.submit(work, task) for task in tasks]:
            yield future.result()
    except BrokenProcessPool as error:
        raise UsageProblem("a worker process was killed, perhaps for lack of memory; try --jobs 1") from error
    except SystemExit:  # A signal, which may have come to this process alone.
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker ends at once and without a word on a signal, and when its parent is killed."""
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
