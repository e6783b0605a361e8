"""What is seen and heard of switches, pickups and the things that come and go."""

from PIL import Image, ImageColor

from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.palette import GOLD, RED, SEAT_COLORS
from arcadegames.engine.geometry import Box
from arcadegames.files import BUNDLED_MAPS
from arcadegames.ui.stage import SOLID_COLOR
from tests.support.maps import box, point, write_mine
from tests.support.pixels import difference, extent
from tests.support.tiled import layer, prop, tag, tileset

BLUE = "#0000ff"
SIZE = (1200, 800)
FIRST_ADDED = 4
"""The id of the first object after a mine's own."""
WALL = Box(700, 400, 800, 500)


def blue_layer(folder, **properties):
    """A square of 100 px at (700, 400)."""
    Image.new("RGB", (10, 10), BLUE).save(folder / "blue.png")
    values = (tag("property", name=name, value=value) for name, value in properties.items())
    cells = layer([1] * 100, tag("properties", *values), width=10, height=10, offsetx=700, offsety=400)
    return [tileset(image="blue.png", tilewidth=10, tileheight=10), cells]


def from_template(name, x, y, *children):
    path = BUNDLED_MAPS / "templates" / "candy-rush" / f"{name}.tx"
    return tag("object", *children, id="#", template=path.as_posix(), x=x, y=y)


def run_right(player, seconds):
    player.press("D")
    player.wait(seconds)
    player.release("D")


def test_a_timed_layer_fades_in_and_out_and_is_no_part_of_the_thumbnail(player, tmp_path):
    path = write_mine(tmp_path, size=SIZE, tilesets=blue_layer(tmp_path, enter_at=1, leave_at=2))
    round_ = player.open_map(path, people=2)
    floor = player.look().crop(WALL)
    assert extent(floor, BLUE) is extent(thumbnail(round_.level), BLUE) is None
    player.wait(1.1 - round_.tick / 60)
    assert extent(player.look(), BLUE) is None
    assert difference(player.look().crop(WALL), floor) > 20
    player.wait(0.5)
    assert extent(player.look(), BLUE) == WALL
    player.wait(0.8)
    assert difference(player.look().crop(WALL), floor) < 1
    assert "warning" not in player.sounds


def test_art_over_a_timed_layer_stays_on_top_as_that_comes_and_goes(player, tmp_path):
    Image.new("RGB", (20, 20), RED).save(tmp_path / "red.png")
    over = tag("imagelayer", tag("image", source="red.png"), offsetx=690, offsety=440)
    art = [*blue_layer(tmp_path, enter_at=0.5, leave_at=1), over]
    player.open_map(write_mine(tmp_path, size=SIZE, tilesets=art), people=2)
    for _ in range(14):
        player.wait(0.1)
        assert player.look().crop((690, 440, 710, 460)).getcolors() == [(400, ImageColor.getrgb(RED))]


def test_a_solid_layer_warns_before_it_comes_and_has_a_hit_box_only_then(player, tmp_path):
    path = write_mine(tmp_path, size=SIZE, tilesets=blue_layer(tmp_path, enter_at=2, solid="true"))
    round_ = player.open_map(path, people=2)
    player.window.shows_hit_boxes, near = True, WALL.grown(10)
    assert extent(player.look(), GOLD, near) is extent(player.look(), RED, near) is None
    player.wait(1.6 - round_.tick / 60)
    picture = player.look()
    assert extent(picture, GOLD, near) or extent(picture, RED, near)
    assert extent(picture, SOLID_COLOR, near) is None
    assert player.sounds.count("warning") == 1
    player.wait(1.5)
    assert extent(player.look(), SOLID_COLOR, near)
    assert extent(player.look(), BLUE, near)


def test_a_wall_goes_on_warning_while_a_hero_stands_in_its_place(player, tmp_path):
    wall = box("Wall", 60, 320, 80, 80, enter_at=1)
    player.open_map(write_mine(tmp_path, wall, size=SIZE), people=2)
    player.wait(2)
    picture, top_edge = player.look(), Box(60, 316, 80, 324)
    assert extent(picture, GOLD, top_edge) or extent(picture, RED, top_edge)
    assert "door" not in player.sounds
    run_right(player, 1)
    assert "door" in player.sounds


def test_a_key_shows_its_wire_is_taken_and_opens_its_door(player, tmp_path):
    player.open_map(write_mine(tmp_path, size=SIZE, file="bare.tmx"), people=2)
    bare = player.look()
    key = from_template("key", 200, 360)
    door = from_template("door", 200, 560, prop("vanishes_with", FIRST_ADDED, "object"))
    player.open_map(write_mine(tmp_path, key, door, size=SIZE), people=2)
    parts = Box(185, 345, 215, 375), Box(197, 420, 203, 520), Box(160, 540, 240, 580)
    assert all(difference(player.look().crop(part), bare.crop(part)) > 10 for part in parts)
    run_right(player, 1.2)
    player.wait(2)
    assert all(difference(player.look().crop(part), bare.crop(part)) < 1 for part in parts)
    assert {"key", "door"} <= set(player.sounds)


def test_a_hidden_trigger_is_neither_seen_nor_heard(player, tmp_path):
    trigger = box("Switch", 180, 300, 60, 120, draw=False)
    path = write_mine(tmp_path, trigger, size=SIZE, tilesets=blue_layer(tmp_path, appears_with=FIRST_ADDED))
    player.open_map(path, people=2)
    before = player.look().crop((180, 300, 240, 420))
    run_right(player, 0.9)
    assert extent(player.look(), BLUE) == WALL
    player.wait(1)
    assert difference(before, player.look().crop((180, 300, 240, 420))) < 1
    assert "switch_on" not in player.sounds


def test_an_effect_shows_its_time_running_out_beside_its_player(player, tmp_path):
    pickup = point("Pickup", 100, 360, effect="boots", lasts=4)
    player.open_map(write_mine(tmp_path, pickup, size=SIZE), people=2)
    beside = Box(135, 300, 190, 350)
    player.wait(1.2)
    early = extent(player.look(), SEAT_COLORS[0], beside, within=25)
    player.wait(1.2)
    assert 0 < extent(player.look(), SEAT_COLORS[0], beside, within=25).width < early.width
    player.wait(2.5)
    assert extent(player.look(), SEAT_COLORS[0], beside, within=25) is None
    assert [name for name in player.sounds if name in ("pickup", "wear_off")] == ["pickup", "wear_off"]
