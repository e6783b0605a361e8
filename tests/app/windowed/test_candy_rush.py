"""What a mine shows and sounds."""

import itertools
from pathlib import Path

from PIL import Image

from arcadegames.app import launch
from arcadegames.app.session import Session
from arcadegames.engine.geometry import Box
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.maps import box, point, polygon, write_mine
from tests.support.pixels import difference
from tests.support.tiled import tag

USUAL = 1200, 800


def test_a_hero_is_drawn_from_any_3_by_4_sheet_by_facing_and_frame(player, tmp_path):
    sheet = Image.new("RGB", (3, 4))
    sheet.putdata([(100 * column, 60 * row, 255) for row in range(4) for column in range(3)])
    sheet.resize((48, 96), Image.Resampling.NEAREST).save(tmp_path / "sheet.png")
    hero = point("Hero", 300, 700, player=1, speed=60, sheet=Path("sheet.png"))
    round_ = player.open_map(write_mine(tmp_path, hero_1=hero, size=(1200, 800)), people=2)

    player.tap("A")  # At its spawn point a hero poses, facing the player.
    player.wait(2 / 60)

    def cell():
        x, y = round_.heroes[0].at
        red, green, _ = player.look().getpixel((round(x), round(y) - 10))
        return green // 60, red // 100

    for row, name in enumerate("WDSA"):
        player.press(name)
        cells = []
        for _ in range(3):
            player.wait(5 / 60)
            cells.append(cell())
        player.release(name)
        player.wait(1 / 60)
        assert cells == [(row, 2), (row, 1), (row, 0)]


def test_scores_and_the_sign_keep_their_size_and_stay_apart_on_any_map(player, tmp_path):
    def words(width, height):
        heroes = {f"hero_{n}": point("Hero", width / 2 + 30 * n, height - 20, player=n) for n in (1, 2)}
        more = (point("Hero", width / 2 - 10 * n, height - 20, player=n) for n in (3, 4))
        player.open_map(write_mine(tmp_path, *more, size=(width, height), time_limit=20, **heroes), people=4)
        player.wait(0.6, fps=10)
        return [(text, box) for text, box in player.words() if box.height]

    small, wide = words(608, 416), words(3840, 800)
    texts = {"EAT", "Player 1", "Player 2", "Player 3", "Player 4", "0"}
    heights = [{text: box.height for text, box in shown if text in texts} for shown in (small, wide)]
    assert heights[0] == heights[1] and set(heights[0]) == texts
    for shown in (small, wide):
        assert not any(a.grown(-1).overlaps(b) for (_, a), (_, b) in itertools.combinations(shown, 2))
        assert all(box.shared_with(Box(0, 0, *USUAL)) == box for _, box in shown)


def test_plates_line_up_under_their_pads_whichever_seat_is_outermost(player, tmp_path):
    first = {f"hero_{n}": point("Hero", x, 680, player=n) for n, x in ((1, 270), (2, 930))}
    more = point("Hero", 380, 680, player=3), point("Hero", 820, 680, player=4)
    player.open_map(write_mine(tmp_path, *more, size=USUAL, **first), people=4)
    shown = dict(player.words())
    boxes = [shown[name] for name in ("Player 1", "Player 3", "Player 4", "Player 2")]
    assert boxes == sorted(boxes) and all(box.top > 730 for box in boxes)


def test_the_countdown_shows_the_edible_candy_large_and_the_sign_counts_those_left(player, tmp_path):
    path = write_mine(tmp_path, point("Candy", 100, 280), point("Candy", 20, 20), candy_speed=0)
    launch.show_map(player.window, Session(people=2, seed=1), load(path, GAMES))
    large = player.look().crop((560, 85, 640, 175))
    player.count_down()
    assert player.reads("3 left")
    player.press("W")
    player.wait(0.5)
    assert player.reads("2 left")
    assert difference(large, player.look().crop((560, 85, 640, 175))) > 30


def test_a_bots_hero_is_marked_otherwise_than_a_persons(player, tmp_path):
    def over_the_warrior(people):
        player.open_map(write_mine(tmp_path, size=USUAL), people=people)
        return player.look().crop((485, 280, 515, 310))

    assert difference(over_the_warrior(1), over_the_warrior(2)) > 10


def test_a_heros_name_is_that_of_its_character_in_the_lobby(player, tmp_path):
    hero = point("Hero", 300, 300, player=1).replace(
        "<properties>", '<properties><property name="name" value="Pip"/>'
    )
    player.open_menu(write_mine(tmp_path, hero_1=hero))
    player.tap("ENTER")
    player.click("Players")
    assert player.reads("Pip") and not player.reads("Ninja")


def test_every_piece_wears_the_designers_own_tile(player, tmp_path):
    ink = 10, 200, 90
    Image.new("RGB", (8, 8), ink).save(tmp_path / "own.png")
    tile = tag("tile", tag("image", source="own.png", width=8, height=8), id=0)
    own = tag("tileset", tile, firstgid=1, name="own", tilecount=1, columns=0, objectalignment="center")
    kinds = "Hero", "Candy", "Cave", "Conveyor", "Tunnel", "Indicator", "Wall", "Cart"
    places = {kind: (100 + 140 * n, 700 if kind == "Hero" else 500) for n, kind in enumerate(kinds)}
    pieces = [
        box(kind, *at, 60, 60, path=1 if kind == "Cart" else None).replace("<object", '<object gid="1"')
        for kind, at in places.items()
    ]
    track = polygon("", [(1080, 500), (1080, 100)], shape="polyline")
    player.open_map(write_mine(tmp_path, *pieces, hero_1=track, tilesets=[own], size=USUAL), people=2)
    picture = player.look()
    shown = {kind: picture.getpixel((x + 4, y - 22)) for kind, (x, y) in places.items()}
    assert shown == dict.fromkeys(kinds, ink)


def test_a_shove_into_a_cart_and_a_tie_break_are_heard_and_told(player, tmp_path):
    heroes = {f"hero_{n}": point("Hero", 100 * n, 200, player=n) for n in (1, 2)}
    cart = polygon("Cart", [(330, 200), (330, 201)], shape="polyline")
    path = write_mine(tmp_path, cart, dash=True, tie_break=True, time_limit=1, candy_speed=0, **heroes)
    player.open_map(path, people=2)
    player.press("D", "F")
    player.wait(0.1)
    player.release("D", "F")
    player.wait(1.1)
    heard = [name for name in player.sounds if name not in ("count", "go", "tick")]
    assert heard[-5:] == ["dash", "shove", "crash", "gotcha", "golden"]
    assert player.reads("Player 1 or Player 2")
