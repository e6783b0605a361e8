"""Art that is flattened for play gives the painter's picture from few pixels."""

from dataclasses import replace

import pytest

from arcadegames.tiled import paint, paint_for_play
from tests.support.tiled import (
    SHEET,
    differing_pixels,
    layer,
    obj,
    objects,
    prop,
    read,
    tag,
    tileset,
    write_noise,
)


def flickering(*tile_ids):
    frames = [tag("frame", tileid=each, duration=100 * (index + 1)) for index, each in enumerate(tile_ids)]
    return tileset(tag("tile", tag("animation", *frames), id=0), image="glass.png")


@pytest.fixture
def folder(tmp_path):
    write_noise(tmp_path / "glass.png", mode="RGBA")
    return tmp_path


def shown(flattened, seconds):
    image = flattened.backdrop.copy()
    for each in flattened.behind + flattened.front:
        image.alpha_composite(each.frames[each.frame_at(seconds)], (each.x, each.y))
    return image


def test_still_art_is_all_backdrop(folder):
    tiled_map = read(folder, SHEET, layer([1, 2]), objects(obj(gid=3)))
    flattened = paint_for_play(tiled_map)
    assert (flattened.backdrop, flattened.behind, flattened.front) == (paint(tiled_map), [], [])


def test_equal_animated_tiles_share_their_frames_and_keep_time(folder):
    first, second = paint_for_play(read(folder, flickering(1, 2), layer([1, 0, 1]))).behind
    assert ((first.x, second.x), first.frames is second.frames) == ((0, 32), True)
    assert [first.frame_at(seconds) for seconds in (0, 0.099, 0.1, 0.299, 0.3, 30.1)] == [0, 0, 1, 1, 0, 1]


def test_art_over_an_animation_is_cut_down_to_the_overlap(folder):
    flattened = paint_for_play(read(folder, flickering(1, 2), layer([1]), objects(obj(gid=4, x=10, y=28))))
    assert [each.box for each in flattened.behind] == [(0, 0, 16, 16), (10, 12, 16, 16)]


@pytest.mark.parametrize("foreground", ["true", "false"])
def test_every_moment_looks_as_the_painter_would_draw_it(folder, foreground):
    art = [
        layer([4] * 16),
        layer([1, 4, 1, 0, 0, 1]),
        objects(obj(gid=4, x=8, y=24), obj(gid=1, x=12, y=27, rotation=20), obj(gid=1, x=-5, y=70)),
        tag(
            "group",
            layer([0, 1, 4], offsetx=3),
            tag("imagelayer", tag("image", source="glass.png")),
            prop("foreground", foreground),
        ),
    ]
    flattened = paint_for_play(read(folder, flickering(1, 2), *art))
    for seconds, tile_id in ((0, 1), (0.2, 2)):
        assert (
            differing_pixels(shown(flattened, seconds), paint(read(folder, flickering(tile_id), *art))) == 0
        )


@pytest.mark.parametrize(
    "marked", [prop("foreground", "true", "bool"), prop(" Foreground ", "True"), prop("fore_ground", "yes")]
)
def test_a_groups_foreground_is_inherited_unless_a_layer_says_no(folder, marked):
    group = tag("group", marked, layer([0, 1]), layer([2], prop("foreground", "false", "bool")))
    flattened = paint_for_play(read(folder, SHEET, group))
    assert ([each.box for each in flattened.front], flattened.backdrop.getbbox()) == (
        [(16, 0, 32, 16)],
        (0, 0, 16, 16),
    )


@pytest.mark.parametrize("foreground", ["true", "false"])
def test_separate_layers_and_objects_keep_their_order_and_can_be_left_out(folder, foreground):
    def art(*names):
        door = [layer([2, 2, 0, 0, 2], name="door", offsetx=5)] if "door" in names else []
        key = [obj(gid=3, x=8, y=20, name="key")] if "key" in names else []
        things = objects(obj(gid=4, x=2, y=18), *key, obj(gid=1, x=12, y=24))
        group = tag("group", prop("foreground", foreground), layer([1] * 6), *door, things, layer([0, 4]))
        return read(folder, tileset(image="glass.png"), group)

    flattened = paint_for_play(art("door", "key"), owner_of=lambda part: {part.name} & {"door", "key"})
    for names in ((), ("door",), ("key",), ("door", "key")):
        stamps = flattened.behind + flattened.front
        kept = [each for each in stamps if set(each.owner) <= set(names)]
        assert differing_pixels(shown(replace(flattened, behind=kept, front=[]), 0), paint(art(*names))) == 0


def test_a_wide_foreground_is_cut_into_pieces(folder):
    wide = layer([1] * 50, prop("foreground", "true"), width=50)
    widths = [each.frames[0].width for each in paint_for_play(read(folder, SHEET, wide, width=50)).front]
    assert (sum(widths), max(widths) <= 512) == (800, True)
