"""Ways of laying on colour that the subjects share."""

from zlib import crc32

from lucky_rat.palette import dark, light
from svg import INK, ellipse, group, line, path, tag


def _name(*parts: object) -> str:
    """An id that two definitions share only if they are the same."""
    return f"n{crc32(repr(parts).encode()):x}"


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """An ellipse as path data."""
    return f"M{x - rx} {y}a{rx} {ry} 0 1 1 {2 * rx} 0a{rx} {ry} 0 1 1 {-2 * rx} 0Z"


def box(x: float, y: float, width: float, height: float) -> str:
    """A rectangle as path data."""
    return f"M{x} {y}h{width}v{height}h{-width}Z"


def inside(d: str, *children: str) -> str:
    return tag("clipPath", path(d, "#000"), id=_name(d)) + group(*children, clip_path=f"url(#{_name(d)})")


def shaded(d: str, color: str, *markings: str, depth: float = 3) -> str:
    """A shape in three tones, lit from the upper left."""

    def crescent(shift: float, tone: str, opacity: float) -> str:
        moved = path(d, "#000", transform=f"translate({shift * 0.6} {shift})")
        mask = tag("mask", path(d, "#fff"), moved, id=_name(d, shift))
        return mask + path(d, tone, mask=f"url(#{_name(d, shift)})", opacity=opacity)

    shade, shine = crescent(-depth, dark(color, 0.8), 0.3), crescent(depth * 0.8, light(color, 0.9), 0.45)
    return path(d, color) + inside(d, *markings) + shade + shine


def inked(d: str, color: str, *markings: str, depth: float = 3, ink: float = 1.7) -> str:
    """A shaded shape with the outline of things that move."""
    return line(d, INK, ink * 2) + shaded(d, color, *markings, depth=depth)


def limb(d: str, color: str, width: float, ink: float = 1.5) -> str:
    return line(d, INK, width + 2 * ink) + line(d, color, width)


def _filtered(children: tuple[str, ...], *steps: str) -> str:
    region = {"x": "-50%", "y": "-50%", "width": "200%", "height": "200%"}
    definition = tag("filter", *steps, id=_name(steps), color_interpolation_filters="sRGB", **region)
    return definition + group(*children, filter=f"url(#{_name(steps)})")


def blurred(radius: float, *children: str) -> str:
    return _filtered(children, tag("feGaussianBlur", stdDeviation=radius))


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


def behind(cover: str, *children: str) -> str:
    """The children, less whatever `cover` would hide."""
    page = {"x": -100, "y": -800, "width": 1400, "height": 1700}
    shapes = tag("rect", fill="#fff", **page) + silhouette("#000", cover)
    mask = tag("mask", shapes, id=_name(cover), maskUnits="userSpaceOnUse", **page)
    return mask + group(*children, mask=f"url(#{_name(cover)})")


def fade(d: str, *colors: str) -> str:
    """A shape whose colours, which may be #rrggbbaa, run evenly from top to bottom."""
    stops = (tag("stop", offset=i / (len(colors) - 1), stop_color=color) for i, color in enumerate(colors))
    return tag("linearGradient", *stops, id=_name(colors), x2=0, y2=1) + path(d, f"url(#{_name(colors)})")


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float = 0.6) -> str:
    falloff = ((0, 1), (0.3, 0.6), (0.65, 0.18), (1, 0))
    stops = (tag("stop", offset=at, stop_color=color, stop_opacity=share) for at, share in falloff)
    gradient = tag("radialGradient", *stops, id=_name(color, "glow"))
    return gradient + ellipse(x, y, rx, ry, f"url(#{_name(color, 'glow')})", opacity=strength)


def mirrored(width: float, *children: str) -> str:
    return group(*children, transform=f"translate({width} 0) scale(-1 1)")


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
