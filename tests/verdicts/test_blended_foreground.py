"""A blended foreground hides the play only if nothing shows through it."""

import pytest
from PIL import Image

from arcadegames.drawing.level_art import level_art
from arcadegames.engine.geometry import Point
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.foreground import Foreground
from tests.support.maps import write_mine
from tests.support.tiled import prop, tag


@pytest.mark.parametrize(
    ("mode", "color", "hides"),
    [("normal", "grey", True), ("multiply", "grey", False), ("multiply", "black", True)],
)
def test_an_opaque_foreground(tmp_path, mode, color, hides):
    Image.new("RGB", (200, 200), color).save(tmp_path / "night.png")
    night = tag("imagelayer", prop("foreground", "true"), tag("image", source="night.png"), mode=mode)
    level = load(write_mine(tmp_path, tilesets=[night]), GAMES).level
    assert Foreground(level_art(level), 1).hides(Point(100, 100), 0, ()) is hides
