"""`arcadegames merge` as the real git calls it, on maps that the real Tiled saved."""

import shlex

from tests.support.cli import command
from tests.support.git import git
from tests.support.merging import CONFLICT, Level, Ref, Tile, write_sheets
from tests.support.tiled import export, write
from tests.support.tools import need


class Repository:
    def __init__(self, folder, form):
        need("git", "tiled")
        self.folder, self.map = folder, folder / "my levels" / f"it's.{form}"
        write_sheets(self.map.parent)
        write(folder / ".gitattributes", "*.tmx merge=arcadegames\n*.tmj merge=arcadegames\n")
        self.git("init", "--initial-branch=main")
        self.git("config", "merge.arcadegames.driver", shlex.join(command("merge")) + " -- %O %A %B %P")
        self.git("add", ".")
        self.commit(Level())
        self.git("switch", "--create", "side")

    def git(self, *arguments, code=0):
        return git(self.folder, *arguments, code=code)

    def saved(self, level):
        draft = write(self.map.with_name("draft.tmx"), level.text("tmx"))
        return export(draft, self.map.with_stem("saved")).read_text()

    def commit(self, level):
        write(self.map, self.saved(level))
        self.git("add", self.map)
        self.git("commit", "--message", "Edit the level")


def test_git_merge_takes_both_sides_and_stops_at_a_clash(tmp_path):
    def side(level):
        return level.use("ice").paint("Ground", 1, 0, Tile("ice", 1, 6)).add("object", "lever", "Play")

    def main(level):
        # Only the tileset's own file, found through the map's path, says that it has more than this tile.
        return level.use("lava").paint("Ground", 0, 0, Tile("lava", 0)).add("object", "key", "Play")

    repository = Repository(tmp_path, "tmj")
    repository.commit(side(Level()).edit("hero", x=1))
    repository.git("switch", "main")
    repository.commit(main(Level()).edit("hero", x=2))
    said = repository.git("merge", "side", code=1)
    assert (
        """my levels/it's.tmj: clash: x of object 1 "hero" (Hero) is "2" in ours and "1" in theirs""" in said
    )
    assert repository.git("status", "--short", "--untracked-files=no").startswith("UU ")
    kept = CONFLICT.sub(r"\2", repository.map.read_text())
    assert kept == repository.saved(side(main(Level())).edit("hero", x=1))


def test_git_rebase_applies_later_commits_to_the_objects_that_it_renumbered(tmp_path):
    commits = [
        lambda level: level.add("object", "lever", "Play").add("layer", "Fog"),
        lambda level: level.add("object", "trap", "Play").set("lever", springs=Ref("trap")),
        lambda level: level.edit("trap", x=7).edit("lever", y=9).paint("Fog", 0, 0, Tile("rock", 1)),
    ]
    repository, level = Repository(tmp_path, "tmx"), Level()
    for commit in commits:
        repository.commit(commit(level))
    repository.git("switch", "main")
    level = Level().add("object", "key", "Play").add("layer", "Rain")
    repository.commit(level)
    repository.git("rebase", "main", "side")
    for commit in commits:
        commit(level)
    assert repository.map.read_text() == repository.saved(level)
