"""What the games draw and play."""

import gc
import math
import weakref

import pytest
from PIL import Image, ImageChops

from arcadegames.app import launch
from arcadegames.app.session import Session
from arcadegames.app.window import SURROUND
from arcadegames.drawing.level_art import still_picture
from arcadegames.engine.geometry import Box
from arcadegames.files import ASSETS, BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.ui.stage import SOLID_COLOR
from tests.support.maps import box, point, polygon, write_beach, write_block, write_mine
from tests.support.pixels import difference, extent
from tests.support.short_levels import write_downpour

ROUNDING = 0.001
"""A picture that has moved in the atlas may differ by one level in a few pixels."""


def test_the_game_shows_the_same_art_as_the_preview(player):
    round_ = player.open_map(next(BUNDLED_MAPS.glob("fruit-jam/*classic*")))
    sky = (400, 100, 800, 300)
    player.wait(0.5)
    assert difference(player.look().crop(sky), still_picture(round_.level).crop(sky)) < 1


def test_the_whole_map_fills_the_window_with_its_shape_kept(player, tmp_path):
    player.open_map(write_mine(tmp_path, size=(1600, 400)))
    player.wait(0.5)
    picture = player.look()
    shown = ImageChops.difference(picture, Image.new("RGB", picture.size, SURROUND))
    assert shown.getbbox()[:3] == (0, 250, 1200)
    assert shown.crop((0, 0, 5, 800)).getbbox()[3] == 550  # Further in, the scores hang below it.


def test_a_huge_map_is_painted_smaller_and_its_animations_stay_in_their_place(player, tmp_path):
    for name, color in (("red", "#ff0000"), ("blue", "#0000ff")):
        Image.new("RGB", (400, 400), color).save(tmp_path / f"{name}.png")
    images = [f'<image source="{name}.png" width="400" height="400"/>' for name in ("red", "blue")]
    frames = '<frame tileid="0" duration="500"/><frame tileid="1" duration="60000"/>'
    art = (
        '<tileset firstgid="900" name="lamp" tilewidth="400" tileheight="400" tilecount="2" columns="0">'
        f'<tile id="0">{images[0]}<animation>{frames}</animation></tile><tile id="1">{images[1]}</tile>'
        '</tileset><objectgroup><object id="900" gid="900" x="3000" y="2400" width="400" height="400"/>'
        "</objectgroup></map>"
    )
    path = write_mine(tmp_path, size=(6000, 4000))
    path.write_text(path.read_text().replace("</map>", art))
    level = player.open_map(path).level
    player.wait(0.6)
    assert extent(player.look(), "#0000ff") == pytest.approx((600, 400, 680, 480), abs=1)
    assert math.prod(still_picture(level).size) < 6000 * 4000 / 2


def test_movement_is_drawn_between_ticks(player, tmp_path):
    player.open_map(write_mine(tmp_path), people=2)
    player.press("D")
    player.wait(0.5)
    before, tick = player.look().crop((400, 640, 600, 780)), player.screen.round.tick
    player.send("on_update", 1 / 144)
    assert player.screen.round.tick == tick
    assert difference(before, player.look().crop((400, 640, 600, 780))) > 1


def test_a_wall_is_drawn_unless_told_not_to_be_and_f3_shows_it_anyway(player, tmp_path):
    def corner(*walls):
        player.open_map(write_mine(tmp_path, *walls))
        return player.look().crop((30, 30, 250, 250))

    bare = corner()
    assert difference(bare, corner(box("Wall", 20, 20, 100, 100))) > 10
    assert difference(bare, corner(box("Wall", 20, 20, 100, 100, draw=False))) == 0
    player.tap("F3")
    assert difference(bare, player.look().crop((30, 30, 250, 250))) > 2


@pytest.mark.parametrize("calm", [False, True])
def test_a_hit_shakes_the_screen_unless_the_player_asked_for_less(player, tmp_path, calm):
    player.window.change_settings(reduced_motion=calm)
    round_ = player.open_map(write_downpour(tmp_path))
    player.wait(0.4)
    still = player.look().crop((220, 450, 400, 650))
    while round_.scores[0] == 4:
        player.wait(1 / 60)
    assert (difference(still, player.look().crop((220, 450, 400, 650))) == 0) == calm


