import pytest

from arcadegames import load_level, start_round
from arcadegames.engine.geometry import Box
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.declare import props, slots
from arcadegames.levels.loading import load
from tests.support.maps import box, point, polygon, write_beach, write_block, write_mine
from tests.support.tiled import export, layer, prop, tag, tileset, write, write_noise


def clean(path):
    loaded = load(path, GAMES)
    assert loaded.findings == []
    return loaded.level


@pytest.mark.parametrize("kind", ["pigeon", " PIGEON "])
@pytest.mark.parametrize("name", ["Drop Every", "drop-every", "dropEvery", " drop_every "])
def test_names_are_read_as_typed(kind, name, tmp_path):
    typed = write_block(tmp_path, pigeon=point(kind, 9, 9, **{name: 2}), game=None, Game="Lucky Rat")
    assert clean(typed) == clean(
        write_block(tmp_path, pigeon=point("Pigeon", 9, 9, drop_every=2), file="b.tmx")
    )


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("120", 120),
        ("1,5", 1.5),
        (" 1.5 ", 1.5),
        ("0,125", 0.125),
        ("\N{MINUS SIGN}3", -3),
        ("1e2", 100),
        (7, 7),
    ],
)
def test_numbers_are_read_as_typed(typed, value, tmp_path):
    assert clean(write_beach(tmp_path, wind=typed)).wind == value


@pytest.mark.parametrize(("typed", "value"), [("True", True), ("no", False), (0, False), (False, False)])
def test_truths_are_read_as_typed(typed, value, tmp_path):
    assert clean(write_mine(tmp_path, box("wall", 9, 9, 9, 9, draw=typed))).walls[0].draw is value


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_default_is_in_its_own_range_and_of_its_own_type(game):
    for each in (p for kind in (game.level, *(s.piece for s in slots(game.level))) for p in props(kind)):
        assert each.default is None or type(each.default) is getattr(each.kind, "__supertype__", each.kind)
        assert each.within is None or each.within[0] <= each.default <= each.within[1]


def test_a_spot_is_the_centre_of_a_shape_and_players_come_in_seat_order(tmp_path):
    heroes = {
        "hero_1": box("Hero", 480, 340, 40, 40, shape="ellipse", player=2),
        "hero_2": point("Hero", 100, 360),
    }
    assert clean(write_mine(tmp_path, **heroes)) == clean(write_mine(tmp_path, file="b.tmx"))


@pytest.mark.parametrize(
    ("obstacle", "extent", "closed"),
    [
        (box("Obstacle", 500, 100, 100, 20, rotation=90), (480, 100, 500, 200), True),
        (box("Obstacle", 500, 100, 100, 20, shape="ellipse"), (500, 100, 600, 120), True),
        (box("Obstacle", 500, 100, 100, 20, shape="capsule"), (500, 100, 600, 120), True),
        (polygon("Obstacle", [(500, 100), (600, 100), (550, 150)]), (500, 100, 600, 150), True),
        (polygon("Obstacle", [(500, 100), (600, 150)], "polyline"), (500, 100, 600, 150), False),
    ],
)
def test_an_obstacle_may_have_any_shape(obstacle, extent, closed, tmp_path):
    (loaded,) = clean(write_beach(tmp_path, ground=obstacle)).obstacles
    assert (Box.around(loaded.points), loaded.closed) == (pytest.approx(extent, abs=0.3), closed)


def test_solid_tiles_are_merged_and_a_class_from_a_tile_is_just_art(tmp_path):
    write_noise(tmp_path / "sheet.png")
    tiles = tileset(
        tag("tile", prop("Solid", "True"), id=0), tag("tile", id=1, type="Torch"), tilewidth=10, tileheight=10
    )
    torch = tag("object", id="#", gid=2, x=50, y=50, width=16, height=16)
    path = write_mine(tmp_path, torch, tilesets=[tiles, layer([1, 1, 2, 0, 1, 1, 0, 1], visible=0)])
    assert clean(path).solids == ((0, 0, 20, 20), (30, 10, 40, 20))


def test_a_level_may_be_as_large_as_each_limit(tmp_path):
    assert clean(write_mine(tmp_path, point("Cave", 9, 9, count=1999), time_limit=600)).time_limit == 600
    birds = point("Pigeon", 9, 9, drop_every=0.12, drop_count=1000, drop_speed=2000)
    assert len(start_round(clean(write_block(tmp_path, pigeon=birds))).sky.droppings) == 50_000


def test_maps_are_found_at_any_depth_in_natural_order(tmp_path):
    names = ["a/level-2.TMX", "a/Level-10.tmx", "b.tmx"]
    for name in [*names, ".hidden/c.tmx"]:
        write_mine(tmp_path, file=name)
    write(tmp_path / "package.json", "{}")
    assert find_maps(tmp_path) == [tmp_path / name for name in names]


@pytest.mark.parametrize("path", find_maps(BUNDLED_MAPS), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_bundled_map_saved_again_by_tiled_is_an_equal_level(path, tmp_path):
    as_json = export(path, tmp_path / "map.tmj")
    whole = export(path, tmp_path / "map.tmx", "--detach-templates", "--embed-tilesets")
    assert clean(as_json) == clean(whole) == load_level(path)
