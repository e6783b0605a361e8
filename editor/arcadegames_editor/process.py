"""How the process ends on a signal, and writes its text."""

import io
import os
import signal
import sys


def _stop(number: int, _frame: object) -> None:
    """Exits by an exception, so that half-written and temporary files are removed."""
    sys.exit(128 + number)


def prepare_process() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # A background job ignores it.
        signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a pipe or a file in its old code page, which GitHub and Tiled misread.
            encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
            # A map's text may not fit the terminal's encoding.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
