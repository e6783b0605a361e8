"""The real program in a real window, worked with real keys."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from PIL import ImageGrab

from tests.support.tools import need

PROGRAM = (sys.executable, "-m", "arcadegames_editor")


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def xvfb(size="1600x1000"):
    need("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Running:
    def __init__(self, display, process, log):
        self.display, self.process, self._log = display, process, log
        self.refocus()

    def refocus(self):
        """There is no window manager to do it."""
        search = ("search", "--onlyvisible", "--name", "^arcadegames$")
        self.window = self.wait_for(lambda: self.xdotool(*search, check=False), "the window").split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    @property
    def output(self):
        self._log.seek(0)
        return self._log.read().decode()

    def xdotool(self, *words, check=True):
        env = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=env, check=check, capture_output=True, text=True, timeout=30
        ).stdout

    def wait_for(self, condition, what):
        def alive_and_true():
            assert self.process.poll() is None, f"the game ended:\n{self.output}"
            return condition()

        return wait_for(alive_and_true, what)

    def screenshot(self):
        shell = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        at = {name: int(value) for name, value in (line.split("=") for line in shell)}
        box = at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    @contextmanager
    def holding(self, *keys):
        self.xdotool("keydown", *keys)
        try:
            yield
        finally:
            self.xdotool("keyup", *keys)


@contextmanager
def running(display, *arguments, program=PROGRAM, cwd=None, env=None):
    need("xdotool")
    env = os.environ | {"DISPLAY": display} | (env or {})
    with (
        tempfile.TemporaryFile("a+b") as log,
        subprocess.Popen(
            [*program, *map(str, arguments)], env=env, cwd=cwd, stdout=log, stderr=log
        ) as process,
    ):
        try:
            yield Running(display, process, log)
        finally:
            process.kill()
