"""What holds for any edits: random ones, merged in both orders, with the real Tiled as the judge."""

import json
import random
import re
from operator import methodcaller as edit
from xml.etree import ElementTree

import pytest

from arcadegames.tiled import read_map
from tests.support.cli import run
from tests.support.merging import ENCODINGS, Level, Ref, Tile, assert_same, merge, write_sheets
from tests.support.tiled import export, write

FORMS = ["tmx", "tmj"]


def random_edits(chance, side, level):
    """Some edits, and the things that they touch."""
    new, number = f"{side}{chance.randrange(10**6)}", chance.randrange(1, 10**6)
    thing, shelf = chance.choice(["hero", "door", "bush"]), chance.choice(["Play", "Props"])
    layer, group = chance.choice(["Ground", "Walls"]), chance.choice(["map", "Scene"])
    anything, key = chance.choice([thing, shelf, layer, group]), chance.choice("abc")
    far = 9 * level.infinite
    x, y = chance.randrange(-far, 6 + far), chance.randrange(-far, 4 + far)
    tile = Tile(chance.choice(["rock", "grass", "sand"]), chance.randrange(4), chance.randrange(8))
    added = Tile(chance.choice(["ice", "lava"]), chance.randrange(4), chance.randrange(8))
    size = {"width": 16, "height": 16}
    edge = chance.choice(["left", "top", "right", "bottom"])
    # "*" stands for all of a thing.
    options = [
        ([edit("edit", thing, rotation=number % 360)], [(thing, "rotation")]),
        ([edit("edit", thing, name=new)], [(thing, "name")]),
        ([edit("edit", "door", x=number % 90 + 0.5)], [("door", "x")]),
        ([edit("edit", layer, name=new)], [(layer, "name")]),
        ([edit("set", anything, **{key: number})], [(anything, key)]),
        ([edit("set", anything, old=None)], [(anything, "old")]),
        ([edit("paint", layer, x, y, tile)], [(layer, (x, y)), (tile.tileset, side)]),
        ([edit("paint", layer, x, y, None)], [(layer, (x, y))]),
        ([edit("use", added.tileset), edit("paint", layer, x, y, added)], [(layer, (x, y))]),
        (
            [edit("use", added.tileset), edit("add", "object", new, shelf, type=side, gid=added, **size)],
            [(shelf, side)],
        ),
        ([edit("use", "rock", 8)], []),
        ([edit("use", "sand", 0)], [("sand", "*")]),
        (
            [
                edit("add", "object", new, shelf, type=side, x=number % 90),
                edit("set", thing, **{key: Ref(new)}),
            ],
            [(shelf, side), (thing, key)],
        ),
        (
            [edit("add", "layer", new, group), edit("paint", new, x, y, tile)],
            [(tile.tileset, side), ("new tile layers", "*")],
        ),
        ([edit("add", "objectgroup", new, group), edit("move", thing, new)], [(thing, "parent")]),
        ([edit("move", "bush", "Play")], [("bush", "parent"), ("Play", side)]),
        ([edit("move", "Walls", "Scene")], [("Walls", "parent")]),
        ([edit("move", "Walls", "map", 0)], [("Walls", "parent")]),
        ([edit("delete", thing)], [(thing, "*")]),
        ([edit("delete", "Ground")], [("Ground", "*")]),
        ([edit("delete", "Props")], [("Props", "*"), ("bush", "*")]),
    ]
    if not level.infinite:
        options.append(([edit("resize", **{edge: number % 3 + 1})], [("size", "*")]))
    return chance.choice(options)


def scenario(seed, overlapping=False):
    chance = random.Random(seed)
    base = Level(ENCODINGS[seed % 6], infinite=seed % 5 == 4)
    for name in chance.sample(sorted(base.parts), 4):
        base.set(name, old="x")
    edits, claims = {"ours": [], "theirs": []}, []
    for side in ["ours", "theirs"] * (10 if overlapping else 6):
        steps, wanted = random_edits(chance, side, base)
        rivals = [claim for owner, claim in claims if owner == side or not overlapping]
        if not any(a == b and (x == y or "*" in (x, y)) for a, x in wanted for b, y in rivals):
            claims += [(side, claim) for claim in wanted]
            edits[side] += steps
    return base, *edits.values()


def edited(base, edits):
    level = base.copy()
    for step in edits:
        step(level)
    return level


def with_ids_of(text, level):
    """The level, with the ids that a merge gave to its new parts, which must be unique and below the next."""
    records = [each.attrib for each in ElementTree.fromstring(text).iter()] if text[0] == "<" else []
    if not records:
        json.loads(text, object_hook=records.append)
    ids = {record["name"]: int(record["id"]) for record in records if "id" in record}
    for role in level.next:
        level.next[role] = int(re.search(rf"next{role}id\D+(\d+)", text)[1])
        parts = [part for part in level.parts.values() if (part.kind == "object") == (role == "object")]
        for part in parts:
            if part.id > 5 - 2 * (role == "object"):
                part.id = ids[part.fields["name"]]
        assert len({part.id for part in parts}) == len(parts)
        assert max(part.id for part in parts) < level.next[role]
    first = Level()
    for name, part in level.parts.items():  # Of two newcomers to one place, either may lie on top.
        new = [each for each in part.inside if name not in first.parts or each not in first[name].inside]
        in_order = iter(sorted(new, key=lambda each: list(ids).index(level[each].fields["name"])))
        part.inside = [next(in_order) if each in new else each for each in part.inside]
    return level


@pytest.mark.parametrize("form", FORMS)
def test_separate_edits_all_survive_in_either_order(tmp_path, form):
    write_sheets(tmp_path)
    for seed in range(18):
        base, first, second = scenario(seed)
        for ours, theirs in ((first, second), (second, first)):
            merged = merge(tmp_path, *(edited(base, edits).text(form) for edits in ([], ours, theirs)))
            assert merged.code == 0, (seed, merged.err)
            assert_same(merged.text, with_ids_of(merged.text, edited(base, ours + theirs)).text(form))


@pytest.mark.parametrize("form", FORMS)
def test_any_choice_between_clashing_edits_gives_a_map_that_opens(tmp_path, form):
    write_sheets(tmp_path)
    clashes = 0
    for seed in range(12):
        base, *sides = scenario(seed, overlapping=True)
        merged = merge(tmp_path, *(edited(base, edits).text(form) for edits in ([], *sides)))
        assert merged.code == (": clash 1: " in merged.err), seed
        clashes += merged.code
        path = write(tmp_path / f"map.{form}", merged.text)
        assert not read_map(path).faults, seed
        while listed := run("settle", path, "--format", "json").json["clashes"]:
            choice = random.Random(listed[0]["message"]).choice(listed[0]["choices"])
            assert run("settle", path, listed[0]["number"], "--keep", choice).code == 0
            assert not read_map(path).faults, seed
        assert "lash" not in path.read_text()
    assert clashes > 5


@pytest.mark.parametrize(("form", "seed"), [("tmx", 0), ("tmx", 9), ("tmj", 3), ("tmj", 24)])
def test_a_merge_of_what_tiled_saved_is_what_tiled_would_save(tmp_path, form, seed):
    def saved(text, suffix):
        return export(write(tmp_path / f"in.{suffix}", text), tmp_path / f"out.{form}").read_text()

    write_sheets(tmp_path)
    base, *sides = scenario(seed)
    merged = merge(tmp_path, *(saved(edited(base, edits).text("tmx"), "tmx") for edits in ([], *sides)))
    assert merged.code == 0
    assert saved(merged.text, form) == merged.text
