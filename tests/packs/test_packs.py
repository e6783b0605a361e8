import shutil
import weakref

import pytest

from arcadegames import limits
from arcadegames.app.pack_library import open_pack
from arcadegames.games import GAMES, LUCKY_RAT
from arcadegames.packs import (
    PackError,
    bundled_packs,
    install_pack,
    installed_packs,
    load_pack,
    read_pack,
    remove_pack,
)
from tests.support.maps import point, write_block
from tests.support.packs import members_of, snapshot, write_pack, write_zip
from tests.support.tiled import layer, tileset, write, write_noise


def names(pack):
    return [pack.name_of(level) for level in pack.levels]


def test_without_a_pack_file_the_folders_name_and_the_file_order_serve(tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path / "Rainy days", "10.tmx", "9.tmx", "deep/1.tmx"))
    for path in (tmp_path / "Rainy days", type(tmp_path)(".")):
        pack = read_pack(path)
        assert (pack.title, names(pack), pack.findings) == ("Rainy days", ["9", "10", "deep/1"], ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pack_file_gives_the_texts_and_the_order(tmp_path, encoding):
    write_pack(tmp_path, "a.tmx", "deep/b.tmx", "draft.tmx")
    text = 'title = "Cafe\\u0301\\u001b\\nnoir"\r\nversion = 1.10\r\n'
    text += "levels = ['deep\\b.tmx', \"./a.tmx\"]\r\n"
    (tmp_path / "pack.toml").write_bytes(text.encode(encoding))
    pack = read_pack(tmp_path)
    assert (pack.label, names(pack), pack.findings) == ("Café noir 1.10", ["deep/b", "a"], ())
    assert pack.unlisted == (tmp_path / "draft.tmx",)


@pytest.mark.parametrize(
    ("text", "rule", "line", "words"),
    [
        ("title = Mine", "unreadable", 2, "the TOML is broken: invalid value"),
        ('title =\N{NO-BREAK SPACE}"Mine"', "unreadable", 2, "this line has a no-break space"),
        ("title = “Mine”", "unreadable", 2, "this line has a left double quotation mark"),
        ('titel = "Mine"', "unknown-property", 2, 'did you mean "title"?'),
        ('[pack]\ntitle = "Mine"', "unknown-property", 2, 'a pack has no "pack"'),
        ("author = true", "bad-value", 2, "author is not text"),
        (f'title = "{"a" * 81}"', "bad-value", 2, "over 80 characters"),
        ('id = "../up"', "bad-value", 2, "use only a to z"),
        ('levels = "first.tmx"', "bad-value", 2, "not a list"),
        ('levels = [\n"first.tmx",\n"frist.tmx"]', "missing-file", 4, 'did you mean "first.tmx"?'),
        ('levels = [\n"first.tmx",\n"First.tmx"]', "missing-file", 4, "is spelt"),
        ('levels = [\n"first.tmx",\n"first.tmx"]', "bad-value", 4, "listed twice"),
        ('levels = ["first.tmx", "../other.tmx"]', "bad-value", 2, "not a map in the pack's folder"),
        ("a" + ".a" * 20_000 + " = 1", "too-large", 1, "dots"),
        ("a = " + "[" * 5000, "unreadable", 2, "broken"),
    ],
    ids=range(15),
)
def test_a_mistake_in_a_pack_file_has_its_line_and_costs_no_level(tmp_path, text, rule, line, words):
    write_pack(tmp_path, "other.tmx")
    pack = read_pack(write_pack(tmp_path / "mine", "first.tmx", toml=f"# Mine\n{text}"))
    (finding,) = pack.findings
    assert (finding.rule, finding.file, finding.line) == (rule, tmp_path / "mine/pack.toml", line)
    assert words in f"{finding.message} {finding.help}"
    assert names(pack) == ["first"]


@pytest.mark.parametrize("toml", [None, 'title = "Rain"\nauthor = "A"\nversion = "VERSION"'])
def test_the_id_outlives_a_move_a_new_level_a_new_version_and_an_install(tmp_path, home, toml):
    first = read_pack(write_pack(tmp_path / "rain", "b.tmx", toml=toml))
    moved = shutil.move(tmp_path / "rain", tmp_path / "elsewhere/rain")
    write_pack(moved, "a.tmx", toml=toml and toml.replace("VERSION", "2"))
    zipped = write_zip(tmp_path / "download (1).zip", members_of(moved, "rain/"))
    later = [read_pack(moved), read_pack(zipped), install_pack(zipped, home, GAMES).pack]
    assert [(pack.id, names(pack)) for pack in later] == [(first.id, ["a", "b"])] * 3


def test_namesakes_by_two_authors_differ_unless_one_gives_its_id(tmp_path):
    def id_of(toml):
        return read_pack(write_pack(tmp_path, toml=toml)).id

    first = id_of('title = "Rain"\nauthor = "A"')
    assert (
        len({first, id_of('title = "Rain"\nauthor = "B"'), id_of('title = "雨"'), id_of('title = "☔"')}) == 4
    )
    assert id_of(f'title = "Drizzle"\nid = "{first}"') == first


def test_the_id_is_derived_as_it_was_when_players_stored_their_progress(tmp_path):
    toml = 'title = "Rainy Days"\nauthor = "The Wet Team"'
    assert read_pack(write_pack(tmp_path, toml=toml)).id == "rainydays-a4fba551"


@pytest.mark.parametrize("name", ["Pack.toml", "PACK.TOML", "pack.toml.txt"])
def test_a_pack_file_is_read_as_windows_users_name_it(tmp_path, name):
    write(write_pack(tmp_path / "mine", "a.tmx") / name, 'title = "Rain"')
    path = write_zip(tmp_path / "a.zip", members_of(tmp_path / "mine", "mine/"))
    assert [read_pack(each).title for each in (tmp_path / "mine", path)] == ["Rain", "Rain"]


def test_a_pack_file_that_a_stray_map_hides_is_named_and_stops_the_install(tmp_path, home):
    write_pack(tmp_path / "all/rain", "a.tmx", toml='title = "Rain"')
    assert read_pack(tmp_path / "all").title == "Rain"
    write_pack(tmp_path / "all", "old.tmx")
    assert [each.rule for each in read_pack(tmp_path / "all").findings] == ["ignored-pack-file"]
    with pytest.raises(PackError, match=r'pack\.toml is not read, because the map "old\.tmx" is outside'):
        install_pack(write_zip(tmp_path / "a.zip", members_of(tmp_path / "all")), home, GAMES)


def test_two_levels_that_would_share_their_progress_are_an_error(tmp_path, home):
    folder = write_pack(tmp_path / "mine", "a.tmx")
    shutil.copy(folder / "a.tmx", folder / "a.tmj")
    with pytest.raises(PackError) as caught:
        install_pack(folder, home, GAMES)
    assert (caught.value.findings[0].rule, caught.value.findings[0].file) == (
        "same-level-name",
        folder / "a.tmx",
    )


def test_installing_holds_one_map_at_a_time_and_refuses_more_than_play_could_hold(
    tmp_path, home, monkeypatch
):
    write_noise(tmp_path / "source/sheet.png")
    for name in "abcd":
        write_block(tmp_path / "source", file=f"{name}.tmx", tilesets=[tileset(firstgid=1), layer([1, 2])])
    seen, held = [], []

    def watch(levels, count):
        for level in levels:
            seen.append(weakref.ref(level))
            held.append((sum(each() is not None for each in seen), count))
            yield level

    pack = install_pack(tmp_path / "source", home, GAMES, watch).pack
    assert len(held) == 4 and max(held) <= (2, 4)
    monkeypatch.setattr(limits, "PACK_CELLS", 7)
    with pytest.raises(PackError, match="over 7 cells in all"):
        install_pack(tmp_path / "source", home, GAMES)
    assert len(open_pack(pack.path).levels(LUCKY_RAT)) == 4


def zipped(tmp_path, *levels, toml=None, name="pack.zip"):
    shutil.rmtree(tmp_path / "source", ignore_errors=True)
    return write_zip(tmp_path / name, members_of(write_pack(tmp_path / "source", *levels, toml=toml)))


def test_night_shift_comes_with_the_game_whole_and_cannot_be_removed(home):
    (pack,) = (each for each in bundled_packs() if each.folder.name == "night-shift")
    assert (pack.title, pack.findings) == ("Night Shift", ())
    assert [each.game.name for each in load_pack(pack, GAMES) if each.level] == ["lucky-rat"] * 3
    with pytest.raises(ValueError, match="not an installed pack"):
        remove_pack(pack, home)


def test_a_newer_version_replaces_the_older_and_can_be_removed(tmp_path, home):
    toml = 'title = "Rain"\nauthor = "A"\nversion = '
    old = install_pack(zipped(tmp_path, "a.tmx", toml=toml + "1"), home, GAMES)
    assert load_pack(old.pack, GAMES)[0].level.duration == 1
    write_block(tmp_path / "source", file="a.tmx", duration=2)
    write(tmp_path / "source/pack.toml", toml + "2")
    new = install_pack(write_zip(tmp_path / "2.zip", members_of(tmp_path / "source")), home, GAMES)
    assert (old.replaced, new.replaced.label, installed_packs(home)) == (None, "Rain 1", [new.pack])
    assert new.replaced.path.read_bytes() == (tmp_path / "pack.zip").read_bytes()
    assert load_pack(new.pack, GAMES)[0].level.duration == 2
    with pytest.raises(ValueError, match="not an installed pack"):
        remove_pack(read_pack(tmp_path / "2.zip"), home)
    remove_pack(new.pack, home)
    assert installed_packs(home) == []


def test_two_strangers_packs_of_one_name_are_both_kept_under_that_name(tmp_path, home):
    for level in ("a.tmx", "b.tmx", "b.tmx"):
        install_pack(zipped(tmp_path, level, name="levels.zip"), home, GAMES)
    assert [(pack.title, names(pack)) for pack in installed_packs(home)] == [
        ("levels", ["a"]),
        ("levels", ["b"]),
    ]


def test_a_failed_install_leaves_the_old_one(tmp_path, home, monkeypatch):
    install_pack(zipped(tmp_path, "a.tmx"), home, GAMES)
    before = snapshot(home)
    write_block(tmp_path / "source", point("Pigoen", 9, 9), file="a.tmx")
    with pytest.raises(PackError, match=r'^a\.tmx: .* has no class "Pigoen"'):
        install_pack(write_zip(tmp_path / "pack.zip", members_of(tmp_path / "source")), home, GAMES)

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        install_pack(zipped(tmp_path, "a.tmx", "b.tmx"), home, GAMES)
    assert snapshot(home) == before


def test_an_installed_pack_that_was_damaged_is_listed_and_mended_by_installing_it_again(tmp_path, home):
    file = zipped(tmp_path, "a.tmx")
    install_pack(file, home, GAMES).pack.path.write_bytes(b"PK")
    (damaged,) = installed_packs(home)
    with pytest.raises(PackError, match="damaged"):
        load_pack(damaged, GAMES)
    install_pack(file, home, GAMES)
    assert [names(pack) for pack in installed_packs(home)] == [["a"]]
