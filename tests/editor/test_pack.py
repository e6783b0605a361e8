"""`pack` and `install`, and the other commands on a pack."""

import io
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import read_replay
from arcadegames.levels.workspace import PROJECT, RECORD, shipped_stamp
from arcadegames.packs import installed_packs, load_pack, read_pack
from tests.support.cli import NO_DISPLAY, run, run_script
from tests.support.maps import line_of, point, write_block
from tests.support.packs import members_of, write_pack, write_zip
from tests.support.tiled import layer, prop, tag, tileset, write, write_noise

TUNE = Path(__file__).parents[1] / "samples/music/chord.ogg"
TOML = 'title = "Rain"\nauthor = "A"\nversion = "1"\nlevels = ["b.tmx", "a.tmx"]\n'


@pytest.fixture
def team(tmp_path, monkeypatch):
    """A workspace whose pack uses art and music from its other folders."""
    root = tmp_path / "team"
    write(root / PROJECT, "{}")
    write(root / RECORD, json.dumps({"stamp": shipped_stamp()}))
    write_noise(root / "assets/sheet.png")
    write_noise(root / "assets/unused.png")
    write(root / "assets/sheet.psd", "private")
    shutil.copy(TUNE, root / "assets")
    source = prop("drawn_in", "../assets/sheet.psd", "file")
    write(root / "maps/sheet.tsx", tileset(source, image="../assets/sheet.png"))
    write_pack(root / "maps/rain", "a.tmx", toml=TOML)
    art = [tag("tileset", firstgid=1, source="../sheet.tsx"), layer([1, 2])]
    write_block(root / "maps/rain", file="b.tmx", tilesets=art, duration=1, music="../../assets/chord.ogg")
    monkeypatch.chdir(root)
    return root


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_zip_has_just_what_the_levels_use_and_plays_without_the_workspace(team, tmp_path, home):
    write_pack(team / "maps/rain", "draft.tmx")
    ran = run("pack", "maps/rain", "-o", tmp_path / "rain.zip")
    assert (ran.code, "note[unlisted-level]" in ran.out) == (0, True)
    assert set(members(tmp_path / "rain.zip")) == {
        *(f"maps/rain/{name}" for name in ("a.tmx", "b.tmx", "pack.toml", "cover.png")),
        *("maps/sheet.tsx", "assets/sheet.png", "assets/chord.ogg"),
    }
    folder = read_pack(team / "maps/rain")
    levels = [each.level for each in load_pack(folder, GAMES)]
    os.chdir(tmp_path)
    shutil.rmtree(team)
    assert run_script("install", "rain.zip").out.startswith("Installed Rain 1 by A (2 levels)\n")
    (pack,) = installed_packs(home)
    assert (pack.id, pack.cover.name) == (folder.id, "cover.png")
    assert [(each.level, each.findings) for each in load_pack(pack, GAMES)] == [(each, []) for each in levels]


def test_the_same_files_give_the_same_bytes_anywhere_at_any_time(team, tmp_path):
    run("pack", "maps/rain")
    copy = shutil.copytree(team, tmp_path / "copy")
    for path in copy.rglob("*"):
        os.utime(path, (1e9, 1e9))
        path.chmod(0o700)
    run("pack", ".", "-o", "again.zip", cwd=copy / "maps/rain")
    assert (copy / "maps/rain/again.zip").read_bytes() == (team / "rain.zip").read_bytes()


def test_a_folder_with_no_pack_file_keeps_its_name_and_its_own_cover(tmp_path):
    folder = write_pack(tmp_path / "Wet days", "a.tmx")
    Image.new("RGB", (30, 30), "red").save(folder / "cover.png")
    assert "pack.toml" in run("pack", folder, "-o", tmp_path / "x.zip").out
    pack = read_pack(tmp_path / "x.zip")
    assert (pack.title, pack.id) == ("Wet days", read_pack(folder).id)
    cover = Image.open(io.BytesIO(members(pack.path)["cover.png"]))
    assert (cover.size, cover.getpixel((9, 9))) == ((900, 600), (255, 0, 0, 255))


def test_a_designers_own_win_goes_along_until_it_is_stale(team):
    run("validate", "maps/rain", "--proofs", "maps/rain")
    write_block(team / "maps/rain", file="a.tmx", duration=2)
    run("pack", "maps/rain")
    assert [name for name in members("rain.zip") if name.endswith(".replay")] == ["maps/rain/b.replay"]
    assert read_replay(Path("rain.zip/maps/rain/b.replay"), GAMES).map_path == Path(
        "rain.zip/maps/rain/b.tmx"
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda rain: write_block(rain, file="a.tmx", slices=0), "rain/a.tmx:5: error[bad-value]"),
        (lambda rain: (rain / "a.tmx").unlink(), "rain/pack.toml:4: error[missing-file]"),
        (
            lambda rain: write_block(rain, file="a.tmx", music=Path(shutil.copy(TUNE, rain))),
            "rain/a.tmx:5: error[bad-pack]",
        ),
        (lambda rain: write(rain / "cover.png", "?"), "rain/cover.png:1: error[unreadable]"),
    ],
    ids=range(4),
)
def test_an_error_stops_it_and_leaves_the_old_zip(team, spoil, words):
    write(team / "rain.zip", "old")
    spoil(team / "maps/rain")
    ran = run("pack", "maps/rain")
    assert (ran.code, (team / "rain.zip").read_text()) == (1, "old")
    assert f"maps/{words}" in ran.out.replace("\\", "/")


