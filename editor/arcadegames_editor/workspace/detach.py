"""`arcadegames --detach ARGUMENTS` starts the program and leaves it running, for the Tiled extension.

Tiled kills an extension's processes whenever it reloads the extension, but not their children.
"""

import contextlib
import subprocess
import sys
import tempfile

from arcadegames_editor.workspace.bundles import bundle_program

STARTING_SECONDS = 3


def detach(arguments: list[str]) -> None:
    """Stays long enough to pass on why the program could not start."""
    with tempfile.TemporaryFile() as log:
        module = [] if bundle_program() else ["-P", "-m", "arcadegames_editor"]
        command = [sys.executable, *module, *arguments]
        child = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        with contextlib.suppress(subprocess.TimeoutExpired):
            if status := child.wait(STARTING_SECONDS):
                log.seek(0)
                sys.stderr.buffer.write(log.read())
                sys.exit(status)
