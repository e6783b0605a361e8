"""A newcomer copies the template's folder, adds one line, and has a game."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from arcadegames.drawing.palette import SEAT_COLORS
from tests.support.cli import environment
from tests.support.desktop import PROGRAM, running
from tests.support.pixels import extent, opened

ROOT = Path(__file__).parents[2]
LEVELS = "arcadegames/games/flag_dash/assets"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Python looks in the working folder first, so the copy is the package that runs."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("arcadegames", "maps", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("source"))
    shutil.copytree(Path(__file__).with_name("template_game"), folder / "arcadegames/games/flag_dash")
    listing = folder / "arcadegames/games/__init__.py"
    line = "from arcadegames.games.flag_dash import GAME as FLAG_DASH\n"
    listing.write_text(listing.read_text().replace("# isort: on", f"{line}# isort: on"))
    return folder


def output(checkout, *arguments):
    command = [*PROGRAM, *arguments]
    return subprocess.run(command, cwd=checkout, env=environment(), capture_output=True, check=True).stdout


def test_it_validates_previews_and_playtests(checkout):
    output(checkout, "new", "flag-dash", "lawn.tmx")
    assert output(checkout, "validate", "lawn.tmx", "--strict").strip() == b"1 map: 1 proved winnable"
    assert b"no-race" in output(checkout, "rules")
    output(checkout, "preview", LEVELS)
    assert extent(opened(checkout / "preview.png"), SEAT_COLORS[3])
    played = output(checkout, "playtest", LEVELS, "--rounds", "20", "--format", "json", "--plot", "plot.png")
    (figures,) = json.loads(played)["maps"]
    assert min(figures["wins"]) > 0 and sum(figures["wins"]) + figures["ties"] == 20


def test_it_plays_from_its_start_screen(checkout, display):
    arguments = "play", "flag-dash", "--players", "0", "--record", "round.replay"
    with running(display, *arguments, cwd=checkout) as game:
        game.wait_for(lambda: extent(game.screenshot(), "#ffc93c"), "the start screen")
        game.xdotool("key", "Return")
        game.wait_for((checkout / "round.replay").exists, "the round to end")
        assert game.output == ""
    assert json.loads(output(checkout, "replay", "round.replay", "--check"))["finished"]
