"""A designer's walks, sprites and sounds in the real window."""

from PIL import Image

from arcadegames.drawing.palette import SEAT_COLORS
from arcadegames.engine.geometry import Box
from tests.drawing.own_art import WAYS, ink, placed, replacing, walker, write_beep
from tests.support.maps import write_beach, write_block, write_mine
from tests.support.pixels import extent

BELOW_THE_SCORES = Box(0, 150, 1200, 800)


def frames_shown(player, area=BELOW_THE_SCORES):
    picture = player.look()
    return {(way, step) for way in WAYS for step in range(3) if extent(picture, ink(way, step), area, 1)}


def steps_with(player, key, area=BELOW_THE_SCORES):
    player.press(key)
    shown = set()
    for _ in range(2):
        player.wait(0.1 if shown else 0.05)
        shown |= frames_shown(player, area)
    player.release(key)
    return shown


def test_a_hero_walks_the_way_that_it_goes(player, tmp_path):
    hero = placed("Hero", 300, 200)
    player.open_map(write_mine(tmp_path, tilesets=[walker(tmp_path)], hero_1=hero), people=2)
    player.wait(3)
    area = Box(400, 250, 800, 550)
    assert frames_shown(player, area) == {("down", 0)}
    assert steps_with(player, "A", area) == {("left", 1), ("left", 2)}
    assert steps_with(player, "W", area) == {("up", 1), ("up", 2)}


def test_every_rat_wears_the_walk_with_a_rim_of_its_own_colour(player, tmp_path):
    path = write_block(tmp_path, tilesets=[walker(tmp_path)], rat=placed("Rat", 200, 360))
    player.open_map(path, people=2, seats=2)
    assert steps_with(player, "A") == {("left", 0), ("left", 1), ("left", 2)}
    picture, above_the_numbers = player.look(), Box(0, 600, 1200, 720)
    assert all(extent(picture, color, above_the_numbers) for color in SEAT_COLORS[:2])


def test_a_pigeon_flaps_and_a_thrower_moves_only_as_it_throws(player, tmp_path):
    art = {"tilesets": [walker(tmp_path)]}
    player.open_map(write_block(tmp_path, pigeon=placed("Pigeon", 100, 150, speed=50), **art))
    assert steps_with(player, "A") == {("right", 1), ("right", 2)}
    player.open_map(write_beach(tmp_path, thrower_1=placed("Thrower", 220, 690), **art), people=2)
    below_the_baskets = Box(0, 600, 1200, 800)  # They show portraits.
    assert frames_shown(player, below_the_baskets) == {("right", 0)}
    assert steps_with(player, "SPACE", below_the_baskets) == {("right", 1), ("right", 2)}


def test_a_levels_own_sprites_and_sounds_are_used_on_that_level_alone(player, tmp_path):
    colors = {"dropping": "#00ff00", "pizza": "#0000ff"}
    for name, color in colors.items():
        Image.new("RGB", (8, 8), color).save(tmp_path / f"{name}.png")
    write_beep(tmp_path / "zap.wav")
    sprites, heard = {name: f"{name}.png" for name in colors}, {}
    own = replacing(write_block(tmp_path), own_sprites=sprites, own_sounds={"drop": "zap.wav"})
    player.window.audio.play = lambda sound, *_: heard.update({sound.path.stem: sound.own})
    for path, is_own in ((own, True), (write_block(tmp_path, file="plain.tmx"), False)):
        player.open_map(path)
        player.wait(1)
        picture = player.look()
        assert [bool(extent(picture, color)) for color in colors.values()] == [is_own, is_own]
        assert bool(heard["drop"]) == is_own
