"""Layers are blended as Tiled 1.12 blends them."""

import pytest
from PIL import Image

from arcadegames.tiled import paint, paint_for_play, read_map
from tests.support.tiled import (
    SHEET,
    differing_pixels,
    layer,
    obj,
    objects,
    prop,
    rasterize,
    read,
    tag,
    tileset,
    write_map,
    write_noise,
)

ORANGE, BLUE = (200, 100, 50, 255), (60, 160, 220, 255)
# What Tiled 1.12.1 draws for BLUE on ORANGE, at an opacity of 1 and of 0.5.
DRAWN = {
    "add": ((255, 255, 255), (227, 177, 152)),
    "multiply": ((47, 63, 43), (124, 81, 47)),
    "screen": ((213, 197, 227), (206, 148, 138)),
    "overlay": ((171, 125, 86), (185, 113, 68)),
    "darken": ((60, 100, 50), (130, 100, 50)),
    "lighten": ((200, 160, 220), (200, 130, 135)),
    "color-dodge": ((255, 255, 255), (227, 177, 152)),
    "color-burn": ((21, 8, 17), (111, 54, 34)),
    "hard-light": ((94, 140, 199), (147, 120, 124)),
    "soft-light": ((177, 115, 96), (189, 108, 73)),
    "difference": ((140, 60, 170), (170, 80, 110)),
    "exclusion": ((166, 135, 184), (183, 117, 117)),
}


def two_colours(folder):
    image = Image.new("RGBA", (32, 16), ORANGE)
    image.paste(BLUE, (16, 0, 32, 16))
    image.save(folder / "two.png")
    return tileset(image="two.png")


@pytest.mark.parametrize("mode", DRAWN)
def test_each_mode_gives_tileds_colour_and_shows_as_it_is_over_nothing(tmp_path, mode):
    blended = layer([2, 0, 2], mode=mode), layer([0, 2], mode=mode, opacity=0.5)
    picture = paint(read(tmp_path, two_colours(tmp_path), layer([1, 1]), *blended))
    for x, expected in zip((0, 16, 32), (*DRAWN[mode], BLUE[:3]), strict=True):
        assert picture.getpixel((x, 0)) == pytest.approx((*expected, 255), abs=2)


def test_a_groups_mode_and_an_unknown_one_change_nothing(tmp_path):
    over = tag("group", layer([2]), mode="multiply"), layer([0, 2], mode="glow")
    picture = paint(read(tmp_path, two_colours(tmp_path), layer([1, 1]), *over))
    assert picture.getpixel((0, 0)) == picture.getpixel((16, 0)) == BLUE


def scene(folder, mode, *properties):
    write_noise(folder / "glass.png", mode="RGBA")
    return (
        SHEET,
        tileset(image="glass.png", firstgid=5),
        layer([1, 2, 3, 0] * 3),
        layer([5, 4, 6, 7], *properties, mode=mode, opacity=0.6),
        objects(*properties, obj(gid=8, x=0, y=32), obj(gid=2, x=8, y=36), mode=mode),
        tag("imagelayer", *properties, tag("image", source="glass.png"), mode=mode, offsetx=32, offsety=32),
    )


def test_tiles_objects_and_images_match_tiled(tmp_path):
    path = write_map(tmp_path, *scene(tmp_path, "multiply"))
    multiplied = rasterize(path, tmp_path)
    if multiplied == rasterize(write_map(tmp_path, *scene(tmp_path, "normal")), tmp_path):
        pytest.skip("blend modes need Tiled 1.12")
    for mode in DRAWN:
        path = write_map(tmp_path, *scene(tmp_path, mode))
        assert differing_pixels(paint(read_map(path)), rasterize(path, tmp_path)) <= 10, mode


@pytest.mark.parametrize("foreground", ["true", "false"])
def test_art_for_play_is_blended_with_whatever_the_game_puts_beneath_it(tmp_path, foreground):
    parts = scene(tmp_path, "overlay", prop("foreground", foreground))
    flattened = paint_for_play(read(tmp_path, *parts))
    ground = write_noise(tmp_path / "ground.png", (64, 64))
    ground.alpha_composite(flattened.backdrop)
    for each in flattened.behind + flattened.front:
        each.draw_on(ground)
    on_ground = read(tmp_path, tag("imagelayer", tag("image", source="ground.png")), *parts)
    assert differing_pixels(ground, paint(on_ground)) == 0


def test_a_blend_over_still_art_is_all_backdrop(tmp_path):
    tiled_map = read(tmp_path, SHEET, layer([1] * 16), layer([2] * 16, mode="screen", offsetx=5))
    flattened = paint_for_play(tiled_map)
    assert (flattened.backdrop, flattened.behind) == (paint(tiled_map), [])
