"""Cel shading: a dark outline, a lit edge at the upper left and shade at the lower right."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.color import INK, Tones
from kit.paint import inside
from kit.svg import define, group, line, path, place


@dataclass(frozen=True)
class Edge:
    """The band of light or of shade along one side of a shape."""

    tone: Callable[[str], str]
    """Gives the band's colour from the shape's. It may be #rrggbbaa."""
    opacity: float = 1
    width: float = 1
    """A share of the shape's depth."""


@dataclass(frozen=True)
class Brush:
    """How one game shades its shapes. Each palette has one."""

    light: Edge
    shade: Edge
    slant: float
    """How far the light comes from the left, for each pixel that it comes from above."""
    depth: float
    outline: float
    limb_outline: float
    shade_on_top: bool = False
    """Which band wins where a shape is so thin that they meet."""

    def crescent(self, shape: str, shift: float, color: str, opacity: float = 1) -> str:
        """The part of a shape that it uncovers when moved down and right."""
        moved = place(path(shape, "#000"), x=shift * self.slant, y=shift)
        mask, url = define("mask", path(shape, "#fff"), moved)
        return mask + path(shape, color, mask=url, opacity=opacity)

    def cel(
        self,
        shape: str,
        color: str,
        *marks: str,
        depth: float | None = None,
        edge: float | None = None,
        ink: str = INK,
    ) -> str:
        """A shaded shape with `marks` painted on it, in an outline `edge` wide."""
        depth = self.depth if depth is None else depth
        edge = self.outline if edge is None else edge
        light = self.crescent(shape, depth * self.light.width, self.light.tone(color), self.light.opacity)
        shade = self.crescent(shape, -depth * self.shade.width, self.shade.tone(color), self.shade.opacity)
        return (
            (line(shape, ink, edge * 2) if edge else "")
            + path(shape, color)
            + (inside(shape, *marks) if marks else "")
            + (light + shade if self.shade_on_top else shade + light)
        )

    def limb(self, course: str, color: str, width: float, edge: float | None = None) -> str:
        """An outlined stroke."""
        edge = self.limb_outline if edge is None else edge
        return line(course, INK, width + edge * 2) + line(course, color, width)


def _rim(color: str, dx: float, dy: float, result: str) -> str:
    """Filter steps that colour what a shape leaves uncovered when it slides by (dx, dy)."""
    return (
        f'<feOffset in="SourceAlpha" dx="{dx}" dy="{dy}" result="slid"/><feFlood flood-color="{color}"/>'
        f'<feComposite in2="slid" operator="out"/>'
        f'<feComposite in2="{result}" operator="atop" result="shaded"/>'
    )


def embossed(drawing: str, tones: Tones, depth: float) -> str:
    """Cel shading for strokes and groups, which have no one outline to give to a brush."""
    steps = _rim(tones.shade, -depth * 0.45, -depth, "SourceGraphic")
    steps += _rim(tones.light, depth * 0.3, depth * 0.6, "shaded")
    # The default region follows the course of a stroke, and would cut off its width.
    page = {"filterUnits": "userSpaceOnUse", "x": -240, "y": -240, "width": 480, "height": 480}
    definition, url = define("filter", steps, color_interpolation_filters="sRGB", **page)
    return definition + group(drawing, filter=url)
