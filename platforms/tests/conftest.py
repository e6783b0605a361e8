"""This system's archive in `dist/`, unpacked away from the checkout and run with no Python in reach."""

import os
import shutil
import subprocess
import sys

import pytest

from platforms.bundle.places import ARCHIVE, SYSTEM
from tests.conftest import display, home  # noqa: F401 (they are fixtures)

collect_ignore = [f"test_{system}.py" for system in ("linux", "windows") if system != SYSTEM]
PROGRAM = {"windows": "arcadegames.exe", "macos": "arcadegames.app/Contents/MacOS/arcadegames"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("bundle") / "jeux & игры"
    shutil.unpack_archive(ARCHIVE, place)
    return place / "arcadegames"


@pytest.fixture
def program(folder):
    return folder / PROGRAM.get(SYSTEM, "arcadegames")


@pytest.fixture(autouse=True)
def as_a_player(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folders = os.environ["PATH"].split(os.pathsep)
    own = (sys.prefix.lower(), sys.base_prefix.lower())
    kept = [
        each for each in folders if each in os.defpath.split(os.pathsep) or not each.lower().startswith(own)
    ]
    monkeypatch.setenv("PATH", os.pathsep.join(kept))
    for name in [name for name in os.environ if name.startswith(("PYGLET_", "PYTHON", "WINEPATH"))]:
        monkeypatch.delenv(name)


@pytest.fixture
def tool(program):
    def tool(*words, code=0, **options):
        done = subprocess.run([program, *map(str, words)], capture_output=True, encoding="utf-8", **options)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    return tool


@pytest.fixture
def damaged(folder):
    """As when a virus scanner has taken a library away."""
    file = next(path for path in folder.rglob("_imaging.*") if not path.is_symlink())
    away = file.rename(file.with_name("away"))
    yield
    away.rename(file)
