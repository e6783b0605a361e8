"""The beaches, each seen at its own hour."""

from collections.abc import Iterator
from dataclasses import replace

from fruit_jam.palette import (
    CREAM,
    LILAC,
    LIME,
    OCEAN,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
    glow,
    lit,
)
from fruit_jam.scenery.far_shores import caldera, regatta, smugglers
from fruit_jam.scenery.landmarks import (
    cliff,
    hills,
    islet,
    lighthouse,
    sailboat,
    stilt_hut,
    volcano,
    waterfall,
    whale,
)
from fruit_jam.scenery.light import AMBER, BREEZE, DAY, MIST, MORNING, NIGHT, SQUALL, SUNSET, Light
from fruit_jam.scenery.plants import forest, palm
from fruit_jam.scenery.seascape import (
    HEIGHT,
    HORIZON,
    WIDTH,
    cloud,
    glitter,
    gulls,
    sand,
    sea,
    sky,
    stars,
    streak,
    sunbeams,
)
from kit.color import mix
from kit.paint import inside
from kit.png import Picture, slim_soft
from kit.shapes import box, oval
from kit.svg import circle, group, line, mirrored, path, place


def cove() -> str:
    light = DAY
    return group(
        sky(light),
        sunbeams(250, -40, WHITE, 0.13),
        glow(250, -20, 420, 340, CREAM, 0.7),
        streak(560, 150, 260, WHITE, 0.3),
        streak(900, 110, 200, WHITE, 0.25),
        cloud(250, HORIZON, 560, light, 0.36, 0.85),
        cloud(960, HORIZON, 620, light, 0.34, 0.85),
        cloud(410, 236, 190, light),
        cloud(860, 206, 240, light),
        place(hills(light, 0.72), x=270, y=HORIZON),
        place(hills(light, 0.8), x=1080, y=HORIZON, size=0.7),
        sea(light),
        place(volcano(light, 0.3), x=680, y=HORIZON + 12),
        place(islet(light, 0.22), x=318, y=528),
        place(sailboat(light, 0.2, RED), x=960, y=540, size=0.85),
        place(whale(light, 0.25), x=600, y=548),
        place(sailboat(light, 0.4, YELLOW), x=470, y=506, size=0.42),
        gulls(520, 290, WHITE),
        sand(light),
    )


def harbour() -> str:
    light = MORNING
    return group(
        sky(light),
        glow(420, 430, 380, 260, CREAM),
        circle(420, 452, 78, WHITE, opacity=0.35),
        circle(420, 452, 60, WHITE),
        streak(330, 300, 300, CREAM),
        streak(760, 140, 340, CREAM, 0.35),
        cloud(930, HORIZON, 640, light, 0.4, 0.8),
        cloud(110, HORIZON, 380, light, 0.26, 0.8),
        cloud(520, 200, 260, light, 0.24),
        place(mirrored(hills(light, 0.75)), x=1010, y=HORIZON, size=1.1),
        place(hills(light, 0.8), x=170, y=HORIZON, size=0.6),
        sea(light),
        glitter(420, light.shine, 46),
        place(cliff(130, 58, light, 0.42), x=880, y=498),
        place(lighthouse(light, 0.3), x=738, y=402, size=1.1),
        place(cliff(220, 96, light, 0.32), x=750, y=508),
        place(cliff(44, 36, light, 0.3), x=608, y=514),
        place(sailboat(light, 0.18, OCEAN), x=240, y=540),
        place(sailboat(light, 0.35, RED), x=500, y=500, size=0.55),
        place(sailboat(light, 0.5, ORANGE), x=320, y=484, size=0.34),
        gulls(620, 280, mix(VIOLET, light.haze, 0.6)),
        sand(light),
    )


def sunset() -> str:
    light = SUNSET
    return group(
        sky(light),
        sunbeams(600, 420, light.shine, 0.17),
        glow(600, 410, 520, 330, light.shine, 0.85),
        circle(600, 400, 250, light.shine, opacity=0.3),
        circle(600, 400, 220, mix(light.shine, CREAM, 0.5)),
        streak(430, 372, 300, light.sky[3], 0.8),
        streak(790, 330, 260, light.sky[3], 0.7),
        streak(620, 120, 380, light.sky[2], 0.35),
        cloud(330, 230, 340, light, 0.17, 0.85),
        cloud(900, 196, 380, light, 0.16, 0.8),
        cloud(110, HORIZON, 460, light, 0.3, 0.8),
        cloud(1100, HORIZON, 480, light, 0.3, 0.8),
        place(hills(light, 0.65), x=160, y=HORIZON),
        place(mirrored(hills(light, 0.65)), x=1060, y=HORIZON, size=0.85),
        sea(light),
        glitter(600, light.shine, 200),
        place(cliff(70, 110, light, 0.5), x=900, y=494),
        place(cliff(40, 54, light, 0.42), x=846, y=502),
        place(islet(light, 0.3), x=300, y=514, size=1.15),
        place(sailboat(light, 0.3, RED), x=404, y=490, size=0.45),
        gulls(770, 270, mix(VIOLET, light.haze, 0.45)),
        sand(light),
    )


