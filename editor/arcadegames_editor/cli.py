"""The entry point: it readies the process, and then runs the program."""

from arcadegames_editor.process import prepare_process


def main() -> None:
    prepare_process()
    # Imported after the signals are set, so that Ctrl+C while the program loads leaves no traceback.
    from arcadegames_editor.program import run

    run()
