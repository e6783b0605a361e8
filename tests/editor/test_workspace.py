import shutil
from xml.etree import ElementTree

import pytest

from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import CANDY_RUSH, GAMES
from arcadegames.levels.declare import slots
from arcadegames.levels.loading import load
from arcadegames.levels.workspace import PROJECT
from arcadegames.tiled import read_map
from tests.support.cli import run
from tests.support.maps import write_level

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """Made in one place and moved to another."""
    folder = tmp_path_factory.mktemp("workspaces")
    assert run("init", "made here", cwd=folder).code == 0
    return (folder / "made here").rename(folder / "déplacé & co")


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_a_moved_workspace_has_every_example_with_its_art(workspace):
    for example in find_maps(BUNDLED_MAPS):
        loaded = load(workspace / "maps" / example.relative_to(BUNDLED_MAPS), GAMES)
        assert loaded.findings == []
        assert all(file.is_relative_to(workspace) for file in loaded.files)


def test_a_workspace_has_what_a_designer_needs_and_no_more(workspace):
    names = names_in(workspace)
    assert {PROJECT.as_posix(), "maps/extensions/arcadegames.js", ".gitignore"} <= names
    assert not {"assets/sounds", "assets/source"} & names


def test_init_leaves_out_sessions(tmp_path, monkeypatch):
    bundled = tmp_path / "package" / "maps"
    bundled.mkdir(parents=True)
    for name in (PROJECT.name, "arcadegames.tiled-session"):
        (bundled / name).write_text("{}")
    monkeypatch.setattr("arcadegames_editor.workspace.shipped.BUNDLED_MAPS", bundled)
    run("init", tmp_path / "new")
    assert names_in(tmp_path / "new" / "maps") == {PROJECT.name}


def test_init_adds_only_what_is_missing(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    run("init", tmp_path)
    (tmp_path / PROJECT).unlink()
    assert run("init", tmp_path).out.startswith("Added 1 file ")
    assert "already a workspace" in run("init", tmp_path).out
    assert (tmp_path / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize("name", ["maps/templates/lucky-rat/rat.tx", "assets", "."])
def test_init_writes_nothing_if_a_file_is_in_the_way(tmp_path, name):
    mine = tmp_path / "folder" / name
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    before = names_in(tmp_path)
    ran = run("init", tmp_path / "folder")
    assert (ran.code, mine.read_text(), names_in(tmp_path)) == (2, "mine", before)
    assert str(mine) in ran.err


@each_game
@pytest.mark.parametrize("folder", [".", "maps/a/b c/d"])
def test_a_starter_is_proved_and_uses_its_workspace_from_any_depth(workspace, game, folder):
    file = workspace / folder / f"{game.name}.tmx"
    assert run("new", game.name, f"../{folder}/{file.name}", cwd=workspace / "maps").code == 0
    assert run("validate", "--strict", file).code == 0
    files = load(file, GAMES).files
    assert {".tx", ".tsx", ".png"} <= {each.suffix for each in files}
    assert all(each.is_relative_to(workspace) for each in files)


@each_game
def test_outside_a_workspace_a_starter_is_the_same_objects_alone(tmp_path, game):
    file = tmp_path / "level.tmx"
    assert "arcadegames init" in run("new", game.name, file).out
    assert run("validate", "--strict", file).code == 0
    bare, full = load(file, GAMES), load(game.starter, GAMES)
    assert bare.files == {file}
    assert list(bare.level.pieces()) == list(full.level.pieces())


def test_no_search_for_levels_finds_a_starter():
    assert find_maps(CANDY_RUSH.starter.parents[1]) == []


def test_a_starter_is_titled_after_its_file(tmp_path):
    run("new", "Lucky Rat", tmp_path / "14-café & crumbs.TMX")
    assert load(tmp_path / "14-café & crumbs.TMX", GAMES).level.title == "Café Crumbs"


@pytest.mark.parametrize(
    ("game", "file", "reason"),
    [
        ("lucky-cat", "a.tmx", 'did you mean "lucky-rat"?'),
        ("chess", "a.tmx", "use candy-rush, fruit-jam or lucky-rat"),
        ("lucky-rat", "a.tmj", "Save As"),
        ("lucky-rat", "mine.tmx", "already there"),
        ("lucky-rat", "mine.tmx/a.tmx", "not a folder"),
    ],
)
def test_new_says_why_it_writes_nothing(tmp_path, game, file, reason):
    (tmp_path / "mine.tmx").write_text("mine")
    ran = run("new", game, file, cwd=tmp_path)
    assert (ran.code, names_in(tmp_path), (tmp_path / "mine.tmx").read_text()) == (2, {"mine.tmx"}, "mine")
    assert reason in ran.err


def test_new_names_the_file_that_the_nearest_workspace_lacks(workspace):
    inner = workspace / "inner"
    (inner / "maps").mkdir(parents=True)
    shutil.copy(workspace / PROJECT, inner / PROJECT)
    ran = run("new", "lucky-rat", inner / "a.tmx")
    assert ran.code == 2
    assert str(inner / "maps" / "tilesets") in ran.err


@each_game
def test_each_class_has_a_template_with_a_picture(tmp_path, game):
    templates = (BUNDLED_MAPS / "templates" / game.name).glob("*.tx")
    placed = (f'<object id="#" template="{path.as_posix()}" x="0" y="0"/>' for path in templates)
    objects = read_map(write_level(tmp_path, {}, *placed, size=(400, 400), file="all.tmx")).objects
    assert {obj.class_name for obj in objects if obj.tile} == {
        slot.piece.__name__ for slot in slots(game.level)
    }


def test_the_mine_starter_has_a_terrain_set_of_solid_rock():
    files = load(CANDY_RUSH.starter, GAMES).files
    tilesets = [ElementTree.parse(file) for file in files if file.suffix == ".tsx"]
    rock = [
        tileset.find(f"tile[@id='{tile.get('tileid')}']/properties/property[@name='solid']")
        for tileset in tilesets
        for tile in tileset.iter("wangtile")
    ]
    assert rock
    assert None not in rock
