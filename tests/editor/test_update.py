"""`init` in git, and `init --update`."""

import json
import shlex
import zipfile
from xml.etree import ElementTree

import pytest

from arcadegames.files import BUNDLED_MAPS, content_digest, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.workspace import OBJECT_TYPES, PROJECT, RECORD, is_stale
from arcadegames_editor.workspace.record import FIRST_RELEASE
from arcadegames_editor.workspace.shipped import shipped_files
from tests.support.cli import command, run
from tests.support.git import ALONE, commit, git
from tests.support.maps import write_block
from tests.support.packs import snapshot
from tests.support.released import SAMPLES, released_workspace
from tests.support.tiled import write

SHIPPED = shipped_files()
TYPES = PROJECT.parent / OBJECT_TYPES
LEVEL, OTHER_LEVEL = "maps/lucky-rat/01-first-light.tmx", "maps/lucky-rat/02-crosstown.tmx"
PIECES, BIRD = "maps/tilesets/lucky-rat-pieces.tsx", "maps/templates/lucky-rat/pigeon.tx"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def old(tmp_path):
    return released_workspace(tmp_path / "old")


def update(folder, *options):
    ran = run("init", "--update", *options, cwd=folder, env=ALONE)
    assert ran.code == 0, ran.err
    return ran.out


def outdated(folder):
    """The shipped files that it lacks, or has otherwise."""
    files = snapshot(folder)
    return {
        name
        for name, data in SHIPPED.items()
        if files.get(name, b"").replace(b"\r\n", b"\n") != data.replace(b"\r\n", b"\n")
    }


def notes(folder):
    write_block(folder / "maps/mine", duration=1)
    (report,) = run("validate", "maps/mine", "--format", "json", cwd=folder).json["maps"]
    return [(each["rule"], each["file"]) for each in report["notes"] if each["rule"] == "stale-workspace"]


def ship(monkeypatch, changes):
    """As a later version would."""
    monkeypatch.setattr("arcadegames_editor.workspace.update.shipped_files", lambda: SHIPPED | changes)


def stored_files(sample):
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def first_release_files():
    return stored_files("maps-1.zip")


def test_the_package_knows_what_the_first_release_wrote():
    digests = {name: content_digest(data) for name, data in first_release_files().items()}
    assert json.loads(FIRST_RELEASE.read_bytes())["files"] == digests


def test_no_update_can_change_a_designers_level():
    """A released picture or template never changes, and a released tileset only gains tiles."""

    def parts(tileset):
        root = ElementTree.fromstring(tileset)
        grows = "tilecount", "columns", "version", "tiledversion"
        settings = {each for each in root.items() if each[0] not in grows}
        return settings | {ElementTree.tostring(child).strip() for child in root}

    second = stored_files("workspace-2.zip")
    for name, digest in json.loads(second[RECORD])["files"].items():
        if name.startswith(("assets/", "maps/templates/")):
            assert content_digest(SHIPPED[name]) == digest, name
    for name, data in (*first_release_files().items(), *second.items()):
        if name.endswith(".tsx"):
            assert parts(data) <= parts(SHIPPED[name]), name


def test_the_second_releases_workspace_is_updated_but_for_a_file_that_was_shortened(tmp_path):
    folder = released_workspace(tmp_path / "old", "workspace-2.zip")
    name = "maps/night-shift/pack.toml"
    shortened = (folder / name).read_bytes().partition(b"levels = ")[0]
    (folder / name).write_bytes(shortened)
    run("init", folder)
    update(folder)
    assert (outdated(folder), (folder / name).read_bytes(), is_stale(folder)) == ({name}, shortened, False)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_the_first_releases_workspace_is_stale_until_it_is_updated(old, line_end):
    for name, data in first_release_files().items():
        (old / name).write_bytes(data.replace(b"\n", line_end))
    assert notes(old) == [("stale-workspace", PROJECT.as_posix())]
    assert "Left" not in update(old / "maps/mine")
    assert (outdated(old), notes(old)) == (set(), [])
    before = snapshot(old)
    assert ("is up to date" in update(old), snapshot(old)) == (True, before)


def test_a_plain_init_leaves_an_older_workspace_stale_and_says_so(old):
    ran = run("init", old)
    assert (ran.code, "init --update" in ran.out, is_stale(old)) == (0, True, True)
    assert (old / PROJECT).read_bytes() == first_release_files()[PROJECT.as_posix()]
    update(old)
    assert (outdated(old), is_stale(old)) == (set(), False)


def test_no_checkout_is_stale_or_updated(old):
    (old / "arcadegames/engine").mkdir(parents=True)
    assert not is_stale(old) and not is_stale(BUNDLED_MAPS.parent)
    assert "holds arcadegames itself" in run("init", "--update", old).err


