"""The pictures by which the menus show a game."""

import functools
from pathlib import Path

from arcadegames.manifest import AnyManifest
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.theme import PANEL


@functools.cache
def panel_of(game: AnyManifest) -> Sheet:
    """A game that has no panel of its own gets the menus'."""
    path = game.level.assets.sprite("panel")
    return Sheet(path) if path.is_file() else PANEL


def logo_of(game: AnyManifest) -> Path:
    path: Path = game.level.assets.sprite("logo")
    return path
