"""Distant towers. They are drawn nearly white, and take their colour from their layer's tint."""

from collections.abc import Iterator

from kit.color import mix
from kit.paint import behind, fade, inside
from kit.shapes import box
from kit.svg import line, path, rect
from lucky_rat.palette import LAMP, PINK, SKY, glow
from lucky_rat.street.scenery import Scenery

FACE, SIDE, PANE = "#fff8f2", "#cfd0e4", "#b4b9d8"


def _stepped(middle: float, *tiers: tuple[float, float]) -> str:
    """A symmetrical outline through (half width, height) corners, from the ground up."""
    left = "".join(f"L{middle - half} {-height}" for half, height in tiers)
    right = "".join(f"L{middle + half} {-height}" for half, height in reversed(tiers))
    return f"M{middle - tiers[0][0]} 0{left}{right}V0Z"


def _tower(piece: Scenery, d: str, middle: int, half: int, height: int, tone: float = 0) -> str:
    """Paints the shape `d` with a shaded side and windows up to `height`, and returns its lights."""
    scatter = piece.scatter
    across, tall = ((8, 12), (7, 9), (10, 7))[int(scatter.between(0, 2.9))]
    pane = scatter.pick((f"h4v{tall - 4}h-4Z", f"h3v{tall}h-3Z", f"h{across - 2}v4h{2 - across}Z"))
    spots = [
        (x, y)
        for x in range(middle - half + 5, middle + half - 6, across)
        for y in range(8 - height, 0, tall)
    ]
    panes = path("".join(f"M{x} {y}{pane}" for x, y in spots), PANE, opacity=0.5)
    side = rect(middle + half * 0.35, -piece.height, half, piece.height, mix(SIDE, PANE, tone))
    piece.paint(path(d, mix(FACE, SIDE, tone)), inside(d, side, panes))
    lights = [
        rect(
            x,
            y,
            3,
            4,
            scatter.pick((LAMP, LAMP, LAMP, PINK, SKY)),
            opacity=scatter.pick(("0.35", "0.55", "0.8")),
        )
        for x, y in spots
        if scatter.between(0, 1) < 0.3
    ]
    return inside(d, *lights)


def row(name: str, low: int, high: int) -> Scenery:
    """Towers side by side, from `low` to `high` pixels tall."""
    piece = Scenery(name, 1200, high + 56, haze=0)
    scatter, x = piece.scatter, -10
    while x < piece.width:
        half, top = int(scatter.between(20, 42)), int(scatter.between(low, high))
        x += half
        shoulder = (half, top), (half * 0.7, top), (half * 0.7, top + 16)
        shapes = (
            _stepped(x, (half, top), (half * 0.4, top), (half * 0.4, top + 8)),
            _stepped(
                x, *shoulder, (half * 0.4, top + 16), (half * 0.4, top + 28), (1, top + 28), (0.5, top + 54)
            ),
            _stepped(x, *shoulder, (0, top + 46)),
            _stepped(x, *shoulder),
            _stepped(x, (half, top)) + f"M{x - 12} {-top}v-6h-2v-12l8 -6l8 6v12h-2v6h-2v-6h-8v6Z",
            f"M{x - half} 0V{-top}l{half * 2} -18V0Z",
        )
        piece.shine(_tower(piece, scatter.pick(shapes), x, half, top, scatter.between(0, 0.6)))
        x += half
    return piece


def stepped_tower() -> Scenery:
    piece = Scenery("stepped-tower", 110, 530, haze=0)
    tiers = [
        (52, 290),
        (42, 290),
        (42, 320),
        (33, 320),
        (33, 408),
        (25, 408),
        (25, 430),
        (17, 430),
        (17, 444),
    ]
    d = _stepped(55, *tiers, (9, 448), (6, 484), (2, 492), (0.6, 528))
    piece.shine(_tower(piece, d, 55, 52, 408))
    piece.paint(line("M44 0V-424M66 0V-424", FACE, 3), line("M55 -450v-30", PANE, 3))
    floodlit = ((-408, 44, SKY), (-430, 22, PINK), (-444, 14, LAMP), (-492, 48, LAMP))
    crown = "".join(
        fade(box(22, top, 66, height), color + "dd", color + "00") for top, height, color in floodlit
    )
    crown = behind(line("".join(f"M{x} -360v-82" for x in range(29, 84, 7)), PANE, 2), crown)
    piece.shine(glow(55, -445, 55, 70, PINK, 0.35), inside(d, crown))
    return piece


def crowned_tower() -> Scenery:
    piece = Scenery("crowned-tower", 90, 500, haze=0)
    d = "M6 0V-310H17V-372H21Q22 -420 41 -452L45 -498L49 -452Q68 -420 69 -372H73V-310H84V0Z"
    piece.shine(_tower(piece, d, 45, 39, 366))
    arcs = "".join(f"M{25 + i * 3.4} {-370 - i * 15}q{20 - i * 3.4} -40 {40 - i * 6.8} 0" for i in range(5))
    piece.paint(line(arcs, PANE, 2.4), line("M10 -373h70", SIDE, 3))
    piece.shine(glow(45, -410, 45, 66, LAMP, 0.35), line(arcs, LAMP, 3, stroke_dasharray="1 4.5"))
    return piece


def glass_tower() -> Scenery:
    piece = Scenery("glass-tower", 90, 520, haze=0)
    piece.shine(
        _tower(
            piece, _stepped(45, (42, 130), (25, 440), (12, 440), (12, 448), (2, 450), (0.6, 518)), 45, 42, 436
        )
    )
    piece.paint(path("M20 -440H70L45 -130Z", FACE, opacity=0.7))
    piece.shine(glow(45, -480, 14, 40, SKY), line("M45 -452v-62", SKY, 1.6))
    return piece


def skyline() -> Iterator[Scenery]:
    yield from (row("far-towers", 250, 360), row("near-towers", 190, 300))
    yield from (stepped_tower(), crowned_tower(), glass_tower())
