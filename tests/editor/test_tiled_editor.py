"""The designer's loop in the real Tiled, worked with real keys and clicks."""

import json
import sys

from PIL import Image

from arcadegames.files import BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.cli import run
from tests.support.desktop import wait_for
from tests.support.editor import HEIGHT, WIDTH, tiled
from tests.support.maps import write_block
from tests.support.tiled import export, write
from tests.support.tools import need

MAGENTA = (255, 0, 255)
PASSED, FAILED = (0x1F, 0x9D, 0x55), (0xD7, 0x26, 0x3D)  # The colours of the verdict's icons


def test_a_save_reaches_the_issues_view_and_the_running_game(tmp_path):
    need("tiled", "xdotool")
    workspace = tmp_path / "mes niveaux à moi"
    run("init", workspace)
    Image.new("RGB", (400, 400), MAGENTA).save(workspace / "maps/sky.png")
    hidden_sky = '<imagelayer id="2" name="Sky" visible="0"><image source="sky.png"/></imagelayer>'
    level = write_block(workspace / "maps", tilesets=[hidden_sky], duration=300, slices=100)

    with tiled(workspace, level, tmp_path / "tiled", ARCADEGAMES_PYTHON=sys.executable) as desk:
        desk.do("key", "F5")
        desk.do("windowmove", desk.window("--name", "^arcadegames$"), WIDTH, 0)
        desk.do(
            "windowfocus", desk.editor, "mousemove", 55, HEIGHT - 15, "click", 1
        )  # Opens the Issues view.
        assert not desk.error_row()

        # Show the sky, go up a layer, and duplicate all its objects: a second rat is an error.
        desk.do("key", "ctrl+h", "ctrl+Prior", "s", "ctrl+a", "ctrl+j", "ctrl+s")
        row = wait_for(desk.error_row, "the finding")
        assert [finding.rule for finding in load(level, GAMES).findings] == ["duplicate-object"]
        assert not desk.game_is_magenta()

        # Both copies are selected. The jump selects the spare rat alone, so the new pigeon outlives Delete.
        desk.do("mousemove", WIDTH // 2, row, "click", "--repeat", 2, "--delay", 20, 1)
        desk.do("key", "Delete", "ctrl+s")
        mended = wait_for(lambda: load(level, GAMES).level, "the mended save")
        assert (len(mended.rats), len(mended.pigeons)) == (1, 2)

        blank = desk.grab(100, row + 30, 400, row + 31)
        wait_for(lambda: desk.grab(100, row, 400, row + 1) == blank, "the finding to go")
        wait_for(desk.game_is_magenta, "the game to reload")


def test_the_verdict_and_the_analysis_follow_each_save_and_leave_the_map_alone(tmp_path):
    need("tiled", "xdotool")
    workspace = tmp_path / "levels"
    run("init", workspace, "--no-examples")
    cells = ",".join("0" * 100)
    ground = f'<layer id="2" name="Ground" width="10" height="10"><data encoding="csv">{cells}</data></layer>'
    level = write_block(workspace / "maps", tilesets=[ground], allow="safe-spot")

    with tiled(workspace, level, tmp_path / "tiled", ARCADEGAMES_PYTHON=sys.executable) as desk:
        desk.do("windowsize", desk.editor, 1600, HEIGHT, "mousemove", 750, 400)
        wait_for(lambda: desk.shows(PASSED, 0, 0, 1600, 100), "the good news")
        desk.do("key", "ctrl+slash", "sleep", 0.5)  # Fits the map in the view.
        bare = desk.grab(800, 350, 801, 351)
        desk.do("key", "F7", "mousemove", 751, 400)
        wait_for(lambda: desk.grab(800, 350, 801, 351) != bare, "the analysis")
        assert "*" not in desk.do("getwindowname", desk.editor)

        # A click selects the nearest object, which is the rat. It is then moved off the map.
        desk.do("mousemove", 930, 580, "click", 1, "sleep", 0.5, "mousemove", 440, 269, "click", 1)
        desk.do("key", "ctrl+a", "9", "9", "9", "Return", "ctrl+s")
        wait_for(lambda: desk.shows(FAILED, 0, 0, 1600, 100), "the bad news")
        desk.do("mousemove", 930, 580, "click", 1, "key", "ctrl+z", "ctrl+s")
        wait_for(lambda: desk.shows(PASSED, 0, 0, 1600, 100), "the good news again")
        desk.do("mousemove", 752, 400)
        wait_for(lambda: desk.grab(800, 350, 801, 351) != bare, "the analysis again")


def test_the_extension_does_not_throw_when_tiled_has_no_window(tmp_path):
    script = (BUNDLED_MAPS / "extensions/arcadegames.js").read_text()
    after = (
        f"const f = new TextFile({json.dumps(str(tmp_path / 'reached'))}, TextFile.WriteOnly); f.commit();"
    )
    write(tmp_path / "tiled/extensions/arcadegames.js", script + after)
    export(write_block(tmp_path), tmp_path / "block.tmj")
    assert (tmp_path / "reached").exists()
