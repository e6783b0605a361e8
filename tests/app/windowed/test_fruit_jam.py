"""What FruitJam shows, in a real window."""

import itertools

import pytest
from PIL import Image

from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.palette import SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.fruit_jam.view.scoreboard import PLATES
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from arcadegames.ui.stage import SOLID_COLOR
from tests.support.maps import box, point, write_beach
from tests.support.pixels import extent
from tests.support.tiled import obj, objects, prop, tag, tileset

BLUE, GREEN = "#0000ff", "#00ff00"
SKY = Box(300, 150, 900, 600)


def in_own_art(folder, kind, x, y, *values, **changes):
    """A beach with one piece that wears a tile of 16 px, blue at first and then green."""
    sheet = Image.new("RGB", (32, 16), BLUE)
    sheet.paste(GREEN, (16, 0, 32, 16))
    sheet.save(folder / "sheet.png")
    frames = tag("animation", *(tag("frame", tileid=n, duration=ms) for n, ms in ((0, 3000), (1, 9000))))
    tiles = tileset(tag("tile", frames, id=0), tilewidth=16, tileheight=16)
    piece = obj(*values, id=90, type=kind, gid=1, x=x - 48, y=y + 48, width=96, height=96)
    return write_beach(folder, tilesets=(tiles, objects(piece)), **changes)


@pytest.mark.parametrize(
    ("kind", "at", "replaced"),
    [("Thrower", (220, 690), "thrower_1"), ("Basket", (120, 460), "basket_1"), ("Flag", (600, 400), "none")],
)
def test_a_piece_wears_the_designers_animated_tile(kind, at, replaced, player, tmp_path):
    round_ = player.open_map(in_own_art(tmp_path, kind, *at, **{replaced: None}), people=2)
    near = Box.centred(*at, 140, 140)
    for color in (BLUE, GREEN):
        assert extent(player.look(), color, near) == pytest.approx(Box.centred(*at, 96, 96), abs=2)
        player.wait(2, fps=10)
    assert extent(thumbnail(round_.level, (1200, 800)).convert("RGB"), BLUE, near).centre == at
    has_portrait = player.look().getpixel((54, 48)) == (0, 0, 255)
    assert has_portrait == (kind == "Thrower")


def test_a_moving_obstacle_is_drawn_where_the_physics_has_it(player, tmp_path):
    player.open_map(in_own_art(tmp_path, "Obstacle", 600, 400, prop("sway", "100", "float")), people=2)
    player.wait(1)
    player.tap("F3")
    picture = player.look()
    for color in (BLUE, SOLID_COLOR):
        assert extent(picture, color, SKY).centre == pytest.approx((600, 300), abs=2)


def test_a_moving_obstacle_with_no_tile_leaves_nothing_behind(player, tmp_path):
    player.open_map(write_beach(tmp_path), people=2)
    player.wait(1)
    empty = player.look()
    player.open_map(write_beach(tmp_path, box("Obstacle", 560, 260, 80, 80, sway=-150)), people=2)
    player.wait(1)
    moved = player.look()
    assert moved.getpixel((600, 300)) == empty.getpixel((600, 300))
    assert moved.getpixel((600, 450)) != empty.getpixel((600, 450))


def test_a_gust_is_announced_before_it_blows(player, tmp_path):
    player.open_map(write_beach(tmp_path, gust=100, gust_every=3), people=2)
    heard = []
    for seconds, word in ((0.5, "calm"), (1, "soon"), (2, "gust")):
        player.wait(seconds, fps=10)
        assert player.reads(word)
        heard.append([name for name in player.sounds if name in ("chimes", "gust")])
    assert heard == [[], ["chimes"], ["chimes", "gust"]]


def test_a_throw_shows_over_a_score_plate(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path, gravity=10), people=2)
    x, y = PLATES[0].centre
    bare = player.look().getpixel((x, y + 4))
    round_.arena.launch(Item(Kind.APPLE, 0), 0, 0, 1, Point(x, y), (0, 0))
    red, green, _ = player.look().getpixel((x, y + 4))
    assert red > 2 * green and red > bare[0] + 80


def test_an_early_press_is_kept_and_a_deadlock_is_explained(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path), people=2)
    player.tap("SPACE")
    player.wait(1.9)
    assert not player.reads("keep meeting")
    player.tap("SPACE")
    player.wait(1.5)
    assert round_.scores == [-2, -2]
    assert player.reads("keep meeting") and player.reads("with F and Enter")


@pytest.mark.parametrize("size", [(610, 420), (3840, 800)])
def test_the_scores_keep_their_size_and_place_on_any_map(size, player, tmp_path):
    width, height = size
    pieces = {
        "thrower_1": point("Thrower", 120, height - 110, player=1),
        "thrower_2": point("Thrower", width - 120, height - 110, player=2),
        "basket_1": box("Basket", 20, 150, 80, 60, player=1),
        "basket_2": box("Basket", width - 100, 150, 80, 60, player=2),
        "ground": None,
    }
    shown = []
    for changes in ({}, {"size": size, **pieces}):
        player.open_map(
            write_beach(tmp_path, gust=50, wind=20, time_limit=20, allow="large-map", **changes), people=2
        )
        player.wait(0.5)
        shown.append(player.words())
    assert shown[0] == shown[1]
    assert not any(a.overlaps(b) for (_, a), (_, b) in itertools.combinations(shown[1], 2))


def test_a_persons_first_throws_show_their_arc(player, tmp_path):
    def arc_of(seat):
        return extent(player.look(), SEAT_COLORS[seat], Box(450, 480, 750, 560), within=12)

    player.open_map(write_beach(tmp_path, guided_throws=1), people=2)
    assert arc_of(1)
    player.tap("ENTER")
    player.wait(8, fps=10)
    assert not arc_of(1)


def test_the_guiding_arc_stops_at_a_wall(player, tmp_path):
    wall = objects(obj(id=90, type="Obstacle", x=590, y=300, width=20, height=460))
    player.open_map(write_beach(tmp_path, tilesets=(wall,), guided_throws=1), people=2)
    assert extent(player.look(), SEAT_COLORS[1], Box(450, 480, 750, 560), within=12).left > 610


def test_space_throws_for_the_first_player_alone_if_the_map_says_so(player, tmp_path):
    round_ = player.open_map(write_beach(tmp_path, space_throws_both=False), people=2)
    player.tap("SPACE")
    player.wait(0.2)
    assert round_.scores == [-1, 0]


def test_four_players_plates_stay_apart(player, tmp_path):
    more = point("Thrower", 370, 690, player=3), point("Thrower", 830, 690, player=4)
    player.open_map(write_beach(tmp_path, *more, gust=50), people=1, seats=4)
    words = player.words()
    assert sum(text == "0" for text, _ in words) == 4
    assert not any(a.overlaps(b) for (_, a), (_, b) in itertools.combinations(words, 2))
