"""The real Tiled editor, worked with real keys and clicks."""

import json
import os
import subprocess
from contextlib import contextmanager

from PIL import ImageGrab

from arcadegames.levels.workspace import PROJECT
from tests.support.desktop import wait_for, xvfb
from tests.support.tools import need

WIDTH, HEIGHT = 1000, 700  # Of Tiled's window. The game's goes to its right.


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

    def shows(self, color, *box):
        return any(each == color for _, each in self.grab(*box).getcolors(1 << 24))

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
def tiled(workspace, level, home, **variables):
    """With the level open and the extension enabled, on a display whose end also ends the game."""
    need("tiled", "xdotool")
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
            **variables,
        }
        with subprocess.Popen(["tiled", "--new-instance", project], env=env) as process:
            try:
                desk = Desk(display)
                desk.editor = editor = desk.window("--class", "tiled")
                wait_for(lambda: level.name in desk.do("getwindowname", editor), "the map to open")
                desk.do(
                    "windowmove", editor, 0, 0, "windowsize", editor, WIDTH, HEIGHT, "windowfocus", editor
                )
                yield desk
            finally:
                process.kill()
