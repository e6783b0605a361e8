"""Which packs replace each other, and whose progress is whose."""

import re
import shutil
import zipfile

import pytest

from arcadegames.app.pack_library import open_pack
from arcadegames.app.storage.saves import Saves
from arcadegames.engine.story import Medal
from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.levels.workspace import PROJECT
from arcadegames.modes.progress import Best
from arcadegames.packs import (
    bundled_packs,
    install_pack,
    installed_packs,
    progress_id,
    read_pack,
    remove_pack,
)
from arcadegames.packs.identity import is_lasting
from tests.support.cli import run
from tests.support.maps import write_block
from tests.support.packs import members_of, write_pack, write_zip
from tests.support.released import SAMPLES
from tests.support.tiled import write

RAT = "lucky-rat"
RELEASED = SAMPLES / "packs-2"
RAIN, MINE = "pack-rainydays-a4fba551.zip", "pack-mylevels-f4c253db.zip"
SIGNED = 'title = "Rain"\nauthor = "A"\n'
LASTING = 'id = "rain-0123456789abcdef"\n'
SHIPPED = 'title = "Night Shift"\nauthor = "The arcadegames maintainers"\n'


@pytest.fixture(autouse=True)
def no_slow_cover(monkeypatch):
    monkeypatch.setattr("arcadegames.packs.cover.SIZE", (30, 20))


def progress(path):
    return Saves(home_folders(), pytest.fail).progress(open_pack(path).id)


def medal(path, level):
    return progress(path).best(RAT, level).medal


def packed(folder):
    """As its author does it, on another computer."""
    path = folder.with_name(f"{folder.name}.zip")
    ran = run("pack", folder, "-o", path, env={"ARCADEGAMES_HOME": str(folder.parent / "unused")})
    assert ran.code == 0, ran.out + ran.err
    return path


def by_hand(folder, toml, **durations):
    for name, duration in durations.items():
        write_block(folder / "levels", file=f"{name}.tmx", duration=duration)
    write(folder / "levels/pack.toml", toml)
    return write_zip(folder / "pack.zip", members_of(folder))


def unpacked(path, folder):
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder)
    return folder


def test_a_pack_keeps_its_progress_through_a_new_title_author_folder_and_level(tmp_path, home):
    folder = write_pack(tmp_path / "my-levels", "first.tmx")
    first = install_pack(packed(folder), home, GAMES).pack
    progress(first.path).improve(RAT, "first", Best(Medal.GOLD))
    folder = folder.rename(tmp_path / "rain")
    write(folder / "pack.toml", SIGNED + (folder / "pack.toml").read_text())
    write_block(folder, file="first.tmx", duration=2)
    pack, replaced = install_pack(packed(folder), home, GAMES)
    assert (installed_packs(home), pack.title, replaced.title) == ([pack], "Rain", "my-levels")
    assert medal(pack.path, "first") is medal(folder, "first") is Medal.GOLD


def test_two_people_who_pack_the_same_starter_have_two_packs(tmp_path, home):
    zips = [packed(write_pack(tmp_path / who / "my-levels", "first.tmx")) for who in ("one", "two")]
    one, two = (install_pack(path, home, GAMES).pack for path in zips)
    progress(one.path).improve(RAT, "first", Best(Medal.GOLD))
    assert (len(installed_packs(home)), medal(two.path, "first")) == (2, Medal.NONE)


@pytest.mark.parametrize(
    ("old", "new", "levels", "is_same"),
    [
        ("", "", {"a": 1, "b": 1}, True),
        ("", "", {"a": 2}, False),
        (SIGNED, SIGNED, {"a": 2}, True),
        (SIGNED, SIGNED, {"b": 2}, False),
        (SIGNED, SIGNED.replace("Rain", "Ra-in"), {"a": 1}, False),
        (SHIPPED, SHIPPED, {"a": 2}, False),
        ('id = "mine"', 'id = "mine"', {"a": 2}, False),
        (SIGNED + 'id = "mine"', 'author = "A"\nid = "mine"', {"a": 2}, True),
        (LASTING, LASTING + SIGNED, {"a": 2}, True),
        (LASTING + SIGNED, LASTING + SIGNED, {"b": 2}, True),
        (LASTING + SIGNED, LASTING + 'title = "Snow"', {"b": 2}, False),
        (LASTING + SIGNED, LASTING + 'title = "Snow"\nauthor = "B"', {"a": 2}, False),
        (LASTING + SIGNED, LASTING + 'title = "Snow"\nauthor = "B"', {"a": 1, "b": 2}, True),
        (LASTING + SIGNED, SIGNED, {"a": 1}, False),
        (LASTING, 'author = "A"', {"a": 1}, True),
    ],
)
def test_only_a_certain_version_replaces_a_pack_or_gets_its_progress(
    tmp_path, home, old, new, levels, is_same
):
    first = install_pack(by_hand(tmp_path / "old", old, a=1), home, GAMES).pack
    second = install_pack(by_hand(tmp_path / "new", new, **levels), home, GAMES).pack
    assert len(installed_packs(home)) == (1 if is_same else 2)
    assert (progress_id(first, home) == progress_id(second, home)) is is_same
    assert progress_id(second, home) not in [pack.id for pack in bundled_packs()]


