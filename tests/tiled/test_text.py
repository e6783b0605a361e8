"""Text objects are drawn where Tiled draws them, and what cannot be is noted."""

import json

import pytest
from PIL import Image, ImageChops

from arcadegames.tiled import paint, paint_for_play, read_map, stamp
from arcadegames.tiled.fonts import font_of, liberation_font
from tests.support.tiled import SHEET, obj, objects, prop, rasterize, read, summary, tag, write, write_map

SIZE = {"width": 16, "height": 10}
FOX = "The quick brown fox jumps over the well-known lazy dog"


def text(words="Hello", box=(), **settings):
    written = tag("text", **settings).replace("/>", f">{words}</text>")
    return obj(written, **{"x": 40, "y": 20, "width": 150, "height": 100, **dict(box)})


def drawn(folder, *things, **layer):
    return paint(read(folder, SHEET, objects(*things, **layer), **SIZE))


def notes(folder, *things):
    tiled_map = read(folder, objects(*things), **SIZE)
    assert tiled_map.faults == ()
    assert all(note.rule == "ignored-setting" and note.help for note in tiled_map.notes)
    return [note.message for note in tiled_map.notes]


def ink(picture):
    return sum(level * count for level, count in enumerate(picture.getchannel("A").histogram())) / 255


def test_text_lies_where_tiled_draws_it(tmp_path):
    samples = [
        text("Hello World"),
        text(FOX, wrap=1, halign="center", valign="center"),
        text(FOX, wrap=1, halign="right", valign="bottom", italic=1),
        text(FOX, wrap=1, halign="justify"),
        text(f"{FOX}\n2\n3\n4\n5\n6\n7", valign="center"),
        text("Égypt", pixelsize=40, bold=1, underline=1),
        text("Unbreakablewords", wrap=1, pixelsize=24, fontfamily="Liberation Mono"),
        text("Жук Ωmega", pixelsize=24, fontfamily="Liberation Serif", strikeout=1),
        text("AVATAR To", pixelsize=24),
        text("AVATAR To", pixelsize=24, kerning=0),
        text("Turned text", {"rotation": 30}, pixelsize=24),
        text("Down", {"rotation": 90}, pixelsize=24),
    ]
    placed = [each.replace('y="20"', f'y="{20 + 130 * index}"') for index, each in enumerate(samples)]
    path = write_map(tmp_path, objects(*placed), width=14, height=100)
    pictures = paint(read_map(path)), rasterize(path, tmp_path, text=True)
    for index, sample in enumerate(samples):
        ours, tileds = (each.crop((0, 130 * index, 224, 130 * index + 130)) for each in pictures)
        assert ours.getbbox() == pytest.approx(tileds.getbbox(), abs=4), sample
        assert ink(ours) == pytest.approx(ink(tileds), rel=0.15), sample


def test_each_style_changes_the_picture(tmp_path):
    styles = [{}, {"bold": 1}, {"italic": 1}, {"underline": 1}, {"strikeout": 1}, {"fontfamily": "serif"}]
    assert len({drawn(tmp_path, text(**style)).tobytes() for style in styles}) == len(styles)


def test_json_and_a_template_give_the_same_text(tmp_path):
    expected = drawn(tmp_path, text(FOX, wrap=1, pixelsize=20, color="#ff8800", halign="right"))
    settings = {"text": FOX, "wrap": True, "pixelsize": 20, "color": "#ff8800", "halign": "right"}
    write(tmp_path / "a.tj", json.dumps({"object": {"width": 150, "height": 100, "text": settings}}))
    assert drawn(tmp_path, obj(template="a.tj", x=40, y=20)) == expected
    assert drawn(tmp_path, text("Own", {"template": "a.tj"})) == drawn(tmp_path, text("Own"))


def test_colour_tint_and_opacities_multiply(tmp_path):
    block = text("█", {"opacity": 0.5}, pixelsize=40, color="#ccff8040")
    assert drawn(tmp_path, block, tintcolor="#80ffff", opacity=0.5).getpixel((50, 40)) == (128, 128, 64, 51)


def test_text_takes_its_turn_among_tile_objects(tmp_path):
    block, tile = text("█", pixelsize=40, color="#ff0000"), obj(gid=1, x=44, y=50)
    assert drawn(tmp_path, tile, block, draworder="index").getpixel((50, 40)) == (255, 0, 0, 255)
    assert drawn(tmp_path, tile, block).getpixel((50, 40)) == drawn(tmp_path, tile).getpixel((50, 40))


