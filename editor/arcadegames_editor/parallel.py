"""Spreading work over the cores, with the same results in the same order as on one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

import click

from arcadegames_editor.console import UsageProblem, with_progress

T = TypeVar("T")
R = TypeVar("R")
TASKS_WORTH_A_PROCESS = 2
PROCESSES_ON_WINDOWS = 61  # It can wait on no more.

jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes to use.  [default: all cores, when that pays]",
)


def spread(label: str, work: Callable[[T], R], tasks: Sequence[T], jobs: int | None) -> list[R]:
    """Like `map`, in several processes and with a progress bar. `work` and the tasks must be picklable."""
    return list(with_progress(_results(work, tasks, jobs), len(tasks), label))


def _results(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None) -> Iterator[R]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    wanted = jobs or min(cores, len(tasks) // TASKS_WORTH_A_PROCESS)
    jobs = min(wanted, len(tasks), PROCESSES_ON_WINDOWS)
    if jobs < 2:
        yield from map(work, tasks)
        return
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
    """Makes a worker end at once and silently on a signal, or when its parent is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
