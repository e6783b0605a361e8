"""What stands far off in the backdrops. Each has its origin on the waterline."""

from fruit_jam.palette import (
    CREAM,
    JUNGLE,
    LEAF,
    OCEAN,
    ORANGE,
    PINK,
    RED,
    SAND,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
    glow,
    lit,
    shaded,
)
from fruit_jam.scenery.light import Light
from fruit_jam.scenery.plants import forest, palm
from kit.color import mix
from kit.paint import fade, inside
from kit.scatter import Scatter
from kit.shapes import box
from kit.svg import circle, ellipse, group, line, mirrored, path, place, rect


def _strand(half: float, light: Light, distance: float) -> str:
    """The rim of sand and foam round an island, and its reflection."""
    return group(
        *(
            ellipse(0, 5 + row * 5, half * (0.95 - row * 0.17), 2, shaded(light.sea[0]), opacity=0.2)
            for row in range(4)
        ),
        ellipse(0, 1, half * 1.07, 4, light.shine, opacity=0.55),
        path(f"M{-half} 1Q0-18 {half} 1Q0 5 {-half} 1Z", light.tone(SAND, distance * 0.6)),
    )


def hills(light: Light, distance: float) -> str:
    outline = (
        "M-200 0Q-150-14-118-44Q-100-60-80-44Q-56-28-30-62Q-8-98 16-70Q40-40 70-42Q96-50 120-26Q150-6 200 0Z"
    )
    shade = "M-100-56Q-104-20-70 0H-40Q-70-20-60-60ZM-6-90Q-14-36 40 0H200V-90Z"
    return path(outline, light.tone(LEAF, distance)) + inside(
        outline, path(shade, light.tone(shaded(LEAF, 0.5), distance))
    )


def volcano(light: Light, distance: float, erupting: bool = False) -> str:
    def tone(color: str) -> str:
        return light.tone(color, distance)

    outline = "M-290 0Q-170-30-110-96Q-64-146-42-204L-24-198L-8-205L12-197L34-203"
    outline += "Q56-140 104-98Q124-104 142-84Q190-26 300 0Z"
    shade = "M8-210L20-160L6-140L40-96L28-70L84-20L70 0H300V-210Z"
    gullies = "M-26-196L-44-140L-38-128L-84-62L-54-132L-58-142ZM-6-180L-20-110L-8-92L-34-30L-24-90L-30-110Z"
    ridges = "M36-170L62-112L58-98L104-46L48-94L50-112ZM116-98L140-56L186-22L128-50Z"
    flow = "M-42-204L-24-198L-8-205L12-197L34-203L38-192Q24-188 25-170Q30-150 24-136Q24-160 15-182"
    flow += "Q2-194-4-180Q-4-160-12-144Q-14-124-24-108Q-18-130-18-146Q-10-176-22-188L-34-178L-33-192L-45-195Z"
    smoke = [glow(n * n * 3, -222 - n * 22, 34 + n * 12, 20 + n * 5, PINK, 0.3 - n * 0.035) for n in range(7)]
    lava = group(*smoke, fade(flow, YELLOW, ORANGE, RED, RED + "40"))
    return group(
        glow(-4, -208, 130, 110, ORANGE, 0.6) if erupting else "",
        fade(outline, tone(mix(STONE, WOOD, 0.4)), tone(mix(STONE, LEAF, 0.5)), tone(LEAF), tone(LEAF)),
        inside(
            outline,
            path(shade + gullies, tone(shaded(STONE, 0.6)), opacity=0.42),
            path(ridges, tone(SAND), opacity=0.2),
        ),
        lava if erupting else "",
        forest(((-112, -84), (-90, -70), (-50, -58)), 8, light, distance),
        forest(((60, -60), (110, -96), (150, -66)), 8, light, distance),
        *(place(palm(x / 16, 44, 24, light, distance), x=x, y=-12) for x in (-268, -240, -214, 232, 266)),
        forest(((-170, -40), (-20, -70), (190, -34)), 11, light, distance),
        _strand(310, light, distance),
        forest(((-262, -10), (0, -50), (270, -10)), 13, light, distance * 0.92),
        forest(((-210, -10), (0, -22), (220, -10)), 12, light, distance * 0.8),
    )


def islet(light: Light, distance: float) -> str:
    return group(
        _strand(74, light, distance),
        place(palm(22, 74, 40, light, distance), x=6, y=-5),
        place(palm(-26, 52, 32, light, distance), x=-10, y=-5),
        forest(((-34, -8), (0, -16), (36, -8)), 8, light, distance),
    )


