"""`diff` against a revision of the real git."""

import shutil

import pytest
from PIL import Image

from tests.drawing.own_art import replacing
from tests.support.cli import run
from tests.support.git import ALONE, commit, git
from tests.support.maps import point, write_block
from tests.support.packs import snapshot
from tests.support.tiled import tag, tileset, write, write_noise


def write_bird(folder, speed, sheet="../art/a.tsx"):
    bird = point("Pigeon", 0, 0, speed=speed).replace('id="#"', 'gid="1"').replace("<point/>", "")
    write(folder / "templates/bird.tx", tag("template", tag("tileset", firstgid=1, source=sheet), bird))


@pytest.fixture
def team(tmp_path):
    """A map reaches its image through a template and then a tileset."""
    folder = tmp_path / "our team"
    write_noise(folder / "art/é.png")
    write(folder / "art/a.tsx", tileset(image="é.png"))
    write_bird(folder, 100)
    bird = tag("object", id="#", template="../templates/bird.tx", x=50, y=50)
    write_block(folder / "maps", pigeon=bird, duration=1, file="a.tmx")
    write_block(folder / "maps", duration=2, file="b.tmx")
    return folder


def told(folder, *arguments):
    report = run("diff", "--format", "json", *arguments, cwd=folder, env=ALONE).json
    return {
        each["path"]: [change["text"] for change in each["changes"]] or each["status"]
        for each in report["maps"]
    }


def test_only_the_replaced_sprite_that_was_painted_again_is_told(team):
    for name in ("ray", "pie"):
        Image.new("RGB", (4, 4), "red").save(team / f"maps/{name}.png")
    replacing(team / "maps/b.tmx", own_sprites={"dropping": "ray.png", "pizza": "pie.png"})
    commit(team)
    Image.new("RGB", (4, 4), "blue").save(team / "maps/ray.png")
    assert told(team) == {"maps/b.tmx": ["the map: own_sprites.dropping changed, through ray.png"]}


def test_a_new_cover_is_a_change(team):
    write(team / "maps/pack.toml", 'title = "Rain"')
    write_noise(team / "maps/cover.png")
    commit(team)
    assert run("diff", "--exit-code", cwd=team, env=ALONE).code == 0
    Image.new("RGB", (3, 2)).save(team / "maps/cover.png")
    assert "the pack: cover changed" in run("diff", cwd=team, env=ALONE).out


def test_a_level_changed_through_a_template_is_told_and_nothing_is_touched(team):
    commit(team)
    assert told(team) == {}
    write_bird(team, 150)
    before = snapshot(team)
    change = ["Pigeon 2: speed from 100 to 150, through bird.tx"]
    assert told(team) == {"maps/a.tmx": change}
    assert told(team / "maps", "a.tmx") == {"a.tmx": change}
    assert snapshot(team) == before
    commit(team)
    assert (told(team), told(team, "--against", "HEAD~1")) == ({}, {"maps/a.tmx": change})


def test_levels_that_came_and_went_are_told_and_rule_maps_are_not(team):
    write(team / "maps/rules.txt", "rule.tmx")
    write(team / "maps/rule.tmx", "")
    commit(team)
    (team / "maps/b.tmx").unlink()
    write_block(team / "maps/deep", duration=3)
    assert told(team) == {"maps/b.tmx": "removed", "maps/deep/block.tmx": "added"}
    assert told(team, "maps/b.tmx") == {"maps/b.tmx": "removed"}
    shutil.rmtree(team / "maps")
    assert set(told(team, "maps").values()) == {"removed"}


def test_a_tileset_that_was_deleted_or_never_committed_is_told(team):
    commit(team)
    (team / "art/é.png").rename(team / "elsewhere.png")
    assert told(team) == {"maps/a.tmx": ['the map: broken: the image "é.png" was not found']}
    commit(team)
    (team / "elsewhere.png").rename(team / "art/é.png")
    assert told(team) == {"maps/a.tmx": ['the map: mended: the image "é.png" was not found']}


@pytest.mark.parametrize("where", ["ignored", "outside"])
def test_art_that_git_does_not_keep_is_named_as_not_compared(team, where):
    if where == "ignored":
        write(team / ".gitignore", "art/")
    else:
        shutil.move(team / "art", team.parent / "art")
        write_bird(team, 100, "../../art/a.tsx")
    commit(team)
    assert told(team) == {}
    said = run("diff", cwd=team, env=ALONE).out
    assert ("no change" in said, "art/a.tsx and " in said) == (False, True)


def test_a_template_that_changed_in_a_submodule_is_told(team):
    commit(team / "templates")
    commit(team)
    assert run("diff", cwd=team, env=ALONE).out == "2 levels: no change\n"
    write_bird(team, 150)
    commit(team / "templates")
    assert told(team) == {"maps/a.tmx": ["Pigeon 2: speed from 100 to 150, through bird.tx"]}


def test_a_symbolic_link_that_leads_elsewhere_is_told(team):
    for name, speed in (("slow", 100), ("fast", 150)):
        write_bird(team, speed)
        (team / "templates").rename(team / name)
    (team / "templates").symlink_to("slow")
    commit(team)
    (team / "templates").unlink()
    (team / "templates").symlink_to("fast")
    assert told(team) == {"maps/a.tmx": ["Pigeon 2: speed from 100 to 150, through bird.tx"]}


def test_an_edit_that_a_lost_template_hides_is_told(team):
    (team / "templates/bird.tx").unlink()
    commit(team)
    write(team / "maps/a.tmx", (team / "maps/a.tmx").read_text().replace('x="50"', 'x="90"'))
    assert told(team) == {"maps/a.tmx": ["the map: edited, and still cannot be read"]}


def test_a_clone_with_windows_line_endings_is_no_change(team, tmp_path):
    commit(team)
    git(tmp_path, "clone", "--config", "core.autocrlf=true", team, "clone")
    assert b"\r\n" in (tmp_path / "clone/maps/a.tmx").read_bytes()
    assert told(tmp_path / "clone") == {}


@pytest.mark.parametrize("revision", ["nowhere", "--output=written"])
def test_an_unknown_revision_is_wrong_usage(team, revision):
    commit(team)
    ran = run("diff", f"--against={revision}", cwd=team, env=ALONE)
    assert (ran.code, f'no revision "{revision}"' in ran.err, git(team, "status", "--short")) == (2, True, "")
