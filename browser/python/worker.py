"""The window's worker. A page has no threads, so jobs are run between frames."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Job(Future[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work = work

    def run(self) -> None:
        if not self.done() and self.set_running_or_notify_cancel():
            try:
                self.set_result(self._work())
            except Exception as error:
                self.set_exception(error)

    def result(self, timeout: float | None = None) -> T:
        self.run()  # Waiting would never end.
        return super().result(timeout)


class Worker(Executor):
    def __init__(self) -> None:
        self.jobs: deque[Job[Any]] = deque()

    def submit(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        self.jobs.append(Job(partial(function, *args, **kwargs)))
        return self.jobs[-1]
