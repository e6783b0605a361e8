"""What a designer writes in a beach's map, and is told about it."""

import pytest

from arcadegames import load_level
from arcadegames.engine.geometry import Box
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.games.fruit_jam.world.symmetry import is_mirrored
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.levels.loading import load
from tests.support.maps import box, point, polygon, write_beach
from tests.support.tiled import FLIP_X, obj, objects, prop, tag, tileset, write_noise

STAR = [(600 + n * 7 % 90, 100 + n) for n in range(201)]


def said(folder, *extra, **changes):
    return [
        f"{each.rule}: {each.message}"
        for each in load(write_beach(folder, *extra, **changes), GAMES).findings
    ]


def rock(x=500, y=300, width=40, **values):
    return box("Obstacle", x, y, width, 40, **values)


@pytest.mark.parametrize(
    ("extra", "changes", "finding"),
    [
        ([rock(period=2)], {}, 'ignored-setting: Obstacle 6 has "period" set, but no sway'),
        ([rock(speed=50)], {}, 'ignored-setting: Obstacle 6 has "speed" set, but no path'),
        ([rock(path=5, speed=0)], {}, 'ignored-setting: Obstacle 6 has "path" set, but its speed is 0'),
        (
            [rock(shaped=True)],
            {},
            'ignored-setting: Obstacle 6 has "shaped" set, but no tile with collision shapes',
        ),
        (
            [],
            {"gust_every": 5},
            "ignored-setting: the map has a gust_every but no gust, so the wind never changes",
        ),
        ([rock(sway=400, period=0.5)], {}, "bad-value: Obstacle 6 moves at up to 5,027 px/s"),
        ([rock(200, 570, sway=-100)], {}, "inside-wall: Obstacle 6 passes over Thrower 1 after 0.6 s"),
        ([rock(830, 560, 300, spin=-90)], {}, "inside-wall: Obstacle 6 passes over Thrower 2 after 0.9 s"),
        ([rock(sway=9)] * 101, {}, "too-large: the map has 101 moving obstacles, past the limit of 100"),
        (
            [polygon("Obstacle", STAR, sway=9)],
            {},
            "too-large: the map has 201 moving shapes, past the limit of 200",
        ),
        (
            [polygon("", [(200, 600), (300, 750), (150, 750)], solid=True)],
            {},
            "inside-wall: Thrower 1 is stuck in the ground",
        ),
    ],
)
def test_a_mistake_is_named(extra, changes, finding, tmp_path):
    assert said(tmp_path, *extra, **changes) == [finding]


def test_a_thrower_may_stand_in_the_hollow_of_a_concave_solid(tmp_path):
    cave = [(100, 750), (100, 550), (300, 550), (300, 570), (120, 570), (120, 730), (300, 730), (300, 750)]
    assert said(tmp_path, polygon("", cave, solid=True)) == []


@pytest.mark.parametrize("shaped", [False, True])
def test_an_obstacle_takes_its_tiles_collision_shapes_only_if_it_is_shaped(shaped, tmp_path):
    write_noise(tmp_path / "sheet.png", (20, 20))
    sheet = tileset(tag("tile", objects(obj(x=0, y=0, width=4, height=2)), id=0), tilewidth=10, tileheight=10)
    values = prop("shaped", str(shaped).lower(), "bool")
    placed = obj(values, id=90, type="Obstacle", gid=1 | FLIP_X, x=500, y=400, width=100, height=100)
    loaded = load(write_beach(tmp_path, ground=None, tilesets=(sheet, objects(placed))), GAMES)
    (outline,) = loaded.level.obstacles[0].outlines
    assert Box.around(outline.points) == ((560, 300, 600, 320) if shaped else (500, 300, 600, 400))
    assert [each.help for each in loaded.findings] == ['to use them, tick its "shaped"'] * (not shaped)
    assert level_from_data(level_to_data(loaded.level), type(loaded.level), 1) == loaded.level


def test_a_gusty_beach_flies_a_flag_between_the_throwers_unless_it_places_its_own(tmp_path):
    def flags(*extra, **changes):
        return [flag.at for flag in load_level(write_beach(tmp_path, *extra, **changes)).default_flags]

    assert (flags(wind=50), flags(gust=50)) == ([], [(600, 684)])
    assert flags(point("Flag", 100, 200), gust=50) == []


@pytest.mark.parametrize("path", find_maps(BUNDLED_MAPS / "fruit-jam"), ids=lambda path: path.stem)
def test_each_shipped_beach_is_even_and_all_but_the_classic_one_change(path):
    level = load_level(path)
    assert is_mirrored(level, level.layout()) and level.description and level.hint
    assert bool(level.gust or level.layout().needs_timing) != ("classic" in path.stem)
