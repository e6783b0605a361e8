"""Serves exported sites on this computer, and plays them in the system's Chromium."""

import base64
import contextlib
import functools
import io
import json
import shutil
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image
from playwright.sync_api import sync_playwright

PATIENCE_SECONDS = 180
CHROMIUM_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--no-first-run", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
]
SMALL_WINDOW = {"width": 600, "height": 400}
"""Software WebGL takes as long as the pixels are many."""
NAMES = """
import base64, js, json
from pathlib import Path
from arcadegames.app import launch
from arcadegames.app.session import Session
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
player = js.page.player
window, screen = player.window, player.window.showing
"""


class PlainHost(SimpleHTTPRequestHandler):
    """It sends no special header, and does not know the type of WebAssembly."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(PlainHost, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "this needs chromium on the PATH"
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser


class Tab:
    """A page, or a frame in one, that holds the game."""

    def __init__(self, context):
        self.page = context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE_SECONDS)
        self.frame = self.page.main_frame
        self.requests = []
        self.page.on("request", lambda request: self.requests.append(request.url))

    def wait_for_state(self, state="loaded"):
        self.frame.wait_for_selector(f"body.{state}, body.stopped", state="attached")
        self.check_running()

    def check_running(self):
        assert not self.frame.locator("body.stopped").count(), self.frame.inner_text("#cover")

    def message(self):
        self.frame.wait_for_selector("body.stopped #message")
        return self.frame.inner_text("#message")

    def run(self, code):
        """Runs Python in the page, where `player`, `window` and `screen` are the game's."""
        return self.frame.evaluate("code => page.python.runPython(code)", f"{NAMES}\n{code}")

    def value(self, expression):
        return json.loads(self.run(f"json.dumps({expression})"))

    def write(self, path, content):
        self.run(f"Path({path!r}).write_bytes(base64.b64decode({base64.b64encode(content)}))")

    def wait_until(self, expression, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.value(f"bool({expression})"):
            self.check_running()
            assert time.monotonic() < deadline, f"{expression} is still false on {self.value('str(screen)')}"
            meanwhile()
            self.next_frame()

    def wait_for_screen(self, name, meanwhile=lambda: None):
        self.wait_until(f"type(screen).__name__ == {name!r}", meanwhile)

    def next_frame(self):
        self.frame.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def play_map(self, path, people=1):
        """Goes straight into a map, as `arcadegames play MAP` does. `path` is among the page's files."""
        session = f"Session(people={people}, seed=1)"
        self.run(f"launch.show_map(window, {session}, load(Path({str(path)!r}), GAMES))")

    def place_of(self, label):
        """Where in the page a widget of the screen is."""
        x, y = self.value(
            f"next(each.box.centre for each in screen.widgets if getattr(each, 'label', '') == {label!r})"
        )
        box = self.frame.locator("canvas").bounding_box()
        scale = min(box["width"] / 1200, box["height"] / 800)
        return box["x"] + box["width"] / 2 + (x - 600) * scale, box["y"] + box["height"] / 2 + (
            y - 400
        ) * scale

    def click(self, label):
        self.page.mouse.click(*self.place_of(label))

    def screenshot(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
