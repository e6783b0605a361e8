"""What blocks or hurts must show in the picture, and the play must not be hidden."""

import pytest
from PIL import Image

from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from tests.support.maps import box, point, polygon, write_block, write_mine
from tests.support.tiled import layer, obj, objects, prop, tag, tileset

CAVE = point("Cave", 300, 60, count=12, interval=0.2)
ROCK, CLEAR, FLOOR = 1, 2, 3
SOLID = prop("solid", "true")


@pytest.fixture
def tiles(tmp_path):
    sheet = Image.new("RGBA", (30, 10))
    sheet.paste("#c8b090", (0, 0, 10, 10))
    sheet.paste("#304030", (20, 0, 30, 10))
    sheet.save(tmp_path / "tiles.png")
    return tileset(image="tiles.png", tilewidth=10, tileheight=10)


def painted(tile, *properties, columns=range(20, 40), rows=range(20, 24), **attributes):
    cells = [tile if x in columns and y in rows else 0 for y in range(40) for x in range(60)]
    return layer(cells, *properties, width=60, height=40, **attributes)


def floor():
    return painted(FLOOR, columns=range(60), rows=range(40))


def unseen(path):
    findings, proof = proved(load(path, GAMES))
    found = [each for each in findings if each.rule == "unseen"]
    assert (proof is None) == bool(found)
    return found


@pytest.mark.parametrize(
    "layers",
    [
        [floor(), painted(ROCK, SOLID)],
        [floor(), painted(ROCK), painted(ROCK, SOLID, visible=0)],
        [floor(), painted(ROCK), painted(CLEAR, SOLID)],
        [floor(), painted(ROCK), objects(SOLID, obj(id=50, x=196, y=204, width=200, height=40))],
    ],
    ids=["solid tiles", "a hidden layer", "clear tiles", "a shape traced loosely"],
)
def test_a_painted_wall_passes_however_it_is_made_solid(layers, tiles, tmp_path):
    assert unseen(write_mine(tmp_path, candy=CAVE, tilesets=[tiles, *layers])) == []


@pytest.mark.parametrize(
    "layers",
    [
        [painted(ROCK, SOLID, visible=0)],
        [floor(), painted(ROCK, SOLID, opacity=0)],
        [floor(), painted(CLEAR, SOLID)],
        [painted(ROCK, SOLID), floor()],
        [floor(), objects(SOLID, obj(id=50, x=200, y=200, width=200, height=40))],
        [floor(), painted(ROCK, columns=range(8, 36)), painted(ROCK, SOLID, columns=range(8, 52), visible=0)],
    ],
    ids=[
        "a hidden layer",
        "no opacity",
        "clear tiles",
        "beneath the floor",
        "a shape",
        "longer than painted",
    ],
)
def test_a_solid_over_bare_floor_is_an_error_at_its_edge(layers, tiles, tmp_path):
    (finding,) = unseen(write_mine(tmp_path, candy=CAVE, tilesets=[tiles, *layers]))
    assert 200 <= finding.x <= 520 and 200 <= finding.y <= 240


def test_an_undrawn_wall_is_named_with_the_moment_when_play_runs_into_it(tmp_path):
    (finding,) = unseen(write_mine(tmp_path, box("Wall", 60, 300, 480, 20, draw=False), candy=CAVE))
    assert finding.message.startswith("Wall 4 blocks at (")
    assert finding.second > 0 and finding.failure


def test_a_cart_with_a_blank_tile_hurts_unseen(tiles, tmp_path):
    cart = objects(
        obj(prop("path", 4, "object"), id=50, type="Cart", gid=CLEAR, x=50, y=50, width=10, height=10)
    )
    rails = polygon(None, [(50, 50), (90, 50)], shape="polyline")
    (finding,) = unseen(write_mine(tmp_path, rails, candy=CAVE, tilesets=[tiles, cart]))
    assert finding.message == "Cart 50 hurts, but its tile is blank"


@pytest.mark.parametrize(("width", "alpha", "hides"), [(400, 255, True), (400, 90, False), (30, 255, False)])
def test_a_foreground_may_hide_only_a_little_of_the_play(width, alpha, hides, tmp_path):
    Image.new("RGBA", (width, 400), (90, 90, 90, alpha)).save(tmp_path / "cover.png")
    cover = tag("imagelayer", prop("foreground", "true"), tag("image", source="cover.png"))
    assert bool(unseen(write_block(tmp_path, tilesets=[cover]))) == hides