def cliff(width: float, height: float, light: Light, distance: float) -> str:
    """A limestone tower with forest on its top and ledges."""
    scatter = Scatter(round(width + height))
    w, h = width / 2, height
    rock = mix(mix(STRAW, PINK, 0.25), STONE, 0.3)
    outline = (
        f"M{-w * 0.88} 0L{-w} {-h * 0.2}L{-w * 0.9} {-h * 0.44}L{-w * 0.95} {-h * 0.62}"
        f"L{-w * 0.76} {-h * 0.92}"
        f"Q0 {-h * 1.08} {w * 0.72} {-h * 0.92}L{w * 0.88} {-h * 0.68}L{w * 0.84} {-h * 0.5}L{w} {-h * 0.24}"
        f"L{w * 0.9} 0Z"
    )
    shade = f"M{w * 0.3} {-h}l{w * 0.14} {h * 0.4}l{-w * 0.12} {h * 0.2}L{w * 0.5} 0H{w}V{-h}Z"
    facets = [
        path(
            shade,
            light.tone(shaded(rock, 0.25), distance),
        )
    ]
    for _ in range(round(width * height / 900)):
        x, y, drop = scatter.between(-w, w), scatter.between(-h, 0), scatter.between(20, 64)
        color = light.tone(scatter.pick([shaded(rock, 0.4), shaded(rock, 0.25), lit(rock, 0.5)]), distance)
        facets.append(
            path(f"M{x} {y}l{drop / 4} -3l2 {drop / 2}l{-drop / 7} {drop / 2}Z", color, opacity=0.45)
        )
    for _ in range(round(width / 16)):
        vine = f"M{scatter.between(-w, w) * 0.8} {-h * 0.86}q-3 12 0 {h * scatter.between(0.15, 0.42)}"
        facets.append(line(vine, light.tone(JUNGLE, distance), 3.4, stroke_dasharray="3 3.5"))
    strata = "".join(f"M{-w} {-y}l{w * 0.7} 5l{w * 0.5} -4L{w} {4 - y}" for y in range(20, round(h), 27))
    facets.append(
        line(
            strata, light.tone(shaded(rock, 0.35), distance), 1.6, opacity=0.6, stroke_dasharray="44 13 18 22"
        )
    )
    facets.append(fade(box(-w, -h * 0.9, width, h * 0.4), JUNGLE + "50", JUNGLE + "00"))
    size = 7 + width / 24
    return group(
        ellipse(0, 1, w * 1.1, 4, light.shine, opacity=0.55),
        path(outline, light.tone(rock, distance)),
        inside(
            outline, *facets, rect(-w, -8, width, 8, light.tone(shaded(rock, 0.5), distance), opacity=0.6)
        ),
        forest(((-w * 0.72, -h * 0.93), (0, -h * 1.12), (w * 0.7, -h * 0.93)), size, light, distance),
        forest(((-w * 0.78, -h * 0.86), (0, -h * 0.98), (w * 0.72, -h * 0.86)), size, light, distance),
        forest(
            ((-w * 0.92, -h * 0.45), (-w * 0.7, -h * 0.5), (-w * 0.4, -h * 0.42)), size * 0.7, light, distance
        ),
        forest(
            ((w * 0.45, -h * 0.24), (w * 0.7, -h * 0.3), (w * 0.95, -h * 0.26)), size * 0.7, light, distance
        ),
    )


def waterfall(width: float, height: float, light: Light) -> str:
    scatter = Scatter(round(height))
    w = width / 2
    outline = f"M{-w} 0Q{-w} {-height} {-w * 0.6} {-height}H{w * 0.6}Q{w} {-height} {w} 0Z"
    threads = [
        line(
            f"M{scatter.between(-w, w)} {scatter.between(-height, 0)}v{scatter.between(14, 50)}",
            color,
            2.4,
            opacity=0.6,
        )
        for color in [WHITE, WHITE, light.sea[2]] * round(width / 3)
    ]
    spray = [
        circle(w * step / 4, scatter.between(-6, 0), scatter.between(5, 11), WHITE) for step in range(-5, 6)
    ]
    return group(
        fade(outline, light.sea[2], light.sea[3], WHITE),
        inside(outline, *threads),
        glow(0, -8, width * 1.8, 50, WHITE, 0.8),
        inside(box(-width, -40, 2 * width, 43), *spray),
    )


