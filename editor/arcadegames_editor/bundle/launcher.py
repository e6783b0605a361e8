"""What a double click starts. The game is a process of its own, so that even a driver's crash is reported."""

import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from arcadegames_editor.bundle.alert import alert
from arcadegames_editor.bundle.crashes import CRASHED, log_crash
from arcadegames_editor.process import prepare_process

EXPLAINED = 1, 2, CRASHED
"""With these exit statuses, the game's last lines say what went wrong."""
STOPPED = {status for number in (signal.SIGINT, signal.SIGTERM) for status in (-number, 128 + number)}
LINES_SHOWN = 12


def supervise(command: Sequence[str | Path]) -> int:
    """Runs the game with no console window, and tells the player if it fails. Returns its exit status."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        _tell(f"Cannot start {command[0]}: {error.strerror}. Unpack the whole archive again.")
        return 2
    status, output = done.returncode, done.stdout.decode(errors="replace").replace("\r\n", "\n").strip()
    if status and status not in STOPPED:
        is_explained = status in EXPLAINED and output
        _tell(output if is_explained else log_crash(f"{output}\nThe exit status was {status}.\n"))
    return status


def _tell(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
    alert("\n".join(text.replace("\0", "").split("\n")[-LINES_SHOWN:]))


def main() -> None:
    """Its arguments are those of `play`, so a pack or a map can be dropped on it."""
    prepare_process()
    program = Path(sys.executable).with_stem("arcadegames")
    sys.exit(1 if supervise([program, "play", *sys.argv[1:]]) else 0)


if __name__ == "__main__":
    main()
