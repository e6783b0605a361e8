"""`solid`, wherever a designer puts it."""

import pytest
from PIL import Image

from arcadegames.engine.geometry import Box
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.maps import WRITERS, box, write_mine
from tests.support.tiled import (
    FLIP_DIAGONAL,
    FLIP_X,
    export,
    layer,
    obj,
    objects,
    prop,
    tag,
    tileset,
    write_noise,
)

YES, NO = prop("solid", "true", "bool"), prop("solid", "false", "bool")
CELL = (Box(10, 0, 20, 10),)
CORNER = objects(obj(x=0, y=0, width=4, height=2))


def rock(*children, tile=(), kind=None, side=10):
    return tileset(*children, tag("tile", *tile, id=0, type=kind), tilewidth=side, tileheight=side)


def painted(*children, gid=1):
    return layer([0, gid], *children, width=2, height=1)


def thing(*children, **attributes):
    return obj(*children, **{"id": 90, "x": 10, "y": 0, "width": 10, "height": 10} | attributes)


def read(folder, *elements, game="candy-rush"):
    write_noise(folder / "sheet.png", (20, 20))
    loaded = load(WRITERS[game](folder, tilesets=elements), GAMES)
    return loaded.draft, [finding.rule for finding in loaded.findings]


PLACES = {
    "tile": ([rock(tile=[YES]), painted()], CELL),
    "tileset": ([rock(YES), painted()], CELL),
    "tile layer": ([rock(), painted(YES)], CELL),
    "group": ([rock(), tag("group", YES, tag("group", painted()))], CELL),
    "class Wall": ([rock(kind="Wall"), painted()], CELL),
    "class Obstacle": ([rock(kind="obstacle"), painted()], CELL),
    "shape": ([objects(thing(YES))], CELL),
    "object layer": ([objects(YES, thing(), obj("<point/>", id=91))], CELL),
    "tile object": ([rock(), objects(thing(YES, gid=1, y=10))], CELL),
    "tile object's tile": ([rock(tile=[YES]), objects(thing(gid=1, y=10))], CELL),
    "tile against tileset": ([rock(YES, tile=[NO]), painted()], ()),
    "tileset against layer": ([rock(NO), painted(YES)], ()),
    "layer against group": ([rock(), tag("group", YES, painted(NO))], ()),
    "tile against its class": ([rock(tile=[NO], kind="Wall"), painted()], ()),
    "object against tile": ([rock(tile=[YES]), objects(thing(NO, gid=1, y=10))], ()),
    "object against layer": ([objects(YES, thing(NO))], ()),
    "collision shape": ([rock(tile=[YES, CORNER]), painted()], (Box(10, 0, 14, 2),)),
    "flipped": ([rock(tile=[YES, CORNER]), painted(gid=1 | FLIP_X)], (Box(16, 0, 20, 2),)),
    "turned": ([rock(tile=[YES, CORNER]), painted(gid=1 | FLIP_DIAGONAL)], (Box(10, 0, 12, 4),)),
    "scaled": ([rock(tile=[YES, CORNER]), objects(thing(gid=1, y=10, width=30))], (Box(10, 0, 22, 2),)),
}


@pytest.mark.parametrize("game", WRITERS)
@pytest.mark.parametrize("place", PLACES)
def test_the_nearest_setting_wins(place, game, tmp_path):
    elements, solids = PLACES[place]
    level, rules = read(tmp_path, *elements, game=game)
    assert (level.solids, rules) == (solids, [])


@pytest.mark.parametrize("place", ["tileset", "group", "object layer", "flipped"])
def test_json_gives_the_same(place, tmp_path):
    level, _ = read(tmp_path, *PLACES[place][0])
    assert load(export(level.origin.path, tmp_path / "map.tmj"), GAMES).level.solids == PLACES[place][1]


def test_a_game_that_takes_no_shapes_takes_the_box_and_says_so(tmp_path):
    wedge = objects(obj(tag("polygon", points="0,0 8,0 0,6"), x=0, y=0))
    level, rules = read(tmp_path, rock(tile=[YES, wedge]), painted())
    assert (level.solids, level.solid_shapes, rules) == ((Box(10, 0, 18, 6),), (), ["boxed-shape"])


def test_a_piece_in_a_solid_layer_is_no_wall_and_a_wall_can_be_switched_off(tmp_path):
    level, rules = read(tmp_path, objects(YES, thing(type="Candy", x=200, y=100)))
    assert (level.solids, rules) == ((), [])
    walls = box("Wall", 0, 0, 9, 9, solid=False), box("Wall", 20, 0, 9, 9, solid=True)
    loaded = load(write_mine(tmp_path, *walls), GAMES)
    assert ([wall.box.left for wall in loaded.level.walls], loaded.level.solids, loaded.findings) == (
        [20],
        (),
        [],
    )


def polygon(points):
    return objects(obj(YES, tag("polygon", points=points), id=90, x=0, y=0))


PADDED = tileset(tag("tile", YES, id=0), image="padded.png", tilewidth=20, tileheight=20)


@pytest.mark.parametrize(
    ("elements", "rule", "severity"),
    [
        ([rock(tile=[CORNER]), painted()], "unused-shapes", "note"),
        ([rock(tile=[YES], side=20), painted()], "oversized-tile", "error"),
        ([rock(tile=[YES], side=12), painted()], "oversized-tile", "note"),
        ([PADDED, painted()], "oversized-tile", "note"),
        ([rock(kind="Candy"), painted()], "painted-piece", "error"),
        ([rock(kind="Candy"), tag("group", painted(), visible=0)], "painted-piece", "note"),
        ([polygon("0,0 30,0 0,30")], "boxed-shape", "error"),
        ([polygon("0,0 30,0 30,30 15,10 0,30")], "boxed-shape", "error"),
        ([polygon("0,0 30,1 29,30 1,29")], "boxed-shape", "note"),
        ([objects(obj(YES, tag("polyline", points="0,0 30,0"), id=90))], "boxed-shape", "note"),
        ([rock(), painted(prop("soild", "true"))], "ignored-setting", "error"),
        ([rock(), painted(prop("soild", "false", "bool"))], "ignored-setting", "note"),
        ([rock(), painted(prop("solid", "maybe"))], "ignored-setting", "error"),
        ([objects(thing(YES, "<text>a</text>", width=40, height=30))], "ignored-setting", "error"),
        ([objects(obj(YES, "<point/>", id=90))], "ignored-setting", "note"),
    ],
)
def test_a_difference_from_the_map_is_an_error_only_if_a_player_would_meet_it(
    elements, rule, severity, tmp_path
):
    write_noise(tmp_path / "sheet.png", (20, 20))
    padded = Image.new("RGBA", (20, 20))
    padded.paste("red", (0, 10, 10, 20))
    padded.save(tmp_path / "padded.png")
    loaded = load(write_mine(tmp_path, tilesets=elements), GAMES)
    assert [(finding.rule, finding.severity) for finding in loaded.findings] == [(rule, severity)]
    allowing = load(write_mine(tmp_path, tilesets=elements, allow=rule), GAMES)
    assert (allowing.findings, allowing.level.solids) == ([], loaded.level.solids)