def lighthouse(light: Light, distance: float) -> str:
    white, red = light.tone(CREAM, distance), light.tone(RED, distance)
    iron = light.tone(shaded(STONE, 0.5), distance)
    tower = "M-19 0L-11-104H11L19 0Z"
    bands = path("M-22-10L22-24V-44L-22-30ZM-22-54L22-68V-88L-22-74Z", red)
    return group(
        path("M14 0V-20H52V0Z", white),
        path("M10-19L18-34H48L57-19Z", red),
        path("M27-14h6v7h-6ZM40-14h6v14h-6Z", iron),
        path(tower, white),
        inside(tower, bands, path("M4-104L7 0H22V-104Z", iron, opacity=0.25)),
        glow(0, -115, 34, 34, CREAM),
        rect(-8, -123, 16, 18, light.tone(YELLOW, distance)),
        line(
            "M-16-104H16M-15-111H15M-15-111v7M15-111v7M-8-123v19M8-123v19M0-136v-6M-2-52v5M-2-94v5", iron, 2
        ),
        path("M-12-122Q0-148 12-122Z", red),
    )


def sailboat(light: Light, distance: float, sail: str) -> str:
    mainsail = "M1-62Q24-40 28-12H1Z"
    return group(
        ellipse(0, 2, 36, 2.4, light.shine, opacity=0.6),
        path(mainsail, light.tone(CREAM, distance)),
        inside(mainsail, line("M0-22L30-27M0-38L30-43", light.tone(sail, distance), 7)),
        path("M-3-54Q-22-34-25-12H-3Z", light.tone(lit(sail, 0.5), distance)),
        line("M-1-8V-66l9 3-9 2", light.tone(WOOD, distance), 1.6),
        path("M-30-9H31Q26 2 18 2H-18Q-26 0-30-9Z", light.tone(shaded(WOOD), distance)),
    )


def stilt_hut(light: Light, distance: float, lamps: bool = False) -> str:
    def tone(color: str) -> str:
        return light.tone(color, distance)

    roof = "M-48-42Q-20-58 0-86Q20-58 48-42l-8 4-7-3-8 4-8-3-9 3-8-3-8 3-9-3-8 3-8-4-7 3Z"
    thatch = line("M-4-76L-30-42M-1-70L-12-42M3-72L8-42M6-74L28-42", tone(shaded(STRAW, 0.2)), 1.4)
    window = lit(YELLOW, 0.2) if lamps else tone(shaded(WOOD, 0.6))
    lamplight = [
        ellipse(0, 6 + row * 6, 22 - row * 3, 1.3, YELLOW, opacity=0.55 - row * 0.09) for row in range(5)
    ]
    return group(
        ellipse(0, 1, 46, 2.6, light.shine, opacity=0.35),
        line("M-32 0v-14M-11 0v-14M11 0v-14M32 0v-14M-32-2L-11-13M32-2L11-13", tone(shaded(WOOD)), 2.6),
        rect(-30, -44, 60, 30, tone(lit(WOOD, 0.2))),
        line("M-58-14H58M-58-22h26M58-22h-26M-56-22v22M56-22v22", tone(WOOD), 2.4),
        path("M-22-35h11v11h-11ZM11-35h11v11h-11ZM-5-35h10v20h-10Z", window),
        path(roof, tone(STRAW)),
        inside(roof, thatch, mirrored(path("M0-90L-14-36H-50Z", tone(shaded(STRAW)), opacity=0.6))),
        group(glow(0, -26, 56, 34, YELLOW, 0.4), *lamplight) if lamps else "",
    )


def whale(light: Light, distance: float) -> str:
    hide = light.tone(shaded(OCEAN, 0.25), distance)
    return group(
        ellipse(8, 1, 54, 3.4, light.shine, opacity=0.7),
        path("M-36 0C-36-26 6-30 26 0Z", hide),
        path(
            "M36 0Q44-6 43-14Q32-14 32-24Q42-24 46-19Q50-26 59-24Q58-15 49-13Q52-5 48 0Z",
            hide,
        ),
        line("M-26-13Q-20-19-10-19", lit(hide, 0.4), 2),
        circle(-20, -7, 1.6, shaded(hide, 0.6)),
        line("M-10-24Q-10-46-22-38M-9-24Q-8-48 3-39M-9.5-26V-46", light.shine, 2.2, opacity=0.85),
    )
