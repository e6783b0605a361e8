"""`arcadegames merge` as the real git calls it, once `init` has set it up."""

import shlex

import pytest

from arcadegames_editor.workspace.attributes import with_merge_lines
from arcadegames_editor.workspace.driver import set_up_driver
from tests.support.cli import command, run
from tests.support.git import ALONE, commit, git
from tests.support.merging import Level, Ref, Tile, write_sheets
from tests.support.tiled import export, tileset, write
from tests.support.tools import need


class Repository:
    """It has the branches `main` and `side`, and is on `main`."""

    def __init__(self, folder, name="it's.tmx"):
        self.folder, self.map = folder, folder / "my levels" / name
        write_sheets(self.map.parent)
        self.git("init", "--initial-branch=main")
        write(folder / ".gitattributes", with_merge_lines(b"").decode())
        set_up_driver(folder)
        self.save("main", Level())
        self.git("branch", "side")

    def git(self, *arguments, code=0):
        return git(self.folder, *arguments, code=code)

    def text(self, level):
        return level.text("tmx")

    def save(self, branch, level):
        if self.map.exists():
            self.git("switch", branch)
        write(self.map, self.text(level))
        commit(self.folder)

    def keeping(self, side):
        assert run("settle", self.map, "--keep", side).code == 0
        return self.map.read_text()


class SavedByTiled(Repository):
    def text(self, level):
        draft = write(
            self.folder / ".git/draft.tmx", level.text("tmx").replace('source="', 'source="../my levels/')
        )
        saved = export(draft, self.map.with_name("saved.tmj"))
        text = saved.read_text()
        saved.unlink()
        return text


def moved(x):
    return Level().edit("hero", x=x)


def test_a_json_map_that_tiled_saved_is_merged_and_opens_with_its_clash(tmp_path):
    def side(level):
        return level.use("ice").paint("Ground", 1, 0, Tile("ice", 1, 6)).add("object", "lever", "Play")

    def main(level):
        # Only the tileset's own file, found through the map's path, says that it has more than this tile.
        return level.use("lava").paint("Ground", 0, 0, Tile("lava", 0))

    need("tiled")
    repository = SavedByTiled(tmp_path, "it's.json")
    repository.save("side", side(moved(1)))
    repository.save("main", main(moved(2)))
    said = repository.git("merge", "side", code=1)
    assert """my levels/it's.json: clash 1: object 1 "hero" (Hero) was moved to (2, 32) in mine""" in said
    assert repository.git("status", "--short").startswith("UU ")
    assert 'name="Clash 1"' in export(repository.map, tmp_path / "opened.tmx").read_text()
    assert repository.keeping("theirs") == repository.text(side(main(moved(1))))


def test_mine_is_the_users_own_work_in_a_rebase(tmp_path):
    repository = Repository(tmp_path)
    repository.save("main", moved(1))
    repository.save("side", moved(2))
    assert "(2, 32) in mine and to (1, 32) in theirs" in repository.git("rebase", "main", code=1)
    assert repository.keeping("mine") == moved(2).text("tmx")


def test_mine_is_the_users_own_work_when_a_stash_is_applied(tmp_path):
    repository = Repository(tmp_path)
    write(repository.map, moved(2).text("tmx"))
    repository.git("stash")
    repository.save("main", moved(1))
    repository.git("stash", "pop", code=1)
    assert repository.keeping("mine") == moved(2).text("tmx")


def with_bat(x):
    return Level().add("object", "", "Play", type="Bat", x=x)


@pytest.mark.parametrize(
    ("own", "added", "edited"),
    [
        (with_bat(1), with_bat(2), with_bat(2).set("", speed=9)),
        (with_bat(1), with_bat(2), with_bat(2).set("hero", foe=Ref(""))),
        (with_bat(1), with_bat(2), with_bat(2).move("", "Props")),
        (
            Level().add("layer", "Fog"),
            Level().add("layer", "Mud"),
            Level().add("layer", "Mud").paint("Mud", 0, 0, Tile("rock", 1)),
        ),
    ],
    ids=["edit", "link", "move", "layer"],
)
def test_a_picked_commit_that_meets_another_part_under_its_id_is_a_clash(tmp_path, own, added, edited):
    repository = Repository(tmp_path)
    repository.save("side", added)
    repository.save("side", edited)
    repository.save("main", own)
    assert "in mine and another in theirs" in repository.git("cherry-pick", "side", code=1)


