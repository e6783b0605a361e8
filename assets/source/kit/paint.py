"""Clips, gradients, filters and highlights."""

from collections.abc import Iterable, Sequence

from kit.shapes import four_points
from kit.svg import define, ellipse, group, path, place, tag

Stop = tuple[float, str, float]
"""A gradient's offset, colour and opacity."""
Falloff = Sequence[tuple[float, float]]
"""How opaque a glow is at each share of its radius."""


def inside(shape: str, *children: str) -> str:
    clip, url = define("clipPath", path(shape, "#000"))
    return clip + group(*children, clip_path=url)


def behind(cover: str, *children: str) -> str:
    """The children, less whatever the drawing `cover` would hide."""
    page = {"x": -100, "y": -800, "width": 1400, "height": 1700}
    shapes = tag("rect", fill="#fff", **page) + silhouette("#000", cover)
    mask, url = define("mask", shapes, maskUnits="userSpaceOnUse", **page)
    return mask + group(*children, mask=url)


def _gradient(kind: str, stops: Iterable[Stop], **attributes: object) -> tuple[str, str]:
    tags = (tag("stop", offset=at, stop_color=color, stop_opacity=alpha) for at, color, alpha in stops)
    return define(kind, *tags, **attributes)


def radial(shape: str, *stops: Stop) -> str:
    """A shape filled from its middle outward."""
    gradient, url = _gradient("radialGradient", stops)
    return gradient + path(shape, url)


def linear(shape: str, *stops: Stop, across: bool = False) -> str:
    """A shape filled from the top down, or from left to right."""
    gradient, url = _gradient("linearGradient", stops, x2=int(across), y2=int(not across))
    return gradient + path(shape, url)


def fade(shape: str, *colors: str, across: bool = False) -> str:
    """A shape filled with evenly spaced colours, which may be #rrggbbaa."""
    stops = ((index / (len(colors) - 1), color, 1) for index, color in enumerate(colors))
    return linear(shape, *stops, across=across)


def halo(
    x: float, y: float, rx: float, ry: float, color: str, strength: float = 1, *, falloff: Falloff
) -> str:
    """An ellipse of one colour that thins out from the middle."""
    gradient, url = _gradient("radialGradient", ((at, color, share) for at, share in falloff))
    return gradient + ellipse(x, y, rx, ry, url, opacity=strength)


def _filtered(children: Sequence[str], *steps: str, **settings: object) -> str:
    region = {"x": "-50%", "y": "-50%", "width": "200%", "height": "200%"}
    definition, url = define(
        "filter", *steps, **({"color_interpolation_filters": "sRGB"} | region | settings)
    )
    return definition + group(*children, filter=url)


def blurred(radius: float, *children: str, **settings: object) -> str:
    """`settings` are attributes of the filter."""
    return _filtered(children, tag("feGaussianBlur", stdDeviation=radius), **settings)


def silhouette(color: str, *children: str, grow: float = 0) -> str:
    """The children's shape in one colour, about `grow` pixels larger all round."""
    swell = (
        tag("feGaussianBlur", stdDeviation=grow * 0.7),
        tag(
            "feComponentTransfer",
            tag("feFuncA", type="linear", slope=6 + grow * 9, intercept=-0.4 - grow * 0.5),
        ),
    )
    paint = tag("feComposite", in2="shape", operator="in")
    steps = (*(swell if grow else ()), tag("feOffset", result="shape"), tag("feFlood", flood_color=color))
    return _filtered(children, *steps, paint)


def tinted(color: str, *children: str) -> str:
    """The children multiplied by a colour, as Tiled tints a layer."""
    red, green, blue = (channel / 255 for channel in bytes.fromhex(color[1:]))
    matrix = f"{red} 0 0 0 0  0 {green} 0 0 0  0 0 {blue} 0 0  0 0 0 1 0"
    return _filtered(children, tag("feColorMatrix", values=matrix))


def hazy(body: str, share: float) -> str:
    """The drawing with `share` of each colour given over to a warm grey, which lowers its contrast."""
    channels = (
        tag(f"feFunc{channel}", type="linear", slope=1 - share, intercept=share * grey)
        for channel, grey in zip("RGB", (0.62, 0.56, 0.64), strict=True)
    )
    return _filtered((body,), tag("feComponentTransfer", *channels))


def sparkle(x: float, y: float, radius: float, color: str, waist: float = 0.12) -> str:
    return place(path(four_points(0, 0, 1, waist), color), x=x, y=y, size=radius)


def gleam(x: float, y: float, rx: float, ry: float, turn: float = -35, opacity: float = 0.85) -> str:
    return place(ellipse(0, 0, rx, ry, "#fff", opacity=opacity), x=x, y=y, turn=turn)