def lagoon() -> str:
    light = MIST
    colors = [lit(color, 0.3) for color in (PINK, mix(ORANGE, YELLOW, 0.5), YELLOW, LIME, TEAL, LILAC)]
    bands = [line(oval(600, 520, 400 - 11 * n, 400 - 11 * n), color, 11.5) for n, color in enumerate(colors)]
    return group(
        sky(light),
        streak(330, 120, 240, WHITE, 0.3),
        streak(880, 84, 200, WHITE, 0.25),
        inside(box(0, 0, WIDTH, 320), group(*bands, opacity=0.6)),
        cloud(260, HORIZON, 760, light, 0.36),
        cloud(970, HORIZON, 760, light, 0.37),
        *(
            place(cliff(width, height, light, 0.7), x=x, y=HORIZON)
            for x, width, height in ((60, 170, 150), (270, 110, 130), (930, 130, 150), (1140, 180, 120))
        ),
        sea(light),
        place(cliff(170, 170, light, 0.56), x=410, y=490),
        place(cliff(190, 150, light, 0.56), x=800, y=490),
        *(
            place(palm(lean, 60, 34, light, 0.42), x=x, y=282)
            for x, lean in ((520, -16), (548, 8), (684, 18))
        ),
        place(cliff(300, 232, light, 0.34), x=600, y=506),
        place(waterfall(70, 204, light), x=600, y=508),
        forest(((560, 298), (600, 286), (640, 298)), 14, light, 0.34),
        place(islet(light, 0.24), x=440, y=528),
        place(mirrored(islet(light, 0.26)), x=776, y=520, size=0.8),
        glitter(600, light.sea[3], 30),
        gulls(800, 230, WHITE),
        sand(light),
    )


def moonlit_bay() -> str:
    light = NIGHT
    craters = ((-26, -20, 15), (22, 10, 20), (-16, 34, 9), (26, -38, 8), (-46, 12, 6))
    moon = inside(
        oval(0, 0, 66, 66),
        circle(0, 0, 66, mix(light.shine, light.sky[3], 0.22)),
        circle(-9, -7, 64, mix(light.shine, CREAM, 0.6)),
        *(circle(x, y, radius, light.sky[3], opacity=0.16) for x, y, radius in craters),
    )
    return group(
        sky(light),
        stars(light),
        glow(470, 250, 170, 170, light.shine, 0.55),
        place(moon, x=470, y=250),
        cloud(390, 318, 280, light, 0.15, 0.9),
        cloud(180, HORIZON, 520, light, 0.3, 0.6),
        cloud(1060, HORIZON, 480, light, 0.34, 0.6),
        streak(700, 186, 220, light.cloud[0]),
        place(hills(light, 0.5), x=190, y=HORIZON),
        sea(light),
        glitter(470, light.shine, 52),
        place(volcano(light, 0.25, erupting=True), x=850, y=HORIZON + 8, size=0.9),
        *(
            place(stilt_hut(light, 0.1, lamps=True), x=x, y=y, size=size)
            for x, y, size in ((690, 514, 0.62), (776, 526, 0.8), (886, 544, 1.05))
        ),
        place(islet(light, 0.12), x=300, y=520),
        sand(light),
    )


def headland() -> str:
    light = BREEZE
    stacks = (
        (330, 64, 120, 0.5),
        (410, 40, 70, 0.44),
        (700, 190, 150, 0.38),
        (560, 84, 196, 0.3),
        (850, 52, 84, 0.3),
    )
    return group(
        sky(light),
        sunbeams(1000, -60, WHITE, 0.12),
        *(
            streak(x, y, width, WHITE, 0.35)
            for x, y, width in ((300, 130, 340), (760, 190, 300), (980, 110, 220))
        ),
        cloud(170, HORIZON, 620, light, 0.3, 0.85),
        cloud(1010, HORIZON, 560, light, 0.4, 0.85),
        cloud(640, 236, 170, light, 0.24),
        place(hills(light, 0.78), x=1000, y=HORIZON, size=0.8),
        sea(light),
        place(lighthouse(light, 0.36), x=716, y=356, size=0.75),
        *(place(cliff(width, height, light, far), x=x, y=526 - 50 * far) for x, width, height, far in stacks),
        place(sailboat(light, 0.25, ORANGE), x=250, y=536, size=0.7),
        place(whale(light, 0.25), x=950, y=552),
        gulls(450, 300, WHITE),
        sand(light),
    )


