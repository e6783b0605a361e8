"""What blocks or hurts must show in the picture, and the play must not be hidden."""

import pytest
from PIL import Image

from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from tests.drawing.own_art import replacing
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


def curtain(folder, x, y, width, height, **times):
    Image.new("RGBA", (width, height), "grey").save(folder / "cover.png")
    values = [
        tag("property", name=name, value=value) for name, value in {"foreground": "true", **times}.items()
    ]
    return tag(
        "imagelayer", tag("properties", *values), tag("image", source="cover.png"), offsetx=x, offsety=y
    )


def test_a_foreground_may_hide_a_rats_resting_place_but_not_its_street(tmp_path):
    aside = point("Pigeon", 30, 60, speed=0, drop_every=3)
    assert not unseen(write_block(tmp_path, pigeon=aside, tilesets=[curtain(tmp_path, 190, 0, 20, 400)]))
    assert unseen(write_block(tmp_path, tilesets=[curtain(tmp_path, 0, 340, 400, 60)]))


@pytest.mark.parametrize(
    ("height", "enter_at", "hides"), [(400, 1.9, True), (400, 4.0, False), (330, 1.9, False)]
)
def test_a_foreground_must_not_hide_a_dropping_and_its_shadow_when_that_matters(
    height, enter_at, hides, tmp_path
):
    volleys = [(2, range(100, 401, 50)), (7, range(0, 151, 50))]
    birds = [point("Pigeon", x, 60, speed=0, drop_every=at, leave_at=at) for at, xs in volleys for x in xs]
    rain = point("Pigeon", 0, 60, speed=0, enter_at=9, drop_every=0.1)
    cover = curtain(tmp_path, 0, 0, 400, height, enter_at=enter_at, leave_at=enter_at + 1.2)
    found = unseen(write_block(tmp_path, *birds, pigeon=rain, tilesets=[cover], slices=1, duration=13))
    assert [(each.x, each.second) for each in found] == [(200, pytest.approx(3, abs=0.1))] * hides


def test_shelter_that_comes_and_goes_must_show_when_even_over_busy_art(tmp_path):
    awning = box("Awning", 100, 270, 100, 20, draw=False, leave_at=3.0)
    assert "no picture shows when" in unseen(write_block(tmp_path, awning))[0].message
    assert not unseen(
        write_block(tmp_path, awning, tilesets=[curtain(tmp_path, 100, 270, 100, 20, leave_at=3.0)])
    )


@pytest.mark.parametrize("sprite", ["dropping", "hazard", "awning", "rats"])
def test_a_sprite_that_must_be_seen_may_be_replaced_but_not_with_a_blank(sprite, tmp_path):
    for alpha in (8, 255):
        Image.new("RGBA", (8, 8), (0, 0, 0, alpha)).save(tmp_path / f"{alpha}.png")
        path = write_block(tmp_path, point("Pigeon", 99, 60, big=True), box("Awning", 0, 200, 60, 10))
        assert len(unseen(replacing(path, own_sprites={sprite: f"{alpha}.png"}))) == (alpha == 8)
