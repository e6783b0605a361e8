"""Tiled's blend modes, which follow the W3C's formulas as Qt does."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageMath

from arcadegames.tiled.model import Appearance

ADD = "add"


class Blend(NamedTuple):
    """How a picture is mixed with what lies beneath it."""

    mode: str
    opacity: float = 1
    """The opacity that the picture's alpha already includes. It also caps how much `add` can brighten."""
    batch: int = 0
    """Stamps for play whose blends are equal do not overlap, so they can be drawn in one call."""


def blend_of(appearance: Appearance) -> Blend | None:
    """None for the normal mode, and for an unknown one, which Tiled takes for normal."""
    mode = appearance.blend_mode
    return Blend(mode, appearance.opacity) if mode == ADD or mode in _MIXES else None


def blended(beneath: Image.Image, image: Image.Image, blend: Blend) -> Image.Image:
    """An RGBA image laid over another of the same size. Where nothing lies beneath, it shows as it is."""
    if blend.mode == ADD:
        beneath, image = beneath.convert("RGBa"), image.convert("RGBa")
        room = beneath.point(lambda level: round((255 - level) * blend.opacity))
        return ImageChops.add(beneath, ImageChops.darker(image, room)).convert("RGBA")
    colors = image.convert("RGB")
    colors.paste(_MIXES[blend.mode](beneath.convert("RGB"), colors), mask=beneath.getchannel("A"))
    colors.putalpha(image.getchannel("A"))
    return Image.alpha_composite(beneath, colors)


def _exclusion(beneath: Image.Image, image: Image.Image) -> Image.Image:
    return ImageChops.subtract(ImageChops.screen(beneath, image), ImageChops.multiply(beneath, image))


def _by_formula(formula: Callable[[Any, Any], Any], beneath: Image.Image, image: Image.Image) -> Image.Image:
    """Mixes each channel by a formula that takes and gives levels from 0 to 1."""

    def levels(given: dict[str, Any]) -> Any:
        return formula(given["under"] / 255, given["over"] / 255) * 255 + 0.5

    channels = [
        ImageMath.lambda_eval(levels, under=under.convert("F"), over=over.convert("F")).convert("L")
        for under, over in zip(beneath.split(), image.split(), strict=True)
    ]
    return Image.merge("RGB", channels)


_NOT_ZERO = 1e-6


def _color_dodge(under: Any, over: Any) -> Any:
    return under / (1 - over + _NOT_ZERO)


def _color_burn(under: Any, over: Any) -> Any:
    return 1 - (1 - under) / (over + _NOT_ZERO)


def _soft_light(under: Any, over: Any) -> Any:
    """Pillow's own soft light has another formula."""
    lightest = _where(under <= 0.25, ((16 * under - 12) * under + 4) * under, under**0.5)
    return under + (2 * over - 1) * _where(over <= 0.5, under * (1 - under), lightest - under)


def _where(condition: Any, then: Any, otherwise: Any) -> Any:
    """Chooses for each pixel. ImageMath's comparisons give 1 or 0, and it has no other way to choose."""
    return otherwise + condition * (then - otherwise)


_MIXES: dict[str, Callable[[Image.Image, Image.Image], Image.Image]] = {
    "multiply": ImageChops.multiply,
    "screen": ImageChops.screen,
    "overlay": ImageChops.overlay,
    "darken": ImageChops.darker,
    "lighten": ImageChops.lighter,
    "color-dodge": partial(_by_formula, _color_dodge),
    "color-burn": partial(_by_formula, _color_burn),
    "hard-light": ImageChops.hard_light,
    "soft-light": partial(_by_formula, _soft_light),
    "difference": ImageChops.difference,
    "exclusion": _exclusion,
}
