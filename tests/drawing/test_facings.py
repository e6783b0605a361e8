"""Characters that walk with their tileset's `facing` tiles."""

import pytest

from arcadegames.drawing.costumes.costume import costume
from arcadegames.drawing.level_art import thumbnail
from arcadegames.engine.directions import Direction
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.drawing.own_art import NOSE, WAYS, ink, placed, walk_tile, walker
from tests.support.cli import run
from tests.support.maps import write_beach, write_block, write_mine
from tests.support.pixels import extent, opened
from tests.support.tiled import FLIP_X


def mine_with(folder, tileset, gid=3, **changes):
    return write_mine(folder, tilesets=[tileset], hero_1=placed("Hero", 100, 360, gid), **changes)


def worn_by_hero(path):
    loaded = load(path, GAMES)
    return costume(loaded.level.heroes[0]), [f"{f.rule}: {f.message}; {f.help}" for f in loaded.findings]


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))[:3]


def with_tiles(tileset, *tiles):
    return tileset.replace("</tileset>", "\n".join([*tiles, "</tileset>"]))


@pytest.mark.parametrize("gid", [3, 1, 6, 2 | FLIP_X], ids=["down", "up", "a frame", "flipped"])
def test_each_facing_stands_on_its_tile_and_walks_its_animation_whichever_tile_is_placed(tmp_path, gid):
    worn, told = worn_by_hero(mine_with(tmp_path, walker(tmp_path), gid))
    assert told == []
    for facing in Direction:
        figure, steps = worn.still(facing), worn.walk(facing).moving
        assert (figure.size, middle(figure), figure.getpixel((1, 1))[3]) == ((48, 48), ink(facing, 0), 0)
        assert extent(figure, NOSE).left > 24
        shown = [middle(steps.frames[steps.frame_at(seconds)]) for seconds in (0.05, 0.15, 0.25)]
        assert shown == [ink(facing, 1), ink(facing, 2), ink(facing, 1)]


def test_a_missing_side_is_the_other_one_mirrored(tmp_path):
    worn, _ = worn_by_hero(mine_with(tmp_path, walker(tmp_path, ["left"]), 4))
    right = worn.still(Direction.RIGHT)
    assert middle(right) == ink("left", 0) and extent(right, NOSE).right < 24


def test_two_characters_in_one_tileset_are_told_apart_by_their_character(tmp_path):
    tileset = with_tiles(
        walker(tmp_path, ["up"], character="cat"), walk_tile(1, facing="Up", character="dog")
    )
    for gid, own in ((1, "up"), (2, "right")):
        worn, told = worn_by_hero(mine_with(tmp_path, tileset, gid))
        assert (middle(worn.still(Direction.UP)), told) == (ink(own, 0), [])


@pytest.mark.parametrize(
    ("properties", "told"),
    [
        ({"facing": "north"}, 'tile 1\'s facing is "north"; use up, right, down or left'),
        ({"facng": "right"}, 'tile 1 has the property "facng"; did you mean "facing"?'),
        ({"facing": "down"}, "tiles 2 and 1 both face down; if they are two characters"),
    ],
)
def test_a_bad_facing_is_an_error_and_the_level_still_plays(tmp_path, properties, told):
    tileset = with_tiles(walker(tmp_path, ["down"]), walk_tile(1, **properties))
    worn, (finding,) = worn_by_hero(mine_with(tmp_path, tileset))
    assert finding.startswith(f"bad-facing: {told}") and middle(worn.still()) == ink("down", 0)


def test_a_piece_that_is_no_character_keeps_its_own_tile(tmp_path):
    path = write_mine(tmp_path, tilesets=[walker(tmp_path)], candy=placed("Candy", 300, 100, gid=5))
    assert middle(costume(load(path, GAMES).level.candies[0]).still()) == ink("up", 1)


def test_thumbnails_and_previews_show_each_character_standing_the_way_that_it_starts(tmp_path):
    art = {"tilesets": [walker(tmp_path)]}
    maps = {
        "down": write_mine(tmp_path, hero_1=placed("Hero", 100, 360, 1), **art),
        "left": write_beach(tmp_path, thrower_2=placed("Thrower", 980, 690, 1, player=2), **art),
        "right": write_block(tmp_path, rat=placed("Rat", 200, 360, 1), **art),
    }
    for facing, path in maps.items():
        picture = thumbnail(load(path, GAMES).level)
        assert [way for way in WAYS if extent(picture, ink(way, 0), within=1)] == [facing]
    run("preview", maps["left"], "-o", tmp_path / "preview.png")
    assert extent(opened(tmp_path / "preview.png"), ink("left", 0), within=1)


def test_diff_sees_a_change_to_a_walk_that_is_not_placed(tmp_path):
    tileset = walker(tmp_path)
    old = mine_with(tmp_path, tileset)
    new = mine_with(
        tmp_path, tileset.replace('tileid="4" duration="100"', 'tileid="4" duration="50"'), file="b.tmx"
    )
    assert "walks" in run("diff", old, new).out
