import pytest
from PIL import Image, ImageDraw

from arcadegames.drawing.lettering import line_width, write_line
from arcadegames.tiled.fonts import display_font, liberation_font


def written(text):
    image = Image.new("RGB", (300, 40))
    write_line(ImageDraw.Draw(image), text, 0, 30, 24, "white")
    return image.tobytes()


@pytest.mark.parametrize("word", ["Женя", "Ωμέγα", "Dvořák"])
def test_a_word_that_the_display_face_cannot_spell_falls_back_whole_and_alone(word):
    own, fallback = display_font(24).getlength("wins"), liberation_font(24, bold=True).getlength(word)
    assert line_width(f"{word} wins", 24) == pytest.approx(fallback + line_width(" ", 24) + own)


def test_a_letter_that_no_face_has_is_a_dot_and_never_a_box_or_a_gap():
    assert written("a\U00013000b") == written("a•b") != written("ab")


def test_an_accent_typed_apart_joins_its_letter():
    assert written("Zoe\u0308") == written("Zoë")