@pytest.mark.parametrize("in_workspace", [True, False])
def test_a_zip_tells_of_no_folder_outside_the_workspace(team, tmp_path, in_workspace):
    shutil.copy(TUNE, tmp_path)
    write_block(team / "maps/rain", file="b.tmx", duration=1, music="../../../chord.ogg")
    if not in_workspace:
        (team / PROJECT).unlink()
    ran = run("pack", "maps/rain")
    assert (ran.code, "chord.ogg:1: error[bad-pack]" in ran.out, Path("rain.zip").exists()) == (
        1,
        True,
        False,
    )
    assert (team / "maps/rain/pack.toml").read_text() == TOML


def test_a_win_that_was_recorded_elsewhere_does_not_say_where(team, tmp_path):
    run("validate", "maps/rain", "--proofs", tmp_path / "proofs")
    shutil.copy(tmp_path / "proofs/a.replay", "maps/rain")
    run("pack", "maps/rain")
    assert json.loads(members("rain.zip")["maps/rain/a.replay"])["map"] == "a.tmx"


def test_an_unpacked_zip_installs_as_the_zip_does(team, tmp_path, home):
    run("pack", "maps/rain")
    shutil.unpack_archive("rain.zip", tmp_path / "rain 2")
    assert run("install", tmp_path / "rain 2").out.startswith("Installed Rain 1 by A (2 levels)\n")
    (pack,) = installed_packs(home)
    assert pack.id == read_pack(Path("rain.zip")).id
    assert [each.findings for each in load_pack(pack, GAMES)] == [[], []]


def test_validate_checks_each_pack_file_below_its_folder(team):
    write(team / "maps/rain/pack.toml", 'titel = "Rain"\nlevels = ["b.tmx", "c.tmx"]')
    ran = run("validate", "maps", "--format", "json")
    (pack,) = ran.json["packs"]
    found = [(each["rule"], each["file"], each["line"]) for each in pack["findings"]]
    assert found == [
        ("unknown-property", "maps/rain/pack.toml", 1),
        ("missing-file", "maps/rain/pack.toml", 2),
    ]
    assert (ran.code, [each["rule"] for each in ran.json["maps"][0]["notes"]]) == (1, ["unlisted-level"])
    assert "unlisted-level" in run("validate", "a.tmx", cwd=team / "maps/rain").out
    write_block(team / "maps/rain", file="a.tmx", duration=1, allow="unlisted-level")
    assert "unlisted-level" not in run("validate", "maps").out


def test_the_tools_take_a_zip_as_they_take_its_folder(team):
    run("pack", "maps/rain")
    for command in (["validate", "--jobs", 2], ["playtest", "--rounds", 2]):
        folder, zipped = (run(*command, "--format", "json", path) for path in ("maps", "rain.zip"))
        assert [each["path"] for each in folder.json["maps"]] == ["maps/rain/b.tmx", "maps/rain/a.tmx"]
        assert str(zipped.json["maps"]) == str(folder.json["maps"]).replace("maps/", "rain.zip/maps/")
    run("preview", "rain.zip", "--plain", "-o", "zipped")
    run("preview", "maps", "--plain", "-o", "folder/maps")
    assert len(members_of(team / "zipped")) == 2
    assert members_of(team / "zipped") == members_of(team / "folder")


def test_a_finding_in_a_zip_names_its_member(tmp_path):
    level = write_block(tmp_path / "mine", point("Pigoen", 9, 9))
    write_zip(tmp_path / "mine.zip", members_of(level.parent, "mine/"))
    for command in ("validate", "install", "play"):
        ran = run(command, "mine.zip", cwd=tmp_path, env=NO_DISPLAY)
        assert ran.code == 1
        assert f"{Path('mine.zip/mine/block.tmx')}:{line_of(level, 'Pigoen')}: error" in ran.out + ran.err


@pytest.mark.parametrize(
    "command", [["validate", "--proofs", "out"], ["preview"], ["playtest"], ["play"], ["install"]], ids=str
)
def test_each_command_refuses_a_bad_zip_and_writes_nothing(tmp_path, command):
    write_block(write_pack(tmp_path / "mine", "a.tmx"), music="../tune.ogg")
    write_zip(tmp_path / "mine.zip", members_of(tmp_path / "mine"))
    before = members_of(tmp_path)
    ran = run(*command, "mine.zip", cwd=tmp_path, env=NO_DISPLAY)
    assert (ran.code, members_of(tmp_path)) == (1, before)
    assert "error[bad-pack]" in ran.out + ran.err


def test_a_recording_never_replaces_the_zip_that_is_played(team):
    run("pack", "maps/rain")
    ran = run("play", "rain.zip", "--record", "rain.zip", env=NO_DISPLAY)
    assert (ran.code, "will not replace it" in ran.err) == (2, True)


def test_a_save_of_the_zip_is_seen_by_a_running_program(team):
    for seconds in (1, 2):
        write_block(team / "maps/rain", file="a.tmx", duration=seconds)
        run("pack", "maps/rain")
        assert load(Path("rain.zip/maps/rain/a.tmx"), GAMES).level.duration == seconds
