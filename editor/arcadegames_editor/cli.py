"""The entry point: it readies the process, and then runs the program."""

import io
import signal
import sys


def _stop(number: int, _frame: object) -> None:
    """Unwinds, so that half-written and temporary files are removed."""
    sys.exit(128 + number)


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # A background job ignores it.
        signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A map's text may not fit the terminal's encoding.
    # Only now, so that Ctrl+C during the slow imports leaves no traceback.
    from arcadegames_editor.program import run

    run()