def test_points_are_shown_at_the_basket_and_join_the_score_when_they_reach_it(player):
    round_ = player.open_map(next(BUNDLED_MAPS.glob("fruit-jam/*classic*")), people=0)
    while not any(round_.caught):
        player.wait(1 / 60)
    basket = 0 if round_.caught[0] else 1
    points, mouth = f"+{round_.caught[basket][0].points}", round_.baskets[basket].mouth(round_.tick)
    player.screen.stage.idle(0.1)
    words = dict(player.words())
    assert math.dist(words[points].centre, mouth) < 100
    assert str(round_.scores[1 - basket]) not in words
    for _ in range(9):
        player.screen.stage.idle(0.1)
    words = dict(player.words())
    assert points not in words
    assert str(round_.scores[1 - basket]) in words


def test_nothing_hangs_in_the_air_once_a_beach_round_is_over(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path, time_limit=0.1), people=2)
    player.tap("F")
    player.finish()
    with_throw = player.look().crop((0, 580, 600, 800))
    round_.arena.projectiles.clear()
    assert difference(with_throw, player.look().crop((0, 580, 600, 800))) < ROUNDING


def test_every_sound_is_played_by_some_event(player, tmp_path):
    for pattern in ("candy-rush/08*", "fruit-jam/01*", "lucky-rat/07*"):
        player.open_map(next(BUNDLED_MAPS.glob(pattern)), people=0, seats=2)
        player.wait_for("Result")
    crash = polygon("Cart", [(100, 180), (101, 180)], shape="polyline")
    rival = point("Hero", 100, 280, player=2)
    mine = write_mine(tmp_path, crash, hero_2=rival, dash=True, tie_break=True, time_limit=1)
    player.open_map(mine, people=2)
    player.tap("F")
    player.finish()
    wiring = (
        box("Switch", 80, 340, 40, 40, lasts=0.1),
        box("Switch", 80, 340, 40, 40, presses=2),
        box("Wall", 300, 200, 40, 40, enter_at=0.9),
        point("Pickup", 100, 360, lasts=0.1),
        f'<object id="#" template="{BUNDLED_MAPS.as_posix()}/templates/candy-rush/key.tx" x="100" y="360"/>',
    )
    player.open_map(write_mine(tmp_path, *wiring, time_limit=1), people=2)
    player.finish()
    near_miss = point("Pigeon", 160, 60, speed=0, big=True)
    player.open_map(write_downpour(tmp_path))
    player.finish()
    player.open_map(write_block(tmp_path, point("Topping", 200, 360), pigeon=near_miss, duration=3))
    player.finish()
    player.open_map(write_block(tmp_path, rivalry=True, duration=1), people=2, seats=2)
    player.tap("F")
    player.finish()
    bat = box("Obstacle", 500, 100, 200, 600, sway=10)
    player.open_map(write_beach(tmp_path, bat, time_limit=9, reload=1, gust=1, gust_every=3), people=2)
    for _ in range(6):
        player.tap("SPACE")
        player.wait(1.1)
    player.finish()
    player.tap("RIGHT", "ENTER", "ESCAPE")
    effects = {path.stem for path in (ASSETS / "sounds").glob("*/*.wav")}
    assert set(player.sounds) == effects


def test_a_broken_save_shows_its_findings_over_the_last_good_level_until_a_good_one(player, tmp_path):
    path = write_mine(tmp_path)
    round_ = player.open_map(path)
    launch.show_map(player.window, Session(), load(write_mine(tmp_path, colors=9), GAMES))
    assert player.screen.round is round_
    assert player.reads("mine.tmx line ")
    assert player.reads("colors is 9")
    launch.show_map(player.window, Session(), load(write_mine(tmp_path, colors=2), GAMES))
    assert player.screen.round.level.colors == 2
    assert not player.reads("mine.tmx")


def test_the_textures_of_earlier_levels_are_freed_without_the_collector(player, tmp_path):
    backdrops = []
    gc.disable()
    try:
        for _ in range(4):
            level = player.open_map(write_mine(tmp_path)).level
            player.look()
            backdrops.append(weakref.ref(player.window.art_for(level).backdrop(player.window.world)))
        assert [backdrop() is None for backdrop in backdrops] == [True, True, False, False]
    finally:
        gc.enable()


def test_f3_draws_a_shallow_baskets_floor_where_the_physics_has_it(player, tmp_path):
    player.open_map(write_beach(tmp_path, basket_1=box("Basket", 65, 420, 110, 15, player=1)))
    player.tap("F3")
    assert extent(player.look(), SOLID_COLOR, Box(90, 400, 150, 500)).centre.y == 464