def test_a_picked_commit_is_doubted_in_a_map_that_was_renamed(tmp_path):
    repository = Repository(tmp_path)
    repository.save("side", with_bat(2))
    repository.save("side", with_bat(2).set("", speed=9))
    repository.save("main", with_bat(1))
    repository.git("mv", repository.map, repository.map.with_name("new.tmx"))
    commit(tmp_path)
    assert "in mine and another in theirs" in repository.git("cherry-pick", "side", code=1)


def test_rebased_edits_follow_an_object_that_both_branches_know(tmp_path):
    repository = Repository(tmp_path)
    repository.save("side", with_bat(2).set("hero", speed=1))
    repository.save("side", with_bat(3).set("hero", speed=1, jump=2))
    repository.save("main", moved(5))
    repository.git("switch", "side")
    repository.git("rebase", "main")
    assert repository.map.read_text() == with_bat(3).set("hero", speed=1, jump=2).edit("hero", x=5).text(
        "tmx"
    )


def test_an_id_that_a_revert_set_free_does_not_lead_an_edit_to_a_stranger(tmp_path):
    repository = Repository(tmp_path)
    repository.save("main", with_bat(1))
    repository.git("branch", "--force", "side")
    repository.git("revert", "--no-edit", "HEAD")
    repository.save("main", with_bat(2))
    repository.save("side", with_bat(1).set("", speed=9))
    assert "may be one object in mine and another in theirs" in repository.git("merge", "main", code=1)
    assert repository.keeping("theirs") == with_bat(2).text("tmx")


@pytest.mark.parametrize("deed", ["merge", "rebase"])
def test_a_widened_sheet_is_noticed_where_it_left_no_trace_in_the_map(tmp_path, deed):
    repository = Repository(tmp_path)
    repository.save("main", moved(1))
    write(repository.map.with_name("sand.tsx"), tileset(firstgid=None, name="sand", tilecount=6, columns=3))
    commit(tmp_path)
    repository.save("side", Level().paint("Ground", 0, 0, Tile("sand", 2)))
    said = repository.git(deed, "main", code=1)
    assert '"sand.tsx" was given another number of columns in theirs' in said
    assert repository.keeping("theirs") == moved(1).text("tmx")


@pytest.mark.parametrize("is_older_clone", [False, True])
def test_a_clash_that_two_branches_settled_differently_is_a_clash_again(tmp_path, is_older_clone):
    repository = Repository(tmp_path)
    if is_older_clone:
        repository.git("config", "--unset", "merge.arcadegames.recursive")
        repository.git("config", "merge.arcadegames.driver", shlex.join(command("merge")) + " -- %O %A %B %P")
    repository.save("side", moved(1))
    repository.save("main", moved(2))
    for branch, other, x in (("main", "side", 2), ("side", "main~2", 1)):
        repository.git("switch", branch)
        repository.git("merge", "--strategy=ours", "--no-edit", other)
        repository.save(branch, moved(x).set("map", **{branch: 1}))
    repository.git("merge", "main", code=1)
    assert repository.keeping("theirs") == moved(2).set("map", main=1, side=1).text("tmx")


def test_a_program_that_has_moved_leaves_a_merge_of_text(tmp_path):
    repository = Repository(tmp_path)
    driver = repository.git("config", "merge.arcadegames.driver").strip()
    repository.git("config", "merge.arcadegames.driver", driver.replace("bin/arcadegames", "bin/gone"))
    repository.save("side", Level().set("map", title="New"))
    repository.save("main", moved(2))
    assert "arcadegames has moved" in repository.git("merge", "--no-edit", "side")
    assert repository.map.read_text() == moved(2).set("map", title="New").text("tmx")


def test_an_update_brings_an_older_workspace_and_clone_the_attributes_and_the_driver(tmp_path):
    run("init", tmp_path, "--no-examples", env=ALONE)
    write(tmp_path / ".gitattributes", "*.tmx merge=arcadegames\n*.tmj merge=arcadegames\n")
    git(tmp_path, "init")
    git(tmp_path, "config", "merge.arcadegames.driver", "/moved/arcadegames merge -- %O %A %B %P")
    run("init", "--update", tmp_path, env=ALONE)
    attributes = git(tmp_path, "check-attr", "merge", "--", "a.tmx", "a.tsx", "a.tsj", "a.json").split()[2::3]
    assert attributes == ["arcadegames"] * 4
    assert (
        git(tmp_path, "config", "--get-regexp", "driver").count(f"then {shlex.join(command('merge'))}") == 2
    )
