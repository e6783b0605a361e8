"""Walk sheets and names: how each layout is read, and what a designer is told."""

from pathlib import Path

import pytest
from PIL import Image

from arcadegames import load_level
from arcadegames.drawing.costumes.sheet_checks import USE_TILES
from arcadegames.drawing.level_art import thumbnail
from arcadegames.engine.directions import Direction
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.cli import run
from tests.support.maps import point, write_mine
from tests.support.mines import INKS, walk_sheet

CLASSIC, RPG_MAKER, LPC = "up right down left", "down left right up", "up left down right"


def on(size, sheet, at):
    page = Image.new("RGBA", size)
    page.paste(sheet, at)
    return page


def of_eight(cell=(16, 16)):
    """Only the seventh has its facings in ink."""
    page = walk_sheet(12, "- " * 8, cell)
    page.paste(walk_sheet(3, RPG_MAKER, cell), (6 * cell[0], 4 * cell[1]))
    return page


def wearing(folder, sheet, **settings):
    sheet.save(folder / "walk.png")
    return write_mine(folder, hero_1=point("Hero", 100, 360, sheet=Path("walk.png"), **settings))


def told(path):
    return [f"{each.rule}: {each.message}; {each.help}" for each in load(path, GAMES).findings]


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.mark.parametrize(
    ("sheet", "settings", "standing", "stride"),
    [
        (walk_sheet(3, CLASSIC), {}, 1, [1, 2, 1, 0]),
        (walk_sheet(3, RPG_MAKER, (16, 24)), {"sheet_layout": "rpg-maker"}, 1, [1, 2, 1, 0]),
        (walk_sheet(3, RPG_MAKER, (48, 24)), {"sheet_layout": "RPG Maker"}, 1, [1, 2, 1, 0]),
        (of_eight(), {"sheet_layout": "rpg-maker", "sheet_character": 7}, 1, [1, 2, 1, 0]),
        (of_eight((16, 24)), {"sheet_layout": "rpg-maker", "sheet_character": 7}, 1, [1, 2, 1, 0]),
        (walk_sheet(9, LPC, (32, 32)), {"sheet_layout": "lpc"}, 0, range(1, 9)),
        (on((832, 256), walk_sheet(9, LPC, (64, 64)), (0, 0)), {"sheet_layout": "lpc"}, 0, range(1, 9)),
        (on((832, 1344), walk_sheet(9, LPC, (64, 64)), (0, 512)), {"sheet_layout": "lpc"}, 0, range(1, 9)),
        (walk_sheet(4, RPG_MAKER), {"sheet_frames": 4, "sheet_rows": "down, left, right, up"}, 0, range(4)),
        (walk_sheet(6, "- " + LPC), {"sheet_frames": 6, "sheet_rows": "- Up LEFT down;right"}, 0, range(6)),
    ],
)
def test_each_layout_faces_the_right_way_and_walks_in_order(tmp_path, sheet, settings, standing, stride):
    path = wearing(tmp_path, sheet, **settings)
    assert told(path) == []
    walk = load_level(path).heroes[0].own_costume()
    for facing in Direction:
        assert middle(walk.still(facing)) == pytest.approx((*INKS[facing], 255 - 10 * standing), abs=1)
        assert [(255 - middle(frame)[3]) // 10 for frame in walk.walk(facing).moving.frames] == list(stride)


def test_a_facing_with_no_row_is_mirrored_or_borrowed(tmp_path):
    sheet = walk_sheet(2, "right")
    sheet.paste("white", (3, 3, 6, 13))
    hero = load_level(wearing(tmp_path, sheet, sheet_frames=2, sheet_rows="right")).heroes[0]
    is_white_on_the_left = [
        hero.own_costume().still(facing).getpixel((5, 30))[0] == 255 for facing in Direction
    ]
    assert is_white_on_the_left == [True, True, True, False]


def test_small_pixel_art_stays_crisp(tmp_path):
    sheet = Image.new("RGB", (24, 32), "black")
    sheet.putdata([(255 * (x % 2),) * 3 for x in range(24)] * 32)
    frame = load_level(wearing(tmp_path, sheet)).heroes[0].own_costume().still(density=2)
    greys = [20 < frame.getpixel((x, 60))[0] < 235 for x in range(frame.width)]
    assert sum(greys) < 0.1 * frame.width


@pytest.mark.parametrize(
    ("sheet", "settings", "start", "end"),
    [
        (
            walk_sheet(4, CLASSIC, (48, 48)),
            {},
            "sheet-grid",
            "looks like 4 frames by 4 rows, and is cut as 3 by 4; or "
            "set sheet_frames to 4, and list in sheet_rows which way each row faces",
        ),
        (
            of_eight(),
            {},
            "sheet-grid",
            "12 frames by 8 rows, and is cut as 3 by 4; or set sheet_layout to rpg-maker",
        ),
        (walk_sheet(9, LPC), {}, "sheet-grid", "set sheet_layout to lpc"),
        (on((832, 1344), walk_sheet(9, LPC, (64, 64)), (0, 512)), {}, "bad-sheet", "set sheet_layout to lpc"),
        (
            walk_sheet(4, CLASSIC),
            {},
            "bad-sheet",
            "does not divide into 3 columns by 4 rows; or "
            "set sheet_frames to 4, and list in sheet_rows which way each row faces",
        ),
        (
            on((192, 128), walk_sheet(3, RPG_MAKER), (0, 0)),
            {"sheet_layout": "rpg-maker", "sheet_character": 2},
            "bad-sheet",
            "has an empty cell in row 1, column 4; choose a sheet_character that is drawn",
        ),
        (
            walk_sheet(3, CLASSIC),
            {"sheet_character": 2},
            "ignored-setting",
            "remove it, or check sheet_layout",
        ),
        (walk_sheet(3, CLASSIC), {"sheet_rows": "up, rihgt"}, "bad-value", 'did you mean "right"?'),
        (walk_sheet(3, CLASSIC), {"sheet_rows": "-"}, "bad-value", "or as - to leave it out"),
        (walk_sheet(3, CLASSIC), {"sheet_layout": "rpg"}, "bad-value", "use classic, rpg-maker or lpc"),
    ],
)
def test_a_sheet_that_is_not_as_the_map_says_is_told_with_what_would_fit(
    tmp_path, sheet, settings, start, end
):
    (finding,) = told(wearing(tmp_path, sheet, **settings))
    assert finding.startswith(start) and finding.replace(f"{USE_TILES}; ", "").endswith(end)


def test_small_figures_that_touch_hat_to_feet_are_no_wrong_grid(tmp_path):
    sheet = Image.new("RGBA", (48, 64))
    for x in range(0, 48, 16):
        for y in range(0, 64, 16):
            sheet.paste("red", (x + 2, y + 2, x + 14, y + 14))
        for y in (16, 48):
            sheet.paste("red", (x + 7, y - 2, x + 9, y + 2))
    assert told(wearing(tmp_path, sheet)) == []


def test_a_layout_with_no_sheet_is_told(tmp_path):
    path = write_mine(tmp_path, hero_1=point("Hero", 100, 360, sheet_layout="lpc"))
    assert told(path) == ["ignored-setting: Hero 1 has a sheet_layout but no sheet; pick its sheet"]


@pytest.mark.parametrize(("label", "is_told"), [("Ninja", False), ("Player 1", False), ("Zoë", True)])
def test_the_objects_own_name_renames_nobody_and_is_told_if_it_looks_meant_to(tmp_path, label, is_told):
    path = write_mine(tmp_path, hero_1=point("Hero", 100, 360, name=label))
    note = (
        'ignored-setting: Hero 1 has the Name "Zoë" in Tiled, but the game calls it Ninja; '
        'to call it "Zoë", set its property "name"'
    )
    assert (load_level(path).heroes[0].called, told(path)) == ("Ninja", [note] * is_told)


def test_the_portrait_and_the_thumbnail_show_the_sheets_hero_facing_us(tmp_path):
    level = load_level(wearing(tmp_path, walk_sheet(3, RPG_MAKER), sheet_layout="rpg-maker"))
    assert middle(level.heroes[0].own_costume().portrait())[:3] == INKS["down"]
    assert thumbnail(level, (600, 400)).getpixel((100, 350))[:3] == pytest.approx(INKS["down"], abs=9)
    assert level.heroes[1].own_costume() is None


def test_a_preview_shows_the_four_facings_in_order(tmp_path):
    path = wearing(tmp_path, walk_sheet(4, RPG_MAKER), sheet_frames=4, sheet_rows="down left right up")
    assert run("preview", path, "-o", tmp_path / "preview.png").code == 0
    picture = Image.open(tmp_path / "preview.png").convert("RGB")
    panel = picture.crop((picture.width - 440, 0, picture.width, picture.height))
    rows = ([panel.getpixel((x, y)) for x in range(0, 440, 8)] for y in range(0, panel.height, 16))
    orders = ([ink for ink in dict.fromkeys(row) if ink in INKS.values()] for row in rows)
    assert [INKS[facing] for facing in Direction] in orders
