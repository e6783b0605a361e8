"""What a bundle does on every system."""

import json
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.workspace import PROJECT, RECORD
from arcadegames_editor.workspace.bundles import NOTE
from platforms.bundle.places import ROOT, VERSION
from tests.support.cli import run
from tests.support.git import commit, git
from tests.support.maps import point, write_block
from tests.support.tiled import tag, write_noise
from tests.support.tools import need


def test_it_has_its_version_and_the_licences(folder, tool):
    assert tool("--version") == f"arcadegames, version {VERSION}\n"
    texts = {path.stem: path.read_text(encoding="utf-8") for path in (folder / "licenses").iterdir()}
    assert {"arcadegames", "arcade", "chipmunk2d", "pillow", "pyglet", "pymunk", "python"} <= texts.keys()
    assert all("OPEN FONT LICENSE" in texts[f"font-{name}"] for name in ("fredoka-one", "liberation"))


def test_it_proves_its_own_levels_and_repeats_the_stored_rounds(tool):
    tool("validate", "--strict", "--proofs", "proofs")
    assert len(list(Path("proofs").rglob("*.replay"))) == len(find_maps(BUNDLED_MAPS))
    for replay in ROOT.glob("tests/samples/replays/*"):
        tool("replay", replay, "--check")


def test_a_designer_makes_a_pack_and_a_friend_installs_it(tool, home):
    tool("init", ".", "--no-examples")
    for game in GAMES:
        tool("new", game.name, f"maps/mine/{game.name}.tmx")
    tool("preview", "maps/mine", "-o", "previews")
    tool("pack", "maps/mine", "-o", "mine.zip")
    assert f"({len(GAMES)} levels)" in tool("install", "mine.zip")
    assert len(list(home.glob("packs/*.zip"))) == 1


def test_it_exports_a_website(tool):
    tool("export", write_block(Path("maps")), "-o", "site")
    made = {path.name for path in Path("site").rglob("*")}
    assert {"index.html", "pyodide.asm.wasm", "code.zip", "Liberation_Sans_Bold.ttf"} <= made


def test_it_updates_a_workspace_of_the_first_release(tool):
    with zipfile.ZipFile(ROOT / "tests/samples/maps-1.zip") as archive:
        archive.extractall()
    tool("init", "--update")
    assert json.loads(Path(RECORD).read_bytes())["version"] == VERSION
    assert PROJECT.read_bytes() == (ROOT / PROJECT).read_bytes()


def test_two_workers_give_what_one_does(tool):
    words = "playtest", write_block(Path()), "--rounds", 40
    assert tool(*words, "-j", 2) == run(*words, "-j", 1).out


@pytest.mark.parametrize("suffix", ["jpg", "gif", "bmp", "webp"])
def test_it_reads_each_kind_of_picture(suffix, tool):
    write_noise(Path(f"sky.{suffix}"))
    level = write_block(Path(), tilesets=[tag("imagelayer", tag("image", source=f"sky.{suffix}"))])
    tool("preview", level, "--plain", "-o", "drawn.png")
    with Image.open("drawn.png") as drawn, Image.open(f"sky.{suffix}") as sky:
        assert drawn.convert("RGB").getpixel((5, 5)) == sky.convert("RGB").getpixel((5, 5))


def test_it_reads_compressed_music(tool):
    tune = Path(shutil.copy(ROOT / "tests/samples/music/chord.ogg", "tune.ogg"))
    assert "bad-music" not in tool("validate", write_block(Path(), music=tune))


def test_git_merges_with_it_after_the_line_that_init_prints(tool):
    need("git")
    line = tool("init", ".", "--no-examples").splitlines()[-1]
    write_block(Path("maps"))
    commit(".")
    tool(*shlex.split(line)[1:])
    assert NOTE.name not in git(".", "ls-files")
    for branch, kind in (("side", "Pigeon"), ("mine", "Topping")):
        git(".", "switch", "--create", branch, "main")
        write_block(Path("maps"), point(kind, 100, 80))
        commit(".")
    assert "both sides took object id 3" in git(".", "merge", "side", "--no-edit")


def test_a_tools_crash_is_logged(damaged, tool, home):
    said = tool("rules", code=70)
    assert said.endswith(f"please send the file {home / 'crash.log'}\n")
    assert "_imaging" in (home / "crash.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_it_draws_each_game(game, display, tool, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    tool("replay", ROOT / f"tests/samples/replays/{game.name}.replay", "--export", "a.png", "--at", 2)
    with Image.open("a.png") as picture:
        assert len(picture.getcolors(10**6)) > 1000
