"""The designer's loop in the real Tiled, worked with real keys and clicks."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from PIL import Image, ImageGrab

from arcadegames.engine.files import BUNDLED_MAPS
from arcadegames.engine.loading import load
from arcadegames.engine.workspace import PROJECT
from arcadegames.games import GAMES
from tests.support.cli import run
from tests.support.desktop import wait_for, xvfb
from tests.support.maps import write_block
from tests.support.tiled import export, write
from tests.support.tools import need

WIDTH, HEIGHT = 1000, 700  # Of Tiled's window. The game's goes to its right.
MAGENTA = (255, 0, 255)


class Desk:
    def __init__(self, display):
        self.display = display

    def do(self, *words):
        env = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=30).stdout

    def window(self, *search):
        return wait_for(lambda: self.do("search", "--onlyvisible", *search), f"the window {search}").split()[
            0
        ]

    def grab(self, *box):
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    def error_row(self):
        """Where the Issues view shows an error, as a pink band."""
        column = self.grab(WIDTH - 60, 0, WIDTH - 59, HEIGHT)
        colors = (column.getpixel((0, y)) for y in range(HEIGHT))
        rows = [y for y, (r, g, b) in enumerate(colors) if y > HEIGHT / 2 and r > g + 15 and min(g, b) > 180]
        return rows[len(rows) // 2] if len(rows) > 10 else None

    def game_is_magenta(self):
        """Magenta still, if a pause or a result dims it."""
        r, g, b = self.grab(WIDTH, 0, WIDTH + 600, HEIGHT).getpixel((200, 60))
        return min(r, b) > 2 * g + 20


@contextmanager
def tiled(workspace, level, home):
    """With the level open and the extension enabled, on a display whose end also ends the game."""
    project = workspace / PROJECT
    session = {"project": project.name, "openFiles": [str(level)], "activeFile": str(level)}
    project.with_suffix(".tiled-session").write_text(json.dumps(session))
    settings = home / ".config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True)
    escaped = "".join(char if char.isascii() else f"\\x{ord(char):x}" for char in str(project))
    settings.write_text(
        f"[Install]\nCheckForUpdates=false\nDisplayNews=false\n[Scripting]\nEnabledProjects={escaped}\n"
    )
    with xvfb(f"{WIDTH + 1400}x900") as display:
        env = os.environ | {
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            "LC_ALL": "C.UTF-8",
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / ".config"),
            "ARCADEGAMES_PYTHON": sys.executable,
        }
        with subprocess.Popen(["tiled", "--new-instance", project], env=env) as process:
            try:
                yield Desk(display)
            finally:
                process.kill()


def test_a_save_reaches_the_issues_view_and_the_running_game(tmp_path):
    need("tiled", "xdotool")
    workspace = tmp_path / "mes niveaux à moi"
    run("init", workspace)
    Image.new("RGB", (400, 400), MAGENTA).save(workspace / "maps/sky.png")
    hidden_sky = '<imagelayer id="2" name="Sky" visible="0"><image source="sky.png"/></imagelayer>'
    level = write_block(workspace / "maps", tilesets=[hidden_sky], duration=300, slices=100)

    with tiled(workspace, level, tmp_path / "tiled") as desk:
        editor = desk.window("--class", "tiled")
        wait_for(lambda: level.name in desk.do("getwindowname", editor), "the map to open")
        desk.do("windowmove", editor, 0, 0, "windowsize", editor, WIDTH, HEIGHT, "windowfocus", editor)
        desk.do("key", "F5")
        desk.do("windowmove", desk.window("--name", "^arcadegames$"), WIDTH, 0)
        desk.do("windowfocus", editor, "mousemove", 55, HEIGHT - 15, "click", 1)  # Opens the Issues view.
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


def test_the_extension_does_not_throw_when_tiled_has_no_window(tmp_path):
    script = (BUNDLED_MAPS / "extensions/arcadegames.js").read_text()
    after = (
        f"const f = new TextFile({json.dumps(str(tmp_path / 'reached'))}, TextFile.WriteOnly); f.commit();"
    )
    write(tmp_path / "tiled/extensions/arcadegames.js", script + after)
    export(write_block(tmp_path), tmp_path / "block.tmj")
    assert (tmp_path / "reached").exists()
