"""A zip comes from a stranger."""

import stat
import sys
import tracemalloc
import unicodedata
import zipfile
from pathlib import Path

import pytest

from arcadegames import limits
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.levels.workspace import PROJECT
from arcadegames.packs import PackError, install_pack, load_pack, read_pack
from arcadegames.tiled import MapError, read_bytes
from tests.support.maps import point, write_block, write_mine
from tests.support.packs import members_of, write_pack, write_zip
from tests.support.tiled import prop, tag, tileset, write, write_noise


@pytest.fixture
def level(tmp_path):
    return members_of(write_pack(tmp_path / "source", "a.tmx"))


def refusal(path, home):
    with pytest.raises(PackError) as caught:
        install_pack(path, home, GAMES)
    assert not home.exists()
    assert {finding.rule for finding in caught.value.findings} == {"bad-pack"}
    return caught.value.findings[0]


def link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["../up.png"], "climbs out"),
        (["art\\..\\..\\up.png"], "climbs out"),
        (["__MACOSX/../../up"], "climbs out"),
        (["/rooted.png"], "absolute"),
        (["C:\\rooted.png"], "absolute"),
        (["art/C:rooted.png"], "absolute"),
        ([link("art")], "is a link"),
        (["A.tmx"], "differ only in letter case"),
        (["art/a.png", "Art/b.png"], "differ only in letter case"),
        (["a.tmx"], "twice"),
        (["é.png", unicodedata.normalize("NFD", "é.png")], "twice"),
        (["a.tmx/b.png"], "twice"),
        (["art/b.png", "art"], "twice"),
        (["a\0.png"], "zero byte"),
        (["a/" * 200 + "b"], "over 250 characters"),
        ([f"{n}" for n in range(5000)], "over 5,000 members"),
        ([f"{n}/{'a/' * 100}b" for n in range(50)], "over 5,000 folders"),
        ([f"{n}.tmx" for n in range(200)], "over 200 maps"),
    ],
    ids=range(18),
)
def test_a_zip_with_such_members_is_refused(tmp_path, home, level, names, words):
    path = write_zip(tmp_path / "pack.zip", level + [(name, b"") for name in names], zipfile.ZIP_STORED)
    assert words in refusal(path, home).message


@pytest.mark.parametrize("limit", ["ZIP_BYTES", "ZIP_UNPACKED_BYTES", "ZIP_MAP_BYTES", "FILE_BYTES"])
def test_a_zip_past_a_size_is_refused(tmp_path, home, level, limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1 << 20)
    path = write_zip(tmp_path / "pack.zip", [*level, ("big.json", bytes(1 + (1 << 20)))], zipfile.ZIP_STORED)
    assert "1 MB" in refusal(path, home).message


