"""The program as it is installed, away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from arcadegames.files import BUNDLED_MAPS, find_maps
from tests.support.cli import environment
from tests.support.desktop import running

ROOT = Path(__file__).parents[1]
# Without `site`, the checkout's editable install is out of sight, and only the wheel can answer.
PROGRAM = (sys.executable, "-S", "-m", "arcadegames_editor")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(wheel.parent / "site")
    return {"PYTHONPATH": os.pathsep.join([str(wheel.parent / "site"), sysconfig.get_path("purelib")])}


def test_the_wheel_is_under_15_mb_and_holds_the_program_without_the_art_sources(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        entry_points = archive.read(next(name for name in names if name.endswith("entry_points.txt")))
    assert wheel.stat().st_size < 15_000_000
    assert b"arcadegames = arcadegames_editor.cli:main" in entry_points
    assert [name for name in names if "/source/" in name or name.endswith(".tiled-session")] == []


def test_it_validates_its_bundled_maps_from_any_directory(wheel, installed, tmp_path):
    data = wheel.parent / "site/arcadegames/data"
    assert [each.name for each in find_maps(data / "maps")] == [each.name for each in find_maps(BUNDLED_MAPS)]
    all_but_first_levels = "--exclude", "0[2-9]-*", "--exclude", "1?-*"  # Another test proves them all.
    command = [*PROGRAM, "validate", "--strict", "--format", "json", *all_but_first_levels]
    done = subprocess.run(command, cwd=tmp_path, env=environment(installed), capture_output=True, check=True)
    maps = json.loads(done.stdout)["maps"]
    assert len(maps) == len(list(BUNDLED_MAPS.glob("*/01-*.tmx")))
    assert all(each["proof"] and Path(each["path"]).is_relative_to(data) for each in maps)


def test_it_plays_from_any_directory(installed, display, tmp_path):
    with running(display, "play", "fruit-jam", program=PROGRAM, cwd=tmp_path, env=installed) as game:
        game.wait_for(lambda: len(game.screenshot().getcolors(10**6)) > 1000, "the start screen")
        assert game.output == ""