def wharf() -> str:
    light = AMBER
    huts = ((330, 506, 0.6), (880, 504, 0.55), (430, 524, 0.85), (790, 528, 0.9), (690, 510, 0.65))
    return group(
        sky(light),
        glow(570, 420, 460, 280, light.shine, 0.8),
        circle(570, 420, 70, light.shine, opacity=0.4),
        circle(570, 420, 52, WHITE),
        streak(620, 392, 260, light.cloud[1], 0.7),
        streak(360, 150, 300, CREAM, 0.35),
        cloud(800, 190, 300, light, 0.18, 0.9),
        cloud(120, HORIZON, 520, light, 0.32, 0.8),
        cloud(1090, HORIZON, 500, light, 0.3, 0.8),
        place(hills(light, 0.62), x=210, y=HORIZON, size=1.15),
        place(mirrored(hills(light, 0.66)), x=980, y=HORIZON),
        sea(light),
        glitter(570, light.shine, 60),
        *(place(stilt_hut(light, 0.62 - size / 2), x=x, y=y, size=size) for x, y, size in huts),
        place(sailboat(light, 0.2, TEAL), x=250, y=544, size=0.8),
        place(sailboat(light, 0.25, RED), x=960, y=538, size=0.7),
        gulls(470, 270, mix(VIOLET, light.haze, 0.55)),
        sand(light),
    )


def _waterspout(light: Light) -> str:
    """From the cloud down to the sea, in the middle of the map."""
    funnel = "M440 60Q560 170 556 330T572 566H628Q650 440 646 330T760 60Z"
    whirls = "".join(f"M440 {y}Q600 {y + 46} 760 {y - 34}" for y in range(90, 570, 30))
    spray = (
        cloud(x, 574, width, replace(light, cloud=(WHITE, light.sea[3])), 0.3, 0.8)
        for x, width in ((560, 130), (636, 150))
    )
    return group(
        group(
            path(funnel, light.cloud[0]),
            inside(funnel, line(whirls, lit(light.cloud[0], 0.5), 7)),
            opacity=0.8,
        ),
        *spray,
        cloud(600, 110, 640, light, 0.26),
    )


def squall() -> str:
    light = SQUALL
    rain = "".join(f"M{x} {150 + x * 37 % 90}l-60 {HORIZON - 150 - x * 37 % 90}" for x in range(90, 420, 14))
    banks = ((150, 170, 560), (1040, 150, 600))
    return group(
        sky(light),
        sunbeams(760, 60, light.shine, 0.1),
        glow(760, 440, 420, 200, light.shine, 0.6),
        cloud(220, HORIZON, 700, light, 0.3, 0.7),
        line(rain, light.cloud[0], 3, opacity=0.3),
        *(cloud(x, y, width, light, 0.26, 0.9) for x, y, width in banks),
        streak(880, 300, 320, light.cloud[0], 0.5),
        place(hills(light, 0.6), x=1040, y=HORIZON),
        sea(light),
        glitter(760, light.shine, 90),
        _waterspout(light),
        place(lighthouse(light, 0.2), x=332, y=420, size=0.9),
        place(cliff(150, 84, light, 0.3), x=330, y=510),
        place(cliff(44, 40, light, 0.28), x=436, y=518),
        place(sailboat(light, 0.15, YELLOW), x=840, y=536, size=0.85, turn=14),
        gulls(700, 310, light.shine),
        sand(light),
    )


def backdrops(folder: str) -> Iterator[Picture]:
    scenes = {"default": cove, "harbour": harbour, "sunset": sunset, "lagoon": lagoon, "night": moonlit_bay}
    for name, scene in scenes.items():
        yield Picture(f"{folder}/{name}.png", WIDTH, HEIGHT, scene(), scale=1)
    for scene in (headland, wharf, squall, smugglers, regatta, caldera):
        yield Picture(f"{folder}/{scene.__name__}.png", WIDTH, HEIGHT, scene(), scale=1, slim=slim_soft)
