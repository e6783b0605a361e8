"""Loading Arcade, and telling the player why a window cannot open."""

import contextlib
from collections.abc import Iterator


class NoWindowError(Exception):
    """A window cannot open. The text is for the player."""


def load_arcade() -> None:
    """Imports Arcade with our fixes to pyglet. Call it before anything else imports Arcade."""
    with failing_as("cannot open a window"):
        import arcadegames.app.pyglet_fixes  # noqa: F401 (importing it loads OpenGL)


@contextlib.contextmanager
def failing_as(problem: str) -> Iterator[None]:
    """Turns any error into a NoWindowError, since pyglet raises a different class for each missing part."""
    try:
        yield
    except Exception as error:
        raise NoWindowError(f"{problem}: {str(error) or type(error).__name__}") from error
