"""What luckyRat draws."""

import itertools

import pytest
from PIL import Image, ImageChops

from arcadegames.drawing.level_art import thumbnail
from arcadegames.engine.geometry import Box
from tests.support.cli import run
from tests.support.maps import box, point, write_block
from tests.support.pixels import extent, opened
from tests.support.tiled import tag

COLORS = {"Rat": "#ff0000", "Pigeon": "#0000ff", "Awning": "#00ffff", "Topping": "#ff00ff"}
SECOND_FRAME = "#00ff00"
SCREEN = {"size": (1200, 800), "rat": point("Rat", 600, 728)}


def hovering(x, **values):
    return point("Pigeon", x, 200, speed=0, amplitude=0, **values)


def write_own_art(folder):
    """Each piece is a square of its colour, which turns green after a second."""
    sheet = Image.new("RGB", (40, 8), SECOND_FRAME)
    tiles, pieces = [], []
    for number, ((kind, color), (x, y)) in enumerate(
        zip(COLORS.items(), [(200, 750), (500, 300), (700, 500), (900, 750)], strict=True)
    ):
        sheet.paste(color, (8 * number, 0, 8 * number + 8, 8))
        frames = [tag("frame", tileid=each, duration=1000) for each in (number, 4)]
        tiles.append(tag("tile", tag("animation", *frames), id=number))
        still = tag("properties", *(tag("property", name=name, value=0) for name in ("speed", "amplitude")))
        values = [still] if kind == "Pigeon" else []
        pieces.append(
            tag("object", *values, id="#", type=kind, gid=number + 1, x=x, y=y, width=80, height=48)
        )
    sheet.save(folder / "art.png")
    image = tag("image", source="art.png", width=40, height=8)
    art = tag(
        "tileset", image, *tiles, firstgid=1, name="art", tilewidth=8, tileheight=8, tilecount=5, columns=5
    )
    return write_block(folder, *pieces, rat=None, pigeon=None, size=(1200, 800), tilesets=[art])


def test_every_piece_wears_the_designers_animated_art_in_the_game_the_preview_and_the_picker(
    player, tmp_path
):
    path, street = write_own_art(tmp_path), Box(0, 130, 1200, 800)
    level = player.open_map(path).level
    player.wait(0.9)
    first = player.look()
    player.wait(0.7)
    second = player.look()
    for kind, color in COLORS.items():
        seen = extent(first, color, street)
        assert seen.width == pytest.approx(80, abs=3), kind
        assert extent(second, SECOND_FRAME, Box(*map(int, seen))) and not extent(second, color, street)
    player.open_map(path, seats=2)
    assert extent(player.look(), COLORS["Rat"], Box(0, 762, 600, 800)), "the portrait"
    run("preview", path, "-o", tmp_path / "preview.png")
    for picture in (opened(tmp_path / "preview.png"), thumbnail(level, (300, 200))):
        assert all(extent(picture, color) for color in COLORS.values())


def test_the_score_display_keeps_its_places_at_any_map_size_and_leaves_room_for_the_buttons(player, tmp_path):
    def bar(seats, **changes):
        title = "A street with a very long name indeed, and more"
        player.open_map(write_block(tmp_path, point("Topping", 50, 360), title=title, **changes), seats=seats)
        words = [(text, at) for text, at in player.words() if at.bottom < 130 or at.top > 760]
        return [(text, at) for text, at in words if text not in ("Start", "Stop", "Reset", "Drops straight")]

    for seats in (1, 4):
        words = bar(seats, size=(610, 500))
        assert words == bar(seats, size=(3840, 800))
        assert not any(one.overlaps(other) for (_, one), (_, other) in itertools.combinations(words, 2))
        assert all(at.right < 930 for _, at in words if at.top < 60)
    names = set(player.screen.stage.standings.names)
    assert len(names) == 4 and names <= {text for text, at in words if at.top > 760}
    assert names <= {text for text, at in bar(4, size=(600, 380)) if at.bottom < 130}, (
        "no room below the rats"
    )


def test_a_shadow_lies_where_a_slanting_dropping_will_land_unless_it_will_be_stopped(player, tmp_path):
    def pavement_changes(*more):
        bird = hovering(100, drop_angle=40, drop_speed=300, drop_every=0.2, leave_at=0.2)
        sky = player.open_map(write_block(tmp_path, *more, pigeon=bird, **SCREEN)).sky
        before = player.look().crop((0, 720, 400, 780))
        player.wait(0.8)
        changed = ImageChops.difference(before, player.look().crop((0, 720, 400, 780))).getbbox()
        return changed and Box(*changed), sky.droppings[0]

    shadow, dropping = pavement_changes()
    assert shadow.centre.x == pytest.approx(dropping.place(dropping.low).x, abs=8)
    assert pavement_changes(box("", 0, 600, 500, 20, solid=True))[0] is None


def test_the_first_pigeon_of_each_colour_says_how_it_drops_for_a_while(player, tmp_path):
    def tags():
        return sorted(text for text, _ in player.words() if text.startswith("Drops"))

    birds = hovering(100, drop_count=2), hovering(900, drop_count=3), hovering(300, drop_angle=9, enter_at=3)
    player.open_map(write_block(tmp_path, *birds, pigeon=hovering(110, drop_acceleration=900), **SCREEN))
    assert tags() == ["Drops a fan", "Drops fast"]
    player.wait(3.5, fps=10)
    assert tags() == ["Drops aslant"]


def test_a_big_pigeon_is_named_as_it_enters_and_stripes_the_street_before_it_drops(player, tmp_path):
    boss = hovering(200, big=True, name="Big Bertha", enter_at=1, drop_every=2, drop_count=9)
    round_ = player.open_map(write_block(tmp_path, pigeon=boss, **SCREEN))
    pavement, tomato = Box(0, 740, 420, 760), "#e2463a"
    player.wait(1.5, fps=10)
    assert player.reads("Big Bertha") and "boss" in player.sounds and "alarm" not in player.sounds
    assert not extent(player.look(), tomato, pavement, within=30)
    player.wait(1.4, fps=10)
    ((_, _, strip),), stripes = round_.marks, extent(player.look(), tomato, pavement, within=30)
    assert not round_.falling and "alarm" in player.sounds
    assert (stripes.left, stripes.right) == pytest.approx((strip.left, strip.right), abs=12)


def test_a_cleared_street_keeps_its_pizza_and_shows_no_zero_on_the_clock(player, tmp_path):
    player.open_map(write_block(tmp_path, pigeon=hovering(100), duration=2, **SCREEN))
    play, plate = player.screen, (28, 24, 72, 68)
    whole = player.look().crop(plate)
    player.finish()
    player.wait(2, fps=10)
    player.window.go(play)
    assert ImageChops.difference(whole, player.look().crop(plate)).getbbox() is None
    assert [text for text, at in player.words() if text.isdecimal() and at.bottom < 70] == ["4"]
