import shutil

import pytest
from PIL import Image

from arcadegames.app.workbench.watcher import Watcher
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from tests.support.maps import point, write_mine


def settle(watcher):
    """A change is reported once, on the second poll."""
    first, second, third = (watcher.poll() for _ in range(3))
    assert (first, third) == (None, None)
    return second


def rewrite(new, path):
    path.write_bytes(new.read_bytes())


def delete_then_write(new, path):
    path.unlink()
    rewrite(new, path)


@pytest.mark.parametrize("save", [rewrite, delete_then_write, shutil.move, shutil.copy2])
def test_a_save_is_noticed_however_the_editor_writes_the_file(tmp_path, save):
    path = write_mine(tmp_path / "my café", colors=2)
    watcher = Watcher(load(path, GAMES))
    assert settle(watcher) is None
    save(write_mine(tmp_path, colors=3, title="Saved"), path)
    assert settle(watcher).level.colors == 3


def test_a_half_written_file_is_left_until_it_stands_still(tmp_path):
    path = write_mine(tmp_path)
    watcher, whole = Watcher(load(path, GAMES)), path.read_bytes()
    for length in (0, 100, 200):
        path.write_bytes(whole[:length])
        assert watcher.poll() is None
    path.write_bytes(whole)
    assert settle(watcher).level


def test_files_that_the_map_uses_are_watched_even_before_they_exist(tmp_path):
    path = write_mine(tmp_path, hero_1=point("Hero", 100, 360, sheet="art/hero.png"))
    watcher = Watcher(load(path, GAMES))
    (tmp_path / "art").mkdir()
    Image.new("RGB", (10, 10)).save(tmp_path / "art/hero.png")
    assert [finding.rule for finding in settle(watcher).findings] == ["bad-sheet"]
    Image.new("RGB", (12, 12)).save(tmp_path / "art/hero.png")
    assert settle(watcher).level
