"""`arcadegames preview`, judged by the pixels that carry meaning."""

import re

import pytest
from PIL import Image, ImageStat

from arcadegames.drawing.palette import CREAM, GOLD, RED, SEAT_COLORS
from arcadegames.drawing.pen import GREEN
from arcadegames.drawing.wires import WIRE_COLORS
from arcadegames.drawing.wiring_overlay import TIMED_COLOR
from arcadegames.engine.geometry import Box
from arcadegames.games.fruit_jam.preview import MISS
from arcadegames.tiled import read_map
from arcadegames_editor.previews.contact_sheet import BORDER, CELL
from arcadegames_editor.previews.page import BOARD, HEADER, PANEL, WIDTH
from tests.support import tiled
from tests.support.cli import run, run_script
from tests.support.maps import WRITERS, box, point, write_beach, write_block, write_mine
from tests.support.pixels import extent, opened

STATUS = Box(PANEL.left, 0, WIDTH, HEADER)
UPPER_CHART, LOWER_CHART = PANEL._replace(bottom=PANEL.centre.y), PANEL._replace(top=PANEL.centre.y)
CLOUDBURST = {"speed": 0, "drop_count": 40, "drop_spread": 170, "drop_speed": 250}
BLUE, ORANGE = SEAT_COLORS[:2]


def preview(path, *options, code=0):
    ran = run("preview", path, "-o", path.parent / "out.png", *options)
    assert (ran.code, ran.err) == (code, "")
    assert "please report" not in ran.out
    return opened(path.parent / "out.png")


def near(x, y, reach, size=(600, 400)):
    """The part of a preview round a place on a map of this size."""
    scale = min(BOARD.width / size[0], BOARD.height / size[1])
    shown = Box.centred(*BOARD.centre, size[0] * scale, size[1] * scale)
    return Box.centred(shown.left + x * scale, shown.top + y * scale, 2 * reach, 2 * reach)


def first_there(picture, *place, **size):
    red, _, blue = picture.crop(near(*place, 10, **size)).resize((1, 1)).getpixel((0, 0))
    return 1 if blue > red else 2


