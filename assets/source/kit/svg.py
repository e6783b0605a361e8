"""SVG elements."""

import zlib


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Underscores in attribute names become hyphens."""
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


def define(name: str, *children: str, **attributes: object) -> tuple[str, str]:
    """A clip, mask, gradient or filter, and the `url()` that refers to it.

    Its id follows from its content, so drawings can be combined freely.
    """
    key = f"d{zlib.crc32(tag(name, *children, **attributes).encode()):x}"
    return tag(name, *children, id=key, **attributes), f"url(#{key})"


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def place(*children: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    return group(*children, transform=f"translate({x} {y}) rotate({turn}) scale({size})")


def stretch(*children: str, x: float = 1, y: float = 1) -> str:
    return group(*children, transform=f"scale({x} {y})")


def mirrored(*children: str, about: float = 0) -> str:
    return group(*children, transform=f"translate({about * 2} 0) scale(-1 1)")


def pair(*children: str, about: float = 0) -> str:
    """The children and their mirror image."""
    return group(*children) + mirrored(*children, about=about)


def path(d: str, fill: str = "none", **attributes: object) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, color: str, width: float, **attributes: object) -> str:
    return path(d, "none", stroke=color, stroke_width=width, **attributes)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: object) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return ellipse(x, y, radius, radius, fill, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)
