"""The entry point: it readies the process, and then runs the program."""

import sys

from arcadegames_editor.process import prepare_process


def main() -> None:
    prepare_process()
    # The imports come only now, so that Ctrl+C during the slow ones leaves no traceback.
    if sys.argv[1:2] == ["--detach"]:
        from arcadegames_editor.workspace.detach import detach

        detach(sys.argv[2:])
    else:
        from arcadegames_editor.program import run

        run()