def test_a_zip_is_the_same_pack_under_another_name_and_unpacked(tmp_path, home):
    path = write_zip(tmp_path / "rain.zip", members_of(write_pack(tmp_path / "source", "a.tmx")))
    for again in (path, shutil.copy(path, tmp_path / "rain (1).zip"), unpacked(path, tmp_path / "rain")):
        assert run("install", again).out.startswith("Installed rain (1 level)")
    assert len(installed_packs(home)) == 1


def test_a_removed_packs_progress_waits_for_it_and_not_for_a_namesake(tmp_path, home):
    shutil.copytree(RELEASED, home)
    remove_pack(read_pack(home / "packs" / MINE), home)
    stranger = write_block(tmp_path / "my-levels", file="first.tmx", duration=2).parent
    assert medal(install_pack(stranger, home, GAMES).pack.path, "first") is Medal.NONE
    assert medal(install_pack(RELEASED / "packs" / MINE, home, GAMES).pack.path, "first") is Medal.GOLD


@pytest.mark.parametrize(("name", "kept", "edited"), [(RAIN, "a", "a.tmx"), (MINE, "first", "second.tmx")])
def test_a_pack_of_the_second_release_keeps_its_progress_when_it_is_packed_again(
    tmp_path, home, name, kept, edited
):
    shutil.copytree(RELEASED, home)
    assert medal(home / "packs" / name, kept) is Medal.GOLD
    folder = unpacked(RELEASED / "packs" / name, tmp_path / "source")
    write_block(folder, file=edited, duration=2)
    write(folder / "pack.toml", (folder / "pack.toml").read_text().partition("levels = ")[0])
    pack, replaced = install_pack(packed(folder), home, GAMES)
    assert (is_lasting(pack.id), len(installed_packs(home)), medal(pack.path, kept)) == (True, 2, Medal.GOLD)
    assert replaced.path.read_bytes() == (RELEASED / "packs" / name).read_bytes()


def test_going_back_to_a_zip_of_the_second_release_keeps_the_progress(tmp_path, home):
    shutil.copytree(RELEASED, home)
    old = RELEASED / "packs" / RAIN
    install_pack(packed(unpacked(old, tmp_path / "source")), home, GAMES)
    pack, replaced = install_pack(old, home, GAMES)
    assert (is_lasting(replaced.id), medal(pack.path, "a")) == (True, Medal.GOLD)


def test_a_folder_is_not_installed_without_a_level_that_is_a_link(tmp_path, home):
    folder = write_pack(tmp_path / "rain", "a.tmx")
    (folder / "b.tmx").symlink_to("a.tmx")
    ran = run("install", folder)
    assert (ran.code, "this is a link" in ran.err, installed_packs(home)) == (1, True, [])


def test_a_designers_own_medals_outlive_the_first_packing(tmp_path):
    folder = write_pack(tmp_path / "rain", "a.tmx")
    progress(folder).improve(RAT, "a", Best(Medal.GOLD))
    run("pack", folder, cwd=tmp_path)
    assert (is_lasting(read_pack(folder).id), medal(folder, "a")) == (True, Medal.GOLD)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("typed_id", ["", 'id = "rain"  # Ours.\r\n'])
def test_writing_the_id_keeps_the_rest_of_the_pack_file(tmp_path, encoding, typed_id):
    text = f"# Café\r\n{typed_id}title   = 'Rain'  # Wet.\r\nversion = 1.10\r\n"
    file = write_pack(tmp_path / "rain", "a.tmx") / "pack.toml"
    file.write_bytes(text.encode(encoding))
    pack_id = read_pack(packed(file.parent)).id
    assert is_lasting(pack_id) and read_pack(file.parent).id == pack_id
    written = file.read_bytes().decode(encoding)
    if typed_id:
        assert written == text.replace('"rain"', f'"{pack_id}"')
    else:
        assert re.fullmatch(f'{re.escape(text)}id = "{pack_id}" #.*\r\n', written)


def test_a_copied_pack_file_does_not_pass_its_id_on(tmp_path):
    assert not any(is_lasting(pack.id) for pack in bundled_packs())
    write(tmp_path / PROJECT, "{}")
    rain = write_pack(tmp_path / "maps/rain", "a.tmx", toml=SHIPPED)
    assert "Put your own name" in run("pack", rain, cwd=tmp_path).out
    ran = run("pack", shutil.copytree(rain, tmp_path / "maps/snow"), cwd=tmp_path)
    assert (ran.code, "have the same id" in ran.err, (tmp_path / "snow.zip").exists()) == (1, True, False)