def test_every_painter_draws_text_unless_it_is_skipped(tmp_path):
    tiled_map = read(tmp_path, objects(prop("foreground", "true"), text(pixelsize=40)), **SIZE)
    whole, front = paint(tiled_map), Image.new("RGBA", (256, 160))
    for each in paint_for_play(tiled_map).front:
        front.alpha_composite(each.frames[0], (each.x, each.y))
    assert ImageChops.difference(front, whole).getbbox() is None
    assert ink(paint(tiled_map, lambda _: False, (128, 80))) == pytest.approx(ink(whole) / 4, rel=0.1)
    assert ink(whole) > 300
    assert paint(tiled_map, lambda _: True).getbbox() is stamp(tiled_map.objects[0]) is None


def test_hidden_text_is_neither_drawn_nor_noted(tmp_path):
    hidden = text("鼠", {"visible": 0}, fontfamily="Papyrus")
    assert (drawn(tmp_path, hidden).getbbox(), notes(tmp_path, hidden)) == (None, [])


def test_a_font_that_is_not_here_is_one_note_and_has_a_stand_in(tmp_path):
    typed = [text(box={"id": number}, fontfamily="Courier New") for number in (1, 2)]
    assert notes(tmp_path, *typed) == [
        'the game has no font "Courier New", and draws Liberation Mono instead'
    ]
    assert drawn(tmp_path, typed[0]) == drawn(tmp_path, text(fontfamily="monospace"))


@pytest.mark.parametrize(
    ("written", "told"),
    [
        (text("Café Жук Ω\tx\u200d", fontfamily="Liberation Sans"), []),
        (text("Rat 鼠鼠 🐀"), ['the game\'s font lacks the letters "鼠🐀", and draws boxes']),
        (text("שלום"), ["text that runs from right to left is drawn from left to right"]),
        (
            text(FOX),
            ['the text "The quick brown fox jumps" does not fit its box in the game\'s font, and is cut off'],
        ),
        (
            text("a\nb", {"height": 20}),
            ['the text "a b" does not fit its box in the game\'s font, and is cut off'],
        ),
        (text("Hello World", {"width": 82, "height": 19}, wrap=1), []),
    ],
)
def test_what_will_not_look_as_it_does_in_tiled_is_noted(tmp_path, written, told):
    assert notes(tmp_path, written) == told


@pytest.mark.parametrize(
    ("written", "is_met"), [(text(fontfamily="Papyrus"), False), (text("鼠"), True), (text(FOX), True)]
)
def test_a_player_meets_the_difference_only_if_the_text_cannot_be_read(tmp_path, written, is_met):
    assert [note.is_met_in_play for note in read(tmp_path, objects(written), **SIZE).notes] == [is_met]


def test_a_setting_that_cannot_be_read_is_noted_and_the_rest_hold(tmp_path):
    tiled_map = read(tmp_path, objects(text(pixelsize="big", bold=1)), **SIZE)
    (note,) = tiled_map.notes
    assert (summary(note)[:3], tiled_map.faults) == (("ignored-setting", "map.tmx", 4), ())
    assert paint(tiled_map) == drawn(tmp_path, text(bold=1))


@pytest.mark.parametrize("huge", [text("x" * 40_000), text(pixelsize=9_000_000)], ids=["long", "large"])
def test_text_past_the_limit_is_noted_and_loses_only_itself(tmp_path, huge):
    small = text(box={"id": 2})
    assert notes(tmp_path, huge, small) == [
        "the map has too much text, or text that is too large, so some is not drawn"
    ]
    assert drawn(tmp_path, huge, small) == drawn(tmp_path, small)


def test_a_huge_box_costs_no_more_than_the_map(tmp_path):
    vast = {"x": -4_999_900, "width": 10_000_000, "height": 10_000_000}
    assert drawn(tmp_path, text("██", vast, halign="center", pixelsize=300)).getpixel((90, 150)) == (
        0,
        0,
        0,
        255,
    )


@pytest.mark.parametrize(("words", "family"), [("Café\nouvert", "Fredoka One"), ("Жук", "Liberation Sans")])
def test_text_is_set_in_the_games_own_font_if_that_has_its_letters(words, family, tmp_path):
    sign = text(words, fontfamily="Fredoka One")
    (found,) = read(tmp_path, objects(sign), **SIZE).objects
    assert (font_of(found.text, 20).getname()[0], notes(tmp_path, sign)) == (family, [])


def test_the_fonts_are_found_by_face_and_style():
    assert liberation_font(20, bold=True).getname() == ("Liberation Sans", "Bold")
    assert liberation_font(20, "Serif", bold=True, italic=True).getname() == (
        "Liberation Serif",
        "Bold Italic",
    )
