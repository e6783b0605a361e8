"""Palms, bushes and forest."""

import math

from fruit_jam.palette import CREAM, JUNGLE, LEAF, LIME, PINK, RED, STRAW, VIOLET, WOOD, YELLOW, lit, shaded
from fruit_jam.scenery.light import DAY, Light
from kit.color import INK, mix
from kit.paint import inside
from kit.scatter import Scatter
from kit.shapes import Point, along, through
from kit.svg import circle, ellipse, group, line, path, place, stretch


def hibiscus(x: float, y: float, size: float, color: str = PINK, edge: float = 0) -> str:
    def petals(fill: str, grown: float) -> str:
        return "".join(place(ellipse(0, -5, 4.4 + grown, 5 + grown, fill), turn=72 * n) for n in range(5))

    heart = circle(0, 0, 3.8, mix(color, RED, 0.6)) + line("M0 0L4-4", CREAM, 1.4) + circle(4, -4, 1.6, CREAM)
    return place(petals(INK, edge) if edge else "", petals(color, 0), heart, x=x, y=y, size=size)


def _beside(spot: tuple[float, float, float], turn: float, reach: float) -> Point:
    x, y, heading = spot
    angle = math.radians(heading + turn)
    return x + reach * math.cos(angle), y + reach * math.sin(angle)


def frond(length: float, droop: float, color: str) -> str:
    """A palm leaf that grows to the right from the origin, its tip bent down by `droop`."""
    curve = (0, 0), (length * 0.55, -droop), (length, droop)
    count = 13
    blades = []
    for side in (1, -1):
        under = side * droop > 0
        for step in range(2, count + 1):
            share = step / count
            reach = length * (0.33 if under else 0.25) * math.sin(math.pi * (0.1 + share * 0.72))
            x, y, heading = along(*curve, share * 0.88)
            blade = path(
                "M0-.1Q.55-.2 1 .14Q.45 .16 0 .1Z", shaded(color, (0.13 if under else 0) + step % 2 * 0.04)
            )
            turn = heading + side * ((68 if under else 46) - 44 * share**2)
            blades.append(
                place(stretch(blade, x=reach, y=reach * math.copysign(1, droop)), x=x, y=y, turn=turn)
            )
    rib = line(f"M0 0Q{length * 0.55} {-droop} {length} {droop}", mix(color, LIME, 0.12), length / 60)
    web = f"M0 0Q{length * 0.4} {-droop * 1.2} {length * 0.85} {droop * 0.45}"
    web += f"Q{length * 0.45} {droop * 0.3} 0 0Z"
    return group(
        path(web, shaded(color, 0.13), stroke=shaded(color, 0.13), stroke_width=length / 18), *blades, rib
    )


def palm(lean: float, height: float, leaf: float, light: Light = DAY, distance: float = 0) -> str:
    """A palm rooted at the origin, whose crown is `lean` to the right and has fronds `leaf` long."""
    curve = (0, 0), (lean * 0.05, -height * 0.6), (lean, -height)
    rings = round(height / leaf * 7)
    bark = mix(WOOD, STRAW, 0.4)
    parts = []
    for ring in range(rings):
        low, high = along(*curve, ring / rings), along(*curve, (ring + 1.08) / rings)
        girth = leaf * (0.105 - 0.05 * ring / rings)
        for left, right, color in (
            (-1, 1, bark),
            (0.3, 1, shaded(bark, 0.2)),
            (-0.75, -0.45, lit(bark, 0.25)),
        ):
            edge = [_beside(low, 90, girth * 0.86 * left), _beside(high, 90, girth * left)]
            edge += [_beside(high, 90, girth * right), _beside(low, 90, girth * 0.86 * right)]
            parts.append(path(through(edge), light.tone(color, distance)))
        joint = through(
            [_beside(low, -90, girth * 0.85), _beside(low, 180, girth * 0.2), _beside(low, 90, girth * 0.85)]
        )
        parts.append(line(joint, light.tone(shaded(bark, 0.3), distance), leaf / 70))
    fronds = [(-74, 0.72, JUNGLE), (-26, 1, JUNGLE), (34, 0.8, mix(JUNGLE, LEAF, 0.3))]
    fronds += [(-52, 0.88, LEAF), (2, 0.95, mix(LEAF, LIME, 0.25))]
    crown = []
    for turn, size, color in fronds:
        for side in (1, -1):
            blade = frond(leaf * size, side * leaf * 0.24, light.tone(color, distance))
            crown.append(place(blade, turn=turn - 4 if side > 0 else 186 - turn))
    return group(*parts, place(*crown, x=lean, y=-height, turn=lean / height * 24))


