"""Getting OpenGL, for the few commands that need it, or saying why not."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from arcadegames_editor.console import UsageProblem

OTHER_COMMANDS = "validate, preview, playtest and replay --check work without one"


def has_display() -> bool:
    return not sys.platform.startswith("linux") or bool(os.environ.get("DISPLAY"))


@contextmanager
def needing_display(*, offscreen: bool = False) -> Iterator[None]:
    """Imports Arcade. With `offscreen`, it draws through EGL where there is no display."""
    if not has_display():
        if not offscreen and not os.environ.get("ARCADE_HEADLESS"):
            raise UsageProblem(
                f"there is no display to open a window on (DISPLAY is not set); {OTHER_COMMANDS}"
            )
        os.environ["ARCADE_HEADLESS"] = "True"
    from arcadegames.app.startup import NoWindowError, load_arcade

    try:
        load_arcade()
        yield
    except NoWindowError as error:
        # "None" is pyglet's name for the default display.
        raise UsageProblem(str(error).replace('"None"', f'"{os.environ.get("DISPLAY")}"')) from error
