"""The canvas's own drawing, some of which software OpenGL does in a way of its own."""

import pytest
from PIL import Image

from arcadegames.app.window import MENU_BACKDROP
from arcadegames.drawing.images import asset
from arcadegames.drawing.level_art import still_picture
from arcadegames.engine.geometry import Point
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.ui import atlas
from arcadegames.ui.level_art import LevelArt
from arcadegames.ui.pictures import Picture
from tests.support.maps import write_mine
from tests.support.pixels import difference, extent
from tests.support.tiled import obj, objects, prop, tileset, write_noise


def drawn(window, draw, size=(1200, 800), **space):
    framebuffer = window.ctx.framebuffer(color_attachments=[atlas.texture(window.ctx, size)])
    with framebuffer.activate(), window.world.space(1200, 800, **space) as canvas:
        draw(canvas)
    return Image.frombytes("RGB", size, framebuffer.read(components=3), "raw", "RGB", 0, -1)


@pytest.mark.parametrize("size", [(1200, 800), (690, 460), (1620, 1080)])
@pytest.mark.parametrize("shift", [Point(0, 0), Point(-7.3, 5.2)])
def test_a_backdrop_is_the_same_copied_as_shaded(player, size, shift):
    texture = player.window.menu_backdrop
    _, copied, shaded = (  # Mesa takes its quick way from the second frame on.
        drawn(player.window, lambda canvas: canvas.fill(texture), size, shift=shift, shade=shade)
        for shade in (1, 1, 0.999)
    )
    assert difference(copied, shaded) < 1
    assert (difference(copied, asset(MENU_BACKDROP).resize(size)) < 1.5) == (shift == (0, 0))


def test_a_picture_keeps_its_place_and_tint_though_its_clear_rim_is_left_out(player):
    image = Image.new("RGBA", (100, 60))
    image.paste("white", (60, 10, 90, 30))
    picture = Picture(image)

    def draw(canvas):
        canvas.draw(picture, 100, 100, tint="#ff0000")
        canvas.draw(picture, 300, 100, tint="#00ff00", mirror=True)
        canvas.draw(picture, 500, 100, tint="#0000ff", angle=90)

    found = drawn(player.window, draw)
    assert extent(found, "#ff0000") == (110, 80, 140, 100)
    assert extent(found, "#00ff00") == (260, 80, 290, 100)
    assert extent(found, "#0000ff") == (500, 110, 520, 140)


def test_a_frame_of_more_pictures_than_the_atlas_holds_is_drawn_whole(player):
    colors = [(40 * number, 200, 250 - 40 * number) for number in range(6)]
    pictures = [Picture(Image.new("RGBA", (1400, 1400), color)) for color in colors]

    def draw(canvas):
        for number, picture in enumerate(pictures):
            canvas.draw(picture, 400 + 150 * number, 400, size=(800, 800))

    found = drawn(player.window, draw)
    assert [found.getpixel((75 + 150 * number, 400)) for number in range(6)] == colors


@pytest.mark.parametrize("mode", ["add", "multiply", "overlay", "color-dodge"])
def test_a_blended_foreground_is_drawn_as_the_preview_paints_it(player, tmp_path, mode):
    write_noise(tmp_path / "glass.png", (200, 200), "RGBA")
    panes = (obj(id=900 + at, gid=1, x=at, y=at + 150) for at in (-50, 100, 200))
    art = (
        tileset(image="glass.png", tilewidth=200, tileheight=200),
        objects(prop("foreground", "true"), *panes, mode=mode, opacity=0.8),
    )
    level = load(write_mine(tmp_path, tilesets=art, size=(1200, 800)), GAMES).level
    level_art, expected = LevelArt(level), still_picture(level).convert("RGB").crop((0, 0, 400, 400))

    def draw(canvas):
        canvas.fill(level_art.backdrop(canvas))
        level_art.draw_stamps(canvas, level_art.front, 0, lambda _schedule: 1)

    assert difference(drawn(player.window, draw).crop((0, 0, 400, 400)), expected) < 0.5
    dimmed = expected.point(lambda level: level / 2)
    assert difference(drawn(player.window, draw, shade=0.5).crop((0, 0, 400, 400)), dimmed) < 1