def broad_leaf(length: float, color: str) -> str:
    outline = "M0 0C-26-20-24-70 0-100C24-70 26-20 0 0Z"
    veins = "".join(f"M0 {-y}l-20-18M0 {-y}l20-18" for y in range(12, 84, 14))
    detail = path("M0 0V-100H30V0Z", shaded(color, 0.12)) + line(
        veins + "M0 0V-96", mix(color, LIME, 0.22), 1.4
    )
    return place(path(outline, color), inside(outline, detail), size=length / 100)


def bush(light: Light = DAY) -> str:
    """A clump of broad leaves in flower, about 200 wide and 120 tall, rooted at the origin."""
    rows = (
        (shaded(JUNGLE, 0.1), ((-88, 92), (88, 92))),
        (JUNGLE, ((-62, 104), (-30, 116), (4, 118), (36, 112), (66, 102))),
        (mix(JUNGLE, LEAF, 0.6), ((-78, 88), (-44, 90), (-12, 92), (22, 88), (54, 88), (80, 84))),
        (mix(LEAF, LIME, 0.25), ((-62, 58), (-22, 62), (18, 58), (60, 60))),
    )
    leaves = [
        place(broad_leaf(size, light.tone(color)), turn=turn) for color, row in rows for turn, size in row
    ]
    flowers = ((-36, -42, 1.4, PINK), (30, -58, 1.2, lit(YELLOW)), (12, -20, 1.5, PINK))
    return group(*leaves, *(hibiscus(x, y, size, light.tone(color)) for x, y, size, color in flowers))


def forest(curve: tuple[Point, Point, Point], size: float, light: Light, distance: float) -> str:
    """Tree tops of about `size` in radius, crowded along a curve."""
    scatter = Scatter(round(curve[0][0] + curve[2][1]))
    count = round(math.dist(curve[0], curve[2]) / size * 1.25)
    trees = []
    for step in range(count + 1):
        x, y, _ = along(*curve, step / count)
        green = mix(JUNGLE, mix(LEAF, LIME, 0.2), scatter.between(0, 1))
        tones = ((shaded(green, 0.14), 1, 0), (green, 0.8, -0.2), (mix(green, LIME, 0.3), 0.42, -0.46))
        lobes = [
            circle(dx + shift * 0.3, dy + shift * 0.7, radius * part, light.tone(color, distance))
            for color, part, shift in tones
            for dx, dy, radius in ((-0.55, 0.15, 0.55), (0, -0.2, 0.66), (0.58, 0.18, 0.52))
        ]
        y += scatter.between(-0.4, 0.4) * size
        trees.append((y, place(*lobes, x=x, y=y, size=size * scatter.between(0.85, 1.3))))
    return group(*(tree for _, tree in sorted(trees)))


def grass() -> str:
    """A tuft of dune grass, about 70 wide and 56 tall."""
    blades = ((-34, 30), (32, 34), (-20, 50), (20, 52), (-4, 56), (-24, 22), (10, 40), (-10, 36), (24, 20))
    return "".join(
        path(
            f"M{x / 4 - 3} 0Q{x / 4} {-y * 0.8} {x} {-y}Q{x / 3 + 3} {-y * 0.6} {x / 4 + 3} 0Z",
            mix(mix(JUNGLE, LEAF, 0.6), LIME, index / 11),
        )
        for index, (x, y) in enumerate(blades)
    )


def palm_shadow() -> str:
    fronds = [place(frond(130, 20, VIOLET), turn=turn) for turn in range(10, 360, 51)]
    return group(stretch(*fronds, y=0.2), opacity=0.13)