def test_the_designers_classes_commands_levels_and_edits_stay(old):
    project = json.loads((old / PROJECT).read_text())
    pigeon = next(each for each in project["propertyTypes"] if each["name"] == "Pigeon")
    pigeon["members"].append({"name": "mood", "type": "string", "value": "é"})
    lamp = {"id": len(project["propertyTypes"]) + 1, "name": "Lamp", "type": "class", "members": []}
    project["propertyTypes"].append(lamp)
    project["commands"].append({"name": "Upload", "command": "upload"})
    write(old / PROJECT, json.dumps(project))
    types = (old / TYPES).read_text().replace("</objecttypes>", '<objecttype name="Lamp"/></objecttypes>')
    write(old / TYPES, types)
    mine = {name: (old / name).read_bytes() + b"<!-- mine -->" for name in (LEVEL, PIECES)}
    mine["maps/extensions/arcadegames.js"] = b"// Mine."
    for name, data in mine.items():
        (old / name).write_bytes(data)
    (old / OTHER_LEVEL).unlink()

    assert "Left maps/extensions/arcadegames.js as it was: you have edited it" in update(old)
    assert {name: (old / name).read_bytes() for name in mine} == mine
    assert outdated(old) == {*mine, OTHER_LEVEL, PROJECT.as_posix(), TYPES.as_posix()}
    after, shipped = (
        json.loads(data) for data in ((old / PROJECT).read_bytes(), SHIPPED[PROJECT.as_posix()])
    )

    def parts(project):
        inner = {kind["name"]: kind.get("values") or kind["members"] for kind in project["propertyTypes"]}
        return {(name, json.dumps(each, sort_keys=True)) for name in inner for each in ("", *inner[name])}

    assert parts(after) == parts(shipped) | parts(project)
    assert after["commands"] == [{"name": "Upload", "command": "upload"}]
    assert len({each["id"] for each in after["propertyTypes"]}) == len(after["propertyTypes"])
    names = [
        {
            (kind.get("name"), each.get("name"))
            for kind in ElementTree.fromstring(data)
            for each in kind.iter()
        }
        for data in ((old / TYPES).read_bytes(), SHIPPED[TYPES.as_posix()])
    ]
    assert names[0] == names[1] | {("Lamp", "Lamp")}
    before = snapshot(old)
    update(old)
    assert snapshot(old) == before


def test_a_workspace_that_an_interrupted_init_left_is_finished(tmp_path):
    for name in list(SHIPPED)[:-40]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(SHIPPED[name])
    update(tmp_path)
    assert outdated(tmp_path) == set()


def test_what_needs_the_new_version_of_an_edited_file_waits_for_it(old, monkeypatch):
    (old / PIECES).write_bytes(SHIPPED[PIECES] + b"<!-- mine -->")
    grown = SHIPPED[PIECES].replace(b"</tileset>", b'<tile id="99" type="Lamp"/></tileset>')
    lamp = "maps/templates/lucky-rat/lamp.tx"
    ship(monkeypatch, {PIECES: grown, lamp: SHIPPED[BIRD]})
    assert f"Left {lamp} as it was: it needs the new {PIECES}" in update(old)
    assert not (old / lamp).exists()
    (old / PIECES).unlink()
    assert ("Left" in update(old), (old / PIECES).read_bytes(), (old / lamp).exists()) == (False, grown, True)


def test_new_examples_stay_out_of_the_designers_own_folder(old, monkeypatch):
    ship(monkeypatch, {"maps/mine/new.tmx": SHIPPED[LEVEL], "maps/fresh/new.tmx": SHIPPED[LEVEL]})
    write_block(old / "maps/mine")
    update(old)
    assert list(old.glob("maps/*/new.tmx")) == [old / "maps/fresh/new.tmx"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (PROJECT, "<<<<<<< HEAD", "cannot be read"),
        (RECORD, '{"version": "99.0", "stamp": "", "examples": true, "files": {}}', "upgrade it first"),
    ],
)
def test_an_update_that_cannot_be_made_writes_nothing(old, name, text, words):
    write(old / name, text)
    before = snapshot(old)
    ran = run("init", "--update", old)
    assert (ran.code, words in ran.err, snapshot(old) == before) == (2, True, True)


def test_a_team_with_no_examples_gets_the_merge_driver_in_each_clone(tmp_path):
    team = tmp_path / "team"
    write(team / ".gitattributes", "*.png binary")
    ran = run("init", team, "--no-examples", env=ALONE | {"GIT_CEILING_DIRECTORIES": str(tmp_path)})
    assert "  arcadegames init --update\n" in ran.out
    assert (find_maps(team), run("new", GAMES[0].name, team / "maps/a.tmx").code) == ([], 0)
    commit(team)
    git(tmp_path, "clone", "--config", "core.autocrlf=true", team, "clone")
    clone = tmp_path / "clone"
    assert ("is up to date" in update(clone), is_stale(clone)) == (True, False)
    assert git(clone, "status", "--short") == ""
    driver = git(clone, "config", "merge.arcadegames.driver")
    assert f"{shlex.join(command('merge'))} -- %O %A %B %P" in driver
    attributes = git(clone, "check-attr", "merge", "--", "a.tmx", "a.tmj", "a.png").split()[2::3]
    assert attributes == ["arcadegames", "arcadegames", "unset"]