def test_with_no_display_and_no_output_it_writes_preview_png_without_opengl(tmp_path):
    write_block(tmp_path)
    ran = run_script("preview", "block.tmx", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": 1})
    imported = set(re.findall(r"\| +(\w+)", ran.err))
    assert (ran.code, ran.out.splitlines()[-1]) == (0, "Wrote 1 picture to preview.png")
    assert "PIL" in imported
    assert not imported & {"arcade", "pyglet", "numpy", "matplotlib"}
    assert extent(opened(tmp_path / "preview.png"), GREEN, PANEL).height > 600  # The safe route.


def test_a_mine_goes_to_whoever_walks_there_first_not_to_the_nearer(tmp_path):
    picture = preview(write_mine(tmp_path, box("Wall", 180, 60, 20, 340), allow="unfair,hopeless-seat"))
    assert [first_there(picture, x, 250) for x in (100, 240, 500)] == [1, 2, 2]
    assert extent(picture, GREEN, STATUS)


def test_a_pocket_behind_a_narrow_gap_is_striped_and_its_finding_marked(tmp_path):
    walls = box("Wall", 0, 200, 200, 20), box("Wall", 180, 0, 20, 180)
    picture = preview(write_mine(tmp_path, *walls, point("Candy", 60, 60), candy_speed=0), code=1)
    assert extent(picture, RED, near(140, 160, 20), within=45)
    assert not extent(picture, RED, near(240, 160, 20), within=45)
    assert extent(picture, RED, near(60, 60, 70)).width > 100  # The ring.
    assert extent(picture, RED, Box(0, BOARD.bottom + 60, 100, picture.height))  # The number in the list.


def test_a_beach_shows_each_seats_scoring_arcs_and_aims(tmp_path):
    picture = preview(write_beach(tmp_path, target=10, min_force=1000, max_force=1100, ground=None))
    for color, mouth, chart, other in (
        (BLUE, 1080, UPPER_CHART, LOWER_CHART),
        (ORANGE, 120, LOWER_CHART, UPPER_CHART),
    ):
        assert extent(picture, color, near(mouth, 380, 35, (1200, 800)))
        assert extent(picture, color, chart)
        assert not extent(picture, color, other)


def test_a_beach_too_weak_to_win_shows_misses_and_empty_charts(tmp_path):
    picture = preview(write_beach(tmp_path, max_force=500, ground=None), code=1)
    assert extent(picture, MISS, BOARD)
    assert not extent(picture, BLUE, PANEL)
    assert not extent(picture, ORANGE, PANEL)


def test_the_street_chart_puts_danger_under_the_pigeon_and_the_route_beside_it(tmp_path):
    picture = preview(write_block(tmp_path, pigeon=point("Pigeon", 320, 60, speed=0)))
    assert extent(picture, GREEN, PANEL).right < extent(picture, RED, PANEL).left
    assert extent(picture, GOLD, near(150, 360, 130, (400, 400))).width > 100  # The safe spot's ring.


def test_an_unwinnable_street_shows_when_the_last_path_dies(tmp_path):
    sky = point("Pigeon", 200, 60, drop_every=2, **CLOUDBURST)
    picture = preview(write_block(tmp_path, pigeon=sky, slices=1), code=1)
    assert not extent(picture, GREEN, PANEL)
    assert extent(picture, CREAM, PANEL).top == pytest.approx(PANEL.centre.y, abs=40)  # About 3 s of 6.


@pytest.mark.parametrize(
    ("write", "changes"),
    [
        (write_mine, {"hero_2": point("Hero", 500, 360, player=1)}),
        (write_beach, {"basket_2": None}),
        (write_block, {"rat": None}),
        (write_block, {"game": None}),
        (write_block, {"pigeon": point("Pigeon", 200, 60, drop_count=1000, drop_every=0.01)}),
        (write_block, {"pigeon": point("Pigeon", 200, 60, drop_speed=0, drop_acceleration=0)}),
    ],
    ids=["doubled", "no basket", "no rat", "no game", "too large", "never lands"],
)
def test_a_map_with_errors_is_drawn_but_not_simulated(tmp_path, write, changes):
    picture = preview(write(tmp_path, **changes), code=1)
    assert extent(picture, RED, STATUS)
    assert len(picture.crop(BOARD.grown(-20)).getcolors(1 << 24)) > 50
    assert len(picture.crop(LOWER_CHART.grown(-20)).getcolors()) == 1


def test_the_largest_map_is_shrunk_to_fit_with_its_art_in_place(tmp_path):
    Image.new("RGB", (64, 64), "#00ff00").save(tmp_path / "patch.png")
    patch = tiled.tag("imagelayer", tiled.tag("image", source="patch.png"), offsetx=8000, offsety=4000)
    picture = preview(tiled.write_map(tmp_path, patch, width=512, height=512), code=1)
    assert near(8032, 4032, 2, (8192, 8192)).holds(*extent(picture, "#00ff00", BOARD).centre)


def test_a_long_title_is_cut_before_the_status(tmp_path):
    picture = preview(write_block(tmp_path, title="Wide \u202e\n" * 500))
    assert extent(picture, CREAM, Box(0, 0, WIDTH, HEADER)).right < PANEL.left


def test_plain_is_the_art_alone_and_needs_no_game(tmp_path):
    picture = preview(tiled.write_map(tmp_path, tiled.SHEET, tiled.layer([1, 2, 0, 0, 3, 4])), "--plain")
    assert (picture.mode, picture.size, picture.getbbox()) == ("RGBA", (64, 64), (0, 0, 32, 32))
    assert tiled.differing_pixels(picture.crop((0, 0, 32, 32)), opened(tmp_path / "sheet.png")) == 0


@pytest.mark.parametrize(("game", "code", "severity"), [("lucky-rat", 1, "error"), (None, 0, "note")])
def test_text_that_is_cut_off_fails_only_a_map_that_has_players(tmp_path, game, code, severity):
    sign = tiled.obj("<text>Far too long for its box</text>", id=90, width=40, height=20)
    ran = run(
        "preview", write_block(tmp_path, game=game, tilesets=[tiled.objects(sign)]), "--plain", cwd=tmp_path
    )
    assert ran.code == code
    assert f"{severity}[ignored-setting]" in ran.out


@pytest.mark.parametrize(("game", "drawn"), [("lucky-rat", (0, 16, 16, 32)), (None, (0, 16, 48, 32))])
def test_plain_leaves_out_gameplay_objects_only_where_there_is_a_game(tmp_path, game, drawn):
    tiles = tiled.objects(tiled.obj(id=8, gid=1, x=0), tiled.obj(id=9, gid=1, x=32, type="Pigeon"))
    path = write_block(tmp_path, game=game, tilesets=[tiled.tileset(), tiles])
    tiled.write_noise(tmp_path / "sheet.png")
    assert preview(path, "--plain").getbbox() == drawn


def test_a_folder_gets_a_picture_for_each_map_that_can_be_read(tmp_path):
    for name in ("a.tmx", "deep/a.tmx", "deep/b.tmx"):
        write_block(tmp_path / "maps", file=name)
    tiled.write(tmp_path / "maps/0.tmx", "<<<<<<< HEAD\n")
    ran = run("preview", "maps", "--plain", "-o", "out", "--jobs", 1, cwd=tmp_path)
    written = {file.relative_to(tmp_path / "out").as_posix() for file in (tmp_path / "out").rglob("*.*")}
    assert (ran.code, written) == (1, {"a.png", "deep/a.png", "deep/b.png"})
    assert "error[unreadable]" in ran.out
    assert ran.out.endswith("Wrote 3 pictures to out\n")


def test_a_contact_sheet_gives_each_maps_status_in_path_order(tmp_path):
    write_block(tmp_path / "maps", file="1.tmx", allow="safe-spot")
    tiled.write(tmp_path / "maps/2.tmx", "")
    write_block(tmp_path / "maps", file="10.tmx", sead=1)
    sheet = preview(tmp_path / "maps", code=1)
    for column, color in enumerate([GREEN, RED, GOLD]):
        left = BORDER + column * CELL.width
        assert extent(sheet, color, Box(left, CELL.bottom - 52, left + CELL.width, CELL.bottom))


@pytest.mark.parametrize("output", ["sheet.png", ".", "new/../sheet.png"])
def test_an_image_that_any_of_the_maps_uses_is_never_overwritten(tmp_path, output):
    tiled.write_map(tmp_path, tiled.SHEET).rename(tmp_path / "uses-it.tmx")
    write_block(tmp_path, file="sheet.tmx")
    before = (tmp_path / "sheet.png").read_bytes()
    ran = run("preview", ".", "--plain", "-o", output, cwd=tmp_path)
    assert (ran.code, (tmp_path / "sheet.png").read_bytes()) == (2, before)
    assert "sheet.png: this command reads that file" in ran.err
    assert not (tmp_path / "uses-it.png").exists()


@pytest.mark.parametrize("output", ["out.jpg", "block.tmx", "block.tmx/out.png"])
def test_an_output_that_is_no_png_or_folder_is_wrong_usage(tmp_path, output):
    path = write_block(tmp_path)
    assert run("preview", path, "--plain", "-o", output, cwd=tmp_path).code == 2
    assert list(tmp_path.iterdir()) == [path]


def test_a_huge_map_keeps_its_wall_texture_and_its_default_backdrop(tmp_path):
    def patches(scale):
        wall, size = (
            box("Wall", 100 * scale, 100 * scale, 100 * scale, 100 * scale),
            (600 * scale, 400 * scale),
        )
        picture = preview(write_mine(tmp_path, wall, size=size, candy=None), code=1)
        return [ImageStat.Stat(picture.crop(near(x, 150, 60))) for x in (150, 450)]

    for usual, huge in zip(patches(2), patches(5), strict=True):
        assert huge.mean == pytest.approx(usual.mean, abs=6)
        assert max(huge.stddev) > max(usual.stddev) / 3


@pytest.mark.parametrize("write_level", WRITERS.values(), ids=list(WRITERS))
def test_an_overlay_is_see_through_and_of_the_maps_size(tmp_path, write_level):
    level = write_level(tmp_path)
    assert run("preview", level, "--overlay", "-o", tmp_path / "overlay.png").code == 0
    overlay, map_ = Image.open(tmp_path / "overlay.png"), read_map(level)
    assert overlay.size == (map_.width, map_.height)
    opacities = overlay.getchannel("A").histogram()
    assert 1000 < opacities[255] < sum(opacities) / 4  # Lines and labels are opaque, and little else.


def test_a_switch_is_wired_to_its_door_and_a_timed_wall_is_marked(tmp_path):
    switch, door = box("Switch", 60, 180, 40, 40), box("Wall", 240, 180, 40, 40, vanishes_with=4)
    picture = preview(write_mine(tmp_path, switch, door, box("Wall", 480, 180, 60, 60, enter_at=3)))
    assert extent(picture, WIRE_COLORS[0], near(170, 200, 6), within=20)
    assert extent(picture, TIMED_COLOR, near(540, 210, 20), within=20)
    assert not extent(picture, WIRE_COLORS[0], near(430, 200, 6), within=20)
