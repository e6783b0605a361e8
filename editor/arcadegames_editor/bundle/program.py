"""A bundle's `arcadegames`."""

import faulthandler
import multiprocessing
import sys
import traceback

from arcadegames_editor import cli
from arcadegames_editor.bundle import launcher
from arcadegames_editor.bundle.crashes import CRASHED, log_crash


def main() -> None:
    multiprocessing.freeze_support()  # A worker is this program again, and goes no further.
    faulthandler.enable()
    if not sys.argv[1:]:  # As on a double click.
        launcher.main()
    try:
        cli.main()
    except Exception:
        print(log_crash(traceback.format_exc()), file=sys.stderr)
        sys.exit(CRASHED)


if __name__ == "__main__":
    main()
