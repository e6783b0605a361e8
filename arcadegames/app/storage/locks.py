"""Taking turns with other running copies. The filelock package is too slow to import in a frame."""

import contextlib
import sys
import time
from collections.abc import Iterator
from pathlib import Path

LONGEST_WAIT, PAUSE = 5, 0.002
"""In seconds."""

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, *, on: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _set_lock(descriptor: int, *, on: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system frees the lock if its holder dies. Where none can be had, going on is the lesser risk."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = stack.enter_context(path.with_name(f".{path.stem}.lock").open("ab")).fileno()
            if _wait_for_lock(descriptor):
                stack.callback(_set_lock, descriptor, on=False)
        yield


def _wait_for_lock(descriptor: int) -> bool:
    deadline = time.monotonic() + LONGEST_WAIT
    while time.monotonic() < deadline:
        try:
            _set_lock(descriptor, on=True)
        except (BlockingIOError, PermissionError):
            time.sleep(PAUSE)
        else:
            return True
    return False