def patched(data, offset, new):
    """With a field of the last entry in the zip's list changed."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + new + data[at + len(new) :]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"<html>", "is not a zip"),
        (lambda data: data[:-30], "damaged or cut short"),
        (lambda data: patched(data, 8, b"\x01"), "needs a password"),
        (lambda data: patched(data, 10, b"\x09"), "another method"),
        (lambda data: patched(data, 16, b"\0\0\0\0"), '"zeros" is damaged'),
        (lambda data: patched(data, 24, b"\x09\0\0\0"), '"zeros" is damaged'),
        (lambda data: data.replace(b"a.tmx", b"a.txt"), "no Tiled map"),
    ],
    ids=range(7),
)
def test_a_spoilt_zip_is_refused(tmp_path, home, level, spoil, words):
    path = write_zip(tmp_path / "pack.zip", [*level, ("zeros", bytes(100_000))])
    path.write_bytes(spoil(path.read_bytes()))
    assert words in refusal(path, home).message


def hero(sheet):
    return {"hero_1": point("Hero", 100, 360, player=1, sheet=sheet)}


def through(folder, name, text):
    """A file beside the map, whose own path is the one that leads out."""
    return write(folder / name, text).name


REFERENCES = {
    "tileset": lambda folder, to: {"tilesets": [tag("tileset", firstgid=1, source=to)]},
    "image": lambda folder, to: {"tilesets": [tag("imagelayer", tag("image", source=to))]},
    "template": lambda folder, to: {"candy": tag("object", id="#", template=to, x=9, y=9)},
    "tileset's image": lambda folder, to: {
        "tilesets": [tag("tileset", firstgid=1, source=through(folder, "a.tsx", tileset(image=to)))]
    },
    "shape's template": lambda folder, to: {
        "tilesets": [tileset(tag("tile", tag("objectgroup", tag("object", template=to)), id=0), image=None)]
    },
    "template's sheet": lambda folder, to: {
        "hero_1": tag(
            "object",
            id="#",
            x=99,
            y=360,
            template=through(folder, "a.tx", tag("template", tag("object", prop("sheet", to), type="Hero"))),
        )
    },
    "sheet": lambda folder, to: hero(Path(to)),
    "sheet as text": lambda folder, to: hero(to),
    "music": lambda folder, to: {"music": Path(to)},
    "music as text": lambda folder, to: {"music": f" {to}"},
}


@pytest.fixture(scope="module")
def opened():
    """The names of the files that this process opens, while the list has its first entry."""
    files = []
    sys.addaudithook(lambda event, details: files and event == "open" and files.append(str(details[0])))
    return files


@pytest.mark.parametrize("way", ["../secret.png", "art\\..\\..\\secret.png", "ABSOLUTE", "../pack.zip/a.tmx"])
@pytest.mark.parametrize("kind", REFERENCES)
def test_a_map_that_names_a_file_outside_is_refused_and_the_file_is_not_opened(
    tmp_path, home, opened, kind, way
):
    write_noise(tmp_path / "secret.png", (96, 128))
    to = way.replace("ABSOLUTE", (tmp_path / "secret.png").as_posix())
    write_mine(tmp_path / "source", file="a.tmx", **REFERENCES[kind](tmp_path / "source", to))
    path = write_zip(tmp_path / "pack.zip", members_of(tmp_path / "source"))
    opened.append("watching")
    try:
        finding = refusal(path, home)
        assert load(path / "a.tmx", GAMES).level is None
        assert str(path) in opened and not any("secret" in name for name in opened)
    finally:
        opened.clear()
    assert "outside the zip" in finding.message
    assert finding.file.parent == path


def test_a_pack_file_cannot_list_a_map_outside(tmp_path, home, level):
    path = write_zip(tmp_path / "pack.zip", [*level, ("pack.toml", b'levels = ["../source/a.tmx"]')])
    assert "outside the zip" in refusal(path, home).message


def test_the_folders_round_a_zip_have_no_say_in_it(tmp_path, level):
    write(tmp_path / "rules.txt", "pack.zip/a.tmx")
    member = '{"name": "speed", "value": 1}'
    write(tmp_path / PROJECT, f'{{"propertyTypes": [{{"name": "Pigeon", "members": [{member}]}}]}}')
    assert [finding.rule for finding in load(tmp_path / "source/a.tmx", GAMES).findings] == ["class-default"]
    own_rules = [("rules.txt", b"rule.tmx\n../rules.txt"), ("rule.tmx", b"")]
    (loaded,) = load_pack(read_pack(write_zip(tmp_path / "pack.zip", level + own_rules)), GAMES)
    assert (loaded.path.name, loaded.findings) == ("a.tmx", [])


def test_an_endless_rule_file_is_read_only_so_far(tmp_path, level, monkeypatch):
    monkeypatch.setattr(limits, "RULE_ENTRIES", 3)
    rules = [("rules.txt", b"more.txt\nx.tmx"), ("more.txt", b"y.tmx\na.tmx")]
    assert len(read_pack(write_zip(tmp_path / "pack.zip", level + rules)).levels) == 1


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_a_zip_made_by_hand_just_works(tmp_path, system):
    folder = tmp_path / "Été"
    write_noise(folder / "art/ciél.png")
    write_block(folder / "levels", tilesets=[tag("imagelayer", tag("image", source="../art/ciél.png"))])
    members = [("Été/", b""), *members_of(folder, "Été/")]
    if system == "windows":
        members = [(name.replace("/", "\\"), data) for name, data in members]
    else:
        members += [("__MACOSX/Été/levels/._block.tmx", b"\0\5"), ("Été/.DS_Store", b"")]
        members = [(unicodedata.normalize("NFD", name), data) for name, data in members]
    # Neither system marks its names as UTF-8, so they go in under stand-ins of the same length.
    raw = [name.encode("cp437" if system == "windows" else "utf-8") for name, _ in members]
    stand_ins = [chr(ord("A") + at) * len(name) for at, name in enumerate(raw)]
    path = write_zip(tmp_path / "a.zip", zip(stand_ins, (data for _, data in members), strict=True))
    for stand_in, name in zip(stand_ins, raw, strict=True):
        path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    pack = read_pack(path)
    (loaded,) = load_pack(pack, GAMES)
    assert (pack.title, pack.id, loaded.findings) == ("Été", read_pack(folder).id, [])


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_any_compression_that_python_reads_installs(tmp_path, home, level, method):
    path = write_zip(tmp_path / "pack.zip", [*level, ("empty.txt", b"")], method)
    (loaded,) = load_pack(install_pack(path, home, GAMES).pack, GAMES)
    assert (loaded.level.duration, loaded.findings) == (1, [])


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_member_that_lies_about_its_size_is_not_unpacked(tmp_path, method):
    path = write_zip(tmp_path / "pack.zip", [("zeros", bytes(8 << 20))], method)
    path.write_bytes(patched(path.read_bytes(), 24, b"\x09\0\0\0"))
    tracemalloc.start()
    try:
        with pytest.raises(MapError, match="damaged"):
            read_bytes(path / "zeros")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 << 20


def test_a_name_in_an_unknown_code_page_is_given_as_the_cause(tmp_path, home):
    write_noise(tmp_path / "source/XXXXX.png")
    write_block(tmp_path / "source", tilesets=[tag("imagelayer", tag("image", source="герой.png"))])
    path = write_zip(tmp_path / "pack.zip", members_of(tmp_path / "source"))
    path.write_bytes(path.read_bytes().replace(b"XXXXX", "герой".encode("cp866")))
    with pytest.raises(PackError, match=r'"герой\.png" was not found, because .* unknown code page'):
        install_pack(path, home, GAMES)
