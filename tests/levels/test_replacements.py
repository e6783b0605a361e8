"""A map's `own_sprites` and `own_sounds`."""

import zipfile

import pytest
from PIL import Image

from arcadegames.app.workbench.watcher import Watcher
from arcadegames.drawing.level_art import still_picture
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.ui.audio import Audio, Sound
from tests.drawing.own_art import replacing, write_beep
from tests.support.cli import run
from tests.support.maps import box, write_beach, write_block, write_mine
from tests.support.tiled import export, write

GREEN = (0, 255, 0, 255)


@pytest.fixture
def street(tmp_path):
    Image.new("RGBA", (6, 8), GREEN).save(tmp_path / "ray.png")
    write_beep(tmp_path / "zap.wav")
    return replacing(
        write_block(tmp_path), own_sprites={"Dropping": "ray.png"}, own_sounds={"drop": "zap.wav"}
    )


def own_files(path):
    loaded = load(path, GAMES)
    assert loaded.findings == []
    return {built_in.name: own.file.name for built_in, own in loaded.level.replacements.items()}


def test_they_are_read_from_xml_and_json_and_change_nothing_in_play(street, tmp_path):
    assert own_files(street) == {"dropping.png": "ray.png", "drop.wav": "zap.wav"}
    assert load(street, GAMES).level == load(write_block(tmp_path, file="plain.tmx"), GAMES).level
    assert own_files(export(street, tmp_path / "block.tmj")) == own_files(street)


def test_a_picture_in_the_sprites_proportions_is_cut_and_any_other_fills_every_cell(tmp_path):
    strip = Image.new("RGBA", (24, 4), GREEN)
    strip.paste("red", (8, 0, 16, 4))
    for picture, reds in ((strip, [0, 255, 0]), (Image.new("RGBA", (5, 5), "red"), [255] * 3)):
        picture.save(tmp_path / "goo.png")
        level = load(replacing(write_block(tmp_path), own_sprites={"splats": "goo.png"}), GAMES).level
        cells = SpriteFile.of(level, "splats").cells(3)
        assert [(cell.size, cell.getpixel((40, 20))[0]) for cell in cells] == [
            ((80, 40), red) for red in reds
        ]


def test_a_picture_is_as_large_as_the_drawing_that_it_replaces(tmp_path):
    Image.new("RGBA", (128, 128), GREEN).save(tmp_path / "ball.png")
    level = load(replacing(write_beach(tmp_path), own_sprites={"apple": "ball.png"}), GAMES).level
    apple = SpriteFile.of(level, "apple")
    assert apple.cells()[0].getbbox() == pytest.approx(apple._replace(own=None).cells()[0].getbbox(), abs=3)


@pytest.mark.parametrize(("width", "rules"), [(8, ["bad-replacement"]), (48, [])])
def test_one_picture_cannot_stand_for_candies_of_every_colour(tmp_path, width, rules):
    Image.new("RGBA", (width, 8), GREEN).save(tmp_path / "gems.png")
    loaded = load(replacing(write_mine(tmp_path), own_sprites={"candies": "gems.png"}), GAMES)
    assert [finding.rule for finding in loaded.findings] == rules


def test_what_is_painted_into_the_backdrop_is_replaced_too(tmp_path):
    Image.new("RGBA", (8, 8), GREEN).save(tmp_path / "green.png")
    path = write_mine(tmp_path, box("Wall", 40, 40, 80, 80), box("Conveyor", 400, 40, 120, 80))
    replacing(path, own_sprites={"wall": "green.png", "conveyor": "green.png"})
    picture = still_picture(load(path, GAMES).level)
    assert [picture.getpixel(at) for at in ((80, 80), (460, 80))] == [GREEN, GREEN]


@pytest.mark.parametrize(
    ("owner", "name", "file", "told"),
    [
        ("own_sprites", "droping", "ray.png", 'did you mean "dropping"?'),
        ("own_sprites", "apple", "ray.png", "nothing that this game has"),
        ("own_sprites", "dropping", "gone.png", "gone.png"),
        ("own_sprites", "dropping", "RAY.png", "letter case"),
        ("own_sprites", "dropping", "zap.wav", "zap.wav"),
        ("own_sounds", "drop", "ray.png", "ray.png"),
    ],
)
def test_a_bad_name_or_file_fails_validate_and_the_level_plays_without_it(street, owner, name, file, told):
    loaded = load(replacing(write_block(street.parent), **{owner: {name: file}}), GAMES)
    (finding,) = loaded.findings
    assert (finding.rule, finding.severity, loaded.level.replacements) == ("bad-replacement", "error", {})
    assert told in f"{finding.message}; {finding.help}"


def test_a_property_of_another_type_is_told_the_type_that_it_needs(tmp_path):
    loaded = load(write_block(tmp_path, own_sprites="ray.png"), GAMES)
    assert loaded.level and "BlockSprites" in loaded.findings[0].help


def test_a_pack_holds_the_files_and_plays_with_them(street, tmp_path):
    write(tmp_path / "pack.toml", 'title = "Rays"\nauthor = "A"\nversion = "1"\n')
    assert run("pack", tmp_path, "-o", tmp_path / "rays.zip", "-j", 1).code == 0
    with zipfile.ZipFile(tmp_path / "rays.zip") as zipped:
        (member,) = (name for name in zipped.namelist() if name.endswith(".tmx"))
    assert own_files(tmp_path / "rays.zip" / member) == own_files(street)


def test_watch_shows_a_picture_that_is_painted_again(street):
    loaded = load(street, GAMES)
    watcher = Watcher(loaded)
    assert SpriteFile.of(loaded.level, "dropping").cells()[0].getpixel((24, 32)) == GREEN
    Image.new("RGBA", (3, 4), "red").save(street.with_name("ray.png"))
    saved = watcher.poll() or watcher.poll()
    assert SpriteFile.of(saved.level, "dropping").cells()[0].getpixel((24, 32)) == (255, 0, 0, 255)


def test_diff_tells_a_new_picture_under_the_same_name(street, tmp_path):
    other = replacing(write_block(tmp_path / "new"), own_sprites={"Dropping": "ray.png"})
    Image.new("RGBA", (6, 8), "red").save(other.with_name("ray.png"))
    told = run("diff", street, other).out
    assert "own_sprites.Dropping" in told and "own_sounds.drop" in told


def test_the_mixer_plays_the_maps_sound_and_falls_back_if_the_file_goes(street):
    def heard(level):
        audio = Audio()
        audio.set_volumes(0, 1)
        audio.play(Sound(level.assets.sound("drop"), in_tune=True).on(level))
        return audio.mix(2000)

    own, spoilt = (load(street, GAMES).level for _ in range(2))
    usual = heard(load(write_block(street.parent, file="plain.tmx"), GAMES).level)
    assert any(heard(own)) and heard(own) != usual
    street.with_name("zap.wav").unlink()
    assert heard(spoilt) == usual
