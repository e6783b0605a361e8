"""A clash, settled in the real Tiled with real keys and clicks."""

import sys

from arcadegames.api import load_level
from tests.support.cli import run
from tests.support.desktop import wait_for
from tests.support.editor import HEIGHT, WIDTH, tiled
from tests.support.maps import point, write_block
from tests.support.merging import merge
from tests.support.tiled import write
from tests.support.tools import need


def test_a_double_click_on_a_clash_offers_the_choice_and_settles_it(tmp_path):
    need("tiled", "xdotool")
    workspace = tmp_path / "levels"
    run("init", workspace, "--no-examples")
    versions = [
        write_block(tmp_path, pigeon=point("Pigeon", x, 60), allow="safe-spot").read_text()
        for x in (0, 100, 300)
    ]
    level = write(workspace / "maps/level.tmx", merge(tmp_path, *versions).text)

    with tiled(workspace, level, tmp_path / "tiled", ARCADEGAMES_PYTHON=sys.executable) as desk:
        desk.do("mousemove", 55, HEIGHT - 15, "click", 1)  # Opens the Issues view.
        row = wait_for(desk.error_row, "the finding")
        desk.do("mousemove", WIDTH // 2, row, "click", "--repeat", 2, "--delay", 20, 1)
        desk.do("windowfocus", "--sync", desk.window("--name", "^Clash 1"))
        desk.do("type", "theirs")
        desk.do("key", "Return")
        wait_for(lambda: "Clash" not in level.read_text(), "the clash to be settled")
    assert [each.origin.centre for each in load_level(level).pigeons] == [(300, 60)]
