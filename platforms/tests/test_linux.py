import os
import signal
import time
from pathlib import Path

from tests.support.desktop import running
from tests.support.editor import tiled
from tests.support.maps import write_block
from tests.support.tools import need


def test_a_double_click_plays_and_a_hard_crash_is_told_of(display, program, home):
    need("xmessage")
    with running(display, program=[program]) as game:
        game.wait_for(lambda: len(game.screenshot().getcolors(10**6)) > 1000, "the menu")
        game.wait_for(lambda: game.xdotool("key", "Return") or any(home.glob("*.json")), "the first save")
        assert game.output == ""
        pid = game.process.pid
        os.kill(int(Path(f"/proc/{pid}/task/{pid}/children").read_text()), signal.SIGSEGV)
        game.wait_for(lambda: str(home / "crash.log") in game.output, "the message")
        time.sleep(0.5)
        game.refocus()
        game.process.terminate()
        game.process.wait(30)
    assert "Segmentation fault" in (home / "crash.log").read_text()


def test_tiled_finds_the_bundle_that_made_the_workspace(tool, tmp_path):
    tool("init", "équipe", "--no-examples")
    level = write_block(tmp_path / "équipe/maps", duration=300)
    with tiled(tmp_path / "équipe", level, tmp_path / "tiled") as desk:
        desk.do("key", "F5")
        assert desk.window("--name", "^arcadegames$")
