"""All that the program and the tools know of a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arcadegames.engine.bot import R
from arcadegames.levels.game import Game, L

if TYPE_CHECKING:
    from arcadegames.drawing.overlay import Overlay
    from arcadegames.modes.mode import GameMode
    from arcadegames.modes.supply import Generator
    from arcadegames.ui.view import GameView


@dataclass(frozen=True, kw_only=True)
class Manifest(Game[L, R]):
    """`view` and `overlay` import what they return, so the tools start quickly and without OpenGL."""

    mode: type[GameMode]
    """How it is played unless another mode is chosen."""
    view: Callable[[], GameView[L, R]]
    overlay: Callable[[], Overlay[L]]
    starter: Path
    """The map that `arcadegames new` copies."""
    ending: str = ""
    """The story card that follows the last of its bundled levels on a journey."""
    generator: Generator[L] | None = None
    """With one, it has the Endless and Daily modes, and `new --difficulty`."""


AnyManifest = Manifest[Any, Any]
