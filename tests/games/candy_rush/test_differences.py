"""A mine plays as its map shows, or else `validate` fails."""

from xml.etree import ElementTree

import pytest

from arcadegames import Input, load_level
from arcadegames.drawing.level_art import still_picture
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.levels.loading import load
from tests.support.levels import hold, start
from tests.support.maps import point, write_mine
from tests.support.tiled import FLIP_X, FLIP_Y, obj, objects, tag

CAPSULE = objects(obj("<capsule/>", id=90, type="Wall", x=200, y=100, width=200, height=100))


def test_a_capsule_wall_stops_a_hero_in_a_replays_level_too(tmp_path):
    level = load_level(write_mine(tmp_path, tilesets=[CAPSULE], hero_1=point("Hero", 100, 150, player=1)))
    stored = level_from_data(level_to_data(level), type(level), level.rules_version)
    round_ = start(stored)
    hold(round_, 60, Input.RIGHT, Input.NONE)
    assert (stored.walls, round_.heroes[0].at) == (level.walls, pytest.approx((186, 150), abs=1))


@pytest.mark.parametrize(("at", "rules"), [((199, 99), []), ((205, 105), ["inside-wall"])])
def test_a_hero_fits_into_the_corner_of_a_capsules_box_as_far_as_its_curve(tmp_path, at, rules):
    path = write_mine(
        tmp_path, tilesets=[CAPSULE], hero_1=point("Hero", *at, player=1), allow="spawn-in-field"
    )
    assert [finding.rule for finding in load(path, GAMES).findings] == rules


def test_a_capsule_wall_is_drawn_round(tmp_path):
    bare = still_picture(load_level(write_mine(tmp_path)))
    walled = still_picture(load_level(write_mine(tmp_path, tilesets=[CAPSULE])))
    assert walled.getpixel((204, 104)) == bare.getpixel((204, 104))
    assert walled.getpixel((204, 150)) != bare.getpixel((204, 150))


def differences(path):
    return [each.severity for each in load(path, GAMES).findings if each.rule == "ignored-setting"]


def test_a_tunnel_that_leads_nowhere_is_an_error(tmp_path):
    assert differences(write_mine(tmp_path, point("Tunnel", 50, 50))) == ["error"]


def placed(folder, template, **changes):
    file = BUNDLED_MAPS / f"templates/candy-rush/{template}.tx"
    tileset = ElementTree.parse(file).find("tileset").get("source")
    gid = int(ElementTree.parse(file).find("object").get("gid")) | changes.pop("flip", 0)
    link = tag("tileset", firstgid=1, source=file.parent / tileset)
    return write_mine(
        folder, tilesets=[link, objects(obj(id=90, template=file, gid=gid, x=200, y=200, **changes))]
    )


@pytest.mark.parametrize(("flip", "severity"), [(FLIP_X, "error"), (FLIP_Y, "note")])
def test_a_flipped_conveyor_is_an_error_if_it_seems_to_run_the_other_way(tmp_path, flip, severity):
    assert differences(placed(tmp_path, "conveyor-right", flip=flip)) == [severity]


@pytest.mark.parametrize(("rotation", "severity"), [(45, "error"), (1, "note")])
def test_a_templates_picture_that_is_plainly_turned_is_an_error(tmp_path, rotation, severity):
    assert differences(placed(tmp_path, "cave", rotation=rotation)) == [severity]
